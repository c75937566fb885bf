# What the rarer intents do in Root. ../common/bindings.yaml has the format.

rules:
  # An unknown name reaches the action, which rejects it, and is not taken for the current clearing.
  in_clearing: "[{clearing}|here|this clearing|{clearing:name}]"
  clearing_names: "[{clearings+:clearing}|here|this clearing|{clearings+:name}]"
  built: "({feature}|{feature:building_word})"
  resource_word: "[war] (resource|resources)"
  captive_word: (captive|captured|captures|prisoner|hostage|kidnapped|rescued|freed)
  community_word: "({community}|{community:community_plural})"

lists:
  distance: {intimate: [intimate], close: [close, clothes], far: [far, long]}
  community_plural: {rabbit: [rabbits], mouse: [mice], fox: [foxes]}
  building_word: {fortifications: [fortify, fortified]}
  story_word:
    appearance: [look, looks]
    demeanor: [demeanour]

bindings:
  # Connections and playbook moves
  take_blow: [{do: take_blow, roles: {other: "{ward:referent}", amount: "[<count>]"}, ignore: [thing], confirm: block the blow}]
  share_read: [{do: share_read, roles: &partner {other: "{other:referent}"}, confirm: pass the read}]
  help_nature: [{do: help_fulfil_nature, roles: *partner, confirm: give help with a nature}]
  project_progress: [{do: meet_condition, roles: {amount: "[<count>]"}, confirm: meet a project's condition}]
  forage:
    - {do: forage, with: {route: travel-forest}, roles: {thing: "[forest|woods|trees|wilds]"}, confirm: forage}
    - {do: forage, with: {route: travel-path}, roles: {thing: (path|road|trail)}, confirm: forage}
  condition_end:
    - {do: set_disarmed, with: {disarmed: false}, roles: &disarmed {who: "{who+:foe}", thing: disarmed}, confirm: end}
    - {do: end_circumstances, roles: {thing: "{move:playbook_move}", other: "[{against:npc}]"}, confirm: end}
  condition: [{do: set_disarmed, with: {disarmed: true}, roles: *disarmed, confirm: the condition}]
  range: [{do: set_range, roles: {thing: "{range:distance} [range]"}, confirm: the range}]
  come_round: [{do: come_round, confirm: a return to the action}]
  ask_value:
    - {do: read_range, roles: {thing: (range|distance)}, confirm: say the}
    - {do: read_circumstances, roles: {thing: (circumstance|circumstances)}, confirm: list the}
  ask_favor: [{do: read_favor, roles: {detail: "[{faction}]"}, confirm: say which favors are reasonable}]
  roll_move:
    - do: attempt_together
      roles: {who: "{who+:referent}", thing: "{trigger:reputation_move}", clause: (together|jointly|as a group|as a band|pool|pooling|pooled), detail: "[{factions+:faction}]"}
      ignore: [other]
      confirm: pool Reputation for

  # Gear
  consume: [{do: use_item, roles: {thing: "[<their>] {item:consumable}", amount: "[a|an|1]"}, confirm: use up}]
  produce:
    - {do: produce_coin, roles: {amount: "[<count>]", thing: (<money>|change)}, confirm: mark depletion for}
    - {do: produce_item, roles: {thing: "({thing:small_item}|{thing:rest})", amount: "[a|an|1]"}, confirm: mark depletion for}
  flashback: [{do: flashback, roles: {amount: "[<count>]", thing: "[<track_word>]"}, confirm: a flashback}]
  tag_add:
    - {do: alter_gear, roles: &tags {thing: "{qualities+:quality} [tag|flaw|range]", detail: <carried>}, confirm: add the tag}
    - {do: alter_gear, with: {tag_sign: 1}, roles: {thing: "{tag_name:rest}", detail: <carried>, clause: (custom|homebrew|special) tag}, confirm: add the custom tag}
  tag_remove:
    - {do: alter_gear, with: {removing: true}, roles: *tags, confirm: remove the tag}
    - {do: alter_gear, with: {removing: true}, roles: {thing: "{lost_tag:custom_tag}", detail: <carried>}, confirm: remove the tag}
  rename:
    - {do: rename_clearing, roles: {old: "{clearing}", name: "{name:rest}"}, ignore: [who], confirm: rename}
    - {do: alter_gear, roles: {old: <carried>, name: "{name:rest}"}, confirm: rename}
    - {do: rename_clearing, roles: {name: "{name:rest}", clause: this clearing}, ignore: [who], confirm: call this clearing}

  # Characters
  copy_character: [{do: copy_character, roles: {thing: "{playbook}", name: "[{name:rest}]"}, ignore: [who], confirm: copy a paper sheet of}]
  close_character: [{do: close_character, confirm: accept the sheet as it is}]
  ask_unfinished: [{do: read_unfinished, roles: {who: "[{who+:referent}|anyone|anybody]"}, confirm: list the open steps}]
  set_stats:
    - {do: set_stats, roles: {amount: "{values+:signed}"}, confirm: set the stats to}
  describe:
    - {do: set_story, roles: {thing: "({key:story_part}|{key:story_word})", text: "{text:rest}"}, confirm: set}
    - {do: describe_npc, roles: {who: "{who+:foe}", thing: (drive|motive|wants), text: "{drive:rest}"}, confirm: set}
    - {do: describe_npc, roles: {who: "{who+:foe}", thing: (faction|side|works for|serves), text: "{faction}"}, confirm: set}
    - {do: describe_npc, roles: {who: "{who+:npc}", thing: "[description|appearance|look|looks]", text: "{about:rest}"}, confirm: set}
  drive_target:
    - {do: name_for_drive, roles: {thing: &drive "({drive:drive_role}|{drive})", other: "{other:sheet}"}, confirm: set the drive}
    - {do: name_for_drive, roles: {thing: *drive, name: "{name:rest}"}, confirm: set the drive}
  unchoose:
    - {do: disconnect, roles: {thing: "({kind:connection} [connection]|connection)", other: "[{other:pc}]"}, confirm: remove}
    - {do: remove_traits, roles: {thing: "{wanted+:talent}"}, confirm: remove}
  choose:
    - {do: record_traits, roles: {thing: "{wanted+:trait}", clause: "already (has|have|had|knows|know)"}, confirm: record}
  swap:
    - {do: change_playbook, roles: {thing: "{playbook} [playbook]"}, ignore: [old], confirm: change the playbook to}
    - {do: change_connection, roles: {thing: "{kind:connection} [connection]", old: "{old_kind:connection} [connection]", other: "[{other:pc}]"}, confirm: change the connection to}
  retire:
    - {do: replace_character, roles: {who: "{old:referent}", name: "{name:rest}", thing: "{playbook}"}, confirm: replace}
    - {do: retire, confirm: retirement}
  head_start: [{do: give_head_start, confirm: a head start}]
  daring_exploit: [{do: daring_exploit, roles: {thing: "[{exploit}]"}, ignore: [who], confirm: the daring exploit}]

  # NPCs
  foe_random: [{do: invent_npc, roles: {thing: "[{preset}|npc]", detail: "[{faction}]"}, ignore: [who], confirm: add a random NPC}]
  foe_count: [{do: size_mob, roles: {who: "[{who+:foe}]", amount: "({count:number}|{count:dozens})"}, confirm: a mob of}]

  # The map
  map_new: [{do: make_woodland, roles: {detail: "[{factions+:faction}]", except: "[{without+:faction}]"}, ignore: [who], confirm: roll a new Woodland}]
  clearing_add:
    - {do: add_clearing, roles: {name: "{name:rest}", other: "[{beside+:clearing}]", detail: "[<community_word>]"}, ignore: [who], confirm: add the clearing}
  clearing_remove: [{do: remove_clearing, roles: {name: "{clearing}"}, ignore: [who], confirm: remove the clearing}]
  clearing_swap: [{do: swap_clearings, roles: &two_clearings {name: "{clearing}", other: "{other:clearing}"}, ignore: [who], confirm: a swap of positions from}]
  path_add: [{do: set_path, roles: *two_clearings, ignore: [who], confirm: add a path from}]
  path_remove: [{do: set_path, with: {joined: false}, roles: *two_clearings, ignore: [who], confirm: remove the path from}]
  control:
    - {do: set_control, roles: {detail: "{faction}", name: <clearing_names>}, ignore: [who], confirm: record control}
    - {do: set_control, roles: {name: <clearing_names>, clause: (nobody|no 1|uncontrolled|unclaimed)}, ignore: [who], confirm: give the denizens}
  clearing_set:
    - {do: set_community, roles: {thing: <community_word>, name: <in_clearing>}, ignore: [who], confirm: set the community to}
    - {do: set_contested, with: {contested: true}, roles: {thing: contested, name: <in_clearing>, clause: "(is|as|now|be) contested"}, ignore: [who], confirm: mark as}
    - {do: set_contested, with: {contested: false}, roles: {thing: "(uncontested|(not|no longer) contested)", name: <in_clearing>}, ignore: [who], confirm: mark as}
    - {do: set_detail, roles: {thing: "{detail}", text: "{text:rest}", name: <in_clearing>}, ignore: [who], confirm: note}
    - {do: set_war_status, roles: {thing: "{status:rest}", name: <in_clearing>, clause: (war status|untouched|scarred|occupied)}, ignore: [who], confirm: set the war status to}
  feature_add: [{do: add_feature, roles: &feature {thing: <built>, name: <in_clearing>}, ignore: [who, detail], confirm: add}]
  feature_remove: [{do: remove_feature, roles: *feature, ignore: [who, detail], confirm: remove}]
  arrive: [{do: open_site, roles: {name: "{site}"}, ignore: [who, thing, detail], confirm: arrive at}]
  turn_back: [{do: turn_back, ignore: [who, name, thing], confirm: turn back}]
  ask_clearing: [{do: read_clearing, roles: &one_clearing {name: <in_clearing>}, ignore: [who], confirm: describe}]
  ask_paths: [{do: read_paths, roles: *one_clearing, ignore: [who], confirm: list the paths}]
  ask_map:
    - {do: read_holdings, roles: {detail: "{faction}"}, ignore: [who], confirm: list the clearings that are}
    - {do: read_holdings, roles: {clause: (war|winning|faction|factions|holds|controls)}, ignore: [who], confirm: count each faction's clearings}
    - {do: read_clearings, ignore: [who], confirm: list the clearings}

  # The war, and the GM's tables
  faction_gain:
    - {do: set_resource, roles: &resource {detail: "{faction}", thing: <resource_word>}, ignore: [who], confirm: record a gain}
    - {do: set_captive, roles: {detail: "{captor:faction}", other: "{faction}", thing: <captive_word>}, ignore: [who], confirm: record}
  faction_lose:
    - {do: set_resource, with: {held: false}, roles: *resource, ignore: [who], confirm: record a loss}
    - {do: set_captive, roles: {detail: "{faction}", thing: <captive_word>}, ignore: [who], confirm: free}
  faction_turn: [{do: faction_roll, roles: {detail: "[{factions+:faction}]"}, ignore: [who], confirm: a faction roll}]
  roll_table:
    - {do: start_anywhere, roles: {thing: "(start|starting) [clearing|place]"}, ignore: [who], confirm: roll a random}
    - {do: roll_clearing, roles: {thing: clearing}, ignore: [who], confirm: roll a random}
    - {do: roll_faction, roles: {thing: faction}, ignore: [who], confirm: roll a random}
    - {do: roll_job, roles: {thing: (job|mission), amount: "[{complications:number}]"}, ignore: [who], confirm: roll a random}
    - {do: roll_job_table, roles: {thing: "{table:job_table}"}, ignore: [who], confirm: roll a random}
    - {do: roll_details, roles: {thing: "(details|{details+:detail})", name: <in_clearing>}, ignore: [who], confirm: roll}
    - {do: roll_war_status, roles: {thing: "war [status]", name: <in_clearing>}, ignore: [who], confirm: roll}
    - {do: roll_control, roles: {thing: (control|controls)}, ignore: [who], confirm: roll}
  ask_job: [{do: read_job, ignore: [who], confirm: read the job}]
  ask_gm_move:
    - {do: read_guidance, with: {principles: true}, roles: {clause: principles}, ignore: [who, thing], confirm: read the principles}
    - {do: read_guidance, roles: {clause: (agenda|agendas)}, ignore: [who, thing], confirm: read the agendas}
