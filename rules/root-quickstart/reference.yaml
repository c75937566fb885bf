# The answers that differ from the core book's. The questions are model-written.
reference:
  basic-moves:
    page: 10
    text: Everyone has Roguish Feats, Figure Someone Out, Persuade, Read a Tense Situation, Trick, Trust Fate, Wreck Something, and Help or Interfere.
  roguish-feat:
    parts:
      list: null
      risks: null
      choosing: null
      untrained:
        text: The quickstart has no list of feats to learn. Anyone can attempt one, and rolls Finesse.
  plead: null
  fealty: null
  improvise-a-weapon: {questions: []}
  grapple:
    parts:
      rounds: {text: "In a grapple, both sides choose an option, round after round, until someone withdraws or goes down. On 7-9 they choose at the same time."}
  weapon-moves: {page: 12}
  weapon-skills:
    parts:
      list:
        page: 12
        text: The weapon skills are Blind, Cleave, Disarm, Harry a Group, Improvise a Weapon, Murder, Parry, Quick Shot, Trick Shot and Vicious Strike.
  armour: {page: 15}

  harm:
    page: 14
    text: Vagabonds track injury, exhaustion and decay. Each item has its own decay, and NPCs also have morale. The more boxes marked, the worse it is.
    parts:
      full:
        page: 14
        text: You cannot choose to mark a full track. If you must mark a box and have none left, you are taken out of the action.
  injury:
    parts:
      full:
        page: 14
        text: If you must mark injury and have no box left, you go down, and will die without medical aid.
      recovery:
        page: 14
        text: Injury clears with medical care or a long rest. Supplies for one box cost {recovery.first_aid.cost}.
      healer:
        page: 15
        text: Medical care clears injury, and needs supplies worth {recovery.healer.value} boxes of decay for each box.
      first-aid: {page: 15}
  exhaustion:
    parts:
      full:
        page: 14
        text: You cannot choose to mark exhaustion when it is full. If you must, you are too spent to do any good, and every move counts as a miss.
      recovery:
        page: 14
        text: Each day clears {calendar.each_day_clears}. Rest and care clear all of it, and so does fulfilling your nature.
      meals: null
      week: null
  decay:
    questions: [what is decay for, how does durability work]
    parts:
      spending:
        page: 15
        text: Mark one general decay to pull something ordinary from your pack, such as rope, a torch, money or medical supplies.
        questions: [do I have a rope on me, how do I get a torch, what can I spend decay on, do we track small items, can I just pull something out of my bag, can I pay with decay]
      full:
        text: When an item's decay is full, mark your general track or the item breaks. When your general track is full, more decay breaks an item.
        questions: [what happens when decay is full, when does my weapon break, can I put an item's decay on my own track, what if I run out of supplies]
      repair:
        page: 15
        text: A crafter or smith can repair an item. Each box costs you {recovery.smith.cost} on your general track.
        questions: [how do I repair my gear, how do I clear decay on my sword, what does a smith charge, how do I fix my armour, how do I get a weapon mended, who can fix damaged equipment]
      recovery:
        page: 15
        text: Your general decay clears completely when you reach ample supplies and restock.
        questions: [how do I clear decay, how do we restock, how do I get my supplies back, how do we resupply, how do we top up our decay, how do I get decay back]
  depletion: null
  wear: null

  session-moves:
    page: 28
    text: At the end of a session, go over everyone's drives, and take any advance that was earned but not claimed.
    questions: [what happens at the end of a session, what if I forgot to claim a drive]
  playbooks: {parts: {changing: null}}
  creation:
    text: Choose a playbook, a stat to raise, three moves, a weapon skill, a nature, {creation.drives} drives, connections and a background. The playbook supplies your equipment.
    parts:
      equipment: {page: 15, text: "Your playbook assigns your starting equipment, so there is nothing to buy."}
      replacement: null
  daring-exploit: null
  advancement:
    parts:
      options:
        page: 28
        text: An advance buys plus one to a stat, a move from your playbook or another, a harm box, or two weapon skills or connections.
      limits:
        page: 28
        text: Advances stop at {advancement.skills} weapon skills and {advancement.connections} connections. Harm boxes have no limit.
  value:
    page: 29
    parts:
      formula:
        page: 29
        text: An item's Value is its decay boxes, plus each weapon skill and each special tag. The GM may take one off for a flaw.
      selling: null
      crafting:
        page: 15
        text: New equipment comes from a Tinker's moves, or from a clearing's denizens.
  burdened:
    page: 29
    text: Add up your gear's decay boxes. Above {equipment.load.unburdened.base} plus {equipment.load.unburdened.per_point} for each point of Might you are burdened, which costs {burden} on each journey.
    parts:
      maximum:
        text: You can never carry gear with more decay boxes than {equipment.load.most.base} plus {equipment.load.most.per_point} for each point of Might.
      load: null
  reputation:
    parts:
      moves: {page: 13, text: The moves that roll Reputation are Ask for a Favour and Meet Someone Important.}

  travel:
    page: 13
    text: The band pools {pooled.travel-path} for a path or {pooled.travel-forest} for the forest, and one vagabond rolls. Less than a box each is minus one. Each box beyond that adds one.
    questions: [how does travel work, who rolls for a journey, what does a trip cost, what's the bonus for spending extra on a journey]
  travel-path:
    parts: {paces: null, relaxed: null, average: null, safe: null, urgent: null}
  travel-forest:
    parts: {weak: null, paces: null, slow: null, careful: null, fast: null}
  mobs:
    page: 31
    text: Five to ten foes act as one NPC, with {npcs.mobs.5.times_boxes} times a member's boxes and {npcs.mobs.5.times_harm} times the harm. Larger mobs get more of both.
    parts:
      large:
        text: Eleven to twenty foes have {npcs.mobs.11.times_boxes} times the boxes and {npcs.mobs.11.times_harm} times the harm. More than twenty have {npcs.mobs.21.times_boxes} times the boxes and {npcs.mobs.21.times_harm} times the harm.
  woodland:
    parts:
      eyrie: null
      alliance: null
      denizens: null
      marquisate:
        page: 36
        text: The stronghold and the Roost take opposite corners. A d6 gives each other clearing to its locals, or to the weakest or strongest faction next door.
  time-passing:
    page: 40
    text: Time passes on every journey. Each faction then rolls to see how the war goes.
  faction-roll:
    page: 40
    text: Each faction rolls two d6 when time passes. It picks one boon on 7-9, and two on 10+.
    parts:
      modifiers:
        text: A faction rolls {war.modifiers.trailing:signed} if it is not leading, {war.modifiers.left_alone:signed} if the band left it alone, {war.modifiers.struck:signed} if they struck it, and {war.modifiers.still_leading:signed} if it has long led.
