# Questions about the book's lists.

lists:
  book_list:
    playbooks: [playbooks, play books]
    feats: [feats, roguish feats]
    skills: [skills, weapon skills]
    natures: [natures]
    drives: [drives]
    connections: [connections]
    factions: [factions]

commands:
  - do: read_list
    say:
      - "<read> [all] the [{playbook}] {part:book_list}"
      - "(what|which) {part:book_list} (are there|(can|does) (a|an|the) {playbook} (take|have|get))"
  - do: read_list
    with: {part: moves}
    say: ["<read> the {playbook} moves", "(what|which) moves (can|does) (a|an|the) {playbook} (take|have|get)"]
  - do: read_risks
    say: ["<read> the risks (for|of) {feat}"]
  - do: read_range
    say: ["what range (is|am|are) {who+:pc} [at|in]"]
  - do: read_favor
    say: ["(how big|what (size|kind|sort)) [of] [a] (favor|favour) can {who:pc} (ask|ask for|get) [(of|from) [the] {faction}]"]
