principles:
  station: {name: Keep them outcasts, text: Let folk show that vagabonds belong nowhere., page: 30}

sites: null

npcs:
  presets:
    denizen: &ordinary
      text: One box in each track, like anyone ordinary.
      tracks: {injury: 1, exhaustion: 1, wear: null, decay: 1, morale: 1}
    guard: *ordinary
    soldier: *ordinary
    brute: {tracks: {wear: null, decay: 3}, attack: {wear: null}}
    leader: {tracks: {wear: null, decay: 1}}
    lieutenant: {tracks: {wear: null, decay: 3}}
    bear: {tracks: {wear: null, decay: 2}}
  attacks:
    heavy: {harm: {wear: null, decay: 1}}
    wrecking: {converts: decay, harm: {wear: null, decay: 1}}
  mobs:
    5: {extra_boxes: 0, times_boxes: 3}
    11: {extra_boxes: 0, times_boxes: 5}
    21: {extra_boxes: 0, times_boxes: 7}

woodland:
  control: null
  features: {sawmill: null, workshop: null, recruiter: null, base: null, sympathy: null}
  details:
    landscape:
      name: Landscape
      aliases: [landscape features]
      table: [[river, mine or quarry, ruin, pond, bay, caves]]

# Page 36. Each is a d6, with a result under the lowest face that gives it.
settling:
  start: {1: denizens, 2: eyrie, 4: marquisate}
  # Locals, or else the faction that holds the fewest or most clearings next door, then overall.
  others:
    1: {}
    2: {nearby: fewest, overall: fewest}
    3: {nearby: most, overall: fewest}
    4: {nearby: most, overall: most}
  ties: [marquisate, eyrie, denizens]

# Page 40.
war:
  modifiers: {leading: 0, trailing: 1, still_leading: -1, strong: 0, resource: 1, captive: 0}
  strengths: null
  defences: [[fortifications]]
  defeats: false
  attacks_from_the_edge: true
  boons:
    attack: {text: "Take a neighbouring clearing, or else just its fortifications.", page: 40}
    fortify: {page: 40}
    obtain: {text: "The faction gains a resource, worth plus one on its next roll if it still has it.", page: 40}
    capture: {major: false, text: A rival loses someone who matters., page: 40}
    establish-cells: null
    stamp-cells: null
    build-industry: null
    revolt: null
    build-roost: null
