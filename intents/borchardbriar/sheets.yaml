# Making and changing characters.

rules:
  make: (make|create|build|add)
  traits: "[[with|and] [a] {ratings+:rating}]"
  packages: "({partisan} [package] [(and|with) [the] {equipment} [package]]|{equipment} [package] [(and|with) [the] {partisan} [package]])"
  numbers: "<traits> [[with|and] parry {parry:number}] [[with|and] toughness {toughness:number}] [[with|and] (armor|armour) {armor:number}] [[with|and] [a] {more+:rating}]"
  beast: "(<spends> <a_benny> (on|for) [<their>] beast within|(call|calls|use|uses|unleash|unleashes) [on] [<their>] beast within)"
  raise: (raise|raises|increase|increases|improve|improves)

lists:
  counter:
    bennies: [Benny, Bennie, Bennies, Bennys]
    food: [Food]
    snakebite: [Snakebite, shot of Snakebite, shots of Snakebite]
    charges: [charge, charges]
    adventure_cards: [Adventure card, Adventure cards]

commands:
  - do: create
    say:
      - "(make|create|build) [me] (a|an) [new] (character|{kith}) [(called|named) {name}] <traits> [(taking|with|and) <packages>]"
      - "new character [[called|named] {name}]"
  - do: add_npc
    say: ["<make> (a|an) (extra|npc|n p c|enemy|foe) [called|named] {name} <numbers>", "add {name} as an (extra|npc) <numbers>"]
  - do: add_npc
    with: {wild_card: true}
    say: ["<make> (a|an) [npc|enemy] (wild card|wildcard) [npc] [called|named] {name} <numbers>", "add {name} as a (wild card|wildcard) <numbers>"]
  - do: set_traits
    say: ["{who+} (has|have) [a] {ratings+:rating}", "(give|set) {who+} [a] {ratings+:rating}"]
  - do: set_stat
    say: ["(<set>|<raise>|lower) [{who+}] {stat} (to|at) [a] d {value:number}", "{who} {stat} <becomes> [a] d {value:number}", "{who} <raise> [<their>] {stat} to [a] d {value:number}"]
  - do: adjust_stat
    say: ["{who} <raise> [<their>] {stat} [[by] (a|1) (step|die type)]"]
  - do: set_rank
    say: ["{who+} (is|am|are|becomes|reaches) [now] [a] {rank} [rank] [now]"]
  - do: set_kith
    say: ["(<set> {who} kith to|{who} kith is) {kith}"]
  - do: take_packages
    say: ["{who} (take|takes|pick|picks|choose|chooses) [the] <packages>", "{who} (pick|picks|choose|chooses) [<their>] packages"]
  - do: set_gear_die
    say: ["(<set> {who} gear [die] to|{who} gear die is) [a] d {value:number}"]
  - do: take_edge
    say: ["{who} <gains> [the] [edge] {edge} [edge]", "give {who} [the] [edge] {edge} [edge]", "{who} <gains> the (edge {edge:name}|{edge:name} edge)"]
  - do: drop_edge
    say: ["{who} (lose|loses|drop|drops) ([the] [edge] {edge} [edge]|the edge {edge:name})"]
  - do: advance
    say: ["{who+} <each> (advance|advances|<gains> an (advance|advancement))", "(advance|advancement) for {who+}"]
  - do: explain
    say: ["(what does [the] {rule} (tinge|edge|package|skill) (do|give|mean)|explain [the] {rule} (tinge|edge|package|skill))"]
  - do: beast_within
    say: ["[{who}] <beast> [(for|to gain|to get|to take) ([the] [edge] {edge} [edge]|the edge {edge:name}|{ability:text})]"]

  - do: change_counter
    say: ["[{who+} <each>] <gains> <some> [more] {counter} [back]", "(give|award) {who+} <some> [more] {counter}", "[give|award] <some> {counter} (to|for) {who+}"]
  - do: change_counter
    with: {sign: -1}
    say: ["[{who+} <each>] (lose|loses) <some> {counter}", "take <some> {counter} from {who+}"]
  - do: change_counter
    with: {sign: -1, counter: food}
    say: ["[{who+} <each>] (spend|spends|eat|eats) <some> food"]
  - do: change_counter
    with: {sign: -1, counter: adventure_cards}
    say: ["[{who}] (play|plays) (an|<their>) adventure card"]
  # "I give Marl a Benny" is the GM's award, so only Food changes hands in the first person.
  - do: hand_over
    say: ["{who:pc} (gives|hands|passes) ({to:pc} <some> {counter}|<some> {counter} to {to:pc})"]
  - do: hand_over
    with: {counter: food}
    say: ["{who:pc} (give|hand|pass) ({to:pc} <some> food|<some> food to {to:pc})"]
  - do: set_counter
    say: ["<set> [{who+}] {counter} (to|at) {value:number}", "{who+} (has|have) {value:number} {counter}"]

  - do: carry
    say: ["{who} (carry|carries|is armed with|picks up|pick up|knap|knaps|buy|buys) [a|an|some] {weapon}"]
  - do: carry
    with: {carried: false}
    say: ["{who} (lose|loses|drop|drops) [<their>|a] {weapon:carried}", "{who} no longer carries [<their>|a] {weapon}"]
  - do: wear
    with: {field: worn}
    say: ["{who} (wear|wears|put on|puts on) ([a|<their>] {item:armor}|no (armor|armour))"]
  - do: wear
    with: {field: shield}
    say: ["{who} (carry|carries) ([a|<their>] {item:shield}|no shield)"]
  - do: set_ammunition
    say: ["{who} (has|have) {value:number} (ammunition|ammo|arrows|bolts|stones)", "<set> {who} (ammunition|ammo) to {value:number}"]
  - do: set_ammunition
    with: {skill: athletics}
    say: ["{who} (has|have) {value:number} thrown (weapon|weapons)"]
  - do: read_parts
    with: {parts: [gear]}
    say: ["what [is|am] {who} carrying", "what (do|does) {who} have"]
  - do: read_parts
    with: {parts: [ammunition]}
    say: ["how (many (arrows|bolts|stones)|much ammo) (do|does) {who} have [left]"]
  - do: stow
    wake: true
    say: ["add {item:text} to {who} (gear|pack|items|inventory)"]
  - do: stow
    wake: true
    with: {carried: false}
    say: ["remove [the] {item:text} from {who} (gear|pack|items|inventory)"]
