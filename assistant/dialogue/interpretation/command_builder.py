"""Conversion of intent matches to commands: subjects, pronouns, dice and ambiguous slots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.references import ReferenceResolver
from assistant.dialogue.move_ranking import is_group_move
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.dice import ReportedDice
from assistant.engine.state import Json
from assistant.nlu.grammar.grammar import IntentMatch
from assistant.nlu.grammar.slots import (
    ANAPHORS,
    EXCLUSION_MARKER,
    ME,
    PRONOUNS,
    SHEET_SLOT_TYPES,
    AmbiguousValue,
)

MAX_CONFIRMATION_OPTIONS = 4


@dataclass
class CommandBuilder:
    """Accumulates the commands of one utterance. A command inherits the previous one's subjects."""

    snapshot: CampaignSnapshot
    dialogue_state: DialogueState
    speaker: str | None
    narration_subjects: tuple[str | None, ...] = ()
    """The subject of the unmatched text: `()` if none, `(sheet_id,)`, or `(None,)` if ambiguous."""
    commands: list[Command] = field(default_factory=list)
    reported_dice: ReportedDice | None = None
    unconsumed_texts: list[str] = field(default_factory=list)
    """Text that may answer a question which the commands raise."""
    _previous_subjects: tuple[str, ...] = ()

    def add_match(self, action: str, slots: Mapping[str, Json], is_alone: bool) -> None:
        """Append the commands for `action` with the slot values `slots`.

        `is_alone` is True if the match is the whole utterance. If a reference to a character cannot
        be resolved, a command that asks for a name is appended instead.
        """
        args = dict(slots)
        if action in (DialogueAction.REPORT_DICE, DialogueAction.REPLACE_DICE) or "faces" in args:
            dice_fields = {
                name: args.pop(name) for name in ReportedDice.model_fields if name in args
            }
            self.reported_dice = ReportedDice(**dice_fields)
        if "answer" in args and "key" not in args:
            answer = args.pop("answer")
            self.unconsumed_texts.append(
                answer.text if isinstance(answer, AmbiguousValue) else answer
            )
        if action == DialogueAction.IDENTIFY and not is_alone:
            args["quietly"] = True
        earlier_subjects = [
            subject for command in self.commands for subject in command.character_ids
        ]
        resolver = ReferenceResolver(
            self.snapshot,
            self.dialogue_state,
            self.speaker,
            self._previous_subjects,
            earlier_subjects,
        )
        reference, is_per_character = args.pop("who", None), args.pop("each", False)
        character_ids = (
            resolver.resolve_sheet_ids(reference) if reference else self._previous_subjects
        )
        is_self_reference = reference in (ME, [ME])
        # A game's action may have its own `also` argument. Only a list denotes characters.
        if isinstance(args.get("also"), list):
            character_ids = (*character_ids, *resolver.resolve_sheet_ids(args.pop("also")))
        if excluded := args.pop("except", None):
            character_ids = resolver.resolve_sheet_ids(
                [*character_ids, EXCLUSION_MARKER, *_iterate_values(excluded)]
            )
        self._previous_subjects = character_ids
        resolved_args = {name: _resolve_pronouns(value, resolver) for name, value in args.items()}
        has_unresolved_pronoun = any(
            resolved_args[name] in (None, []) and resolved_args[name] != value
            for name, value in args.items()
        )
        # The action itself asks whom an unresolved "I" or "she" means.
        is_anaphor = all(item in ANAPHORS for item in _iterate_values(reference))
        is_unknown_name = reference and not (is_self_reference or is_anaphor)
        if has_unresolved_pronoun or (not character_ids and (excluded or is_unknown_name)):
            action, resolved_args = DialogueAction.ASK_FOR_NAME, {}
        default_subject = (
            resolver.first_person_id
            if action == ATTEMPT_ACTION_ID or is_self_reference
            else self._get_default_subject()
        )
        default_subject = None if is_anaphor else default_subject
        subject_groups = (
            self._split_by_character(character_ids, args["trigger"])
            if is_per_character and character_ids
            else [character_ids]
        )
        for subjects in subject_groups:
            self.commands.append(
                Command(
                    action=action,
                    args=resolved_args,
                    character_ids=subjects,
                    default_actor_id=default_subject,
                )
            )

    def _split_by_character(
        self, character_ids: Sequence[str], trigger: str
    ) -> list[tuple[str, ...]]:
        """Return one group per character, or only the first if `trigger` is a group move."""
        is_single_roll = character_ids[1:] and is_group_move(
            self.snapshot.loaded_game.game, self.snapshot.state, trigger
        )
        return [
            (character_id,)
            for character_id in (character_ids[:1] if is_single_roll else character_ids)
        ]

    def _get_default_subject(self) -> str | None:
        # In "Wisp falls off the roof. Two injury.", the subject is Wisp, whoever acted last.
        if self.narration_subjects:
            return self.narration_subjects[0]
        return self.speaker or self.dialogue_state.focus.subject_id


