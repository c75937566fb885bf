beast_within_points: 3

kith:
  badger: {name: Badger, traits: [Blustering, Ironlord, Big Bones]}
  beaver: {name: Beaver, traits: [Industrious, Miller, Natural Swimmer]}
  cat: {name: Cat, traits: [Adaptive, Softpaw, Sharp Claws]}
  fox: {name: Fox, traits: [Sly, Redtail, Reynard's Get]}
  hare: {name: Hare, aliases: [rabbit], traits: [Altruistic, Longear, Leaps & Bounds]}
  hedgehog: {name: Hedgehog, traits: [Punchy, Pricklepig, Lucky Charm]}
  hog: {name: Hog, aliases: [boar, pig], traits: [Aggressive, Bristlehide, Iron Gullet]}
  marten: {name: Marten, traits: [Mystical, Walker, Always Hungry]}
  mole: {name: Mole, traits: [Secretive, Blindeye, Heavy Claws]}
  opossum: {name: Opossum, aliases: [possum], traits: [Shy, Wormtail, Adderproof]}
  otter: {name: Otter, traits: [Jocular, Waterdog, Brawny]}
  pangolin: {name: Pangolin, traits: [Vainglorious, Scaly, Long Tail]}
  raccoon: {name: Raccoon, traits: [Gregarious, Cleanhands, Knows A Guy]}
  roden: {name: Roden, aliases: [rodent, mouse, rat], traits: [Negligible, Roden, Quick as a Flash]}
  squirrel: {name: Squirrel, traits: [Brave, Ironwood, Battle-wise]}
  turtle: {name: Turtle, shelled: true, traits: [Simple, Hardback, Unflappable]}
  wolf: {name: Wolf, traits: [Fierce, Howler, Terrible Jaws]}
