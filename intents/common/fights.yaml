# Plain wordings for foes and story items. The intent model covers the others.
commands:
  - do: introduce_foe
    wake: true
    say: ["{count:number} [more] {name} join the fight"]
  - do: gain_item
    say: ["{who+} (gain|gains) the item {name:text}"]
  - do: lose_item
    say: ["{who+} (lose|loses) the item {name:text}"]
