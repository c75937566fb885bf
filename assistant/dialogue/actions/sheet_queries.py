"""Questions about the sheets: values, comparisons, who has what and whose turn it is.

`topic` and `detail` are the speaker's words for the subject, and `question` is the whole clause.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import questioning
from assistant.dialogue.dispatcher import redirect_command
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.lookup import sheet_answers
from assistant.dialogue.lookup.sheet_answers import PhraseGetter, format_subject
from assistant.dialogue.lookup.sheet_search import SheetSearch, Subject
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry, Command
from assistant.engine.context import EMPTY_ROSTER_MESSAGE
from assistant.engine.errors import CommandRejectedError
from assistant.engine.events import Message
from assistant.engine.facts import STATS_GROUP, Fact, FactKind
from assistant.engine.sheet import NPC
from assistant.engine.state import TABLE_KEY, get_value
from assistant.nlu.tokenizer import normalize_words

ACTIONS = ActionRegistry()

_FOE_WORDS = frozenset("enemy enemies foe foes opponents baddies npcs".split())
_BAND_WORDS = frozenset("we us our everyone everybody anyone anybody who party band group".split())


@dataclass(frozen=True)
class SheetQuery:
    """A question about `subject`, resolved against the sheets that its speaker may see."""

    turn: TurnContext
    search: SheetSearch
    subject: Subject

    def get_band_ids(self) -> Sequence[str]:
        """Return the characters that the command names, or else the whole band."""
        if sheet_ids := self.search.named_ids or self.turn.snapshot.band_ids:
            return sheet_ids
        raise CommandRejectedError(EMPTY_ROSTER_MESSAGE)

    def get_sheet_ids(self) -> Sequence[str]:
        """Return the characters that the command names, or else the speaker, or else the band."""
        if self.search.named_ids or self.subject.has_word(*_BAND_WORDS):
            return self.get_band_ids()
        pending = questioning.find_recent_question(self.turn)
        sheet_id = self.turn.character_id or (pending and pending.owner_id)
        return [sheet_id] if sheet_id in self.search.facts_by_sheet else self.get_band_ids()

    def select_facts(self, sheet_ids: Iterable[str]) -> dict[str, list[Fact]]:
        """Return the facts about the subject by character name. Reject an unknown subject."""
        if not self.subject.terms:
            raise CommandRejectedError("I can't find that on the sheets.")
        return self.key_by_name(self.search.select_facts(self.subject, sheet_ids))

    def key_by_name(self, facts_by_id: Mapping[str, list[Fact]]) -> dict[str, list[Fact]]:
        """Return `facts_by_id` with each sheet id replaced by the character's name."""
        return {self.turn.snapshot.get_name(key): facts for key, facts in facts_by_id.items()}

    def emit_answer(self, sentences: Iterable[str]) -> None:
        """Speak `sentences`, to the GM alone if the question names an NPC."""
        is_public = all(map(self.turn.snapshot.is_pc, self.search.named_ids))
        for sentence in sentences:
            self.turn.emit_message(Message(sentence, audience="public" if is_public else "gm"))


def _list_foe_ids(turn: TurnContext) -> list[str]:
    """Return the NPCs in the scene. Reject a seat, which may not learn even if there are any."""
    if turn.seat_character_id:
        raise CommandRejectedError("That is for the GM only.")
    npcs = turn.snapshot.create_context().list_sheets(NPC)
    if foe_ids := [npc.id for npc in npcs if not npc.is_away]:
        return foe_ids
    raise CommandRejectedError("No foe is in the scene.")


def parse_query(turn: TurnContext, topic: str, detail: str, question: str) -> SheetQuery:
    """Resolve the current command. The dispatcher has rejected any seat that names an NPC."""
    named_ids: Sequence[str] = turn.command.character_ids
    if not named_ids and not _FOE_WORDS.isdisjoint(normalize_words(question)):
        named_ids = _list_foe_ids(turn)
    for sheet_id in named_ids:
        if turn.snapshot.create_context().find_sheet(sheet_id) is None:
            raise CommandRejectedError(f"{turn.snapshot.get_name(sheet_id)} has no sheet yet.")
    search = SheetSearch(turn.snapshot, named_ids)
    return SheetQuery(turn, search, search.parse_subject(topic, detail, question))


