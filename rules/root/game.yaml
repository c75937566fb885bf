name: Root
aliases: [Root core rules, Root the roleplaying game]
system: root

stats:
  charm: {name: Charm, text: How well you deal with other denizens.}
  cunning: {name: Cunning, text: How sharp you are at noticing and scheming.}
  finesse: {name: Finesse, text: How deft and precise you are.}
  luck: {name: Luck, text: How often chance takes your side.}
  might: {name: Might, aliases: [strength], text: How strong and tough you are.}

tracks:
  exhaustion:
    name: Exhaustion
    aliases: [exhaustions, exhausts, fatigue]
    text: Spent energy. Full, you cannot spend more. A box past the end and you collapse.
    page: 125
    overflow: {says: "{actor} collapse{s}", recap: "{actor} collapsed", label: Collapsed}
  injury:
    name: Injury
    aliases: [injuries, wound, wounds]
    text: Wounds. Full, you are barely alive. A box past the end kills you.
    page: 125
    overflow:
      says: "{actor} fall{s}"
      recap: "{actor} fell"
      label: Dead
      confirm: That is past the last box. GM, does {actor} die?
  depletion:
    name: Depletion
    text: Supplies and small coin. Full, your pockets are empty, and any more is ignored.
    page: 125
  wear:
    name: Wear
    text: Damage to gear. A box past the end destroys it.
    page: 125
    only: npc
    overflow: {says: Their gear is destroyed, carries_on: true}
  morale:
    name: Morale
    text: An NPC's will to go on. A box past the end and they run or give in.
    page: 125
    only: npc
    overflow: {says: "{actor} break{s}. They flee or submit", recap: "{actor} broke", label: Fled or surrendered}

limits: {starting_bonus: 1, starting_stat: 2, stat: 3}
usual_harm: {injury: 1}

aid:
  help: {amount: 1, cost: {exhaustion: 1}}
  interfere: {amount: -2, cost: {exhaustion: 1}}
  extra_cost: {exhaustion: 1}
  extras:
    conceal:
      name: Unseen
      aliases: [conceals it, conceal it, concealing it, hides it, hide it, secretly, in secret, covertly, concealed]
    opportunity:
      name: An opportunity
      aliases: [opportunity, an opening, opening]
    obstacle:
      name: An obstacle
      aliases: [obstacle]

examples:
  - Nettle sneaks past the guards
  - Hob kicks the cellar door in
  - Sedge tries to work out what the sergeant wants
  - Hob marks two injury
  - What can Wisp do?
  - What does Orator do?
hard_to_hear:
  [Marquisate, Eyrie, Denizens, Alliance, prestige, notoriety, Value, armour, Harrier, Arbiter,
   Ronin, Vagrant, Tinker, Scoundrel]
