band:
  Quillon:
    kith: hedgehog
    stats: {agility: d6, smarts: d8, spirit: d8, strength: d4, vigor: d6}
    skills: {spellcasting: d8, occult: d6, research: d6, academics: d4, notice: d6, fighting: d4}
    partisan: duelist
    equipment: scholar
    edges: [sorcery]
    powers: [blind, dispel, slumber]
  Marl:
    kith: badger
    stats: {agility: d6, smarts: d4, spirit: d8, strength: d8, vigor: d6}
    skills: {fighting: d8, intimidation: d8, athletics: d6, battle: d4, repair: d4, occult: d4}
    partisan: big-tom
    equipment: ruffian
    edges: [fervent]
  Tansy:
    kith: cat
    stats: {agility: d10, smarts: d6, spirit: d6, strength: d4, vigor: d6}
    skills: {stealth: d8, thievery: d8, shooting: d8, notice: d6, survival: d4, fighting: d4}
    partisan: poacher
    equipment: cat-burglar
    edges: [nine-lives]
  Ferris:
    kith: otter
    stats: {agility: d6, smarts: d6, spirit: d8, strength: d6, vigor: d6}
    skills: {performance: d8, persuasion: d8, boating: d6, taunt: d6, healing: d4, athletics: d6}
    partisan: hurler
    equipment: merchant
    edges: [bard]
    powers: [boost-trait, healing, succor]
