# Rolls beyond plain attributes and skills. `needs` names an Edge, Tinge or Hideout Edge.
accord:
  start: 2          # plus half the Spirit die
  fear_loss: 1
  tinges_at_zero: 4
  per_companion: 1
  cruelty: [-1, -2]

pactstone: {tokens: 5, rounds: 3, per_wound: 2, per_accord: 1, point_worth: 2, damage: [6, 6, 6]}

moves:
  accord-check: {name: Accord check, aliases: [Accord, Accord roll], procedure: accord, rolls: spirit, text: A Spirit roll. Failing costs Accord and brings a Tinge.}
  murder: {name: Accord check for murder, aliases: [murder, murder check], procedure: accord, rolls: spirit, modifier: -2, reason: murder, cue: killing the helpless, text: "Killing Folk, except to defend yourself, is an Accord check at minus two."}
  cruelty: {name: Accord check for cruelty, aliases: [cruelty, viciousness, cruelty check, Accord check for viciousness], procedure: cruelty, rolls: spirit, reason: cruelty, cue: a cruel act, text: "Cruelty is an Accord check at minus one or two, as the GM judges."}
  cursed-relic: {name: Accord check for a cursed Relic, aliases: [cursed Relic, Relic check], procedure: accord, rolls: spirit, cue: using a cursed Relic, text: Every use of a cursed Relic is an Accord check.}
  open-road: {name: Accord check for the Open Road, aliases: [Open Road, Open Road check], procedure: open-road, rolls: spirit, modifier: -2, reason: the Open Road, cue: a day on the road, text: "Each day out there is an Accord check at minus two, plus one a companion."}
  backlash: {name: Accord check for Backlash, aliases: [Backlash check], procedure: accord, rolls: spirit, text: Backlash always brings an Accord check.}
  pactstone-backlash: {name: Accord check for a pactstone, procedure: drift, rolls: spirit, modifier: -2, reason: the pactstone, text: "Failing at a pactstone is an Accord check at minus two. Failing that draws a Drift card."}
  fear: {name: Fear check, aliases: [Fear], procedure: fear, rolls: spirit, cue: facing terror, text: "A Spirit roll. Failing costs one Accord, with no Accord check."}
  pactstone: {name: Draw on a pactstone, aliases: [pactstone, pact stone], procedure: pactstone, rolls: occult, cue: tapping the stones, text: "Five tokens in three rounds earn a charge. A Wound adds two, an Accord one."}
  gear: {name: Gear roll, aliases: [Gear, Gear die], procedure: gear, cue: something in your pack, text: Roll your Gear die to have something that fits in a paw.}
  cast: {name: Cast a power, aliases: [cast, power, arcane skill], procedure: cast, cue: using magic, text: Roll the arcane skill and pay Power Points. A critical failure is Backlash.}
  throw: {name: Thrown attack, aliases: [throwing], procedure: attack, rolls: athletics, text: Hit with a thrown weapon.}
  damage: {name: Damage roll, procedure: damage, text: "Damage that meets Toughness leaves you Shaken, and each four over is a Wound."}
  soak: {name: Soak, aliases: [soak roll], procedure: soak, rolls: vigor, text: A Benny buys a Vigor roll. The success and each raise cancel a new Wound.}
  unshake: {name: Recover from Shaken, aliases: [unshake], procedure: unshake, rolls: spirit, text: A Spirit roll ends Shaken.}
  acquire-asset: {name: Acquire an Asset, procedure: acquire, text: "One Food and a roll borrow an item, gang, vehicle or favour for the next clash."}
  project: {name: Long-term Project, procedure: project, text: One Food buys a roll towards a Dramatic Task that spans downtimes.}
  recover: {name: Recover from an injury, aliases: [Recovery], procedure: recover, text: One Food and a roll mend an injury.}
  pray: {name: Pray at the shrine, aliases: [prayer], procedure: pray, rolls: spirit, needs: secret-shrine, text: "A Spirit success lends the patron's power for the caper, with points equal to the roll."}
  glamour: {name: Glamour, procedure: glamour, rolls: spirit, needs: glamour}
  venom-touch: {name: Venomous touch, aliases: [touch attack], procedure: venom, rolls: fighting, needs: warning-paws}
  resist-venom: {name: Resist venom, procedure: resist-venom, rolls: vigor, text: Roll Vigor or take a level of Fatigue.}
  regenerate: {name: Regenerate, procedure: regenerate, rolls: healing, needs: regrowth}

# When a bonus applies. Saying one of the aliases with a roll claims it. Otherwise `text` is
# asked, but only if the bonus would change the outcome.
situations:
  scent: {name: by scent, aliases: [scent, smell, sniff, sniffs, nose], text: "By scent?"}
  swimming: {name: swimming, aliases: [swim, swims, underwater], text: "Swimming?"}
  trick: {name: as a Trick, aliases: [trick], text: "Is that a Trick?"}
  still: {name: standing still, aliases: [stock still, keep still, dead still, freeze, freezes, motionless], text: "Standing quite still?"}
  indoors: {name: indoors, aliases: [inside], text: "Indoors?"}
  mayhem: {name: for mayhem, aliases: [mayhem, sabotage, bomb, trap], text: "Is that for mayhem?"}
  spirits: {name: about spirits, aliases: [spirits, ghost, ghosts, shades], text: "Does it deal with spirits?"}
  squirming: {name: squirming, aliases: [squirm, squirms, wriggle, wriggles, squeeze, squeezes], text: "Squirming free or through?"}
  tracked: {name: to avoid being tracked, aliases: [being tracked, tracked, cover our trail, cover my tracks]}
  dark: {name: in the dark, aliases: [in low light, in dim light, for darkness]}
  sonic: {name: against sound, aliases: [sonic, against a sonic attack]}
  shards: {name: to procure shards, aliases: [for shards, for pactstone shards]}
