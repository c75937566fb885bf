"""The entry point of pack validation, shared by the loader and by `sayroll pack check`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.common.diagnostics import Diagnostic, create_unknown_name_diagnostic
from assistant.engine.commands import Action
from assistant.engine.game import Game
from assistant.packs.builder import build_game
from assistant.packs.discovery import (
    INTENTS_DIRECTORY,
    RULES_DIRECTORY,
    get_intents_directory,
    is_built_in,
    list_yaml_files,
)
from assistant.packs.source import PackSource, PackValidationError
from assistant.packs.validation.dry_run import dry_run_moves, validate_band
from assistant.packs.validation.phrases import validate_phrase_counts, validate_phrase_files
from assistant.reference.articles import validate_entries

ActionProvider = Callable[[], Mapping[str, Action]]
"""Returns actions by id. It is called only if a pack has grammar files to validate."""


@dataclass(frozen=True)
class ValidatedPack:
    """A game that has no fatal diagnostic."""

    game: Game
    warnings: list[str]
    """Formatted non-fatal diagnostics."""


def validate_pack(
    source: PackSource, get_dialogue_actions: ActionProvider, is_thorough: bool = False
) -> ValidatedPack:
    """Build and validate the game of `source`. Raise `PackValidationError` if it is invalid.

    `is_thorough` adds warnings, and validates even a built-in pack's band, phrases and grammar,
    which the test suite otherwise covers.
    """
    if not is_built_in(source.directory) and (RULES_DIRECTORY / source.directory.name).is_dir():
        raise PackValidationError(
            [f"{source.directory} has the name of a built-in game. Rename the folder."]
        )
    game, diagnostics = build_game(source)
    file_reports: list[str] = []
    if is_thorough or not is_built_in(source.directory):
        diagnostics += validate_band(game)
        diagnostics += validate_phrase_counts(source, game)
        diagnostics += _validate_renames(game)
        diagnostics += validate_entries(game, _list_own_reference_ids(source, game))
        if not any(diagnostic.is_fatal for diagnostic in diagnostics):
            diagnostics += dry_run_moves(game, source.added_move_ids)
        file_reports += validate_phrase_files(source.directory, game)
        file_reports += _validate_grammar(source, game, get_dialogue_actions)
    fatal = [diagnostic for diagnostic in diagnostics if diagnostic.is_fatal]
    non_fatal = [diagnostic for diagnostic in diagnostics if not diagnostic.is_fatal]
    errors = source.format_diagnostics(fatal) + file_reports
    warnings = source.format_diagnostics(non_fatal) if is_thorough else []
    if errors:
        raise PackValidationError(list(dict.fromkeys(errors + warnings)))
    return ValidatedPack(game, warnings)


def _list_own_reference_ids(source: PackSource, game: Game) -> list[str]:
    """Omit the entries of the base pack, which may cite rules that `source` has removed."""
    inherited = source.base.data.get("reference", {}) if source.base else {}
    return [entry_id for entry_id in game.pack.reference if entry_id not in inherited]


def _validate_renames(game: Game) -> Iterator[Diagnostic]:
    pack = game.pack
    defined_ids = {key for reference in game.get_references() for key in reference.entries}
    for old_id, new_id in pack.renamed.items():
        if new_id not in {*defined_ids, *pack.renamed, *pack.removed}:
            yield create_unknown_name_diagnostic(("renamed", old_id), "id", new_id, defined_ids)


def _validate_grammar(
    source: PackSource, game: Game, get_dialogue_actions: ActionProvider
) -> list[str]:
    """Return reports for the grammar files of `source` and of the user packs that it extends."""
    target_paths = [
        path
        for directory in source.lineage
        if directory == source.directory or not is_built_in(directory)
        for path in list_yaml_files(get_intents_directory(directory))
    ]
    if not target_paths:
        return []
    # Imported on demand, because the tokenizer loads spaCy.
    from assistant.packs.validation.grammar import validate_grammar_files

    paths = list_grammar_files(game, source.lineage)
    try:
        return validate_grammar_files(game, get_dialogue_actions(), paths, target_paths)
    except PackValidationError as error:
        return error.reports


def list_intent_directories(game: Game, lineage: Sequence[Path]) -> list[Path]:
    """Return the intent directory of each system that `game` inherits, then of each pack."""
    systems = [INTENTS_DIRECTORY / "systems" / grammar_id for grammar_id in game.get_grammar_ids()]
    return [*systems, *map(get_intents_directory, lineage)]


def list_grammar_files(game: Game, lineage: Sequence[Path]) -> list[Path]:
    """Return the grammar files in load order: common, each inherited system's, then each pack's."""
    directories = [INTENTS_DIRECTORY / "common", *list_intent_directories(game, lineage)]
    return [path for directory in directories for path in list_yaml_files(directory)]
