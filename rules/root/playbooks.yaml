playbooks:
  adventurer:
    name: Adventurer
    text: A diplomat who wins allies and would rather talk than fight.
    page: 133
    stats: {charm: 2, cunning: 1, finesse: 0, luck: 0, might: -1}
    moves: [sterling-reputation, subduing-strikes, talon-on-the-pulse, orator, well-read, fast-friends]
    feats: [counterfeit, sleight-of-hand]
    skills: [disarm, harry-a-group, improvise-a-weapon, parry]
    value: 9
    natures: [extrovert, peacemaker]
    drives: [ambition, clean-paws, principles, justice]
    connections: [partner, friend]
  arbiter:
    name: Arbiter
    text: A strong, stubborn warrior who takes sides and shields the weak.
    page: 137
    stats: {charm: 1, cunning: 0, finesse: 0, luck: -1, might: 2}
    moves: [brute, carry-a-big-stick, crash-and-smash, hardy, strong-draw, guardian]
    feat_picks: 1
    skills: [cleave, disarm, parry, storm-a-group]
    value: 10
    natures: [defender, punisher]
    drives: [justice, principles, loyalty, protection]
    connections: [protector, partner]
  harrier:
    name: Harrier
    text: A runner and smuggler whom no wall or road slows down.
    page: 141
    stats: {charm: 0, cunning: -1, finesse: 2, luck: 1, might: 0}
    moves: [cross-country, fleet-of-foot-and-hand, dont-shoot-the-messenger, parkour, traveler-extraordinaire, smugglers-path]
    feats: [acrobatics, sneak]
    skills: [disarm, harry-a-group, quick-shot, trick-shot]
    value: 9
    natures: [dutiful, competitive]
    drives: [crime, discovery, infamy, wanderlust]
    connections: [professional, friend]
  ranger:
    name: Ranger
    text: A quiet hunter, more at home in the forest than in company.
    page: 145
    stats: {charm: -1, cunning: 1, finesse: 1, luck: 0, might: 1}
    moves: [silent-paws, slip-away, poisons-and-antidotes, forager, threatening-visage, dirty-fighter]
    feats: [hide, sneak]
    skills: [cleave, disarm, harry-a-group, vicious-strike]
    value: 9
    natures: [loner, cynic]
    drives: [discovery, freedom, revenge, protection]
    connections: [watcher, protector]
  ronin:
    name: Ronin
    text: A lord's warrior from far away, now serving nobody.
    page: 149
    stats: {charm: 0, cunning: 1, finesse: 0, luck: -1, might: 2}
    moves: [always-armed, knowing-a-lords-will, well-mannered, fealty, the-rules-of-war, always-watching]
    feats: [blindside]
    skills: [cleave, harry-a-group, storm-a-group, vicious-strike]
    value: 11
    natures: [survivor, pilgrim]
    drives: [principles, revenge, thrills, wanderlust]
    connections: [partner, watcher]
  scoundrel:
    name: Scoundrel
    text: A lucky wrecker who leaves chaos behind.
    page: 153
    stats: {charm: 1, cunning: -1, finesse: 0, luck: 2, might: 0}
    moves: [explosive-personality, create-to-destroy, its-a-distraction, daredevil, danger-mask, better-lucky-than-good]
    feats: [acrobatics, sneak, hide]
    skills: [confuse-senses, improvise-a-weapon, quick-shot, vicious-strike]
    value: 8
    natures: [arsonist, combative]
    drives: [chaos, thrills, crime, infamy]
    connections: [friend, partner]
  thief:
    name: Thief
    text: A burglar for whom no treasure is guarded well enough.
    page: 157
    stats: {charm: 0, cunning: 0, finesse: 2, luck: 1, might: -1}
    moves: [breaking-and-entering, disappear-into-the-dark, rope-a-dope, small-hands, master-thief, nose-for-gold]
    feat_picks: 4
    skills: [confuse-senses, improvise-a-weapon, parry, trick-shot]
    value: 6
    natures: [kleptomaniac, rebellious]
    drives: [freedom, greed, ambition, thrills]
    connections: [professional, friend]
  tinker:
    name: Tinker
    text: A maker and mender with unsettling ideas.
    page: 161
    stats: {charm: -1, cunning: 2, finesse: 1, luck: 0, might: 0}
    moves: [toolbox, repair, big-pockets, jury-rig, nimble-mind, dismantle]
    starts_with: [toolbox, repair]
    picks: 1
    feats: [counterfeit, disable-device, pick-lock]
    skills: [cleave, harry-a-group, improvise-a-weapon, trick-shot]
    value: 8
    natures: [perfectionist, radical]
    drives: [greed, ambition, revenge, protection]
    connections: [professional, family]
  vagrant:
    name: Vagrant
    text: A con artist who talks a way out of anything.
    page: 165
    stats: {charm: 2, cunning: 1, finesse: -1, luck: 0, might: 0}
    moves: [instigator, pleasant-facade, desperate-smile, charm-offensive, lets-play, pocket-sand]
    feats: [pick-lock, sleight-of-hand]
    skills: [harry-a-group, improvise-a-weapon, quick-shot, vicious-strike]
    value: 9
    natures: [glutton, hustler]
    drives: [chaos, thrills, clean-paws, wanderlust]
    connections: [family, watcher]
