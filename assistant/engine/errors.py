"""The errors that end a command without completing it."""

from collections.abc import Sequence

from assistant.common.diagnostics import Diagnostic
from assistant.common.errors import SayrollError


class CommandRejectedError(SayrollError):
    """The command or answer is invalid. No state changes, and a pending question stays open."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        """The name of the argument or form field that is at fault, if it is known."""


class PreconditionError(CommandRejectedError):
    """A precondition of the rules failed. The GM may override it."""


class InvalidSheetError(CommandRejectedError):
    """A written character does not fit the game. The message is the first of `diagnostics`."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(str(diagnostics[0]))
        self.diagnostics = list(diagnostics)


class StaleExecutionError(SayrollError):
    """A suspended command cannot resume, because its rules changed or its sheet was deleted."""


class SupersededCommandError(CommandRejectedError):
    """Later turns have changed what the command changed, so it cannot be run again."""
