"""The training set: the move phrases and the labelled turns of the built-in games."""

from dataclasses import dataclass

from assistant.nlu.classifier import NO_MOVE_LABEL
from assistant.nlu.classifier.corpus import INTENTS_DIRECTORY, read_text_lines
from assistant.nlu.intent_model.corpus import (
    LabelledClause,
    LabelledTurn,
    Segment,
    read_built_in_examples,
    read_example_file,
)
from scripts.encoder.tune import load_dataset

EXTRA_COPY_COUNTS = {"e-*.txt": 1, "play-*.txt": 2}
"""By glob pattern, the oversampling of the common example files that hold whole games."""

# A move phrase has no exact intent. It gets a partial label: the intents that it may have, with
# spaces between them. The loss is that of their total probability.
ANY_INTENT = ""
TALK = "chat story"
REMARK = f"{TALK} yes no thanks wait say_again ask_rule ask_story ask_turn ask_place ask_time"
NARRATION = f"{TALK} hit foe foe_dead foe_out foe_leave fight_start fight_end arrive scene"
ROUTINE_ACTION = f"{TALK} move give buy rest item_gain item_lose item_stow item_equip"
INTENTS_BY_NEGATIVE_FILE = {
    "advice": TALK,
    "after-the-fact": TALK,
    "dialogue": TALK,
    "idioms": TALK,
    "past-and-negated": TALK,
    "plans": TALK,
    "thinking-aloud": TALK,
    "banter": REMARK,
    "fragments": REMARK,
    "table-chatter": REMARK,
    "game-master": NARRATION,
    "narration": NARRATION,
    "everyday-actions": ROUTINE_ACTION,
    "in-character": ROUTINE_ACTION,
    "quiet-moments": ROUTINE_ACTION,
    "small-actions": ROUTINE_ACTION,
}
"""The other `none` files mix talk with commands and questions, and get ANY_INTENT."""
INTENTS_BY_TRIGGER = {
    "call-on-the-voice": "move cast",
    "cast": "move cast",
    "healing": "move first_aid",
    "help-or-interfere": "move help interfere",
    "open-road": "move travel",
    "recuperate": "move rest restore",
    "repair": "move repair_self",
    "rest": "move rest",
    "shake-off": "move unshake",
    "travel-forest": "move travel",
    "travel-path": "move travel",
    "trek": "move travel",
}
"""The triggers that overlap with a more specific intent than `move`."""


@dataclass(frozen=True)
class Phrase:
    """A training example of the move classifier."""

    text: str
    is_move: bool
    intent: str


def create_turn(intent: str, text: str) -> LabelledTurn:
    """Return a turn of one clause with no slots."""
    return LabelledTurn((LabelledClause(intent, (Segment(text),)),))


def load_training_turns() -> list[LabelledTurn]:
    """Return the built-in turns that are not held out, with the copies of `EXTRA_COPY_COUNTS`."""
    turns = read_built_in_examples()
    for pattern, copy_count in EXTRA_COPY_COUNTS.items():
        for path in sorted(INTENTS_DIRECTORY.glob(f"common/examples/{pattern}")):
            turns += read_example_file(path) * copy_count
    return [turn for turn in turns if not turn.is_held_out]


def load_phrases() -> list[Phrase]:
    """Return the shared move phrases and those of every built-in game."""
    negative_intents = {
        line: INTENTS_BY_NEGATIVE_FILE.get(path.stem, ANY_INTENT)
        for path in sorted(INTENTS_DIRECTORY.glob(f"*/{NO_MOVE_LABEL}/*.txt"))
        for line in read_text_lines(path)
    }
    return [
        Phrase(example.text, False, negative_intents.get(example.text, ANY_INTENT))
        if example.trigger == NO_MOVE_LABEL
        else Phrase(example.text, True, _infer_intent(example.text, example.trigger))
        for _, example in load_dataset()
    ]


def _infer_intent(text: str, trigger: str) -> str:
    intent = INTENTS_BY_TRIGGER.get(trigger, "move")
    may_name_move = "roll" in text.lower() or trigger.replace("-", " ") in text.lower()
    return f"{intent} roll_move" if may_name_move else intent
