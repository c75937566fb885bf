moves:
  fight: {name: Fight, stats: [fight], takes: nothing, aliases: [attack], cue: an attack, text: A plain Fight check. The GM rules on damage.}
  move: {name: Move, stats: [move], takes: nothing, text: A plain Move check.}
  sense: {name: Sense, stats: [sense], takes: nothing, text: A plain Sense check.}
  craft: {name: Craft, stats: [craft], takes: nothing, text: A plain Craft check.}
  control: {name: Control, stats: [control], takes: nothing, text: A plain Control check.}

  trek:
    name: Trek
    aliases: [trekking, travel]
    cue: a journey
    stats: [move]
    does: trek
    takes: party
    text: The scout rolls Move. Each success trims the route's hours or its wear on Composure.
  encounter:
    name: Encounter
    stats: [sense]
    does: discover
    takes: nothing
    text: On arrival with no forced event, the scout's Sense finds one event a success.
  evade:
    name: Evade
    aliases: [evasion, event evasion, evade the event]
    cue: putting off what's coming
    stats: [move, craft]
    does: evade
    text: Move or Craft. Each success puts off a loiter event for a phase.
  rest:
    name: Rest
    aliases: [camp, make camp, camp setup, resting]
    cue: making camp
    stats: [craft]
    does: camp
    takes: party
    text: Everyone rolls Craft. Eight hours pass, and the total decides the Composure regained.
  traverse:
    name: Traverse
    aliases: [athletic, athletics, athletic traverse, traversing]
    cue: hard ground
    stats: [move]
    takes: action
    text: Roll Move to get over hard ground.
  sneak:
    name: Sneak
    aliases: [stealth, stealthy, stealthy traverse]
    cue: moving unseen
    stats: [move]
    takes: action
    text: Roll Move to get about unseen.
  search:
    name: Search
    aliases: [searching, search others]
    cue: looking for items or clues
    stats: [sense]
    does: search
    text: Roll Sense. Each success turns up an item or a fact.
  search-events:
    name: Search for Events
    aliases: [search events]
    stats: [sense]
    does: discover
    text: Roll Sense. Each success turns up an event.
  negotiate:
    name: Negotiate
    aliases: [negotiation]
    cue: talking someone round
    stats: [fight, sense, control]
    does: negotiate
    text: Fight, Sense or Control. Everyone's successes add up against the GM's value.
  appraise:
    name: Appraise
    aliases: [appraisal, identify]
    cue: working out what it is
    stats: [sense, craft]
    does: appraise
    text: Sense or Craft. Reach the difficulty to know a crystal or a strange item.
  gather-materials:
    name: Gather Materials
    aliases: [materials]
    cue: materials
    stats: [sense, craft]
    does: gather
    text: Sense or Craft. One stone, log, vine or scrap a success, or ten leaves.
  gather-bones:
    name: Gather Bones
    cue: bones
    stats: [craft]
    does: bones
    text: Roll Craft over a fallen human or Thing, for one bone a success.
  gather-food:
    name: Gather Food
    aliases: [forage]
    cue: food
    stats: [sense, control]
    does: forage
    table: food
    text: Sense or Control. Each success is a Food Find.
  gather-water:
    name: Gather Water
    cue: water
    stats: [sense, control]
    does: forage
    table: water
    text: Sense or Control. Each success is a Water Find.
