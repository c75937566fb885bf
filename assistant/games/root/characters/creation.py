"""Conversational character creation. The sheet is playable from the first command."""

from collections.abc import Sequence
from functools import partial

from assistant.engine.actions.roster import add_character, find_character
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_quantity, format_signed
from assistant.engine.pack_schema import select_entries
from assistant.engine.questions import NAME_QUESTION_KEY, NO, Option, Question, build_entry_options
from assistant.engine.sheet_schema import GUEST_PREFIX
from assistant.games.root.characters import background, connections, creation_steps, drives, traits
from assistant.games.root.characters.creation_steps import (
    BACKGROUND,
    CONNECTIONS,
    STEP_NOUNS,
    UNFINISHED,
)
from assistant.games.root.characters.traits import (
    COPYING_FLAG,
    DRIVE,
    FEAT,
    ITEM,
    MOVE,
    NATURE,
    RESUME_CREATION,
    SKILL,
    STAT,
)
from assistant.games.root.prompts import ask_options, require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Connection

ACTIONS = ActionRegistry()

NO_MORE_OPTION = Option(
    id=NO,
    label="No more",
    aliases=(
        NO,
        "none",
        "that's all",
        "that's it",
        "I'm done",
        "done",
        "finished",
        "keep the rest",
    ),
)


def create_sheet(
    context: RootContext, name: str | None, playbook_id: str, is_copy: bool = False
) -> RootSheet:
    """Add a vagabond with the given playbook, and make it the actor.

    If `is_copy`, the sheet has no creation steps and its playbook may be a duplicate.
    """
    playbook, name = context.pack.playbooks[playbook_id], name or _resolve_name(context)
    if (namesake := find_character(context, name)) and namesake.is_pc:
        suggestion = f'"{namesake.name} changes playbook to {playbook.name}"'
        raise CommandRejectedError(
            f"{namesake.name} is already at the table. Pick another name, or say {suggestion}."
        )
    if not is_copy:
        _check_playbook_is_free(context, playbook_id)
    copied_fields = {"flags": {COPYING_FLAG: "session"}}
    new_fields = {
        "value": playbook.value,
        "gear": playbook.gear,
        UNFINISHED: list(context.pack.creation.steps),
    }
    fields = {
        "name": name,
        "playbook": playbook_id,
        "moves": [],
        **(copied_fields if is_copy else new_fields),
    }
    sheet = add_character(context, context.game.build_sheet_data(fields))
    context.actor_id = sheet.id
    context.emit_speech(f"{sheet.name} the {playbook.name}")
    return sheet


def _check_playbook_is_free(context: RootContext, playbook_id: str) -> None:
    playbook_name = context.pack.playbooks[playbook_id].name
    for other in context.list_sheets():
        reason = f"{other.name} is already the {playbook_name}, and a band has one of each."
        context.check_precondition(other.playbook != playbook_id, reason)


def _ask_playbook(context: RootContext, name: str) -> str:
    disabled_reasons = {
        sheet.playbook or "": f"{sheet.name} already has that playbook."
        for sheet in context.list_sheets()
    }
    options = build_entry_options(
        context.pack.playbooks, {} if context.command.is_overridden else disabled_reasons
    )
    speaker = context.command.default_actor_id or ""
    respondent = speaker if speaker.startswith(GUEST_PREFIX) else None
    return context.ask_choice(
        "playbook", f"Which playbook for {name}?", options, respondent, is_transient=True
    )


def _resolve_name(context: RootContext) -> str:
    """Return the name of the guest who is speaking, or else ask for a name."""
    speaker = context.command.default_actor_id or ""
    if speaker.startswith(GUEST_PREFIX):
        return speaker.removeprefix(GUEST_PREFIX)
    return str(
        context.ask_question(
            Question(
                key=NAME_QUESTION_KEY, text="What's their name?", kind="text", is_transient=True
            )
        )
    )


@ACTIONS.register("create_character", access=Access.PLAYER, is_override=True)
def create_character(
    context: RootContext,
    playbook: str | None = None,
    name: str | None = None,
    chosen: Sequence[str] = (),
    species: str | None = None,
) -> None:
    """Create a vagabond with `species` and the `chosen` starting traits, then ask for the rest."""
    context.resume_action_id = RESUME_CREATION
    if playbook and not name:
        # No name could make a taken playbook valid.
        context.read_derived("playbook", partial(_check_playbook_is_free, context, playbook), None)
    name = name or _resolve_name(context)
    playbook = playbook or _ask_playbook(context, name)
    sheet = create_sheet(context, name, playbook)
    if species:
        background.set_story(context, "species", species)
    creation_steps.apply_choices(sheet, traits.parse_traits(chosen))
    ask_remaining_choices(sheet)


