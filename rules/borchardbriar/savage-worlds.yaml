# The Savage Worlds rules that the setting stands on.
name: Borchardbriar
aliases: [Borchard Briar, Savage Worlds]
system: borchardbriar
hard_to_hear: [Benny, Bennies, Accord, Tinge, pactstone, Shaken, Kith, Snakebite]
examples:
  - Tansy creeps along the wall
  - Tansy spends a Benny
  - Marl fails a Fear check
  - Quillon takes 9 damage
  - Deal initiative
  - Draw a caper

base:
  target: 4
  raise_step: 4
  wild_die: 6
  unskilled: -2
  bennies: 3
  extra_action: -2
  joker: 2
  club: -2
  raise_damage: [6]
  parry: 2        # plus half the Fighting die
  toughness: 2    # plus half the Vigor die, Size and Armor
  task_rounds: {4: 3, 6: 4, 8: 5}   # tokens: rounds
  ranks: [Novice, Seasoned, Veteran, Heroic, Legendary]

stats:
  agility: {name: Agility}
  smarts: {name: Smarts}
  spirit: {name: Spirit}
  strength: {name: Strength}
  vigor: {name: Vigor, aliases: [Vigour]}

tracks:
  wounds: {name: Wounds, aliases: [wound], size: 3, text: Each Wound is minus one to trait rolls. A fourth puts a Wild Card out.}
  fatigue: {name: Fatigue, aliases: [fatigue level, fatigue levels], size: 2, text: Each level is minus one to trait rolls. A third puts you out.}

# A core skill starts at d4. Any other is unskilled until it has a die.
skills:
  academics: {name: Academics, cue: book learning, text: "Recall or work out history, law and letters."}
  athletics: {name: Athletics, core: true, procedure: athletics, cue: a feat of the body, text: "Climb, jump, swim, throw or wrestle."}
  battle: {name: Battle, cue: commanding troops, text: Lead a force. Members add the Cell's Resistance.}
  bend-shape: {name: Bend Shape, text: The arcane skill of Chimeric Might.}
  boating: {name: Boating, cue: handling a boat, text: "Row, sail or steer."}
  common-knowledge: {name: Common Knowledge, core: true, cue: what locals know, text: Know what anybeast from here might know.}
  fighting: {name: Fighting, aliases: [melee attack], procedure: attack, cue: a fair fight, text: "Strike in melee, against Parry. A raise adds a d6 of damage."}
  gambling: {name: Gambling, text: Play for stakes.}
  healing: {name: Healing, procedure: heal, cue: tending a hurt, text: Treat Wounds and sickness.}
  intimidation: {name: Intimidation, aliases: [intimidate], cue: a threat, text: Frighten someone into giving way.}
  notice: {name: Notice, aliases: [perception], core: true, procedure: notice, cue: looking or listening, text: "See, hear, smell or sense something."}
  occult: {name: Occult, cue: magical lore, text: Know about magic and the uncanny.}
  performance: {name: Performance, aliases: [perform], cue: putting on a show, text: "Sing, play or act. It is also a Bard's arcane skill."}
  persuasion: {name: Persuasion, core: true, cue: winning them over, text: "Convince, bargain or deceive."}
  repair: {name: Repair, cue: mending or making, text: "Fix, build or rig something."}
  research: {name: Research, cue: looking it up, text: Find something in books and records.}
  riding: {name: Riding, text: Handle a mount.}
  shooting: {name: Shooting, aliases: [ranged attack], procedure: attack, cue: a shot, text: Hit with a ranged weapon. A raise adds a d6 of damage.}
  spellcasting: {name: Spellcasting, text: The arcane skill of Sorcery.}
  stealth: {name: Stealth, aliases: [sneak], core: true, cue: staying unseen, text: Hide or move unnoticed.}
  survival: {name: Survival, cue: woodcraft, text: "Track, forage and find the way."}
  taunt: {name: Taunt, procedure: taunt, cue: mockery, text: Rattle someone with ridicule.}
  thievery: {name: Thievery, cue: light fingers, text: "Pick locks and pockets, and disarm traps."}

conditions:
  shaken: {name: Shaken, text: A Spirit roll or a Benny ends it. Being Shaken again by damage is a Wound.}
  out: {name: Incapacitated, aliases: [out of the fight, knocked out], text: Past the last Wound or Fatigue level.}
  lost: {name: Lost to the wild, text: "At Accord zero, the GM plays you until the full moon."}
  entangled: {name: Entangled}
  bound: {name: Bound, aliases: [tied up]}
  outnumbered: {name: Outnumbered, scene: true}
  outnumbering: {name: Outnumbering, aliases: [ganging up], scene: true}
  abomination: {name: an Abomination}

terms:
  benny: {name: Benny, aliases: [Bennies], text: "Spend one to reroll a trait, soak Wounds, end Shaken or call the Beast Within."}
  wild-die: {name: Wild Die, text: A Wild Card rolls a d6 beside the trait die and keeps the higher.}
  raise: {name: Raise, text: Each full four above the target.}
  critical-failure: {name: Critical failure, aliases: [botch], text: Both dice show one. It cannot be rerolled.}
  dramatic-task: {name: Dramatic Task, text: Each success and raise earns a token. A club is minus two and failing it ends the task.}
  accord: {name: Accord, text: "It starts at two plus half your Spirit, and each Tinge lowers the ceiling by one."}
  tinge: {name: Tinge, aliases: [Tinges], text: Lost Accord changes your body. Keep the change at your next Advancement or it fades.}
  beast-within: {name: Beast Within, text: "A Benny buys an Edge, or three points of abilities that suit your Kith, for a scene."}
  food: {name: Food, text: "Earned at each Advancement. It pays for downtime, Cell ranks and Hideout Edges."}
  resistance: {name: Resistance, text: "Half the Cell's rank, rounded up. It adds to Battle rolls."}
  rep: {name: Rep, text: How well the Cell is known to friend and foe.}

# Numbers that the setting leaves out. The table is asked once, unless there is a `default`.
house_rules:
  accord-loss: {name: failed Accord check, aliases: [Accord loss], text: "How much Accord does a failed check cost?", default: 1, least: 1, most: 8}
  good-deed: {name: good deed, aliases: [good deeds], text: "How much Accord does a good deed restore?", most: 8}
  gear-target: {name: Gear target, aliases: [Gear roll, Gear rolls], text: "What does a Gear roll need?", least: 1, most: 30}
  healing: {name: Healing success, aliases: [Healing], text: "How many Wounds does each success or raise heal?", most: 3}
  failed-power: {name: failed power, aliases: [failed powers], text: "How many Power Points does a failed power cost?", most: 30}
  pace: {name: base Pace, aliases: [Pace], text: "What is the usual Pace?", least: 1, most: 30}
