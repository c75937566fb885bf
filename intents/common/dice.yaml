# Moves by name, plain dice, and real dice that a player calls out.

rules:
  throw: "(roll [me]|throw|{who:pc} rolls|(can|could|may) (i|we) [just] (roll|throw|get|have))"
  face: "[a|an] {faces+:number}"
  purpose: "[for {who:pc}|for [the] (initiative|damage|luck|morale|weather)]"
  modifiers: "[at|with] [a] {modifiers}"
  move_terms: "[<modifiers>] [(against|on|at) {target:sheet} [<modifiers>]]"
  rolled: "(rolled|roll|got|threw|have)"

commands:
  - do: attempt
    with: {each: true}
    say:
      - "[[have] {who+} [each|both|all] [will|is going to|am going to]] (roll|rolls|attempt|attempts) [to|for|a|an] {trigger:move} [roll|check] <move_terms>"
      - "{who:pc} (roll|rolls) {trigger:move} [with] [a|an] {faces+:number}"
      - "(make|give me|i need) (a|an) {trigger:move} (roll|check) (for|from) {who+} [<modifiers>]"
      - "(roll|attempt) [to|for|a|an] {trigger:move} [roll|check] for {who+} <move_terms>"
      - "[{who+} [each|both|all]] (make|makes) (a|an) {trigger:move} (roll|check) [<modifiers>]"
  - do: attempt
    wake: true
    alone: true
    say:
      - "[{who:pc}] {trigger:move} [(against|on|at) {target:sheet}]"
      - "{trigger:move} for {who:pc}"
  - do: roll_it
    say:
      - "(roll|roll it|roll that|roll them|roll the dice|you roll it) [for {who:pc}] [this time]"
      - "you roll [this time]"
      - "{who:pc} (rolls|roll) (it|that)"
  - do: use
    trailing: true
    say: ["[{who:pc}] [am|is|will] (using|use|uses) [my|the|his|her|their] {usable+} [too|as well]"]

  - do: roll_dice
    say:
      - "[<throw>|roll at|give me|i need] [a|an] {expression:dice-expression} <purpose>"
      - "<throw> the {expression:dice-expression} <purpose>"

  - do: call_dice
    trailing: true
    say:
      - "[{who:pc}] (rolled|threw) <face>"
      - "[{who:pc}] (rolled|threw|used) ([<their>] own|real|physical) dice [for (this|that) [1]] [and] [i] got <face>"
      - "(the|my) dice (are|say|show|came up|were) <face>"
  - do: call_dice
    say:
      - "{who:pc} got <face>"
      - "[that [is]|it [is]|{who:pc} <rolled>] [a|an] {total:number} [in] total"
      - "[that [is]|{who:pc} <rolled>] [a|the|my] total [of|is] {total:number}"
  - do: call_dice
    with: {added: true}
    say: ["[that [is]|{who:pc} <rolled>] [a|an] {total:number} [total] (with [the|my] (modifier|bonus)|all in|added|with everything)"]
  - do: call_dice
    with: {added: false}
    say: ["[that [is]|{who:pc} <rolled>] [a|an] ({total:number} [total] (on the dice|before [the|my] (modifier|modifiers|bonus))|natural {total:number})"]
  - do: recall_dice
    say: ["(no|correction|i meant|no i meant) [{who:pc} (rolled|got)|it was|that was|the dice were] [a|an] {faces+:number} on the dice", "(no|correction) ({who:pc} (rolled|got)|the dice were) <face>"]

  - do: set_real_dice
    with: {real: true}
    say:
      - "{who+:player} [will] (use|uses|roll|rolls|is using|are using|am using|is rolling|are rolling|am rolling) (real|physical|[<their>] own) dice"
      - "real dice for {who+:player}"
  - do: set_real_dice
    with: {real: false}
    say:
      - "you [always] roll [the dice] for {who+:player} [from now on]"
      - "{who:player} can not (roll|hold|pick up|use) [the|any|my|real] dice [[can] you roll for me]"
      - "(always roll for {who+:player}|roll for {who+:player} from now on)"

  - do: odds
    say:
      - "[what [are|is]] ({who}|the) (odds|chances|chance) [(to|of|on|for|with|at) [a] {move}] [for {who}]"
      - "what (are|is) the (odds|chances|chance) (for|of) {who} [to] {move}"
      - "(odds|how likely is (that|it))"
  - do: why
    say:
      - "why [is it|was it|is that|was that|the] (plus|minus) (1|2|3|4|5|6|7|8|9)"
      - "(why that (number|modifier|bonus|total)|what [was|is] added|explain (the|that) (roll|modifier|bonus)|where (does|did) (that|the) (bonus|modifier) come from)"
  - do: why_that_move
    say: ["why (that move|that one|[is it|was it] that)", "what [is] the difference"]
  - do: which_move
    asks: true
    say:
      - "(what|which) move [is|was|would] (that|this|it) [be] [for {who:pc}]"
      - "(what|which) move [(did|does) (that|this|it) trigger]"
      - "((is|was) that a move|does that trigger (anything|a move)|what (do|should|does) {who:pc} roll)"
