equipment:
  load:
    stat: might
    unburdened: {base: 4, per_point: 1}
    most: {base: 8, per_point: 2}
  # A custom item is of this kind if a word of its name ends like one of these.
  kinds:
    armour: [armour, armor, shield, buckler, mail, plate, robe, robes, helm, helmet, jerkin]
    ranged: [bow, sling]
    melee: [sword, blade, dagger, knife, axe, hammer, mace, club, staff, spear, rapier, halberd, sabre, saber]
  # Each comes out of the pack for one depletion.
  small_items:
    [rope, torch, lantern, candle, candles, grappling hook, gloves, food, rations, tinderbox, lockpicks,
     lock picks, pocket knife, smoke bomb, mirror, quill, ink, parchment, map, flask, oil, bedroll,
     ball bearings, bandages, compass, crowbar, chalk, spyglass, shovel, net, blanket, whistle]
  windfall: 5
  prices:
    food: {name: Food for a day, aliases: [food, meal, rations, day of food], least: 1}
    remedies: {name: Healing supplies, aliases: [medicine, bandages], least: 1}
    night: {name: A night at an inn, aliases: [room, night at an inn, night at the inn, room at the inn, room for the night], least: 1}
    week: {name: A week at an inn, aliases: [week at an inn, week at the inn], least: 3, most: 4}
    fortnight: {name: Two weeks at an inn, aliases: [two weeks at the inn], least: 5, most: 6}
    tools: {name: Basic tools, aliases: [tools], least: 2}
    cloak: {name: A cloak, aliases: [cloak], least: 2}
    wheelbarrow: {name: A wheelbarrow, aliases: [wheelbarrow], least: 3, most: 4}
    wagon: {name: A wagon, aliases: [wagon, cart], least: 5, most: 6}
    boat: {name: A boat, aliases: [boat, riverboat], least: 7, most: 10}

recovery:
  spans:
    hours: {name: a few hours, aliases: [an hour, some hours, an afternoon, the afternoon, a morning, the morning]}
    day: {name: a night, aliases: [the night, one night, overnight, tonight, a day, the day, one day, all day]}
    days: {name: a couple of days, aliases: [two days, three days, a few days, two nights, three nights, a few nights]}
    week: {name: a week, aliases: [one week, the week, seven days]}
    fortnight: {name: two weeks, aliases: [a fortnight, a couple of weeks, three weeks]}
    month: {name: a month, aliases: [one month, four weeks]}
  respites:
    camp:
      name: a camp
      aliases: [camp, the camp, the forest, the woods, a campsite, a safe camp]
      lodging: true
      clears: {exhaustion: {day: 1, week: 2}}
    loft:
      name: a loft
      aliases: [the loft, a barn, the barn, a hayloft]
      lodging: true
      clears: {exhaustion: {day: 1}}
    bed:
      name: a bed
      aliases: [bed, beds, a real bed, real beds, a proper bed, an inn, the inn, a house, a home]
      lodging: true
      clears: {exhaustion: {day: 2, week: 3}, injury: {week: 1, fortnight: 2, month: 3}}
    plush-bed:
      name: a plush bed
      aliases: [plush beds, luxury, a fine bed, fine beds, a feather bed]
      lodging: true
      clears: {exhaustion: {day: 3, week: 4}, injury: {week: 1, fortnight: 2, month: 3}}
    good-meal: {name: good meal, aliases: [hot meal, hearty meal], clears: {exhaustion: {hours: 1}}}
    fine-meal: {name: exceptional meal, aliases: [excellent meal, great meal], clears: {exhaustion: {hours: 2}}}
    feast: {name: feast, aliases: [banquet, feasting], clears: {exhaustion: {hours: 3, week: 4}}}
    foraging: {name: foraging, clears: {depletion: {hours: 1, day: 2, days: 3, week: 4}}}
    larder: {name: larder, aliases: [pantry, small payment], clears: {depletion: {hours: 1}}}
    house: {name: whole house, aliases: [house, cottage, decent wage], clears: {depletion: {hours: 2}}}
    workshop: {name: rich workshop, aliases: [workshop, generous wage, rich wage], clears: {depletion: {hours: 3}}}
    mansion: {name: mansion, aliases: [manor, rich house, significant wage, princely wage], clears: {depletion: {hours: 4}}}
  # The most boxes at one go, and the price of each.
  healer: {most: 4, value: 1}
  first_aid: {most: 1, cost: {depletion: 1}}
  smith: {most: 4, value: 1}
  mending: {most: 2, cost: {depletion: 1}}
