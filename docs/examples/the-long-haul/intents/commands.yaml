rules:
  falls: (fall|falls|goes|go)

lists:
  favours:
    1: [a favour, a favor]
    2: [a big favour, a big favor]

commands:
  - do: mark
    with: {track: chill, amount: 2}
    say: ["{who+} <falls> overboard"]
  - do: mark
    with: {track: debt}
    say: ["{who} (owe|owes) [them|him|her] {amount:favours}"]