@ACTIONS.register("start_character", access=Access.PLAYER)
def start_character(context: RootContext, playbook: str, name: str) -> None:
    """Create a vagabond whose creation steps are all open, without asking for any."""
    create_sheet(context, name, playbook)


@ACTIONS.register("choose_traits", access=Access.PLAYER, settles=RESUME_CREATION)
def choose_traits(context: RootContext, chosen: Sequence[str]) -> None:
    """Apply the starting traits in `chosen` and close their steps, without asking for the next."""
    sheet, chosen_traits = require_vagabond(context.actor), traits.parse_traits(chosen)
    creation_steps.apply_choices(sheet, chosen_traits)
    creation_steps.close_steps(sheet, *(trait.kind for trait in chosen_traits))
    drives.ask_drive_targets(sheet)


def ask_remaining_choices(sheet: RootSheet) -> None:
    """Ask for every open creation step of `sheet`.

    The questions are transient, because the sheet itself stores the progress.
    """
    sheet.context.resume_action_id = RESUME_CREATION
    for step in creation_steps.get_open_steps(sheet):
        drives.ask_drive_targets(sheet)
        if step == CONNECTIONS:
            _ask_connections(sheet)
        elif step == BACKGROUND:
            while creation_steps.count_open_choices(sheet, BACKGROUND):
                background.ask_next_question(sheet)
        elif step == ITEM:
            _ask_gear(sheet)
        elif creation_steps.count_open_choices(sheet, step):
            _ask_traits(sheet, step)
        creation_steps.close_steps(sheet)
    drives.ask_drive_targets(sheet)
    _emit_creation_status(sheet)


def _emit_creation_status(sheet: RootSheet) -> None:
    sheet.context.resume_action_id = RESUME_CREATION
    if open_steps := creation_steps.get_open_steps(sheet):
        sheet.context.emit_speech(f"{sheet.name} can play")
        sheet.context.emit_speech(
            f"{format_list(STEP_NOUNS[step] for step in open_steps)} can wait"
        )
    else:
        sheet.context.emit_speech(f"{sheet.name} is ready")


def _build_trait_options(sheet: RootSheet, kinds: Sequence[str]) -> list[Option]:
    pack = sheet.pack
    item_ids = traits.build_item_alias_map(pack)
    options = []
    for trait in (
        trait for kind in kinds for trait in creation_steps.get_available_traits(sheet, kind)
    ):
        entry = traits.get_entries(pack, trait.kind)[trait.id]
        aliases = [
            alias
            for alias in entry.aliases
            if trait.kind != ITEM or item_ids.get(alias) == trait.id
        ]
        disabled_reason = (
            ""
            if sheet.context.command.is_overridden
            else creation_steps.get_choice_error(sheet, trait)
        )
        options.append(
            Option(
                id=str(trait),
                label=entry.name,
                aliases=tuple(aliases),
                disabled_reason=disabled_reason,
            )
        )
    return options


def _format_step_prompt(sheet: RootSheet, step: str) -> str:
    count = creation_steps.count_open_choices(sheet, step)
    if step == STAT:
        return f"Which stat gets {format_signed(sheet.pack.limits.starting_bonus)}?"
    if step == NATURE:
        drive_count = creation_steps.count_open_choices(sheet, DRIVE)
        return f"Nature and {format_quantity(drive_count, 'drive')}?" if drive_count else "Nature?"
    noun = {MOVE: "move", FEAT: "feat", SKILL: "weapon skill", DRIVE: "drive"}[step]
    compulsory_moves = select_entries(
        sheet.pack.moves, traits.get_playbook(sheet).starts_with if step == MOVE else ()
    )
    suffix = (
        f", besides {format_list(move.name for move in compulsory_moves.values())}"
        if compulsory_moves
        else ""
    )
    return f"Which {format_quantity(count, noun) if count > 1 else noun}{suffix}?"


def _ask_traits(sheet: RootSheet, step: str) -> None:
    kinds = [
        kind
        for kind in (step, *[DRIVE] * (step == NATURE))
        if creation_steps.count_open_choices(sheet, kind)
    ]
    count = sum(creation_steps.count_open_choices(sheet, kind) for kind in kinds)
    selected = ask_options(
        sheet,
        step,
        _format_step_prompt(sheet, step),
        _build_trait_options(sheet, kinds),
        count,
        is_transient=True,
    )
    creation_steps.apply_choices(sheet, traits.parse_traits(selected))


def _ask_gear(sheet: RootSheet) -> None:
    text = f"Gear, for up to {format_number(sheet.value)} Value?"
    while maximum := creation_steps.count_open_choices(sheet, ITEM):
        options = [*_build_trait_options(sheet, [ITEM]), NO_MORE_OPTION]
        selected = ask_options(sheet, ITEM, text, options, 1, maximum + 1, is_transient=True)
        creation_steps.apply_choices(
            sheet, traits.parse_traits(key for key in selected if key != NO)
        )
        if NO in selected:
            creation_steps.close_steps(sheet, ITEM)
        text = "More gear?"


