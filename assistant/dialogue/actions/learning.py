"""The examples that a campaign learns from corrected moves and from confirmed readings."""

from collections.abc import Sequence

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.snapshot import INTENT_LABEL_PREFIX
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.nlu.classifier import Example
from assistant.nlu.phonetics import is_name_in_text
from assistant.storage.entity_keys import LEARNED_EXAMPLES_KEY

ACTIONS = ActionRegistry()

MAX_LEARNED_EXAMPLES = 500


def learn_from_correction(turn: TurnContext, correct_trigger: str, wrong_trigger: str) -> None:
    """Store the wording of the latest move as an example of `correct_trigger`.

    A wording that sounds like the name of either trigger is skipped, since the error was then in
    speaking or in recognition, not in classification.
    """
    text = turn.dialogue_state.corrections.pop_training_text()
    names = map(turn.game.get_trigger_name, (correct_trigger, wrong_trigger))
    if text and not any(is_name_in_text(name, text) for name in names):
        _add_example(turn, Example(text, correct_trigger))


@ACTIONS.register(DialogueAction.LEARN_INTENT, access=Access.PLAYER, is_best_effort=True)
def learn_intent(turn: TurnContext, text: str, intent: str) -> None:
    """Store `text`, whose names are masked, as an example of the confirmed `intent`."""
    _add_example(turn, Example(text, INTENT_LABEL_PREFIX + intent))


def _add_example(turn: TurnContext, new_example: Example) -> None:
    examples = [other for other in turn.snapshot.learned_examples if other.text != new_example.text]
    _store_examples(turn, [*examples, new_example][-MAX_LEARNED_EXAMPLES:])
    turn.emit_display_text('I\'ll remember that wording. Say "forget that" to erase it')


@ACTIONS.register(DialogueAction.FORGET, access=Access.PLAYER)
def forget_latest_example(turn: TurnContext) -> None:
    """Delete the example that was learned last."""
    if not turn.snapshot.learned_examples:
        raise CommandRejectedError("I have learned no wording to forget.")
    *earlier_examples, latest = turn.snapshot.learned_examples
    _store_examples(turn, earlier_examples)
    is_intent = latest.trigger.startswith(INTENT_LABEL_PREFIX)
    name = "that command" if is_intent else turn.game.get_trigger_name(latest.trigger)
    turn.emit_speech(f"Forgotten: that wording no longer means {name}")


def _store_examples(turn: TurnContext, examples: Sequence[Example]) -> None:
    pairs = [[example.text, example.trigger] for example in examples]
    turn.transaction.write(LEARNED_EXAMPLES_KEY, value=pairs or None)
