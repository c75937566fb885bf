# Value, gear and recovery.

rules:
  value: "(value|values|coin|coins) [(of|in) (coin|coins|loot|goods)|worth of (coin|loot|goods)]"
  comes_by: >-
    (gain|gains|gained|get|gets|got|find|finds|found|receive|receives|received|loot|loots|looted
    |pick up|picks up|picked up|acquire|acquires|is given|are given)
  pockets: (<comes_by>|pocket|pockets|pocketed|earn|earns|earned|take|takes|took|win|wins|won|collect|collects|steal|steals|stole|is paid|are paid|gets paid|get paid|add|adds|mark|marks)
  spends_value: (spend|spends|spent|pay|pays|paid|hands over|hand over)
  buys: (buy|buys|bought|purchase|purchases|commission|commissions|build|builds|craft|crafts|forges)
  a_new: "[a|an|the|some|another|a suit of|a set of] [new]"
  wear_word: (wear|ware|where)
  wear_boxes: "({wear:number} [box|boxes] [of] <wear_word>|{wear:number} (box|boxes)|<wear_word> {wear:number})"
  figure: "[and] (<wear_boxes>|{load:number} load|load {load:number}|worth {value:number} [value]|value {value:number})"
  own_tag: >-
    [a|the] ((custom|new|special|homebrew) {tag_sign:tag_word} [called|named]|{tag_sign:tag_word} (called|named))
    {tag_name:name} [[that is] worth {tag_worth:number} [value]]
  further_qualities: >-
    [<figure>] [<figure>] [[and] [the] {more+:quality} [tag|tags]]
    [(for|of|with|by) [the] {faction}] [<figure>] [<figure>] [[and] <own_tag>]
  # A bare name needs "with" before a tag: "the abbot's signature" is no item.
  design: >-
    <a_new> ({name} ([with|that has] <figure>|(with|that has) {qualities+:quality})
    |{sort:name} (called|named) [the] {name} [with|that has] (<figure>|{qualities+:quality}))
    <further_qualities>
  goods: (<a_new> {wares+:ware}|({count:number}|{count:pair}) [new|more] {wares+:wares}|<design>|(a|an|some) [new] {vague:sort_of_item})
  at_price: "[for {price:number} [value]]"
  by_boxes: "[[by|for] {amount:number} [box|boxes|<wear_word>|injury]]"
  mends: (mend|mends|repair|repairs|fix|fixes|patch up|patches up)
  treats: (treat|treats|tend|tends|tend to|tends to|bandage|bandages|patch up|patches up|stitches up|binds|dresses)
  patches: (patch|patches|stitch|stitches|bandage|bandages)
  wounds: "[wound|wounds|injury|injuries]"
  for_a_while: "[[for] {span:duration}]"
  the_pack: (from|out of) <their> (pack|bag|bags|pouch|pouches|pocket|pockets|satchel|backpack|supplies)
  pulls_out: (pull|pulls|take|takes|dig|digs|get|gets|fish|fishes) out

lists:
  pair: {2: [a pair of, a couple of]}
  tag_word: {1: [tag], -1: [flaw, flaw tag, negative tag]}

