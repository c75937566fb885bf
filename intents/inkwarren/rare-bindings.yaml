# What the rarer intents do in Inkwarren. ../common/bindings.yaml has the format.

rules:
  persevere_word: (persevere|perseveres|persevering|hope)

lists:
  house_topic:
    Hope for Faltering: [faltering, falter]
    Hope to Persevere: [persevere, persevering]
    Dashes from a Sprint: [sprint, sprinting]
    Momentum for an objective: [objective, objectives]
    Doubt for calling on the Voice: [calling on the voice]

bindings:
  # Challenges
  stakes: [{do: set_stakes, roles: {thing: "[{risk:degree}|{risk:name}]", detail: "[{effect:degree}]"}, ignore: [who], confirm: set the stakes}]
  fix_roll_up: [{do: add_late_fortune, roles: &stacks {amount: "[<count>]", thing: "[stack|stacks] [of] {luck:stack}"}, confirm: add to the roll}]
  fix_roll_down: [{do: add_late_fortune, roles: *stacks, confirm: add to the roll}]
  ask_total_odds: [{do: odds_of_total, roles: {amount: "{total:number}", detail: "[<modifier>]"}, ignore: [who], confirm: the odds of}]
  always: [{do: set_standing_answer, with: {key: persevere, answer: always}, roles: &persevere {thing: <persevere_word>}, confirm: always}]
  never: [{do: set_standing_answer, with: {key: persevere, answer: never}, roles: *persevere, confirm: never}]
  ask_each_time: [{do: set_standing_answer, with: {key: persevere, answer: null}, roles: *persevere, confirm: ask each time about}]

  # Battles
  turn_start: [{do: start_turn, confirm: start the turn}]
  dash:
    - {do: spend_from_turn, with: {key: dashes, moving: true}, roles: {amount: "[<count>]", name: "[{where:rest}]"}, ignore: [thing], confirm: Dash}
  objective: [{do: complete_objective, roles: {amount: "[<count>]"}, ignore: [who, thing], confirm: complete an objective}]
  riposte: [{do: use_riposte, roles: {thing: "[{exploit}]", other: "[{ally:referent}]", amount: "[{cost:number}]"}, confirm: use the riposte}]
  breathe:
    - {do: bandage_up, roles: {clause: (bandage|bandages|bind)}, confirm: bandage up}
    - {do: act, roles: {clause: (catch|catches|catching)}, ignore: [who, amount, thing]}
    - {do: breathe, roles: {amount: "[a|1]"}, ignore: [thing], confirm: take a Breath}
  ask_time: [{do: read_round, roles: {clause: (round|rounds)}, ignore: [who, thing, detail], confirm: say the round}]

  # Sheets
  exploit:
    - {do: learn_exploit, with: {attack: true}, roles: {name: &name "({name:exploit}|{name:rest})", detail: attack, amount: "[{bloom:number}]", price: "[{duo:number}]"}, confirm: the attack exploit}
    - {do: learn_exploit, roles: {name: *name, amount: "[{bloom:number}]", price: "[{duo:number}]"}, confirm: the exploit}
  choose: [{do: learn_exploit, roles: {thing: "{name:exploit} [exploit]"}, confirm: learn}]
  keepsake:
    - {do: add_keepsake, roles: {thing: "{kind:keepsake_kind}", name: "{name:rest}"}, confirm: add}
    - {do: set_own_stat, roles: {thing: "{kind:stat_kind}", name: "{name}", amount: "{value:signed}"}, confirm: add}
  unchoose:
    - {do: forget_exploit, roles: {thing: "{name:exploit} [exploit]"}, confirm: remove}
    - {do: drop_keepsake, roles: {thing: "{name:keepsake}"}, confirm: remove}
  describe: [{do: describe, roles: {thing: "{detail}", text: "{name:rest}"}, confirm: set}]
  set: [{do: set_bonus, roles: {amount: "{value:signed}", thing: "{kind:bonus} [bonus]"}, ignore: [old], confirm: set}]
  house_rule:
    - {do: class_feint, roles: {thing: "{feint}", detail: "{kind:feint_kind}"}, ignore: [who], confirm: the house rule}
    - {do: set_house_rule, roles: {thing: "({label:house_value}|{label:house_topic})", amount: &value "{value:number}"}, ignore: [who], confirm: the house rule}
    - {do: set_house_rule, with: {label: Total to Prevail}, roles: {thing: "[total to] (prevail|prevailing)", amount: *value}, ignore: [who], confirm: the house rule}
