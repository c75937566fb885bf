"""The context in which the commands of one turn run."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from assistant.dialogue.audience import AudienceFlags
from assistant.dialogue.history import CorrectionHistory
from assistant.dialogue.pending_questions import PendingQuestion
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.dialogue.transaction import TurnTransaction
from assistant.engine.commands import Action, Command
from assistant.engine.dice import RandomSource, ReportedDice
from assistant.engine.events import Message
from assistant.engine.executor import CommandExecutor
from assistant.engine.game import Game
from assistant.packs.loader import LoadedGame
from assistant.storage.journal import Journal
from assistant.storage.models import Refusal


@dataclass(frozen=True)
class TurnServices:
    """The dependencies that are the same for every turn of a campaign."""

    dialogue_actions: Mapping[str, Action]
    load_game: Callable[[str], LoadedGame]
    random_source: RandomSource
    wake_word: str


@dataclass(frozen=True)
class Handoff:
    """A question whose answer had no effect but to start `commands`."""

    question: PendingQuestion
    commands: tuple[Command, ...]


@dataclass
class TurnContext:
    """The first argument of every dialogue action."""

    services: TurnServices
    transaction: TurnTransaction
    dialogue_state: DialogueState
    """A copy, which the manager adopts only if the turn is committed."""
    seat_id: str | None
    """The seat that sent the utterance, as the journal stores it. None is the GM's."""
    seat_character_id: str | None
    """The character that the seat plays."""
    speaker_id: str | None
    """The speaker's character. None for the GM or an unidentified speaker."""
    reported_dice: ReportedDice | None
    """The physical dice that came with the utterance and that no roll has used yet."""
    history: CorrectionHistory = field(init=False)
    audience: AudienceFlags = field(default_factory=AudienceFlags)
    asked_question_ids: list[int] = field(default_factory=list)
    """The questions that the turn raised or repeats, in the order in which to ask them."""
    offer_ids: list[int] = field(default_factory=list)
    """The offers that the turn raised or repeats. The reply speaks the first that is open."""
    refusal: Refusal | None = None
    """The reason why the turn was rejected, if it was."""
    is_no_match: bool = False
    """The reply only reports that the utterance was not understood."""

    # The dispatcher maintains the remaining fields.
    command: Command = field(default_factory=lambda: Command(action=""))
    """The command that was dispatched last."""
    is_trusted: bool = False
    """`command` came from the rules, not from a speaker."""
    is_overruling: bool = False
    """The remaining commands skip their preconditions."""
    last_actor_id: str | None = None
    mover_ids: set[str | None] = field(default_factory=set)
    """The characters who began a move in this turn."""
    has_ended_scene: bool = False
    handoff: Handoff | None = None

    def __post_init__(self) -> None:
        self.history = CorrectionHistory(self.transaction)

    @property
    def snapshot(self) -> CampaignSnapshot:
        """The draft state, with every change so far applied."""
        return self.transaction.snapshot

    @property
    def journal(self) -> Journal:
        """The campaign's journal, which does not hold this turn yet."""
        return self.transaction.journal

    @property
    def game(self) -> Game:
        """The rules in play."""
        return self.snapshot.loaded_game.game

    @property
    def executor(self) -> CommandExecutor:
        """An executor for the commands of `game`."""
        return CommandExecutor(self.game, self.services.random_source)

    @property
    def character_id(self) -> str | None:
        """The first character that `command` names, or else its default actor."""
        return (
            self.command.character_ids[0]
            if self.command.character_ids
            else self.command.default_actor_id
        )

    def find_action(self, action_id: str) -> Action | None:
        """Return the dialogue action or game action that has `action_id`."""
        return self.services.dialogue_actions.get(action_id) or self.game.actions.get(action_id)

    def pop_reported_dice(self) -> ReportedDice | None:
        """Remove and return `reported_dice`."""
        reported_dice, self.reported_dice = self.reported_dice, None
        return reported_dice

    def emit_message(self, message: Message) -> None:
        """Add `message` to the reply."""
        self.transaction.events.append(message)

    def emit_speech(self, text: str) -> None:
        """Add `text` to the spoken reply, for everyone who may see the turn."""
        self.emit_message(Message(text))

    def emit_display_text(self, text: str) -> None:
        """Add `text` to the part of the reply that is displayed and not spoken."""
        self.emit_message(Message(text, is_spoken=False))

    def emit_private_text(self, text: str, is_spoken: bool = True) -> None:
        """Add `text` to the speaker's reply alone. Use it for text that may quote a user."""
        self.emit_message(Message(text, is_spoken, audience="speaker"))
