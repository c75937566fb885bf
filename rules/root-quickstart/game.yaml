# Only what differs from rules/root. Mappings merge, anything else replaces, and null removes.
# A `page` here is the quickstart's. Rules that are the same in both books keep the core book's.
name: Root Quickstart
aliases: [Root quick start, the quickstart, the quick start, quickstart, Root quickstart rules]
extends: root
system: root-quickstart

tracks:
  exhaustion:
    text: Spent energy. A box past the end and every move misses. One box clears each day, and all with rest and care.
    page: 14
    overflow: {says: "{actor}: too spent to do any good", recap: "{actor} was worn out", label: Worn out, misses: true}
  injury:
    text: Wounds. A box past the end puts you down, and you die unless someone tends you.
    page: 14
    overflow: {says: "{actor}: down, and in need of aid", recap: "{actor} went down", label: Down, confirm: null}
  morale: {page: 14}
  depletion: null
  wear: null
  decay:
    name: Decay
    aliases: [decays, general decay, depletion]
    text: Supplies used and gear worn. Your own track can take what an item cannot. With both full, something breaks.
    page: 14

fighting: {wear_track: decay, supply_track: decay, grapple_lead: first}
feats: {untrained: null}
factions: {alliance: null}

examples:
  - Bramble picks the lock on the granary
  - Tor wades in with the great sword
  - Tor marks two injury
  - They take the path to Birchlock
  - What does Forager do?
  - Make the Woodland
