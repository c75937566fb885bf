# NPCs, mobs and who is in the scene.

rules:
  summon: (add|make|create|spawn|bring in|bring on|set up|stat up|give me|new|there is|there are|enter|here come|here comes)
  npc_word: (npc|n p c|non player character)
  a_weapon: (weapon|weapons|sword|blade|axe|spear|bow|knife|dagger|hammer)
  called: (called|named)
  serving: (of|from|for|with|serving|working for) [the] {faction}
  npc_boxes: >-
    ({injury:number} injury|injury {injury:number}
    |{exhaustion:number} exhaustion|exhaustion {exhaustion:number}
    |{wear:number} (wear|decay)|(wear|decay) {wear:number}
    |{morale:number} morale|morale {morale:number})
  so_much_harm: "{dealt:number} {hurts:track} [[and|plus] {more:number} {also:track}] [each]"
  npc_deals: (deal|deals|dealing|inflict|inflicts|inflicting|does|do) <so_much_harm>
  npc_numbers: >-
    [each] [with|has|have] [<npc_boxes> [<npc_boxes> [[and] <npc_boxes> [[and] <npc_boxes>]]]] [each]
    [[and] [they|he|she] [each] <npc_deals>]
  npc_details: "[<serving>] [[armed] with [a|an] {attacks+:attack}] <npc_numbers>"
  as_a_mob: (as|in) [a|one] (mob|group)
  mob_members: "({count:number}|{count:dozens}) ([{faction}|{sort:name}] {preset:presets} [<called> [the] {name}]|{name} (who are|as) {preset:presets})"
  hits: >-
    (catches|clips|bites|cuts|attack|attacks|hit|hits|strike|strikes|stab|stabs|slash|slashes|shoot|shoots|maul|mauls|wound|wounds
    |(swing|swings|lunge|lunges|fire|fires) at|(go|goes) (after|for)
    |(deal|deals|inflict|inflicts) [their|his|her|its] (harm|damage) (to|on)|(land|lands) a (blow|hit) on)

lists:
  dozens: {6: [half a dozen], 12: [a dozen], 24: [two dozen]}

