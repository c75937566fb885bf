# What the rarer intents do in Things in the Woods. ../common/bindings.yaml has the format.

rules:
  continue_word: "(<pressing> [<their>] [luck]|continuing)"
  trait_word: "(trait|traits) [reroll|rerolls]"
  paid_bond: "[{bond:own-bond}]"
  known_place: "[{place:route}|{place:rest}]"

bindings:
  # Checks
  ask_total_odds: [{do: odds_of_successes, roles: {amount: "{wanted:number}", thing: "{move}"}, confirm: the odds of}]
  always: [{do: set_standing_answer, with: {key: continue, answer: always}, roles: &continue {thing: <continue_word>}, confirm: always}]
  never:
    - {do: set_standing_answer, with: {key: continue, answer: never}, roles: *continue, confirm: never}
    - {do: set_standing_answer, with: {key: trait, answer: never}, roles: &trait {thing: <trait_word>}, confirm: never offer}
  ask_each_time:
    - {do: set_standing_answer, with: {key: continue, answer: null}, roles: *continue, confirm: ask each time about}
    - {do: set_standing_answer, with: {key: trait, answer: null}, roles: *trait, confirm: ask each time about}
  task_start: [{do: set_negotiation, roles: {amount: "{value:number}", text: "[{goal:rest}]"}, ignore: [who], confirm: a negotiation of}]
  task_end: [{do: end_negotiation, ignore: [who], confirm: end the negotiation}]
  ask_task: [{do: read_negotiation, ignore: [who], confirm: read the negotiation}]

  # Semblances, Bonds and traits
  semblance: [{do: set_semblance, roles: {amount: "{rating:number}", name: "[{name:rest}]"}, confirm: the semblance}]
  facet:
    - {do: add_facet, with: {takes_action: true}, roles: {name: "{name:rest}", text: "[{effect:rest}]", detail: "[takes|costs] [an] action"}, confirm: the facet}
    - {do: add_facet, roles: {name: "{name:rest}", text: "[{effect:rest}]"}, confirm: the facet}
  bond: [{do: set_bond, roles: {name: "[my] ({bond:own-bond}|{bond:name})", amount: "{value:number}"}, confirm: the Bond}]
  invoke:
    - {do: invoke_for_damage, roles: {thing: "[extra] damage", detail: <paid_bond>}, confirm: invoke the semblance for}
    - {do: invoke_facet, roles: {thing: "{facet} [facet]", detail: <paid_bond>}, confirm: invoke}
  keepsake: [{do: add_trait, roles: {thing: <trait_word>, name: "{name:rest}"}, confirm: add}]
  unchoose:
    - {do: strike_out, with: {part: traits}, roles: {thing: "{name:trait} [trait]"}, confirm: remove the trait}
    - {do: strike_out, with: {part: facets}, roles: {thing: "{name:facet} [facet]"}, confirm: remove the facet}
    - {do: strike_out, with: {part: bonds}, roles: {thing: "[bond [with|to]] {name:own-bond} [bond]"}, confirm: remove the Bond}

  # The clock
  clock_set:
    - {do: set_time, with: {hour: 12, half: pm}, roles: {amount: (noon|midday)}, ignore: [who], confirm: set the time to}
    - {do: set_time, with: {hour: 12, half: am}, roles: {amount: midnight}, ignore: [who], confirm: set the time to}
    - {do: set_time, roles: {amount: "{hour:number} [{minute:number}] [{half}]", detail: "[{half}|{half:part_of_day}]"}, ignore: [who], confirm: set the time to}
  time_scale:
    - {do: set_rounds, with: {wanted: true}, roles: {thing: (round|rounds|minutes)}, ignore: [who], confirm: count time in}
    - {do: set_rounds, with: {wanted: false}, roles: {thing: (<hours>|faces)}, ignore: [who], confirm: count time in}
  spend_action: [{do: spend_action, confirm: spend an action}]

  # Events, routes and tables
  event_add:
    - do: add_event
      roles: {name: "{name:rest}", other: <known_place>, detail: "[{start:event-start}]", text: "[{condition:rest}]"}
      ignore: [who]
      confirm: prepare the event
  event_begin:
    - {do: choose_event, roles: {name: "{event:found-event}", clause: (we|i)}, ignore: [who], confirm: choose the event}
    - {do: begin_event, roles: {name: "({event:found-event}|{event:rest})"}, ignore: [who], confirm: begin the event}
  ask_events: [{do: read_events, ignore: [who], confirm: list the events}]
  route: [{do: set_route, roles: {name: <known_place>, amount: "{length:number}", price: "{wear:number}"}, ignore: [who], confirm: the route}]
  ask_paths: [{do: read_routes, ignore: [who, name], confirm: list the routes}]
  ask_weather: [{do: read_clock, ignore: [who], confirm: say the weather}]
  roll_table:
    - {do: roll_weather, roles: {thing: (weather|whether)}, ignore: [who], confirm: roll the}
    - {do: roll_disaster, roles: {thing: disaster}, confirm: roll a}
  table_fill:
    - do: fill_table
      roles: {thing: "{table}", text: "{entry:rest}", amount: "{face:number} [(to|through) {last:number}]"}
      ignore: [who]
      confirm: the table entry
  house_rule: [{do: set_camp_effect, roles: {thing: (camp|camping), detail: "{degrees:number}", amount: "{value:number}"}, ignore: [who], confirm: the house rule}]

lists:
  part_of_day: {am: [morning], pm: [afternoon, evening, night]}
