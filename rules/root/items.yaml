# Load and Value are as printed, and already count each item's tags.
items:
  dagger: {name: Dagger, aliases: [knife, blade], kind: melee, wear: 1, value: 5, load: 0, ranges: [intimate, close], skills: [parry, vicious-strike], tags: [quick]}
  greatsword: {name: Greatsword, aliases: [great sword, sword, blade], kind: melee, wear: 2, value: 6, load: 2, ranges: [close], skills: [cleave, storm-a-group, disarm], tags: [large, sharp, bulky]}
  mousefolk-short-sword: {name: Mousefolk Short Sword, aliases: [short sword, shortsword, blade], kind: melee, wear: 3, value: 6, ranges: [close], skills: [parry, disarm], tags: [mousefolk-steel]}
  foxfolk-longsword: {name: Foxfolk Longsword, aliases: [longsword, long sword, sword, blade], kind: melee, wear: 2, value: 5, ranges: [close], skills: [disarm, vicious-strike], tags: [foxfolk-steel]}
  rabbitfolk-axe: {name: Rabbitfolk Axe, aliases: [axe, ax], kind: melee, wear: 2, value: 4, ranges: [close], skills: [disarm], tags: [rabbitfolk-steel]}
  smithy-hammer: {name: Smithy Hammer, aliases: [hammer], kind: melee, wear: 2, value: 5, ranges: [intimate, close], skills: [cleave], tags: [heavy-bludgeon]}
  staff: {name: Staff, kind: melee, wear: 2, value: 4, ranges: [close], skills: [parry], tags: [blunted]}
  quarterstaff: {name: Quarterstaff, aliases: [quarter staff, staff], kind: melee, wear: 3, value: 6, ranges: [close], skills: [parry], tags: [reach, blunted]}
  sling-and-rocks: {name: Sling and Rocks, aliases: [sling], kind: ranged, wear: 2, value: 3, load: 0, ranges: [close], skills: [harry-a-group]}
  shortbow: {name: Shortbow, aliases: [short bow, bow], kind: ranged, wear: 4, value: 6, ranges: [close], skills: [quick-shot], tags: [short-limbs]}
  longbow: {name: Longbow, aliases: [long bow, bow], kind: ranged, wear: 4, value: 5, ranges: [far], skills: [harry-a-group]}
  trick-bow: {name: Trick Bow, kind: ranged, wear: 3, value: 5, ranges: [close], skills: [harry-a-group, trick-shot]}
  crossbow: {name: Crossbow, aliases: [cross bow], kind: ranged, wear: 2, value: 6, ranges: [far], skills: [trick-shot], tags: [oiled-string, hair-trigger, iron-bolts]}
  leather-armor: {name: Leather Armour, aliases: [leather armor, leather, leathers], kind: armour, wear: 2, value: 3, tags: [flexible]}
  chainmail: {name: Chainmail, aliases: [chain mail, chain, mail], kind: armour, wear: 3, value: 3, load: 2, tags: [tightly-woven, weighty]}
  plate-armor: {name: Plate Armour, aliases: [plate armor, plate, plate mail], kind: armour, wear: 4, value: 3, load: 2, tags: [arrow-proof, cumbersome, weighty]}
  robes: {name: Robes, aliases: [robe], kind: armour, wear: 1, value: 2, tags: [unassuming]}
