"""Validation of a pack's grammar files against the actions that they name."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from inspect import signature
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from assistant.common.diagnostics import (
    Diagnostic,
    KeyPath,
    convert_validation_error,
    create_unknown_name_diagnostic,
)
from assistant.common.errors import SayrollError
from assistant.common.source_locations import SourceLocator
from assistant.engine.commands import ATTEMPT_ACTION_ID, Action, Attempt
from assistant.engine.context import ActionContext
from assistant.engine.dice import ReportedDice
from assistant.engine.game import Game
from assistant.nlu.grammar.bindings import CLAUSE, BindingDefinition
from assistant.nlu.grammar.grammar import GrammarFile, IntentDefinition
from assistant.nlu.grammar.slots import BUILT_IN_SLOT_TYPES
from assistant.nlu.grammar.templates import Alternative, Slot, TemplateNode, TemplateParser
from assistant.nlu.intent_model.corpus import ROLES
from assistant.packs.source import read_documents

MAX_TEMPLATE_LEAVES = 2000
"""The limit for one template, with every rule expanded."""

_RESERVED_SLOTS = ("who", "except", "also", "answer", "each")
"""Slots that the dialogue layer consumes, and does not pass to an action."""
_INTERPRETED_ACTIONS = ("act", "offer", "answer")
"""In a binding, these stand for a move or an answer, whose arguments the interpreter builds."""
_SLOT_OR_RULE_PATTERN = re.compile(r"\{[^{}]*\}|<[^<>]*>")


def validate_grammar_files(
    game: Game,
    dialogue_actions: Mapping[str, Action],
    paths: Sequence[Path],
    target_paths: Collection[Path],
) -> list[str]:
    """Return a report for each error in `target_paths`, a subset of the grammar files `paths`."""
    files: dict[Path, GrammarFile] = {}
    reports: list[str] = []
    for path, document in read_documents(paths).items():
        try:
            files[path] = GrammarFile.model_validate(document)
        except ValidationError as error:
            reports += map(
                SourceLocator([path]).format_diagnostic,
                convert_validation_error(error, GrammarFile),
            )
    validator = _GrammarValidator(game, dialogue_actions, list(files.values()))
    for path in filter(target_paths.__contains__, files):
        if diagnostics := list(dict.fromkeys(validator.validate_file(files[path]))):
            reports += map(SourceLocator([path]).format_diagnostic, diagnostics)
    return reports


class _GrammarValidator:
    def __init__(
        self, game: Game, dialogue_actions: Mapping[str, Action], files: Sequence[GrammarFile]
    ) -> None:
        self.rules = {name: rule for file in files for name, rule in file.rules.items()}
        self.actions = {**game.actions, **dialogue_actions}
        list_names = [name for file in files for name in file.lists]
        self.slot_types: set[str] | None = None
        with suppress(LookupError):  # An error in the rules, which has its own diagnostic.
            self.slot_types = {
                *BUILT_IN_SLOT_TYPES,
                *list_names,
                *game.get_slot_values(ActionContext(game, {})),
            }
        pack = game.pack
        self.pack_ids: dict[str, Mapping[str, object]] = {
            "trigger": game.get_triggers(),
            "track": pack.tracks,
            "stat": pack.stats,
        }

    def validate_file(self, file: GrammarFile) -> Iterator[Diagnostic]:
        for name, rule in file.rules.items():
            if isinstance(parsed := self._parse_template(("rules", name), rule), Diagnostic):
                yield parsed
        for index, intent in enumerate(file.commands):
            yield from self._validate_intent(("commands", index), intent)
        for intent_id, definitions in file.bindings.items():
            for index, definition in enumerate(definitions):
                yield from self._validate_binding(("bindings", intent_id, index), definition)

    def _validate_binding(
        self, key_path: KeyPath, definition: BindingDefinition
    ) -> Iterator[Diagnostic]:
        """Validate `definition` as the command whose one template joins those of its roles."""
        roles = (*ROLES, CLAUSE)
        for role in {*definition.roles, *definition.ignore}.difference(roles):
            yield create_unknown_name_diagnostic(key_path, "role", role, roles)
        if definition.do not in _INTERPRETED_ACTIONS:
            template = " ".join(["[{who}]", *(f"({text})" for text in definition.roles.values())])
            fields = {"do": definition.do, "say": [template], "with": definition.constant_args}
            yield from self._validate_intent(key_path, IntentDefinition.model_validate(fields))

    def _validate_intent(self, key_path: KeyPath, intent: IntentDefinition) -> Iterator[Diagnostic]:
        if intent.do not in self.actions:
            yield create_unknown_name_diagnostic(key_path, "action", intent.do, self.actions)
        for name, value in intent.constant_args.items():
            if (
                name in self.pack_ids
                and value is not None
                and str(value) not in self.pack_ids[name]
            ):
                yield create_unknown_name_diagnostic(
                    (*key_path, "with"), name, value, self.pack_ids[name]
                )
        for template_index, template in enumerate(intent.say):
            template_path = (*key_path, "say", template_index)
            if isinstance(parsed := self._parse_template(template_path, template), Diagnostic):
                yield parsed
                continue
            slots = [leaf for leaf in parsed.iter_leaves() if isinstance(leaf, Slot)]
            for slot in slots:
                if self.slot_types and slot.slot_type not in self.slot_types:
                    yield create_unknown_name_diagnostic(
                        template_path, "kind of slot", slot.slot_type, self.slot_types
                    )
            if intent.do in self.actions:
                yield from self._validate_arguments(key_path, template_index, intent, parsed, slots)

    def _parse_template(self, key_path: KeyPath, template: str) -> Alternative | Diagnostic:
        if unmatched := re.search("[{}<>]", _SLOT_OR_RULE_PATTERN.sub("", template)):
            return Diagnostic(
                key_path, f"a {unmatched[0]} has no partner. Write {{slot}} or <rule>."
            )
        for name in re.findall("<([^<>]*)>", template):
            if name not in self.rules:
                return create_unknown_name_diagnostic(key_path, "rule", name, self.rules)
        try:
            parsed = TemplateParser(self.rules).parse_template(template)
            leaf_count = len(list(islice(parsed.iter_leaves(), MAX_TEMPLATE_LEAVES + 1)))
        except SayrollError as error:
            return Diagnostic(key_path, str(error))
        except RecursionError:
            leaf_count = MAX_TEMPLATE_LEAVES + 1
        if not 1 <= leaf_count <= MAX_TEMPLATE_LEAVES:
            return Diagnostic(
                key_path, f"a template needs 1 to {MAX_TEMPLATE_LEAVES:,} pieces. Rewrite it."
            )
        return parsed

    def _validate_arguments(
        self,
        key_path: KeyPath,
        template_index: int,
        intent: IntentDefinition,
        template: Alternative,
        slots: list[Slot],
    ) -> Iterator[Diagnostic]:
        accepted, required = self._get_parameters(intent.do)
        template_path, kind = (*key_path, "say", template_index), f"argument of {intent.do} called"
        argument_paths = {
            **dict.fromkeys(intent.constant_args, (*key_path, "with")),
            **{slot.name: template_path for slot in slots},
        }
        diagnostics = [
            create_unknown_name_diagnostic(argument_path, kind, name, {*accepted, "who"})
            for name, argument_path in argument_paths.items()
            if accepted is not None and name not in {*accepted, *_RESERVED_SLOTS}
        ]
        yield from diagnostics
        missing = required - intent.constant_args.keys() - _get_required_slots(template)
        for name in sorted(missing - {diagnostic.suggestion for diagnostic in diagnostics}):
            advice = "Give it a slot that is not optional, or set it under `with`."
            yield Diagnostic(template_path, f"{intent.do} needs {name!r}. {advice}")

    def _get_parameters(self, action_id: str) -> tuple[set[str] | None, set[str]]:
        """Return an action's accepted argument names (None for any) and its required ones."""
        if action_id in ("call_dice", "recall_dice"):
            return set(ReportedDice.model_fields), set()
        handler = self.actions[action_id].run
        if action_id == ATTEMPT_ACTION_ID:
            is_default = handler is Game.actions[ATTEMPT_ACTION_ID].run
            return set(Attempt.model_fields) if is_default else None, {"trigger"}
        _, *parameters = signature(handler).parameters.values()
        named_parameters = [
            parameter for parameter in parameters if parameter.kind != parameter.VAR_KEYWORD
        ]
        required = {
            parameter.name for parameter in named_parameters if parameter.default is parameter.empty
        }
        return {
            parameter.name for parameter in named_parameters
        } if named_parameters == parameters else None, required


def _get_required_slots(node: TemplateNode) -> set[str]:
    """Return the names of the slots that every match of `node` fills."""
    if isinstance(node, Alternative):
        return set.intersection(
            *(set().union(*map(_get_required_slots, branch)) for branch in node.branches)
        )
    return {node.name} if isinstance(node, Slot) else set()
