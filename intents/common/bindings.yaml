# What each intent of the intent model (examples/README.md) does in every game.
#
# An intent lists bindings. A game's own come first, and the first of those that explain the most
# words applies. A binding has:
#   do       The action.
#   roles    For each role, a template that its words must match. Its slots become the arguments. A
#            role is required unless its template is in [brackets]. `who` and `except` are optional
#            by default. The template of `clause` may match anywhere in the clause.
#   with     Constant arguments.
#   ignore   Roles whose words may stay unexplained.
#   weight   Its share of the probability, if the words alone cannot decide. The next one gets the rest.
#   confirm  The verb with which Sayroll asks "Did you mean mark two injury for Hob?".

rules:
  count: "([plus] ({amount:number}|{amount:few}) [more|extra|additional] <boxes>|another {amount:number})"
  count_or_less: "[minus] <count>"
  everything: "(all|every|everything|whole|entire|full|fully|completely|the lot|the rest)"
  track_word: "{track} [harm|box|boxes|damage|track]"
  asked: "{question:rest}"
  how_many: "({count:number}|{count:few}|{count:several}) [more|of]"
  paid: "[for] ({price:number}|{price:few}) [value|coin|coins|gold|silver|copper|coppers|crowns|bd]"

lists:
  tally: {}
  several: {3: [a few, few, several, some], 6: [half a dozen], 12: [a dozen, dozen], 24: [two dozen]}
  few:
    1: [a, an, another, single, a single, an extra, a point, a point of, a box, a box of, a tick, a level, a level of, point, once]
    2: [a couple, a couple of, couple, couple of, a pair, a pair of, pair, both, twice, double, to]
    4: [for]