def _report_values(query: SheetQuery, to_phrase: PhraseGetter = sheet_answers.get_phrase) -> None:
    sheet_ids = query.get_sheet_ids()
    query = replace(query, subject=query.search.narrow_subject(query.subject, sheet_ids))
    facts_by_name = query.select_facts(sheet_ids)
    table_facts = query.subject.select_facts(query.search.table_facts)
    if table_facts and not any(facts_by_name.values()):
        query.emit_answer(sheet_answers.describe_facts({"The table": table_facts}, to_phrase))
    elif any(facts_by_name.values()) or not _report_basic_move(query):
        query.emit_answer(sheet_answers.describe_values(facts_by_name, query.subject, to_phrase))


def _report_basic_move(query: SheetQuery) -> bool:
    """Return True, and say so, if the subject is a move that is on no sheet because all have it."""
    trigger_id = query.search.find_trigger(query.subject)
    if trigger_id is None or not query.search.is_basic_move(trigger_id):
        return False
    query.emit_answer([f"Anyone can try {query.turn.game.get_trigger_name(trigger_id)}"])
    return True


@ACTIONS.register(DialogueAction.ASK_STATUS, access=Access.QUERY, continues_exchange=True)
def report_status(turn: TurnContext, topic: str = "", question: str = "") -> None:
    """Report the field that `topic` names, or else all harm and conditions."""
    query = parse_query(turn, topic, "", question)
    if topic and query.subject.terms:
        _report_values(query)
        return
    facts_by_id = {key: query.search.facts_by_sheet[key] for key in query.get_sheet_ids()}
    query.emit_answer(sheet_answers.describe_status(query.key_by_name(facts_by_id)))


@ACTIONS.register(DialogueAction.ASK_VALUE, access=Access.QUERY, continues_exchange=True)
@ACTIONS.register(DialogueAction.ASK_HAS, access=Access.QUERY, continues_exchange=True)
def report_value(turn: TurnContext, topic: str = "", detail: str = "", question: str = "") -> None:
    """Report a field or a group of fields, or that the character lacks it."""
    query = parse_query(turn, topic, detail, question)
    subject = query.subject
    is_existential = subject.has_word("anyone", "anybody", "who") or {"any", "us"} <= subject.words
    (_report_holders if is_existential and not query.search.named_ids else _report_values)(query)


@ACTIONS.register(DialogueAction.ASK_LEFT, access=Access.QUERY, continues_exchange=True)
def report_remainder(
    turn: TurnContext, topic: str = "", detail: str = "", question: str = ""
) -> None:
    """Report the unmarked boxes of a track, or the points in a pool."""
    _report_values(parse_query(turn, topic, detail, question), sheet_answers.get_remaining_phrase)


@ACTIONS.register(DialogueAction.ASK_MAXIMUM, access=Access.QUERY, continues_exchange=True)
def report_maximum(
    turn: TurnContext, topic: str = "", detail: str = "", question: str = ""
) -> None:
    """Report the size of a track or a pool."""
    _report_values(parse_query(turn, topic, detail, question), sheet_answers.get_maximum_phrase)


@ACTIONS.register(DialogueAction.ASK_WHO, access=Access.QUERY, continues_exchange=True)
def report_holders(
    turn: TurnContext, topic: str = "", detail: str = "", question: str = ""
) -> None:
    """Name the characters who have the subject, or who lack it if `question` is negative."""
    _report_holders(parse_query(turn, topic, detail, question))


def _report_holders(query: SheetQuery) -> None:
    facts_by_name = query.select_facts(query.get_band_ids())
    is_rating = all(
        facts and all(fact.kind is FactKind.RATING for fact in facts)
        for facts in facts_by_name.values()
    )
    if is_rating and not query.subject.has_word("has", "have", "got", *sheet_answers.NEGATIONS):
        query.emit_answer(sheet_answers.describe_extreme(facts_by_name, query.subject, sign=1))
    elif any(facts_by_name.values()) or not _report_basic_move(query):
        query.emit_answer(sheet_answers.describe_holders(facts_by_name, query.subject))


@ACTIONS.register(DialogueAction.ASK_MOST, access=Access.QUERY, continues_exchange=True)
def report_highest(
    turn: TurnContext, topic: str = "", detail: str = "", question: str = ""
) -> None:
    """Name the character with the most of the subject, or one character's highest field."""
    _report_extreme(_parse_comparison(turn, topic, detail, question), sign=1)


