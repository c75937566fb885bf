# Everyday words for the fields of a sheet, in addition to those that every game has.
synonyms:
  Endurance: [health, hit points, hp, life, healthy, healthiest]
  conditions: [status effects]
  exploits: [abilities, powers, spells, special moves, moves]
  gear: [items]
  Tradition: [class, playbook]
  Coat: [species, animal]
  Heartbeats: [actions]
  Dashes: [movement]
  Momentum: [team pool]
  Next roll: [fortune, misfortune]
  Sneakily: [sneakiest, stealthiest]
  Quickly: [quickest, fastest]
  tongues: [languages, speak]

antonyms:
  Endurance: [hurt, injured, wounded, bleeding, banged up, beaten up, battered, damage]
  Armor: [broken]
