# `this-item` means that the tagged item is the one in hand. A cost in wear falls on that item.
tags:
  arrow-proof:
    name: Arrow-proof
    text: Each scene, the first arrow to injure you does nothing.
    page: 186
    hooks:
      - when: hurt
        on: injury
        unless: [engage-in-melee, grapple, storm-a-group, parry, vicious-strike, crash-and-smash]
        once: scene
        ask: Was that an arrow, {actor}?
        scale: {taken: 0}
        do: The arrow glances off {actor}
  blunted:
    name: Blunted
    text: It deals exhaustion in place of injury.
    page: 186
    hooks: [{when: dealing, needs: this-item, convert: exhaustion}]
  catfolk-steel:
    name: Catfolk Steel
    text: In melee, mark wear to move one range, whatever you roll.
    page: 186
    hooks:
      - {when: outcome, on: engage-in-melee, on_request: true, cost: {wear: 1}, do: {shift_range: one-step}}
  ceremonial:
    name: Ceremonial
    text: On show, it counts as plus one Reputation with its faction and minus one with the others.
    page: 186
    names_faction: true
  comfortable:
    name: Comfortable
    text: It weighs one Load less.
    page: 186
    load: -1
  durable:
    name: Durable
    text: Rather than break, it loses a wear box for good, until it has none.
    page: 186
    hooks: [{when: breaking, needs: this-item, adjust: {boxes: -1}}]
  eaglecraft:
    name: Eaglecraft
    text: In melee, mark wear for a second exchange of harm, both ways.
    page: 186
    hooks:
      - when: outcome
        on: engage-in-melee
        tiers: [weak, strong]
        needs: this-item
        on_request: true
        cost: {wear: 1}
        do: {deal_harm: 1, take_harm: 1}
  fast:
    name: Fast
    text: In melee, mark wear to take one less harm, whatever you roll.
    page: 186
    hooks:
      - when: outcome
        on: engage-in-melee
        needs: this-item
        on_request: true
        cost: {wear: 1}
        adjust: {taken: -1}
        # After a miss it is the GM who names the harm, so the saving has to wait for it.
        miss: {say: "{actor} will take one less harm", flag: {fended: scene}}
      - {when: hurt, on: [injury, exhaustion], needs: fended, adjust: {taken: -1}, do: {unflag: fended}}
  friendly:
    name: Friendly
    text: Meeting someone important, mark exhaustion for plus one.
    page: 186
    hooks:
      - {on: meet-someone-important, ask: "Use Friendly for plus one, {actor}?", cost: {exhaustion: 1}, adjust: {roll: 1}}
  flexible:
    name: Flexible
    text: In a grapple, mark exhaustion to shrug off their first pick.
    page: 187
    hooks:
      - {when: grappled, ask: "{actor}, slip that with Flexible?", cost: {exhaustion: 1}}
  foxfolk-steel:
    name: Foxfolk Steel
    text: Its first box of wear each session is free.
    page: 187
    hooks:
      - {when: wear, needs: this-item, once: session, adjust: {wear: -1}, do: Foxfolk Steel saves one wear}
  hair-trigger:
    name: Hair Trigger
    text: Mark wear to Target Someone at close range.
    page: 187
    hooks: [{when: gate, on: target-someone, reach: close, cost: {wear: 1}}]
  healers-kit:
    name: Healer's Kit
    aliases: [healers kit, healing kit]
    text: One wear clears a box of exhaustion. Two wear clear a box of injury.
    page: 187
    do: {pick: {ask: "Exhaustion for one wear, or injury for two?"}}
    options:
      exhaustion: {label: Exhaustion, cost: {wear: 1}, do: {treat: {exhaustion: 1}}}
      injury: {label: Injury, aliases: [wound], cost: {wear: 2}, do: {treat: {injury: 1}}}
  heavy-bludgeon:
    name: Heavy Bludgeon
    text: Mark exhaustion and your blow ignores armour.
    page: 187
    hooks:
      - {when: dealing, needs: this-item, on_request: true, cost: {exhaustion: 1}, do: {pierce: true}}
  heavy-draw-weight:
    name: Heavy Draw Weight
    text: When you Target Someone, mark exhaustion for one more injury.
    page: 187
    hooks:
      - {when: dealing, on: target-someone, needs: this-item, on_request: true, cost: {exhaustion: 1}, adjust: {dealt: 1}}
  iron-bolts:
    name: Iron Bolts
    text: Armour that stops its harm takes one more wear.
    page: 187
    hooks: [{when: dealing, needs: this-item, adjust: {extra-wear: 1}}]
  large:
    name: Large
    text: Mark exhaustion to deal one more harm with it.
    page: 187
    hooks:
      - {when: dealing, needs: this-item, on_request: true, cost: {exhaustion: 1}, adjust: {dealt: 1}}
  luxury:
    name: Luxury
    text: Once made, it is worth three more Value.
    page: 187
    worth: 3
  mousefolk-steel:
    name: Mousefolk Steel
    text: Mark wear to roll melee with Cunning.
    page: 187
    hooks: [{on: engage-in-melee, needs: this-item, cost: {wear: 1}, swap: cunning}]
  mighty:
    name: Mighty
    text: Wrecking something with it, mark two wear to raise the result one step.
    page: 187
    hooks:
      - {when: dice, on: wreck-something, ask: "Raise that a step with Mighty, {actor}?", cost: {wear: 2}, lift: true}
  oiled-string:
    name: Oiled String
    text: Mark wear to make a Quick Shot without the skill.
    page: 187
    hooks: [{when: gate, on: quick-shot, unskilled: true, cost: {wear: 1}}]
  quick:
    name: Quick
    text: Mark exhaustion to roll melee with Finesse.
    page: 187
    hooks: [{on: engage-in-melee, needs: this-item, cost: {exhaustion: 1}, swap: finesse}]
  rabbitfolk-steel:
    name: Rabbitfolk Steel
    text: Mark wear to roll melee with Finesse.
    page: 187
    hooks: [{on: engage-in-melee, needs: this-item, cost: {wear: 1}, swap: finesse}]
  reach:
    name: Reach
    text: In melee, mark wear to take no harm back, unless their weapon has Reach too.
    page: 187
    hooks:
      - when: outcome
        on: engage-in-melee
        tiers: [weak, strong]
        needs: this-item
        unless: foe-has-reach
        on_request: true
        cost: {wear: 1}
        scale: {taken: 0}
  refreshing:
    name: Refreshing
    text: Share it at leisure and everyone clears all exhaustion. Three wear serves three, and each more costs one.
    page: 187
    do: {share: {wear: 3, serves: 3, clears: exhaustion}}
  sharp:
    name: Sharp
    text: Mark wear to deal one more harm with it.
    page: 187
    hooks:
      - {when: dealing, needs: this-item, on_request: true, cost: {wear: 1}, adjust: {dealt: 1}}
  short-limbs:
    name: Short Limbs
    text: Mark wear to make a Quick Shot from far range.
    page: 188
    hooks: [{when: gate, on: quick-shot, reach: far, cost: {wear: 1}}]
  signature:
    name: Signature
    text: On show, it adds one to each gain of prestige or notoriety.
    page: 188
    hooks: [{when: [prestige, notoriety], adjust: {gain: 1}}]
  thick:
    name: Thick
    text: Blocking a blow costs this shield one wear, however hard the blow.
    page: 188
    hooks: [{when: soaking, needs: this-item, cap: 1}]
  thief-kit:
    name: Thief Kit
    aliases: [thief's kit, thieves kit]
    text: On a 7-9 with a feat that it suits, its wear can pay in place of your exhaustion.
    page: 188
    hooks:
      - when: outcome
        on: roguish-feat
        add:
          kit: {label: Wear the kit, aliases: [thief kit, the kit, wear, tools], cost: {wear: 1}}
  throwable:
    name: Throwable
    text: Mark exhaustion to Target Someone with it at far range.
    page: 188
    hooks: [{when: gate, on: target-someone, reach: far, cost: {exhaustion: 1}}]
  tightly-woven:
    name: Tightly Woven
    text: After a fight, straighten it to clear one wear from that fight.
    page: 188
    needs: {dented: "{actor}'s armour has no fresh wear to straighten out."}
    do: [Tightly Woven, {unflag: dented, mend: 1}]
    hooks: [{when: wear, needs: this-item, do: {flag: {dented: session}}}]
  tricky:
    name: Tricky
    text: Tricking someone from afar with it, on 7-9 mark wear to strike one of their options.
    page: 188
    hooks:
      - {when: outcome, on: trick, tiers: [weak], ask: "Distracting them from afar with something Tricky?", cost: {wear: 1}, strike: true}
  unassuming:
    name: Unassuming
    text: Until you hurt them, foes take your armed friends for the greater threat.
    page: 188
    hooks:
      - {on: [weapon, read-a-tense-situation], unless: shown-teeth, do: {show: "{actor} looks unassuming, so foes rate the others first"}}
      - {when: dealt, unless: shown-teeth, do: {show: "{actor} no longer looks harmless", flag: {shown-teeth: scene}}}
  versatile:
    name: Versatile
    text: Moving into or out of its range, mark wear to deal a quick injury.
    page: 188
    hooks:
      - {when: range-change, needs: in-its-range, ask: "A passing strike with Versatile, {actor}?", cost: {wear: 1}, do: {inflict: {injury: 1}}}

  # Flaws

  bulky:
    name: Bulky
    text: It cannot be hidden. Sneaking, hiding, blindsiding or acrobatics cost one exhaustion.
    page: 188
    value: -1
    hooks: [{on: [sneak, hide, blindside, acrobatics], do: [Bulky, {mark: {exhaustion: 1}}]}]
  cumbersome:
    name: Cumbersome
    text: Putting it on costs one exhaustion, which taking it off clears.
    page: 188
    value: -1
    hooks:
      - {when: donned, needs: this-item, do: {mark: {exhaustion: 1}}}
      - {when: doffed, needs: this-item, do: {clear: {exhaustion: 1}}}
  fragile:
    name: Fragile
    text: Each weapon move with it costs one wear, unless you mark exhaustion.
    page: 188
    value: -1
    hooks: [{on: weapon, needs: this-item, waive: {exhaustion: 1}, do: {mark: {wear: 1}}}]
  hated:
    name: Hated
    text: On show, it counts as minus two Reputation with its faction. Revealing it to their fighters clears one morale.
    page: 188
    value: -1
    names_faction: true
    hooks: [{when: donned, needs: this-item, do: {enrage: {morale: 1}}}]
  shoddy:
    name: Shoddy
    text: Its repairs cost double in Value.
    page: 188
    value: -1
    repair_factor: 2
  slow:
    name: Slow
    text: In melee you get one pick fewer, unless you mark wear.
    page: 188
    value: -1
    hooks:
      - {when: outcome, on: engage-in-melee, tiers: [weak, strong], needs: this-item, waive: {wear: 1}, adjust: {picks: -1}}
  ugly:
    name: Ugly
    text: Minus one on meeting someone important, unless you mark exhaustion to hide it.
    page: 189
    value: -1
    hooks: [{on: meet-someone-important, waive: {exhaustion: 1}, adjust: {roll: -1}}]
  unwieldy:
    name: Unwieldy
    text: Minus one on weapon moves with it, unless you mark exhaustion.
    page: 189
    value: -1
    hooks: [{on: weapon, needs: this-item, waive: {exhaustion: 1}, adjust: {roll: -1}}]
  weighty:
    name: Weighty
    text: It weighs one Load more.
    page: 189
    value: -1
    load: 1
  wicked:
    name: Wicked
    text: It marks you as a threat. Each harm it deals is one notoriety with a faction that is watching.
    page: 189
    value: -1
    hooks: [{when: dealt, needs: this-item, do: {run: witnessed}}]
