# Making the Woodland, pages 225-235 and 239.
# A list is a d6 table whose entries share the faces equally. A list of lists takes two dice: row,
# then column. A mapping of numbers gives each result under the lowest total that reaches it.
woodland:
  communities: [rabbit, mouse, fox]
  paths: {2: 1, 3: 2, 5: 3, 10: 4, 12: 5}
  names:
    - [Patchwood, Underleaf, Ironvein]
    - [Clutcher's Creek, Pinehorn, Sundell]
    - [Rooston, Milltown, Oakenhold]
    - [Limberly, Allaburrow, Blackpaw's Dam]
    - [Flathome, Tonnery, Firehollow]
    - [Opensky Haven, Icetrap, Windgap Refuge]
  corners: [northwest, northeast, southwest, southeast]

  features:
    stronghold: {name: stronghold, aliases: [keep], faction: marquisate}
    sawmill: {name: sawmill, aliases: [saw mill], faction: marquisate, repeats: true}
    workshop: {name: workshop, faction: marquisate, repeats: true}
    recruiter: {name: recruiting post, aliases: [recruiter], faction: marquisate, repeats: true}
    roost: {name: Roost, faction: eyrie}
    base: {name: base, faction: alliance}
    sympathy: {name: sympathy, aliases: [cell, cells], faction: alliance, structure: false}
    fortifications: {name: fortifications, aliases: [fortification, fort, defences, defenses]}

  # The lowest 2d6 that succeeds, at one path away, then two, and so on.
  control:
    marquisate: [5, 7, 10, 12]
    eyrie:
      - {control: 6, roost: 9}
      - {control: 9, roost: 11}
      - {control: 11, roost: 12}
    most_roosts: 4
    most_eyrie_clearings: 6
    sympathy: {uncontrolled: 9, controlled: 11, contested: 8}
    uprising: 10
    uprising_spreads: 12
    freed: 11

  war_status:
    2: untouched
    8: battle-scarred
    11: battle-scarred and occupied
    13: battle-scarred, occupied and fortified

  details:
    inhabitants:
      name: Inhabitants
      table:
        - [mayor, smith, guard captain, rebel leader, enemy captain, village elder]
        - [farmer, thief, local regent, scholar, tax collector, doctor]
        - [armorer, merchant, noble, astronomer, healer, banker]
        - [rabble-rouser, bandit, mercenary, baker, tracker, historian]
        - [faction recruiter, tailor or cobbler, jeweler, sheriff, barber, monk]
        - [soldier, mason, assassin, gambler, minstrel, judge]
    buildings:
      name: Buildings
      table:
        - [mill, forge, well, farm, kiln, town hall]
        - [guard tower, fence or wall, longhouse, archive, larder, grain silo]
        - [armory, infirmary, brewery, bakehouse, woodshop, warehouse]
        - [orchard, custom house, market, monastery, tavern, inn]
        - [almshouse, barracks, schoolhouse, bridge, dam, bank]
        - [fountain, prison, graveyard, courthouse, trading post, aqueduct]
    problems:
      name: Problems
      table:
        - [bear, natural disaster, bandits, enemy occupation, famine, sickness]
        - [tyranny, war, money, inequality, overpopulation, underdevelopment]
        - [corruption, dissent, a vital shortage, too few skilled paws, overtaxation, sabotage]
        - [internal strife, rigid traditions, prejudice, brutality, protection racket, xenophobia]
        - [road damage, obsolescence, assimilation, coup, poisoned supplies, crumbling buildings]
        - [fearmongering, warmongering, smugglers, thieves, censorship, a strange mystery]
