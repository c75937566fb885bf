# Making vagabonds, their natures, drives and connections, and advancement.

rules:
  newcomer: "({name} is|i am) (a|an|the) {playbook}"
  from_paper: (from|on|off) [a|my|the] (paper|paper sheet|sheet|character sheet)
  fulfils: (fulfil|fulfils|fulfill|fulfills|fulfilled|meet|meets|met|hit|hits|follow|follows|followed|satisfies|satisfied|achieves|achieved|indulges|indulged)
  advances: (advance|advances|advancement|advancements)
  own: "[<their>|a|1 of <their>]"
  sort_of_trait: "[the] [move|moves|feat|feats|skill|skills|weapon skill|weapon skills|roguish feat|roguish feats]"
  stat_pairs: >-
    {stat_1:stat} {value_1:signed} [and] {stat_2:stat} {value_2:signed} [[and] {stat_3:stat} {value_3:signed}
    [[and] {stat_4:stat} {value_4:signed} [[and] {stat_5:stat} {value_5:signed}]]]
  pairs_stat: >-
    {value_1:signed} {stat_1:stat} [and] {value_2:signed} {stat_2:stat} [[and] {value_3:signed} {stat_3:stat}
    [[and] {value_4:signed} {stat_4:stat} [[and] {value_5:signed} {stat_5:stat}]]]
  partner_sides: "[[they|we] (helped|helping) [the] {helped:faction} [and] (harmed|harming|hurt) [the] {harmed:faction}]"
  a_bond: "[a] {kind:connection} [connection] (to|of|with|for) {other:pc}"
  old_bond: "({old_kind:connection} [connection] [(to|of|with) {old_other:pc}]|connection [(to|with) {old_other:pc}])"
  new_bond: "({kind:connection} [(to|of|with) {other:pc}]|[with] {other:pc})"
  swaps: ((want|wants) to (swap|change|replace)|swap|swaps|change|changes|replace|replaces|trade|trades|switch|switches)

lists:
  advance_kind:
    stat: [stat]
    moves: [move]
    feats: [feat, feats, roguish feats]
    skills: [skill, skills, weapon skill, weapon skills]
    box: [box, harm box]
    connections: [connection, connections]
  species:
    {fox: [fox], mouse: [mouse], rabbit: [rabbit], bird: [bird], owl: [owl], cat: [cat], badger: [badger],
     wolf: [wolf], raccoon: [raccoon], opossum: [opossum, possum], squirrel: [squirrel], otter: [otter],
     beaver: [beaver], lizard: [lizard], mole: [mole], crow: [crow], hedgehog: [hedgehog]}

