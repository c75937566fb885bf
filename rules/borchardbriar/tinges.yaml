# Red cards are warm-blooded and black cards cold-blooded. The names are Sayroll's own.
tinges:
  keen-nose: {card: red A, name: Keen Nose, text: Plus two to Survival and Notice by scent., bonuses: [{to: [survival, notice], amount: 2, when: scent}]}
  quills: {card: red 2, name: Quills, text: "The damage field power, on Vigor, with ten points.", power: {id: damage-field, rolls: vigor, points: 10}}
  nocturnal: {card: red 3, name: Nocturnal, text: "Darkness suits you, and half a night's sleep will do."}
  fangs: {card: red 4, name: Fangs, text: "A bite for Strength plus d8, or d10 if you had one.", weapon: {id: bite, die: 8, die_if_armed: 10}}
  echo-ears: {card: red 5, name: Echo Ears, text: "Dim light costs you nothing, but resisting sound is minus two.", in_the_dark: sees, bonuses: [{amount: -2, when: sonic}]}
  long-limbs: {card: red 6, name: Long Limbs, text: Plus one Reach and plus two Pace., reach: 1, pace: 2}
  horns: {card: red 7, name: Horns, aliases: [antlers], text: "A weapon for Strength plus d6, AP four.", weapon: {id: horns, die: 6, ap: 4}}
  hardy-organs: {card: red 8, name: Hardy Organs, text: "Poison cannot touch you, and called shots add no damage.", poison_proof: true}
  beast-lord: {card: red 9, name: Beast Lord, text: "The Beast Bond Edge, and a companion with a Tinge of its own.", grants: [beast-bond], companion: true}
  grasping-tail: {card: red 10, name: Grasping Tail, aliases: [prehensile tail], text: "One more action a round without penalty, though not to move.", free_actions: 1}
  wings: {card: red J, name: Wings, text: You fly at your Pace plus three., flight: 3}
  spellproof: {card: red Q, name: Spellproof, text: "Improved Arcane Resistance, and plus four damage to Sorcerers and Abominations.", grants: [improved-arcane-resistance], bane: 4}
  shade-caller: {card: red K, name: Shade Caller, text: "The summon ally power, on Spirit, with ten points.", power: {id: summon-ally, rolls: spirit, points: 10}}
  gills: {card: black A, name: Gills, text: "You breathe water, and swim at plus two.", bonuses: [{to: [athletics], amount: 2, when: swimming}]}
  crest: {card: black 2, name: Crest, text: Plus two to Tricks that use Persuasion or Intimidation., bonuses: [{to: [persuasion, intimidation], amount: 2, when: trick}]}
  clinging-toes: {card: black 3, name: Clinging Toes, text: You cross walls and ceilings at full Pace., movement: Wall Walker}
  crushing-jaws: {card: black 4, name: Crushing Jaws, text: "A bite for Strength plus d6, whose raise adds 2d4.", weapon: {id: bite, die: 6, on_raise: [4, 4]}}
  warning-paws: {card: black 5, name: Warning Paws, text: Whoever you hit with a touch rolls Vigor or takes Fatigue.}
  heat-pits: {card: black 6, name: Heat Pits, text: Infravision halves the dark's penalty when you attack something warm., in_the_dark: aims}
  blood-eyes: {card: black 7, name: Blood Eyes, text: "For a Fatigue level, all within ten feet check Fear at minus two.", amount: -2}
  shifting-hide: {card: black 8, name: Shifting Hide, aliases: [camouflage], text: Plus two to Stealth while you keep still., bonuses: [{to: [stealth], amount: 2, when: still}]}
  sticky-tongue: {card: black 9, name: Sticky Tongue, text: "The entangle power, on Agility, with ten points.", power: {id: entangle, rolls: agility, points: 10}}
  regrowth: {card: black 10, name: Regrowth, text: "Limbs grow back, and a daily Healing roll mends your Wounds."}
  shell: {card: black J, name: Shell, text: "Armor two, which is Heavy if you already had a shell.", armor: 2}
  cold-sway: {card: black Q, name: Cold Sway, text: "The beast friend power, on Survival, with ten points. Against Folk, subtract half their Smarts.", power: {id: beast-friend, rolls: survival, points: 10, resisted_by: smarts}}
  monstrous-size: {card: black K, name: Monstrous Size, text: Plus two Size., size: 2}
