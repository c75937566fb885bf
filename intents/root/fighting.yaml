# Armour, ranges, gear in use, and the bonds between vagabonds.

rules:
  own_item: "[<their>] {item}"
  wear_amount: "[{amount:number} [more]|a|another] [(box|boxes|point|points) of] (wear|decay)"
  some_harm: "[<amount>|some] (harm|damage)"
  that_injury: "[{amount:number} [of] [it|that|them|the injury]|it|that|[the|that] injury]"

lists:
  tally:
    prestige: [prestige]
    notoriety: [notoriety]
    value: [value]
    advance: [advance, advances]
  range:
    intimate: [intimate range]
    close: [close range]
    far: [far range, long range]
  brew:
    sleep: [sleep, sleeping]
    weakness: [weakness, weakening]
    drunkenness: [drunkenness, inebriation]
    death: [death, deadly, lethal]
    antidote: [antidote, cure]
  unarmed:
    fists: [fist, fists, punch, punches, punching, bare paws, bare hands, barehanded, unarmed]

commands:
  # With no track named, Sayroll asks which.
  - do: mark
    with: {track: null}
    say:
      - "{who+} <each> <marks> <some_harm> <now>"
      - "(give|deal) {who+} <some_harm>"
      - "[<inflict>] <amount> (harm|damage) (on|to|for) {who+}"
  - do: mark
    with: {track: null}
    wake: true
    say: ["{who+} (take|takes|took) a hit"]
  - do: mark
    with: {track: injury, soak: true}
    say: ["{who+} <each> <marks> <some_harm> <on_armour>"]
  - do: clear
    with: {track: null}
    say: ["{who+} <each> <clears> <amount> (harm|damage) <now>"]

  - do: wear_item
    say:
      - "[{who+:pc} <each>] <marks> <wear_amount> (on|to) <own_item> <now>"
      - "(<inflict>) <wear_amount> (on|to) {who:pc} {item}"
      - "<wear_amount> (on|to) {who:pc} {item}"
      - "{who:pc} {item} <marks> <wear_amount>"
  - do: destroy_item
    say: ["{who:pc} {item} (is destroyed|breaks|is broken|shatters)", "destroy {who:pc} {item}"]
  - do: seize_item
    say:
      - "{who:pc} {item} (is|was|gets|has been) (taken|stolen|seized|confiscated) [away] [from (him|her|them|me)]"
      - "(they|he|she|the (guard|guards)) (take|takes|seize|seizes|confiscate|confiscates) {who:pc} {item}"
  - do: stow_item
    say:
      - "{who:pc} (takes off|take off|removes|doffs|doff|puts away|put away|stows|stow|sheathes|sheathe|sets aside|sets down) <own_item>"
      - "{who:pc} (takes|take|puts|put) <own_item> (off|away)"
  - do: stow_item
    with: {stowed: false}
    say:
      - "{who:pc} (puts on|put on|dons|don|wears|shows|displays|reveals|reveal|takes out|take out) <own_item>"
      - "{who:pc} (unsheathes|unsheathe) <own_item>"
      - "{who:pc} (puts|put) <own_item> [back] on"
  - do: use_item
    say: ["{who:pc} (uses|use|uses up|sets off|set off|administers|triggers) [a|an|<their>] {item:consumable}"]

  - do: soak_after
    say:
      - "[{who}] (soak|soaks|absorb|absorbs) <that_injury> [(on|with) (<own_item>|[<their>] <armour>)]"
      - "[{who}] (put|puts|take|takes|move|moves) ({amount:number} [of (it|that|them)]|it|that) (on|onto|to) (<own_item>|[<their>] <armour>) [instead]"

  # At any other time, "soaks two injury" is new harm that goes straight onto the armour.
  - do: soak_after
    after: mark
    say: ["{who} <armour> (soaks|absorbs) {amount:number} injury", "{amount:number} [of (it|that|them|those)] (on|onto) [<their>] <armour>", "[{who}] (soak|soaks|absorb|absorbs) {amount:number} injury [(on|with) (<own_item>|[<their>] <armour>)]"]
  - do: soak_after
    with: {amount: 2}
    say: ["[{who}] (soak|soaks|absorb|absorbs) both [(on|with) (<own_item>|[<their>] <armour>)]"]

  - do: set_range
    say:
      - "{who+:pc} (is|am|are) [now] (at|in) {range}"
      - "{who+:pc} (move|moves|shift|shifts|go|goes|close|closes|falls back|fall back|steps back|backs off) [in|out|back] (to|into) {range}"

  - do: take_blow
    say: ["{who:pc} (take|takes) the (blow|hit) [meant] for {ward:pc} [[for] {amount:number} injury]"]
  - do: share_read
    say: ["{who:pc} (share|shares) (that|it|[<their>] (read|answers|information)|what (i|he|she|they) (read|saw|learned)) with {other:pc}"]
  - do: help_fulfil_nature
    say: ["{who:pc} (help|helps|helped) {other:pc} [to] (fulfil|fulfill|meet) <their> nature"]

  - do: meet_condition
    say:
      - "{who:pc} (meets|meet|met|fulfils|fulfills|fulfilled|ticks off) (a|the|another|the last|{amount:number}) [project] (condition|conditions)"

  - do: attempt
    with: {trigger: tightly-woven}
    say: ["{who:pc} (straighten|straightens|fixes up|fix up|adjusts|tidies) [out|up] [<their>] (chainmail|chain mail|mail|armour|armor)"]
  - do: attempt
    with: {trigger: healers-kit}
    say: ["{who:pc} (use|uses) [<their>] (healer|healers|healing) kit [on {target:sheet}]"]
  - do: attempt
    with: {trigger: refreshing}
    say: ["{who:pc} (share|shares|passes round|passes around) [a|<their>] (meal|flask|drink|food)"]
  - do: attempt
    with: {trigger: danger-mask}
    say: ["{who:pc} ((puts on|put on|dons|don|wears|makes a new) [<their>] [danger] mask|(puts|put) <their> [danger] mask on)"]
  - do: attempt
    with: {trigger: daredevil}
    say: ["{who:pc} ((dives|dive|charges|charge|rushes|rush) in (without thinking|with no plan|recklessly)|(gets|get|gains|has) luck (armour|armor))"]
  - do: attempt
    with: {trigger: fealty}
    say: ["{who:pc} (swear|swears) (an oath|fealty)"]
  - do: attempt
    with: {trigger: keep-oath}
    say: ["{who:pc} (keep|keeps|kept|fulfil|fulfils|fulfill|fulfills|fulfilled) <their> oath"]
  - do: attempt
    with: {trigger: break-oath}
    say: ["{who:pc} (break|breaks|broke|abandons|gives up on) <their> oath"]
  - do: end_circumstances
    with: {move: the-rules-of-war}
    say: ["{who:pc} (break|breaks|broke|disobeys|violates) (<their> rule|the (rule|rules) [of war])"]
  - do: end_circumstances
    with: {move: charm-offensive}
    say: ["({against:npc}|they|he|she) (is|are) listening [to {who:pc}] again"]
  - do: attempt
    with: {trigger: poisons-and-antidotes}
    say: ["{who:pc} (brew|brews|mix|mixes) [up] (a|an|some) [poison of] {answer:brew} [poison|draught]"]
