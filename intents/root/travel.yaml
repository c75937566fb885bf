# Journeys and the passing of time. Looser wordings reach the travel moves through moves/.

rules:
  travellers: "[they|we|the band|the party|the vagabonds|the group|everyone|you|you all|let us]"
  go: (go|goes|travel|travels|head|heads|set off|sets off|set out|sets out|journey|journeys|walk|walks|leave|leaves)
  road: "[the] (path|road|trail)"
  woods: "[the] (forest|woods)"
  bound_for: (to|for|towards|toward) ({clearing}|{clearing:name})
  at_pace: "[at|going|moving] [a|an] {pace} [pace]"
  roller: "[and] {who:pc} (rolls|roll|will roll|is rolling) [for (us|them|the band)]"
  journey_terms: "[<at_pace>] [<bound_for>] [<at_pace>] [<roller>]"
  by_path: (by|along|on|down) <road>
  by_forest: (by|through|across|via) <woods>

commands:
  - do: travel
    with: {route: travel-path}
    wake: true
    say:
      - "<travellers> ((take|takes|follow|follows) <road>|<go> [<at_pace>] <by_path>) <journey_terms>"
      - "<travellers> <go> [<at_pace>] <bound_for> <by_path> <journey_terms>"
  - do: travel
    with: {route: travel-forest}
    wake: true
    say:
      - "<travellers> ((take|takes|cross|crosses) <woods>|(<go>|cut|cuts) [<at_pace>] <by_forest>) <journey_terms>"
      - "<travellers> <go> [<at_pace>] <bound_for> <by_forest> <journey_terms>"
  - do: travel
    wake: true
    say:
      - "<travellers> (travel|travels|journey|journeys|set off|sets off|set out|sets out) [<at_pace>] <bound_for> [<at_pace>] [<roller>]"
      - "<travellers> <go> (to|for) {clearing} [<at_pace>] [<roller>]"
  - do: forage
    with: {route: travel-forest}
    wake: true
    say: ["{who+:pc} (forage|forages) [in <woods>]"]
  - do: arrive
    say:
      - "<travellers> [finally|safely] (arrive|arrives|have arrived|has arrived|get there|gets there) [safely]"
      - "<travellers> [finally] ((arrive|arrives) [safely] (in|at)|reach|reaches) ({place:clearing}|{place:name})"
      - "(end|finish) [of] the journey"
  - do: turn_back
    wake: true
    say: ["<travellers> (turn back|turns back)", "(cancel|abandon|call off) the (journey|trip)"]
  - do: read_place
    say: ["where (are we|are they|is the band) [now]"]

  - do: pass_time
    say: ["([some] time passes|pass [some] time|let time pass|time skip|(a|a few|a couple of|some|several|two|three) (week|weeks|month|months) (pass|passes|go by|goes by))"]
  - do: pass_time
    with: {seasons: true}
    say: ["([the] (season|seasons) (turn|turns|change|changes)|a season passes)"]
  - do: new_day
    wake: true
    say: ["[it is] [a|the] (new|next) day", "a day (passes|goes by)"]
