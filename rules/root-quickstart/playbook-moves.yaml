moves:
  # Arbiter

  carry-a-big-stick:
    cue: null
    text: Trusting fate by sheer unplanned force, roll Might.
    page: 17
    roll: null
    hit: null
    strong: null
    miss: null
    options: null
    hooks: [{on: trust-fate, ask: "By sheer force, {actor}?", aliases: [force], swap: might}]
  guardian:
    options:
      counter: {do: {forward: {on: weapon}}}
  crash-and-smash:
    options:
      gear: {do: {pick: {options: {damaged: {aliases: [damage, decay], do: [run: damage_gear]}}}}}
  hardy:
    text: One more injury box. Clear one injury on each journey, or when time passes.
    page: 17
    hooks:
      - {when: [arriving, time-passing], needs: injured, unless: travelling, once: scene, do: {clear: {injury: 1}}}
  weapon-master:
    name: Weapon Master
    text: Gain Improvise a Weapon. You choose its range and its tag, and the GM only its flaw.
    page: 17
    grants: {skills: improvise-a-weapon}
    hooks: [{when: outcome, on: improvise-a-weapon, adjust: {own-design: 1}}]

  # Ranger

  silent-paws:
    text: On a stealthy feat, mark exhaustion to take one downside fewer.
    page: 19
    hooks:
      - when: outcome
        on: roguish-feat
        unless: counterfeit
        tiers: [weak, strong]
        ask: "One downside fewer by stealth, {actor}?"
        cost: {exhaustion: 1}
        adjust: {picks: -1}
  darkened-blade:
    name: Darkened Blade
    text: Murder the unaware with any close weapon. On a miss, mark exhaustion to stay hidden.
    page: 19
    hooks:
      - {when: gate, on: murder, needs: trained, reach: close, unskilled: true, ask: "Are they unaware of {actor}?"}
      - when: outcome
        on: murder
        tiers: [miss]
        ask: "Stay hidden, {actor}?"
        cost: {exhaustion: 1}
        do: "{actor} stays hidden"
  forager:
    text: On entering a forest, clear one decay.
    page: 19
    hooks: [{when: setting-out, on: travel-forest, do: {clear: {decay: 1}}}]
  dirty-fighter:
    page: 19
    grants:
      choose_skills: {among: [murder, confuse-senses, improvise-a-weapon, disarm, vicious-strike]}

  # Scoundrel

  explosive-personality: {name: Arsonist, aliases: [explosive personality], page: 21}
  its-a-distraction:
    text: Gain Murder. When fire, flood or the like distracts your victim, roll it with Luck.
    page: 21
    grants: {feats: null, skills: murder}
    hooks: [{on: murder, ask: "Is some danger distracting them?", swap: luck}]
  daredevil:
    text: Rush into danger with no plan, and you have two boxes of Luck Armour until it passes.
    page: 21
    do: {make: {wear: 2}}
  danger-mask:
    text: Masked, your Reputation counts as minus two, and you get plus one on Trust Fate and Scoundrel moves. Losing it costs exhaustion.
    page: 21
    hooks:
      - {on: [trust-fate, scoundrel], needs: worn, adjust: {roll: 1}}
      - {when: taken, needs: this-item, do: {mark: {exhaustion: 1}}}
      - {when: destroyed, needs: this-item, do: {mark: {exhaustion: 3}}}

  # Thief

  breaking-and-entering:
    text: On a feat that gets you into or out of somewhere you have been, one exhaustion keeps a way out open, whatever you roll.
    page: 23
    hooks:
      - &way-out
        when: outcome
        on: roguish-feat
        unless: &no-way-in [counterfeit, hide, pickpocket, sleight-of-hand]
        ask: "Been here before, {actor}? You can keep a way out."
        cost: {exhaustion: 1}
        bar: cornered
        adjust: {picks: -1}
        do: "{actor} has a way out"
      - {<<: *way-out, on: *no-way-in, unless: [], on_request: true}
  disappear-into-the-dark:
    options:
      reveal: {do: {forward: {on: weapon}}}

  # Tinker

  workshop:
    name: Workshop
    cue: starting a project in the workshop
    text: A place of your own, with three features and two downsides. Name a project there, and the GM sets one to four conditions.
    page: 25
    do: [run: enter_workshop, start_project: 4]
    hooks:
      - when: learned
        do:
          - run: site_workshop
          - pick:
              count: 3
              ask: Which three features has the workshop?
              options:
                traps: {label: Booby traps, do: {fit: booby traps}}
                aide: {label: An assistant, aliases: [aide], do: {fit: an assistant}}
                stock: {label: Wood and metal, do: {fit: wood and metal}}
                tools: {label: Hand tools, do: {fit: hand tools}}
                food: {label: Food and water, do: {fit: food and water}}
                medicine: {label: Medicine, do: {fit: medicine}}
                forge: {label: A forge, aliases: [anvil], do: {fit: a forge}}
                loom: {label: A loom, do: {fit: a loom}}
                cages: {label: Cages, do: {fit: cages}}
                alchemy: {label: An alchemy stand, aliases: [alchemical stand], do: {fit: an alchemy stand}}
          - pick:
              count: 2
              ask: And which two downsides?
              options:
                remote: {label: Hard to reach, aliases: [difficult to reach, remote], do: {fit: hard to reach}}
                known: {label: Widely known, aliases: [accessible], do: {fit: widely known}}
                stores: {label: Small stores, aliases: [supplies], do: {fit: small stores}}
                scrounged: {label: Scrounged equipment, do: {fit: scrounged equipment}}
                exposed: {label: Poorly defended, do: {fit: poorly defended}}
                dependent: {label: Needs a local resource, aliases: [dependent], do: {fit: needs a local resource}}
  repair:
    cue: mending gear in the workshop
    text: In your workshop, clear all of an item's decay. A broken one takes one condition first.
    page: 25
    do: [run: enter_workshop, run: repair_whole]
  big-pockets:
    text: One more decay box.
    page: 25
    grants: {tracks: {depletion: null, decay: 1}}
  nimble-mind:
    text: For a feat with a lock or mechanism, mark decay to roll Cunning.
    page: 25
    hooks:
      - {on: [disable-device, pick-lock], cost: {decay: 1}, swap: cunning}
      - {on: roguish-feat, unless: [disable-device, pick-lock], ask: "Is a mechanism involved?", cost: {decay: 1}, swap: cunning}
  give-and-take:
    name: Give and Take
    text: Wreck a lock or mechanism by know-how, with Cunning. On 7-9 it does something that you did not foresee.
    page: 25
    hooks:
      - on: wreck-something
        ask: A lock or mechanism, by know-how?
        swap: cunning
        bar: [collateral, attention, spot]
        add:
          surprise: {label: "What unforeseen thing happens?"}

  # Vagrant

  lets-play:
    text: Gamble to get someone talking and roll Charm. On a hit they do; 7-9 costs a decay. On a miss, lose one, or three to hear it.
    page: 27
    weak: [mark: {decay: 1}]
    miss: {pick: {ask: "{actor}: one decay to quit, or three to get them talking?"}}
    options:
      quit: {aliases: [cut my losses, one decay, walk away], do: [mark: {decay: 1}]}
      stay: {aliases: [three, three decay, get them talking, keep playing], cost: {depletion: null, decay: 3}}
  pocket-sand: {text: "Gain Blind, and roll it with Cunning.", page: 27}

  # The core book's alone

  sterling-reputation: null
  subduing-strikes: null
  talon-on-the-pulse: null
  orator: null
  well-read: null
  fast-friends: null
  strong-draw: null
  cross-country: null
  fleet-of-foot-and-hand: null
  dont-shoot-the-messenger: null
  parkour: null
  traveler-extraordinaire: null
  smugglers-path: null
  poisons-and-antidotes: null
  always-armed: null
  knowing-a-lords-will: null
  well-mannered: null
  fealty: null
  keep-oath: null
  break-oath: null
  the-rules-of-war: null
  always-watching: null
  toolbox: null
  dismantle: null
