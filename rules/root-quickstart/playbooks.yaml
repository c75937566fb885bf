# Stats, drives and connections are the core book's unless they are given here.
playbooks:
  adventurer: null
  harrier: null
  ronin: null
  arbiter:
    <<: &equipped
      feats: []
      feat_picks: 0
      value: 0
      skills: [cleave, confuse-senses, disarm, harry-a-group, improvise-a-weapon, murder, parry, quick-shot, trick-shot, vicious-strike]
    page: 16
    moves: [brute, carry-a-big-stick, guardian, crash-and-smash, hardy, weapon-master]
    drives: [justice, honor, loyalty, protection]
    gear: [greatsword, plate-armor]
    marked: {exhaustion: 1}
  ranger:
    <<: *equipped
    page: 18
    moves: [silent-paws, darkened-blade, forager, threatening-visage, slip-away, dirty-fighter]
    gear: [foxfolk-longsword, longbow, chainmail]
  scoundrel:
    <<: *equipped
    page: 20
    moves: [explosive-personality, create-to-destroy, better-lucky-than-good, its-a-distraction, daredevil, danger-mask]
    gear: [knife, crossbow, leather-armor]
  thief:
    <<: *equipped
    page: 22
    gear: [dagger, staff, chainmail]
  tinker:
    <<: *equipped
    page: 24
    moves: [workshop, repair, big-pockets, jury-rig, nimble-mind, give-and-take]
    starts_with: [workshop, repair]
    gear: [smithy-hammer, leather-armor]
  vagrant:
    <<: *equipped
    page: 26
    natures: [drunk, hustler]
    gear: [mousefolk-short-sword, longbow, leather-armor]

creation:
  steps: [stat, moves, skills, nature, drives, connections, background]
  exploits: null

advancement: {skills: 8, feats: 0, boxes: null}

natures:
  competitive: null
  dutiful: null
  extrovert: null
  glutton: null
  peacemaker: null
  pilgrim: null
  survivor: null
  arsonist: {page: 21, text: Clear all exhaustion by ruining a building that matters.}
  combative: {page: 21, text: Clear all exhaustion by living through a hopelessly uneven fight.}
  cynic: {page: 19, text: Clear all exhaustion by exposing a lie that matters to a clearing.}
  defender: {page: 17, text: Clear all exhaustion by shielding someone helpless from grave danger.}
  drunk: {name: Drunk, page: 27, text: "Clear all exhaustion by drinking, eating or betting far too much."}
  hustler: {page: 27, text: Clear all exhaustion by working an elaborate swindle on someone formidable.}
  kleptomaniac: {page: 23, text: Clear all exhaustion by pinching something precious for yourself.}
  perfectionist: {page: 25, text: Clear all exhaustion by finishing a piece of work at someone else's expense.}
  punisher: {page: 17, text: Clear all exhaustion by making a wrongdoer pay.}
  rebellious: {page: 23, text: Clear all exhaustion by goading those in charge into striking back.}

drives:
  principles: null
  honor: {name: Honor, aliases: [honour], page: 17, text: Advance by keeping your honour when it costs you or your friends dearly.}
  clean-paws: {page: 27, text: Advance by getting a prize or a hard job done with no proof against you.}
  discovery: {page: 19, text: "Advance by exploring a ruin to its end, or meeting a new marvel in the forest."}
  protection:
    page: 17
    text: Advance by saving your ward from real danger, or if they are safe as the seasons turn.
    hooks:
      - {when: time-passing, needs: [seasons, can-pay-out], ask: "Is {actor}'s ward safe?", aliases: [safe], do: {fulfil: protection}}
  wanderlust:
    page: 27
    text: "Advance on reaching a clearing that is new to you, or that you last saw long ago."
    hooks:
      - {when: arriving, needs: first-visit, do: {fulfil: wanderlust}}
      - {when: arriving, needs: [been-before, can-pay-out], ask: "Is it long since {actor} was here?", do: {fulfil: wanderlust}}

connections:
  watcher:
    text: Figuring them out, you learn whether they are being truthful, whatever you roll.
    page: 18
    hooks:
      - on: figure-someone-out
        needs: toward-them
        hit: &truth {ask_gm: "{target}, are you telling the truth?"}
        miss: *truth
