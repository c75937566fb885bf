# Everyday words for the fields of a sheet, in addition to those that every game has.
synonyms:
  depletion: [supplies, depleted, provisions]
  wear: [dented, damaged, worn, holding up, durability, battered, scratched]
  Load: [weight, heavy, burden, burdened, overloaded, encumbered, weighed down, too much, carrying too much, can i carry, can carry]
  reputation: [rep, standing, stand, think of, popular, liked, likes, next level]
  prestige: [fame, famous, renown]
  notoriety: [notorious, infamous, wanted]
  advances: [advancements, level ups, experience, xp]
  feats: [roguish feats]
  weapon skills: [skills, special weapon moves, weapon moves]
  ranged weapons: [ranged]
  melee weapons: [melee]
  far range: [far, long range, distance]
  close range: [close]
  intimate range: [intimate]
  tags: [qualities, properties, worth, range]
  connections: [relationships, bonds, ties]
  background: [backstory, history]
  still to choose: [unfinished, left to do, left to choose, left to pick]

antonyms:
  reputation: [hated, hates, disliked, unpopular, bad odour, bad odor, bad books, bad terms, in trouble, grudge]
