"""Sends query actions as the intent model does: with typed arguments and no sentence."""

from assistant.dialogue.interpretation.result import Interpretation
from assistant.engine.commands import Command
from assistant.nlu.utterance import Utterance


def send_query(harness, action, names="", seat=None, **arguments):
    """Run `action` for the comma-separated `names`, and return the reply.

    Fail if it changes a sheet, rolls, or closes a pending question.
    """
    command = Command(
        action=action,
        args={name: value for name, value in arguments.items() if value},
        character_ids=tuple(name.strip().casefold() for name in names.split(",") if name),
        default_actor_id=seat and seat.casefold(),
    )
    interpretation = Interpretation(
        Utterance("", seat=seat), is_addressed=True, is_understood=True, commands=(command,)
    )
    state, dice_state = harness.state, harness.dice.getstate()
    reply = harness.dialogue.commit(interpretation)
    assert harness.state == state
    assert harness.dice.getstate() == dice_state
    return reply
