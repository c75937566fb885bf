# Changing a sheet's numbers. docs/homebrew.md describes the template language.

rules:
  marks: >-
    (mark|marks|marked|marx|take|takes|took|suffer|suffers|suffered|get|gets|got|gain|gains|gained
    |receive|receives|tick|ticks|eats|picks up|is taking|is marking|will take|will mark|has to mark
    |needs to mark|need to mark|must mark|mark off|marks off|is hit for|gets hit for|takes on)
  clears: >-
    (clear|clears|cleared|heal|heals|healed|recover|recovers|recovered|erase|erases|erased|remove
    |removes|unmark|unmarks|wipe|wipes|regain|regains|shakes off|shake off|rubs out|can clear
    |gets to clear|get to clear|gets rid of|get rid of)
  inflict: (mark|add|put|give|deal|inflict|apply|tick|record|log|mark down|put down|mark off)
  boxes: "[(box|boxes|point|points|mark|marks) [of]]"
  amount: "({amount:number} [more]|another [{amount:number}]|a|an) <boxes>"
  harm: "{track} [harm|box|boxes|damage]"
  their: (his|her|their|my|the|its)
  each: "[each|both|all]"
  now: "[now|again|too|as well|each|apiece]"
  armour: (armour|armor|shield|plate|mail|chainmail|chain mail|leather|leathers|leather armour|leather armor)
  on_armour: "([all|both] (on|onto|to|into) [<their>] <armour>|[and] (soak|soaks|soaked|soaking|absorb|absorbs|absorbed) [it|them] [(on|with|by) [<their>] <armour>])"
  no_armour: "((no|without|ignoring|ignores|ignore|bypassing|bypasses|past|through|not on) [<their>] <armour>|no soak|no soaking)"
  marking: >-
    ({who+} <each> <marks> [<amount>] <harm> <now>
    |{who+} <amount> <harm> <now>
    |[<inflict>|that is] <amount> <harm> (on|to|2|for|onto) [the] {who+} <now>
    |[<inflict> [and]] <harm> (on|to|for) {who+}
    |(give|deal|mark|ding|hit) {who+} [with|for|down for] <amount> <harm> <now>
    |(give|mark) {who+} <harm>
    |(add|mark|put) <amount> (on|to) {who} <harm>
    |<marks> [<amount>] <harm> <now>
    |[add] {amount:number} [more] <boxes> <harm> <now>
    |another <harm>)
  set: (set|change|make|put|correct)
  becomes: (is|is now|is at|is now at|should be|should be at|becomes|goes to|to|now|equals|at)

