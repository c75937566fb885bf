moves:
  roguish-feat:
    name: Roguish Feat
    aliases: [attempt a roguish feat]
    text: With a feat you have, roll Finesse. A hit gets your goal. On 7-9, mark exhaustion or face a risk. Without the feat, Trust Fate.
    page: 68
    roll: finesse
    strong: Done cleanly
    weak: [It works, pick: 1]
    options:
      exhaustion:
        label: Mark exhaustion
        aliases: [exhaustion, pay, push through, avoid the risk, I'll mark it]
        cost: {exhaustion: 1}
      risk:
        label: Take a risk
        aliases: [risk, risk it, chance it, the complication]
        do: {run: name_the_risks}

  figure-someone-out:
    name: Figure Someone Out
    aliases: [figure out, figure them out, read a person]
    cue: reading a person
    text: Roll Charm. Hold three on 10+, one on 7-9. Each hold buys an honest answer about them.
    page: 73
    roll: charm
    strong: {hold: 3}
    weak: {hold: 1}
    target_answers: true
    options:
      truth:
        label: Are they telling the truth?
        aliases: [is she telling the truth, is he telling the truth, are they lying, lying, honest]
      feeling:
        label: What are they really feeling?
        aliases: [what's she really feeling, what's he really feeling, how do they feel, feel, feelings]
      intent:
        label: What do they mean to do?
        aliases: [what do they intend to do, what does she intend to do, what does he intend to do, intend, intends, intentions, planning, plan]
      wish:
        label: What do they want from {actor}?
        aliases: [what do they wish I'd do, wish, want, wants, want me to do]
      lever:
        label: How could {actor} get them to do it?
        aliases: [how could I get, how can I get, how do I get, how could I make, what would it take]

  persuade:
    twins: {trick: [tell, tells, telling, claim, claims, warn, warns]}
    name: Persuade
    aliases: [persuade an NPC, persuasion]
    cue: an honest promise or threat
    text: Make an honest promise or threat and roll Charm. On 10+ a good motive is enough. On 7-9 the GM names their price.
    page: 75
    roll: charm
    target: npc
    strong: They agree, given good motive
    weak: {ask_gm: "GM, what would sway them?"}

  read-a-tense-situation:
    name: Read a Tense Situation
    aliases: [read the situation, read a situation, read the room]
    cue: sizing up the scene
    text: Roll Cunning. Ask three questions on 10+, one on 7-9, straight away. Acting on the answers gives plus one.
    page: 77
    roll: cunning
    hit:
      ongoing:
        name: the read
        ask: Acting on what you read?
        aliases: [that answer, the answer, the answers, those answers, my answer, my read, the read bonus, what I read, what I saw]
    strong: {pick: {count: 3, in_turn: true}}
    weak: {pick: 1}
    options:
      way:
        label: What's the best way in, out or through?
        brief: best way
        aliases: [best way in, best way out, best way through, way in, way out, way through]
      threat:
        label: What's the biggest threat?
        brief: biggest threat
        aliases: [most dangerous, danger]
      vulnerable:
        label: What's most vulnerable to {actor}?
        brief: what's vulnerable
        aliases: [most vulnerable, weak spot, weakest]
      lookout:
        label: What should {actor} watch for?
        brief: what to watch for
        aliases: [lookout, look out for, watch out for]
      control:
        label: Who's in control?
        brief: who's in control
        aliases: [who is in control, in charge, the boss]

  trick:
    name: Trick
    aliases: [trick an NPC]
    cue: a lie
    text: Deceive an NPC and roll Cunning. On a hit they fall for it. On 7-9 the GM may have them hesitate, stumble or overreact.
    page: 79
    roll: cunning
    target: npc
    strong: They take the bait
    weak: {pick: {by: gm}}
    options:
      bait:
        label: They take the bait
        brief: bait
        aliases: [takes the bait, falls for it, fall for it, buys it, believes it]
        fixed: true
        do: Bait taken
      hesitate: {label: They hesitate, brief: hesitate, aliases: [hesitates, hesitation]}
      stumble:
        label: They stumble
        brief: stumble
        aliases: [stumbles, slips up]
        do: "They stumble. {actor} has an opening"
      overreact:
        label: They overreact
        brief: overreact
        aliases: [overreacts, over reacts, overreaction]
        do: {forward: {against: target}}

  trust-fate:
    name: Trust Fate
    aliases: [trusting fate, trust to fate]
    cue: sheer luck
    text: Gamble on getting through and roll Luck. Any hit works, at a cost. On 10+ you also get a passing opportunity.
    page: 82
    roll: luck
    strong: {say: "{actor} gets through, with an opportunity", ask_gm: "GM, what's the cost?"}
    weak: {say: "{actor} scrapes through", ask_gm: "GM, what's the cost?"}

  wreck-something:
    name: Wreck Something
    aliases: [wreck, wreck it]
    cue: brute force
    text: Break a thing by force and roll Might. On a hit it is broken. On 7-9 the GM adds damage, attention or a bad spot.
    page: 84
    roll: might
    hit: It's wrecked
    weak: {pick: {by: gm}}
    options:
      collateral: {label: Collateral damage, aliases: [something else breaks]}
      attention: {label: It draws attention, brief: attention, aliases: [noise, someone hears]}
      spot: {label: "{actor} is in a bad spot", brief: a bad spot}

  help-or-interfere:
    name: Help or Interfere
    cue: helping a friend's roll
    text: After another vagabond rolls, mark exhaustion for plus one or minus two. A second hides it, or makes an opening or obstacle.
    page: 86
    amends: true
    do: {run: aid}

  plead:
    name: Plead
    aliases: [plead with a PC]
    cue: begging another vagabond
    text: Once a session, beg another vagabond to go along. If they do, they clear one exhaustion.
    page: 88
    target: pc
    once: session
    do: {plead: {exhaustion: 1}}

  # The feats

  acrobatics:
    name: Acrobatics
    cue: an acrobatic stunt
    text: The feat for climbs, vaults and leaps.
    page: 69
    like: roguish-feat
    risks: [breaking something, being seen, more danger]
  blindside:
    name: Blindside
    aliases: [backstab, sneak attack]
    cue: a strike from nowhere
    text: The feat for taking someone out before they know you are there.
    page: 69
    like: roguish-feat
    risks: [attention, evidence, more danger]
  counterfeit:
    name: Counterfeit
    aliases: [forgery]
    cue: a forgery
    text: The feat for forging papers and seals.
    page: 69
    like: roguish-feat
    risks: [evidence, lost time, a weak result]
  disable-device:
    name: Disable Device
    aliases: [disable a device]
    cue: careful sabotage
    text: The feat for stopping a trap or a machine by skill.
    page: 69
    like: roguish-feat
    risks: [breaking something, attention, spent supplies]
  hide:
    name: Hide
    cue: keeping still, out of sight
    text: The feat for staying unseen in one place.
    page: 69
    like: roguish-feat
    risks: [spent supplies, evidence, lost time]
  pick-lock:
    name: Pick Lock
    aliases: [pick a lock, lockpick, lockpicking, pick locks]
    cue: picking a lock
    text: The feat for opening locks without the key.
    page: 69
    like: roguish-feat
    risks: [breaking something, being seen, more danger]
  pickpocket:
    name: Pickpocket
    aliases: [pick pocket, pickpocketing]
    cue: lifting it off someone
    text: The feat for stealing what someone is carrying.
    page: 69
    like: roguish-feat
    risks: [evidence, lost time, a weak result]
  sleight-of-hand:
    name: Sleight of Hand
    aliases: [sleight]
    cue: palming something
    text: The feat for palming, swapping or planting small things.
    page: 69
    like: roguish-feat
    risks: [attention, evidence, a weak result]
  sneak:
    name: Sneak
    aliases: [stealth]
    cue: moving unseen
    text: The feat for going from place to place unseen.
    page: 69
    like: roguish-feat
    risks: [breaking something, attention, more danger]
