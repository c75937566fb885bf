cell:
  # From rank 0. Each rank adds one Rep and costs its own number in Food.
  ranks:
    - {resistance: 0, contacts: 2}
    - {resistance: 1, recruit_skill: repair}
    - {resistance: 1, contacts: 1, member_edges: 1}
    - {resistance: 2, recruit_skill: battle}
    - {resistance: 2, bennies: 1}
    - {resistance: 3, recruit_edge: trademark-weapon}
    - {resistance: 3, contacts: 1, member_edges: 1}
    - {resistance: 4, recruit_edge: no-mercy}
    - {resistance: 4, bennies: 1}
  bonuses: [{to: [battle], amount: resistance}]
  edge_cost: 2
  defense_die: 8
  defense_points: 10
  food_per_advance: 1
  downtime_cost: 1
  raise_cost: 1
  reaction_bonus: 2

defenses:
  deadfall: {name: deadfall, power: burst}
  smoke-wires: {name: smoke wires, power: darkness}
  lockjaw-traps: {name: lockjaw traps, aliases: [lockjaw], power: ensnare}
  insect-pots: {name: insect pots, aliases: [clay pots, stinging insects], power: summon-minion}

patrons:
  albina: {name: Albina, aliases: [Spring Sow], power: growth}
  chaunteclure: {name: Chaunteclure, aliases: [Summer Bantam], power: warriors-gift}
  gilgen: {name: Gilgen, aliases: [Winter Elk], power: slumber}

hideout_edges:
  bells-and-wires: {name: Bells & Wires, text: "An alarm, and plus one to Stealth and Thievery indoors.", bonuses: [{to: [stealth, thievery], amount: 1, when: indoors}]}
  bolthole: {name: Bolthole, aliases: [bolt hole], text: "A narrow way out to the next district, which you can collapse."}
  bunks: {name: Bunks, text: Add Resistance when someone tries to track you., bonuses: [{amount: resistance, when: tracked}]}
  distillery: {name: Distillery, repeats: true, text: A shot of Snakebite each as a caper starts. Every further Distillery adds one to share.}
  gutter-fleet: {name: Gutter Fleet, text: Add Resistance to the first Boating roll of a Dramatic Task., bonuses: [{to: [boating], amount: resistance, once: task}]}
  infirmary: {name: Infirmary, text: Add Resistance when you Recover from an injury., bonuses: [{to: [recover], amount: resistance}]}
  impregnable: {name: Impregnable, repeats: true, amount: 10, text: "Another Defense, ten more points or a bigger die, each at most once."}
  pactstone-foundation: {name: Pactstone Foundation, text: Plus two to procure shard weapons while mustering., bonuses: [{amount: 2, when: shards}]}
  partners-in-crime: {name: Partners in Crime, text: "One more caper to choose from, and the better of two cards in Dramatic Tasks."}
  printing-press: {name: Printing Press, repeats: true, amount: 4, text: Each press musters d4 more Extras.}
  secret-shrine: {name: Secret Shrine, aliases: [shrine], text: Pray while mustering to borrow a patron's power for the caper.}
  sorcerous-sanctum: {name: Sorcerous Sanctum, aliases: [Sanctum], text: Add Resistance to your first power or power damage roll of a caper., bonuses: [{to: [cast, power-damage], amount: resistance, once: caper}]}
  the-stacks: {name: The Stacks, aliases: [Stacks], text: Add Resistance to Research and Academics., bonuses: [{to: [research, academics], amount: resistance}]}
  volunds-stone: {name: Volund's Stone, text: Members with Trademark Weapon add Resistance to damage., bonuses: [{to: [weapon-damage], amount: resistance, needs: trademark-weapon}]}
  warehouses: {name: Warehouses, aliases: [warehouse], amount: 1, text: "Theft, freed tithes and kidnapping bring one less Crackdown."}
  work-bench: {name: Work Bench, aliases: [workbench], text: Add Resistance to Repair when the work is for mayhem., bonuses: [{to: [repair], amount: resistance, when: mayhem}]}
