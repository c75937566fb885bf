"""Builders of the open questions and the GM prompt, as one seat may act on them."""

from collections.abc import Iterable

from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.responses.schemas import GmPromptCard, OpenQuestion
from assistant.dialogue.responses.view_builders import build_question_view
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import GmPrompt
from assistant.dialogue.transaction import SERIALS_PER_TURN
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.formatting import format_sentence
from assistant.engine.pack_schema import select_entries
from assistant.engine.questions import YES


def build_open_question(
    snapshot: CampaignSnapshot, pending: PendingQuestion, seat: str | None, is_suspended: bool
) -> OpenQuestion:
    """Return `pending` for the character id `seat`, or for the GM if `seat` is None."""
    question, execution = pending.question, pending.execution

    def get_visible_name(sheet_id: str | None) -> str | None:
        is_visible = seat is None or snapshot.is_pc(sheet_id)
        return snapshot.get_name(sheet_id) if sheet_id and is_visible else None

    is_move = execution.command.action == ATTEMPT_ACTION_ID
    return OpenQuestion(
        **dict(build_question_view(snapshot, pending, is_suspended)),
        actor=get_visible_name(execution.actor_id),
        move=execution.title if is_move else _get_proposed_move_name(snapshot, pending),
        subject=get_visible_name(question.subject_id),
        turn=pending.id // SERIALS_PER_TURN,
        rolled=bool(execution.dice_rolls) or (is_move and pending.is_offer),
        withheld=[
            number
            for number, option in enumerate(question.options, start=1)
            if pending.find_other_owner(seat, [option.id])
            or _has_move_by_another(pending.alternatives.get(option.id, ()), seat)
        ],
        repeats=question.allows_repeats,
        droppable=pending.is_droppable_by(seat),
    )


def _has_move_by_another(commands: Iterable[Command], seat: str | None) -> bool:
    """Return True if `commands` make a move for another character than the player `seat`."""
    moves = (command for command in commands if command.action == ATTEMPT_ACTION_ID)
    return seat is not None and any(set(move.character_ids) - {seat} for move in moves)


def _get_proposed_move_name(snapshot: CampaignSnapshot, pending: PendingQuestion) -> str:
    """Return the name of the move that a yes would make, or "" if it would make none."""
    triggers = snapshot.loaded_game.game.get_triggers()
    trigger_ids = (command.args.get("trigger", "") for command in pending.alternatives.get(YES, ()))
    return next((triggers[key].name for key in trigger_ids if key in triggers), "")


def build_gm_prompt_card(snapshot: CampaignSnapshot, prompt: GmPrompt) -> GmPromptCard:
    """Return `prompt`, with the tracks of the player character whose action raised it."""
    character_id = prompt.character_id if snapshot.is_pc(prompt.character_id) else None
    track_ids = snapshot.get_character_view(character_id).tracks if character_id else ()
    tracks = select_entries(snapshot.loaded_game.game.pack.tracks, track_ids)
    return GmPromptCard(
        text=format_sentence(prompt.text),
        turn=prompt.turn_id,
        actor=character_id and snapshot.get_name(character_id),
        character=character_id,
        tracks={track_id: rule.name for track_id, rule in tracks.items()},
    )
