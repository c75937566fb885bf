"""Validation of the example phrases that train a pack's move classifier and intent model."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from assistant.common.diagnostics import Diagnostic, create_unknown_name_diagnostic
from assistant.common.errors import SayrollError
from assistant.common.yaml_io import read_text_file
from assistant.engine.game import Game
from assistant.packs.discovery import get_intents_directory, is_built_in
from assistant.packs.source import PackSource

MIN_PHRASE_COUNT = 10
_MOVE_DIRECTORY_NAMES = ("moves", "special")
_PHRASE_DIRECTORY_NAMES = (*_MOVE_DIRECTORY_NAMES, "none", "examples")


def validate_phrase_files(directory: Path, game: Game) -> Iterator[str]:
    """Yield a report for each misnamed or unreadable phrase file of the pack in `directory`."""
    move_ids = {*game.get_triggers(), *game.pack.moves}
    for path in sorted(get_intents_directory(directory).glob("[!.]*/[!.]*[!~]")):
        if path.suffix != ".txt":
            yield f"{path} is not read. Save it as plain text, named {path.stem}.txt."
            continue
        if path.parent.name not in _PHRASE_DIRECTORY_NAMES:
            diagnostic = create_unknown_name_diagnostic(
                (), "folder of phrases", path.parent.name, _PHRASE_DIRECTORY_NAMES
            )
            yield f"{path}:1: {diagnostic}"
        elif path.parent.name in _MOVE_DIRECTORY_NAMES and path.stem not in move_ids:
            yield f"{path}:1: {create_unknown_name_diagnostic((), 'move', path.stem, move_ids)}"
        try:
            read_text_file(path)
            if path.parent.name == "examples":
                # The import loads the encoder's libraries, which other packs do not need here.
                from assistant.nlu.intent_model.corpus import read_example_file

                read_example_file(path)
        except SayrollError as error:
            yield str(error)


def validate_phrase_counts(source: PackSource, game: Game) -> Iterator[Diagnostic]:
    """Yield a warning for each added move with too few phrases, and for phrases with no effect.

    A move of a built-in pack may have no phrases, and is then matched by name only.
    """
    added_move_ids = source.added_move_ids
    file_phrase_counts = _count_file_phrases(source.directory)
    for move_id, move in game.pack.moves.items():
        phrase_count = len(set(move.phrases)) + file_phrase_counts[move_id]
        needs_phrases = move_id in added_move_ids and (
            phrase_count or not is_built_in(source.directory)
        )
        if move_id not in game.get_triggers():
            if phrase_count:
                message = "the move has phrases but does nothing. Give it a `roll` or a `do`."
                yield Diagnostic(("moves", move_id), message, is_fatal=False)
        elif needs_phrases and phrase_count < MIN_PHRASE_COUNT:
            message = (
                f"it has too few phrases to be recognised well ({phrase_count}). Add"
                f" {MIN_PHRASE_COUNT - phrase_count} more under `phrases`."
                " The game plays meanwhile."
            )
            yield Diagnostic(("moves", move_id), message, is_fatal=False)


def _count_file_phrases(directory: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for path in get_intents_directory(directory).glob("*/[!.]*.txt"):
        if path.is_file():
            lines = {line.strip() for line in path.read_bytes().splitlines()}
            counts[path.stem] += sum(1 for line in lines if line and not line.startswith(b"#"))
    return counts
