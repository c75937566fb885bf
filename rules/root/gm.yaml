# What the GM aims at, keeps in mind, and can do. The moves appear on the GM's screen after a miss.
agendas:
  living-woodland: {name: A living Woodland, text: Show a big world that goes on without the band., page: 196}
  lives-that-matter: {name: Lives that matter, text: Give the vagabonds adventures whose results count., page: 197}
  find-out: {name: Play to find out, text: Plan no ending. Follow where the table's choices lead., page: 197}

principles:
  paint: {name: Paint the world, text: Describe with colour and movement., page: 199}
  address: {name: Address the characters, text: "Speak to the vagabond, by name, rather than the player.", page: 199}
  be-a-fan: {name: Be a fan, text: "Want good things for the vagabonds, and test them so that they shine.", page: 200}
  misdirect: {name: Misdirect, text: Tell what happens in the story. Never name your move., page: 200}
  disclaim: {name: Disclaim decisions, text: "Now and then let the players, an NPC's drive or the situation decide.", page: 200}
  factions: {name: Keep factions present, text: "Wherever the band goes, some power has a paw in it.", page: 200}
  drives: {name: Give drives and fears, text: "Anyone who matters wants something, and may dread something.", page: 201}
  ripples: {name: Follow the ripples, text: Big deeds have later effects. Show them., page: 201}
  station: {name: Call on their station, text: Let folk react to who the vagabonds are and what is said of them., page: 201}
  danger: {name: Bring danger, text: No refuge stays safe for long., page: 201}

gm_moves:
  inflict-harm: {name: Inflict harm, text: Have someone mark the harm that the story has set up., page: 206}
  unwelcome-truth: {name: Reveal an unwelcome truth, text: Something is worse than they thought., page: 207}
  approaching-threat: {name: Show an approaching threat, text: Give warning of trouble on its way., page: 207}
  capture: {name: Capture someone, text: "A vagabond, or someone dear to one, is caught.", page: 208}
  spot: {name: Put someone in a spot, text: Corner them with a hard choice., page: 208}
  disrupt: {name: Disrupt their plans, text: A scheme meets a snag., page: 209}
  offer: {name: Make an offer, text: "They can have what they want, at a price.", page: 210}
  opinion: {name: Show a faction's opinion, text: Let their Reputation catch up with them., page: 210}
  turn-it-back: {name: Turn their move back, text: What they tried is done to them., page: 211}
  downside: {name: Activate a downside, text: "Their past, their name or their gear makes trouble.", page: 211}
  ask: {name: Ask what they do, text: End every move by handing the story back., page: 211}

miss: [ask_gm: "GM, your move", run: list_gm_moves]
