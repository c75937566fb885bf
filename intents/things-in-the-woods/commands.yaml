rules:
  score: >-
    (fight {fight:number}|move {move:number}|sense {sense:number}|craft {craft:number}
    |control {control:number}|composure {composure:number})
  twist: "(<modifiers>|{chosen_stat}|[at] difficulty {difficulty:number})"
  route_numbers: "([a] length [of|is] {length:number} [and] [a] wear [of|is] {wear:number}|wear {wear:number} [and] length {length:number})"
  invokes: (invoke|invokes|invoking|call on|calls on|calling on)
  paying: "[(with|from|on|spending|paying with|using) [<their>] [bond (with|to)] {bond:own-bond} [bond]]"
  has: (has|have|gains|gain|gets|get|takes|picks up|pick up)
  takes_over: (take|takes|get|gets|borrow|borrows)
  hours: (phase|phases|hour|hours)
  pressing: (continue|continues|roll again|rolls again|push|pushes|keep rolling|keeps rolling)

lists:
  half:
    am: [am, a m, in the morning]
    pm: [pm, p m, in the afternoon, in the evening, at night]
  item-kind: {gear: [gear, item, piece of gear], tool: [tool, tools], armor: [armor, armour], weapon: [weapon, weapons]}
  event-start: {forced: [forced], loiter: [loiter]}
  party: {we: [we, let us]}
  happenings: {events: [event, events, going on, happening]}
  body:
    human: [human, human bones, man, woman]
    Thing: [thing bones, dead thing, creature, monster]

