"""The result of interpreting an utterance, before any dice are rolled or state is written."""

from dataclasses import dataclass

from assistant.dialogue.state import UnaddressedSpeech
from assistant.engine.commands import Command
from assistant.engine.dice import ReportedDice
from assistant.nlu.utterance import Utterance
from assistant.storage.models import Candidate


@dataclass(frozen=True)
class Interpretation:
    """The commands that an utterance requests, with signals for endpointing and privacy."""

    utterance: Utterance
    is_addressed: bool = False
    """The utterance is directed at the assistant."""
    is_complete: bool = True
    """It can be answered now. An incomplete addressed request keeps the user's turn open."""
    is_maximal: bool = False
    """No further words could extend the request."""
    is_understood: bool = False
    has_stop_command: bool = False
    """It starts with "stop", which interrupts the assistant's speech."""
    has_end_marker: bool = False
    """It ends with "done" or "roll"."""
    request_text: str = ""
    """The text that was directed at the assistant. No other text may be stored."""
    understood_text: str = ""
    """The part of `request_text` that was understood. Only the speaker may see the rest."""
    is_literal: bool = False
    """A template or an option accounts for every word of `understood_text`."""
    is_inferred: bool = False
    """The intent model found the commands, so the words may have been meant for nobody."""
    free_text: tuple[str, ...] = ()
    """The slot values that were copied from `understood_text`."""
    is_quoted: bool = False
    """The reply quotes words that were not understood."""
    commands: tuple[Command, ...] = ()
    reported_dice: ReportedDice | None = None
    candidates: tuple[Candidate, ...] = ()
    training_text: str = ""
    """The narration of a move, which a correction may store as a training example."""
    unaddressed_speech: UnaddressedSpeech | None = None
    """The analysis of any speech that was not directed at the assistant."""
    is_scene_change: bool = False
    """Narration after the request contains a scene transition."""
    revision: int = 0
    """The dialogue's revision at interpretation. A stale result is reinterpreted on commit.

    Zero marks commands that were submitted as data, outside the conversation.
    """
