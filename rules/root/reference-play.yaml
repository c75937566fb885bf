# Answers to questions about dice, moves, fights and harm. The questions are model-written.
reference:
  rolling:
    name: Rolling
    aliases: [dice, making a move]
    page: 32
    text: Roll two d6 and add a stat. {limits.strong:digits} or more is a strong hit, {limits.weak:digits} or more is a weak hit, and less is a miss.
    questions: [how do rolls work, what dice do we use, how many dice do I roll, what do I add to the dice, what number do I need to succeed, what are the result bands, is high or low good, what's the basic mechanic, what counts as a hit, is there a difficulty or target number, is it two d6, do I want a big number or a small one, what am I trying to beat, how do I know whether I succeeded, explain the dice to a beginner, which dice do I need for this game, is a higher roll better]
    parts:
      strong:
        text: A total of {limits.strong:digits} or more is a strong hit. You get nearly all that you wanted, or something extra.
        questions: [what is a strong hit, what does a 10+ mean, what total is a full success, what do I need for the best result, does a ten mean nothing goes wrong, what's a really good roll, what if I get eleven or twelve]
      weak:
        text: A total from {limits.weak:digits} up to, but not including, {limits.strong:digits} is a weak hit. You get the main thing, usually with a cost or a complication.
        questions: [what is a weak hit, what does a 7-9 mean, is a partial success still a success, what if I roll an eight, does a 7-9 count as a hit, is seven enough, why does everyone say seven to nine, what's a middling roll mean, does a nine succeed]
      miss:
        text: A total under {limits.weak:digits} is a miss. Unless the move has its own result for that, the GM makes a move, and things get worse.
        questions: [what is a miss, what happens when I fail a roll, what total is a failure, what happens on a six or less, how bad is it if I roll low, what does the GM do on a miss, is exactly six a miss, what if I get a four, what's a bad roll, what happens if I fail, what number means I failed]
      criticals:
        text: Only the total counts. Doubles, a twelve and double ones do nothing special, unless a move says so.
        questions: [do doubles mean anything, are there critical hits or fumbles, what if I roll snake eyes, is a natural twelve special, is double six a crit, is there a critical success, can you critically fail]
      gm:
        page: 33
        text: Only players roll for moves. NPCs act through the GM's moves, and the GM rolls only on tables.
        questions: [does the GM ever roll, do NPCs roll dice, do enemies roll to attack, how do the bad guys hit us, are there opposed rolls, does the GM need dice, do guards get their own attack roll, who rolls when an NPC attacks me, do I roll to defend]
  stats:
    name: Stats
    page: 48
    text: The stats are {stats}. A move says which one to add to the dice.
    questions: [what are the stats, what attributes are there, how many stats do we have, list the stats]
    parts:
      starting:
        text: Your playbook sets your stats. Then add {limits.starting_bonus} to a stat of your choice, as far as {limits.starting_stat:signed}.
        questions: [how do I assign my stats, do I get a free stat point at creation, can I start with plus three, how high can a starting stat be, do we roll for stats]
      maximum:
        page: 175
        text: Advances raise a stat as far as {advancement.stat:signed}. Only a playbook move can take it to {limits.stat:signed}.
        questions: [what's the maximum for a stat, how high can a stat go, can I advance a stat to plus three, is there a cap on stats, how far can I raise Might by advancing, what's the most Charm or Cunning can be, how high can Finesse or Luck get, can a stat reach plus four, what's the best score possible in a stat]
  basic-moves:
    name: Basic moves
    page: 68
    text: Everyone has Roguish Feat, Figure Someone Out, Persuade, Read a Tense Situation, Trick, Trust Fate, Wreck Something, Help or Interfere, and Plead.
    questions: [what are the basic moves, which moves can everyone use, list the moves, what moves are there]
  hold:
    page: 67
    questions: [what does hold three mean, how do I spend hold, what are hold points]
    parts:
      duration:
        text: Hold need not be spent at once. It keeps until the scene or the situation changes, as the GM judges.
        questions: [how long does hold last, can I save my hold for later, does hold expire, does hold carry over to the next scene, must I spend hold straight away, do I lose unspent hold, can I keep hold until next session, when does hold run out]
  forward:
    page: 67
    questions: [what does take plus one forward mean, how long does plus one forward last, is forward just for one roll]
  ongoing:
    page: 67
    questions: [what does take plus one ongoing mean]
    parts:
      duration:
        text: An ongoing bonus ends when its move says so, or when the scene changes greatly, as the GM judges.
        questions: [when does plus one ongoing end, how long does an ongoing bonus last, does ongoing wear off]
  flashback:
    page: 71
    questions: [can I say I prepared something earlier, what does a flashback cost, can I retcon having forged the papers beforehand]

  roguish-feat:
    aliases: [feat]
    questions: [how do roguish feats work, what do I roll for a feat]
    parts:
      list:
        text: The feats are Acrobatics, Blindside, Counterfeit, Disable Device, Hide, Pick Lock, Pickpocket, Sleight of Hand and Sneak.
        questions: [what are the roguish feats, list the feats, which feats are there, how many feats exist]
      untrained:
        text: Without the feat you can still try, but you Trust Fate. That rolls Luck, and even a strong hit has a cost.
        questions: [what if I don't have the feat, can I try a feat I'm not trained in, can I sneak without the feat, can I pick a lock untrained, what do I roll when the feat isn't on my sheet, I don't have that feat so am I allowed to attempt it, what if I never took Pickpocket or Hide or Acrobatics, what happens if I'm unskilled at a feat, is a feat I lack just Trust Fate]
      risks:
        page: 72
        text: The risks are breaking something, detection, unwanted attention, spent resources, evidence, more danger, lost time and a weak result.
        questions: [what are the risks, list the risks of a feat, what can go wrong with a feat]
      choosing:
        page: 69
        text: On a 7-9 you decide whether to mark exhaustion. If you don't, the GM chooses the risk.
        questions: [who picks the risk, do I get to choose the risk, can I avoid the risk, do I hear the risk before I decide]
  figure-someone-out:
    aliases: [figure somebody out, suss out, size someone up, read someone, sense motive]
    parts:
      target:
        text: You can figure out another vagabond as well as an NPC. Their player answers honestly.
        questions: [can I figure out another player character, does figure someone out work on PCs, do they have to answer truthfully]
  persuade:
    aliases: [convince, bribe, threaten, intimidate]
    parts:
      target:
        text: Persuade works only on NPCs. Another vagabond makes up their own mind, though you can figure them out to learn what would move them.
        questions: [can I persuade another player, does persuade work on a PC, can I roll to convince another vagabond, can Persuade be used on another vagabond or player character]
  trick:
    aliases: [lie, lying, bluff, deceive, con]
    parts:
      target:
        text: Trick works only on NPCs, and not on another vagabond.
        questions: [can I trick another player, does trick work on a PC]
  read-a-tense-situation:
    aliases: [read the scene, size up the situation]
    parts:
      timing:
        text: Ask the questions from Read a Tense Situation at once. They cannot be saved like hold.
        questions: [can I save my read the situation questions for later, do I have to ask them all straight away]
      bonus:
        text: After reading a tense situation, take plus one whenever you act on the answers.
        questions: [what bonus do I get for acting on the answers, when does the plus one from reading the situation apply]
  wreck-something: {aliases: [smash, break things]}
  trust-fate: {aliases: [trust to luck]}
  fealty: {aliases: [oath], questions: [what happens if I break my oath, what do I get for keeping an oath]}
  pick-lock: {aliases: [pick the lock]}
  help-or-interfere:
    aliases: [help, interfere, assist, aid, hinder]
    questions: [how does helping work, can I help a friend's roll, how do I lend a hand]
    parts:
      cost:
        text: Helping costs {aid.help.cost} and gives {aid.help.amount:signed} to their roll. Interfering costs {aid.interfere.cost} and gives {aid.interfere.amount:signed}. Neither takes a roll.
        questions: [what does helping cost, how much does help add, what bonus do I give by helping, do I roll to help, what's the penalty when I interfere, how do I sabotage another player's roll, is assisting free, is help plus one or plus two, is interfering minus one or minus two, how much exhaustion is it to help, what do I pay to back someone up, how much does getting in someone's way take off their total, what's the price of lending a hand]
      timing:
        text: You help or interfere after the roll, once you have seen the dice. So pay only if it changes the outcome.
        questions: [do I help before or after the roll, can I wait to see the result before helping, do I have to declare help in advance, is it too late to help once they've rolled, when do I interfere, the dice are already down so can I still help, must I say I'm helping first, can I jump in once I see they rolled a six]
      stacking:
        page: 87
        text: Several vagabonds can help or interfere with one roll. Each pays their own cost, and the amounts add up.
        questions: [can two of us help the same roll, does help stack, how many people can help at once, can we all pile in to help, can we both help him, can more than one person assist, do two helpers give plus two, can several of us interfere together]
      extra:
        page: 87
        text: For {aid.extra_cost} more, conceal your help or interference, or create an opportunity or obstacle. You can buy only one of those.
        questions: [can I interfere secretly, how do I hide that I helped, what does the second exhaustion buy when helping, can I mark more exhaustion to help for more, can I trip up their roll without them knowing, can I help without being seen, how do I create an opportunity or obstacle]
      helpers:
        text: Help or Interfere is a move for one vagabond on another's roll. You cannot use it on your own roll.
        questions: [can I help myself, can I mark exhaustion to boost my own roll, who is allowed to help]
      requirement:
        text: To help or interfere, you must be there and able to do something that matters. Unless you conceal it, you share the consequences.
        questions: [do I need to be nearby to help, can I help from another room, do I get in trouble too if I helped]
  plead:
    questions: [how do I get another player to go along with my plan, how often can I plead]
    parts:
      refusal:
        text: The other vagabond is free to refuse a plea. It still uses up your one plea for the session.
        questions: [can they say no when I plead, do I get my plead back if they refuse, do they have to agree to a plea, if my plea is turned down is it wasted]

  fights:
    name: Fights
    aliases: [turn order, initiative]
    page: 216
    text: A fight has no initiative, rounds or turn order. Say what you do, and roll any weapon move that it triggers. The GM moves the spotlight.
    questions: [how does combat work, who goes first in a fight, do we roll initiative, is there a turn order, how many actions do I get each round, do we take turns, whose go is it first in a brawl, are there rounds in a fight, how do we decide who attacks when, how are battles run]
  weapon-moves:
    name: Weapon moves
    page: 89
    text: Anyone can use {moves.engage-in-melee}, Grapple and Target Someone. The other weapon moves are skills that must be learned.
    questions: [what are the weapon moves, which attacks can everybody do, what can I do in a fight without a skill, do I need a skill to attack]
  weapon-skills:
    name: Weapon skills
    page: 91
    text: To use a weapon skill, have it on your sheet and wield a weapon tagged with it. {moves.confuse-senses} and Improvise need no weapon.
    questions: [how do weapon skills work, do I need both the skill and the tag, can I use a skill my weapon doesn't have, my weapon has the tag so can I use it without the skill, can I use a weapon skill with any weapon]
    parts:
      list:
        text: The weapon skills are Cleave, Confuse Senses, Disarm, Harry a Group, Improvise a Weapon, Parry, Quick Shot, Storm a Group, Trick Shot and Vicious Strike.
        questions: [what are the weapon skills, list the weapon skills, which special weapon moves are there]
  engage-in-melee:
    aliases: [sword fight, hand to hand]
    parts:
      exchange:
        text: On any hit in {moves.engage-in-melee}, you and your foe both deal harm. One option adds one to what you deal, and another takes one off what you suffer.
        questions: [do I get hurt in melee even on a hit, what does trade harm mean, how much is serious harm, what does suffer little harm do, do they hit me back in melee, does engaging hurt me as well]
  improvise-a-weapon: {aliases: [improvised weapon], questions: [how long does an improvised weapon last]}
  cleave:
    parts:
      excess:
        page: 97
        text: Cleave harms only equipment. Any {fighting.wear_track} beyond what destroys it does not become injury.
        questions: [does Cleave carry over into injury, does Cleave hurt the wearer once the armour breaks]
  grapple:
    parts:
      rounds:
        text: In a grapple, both sides choose an option at the same time, round after round, until someone withdraws or goes down.
        questions: [how does a grapple end, do we choose simultaneously in a grapple, how do I get out of a grapple]
  ranges:
    aliases: [range, intimate range, close range, far range]
    page: 91
    questions: [what are the ranges, how far is far range, what counts as close, what does intimate mean, how do distances work, how many feet is close range]
    parts:
      weapons:
        text: A weapon deals harm only at its own ranges, and each weapon move names the range that it needs. Beyond far range, nobody can fight.
        questions: [can I use my bow at close range, can I attack outside my weapon's range, can I hit someone far away with a sword, what if they're too far off]
  weapon-harm:
    name: Weapon harm
    page: 93
    text: Any weapon deals {usual_harm}, unless a tag or a move changes that. There is no damage roll.
    questions: [how much damage does a weapon do, how much harm does a sword deal, what's the default damage, do I roll for damage, how much does a normal hit inflict, how much does an arrow hurt, how much injury is an ordinary attack, what does a plain old blade do to someone, do bigger weapons do more damage]
    parts:
      unarmed:
        text: Bare fists deal {fighting.unarmed_harm}.
        questions: [how much harm does a punch do, what damage do I deal unarmed, can I fight without a weapon, what about bare paws, how hard do I hit with my hands, do fists cause injury or exhaustion, what if I just kick or headbutt them, can I knock someone out without killing them]
  armour:
    name: Armour
    aliases: [soak, shield, absorb]
    page: 93
    text: Armour or a shield can absorb {fighting.armour_stops}. Mark one {fighting.wear_track} on it for each box that you avoid.
    questions: [how does armour work, what does armor do, can my armour soak that, how much damage does armour block, how do I use my shield, can I put harm on my armour instead, does armour reduce injury, what's the point of wearing armour, how does soaking work, does chainmail stop a wound, how much does each box of armour absorb]
    parts:
      limits:
        text: Armour stops only {fighting.armour_stops}, never exhaustion or other harm. Some moves and tags ignore it.
        questions: [does armour stop exhaustion, can I soak exhaustion, which kinds of harm does armour protect against, can armour absorb morale or depletion, does armour always work, is armour any use against tiredness, does plate block exhaustion harm, what can't armour stop]
      optional:
        text: Using armour is your choice each time. You can split a blow between the armour and yourself.
        questions: [do I have to use my armour, is soaking optional, can I soak only part of a hit, is armour automatic, must I put it on my armour or shield, can I choose to take the injury myself, is it compulsory to soak]

  harm:
    name: Harm
    aliases: [harm tracks]
    page: 125
    text: Vagabonds track injury, exhaustion and depletion. Equipment tracks wear, and NPCs also have morale. The more boxes marked, the worse it is.
    questions: [what kinds of harm are there, how does damage work, what are the harm tracks, do we have hit points, what are the three tracks]
    parts:
      boxes:
        page: 55
        text: A new vagabond has {tracks.injury.size} boxes in each harm track. Advances and some moves add more.
        questions: [how many boxes does a track have, how many injury boxes do I start with, how much harm can I take, how many hits can I survive, how long is each track, how much health do we have]
      amount:
        page: 126
        text: Harm with no number is one box. Mark means tick it yourself, inflict means that your target marks it, and clear means erase it.
        questions: [how much is it when it just says mark exhaustion, what does mark mean, what does inflict mean, what does clear mean, how much harm if no number is given]
      full:
        page: 127
        text: A full track is a warning. You are taken out only when you must mark a box and have none left.
        questions: [what happens when a track is full, am I out when I mark my last box, what if I run out of boxes, what happens past the end of a track, is a full track the end for me]
  injury:
    questions: [what does the injury track measure]
    parts:
      full:
        page: 128
        text: With injury full you are at death's door, but alive. If you must mark one more, you die.
        questions: [what happens when my injury track is full, can my character die, when do I die, am I dead at four injury, what if I take injury with no boxes left, how many wounds before I'm killed, can vagabonds get killed, is death possible in this game, all my injury boxes are marked so what now, what happens when I run out of health, how do characters die, what if I tick my last injury box]
      penalty:
        text: Marked boxes of injury or exhaustion take nothing off your rolls.
        questions: [does injury give me a minus, is there a penalty for being wounded, do I roll worse when I'm hurt or tired]
      recovery:
        page: 129
        text: Injury clears with medical care or long bed rest. A friend can tend {recovery.first_aid.most} box, and a healer up to {recovery.healer.most}.
        questions: [how do I heal, how do I clear injury, how do I recover from wounds, how do we get patched up, how do I get my health back, how can I get better after being hurt, how does healing work, what gets rid of injury, I'm badly hurt so what can I do about it, what fixes a wound, is there a faster way to get injury back]
      first-aid:
        page: 129
        text: Another vagabond can tend your wounds to clear {recovery.first_aid.most} injury, by marking {recovery.first_aid.cost} for supplies.
        questions: [can I heal another vagabond, how does first aid work, what does it cost to bandage a friend, how much can we patch each other up, can a friend stitch me up, can I treat her wounds myself]
      healer:
        page: 129
        text: A healer clears up to {recovery.healer.most} injury, for {recovery.healer.value} Value a box. It takes from an hour for one box to two weeks for four.
        questions: [how much does a healer cost, what does a doctor charge, how much can a healer fix, how long does a healer take]
      bed-rest:
        page: 129
        text: Bed rest clears {recovery.respites.bed.clears.injury.week} injury in a week, {recovery.respites.bed.clears.injury.fortnight} in two weeks and {recovery.respites.bed.clears.injury.month} in a month. One night clears none.
        questions: [do wounds heal on their own, does sleeping heal injury, how long does injury take to heal, how much does bed rest clear]
  exhaustion:
    questions: [what is exhaustion for]
    parts:
      full:
        page: 127
        text: With exhaustion full you can still act, but cannot spend more unless the GM allows it. If you must mark another, you collapse, helpless.
        questions: [what happens when my exhaustion is full, can I mark exhaustion with no boxes left, do I pass out at four exhaustion, can exhaustion kill me, what if I max out exhaustion, what happens when I'm totally worn out, I've no exhaustion left so what happens, can I push on when every exhaustion box is ticked, may I pay exhaustion that I don't have room for, when do I collapse]
      recovery:
        page: 128
        text: Fulfil your nature to clear all exhaustion, or rest. A night clears {recovery.respites.camp.clears.exhaustion.day} in a camp, {recovery.respites.bed.clears.exhaustion.day} in a bed and {recovery.respites.plush-bed.clears.exhaustion.day} in a plush bed.
        questions: [how do I clear exhaustion, how do I get my energy back, how much does a night's sleep recover, how does resting work, what does camping clear, what do I get for sleeping at an inn, how do I stop being tired, I'm shattered so how do I recover, how do I get my exhaustion boxes back, does a good night's kip help, how do I regain stamina, does a plush bed clear it all, what wipes exhaustion]
      meals:
        page: 128
        text: A good meal clears {recovery.respites.good-meal.clears.exhaustion.hours} exhaustion, an exceptional meal {recovery.respites.fine-meal.clears.exhaustion.hours}, and a feast {recovery.respites.feast.clears.exhaustion.hours}.
        questions: [does eating clear exhaustion, what does a good meal do, how much does a feast recover]
      week:
        page: 128
        text: A week's rest clears {recovery.respites.camp.clears.exhaustion.week} exhaustion in a camp, {recovery.respites.bed.clears.exhaustion.week} in a bed and {recovery.respites.plush-bed.clears.exhaustion.week} in a plush bed.
        questions: [how much exhaustion does a week of rest clear, what does a long rest do]
  depletion:
    questions: [what is depletion for]
    parts:
      spending:
        page: 126
        text: Mark one depletion to pull something small and ordinary from your pack, such as rope, a torch, lockpicks, a day's food or one Value in coin.
        questions: [do I have a rope on me, how do I get a torch, what can I spend depletion on, can I pay with depletion, do we track small items, can I just pull something out of my bag, how much coin is a depletion, would I be carrying a lantern or candles, can I say I have a crowbar in my backpack, what's in my pouches, do I need to buy mundane odds and ends]
      full:
        page: 127
        text: With depletion full, you cannot choose to mark more. Any that is inflicted on you is ignored.
        questions: [what happens when depletion is full, can I mark depletion with no boxes left, what if I run out of supplies, can I still mark depletion once the track is full, what if I'm given depletion and have no room]
      recovery:
        page: 128
        text: Pay, scrounging or foraging clears depletion. Foraging clears {recovery.respites.foraging.clears.depletion.hours} in a few hours, {recovery.respites.foraging.clears.depletion.day} in a day, {recovery.respites.foraging.clears.depletion.days} in two days and {recovery.respites.foraging.clears.depletion.week} in a week.
        questions: [how do I clear depletion, how do we restock, how do I get my supplies back, how does foraging work, how do we resupply, how do I fill my pack up again, my pockets are empty so how do I top up, how do I get depletion back]
      scrounging:
        page: 128
        text: Raiding a larder clears {recovery.respites.larder.clears.depletion.hours} depletion, a whole house {recovery.respites.house.clears.depletion.hours}, a rich workshop {recovery.respites.workshop.clears.depletion.hours} and a mansion {recovery.respites.mansion.clears.depletion.hours}. Wages clear as much, by their size.
        questions: [how much depletion does looting a house clear, what does getting paid a wage clear, what do I get for rummaging through a larder]
  wear:
    questions: [how does durability work, what are the wear boxes on my gear]
    parts:
      full:
        page: 128
        text: With its wear full, an item still works. One more wear destroys it beyond repair, and you may choose to push it that far.
        questions: [what happens when wear is full, when does my weapon break, can I still use armour with every box marked, can I mark wear with no boxes left, can a destroyed item be fixed, does my armour break when I fill its last box, is a broken sword gone for good, what if a weapon runs out of wear, does my bow snap on its last box]
      recovery:
        page: 129
        text: Mend up to {recovery.mending.most} wear yourself, at {recovery.mending.cost} a box. An expert repairs up to {recovery.smith.most}, at {recovery.smith.value} Value a box.
        questions: [how do I repair my gear, how do I clear wear, what does a smith charge, can I fix my own armour, how much do repairs cost, how do I mend my sword, who can mend a damaged breastplate, my shield is battered so how do I get it fixed, am I allowed to do my own repairs, how much does a blacksmith want, does wear go away by itself, does gear recover on its own]
  morale:
    questions: [what happens when an enemy's morale runs out, how do we make them surrender or flee, when do NPCs run away, what does morale harm do to them, what becomes of a foe with no morale left]
    parts:
      owners:
        text: Only NPCs have morale. A vagabond's player decides when they give in.
        questions: [do vagabonds have morale, can a PC take morale harm, do I have a morale track]
