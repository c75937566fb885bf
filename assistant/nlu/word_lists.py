"""The English word lists of the rule-based matchers, grouped by the module that reads them.

Unless its docstring says otherwise, a list holds normalised words (`Token.word`): lower case,
with contractions expanded and numbers as digits. General stop words come from spaCy, through
`tokenizer.is_stop_word`. The vocabulary of a game is in its grammar files under intents/.
"""

from assistant.engine.dice_expressions.syntax import Extreme, Operation


def _parse_words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _parse_phrases(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(phrase.split()) for phrase in text.split(","))


# Tokenizer and numbers

FILLER_WORDS = _parse_words("um umm uh uhh er erm hmm ah please")
"""Dropped by the tokenizer."""
EXPANSIONS = {"&": ("and",), "ill": ("i", "will")}
"""Expansions that spaCy's tokenizer does not make."""
SIGN_WORDS = {"plus": 1, "positive": 1, "minus": -1, "negative": -1}
NUMBER_HOMOPHONES = {
    "won": 1, "to": 2, "too": 2, "tu": 2, "tree": 3, "free": 3, "for": 4, "fore": 4,
    "sics": 6, "sex": 6, "ate": 8,
}  # fmt: skip
ORDINALS = tuple("first second third fourth fifth sixth seventh eighth ninth tenth".split())

# Dice notation

DICE_SIGN_WORDS = SIGN_WORDS | {"add": 1, "subtract": -1}
DICE_OPERATIONS: dict[str, Operation] = {
    "keep": "keep", "keeping": "keep", "take": "keep", "k": "keep",
    "drop": "drop", "dropping": "drop", "discard": "drop",
}  # fmt: skip
DICE_EXTREMES: dict[str, Extreme] = {
    "highest": "highest", "higher": "highest", "best": "highest", "top": "highest",
    "lowest": "lowest", "lower": "lowest", "worst": "lowest", "bottom": "lowest",
}  # fmt: skip
DICE_SELECTOR_ABBREVIATIONS: dict[str, tuple[Operation, Extreme]] = {
    "kh": ("keep", "highest"),
    "kl": ("keep", "lowest"),
    "dh": ("drop", "highest"),
    "dl": ("drop", "lowest"),
}
DICE_EXPLOSION_PHRASES = _parse_phrases("exploding, explode, exploding dice, acing")
DICE_ADVANTAGE_PHRASES: dict[tuple[str, ...], Extreme] = {
    ("with", "advantage"): "highest",
    ("with", "disadvantage"): "lowest",
}
"""These roll a single die twice. Each has the extreme that it keeps."""
ROLL_VERBS = _parse_words("roll rolls throw")
WORDS_BEFORE_SIGNED_NUMBER = _parse_words("to at is of by with now")
"""After these, a dash between spaces is a minus sign: "set Luck to - 1"."""

# Speech acts

DISCOURSE_MARKERS = _parse_phrases(
    "can you, could you, would you, will you, go ahead and, all right, thank you, i guess, "
    "let us, okay, ok, alright, so, and, then, also, now, just, well, right, fine, wait, "
    "sorry, oops, whoops, oh, ooh, hey, actually, thanks, cool, great, good, anyway, quickly, "
    "quick question"
)
"""Sentence openers and politeness formulas that add no content."""
DISCOURSE_MARKER_HOMOPHONES = _parse_words("write rite wright sew sow weight hay grate than")
"""These are content words too, so they are skipped only directly before a command."""
NON_FACTUAL_MARKERS = _parse_words(
    "not never if unless would could should might maybe perhaps suppose supposing imagine "
    "hypothetically whether when whenever before earlier yesterday later tomorrow "
    "almost nearly instead"
)
"""Negations, modals, conditionals and time adverbs: the event is not happening now."""

# Wake word and control words

WORDS_BEFORE_WAKE_WORD_AS_NOUN = _parse_words(
    "the a an that this my your our their his her old some to of at for with"
)
"""After these, the wake word is a noun of the narration: "the oracle"."""
WORDS_AFTER_WAKE_WORD_AS_NOUN = _parse_words("of is was said says told tells had has")
"""Before these, the wake word is a noun of the narration: "Oracle of the marsh"."""
WORDS_BEFORE_LITERAL_DONE = _parse_words(
    "is are am was were be been have has had get got well not it all nicely"
)
"""After these, "done" belongs to the sentence and is not an end marker: "it is done"."""
WORDS_BEFORE_LITERAL_ROLL = _parse_words(
    "a the my your his her their that this last to and i we you they us can will just "
    "stealth combat barrel forward faction luck yes"
)
"""After these, "roll" belongs to the sentence and is not an end marker: "a barrel roll"."""
CONTINUATION_WORDS = _parse_words(
    "a an the and or but to of with for from at into onto my his their our your is are am i "
    "because then than plus minus using as"
)
"""An utterance that ends in one of these is incomplete."""

# Disfluencies

EDITING_TERMS = _parse_phrases("no, sorry, no wait, i mean, no sorry")
"""The interregnum of a self-repair: the "no" of "one, no, two"."""
WORDS_BEFORE_QUANTITY = _parse_words(
    "the my your his her their our of to for up down off out away back in more extra additional "
    "just also now plus minus negative faction"
)
"""Function words that are grammatical between a verb and its quantity."""
WORDS_BEFORE_VERB = _parse_words("that and then also now just")
"""Function words that are grammatical before a third-person verb."""

# Grammar

NAME_BOUNDARY_WORDS = _parse_words("not never if and")
"""A phonetic match never includes one of these."""
LIST_CONJUNCTIONS = _parse_words("and plus")
EXCLUSION_PHRASES = _parse_phrases("but, except, except for, apart from, other than")
"""In a list slot, these follow "everyone" and precede the names that are excluded."""

