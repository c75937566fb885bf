# Everyday words for the fields of a sheet. A key lists labels, and applies to those that a game has.
# A pack adds its own under the same two keys.

synonyms:
  injury, wounds, harm, damage:
    [hurt, injured, wounded, bleeding, banged up, beaten up, beat up, battered, roughed up, bloodied, injuries, wounds, damage taken, health, hit points, hp]
  wounds: [harm, damage]
  exhaustion, fatigue:
    [tired, exhausted, fatigued, worn out, weary, knackered, shattered, winded, drained, wiped out, sleepy, tiredness, exhaustion, fatigue, energy, stamina]
  stress, strain: [stressed, strained, rattled, frazzled, on edge]
  value, coin, gold, money, cash, credits, silver:
    [money, cash, coins, gold, silver, funds, purse, wealth, savings, budget, rich, richest, richer, wealthiest, well off, kitty]
  gear, equipment, inventory:
    [gear, equipment, inventory, items, carrying, carry, kit, stuff, belongings, possessions, pack, backpack, bag, pockets, on me]
  weapons: [armed, arms, fighting with, fight with, wielding]
  armour, armor: [armour, armor, armoured, armored, wearing]
  stats: [attributes, ability scores, statistics, good at, bad at, best at, worst at]
  conditions: [status effects, afflictions, ailments]
  playbook: [class, archetype]
  moves: [abilities, special moves, playbook moves, special powers]
  hold: [questions]
  bonus: [forward, ongoing, modifiers, buffs]
  might, strength, brawn: [strong, strongest, stronger, muscle, strength, mightiest]
  charm, charisma: [charming, charisma, charismatic, talker, talking, persuasive, likeable]
  cunning, smarts, insight, wits: [clever, cleverest, smart, smartest, smarter, brains, intelligence, brightest, sharpest]
  finesse, agility, nimbleness: [agile, nimble, nimblest, dexterity, dextrous, deft, agility]
  luck: [lucky, luckiest, luckier]

antonyms:
  injury, wounds, harm, damage: [unhurt, uninjured, unharmed, healthy, healthiest, unscathed]
  exhaustion, fatigue: [rested, fresh, freshest]
  value, coin, gold, money, cash, credits, silver: [broke, skint, poor, poorest, penniless]
  might, strength, brawn: [weak, weakest, weaker]
  cunning, smarts, insight, wits: [dim, dimmest, dumbest]
  finesse, agility, nimbleness: [clumsy, clumsiest]
  luck: [unlucky, unluckiest]
