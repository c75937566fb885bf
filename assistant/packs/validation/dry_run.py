"""Dry runs with a pack's sample band, so that a failure appears on loading and not in play."""

from collections.abc import Iterable, Iterator
from random import Random

from assistant.common.diagnostics import Diagnostic
from assistant.engine.character_file import parse_character
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.context import ActionContext
from assistant.engine.errors import CommandRejectedError, InvalidSheetError
from assistant.engine.executor import CommandExecutor
from assistant.engine.game import Game
from assistant.engine.state import ROSTER_KEY, CampaignState
from assistant.reference.articles import build_articles

_FAILURE_MESSAGE = (
    "its system cannot play this ({!r}). Check the names here, and anything set to null."
)


def validate_band(game: Game) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each error in the characters of the sample band."""
    for name, fields in game.pack.band.items():
        try:
            parse_character(game, {"name": name, **fields})
        except InvalidSheetError as error:
            yield from (diagnostic.prefix_path("band", name) for diagnostic in error.diagnostics)


def dry_run_moves(game: Game, move_ids: Iterable[str]) -> Iterator[Diagnostic]:
    """Yield a diagnostic if admitting the band, or previewing one of `move_ids`, raises.

    A system's code may depend on an entry that a pack has renamed or removed.
    """
    executor = CommandExecutor(game, Random(0))
    try:
        state = _admit_band(executor)
    except CommandRejectedError as error:
        yield Diagnostic(("band",), str(error))
    except Exception as error:
        yield Diagnostic(("extends",), _FAILURE_MESSAGE.format(error))
    else:
        character_ids = tuple(state.get(ROSTER_KEY, ()))[:1]
        for move_id in move_ids:
            if not character_ids or move_id not in game.get_triggers():
                continue
            command = Command(
                action=ATTEMPT_ACTION_ID, args={"trigger": move_id}, character_ids=character_ids
            )
            try:
                executor.preview_command(state, command)
            except Exception as error:
                yield Diagnostic(("moves", move_id), _FAILURE_MESSAGE.format(error))


def _admit_band(executor: CommandExecutor) -> CampaignState:
    """Return a state with the sample band, after building every view of it."""
    game = executor.game
    band = [{"name": name, **fields} for name, fields in game.pack.band.items()]
    state = executor.start_command({}, Command(action="admit", args={"characters": band}), 1).state
    context = ActionContext(game, state)
    for sheet in context.list_sheets():
        game.build_character_view(sheet)
    game.get_slot_values(context)
    game.build_forms(context)
    game.build_table_sections(context, is_for_gm=True)
    build_articles(game)
    return state
