# Everyday words for the fields of a sheet, in addition to those that every game has.
synonyms:
  Composure: [sanity, nerve, calm, calmest, composed, health]
  Fight: [fighter, strong, strongest, strength]
  Move: [fast, fastest, quickest, speed, agile]
  Sense: [perception, perceptive, observant]
  Craft: [handy, handiest]
  Control: [willpower]
  traits: [rerolls]
  supplies: [provisions, materials, resources, food, water]
  weapon: [armed]
  armor: [armour]
  tool: [implements]
  facets: [powers, abilities]

antonyms:
  Composure: [hurt, rattled, shaken, scared, frightened, stressed, freaked out]
