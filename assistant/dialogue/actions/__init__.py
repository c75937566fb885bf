"""Actions on the conversation itself. Each handler takes a `TurnContext`."""

from assistant.dialogue.actions import (
    amendments,
    answers,
    corrections,
    help,
    learning,
    moves,
    notes,
    options,
    preferences,
    queries,
    reassignment,
    recap,
    reference,
    setup,
    sheet_queries,
    story,
    typed_input,
    undo,
)
from assistant.engine.commands import ActionRegistry, Command

DIALOGUE_ACTIONS = ActionRegistry.merge(
    amendments.ACTIONS,
    answers.ACTIONS,
    corrections.ACTIONS,
    queries.ACTIONS,
    help.ACTIONS,
    learning.ACTIONS,
    moves.ACTIONS,
    notes.ACTIONS,
    options.ACTIONS,
    preferences.ACTIONS,
    reassignment.ACTIONS,
    recap.ACTIONS,
    reference.ACTIONS,
    setup.ACTIONS,
    sheet_queries.ACTIONS,
    story.ACTIONS,
    typed_input.ACTIONS,
    undo.ACTIONS,
)


def is_best_effort_command(command: Command) -> bool:
    """Return True if `command` only carries leftover words, and may do nothing."""
    action = DIALOGUE_ACTIONS.get(command.action)
    return action is not None and action.is_best_effort
