# The request generator, pages 236-238. Tables are read as in woodland.yaml.
jobs:
  places:
    1: {text: a stretch of forest}
    4: {text: the clearing with fewest paths, pick: isolated}
    5: {text: the clearing with most paths, pick: connected}
    6: {text: a clearing where a faction is dug in, pick: entrenched}
  tasks:
    - [{verb: deliver, target: items}, {verb: destroy, target: items}]
    - [{verb: steal, target: items}, {verb: repair or modify, target: items}]
    - [{verb: neutralize, target: threats}, {verb: investigate, target: threats}]
    - [{verb: eliminate, target: threats}, {verb: spy on, target: threats}]
    - [{verb: negotiate with, target: groups}, {verb: raid, target: groups}]
    - [{verb: protect, target: groups}, {verb: disband, target: groups}]
  patrons:
    - {text: "someone high up in {}", pick: friend, otherwise: the band's friendliest faction}
    - {text: "someone high up in {}, offering a second chance", pick: enemy, otherwise: the band's worst enemy}
    - {text: "whoever leads {}", pick: neighbour, otherwise: a clearing nearby}
    - {text: "someone plotting to take over {}", pick: neighbour, otherwise: a clearing nearby}
    - {text: "an officer of {}", pick: weakest, otherwise: the losing side}
    - {text: "an officer of {}", pick: strongest, otherwise: the winning side}
  targets:
    items:
      - [loaded cart, writing supplies, treasure chest, exceptional armor, historical scroll, medical supplies]
      - [mill equipment, jewelry, cookware, official missive, treaty, valuable tome]
      - [forge equipment, badge of office, quality tools, strong drink, reliquary, clockwork mechanism]
      - [farm equipment, royal regalia, exceptional weapon, collected taxes, strange relic, explosives]
      - [exceptional food, important key, a troop's arms, map, banner, valuable raw materials]
      - [basic food, luxury goods, a troop's armor, road sign, printing press, valuable trophy]
    threats:
      - [bear, heretical philosopher, criminal outsiders, xenophobic governor, rabble-rouser, dangerous spy]
      - [bandit captain, disloyal assassin, traveling thieves, unscrupulous doctor, satirical bard, insidious conspiracy]
      - [rogue commander, bounty hunters, isolationists, traveling charlatan, clever loan shark, secretive murderer]
      - [militant commander, callous mercenaries, local garrison, unscrupulous smuggler, strict lawkeeper, treasure seeker]
      - [reckless rebel, cunning rebel, greedy governor, overzealous guard captain, strange seer, deceptive leader]
      - [dangerous vagabond, raging arsonists, hateful governor, belligerent brute, defecting soldier, vengeful leader]
    groups:
      - [minority denizens, military engineers, mercenary company, messenger guild, prisoner caravan, smuggling ring]
      - [expeditionary force, tax collectors, traveling missionaries, hunters, honor guard, wealthy family]
      - [guard troop, frontline troop, carnival troupe, trailblazers' union, carpenters' union, crime family]
      - [scouting troop, rebel insurgents, refugees, bakers' guild, metalworkers' guild, deserters]
      - [propaganda troop, local trade guild, banking collective, mining company, strange cult, vigilantes]
      - [lawkeepers, ruling council, trade clan, merchant caravan, explorers, vagabond band]
  complications:
    - [false identity, surprising stakes, warfront, a friend on the other side, coercion, cultural divide]
    - [a third party, local hostility, opposing agents, prejudice, an enemy in power, frame job]
    - [traitor, a friendly target, a hidden or guarded target, scarcity, plague, existential threat]
    - [bystanders at risk, secrets and lies, clingy hanger-on, watchful eyes, hidden motives, taboos]
    - [troops everywhere, natural disaster, an old enemy, enticing offer, a coup under way, toothless laws]
    - [rampant corruption, time limit, local feud, strange phenomenon, the band is hunted, an unofficial ruler]
