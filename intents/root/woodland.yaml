# The map, the war, and the GM's tables.

rules:
  roll_up: (roll|roll up|generate|make|create|draw|build|give me)
  the_woodland: "[a|the|our] [new|random] (woodland|woodland map|map|map of the woodland)"
  this_place: "({clearing}|this clearing|the clearing)"
  for_place: "[(for|of|in) (<this_place>|here|{clearing:name})]"
  holds_it: (control|controls|hold|holds|take|takes|took|rule|rules|capture|captures|seize|seizes|take over|takes over|(take|takes) control of)
  two_clearings: (between {clearing} and|from {clearing} to) {other:clearing}
  a_feature: "[a|an|the|its|another|some] [alliance|eyrie|marquisate] {feature}"

lists:
  job_table: {items: [item], threats: [threat], groups: [group], complications: [complication]}

commands:
  - do: make_woodland
    say:
      - "<roll_up> <the_woodland> [with [just|only] [the] {factions+:faction}]"
      - "<roll_up> <the_woodland> (without|with no) [the] {without+:faction}"
  - do: roll_control
    say: ["(roll|reroll) [for] control [of [the] (clearings|map|woodland)]"]
  - do: start_anywhere
    say: ["(roll [for] (a|the) starting clearing|start in a random clearing)"]

  - do: add_clearing
    say: ["add [a] [new] [{community}] clearing [called|named] {name} [(next to|beside|joined to|connected to|with (a path|paths) to) {beside+:clearing}]"]
  - do: remove_clearing
    say: ["(remove|delete|erase) [the] [clearing] {clearing} [from the map]"]
  - do: rename_clearing
    say: ["rename <this_place> (to|as) {name}", "{clearing} is [now] called {name}"]
  - do: swap_clearings
    say: ["swap {clearing} (and|with) {other:clearing} [on the map]"]
  - do: set_path
    say:
      - "(add|draw|there is) a [new] (path|road) <two_clearings>"
      - "(connect|join|link) {clearing} (to|and|with) {other:clearing}"
  - do: set_path
    with: {joined: false}
    say:
      - "((remove|erase|delete|cut) the|there is no) (path|road) <two_clearings>"
      - "the (path|road) <two_clearings> is (gone|ruined|destroyed)"
  - do: set_community
    say: ["(<this_place> is|make <this_place>) a {community} (clearing|community|town)"]
  - do: set_control
    wake: true
    say:
      - "[the] {faction} [now] <holds_it> ({clearings+:clearing}|this clearing)"
      - "({clearings+:clearing}|this clearing) ((is|are) [now] (controlled|held|ruled) by|belongs to|belong to|falls to|goes to) [the] {faction}"
      - "give {clearings+:clearing} to [the] {faction}"
      - "({clearings+:clearing}|this clearing) (is|are) [now] (uncontrolled|free|independent)"
  - do: set_contested
    with: {contested: true}
    say: ["<this_place> is contested"]
  - do: set_contested
    with: {contested: false}
    say: ["<this_place> is (not|no longer) contested"]
  - do: add_feature
    wake: true
    say:
      - "<this_place> [now] (has|gains|gets) <a_feature>"
      - "(add|build|put) <a_feature> (to|in|at) <this_place>"
      - "(there is <a_feature>|<a_feature> is) (in|at) <this_place>"
  - do: add_feature
    with: {feature: fortifications}
    say: ["(fortify <this_place>|<this_place> is [now] fortified)"]
  - do: remove_feature
    wake: true
    say:
      - "<this_place> (loses <a_feature>|has no {feature})"
      - "(remove|destroy) <a_feature> (from|in|at) <this_place>"
      - "<a_feature> (in|at) <this_place> (is|are) (destroyed|gone)"

  - do: read_clearing
    say: ["(tell me about|describe|read|what do we know about|who (controls|holds|rules|runs)) <this_place>", "<read> the war status (here|(for|of|in) <this_place>)"]
  - do: read_paths
    say:
      - "what [is] (next to|near|connected to) (<this_place>|here)"
      - "(where can we go|where do the paths (go|lead)|[<read>] [the] paths) from (<this_place>|here)"
      - where can we go
  - do: read_holdings
    say:
      - "(how is the war [going]|<read> the (war|map)|who is winning [the war]|who (controls|holds) what)"
      - "(what|which clearings) (does|do) [the] {faction} (hold|control)"
  - do: read_clearings
    say: ["<read> [all] [the] clearings"]

  - do: roll_details
    say:
      - "(<roll_up>|reroll) [the|some] ([clearing] details|{details+:detail}) <for_place>"
      - "(flesh out|detail) (<this_place>|{clearing:name})"
  - do: set_detail
    wake: true
    say: ["(set [the] {detail} [(for|of|in) <this_place>] to|the {detail} (of|in) <this_place> are) {text}"]
  - do: roll_war_status
    say: ["(roll|reroll) [the|for] war status <for_place>"]
  - do: set_war_status
    say: ["set [the] war status [(for|of|in) <this_place>] to {status:text}"]
  - do: roll_job
    say: ["(<roll_up>|reroll) [a|the|another] [new|random] (job|request|mission|quest) [with {complications:number} (complication|complications)]"]
  - do: roll_job_table
    say: ["(roll|roll up|give me) (a|an|another) [random] {table:job_table}"]
  - do: roll_clearing
    say: ["(roll|pick|choose|give me) a random clearing"]
  - do: roll_faction
    say: ["(roll|pick|choose|give me) a random faction"]
  - do: read_job
    say: ["<read> the (job|request|mission)"]

  - do: faction_roll
    say:
      - "[(make|roll) [the|a]] faction (roll|rolls) [for [the] {factions+:faction}]"
      - "roll for (the factions|the war|the {factions+:faction})"
  - do: set_resource
    say: ["[the] {faction} (gains|gain|gets|get|obtains|obtain) a [valuable] resource"]
  - do: set_resource
    with: {held: false}
    say: ["[the] {faction} (loses|lose) (a|its|their|the) resource"]
  - do: set_captive
    say:
      - "[the] {faction} (captive|prisoner) (is free|is freed|is rescued|escapes)"
      - "(free|release) the {faction} (captive|prisoner)"
      - "[the] {captor:faction} (captures|seizes) (a|an) ({faction} (figure|leader)|figure (of|from) [the] {faction})"
