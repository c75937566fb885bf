moves:
  engage-in-melee:
    name: Melee
    aliases: [engage in melee, engage]
    cue: trading blows
    text: At close or intimate range, roll Might. On a hit both sides deal harm. Pick up to three edges on 10+, one on 7-9.
    page: 92
    kinds: weapon
    weapon: melee
    ranges: [close, intimate]
    roll: might
    hit: {deal_harm: 1, take_harm: 1}
    strong: {pick: {count: 3, or_fewer: true}}
    weak: {pick: 1}
    options:
      serious:
        label: Deal more harm
        brief: serious harm
        aliases: [inflict serious harm, more harm, more damage, extra damage, extra harm, hit harder, hurt them more]
        do: {adjust: {dealt: 1}}
      little:
        label: Take less harm
        brief: little harm
        aliases: [suffer little harm, less harm, hurt less, get hurt less, less damage, defend myself]
        do: {adjust: {taken: -1}}
      shift:
        label: Shift range
        aliases: [change range, shift my range, back off, close in, step back, reposition]
        do: {shift_range: one-step}
      impress:
        label: Impress or frighten them
        aliases: [impress, dismay, frighten, scare, intimidate]
        do: {ask_gm: "GM, how are they shaken?"}

  grapple:
    name: Grapple
    aliases: [grapple an enemy, wrestle]
    cue: wrestling
    text: At intimate range, roll Might. On a hit both sides pick each round until one leaves or drops. On 10+ you get a pick first.
    page: 94
    kinds: weapon
    ranges: [intimate]
    roll: might
    hit: {run: grapple}
    options:
      blow:
        label: A fast blow
        aliases: [strike a fast blow, quick blow, punch, jab, strike, hit]
        do: {inflict: {injury: 1}}
      tire:
        label: Wear them down
        aliases: [wear down, wears down, wear him down, wear her down, wears him down, wears her down, tire, exhaust]
        do: {inflict: {exhaustion: 1}}
      exploit:
        label: Exploit a weakness
        aliases: [exploits, weakness, low blow]
        cost: {exhaustion: 1}
        do: {inflict: {injury: 2}}
      withdraw:
        label: Withdraw
        aliases: [withdraws, disengage, disengages, let go, lets go, break away, breaks away]
        do: {run: withdraw}

  target-someone:
    name: Target Someone
    aliases: [target]
    cue: an aimed shot from afar
    text: At far range, roll Finesse. A hit deals injury. On 10+, shoot again or stay hidden.
    page: 96
    kinds: [weapon, shot]
    weapon: ranged
    ranges: [far]
    roll: finesse
    hit: {deal_harm: 1}
    strong: {pick: 1}
    options:
      again:
        label: Shoot again
        aliases: [second shot, another shot, strike again, fire again]
        do: {deal_harm: 1}
      hidden: {label: Stay hidden, aliases: [keep hidden, hide, keep my position hidden]}

  cleave:
    name: Cleave
    cue: smashing their armour
    text: At close range, mark exhaustion and roll Might. A hit deals three wear. On 7-9, wear your weapon or land in a bad spot.
    page: 97
    kinds: weapon
    skill: true
    fallbacks: [engage-in-melee]
    weapon: melee
    ranges: [close]
    cost: {exhaustion: 1}
    roll: might
    hit: {inflict: {wear: 3}}
    weak: {pick: 1}
    options:
      wear:
        label: Mark wear
        aliases: [the weapon, my weapon]
        cost: {wear: 1}
      spot:
        label: A bad spot
        do: {ask_gm: "GM, what's the bad spot?"}

  confuse-senses:
    name: Confuse Senses
    aliases: [confuse]
    cue: blinding or dazing them
    text: Throw something to blind or daze a nearby foe and roll Finesse. A hit gives an opening, a long one on 10+.
    page: 98
    kinds: weapon
    skill: true
    fallbacks: [trust-fate]
    ranges: [close, intimate]
    roll: finesse
    strong: "They're dazed for some time. {actor} has an opening"
    weak: "They're dazed for a moment. {actor} has an opening"

  disarm:
    name: Disarm
    cue: going for their weapon
    text: At close range, roll Finesse. On a hit they lose their weapon or mark two exhaustion, three on 10+.
    page: 99
    kinds: weapon
    skill: true
    fallbacks: [engage-in-melee]
    weapon: melee
    ranges: [close]
    roll: finesse
    strong:
      pick:
        by: target
        options:
          drop: &drop
            label: They lose their weapon
            brief: lose the weapon
            do: {say: They lose their weapon, run: disarm}
            aliases: [drop, drops, drops it, loses it, lets go, disarmed]
          keep:
            label: They mark three exhaustion
            brief: three exhaustion
            aliases: &keep [keep, keeps, keeps it, keeps the weapon, keep the weapon, holds on, hangs on, exhaustion]
            do: {inflict: {exhaustion: 3}}
    weak:
      pick:
        by: target
        options:
          drop: *drop
          keep:
            label: They mark two exhaustion
            brief: two exhaustion
            aliases: *keep
            do: {inflict: {exhaustion: 2}}

  harry-a-group:
    name: Harry a Group
    aliases: [harry]
    cue: a hail of shots at a group
    text: At far range, mark wear and roll Cunning. Deal two morale or pin them down on 7-9, both on 10+.
    page: 100
    kinds: [weapon, shot]
    skill: true
    fallbacks: [target-someone]
    weapon: ranged
    ranges: [far]
    cost: {wear: 1}
    roll: cunning
    strong: {pick: 2}
    weak: {pick: 1}
    options:
      morale:
        label: Two morale
        brief: morale
        aliases: [scare them, rattle them]
        do: {inflict: {morale: 2}}
      pin: {label: They're pinned, brief: pin, aliases: [pin them, pin them down, block them, blocked]}

  improvise-a-weapon:
    name: Improvise a Weapon
    aliases: [improvise, improvise weapon]
    cue: making a weapon from what's there
    text: Roll Cunning. On a hit the GM gives it a range and a good tag, and on 7-9 a flaw. Any wear breaks it.
    page: 101
    kinds: weapon
    skill: true
    fallbacks: [trust-fate]
    roll: cunning
    hit: {run: improvise}

  parry:
    name: Parry
    cue: only fending them off
    text: At close range, mark exhaustion and roll Finesse. A hit holds their attention. Rattle them, disarm them or go unhurt; all three on 10+.
    page: 102
    kinds: weapon
    skill: true
    fallbacks: [engage-in-melee]
    weapon: melee
    ranges: [close]
    cost: {exhaustion: 1}
    roll: finesse
    hit: {show: "{actor} has their whole attention"}
    strong: {pick: 3}
    weak: {pick: 1}
    options:
      rattle:
        label: Rattle or tire them
        aliases: [morale, exhaustion, wear them down, inflict morale]
        do:
          pick:
            by: gm
            options:
              morale: {label: Morale, do: {inflict: {morale: 1}}}
              exhaustion: {label: Exhaustion, do: {inflict: {exhaustion: 1}}}
      disarm:
        label: Disarm them
        aliases: [knock their weapon away]
        do: {say: Their weapon falls nearby, run: disarm}
      unhurt:
        label: Take no harm
        aliases: [no harm, no damage, don't get hurt, don't suffer any harm, unhurt]
        do: {show: "{actor} is unhurt"}
        otherwise: {take_harm: 1}

  quick-shot:
    name: Quick Shot
    aliases: [snap shot]
    cue: a hasty shot up close
    text: At close range, roll Luck. A hit deals injury and costs wear and exhaustion. Spare one of those, move, or pin them; two picks on 10+.
    page: 104
    kinds: [weapon, shot]
    skill: true
    fallbacks: [target-someone, trust-fate]
    weapon: ranged
    ranges: [close]
    roll: luck
    hit: {deal_harm: 1}
    strong: {pick: 2}
    weak: {pick: 1}
    options:
      wear:
        label: No wear
        aliases: [don't mark wear, skip the wear, save the bow]
        otherwise: {mark: {wear: 1}}
      exhaustion:
        label: No exhaustion
        aliases: [don't mark exhaustion, skip the exhaustion]
        otherwise: {mark: {exhaustion: 1}}
      move:
        label: Move quickly
        aliases: [move, change position, reposition, take cover]
        do: {shift_range: if-you-like}
      pin: {label: Keep them at bay, aliases: [pin them, they don't move]}

  storm-a-group:
    name: Storm a Group
    aliases: [storm]
    cue: taking on the whole group
    text: In melee with a group, mark exhaustion and roll Might. On a hit both sides deal harm. Pick two edges on 10+, one on 7-9.
    page: 106
    kinds: weapon
    skill: true
    fallbacks: [engage-in-melee]
    weapon: melee
    ranges: [close, intimate]
    cost: {exhaustion: 1}
    roll: might
    hit: {deal_harm: 1, take_harm: 1}
    strong: {pick: 2}
    weak: {pick: 1}
    options:
      morale:
        label: Show them up
        aliases: [morale, humiliate them, rattle them]
        do: {inflict: {morale: 2}}
      exhaustion:
        label: Keep them off balance
        aliases: [confuse them, confused, exhaust them, tire them, exhaustion]
        do: {inflict: {exhaustion: 2}}
      little:
        label: Take less harm
        aliases: [avoid their blows, suffer little harm, less harm, little harm, hurt less, get hurt less, dodge, less damage]
        do: {adjust: {taken: -1}}
      turn:
        label: Turn them on each other
        aliases: [use them against each other, against each other, hit each other, against themselves]
        cost: {exhaustion: 1}
        do: {turn_harm: 1}

  trick-shot:
    name: Trick Shot
    cue: a clever ricochet
    text: At your weapon's range, mark wear and roll Finesse. Pick three effects on 10+, two on 7-9.
    page: 107
    kinds: [weapon, shot]
    skill: true
    fallbacks: [target-someone, trust-fate]
    weapon: ranged
    cost: {wear: 1}
    roll: finesse
    strong: {pick: 3}
    weak: {pick: 2}
    options:
      target:
        label: Hit any target
        aliases: [any target, behind cover, hit him, hit her, hit them, my target]
        do: {shoot: "Who does it hit?"}
      second:
        label: Hit a second target
        aliases: [second target, another target, two targets]
        only_with: target
        do: {shoot: "And the second target?"}
      break: {label: Break something, aliases: [cut, cuts, knock over, knock something over]}
      distract: {label: Distract someone, aliases: [distraction, opportunity]}

  vicious-strike:
    name: Vicious Strike
    cue: a cruel blow at a weak spot
    text: Up close, mark exhaustion and roll Might. A hit deals one more harm and ignores armour. On 7-9 they hit back.
    page: 109
    kinds: weapon
    skill: true
    fallbacks: [engage-in-melee]
    weapon: melee
    ranges: [close, intimate]
    cost: {exhaustion: 1}
    roll: might
    hit: {deal_harm: 1, adjust: {dealt: 1}, pierce: true}
    weak: {take_harm: 1}
