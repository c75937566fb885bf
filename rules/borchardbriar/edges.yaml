# Any one entry of `requires` is enough. Other Savage Worlds Edges are kept on a sheet by name.
starting_edges: [lucky]

edges:
  lucky: {name: Lucky, aliases: [Luck], text: One more Benny each session. Every Wild Card has it., bennies: 1}
  bard:
    name: Bard
    aliases: [Arcane Background Bard]
    text: "Three powers and ten points, on Performance. Backlash calls up ghosts."
    arcane: {rolls: performance, powers: 3, points: 10, ghosts: 1, backlash: "Roll each ghost's Reaction."}
  chimeric-might:
    name: Chimeric Might
    aliases: [Chimera, Chimerics, Arcane Background Chimeric Might]
    text: "Two powers and fifteen points, on Bend Shape, mostly for your own body."
    arcane: {rolls: bend-shape, powers: 2, points: 15, backlash: Plants run riot for a league.}
  sorcery:
    name: Sorcery
    aliases: [Sorcerer, Arcane Background Sorcery]
    text: "Three powers and ten points, on Spellcasting. Backlash breaks nature nearby."
    arcane: {rolls: spellcasting, powers: 3, points: 10, backlash: A large template defies nature until the full moon.}
  defy-fate:
    name: Defy Fate
    text: "Spend one Accord to win an opposed roll with a raise, in one chosen skill."
    requires: [{rank: Legendary, traits: {spirit: 10}}]
    amount: 1
    skill_of: 10
  balladeer:
    name: Balladeer
    text: "Bank two Performance dice a session to replace resisting rolls while performing. Performance can Taunt."
    requires: [{rank: Seasoned, traits: {performance: 8}, edges: [bard]}]
    tag: Inspiring
    amount: 2
  custody:
    name: Custody
    text: "Once a session, drink Snakebite for plus four to a skill that your ghosts knew."
    requires: [{traits: {spirit: 10}, edges: [umbral-cabinet]}]
    amount: 4
  demagogue:
    name: Demagogue
    text: Cell ranks cost one Food less. A second Demagogue adds nothing.
    requires: [{rank: Seasoned, traits: {persuasion: 8}}]
    amount: 1
  fervent:
    name: Fervent
    text: Plus two damage and one Armor while outnumbered.
    requires: [{traits: {spirit: 8}}]
    tag: Messy
    only_while: outnumbered
    damage: 2
    armor: 1
  glamour:
    name: Glamour
    text: A Spirit roll changes small things in your looks. A botch is noticed from Above.
    requires: [{rank: Seasoned, traits: {bend-shape: 8}, edges: [chimeric-might]}]
  hunters-eye:
    name: Hunter's Eye
    text: Each Notice success and raise earns a true answer about an enemy.
    requires: [{traits: {notice: 10}}]
    tag: Sharp Eyes
  nine-lives:
    name: Nine Lives
    text: "Escape a death, injury or botch, and start every session with one Benny fewer."
    requires: [{kith: cat}]
  opportunistic:
    name: Opportunistic
    text: "While you outnumber a foe, add a d8 to damage and drop the lowest die."
    requires: [{traits: {agility: 8}}]
    tag: Underhanded
    only_while: outnumbering
    spare_damage_die: 8
  pot-valor:
    name: Pot-Valor
    text: "Three shots of Snakebite cancel two points of penalties and raise Strength a step."
    requires: [{rank: Veteran, traits: {vigor: 10, spirit: 8}}]
    after_shots: 3
    ignores_penalties: 2
    steps_up: strength
  puissant:
    name: Puissant
    text: Spell damage rolls one more die and drops the lowest.
    requires: [{traits: {strength: 8}, edges: [sorcery]}]
  tunneler:
    name: Tunneler
    aliases: [Tunneller]
    text: Dig at full Pace and leave a tunnel. Running brings it down.
    requires: [{kith: mole}]
    movement: Burrow
  underfoot:
    name: Underfoot
    text: "Melee attacks by other Kith are minus one, unless you are Entangled or Bound."
    requires: [{kith: roden}]
    amount: -1
    bonuses: [{to: [athletics, agility], amount: 1, when: squirming, needs: thief}]
  umbral-cabinet:
    name: Umbral Cabinet
    text: "For one Fatigue, take advice from absent players. Powers about spirits are plus one."
    requires: [{traits: {spirit: 8}}]
    bonuses: [{to: [arcane-background], amount: 1, when: spirits}]
  warrant:
    name: Warrant
    text: A licence for sorcery. Magical goods are one step less rare for you.
    requires:
      - {rank: Seasoned, edges: [sorcery]}
      - {rank: Seasoned, traits: {persuasion: 8}, edges: [connections]}
  # Savage Worlds' own, which the setting mentions without their numbers.
  beast-bond: {name: Beast Bond}
  connections: {name: Connections}
  improved-arcane-resistance: {name: Improved Arcane Resistance}
  no-mercy: {name: No Mercy}
  thief: {name: Thief}
  trademark-weapon: {name: Trademark Weapon}

# Costs are house rules. A character may also learn a power that is not listed.
powers: [banish, beast friend, blind, boost trait, burrow, burst, clairvoyance, conceal arcana,
  damage field, darkness, darksight, deflection, detect arcana, dispel, divination,
  elemental manipulation, ensnare, entangle, farsight, fear, fly, growth, healing, lower trait,
  protection, puppet, quickness, shape change, slow, slumber, speak language, succor, summon ally,
  summon minion, teleport, wall walker, warrior's gift]

charges:
  charge-points: {name: the charge for points, aliases: [charge for points, charge for Power Points], text: Each Power Point counts double.}
  charge-range: {name: the charge for range, aliases: [charge for range], text: The power reaches your Spirit in miles.}
  charge-damage: {name: the charge for damage, aliases: [charge for damage], text: The power does 3d6 more.}
