# The rarer intents of every game Powered by the Apocalypse. ../../common/bindings.yaml has the format.

rules:
  help_word: (help|helping|aid|assist)

bindings:
  unchoose: [{do: forget_move, roles: {thing: "{move:playbook_move} [move]"}, confirm: remove}]
  always: [{do: set_standing_answer, with: {answer: always}, roles: &rider {thing: "{key:rider}"}, confirm: always use}]
  never:
    - {do: set_standing_answer_for_all, with: {group: pc, key: help, answer: never}, roles: &help {thing: <help_word>}, ignore: [who], confirm: never offer anyone}
    - {do: set_standing_answer, with: {answer: never}, roles: *rider, confirm: never use}
  ask_each_time:
    - {do: set_standing_answer_for_all, with: {group: pc, key: help, answer: null}, roles: *help, ignore: [who], confirm: offer everyone}
    - {do: set_standing_answer, with: {answer: null}, roles: *rider, confirm: ask each time about}
