creation:
  # What a new vagabond chooses, in the order that it is asked.
  steps: [stat, moves, feats, skills, nature, drives, item, connections, background]
  drives: 2
  factions:
    served: {label: Served, ask: "Which faction has {actor} served most?", prestige: 2}
    enmity: {label: Enmity, ask: "Which faction bears {actor} a grudge?", notoriety: 1}
    loss:
      label: Lost everyone to
      ask: Did {actor} lose everyone to a faction? Which?
      notoriety: 1
      playbooks: [ranger]
  story:
    species: {name: Species}
    looks: {name: Looks, aliases: [appearance, details, description]}
    demeanor: {name: Demeanour, aliases: [demeanor]}
    pronouns: {name: Pronouns}
    home: {name: Home, text: "Where is {actor}'s home?"}
    reason: {name: Reason, aliases: [reason for wandering], text: "Why does {actor} wander?"}
    left-behind: {name: Left behind, text: "Whom did {actor} leave behind?"}

  # In the order of the die.
  exploits:
    new-path:
      name: New path
      text: opened a new path
      path: added
      marks: [{ask: "Which factions does it join?", prestige: 1, notoriety: 1}]
      helps: travel-path
      helps_if: Is this the band's own path
    ruined-path:
      name: Ruined path
      aliases: [destroyed path]
      text: wrecked a path
      path: destroyed
      marks: [{ask: "Which factions did it join?", prestige: 1, notoriety: 1}]
      helps: travel-forest
      helps_if: Is this where the path once ran
    takeover:
      name: Takeover
      aliases: [taking a clearing, clearing changing hands]
      text: made a clearing change hands
      marks:
        - {ask: "Who holds it now?", prestige: 3, takes_control: true}
        - {ask: "Who lost it?", notoriety: 3}
    defence:
      name: Defence
      aliases: [defense, defending a clearing]
      text: defended a clearing
      marks:
        - {ask: "For which faction?", prestige: 3}
        - {ask: "Against which?", notoriety: 3}
    ruin:
      name: Ruin
      aliases: [exploring a ruin]
      text: explored a ruin in the forest
      choose:
        shared: {name: Shared the news, marks: [{ask: "With which faction?", prestige: 1}]}
        sold: {name: Sold the finds, value: 3}
        kept: {name: Kept them, ask_gm: "GM, what artifact did they find?"}
    heist:
      name: Heist
      text: pulled off a famous heist
      marks:
        - {ask: "Which faction did it help?", prestige: 2}
        - {ask: "Which did it harm?", notoriety: 2}
      value: 2
