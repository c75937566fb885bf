# What the intents do in Borchardbriar. ../common/bindings.yaml has the format.

rules:
  piercing: "(ap|a p) {ap:number}"

bindings:
  add:
    - &damage {do: take_damage, roles: {amount: <count>, thing: (damage|dmg), detail: "[<piercing>]", other: "[{by:sheet}]"}, ignore: [other], confirm: take}
    - &gain {do: change_counter, roles: {amount: "[<count>]", thing: "{counter}"}, ignore: [other], confirm: gain}
    - &gain_accord {do: regain_accord, roles: {amount: "[<count>]", thing: <accord>}, confirm: regain}
    - &gain_points {do: change_points, with: {sign: 1}, roles: {amount: "[<count>]", thing: <points>}, confirm: regain}
    - {do: change_cell, roles: {amount: "[<count>]", thing: "[cell] {field:tally}"}, ignore: [who], confirm: raise}
  restore: [*gain, *gain_accord, *gain_points]
  remove:
    - {do: spend_benny, roles: {amount: "[a|an|1|another]", thing: <benny>, clause: (spend|spends|spending|use|uses|burn|burns)}, confirm: spend}
    - &lose {do: change_counter, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "{counter}"}, ignore: [other], confirm: lose}
    - &lose_accord {do: spend_accord, roles: {amount: "[<count_or_less>]", thing: <accord>}, confirm: lose}
    - &lose_points {do: change_points, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: <points>}, confirm: spend}
    - {do: change_cell, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "[cell] {field:tally}"}, ignore: [who], confirm: lower}
  cost: [*damage, *lose, *lose_accord, *lose_points]
  set:
    - {do: set_counter, roles: {amount: "{value:number}", thing: "{counter}"}, ignore: [old], confirm: set}
    - {do: correct_accord, roles: {amount: "{value:number}", thing: <accord>}, ignore: [old], confirm: set}
    - {do: set_defence, roles: {amount: "{value:number}", thing: "{field:defence}"}, ignore: [old], confirm: set}
    - {do: set_stat, roles: {amount: "[a] d {value:number}", thing: "{stat}"}, ignore: [old], confirm: set}
    - {do: set_ammunition, roles: {amount: "{value:number}", thing: (ammunition|ammo|arrows|bolts|stones)}, ignore: [old], confirm: set}
  condition: [{do: set_condition, roles: {thing: "{condition}"}, confirm: the condition}]
  condition_end: [{do: set_condition, with: {"on": false}, roles: {thing: "{condition}"}, confirm: end}]

  soak: [{do: attempt, with: {trigger: soak}, ignore: [amount, thing, detail], confirm: soak}]
  unshake:
    - {do: spend_benny, with: {"on": unshake}, roles: {clause: <benny>}, ignore: [thing, amount], confirm: spend a Benny}
    - {do: attempt, with: {trigger: unshake}, ignore: [thing], confirm: roll to recover}
  reroll: [{do: spend_benny, with: {"on": reroll}, ignore: [thing, amount], confirm: reroll with a Benny}]
  cast:
    - {do: attempt, with: {trigger: cast}, roles: {thing: "[{power}]", other: "[{target:sheet}]"}, ignore: [thing, other], confirm: cast}
  first_aid:
    - {do: attempt, with: {trigger: healing}, roles: {other: "[{target:referent}]"}, ignore: [thing], confirm: roll Healing}
  next_round: [{do: next_round, ignore: [who, amount], confirm: the next round}]
  end_turn: [{do: next_turn, ignore: [who], confirm: end the turn}]

  item_equip:
    - {do: wear, with: {field: worn}, roles: {thing: "{item:armor}"}, confirm: wear}
    - {do: wear, with: {field: shield}, roles: {thing: "{item:shield}"}, confirm: carry}
  create: [{do: create, roles: {name: "[{name}]", thing: "[{kith}]", detail: "[{kith}]"}, ignore: [who], confirm: make a character}]
  choose:
    - &edge {do: take_edge, roles: {thing: "{edge} [edge]"}, confirm: take}
    - {do: learn_power, roles: {thing: "{power} [power]"}, confirm: learn}
  advance: [*edge, {do: advance, roles: {thing: "[advance|advancement]", amount: "[a|an|1]"}, confirm: advance}]
  session_start: [{do: start_session, ignore: [who, amount, thing, name], confirm: start a session}]
