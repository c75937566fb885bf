# Questions about the rules.

commands:
  - do: ask_rule
    say: ["rules question {question:text}"]
  - do: ask_difference
    say: ["compare the rules {question:text}"]
