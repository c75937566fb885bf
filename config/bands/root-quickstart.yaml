band:
  Tor:
    playbook: arbiter
    stats: {charm: 1, cunning: 1, finesse: 0, luck: -1, might: 3}
    moves: [brute, guardian, hardy]
    skills: [cleave]
    nature: defender
    drives: {honor: "", protection: Pipkin}
    connections:
      - {kind: protector, to: Pipkin}
  Bramble:
    playbook: thief
    stats: {charm: 0, cunning: 1, finesse: 3, luck: 1, might: -1}
    moves: [master-thief, breaking-and-entering, nose-for-gold]
    skills: [murder]
    nature: kleptomaniac
    drives: [greed, thrills]
    connections:
      - {kind: professional, to: Yarrow}
      - {kind: friend, to: Tor}
  Yarrow:
    playbook: ranger
    stats: {charm: -1, cunning: 1, finesse: 2, luck: 0, might: 1}
    moves: [silent-paws, forager, slip-away]
    skills: [harry-a-group]
    nature: loner
    drives: [discovery, freedom]
    connections:
      - {kind: watcher, to: Pipkin}
      - {kind: protector, to: Bramble}
  Pipkin:
    playbook: vagrant
    stats: {charm: 2, cunning: 2, finesse: -1, luck: 0, might: 0}
    moves: [pleasant-facade, lets-play, pocket-sand]
    skills: [harry-a-group]
    nature: hustler
    drives: [clean-paws, wanderlust]
    connections:
      - {kind: family, to: Bramble}
      - {kind: watcher, to: Yarrow}
