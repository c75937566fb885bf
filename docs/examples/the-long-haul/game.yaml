# The Long Haul: a barge crew carries the post up a river that does not want it delivered.
name: The Long Haul

stats:
  grit: {name: Grit, text: Muscle and stubbornness.}
  lore: {name: Lore, text: What you know of the river.}
  patter: {name: Patter, text: A quick and friendly tongue.}

tracks:
  chill:
    name: Chill
    size: 4
    text: Cold and wet. A box past the end and you take to your bunk.
    overflow: "{actor} is down with river fever"
  debt:
    name: Debt
    size: 3
    aliases: [debts]
    text: Favours that you owe along the bank.

limits: {starting_bonus: 1}

aid:
  help: {amount: 1, cost: {chill: 1}}
  interfere: {amount: -1, cost: {debt: 1}}

playbooks:
  pilot:
    name: Pilot
    stats: {grit: 0, lore: 2, patter: -1}
    moves: [old-channels, oilcloth]
    picks: 1
  purser:
    name: Purser
    stats: {grit: -1, lore: 0, patter: 2}
    moves: [on-account, oilcloth]
    picks: 1

band:
  Maud: {playbook: pilot, moves: [old-channels]}
  Tobin: {playbook: purser, moves: [on-account]}

examples:
  - Tobin steers us through the white water
  - Maud studies the current
  - What does On Account do?
