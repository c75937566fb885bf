# Gelilah's Grove, the book's sample clearing (pages 247-255). Nothing here acts until it is called for.
sites:
  gelilahs-grove:
    name: Gelilah's Grove
    aliases: [Gelilah Grove, the Grove, the sample clearing]
    arrival: {depletion: 2}
    npcs:
      bethan:
        name: Bethan Morgan
        aliases: [Bethan]
        text: young goat, with blunted arrows
        drive: to settle the young folk at Purewater
        tracks: {injury: 1, exhaustion: 2, wear: 1, morale: 3}
        attack: {exhaustion: 1}
      alpine:
        name: Alpine Lazuli
        aliases: [Alpine]
        text: fox, keeps the tavern
        drive: to look strong, and keep her feelings about Dru secret
        tracks: {injury: 2, exhaustion: 2, wear: 2, morale: 1}
      danna:
        name: Danna Blazeoak
        aliases: [Danna]
        text: old cat, the sheriff
        drive: to uphold the law, good or bad
        tracks: {injury: 3, exhaustion: 1, wear: 1, morale: 2}
      grove-guard:
        name: Grove Guard
        text: the sheriff's worn-out troop
        drive: to keep out of any real fight
        tracks: {injury: 3, exhaustion: 3, wear: 4, morale: 3}
      dru:
        name: Dru Gale
        aliases: [Dru]
        text: old fox, the governor
        drive: to stay in office
        faction: eyrie
        tracks: {injury: 1, exhaustion: 1, wear: 2, morale: 3}
      elixen:
        name: Elixen Urswick
        aliases: [Elixen]
        text: young goat with a sharp tongue
        drive: to oust the Morgans, however she can
        tracks: {injury: 1, exhaustion: 3, wear: 1, morale: 2}
      kellsie:
        name: Kellsie Raine
        aliases: [Kellsie]
        text: young eagle; whoever tries to figure him out owes him one answer, even on a miss
        drive: to spread the Alliance's harshest creed
        faction: alliance
        tracks: {injury: 2, exhaustion: 2, wear: 1, morale: 2}
      followers:
        name: Followers
        aliases: [Kellsie's followers]
        text: Kellsie's young believers
        drive: to free the Grove, and end hornwine
        faction: alliance
        tracks: {injury: 3, exhaustion: 3, wear: 3, morale: 3}
      mirrim:
        name: Mirrim Sablefur
        aliases: [Mirrim]
        text: older cat, bringing relief
        drive: to gain power and do good with it
        faction: marquisate
        tracks: {injury: 1, exhaustion: 2, wear: 3, morale: 2}
      escort:
        name: Escort
        aliases: [Mirrim's guard, Mirrim's escort]
        text: Mirrim's squad of soldiers
        drive: to do as Mirrim says
        faction: marquisate
        tracks: {injury: 4, exhaustion: 4, wear: 4, morale: 4}
      phyre:
        name: Phyre Strayly
        aliases: [Phyre]
        text: young fox, missing
        drive: to make mischief
        tracks: {injury: 1, exhaustion: 1, wear: 1, morale: 2}
      lenk:
        name: Lenk Strayly
        aliases: [Lenk]
        text: big fox, a treecutter and Phyre's father
        drive: to protect Phyre, or else avenge her
        tracks: {injury: 2, exhaustion: 2, wear: 1, morale: 2}
      ceridwen:
        name: Ceridwen Morgan
        aliases: [Ceridwen]
        text: elder goat
        drive: to see her family prosper
        tracks: {injury: 2, exhaustion: 2, wear: 1, morale: 2}

moves:
  purewater:
    name: Purewater
    aliases: [pure water]
    text: In Gelilah's Grove. The day's first drink from the pool clears one exhaustion or one injury.
    page: 254
    kinds: daily
    once: session
    do: {pick: 1}
    options:
      exhaustion: {label: Clear exhaustion, do: {clear: {exhaustion: 1}}}
      injury: {label: Clear injury, do: {clear: {injury: 1}}}
  hornwine:
    name: Hornwine
    aliases: [horn wine]
    text: In Gelilah's Grove. Drink and roll Might. Take up to three mishaps on 10+ or two on 7-9, and clear an exhaustion for each. A miss is one injury. An NPC who drinks marks morale.
    page: 254
    roll: might
    strong: {pick: {count: 3, or_fewer: true}}
    weak: {pick: {count: 2, or_fewer: true}}
    miss: [Too strong, mark: {injury: 1}]
    options:
      blurt:
        label: Let a secret slip
        aliases: [reveal something, reveal]
        do: {say: A secret slips, clear: {exhaustion: 1}}
      insult:
        label: Insult the wrong denizen
        aliases: [insult someone]
        do: {say: Someone takes offence, clear: {exhaustion: 1}}
      sick: {label: Get sick, aliases: [injury], do: {mark: {injury: 1}, clear: {exhaustion: 1}}}
      damage:
        label: Damage some gear
        aliases: [wear, equipment]
        do: {mark: {wear: 1}, clear: {exhaustion: 1}}
      none: {label: Nothing, aliases: [no, none], do: No harm done}
