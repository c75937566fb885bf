"""The correction history: the latest moves and changes, which "no, I meant" can revise."""

from dataclasses import dataclass, field

from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.transaction import TurnTransaction
from assistant.engine.base_model import FrozenModel
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.executor import ExecutionState
from assistant.engine.state import CampaignState
from assistant.storage.entity_keys import HISTORY_PREFIX, LAST_CHANGE_KEY, LAST_MOVE_KEY

MAX_HISTORY_RECORDS = 12


class CommandRecord(FrozenModel):
    """An executed command, with all that is needed to revert it and run it again."""

    serial: int
    """It is also the id of the command's pending question, if there is one."""
    seat_id: str | None
    """The id of the seat that sent it, or None for the GM."""
    execution: ExecutionState

    @property
    def command(self) -> Command:
        """The command as it was dispatched."""
        return self.execution.command

    @property
    def is_move(self) -> bool:
        """Whether it is a move or another roll, as opposed to a change."""
        return self.command.action == ATTEMPT_ACTION_ID or self.execution.roll_preview is not None

    @property
    def character_ids(self) -> tuple[str, ...]:
        """The actor, or else the characters that the command named."""
        actor_id = self.execution.actor_id
        return (actor_id,) if actor_id else self.command.character_ids

    @property
    def resolved_command(self) -> Command:
        """The command with `character_ids` named explicitly."""
        return self.command.model_copy(update={"character_ids": self.character_ids})

    def is_repeated_by(self, command: Command) -> bool:
        """Return True if `command` has the same action and arguments, and names nobody else."""
        is_same = (command.action, command.args) == (self.command.action, self.command.args)
        return is_same and command.character_ids in ((), self.character_ids)


class _StoredHistory(CommandRecord):
    """The stored form of one turn's records: the last record, which holds the others."""

    earlier: tuple[CommandRecord, ...] = ()


def get_recent_commands(state: CampaignState, history_key: str | None) -> list[CommandRecord]:
    """Return the records stored under `history_key`, in order of execution. None has none."""
    if history_key is None or history_key not in state:
        return []
    stored = _StoredHistory.model_validate(state[history_key])
    last = CommandRecord(serial=stored.serial, seat_id=stored.seat_id, execution=stored.execution)
    return [*stored.earlier, last]


def find_record(state: CampaignState, serial: int) -> CommandRecord | None:
    """Return the record `serial`, unless it has been replaced, reverted or pruned."""
    stored = state.get(f"{HISTORY_PREFIX}{serial}")
    return CommandRecord.model_validate(stored) if stored else None


def list_records(snapshot: CampaignSnapshot) -> list[CommandRecord]:
    """Return the latest `MAX_HISTORY_RECORDS` commands of this scene, oldest first."""
    return [CommandRecord.model_validate(snapshot.state[key]) for key in _list_keys(snapshot)]


def _list_keys(snapshot: CampaignSnapshot) -> list[str]:
    keys = snapshot.get_entity_keys(HISTORY_PREFIX)
    return sorted(keys, key=lambda key: snapshot.state[key]["serial"])


@dataclass
class CorrectionHistory:
    """Writes the history during one turn. Its first record replaces those of earlier turns."""

    transaction: TurnTransaction
    has_new_move: bool = False
    _records: dict[str, list[CommandRecord]] = field(default_factory=dict)
    """The records to store beside the next one, by history key."""

    def add_move(self, record: CommandRecord) -> None:
        """Store `record` in place of its actor's previous move, and clear the earlier changes."""
        others = [
            other
            for other in self._records.get(LAST_MOVE_KEY, [])
            if other.character_ids != record.character_ids
        ]
        self._store_records(LAST_MOVE_KEY, [*others, record])
        self.transaction.write(LAST_CHANGE_KEY, value=None)
        self.has_new_move = True

    def add_change(self, record: CommandRecord) -> None:
        """Store `record`, which is not a move."""
        self._store_records(LAST_CHANGE_KEY, [*self._records.get(LAST_CHANGE_KEY, []), record])

    def reopen_record(self, serial: int) -> None:
        """Prepare to replace the record `serial`, keeping the rest of its turn correctable."""
        self.transaction.write(f"{HISTORY_PREFIX}{serial}", value=None)
        state = self.transaction.snapshot.state
        for history_key in (LAST_MOVE_KEY, LAST_CHANGE_KEY):
            records = self._records.get(history_key) or get_recent_commands(state, history_key)
            if any(record.serial == serial for record in records):
                self._records[history_key] = [
                    record for record in records if record.serial != serial
                ]

    def remove_record(self, serial: int) -> None:
        """Make the command `serial` uncorrectable, with the others of its turn."""
        self.transaction.write(f"{HISTORY_PREFIX}{serial}", value=None)
        for history_key in (LAST_MOVE_KEY, LAST_CHANGE_KEY):
            records = get_recent_commands(self.transaction.snapshot.state, history_key)
            if any(record.serial == serial for record in records):
                self.transaction.write(history_key, value=None)

    def clear(self) -> None:
        """Make every command so far uncorrectable."""
        for key in (LAST_MOVE_KEY, LAST_CHANGE_KEY, *_list_keys(self.transaction.snapshot)):
            self.transaction.write(key, value=None)

    def _store_records(self, history_key: str, records: list[CommandRecord]) -> None:
        """Store `records`, of which only the last is new."""
        record = records[-1]
        self.transaction.write(
            f"{HISTORY_PREFIX}{record.serial}", value=record.model_dump(mode="json")
        )
        for key in _list_keys(self.transaction.snapshot)[:-MAX_HISTORY_RECORDS]:
            self.transaction.write(key, value=None)
        self._records[history_key] = records
        stored = _StoredHistory(**dict(records[-1]), earlier=tuple(records[:-1]))
        self.transaction.write(history_key, value=stored.model_dump(mode="json"))
