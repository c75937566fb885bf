"""The model-written sentence frames and word lists that augmentation draws from."""

from scripts.encoder.augmentation import split_alternatives

NEUTRAL_FILLERS = split_alternatives(
    "um | uh | erm | like | so | well | oh | I mean | you know | er | hmm | um, so | uh, like"
)
"""Unlike the move encoder's `FILLERS`, these never answer a question."""
THIRD_PERSON_TEMPLATES = split_alternatives("""
    {subject} {present}. | {subject} {present}. | {subject} {present}. |
    {subject} tries to {base}. | {subject} is going to {base}. | {subject} wants to {base}. |
    {subject}'s gonna {base}. | {subject} is {gerund}. | {subject} will {base}.
""")
FRAGMENT_TEMPLATES = split_alternatives(
    "{gerund} | {gerund} | {gerund} | trying to {base} | I'm {gerund}. | {base}"
)
MOVE_QUESTION_TEMPLATES = split_alternatives("""
    what move is [{gerund}](text)? | what would [{gerund}](text) be? |
    which move covers [{gerund}](text)? | is [{gerund}](text) a roll? |
    is there a move for [{gerund}](text)? | what's the roll for [{gerund}](text)? |
    [{gerund}](text), what move is that? | what does [{gerund}](text) count as? |
    what skill is [{gerund}](text)? | would [{gerund}](text) need a roll? |
    what do [I](who) roll to [{base}](text)? | what would [I](who) roll to [{base}](text)? |
    which move do [I](who) use to [{base}](text)? | what's the move to [{base}](text)? |
    do [I](who) need to roll to [{base}](text)? |
    what does [{subject}](who) roll to [{base}](text)? |
    if [I](who) [{base}](text), what move is that? | if [I](who) [{base}](text), what do I roll? |
    say [I](who) wanted to [{base}](text), which move would it be? |
    if [{subject}](who) [{present}](text), what's the roll? |
    [{subject}](who) [{present}](text), what move is that? |
    [{subject}](who) wants to [{base}](text), which move would that be? |
    what move is it when [{subject}](who) [{present}](text)? |
    [{subject}](who)'s [{gerund}](text), what should they roll?
""")
COUNTERFACTUAL_TEMPLATES = split_alternatives("""
    if {}, we're in trouble | if {} it's all over | if {} I'll scream | what if {}, though |
    imagine if {} | suppose {}, that'd be bad | I hope it's not a case of {} |
    last session it was {} | remember last week, {}, that was brutal | in my other game {} |
    you can just say things like {} and it does it | so you tell it, {}, and it keeps track |
    for example you'd say {} | I was going to say {} but never mind | maybe later {} |
    unless {}, I suppose | I'd laugh if {} | if that goes wrong, {} | if you fail, {} |
    next time, {} | one more slip and {} | I had a dream where {} | it's not like {}
""")
NEGATED_IMPERATIVE_TEMPLATES = split_alternatives("""
    don't {} | do not {} | no need to {} | don't {} yet | we might {} later | let's not {} |
    I nearly told it to {} | you don't have to {} | I'd hate to {} | remind me next week to {}
""")
IRREALIS_AUXILIARIES = split_alternatives("""
    doesn't | doesn't | didn't | won't | would | might | could | does not | is not going to |
    doesn't have to | would have had to | used to
""")
REQUEST_VERBS = split_alternatives("""
    mark | take | clear | erase | add | give | remove | spend | pay | lose | gain | get | buy |
    sell | heal | drop | set | suffer | earn | find | recover | hand | rest | repair | roll
""")
REASONS = split_alternatives("""
    because of the fall | for that | from the fight | after all that | since it went so badly |
    for the trouble | thanks to the rain | because that was a miss | like we said | please |
    if you don't mind | before I forget | cheers | sorry | I think | I guess | obviously | lol |
    while we're at it | real quick | for now | mate | then | okay | as usual | just so we know
""")
CONJUNCTIONS = split_alternatives("""
    , and | , and | , and | , and then | , then | . | . | , | . Also | . Oh, and | , plus | . And
""")
PICK_TEMPLATES = split_alternatives("""
    {} | {} | {} | {} | {}, please | {}, obviously | I'll take {} | let's go with {} | I pick {} |
    {} I guess | make it {} | definitely {} | it's {} | go for {} | I want {} | I'll go {} |
    {} sounds good | has to be {} | give me {} | PC takes {} | she'll go with {} | I choose {} |
    {}, thanks | let's do {} | probably {} | {} for me | not {other}, {} | {other}, no wait, {} |
    {} rather than {other} | {}, not {other} | I was thinking {other} but actually {}
""")
ORDINALS = split_alternatives("first | second | third | fourth | fifth | sixth")
POSITION_TEMPLATES = split_alternatives("the {} one | the {} | {} one | the {} option | {}")
NUMERALS = split_alternatives("""
    one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | fifteen |
    twenty | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 14 | 20 | 35 | 100
""")
TRACK_NAMES = split_alternatives("""
    stress | sanity | luck | heat | mana | grit | fatigue | corruption | dread | momentum | fuel |
    ammo | supply | supplies | rations | credits | gold | silver | XP | experience | favour |
    honour | shame | doom | fear | hunger | thirst | warmth | strain | trauma | stamina | health |
    hit points | HP | focus | resolve | willpower | karma | fate points | spirit | nerve | oxygen |
    hull | charge | debt | renown | infamy | influence | suspicion | clues | glory | faith | taint |
    madness | panic | rage | blood | vitality | energy | shields | scrap | water | torches |
    arrows | tokens | edge | inspiration | courage | despair | chill | rot | sparks | tension |
    style | cred | harm | wounds | radiation | essence | pluck | gumption | moxie | whimsy |
    spell slots | action points | guilt
""")
"""Tracks and resources that a homebrew game might have."""
HOMOPHONES = {
    word: alternatives
    for word, *alternatives in map(
        str.split,
        split_alternatives("""
            two to too | four for fore | one won | eight ate | three tree free | wear where ware |
            roll role | mark marc mock | marks marx | parry perry | might mite | heal heel |
            their there | you're your | coins coin's | dice dies | sell cell | buy by | scene seen |
            hold old | morale moral | soak sock | an and | injury injuries | new knew | know no
        """),
    )
}