commands:
  - do: gain_value
    say:
      - "[{who+} <each>] <pockets> (another|{amount:number} [more]) <value> <now>"
      - "{who+} <each> <pockets> {amount:number} <value> (in|on|at) <their> {source:name}"
      - "(give|pay|award) {who+} <each> {amount:number} [more] <value> <now>"
      - "[add|give|award] {amount:number} [more] <value> [each] (to|for) {who+} [purse] <now>"
      - "{who+} plus {amount:number} <value>"
  - do: spend_value
    say:
      - "[{who+} <each>] <spends_value> {amount:number} <value> [to {to:sheet}] <now>"
      - "{who+} <each> (<spends_value>|give|gives|gave|hand|hands|lends) {to:sheet} {amount:number} <value>"
      - "{who+} <each> (give|gives|gave|hand|hands|lends) {amount:number} <value> to {to:sheet}"
      - "{who+} <each> <spends_value> {amount:number} <value> (on|for) {purpose:text}"
      - "{who+} <each> (pay|pays|paid) {amount:number} for (a|an|the|some|<their>) {purpose:text}"
      - "{who+} <each> (buy|buys|bought|rent|rents|hire|hires) <a_new> {purpose:priced} for {amount:number} [value]"
  - do: buy_at_usual_price
    say: ["{who+} <each> (buy|buys|bought|rent|rents|(pay|pays) for) <a_new> {goods:priced}"]
  - do: read_price
    say: ["how much (is|are|for) <a_new> {goods:priced}", "(what|how much) (does|do|would) <a_new> {goods:priced} cost"]
  - do: lose_value
    say:
      - "{who+} <each> (lose|loses|lost|is robbed of|minus) {amount:number} <value> <now>"
      - "{who+} <each> (lose|loses|lost|<spends_value>) all [of] [<their>] <value>"
      - "(take|remove|deduct) {amount:number} <value> (from|off) {who+}"
  - do: set_value
    say:
      - "<set> {who+} (value|purse) (to|at) {value:number}"
      - "{who} (value|purse) (is|is now|is at|should be) {value:number}"
      - "{who+} [now] (has|have) {value:number} <value> [now|left]"
  - do: produce_coin
    say:
      - "{who} (<pulls_out>|scrapes together|scrape together) ({amount:number} <value>|[a|some] (coin|coins|money)) [<the_pack>]"
      - "{who} (turn|turns|convert|converts|trade|trades) {amount:number} (depletion|decay) (into|to|for) <value>"
  - do: produce_item
    say:
      - "{who} (<pulls_out>|produce|produces) (a|an|some|<their>) {thing:small_item} [<the_pack>]"
      - "{who} (pull|pulls|take|takes|get|gets|dig|digs|produce|produces) [out] (a|an|some) ({thing:small_item}|{thing:text}) <the_pack>"
      - "{who} <marks> [a|1] (depletion|decay) for (a|an|some) {thing:small_item}"
      - "{who} [will] <marks> [a|1] (depletion|decay) for (a|1) (value|values) worth of {thing:text}"
  - do: flashback
    say:
      - "({who} (has|have|takes|take|calls for) a flashback|flashback for {who}) [[for|costing] [{amount:number}] {track}]"

  - do: gain_gear
    say:
      - "{who+} <each> <comes_by> <goods>"
      - "give {who+} <goods>"
      - "add <goods> to {who} (gear|sheet|equipment)"
      - "{who} (has|carries) <design>"
  - do: buy_gear
    say: ["[{who+} <each>] <buys> <goods> <at_price>"]
  - do: buy_gear
    with: {starting: true}
    say: ["[for {who:pc}] (a|an) {name} with <wear_boxes> [[and] {qualities+:quality}]"]
  - do: read_parts
    with: {parts: [load]}
    say: ["(is|am|are) {who+:pc} (burdened|overloaded|encumbered)", "how much can {who+:pc} carry", "how much [load] (is|am|are) {who+:pc} carrying"]
  - do: read_parts
    with: {parts: [value]}
    say: ["how much (money|coin|cash|gold) (do|does|has|have) {who+:pc} (have|got) [left]"]
  - do: read_parts
    with: {parts: [gear]}
    say: ["what (is|am|are) {who+:pc} (carrying|armed with)"]
  - do: price_gear
    say: ["how much [is|are|for] <goods> [worth]", "(what|how much) (does|do|would) <goods> (cost|weigh)", "price <goods>"]
  - do: read_item
    say:
      - "(describe|tell me about|what (tags|qualities) (does|has)) {who:pc} {item} [have|got]"
      - "(what|how much) [is] {who:pc} {item} worth"
      - "(how much|how many boxes of|<read> the) <wear_word> [is] [there|left|marked] on {who:pc} {item}"
      - "(how much|how many boxes of) <wear_word> (does|has) {who:pc} ({item} [have|got|taken] [left]|(have|got) [left] on <their> {item})"
      - "(how (worn|damaged) is {who:pc} {item}|<read> {who:pc} {item} <wear_word>)"
  - do: sell_gear
    say: ["{who} (sell|sells|sold|pawn|pawns) [<their>] {item} <at_price>"]
  - do: give_gear
    say:
      - "{who:pc} (give|gives|gave|hand|hands|lend|lends|passes) ([<their>] {item} to {to:sheet}|{to:sheet} [<their>] {item})"
      - "(give|move) {who:pc} {item} to {to:sheet}"
  - do: drop_gear
    wake: true
    say:
      - "{who:pc} (drop|drops|discard|discards|abandon|abandons|throws away|throw away|leaves behind|gets rid of) [<their>] {item}"
      - "(remove|delete) ({who:pc} {item}|[the] {item} from {who:pc} [sheet|gear])"
  - do: drop_gear
    with: {taken: true}
    say: ["{who:pc} (lose|loses|lost) <their> {item}"]
  - do: alter_gear
    say:
      - "{who:pc} {item} (gains|gets|has|is|is now) [the] ({qualities+:quality} [tag|tags] [(for|of|with|by) [the] {faction}]|<figure> [<figure>] [<figure>])"
      - "add [the] {qualities+:quality} [tag|tags] to {who:pc} {item}"
      - "{who:pc} {item} (gains|gets|has) <own_tag>"
      - "(add <own_tag> to {who:pc} {item}|give {who:pc} {item} <own_tag>)"
      - "(rename {who:pc} {item} (to|as)|{who:pc} {item} is (called|named)) [the] {name}"
  - do: alter_gear
    with: {removing: true}
    say:
      - "{who:pc} {item} (loses|is no longer) [the] {qualities+:quality} [tag|tags]"
      - "remove [the] {qualities+:quality} [tag|tags] from {who:pc} {item}"
      - "{who:pc} {item} (loses|is no longer) [the] {lost_tag:custom_tag} [tag|flaw]"
      - "remove [the] {lost_tag:custom_tag} [tag|flaw] from {who:pc} {item}"

  - do: clear_wear
    say:
      - "{who:pc} <clears> [<amount>] wear"
      - "[{who:pc}] <clears> [<amount>] <wear_word> (from|on|off) [<their>] {item}"
      - "<clears> [<amount>] <wear_word> (from|on|off) {who:pc} {item}"
      - "{who:pc} {item} <clears> [<amount>] <wear_word>"
      - "{who:pc} <clears> [<amount>] {item} <wear_word>"
  - do: clear_wear
    with: {amount: null}
    say:
      - "{who+:pc} <each> <clears> all [<their>] wear"
      - "[{who:pc}] <clears> (all [the]|the) <wear_word> (from|on|off) [<their>] {item}"
      - "<clears> (all [the]|the) <wear_word> (from|on|off) {who:pc} {item}"
      - "{who:pc} {item} is [fully] (repaired|mended|fixed|as good as new)"
  - do: set_wear
    say:
      - "<set> ({who:pc} {item} <wear_word>|[the] <wear_word> on {who:pc} {item}) (to|at) {value:number}"
      - "(<set> {who:pc} {item} to|{who:pc} {item} is [now] at) {value:number} <wear_word>"

  - do: see_smith
    say:
      - "(a|the) (smith|blacksmith|armourer|armorer|bowyer|crafter|expert) <mends> {who:pc} ({item}|gear) <by_boxes>"
      - "{who:pc} (has|have|gets|get|pays to have|pay to have) <their> ({item}|gear) (repaired|mended|fixed) <by_boxes>"
  - do: mend_or_clear
    say: ["{who:pc} <mends> {amount:number} <wear_word> (on|from) <their> {item}"]
  - do: mend_gear
    say: ["{who:pc} <mends> [{amount:number} <wear_word> on] (<their>|{owner:pc}) {item} <by_boxes>"]
  - do: see_healer
    say:
      - "(a|the) (healer|doctor|physician) (<treats>|heals) {who+:pc} <wounds> <by_boxes>"
      - "(a|the) (healer|doctor|physician) <patches> {who+:pc} up <by_boxes>"
      - "{who+:pc} (see|sees|visit|visits|pay|pays|goes to|go to) (a|the) (healer|doctor|physician) <by_boxes>"
      - "{who+:pc} (get|gets|is|are) (patched up|treated|healed|stitched up) by (a|the) (healer|doctor|physician) <by_boxes>"
  - do: give_first_aid
    say: ["{who:pc} <treats> ({patient:pc} <wounds>|<their> [own] (wound|wounds|injury|injuries))", "{who:pc} <patches> {patient:pc} up"]
  - do: recover
    say:
      - "{who+:pc} <each> (rest|rests|sleep|sleeps|stay|stays|spend|spends) <for_a_while> (in|at) {respite:lodging} <for_a_while>"
      - "{who+:pc} <each> ((rest|rests|sleep|sleeps) [for] {span:duration}|(get|gets|take|takes|has|have) {span:duration} [of] (rest|sleep)) [(in|at) {respite:lodging}]"
      - "{who+:pc} <each> (has|have|eat|eats|enjoy|enjoys|get|gets|earn|earns|receive|receives) (a|an) {respite} <for_a_while>"
      - "{who+:pc} <each> ((rummage|rummages) through|(restock|restocks|resupply|resupplies) (from|at|in)) (a|an|the) {respite}"
  - do: recover
    wake: true
    say: ["{who+:pc} <each> (rest|rests|(get|gets) some (rest|sleep)|(take|takes) (a rest|{span:duration} off))"]
  - do: recover_fully
    say: ["{who+:pc} <each> <clears> (all [of] [<their>] (harm|tracks)|everything)"]
  - do: clear
    with: {track: injury, amount: null}
    say: ["{who+:pc} (is|am|are) fully healed"]
  - do: come_round
    wake: true
    say: ["{who+} (wakes up|wake up|comes round|comes to|(is|are) back on <their> feet)"]
  - do: recover_together
    wake: true
    say: ["(we|they) (rest|sleep|stay) <for_a_while> [(in|at) {respite:lodging}] <for_a_while>"]
  - do: recover
    with: {respite: bed}
    say: ["{who+:pc} <each> (get|gets|take|takes|has|have) {span:duration} [of] bed rest"]
  - do: recover
    with: {respite: camp}
    say: ["{who+:pc} <each> (camp|camps|make camp|makes camp) [for] {span:duration}"]
  - do: recover
    with: {respite: foraging}
    say: ["{who+:pc} <each> ((forage|forages) [in the forest] [for] {span:duration}|(spend|spends) {span:duration} foraging)"]
