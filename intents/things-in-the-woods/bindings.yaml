# What the intents do in Things in the Woods. ../common/bindings.yaml has the format.

rules:
  bond_word: "[bond [with|to]] {bond:own-bond} [bond]"

bindings:
  add:
    - {do: change_pool, with: {sign: -1}, roles: {amount: <count>, thing: "{pool} [damage|loss]", clause: (take|takes|took|suffer|suffers|damage|loss)}, ignore: [other], confirm: lose}
    - {do: take_damage, roles: {amount: <count>, thing: (damage|harm)}, ignore: [other], confirm: take}
    - &gain_supply {do: change_supply, with: {sign: 1}, roles: {amount: "[<count>]", thing: "{supply}"}, confirm: gain}
    - &gain_bond {do: change_bond, with: {sign: 1}, roles: {amount: "[<count>]", thing: <bond_word>}, confirm: gain}
    - &gain_named_bond {do: change_bond, with: {sign: 1}, roles: {amount: "[<count>]", thing: bond, detail: <bond_word>}, confirm: gain}
  restore: [*gain_supply, *gain_bond, *gain_named_bond]
  remove: &losses
    - {do: change_supply, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "{supply}"}, confirm: use}
    - {do: change_bond, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: <bond_word>}, confirm: lose}
    - {do: change_bond, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: bond, detail: <bond_word>}, confirm: lose}
  cost: *losses
  set:
    - {do: set_bond, roles: {amount: "{value:number}", thing: <bond_word>}, ignore: [old], confirm: set}
    - {do: set_bond, roles: {amount: "{value:number}", thing: bond, detail: <bond_word>}, ignore: [old], confirm: set}

  reroll: [{do: reroll, roles: {thing: "[{trait} [trait]|trait]"}, confirm: reroll}]
  use:
    - {do: reroll, roles: {thing: "({trait} [trait]|trait)"}, confirm: reroll with}
    - &facet {do: invoke_facet, roles: {thing: "{facet} [facet]"}, ignore: [other], confirm: invoke}
  cast: [*facet]
  item_stow: [{do: stow_item, with: {stowed: true}, roles: {thing: "{item}"}, confirm: put away}]
  item_equip: [{do: stow_item, with: {stowed: false}, roles: {thing: "{item}"}, confirm: ready}]

  travel:
    - {do: attempt, with: {trigger: trek}, roles: {name: "{route}"}, ignore: [who, thing, detail], confirm: trek to}
  next_round: [{do: next_round, ignore: [who], confirm: the next round}]
  end_turn: [{do: read_turns, ignore: [who]}]
  ask_time: [{do: read_clock, ignore: [who, thing, detail]}]
  ask_place: [{do: read_place, ignore: [who, thing, detail]}]
