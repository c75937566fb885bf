# What the intents of examples/d-rare.txt do in every game. bindings.yaml has the format.

rules:
  players: "[{who+:referent}|{who+:player}]"
  soak_word: (<armour>|soak|soaks|soaking|absorb|absorbs)
  every_npc: (npcs|n p cs|enemies|foes|baddies|monsters)

bindings:
  # Listening and speaking
  pause: [{do: pause, ignore: &all [who, except, other, amount, thing, detail, price, name, text, old], confirm: stop listening}]
  resume: [{do: resume, ignore: *all, confirm: listen again}]
  speak_faster: [{do: change_rate, with: {steps: 1}, ignore: *all, confirm: speak faster}]
  speak_slower: [{do: change_rate, with: {steps: -1}, ignore: *all, confirm: speak more slowly}]
  speak_normal: [{do: change_rate, with: {steps: 0}, ignore: *all, confirm: speak at the normal speed}]
  verbose: [{do: set_verbose, with: {verbose: true}, ignore: *all, confirm: give longer replies}]
  brief: [{do: set_verbose, with: {verbose: false}, ignore: *all, confirm: give shorter replies}]
  voice: [{do: set_voice, roles: {thing: "{voice} [voice]"}, ignore: [who], confirm: change the voice to}]
  unlearn: [{do: forget, ignore: *all, confirm: forget the phrase that I learned last}]
  resume_question: [{do: resume_question, ignore: [thing], confirm: go back to the open question}]

  # A player's preferences
  real_dice: [{do: set_real_dice, with: {real: true}, roles: &players {who: <players>}, confirm: use real dice}]
  auto_dice: [{do: set_real_dice, with: {real: false}, roles: *players, confirm: let me roll the dice}]
  more_time: [{do: set_patience, roles: {who: <players>, amount: "[{seconds:number}]"}, confirm: wait longer}]
  usual_time: [{do: set_patience, with: {seconds: null}, roles: *players, confirm: wait the usual time}]
  read_aloud:
    - {do: set_reads_aloud, with: {wanted: true}, roles: *players, confirm: speak every change}
  read_aloud_off: [{do: set_reads_aloud, with: {wanted: false}, roles: *players, confirm: stop speaking every change}]
  always:
    - {do: set_standing_answer_for_all, with: {group: npc, key: soak, answer: always}, roles: &npc_soak {who: "[<every_npc>]", thing: <soak_word>, clause: <every_npc>}, ignore: [who], confirm: let NPCs always use}
    - {do: set_standing_answer, with: {key: soak, answer: always}, roles: &soak {thing: <soak_word>}, confirm: always use}
  never:
    - {do: set_standing_answer_for_all, with: {group: npc, key: soak, answer: never}, roles: *npc_soak, ignore: [who], confirm: let NPCs never use}
    - {do: set_standing_answer, with: {key: soak, answer: never}, roles: *soak, confirm: never use}
  ask_each_time:
    - {do: set_standing_answer_for_all, with: {group: npc, key: soak, answer: null}, roles: *npc_soak, ignore: [who], confirm: ask each time about}
    - {do: set_standing_answer, with: {key: soak, answer: null}, roles: *soak, confirm: ask each time about}

  # The campaign and its characters
  start_game: [{do: start_game, roles: {thing: "{game}", name: "[{place:rest}]"}, ignore: [who], confirm: play}]
  load:
    - {do: load, roles: {name: "{names+:name}"}, ignore: [who], confirm: load}
    - {do: load_band, ignore: [who, amount, thing], confirm: load the sample band}
  identify: [{do: identify, roles: {who: "({who:pc}|{who:player})"}, confirm: take the spotlight}]
  ask_identity: [{do: whose_turn, ignore: *all, confirm: say who is speaking}]
  rename: [{do: rename, roles: {who: "{who:referent}", name: "{name:rest}"}, confirm: the new name}]
  delete_character: [{do: remove, roles: {who: "{who+:referent}"}, confirm: delete the sheet}]
  set_maximum: [{do: resize_track, roles: {amount: "{size:number}", thing: <track_word>}, ignore: [old], confirm: a maximum of}]
  set_stats: [{do: set_stat, roles: {amount: "{value:signed}", thing: "{stat}"}, confirm: set}]
  undo:
    - {do: undo_change, with: {moves_only: true}, roles: {who: "{who:sheet}", clause: "{who:sheet} [last|latest] (roll|move)"}, ignore: [thing], confirm: undo the last roll}
    - {do: undo_change, roles: {who: "{who:sheet}", thing: "({field:track}|{field:stat}|{field:part})"}, confirm: undo the last change to}

  ask_how: [{do: first_step, roles: {clause: "(make|create) (a|my) [new|first] character"}, ignore: *all, confirm: explain how to make a character}]

  # Notes
  note_hide: [{do: set_note_secret, with: {secret: true}, ignore: *all, confirm: hide that note}]
  note_share: [{do: set_note_secret, with: {secret: false}, ignore: *all, confirm: share that note}]
  note_delete: [{do: delete_note, ignore: *all, confirm: delete that note}]
