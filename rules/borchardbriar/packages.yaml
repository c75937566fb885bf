# The setting prints no damage, Armor or Parry for these, so each is asked once as a house rule.
weapons:
  short-sword: {name: short sword, aliases: [sword, shortsword]}
  knife: {name: knife, aliases: [dagger]}
  rapier: {name: rapier}
  club: {name: club, aliases: [cudgel]}
  mace: {name: mace}
  hand-axe: {name: hand axe, aliases: [hatchet]}
  battle-axe: {name: battle axe, aliases: [axe]}
  great-axe: {name: great axe, aliases: [axe]}
  spear: {name: spear}
  staff: {name: staff}
  kosh: {name: kosh, aliases: [cosh]}
  bow: {name: bow, skill: shooting}
  crossbow: {name: crossbow, skill: shooting}
  sling: {name: sling, skill: shooting}
  thrown-weapon: {name: thrown weapon, aliases: [thrown weapons, throwing knife, throwing axe, javelin], skill: athletics}
  shard-blade: {name: shard blade, aliases: [pactstone blade, pactstone knife], ap: 2, shard: true}
  shard-arrow: {name: shard arrow, aliases: [shard arrows, pactstone arrow, pactstone arrows], skill: shooting, ap: 2, shard: true}
  bare-paws: {name: bare paws, aliases: [fist, fists, punch, punches, kick, kicks, unarmed], natural: true}
  bite: {name: bite, aliases: [bites, teeth, jaws, fangs], natural: true}
  horns: {name: horns, aliases: [antlers, gore, gores], natural: true}

armor:
  light-leather: {name: light leather jacket, aliases: [light leather]}
  boiled-leather: {name: boiled leather jacket, aliases: [boiled leather]}
  chain-shirt: {name: chain shirt}
  plate-corselet: {name: plate corselet}

shields:
  small-shield: {name: small shield}
  medium-shield: {name: medium shield}
  large-shield: {name: large shield}

# `weapons` holds one list for each weapon; where a list has several, the player picks.
partisan_packages:
  banneret: {name: Banneret's Berth, aliases: [Banneret], gear_step: -1, weapons: [[short-sword]], shield: medium-shield, armor: plate-corselet, items: [heavy helm, survivor's guilt]}
  big-tom: {name: Big Tom's Arms, aliases: [Big Tom], weapons: [[great-axe]], armor: boiled-leather, items: [a bad reputation]}
  duelist:
    name: Duelist's Tools
    aliases: [Duelist]
    gear_step: 1
    weapons: [[rapier, short-sword, knife, club, mace, hand-axe], [knife, rapier, short-sword, club, mace, hand-axe]]
    armor: light-leather
    items: [something to prove]
  hurler: {name: Hurler's Pride, aliases: [Hurler], gear_step: 1, weapons: [[thrown-weapon]], ammunition: {athletics: 9}, shield: small-shield, armor: boiled-leather, items: [steady paws]}
  meow-street:
    name: Meow Street Runner's Standard Issue
    aliases: [Meow Street, Meow Street Runner]
    gear_step: -1
    weapons: [[short-sword, rapier, knife, club, mace, hand-axe], [kosh, sling]]
    shield: small-shield
    armor: boiled-leather
    items: [leather cap, the Badge]
  poacher: {name: Poacher's Bush Kit, aliases: [Poacher], weapons: [[bow, crossbow, sling], [knife]], ammunition: {shooting: 20}, armor: light-leather, items: [quiver, this morning's catch]}
  safeguard: {name: Safeguard's Aegis, aliases: [Safeguard], weapons: [[battle-axe]], shield: large-shield, armor: chain-shirt, items: [deja vu]}
  # An equipment package that is taken in place of a partisan one.
  fat-cat: {name: Fat Cat's Luxury, aliases: [Fat Cat], gear_step: 1, entourage_die: 4, items: [formal garb, jewelry worth 50 bd, waterskin]}

equipment_packages:
  merchant: {name: Merchant's Stock & Trade, aliases: [Merchant], gear_die: 8, items: [formal garb, bedroll and blanket, map, flint and tinder, 3 torches, 3 samples of stock]}
  scholar: {name: Scholar's Study, aliases: [Scholar], gear_die: 6, items: [normal garb, backpack, quill and ink, 2 barkbound books, mortar and pestle]}
  ruffian: {name: Ruffian's Kit, aliases: [Ruffian], gear_die: 4, items: [normal garb, backpack, shovel, bedroll, waterskin, tinderbox]}
  hedgewise: {name: Hedgewise Trade, aliases: [Hedgewise], gear_die: 4, items: [normal garb, ceremonial clothing, backpack, mortar and pestle, flint and tinder], one_of: [3 doses of Catmint, 3 doses of Daybreak]}
  cat-burglar: {name: Cat Burglar's Bindle, aliases: [Cat Burglar, Burglar], gear_die: 6, items: [normal garb, lockpicks, grappling hook, 10 feet of rope]}
  vicar: {name: Vicar's Craft, aliases: [Vicar], gear_die: 6, items: [formal garb, prayer book, bedroll and blanket, 2 vials of sacred oil]}
