# Answers to rules questions. The questions are model-written.
reference:
  trait-roll:
    name: Trait rolls
    aliases: [target number, skill check]
    text: Roll the trait's die and add any modifiers. {base.target} or more succeeds. A Wild Card also rolls a d{base.wild_die:digits} and keeps the higher.
    questions: [how do rolls work, what do I need to succeed, what's the target number, what dice do I roll for a skill, what's the basic mechanic, what counts as a success, what number do I have to beat, how do I know if I passed, is a four enough]
    parts:
      exploding:
        text: A trait, wild or damage die that shows its top face aces. Roll it again and add, for as long as it keeps acing.
        questions: [do dice explode, what is an ace, what happens when I roll the maximum on a die, does the Wild Die explode, can a die keep exploding, I got a six on my d6 so do I roll it again, I maxed my die so what now, what does acing mean]
      unskilled:
        text: Without the skill, roll a d4 at {base.unskilled:signed}. The penalty applies to the Wild Die too.
        questions: [what do I roll if I don't have the skill, can I try it untrained, what's the unskilled penalty, I have no die in that skill so what do I use, can I roll Stealth or Boating or Repair without training, does the unskilled penalty hit the Wild Die]
      actions:
        text: Each extra action in a turn is {base.extra_action:signed} to all of that turn's actions.
        questions: [can I do two things in one turn, what's the multi-action penalty, can I attack twice, how many actions do I get]
  attributes:
    name: Attributes
    text: The attributes are {stats}. Each is a die, from d4 to d12.
    questions: [what are the attributes, what stats are there]
  skills:
    name: Skills
    text: The skills are {skills}.
    questions: [what skills are there, list the skills]
  wild-card:
    name: Wild Cards and Extras
    aliases: [Wild Card, Extra]
    text: Player characters and major foes are Wild Cards, with a Wild Die and {tracks.wounds.size} Wounds. An Extra has no Wild Die, and one Wound puts it out.
    questions: [what is a Wild Card, what is an Extra, how many Wounds can an Extra take, do mooks get a Wild Die]
  wild-die: {questions: [do I add the Wild Die to my roll, what's the extra d6 for]}
  raise: {questions: [what do I need for a raise, what if I beat the target by a lot, how many raises is a twelve]}
  critical-failure:
    aliases: [snake eyes, fumble, crit fail]
    questions: [what happens on double ones, can I spend a Benny on a critical failure, can I reroll snake eyes, what if both dice show a one, I rolled two ones so what happens]
  benny:
    questions: [what can I spend a Benny on, what are Bennies for]
    parts:
      count:
        text: Start each session with {base.bennies} Bennies, plus {edges.lucky.bennies} for Lucky, which every Wild Card has.
        questions: [how many Bennies do I get, how many Bennies do we start with, when do Bennies refresh, do Bennies carry over between sessions]
      reroll:
        text: A Benny rerolls all the dice of a trait roll, and the best result stands. A critical failure cannot be rerolled, and stands if a reroll gives one.
        questions: [how does a reroll work, do I keep the better roll after a Benny, do I reroll both dice, can I try a failed roll again]
  initiative:
    name: Initiative
    aliases: [action cards, turn order]
    text: Each round, everyone is dealt a card and acts from highest to lowest. Ties go spades, hearts, diamonds, clubs.
    questions: [who goes first, how does initiative work, what's the suit order, how are ties broken, how does turn order work in combat, we have the same card so who acts first, do high cards go first]
    parts:
      joker:
        text: A Joker for initiative gives {base.joker:signed} to trait and damage rolls that round. The deck is shuffled afterwards.
        questions: [what does a Joker do, what if I'm dealt a Joker, when do we shuffle the deck]
  parry:
    name: Parry
    text: Parry is {base.parry} plus half your Fighting die, plus any shield. A melee attack must reach it to hit.
    questions: [how is Parry calculated, what do I need to hit in melee, what does a shield do, what do I have to roll to land a sword blow, what's the target for a Fighting roll]
  toughness:
    name: Toughness
    aliases: [armor]
    text: Toughness is {base.toughness} plus half your Vigor die, plus Size and Armor. Damage under it does nothing.
    questions: [how is Toughness calculated, what does armor do, what if damage is less than Toughness]
    parts:
      piercing:
        text: Each point of Armor Penetration cancels a point of Armor, and nothing else.
        questions: [what is AP, how does armor piercing work, what does armor penetration do]
  damage:
    questions: [how does damage work, how much damage causes a Wound, when am I Shaken by a hit]
    parts:
      dice:
        text: Damage dice ace and are added up, with no Wild Die. A raise on the attack adds a d{base.raise_damage.0:digits}.
        questions: [do I roll the Wild Die for damage, what does a raise on an attack do, do damage dice explode]
      weapons:
        text: The setting prints no damage for weapons, or numbers for armor. Sayroll asks the table for each one, once.
        questions: [how much damage does a sword do, what's the damage of an axe or a bow, how much Armor does a chain shirt give]
  wounds: {questions: [what's the penalty for Wounds, how many Wounds can I take, when am I taken out, do Wounds make my rolls worse, how many Wounds before I drop]}
  fatigue: {questions: [what's the penalty for Fatigue, how many levels of Fatigue can I take, do Fatigue and Wound penalties add up]}
  shaken: {questions: [how do I stop being Shaken, how do I get rid of Shaken, what if I'm Shaken twice]}
  soak:
    questions: [how do I avoid a Wound, what does soaking cost, can I shrug off damage]
    parts:
      shaken:
        text: Soaking every Wound from a blow also ends Shaken. The roll ignores the penalty of the new Wounds.
        questions: [am I still Shaken after soaking, does the Wound penalty apply to a soak roll]
  dramatic-task:
    questions: [how do I earn task tokens, what does a club do in a Dramatic Task]
    parts:
      sizes:
        text: A Dramatic Task usually needs four tokens in {base.task_rounds.4} rounds, six in {base.task_rounds.6} or eight in {base.task_rounds.8}. A critical failure loses a token.
        questions: [how many tokens does a Dramatic Task need, how many rounds does a task last]
  ranks:
    name: Character ranks
    text: A character's ranks are {base.ranks}.
    questions: [what are the character ranks, what comes after Novice]

  accord:
    questions: [what is my starting Accord, how is maximum Accord calculated, do Tinges lower my maximum Accord]
    parts:
      triggers:
        text: Murder, cruelty, Backlash, using a cursed Relic and each day on the Open Road bring an Accord check. A failed Fear check costs Accord outright.
        questions: [when do I make an Accord check, what makes me lose Accord, what triggers an Accord roll]
      loss:
        text: For each point of Accord lost, draw a card, then choose one of the cards as a temporary Tinge.
        questions: [what happens when I lose Accord, how many cards do I draw for a Tinge, do I choose my Tinge, how do I get a Tinge]
      amount:
        text: The setting does not say how much Accord a failed check costs. Sayroll takes {house_rules.accord-loss.default}, unless the table sets a house rule.
        questions: [how much Accord does a failed check cost, how many points do I lose if I fail an Accord check]
      zero:
        text: At zero Accord, the GM plays your character until the next full moon, and you gain {accord.tinges_at_zero} Tinges. Accord cannot go lower.
        questions: [what happens when Accord hits zero, what if I run out of Accord, can Accord go negative, how long am I lost to the wild, my Accord is all gone so what now, what if I have no Accord left]
      recovery:
        text: Selfless help restores Accord. You also regain a point for each lunar cycle, equinox and solstice that passes with no loss.
        questions: [how do I get Accord back, how do I recover Accord, does Accord come back over time]
  murder: {questions: [what happens if I kill someone, does killing in self defense cost Accord]}
  open-road: {questions: [what happens when we travel outside the borders, do companions help on the road, what's the modifier on the Open Road with friends along]}
  cruelty: {questions: [what happens if I am cruel to someone, does torture cost Accord]}
  fear: {questions: [what happens if I fail a Fear check, does being scared cost Accord]}
  tinge:
    aliases: [mutation]
    questions: [are Tinges permanent, can I keep a Tinge, how do I get rid of a Tinge, how long does a Tinge last]
    parts:
      suits:
        text: Hearts and diamonds give warm-blooded Tinges, and spades and clubs cold-blooded ones.
        questions: [which suits give which Tinges, what are warmblooded and coldblooded Tinges, does the color of the card matter for a Tinge]
      hiding:
        text: Keep a Tinge hidden. The Wyldbreakers hunt for anyone touched by wild magic.
        questions: [do I need to hide my Tinge, who cares if people see my Tinge]
  beast-within: {questions: [what does Beast Within cost, how long does Beast Within last, how do I use my animal traits]}
  kith:
    name: Kith
    aliases: [species]
    text: Your Kith is your species. Its three traits say what Beast Within can give you.
    questions: [what is a Kith, what does my species do, what are Kith traits for]
    parts:
      list:
        text: The Kith are {kith}.
        questions: [which Kith are there, what animals can I play, list the species]
  edges:
    name: Edges
    text: The setting's Edges are {edges}.
    questions: [what Edges are there, list the Edges]
  lucky: {questions: [which Edge does everyone start with, what is Four Leafed Clover]}

  packages:
    name: Packages
    text: In place of shopping, choose one partisan package of arms and one equipment package, which sets your Gear die.
    questions: [how do I choose starting gear, how many packages do I get, how does equipment work, do I buy my equipment]
    parts:
      partisan:
        text: The partisan packages are {partisan_packages}.
        questions: [what partisan packages are there, list the weapon packages]
      equipment:
        text: The equipment packages are {equipment_packages}.
        questions: [what equipment packages are there, list the equipment packages]
      fat-cat:
        text: Fat Cat's Luxury replaces your partisan package. Take another equipment package with it, and raise that Gear die a step.
        questions: [can I take Fat Cat with a partisan package, can I have two equipment packages]
  gear: {questions: [do I have a small item on me, when do I roll my Gear die, how big an item can a Gear roll find]}

  magic:
    name: Arcane Backgrounds
    aliases: [magic]
    text: The Arcane Backgrounds are Bard, Chimeric Might and Sorcery. Each has its own skill, powers and Backlash.
    questions: [what kinds of magic are there, which Arcane Backgrounds can I take, how do I become a spellcaster]
  cast: {aliases: [spell], questions: [how do I cast a spell, what causes Backlash]}
  bard: {questions: [how many Power Points does a Bard have, how many powers does a Bard start with]}
  chimeric-might: {questions: [how many Power Points does a Chimera have, how many powers does a Chimera start with, can a Chimera target someone else]}
  sorcery: {questions: [how many Power Points does a Sorcerer have, how many powers does a Sorcerer start with]}
  pactstone:
    questions: [how do pactstones work, how many tokens does a pactstone need, can I spend Wounds or Accord for a bonus at the stones]
    parts:
      charge:
        text: Spend a pactstone's charge to count each Power Point as {pactstone.point_worth}, to reach your Spirit in miles, or to add {pactstone.damage:count} d6 to a power's damage.
        questions: [what does a pactstone charge do, what can I spend the magical charge on, I got a charge from the standing stones so what now]
      shards:
        text: A blade or arrowhead of pactstone has {weapons.shard-blade.ap} Armor Penetration, and ignores Toughness from powers and special qualities.
        questions: [what do pactstone shards do, can I make a weapon from a pactstone, what's special about a shard blade]

  cell:
    name: The Cell
    aliases: [Cell rank]
    text: The Cell is your band of rebels. It starts at rank zero, with {cell.ranks.0.contacts} Network Contacts, a Hideout and one Defense. Its highest rank is eight.
    questions: [what is the Cell, what does our Cell start with, what's the highest Cell rank, how many contacts do we start with]
    parts:
      cost:
        text: Raising the Cell's rank costs as much Food as the new rank.
        questions: [how do we rank up the Cell, what does the next rank cost, how much Food to upgrade the Cell]
      perks:
        text: Ranks two and six give a Contact, and each member an Edge. Four and eight give a shared Benny. Odd ranks train new recruits.
        questions: [what do we get for each Cell rank, when does the Cell get a Benny, what are the perks of ranking up, what does rank four give]
      recruits:
        text: Wild Cards who join get d4 Repair from Cell rank one, d4 Battle from three, Trademark Weapon from five and No Mercy from seven.
        questions: [what do new members of the Cell get, what does a recruit gain on joining]
  hideout:
    name: The Hideout
    aliases: [Hideout Edge]
    text: A Hideout Edge costs {cell.edge_cost} Food. The Cell can have as many as its rank.
    questions: [how do we upgrade the Hideout, what does a Hideout Edge cost, how many Hideout Edges can we have]
    parts:
      edges:
        text: The Hideout Edges are {hideout_edges}.
        questions: [what Hideout Edges are there, list the Hideout upgrades]
      defenses:
        text: A Defense is {defenses:or}. It rolls a d{cell.defense_die:digits} or the Cell's best Repair, with {cell.defense_points} Power Points.
        questions: [what Defenses can the Hideout have, how do our traps work, what do I roll for a Defense]
  food:
    questions: [how do we get Food, what can I spend Food on, do we track meals, what is Food good for between capers]
    parts:
      downtime:
        text: For {cell.downtime_cost} Food and a roll, Acquire an Asset, work on a Long-term Project or Recover from an injury.
        questions: [what can I do in downtime, what are the downtime activities, what does a downtime activity cost]
      raise:
        text: After a downtime roll succeeds, {cell.raise_cost} more Food buys a raise.
        questions: [can I buy a raise with Food, can I spend extra Food to improve a downtime roll]
      stockpile:
        text: Food pooled in the Cell's Stockpile buys Cell ranks and Hideout Edges.
        questions: [what is the Stockpile for, can we pool our Food]
      kept:
        text: Food that you keep can add {cell.reaction_bonus} to a Reaction roll, or draw an extra Adventure card. It can also be stolen.
        questions: [what if I hoard my Food, can I bribe someone with Food, what is Sweeten Disposition, what is Wild Chance, can Food improve an NPC's reaction]
  capers:
    name: Capers
    text: A caper is a job for the Cell. Draw a card each for its deed, place, target and trouble.
    questions: [what is a caper, how do I generate a mission, how does the caper generator work]
    parts:
      draw:
        say: Draw a caper
        questions: [what do I say to draw a caper, can you generate a caper for me]
  districts:
    name: Districts
    text: The districts are {districts}.
    questions: [what districts are there, list the parts of Clowdertown]

  how-to-add-an-enemy:
    name: Adding an enemy
    say: Add an Extra called Grix, Parry 5, Toughness 6
    questions: [how do I add an enemy, how do I put an NPC in, what do I say to create a foe, how do I get you to track a bad guy, how do I put a monster in, what's the command for a new opponent]
  how-to-start-a-fight:
    name: Starting a fight
    say: Deal initiative
    questions: [how do I start a fight, what do I say to begin combat, how do I get you to deal the cards]
  how-to-record-damage:
    name: Recording damage
    say: "{band:first} takes 9 damage"
    questions: [how do I record damage, how do I tell you someone got hurt]
  how-to-set-a-house-rule:
    name: House rules
    say: "House rule: a failed Accord check costs 2"
    questions: [how do I set a house rule, what do I say to change a number that the setting leaves out]
