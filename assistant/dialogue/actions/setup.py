"""Actions that start a game, load characters and change the scene."""

from collections.abc import Sequence

from assistant.dialogue.dispatcher import dispatch_command
from assistant.dialogue.ids import DialogueAction, GameAction
from assistant.dialogue.turn_context import TurnContext
from assistant.engine.commands import Access, ActionRegistry, Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.state import ROSTER_KEY, Json
from assistant.nlu.phonetics import MatchQuality, get_match_quality
from assistant.packs.characters import list_character_files, read_character

ACTIONS = ActionRegistry()


@ACTIONS.register(DialogueAction.START_GAME, access=Access.GM)
def start_game(turn: TurnContext, game: str, place: str = "") -> None:
    """Play the game with id `game`, starting at `place`. Only an empty campaign can switch."""
    if game != turn.snapshot.loaded_game.id:
        if turn.snapshot.state.get(ROSTER_KEY):
            name = turn.game.pack.name
            raise CommandRejectedError(
                f"This campaign plays {name}. Start a new campaign for another game."
            )
        turn.transaction.switch_game(turn.services.load_game(game))
    if place:
        _set_place(turn, place)
    else:
        turn.emit_speech(f"Playing {turn.game.pack.name}")


@ACTIONS.register(DialogueAction.LOAD_BAND, access=Access.GM)
def load_sample_band(turn: TurnContext) -> None:
    """Add the pack's sample characters that are not in the campaign yet."""
    band = turn.game.pack.band
    present_names = set(map(turn.snapshot.get_name, turn.snapshot.state.get(ROSTER_KEY, {})))
    missing = [{"name": name, **data} for name, data in band.items() if name not in present_names]
    if not missing:
        raise CommandRejectedError(
            "The sample band is already here." if band else "This game has no sample band."
        )
    _add_characters(turn, missing)


@ACTIONS.register(DialogueAction.LOAD_CHARACTERS, access=Access.GM)
def load_characters(turn: TurnContext, names: Sequence[str]) -> None:
    """Add the characters `names` from the user's character files, or else from the sample band."""
    paths = list_character_files(turn.snapshot.loaded_game.lineage)
    band = turn.game.pack.band
    known_names = [*paths, *band]
    # Without punctuation, "Nettle Hob" arrives as one name.
    requested_names = [
        part
        for name in names
        for part in ([name] if _match_name(known_names, name) else name.split())
    ]
    characters = []
    for requested_name in requested_names:
        if not (name := _match_name(known_names, requested_name)):
            raise CommandRejectedError(
                f"I have no saved or sample character called {requested_name}."
            )
        saved_data = read_character(paths[name], turn.game) if name in paths else None
        characters.append(saved_data or {"name": name, **band[name]})
    _add_characters(turn, characters)


def _match_name(known_names: Sequence[str], name: str) -> str | None:
    """Return the one of `known_names` that sounds most like `name`, if it is a close match."""

    def get_quality(known_name: str) -> MatchQuality:
        return get_match_quality(
            name.casefold().replace(" ", ""), known_name.casefold().replace(" ", "")
        )

    best = max(known_names, key=get_quality, default=None)
    return best if best and get_quality(best) >= MatchQuality.CLOSE else None


@ACTIONS.register(DialogueAction.CHANGE_SCENE, access=Access.GM)
def change_scene(turn: TurnContext, place: str = "") -> None:
    """Start a new scene at `place`, and clear the correction history, focus and suggestions."""
    dispatch_command(turn, Command(action=GameAction.NEW_SCENE))
    if place:
        _set_place(turn, place)
    turn.transaction.mark_undoable()
    turn.history.clear()
    turn.dialogue_state.corrections.set_overridable_commands(())
    turn.dialogue_state.focus.clear()
    turn.dialogue_state.suggestions.clear()


@ACTIONS.register(DialogueAction.EXCLUDE_FROM_UNDO, access=Access.GM)
def exclude_from_undo(turn: TurnContext) -> None:
    """Make this turn part of the campaign's initial state, which cannot be undone or corrected."""
    turn.history.clear()
    turn.transaction.exclude_from_undo()


def _set_place(turn: TurnContext, place: str) -> None:
    dispatch_command(turn, Command(action=GameAction.SET_PLACE, args={"place": place}))


def _add_characters(turn: TurnContext, characters: Sequence[Json]) -> None:
    command = Command(action=GameAction.ADD_CHARACTERS, args={"characters": characters})
    dispatch_command(turn, command)
