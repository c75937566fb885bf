# The intents of every game Powered by the Apocalypse. ../../common/bindings.yaml has the format.

bindings:
  roll_move:
    - do: attempt
      with: {each: true}
      roles: {thing: "{trigger:move} [roll|check]", other: "[{target:sheet}]", amount: "[{modifiers}]", detail: "[{rolled_stat:stat}]"}
      ignore: [other]
      confirm: roll
    - {do: roll_stat, roles: {thing: "{stat} [roll|check]"}, confirm: roll}
    - {do: roll_stat, roles: {detail: "{stat}"}, confirm: roll}
  help: [{do: lend_aid, roles: {other: "[{to:pc}]"}, ignore: [other, thing, amount], confirm: help}]
  interfere: [{do: lend_aid, with: {aid: interfere}, roles: {other: "[{to:pc}]"}, ignore: [other, thing, amount], confirm: interfere}]
  conceal: [{do: conceal_interference, ignore: [other, thing, amount], confirm: hide the interference}]
  spend_hold:
    - {do: spend_hold, roles: {text: "{answer:rest}"}, ignore: [amount, thing, other]}
    - {do: spend_hold, roles: {who: "[{who+:pc}]", clause: "{answer:rest}"}, ignore: [who, amount, thing, other]}
  add:
    - {do: take_bonus, roles: {amount: "({amount:signed}|{amount:few})", thing: "{span}", other: "[{against:sheet}]"}, confirm: take}
    - {do: add_hold, roles: {amount: "[<count>]", thing: <hold>, detail: "[{move}]"}, confirm: add}
  remove:
    - {do: take_bonus, roles: {amount: "{amount:modifier}", thing: "{span}"}, confirm: take}
    - {do: lose_bonuses, roles: {thing: "({span}|bonus|bonuses)"}, ignore: [amount], confirm: end}
    - {do: lose_hold, roles: {thing: <hold>, amount: "[<everything>]", detail: "[{move}]"}, confirm: lose}
    - {do: spend_hold, roles: {thing: <hold>, amount: "(1|a)"}, confirm: spend}
  set: [{do: set_hold, roles: {amount: "{count:number}", thing: <hold>, detail: "[{move}]"}, confirm: set}]
  create: [{do: create_character, roles: {name: "[{name}]", thing: "[{playbook}]"}, ignore: [who, detail], confirm: make a character}]
  choose: [{do: learn_move, roles: {thing: "{move:playbook_move}"}, confirm: learn}]
