band:
  Nettle:
    playbook: thief
    stats: {charm: 0, cunning: 1, finesse: 3, luck: 1, might: -1}
    moves: [master-thief, nose-for-gold, rope-a-dope]
    feats: [sneak, hide, pick-lock, pickpocket]
    skills: [parry]
    gear: [dagger]
    value: 1
    nature: rebellious
    drives: [greed, thrills]
    connections:
      - {kind: friend, to: Hob}
      - {kind: professional, to: Wisp}
  Hob:
    playbook: arbiter
    stats: {charm: 1, cunning: 0, finesse: 0, luck: 0, might: 3}
    moves: [brute, hardy, guardian]
    feats: [disable-device]
    skills: [storm-a-group]
    gear: [greatsword, chainmail]
    value: 1
    nature: defender
    drives: {justice: "", protection: Wisp}
    connections:
      - {kind: protector, to: Wisp}
      - {kind: partner, to: Sedge, helped: alliance, harmed: eyrie}
    reputation:
      marquisate: {notoriety: 1}
  Sedge:
    playbook: adventurer
    stats: {charm: 2, cunning: 2, finesse: 0, luck: 0, might: -1}
    moves: [sterling-reputation, subduing-strikes, orator]
    skills: [parry]
    gear: [staff, leather-armor]
    value: 2
    nature: extrovert
    drives: [ambition, clean-paws]
    connections:
      - {kind: friend, to: Wisp}
      - {kind: partner, to: Hob, helped: alliance, harmed: eyrie}
    reputation:
      denizens: {prestige: 3}
  Wisp:
    playbook: harrier
    stats: {charm: 0, cunning: -1, finesse: 2, luck: 2, might: 0}
    moves: [parkour, dont-shoot-the-messenger, traveler-extraordinaire]
    skills: [harry-a-group]
    gear: [longbow, leather-armor]
    value: 1
    nature: competitive
    drives: [crime, wanderlust]
