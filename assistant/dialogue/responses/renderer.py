"""Rendering of a turn's events as a Reply: brief spoken text, and detail for the display."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.responses.change_reports import (
    build_messages,
    coalesce_changes,
    summarize_group_changes,
)
from assistant.dialogue.responses.view_builders import (
    build_change_view,
    build_question_view,
    build_roll_view,
    is_displayed_change,
)
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine import questions
from assistant.engine.dice import RollResult
from assistant.engine.events import MARKED_ACKNOWLEDGEMENT, Event, Message
from assistant.engine.formatting import format_list, format_number, format_sentence
from assistant.engine.sheet import NPC, PC
from assistant.engine.state import CORRECTION_REASON, Audience, StateChange
from assistant.storage.models import Question, Reply


@dataclass(frozen=True)
class TurnOutcome:
    """The events of one turn, the state after them, and the question that the turn ends with."""

    snapshot: CampaignSnapshot
    events: Sequence[Event]
    pending_question: PendingQuestion | None = None
    pick_count: int = 0
    """The number of options or dice already received for `pending_question`."""
    offer: PendingQuestion | None = None


def render_reply(outcome: TurnOutcome, audiences: Collection[Audience], is_private: bool) -> Reply:
    """Render the events of `outcome` that are addressed to `audiences`.

    GM-only messages are spoken only if `is_private`; otherwise they are displayed.
    """
    snapshot, is_gm_view = outcome.snapshot, "gm" in audiences
    events = [
        event
        for event in coalesce_changes(outcome.events)
        if isinstance(event, RollResult) or event.audience in audiences
    ]
    changes = [event for event in events if isinstance(event, StateChange)]
    spoken_messages: list[Message] = []
    displayed_messages: list[Message] = []
    for message in build_messages(snapshot, summarize_group_changes(snapshot, events)):
        is_verbose = snapshot.get_preference("verbose") and message.audience == "public"
        is_spoken = (message.is_spoken or is_verbose) and (message.audience != "gm" or is_private)
        (spoken_messages if is_spoken else displayed_messages).append(message)
    if not (spoken_messages or outcome.pending_question or outcome.offer):
        spoken_messages.append(_build_fallback_message(outcome.events, is_gm_view))
    question = _build_reply_question(outcome, events)
    if question and question.who == "GM" and not is_gm_view:
        # The options and bounds can reveal an NPC's state, such as the wear on its armour.
        question = Question(id=question.id, text=question.text, options=[], who="GM", kind="text")
    sentences = _format_with_character_names(outcome, spoken_messages, changes)
    prompts = _add_offer(outcome, _format_question_prompt(outcome, spoken_messages))
    rolls = [event for event in events if isinstance(event, RollResult)]
    return Reply(
        text=" ".join(filter(None, [*sentences, *prompts])),
        detail="\n".join(_format_sentences(displayed_messages)),
        roll=build_roll_view(rolls[-1]) if rolls else None,
        question=question,
        changes=[
            build_change_view(snapshot, change) for change in changes if is_displayed_change(change)
        ],
    )


def _format_sentences(messages: Iterable[Message]) -> list[str]:
    return [format_sentence(message.text) for message in messages]


def _build_fallback_message(events: Sequence[Event], is_gm_view: bool) -> Message:
    """Return the message to speak when `events` contain no spoken text."""
    if any(isinstance(event, StateChange) and event.audience != "hidden" for event in events):
        return MARKED_ACKNOWLEDGEMENT
    if any(isinstance(event, Message) and event.audience == "gm" for event in events):
        return Message("That's on the GM's screen" if is_gm_view else "That is for the GM only")
    return Message("All right" if events else "No change")


def _format_with_character_names(
    outcome: TurnOutcome, spoken_messages: Sequence[Message], changes: Iterable[StateChange]
) -> list[str]:
    """Return `spoken_messages` as sentences, adding each changed player character they omit.

    Naming the character lets listeners notice a misattributed change immediately. An NPC
    is added only to a bare acknowledgement.
    """
    snapshot, sentences = outcome.snapshot, _format_sentences(spoken_messages)
    question_text = outcome.pending_question.question.text if outcome.pending_question else ""
    spoken_text = " ".join([*sentences, question_text]).lower()
    is_bare = spoken_messages == [MARKED_ACKNOWLEDGEMENT]
    sheet_ids = [*snapshot.get_sheet_ids(PC), *(snapshot.get_sheet_ids(NPC) if is_bare else ())]
    changed_ids = dict.fromkeys(
        change.path[0]
        for change in changes
        if change.path[0] in sheet_ids and change.reason != CORRECTION_REASON
    )
    missing_names = [
        name for name in map(snapshot.get_name, changed_ids) if name.lower() not in spoken_text
    ]
    if not missing_names or any(message.is_about_band for message in spoken_messages):
        return sentences
    is_whole_band = len(changed_ids) > 2 and changed_ids.keys() >= set(snapshot.band_ids)
    subject = "everyone" if is_whole_band else format_list(missing_names)
    if spoken_messages and spoken_messages[0].is_acknowledgement:
        return [f"{spoken_messages[0].text} for {subject}.", *sentences[1:]]
    return [f"{'Everyone' if is_whole_band else subject}:", *sentences]


def format_numbered_options(question: questions.Question) -> str:
    """Return the options of `question` for speech: "One, flee. Two, fight, not now."."""
    sentences = []
    for option_number, option in enumerate(question.options, start=1):
        suffix = ", not now" if option.disabled_reason else ""
        sentences.append(format_sentence(f"{format_number(option_number)}, {option.label}{suffix}"))
    return " ".join(sentences)


def _format_question_prompt(outcome: TurnOutcome, spoken_messages: Sequence[Message]) -> str:
    """Return the pending question's spoken prompt, without options already in `spoken_messages`."""
    if outcome.pending_question is None:
        return ""
    question = outcome.pending_question.question
    if outcome.pick_count and question.kind == "dice":
        return "And the next die?"
    if outcome.pick_count:
        return format_sentence(f"{format_number(question.minimum - outcome.pick_count)} more?")
    is_yes_no = [option.id for option in question.options[:2]] == [questions.YES, questions.NO]
    is_verbose = outcome.snapshot.get_preference("verbose") and not is_yes_no
    options_text = format_numbered_options(question)
    if (question.speaks_options or is_verbose) and options_text not in _format_sentences(
        spoken_messages
    ):
        return f"{question.text} {options_text}".strip()
    return question.text


def _add_offer(outcome: TurnOutcome, prompt: str) -> list[str]:
    """Return `prompt` and the offer's text. The one that a bare yes answers comes last."""
    if outcome.offer is None:
        return [prompt]
    pending, offer_text = outcome.pending_question, outcome.offer.question.text
    is_prompt_last = pending is not None and pending.question.takes_yes_or_no
    return [offer_text, prompt] if is_prompt_last else [prompt, offer_text]


def _build_reply_question(outcome: TurnOutcome, events: Iterable[Event]) -> Question | None:
    """Return the view of the pending question, the offer, or else the last GM prompt."""
    if pending := outcome.pending_question or outcome.offer:
        return build_question_view(outcome.snapshot, pending)
    prompts = [event.text for event in events if isinstance(event, Message) and event.is_gm_prompt]
    if not prompts:
        return None
    return Question(text=format_sentence(prompts[-1]), options=[], who="GM", kind="text")