bindings:
  story: &no_request
    - {do: acknowledge, ignore: &all [who, except, other, amount, thing, detail, price, name, text, old]}
  chat: *no_request
  thanks: [{do: remark, with: {text: You're welcome}, ignore: *all}]
  wait: [{do: listen, with: {text: Take your time.}, ignore: *all}]

  # Moves. What a game has no command for is left to its move classifier.
  move: &move [{do: act, ignore: *all}]
  cast: *move
  first_aid: *move
  help: *move
  interfere: *move
  repair_self: *move
  travel: *move
  unshake: *move
  roll_move:
    - do: attempt
      with: {each: true}
      roles: {thing: "{trigger:move} [roll|check]", other: "[{target:sheet}]", amount: "[{modifiers}]"}
      ignore: [other]
      confirm: roll
    - {do: act, ignore: [who, except, other, thing, detail], weight: 0.9}
  roll_it: [{do: roll_it, ignore: [thing]}]
  dice: [{do: call_dice, roles: {amount: "({faces+:number}|{faces+:few})"}, ignore: [thing], confirm: a roll of}]
  dice_total: [{do: call_dice, roles: {amount: "{total:number}"}, ignore: [thing], confirm: a total of}]
  roll_dice: [{do: roll_dice, roles: {thing: "{expression:dice-expression}"}, ignore: [who, thing], confirm: roll}]
  use: [{do: use, roles: {thing: "{usable+}"}}, {do: act, ignore: *all, weight: 0.5}]

  # Answers
  "yes": &answer [{do: answer, ignore: *all}]
  "no": *answer
  pick: *answer
  answer: *answer
  you_pick:
    - {do: choose_for_me, with: {remaining: true}, roles: {clause: (the rest|everything|all of it)}, ignore: *all}
    - {do: choose_for_me, ignore: *all, confirm: let me choose}
  drop: [{do: drop, ignore: *all, confirm: drop the question}]
  drop_all: [{do: drop_all, ignore: *all, confirm: drop every open question}]
  skip: [{do: drop, ignore: *all, confirm: drop the question}]

  # Quantities
  add:
    - &mark {do: mark, roles: {amount: "[<count>]", thing: <track_word>}, ignore: [other]}
    - do: mark
      with: {soak: false}
      roles: {amount: "[<count>]", thing: <track_word>, detail: <armour>, clause: (not|no|never|ignores|ignoring|bypasses|through|past|despite|useless)}
      ignore: [other]
    - {do: mark, with: {soak: true}, roles: {amount: "[<count>]", thing: <track_word>, detail: <armour>}, ignore: [other]}
    - {do: adjust_stat, roles: {amount: "[<count>]", thing: "{stat}"}, confirm: add}
  cost:
    - *mark
    - &lower_stat {do: adjust_stat, with: {sign: -1}, roles: {amount: "[<count_or_less>]", thing: "{stat}"}, confirm: take off}
  restore:
    - {do: clear, roles: {amount: <count_or_less>, thing: <track_word>}, ignore: [other]}
    - {do: clear, with: {amount: null}, roles: {amount: <everything>, thing: <track_word>}, ignore: [other]}
    - {do: clear, with: {amount: null}, roles: {thing: <track_word>, clause: (his|her|their|my|your)}, confirm: clear all}
    - {do: clear, roles: {thing: <track_word>}, weight: 0.5, confirm: clear one}
    - {do: clear, with: {amount: null}, roles: {thing: <track_word>}, confirm: clear all}
  remove:
    # Players say "loses one exhaustion" and "spends one" for both directions.
    - {do: mark, roles: {amount: "[<count>]", thing: <track_word>, clause: (lose|loses|lost|losing)}, weight: 0.5}
    - {do: mark, roles: {amount: "[<count>]", thing: <track_word>, clause: (spend|spends|spent|spending|burn|burns|pay|pays)}}
    - {do: clear, roles: {amount: <count_or_less>, thing: <track_word>}, ignore: [other]}
    - {do: clear, with: {amount: null}, roles: {amount: <everything>, thing: <track_word>}, ignore: [other]}
    - {do: clear, with: {amount: null}, roles: {thing: <track_word>, clause: (his|her|their|my|your)}, confirm: clear all}
    - {do: clear, roles: {thing: <track_word>}, weight: 0.5, confirm: clear one}
    - {do: clear, with: {amount: null}, roles: {thing: <track_word>}, confirm: clear all}
    - *lower_stat
  set:
    - {do: set_track, roles: {amount: "{value:number}", thing: <track_word>}, ignore: [old], confirm: set}
    - {do: set_track, with: {value: 0}, roles: {amount: (none|no|nothing|nil|empty|clear), thing: <track_word>}, ignore: [old], confirm: set}
    - {do: fill_track, roles: {amount: (full|max|maxed|maximum), thing: <track_word>}, confirm: set}
    - {do: set_stat, roles: {amount: "{value:signed}", thing: "{stat}"}, ignore: [old], confirm: set}

  # Foes. An action matches one phrase itself, since "the weasels" may be several sheets.
  foe:
    - do: introduce_foe
      roles: {name: "[{name:rest}]", who: "[{name:rest}]", amount: "[<how_many>]", detail: "[{details+:rest}]", thing: "[{harm+:rest}]"}
      ignore: [who, other]
      confirm: add
  foe_stats:
    - {do: set_foe_stats, with: {name: it}, roles: {who: "[{name:rest}]", detail: "[{details+:rest}]", thing: "[{harm+:rest}]"}, confirm: set}
    - {do: set_foe_stats, roles: {who: "{who+:npc}", detail: "[{details+:rest}]", thing: "[{harm+:rest}]"}, confirm: set}
  hit:
    - {do: foe_attacks, roles: {other: "[{name:rest}]"}, ignore: [thing], confirm: an attack}
  foe_dead:
    - {do: defeat_foes, with: {outcome: dead, name: it}, roles: {who: "[{name:rest}]"}, confirm: a death}
    - {do: defeat_foes, with: {outcome: dead}, roles: {who: "{who+:sheet}"}, confirm: a death}
  foe_out:
    - {do: defeat_foes, with: {outcome: out, name: it}, roles: {who: "[{name:rest}]"}, confirm: a knockout}
    - {do: defeat_foes, with: {outcome: out}, roles: {who: "{who+:sheet}"}, confirm: a knockout}
  foe_surrender:
    - {do: defeat_foes, with: {outcome: surrender, name: it}, roles: {who: "[{name:rest}]"}, confirm: a surrender}
    - {do: defeat_foes, with: {outcome: surrender}, roles: {who: "{who+:npc}"}, confirm: a surrender}
  foe_leave:
    - {do: defeat_foes, with: {outcome: leave, name: it}, roles: {who: "[{name:rest}]"}, confirm: an exit}
    - {do: defeat_foes, with: {outcome: leave}, roles: {who: "{who+:npc}"}, confirm: an exit}
  fight_start: [{do: start_fight, ignore: *all, confirm: start a fight}]
  fight_end: [{do: end_fight, ignore: *all, confirm: end the fight}]

  # Items and downtime
  item_gain: [{do: gain_item, roles: &item {thing: "{name:rest}", amount: "[<how_many>]"}, ignore: [other], confirm: gain}]
  item_lose: [&lose_item {do: lose_item, roles: *item, ignore: [other], confirm: lose}]
  item_break: [*lose_item]
  give:
    - {do: give_item, roles: {thing: "{name:rest}", amount: "[<how_many>]", other: "{to:referent}"}, confirm: give}
    - *lose_item
  buy: [{do: buy_item, roles: &trade {thing: "{name:rest}", amount: "[<how_many>]", price: "[<paid>]"}, ignore: [other], confirm: buy}]
  sell: [{do: sell_item, roles: *trade, ignore: [other], confirm: sell}]
  rest: [{do: rest, roles: {thing: "[{lodging:rest}]", detail: "[{duration:rest}]"}, ignore: [thing], confirm: rest}]
  time_pass:
    - {do: advance_time, roles: {amount: "[{amount:number}|{amount:few}|{amount:several}]", thing: "[{unit:rest}]"}, ignore: [who], confirm: let time pass}
  new_day: [{do: new_day, ignore: *all, confirm: a new day}]

  # Corrections
  undo:
    - {do: undo, roles: {amount: "[{count:number}|{count:few}]"}, ignore: [who, thing, old]}
  redo: [{do: redo, ignore: *all}]
  fix_who:
    - {do: correct_who, roles: {who: "{who+:referent}", old: "[{old:sheet}]"}, ignore: [old, thing, amount], confirm: redo that}
  fix_target:
    - {do: correct_target, roles: {other: "({target:sheet}|{target:name})", old: "[{old:sheet}]"}, ignore: [who, old], confirm: change the target}
  fix_move:
    - {do: correct_move, roles: {thing: "{move}", old: "[{old:move}]"}, ignore: [old], confirm: change the move to}
  fix_value:
    - do: correct_slots
      roles: {amount: "[{amount:signed}|{amount:few}]", thing: "[{track}|{tally}|{stat}]", old: "[{old:number}|{old:track}]"}
      ignore: [who, old]
      confirm: change that to
  fix_roll_up: [{do: adjust_roll, roles: {amount: "[<count>]"}, ignore: [thing, detail], confirm: raise the roll by}]
  fix_roll_down: [{do: adjust_roll, with: {sign: -1}, roles: {amount: "[<count_or_less>]"}, ignore: [thing, detail], confirm: lower the roll by}]
  fix_dice: [{do: recall_dice, roles: {amount: "({faces+:number}|{faces+:few})"}, ignore: [old], confirm: change the dice to}]
  wrong: [{do: correct_something, ignore: *all}]
  same: [{do: repeat_change, roles: {who: "{who+:referent}"}, confirm: the same}]
  overrule: [{do: overrule, ignore: *all, confirm: allow it}]

  # The table
  scene: [{do: change_scene, roles: {name: "[{place:name}]"}, ignore: [who, name, thing, detail], confirm: a new scene}]
  arrive: [{do: set_place, roles: {name: "{place:name}"}, ignore: [who, thing, detail], confirm: arrive at}]
  session_end: [{do: end_session, ignore: *all, confirm: end the session}]
  away: [{do: set_away, with: {away: true}, roles: {who: "{who+:referent}"}, confirm: an absence}]
  back: [{do: set_away, with: {away: false}, roles: {who: "{who+:referent}"}, confirm: end the absence}]
  note: [{do: note, roles: {text: "{text:rest}", who: "[{who+:foe}]"}, ignore: [who]}]
  secret_note: [{do: personal_note, roles: {text: "{text:rest}", who: "[{who+:foe}]"}, ignore: [who], confirm: note in secret}]

  # Questions
  ask_move: [{do: offer, roles: {text: "[{text:rest}]", thing: "[{text:rest}]"}, ignore: *all}]
  ask_rule: &ask_rule [{do: ask_rule, roles: {clause: <asked>, thing: "[{topic:rest}]"}, ignore: *all}]
  ask_how: *ask_rule
  ask_help: [{do: what_can_i_say, ignore: *all}]
  ask_options: [{do: ask_options, roles: &topic {clause: <asked>, thing: "[{topic:rest}]"}, ignore: *all}]
  ask_option: [{do: ask_option, roles: *topic, ignore: *all}]
  ask_difference: [{do: compare_options, roles: {clause: <asked>, thing: "[{topics+:rest}]"}, ignore: *all}]
  ask_which: [{do: ask_which, roles: {clause: <asked>, text: "[{text:rest}]"}, ignore: *all}]
  ask_price: [{do: ask_price, roles: *topic, ignore: *all}]
  ask_afford: [{do: ask_afford, roles: *topic, ignore: &others [other, amount, detail, price, name, text, old]}]
  ask_status: [{do: ask_status, roles: *topic, ignore: *others}]
  ask_sheet: [{do: read_sheet, ignore: [thing]}]
  ask_value: [{do: ask_value, roles: &field {clause: <asked>, thing: "[{topic:rest}]", detail: "[{detail:rest}]"}, ignore: *others}]
  ask_left: [{do: ask_left, roles: *field, ignore: *others}]
  ask_maximum: [{do: ask_maximum, roles: *field, ignore: *others}]
  ask_has: [{do: ask_has, roles: *field, ignore: *others}]
  ask_who: [{do: ask_who, roles: *field, ignore: *all}]
  ask_most: [{do: ask_most, roles: *field, ignore: *all}]
  ask_least: [{do: ask_least, roles: *field, ignore: *all}]
  ask_roster: [{do: read_roster, ignore: *all}]
  ask_foes: [{do: ask_foes, ignore: *all}]
  ask_turn: [{do: ask_turn, ignore: *all}]
  ask_open: [{do: ask_open, ignore: *all}]
  ask_place: [{do: ask_place, ignore: *all}]
  ask_time: [{do: remark, with: {text: This game keeps no clock}, ignore: *all}]
  ask_roll: [{do: last_result, with: {rolled: true}, ignore: *all}]
  ask_why:
    - {do: why_that_move, roles: {clause: move}, ignore: *all}
    - {do: why, ignore: *all}
  ask_odds: [{do: odds, roles: {thing: "[{move}]"}, ignore: *others}]
  ask_story: [{do: ask_story, roles: {clause: <asked>, text: "[{topic:rest}]", who: "[{who+:sheet}]"}, ignore: *all}]
  recap: [{do: recap, roles: {clause: <asked>}, ignore: *all}]
  read_notes: [{do: read_notes, ignore: *all}]
  ask_gm_move: [{do: ask_gm_move, ignore: *all}]
  ask_name: [{do: ask_name, roles: {clause: <asked>}, ignore: *all}]
  say_again: [{do: say_again, ignore: *all}]
  more: [{do: read_more, ignore: *all}]
