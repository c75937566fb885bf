# Talk that every game Powered by the Apocalypse shares: hold, bonuses, help and playbooks.

rules:
  hold: (hold|holds)
  spends: (spend|spends|spending|will spend|use|uses|burn|burns)
  spending: "[{who:pc}] <spends> [a|1|2|3|another|<their>] [last|next] <hold>"
  more_hold: "({amount:number} [more|extra]|another|an extra) <hold>"
  for_move: "[(for|from|on) {move}]"
  stat_roll: "(a|an) {stat} (roll|check)"
  helps: "[will|is|am] (help|helps|helping|aid|aids|assist|assists|helps out|help out|(lend|lends) a hand|(pitch|pitches) in)"
  interferes: "[will|is|am] (interfere|interferes|interfering|hinder|hinders)"
  whose_roll: "[[with] ({to:pc} [roll]|him|her|them|that [roll]|it|the roll)] [too|as well]"
  with_extra: "[[and|but|to] [create|creates|creating|make|makes|making|buy|buys|with|for] {extra:aid_extra}]"

lists:
  tally: {hold: [hold], forward: [forward], ongoing: [ongoing]}
  span: {forward: [forward, forwards, foreword], ongoing: [ongoing, on going]}
  aid:
    help: [help, helps, helping, assist, assists, aid, aids, back up, backs up, lend a hand, lends a hand, boost]
    interfere: [interfere, interferes, interfering, hinder, hinders, sabotage, sabotages, undermine, undermines]

commands:
  - do: attempt
    with: {each: true}
    say:
      - "[{who+} [each|both|all]] (roll|rolls) [to|for|a|an] {trigger:move} [roll|check] <move_terms> (with|plus|using) [<their>] {rolled_stat:stat} <move_terms>"

  - do: spend_hold
    say:
      - "<spending> <for_move>"
      - "<spending> (to|on|and) [ask|asking] {answer:text}"
      - "[{who:pc}] <spends> [a|1|<their>] {move} <hold>"
  - do: spend_hold
    asks: true
    say: ["[{who:pc}] (ask|asks) {answer:hold_option}", "<spending> {answer:hold_option}"]
  - do: spend_hold
    asks: true
    wake: true
    alone: true
    say: ["{answer:hold_question} [(him|her|them) to {about:text}]"]
  - do: read_circumstances
    say: ["what (binds|bind) {who+:pc}", "what (are|were) the terms"]
  - do: read_hold
    say: ["(how (much|many)|what) <hold> (does|do|has|have) {who+:pc} [have|got] [left]"]
  - do: lose_hold
    say:
      - "[{who:pc}] (lose|loses|drop|drops) [all] [<their>] <hold> [(from|for) {move}]"
      - "((clear|end|drop) {who:pc} <hold>|{who:pc} <hold> (ends|is gone))"
  - do: add_hold
    say:
      - "{who+:pc} <each> (get|gets|got|gain|gains|take|takes|receive|receives) <more_hold> <for_move>"
      - "(give|grant|award) {who+:pc} <each> <more_hold> <for_move>"
      - "[give|add] <more_hold> [each] (to|for) {who+:pc} <for_move>"
  - do: set_hold
    say:
      - "{who:pc} <hold> {count:number} <for_move>"
      - "set {who:pc} <hold> to {count:number} <for_move>"

  - do: take_bonus
    say:
      - "[{who+:pc}] (take|takes|get|gets|has|have|gain|gains) [a] {amount:signed} {span} [against [the] ({against:sheet}|{against:name})]"
      - "give {who+:pc} [a] {amount:signed} {span} [against [the] ({against:sheet}|{against:name})]"
      - "{amount:signed} {span} (for|to) {who+:pc} [against [the] ({against:sheet}|{against:name})]"
  - do: lose_bonuses
    say:
      - "(clear|end|drop|remove) {who+:pc} ({span} [bonus]|bonus|bonuses)"
      - "{who+:pc} (lose|loses) [<their>] ({span} [bonus]|bonus|bonuses)"

  - do: lend_aid
    say:
      - "{who+:pc} <helps> <whose_roll> <with_extra>"
      - "{who+:pc} <helps> <whose_roll> (as [a|<their>]|with|using) {way:bond}"
      - "{who+:pc} (gives|give|adds|add) [{to:pc}] [a] plus 1"
  - do: lend_aid
    with: {aid: interfere}
    say: ["{who+:pc} <interferes> <whose_roll> <with_extra>"]
  - do: conceal_interference
    say: ["[i [will]] (hide|conceal) (my|the|that) interference"]
  - do: set_standing_answer_for_all
    with: {group: pc, key: help, answer: never}
    say: ["(never offer|stop offering|do not offer) help"]
  - do: set_standing_answer_for_all
    with: {group: pc, key: help, answer: null}
    say: ["(offer help again|always offer help)"]

  - do: set_standing_answer
    say: ["{who:pc} {answer:standing} (use|uses) {key:rider}"]
  - do: set_standing_answer
    with: {answer: null}
    say: ["ask {who:pc} about {key:rider} [again]"]

  - do: roll_stat
    say:
      - "[{who:pc}] (roll|rolls) [plus|with|2 d 6 plus] [<their>] {stat}"
      - "roll [plus|with] {stat} for {who:pc}"
      - "[{who+:pc} <each>] (make|makes|roll|rolls|(need|needs|has|have) to make) <stat_roll>"
      - "(make|roll|do|give me|(i|we) (need|want)|can (i|we) (get|have)) <stat_roll> (for|from) {who+:pc}"
      - "[a|an] {stat} (roll|check) (for|from) {who+:pc}"

  - do: read_abilities
    say:
      - "what can {who+} do"
      - "what [are] {who+} (abilities|special moves)"

  - do: create_character
    wake: true
    say:
      - "{name} is (a|an) {playbook}"
      - "(create|make|add|new character) {name} [the|a|an|as a|as an] {playbook}"
      - "(create|make|add) (a|an) [new] {playbook} (called|named) {name}"
  - do: learn_move
    say: ["{who:pc} (learn|learns) [the move] {move:playbook_move}"]
  - do: forget_move
    say: ["{who:pc} (forget|forgets|gives up|give up) [the move] {move:playbook_move}"]
  - do: start_fight
    say: ["(start|begin) (a|the) (fight|combat)"]
  - do: end_fight
    say: ["(end the (fight|combat)|[the] (fight|combat) [is] over)"]
