# Pools, house rules and new characters. Each game defines <score>: one named number of a new sheet.

rules:
  loses: (lose|loses|lost|drop|drops|is down|goes down)
  regains: (gain|gains|gained|get|gets|got|regain|regains|recover|recovers|recovered|restore|restores|heal|heals)
  unmarks: (clear|clears|cleared|erase|erases|unmark|unmarks)
  some: "[{amount:number} [more]|a|an|another] [(point|points) [of]]"
  new_character: "((make|create|add|build|roll up|start) [me] (a|an|my) [new]|new) (character|pc)"
  more_scores: "[[and] <score>] [[and] <score>] [[and] <score>] [[and] <score>]"
  scores: "[with] <score> <more_scores> <more_scores>"
  house: "[house rule]"
  modifier: "[at|with] [a] (plus {signed:number}|minus {penalty:number})"

commands:
  - do: change_pool
    with: {sign: -1}
    say:
      - "[{who+} <each>] <loses> <some> {pool} <now>"
      - "(take|remove) <some> {pool} (from|off) {who+}"
      - "[{who+} <each>] (mark off|marks off|suffer|suffers) <some> {pool}"
      - "{who+} minus {amount:number} {pool}"
  - do: change_pool
    with: {sign: 1}
    say:
      - "[{who+} <each>] <regains> [back] <some> {pool} [back] <now>"
      - "give {who+} [back] <some> {pool} [back]"
      - "(add|give|restore) <some> {pool} to {who+}"
      - "{who+} plus {amount:number} {pool}"
  - do: mark_pool
    say: ["[{who+} <each>] (mark|marks|marked) <some> {pool} <now>"]
  - do: mark_pool
    with: {sign: -1}
    say: ["[{who+} <each>] <unmarks> <some> {pool} <now>", "<unmarks> <some> {pool} (from|for) {who+}"]
  - do: mark_pool
    with: {amount: null}
    say: ["[{who+} <each>] <unmarks> (all [of] [<their>]|<their>) {pool}", "<unmarks> [all [of]] {who+} {pool}"]
  - do: spend_pool
    say: ["[{who+} <each>] (spend|spends|spent) <some> {pool}"]
  - do: set_pool
    say:
      - "<set> [{who+}] {pool} [back] (to|at) {value:number}"
      - "{who} {pool} <becomes> {value:number}"
      - "{who+} (is|am|are) [now] (at|on|down to|up to) {value:number} {pool}"
      - "{who+} <each> <regains> (all [of] [<their>]|full) {pool} [back]"
      - "(fill|refill|restore|reset) {who+} {pool}"
  - do: set_pool_maximum
    say:
      - "[<set>] {who+} ((maximum|max) {pool}|{pool} (maximum|max)) <becomes> {value:number}"

  - do: create_character
    say:
      - "[let us|i want to|i would like to] <new_character> [[called|named] {name}] [<scores>]"

  - do: read_house_rules
    say: ["[<read>] [the|our] house rules"]
  - do: forget_house_rule
    say: ["(forget|drop|remove|clear) [the] house rule [for|about|on] {label:house-rule}"]
