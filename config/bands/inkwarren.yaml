# No character creation is published, so these numbers are only examples.
band:
  Vesper:
    coat: Badger
    tradition: Veteran
    stats: {brawn: 3, nimbleness: 0, insight: 1, cunningly: 1, quickly: 1, sneakily: 0}
    pools: {endurance: 20, armor: 3, breath: 3}
    bonuses: {attack: 3, defense: 1}
    stance: Sword
    keepsakes: {stance: [Sword, Bow]}
    exploits:
      Inspiring Tale: {bloom: 2}
      Snap Out of It: {duo_fortune: 1}
  Tansy:
    coat: Squirrel
    tradition: Rook
    stats: {brawn: 0, nimbleness: 3, insight: 1, cunningly: 0, quickly: 1, sneakily: 2}
    pools: {endurance: 20, armor: 1, breath: 3}
    bonuses: {attack: 2, defense: 2}
    stance: Dagger
    keepsakes: {stance: [Dagger, Sling]}
    exploits:
      Stab and Grab: {attack: true, bloom: 4}
  Mallow:
    coat: Toad
    tradition: Witch
    stats: {brawn: 1, nimbleness: 0, insight: 3, cunningly: 2, quickly: 0, sneakily: 1}
    pools: {endurance: 16, armor: 1, breath: 4}
    bonuses: {attack: 2, defense: 1}
    exploits:
      Pale Wings: {attack: true, bloom: 3, duo: 1}
