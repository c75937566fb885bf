# The intents of every game with pools. ../../common/bindings.yaml has the format.

bindings:
  add:
    - &gain {do: change_pool, with: {sign: 1}, roles: {amount: "[<count>]", thing: "{pool}"}, ignore: [other], confirm: gain}
  restore:
    - *gain
    - &refill {do: set_pool, roles: {amount: <everything>, thing: "{pool}"}, ignore: [other], confirm: refill}
  remove:
    - {do: spend_pool, roles: {amount: "[<count>]", thing: "{pool}", clause: (spend|spends|spent|spending|burn|burns)}, confirm: spend}
    - &lose {do: change_pool, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "{pool}"}, ignore: [other], confirm: lose}
    - {do: set_pool, with: {value: 0}, roles: {amount: <everything>, thing: "{pool}"}, ignore: [other], confirm: empty}
  cost: [*lose]
  set:
    - {do: set_pool_maximum, roles: {amount: "{value:number}", thing: "((max|maximum) {pool}|{pool} (max|maximum))"}, ignore: [old], confirm: set the maximum}
    - {do: set_pool, roles: {amount: "{value:number}", thing: "{pool}"}, ignore: [old], confirm: set}
    - *refill
  create: [{do: create_character, roles: {name: "[{name}]"}, ignore: [who], confirm: make a character}]
