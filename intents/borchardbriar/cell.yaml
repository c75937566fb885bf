# The Cell, downtime and capers.

rules:
  cell: "[the|our] cell"
  we: "[we|<cell>]"
  stockpile: "[the|our] [cell] (stockpile|stock pile)"
  by_trait: "[(with|using|rolling) {stat}] <at>"
  defense: (defense|defence)

lists:
  tally: {rank: [rank], rep: [Rep, reputation], food: [Food, stockpile], crackdown: [Crackdown]}
  cell_part:
    cell: [Cell, Cell sheet]
    hideout: [Hideout]
    Rank: [Cell rank, our rank]
    Rep: [Rep, Cell Rep]
    Resistance: [our Resistance, Cell Resistance]
    Stockpile: [stockpile, Cell Food, our Food]
    Crackdown: [Crackdown]
    Cell Bennies: [Cell Bennies]
    Hideout Edges: [Hideout Edges]
    Contacts: [contacts, Network Contacts]

commands:
  - do: rank_up
    say: ["(we|<cell>) (rank|ranks) up", "(rank up|upgrade) <cell>", "(raise|increase) <cell> rank"]
  - do: set_cell
    say: ["<set> [the|our] [cell] {field:tally} (to|at) {value:number}", "<cell> (is|is at|has) {field:tally} {value:number}", "<cell> has {value:number} {field:tally}"]
  - do: change_cell
    say: ["(raise|increase) [the|our] [cell] {field:tally} by {amount:number}", "<cell> <gains> {amount:number} {field:tally}"]
  - do: change_cell
    with: {sign: -1}
    say: ["(lower|reduce) [the|our] [cell] {field:tally} by {amount:number}", "<cell> loses {amount:number} {field:tally}"]
  - do: crackdown_for_contraband
    say: ["(raise|increase) [the] crackdown by {amount:number} for [the|a] (theft|stealing|robbery|kidnapping|tithes|liberating tithes)"]
  - do: buy_hideout_edge
    say: ["<we> (buy|buys|build|builds) [a|an|the|another|some] ([hideout edge] {edge:hideout} [for the hideout]|hideout edge)"]
  - do: build_defense
    say: ["<we> (build|builds|choose|pick|set up|add) [a|the|some|our] ({defense} [as (a|our) <defense>]|[hideout] <defense>)", "(our|the hideout) <defense> is [a|the] {defense}"]
  - do: spring_defense
    say: ["<we> (trigger|triggers|spring|springs|set off|activate) [the|our] {defense}"]
  - do: reset_defenses
    say: ["<we> (reset|resets|recharge) [the|our] (defenses|defences)"]
  - do: add_contact
    say: ["add {name} as a [network] contact", "(add a|new) [network] contact [called|named] {name}"]
  - do: drop_contact
    say: ["(remove|drop|lose) [the] contact {name}"]
  - do: join_cell
    say: ["{who+:pc} (join|joins) the cell"]
  - do: muster
    say: ["<we> (muster|musters) ({amount:number} extras|[our] forces)"]
  - do: read_cell
    say: ["<read> [the|our] {part:cell_part}", "how [is] (the|our) {part:cell_part} [doing]"]
  - do: read_cell
    with: {part: Stockpile}
    say: ["how much food (do we have|does the cell have|is in <stockpile>)"]

  - do: pool_food
    say: ["[{who+} <each>] (pool|pools|put|puts|give|gives|add|adds) (<some>|[all] [of] <their>) food (in|into|to) (<stockpile>|the cell)", "[{who+} <each>] (pool|pools) (<some>|[all] [of] <their>) food"]
  - do: pool_all_food
    say: ["we [all] (pool [all] [of] our food|put [all] [of] our food (in|into) <stockpile>)"]
  - do: take_from_cell
    with: {counter: food}
    say: ["[{who}] (take|takes) <some> food from (<stockpile>|the cell)"]
  - do: take_from_cell
    with: {counter: snakebite}
    say: ["[{who}] (take|takes) <some> spare (shot|shots) [of snakebite]"]
  - do: sweeten
    say: ["[{who}] ((sweeten|sweetens) [<their>] (disposition|reaction)|(spend|spends) [a|1] food (on|for) [the|a] reaction [roll])"]
  - do: wild_chance
    say: ["[{who}] ((take|takes) a wild chance|(spend|spends) [a|1] food (on|for) (an adventure card|[a] wild chance))"]
  - do: take_downtime
    say: ["[{who}] ((spend|spends) [a|1] food (on|for)|take|takes|do|does) [a|some] downtime [activity]"]
  - do: buy_raise
    say: ["[{who}] ((buy|buys) (a|the) raise|(spend|spends) [a|1|another] food (on|for) a raise)"]
  - do: attempt
    with: {trigger: acquire-asset}
    say: ["[{who}] (acquire|acquires) an asset <by_trait>", "[{who}] (acquire|acquires) {subject:text} as an asset <by_trait>"]
  - do: attempt
    with: {trigger: project}
    say: ["[{who}] (work|works) on (a|<their>) [long term] project <by_trait>", "[{who}] (start|starts|(work|works) on) (a|<their>) [long term] project (called|named) {subject:text} <by_trait>"]
  - do: attempt
    with: {trigger: recover}
    say: ["[{who}] (recover|recovers) from (an|<their>) injury <by_trait>"]

  - do: draw_caper
    say: ["(draw|generate|deal|give (me|us)) (a|another) [new] caper [(with|from) [the|a] {cards+:card}]", "new caper"]
  - do: read_capers
    say: ["<read> [the|our] (caper|capers)"]
  - do: start_caper
    say: ["(<we> (start|begin) (a|the) caper|the caper (starts|begins))"]
  - do: end_caper
    say: ["((end|finish) the caper|the caper (ends|[is] over))"]
  - do: read_districts
    say: ["<read> [the] districts [of clowdertown]"]