commands:
  # Checks
  - do: attempt
    say:
      - "[{who}] (roll|rolls|make|makes) [to|for|a|an] {trigger:move} [roll|check] <twist> [<twist>]"
      - "{who:pc} {trigger:move} [check] <twist> [<twist>]"
      - "{trigger:move} check [for {who:pc}] [<twist>]"
      - "{who:pc} {trigger:move} check"
  - do: attempt
    with: {trigger: rest}
    wake: true
    say: ["[we|let us|everyone|the party] (make camp|makes camp|set up camp|camp|rest|rests) [here] [for the night]", "(we|let us|everyone|the party) (sleep|sleeps|go to sleep|bed down) [here] [for the night]"]
  - do: attempt
    with: {trigger: trek}
    wake: true
    say:
      - "[{who:pc}] (trek|treks|(scout|scouts|lead|leads) (us|the way|the trek)) [to [the] ({route}|{place:name})] [<route_numbers>]"
  - do: attempt
    with: {trigger: trek}
    wake: true
    say:
      - "{party} (head|go|travel|walk|hike|set off|set out) [back] (to|for) [the] {route}"
      - "{party} (start|begin) the (trek|journey|hike|walk)"
      - "{party} trek [to [the] ({route}|{place:name})] [<route_numbers>]"
  - do: attempt
    with: {trigger: gather-materials}
    wake: true
    say: ["[{who:pc}] (gather|gathers) [some] {material} [<twist>]"]
  - do: reroll
    say:
      - "[{who:pc}] (reroll|rerolls|re roll|re rolls) [that|it] [(with|using) [<their>|a] [trait] [{trait}]]"
      - "[{who:pc}] [will] (use|uses|using|spend|spends) [<their>|a] (trait|[trait] {trait} [trait]) [to reroll [that|it]]"
  - do: set_standing_answer
    with: {key: continue}
    say: ["{who+} {answer:standing} <pressing>"]
  - do: set_standing_answer
    with: {key: continue, answer: null}
    say: ["ask {who+} (about continuing|to continue) [again]"]
  - do: set_standing_answer
    with: {key: trait, answer: never}
    say: ["(never offer|do not offer|stop offering) {who+} [a] (trait|traits|reroll|rerolls)"]
  - do: set_standing_answer
    with: {key: trait, answer: null}
    say: ["offer {who+} (traits|rerolls) [again]"]
  - do: odds_of_successes
    say:
      - "[what [are|is]] ({who}|the) (odds|chances|chance) (of|for) {wanted:number} (success|successes|degrees [of success]) (on|at|with|to|for) [a] {move} [for {who}]"
  - do: roll_disaster
    say: ["[{who}] (roll|rolls|suffers) [a|on the] disaster [chart|table] [for {who}]"]

  - do: change_pool
    with: {sign: -1}
    say: ["[{who+} <each>] (take|takes|took) {amount:number} {pool} [damage|loss]"]
  - do: take_damage
    say: ["{who} (take|takes|took) {amount:number} damage"]

  # Semblance
  - do: use
    trailing: true
    say: ["[and] [{who:pc}] <invokes> [<their>] {usable+}"]
  - do: invoke_for_damage
    say: ["[{who}] (<invokes>|use|uses|add|adds) [<their>] semblance (for|to|on) [the|extra|bonus] damage <paying>"]
  - do: invoke_facet
    say: ["[{who}] (<invokes>|use|uses) [<their>] [facet] {facet} [facet] <paying>"]
  - do: set_semblance
    say:
      - "{who} semblance is [the] {name} [with] [a] rating [of] {rating:number}"
      - "[<set>] {who} semblance [rating] <becomes> {rating:number}"
  - do: add_facet
    say: ["{who} <has> (a|the) facet [called] {name} [(which|that) {effect:text}]"]
  - do: add_facet
    with: {takes_action: true}
    say: ["{who} <has> (an|the) action facet [called] {name} [(which|that) {effect:text}]"]
  - do: set_bond
    say:
      - "{who} <has> a bond (with|to) [<their>] ({bond:own-bond}|{bond:name}) [of|at] {value:number}"
      - "[<set>] {who} bond (with|to) ({bond:own-bond}|{bond:name}) <becomes> {value:number}"
  - do: change_bond
    with: {sign: 1}
    say: ["{who} <regains> <some> bond (with|to) {bond:own-bond}", "{who} bond (with|to) {bond:own-bond} goes up [by] [{amount:number}]"]
  - do: change_bond
    with: {sign: -1}
    say: ["{who} <loses> <some> bond (with|to) {bond:own-bond}", "{who} bond (with|to) {bond:own-bond} goes down [by] [{amount:number}]"]
  - do: add_trait
    say: ["{who} <has> (a|the) [new] trait [called] {name}"]
  - do: strike_out
    with: {part: traits}
    say: ["remove {who} trait {name:trait}"]
  - do: strike_out
    with: {part: facets}
    say: ["remove {who} facet {name:facet}"]
  - do: strike_out
    with: {part: bonds}
    say: ["remove {who} bond (with|to) {name:own-bond}"]

  # Belongings
  - do: add_item
    say:
      - "{who+} <has> [a|an|some] {kind:item-kind} called {name}"
      - "(add [a|an|the] {name} to {who} {kind:item-kind}|give {who+} (a|an) {name} [as [a] {kind:item-kind}])"
      - "{who+} <has> (a|an) {name} as [a] {kind:item-kind}"
  - do: add_item
    wake: true
    say: ["{who:pc} (pick|picks) up (a|an) {name}"]
  - do: read_parts
    with: {parts: [gear, supplies]}
    say: ["what [is|am] {who} carrying", "what (do|does) {who} have [on (me|him|her|them)]"]
  - do: remove_item
    say:
      - "[{who}] (<loses>|discard|discards|breaks|throws away) [<their>] {item}"
      - "[{who}] (give|gives|hand|hands) [<their>] {item} to {to:pc}"
      - "{who} (give|gives|hand|hands) {to:pc} <their> {item}"
      - "{to:pc} <takes_over> [the] {item} [back] (from|off) {who:pc}"
      - "{to:pc} <takes_over> {who:pc} {item}"
  - do: stow_item
    with: {stowed: true}
    say: ["[{who}] (stow|stows|put away|puts away|take off|takes off) [<their>] {item}"]
  - do: stow_item
    with: {stowed: false}
    say: ["[{who}] (hold|holds|ready|readies|wear|wears|put on|puts on|equip|equips) [<their>] {item}"]
  - do: change_supply
    with: {sign: 1}
    say: ["[{who+}] (gain|gains|get|gets) {amount:number} {supply}"]
  - do: change_supply
    with: {sign: -1}
    say: ["[{who+}] (<loses>|use|uses|spend|spends|eat|eats|drink|drinks|burn|burns) ({amount:number}|a|an|the|some) {supply}"]
  - do: hand_over_supply
    say:
      - "{who} (give|gives|hand|hands) (({amount:number}|a|an) {supply} to {to:pc}|{to:pc} {amount:number} {supply})"
      - "{to:pc} <takes_over> ({amount:number}|a|an) {supply} (from|off) {who:pc}"

  # The clock
  - do: next_phase
    say:
      - "([start the] (next|new) (phase|hour)|end [of] [the] phase|(a|an) <hours> (passes|goes by))"
      - "({amount:number} <hours> (pass|passes|go by)|(advance|skip|wait) [the clock] [by] {amount:number} <hours>)"
  - do: advance_time
    with: {unit: day}
    say: ["(a|{amount:number}) (day|days) (pass|passes|go by|goes by)"]
  - do: new_day
    say: ["[it is] (a new|new|the next) day"]
  - do: next_round
    say: ["((next|new) round|end [of] [the] round|{amount:number} (round|rounds) (pass|passes))"]
  - do: pass_minutes
    say: ["{amount:number} (minute|minutes) (pass|passes|go by|goes by)"]
  - do: pass_minutes
    with: {amount: 30}
    say: ["half an hour (passes|goes by)"]
  - do: set_rounds
    with: {wanted: true}
    say: ["(start|begin|switch to|go to|go into|we are in) (rounds|combat)"]
  - do: set_rounds
    with: {wanted: false}
    say: ["((end|leave) [the] (rounds|combat)|(back|switch) to phases|[the] (combat|fight) [is] over)"]
  - do: set_time
    say: ["(it [is] [now]|[<set>] the (time|clock) (to|is)) {hour:number} [o clock|oclock|{minute:number}] {half}", "<set> the (time|clock) to {hour:number} [{minute:number}]"]
  - do: set_time
    with: {hour: 12, half: pm}
    say: ["it [is] [now] (noon|midday)"]
  - do: set_time
    with: {hour: 12, half: am}
    say: ["it [is] [now] midnight"]
  - do: spend_action
    say: ["[{who+}] (spend|spends|use|uses|take|takes) (an|<their>) action"]
  - do: read_clock
    say: ["(what time is it|what [is] the (time|weather)|is it (night|dark|day|daylight) [yet|still])"]
  - do: read_turns
    say: ["who ((has not|is still to|has yet to|can still|is left to) (act|acted)|[still] has an action) [yet|left]"]

  # Routes, events and negotiations
  - do: set_route
    say: ["[the] [next] route [to [the] ({place:route}|{place:name})] [is|has] <route_numbers>"]
  - do: read_routes
    say: ["(<read> [the|our] routes|(what|which) routes (do we know|are there))"]
  - do: read_place
    say: ["where are we [now]"]
  - do: read_events
    say: ["(<read> [the] events|(what|which) events (are here|are there|have we found))"]
  - do: add_event
    say:
      - "(add|prepare) (a|an) [{start:event-start}] event [(at|in) [the] ({place:route}|{place:name})] (called|named) [the] {name} [(that starts|starting) when {condition:text}]"
  - do: choose_event
    say: ["[we] (start|begin|trigger) [the] {event:found-event} [event]"]
  - do: choose_event
    wake: true
    say: ["we (start|begin|trigger) the {event:name} [event]"]
  - do: begin_event
    say: ["[the] event [the] ({event:found-event}|{event:name}) (begins|starts)"]
  - do: set_negotiation
    say:
      - "[<set>|start a|new] [the] negotiation [value|needs] [is|to|of|at] {value:number} [successes]"
      - "(start a|new) negotiation {goal:text} value {value:number}"
  - do: read_negotiation
    say: ["how [is] the negotiation [going]"]
  - do: end_negotiation
    say: ["(end the negotiation|the negotiation ([is] over|fails|ends))"]

  # The tables that the rules leave out
  - do: roll_weather
    say: ["roll [for|on] [the] [random] weather [chart|table]"]
  - do: fill_table
    say: ["<house> {table} [roll|table] {face:number} [(to|through) {last:number}] (is|means|gives) [a|an] {entry:text}"]
  - do: set_camp_effect
    say: ["<house> [a] camp (of|with) {degrees:number} [success|successes] (restores|gives|is) {value:number} [composure]"]