def get_unconnected_vagabonds(sheet: RootSheet) -> list[RootSheet]:
    """Return the other vagabonds to whom `sheet` has no connection."""
    connected_ids = {connection.to for connection in connections.get_connections(sheet)}
    return [
        other for other in connections.get_other_vagabonds(sheet) if other.id not in connected_ids
    ]


def _ask_connections(sheet: RootSheet) -> None:
    """Ask for each missing starting connection for which another vagabond is available."""
    for kind in traits.get_playbook(sheet).connections:
        is_missing = all(
            connection.kind != kind for connection in connections.get_connections(sheet)
        )
        if (
            is_missing
            and creation_steps.count_open_choices(sheet, CONNECTIONS)
            and (candidates := get_unconnected_vagabonds(sheet))
        ):
            other = connections.ask_target(sheet, kind, candidates, is_transient=True)
            connections.add_connection(
                sheet, Connection(kind=kind, to=other.id), is_during_play=False
            )


def _resolve_unfinished_actor(context: RootContext) -> RootSheet:
    """Return the actor, which defaults to an unfinished vagabond if the command names none."""
    unfinished = [sheet for sheet in context.list_sheets() if creation_steps.get_open_steps(sheet)]
    if (
        not context.command.character_ids
        and context.find_sheet(context.command.default_actor_id) not in unfinished
    ):
        if not unfinished:
            raise CommandRejectedError("No vagabond is half made.")
        is_unambiguous = len(unfinished) == 1
        sheet = (
            unfinished[0]
            if is_unambiguous
            else context.ask_sheet("who", "Whose?", unfinished, is_transient=True)
        )
        context.actor_id = sheet.id
    return require_vagabond(context.actor)


@ACTIONS.register(RESUME_CREATION, access=Access.PLAYER, settles=RESUME_CREATION)
def finish_character(context: RootContext) -> None:
    """Resume the creation questions of an unfinished vagabond."""
    ask_remaining_choices(_resolve_unfinished_actor(context))


@ACTIONS.register("postpone_choices", access=Access.PLAYER, settles=RESUME_CREATION)
def postpone_choices(context: RootContext) -> None:
    """Stop the creation questions, leaving the remaining steps open."""
    _emit_creation_status(_resolve_unfinished_actor(context))


@ACTIONS.register("skip_choice", access=Access.PLAYER, settles=RESUME_CREATION)
def skip_choice(context: RootContext, step: str = "") -> None:
    """Move the current creation step to the end of the queue, and ask the next.

    A `step` that is named is closed instead, and so never asked.
    """
    if step and step not in STEP_NOUNS:
        raise CommandRejectedError(f"I can skip {format_list(STEP_NOUNS.values(), 'or')}.")
    sheet = _resolve_unfinished_actor(context)
    if step:
        context.emit_speech(f"Skipping {sheet.name}'s {STEP_NOUNS[step]}")
        creation_steps.close_steps(sheet, step)
        ask_remaining_choices(sheet)
        return
    open_steps = creation_steps.get_open_steps(sheet)
    askable_steps = [
        step for step in open_steps if step != CONNECTIONS or get_unconnected_vagabonds(sheet)
    ]
    if len(askable_steps) > 1:
        context.emit_speech(f"{sheet.name}'s {STEP_NOUNS[askable_steps[0]]} can wait")
        sheet.unfinished_steps = [
            *(step for step in open_steps if step != askable_steps[0]),
            askable_steps[0],
        ]
        ask_remaining_choices(sheet)
    else:
        _emit_creation_status(sheet)


@ACTIONS.register("close_character", access=Access.PLAYER, settles=RESUME_CREATION)
def close_character(context: RootContext) -> None:
    """Close all the remaining creation steps, accepting the sheet as it is."""
    sheet = _resolve_unfinished_actor(context)
    sheet.unfinished_steps = []
    sheet.flag_durations[COPYING_FLAG] = None
    _emit_creation_status(sheet)


def format_open_steps(sheet: RootSheet) -> str:
    """Format the open creation steps of `sheet` as a list, or "" if there are none."""
    return format_list(STEP_NOUNS[step] for step in creation_steps.get_open_steps(sheet))


@ACTIONS.register("read_unfinished", access=Access.QUERY)
def read_unfinished(context: RootContext) -> None:
    """Report each actor's open creation steps."""
    for sheet in map(require_vagabond, context.actors):
        steps_text = format_open_steps(sheet)
        context.emit_speech(
            f"{sheet.name} still needs: {steps_text}" if steps_text else f"{sheet.name} is complete"
        )
