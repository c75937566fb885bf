# Each table is read by card. `also` draws again on another table, or a whole second `caper`.
capers:
  deed:
    - {ranks: [2, 3, 4, 5], text: Surveillance}
    - {ranks: [6, 7, 8], text: Delivery}
    - {ranks: [9, 10], text: Sowing unrest}
    - {ranks: [J], text: Infiltration}
    - {ranks: [Q], text: Black-bag job}
    - {ranks: [K, A], text: Assassination}
    - {ranks: [Joker], text: Open clash, least_resistance: 4}
  place:
    - {ranks: [2], text: Abbey of the Alley, black: Fleeting Fetches}
    - {ranks: [3], text: Bread & Butter Bakery, black: Readnola Viaduct}
    - {ranks: [4], text: Serenity Bridge, black: Stormy Crossing}
    - {ranks: [5], text: Summermuse Avenue, black: Owl Track}
    - {ranks: [6], text: Ms. Kitty's, black: The Fishery}
    - {ranks: [7], text: Marley's, black: The Ashamed Rat}
    - {ranks: [8], text: Moon Market, black: Boiling Cauldron}
    - {ranks: [9], text: The Bitter Tortoise Theater, black: Goldguard Trading Company}
    - {ranks: [10], text: Goodberry Manse, black: Humbleblossom Estate}
    - {ranks: [J], text: Tallstone Gatehouse, black: Duskdirge Garrison}
    - {ranks: [Q], text: Hammer & Tongs, black: Rodrig's Box & Tackle}
    - {ranks: [K], text: Greeneyes Palace, black: Crescent Plaza}
    - {ranks: [A], text: The Queen's Island, black: The Strongford}
    - {ranks: [Joker], text: The Little Twin, black: Graymalkin's Tower}
  target:
    - {ranks: [2, 3, 4, 5], text: officials who collaborate}
    - {ranks: [6, 7, 8], text: a few Meow Street Runners}
    - {ranks: [9, 10], text: a fat cat with a vile craving}
    - {ranks: [J], text: tithe takers, also: place, joined_by: ", who fall back to "}
    - {ranks: [Q], text: a treacherous magic-user}
    - {ranks: [K, A], text: a notorious Wyldbreaker}
    - {ranks: [Joker], text: "the Penitent, a winnower", black: "the Bellringer, a winnower"}
  trouble:
    - {ranks: [2, 3, 4, 5], text: a double-cross}
    - {ranks: [6, 7, 8], text: the target never arrives}
    - {ranks: [9, 10], text: a second job at the same time, also: caper}
    - {ranks: [J], text: the alarm goes up}
    - {ranks: [Q], text: an ambush by Meow Street Runners, black: an ambush by a Wyldbreaker's party}
    - {ranks: [K, A], text: a chance at another target, also: target, joined_by: ": "}
    - {ranks: [Joker], text: nothing at all, black: "a betrayal, a bounty and perhaps the Hunt", black_rep: 2}

districts:
  proud-oaks: {name: Proud Oaks, text: The playground of the rich.}
  upper-garden: {name: Upper Garden, text: No district is wealthier.}
  braebucks-ferry: {name: Braebuck's Ferry, text: "Markets, and those who rob them."}
  ninian-east: {name: Ninian East, text: Home of the Cathedral.}
  corim-keep: {name: Corim Keep, text: Homes inside a former fortress.}
  verdauga: {name: Verdauga, text: "The cats' first town, and the seat of government."}
  oldsong: {name: Oldsong, text: "Graveyards, under Graymalkin's tower."}
  heather-reach: {name: Heather Reach, text: Apothecaries and quiet peril.}
  the-green: {name: The Green, text: Wide streets and trading houses.}
  spillover: {name: Spillover, text: Storehouses around the Fishery.}
  deyna-square: {name: Deyna Square, text: Shops and tea rooms.}
  rillflaggs-terrace: {name: Rillflagg's Terrace, text: Workhouses and low pleasures.}
  the-litterbox: {name: The Litterbox, text: Shacks and lean-tos.}
  the-docks: {name: The Docks, text: Where ships leave for the Burning South.}
  waterside: {name: Waterside, text: The Abbess hunts here.}
  shrimptail: {name: Shrimptail, text: "Piers and houseboats, first settled by otters."}
