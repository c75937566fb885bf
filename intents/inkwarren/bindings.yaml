# What the intents do in Inkwarren. ../common/bindings.yaml has the format.

rules:
  damage_word: "([{kind:damage_kind}] (damage|harm|dmg)|{kind:damage_kind})"
  armor_word: (armor|armour)

bindings:
  add:
    - &damage {do: take_damage, roles: {amount: <count>, thing: "[<damage_word>]", detail: "[{kind:damage_kind}]", other: "[{by:sheet}]"}, ignore: [other], confirm: take}
    - {do: change_shared, roles: {amount: "[<count>]", thing: "{pool:shared}"}, ignore: [who], confirm: gain}
    - {do: give_fortune, roles: {amount: "[<count>]", thing: "[stack|stacks] [of] {luck:stack}"}, confirm: gain}
    - {do: gain_timed_shield, roles: {amount: "[<count>]", thing: shield, detail: "[for] (a|{rounds:number}) (round|rounds)"}, confirm: gain}
  cost:
    - *damage
    - &spend_shared {do: change_shared, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "{pool:shared}"}, ignore: [who], confirm: spend}
    - &spend_turn {do: spend_from_turn, roles: {amount: "[<count>]", thing: "{key:turn_part}"}, confirm: spend}
  remove: [*spend_shared, *spend_turn]
  restore:
    - {do: heal, roles: {amount: <count>, thing: "[damage|health]", other: "[{by:sheet}]"}, ignore: [other], confirm: heal}
  set: [{do: set_shared, roles: {amount: "{value:number}", thing: "{pool:shared}"}, ignore: [who, old], confirm: set}]
  soak: [{do: soak_after, roles: {amount: "[<count>|<everything>|it|that]", detail: "[<armor_word>]"}, ignore: [thing], confirm: spend Armor}]
  condition:
    - {do: add_keepsake, with: {kind: condition}, roles: {thing: "({name:condition}|{name})"}, confirm: the condition}
  condition_end:
    - {do: drop_keepsake, roles: {thing: "({name:keepsake}|{name:condition})"}, confirm: end}

  roll_move:
    - do: attempt
      with: {each: true}
      roles: {thing: "{trigger:move} [roll|check|challenge] [{style}]", detail: "[{style}|{virtue}]", other: "[{target:sheet}]", amount: "[{modifiers}]"}
      ignore: [other]
      confirm: roll
  use:
    - {do: attempt, with: {trigger: root-effect}, roles: {thing: "{exploit}", other: "[{target:sheet}]"}, ignore: [other], confirm: use}
  cast:
    - {do: attempt, with: {trigger: root-effect}, roles: {thing: "{exploit}", other: "[{target:sheet}]"}, ignore: [other], confirm: use}
    - {do: attempt, with: {trigger: improvise-magick}, ignore: [thing, other], confirm: improvise magick}
  next_round: [{do: end_round, ignore: [who, amount], confirm: the next round}]
  end_turn: [{do: end_turn, confirm: end the turn}]

  rest:
    - {do: act, roles: {clause: (catch|catches|catching)}, ignore: [who, thing]}
    - {do: breathe, roles: {thing: (breath|breather)}, confirm: take a Breath}
  first_aid: [{do: bandage_up, roles: {who: "[{who+:referent}]", clause: (myself|herself|himself|themselves|bandage up|bandages up)}, ignore: [other], confirm: bandage up}]
  repair_self: &tend [{do: tend_to_gear, ignore: [thing, other], confirm: tend to gear}]
  repair_paid: *tend