commands:
  - do: add_npc
    say:
      - "<summon> [a|an|one|another] [new] [{faction}] {preset} [<called> {name}] <npc_details>"
      - "<summon> [a|an] [new] [{faction}] <npc_word> [<called>] {name} [[as] (a|an) {preset}] <npc_details>"
      - "<summon> {name} [as] (a|an) [{faction}] {preset} <npc_details>"
      - "<summon> [the] {preset:resident}"
      - "<summon> <mob_members> <npc_details>"
  - do: add_npc
    wake: true
    say:
      - "[the] {name} is (a|an) [{faction}] ({preset}|<npc_word>) <npc_details>"
      - "(a|an) [{faction}] {preset} [<called> {name}] [appears|arrives|shows up]"
      - "<mob_members> [appear|arrive|show up] <npc_details>"
  - do: add_npc
    with: {mob: true}
    say:
      - "[<summon>] (<mob_members>|{count:number} {name}) <as_a_mob> <npc_details>"
      - "[<summon>] (<mob_members>|{count:number} {name}) <npc_details> <as_a_mob>"
      - "[<summon>] [a] (mob|group) of (<mob_members>|{count:number} {name}) <npc_details>"
  - do: add_npc
    with: {mob: true, count: null}
    say: ["[<summon>] a (mob|group) of [{faction}] {preset:presets} <npc_details>"]
  - do: invent_npc
    say:
      - "(<summon>|roll|roll up|invent|generate) [a|an] random [{faction}] (<npc_word>|{preset})"
      - "(roll|roll up|invent|generate) (a|an) [new] [{faction}] (<npc_word>|{preset})"

  - do: size_mob
    say:
      - "{who:npc} (is|are) [now] [down to|up to] (a mob of {count:number}|{count:number} strong)"
      - "{who:npc} (is|are) [now] (down|up) to {count:number}"
      - "(make|turn) {who:npc} [into] a mob of {count:number}"
      - "there are [now|only] {count:number} [of] {who:npc} (now|left)"
  - do: arm_npc
    wake: true
    say:
      - "{who+:npc} [now] <npc_deals>"
      - "{who+:npc} (has|have|wields|wield|fights with|fight with|is armed with|are armed with|is|are) [a|an] {attacks+:attack}"
      - "(give|arm) {who+:npc} [with] [a|an] {attacks+:attack}"
  - do: describe_npc
    wake: true
    say:
      - "[set] {who:npc} [new] drive (is [now]|to|becomes) {drive:text}"
      - "{who+:npc} (serves|serve|works for|work for|belongs to|belong to|is with|are with|is|are) [the] {faction}"
      - "[set] {who:npc} faction (is|to) [the] {faction}"
      - "(describe {who:npc} as|{who:npc} (job|description|species) is) {about:text}"
      - "{who:npc} (weapon|weapons) (is|are|has|have) {weapon_range:range} range"
  - do: describe_npc
    with: {reach: true}
    say: ["{who+:npc} [weapon|weapons] (has|have) reach"]
  - do: describe_npc
    with: {reach: false}
    say: ["{who+:npc} [weapon|weapons] (has|have) no reach"]

  - do: read_parts
    with: {parts: [attack]}
    say: ["(what|how much) [harm|damage] (does|do) {who:npc} (deal|inflict)"]
  - do: read_parts
    with: {parts: [drive]}
    say: ["what drives {who:npc}"]

  - do: npc_strikes
    wake: true
    say:
      - "{who+:npc} <hits> {victims+:sheet} [[with] [a|an|<their>] {attacks+:attack}|for <so_much_harm>]"
      - "{who+:npc} <npc_deals> (to|on) {victims+:sheet}"

  - do: set_in_scene
    with: {inside: true}
    wake: true
    say:
      - "{who+:npc} (enters|enter|arrives|arrive|returns|return|comes back|come back|comes in|come in|shows up|show up|is here|are here|is back|are back)"
      - "{who+} (is in|are in|joins|join|enters|enter) (the|this) (scene|fight)"
      - "bring (in|back) {who+:npc}"
  - do: set_in_scene
    with: {inside: false}
    wake: true
    say:
      - "{who+:npc} (leaves|leave|flees|flee|exits|exit|runs off|run off|runs away|run away|is gone|are gone|retreats|retreat)"
      - "{who+} (is not in|are not in|leaves|leave|is out of|are out of) (the|this) scene"
  - do: set_disarmed
    with: {disarmed: true}
    wake: true
    say: ["{who+:npc} ((is|are) disarmed|(drops|drop|loses|lose) <their> <a_weapon>)"]
  - do: set_disarmed
    with: {disarmed: false}
    wake: true
    say: ["{who+:npc} ((is|are) armed again|rearms|(picks up|pick up|recovers|grabs|draws) (<their>|another|a) <a_weapon>)"]
  - do: take_out
    with: {track: injury}
    wake: true
    say: ["{who+} (dies|die|(is|are) (dead|killed|slain))"]
  - do: take_out
    with: {track: exhaustion}
    wake: true
    say: ["{who+} (passes out|pass out|(is|are) (knocked out|unconscious|out cold))"]
  - do: take_out
    with: {track: morale}
    wake: true
    say: ["{who+:npc} (surrenders|surrender|yields|yield|(is|are) routed)"]
  - do: read_scene
    say: ["who [is] in (the|this) (scene|fight)"]

  - do: read_gm_moves
    say: ["[<read>] [the|my] (gm|g m) moves"]
  - do: read_guidance
    say: ["<read> [the|my] [gm] agendas"]
  - do: read_guidance
    with: {principles: true}
    say: ["<read> (the|my) [gm] principles"]

  - do: open_site
    say: ["(load|open|use|set up|start in|begin in|play in) {site}"]
  - do: attempt
    with: {trigger: hornwine}
    say: ["[{who:pc}] (drink|drinks|down|downs|has|have|indulges in|indulge in) [some|the|a horn of] (hornwine|horn wine)"]
  - do: mark
    with: {track: morale}
    say: ["{who+:npc} (drink|drinks|down|downs) [some|the|a horn of] (hornwine|horn wine)"]
  - do: attempt
    with: {trigger: purewater}
    say: ["[{who:pc}] (drink|drinks) [some|the|from the] (purewater|pure water) [pool]"]
