# Answers to questions about travel, NPCs and the war. The questions are model-written.
reference:
  travel:
    name: Travel
    aliases: [journey]
    page: 121
    text: Travel by path or through the forest. The band picks a pace and pays its cost, then one vagabond rolls with that pace's modifier and no stat.
    questions: [how does travel work, how do we get to another clearing, who rolls for a journey, does everyone roll to travel, what stat is travelling]
    parts:
      miss:
        text: On a missed travel roll, the band runs into danger.
        questions: [what happens if we miss the travel roll, what if the journey goes badly, what does a miss mean when travelling]
  travel-path:
    aliases: [path, road]
    parts:
      paces:
        text: The paces on a path are {routes.travel-path.paces}. A slower pace clears exhaustion, and a faster one adds to the roll.
        questions: [what paces can we take on the path, what are the speeds on the road, what are the options for travelling by path]
      relaxed:
        text: At a relaxed pace on the path, each clears {routes.travel-path.paces.relaxed.each_clears}, the band shares {routes.travel-path.paces.relaxed.boxes} depletion, and the roll is {routes.travel-path.paces.relaxed.modifier:signed}.
        questions: [what does a relaxed pace do, what if we take the road slowly, what does a leisurely trip on the path cost, what if we take our time on the road, we're not in a hurry so what do we get, why take a slow pace on the path]
      average:
        text: At an average pace on the path, each clears {routes.travel-path.paces.average.each_clears}, the band shares {routes.travel-path.paces.average.boxes} depletion, and the roll is at {routes.travel-path.paces.average.modifier:signed}.
        questions: [what does an average pace do, what does normal speed on the road cost]
      safe:
        text: At a safe pace on the path, the band shares {routes.travel-path.paces.safe.boxes} depletion, and the roll is {routes.travel-path.paces.safe.modifier:signed}.
        questions: [what does a safe pace do, what if we go carefully and quietly along the road]
      urgent:
        text: At an urgent pace on the path, each marks {routes.travel-path.paces.urgent.each_marks}, and the roll is {routes.travel-path.paces.urgent.modifier:signed}.
        questions: [what does an urgent pace cost, what if we rush down the road, what's the bonus for going fast on the path, what if we hurry]
  travel-forest:
    aliases: [forest, woods]
    parts:
      weak:
        text: On 7-9, you find a site, but something follows you, unless everyone marks exhaustion to lose it.
      paces:
        text: The paces in the forest are {routes.travel-forest.paces}. A slow pace clears depletion, and a faster one adds to the roll.
        questions: [what paces can we take in the forest, what are the speeds through the woods, what are the options for travelling by forest]
      slow:
        text: At a slow pace in the forest, each clears {routes.travel-forest.paces.slow.each_clears}, the band shares one exhaustion a member, and the roll is {routes.travel-forest.paces.slow.modifier:signed}.
        questions: [what does going slowly through the forest cost, what if we forage on the way through the woods, what does the slow pace give us]
      careful:
        text: At a careful pace in the forest, the band shares one exhaustion or depletion a member, and the roll is {routes.travel-forest.paces.careful.modifier:signed}.
        questions: [what does going carefully through the forest cost, what if we cross the woods cautiously]
      fast:
        text: At a fast pace in the forest, each marks {routes.travel-forest.paces.fast.each_marks}, and the roll is {routes.travel-forest.paces.fast.modifier:signed}.
        questions: [what does going fast through the forest cost, what if we rush or hurry through the woods]

  gm-moves:
    name: GM moves
    page: 202
    text: The GM makes a move on a miss, when handed a golden opportunity, or when play stalls. A soft move warns, and a hard move lands.
    questions: [when does the GM make a move, what is a GM move, what's a golden opportunity, when am I allowed to make a move as the GM]
    parts:
      list:
        page: 206
        text: The GM's moves are {gm_moves}.
        questions: [what are the GM moves, list the GM's moves, which moves does the GM have]
  agendas:
    name: Agendas
    page: 196
    text: The GM's agendas are {agendas}.
    questions: [what are the GM's agendas, what is the GM aiming for]
  principles:
    name: Principles of the GM
    page: 199
    text: The GM's principles are {principles}.
    questions: [what are the GM's principles, what guidelines should the GM follow]
  npcs:
    name: NPCs
    page: 212
    text: An NPC needs a name, a description, a job and a drive. For a fight, give them an attack and up to {npcs.most_boxes} boxes in each harm track.
    questions: [how do NPCs work, what does an NPC need, how do I stat up an NPC, how many boxes should an enemy have, do NPCs have stats, do enemies have exhaustion too, what harm tracks do NPCs have, how do I build an opponent]
    parts:
      presets:
        page: 215
        text: The ready-made NPCs are {npcs.presets}.
        questions: [what kinds of enemy are there, list the NPC stat blocks, which ready-made foes can I use]
      harm:
        page: 213
        text: An NPC's blade deals {npcs.attacks.blade.harm}, a large blade {npcs.attacks.large.harm}, a tricky weapon {npcs.attacks.tricky.harm}, and a heavy one {npcs.attacks.heavy.harm}.
        questions: [how much harm do NPCs deal, how hard does an enemy hit, what damage does an NPC's weapon do]
      fighters:
        page: 213
        text: A skilled NPC adds {npcs.attacks.skilled.harm} to their harm, and a mighty one {npcs.attacks.mighty.harm}. Aiming at gear makes it all {fighting.wear_track}, plus one.
        questions: [what does a skilled fighter add, how do I make an NPC hit harder, what if an enemy attacks our equipment]
      armour:
        page: 213
        text: An NPC has one {fighting.wear_track} track for all their gear, and can mark it to absorb injury.
        questions: [do NPCs have armour, can enemies soak injury, how does an NPC's equipment work]
  mobs:
    name: Mobs
    aliases: [groups of enemies]
    page: 214
    text: Five to ten foes act as one NPC, with {npcs.mobs.5.extra_boxes} more boxes a track and {npcs.mobs.5.times_harm} times the harm. Larger mobs get more of both.
    questions: [how do mobs work, how do I run a group of enemies, what are the stats for a squad of guards, how many make a mob, how much harm does a small group deal, how do we fight a crowd, how do I handle lots of soldiers at once, do I track each guard in a gang separately]
    parts:
      large:
        text: Eleven to twenty foes have {npcs.mobs.11.extra_boxes} more boxes a track and {npcs.mobs.11.times_harm} times the harm. More than twenty have {npcs.mobs.21.extra_boxes} more boxes and {npcs.mobs.21.times_harm} times the harm.
        questions: [what about a large mob, what are the stats for a medium mob, how tough is a group of fifteen soldiers, how much harm does a horde of thirty deal, how do I run an army, how does harm scale for twenty of them, what about a dozen enemies]

  woodland:
    name: The Woodland
    aliases: [map, clearings]
    page: 224
    text: The Woodland is twelve clearings joined by paths, with forest between. Each has a community of {woodland.communities:or}, and is held by a faction.
    questions: [how many clearings are there, what is a clearing, how is the map made, what communities are there]
    parts:
      paths:
        page: 225
        text: Roll two d6 for a clearing's paths. Two gives {woodland.paths.2}, three or four gives {woodland.paths.3}, five to nine {woodland.paths.5}, ten or eleven {woodland.paths.10}, and twelve {woodland.paths.12}.
        questions: [how many paths does a clearing have, how do I roll for paths]
      marquisate:
        page: 229
        text: The Marquisate has a stronghold in a corner. At one to four paths away, it holds a clearing on two d6 of at least {woodland.control.marquisate}.
        questions: [which clearings does the Marquisate control at the start, where does the stronghold go]
      eyrie:
        page: 230
        text: The Eyrie starts in the corner opposite the stronghold and spreads from its Roosts, to at most {woodland.control.most_roosts} Roosts and {woodland.control.most_eyrie_clearings} clearings.
        questions: [which clearings does the Eyrie control at the start, how many Roosts can there be]
      alliance:
        page: 232
        text: On two d6, sympathy takes {woodland.control.sympathy.contested} in a contested clearing, {woodland.control.sympathy.uncontrolled} in an uncontrolled one and {woodland.control.sympathy.controlled} in a controlled one. Then {woodland.control.uprising} or more is an uprising.
        questions: [how do I roll for sympathy, where does the Alliance start, when is there an uprising on the starting map]
      denizens:
        page: 234
        text: Last, a controlled clearing frees itself on {woodland.control.freed} or more on two d6, unless it has the stronghold, a Roost or a base.
        questions: [can the denizens hold a clearing, how do clearings become free at setup]
      war-status:
        page: 239
        text: For war status, roll two d6 plus the factions involved. Up to seven is untouched, eight scarred, eleven also occupied, and thirteen also fortified.
        questions: [how do I roll war status, how badly has the war hit a clearing]
  time-passing:
    name: Time passing
    aliases: [time passes, downtime]
    page: 239
    text: Time passes when the story skips a couple of weeks. The vagabonds can clear their harm, and each faction rolls to see how the war goes.
    questions: [what happens when time passes, is there downtime, how does the war move on, what does the GM do when time passes, what are the factions up to while we're away]
  faction-roll:
    name: Faction roll
    aliases: [faction turn]
    page: 240
    text: Each faction but the denizens rolls two d6, largest first. A hit earns a minor boon, and 10+ another, minor or major. A miss loses a clearing, structure or resource.
    questions: [how does the faction roll work, what does a faction get on a 10+, what if a faction misses, which faction rolls first, do the denizens make a faction roll]
    parts:
      modifiers:
        text: A faction rolls {war.modifiers.left_alone:signed} if the band left it alone, {war.modifiers.struck:signed} if they struck it, {war.modifiers.leading:signed} if it holds most clearings, and {war.modifiers.strong:signed} if it is well established.
        questions: [what modifies a faction roll, what do factions add to their roll, how do our actions affect the war]
      boons:
        text: The boons are {war.boons}.
        questions: [what are the boons, what can a faction do on its turn]

  how-to-add-an-enemy:
    name: Adding an enemy
    say: Add a guard called Quill
    questions: [how do I add an enemy, how do I put an NPC in, what do I say to create a foe, how do I get you to track a bad guy, how do I bring a new NPC into the fight, how do I put a monster in, what's the command for a new opponent]
    parts:
      numbers:
        say: Add an NPC called Tam, two injury, three morale, deals two injury
        questions: [how do I add an NPC with my own numbers, how do I enter a custom enemy]
      mob:
        say: Eight soldiers, as a mob
        questions: [how do I add a mob, how do I add a whole group of enemies, what do I say to put in several soldiers]
  how-to-roll-a-move:
    name: Rolling a move
    text: Describe what you do, or name the move.
    say: "{band:first} rolls Persuade"
    questions: [how do I get you to roll, what do I say to make a move, how do I call for a roll by name, how do I ask you for a specific move]
  how-to-mark-harm:
    name: Recording harm
    say: "{band:first} marks two injury"
    questions: [how do I record damage, how do I tell you someone got hurt, what do I say to mark exhaustion, how do I put injury on a sheet, what's the command for marking injury, how do I let you know that she's wounded, how do I log harm]
    parts:
      stat:
        say: Set {band:first}'s Charm to one
        questions: [how do I edit a stat, how do I correct a number on a sheet, what do I say to change my Charm]
  how-to-record-reputation:
    name: Recording Reputation
    say: Everyone marks two prestige with the Denizens
    questions: [how do I give the players prestige, what do I say to record notoriety, how do I tell you our reputation changed]
  how-to-record-gear:
    name: Recording equipment
    say: "{band:first} finds a longbow"
    questions: [how do I add an item to my sheet, what do I say to give someone a weapon, how do I record loot]
    parts:
      money:
        say: "{band:first} pockets six Value"
        questions: [how do I give a player money, what do I say to add Value to my sheet]
      purchase:
        say: "{band:first} buys a dagger"
        questions: [how do I log a purchase, how do I tell you that I bought something]
      custom:
        say: "{band:first} finds a sword called Biter with two {fighting.wear_track}, Cleave and Sharp"
        questions: [how do I enter a custom weapon, how do I tell you about an item that is not in the book]
  how-to-rest:
    name: Recording a rest
    say: Everyone spends the night in a camp
    questions: [what's the command for resting, how do I tell you that we sleep, what do I say when we make camp]
  how-to-travel:
    name: Starting a journey
    say: We take the path to Sundell
    questions: [how do I tell you that we travel, what do I say to set off for another clearing]
  how-to-claim-a-nature:
    name: Claiming a nature or drive
    say: "{band:first} fulfilled her nature"
    questions: [how do I tell you I fulfilled my nature, what do I say to claim a drive]
  how-to-make-the-map:
    name: Making the map
    say: Make the Woodland
    questions: [how do I generate the map, can you make the Woodland for me, what do I say to roll up the clearings]
  how-to-roll-a-job:
    name: Jobs
    say: Roll a job
    questions: [how do I generate a quest, can you come up with a job for the band, is there a table for requests or missions]
