equipment:
  range_value: 0
  load:
    weighs: wear
    unburdened: {base: 12, per_point: 2}
    most: {base: 20, per_point: 2}

# `wear` is an item's decay boxes, which are taken from the core book's item of the same kind.
items:
  rabbitfolk-axe: null
  quarterstaff: null
  sling-and-rocks: null
  shortbow: null
  trick-bow: null
  robes: null
  greatsword: {name: Great Sword, aliases: [greatsword, blade], value: 5, skills: [cleave], tags: [sharp, large]}
  foxfolk-longsword: {value: 4, skills: [parry]}
  mousefolk-short-sword: {value: 4, skills: []}
  dagger: {aliases: [blade], value: 4, skills: [murder, parry]}
  knife: {name: Knife, aliases: [blade], kind: melee, wear: 1, value: 4, ranges: [intimate, close], skills: [murder, vicious-strike], tags: [quick]}
  smithy-hammer: {name: Smithing Hammer, value: 3, skills: []}
  crossbow: {skills: [murder]}

tags:
  arrow-proof:
    text: Each scene, the first injury from an arrow is ignored.
    page: 29
    hooks:
      - when: hurt
        on: injury
        unless: [engage-in-melee, grapple, parry, vicious-strike, crash-and-smash]
        once: scene
        ask: Was that an arrow, {actor}?
        adjust: {taken: -1}
        do: The armour turns one injury
  fast:
    text: Sword-to-sword, mark decay to take one less harm, whatever you roll.
    page: 29
    hooks:
      - when: outcome
        on: engage-in-melee
        needs: this-item
        on_request: true
        cost: {decay: 1}
        adjust: {taken: -1}
        miss: {say: "{actor} will take one less harm", flag: {fended: scene}}
      - {when: hurt, on: [injury, exhaustion], needs: fended, adjust: {taken: -1}, do: {unflag: fended}}
  foxfolk-steel:
    text: Its first box of decay each scene is free.
    page: 29
    hooks:
      - {when: wear, needs: this-item, once: scene, adjust: {wear: -1}, do: Foxfolk Steel saves one decay}
  hair-trigger:
    text: Mark decay to Target Someone at close range.
    page: 29
    hooks: [{when: gate, on: target-someone, reach: close, cost: {decay: 1}}]
  iron-bolts:
    text: Its injury ignores armour.
    page: 29
    hooks: [{when: dealing, needs: this-item, do: {pierce: true}}]
  large:
    text: Sword-to-sword, mark exhaustion to treat a second foe alike. That one hits back too.
    page: 29
    hooks:
      - when: outcome
        on: engage-in-melee
        tiers: [weak, strong]
        needs: this-item
        on_request: true
        cost: {exhaustion: 1}
        hit: {run: sweep}
  mousefolk-steel:
    text: Mark decay to fight sword-to-sword with Cunning.
    page: 29
    hooks: [{on: engage-in-melee, needs: this-item, cost: {decay: 1}, swap: cunning}]
  oiled-string:
    text: Mark decay to Murder at close range.
    page: 29
    hooks: [{when: gate, on: murder, reach: close, cost: {decay: 1}}]
  rabbitfolk-steel:
    text: Mark decay to fight sword-to-sword with Finesse.
    page: 29
    hooks: [{on: engage-in-melee, needs: this-item, cost: {decay: 1}, swap: finesse}]
  reach:
    text: Sword-to-sword, mark decay to take no harm back, unless their weapon has Reach too.
    page: 29
    hooks:
      - when: outcome
        on: engage-in-melee
        tiers: [weak, strong]
        needs: this-item
        unless: foe-has-reach
        on_request: true
        cost: {decay: 1}
        scale: {taken: 0}
  sharp:
    text: Sword-to-sword, mark decay to deal one more harm, whatever you roll.
    page: 29
    hooks:
      - when: outcome
        on: engage-in-melee
        needs: this-item
        on_request: true
        cost: {decay: 1}
        adjust: {dealt: 1}
        miss: {inflict: {injury: 1}}
  tightly-woven:
    text: After a fight, straighten it to clear one decay.
    page: 29
    needs: null
    once: scene
    do: [Tightly Woven, mend: 1]
    hooks: []
  versatile:
    text: It fights sword-to-sword at both intimate and close range.
    page: 29
    hooks:
      - {when: gate, on: engage-in-melee, reach: intimate}
      - {when: gate, on: engage-in-melee, reach: close}
  weighty: {text: It counts as two more boxes towards a burden., page: 29, load: 2}

  # The core book's alone
  catfolk-steel: null
  ceremonial: null
  comfortable: null
  durable: null
  eaglecraft: null
  friendly: null
  healers-kit: null
  heavy-draw-weight: null
  luxury: null
  mighty: null
  refreshing: null
  short-limbs: null
  signature: null
  thick: null
  thief-kit: null
  throwable: null
  tricky: null
  unassuming: null
  bulky: null
  fragile: null
  hated: null
  shoddy: null
  slow: null
  ugly: null
  unwieldy: null
  wicked: null

# 999 clears the whole track.
recovery:
  respites:
    camp: {clears: {exhaustion: {day: 1, days: 2, week: 999}}}
    loft: {clears: {exhaustion: {day: 1, days: 2, week: 999}}}
    bed: &cared-for {clears: {exhaustion: {day: 999, week: null}}}
    plush-bed: *cared-for
    good-meal: null
    fine-meal: null
    feast: null
    foraging: {clears: {depletion: null, decay: {day: 1}}}
    larder: null
    house: null
    workshop: null
    mansion: null
    supplies: {name: ample supplies, aliases: [market, store, shop, supplies], clears: {decay: {hours: 999}}}
  healer: {value: 2}
  first_aid: {cost: {depletion: null, decay: 2}}
  smith: {value: 0, cost: {decay: 1}}
  mending: {most: 4, cost: {depletion: null, decay: 1}}
