"""The actions behind typed commands. No sentence leads to them."""

from assistant.dialogue.dispatcher import dispatch_command
from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.forms.draft import FormCommand, report_at_field
from assistant.engine.state import Json

ACTIONS = ActionRegistry()


@ACTIONS.register(DialogueAction.REJECT, access=Access.QUERY, continues_exchange=True)
def reject_input(turn: TurnContext, reason: str, field: str | None) -> None:
    """Reject a turn whose typed command is stale, or has an invalid value in `field`."""
    raise CommandRejectedError(reason, field)


@ACTIONS.register(DialogueAction.SUBMIT_FORM, access=Access.PLAYER)
def submit_form(turn: TurnContext, commands: list[Json]) -> None:
    """Authorize and run `commands`, each a serialized `FormCommand`."""
    for entry in map(FormCommand.model_validate, commands):
        command = entry.command.model_copy(update={"default_actor_id": turn.speaker_id})
        with report_at_field(entry.field):
            dispatch_command(turn, command, prior_answers=entry.answers)