commands:
  - do: mark
    say:
      - <marking>
      - "{who} <marks> [<amount>] <harm> and so (does|do) {also+:sheet}"
      - "{who+} <harm> plus {amount:number}"
      - "{who+} plus {amount:number} <harm>"
      - "{who+} <harm> (goes up|rises|increases|is up) [by] {amount:number}"
  - do: mark
    with: {soak: true}
    say: [<marking> <on_armour>, "{who+} (soak|soaks|absorb|absorbs) <amount> <harm> (on|with) [<their>] <armour>", "{who} <armour> (soaks|absorbs) <amount> <harm>"]
  - do: mark
    with: {soak: false}
    say: [<marking> <no_armour>]

  - do: clear
    say:
      - "[{who+} <each>] <clears> [<amount> [of] [<their>]] <harm> <now>"
      - "<clears> [<amount>] <harm> (from|for|on|off|off of) {who+}"
      - "take <amount> <harm> [away] (from|off|off of) {who+}"
      - "(<clears>|take off) <amount> (of|from|off) {who} <harm>"
      - "(heal|clear) {who+} [for|of] {amount:number} <harm>"
      - "{who+} (minus {amount:number}|{amount:number} less) <harm>"
      - "{who+} (gets|get) {amount:number} <harm> back"
      - "{who+} <harm> (goes down|drops|decreases|is down) by {amount:number}"
  - do: clear
    with: {amount: null}
    say:
      - "[{who+} <each>] <clears> all [of] [<their>] <harm>"
      - "[{who+} <each>] <clears> <their> [whole|entire] {track} [track]"
      - "<clears> all [of] [the] <harm> (from|for|on|off) {who+}"
      - "(<clears> [out]|reset|empty|zero [out]) [all [of]] {who+} {track} [track]"

  - do: set_track
    say:
      - "<set> [{who+}] {track} [back] (to|at) {value:number}"
      - "<set> {track} (to|at) {value:number} (for|on) {who+}"
      - "<set> {who+} (to|at) {value:number} {track}"
      - "{who} {track} <becomes> {value:number}"
      - "{who+} (is|am|are|should be) [now] (at|on|up to|down to) {value:number} {track}"
  - do: fill_track
    say: ["(fill [up]|max out) {who+} {track} [track]", "{who+} (fills|fill|maxes out) [up] <their> {track} [track]"]
  - do: resize_track
    say:
      - "[<set>] {who+} {track} [track] (to|has) {size:number} boxes"
      - "{who+} (has|have) {size:number} {track} boxes"

  - do: set_stat
    say:
      - "<set> [{who+}] {stat} [back] [to|at] {value:signed}"
      - "<set> {who+} {stat} 2 {value:modifier}"
      - "(raise|lower|drop|increase|reduce) {who+} {stat} to {value:signed}"
      - "<set> {stat} (to|at) {value:signed} (for|on) {who+}"
      - "{who} {stat} <becomes> {value:signed}"
      - "{who} [now] (has|have) [a] {stat} [of] {value:signed}"
  - do: adjust_stat
    say:
      - "(raise|increase|bump) {who+} {stat} [by {amount:number}]"
      - "{who} {stat} (goes up|increases|up) [by] {amount:number}"
      - "{who+} (get|gets|gain|gains) (a|{amount:number}) (point|points) (of|in) {stat}"
  - do: adjust_stat
    with: {sign: -1}
    say:
      - "(lower|reduce|decrease|drop) {who+} {stat} [by {amount:number}]"
      - "{who} {stat} (goes down|drops|decreases|down) [by] {amount:number}"

  # The earlier command wins a tie, so "note for the GM" is secret.
  - do: secret_note
    say:
      - "[make a|add a|take a] (secret|gm|hidden) note [that] {text:rest}"
      - "[make a|add a|take a] note (secret|secretly|[for] [the] gm [only]) [that] {text:rest}"
    asks: true
    wake: true
  - do: personal_note
    say:
      - "[make a|add a|take a] (private|personal) note [that] {text:rest}"
      - "[make a|add a|take a] note (private|privately|in secret|to (self|myself)|for (me|myself)) [that] {text:rest}"
    asks: true
    wake: true
  - do: note
    with: {who: "#that-foe"}
    say: ["remember (that|this|the|his|her|their) name {text:rest}"]
    asks: true
    wake: true
  - do: note
    say: ["([make a|take a|add a] [public|quick|new|another] note|note down|write down|remember that|remind (me|us) (that|later that)) [that] {text:rest}"]
    asks: true
    wake: true

  - do: set_standing_answer_for_all
    with: {group: npc, key: soak}
    say: ["[the] (npcs|npc|n p c s|enemies|foes) {answer:standing} (soak|soaks|use <armour>|use their <armour>) [harm|injury]"]
  - do: set_standing_answer_for_all
    with: {group: npc, key: soak, answer: null}
    say: ["ask [me] (about|before) (npc|npcs) (<armour>|soak|soaking) [again]"]
  - do: set_standing_answer
    with: {key: soak}
    say: ["[{who+}] {answer:standing} (soak|soaks|(use|uses) [<their>] <armour>) [harm|injury]"]
  - do: set_standing_answer
    with: {key: soak, answer: null}
    say: ["[always] ask {who+} about <armour> [again]"]
  - do: set_standing_answer
    with: {key: total-is-added, answer: always}
    say:
      - "when {who} (say|says|give|gives) [a] total it [is] [already] (added|included)"
      - "{who} totals (are|is) [always] [already] added"
      - "{who} totals [always] include [the] (modifier|bonus)"
  - do: set_standing_answer
    with: {key: total-is-added, answer: never}
    say:
      - "when {who} (say|says|give|gives) [a] total it [is] (not added|just the dice)"
      - "{who} totals are (never added|just the dice)"

lists:
  standing: {always: [always], never: [never]}