def _resolve_pronouns(value: Json, resolver: ReferenceResolver) -> Json:
    if not any(item in PRONOUNS for item in _iterate_values(value)):
        return value
    if isinstance(value, list):
        return list(resolver.resolve_sheet_ids(value))
    return resolver.resolve_object(value)


def list_used_items(commands: Sequence[Command]) -> list[Json]:
    """Return the items and abilities that the "use" commands in `commands` name."""
    return [
        item
        for command in commands
        if command.action == DialogueAction.USE
        for item in command.args["usable"]
    ]


def order_commands(commands: Sequence[Command]) -> list[Command]:
    """Return `commands` in execution order: uses and amendments first, reported dice last.

    If there is an attempt, the used items become its `using` argument.
    """
    used_items = list_used_items(commands)
    attempts = [command for command in commands if command.action == ATTEMPT_ACTION_ID]
    if used_items and attempts:
        attempt_with_items = attempts[0].model_copy(
            update={"args": {**attempts[0].args, "using": used_items}}
        )
        commands = [
            attempt_with_items if command is attempts[0] else command
            for command in commands
            if command.action != DialogueAction.USE
        ]
    commands = [
        build_replacement_command(commands[index + 1 :])
        if command.action == DialogueAction.REPLACE
        else command
        for index, command in enumerate(commands)
    ]
    priorities: dict[str, int] = {
        DialogueAction.USE: 0,
        DialogueAction.AMEND: 0,
        DialogueAction.REPORT_DICE: 2,
    }
    return sorted(commands, key=lambda command: priorities.get(command.action, 1))


def build_replacement_command(replacements: Sequence[Command], **args: Json) -> Command:
    """Return a correction ("No, ...") that reverts the commands which `replacements` supersede."""
    return Command(
        action=DialogueAction.REPLACE,
        args={**args, "commands": [command.model_dump() for command in replacements]},
    )


def find_ambiguous_slots(matches: Sequence[IntentMatch]) -> list[AmbiguousValue]:
    """Return the ambiguous slot values in `matches`, except in `answer` slots."""
    values = (value for match in matches for name, value in match.args.items() if name != "answer")
    return [
        item
        for value in values
        for item in _iterate_values(value)
        if isinstance(item, AmbiguousValue)
    ]


def _iterate_values(value: Json) -> Iterator[Json]:
    yield from value if isinstance(value, list) else [value]


def resolve_ambiguous_slot(
    match: IntentMatch, ambiguous_slot: AmbiguousValue, value: Json
) -> dict[str, Json]:
    """Return the arguments of `match` with `ambiguous_slot` replaced by `value`."""

    def substitute_value(argument: Json) -> Json:
        if isinstance(argument, list):
            return [substitute_value(item) for item in argument]
        return value if argument is ambiguous_slot else argument

    return {name: substitute_value(argument) for name, argument in match.args.items()}


def format_slot_label(
    snapshot: CampaignSnapshot, ambiguous_slot: AmbiguousValue, value: Json
) -> str:
    """Return the display text for `value`, one of the candidates of `ambiguous_slot`."""
    if ambiguous_slot.slot_type in SHEET_SLOT_TYPES and value not in PRONOUNS:
        return snapshot.get_name(value)
    entries = snapshot.get_lexicon(ambiguous_slot.slot_type).entries
    return [phrase for phrase, entry_value in entries.items() if entry_value == value][-1]
