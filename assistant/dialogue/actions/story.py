"""Questions about the notes and earlier play, and prompts for the GM's imagination."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from assistant.dialogue.dispatcher import redirect_command
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.lookup.paging import open_page
from assistant.dialogue.lookup.sheet_answers import describe_facts
from assistant.dialogue.lookup.sheet_search import SheetSearch, Subject
from assistant.dialogue.lookup.text_search import Document, extract_keywords, search_documents
from assistant.dialogue.lookup.timeline import PastTurn, iter_past_turns, list_changed_facts
from assistant.dialogue.turn_context import TurnContext
from assistant.dialogue.visibility import can_read_note
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Message
from assistant.engine.facts import Fact
from assistant.engine.formatting import format_list, format_quantity
from assistant.engine.sheet import NPC, PC
from assistant.engine.state import Audience
from assistant.nlu.tokenizer import normalize_words

ACTIONS = ActionRegistry()

RESULTS_PER_PAGE = 3
IDEA_COUNT = 3

_REQUEST_WORDS = (
    "note write wrote written jot say said tell told know learn remember remind record earlier "
    "happen called named thing guy got ago tonight session week time mention hear heard meet met"
)
_PERSON_FIELDS = ("Who", "Faction", "Drive")


@dataclass(frozen=True, kw_only=True)
class Passage(Document):
    """A note or a description that the speaker may read."""

    audience: Audience
    note_id: str | None = None


@ACTIONS.register(
    DialogueAction.ASK_STORY, access=Access.QUERY, is_search=True, continues_exchange=True
)
def answer_story_question(
    turn: TurnContext, topic: str = "", question: str = "", offset: int = 0
) -> None:
    """Say when a named character's sheet changed, or else read what is recorded about `topic`."""
    if turn.seat_character_id is None:
        # What the GM searches for may itself be a secret.
        turn.audience.record_gm_content()
    if _report_sheet_change(turn, topic, question):
        return
    names = " ".join(map(turn.snapshot.get_name, turn.command.character_ids))
    text = f"{topic or question} {names}"
    keywords = extract_keywords(text) - extract_keywords(_REQUEST_WORDS)
    if not keywords and {"happened", "meet", "met"} & set(normalize_words(question)):
        redirect_command(turn, DialogueAction.RECAP, args={"question": question})
        return
    passages = _drop_redundant(search_documents(_list_passages(turn), keywords, question or text))
    if not passages:
        turn.emit_private_text("I have nothing on record about that")
        return
    if not passages[0].covers(keywords):
        turn.emit_message(Message("Nothing says that exactly", audience=passages[0].audience))
    with open_page(turn, passages, offset, RESULTS_PER_PAGE) as page:
        for passage in reversed(page):
            if passage.note_id and passage.audience == "public":
                turn.audience.record_quoted_notes({passage.note_id: passage.text})
            turn.emit_message(Message(passage.text, audience=passage.audience))


def _list_passages(turn: TurnContext) -> list[Passage]:
    """Return the readable notes, newest first, and for the GM a description of each NPC."""
    secret_audience: Audience = "speaker" if turn.seat_character_id else "gm"
    passages = [
        Passage(
            text=note["text"],
            context=note["place"] or "",
            audience=secret_audience if note["secret"] else "public",
            note_id=key,
        )
        for key, note in reversed(turn.snapshot.notes.items())
        if note["text"] and can_read_note(note, turn.seat_character_id)
    ]
    for npc_id in () if turn.seat_character_id else turn.snapshot.get_sheet_ids(NPC):
        view = turn.snapshot.get_character_view(npc_id)
        rows = (row for section in view.sections for row in section.rows)
        details = ", ".join(row.text for row in rows if row.label in _PERSON_FIELDS)
        passages.append(
            Passage(text=f"{view.name}: {details}" if details else view.name, audience="gm")
        )
    return passages


