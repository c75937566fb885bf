# Plain forms of the questions about sheets, options and the story. The intent model covers other wordings.

commands:
  - do: ask_status
    wake: true
    say: ["status report [(for|on) {who+}]"]
  - do: ask_value
    say: ["check {who} sheet for {topic:text}"]
  - do: ask_has
    say: ["check whether {who} (has|have) {topic:text}"]
  - do: ask_left
    say: ["check {who} remaining {topic:text}"]
  - do: ask_maximum
    say: ["check {who} maximum {topic:text}"]
  - do: ask_who
    say: ["check who has {topic:text}"]
  - do: ask_most
    say: ["who has the most {topic:text}"]
  - do: ask_least
    say: ["who has the least {topic:text}"]
  - do: ask_price
    say: ["check the price of {topic:text}"]
  - do: ask_afford
    say: ["what can {who:pc} afford"]
  - do: ask_foes
    say: ["how are the foes [doing]"]
  - do: ask_place
    say: ["check where we are"]
  - do: ask_turn
    say: ["check whose turn it is"]
  - do: ask_open
    say: ["what is outstanding"]
  - do: ask_options
    say: ["list the options for {topic:text}"]
  - do: ask_option
    say: ["describe the option {topic:text}"]
  - do: compare_options
    say: ["compare the options"]
  - do: ask_which
    say: ["which option suits {text}"]
  - do: read_more
    wake: true
    alone: true
    say: ["more"]
  - do: ask_story
    say: ["what did (i|we) note about {topic:text}"]
  - do: recap
    with: {question: last session}
    say: ["recap [the] last session"]
  - do: ask_gm_move
    say: ["suggest a gm move"]
  - do: ask_name
    say: ["suggest a name"]