@ACTIONS.register(DialogueAction.ASK_LEAST, access=Access.QUERY, continues_exchange=True)
def report_lowest(turn: TurnContext, topic: str = "", detail: str = "", question: str = "") -> None:
    """Name the character with the least of the subject, or one character's lowest field."""
    _report_extreme(_parse_comparison(turn, topic, detail, question), sign=-1)


def _parse_comparison(turn: TurnContext, topic: str, detail: str, question: str) -> SheetQuery:
    """A comparison that names no subject, as in "what's my highest?", is about the stats."""
    query = parse_query(turn, topic, detail, question)
    return query if topic or query.subject.terms else parse_query(turn, STATS_GROUP, "", question)


def _report_extreme(query: SheetQuery, sign: int) -> None:
    sheet_ids = query.get_sheet_ids()
    facts_by_name = query.select_facts(sheet_ids)
    if len(sheet_ids) == 1 and sum(map(len, facts_by_name.values())) < 2:
        sheet_ids = list(dict.fromkeys([*sheet_ids, *query.turn.snapshot.band_ids]))
        facts_by_name = query.select_facts(sheet_ids)
    if any(fact.amount is not None for facts in facts_by_name.values() for fact in facts):
        query.emit_answer(sheet_answers.describe_extreme(facts_by_name, query.subject, sign))
        return
    holder_ids = [key for key in sheet_ids if facts_by_name[query.turn.snapshot.get_name(key)]]
    candidate_ids = holder_ids if holder_ids and sign > 0 else sheet_ids
    query.emit_answer(
        _compare_odds(query, candidate_ids, sign)
        or sheet_answers.describe_holders(facts_by_name, query.subject)
    )


def _compare_odds(query: SheetQuery, sheet_ids: Iterable[str], sign: int) -> list[str]:
    """Name who is likeliest to avoid the worst outcome of the move that the subject names."""
    turn, trigger_id = query.turn, query.search.find_trigger(query.subject)
    if trigger_id is None:
        return []
    scores = {}
    for sheet_id in sheet_ids:
        arguments = {"trigger": trigger_id}
        command = Command(action=ATTEMPT_ACTION_ID, args=arguments, character_ids=(sheet_id,))
        if preview := turn.executor.preview_command(turn.snapshot.state, command).roll_preview:
            scores[turn.snapshot.get_name(sheet_id)] = -sign * next(iter(preview.odds.values()))
    names = [name for name, score in scores.items() if score == max(scores.values())]
    odds_text = (
        f"{'best' if sign > 0 else 'worst'} odds at {turn.game.get_trigger_name(trigger_id)}"
    )
    return [f"{format_subject(names, 'has', 'share')} the {odds_text}"] if names else []


@ACTIONS.register(DialogueAction.ASK_FOES, access=Access.QUERY)
def report_foes(turn: TurnContext) -> None:
    """Tell the GM the state of each NPC who is in the scene."""
    redirect_command(turn, DialogueAction.ASK_STATUS, character_ids=tuple(_list_foe_ids(turn)))


@ACTIONS.register(DialogueAction.ASK_PLACE, access=Access.QUERY)
def report_place(turn: TurnContext) -> None:
    """Report where the band is."""
    turn.emit_speech(get_value(turn.snapshot.state, (TABLE_KEY, "place")) or "No place is set")


@ACTIONS.register(DialogueAction.ASK_TURN, access=Access.QUERY)
def report_turn(turn: TurnContext) -> None:
    """Report whose turn it is, or the active character in a game that has no turn order."""
    if action_id := turn.game.turn_order_action_id:
        redirect_command(turn, action_id, args={})
        return
    turn.emit_speech(f"{turn.game.pack.name} has no turn order")
    if turn.dialogue_state.focus.active_character_id:
        redirect_command(turn, DialogueAction.WHOSE_TURN, args={})


@ACTIONS.register(DialogueAction.ASK_OPEN, access=Access.QUERY)
def report_open_matters(turn: TurnContext) -> None:
    """List the waiting moves, and the game's reminders such as unspent advances."""
    reminders = turn.game.get_reminders(turn.snapshot.create_context())
    questions = [pending.question for pending in turn.snapshot.pending_questions]
    if reminders and all(question.is_transient for question in questions):
        turn.emit_speech("No move is waiting")
    else:
        redirect_command(turn, DialogueAction.LIST_PENDING, args={})
    for reminder in reminders:
        turn.emit_speech(reminder)
