# What the quickstart says differently. A rule here replaces the core game's of the same name.

rules:
  wear_word: (decay|wear)
  at_pace: "[and] [marking|spending|pooling|for|mark|spend|pool] {effort:number} (exhaustion|decay)"
  general_track: "[<their>] (general|own) [decay] [track] [instead]"

commands:
  - do: shift_decay
    say:
      - "[{who:pc}] (move|moves|take|takes|put|puts|shift|shifts) (that|it|{amount:number}) [decay] [from <own_item>] (to|on|onto) <general_track>"
  - do: recover
    with: {respite: supplies}
    say: ["{who+:pc} <each> (resupply|resupplies|restock|restocks|stock up|stocks up)"]
  - do: recover
    with: {respite: bed}
    say: ["{who+:pc} <each> (get|gets|has|have) [some] rest and care"]
  - do: move_workshop
    say: ["{who:pc} workshop is [now] (in|at) ({place:clearing}|{place:name})"]
  - do: attempt
    with: {trigger: workshop}
    say: ["{who:pc} (start|starts|begin|begins) a [new] project [in <their> workshop]"]
