name: Inkwarren
aliases: [ink warren]
system: inkwarren

# Only these are published. A character can be given others in play.
stats:
  brawn: {name: Brawn, kind: virtue}
  nimbleness: {name: Nimbleness, kind: virtue}
  insight: {name: Insight, kind: virtue}
  cunningly: {name: Cunningly, kind: style, aliases: [cunning, cleverly]}
  quickly: {name: Quickly, kind: style, aliases: [quick, swiftly]}
  sneakily: {name: Sneakily, kind: style, aliases: [sneaky, stealthily, quietly]}

pools:
  endurance: {name: Endurance, when_empty: Defeated, text: Damage lowers it. At zero you are Defeated.}
  armor:
    name: Armor
    aliases: [armour]
    when_empty: broken
    text: Each point you spend stops five physical damage. With none left you are broken.
  shield: {name: Shield, capped: false, text: "Spent like Armor, gone when the Battle ends, and no guard against being broken."}
  breath: {name: Breath, aliases: [breaths], text: One restores a third of your maximum Endurance. A long rest refills them.}
  hope: {name: Hope, capped: false, text: Faltering earns it. Spend it later to Persevere and succeed with consequences.}

heartbeats: 2
dashes: 2
fortune: 2
extra_attack_misfortune: 2
armor_stops: 5
breath_divisor: 3

effects:
  limited: {name: limited}
  normal: {name: normal}
  great: {name: great}
  legendary: {name: legendary}

improvisers: [folklorist, goetia, rook, warrior-poet, witch]
arcana:
  blood: {name: Blood, text: "Living bodies: beasts, plants and changing shape."}
  bone: {name: Bone, text: "Might and warding: shields, sigils and conjured arms."}
  chaos: {name: Chaos, text: "Matter and energy, and turning one kind into another."}
  night: {name: Night, text: "Darkness, hush and other people's thoughts."}
  silver: {name: Silver, text: "Thresholds: stepping between places, foresight and summoning."}
  spirit: {name: Spirit, text: "Souls, feelings and the dead."}

keepsakes:
  condition: {name: Condition, plural: Conditions}
  stance: {name: Stance, plural: Stances, text: A weapon or way of fighting. One is active at a time.}
  wound: {name: Wound, plural: Wounds, text: A hurt that outlasts the Battle.}
  tie: {name: Tie, plural: Ties, text: "A bond with an NPC. It raises your Effect on them, or burns for a favor."}
  tongue: {name: Tongue, plural: Tongues, text: A language that you know.}
  flourish: {name: Flourish, plural: Flourishes, text: An ability for use outside Battle.}
  tour-de-force: {name: Tour de force, plural: Tours de force, text: "Your own rare, legendary feat."}
  esoterica: {name: Esoterica, plural: Esoterica, text: Magical artifacts.}

terms:
  heartbeat: {name: Heartbeat, aliases: [heartbeats], text: Two a turn. Each pays for an exploit or a feint.}
  dash: {name: Dash, aliases: [dashes], text: "Two a turn. Each moves you, works an object or prepares a riposte."}
  momentum: {name: Momentum, text: "The band's pool for blooms. Root effects, objectives and each round's end add to it."}
  fortune: {name: Fortune, aliases: [misfortune], text: "Each stack of fortune is plus two, and of misfortune minus two."}
  doubt: {name: Doubt, text: "Calling on the Voice builds it, and the Voice spends it on danger."}
  risk: {name: Risk, text: How bad the consequences will be.}
  effect: {name: Effect, text: "How much a success achieves: limited, normal, great or legendary."}
  arcana: {name: Arcana, text: "Blood, Bone, Chaos, Night, Silver and Spirit."}
  broken: {name: Broken, text: "You are out of Armor. It does nothing alone, but some abilities prey on it."}

examples:
  - Vesper forces the door open.
  - Start a Battle.
  - Tansy stabs the stoat.
  - Vesper takes eight damage.
  - Tansy goes all out.
hard_to_hear: [Brawn, Nimbleness, Prevail, Falter, Persevere, riposte, feint, Arcana, Momentum, Endurance, Heartbeat]
