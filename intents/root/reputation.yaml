# Prestige, notoriety and Reputation.

rules:
  earns: (<marks>|earn|earns|earned|win|wins|won|add|adds|racks up|rack up|pick up|picked up|received|is getting|are getting|will get|get to mark|gets to mark|can mark)
  award: (<inflict>|award|grant|that is|that will be|it is|that is worth)
  sides: "[the] {factions+:faction} [faction]"
  with_side: (with|for|from|to|toward|towards|among|amongst|in|on|against|in the eyes of) <sides>
  fame: "[<sides>] {kind:fame} [box|boxes|point|points|mark|marks] [each|apiece]"
  more_fame: "[[and|plus] ({second_amount:number}|a) {second_kind:fame}]"
  some_fame: "[<amount>|plus {amount:number}|some] <fame> <more_fame>"
  to_whom: (for|to|on|onto) {who+}
  fame_marking: >-
    ([{who+} <each> [also]] <earns> <some_fame> [<with_side>]
    |{who+} <each> <some_fame> [<with_side>]
    |{who+} [<earns>] {kind:fame} (<with_side>|<sides>) [plus|by] {amount:number}
    |{who+} [<earns>] {kind:fame} [plus] {amount:number} [<with_side>|<sides>]
    |{who+} [<earns>] [<amount>] {kind:fame} <sides>
    |{who+} <sides> {kind:fame} (plus|goes up [by]|up [by]) {amount:number}
    |{who+} (<with_side>|<sides>) [<earns>] <some_fame>
    |{who} {kind:fame} <with_side> (goes up|increases|rises) [by] {amount:number}
    |[<award>] <some_fame> (<with_side> <to_whom>|<to_whom> [<with_side>])
    |[<award>] (<amount> <fame> <more_fame> [<with_side>]|<fame> <with_side>)
    |(give|award|grant|mark) {who+} <each> [down for|with] <some_fame> [<with_side>]
    |(add|mark|put) <amount> (to|on) {who} <fame> [<with_side>]
    |(<with_side>|<sides>) {who+} <each> [<earns>] <some_fame>
    |(<with_side>|<sides>) (<award> <some_fame> <to_whom>|(give|gives|grant|grants|award|awards) {who+} <some_fame>))
    <now>
  loses: (<clears>|lose|loses|lost|spend|spends|spent|burn|burns|drop|drops)
  reputation: (reputation|rep|standing) [level|score]
  their_reputation: "{who+} [<sides>] <reputation> [<with_side>]"

lists:
  pc: &everyone
    "#everyone": [the vagabonds, all the vagabonds, all vagabonds, each vagabond, every vagabond]
  sheet: *everyone
  track:
    depletion: [completion, deletion]
  fame:
    prestige: [prestige, prestiges, prestigious, press stage]
    notoriety: [notoriety, notorieties, notorious, notarity, noteriety]
  together:
    together: [together, jointly, as a group, as a band, we, both of us, our names, our reputation]
  tally:
    prestige: [prestige]
    notoriety: [notoriety]
    reputation: [reputation]
    value: [value, coin, coins]
    wear: [wear, ware, where, wares]
    load: [load]
    hold: [hold]
    advance: [advance, advances]

commands:
  - do: mark_reputation
    say: [<fame_marking>]
  - do: mark_reputation
    with: {together: true}
    say: ["<fame_marking> ([seen|spotted] together|doubled|as partners)"]
  - do: mark_reputation
    with: {together: false}
    say: ["<fame_marking> (alone|apart|separately|not (together|doubled)|not seen together)"]
  - do: mark_reputation
    with: {kind: notoriety, offset: true}
    say: ["{who} (offset|offsets) [<amount>] [<sides>] notoriety [<with_side>]"]

  - do: clear_reputation
    say:
      - "[{who+} <each>] <loses> [<amount>] [of] [<their>] <fame> [<with_side>] <now>"
      - "(<loses>|take|take off|take away) [<amount>] <fame> ([<with_side>] (from|off|for) {who+}|(from|off|for) {who+} <with_side>)"
      - "<loses> <amount> (of|from) {who} <fame> [<with_side>]"
      - "{who+} (minus {amount:number}|{amount:number} less) <fame> [<with_side>]"
  - do: clear_reputation
    with: {amount: null}
    say:
      - "[{who+} <each>] <loses> all [of] [<their>] <fame> [<with_side>]"
      - "(<clears>|reset) [all [of]] {who+} <fame> [<with_side>]"

  - do: set_reputation_boxes
    say:
      - "<set> {who+} <fame> ([<with_side>] (to|at) {value:number}|(to|at) {value:number} <with_side>)"
      - "{who} <fame> [<with_side>] (is|is now|is at|should be|becomes) {value:number}"
      - "{who+} (has|have|is at|is on|are at|should have) {value:number} <fame> [<with_side>]"
      - "<set> {who+} (to|at) {value:number} <fame> [<with_side>]"
  - do: set_reputation
    say:
      - "(<set>|raise|lower|drop) <their_reputation> (to|at) {value:signed} [<with_side>]"
      - "<their_reputation> <becomes> {value:signed} [<with_side>]"
      - "{who+} (is|am|are) [now] [at] {value:signed} [<reputation>] (with <sides>)"
      - "{who+} (has|have) [a] ({value:signed} [<sides>] <reputation>|<reputation> [of] {value:signed}) [<with_side>]"
      - "<set> {who+} (to|at) {value:signed} [<reputation>] with <sides>"
  - do: shift_reputation
    with: {sign: 1}
    say:
      - "(raise|increase|bump) <their_reputation> [by {amount:number}]"
      - "<their_reputation> (goes up|rises|increases|improves) [[by] {amount:number}|a level] [<with_side>]"
  - do: shift_reputation
    with: {sign: -1}
    say:
      - "(lower|reduce|decrease|drop) <their_reputation> [by {amount:number}]"
      - "<their_reputation> (goes down|drops|falls|decreases) [[by] {amount:number}|a level] [<with_side>]"

  - do: correct_slots
    say: ["<i_meant> ([with] <sides>|{kind:fame}|{amount:number} {kind:fame})"]

  - do: read_reputation
    say:
      - "<read> {who+} [<sides>] (<reputation>|prestige|notoriety) [<with_side>]"
      - "how (much|many) [<sides>] (prestige|notoriety|<reputation>) (does|do|has|have) {who+} [have|got|need] [<with_side>]"
      - "(how|where) (does|do) {who+} stand <with_side>"
      - "what (does|do) <sides> think of {who+}"

  - do: attempt_together
    say:
      - "{who+:pc} [both|all] (together [roll] {trigger:reputation_move} [<with_side>]|[roll] {trigger:reputation_move} (together [<with_side>]|(<with_side>|of <sides>) together))"
  - do: attempt
    with: {trigger: sway}
    say: ["{who:pc} (sway|sways) {target:npc}"]
