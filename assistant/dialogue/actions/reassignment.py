"""Actions that correct who acted, or who was the target. A corrected roll keeps its dice."""

from collections.abc import Sequence

from assistant.dialogue import questioning
from assistant.dialogue.actions import revision
from assistant.dialogue.dispatcher import dispatch_command, redirect_command, start_game_command
from assistant.dialogue.history import CommandRecord
from assistant.dialogue.ids import DialogueAction, QuestionPurpose
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import ATTEMPT_ACTION_ID, Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.questions import SOAK_QUESTION_KEY
from assistant.engine.state import iter_strings

ACTIONS = ActionRegistry()

_TARGET_PARAMETERS = ("target", "victims", "victim", "patient", "to", "other")


@ACTIONS.register(DialogueAction.CORRECT_ACTOR, access=Access.PLAYER, is_correction=True)
def correct_actor(turn: TurnContext, picked: str = "", old: str = "") -> None:
    """Run the proposed or latest command for the named characters, instead of the sheet `old`.

    They replace its target instead if that is `old`, or if they are not on the actor's side.
    """
    pending, named_ids = questioning.find_recent_question(turn), turn.command.character_ids
    if pending and pending.has_purpose(QuestionPurpose.RESOLVE_SLOT, QuestionPurpose.CONFIRM_MOVE):
        questioning.close_question(turn, pending)
        for command in pending.proposed_commands:
            dispatch_command(turn, command.model_copy(update={"character_ids": named_ids}))
        return
    if not old and turn.dialogue_state.corrections.is_after_query(turn.speaker_id):
        raise CommandRejectedError(revision.NOTHING_TO_CORRECT_MESSAGE)
    records = _find_records(turn, old)
    if len({record.character_ids for record in records}) > 1:
        records = revision.select_record(turn, records, picked)
    if len(records) == 1 and _is_target_meant(turn, records[0], old):
        _replace_target(turn, records[0], named_ids, old)
        return
    for record in reversed(records):
        revision.revert_command(turn, record, named_ids)
    for record in records:
        character_ids = _substitute_ids(record.character_ids, old, named_ids)
        start_game_command(turn, record.command.model_copy(update={"character_ids": character_ids}))


@ACTIONS.register(DialogueAction.CORRECT_TARGET, access=Access.PLAYER, is_correction=True)
def correct_target(turn: TurnContext, target: str, picked: str = "", old: str = "") -> None:
    """Rerun the latest command against `target`, a sheet id or a name, instead of `old`."""
    records = _find_records(turn, old, is_limited_to_named=True)
    if targeted := [record for record in records if _find_target_parameter(record)]:
        for record in revision.select_record(turn, targeted, picked):
            _replace_target(turn, record, [target], old)
    elif target in turn.snapshot.state:
        # "Quill hits Nettle for two" is a change to Nettle's sheet, and so has no other target.
        arguments = {"picked": picked, "old": old}
        redirect_command(
            turn, DialogueAction.CORRECT_ACTOR, args=arguments, character_ids=(target,)
        )
    else:
        raise CommandRejectedError("The last change had no target.")


def _find_records(
    turn: TurnContext, old_id: str, is_limited_to_named: bool = False
) -> list[CommandRecord]:
    """Return the latest records that involve `old_id`, or any character if it is empty."""

    def is_match(record: CommandRecord) -> bool:
        if is_limited_to_named and not revision.is_about_named_characters(turn, record):
            return False
        changed_ids = (change.path[0] for change in record.execution.changes)
        involved_ids = (*record.character_ids, *_get_target_ids(record), *changed_ids)
        return bool(record.character_ids) and old_id in ("", *involved_ids)

    records = revision.find_latest_records(turn, is_match)
    if not records:
        raise CommandRejectedError(
            f"I find no recent turn with {turn.snapshot.get_name(old_id)} to correct."
            if old_id
            else revision.NOTHING_TO_CORRECT_MESSAGE
        )
    return records


def _find_target_parameter(record: CommandRecord) -> str | None:
    if record.command.action == ATTEMPT_ACTION_ID:
        return "target"
    return next((name for name in _TARGET_PARAMETERS if name in record.command.args), None)


def _get_target_ids(record: CommandRecord) -> list[str]:
    return list(iter_strings(record.command.args.get(_find_target_parameter(record) or "")))


def _is_target_meant(turn: TurnContext, record: CommandRecord, old_id: str) -> bool:
    if not _find_target_parameter(record):
        return False
    if old_id:
        return old_id not in record.character_ids
    sheet_ids = (*record.character_ids, *turn.command.character_ids)
    return len(set(map(turn.snapshot.is_pc, sheet_ids))) > 1


def _substitute_ids(
    sheet_ids: Sequence[str], old_id: str, new_ids: Sequence[str]
) -> tuple[str, ...]:
    """Return `sheet_ids` with `new_ids` in place of `old_id`, or of all if it is not among them."""
    kept_ids = [key for key in sheet_ids if key != old_id] if old_id in sheet_ids else []
    return tuple(dict.fromkeys([*kept_ids, *new_ids]))


def _replace_target(
    turn: TurnContext, record: CommandRecord, new_ids: Sequence[str], old_id: str
) -> None:
    parameter = str(_find_target_parameter(record))
    target_ids = _substitute_ids(_get_target_ids(record), old_id, new_ids)
    takes_list = isinstance(record.command.args.get(parameter), list | tuple)
    if not takes_list and len(target_ids) > 1:
        raise CommandRejectedError("Name one target for that.")
    # The old target's use of armour does not apply to the new one.
    answers = {
        key: answer
        for key, answer in record.execution.answers.items()
        if not key.startswith(SOAK_QUESTION_KEY)
    }
    arguments = {parameter: list(target_ids) if takes_list else target_ids[0]}
    revision.rerun_command(turn, record, arguments, answers)
