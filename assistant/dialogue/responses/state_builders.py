"""Builders of the campaign state as one seat sees it, and of the speech context."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from random import Random

from assistant.dialogue.forms import list_forms
from assistant.dialogue.move_ranking import MovePrediction, find_best_actor, rank_moves
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.responses.examples import list_examples
from assistant.dialogue.responses.question_cards import build_gm_prompt_card, build_open_question
from assistant.dialogue.responses.schemas import SpeechContext, State, Suggestion
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.dialogue.visibility import can_read_note
from assistant.engine.executor import CommandExecutor
from assistant.engine.formatting import format_number
from assistant.engine.questions import NO, YES
from assistant.engine.sheet import NPC, PC
from assistant.engine.sheet_schema import GUEST_PREFIX
from assistant.engine.state import NOTE_PREFIX, TABLE_KEY, get_value
from assistant.engine.views import Row, Section
from assistant.storage.models import Candidate

MAX_DISPLAYED_NOTES = 20
MAX_BIASING_NPC_NAMES = 6
MAX_BIASING_NAMES = 16


def build_seat_state(
    snapshot: CampaignSnapshot,
    dialogue_state: DialogueState,
    seat: str | None,
    campaign_id: str,
    campaign_name: str,
    turn_id: int,
) -> State:
    """Return the state that the character id `seat` may see, or the GM's if `seat` is None."""
    game, is_gm_view = snapshot.loaded_game.game, seat is None
    # These are cached, since each may iterate over every NPC and few turns change them.
    sections = snapshot.cache.get_or_compute(
        ("sections", is_gm_view),
        snapshot.create_context(),
        partial(game.build_table_sections, is_for_gm=is_gm_view),
    )
    places = snapshot.cache.get_or_compute("places", snapshot.create_context(), game.build_places)
    npc_ids = snapshot.get_sheet_ids(NPC) if is_gm_view else []
    predictions = dialogue_state.suggestions.predictions
    gm_prompt = dialogue_state.questions.gm_prompt
    return State(
        id=campaign_id,
        name=campaign_name,
        game=snapshot.loaded_game.id,
        game_name=game.pack.name,
        turn=turn_id,
        seat=snapshot.get_name(seat) if seat else None,
        paused=snapshot.get_preference("paused", default=False),
        characters=list(snapshot.character_views.values()),
        npcs=list(map(snapshot.get_character_view, npc_ids)),
        sections=[*sections, *_build_note_sections(snapshot, seat)],
        questions=[
            build_open_question(
                snapshot, pending, seat, pending.id != dialogue_state.questions.current_id
            )
            for pending in snapshot.get_visible_questions(seat)
        ],
        gm_prompt=build_gm_prompt_card(snapshot, gm_prompt) if gm_prompt and is_gm_view else None,
        suggestions=[
            _build_suggestion(snapshot, prediction, is_gm_view)
            for prediction in predictions
            if is_gm_view or prediction.actor_id == seat
        ],
        places=places,
        forms=list_forms(snapshot, seat),
        examples=list_examples(snapshot, seat),
    )


def _build_note_sections(snapshot: CampaignSnapshot, seat: str | None) -> list[Section]:
    place = get_value(snapshot.state, (TABLE_KEY, "place"))
    newest_first = (snapshot.state[key] for key in reversed(snapshot.get_entity_keys(NOTE_PREFIX)))
    notes = (note for note in newest_first if note["kind"] == "note" and can_read_note(note, seat))
    displayed_notes = list(islice(notes, MAX_DISPLAYED_NOTES))
    rows = [Row(label="Place", text=place)] if place else []
    if next(notes, None):
        rows.append(Row(label="Earlier notes", text='Say "read all the notes"'))
    secret_label = "Your note" if seat else "GM's note"
    rows += [
        Row(label=secret_label if note["secret"] else "Note", text=note["text"])
        for note in reversed(displayed_notes)
    ]
    return [Section(title="Notes", rows=rows)] if rows else []


def _build_suggestion(
    snapshot: CampaignSnapshot, prediction: MovePrediction, is_gm_view: bool
) -> Suggestion:
    game = snapshot.loaded_game.game
    executor = CommandExecutor(game, Random(0))
    actor_id = prediction.actor_id or find_best_actor(
        executor, snapshot.state, prediction, snapshot.band_ids
    )
    ranked_moves = rank_moves(executor, snapshot.state, prediction, actor_id) if actor_id else []
    scores = {move.trigger: move.score for move in ranked_moves} or prediction.scores
    roll_preview = ranked_moves[0].roll_preview if ranked_moves else None
    odds = roll_preview.odds if roll_preview and prediction.actor_id else {}
    return Suggestion(
        who=snapshot.get_name(prediction.actor_id) if prediction.actor_id else None,
        character=prediction.actor_id,
        candidates=[
            Candidate(
                id=trigger,
                name=game.get_trigger_name(trigger),
                score=round(min(score, 1), 3),
                why=prediction.evidence.get(trigger, "") if is_gm_view else "",
            )
            for trigger, score in scores.items()
        ],
        odds={outcome: float(probability) for outcome, probability in odds.items()},
    )


def build_speech_context(
    snapshot: CampaignSnapshot,
    pending: PendingQuestion | None,
    wake_words: Sequence[str],
    pause_timeout_s: float,
) -> SpeechContext:
    """Return the speech context. `pending` is the question that was just asked, if any."""
    pack = snapshot.loaded_game.game.pack
    tracks, stats = ([rule.name for rule in rules.values()] for rules in (pack.tracks, pack.stats))
    sheet_ids = [
        *snapshot.get_sheet_ids(PC),
        *reversed(snapshot.get_sheet_ids(NPC)[-MAX_BIASING_NPC_NAMES:]),
    ]
    # Guests are likely to be named, and so are sample characters until the band is complete.
    is_band_incomplete = len(snapshot.get_sheet_ids(PC)) < len(pack.band)
    expected_names = [
        *(snapshot.get_name(key).title() for key in snapshot.get_entity_keys(GUEST_PREFIX)),
        *(pack.band if is_band_incomplete else ()),
    ]
    names = list(dict.fromkeys([*map(snapshot.get_name, sheet_ids), *expected_names]))
    return SpeechContext(
        wake_words=list(wake_words),
        names=names[:MAX_BIASING_NAMES],
        game_words=[*tracks, *pack.hard_to_hear, *stats],
        answers=_list_expected_answers(pending) if pending else [],
        pause_timeout_s=pause_timeout_s,
        is_paused=snapshot.get_preference("paused", default=False),
        voice=snapshot.get_preference("voice"),
        speaking_rate=snapshot.get_preference("rate", 1.0),
    )


def _list_expected_answers(pending: PendingQuestion) -> list[str]:
    question = pending.question
    if question.kind == "number":
        return [
            YES,
            NO,
            *map(format_number, range(question.minimum, min(question.maximum, 20) + 1)),
        ]
    labels = [option.label for option in question.options]
    if [option.id for option in question.options[:2]] == [YES, NO]:
        return [YES, NO, *labels[2:]]
    yes_no_words = [
        word for word in (YES, NO) if any(word in option.aliases for option in question.options)
    ]
    return [*labels, *yes_no_words, *map(format_number, range(1, len(labels) + 1))]