commands:
  - do: create_character
    wake: true
    say:
      - "<newcomer> [[with] {chosen+:trait}]"
      - "(create|make|add|new character|new vagabond) {name} [the|a|an|as a|as an] {playbook} [[with] {chosen+:trait}]"
      - "(create|make|i want to (make|play|be)|i would like to (make|play|be)|i will play) (a|an|the) [new] {playbook} [(called|named) {name}]"
      - "(create|make|start|i want to make|help me make) [me] (a|my) [new] (character|vagabond) [(called|named|for) {name}]"
      - "new (character|vagabond) [(called|named) {name}]"
  - do: copy_character
    wake: true
    say:
      - "<newcomer> <from_paper>"
      - "(copy|enter) {name} (the|a|an) {playbook} <from_paper>"
      - "dictate {name} (the|a|an) {playbook}"
  - do: finish_character
    say:
      - "(finish|continue|resume|carry on with|go on with) [making|creating] {who:pc} [sheet|character]"
      - "(finish|continue) (the|my) (character|sheet)"
  - do: postpone_choices
    asks: true
    say: ["([[i will|we will] do] the rest later|the rest can wait|(finish|do) (it|that) later|that will do for now|enough for now)"]
  - do: skip_choice
    say: ["(skip|skip (that|this) [question|step|1]|next question|come back to that)"]
  - do: skip_choice
    with: {step: background}
    say: ["skip the (backstory|background)"]
  - do: swap_traits
    say: ["move (the|that) plus 1 to {new:stat_trait}"]
  - do: close_character
    wake: true
    say: ["{who:pc} (sheet|character) is (finished|complete|done)"]
  - do: read_unfinished
    say:
      - "what [is] (left|missing|remaining) [to (do|choose|pick)] (for|on|from) {who+:pc} [sheet]"
      - "what (does|do) {who+:pc} still (need|lack|have to (choose|pick))"

  - do: take_traits
    say:
      - "{who:pc} [will] (take|takes|choose|chooses|learn|learns) <sort_of_trait> {wanted+:trait}"
      - "for {who:pc} {wanted+:trait}"
  - do: record_traits
    wake: true
    say: ["{who:pc} [also|already] (has|have) (a|an) {wanted+:trait}"]
  - do: record_traits
    say:
      - "{who:pc} [also|already] (has|have|knows|know) <sort_of_trait> {wanted+:trait}"
      - "give {who:pc} <sort_of_trait> {wanted+:talent}"
      - "{who:pc} (moves|feats|skills|weapon skills|weapon skill|drives|drive|gear) [is|are] {wanted+:trait}"
  - do: remove_traits
    say:
      - "{who:pc} (forget|forgets|gives up|give up|no longer has) <sort_of_trait> {wanted+:talent}"
      - "remove {wanted+:talent} from {who:pc} [sheet]"
  - do: swap_traits
    say: ["{who:pc} ((swap|swaps|replace|replaces) {old:ability} (for|with) {new:ability}|(take|takes) {new:ability} instead of {old:ability})"]
  - do: set_stats
    say:
      - "[set] {who:pc} stats [are|to] ({values+:signed}|<stat_pairs>)"
      - "{who:pc} [has|have] (<stat_pairs>|<pairs_stat>)"

  - do: set_background_faction
    with: {key: served}
    wake: true
    say: ["{who:pc} [has] served [the] {faction} [[the] most]"]
  - do: set_background_faction
    with: {key: enmity}
    wake: true
    say: ["{who:pc} ([special] enmity is [with]|has [a] [special] enmity with) [the] {faction}"]
  - do: set_story
    wake: true
    say: ["{who:pc} {key:story_part} (is|are) {text}"]
  - do: set_story
    with: {key: home}
    wake: true
    say: ["{who:pc} (comes|come|hails) from {text}"]
  - do: set_story
    with: {key: species}
    wake: true
    say: ["{who:pc} (is|am) (a|an) {text:species}"]
  - do: daring_exploit
    say:
      - "(roll [for] (the|a|our) [band] [daring] exploit|daring exploit)"
      - "(the|our) [band] [daring] exploit (is|was) [a|an|the] {exploit}"

  - do: fulfil_nature
    say:
      - "{who+} <each> [has|have|just] <fulfils> [<their>] [{nature}] (nature|natures) [{nature}]"
      - "{who+} <each> (fulfil|fulfils|fulfill|fulfills|fulfilled) {nature}"
      - "({who+} nature (is (fulfilled|met)|triggers)|that (is|fulfils|fulfills) {who+} nature)"
  - do: fulfil_drive
    say:
      - "{who+} <each> [has|have|just] <fulfils> <own> ([drive] [of|for] {drives+:drive} [drive]|drive|drives)"
      - "{who+} <each> (<advances>|(gets|get|earns|earn|gains|takes) an <advances>) (for|from|on|with) [<their>] {drives+:drive}"
      - "that (is|fulfils|fulfills|counts as) ({drives+:drive} for {who+}|{who+} ({drives+:drive} [drive]|drive))"
  - do: name_for_drive
    say: ["{who:pc} {drive:drive_role} is [now] ({other:sheet}|[the] {name})"]
  - do: change_nature
    say:
      - "({who:pc} <swaps> [<their>]|<set> {who:pc}) nature [(to|for|with) {new:nature}]"
      - "{who:pc} [new] nature (is|is now|becomes) {new:nature}"
  - do: change_drive
    say:
      - "{who:pc} <swaps> <own> ([drive] [from] {old:drive} [drive]|drive) [(to|for|with) {new:drive}]"
      - "{who:pc} (drop|drops|gives up) {old:drive} for {new:drive}"
      - "<swaps> {who:pc} ([drive] [from] {old:drive} [drive]|drive) (to|for|with) {new:drive}"
  - do: start_session
    say: ["((start|begin) (a|the) [new|next] session|(new|next) session)"]

  - do: connect
    say:
      - "{who:pc} (is|am|becomes|become|has|have) [now] <a_bond> <partner_sides>"
      - "{who:pc} (is|am|becomes|become) [now] {other:pc} {kind:connection} <partner_sides>"
  - do: connect
    with: {kind: partner}
    say: ["{who:pc} and {other:pc} (become|are now) partners <partner_sides>"]
  - do: connect
    with: {as_advance: true}
    say: ["{who:pc} (take|takes|took|choose|chooses|<advances>) [the] <a_bond> <partner_sides>"]
  - do: change_connection
    say:
      - "({who:pc} <swaps> <own>|<swaps> {who:pc}) <old_bond> [(to|for|into) <new_bond>]"
      - "{who:pc} <old_bond> (is now|becomes) <new_bond>"
  - do: disconnect
    say:
      - "{who:pc} (is|am) no longer (<a_bond>|{other:pc} {kind:connection})"
      - "(remove|end) {who:pc} [{kind:connection}] connection [(to|with) {other:pc}]"

  - do: advance
    say:
      - "{who:pc} <advances> [in|with] [<their>|a|an] {wanted+:trait}"
      - "advance {who:pc} {wanted+:trait}"
      - "{who:pc} (increase|increases|improve|improves|raise|raises) <their> {wanted+:stat_trait}"
      - "[{who:pc}] (spend|spends|use|uses|take|takes) (an|1|<their>) <advances> [(on|for|in|to (take|learn|raise)) [a|an] [new] ({wanted+:trait}|{kind:advance_kind})]"
      - "{who:pc} (take|takes|add|adds) (a|an|another|1) [extra|more] {wanted+:harm_box}"
      - "{who:pc} (take|takes) plus 1 [to|in] {wanted+:stat_trait}"
  - do: advance
    wake: true
    say: ["({who:pc} (<advances>|levels up|level up)|advance {who:pc})"]
  - do: grant_advances
    say: ["({who+} <each> (gain|gains|get|gets|earn|earns)|give {who+}) (an|a|another|{amount:number}) [free] <advances> <now>"]
  - do: grant_advances
    with: {sign: -1}
    say: ["{who+} (lose|loses) (an|{amount:number}) <advances>"]
  - do: set_advances
    say: ["(<set> {who+} advances to {value:number}|{who+} (has|have) {value:number} <advances> [left])"]

  - do: change_playbook
    wake: true
    say:
      - "({who:pc} <swaps> [<their>]|<swaps> {who:pc}) (playbook|playbooks|play book) [to [the|a|an] {playbook}]"
      - "{who:pc} (becomes|become|switches to|changes to) (a|an|the) {playbook}"
  - do: retire
    wake: true
    say: ["({who:pc} (retires|leaves the band)|retire {who:pc})"]
  - do: replace_character
    wake: true
    say:
      - "{name} (the|a|an) {playbook} (replaces|takes over from) {old:pc}"
      - "({name} is (a|an) {playbook} replacing {old:pc}|replace {old:pc} with {name} (the|a|an) {playbook})"
  - do: give_head_start
    wake: true
    say: ["({who:pc} is a replacement [character]|give {who:pc} a head start)"]