# Parser

REASON_CONJUNCTIONS = _parse_words("from because since cause after as for to due while")
"""These open an adjunct that gives a command's reason: "from the fall"."""
OBJECT_PRONOUNS = _parse_words("him her it them us that this")
REPORTED_SPEECH_WORDS = _parse_words(
    "think thought say says said know knew guess hope wish remember heard time last"
)
NEGATIVE_WORDS = _parse_words("not nobody none neither nothing")

# Semantic roles

FIRST_PERSON_PRONOUNS = _parse_words("i me my we our us")
ANAPHORIC_PRONOUNS = _parse_words("him her them his their")
CLAUSE_EMBEDDING_VERBS = _parse_words("watches sees hears tells lets orders wants gets")
"""The object of these verbs performs the action: in "Nettle watches Hob smash it", Hob does."""
SUBORDINATING_CONJUNCTIONS = _parse_words("while as when after before once since because")
SCENE_TRANSITIONS = ("meanwhile", "elsewhere", "back at", "cut to", "next morning", "hours later")

# Answers

YES_PHRASES = tuple(
    "yes, yeah, yep, yup, aye, yes it is, yes I do, yes I am, yes they do, do it, correct".split(
        ", "
    )
)
"""This and the next three lists hold raw text, which the answer matcher normalises."""
WEAK_YES_PHRASES = tuple(
    "okay, ok, sure, right, fine, alright, all right, go ahead, go on, go for it, that's right, "
    "of course, absolutely, definitely, I do, I am, it is, they do, y, why not, "
    "yes do it".split(", ")
)
"""Common in conversation too, so they count only in speech addressed to the assistant."""
NO_PHRASES = tuple(
    "no, nope, nah, no thanks, no thank you, none, neither, nobody, no one, not this time".split(
        ", "
    )
)
WEAK_NO_PHRASES = tuple(
    "n, I don't, I didn't, they don't, they didn't, it isn't, nothing, skip, pass, don't".split(
        ", "
    )
)
DOUBLE_FACE_PHRASES = {("snake", "eyes"): 1, ("boxcars",): 6} | {
    phrase: face
    for face, plural in enumerate("ones twos threes fours fives sixes".split(), start=1)
    for phrase in (("double", str(face)), ("double", plural), ("2", plural))
}
"""Phrases for two dice with equal faces, each with that face."""
DICE_CARRIER_WORDS = _parse_words("a an and i it that is got rolled roll have was plus minus with")
"""Carrier words surround a value and add nothing to it: "I rolled a" in "I rolled a four"."""
AMOUNT_CARRIER_WORDS = _parse_words("on the my his her their our it of them to put take just")
OPTION_NUMBER_CARRIER_WORDS = _parse_words(
    "number numbers option options and the a an then also i will take pick choose go with want "
    "let us do just st nd rd th"
)
OPTION_LABEL_CARRIER_WORDS = _parse_words(
    "number option pick choose want total totally definitely like"
)
STRICT_ANSWER_CARRIER_WORDS = _parse_words("it that is was for does did me here this by")
SUBJECT_PRONOUNS = _parse_words("i we you he she they it that")
QUESTION_OPENERS = _parse_words("what who how why where which is are does can could should")
EXPLANATION_REQUEST_WORDS = _parse_words("explain describe about mean means")
EXCLUSION_WORDS = _parse_words("but except besides")
"""An answer that contains one of these selects no option."""

# Quantities

WORDS_BEFORE_FINAL_NUMBER = _parse_words("to now is takes marks clears gets")
"""After these, a number homophone that ends the utterance is a number: "Hob takes to"."""
# Classifier. These two lists are spelled as `classifier.features.extract_words` returns words,
# without apostrophes. Neither affects the features.

EVIDENCE_STOP_WORDS = _parse_words(
    "a an the i im ill id me my we us our you your he him his she her they them their it its "
    "this that is are am be will to of in on at for with and or but if so as can do going gonna"
)
"""Never reported as the evidence for a prediction."""
MODALITY_WORDS = _parse_words(
    "no not never dont doesnt didnt wont cant cannot couldnt shouldnt wouldnt isnt "
    "could should would might maybe if whether did was were had later tomorrow yesterday you"
)
"""Two sentences that differ in one of these are not near-duplicates: one may be a refusal."""

# Note privacy. These hold case-folded surface words, with contractions as written.

NOTE_VERBS = _parse_words("note notes remember write jot record remind reminder memo")
NEUTRAL_NOTE_WORDS = NOTE_VERBS | _parse_words(
    "a an the this that it of down make add in "
    "take keep please oracle ok okay and also so oh now new quick short another one more important "
    "session campaign later for to with us we our can could you let's"
)
"""Words that introduce a note and say nothing about its audience."""
PUBLIC_NOTE_WORDS = _parse_words(
    "public publicly shared open everyone everybody all whole table group party band players"
)
SECRECY_WORDS = _parse_words(
    "secret secrets secretly private privately confidential confidentially hidden personal gm gm's "
    "dm dm's myself self spoiler spoilers psst shh hush twist unbeknownst unbeknown backstage"
)
NOTE_NEGATIONS = _parse_words(
    "not no never nobody none without unknown unaware oblivious yet dont doesnt didnt cant wont "
    "shouldnt mustnt havent hasnt isnt arent"
)
KNOWLEDGE_WORDS = _parse_words(
    "know knows knew known unaware idea clue see sees seen tell told hear heard learn learned "
    "learnt find found discover discovered realise realize realised realized notice noticed "
    "suspect suspects reveal revealed share shared show shown read player pcs anyone"
)
FUZZY_SECRECY_WORDS = _parse_words("secret secretly private privately confidential myself")
"""Matched with one typo, since no common word is one edit away from them."""
