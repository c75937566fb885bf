moves:
  plead: null
  storm-a-group: null
  blindside: null
  draw-attention: null
  sway: null
  make-a-pointed-threat: null
  command-resources: null
  hornwine: null
  purewater: null

  # Anyone may attempt any feat. The core book's feats remain as ways of naming this one move.
  roguish-feat:
    name: Roguish Feats
    aliases: [roguish feat, attempt roguish feats, attempt a roguish feat]
    text: Steal, sneak or get past security and roll Finesse. A hit works, unnoticed for now. Take one downside on 10+, two on 7-9.
    page: 10
    hit: It works
    strong: [pick: 1]
    weak: [pick: 2]
    options:
      exhaustion: null
      risk: null
      cornered: {label: No clear way out, aliases: [no escape, no clear escape, no way out, escape]}
      supplies:
        label: Mark decay
        aliases: [use up resources, resources, supplies]
        cost: {decay: 1}
      evidence: {label: Evidence is left, aliases: [leave evidence, a trace]}
  trust-fate:
    text: Gamble on getting through and roll Luck. Any hit works, at a cost. On 10+ you also get a way out or a passing opportunity.
    page: 10
    strong: {say: "{actor} gets through, with an opening or a way out"}

  engage-in-melee:
    name: Sword-to-Sword
    aliases: [engage sword-to-sword, engage, melee, engage in melee]
    text: At close range, roll Might. On a hit both sides deal harm. Pick up to three edges on 10+, one on 7-9.
    page: 12
    ranges: [close]
  grapple:
    text: At intimate range, roll Might. Both sides pick each round until one leaves or drops. On 10+ yours lands first.
    page: 12
  confuse-senses:
    name: Blind
    aliases: [confuse senses]
    cue: throwing something in their eyes
    text: Throw something in a foe's eyes and roll Finesse. A hit gives an opening, a long one on 10+.
    page: 12
    strong: "They're blinded for some time. {actor} has an opening"
    weak: "They're blinded for a moment. {actor} has an opening"
  cleave:
    text: At close range, mark exhaustion and roll Might. A hit deals three decay. On 7-9, mark decay or land in a bad spot.
    page: 12
    hit: [inflict: {decay: 3}]
    options:
      wear: {label: Mark decay, cost: {wear: null, decay: 1}}
  harry-a-group:
    text: At far range, mark decay and roll Cunning. Deal one morale or pin them down on 7-9, both on 10+.
    page: 12
    cost: {wear: null, decay: 1}
    options:
      morale: {label: One morale, do: [inflict: {morale: 1}]}
  improvise-a-weapon:
    text: Roll Cunning. On a hit the GM gives it a range and a tag, and on 7-9 a flaw.
    page: 12
  murder:
    name: Murder
    aliases: [assassinate]
    cue: killing someone defenceless
    text: At intimate range with a vulnerable NPC, roll Cunning. A hit kills. On 10+, stay hidden or clear the way for friends.
    page: 12
    kinds: weapon
    skill: true
    weapon: melee
    ranges: [intimate]
    target: npc
    roll: cunning
    hit: {run: kill}
    strong: {pick: 1}
    options:
      hidden: {label: Stay hidden, aliases: [remain hidden, unseen]}
      path: {label: Clear the way, aliases: [clear a path, for my allies]}
  parry:
    page: 12
    options:
      rattle: {label: Rattle them, aliases: [morale, inflict morale], do: [inflict: {morale: 1}]}
  quick-shot:
    text: At close range, roll Luck. A hit deals injury and costs decay and exhaustion. Spare one of those, move, or pin them; two picks on 10+.
    page: 12
    options:
      wear: {label: No decay, aliases: [don't mark decay, skip the decay], otherwise: [mark: {decay: 1}]}
  trick-shot:
    text: At your weapon's range, mark decay and roll Finesse. Pick three effects on 10+, two on 7-9.
    page: 12
    cost: {wear: null, decay: 1}
  vicious-strike:
    text: Up close, mark exhaustion and roll Might. A hit deals one more harm. On 7-9 they hit back.
    page: 12
    hit: {pierce: null}

  ask-for-a-favor: {page: 13}
  meet-someone-important:
    text: On a first meeting roll Reputation. On 10+ you get plus one on friendly dealings with them, until you betray them.
    page: 13
    strong:
      - ongoing: {name: goodwill, against: target, ask: "Is this a friendly dealing?", lasts: always}
    weak: They've heard nothing to sway them
    options: null

  travel-path:
    text: The band pools exhaustion and rolls. Less than one each is minus one; each box over one each is plus one. On 7-9 you come across something. A miss is danger.
    page: 13
    roll: effort
  travel-forest:
    text: The band pools decay and rolls. Less than one each is minus one; each box over one each is plus one. On 7-9 a danger bars the way. On a miss one follows you out.
    page: 13
    roll: effort
    strong: {underway: A safe crossing}
    weak: [underway: A danger of the forest bars the way]
    miss: {underway: Something terrible follows you out}
    options: null

routes:
  travel-path: {paces: null}
  travel-forest: {paces: null}
pooled: {travel-path: exhaustion, travel-forest: decay}
burden: {exhaustion: 1}
calendar: {journeys_pass_time: true, each_day_clears: {exhaustion: 1}}

reputation:
  shown: {ceremonial: null, hated: null, danger-mask: {counts_as: -2}}
  offset_by: []
  requires: null
