# Fulfilling a nature clears this track.
nature_clears: exhaustion

natures:
  arsonist: {name: Arsonist, page: 153, text: Clear all exhaustion by solving something with far more wreckage than it needed.}
  combative: {name: Combative, page: 153, text: Clear all exhaustion by picking a fight that is hopelessly uneven.}
  competitive: {name: Competitive, page: 141, text: Clear all exhaustion by showing off with a grand and pointless risk.}
  cynic: {name: Cynic, page: 145, text: "Clear all exhaustion by challenging aloud, at some peril, what everyone believes."}
  defender: {name: Defender, page: 137, text: Clear all exhaustion by standing between someone and a wrong or a grave danger.}
  dutiful: {name: Dutiful, page: 141, text: Clear all exhaustion by shouldering a hard or risky errand for somebody else.}
  extrovert: {name: Extrovert, page: 133, text: Clear all exhaustion by truly enjoying another's company.}
  glutton: {name: Glutton, page: 165, text: "Clear all exhaustion by eating, drinking or betting far too much."}
  hustler: {name: Hustler, page: 165, text: Clear all exhaustion by attempting to swindle someone formidable.}
  kleptomaniac: {name: Kleptomaniac, aliases: [klepto], page: 157, text: Clear all exhaustion by trying to pinch something precious for yourself.}
  loner: {name: Loner, page: 145, text: Clear all exhaustion by walking into danger with nobody behind you.}
  peacemaker: {name: Peacemaker, page: 133, text: Clear all exhaustion by settling a perilous quarrel without a blow.}
  perfectionist: {name: Perfectionist, page: 161, text: Clear all exhaustion by giving someone a far better version of what they use.}
  pilgrim: {name: Pilgrim, page: 149, text: Clear all exhaustion by meeting a master of something you cannot do.}
  punisher: {name: Punisher, page: 137, text: "Clear all exhaustion by promising a mighty wrongdoer, in person, that they will pay."}
  radical: {name: Radical, page: 161, text: Clear all exhaustion by preaching risky notions to those least likely to stand for them.}
  rebellious: {name: Rebellious, page: 157, text: Clear all exhaustion by badly affronting someone in charge.}
  survivor: {name: Survivor, page: 149, text: "Clear all exhaustion by running from bad odds, or covering friends who do."}

drives:
  ambition: {name: Ambition, page: 171, fires_on: rise, text: Advance whenever one of your Reputations goes up a level.}
  chaos: {name: Chaos, page: 171, text: Advance by bringing down a tyrant or an oppressive regime.}
  clean-paws: {name: Clean Paws, aliases: [clean pause], page: 171, text: Advance by getting away with a crime and still looking blameless.}
  crime: {name: Crime, page: 171, text: "Advance by stealing a great prize, or by a caper that should have failed."}
  discovery: {name: Discovery, page: 172, text: Advance by coming upon a marvel or ruin in the forest that is new to you.}
  freedom: {name: Freedom, page: 172, text: Advance by liberating some downtrodden denizens.}
  greed: {name: Greed, page: 172, payday: 5, text: "Advance by landing a big haul, of about five Value or more."}
  infamy: {name: Infamy, page: 172, fires_on: fall, text: Advance whenever one of your Reputations goes down a level.}
  justice: {name: Justice, page: 172, text: Advance by righting a wrong that the mighty did to someone.}
  loyalty: {name: Loyalty, page: 173, names: liege, text: Name your liege. Advance by doing their bidding when it costs you dearly.}
  principles: {name: Principles, aliases: [principals], page: 173, text: Advance by keeping to your code when it costs you or your friends dearly.}
  protection:
    name: Protection
    page: 174
    names: ward
    text: Advance by saving your ward from real danger, or if they are safe as time passes.
    hooks: [{when: time-passing, needs: can-pay-out, ask: "Is {actor}'s ward safe?", aliases: [safe], do: {fulfil: protection}}]
  revenge: {name: Revenge, page: 174, names: foe, npc_only: true, text: Your foe is an NPC. Advance by doing them or their plans real damage.}
  thrills: {name: Thrills, page: 174, text: Advance by slipping away from what looked like sure death or prison.}
  wanderlust:
    name: Wanderlust
    page: 174
    text: Advance on reaching the clearing at a journey's end.
    hooks: [{when: arriving, do: {fulfil: wanderlust}}]

# The most that advances can bring a vagabond to. What a move grants does not count.
advancement:
  stat: 2
  own_moves: 5
  other_moves: 2
  skills: 7
  feats: 6
  boxes: 6
  connections: 6
  lowest_traded_stat: -2
  newcomer_advances: 2
  newcomer_value: 4
