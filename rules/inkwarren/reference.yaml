# Answers to rules questions. The questions are model-written.
reference:
  challenge:
    aliases: [check, dice]
    questions: [how do rolls work, what dice do we use, what do I add to a roll, what's the basic mechanic, what do I add to the two d10]
    parts:
      outcomes:
        text: A challenge ends in Prevail, which is success; Persevere, success with consequences; or Falter, which earns Hope.
        questions: [what are the possible results of a roll, what does Prevail mean, what does Persevere mean, what does Falter mean, what happens when I fail a roll]
      thresholds:
        text: The published rules give no totals for Prevail, Persevere or Falter. The table decides.
        questions: [what number do I need to Prevail, what's the target number, what total counts as a success]
  virtues:
    name: Virtues
    text: A Virtue is a core strength that you add to a challenge. The published ones are Brawn, Nimbleness and Insight.
    questions: [what is a Virtue, what are the stats, list the Virtues]
  styles:
    name: Styles
    text: A Style is how you go about a challenge, and combines with a Virtue. The published ones are Cunningly, Quickly and Sneakily.
    questions: [what is a Style, list the Styles]
  hope: {questions: [how do I get Hope, what can I spend Hope on, do I get anything for failing]}
  doubt: {questions: [what does the Voice spend Doubt on, what's the catch in asking the Voice for help, how does Doubt build up]}
  risk: {questions: [how is difficulty set]}
  effect: {questions: [what are the levels of Effect]}
  fortune: {aliases: [advantage, disadvantage], questions: [how big a bonus is fortune, what's the penalty for misfortune]}

  turn:
    name: A turn in Battle
    aliases: [turn, Battle]
    text: Each turn you have {heartbeats} Heartbeats, for exploits and feints, and {dashes} Dashes, for moving, using objects and preparing ripostes.
    questions: [what can I do on my turn, how many actions do I get, how does combat work, what's the action economy]
  heartbeat: {questions: [how many Heartbeats do I get, what can I spend a Heartbeat on]}
  dash: {questions: [how many Dashes do I get, what can I spend a Dash on, how do I move in Battle, what does pulling a lever or using an object cost]}
  go-all-out: {questions: [how do I get an extra action, can I get a third Heartbeat, what does going all out cost, what happens the turn after I go all out]}
  attack:
    parts:
      extra:
        text: Your first attack in a turn has no penalty. Each later one takes {extra_attack_misfortune} stacks of misfortune, at minus {fortune} a stack.
        questions: [can I attack twice in a turn, what's the penalty for a second attack, is a third attack even worse, is there a multiple attack penalty]
  exploits:
    name: Exploits
    text: Exploits are the combat abilities from your Tradition and Song. Each has an at-will root effect, a bloom that costs Momentum, and a duo effect.
    questions: [what is an exploit, what are the three effects of an exploit, where do I get exploits from]
  duo:
    name: Duo effects
    aliases: [duo]
    text: A duo effect enhances an ally's action. Prepare it as a riposte with a Dash, then use it as a reaction. Some also cost Momentum.
    questions: [what is a duo effect, how do I combo with an ally, do duo effects cost Momentum]
  prepare-riposte: {questions: [can I react on an enemy's turn, how do reactions work, what does preparing a riposte cost]}
  bloom: {questions: [what does a bloom cost, how do I use my big powerful ability]}
  feints:
    name: Feints
    text: A feint is a minor ability that anyone can use, for a Heartbeat. A simple one just works, and a complex one needs a challenge roll.
    questions: [what is a feint, what does a feint cost, do I roll for a feint, what's a simple or complex feint]
    parts:
      list:
        text: The published feints are Change Stance, Disappear, Guard, Intimidate, Quip, Recuperate, Shake Off, Sprint and Wrestle.
        questions: [which feints are there, list the feints]
  shake-off: {questions: [how do I get rid of a condition]}
  change-stance: {questions: [how do I switch weapons, how do I swap from my sword to my bow]}
  momentum:
    parts:
      earning:
        text: The band gains one Momentum for each root effect and at the end of each round, and more for Battle objectives, such as defeating a foe.
        questions: [how do we gain Momentum, how do we build Momentum, do we get Momentum for killing an enemy, what happens at the end of a round, what is a Battle objective]
      spending:
        text: Momentum is shared by the whole band. Anyone can spend it, on a bloom or on some duo effects.
        questions: [what can we spend Momentum on, is Momentum shared, who can use the Momentum, do I have my own Momentum]
      duration:
        text: Momentum keeps from round to round, and is lost when the Battle ends.
        questions: [does Momentum carry over, can we save Momentum for the next fight, does Momentum reset each round]

  endurance:
    aliases: [hit points, health, HP]
    questions: [what happens at zero Endurance, how does damage work, when am I Defeated]
    parts:
      maximum:
        text: Your maximum Endurance comes from your Brawn, Tradition and Song. The formula is not published.
        questions: [how is maximum Endurance worked out, what determines my Endurance]
  armor:
    questions: [how much damage does a point of Armor stop, how do I reduce damage, what happens when my Armor runs out]
    parts:
      spending:
        text: When you take physical damage, you may spend as many points of Armor as you like. Each stops {armor_stops}, and any surplus is wasted.
        questions: [can I spend more than one Armor on a hit, do I have to use my Armor]
      limits:
        text: Armor and Shield stop only physical damage, and not mental or spiritual damage.
        questions: [does Armor stop mental damage, does Armor work on spiritual or psychic attacks, what counts as physical damage]
      recovery:
        text: Armor is restored outside Battle, with the Tend to Gear ritual. Your Song sets how much you have.
        questions: [how do I get Armor back, how do I repair my Armor, how do I stop being broken, what decides how much Armor I have]
  shield: {questions: [how long does Shield last, does Shield stop me being broken, what is temporary Armor]}
  breath:
    aliases: [Take a Breath]
    questions: [how do I heal, how much does a Breath restore, how do I get Endurance back, what is my Breath value]
    parts:
      use:
        text: You can Take a Breath through the Recuperate feint, the Bandage Up ritual outside Battle, or a healing exploit. Round the amount down.
        questions: [when can I Take a Breath, can I heal outside Battle, do I round my Breath value up or down]
      recovery:
        text: Your Breaths all come back when you finish a long rest.
        questions: [how do I get Breaths back, what does a long rest do]
  rest-activities:
    name: Rest activities
    text: While resting you can Cook Meals, Spar, Entertain or Pray, for later bonuses. Their numbers are not published.
    questions: [what can we do while resting, what are the rest activities]

  improvise-magick:
    aliases: [spell, incantation]
    questions: [how do I cast a spell, what are the five points of the pentacle, what do I roll for magick]
    parts:
      requirement:
        text: The traditions that can improvise magick are {improvisers}.
        questions: [who can improvise magick, which traditions can cast spells, can anyone use magic, can a Witch or a Rook or a Folklorist improvise, can a Knight cast spells]
      strength:
        text: An incantation's Strength is {effects:or}. The greater it is, the more you must sacrifice.
        questions: [what are the Strengths of a spell, how powerful can a spell be]
      sacrifice:
        text: All magick takes a sacrifice, such as time, blood, memory or sanity. A stronger incantation takes more.
        questions: [what does magick cost, what can I sacrifice for a spell, do I have to give something up to cast, how big must the sacrifice be]
      arcana:
        text: Choose a Major Arcana as the main source and a Minor as the second. They can be the same.
        questions: [can my Major and Minor Arcana be the same, what is the Major Arcana, what is the Minor Arcana]
      battle:
        text: In Battle there is no time to improvise. Magick there is exploits, like any others.
        questions: [can I improvise magick in a fight, how does magic work in Battle, can I invent a spell in the middle of a Battle]
      outcomes:
        text: If you Prevail, the incantation works as intended. If you Persevere or Falter, it may go differently, or go wrong.
        questions: [what happens if a spell fails, what if I Falter while casting]
  arcana: {questions: [what are the six Arcana, what schools of magic are there, how many Arcana are there]}
  blood: {questions: [which Arcana lets me shapeshift or talk to animals, which magic controls plants]}
  chaos: {questions: [which Arcana is fire or lightning]}
  night: {questions: [which Arcana reads minds, which magic uses shadows]}
  silver: {questions: [which Arcana teleports, which magic tells the future]}
  spirit: {questions: [which Arcana speaks with ghosts, which magic senses emotions]}
  voice:
    name: The Voice in the Dark
    text: The Voice in the Dark runs the game. Woodlanders can call on it for aid, which builds Doubt.
    questions: [who is the Voice, what is the GM called]
  coat:
    name: Coats
    text: Your Coat is the kind of small animal that you are. Its rules are not published.
    questions: [what is a Coat, what animals can I play]
  tradition:
    name: Traditions and Songs
    aliases: [Tradition, Song]
    text: Your Tradition is the core of your abilities, one of twelve. Your Song is your fighting style. Both give exploits and Endurance.
    questions: [what is a Tradition, what is a Song, how many Traditions are there]

  how-to-add-an-enemy:
    name: Adding an enemy
    say: Add a foe called Stoat with 12 Endurance, 1 Armor and attack plus 3
    questions: [how do I add an enemy, how do I put an NPC in, what do I say to create a foe, how do I get you to track a bad guy, how do I put a monster in, what's the command for a new opponent]
  how-to-start-a-fight:
    name: Starting a Battle
    say: Start a Battle
    questions: [how do I start a fight, what do I say to begin combat]
  how-to-record-damage:
    name: Recording damage
    say: "{band:first} takes eight damage"
    questions: [how do I record damage, how do I tell you someone got hurt]
