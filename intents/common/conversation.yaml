# Talk about the conversation itself: repairs, open questions, enquiries and preferences.

rules:
  i_meant: "([no] i (meant|mean|said)|no (that [was|is]|it [was|is]|make (it|that)|that should (be|have been))|make (it|that)|that should (be|have been)|correction)"
  that: "[that|it|this|that one|the last (one|turn|thing|change|roll|move)|last turn|my last (turn|move|roll)]"
  the_note: "(that|it|this|(that|this|the|my) [last] note)"
  turns: (things|turns|changes|steps|commands)
  option: "(the {place:ordinal} [1|option]|(number|option) {place:number})"
  for_today: "[for] (tonight|today|now|the (night|day|evening))"
  in_replies: "[when you (answer|reply|speak|talk)|in your (answers|replies)] [from now on]"
  read: (read|red|reed|read out|read back|read me|tell me|show|show me|give me|list|what [is|are])

commands:
  - do: undo
    say:
      - "undo <that>"
      - "((take|roll) (that|it) back|scratch that|revert that)"
      - "(undo|take back) ([the|my] last|those [last]) {count:number} [<turns>]"
      - "undo {count:number} (<turns>|times)"
  - do: undo
    with: {count: 2}
    say: ["undo (twice|both [of (those|them)])"]
  - do: undo
    wake: true
    alone: true
    say: ["[oops] (go back [a step|one|{count:number} <turns>]|put (it|that) back|back up)"]
  - do: undo_change
    say:
      - "undo {who} [last] {field:track}"
      - "undo {who} [last] {field:stat} [change]"
      - "undo {who} [last] {field:part} [change]"
      - "undo (the|that) [last] {field:track} [(on|for|to) {who}]"
      - "undo ({who} last change|the last change (to|on|for) {who})"
  - do: undo_change
    with: {moves_only: true}
    say: ["undo {who} [last] (roll|move)"]
  - do: redo
    say: ["(redo <that>|undo the undo)"]
  - do: correct_move
    say:
      - "<i_meant> [to|a|an] {move} [instead]"
      - "(no|not that) {move}"
      - "(that|it) [was|is] {move} instead"
  - do: correct_who
    say: ["<i_meant> [for|on] {who+}", "no (for|on) {who+}"]
  - do: correct_who
    wake: true
    alone: true
    say: ["no {who+}"]
  - do: correct_target
    say: ["[no] the target (is|was) {target:sheet} [not {old:sheet}]"]
  - do: adjust_roll
    say: ["add {amount:number} to (that|the last) roll"]
  - do: adjust_roll
    with: {sign: -1}
    say: ["subtract {amount:number} from (that|the last) roll"]
  - do: choose_for_me
    say: ["you (pick|choose) [for me]"]
  - do: choose_for_me
    with: {remaining: true}
    say: ["you (pick|choose) the rest [for me]"]
  - do: instead
    leading: true
    say: ["(no|<i_meant>)"]
  - do: repeat_change
    say: ["[the] same [again] (for|on|with|goes for) {who+}"]
  - do: repeat_change
    wake: true
    alone: true
    say: ["{amount:number} more [(for|on) {who+}]", "{who+} (too|as well|also)"]
  - do: correct_slots
    say:
      - "<i_meant> ({amount:signed}|{track}|{amount:number} ({track}|{tally})|{stat})"
  - do: correct_slots
    wake: true
    say: ["no ({amount:signed}|{track}|{amount:number} ({track}|{tally}))", "(sorry|or rather|no wait|no sorry) ({amount:number}|{track})"]
  - do: correct_something
    wake: true
    alone: true
    say:
      - "[oops|no] (that|it) [is|was] (wrong|not right|not it|not what i (said|meant|wanted)|a mistake)"
      - "[no] (oops|whoops|wrong|you (misheard [me]|got (it|that) wrong)|i (made a mistake|did not (say|mean) (that|to [roll|do that])))"
  - do: forget
    wake: true
    say: ["(forget that [wording|example]|do not learn that|unlearn that)"]
  - do: overrule
    say: ["(do it anyway|roll it anyway|allow it|i [will] allow it|overrule [it|that]|overruled|override [it|that]|gm override)"]

  - do: say_again
    say: ["(say [that|it] again|repeat [that|it]|what did you say|come again|one more time)"]
  - do: say_again
    wake: true
    alone: true
    say: ["(what|pardon|again|what was that|i (did not (hear|catch|get)|missed) (that|you|it))"]
  - do: last_result
    say: ["what ([just] happened|[just] changed|[is] (happening|going on)|was the result)", "(was that (good|bad|a hit|a miss)|did (it|that) work|did i (succeed|make it))"]
    wake: true
  - do: last_result
    with: {rolled: true}
    say: ["what (did (i|we|you) [just] roll|were the dice|was (my|the|that) [last] roll)"]
  - do: listen
    wake: true
    alone: true
    with: {text: Take your time.}
    say: ["(wait|hold on|hang on|(give me|i need|just|wait) (a|1) (moment|minute|second|sec))"]
  - do: remark
    wake: true
    with: {text: "I can't change the volume. Turn the loudspeaker up or down."}
    say: ["([speak|talk] (louder|quieter)|speak up|volume (up|down))"]
  - do: list_options
    say:
      - who can help
      - "[what [are]|read|list|read me|give me] [the|my] (options|choices)"
      - "what can {who} (ask|pick|choose|spend [hold|it] on) [from]"
  # With no question open, this is about the rule that was just read.
  - do: list_options
    with: {topic: it, question: what does it cost}
    say: ["what does (it|that) cost"]
  - do: list_options
    wake: true
    alone: true
    say:
      - "(which [ones|1] can i (pick|choose|have|take) [from]|what (is|are) there [to (pick|choose) from])"
      - "(read [me] the list|what (do|would) you (recommend|suggest)|which [1] is [the] (best|easiest|simplest))"
  - do: what_can_i_say
    wake: true
    alone: true
    say: ["(i (do not know|am not sure) [what to (do|say|pick|choose)]|i (have not decided|can not decide) [yet]|no idea|you (choose|pick|decide))"]
  - do: explain_option
    asks: true
    say:
      - "(tell me [more] about|explain|describe|what [is]) <option>"
      - "what does <option> (do|mean)"
  - do: explain_that
    wake: true
    asks: true
    alone: true
    say: ["(what does (that|it|this) mean|explain [that|it]|i do not (understand|get it))"]
  - do: list_open
    say:
      - "[is] [there] anything [still|else] (open|pending|waiting|unresolved)"
      - "(what [is] [still] (open|pending|waiting)|[any|list] open questions)"
  - do: resume_question
    asks: true
    say: ["([go] back to {who} (question|move|roll)|what was the question|(repeat|say) the question [again]|ask (me|that|it) again)"]
  - do: drop
    say: ["(drop|cancel) (it|that|the question|the move|the roll|that question|that move|{who} (question|move|roll))"]
  - do: drop
    wake: true
    say: ["(never mind|nevermind|cancel|forget it|skip it)"]
  - do: drop_all
    say: ["(drop|cancel) (everything|them all|all [the|open] questions)"]

  - do: read_status
    say:
      - "how [is|am|are] {who+} [doing|holding up|looking]"
      - "[<read>] {who+} (status|tracks|condition)"
      - "((is|am|are) {who+} (hurt|injured|dead|alive|okay|ok)|how much health (does|do) {who+} have|how many boxes (does|do) {who+} have [left])"
      - "(how hurt [is|am|are] {who+}|status [of|for|on] {who+})"
      - "how many (injuries|wounds) (does|do|has|have) {who+} [have|got]"
  - do: ask_left
    say: ["how many {topic:track} boxes (does|do) {who+} have [left]"]
  - do: ask_who
    with: {topic: hurt}
    say: ["who [is] (hurt|injured)"]
  - do: read_sheet
    say: ["[<read>] {who} [whole|character] sheet", "(read|show) [the] sheet [(for|of) {who}]"]
  - do: read_sheet
    wake: true
    say: ["((what [is]|read everything) on {who} [character] sheet|what (am|is) {who} good at|what (have|has) {who} got|tell me about ({who:pc} character|{who:pc}))"]
  - do: ask_most
    wake: true
    with: {topic: stats}
    say: ["what [is] {who} best stat"]
  - do: ask_least
    wake: true
    with: {topic: stats}
    say: ["what [is] {who} worst stat"]
  - do: read_parts
    say:
      - "(<read>|how [is|are]) {who+} {parts+:part} [(with|for) [the] {about:part}]"
      - "(just|only) [my|the] {parts+:part} [(with|for) [the] {about:part}]"
      - "(how (much|many)|what|which) {parts+:part} (does|do|has|have) {who+} [have|got|know] [marked|left]"
  - do: read_parts
    wake: true
    alone: true
    say: ["{who:pc} {parts+:part}"]
  - do: read_roster
    say: ["who [is] (here|playing|at the table|in the band|in the party)"]
  - do: whose_turn
    wake: true
    say: ["(who am i|whose (turn|go) [is it]|who [is] (up|acting))"]
  - do: explain
    say:
      - "[remind me] (what|how) does [the] {rule} [move|tag] (do|mean|work) [again]"
      - "(explain|look up|remind me (of|about)) [the] {rule} [move|tag]"
  - do: explain
    wake: true
    say: ["(what [is|are]|tell me about|read) [a|an|the] {rule} [move|tag]"]
  - do: recap
    say: ["(where were we|[give (me|us) a] recap|what happened last (time|session|week)|where did we leave off|catch (me|us) up)"]
  - do: read_notes
    say: ["<read> (the|my|our) [secret|gm] notes", "read notes", "what did (i|we) (ask|tell) you to (remember|note)"]
  - do: read_notes
    with: {count: null}
    say: ["<read> (all [of] [the|my|our] [secret|gm] notes|every note)"]
  - do: set_note_secret
    with: {secret: true}
    say:
      - "(make|keep|mark) <the_note> [as] [a] (secret|private|hidden|gm only) [note]"
      - "[no|oops] <the_note> (is|was|should be|should have been|was meant to be) [a] (secret|private) [note]"
      - "hide (<the_note> from the players|(that|this|the|my) [last] note)"
  - do: set_note_secret
    with: {secret: false}
    wake: true
    say: ["(make|mark) <the_note> [as] [a] public [note]", "(share|reveal) (that|this|the|my) [last] note"]
  - do: delete_note
    say: ["(delete|remove|erase|forget) (that|the last) note"]
  - do: what_can_i_say
    say: ["what can (i|we) say [to you]"]
  - do: what_can_i_say
    wake: true
    say: ["(help|help me [out]|what can you do|how does this work|(hello|hi) [there])"]
  - do: what_can_i_say
    wake: true
    alone: true
    say:
      - "(what (do|should|can) (i|we) do [now|next]|how do (i|we) (play|start|begin)|i need help|help (me|us) [to] (get started|start|play))"
      - "i (am (new [here|to this]|lost|stuck|confused)|have (never|not) played [this] before)"
  - do: first_step
    wake: true
    say: ["how (do|can) (i|we) (make|create|get) (a|my) [new] character"]
  - do: remark
    wake: true
    with: {text: You won't need them. Say what you do; I'll roll and keep your sheet}
    say: ["i (can not use my (hands|arms)|can not (type|write)|have no hands)"]
  - do: remark
    wake: true
    alone: true
    with: {text: I can hear you}
    say: ["(are you [still] (there|listening|on|awake)|(can|do) you hear me)"]
  - do: remark
    wake: true
    alone: true
    with: {text: All right}
    say: ["(be quiet|stop talking|shut up|that [is] enough)"]
  - do: remark
    wake: true
    alone: true
    with: {text: The dice stand. Say what you do next}
    say: ["[can i] (try|roll) again"]
  - do: remark
    wake: true
    alone: true
    with: {text: You're welcome}
    say: ["(thanks|thank you) [very much|a lot]"]
  - do: remark
    wake: true
    with: {text: Every change is saved as it happens}
    say: ["(is (it|that|everything|the game) saved|did (you|it) save|(do i need to|how do i) save)"]
  - do: examples
    say: ["[give me] [some|more] examples"]
  - do: remark
    wake: true
    with: {text: Saved. Good night.}
    say: ["(good night|goodnight|goodbye|good bye|bye|save|save (the game|everything)) [everyone|all]", "(quit|exit|see you [all] next (week|time))"]
  - do: remark
    wake: true
    with: {text: 'Saved. Say "end the session" to wrap it up, or "good night"'}
    say:
      - "(that [is] (all|it|enough)|(we are|i am) (done|finished)|stop [here|there]) <for_today>"
      - "we are (done|finished)"
      - "(stop (here|there|playing)|call it a (night|day)|i (want|need|have) to (stop|go|leave))"

  - do: identify
    wake: true
    say: ["({who:player} (here|speaking)|this is {who:pc}|it [is] {who:pc} [turn]|i am {who:pc}|(spotlight|over) [on|to] {who:pc})"]
  - do: identify
    leading: true
    say: ["[for] {who:pc}"]

  - do: start_game
    wake: true
    say: ["(start|begin|play) [a [new] (game|campaign) of] {game} [[with] [the] (core|standard|basic) (rules|book)] [(in|at) {place:name}]"]
  - do: load_band
    say: ["(load|use|add|bring in) [the] sample [band|party|characters]"]
  - do: load
    wake: true
    say: ["(load|import) {names+:name}"]
  - do: remove
    wake: true
    say: ["(remove|delete) {who+} [from the (table|game|campaign)]"]
  - do: rename
    wake: true
    say: ["rename {who} [to|as] {name}"]
  - do: set_away
    with: {away: true}
    wake: true
    say: ["{who+:pc} [is|are|am] (away|absent|not here|not present|elsewhere|sitting out) [tonight|today]"]
  - do: set_away
    with: {away: false}
    wake: true
    say: ["{who+:pc} (is|are) (back|present|here again)"]
  - do: change_scene
    say: ["([start a|cut to a] new|next|end [of] [the]|change [of]) scene [(in|at) {place:name}]", "[the] scene (ends|is over)"]
  - do: set_place
    wake: true
    say: ["(we are|they are|the band is) [now] (in|at) {place:name}", "set [the] (place|location) to {place:name}"]
  - do: end_session
    say: ["(end|finish|close|wrap up) [of] [the|this] session [here|there|now|<for_today>]", "[the] session (is over|ends)"]

  - do: pause
    wake: true
    say: ["(pause [listening|for now|for a (bit|while|minute)]|stop listening|([we are] taking|[we will] take|(i|we) need|can (i|we) (take|have)|we are stopping for) a [short|quick|little|tea|coffee] break|break time|go to sleep|mute)"]
  - do: resume
    wake: true
    say: ["(we are back|i am (back|here again)|resume [listening]|start listening|wake up|unpause|unmute|break [is] over)"]
  - do: set_reads_aloud
    with: {wanted: true}
    wake: true
    say:
      - "{who:player} can not (see|read) [the|a|my] screen"
      - "(i am blind|i use a screen reader|(say|read|tell me) (every change|all changes) [to {who:player} sheet] [aloud|out loud])"
  - do: set_reads_aloud
    with: {wanted: false}
    wake: true
    say: ["{who:player} can see the screen", "stop (saying|reading) every change"]
  - do: set_patience
    wake: true
    say:
      - "(give {who:player}|{who:player} (need|needs)) more time [to (talk|speak|answer)]"
      - "(give {who:player}|{who:player} (need|needs)|wait) {seconds:number} seconds [for {who:player}]"
      - "{who:player} (speak|speaks|talk|talks) slowly [[so] (wait for|be patient with|bear with) me]"
      - "(do not (interrupt|rush) {who:player}|stop interrupting {who:player}|let {who:player} finish)"
      - "wait longer [for {who:player}]"
  - do: set_patience
    with: {seconds: null}
    wake: true
    say: ["(give {who:player} the (usual|normal) time|(usual|normal) pause [for {who:player}])"]
  - do: change_rate
    with: {steps: 1}
    say: ["(speak|speed|talk) [a bit|a little] (faster|quicker|more quickly)"]
  - do: change_rate
    with: {steps: 1}
    wake: true
    say: ["(faster|speed up) [a bit|a little]"]
  - do: change_rate
    with: {steps: -1}
    alone: true
    say: ["(speak|speed|talk) [a bit|a little] (slower|more slowly|slowly)"]
  - do: change_rate
    with: {steps: -1}
    wake: true
    say: ["(slower|slow down) [a bit|a little]", "[you are|that [is]] [(talking|speaking|going)] too fast"]
  - do: change_rate
    with: {steps: 0}
    say: ["[(speak|talk) at] (normal|usual) (speed|rate)"]
  - do: set_voice
    say: ["(use|switch to|change to) [the|a] {voice} voice", "(use voice|change [your|the] voice to) {voice}"]
  - do: set_verbose
    with: {verbose: true}
    wake: true
    say:
      - "(verbose [mode]|read everything|always read [the] options|[give (me|us)] (longer|fuller) (answers|replies))"
      - "(say [a bit|a little] more|[give [me|us]|go into|(i|we) (want|need)] [a bit|a little] more (detail|details)|be [more] (verbose|detailed)) <in_replies>"
  - do: set_verbose
    with: {verbose: false}
    wake: true
    say:
      - "(keep your (answers|replies) (short|shorter)|brief mode|[give (me|us)] shorter (answers|replies))"
      - "(say [a bit|a little] less|[give [me|us]|go into|(i|we) (want|need)] [a bit|a little] less detail|be [more] (brief|concise)|be less verbose|keep it short) <in_replies>"

lists:
  ordinal:
    {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth], 9: [ninth]}
  voice:
    ljspeech: [usual, default, normal, first, Linda]
    john: [John]
    kristin: [Kristin]
    bryce: [Bryce]
