"""Loading and caching of games, with reloading when a user pack is edited."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.common.errors import SayrollError
from assistant.engine.game import Game
from assistant.engine.state import Json
from assistant.packs.discovery import (
    RULES_DIRECTORY,
    FileSignatures,
    get_file_signatures,
    get_game_names,
    get_intents_directory,
    get_pack_directory,
    get_user_packs_directory,
    is_built_in,
    list_user_packs,
)
from assistant.packs.source import read_documents, read_pack
from assistant.packs.validation.pack import (
    ActionProvider,
    list_grammar_files,
    list_intent_directories,
    validate_pack,
)

if TYPE_CHECKING:
    from assistant.nlu.classifier import MoveClassifier
    from assistant.nlu.grammar.grammar import Grammar
    from assistant.nlu.intent_model import IntentModel
    from assistant.reference.lookup import RulesReference

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LoadedGame:
    """A game with its NLU resources. The models and the grammar are built on first use."""

    id: str
    game: Game
    lineage: tuple[Path, ...]
    """The directories of the packs that it extends, base first, then its own."""

    @property
    def is_built_in(self) -> bool:
        """True if the pack ships with Sayroll."""
        return is_built_in(self.lineage[-1])

    @property
    def intent_directories(self) -> tuple[Path, ...]:
        """The intents directory of each pack in `lineage`."""
        return tuple(map(get_intents_directory, self.lineage))

    @property
    def phrases(self) -> dict[str, tuple[str, ...]]:
        """The example phrases that are written in the pack itself, by move id."""
        return {key: move.phrases for key, move in self.game.pack.moves.items() if move.phrases}

    @cached_property
    def classifier(self) -> "MoveClassifier":
        """The move classifier, trained on the game's example phrases."""
        from assistant.nlu.classifier import load_classifier

        return load_classifier(self.intent_directories, self.phrases)

    @cached_property
    def intent_model(self) -> "IntentModel":
        """The intent and slot model, for the common intents, the systems' and the packs'."""
        from assistant.nlu.intent_model import load_intent_model

        return load_intent_model(list_intent_directories(self.game, self.lineage))

    @cached_property
    def reference(self) -> "RulesReference":
        """The rules reference, which answers questions about the game."""
        from assistant.reference.lookup import RulesReference

        return RulesReference(self.game)

    @cached_property
    def _grammar_documents(self) -> Sequence[dict[str, Json]]:
        return list(read_documents(list_grammar_files(self.game, self.lineage)).values())

    @cached_property
    def grammar(self) -> "Grammar":
        """The command grammar: the common one, the systems' and the packs'."""
        from assistant.nlu.grammar.grammar import Grammar

        return Grammar(self._grammar_documents)


class GameLoader:
    """Loads, validates and caches games.

    `get_dialogue_actions` returns the actions that a pack's grammar may name besides its game's.
    """

    def __init__(self, get_dialogue_actions: ActionProvider) -> None:
        self._get_dialogue_actions = get_dialogue_actions
        self._load_built_in_game = cache(self._read_game)
        self._load_user_game = lru_cache(maxsize=16)(self._try_read_user_game)
        self._last_valid_games: dict[Path, LoadedGame] = {}

    def load_game(self, game_id: str) -> LoadedGame:
        """Return the game `game_id`: the same object until a file of a user pack changes.

        Raise `SayrollError` if the pack is missing or invalid.
        """
        if game_id in _get_built_in_ids():
            return self._load_built_in_game(game_id)
        result = self._load_user_game(game_id, _get_user_pack_signatures())
        if isinstance(result, SayrollError):
            raise result.with_traceback(None)
        return result

    def load_game_with_fallback(self, game_id: str) -> LoadedGame:
        """Return the game `game_id`, or its last valid version if an edit has made it invalid."""
        if game_id in _get_built_in_ids():
            return self._load_built_in_game(game_id)
        directory = get_user_packs_directory() / game_id
        try:
            self._last_valid_games[directory] = self.load_game(game_id)
        except SayrollError as error:
            if directory not in self._last_valid_games:
                raise
            _warn_once(str(error))
        return self._last_valid_games[directory]

    def _try_read_user_game(self, game_id: str, _cache_key: object) -> LoadedGame | SayrollError:
        """Return the error instead of raising it, so that a failure is cached too."""
        try:
            loaded = self._read_game(game_id)
            # Cache the version that was validated, before any further edit.
            _ = loaded._grammar_documents
        except SayrollError as error:
            return error
        return loaded

    def _read_game(self, game_id: str) -> LoadedGame:
        source = read_pack(get_pack_directory(game_id))
        game = validate_pack(source, self._get_dialogue_actions).game
        return LoadedGame(game_id, game, source.lineage)


def get_game_slot_values() -> dict[str, str]:
    """Return the game id for each name or id that can fill a `game` slot."""
    return _build_game_slot_values(_get_user_pack_signatures())


@lru_cache(maxsize=1)
def _build_game_slot_values(_cache_key: object) -> dict[str, str]:
    return {
        alias: game_id for game_id, name in get_game_names().items() for alias in (name, game_id)
    }


@lru_cache(maxsize=8)
def _warn_once(message: str) -> None:
    log.warning("%s The rules from before that edit stay in play.", message)


@cache
def _get_built_in_ids() -> frozenset[str]:
    return frozenset(path.parent.name for path in RULES_DIRECTORY.glob("*/*.yaml"))


def _get_user_pack_signatures() -> tuple[Path | FileSignatures, ...]:
    return get_user_packs_directory(), *map(get_file_signatures, list_user_packs())
