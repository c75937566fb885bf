"""The keys under which the dialogue layer stores its own entities in the campaign state."""

from assistant.engine.state import SAVED_DICE_KEY

PENDING_PREFIX = "#open:"
"""Followed by a question id: the command that is suspended at that question."""
LAST_MOVE_KEY = "#last:move"
"""The moves of the latest turn that had any, for corrections."""
LAST_CHANGE_KEY = "#last:change"
"""The other commands of the latest turn that had any, if it followed `LAST_MOVE_KEY`."""
HISTORY_PREFIX = "#last:command:"
"""Followed by a serial: one of the latest few commands, for corrections that reach further back."""
PREFERENCES_KEY = "#preferences"
LEARNED_EXAMPLES_KEY = "#learned"
"""The classifier examples that this campaign's players have taught."""


def is_transient_entity(entity_key: str) -> bool:
    """Return True if `entity_key` holds dialogue state, whose old changes need not be retained."""
    return entity_key.startswith((PENDING_PREFIX, "#last:")) or entity_key == SAVED_DICE_KEY
