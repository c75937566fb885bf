connections:
  protector:
    name: Protector
    text: Mark exhaustion to take a blow for them. Your weapon moves then get plus one for the scene.
    page: 51
    hooks:
      - when: protecting
        needs: toward-them
        ask: "{actor}, take the blow for {target}?"
        aliases: [I'll take it, I step in, takes the blow]
        cost: {exhaustion: 1}
        do: {ongoing: {on: weapon}}
  partner:
    name: Partner
    text: You both start with two prestige with one faction and two notoriety with another. Seen together, your gains with those two double.
    page: 51
  watcher:
    name: Watcher
    text: Figuring them out gives at least one hold. Your plea clears two of their exhaustion.
    page: 51
    hooks:
      - {on: figure-someone-out, needs: toward-them, miss: {hold: 1}}
      - {when: pleading, needs: toward-them, adjust: {relief: 1}}
  friend:
    name: Friend
    text: You may help them by two, for two exhaustion.
    page: 51
    hooks:
      - {when: helping, needs: toward-them, cost: {exhaustion: 2}, adjust: {help: 1}}
  professional:
    name: Professional
    text: Share a read and you both get its bonus. Helping with their feats, the extra costs nothing.
    page: 51
    hooks:
      - {when: helping, on: roguish-feat, needs: toward-them, adjust: {extra-cost: -1}}
  family:
    name: Family
    text: Help them fulfil their nature, and you both clear all exhaustion.
    page: 51
