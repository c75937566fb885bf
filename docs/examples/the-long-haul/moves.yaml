moves:
  run-the-rapids:
    name: Run the Rapids
    text: Roll Grit. On 10 or more you are through. On 7 to 9 pick what it costs.
    roll: grit
    strong: Clean through
    weak: {pick: 1}
    miss: [{suffer: {chill: 2}}, {ask_gm: "GM, where does the barge fetch up?"}]
    options:
      soaked: {label: Get soaked, do: {suffer: {chill: 1}}}
      mail: {label: Lose a mailbag, aliases: [the mail], do: {mark: {debt: 1}}}
    phrases:
      - I steer us through the rapids
      - I lean on the tiller and aim between the rocks
      - Can I take the barge over the weir?
      - Maud poles us off the boulders
      - I'm going to ride the flood
      - Hold on, we're shooting the falls
      - I fight the current with the big oar
      - I haul us clear of the whirlpool
      - Okay, I take us down the fast channel
      - I wrestle the boat round the bend

  read-the-water:
    name: Read the Water
    text: Roll Lore. Hold two on 10 or more, or one on 7 to 9. Spend hold to ask.
    roll: lore
    strong: {hold: 2}
    weak: {hold: 1}
    options:
      beneath: What lies beneath?
      passed: Who passed this way?
      safe: {label: "Where is the safe channel?", do: {forward: {on: run-the-rapids}}}
    phrases:
      - I study the ripples
      - I watch how the water moves
      - Can I tell how deep it is here?
      - Tobin drops the sounding line
      - I'm going to taste the river
      - What does the colour of the water tell me?
      - I look upstream for signs of trouble
      - I check what's floating past
      - I listen to the river for a while
      - Do I notice anything odd about the eddies?

  # Its phrases are in intents/moves/haggle.txt.
  haggle:
    name: Haggle
    text: Roll Patter. On 10 or more they agree. On 7 to 9 they agree, and you owe them.
    roll: patter
    strong: They agree
    weak: [They agree for a favour, {mark: {debt: 1}}]

  dry-off:
    name: Dry Off
    text: Once a session, an hour by the stove clears your chill.
    once: session
    do: {clear: {chill: all}}
    phrases:
      - I dry off by the stove
      - I go below and warm up
      - Maud changes into dry clothes
      - I wrap myself in a blanket
      - I'm going to sit by the fire for an hour
      - I hang up my wet things and thaw out
      - Time for hot soup and dry socks
      - Can I get warm in the cabin?
      - I huddle over the brazier
      - I towel off and rest my bones

  # Playbook moves. A hook is a rider: a rule that bends another move.
  old-channels:
    name: Old Channels
    text: On a stretch that you know, Run the Rapids with Lore.
    hooks: [{on: run-the-rapids, ask: "Know this stretch?", swap: lore}]
  on-account:
    name: On Account
    text: Mark a debt to Haggle at plus two.
    hooks: [{on: haggle, on_request: true, cost: {debt: 1}, adjust: {roll: 2}}]
  oilcloth:
    name: Oilcloth
    text: You have one more box of chill.
    grants: {tracks: {chill: 1}}
