moves:
  challenge: {name: Challenge, does: challenge, cue: some other challenge, text: Roll two d10 and add a Virtue and a Style.}
  brawn: {name: Brawn, does: challenge, virtue: brawn, cue: strength, text: A challenge of strength or stamina.}
  nimbleness: {name: Nimbleness, does: challenge, virtue: nimbleness, cue: agility, text: A challenge of agility or deft paws.}
  insight: {name: Insight, does: challenge, virtue: insight, cue: working it out, text: A challenge of noticing or understanding.}
  improvise-magick:
    name: Improvise Magick
    aliases: [improvise magic, magick, magic]
    does: magick
    cue: a spell
    text: Choose Intent, Strength, Sacrifice and two Arcana, then roll a challenge.
  call-on-the-voice:
    name: Call on the Voice
    aliases: [call upon the voice]
    does: voice
    cue: asking the Voice
    text: The Voice in the Dark helps you, and Doubt builds.

  attack: {name: Attack, does: attack, cue: an attack, text: "A root effect for one Heartbeat. After a turn's first, attacks take minus four."}
  root-effect: {name: Root Effect, does: root, text: One Heartbeat. The band gains one Momentum.}
  bloom: {name: Bloom, aliases: [bloom effect], does: bloom, text: "One Heartbeat, and the exploit's cost in Momentum."}
  prepare-riposte:
    name: Prepare a Riposte
    aliases: [riposte]
    does: riposte
    cue: readying a reaction
    text: One Dash readies a duo effect, to use as a reaction.
  go-all-out:
    name: Go All Out
    aliases: [all out, going all out]
    does: all-out
    cue: an extra Heartbeat
    text: Trade a Dash for a Heartbeat now. Next turn you have only one Heartbeat.
  defense: {name: Defense, aliases: [defence], does: defense, text: Two d10 and your Defense bonus. The Voice says what the total does.}

  change-stance: {name: Change Stance, does: stance, cue: another Stance, text: A feint. Make another of your Stances the active one.}
  disappear: {name: Disappear, aliases: [hide], does: feint, cue: hiding, text: A feint. Get out of your foes' sight.}
  guard: {name: Guard, does: feint, cue: protecting an ally, text: A feint. Keep an ally safe.}
  intimidate: {name: Intimidate, does: feint, cue: a threat, text: A feint. Frighten a foe.}
  quip: {name: Quip, does: feint, cue: a jibe, text: A feint. Put a foe off with your wit.}
  wrestle: {name: Wrestle, does: feint, cue: shoving or grabbing, text: A feint. Move a foe by force.}
  recuperate: {name: Recuperate, does: recuperate, cue: getting your wind back, text: A feint. Spend a Breath for a third of your maximum Endurance.}
  shake-off: {name: Shake Off, does: shake-off, cue: ending a condition, text: A feint. Roll Defense again to end a condition.}
  sprint: {name: Sprint, does: sprint, cue: running, text: "A feint. Gain Dashes this turn, for moving only."}
