factions:
  denizens:
    name: Denizens
    aliases: [denizen, locals, townsfolk, villagers, common folk]
    text: The ordinary folk of the clearings, who answer to no army.
  marquisate:
    name: Marquisate
    aliases: [Marquise, Marquise de Cat, marquis, cats, cat, felines, empire, marquee set, mark is it]
    text: The cats' empire of sawmills and soldiers.
  eyrie:
    name: Eyrie
    aliases: [Eyrie Dynasties, Eyrie Dynasty, dynasties, dynasty, birds, bird, eerie, aerie, erie, airy]
    text: The birds who ruled the Woodland once and mean to again.
  alliance:
    name: Alliance
    aliases: [Woodland Alliance, rebels, rebel, rebellion, resistance]
    text: The denizens' rising against both.

reputation:
  # Level: the boxes that raise it, and the boxes that lower it.
  prestige: {-3: 5, -2: 5, -1: 5, 0: 5, 1: 10, 2: 15, 3: 15}
  notoriety: {3: 3, 2: 3, 1: 3, 0: 3, -1: 6, -2: 9, -3: 9}
  lowest_roll: -3
  highest_roll: 4
  shown:
    ceremonial: {named: 1, others: -1}
    hated: {named: -2}
  offset_by: [sterling-reputation]
  partner_marks: 2
  requires:
    draw-attention: {at_most: -2}
    sway: {at_least: 2}
    make-a-pointed-threat: {at_most: -3}
    command-resources: {at_least: 3}
  favors:
    2: a few soldiers, or goods worth five or six Value
    1: repairs, a full pack, or good lodgings
    0: news, a box or two of supplies, or a floor to sleep on
    -1: a short hearing
    -2: time to run

moves:
  ask-for-a-favor:
    name: Ask for a Favour
    aliases: [ask for a favor, ask a favour, ask a favor, favour, favor]
    cue: trading on your name
    text: Roll Reputation. A hit gets the favour; on 7-9 clear one prestige or mark one notoriety. A miss is one notoriety.
    page: 112
    roll: reputation
    do: {run: show_reasonable_favor}
    hit: Granted
    weak: {lose_face: 1}
    miss: [Refused, notoriety: 1]
  meet-someone-important:
    name: Meet Someone Important
    aliases: [meet someone, meet]
    cue: a first meeting
    text: On a first meeting roll Reputation. You know a story about them, or get plus one forward with them; both on 10+.
    page: 113
    roll: reputation
    strong: {pick: 2}
    weak: {pick: 1}
    miss: {ask_gm: "GM, what have they heard about {actor}?"}
    options:
      story:
        label: Hear a story about them
        brief: a story
        aliases: [stories, ask a question, I've heard of them]
        do: {ask_gm: "{actor}, ask about them, and the GM tells a story"}
      favor:
        label: They think well of you
        brief: plus one forward
        aliases: [forward, plus one, the bonus, in my favour, in my favor]
        do: {forward: {against: target, ask: "Playing up your ties to them?"}}
  draw-attention:
    name: Draw Attention
    cue: making yourself a target
    text: At minus two or worse, roll that Reputation as a bonus. On a hit they come for you; pick one, or two on 10+.
    page: 115
    roll: reputation
    do: {needs_notoriety_boxes: {rattled: 2}}
    strong: {pick: 2}
    weak: {pick: 1}
    miss: {ask_gm: "GM, how do they catch {actor} off guard?"}
    options:
      troops: {label: They send troops, brief: troops, aliases: [military, soldiers, army]}
      agent: {label: They send an agent of your choice, brief: an agent}
      rattled:
        label: They are rattled, for two notoriety
        brief: rattling them
        aliases: [rattle, rattle them, notoriety]
        do: {notoriety: 2}
  sway:
    name: Sway an NPC
    aliases: [sway]
    cue: changing what they believe
    text: At plus two or better, roll Reputation to rewrite an NPC's drive. On 7-9 it costs three prestige. On a miss they misread you.
    page: 117
    roll: reputation
    target: npc
    strong: [They are swayed, run: rewrite_drive]
    weak: [They are swayed, spend_prestige: 3, run: rewrite_drive]
    miss: [They draw the wrong lesson, run: rewrite_drive]
  make-a-pointed-threat:
    name: Make a Pointed Threat
    aliases: [pointed threat]
    cue: a threat backed by your infamy
    text: At minus three, roll plus three. On a hit they yield, flee or charge; on 7-9 show that you mean it first.
    page: 118
    roll: reputation
    target: npc
    strong: {ask_gm: "GM: surrender, retreat or charge?"}
    weak: ["{actor} must prove it first", ask_gm: "Then, GM: surrender, retreat or charge?"]
    miss: {ask_gm: "GM, how were they ready for {actor}?"}
  command-resources:
    name: Command Resources
    cue: ordering up something of great worth
    text: At plus three, roll Reputation to demand something major. On 7-9 it has strings. On a miss they can only point to a hard way.
    page: 119
    roll: reputation
    target: npc
    strong: They hand it over as soon as they can
    weak: [They agree, ask_gm: "GM, on what condition?"]
    miss: [They do not have it, ask_gm: "GM, what is the hard way to get it?"]