def _drop_redundant(matches: Sequence[Passage]) -> list[Passage]:
    """Drop the description of an NPC if the matching notes have all of its words."""
    note_texts = " ".join(match.text for match in matches if match.note_id)
    return [
        match
        for match in matches
        if match.note_id or not extract_keywords(match.text) <= extract_keywords(note_texts)
    ]


def _report_sheet_change(turn: TurnContext, topic: str, question: str) -> bool:
    """Answer "when did Hob get hurt?" from the journal. Return False for any other question."""
    words = set(normalize_words(question))
    sheet_id = turn.character_id if turn.command.character_ids or words & {"i", "my"} else None
    if not (sheet_id and turn.snapshot.is_pc(sheet_id) and words & {"when", "how", "where", "why"}):
        return False
    subject = SheetSearch(turn.snapshot).parse_subject(topic, "", question)
    if not subject.terms:
        return False
    name, is_loss = turn.snapshot.get_name(sheet_id), subject.has_word("lose", "spend", "break")
    for past_turn in iter_past_turns(turn.journal, turn.snapshot):
        pairs = list_changed_facts(turn.snapshot, sheet_id, past_turn.before, past_turn.after)
        for old, new in pairs:
            if (fact := new or old) and _is_requested_change(subject, old, new, is_loss):
                outcome = describe_facts({name: [new]})[0] if new else f"{name} lost {fact.name}"
                turn.emit_speech(_format_occasion(past_turn))
                turn.emit_speech(outcome.replace(" has ", " then had ", 1))
                return True
    return False


def _is_requested_change(
    subject: Subject, old: Fact | None, new: Fact | None, is_loss: bool
) -> bool:
    facts = subject.select_facts([fact for fact in (old, new) if fact])
    old_amount, new_amount = (
        0 if fact is None else 1 if fact.amount is None else fact.amount for fact in (old, new)
    )
    is_decrease = is_loss or any(map(subject.is_antonym_of, facts))
    return bool(facts) and (new_amount < old_amount if is_decrease else new_amount > old_amount)


def _format_occasion(past_turn: PastTurn) -> str:
    age = past_turn.sessions_ago
    session = {0: "this session", 1: "last session"}.get(age)
    reply = past_turn.record.public_reply
    parts = [
        session or f"{format_quantity(age, 'session')} ago",
        past_turn.place and f"in {past_turn.place}",
        reply and reply.roll and f"on a roll of {reply.roll.name}",
    ]
    return ", ".join(part for part in parts if part)


def _sample_ideas(turn: TurnContext, ideas: Sequence[str]) -> list[str]:
    """Return a few of `ideas`. The turn's id is the seed, so that no die is rolled."""
    return Random(turn.transaction.turn_id).sample(ideas, min(IDEA_COUNT, len(ideas)))


@ACTIONS.register(DialogueAction.ASK_GM_MOVE, access=Access.QUERY, continues_exchange=True)
def suggest_gm_moves(turn: TurnContext) -> None:
    """Tell the GM a few of the pack's GM moves, and display what they mean."""
    moves = {move.name: move.text for move in turn.game.get_glossary().get("GM move", {}).values()}
    if not moves:
        raise CommandRejectedError(f"{turn.game.pack.name} has no list of GM moves.")
    names = _sample_ideas(turn, list(moves))
    turn.emit_message(Message(format_list(map(str.lower, names), "or"), audience="gm"))
    for name in names:
        turn.emit_message(Message(f"{name}: {moves[name]}", is_spoken=False, audience="gm"))


@ACTIONS.register(DialogueAction.ASK_NAME, access=Access.QUERY)
def suggest_names(turn: TurnContext, question: str = "") -> None:
    """Suggest a few names that no player character has, nor any NPC if the GM asks."""
    kinds = (PC,) if turn.seat_character_id else (PC, NPC)
    sheet_ids = (key for kind in kinds for key in turn.snapshot.get_sheet_ids(kind))
    used_names = set(map(turn.snapshot.get_name, sheet_ids))
    names = [name for name in turn.game.get_name_suggestions() if name not in used_names]
    turn.emit_private_text(format_list(_sample_ideas(turn, names), "or") or "I have no names left")
