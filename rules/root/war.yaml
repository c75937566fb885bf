# The faction roll, made for each faction when time passes.
war:
  modifiers: {left_alone: 1, struck: -1, leading: -1, strong: 1, resource: 2, captive: -1}
  strengths:
    marquisate:
      - {of: [clearing, workshop, sawmill, recruiter], at_least: 5}
    eyrie:
      - {of: [roost], at_least: 2}
      - {of: [clearing], at_least: 4}
    alliance:
      - {of: [sympathy], at_least: 3}
      - {of: [base], at_least: 1}
  defences:
    - [fortifications]
    - [roost, base, stronghold, sawmill, workshop, recruiter]
  boons:
    attack:
      name: Attack
      aliases: [attacks, take a clearing, invade]
      does: attack
      text: Take a neighbouring clearing. Fortifications fall first, then structures, and only then control.
      page: 240
    fortify:
      name: Fortify
      aliases: [fortifies, dig in]
      does: add
      features: [fortifications]
      text: One of the faction's clearings gains fortifications, which absorb one attack.
      page: 240
    obtain:
      name: Obtain
      aliases: [obtains, resource]
      does: obtain
      text: The faction gains a resource, worth plus two on its next roll if it still has it.
      page: 240
    establish-cells:
      name: Establish cells
      aliases: [spread sympathy]
      factions: [alliance]
      does: add
      features: [sympathy]
      clearings: 2
      anywhere: true
      text: Two clearings, anywhere, gain sympathy.
      page: 240
    stamp-cells:
      name: Stamp cells
      aliases: [stamp out, crack down]
      factions: [marquisate, eyrie]
      does: remove
      features: [sympathy]
      text: Sympathy ends wherever the faction rules.
      page: 240
    build-industry:
      name: Build industry
      factions: [marquisate]
      does: add
      features: [sawmill, workshop, recruiter]
      clearings: 2
      text: Two Marquisate clearings each gain a building.
      page: 240
    revolt:
      name: Revolt
      aliases: [revolts, uprising]
      major: true
      factions: [alliance]
      does: revolt
      text: A sympathetic clearing becomes an Alliance base, and other structures there fall.
      page: 240
    build-roost:
      name: Build Roost
      major: true
      factions: [eyrie]
      does: add
      features: [roost]
      text: An Eyrie clearing gains a Roost.
      page: 240
    capture:
      name: Capture
      aliases: [captures, seize, kidnap]
      major: true
      does: capture
      text: A rival loses someone who matters, and rolls at minus one until they are free.
      page: 240
