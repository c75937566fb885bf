# What the rarer intents do in Borchardbriar. ../common/bindings.yaml has the format.

rules:
  moon_word: "([full] (moon|moons)|lunar (cycle|cycles))"

bindings:
  # Accord, Tinges and Edges
  fail_check:
    - {do: fail_fear, roles: {thing: "(fear|terror) [check]"}, confirm: a failed check of}
    - {do: fail_accord_check, roles: {thing: "<accord> [check]"}, confirm: a failed check of}
  good_deed: [{do: good_deed, confirm: a good deed}]
  moon:
    - {do: turn_of_season, roles: {thing: (season|seasons|solstice|equinox)}, ignore: [who], confirm: the turn of the}
    - {do: pass_moons, roles: {amount: <count>, thing: <moon_word>}, ignore: [who], confirm: let pass}
    - {do: full_moon, roles: {thing: "[<moon_word>]"}, ignore: [who], confirm: end the cycle at the}
  tinge:
    - {do: give_tinge, with: {kept: true}, roles: {thing: "{tinge}", detail: (permanent|permanently|for good|forever)}, confirm: keep the Tinge}
    - {do: give_tinge, roles: {thing: "{tinge}"}, confirm: gain the Tinge}
  unchoose:
    - {do: remove_tinge, roles: {thing: "{tinge} [tinge]"}, confirm: remove}
    - {do: drop_edge, roles: {thing: "{edge} [edge]"}, confirm: remove}
    - {do: forget_power, roles: {thing: "{power} [power]"}, confirm: remove}
  beast_within:
    - {do: beast_within, roles: {thing: "[{edge}]"}, confirm: Beast Within}
    - {do: beast_within, roles: {thing: "{ability:rest}"}, confirm: Beast Within}
  cheat_death: [{do: nine_lives, roles: {thing: "[{escape}|{escape:escape_word}]"}, confirm: spend a life}]
  consume: [{do: drink, roles: {amount: "[<count>]", thing: "[shot|shots|drink|drinks|dram|snakebite|snake bite]"}, confirm: drink}]
  sober_up: [{do: sober_up, confirm: sober up}]
  cabinet: [{do: consult_cabinet, confirm: consult the Umbral Cabinet}]
  shoot_blood: [{do: shoot_blood, confirm: shoot blood}]
  backlash: [{do: backlash, confirm: Backlash}]

  # Sheets
  set_maximum: [{do: set_starting_accord, roles: {amount: "{value:number}", thing: <accord>}, ignore: [old], confirm: a starting value of}]
  set_stats: [{do: set_traits, roles: {clause: "{ratings+:rating}"}, ignore: [amount, thing], confirm: set}]
  set:
    - {do: set_gear_die, roles: {amount: "[a] [d] {value:number}", thing: gear die}, ignore: [old], confirm: set}
    - {do: set_cell, roles: {amount: "{value:number}", thing: "(cell {field:tally}|{field:cell_counter})"}, ignore: [who, old], confirm: set}
  describe:
    - {do: set_kith, roles: {thing: (kith|species), text: "{kith}"}, confirm: set}
    - {do: set_rank, roles: {thing: rank, text: "{rank}"}, confirm: set}
  species: [{do: set_kith, roles: {text: "{kith}"}, confirm: the Kith}]
  choose:
    - {do: take_packages, roles: {thing: <packages>}, confirm: take the package}
    - {do: set_rank, roles: {thing: "{rank} [rank]"}, confirm: the Rank}
  lasting_injury: [{do: injure, roles: {text: "{injury:rest}"}, confirm: the injury}]
  lasting_injury_end: [{do: drop_injury, roles: {text: "[{injury:rest}]"}, confirm: remove the injury}]

  # The Cell and its Hideout
  stockpile:
    - {do: pool_food, roles: {amount: "[<count>|<everything>]", thing: "[food]"}, confirm: add to the Stockpile}
  withdraw:
    - {do: take_from_cell, with: {counter: food}, roles: {amount: "[<count>]", thing: "[{counter}]"}, confirm: take from the Cell}
  ask_value: [{do: read_cell, roles: {thing: "{part:cell_part}"}, ignore: [who], confirm: read the}]
  sweeten: [{do: sweeten, confirm: spend Food on the Reaction}]
  wild_chance: [{do: wild_chance, confirm: spend Food on an Adventure card}]
  downtime: [{do: take_downtime, confirm: a downtime activity}]
  buy_raise: [{do: buy_raise, confirm: spend Food on a raise}]
  cell_rank_up: [{do: rank_up, ignore: [who], confirm: buy the Cell's next rank}]
  cell_join: [{do: join_cell, confirm: join the Cell}]
  contraband: [{do: crackdown_for_contraband, roles: {amount: "[<count>]"}, ignore: [who, thing], confirm: contraband Crackdown of}]
  hideout_build:
    - {do: buy_hideout_edge, roles: {thing: "[{edge:hideout}]"}, ignore: [who], confirm: buy the Hideout Edge}
    - {do: build_defense, roles: {thing: "({defense}|<defense>)"}, ignore: [who], confirm: build}
  defense_spring: [{do: spring_defense, roles: {thing: "{defense}"}, ignore: [who], confirm: spring}]
  defense_reset: [{do: reset_defenses, ignore: [who], confirm: reset the Defenses}]
  contact_add: [{do: add_contact, roles: &contact {name: "{name:rest}"}, ignore: [who], confirm: add the contact}]
  contact_drop: [{do: drop_contact, roles: *contact, ignore: [who], confirm: remove the contact}]
  muster: [{do: muster, roles: {amount: "[<count>]"}, ignore: [who, thing], confirm: muster Extras}]

  # Capers and Dramatic Tasks
  roll_table: [{do: draw_caper, roles: {thing: (caper|capers|job|mission)}, ignore: [who], confirm: draw}]
  ask_job: [{do: read_capers, ignore: [who], confirm: read the capers}]
  caper_start: [{do: start_caper, ignore: [who], confirm: start the caper}]
  caper_end: [{do: end_caper, ignore: [who], confirm: end the caper}]
  task_start: [{do: start_task, roles: {amount: "[{tokens:number}]", detail: "[{rounds:number}]"}, ignore: [who, text], confirm: a new Dramatic Task}]
  task_end: [{do: end_task, ignore: [who], confirm: end the Dramatic Task}]
  ask_task: [{do: read_task, ignore: [who], confirm: read the Dramatic Task}]

  # Cards and turns
  shuffle: [{do: shuffle, ignore: [who], confirm: shuffle the deck}]
  draw_card: [{do: draw_card, ignore: [who], confirm: draw a card}]
  card: [{do: hold_card, roles: {thing: "[{card}]"}, confirm: the initiative card}]
  real_cards: [{do: set_real_cards, with: {real: true}, ignore: [who], confirm: use real cards}]
  auto_cards: [{do: set_real_cards, with: {real: false}, ignore: [who], confirm: let me draw the cards}]
  ask_turn: [{do: read_order, roles: {clause: order}, ignore: [who], confirm: read the turn order}]
  declare_actions: [{do: declare_actions, roles: {amount: <count>}, ignore: [thing], confirm: an action count of}]

  # House rules
  house_rule:
    - {do: set_house_rule, roles: {thing: "{key:house}", amount: &value "{value:number}"}, ignore: [who], confirm: the house rule}
    - {do: set_house_rule, with: {kind: damage}, roles: {thing: "{key:weapon}", amount: "{value:code}"}, ignore: [who], confirm: the damage of}
    - {do: set_house_rule, with: {kind: AP}, roles: {thing: "{key:weapon}", amount: *value, clause: (ap|a p)}, ignore: [who], confirm: the AP of}
    - {do: set_house_rule, with: {kind: Armor}, roles: {thing: "{key:armor}", amount: *value}, ignore: [who], confirm: the Armor of}
    - {do: set_house_rule, with: {kind: Parry}, roles: {thing: "{key:shield}", amount: *value}, ignore: [who], confirm: the Parry of}
    - {do: set_house_rule, with: {kind: cost}, roles: {thing: "{key:power}", amount: *value, clause: (cost|costs|points)}, ignore: [who], confirm: the cost of}
  ask_house_rules: [{do: read_house_rules, ignore: [who, thing], confirm: read the house rules}]
  house_rule_forget: [{do: forget_house_rule, roles: {thing: "{label:house-rule}"}, ignore: [who], confirm: forget the house rule}]

lists:
  escape_word: {death: [die, dying], botch: [critical failure, crit fail]}
  cell_counter: {rep: [Rep], food: [stockpile], crackdown: [Crackdown]}
