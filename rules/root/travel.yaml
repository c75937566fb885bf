# One vagabond rolls for the band. `routes` holds each move's costs, under the move's id.
routes:
  travel-path:
    follows_paths: true
    paces:
      relaxed:
        name: relaxed
        aliases: [relaxing, leisurely, easy, slow, slowly, taking our time, taking their time]
        each_clears: {exhaustion: 3}
        shared: [depletion]
        boxes: 2
        modifier: -1
      average:
        name: average
        aliases: [normal, usual, steady, ordinary, regular]
        each_clears: {exhaustion: 2}
        shared: [depletion]
        boxes: 1
      safe:
        name: safe
        aliases: [safely, careful, carefully, cautious, cautiously, quietly, under the radar]
        shared: [depletion]
        boxes: 1
        modifier: 1
      urgent:
        name: urgent
        aliases: [urgently, urgently fast, fast, flat out, as fast as we can, as quickly as possible]
        each_marks: {exhaustion: 1}
        modifier: 2
  travel-forest:
    paces:
      slow:
        name: slow
        aliases: [slowly, foraging, foraging heavily, relaxed, leisurely, taking our time, taking their time]
        each_clears: {depletion: 2}
        shared: [exhaustion]
        boxes: one-each
        modifier: -1
      careful:
        name: careful
        aliases: [carefully, cautious, cautiously, safe, safely, quietly, avoiding trouble]
        shared: [exhaustion, depletion]
        boxes: one-each
        modifier: 1
      fast:
        name: fast
        aliases: [quick, quickly, urgent, urgently, flat out, as fast as we can, as quickly as possible]
        each_marks: {exhaustion: 1, depletion: 1}
        modifier: 2

moves:
  travel-path:
    name: Travel Along the Path
    aliases: [path travel, travel by path, travel the path]
    cue: by the path
    text: Pick a pace, pay for it and roll once for the band. On 10+ the road is clear. On 7-9 you come across something. A miss is danger.
    page: 123
    kinds: travel
    roll: pace
    strong: {underway: "A quick, quiet trip"}
    weak: {underway: Something's on the path}
    miss: {underway: Danger on the path, run: list_gm_moves}
  travel-forest:
    name: Travel Through the Forest
    aliases: [forest travel, travel by forest, travel the forest]
    cue: through the forest
    text: Pick a pace, pay for it and roll once for the band. A hit finds a site. On 7-9 something follows unless all mark exhaustion. A miss is danger.
    page: 121
    kinds: travel
    roll: pace
    strong: {underway: "A safe crossing, and a site to come back to"}
    weak:
      - underway: You mark a site, but something follows
      - pick: {ask: "One exhaustion each to lose it?"}
    miss: {underway: A danger of the forest bars the way, run: list_gm_moves}
    options:
      followed: {label: Let it follow, aliases: [no, let it track us, let it come], do: It follows}
      shaken:
        label: Lose it
        aliases: [yes, shake it off, shake it, we lose it, mark exhaustion]
        do: {everyone_marks: {exhaustion: 1}}

  # What playbook moves do on the road.
  forager:
    hooks:
      - when: setting-out
        on: travel-forest
        do:
          pick:
            ask: "{actor} forages. Clear depletion, exhaustion or injury?"
            options:
              depletion: {label: Three depletion, do: {clear: {depletion: 3}}}
              exhaustion: {label: Two exhaustion, do: {clear: {exhaustion: 2}}}
              injury: {label: Two injury, do: {clear: {injury: 2}}}
  traveler-extraordinaire:
    hooks:
      - when: packed
        on: travel-path
        do:
          pick:
            options:
              roll: &plus-one {label: Plus one, aliases: [the bonus, the roll], do: {adjust: {roll: 1}}}
              rest: {label: Clear two exhaustion, do: {clear: {exhaustion: 2}}}
      - when: packed
        on: travel-forest
        do:
          pick:
            options:
              roll: *plus-one
              rest: {label: Clear two depletion, do: {clear: {depletion: 2}}}
      - {when: on-the-way, do: "{actor} gets two questions"}
  hardy:
    hooks:
      - {when: [arriving, time-passing], needs: injured, unless: travelling, once: scene, do: {clear: {injury: 2}}}
