name: Things in the Woods
aliases: [the woods]
system: things-in-the-woods

stats:
  fight: {name: Fight}
  move: {name: Move}
  sense: {name: Sense}
  craft: {name: Craft}
  control: {name: Control}

pools:
  composure:
    name: Composure
    text: Treks and disasters wear it down, and camp restores it. The GM says what zero means.

daylight: [6, 18]
rest_phases: 8
round_actions: 2

disasters:
  - {faces: [1, 2, 3], composure: 3}
  - {faces: [4, 5], drops: gear}
  - {faces: [6, 7], destroys: gear}
  - {faces: [8, 9], weather: true}
  - {faces: [10], destroys: tool}
  - {faces: [11], destroys: armor}
  - {faces: [12], destroys: weapon}

materials:
  leaves: {name: leaves, aliases: [leaf, foliage, fronds], each: 10}
  stone: {name: stone, aliases: [stones, rock, rocks, flint, pebbles]}
  logs: {name: logs, aliases: [log, wood, timber, firewood, lumber], tools: [axe, chainsaw]}
  vines: {name: vines, aliases: [vine, creepers, ivy]}
  scrap: {name: scrap, aliases: [metal, salvage], source: an empty to strip}

# The rules summary prints none of these. Each table fills in its own during play.
tables:
  food: {name: Food Find, aliases: [food]}
  water: {name: Water Find, aliases: [water]}
  weather: {name: Weather}

terms:
  check: {name: Check, aliases: [checks], text: Roll a d12 at or under your stat for one success. One is enough.}
  continuing-roll:
    name: Continuing roll
    aliases: [continuing rolls, continuing]
    text: After a success, you may roll against your last die for another. Only a twelve loses them.
  critical:
    name: Critical success
    aliases: [critical, crit]
    text: An eleven always scores, and your next target is ten.
  disaster:
    name: Disaster
    aliases: [disasters, critical failure]
    text: A twelve wipes out the check and costs Composure, equipment or fair weather.
  trait: {name: Trait, aliases: [traits], text: Each trait rerolls one die a session.}
  semblance: {name: Semblance, text: "A point of Bond adds its rating to a target or to damage, or fires a facet."}
  bond: {name: Bond, aliases: [bonds], text: Its points pay for your semblance.}
  phase: {name: Phase, aliases: [phases], text: "An hour, with one action each."}
  round: {name: Round, aliases: [rounds], text: "A minute, with two actions each."}
  event: {name: Event, aliases: [events], text: Events take no time. Forced ones start on arrival; the rest must be found.}

examples:
  - Ines looks around for something to eat.
  - Odo searches the cabin.
  - Odo loses two Composure.
  - We make camp.
  - What time is it?
hard_to_hear: [Composure, semblance, Bond, trek, facet, loiter, appraise]
