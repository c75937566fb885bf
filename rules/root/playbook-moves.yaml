moves:
  # Adventurer

  sterling-reputation:
    name: Sterling Reputation
    aliases: [sterling]
    text: Each gain of prestige is one larger. You may erase prestige in place of marking as much notoriety.
    page: 134
    hooks: [{when: prestige, adjust: {gain: 1}}]
  subduing-strikes:
    name: Subduing Strikes
    text: Fighting to subdue, roll melee with Cunning. You cannot then pick serious harm.
    page: 134
    hooks:
      - {on: engage-in-melee, ask: "Subduing them?", aliases: [subduing, subdue, nonlethal], swap: cunning, bar: serious}
  talon-on-the-pulse:
    name: Talon on the Pulse
    cue: asking around town
    text: Ask around a clearing and roll Cunning. Ask three questions on 10+, two on 7-9. On a miss someone dangerous hears of it.
    page: 134
    roll: cunning
    strong: {pick: {count: 3, in_turn: true}}
    weak: {pick: {count: 2, in_turn: true}}
    miss: {ask_gm: "GM, who dangerous hears of it?"}
    options:
      power: {label: "Who has the power here?", brief: who has power, aliases: [in charge, holds power]}
      dissident: {label: "Who is the dissident?", brief: the dissident, aliases: [rebel, troublemaker]}
      fear: {label: "What do the locals fear?", brief: their fears, aliases: [afraid, scared]}
      hope: {label: "What do the locals hope for?", brief: their hopes, aliases: [hope, want]}
      work: {label: "What work is there for vagabonds?", brief: work for vagabonds, aliases: [opportunities, opportunity, jobs]}
  orator:
    name: Orator
    cue: a speech to a crowd
    text: Give a speech, roll Charm. On a hit they act. Pick one safeguard, or two on 10+. On a miss they twist your words.
    page: 134
    roll: charm
    hit: They act on it
    strong: {pick: 2}
    weak: {pick: 1}
    miss: {ask_gm: "GM, how do they twist the message?"}
    options:
      restraint: {label: They won't go too far, aliases: [too far, restraint]}
      resolve: {label: They won't scatter when opposed, aliases: [disband, resistance, stand firm]}
      lead: {label: "They won't need {actor} to lead", aliases: [lead, leader, at their head]}
  well-read:
    name: Well-Read
    text: Cunning rises by one, as far as plus three.
    page: 134
    grants: {stats: {cunning: 1}}
  fast-friends:
    name: Fast Friends
    cue: befriending a stranger
    text: Mirror a new acquaintance, mark exhaustion and roll Cunning. A hit earns a safe answer or small favour; 10+ a secret or a big one.
    page: 134
    target: npc
    cost: {exhaustion: 1}
    roll: cunning
    strong:
      pick:
        options:
          secret: {label: A valuable secret, do: {ask_gm: "GM, what's the secret?"}}
          favour: {label: A serious favour, aliases: [favor], do: "They'll do {actor} a serious favour"}
    weak:
      pick:
        options:
          answer: {label: An honest answer, aliases: [question], do: They'll answer one safe question truly}
          favour: {label: A simple favour, aliases: [favor], do: "They'll do {actor} a simple favour"}
    miss: {ask_gm: "Misjudged. GM, what does their displeasure cost?"}

  # Arbiter

  brute:
    name: Brute
    text: Might rises by one, as far as plus three.
    page: 138
    grants: {stats: {might: 1}}
  carry-a-big-stick:
    name: Carry a Big Stick
    aliases: [big stick]
    cue: talking down a fight
    text: Talk down others' quarrel and roll Charm. On a hit each side stops or marks two exhaustion. 10+ adds plus one to peaceful dealings.
    page: 138
    roll: charm
    hit: {pick: {by: gm}}
    strong: {ongoing: {ask: "Dealing with them peacefully?"}}
    miss: ["They turn on {actor}", {ongoing: {to: others, against: actor}}]
    options:
      stop: {label: They stop for now, brief: they stop, aliases: [stop, stand down, back down]}
      fight:
        label: One side carries on
        aliases: [keep going, keeps going, carry on, keep fighting]
        do: {inflict: {exhaustion: 2}}
      both:
        label: Both carry on
        aliases: [both sides, both keep going]
        do: [{inflict: {exhaustion: 2}, run: next_foe}, {inflict: {exhaustion: 2}}]
  crash-and-smash:
    name: Crash and Smash
    cue: smashing through to reach someone
    text: Smash through to something and roll Might. You get there, paying one price on 10+, two on 7-9. On a miss you arrive exposed.
    page: 138
    roll: might
    hit: "{actor} gets there"
    strong: {pick: 1}
    weak: {pick: 2}
    miss: {ask_gm: "Through, but wide open. GM, your move"}
    options:
      hurt: {label: Mark an injury, aliases: [hurt myself, get hurt, injury], do: {mark: {injury: 1}}}
      break: {label: Break something important, aliases: [surroundings], do: {ask_gm: "GM, what breaks?"}}
      gear:
        label: Damage or drop some gear
        aliases: [gear, equipment, leave something behind]
        do:
          pick:
            by: gm
            options:
              damaged: {label: Damaged, aliases: [damage, wear], do: {mark: {wear: 1}}}
              dropped: {label: Left behind, aliases: [dropped, lost], do: {run: leave_behind}}
  hardy:
    name: Hardy
    text: One more injury box. Clear two injury on each journey, or when time passes.
    page: 138
    grants: {tracks: {injury: 1}}
  strong-draw:
    name: Strong Draw
    text: Mark bow wear to Target Someone with Might. On a hit, one exhaustion adds an injury, and a second ignores armour.
    page: 138
    hooks:
      - on: target-someone
        needs: with-a-bow
        cost: {wear: 1}
        swap: might
        hit:
          pick:
            ask: "{actor}: one exhaustion for more injury, two to pierce armour too, or neither?"
            options:
              harder:
                label: One more injury
                aliases: [one exhaustion, more injury, extra injury]
                cost: {exhaustion: 1}
                do: {adjust: {dealt: 1}}
              pierce:
                label: And through their armour
                aliases: [both, two exhaustion, pierce, ignore armour, ignore armor]
                cost: {exhaustion: 2}
                do: {adjust: {dealt: 1}, pierce: true}
              plain: {label: Neither, aliases: ["no", nothing], do: {show: A plain hit}}
  guardian:
    name: Guardian
    cue: shielding someone
    text: Defend someone from a present threat and roll Might. A hit keeps them safe, with one edge. On 7-9 it costs you.
    page: 138
    roll: might
    hit: [They're safe, pick: 1]
    weak:
      pick:
        options:
          exposed: {label: "{actor} is exposed to danger", brief: expose yourself, aliases: [exposed, expose myself, danger]}
          escalate: {label: Things escalate, brief: escalate}
    miss: {ask_gm: "{actor} takes the whole blow. GM, how bad?"}
    options:
      draw: {label: "The threat turns to {actor}", aliases: [draw attention, draw their attention, focus on me]}
      counter:
        label: Set up a counterstrike
        aliases: [vulnerable, vulnerable spot, plus one forward, counter]
        do: {forward: {on: [weapon, blindside], lasts: scene}}
      push: {label: The threat is driven back, aliases: [push back, push them back, flee, maneuver]}

  # Harrier

  cross-country:
    name: Cross Country
    text: One more exhaustion box. Exhaustion past the end may be taken as injury, which armour cannot stop.
    page: 142
    grants: {tracks: {exhaustion: 1}}
    hooks:
      - {when: overflow, on: exhaustion, ask: "{actor}, take that as injury and keep going?", aliases: [injury], convert: injury}
  fleet-of-foot-and-hand:
    name: Fleet of Foot and Hand
    aliases: [fleet of foot]
    text: Finesse rises by one, as far as plus three.
    page: 142
    grants: {stats: {finesse: 1}}
  dont-shoot-the-messenger:
    name: Don't Shoot the Messenger
    aliases: [messenger]
    text: Gain Counterfeit. Posing as a courier, roll Trick with Luck.
    page: 142
    grants: {feats: counterfeit}
    hooks: [{on: trick, ask: "Posing as a messenger, {actor}?", aliases: [messenger], swap: luck}]
  parkour:
    name: Parkour
    cue: dashing through the chaos
    text: Dash through chaos and roll Finesse. Hold three on 10+, two on 7-9. Each hold is a dash that nobody can stop.
    page: 142
    roll: finesse
    strong: {hold: 3}
    weak: {hold: 2}
    miss: {ask_gm: "{actor} is tripped and stuck. GM, what closes in?"}
    options:
      toward: {label: Dash to something, aliases: [toward, towards, get to, reach], do: "{actor} gets there"}
      away: {label: Dash away, aliases: [away, escape, dodge, get clear], do: "{actor} gets clear"}
  traveler-extraordinaire:
    name: Traveler Extraordinaire
    aliases: [traveler, traveller, traveller extraordinaire]
    text: On a journey, add one to the roll, or clear two exhaustion by path or two depletion by forest. Ask two questions about where you're going.
    page: 142
  smugglers-path:
    name: Smuggler's Path
    cue: hunting for a secret way
    text: Search for a secret way, mark exhaustion and roll Luck. You find one. On 10+ it holds something of value; on a miss, someone.
    page: 142
    cost: {exhaustion: 1}
    roll: luck
    strong: {ask_gm: "A hidden way. GM, where to, and what of value is in it?"}
    weak: {ask_gm: "A hidden way. GM, where does it lead?"}
    miss: {ask_gm: "A hidden way, and it's in use. GM, by whom?"}

  # Ranger

  silent-paws:
    name: Silent Paws
    text: When your feat of sneaking or hiding misses, two exhaustion make it a 7-9.
    page: 146
    hooks:
      - when: dice
        on: [sneak, hide]
        needs: roguish-feat
        tiers: [miss]
        ask: "Make it a hit with Silent Paws, {actor}?"
        cost: {exhaustion: 2}
        lift: true
  slip-away:
    name: Slip Away
    cue: seizing a chance to escape
    text: Seize a chance to escape and roll Finesse. You get away, paying one price on 10+, two on 7-9. A miss hurts and leaves a trail.
    page: 146
    roll: finesse
    hit: "{actor} gets away"
    strong: {pick: 1}
    weak: {pick: 2}
    miss:
      - "{actor} gets away, leaving a trail"
      - &hurt-escaping
        pick:
          by: gm
          options:
            injury: {label: Injury, do: {mark: {injury: 1}}}
            exhaustion: {label: Exhaustion, do: {mark: {exhaustion: 1}}}
    options:
      hurt: {label: Get hurt or tired, aliases: [injury, exhaustion, harm], do: *hurt-escaping}
      danger: {label: Land in new danger, aliases: [another dangerous situation], do: {ask_gm: "GM, what danger?"}}
      loss: {label: Leave something behind, aliases: [lose something], do: {ask_gm: "GM, what is left behind?"}}
  poisons-and-antidotes:
    name: Poisons and Antidotes
    aliases: [poisons]
    cue: brewing a poison or cure
    text: One depletion brews a poison of sleep, weakness, drunkenness or death, or an antidote once you have the ingredient.
    page: 146
    do: {pick: {ask: "Sleep, weakness, drunkenness, death, or an antidote?"}}
    cost: {depletion: 1}
    options:
      sleep: {label: Sleep, do: {make: {name: Sleep poison, uses: 1, load: 0}}}
      weakness: {label: Weakness, do: {make: {name: Weakness poison, uses: 1, load: 0}}}
      drink: {label: Drunkenness, aliases: [inebriation, drunk], do: {make: {name: Drunkenness poison, uses: 1, load: 0}}}
      death: {label: Death, aliases: [deadly, lethal], do: {make: {name: Deadly poison, uses: 1, load: 0}}}
      antidote:
        label: An antidote
        aliases: [cure]
        do: [{make: {name: Antidote, uses: 1, load: 0}}, {ask_gm: "GM, which ingredient does it take?"}]
  forager:
    name: Forager
    text: On entering a forest, clear three depletion, two exhaustion or two injury.
    page: 146
  threatening-visage:
    name: Threatening Visage
    text: Persuading by open threat or a drawn blade, roll Might.
    page: 146
    hooks: [{on: persuade, ask: "An open threat, {actor}?", aliases: [threat, threatening], swap: might}]
  dirty-fighter:
    name: Dirty Fighter
    text: Learn two underhanded weapon skills, outside your limit.
    page: 146
    grants:
      choose_skills: {count: 2, among: [trick-shot, confuse-senses, improvise-a-weapon, disarm, vicious-strike]}

  # Ronin

  always-armed:
    name: Always Armed
    text: Gain Improvise a Weapon. Your improvised weapons deal one more harm.
    page: 150
    grants: {skills: improvise-a-weapon}
    hooks: [{when: dealing, needs: improvised, adjust: {dealt: 1}}]
  knowing-a-lords-will:
    name: Knowing a Lord's Will
    text: Roll Might to figure out the powerful, or to trick them by acting the underling.
    page: 150
    hooks:
      - {on: figure-someone-out, ask: "Are they someone of rank?", swap: might}
      - {on: trick, ask: "Playing the underling to someone of rank?", swap: might}
  well-mannered:
    name: Well-Mannered
    cue: minding your manners in society
    text: Enter polite company and roll Cunning. Hold three on 10+, two on 7-9, to cover a slip, expose one, charm or impress.
    page: 150
    roll: cunning
    strong: {hold: 3}
    weak: {hold: 2}
    miss: [A grave blunder, {mark: {exhaustion: 1}}]
    options:
      cover: {label: Cover a slip, aliases: [cover up, smooth over], do: {clear: {exhaustion: 1}}}
      expose: {label: Expose someone's slip, aliases: [call out, morale], do: {inflict: {morale: 1}}}
      charm:
        label: Win someone over
        aliases: [charm, charm someone]
        do: {ongoing: {ask: "Speaking to the one you charmed?", lasts: hold}}
      worth: {label: Show your worth, aliases: [demonstrate my value, value, prestige], do: {prestige: 1}}
  fealty:
    name: Fealty
    cue: swearing an oath
    text: Swear to one task. One exhaustion rerolls a move towards it. Kept, four prestige. Broken, four notoriety and full exhaustion.
    page: 150
    unless: {oath: "{actor} must keep or break the last oath first."}
    do: {say: "{actor} is sworn", flag: {oath: always}}
    hooks:
      - {when: dice, needs: oath, ask: "Reroll for your oath, {actor}?", aliases: [reroll], cost: {exhaustion: 1}, reroll: true}
  keep-oath:
    name: Keep an Oath
    needs: {oath: "{actor} has sworn no oath."}
    do: {unflag: oath, prestige: 4}
  break-oath:
    name: Break an Oath
    needs: {oath: "{actor} has sworn no oath."}
    do: {unflag: oath, fill: exhaustion, notoriety: 4}
  the-rules-of-war:
    name: The Rules of War
    aliases: [rules of war]
    cue: calling on a foe's honour
    text: Call on a foe's honour and roll Might. On a hit, bind them to one rule. On 7-9 they bind you to one too.
    page: 150
    roll: might
    hit: {pick: {ask: "{actor}, which rule binds them?", keep_as: Their rule}}
    weak: {pick: {by: gm, ask: "GM, which rule binds {actor}?", keep_as: "{actor}'s rule"}}
    miss: {ask_gm: "They scorn your rules. GM, show theirs"}
    options:
      mercy: {label: Mercy for those who yield, aliases: [prisoners, surrendering]}
      clean: {label: No dirty tricks, aliases: [underhanded, fight fair]}
      alone: {label: No help on either side, aliases: [one on one, duel, backup, without aid]}
      innocent: {label: Bystanders are left alone, aliases: [innocent, innocents, unarmed, civilians]}
      stand: {label: No retreat, aliases: [to surrender, subdual]}
  always-watching:
    name: Always Watching
    text: Cunning rises by one, as far as plus three.
    page: 150
    grants: {stats: {cunning: 1}}

  # Scoundrel

  explosive-personality:
    name: Explosive Personality
    text: Wrecking something by reckless means, roll Luck.
    page: 154
    hooks: [{on: wreck-something, ask: "By fire, powder or the like?", aliases: [fire, explosives, reckless], swap: luck}]
  create-to-destroy:
    name: Create to Destroy
    cue: rigging something dangerous
    text: Rig something dangerous and roll Finesse. On a hit it works once, with one flaw on 10+, two on 7-9.
    page: 154
    roll: finesse
    hit: {make: {name: Dangerous device, uses: 1, load: 0}}
    strong: {pick: 1}
    weak: {pick: 2}
    miss: {ask_gm: "GM, which vital part is missing?"}
    options:
      dangerous: {label: Too dangerous, aliases: [more dangerous], do: {say: Too dangerous, note: too dangerous}}
      large: {label: Too big, aliases: [larger, unwieldy, bigger], do: {say: Too big, note: too big}}
      fragile: {label: Too touchy, aliases: [temperamental, fragile], do: {say: Too touchy, note: too touchy}}
  its-a-distraction:
    name: It's a Distraction!
    aliases: [distraction]
    text: Gain Blindside. When fire, flood or the like distracts your victim, roll it with Luck.
    page: 154
    grants: {feats: blindside}
    hooks: [{on: blindside, needs: roguish-feat, ask: "Is some danger distracting them?", swap: luck}]
  daredevil:
    name: Daredevil
    cue: charging in with no plan
    text: Rush into danger with no plan, and you have one box of Luck Armour until it passes.
    page: 154
    do: {make: {name: Luck Armour, aliases: [luck armor], kind: armour, wear: 1, load: 0, lasts: scene}}
  danger-mask:
    name: Danger Mask
    text: Masked, you get plus one on Trust Fate and Scoundrel moves, double notoriety and half prestige. Losing it costs exhaustion.
    page: 154
    grants: {gear: {name: Danger Mask, wear: 2, load: 0, stowed: true}}
    do: {run: put_on_own_gear}
    hooks:
      - {on: [trust-fate, scoundrel], needs: worn, adjust: {roll: 1}}
      - {when: prestige, needs: worn, scale: {gain: 0.5}}
      - {when: notoriety, needs: worn, scale: {gain: 2}}
      - {when: taken, needs: this-item, do: {mark: {exhaustion: 1}}}
      - {when: destroyed, needs: this-item, do: {mark: {exhaustion: 4}}}
  better-lucky-than-good:
    name: Better Lucky than Good
    aliases: [better lucky]
    text: Mark exhaustion to roll any weapon move with Luck.
    page: 154
    hooks: [{on: weapon, cost: {exhaustion: 1}, swap: luck}]

  # Thief

  breaking-and-entering:
    name: Breaking and Entering
    text: For a feat that gets you into or out of somewhere you have been, one exhaustion buys a 10+ with no roll.
    page: 158
    hooks:
      - on: [acrobatics, disable-device, pick-lock, sneak]
        needs: roguish-feat
        ask: "Been here before, {actor}? You can skip the roll."
        cost: {exhaustion: 1}
        result: strong
      - {on: [blindside, counterfeit, hide, pickpocket, sleight-of-hand], needs: roguish-feat, on_request: true, cost: {exhaustion: 1}, result: strong}
  disappear-into-the-dark:
    name: Disappear Into the Dark
    aliases: [disappear]
    cue: melting into the shadows
    text: Unnoticed, mark exhaustion to hold one and stay hidden. Spend it to spring out, with plus three on an attack made at once.
    page: 158
    cost: {exhaustion: 1}
    do: {hold: 1}
    options:
      reveal:
        label: Spring from the dark
        do: {forward: {amount: 3, on: [weapon, blindside], lasts: scene}}
  rope-a-dope:
    name: Rope-a-Dope
    cue: dodging to tire them
    text: Dodge to tire a foe and roll Finesse. On a hit, one exhaustion of yours costs them two, or three on 10+.
    page: 158
    roll: finesse
    strong:
      pick:
        ask: "{actor}, mark one exhaustion to deal three?"
        options:
          press: {label: "Yes", cost: {exhaustion: 1}, do: {inflict: {exhaustion: 3}}}
          rest: &only-dodges {label: "No", do: "{actor} only dodges"}
    weak:
      pick:
        ask: "{actor}, mark one exhaustion to deal two?"
        options:
          press: {label: "Yes", cost: {exhaustion: 1}, do: {inflict: {exhaustion: 2}}}
          rest: *only-dodges
    miss: {ask_gm: "{actor} is caught, and at their mercy. GM, your move"}
  small-hands:
    name: Small Hands
    text: Grapple a larger foe with Finesse. On a miss they have you helpless.
    page: 158
    hooks:
      - {on: grapple, ask: "Are they larger than {actor}?", aliases: [larger, bigger], swap: finesse, miss: "{actor} is overpowered"}
  master-thief:
    name: Master Thief
    text: Finesse rises by one, as far as plus three.
    page: 158
    grants: {stats: {finesse: 1}}
  nose-for-gold:
    name: Nose for Gold
    text: Figuring someone out or reading a situation, you also learn what is worth most, whatever you roll.
    page: 158
    hooks:
      - on: figure-someone-out
        hit: &richest {ask_gm: "GM, what's their most valuable thing?"}
        miss: *richest
      - on: read-a-tense-situation
        add:
          gold:
            label: What's worth most here?
            brief: most valuable thing
            aliases: [gold, the gold one, nose for gold, valuable, treasure]
            free: true
        miss: {ask_gm: "GM, what's worth most here?"}

  # Tinker

  toolbox:
    name: Toolbox
    cue: starting a long project
    text: A kit with two features and a drawback. Name a project, and the GM sets one to four conditions for it.
    page: 162
    grants: {gear: {name: Toolbox, aliases: [toolkit, tools], load: 1}}
    do: {start_project: 4}
    hooks:
      - when: learned
        do:
          - pick:
              count: 2
              ask: Which two features has the toolbox?
              options:
                wood: {label: Scrap wood, do: {note: scrap wood}}
                gears: {label: Gears and springs, do: {note: gears and springs}}
                tools: {label: Odd hand tools, aliases: [esoteric], do: {note: odd hand tools}}
                manuals: {label: Manuals, do: {note: manuals}}
                medicines: {label: Medicines, do: {note: medicines}}
                alchemy: {label: Alchemy kit, do: {note: alchemy kit}}
                sewing: {label: Sewing kit, do: {note: sewing kit}}
                cookware: {label: Cookware, do: {note: cookware}}
                explosives: {label: Small explosives, do: {note: small explosives}}
          - pick:
              ask: "And its drawback: heavy, bulky, stolen or fragile?"
              options:
                heavy: {label: Heavy, do: {note: heavy, alter: {load: 1}}}
                bulky: {label: Bulky, aliases: [obvious], do: {note: bulky}}
                stolen: {label: Stolen, do: {note: stolen}}
                fragile: {label: Fragile, do: {note: fragile}}
  repair:
    name: Repair
    cue: mending gear with the toolbox
    text: Mend gear at one depletion or Value a box. Destroyed gear comes back whole once you meet one condition.
    page: 162
    do: {run: repair}
  big-pockets:
    name: Big Pockets
    text: Two more depletion boxes.
    page: 162
    grants: {tracks: {depletion: 2}}
  jury-rig:
    name: Jury Rig
    cue: a gadget made on the spot
    text: Throw a gadget together and roll Cunning. It works once. On 10+, very well or twice. On a miss it has a side effect.
    page: 162
    roll: cunning
    do: {make: {name: Makeshift device, aliases: [gadget], uses: 1, load: 0}}
    strong: {pick: 1}
    miss: {say: It has a side effect in store, note: has a side effect}
    options:
      well: {label: Works very well, aliases: [exceptionally well, better], do: {say: It works very well, note: works very well}}
      twice: {label: Works twice, aliases: [additional use, extra use, another use], do: {say: It works twice, alter: {uses: 1}}}
  nimble-mind:
    name: Nimble Mind
    text: For a feat with a lock or mechanism, mark depletion to roll Cunning.
    page: 162
    hooks:
      - {on: [disable-device, pick-lock], needs: roguish-feat, cost: {depletion: 1}, swap: cunning}
      - {on: roguish-feat, unless: [disable-device, pick-lock], ask: "Is a mechanism involved?", cost: {depletion: 1}, swap: cunning}
  dismantle:
    name: Dismantle
    cue: stripping it for parts
    text: Strip something broken for parts, and clear two depletion.
    page: 162
    do: {clear: {depletion: 2}}

  # Vagrant

  instigator:
    name: Instigator
    text: Tricking one NPC into fighting another, strike one of their options on a 7-9.
    page: 166
    hooks: [{when: outcome, on: trick, tiers: [weak], ask: "Setting them on another NPC?", strike: true}]
  pleasant-facade:
    name: Pleasant Facade
    cue: flattery
    text: Flatter an NPC and roll Charm. Hold three on 10+, two on 7-9. Each hold turns their suspicion or anger elsewhere.
    page: 166
    target: npc
    roll: charm
    strong: {hold: 3}
    weak: {hold: 2}
    miss: "They're suspicious, and watching {actor}"
    options:
      deflect: Their suspicion turns elsewhere
  desperate-smile:
    name: Desperate Smile
    text: Trusting fate by begging or grovelling, roll Charm.
    page: 166
    hooks: [{on: trust-fate, unless: untrained, ask: "Begging or grovelling, {actor}?", aliases: [begging], swap: charm}]
  charm-offensive:
    name: Charm Offensive
    cue: needling a foe mid-fight
    text: Needle a foe mid-fight and roll Cunning. A hit gives a weapon move at plus one, or a quick injury. On 7-9 they stop listening.
    page: 166
    roll: cunning
    hit: {pick: 1}
    weak:
      say: They've stopped listening
      circumstance: {text: no longer listening, bars: [charm-offensive, persuade]}
    miss: {ask_gm: "They're furious. GM, how do they come at {actor}?"}
    options:
      opening: {label: A weapon move at plus one, aliases: [weapon move, plus one], do: {forward: {on: weapon, lasts: scene}}}
      strike: {label: A quick injury, aliases: [strike quickly, strike, injury], do: {inflict: {injury: 1}}}
  lets-play:
    name: Let's Play
    cue: a game to loosen tongues
    text: Gamble to get someone talking and roll Charm. On a hit they do; 7-9 costs a depletion. On a miss, lose one, or three to hear it.
    page: 166
    roll: charm
    hit: &slip {ask_gm: "GM, what do they let slip?"}
    weak: {mark: {depletion: 1}}
    miss: {pick: {ask: "{actor}: one depletion to quit, or three to get them talking?"}}
    options:
      quit: {label: Quit, aliases: [cut my losses, one depletion, walk away], do: {mark: {depletion: 1}}}
      stay: {label: Keep losing, aliases: [three, three depletion, get them talking, keep playing], cost: {depletion: 3}, do: *slip}
  pocket-sand:
    name: Pocket Sand
    text: Gain Confuse Senses, and roll it with Cunning.
    page: 166
    grants: {skills: confuse-senses}
    hooks: [{on: confuse-senses, swap: cunning}]
