"""Builders of the API views of a question, a roll and a state change."""

from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine import questions
from assistant.engine.dice import RollResult
from assistant.engine.state import GM_STATE_KEY, TABLE_KEY, StateChange, is_sheet_id
from assistant.storage.models import Change, Question, Roll


def build_question_view(
    snapshot: CampaignSnapshot, pending: PendingQuestion, is_suspended: bool = False
) -> Question:
    """Return the view of `pending`. `is_suspended` is True if it is not the current question."""
    question = pending.question
    respondent_name = (
        "GM"
        if question.respondent_id == questions.GM
        else question.respondent_id and snapshot.get_name(question.respondent_id)
    )
    return Question(
        id=pending.id,
        text=question.text,
        options=[option.label for option in question.options],
        who=respondent_name,
        kind=question.kind,
        fewest=question.minimum,
        most=question.maximum,
        barred=[
            option_number
            for option_number, option in enumerate(question.options, start=1)
            if option.disabled_reason
        ],
        sides=list(question.sides),
        parked=is_suspended,
        optional=question.is_optional,
    )


def build_roll_view(result: RollResult) -> Roll:
    """Return the view of `result`, with the faces of all its dice in one list."""
    return Roll(
        move=result.move,
        name=result.name,
        who=result.character_name,
        dice=[face for roll in result.dice_rolls for face in roll.faces],
        sides=[size for roll in result.dice_rolls for size in roll.sides],
        modifier=sum(modifier.amount for modifier in result.modifiers),
        modifiers=list(result.modifiers),
        total=result.total,
        outcome=result.outcome,
        called_out=any(roll.is_reported for roll in result.dice_rolls),
    )


def is_displayed_change(change: StateChange) -> bool:
    """Return True if `change` is to a sheet or to game state, rather than to dialogue state."""
    return is_sheet_id(change.path[0]) or change.path[0] in (TABLE_KEY, GM_STATE_KEY)


def build_change_view(snapshot: CampaignSnapshot, change: StateChange) -> Change:
    """Return the view of `change`. A deleted sheet is named from `change.before`."""
    entity_id, *field_path = change.path
    if not is_sheet_id(entity_id):
        subject_name = "table"
    else:
        subject_name = (
            snapshot.get_name(entity_id) if field_path or change.after else change.before["name"]
        )
    return Change(
        who=subject_name,
        field=".".join(field_path),
        label=_get_change_label(snapshot, change),
        before=change.before,
        after=change.after,
        why=change.reason,
    )


def _get_change_label(snapshot: CampaignSnapshot, change: StateChange) -> str:
    entity_id, field_path = change.path[0], change.path[1:]
    if not (is_sheet_id(entity_id) and entity_id in snapshot.state and type(change.after) is int):
        return ""
    context = snapshot.create_context()
    return snapshot.loaded_game.game.get_field_label(context.get_sheet(entity_id), field_path)
