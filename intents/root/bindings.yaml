# What the intents do in Root. ../common/bindings.yaml has the format.

rules:
  money: "[silver|gold|copper] (value|values|coin|coins|money|gold|silver|cash|copper|coppers|crowns|quid|bucks|loot|purse) [piece|pieces|worth]"
  fame_word: "[{factions+:faction}] {kind:fame} [box|boxes|point|points]"
  carried: "[<their>|your] {item}"
  rep_word: "[{factions+:faction}] <reputation>"
  harm_word: (harm|damage|hit|hits|wound|wounds|hurt)

bindings:
  add:
    - {do: mark_reputation, roles: {amount: "[<count>]", thing: <fame_word>, detail: "[{factions+:faction}]"}, ignore: [other], confirm: mark}
    - {do: gain_value, roles: {amount: <count>, thing: <money>}, ignore: [other, detail], confirm: gain}
    - &wear {do: wear_item, roles: {who: "[{who+:pc}|{who+:referent}]", amount: "[<count>]", thing: (<wear_word>|decay), detail: <carried>}, ignore: [other], confirm: mark}
    - {do: grant_advances, roles: {amount: "[<count>]", thing: <advances>}, confirm: gain}
    - {do: shift_reputation, with: {sign: 1}, roles: {amount: "[<count>]", thing: <rep_word>, detail: "[{factions+:faction}]"}, confirm: raise}
    - &some_harm {do: mark, with: {track: null}, roles: {amount: <count>, thing: "[harm|damage]"}, ignore: [other]}
  cost:
    - {do: mark_reputation, with: {kind: notoriety}, roles: {amount: "[<count>]", thing: notoriety, detail: "[{factions+:faction}]"}, confirm: mark}
    - {do: clear_reputation, with: {kind: prestige}, roles: {amount: "[<count>]", thing: prestige, detail: "[{factions+:faction}]"}, confirm: lose}
    - {do: spend_value, roles: {amount: <count>, thing: <money>}, ignore: [other, detail], confirm: pay}
    - *wear
    - *some_harm
  remove:
    - &clear_fame {do: clear_reputation, roles: {amount: "[<count_or_less>]", thing: <fame_word>, detail: "[{factions+:faction}]"}, confirm: clear}
    - {do: clear_reputation, with: {amount: null}, roles: {amount: <everything>, thing: <fame_word>, detail: "[{factions+:faction}]"}, confirm: clear}
    - {do: lose_value, roles: {amount: <count_or_less>, thing: <money>, clause: (lose|loses|lost|robbed|stolen|steal|steals|drop|drops|minus)}, ignore: [other, detail], confirm: lose}
    - {do: spend_value, roles: {amount: <count_or_less>, thing: <money>, other: "[{to:pc}]"}, ignore: [other, detail], confirm: pay}
    - {do: lose_value, roles: {amount: <everything>, thing: <money>}, ignore: [other], confirm: lose}
    - &clear_wear {do: clear_wear, roles: {amount: "[<count_or_less>]", thing: <wear_word>, detail: "[<carried>]"}, confirm: clear}
    - &clear_all_wear {do: clear_wear, with: {amount: null}, roles: {amount: <everything>, thing: <wear_word>, detail: "[<carried>]"}, confirm: clear}
    - {do: shift_reputation, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: <rep_word>, detail: "[{factions+:faction}]"}, confirm: lower}
    - &clear_harm {do: clear, with: {track: null}, roles: {amount: <count>, thing: (harm|damage)}}
  restore:
    - {do: gain_value, roles: {amount: <count>, thing: <money>}, ignore: [other], confirm: gain}
    - {do: mark_reputation, with: {kind: prestige}, roles: {amount: "[<count>]", thing: prestige, detail: "[{factions+:faction}]"}, confirm: mark}
    - *clear_fame
    - *clear_wear
    - *clear_all_wear
    - *clear_harm
    - {do: recover_fully, roles: {amount: <everything>, thing: "[harm|damage|tracks]"}, confirm: clear}
  set:
    - {do: set_value, roles: {amount: "{value:number}", thing: <money>}, ignore: [old], confirm: set}
    - {do: set_reputation_boxes, roles: {amount: "{value:number}", thing: <fame_word>, detail: "[{factions+:faction}]"}, ignore: [old], confirm: set}
    - {do: set_reputation, roles: {amount: "{value:signed}", thing: "[<rep_word>]", detail: "{factions+:faction}"}, ignore: [old], confirm: set}
    - {do: set_wear, roles: {amount: "{value:number}", thing: <wear_word>, detail: <carried>}, ignore: [old], confirm: set}
    - {do: set_advances, roles: {amount: "{value:number}", thing: <advances>}, confirm: set}
  fix_value:
    - do: correct_slots
      roles: {amount: "[{amount:signed}|{amount:few}]", thing: "[{kind:fame}]", detail: "[{factions+:faction}]"}
      ignore: [who, old]
      confirm: change that to
  soak: [{do: soak_after, roles: {amount: "[<count>|<everything>|it|that]", detail: "[<armour>|<carried>]"}, ignore: [thing], confirm: soak}]

  # Gear and recovery
  give:
    - {do: spend_value, roles: {amount: <count>, thing: <money>, other: "{to:referent}"}, confirm: give}
    - {do: spend_value, roles: {amount: <count>, thing: <money>}, ignore: [other], confirm: pay}
    - {do: give_gear, roles: {thing: <carried>, other: "{to:referent}"}, ignore: [amount], confirm: give}
  item_gain:
    - {do: gain_value, roles: {amount: <count>, thing: <money>}, confirm: gain}
    - {do: gain_gear, roles: {thing: "{wares+:wares}", amount: "[{count:number}|{count:few}]"}, confirm: gain}
  item_lose: [{do: drop_gear, roles: {thing: <carried>}, ignore: [amount, other], confirm: lose}]
  item_break: [{do: destroy_item, roles: {thing: <carried>}, ignore: [other], confirm: destroy}]
  item_stow: [{do: stow_item, roles: {thing: <carried>}, confirm: put away}]
  item_equip: [{do: stow_item, with: {stowed: false}, roles: {thing: <carried>}, confirm: put on}]
  buy:
    - {do: buy_gear, roles: {thing: "{wares+:wares}", amount: "[{count:number}|{count:few}]", price: "[{price:number} [<money>]]"}, ignore: [other], confirm: buy}
    - {do: buy_at_usual_price, roles: {thing: "{goods:priced}", amount: "[a|an|1]"}, ignore: [other], confirm: buy}
  sell: [{do: sell_gear, roles: {thing: <carried>, price: "[{price:number} [<money>]]"}, ignore: [other], confirm: sell}]
  repair_paid: [{do: see_smith, roles: {thing: "[<carried>|gear|kit|stuff|everything]", amount: "[<count>]"}, ignore: [other], confirm: pay a smith to mend}]
  repair_self: [{do: mend_gear, roles: {thing: <carried>, other: "[{owner:pc}]", amount: "[<count>]"}, confirm: mend}]
  first_aid:
    - {do: give_first_aid, roles: {other: "[{patient:referent}]"}, ignore: [thing], confirm: give first aid}
  healer: [{do: see_healer, roles: {amount: "[<count>]"}, ignore: [other, thing], confirm: see a healer}]

  # Characters
  create:
    - {do: create_character, roles: {name: "[{name}]", thing: "[{playbook}]", detail: "[{species:rest}]"}, ignore: [who, thing], confirm: make a character}
  species: [{do: set_story, with: {key: species}, roles: {text: "{text:rest}"}, confirm: the species}]
  home: [{do: set_story, with: {key: home}, roles: {text: "{text:rest}"}, confirm: the home}]
  served: [{do: set_background_faction, with: {key: served}, roles: {detail: "{faction}"}, confirm: has served}]
  enmity: [{do: set_background_faction, with: {key: enmity}, roles: {detail: "{faction}"}, confirm: has an enmity}]
  choose: [{do: take_traits, roles: {thing: "[plus 1] {wanted+:trait}", amount: "[[plus] 1]"}, confirm: take}]
  swap: [{do: swap_traits, roles: {thing: "{new:trait}", old: "[{old:trait}]", amount: "[[plus] 1]"}, confirm: take}]
  resume_creation: [{do: finish_character, confirm: finish the character}]
  postpone: [{do: postpone_choices, ignore: [who], confirm: leave the rest for later}]
  skip:
    - {do: skip_choice, with: {step: background}, roles: {clause: (backstory|background|back story)}, ignore: [who, thing], confirm: skip the background}
    - {do: skip_choice, ignore: [who, thing], confirm: skip that}
  advance:
    - {do: advance, roles: {thing: "[[plus 1|an extra|extra] {wanted+:trait}|[2] [new|extra] {kind:advance_kind}]", amount: "[[plus] 1|a|an]"}, confirm: spend an advance}
  drive: [{do: fulfil_drive, roles: {thing: "[{drives+:drive} [drive]|drive|drives]"}, ignore: [thing], confirm: fulfil the drive}]
  nature: [{do: fulfil_nature, roles: {thing: "[{nature} [nature]|nature]"}, ignore: [thing], confirm: fulfil the nature}]
  connect: [{do: connect, roles: {thing: "{kind:connection}", other: "{other:pc}"}, confirm: the connection}]

  # Journeys and time
  travel:
    - {do: travel, with: {route: travel-path}, roles: {thing: "(path|paths|road|roads|trail|track|highway)", name: &destination "[{clearing}|{clearing:name}]", detail: "[{pace}]"}, ignore: [who, detail], confirm: travel by}
    - {do: travel, with: {route: travel-forest}, roles: {thing: "(forest|woods|trees|wilds|wilderness|undergrowth)", name: *destination, detail: "[{pace}]"}, ignore: [who, detail], confirm: travel through the}
    - {do: travel, roles: {name: *destination, detail: "[{pace}]"}, ignore: [who, thing, detail], confirm: travel to}
  arrive: [{do: arrive, roles: {name: "[{place:clearing}|{place:name}]"}, ignore: [who, thing, detail], confirm: arrive at}]
  ask_place: [{do: read_place, ignore: [who, thing, detail]}]
  session_start: [{do: start_session, ignore: [who, amount, thing, name], confirm: start a session}]
