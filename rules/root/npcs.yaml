npcs:
  # Page 215.
  presets:
    denizen:
      name: Denizen
      aliases: [villager, civilian, commoner, farmer]
      plurals: [villagers, denizens, civilians, commoners, farmers]
      text: An ordinary creature with no gear to speak of.
      tracks: {injury: 1, exhaustion: 1, wear: 0, morale: 1}
      attack: {exhaustion: 1}
    guard:
      name: Guard
      aliases: [sentry, conscript]
      plurals: [guards, sentries, conscripts]
      text: Barely trained and poorly armed.
      tracks: {injury: 1, exhaustion: 1, wear: 1, morale: 1}
    soldier:
      name: Soldier
      aliases: [trooper]
      plurals: [soldiers, troopers, troops]
      text: Properly trained and armed.
      tracks: {injury: 2, exhaustion: 1, wear: 2, morale: 2}
    brute:
      name: Brute
      aliases: [bruiser]
      plurals: [brutes, bruisers]
      text: A match for any one vagabond.
      tracks: {injury: 3, exhaustion: 2, wear: 3, morale: 2}
      attack: {injury: 2, wear: 1}
    leader:
      name: Leader
      plurals: [leaders]
      text: Gives the orders, and leaves the fighting to others.
      tracks: {injury: 1, exhaustion: 2, wear: 1, morale: 3}
    lieutenant:
      name: Lieutenant
      plurals: [lieutenants]
      text: Skilled, and loyal to a cause.
      tracks: {injury: 2, exhaustion: 2, wear: 3, morale: 3}
      attack: {injury: 1, exhaustion: 1}
    bear:
      name: Bear
      plurals: [bears]
      text: The worst thing in the forest.
      tracks: {injury: 5, exhaustion: 5, wear: 2, morale: 4}
      attack: {injury: 3}

  # Page 213.
  attacks:
    blade: {name: Blade, aliases: [standard blade, sword, dagger, knife, spear, bow], harm: {injury: 1}}
    large: {name: Large blade, aliases: [large weapon, axe, large axe, greatsword], harm: {injury: 2}}
    tricky: {name: Tricky weapon, aliases: [whip], harm: {injury: 1, exhaustion: 1}}
    heavy: {name: Heavy weapon, aliases: [hammer, heavy hammer, maul], harm: {injury: 1, wear: 1}}
    unarmed: {name: Claws, aliases: [fists, bare paws, unarmed], harm: {exhaustion: 1}}
    skilled: {name: Skilled, aliases: [skilled fighter, cunning], adds: true, harm: {exhaustion: 1}}
    mighty: {name: Mighty, aliases: [mighty fighter, powerful], adds: true, harm: {injury: 1}}
    wrecking:
      name: Aiming at gear
      aliases: [aiming at equipment, aiming for gear, going for gear, aiming at the gear, going for the gear]
      adds: true
      converts: wear
      harm: {wear: 1}

  # Page 214. Each size stands under the fewest members that it takes.
  mobs:
    5: {extra_boxes: 2, times_harm: 2}
    11: {extra_boxes: 4, times_harm: 3}
    21: {extra_boxes: 6, times_harm: 4}

  # For an NPC made at random. The lists follow the quickstart's, page 31.
  names: [
    Aimee, Alvin, Anders, Alyse, Bhea, Billi, Braden, Buford, Cesspyr, Cinder, Constance, Cloak,
    Dawna, Dewly, Doneel, Dugan, Ellaine, Emmie, Ewan, Eward, Flannera, Fog, Foster, Frink, Gemma,
    Golden, Greta, Gustav, Harper, Henny, Hinnic, Howerd, Igrin, Ilso, Inda, Irwen, Jacly, Jasper,
    Jinx, Johann, Keilee, Keera, Kagan, Konnor, Laina, Lindyn, Lockler, Longtooth, Masgood, Mint,
    Monca, Murty, Nail, Nan, Nigel, Nomi, Olaga, Omin, Orry, Oxley, Pattee, Phona, Pintin, Prewitt,
    Quay, Quentin, Quill, Quinella, Reece, Rhodia, Roric, Rose, Sarra, Selwin, Stasee, Sorin,
    Tammora, Thickfur, Timber, Tondric, Ulveny, Ulvid, Ummery, Urma, Vance, Vennic, Vittora, Vost,
    Wanda, Wettlecress, Whickam, Woodleaf, Xander, Xara, Xeelie, Xim, Yasmin, Yates, Yolenda,
    Yotterie, Zachrie, Zain, Zoic, Zola,
  ]
  species: [badger, beaver, bluejay, cat, fox, hawk, lizard, mouse, opossum, otter, owl, raccoon, rabbit, squirrel, wolf]
  drives:
    - to settle a score
    - to make a fortune
    - to shield their kin
    - to guard their home
    - to grow powerful
    - to see new places
    - to raise a marvel
    - to drive out occupiers
    - to stand up for the helpless
    - to ruin a foe
    - to bring on a war
    - to show what they are worth
    - to bring down someone mighty
    - to live at ease
    - to follow a calling
    - to get away
    - to broker peace
    - to stay alive, whatever it takes
    - to rise in the world
    - to be in charge
    - to lord it over others
    - to leave only ashes
