# The rules summary has no character creation, so these numbers are only examples.
band:
  Ines:
    stats: {fight: 4, move: 5, sense: 6, craft: 6, control: 5}
    pools: {composure: 8}
    traits: {Watchful: ready}
    semblance: {name: Moth, rating: 2}
    facets:
      Dustlight: {effect: a pale glow shows the way, takes_action: true}
    bonds: {Grandmother: 3}
    items:
      lantern: {kind: gear}
      rope: {kind: gear}
      trowel: {kind: tool}
  Odo:
    stats: {fight: 8, move: 4, sense: 4, craft: 6, control: 6}
    pools: {composure: 8}
    traits: {Stubborn: ready}
    semblance: {name: Boar, rating: 1}
    bonds: {Mattie: 2, Home: 2}
    items:
      blanket: {kind: gear}
      axe: {kind: tool}
      padded coat: {kind: armor}
      crowbar: {kind: weapon}
  Petra:
    stats: {fight: 5, move: 7, sense: 5, craft: 6, control: 4}
    pools: {composure: 8}
    traits: {Nimble: ready}
    semblance: {name: Hare, rating: 2}
    bonds: {Tomas: 3}
    items:
      compass: {kind: gear}
      knife: {kind: weapon}
