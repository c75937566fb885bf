"""The replay log, which lets an action suspend at a question and resume later.

An action is a plain function that raises when it lacks an answer. With the answer, it runs again
from the start: its reads, rolls and answers come from the log and its effects are skipped until
the log is exhausted. From there it acts on the current state.
"""

from collections.abc import Callable, Sequence

from assistant.engine.errors import StaleExecutionError
from assistant.engine.state import Json

RULES_CHANGED_MESSAGE = (
    "The rules changed while that was waiting, so I closed it. Its dice are kept."
)


class ReplayLog:
    """A list of [label, value] entries, with a cursor."""

    def __init__(self, entries: Sequence[Json] = ()) -> None:
        self.entries = list(entries)
        self._position = 0

    @property
    def is_replaying(self) -> bool:
        """True while recorded entries remain."""
        return self._position < len(self.entries)

    def skips(self, label: str) -> bool:
        """Return True if the log is replaying and its next entry has another label than `label`."""
        return self.is_replaying and self.entries[self._position][0] != label

    def replay_or_record(self, label: str, produce_value: Callable[[], Json]) -> Json:
        """Return the next recorded value, or record and return the result of `produce_value`.

        Raise `StaleExecutionError` if the recorded label differs from `label`.
        """
        if not self.is_replaying:
            self.entries.append([label, produce_value()])
        recorded_label, value = self.entries[self._position]
        if recorded_label != label:
            raise StaleExecutionError(RULES_CHANGED_MESSAGE)
        self._position += 1
        return value
