"""The builders that make a vagabond, finish one, and spend an advance."""

from functools import partial

from assistant.engine.actions.forms import ask_new_name
from assistant.engine.actions.roster import allocate_sheet_id
from assistant.engine.commands import Command
from assistant.engine.formatting import format_list, format_quantity, format_sentence
from assistant.engine.forms.draft import FormDraft, build_command
from assistant.engine.forms.fields import (
    build_choice_field,
    build_choices_field,
    build_text_field,
    get_sheet_names,
)
from assistant.engine.forms.schemas import Budget, FormOption
from assistant.engine.pack_schema import select_entries
from assistant.engine.pbta.forms import build_playbook_options
from assistant.engine.questions import NO
from assistant.engine.view_builders import get_names
from assistant.games.root import catalog
from assistant.games.root.characters import (
    advancement,
    background,
    connections,
    creation,
    creation_steps,
    item_design,
    traits,
)
from assistant.games.root.characters.advancement import CONNECTION, PAIRED_KIND_NOUNS
from assistant.games.root.characters.creation_steps import BACKGROUND, CONNECTIONS, STEP_NOUNS
from assistant.games.root.characters.traits import BOX, ITEM, MOVE, STAT, Trait
from assistant.games.root.facts import CURRENCY
from assistant.games.root.pack_schema import RootPack
from assistant.games.root.sheet import RootSheet
from assistant.games.root.sheet_schema import Item

RootDraft = FormDraft[RootPack, RootSheet]

ITEM_GROUPS = {
    "melee": "Melee weapons",
    "ranged": "Ranged weapons",
    "armour": "Armour and shields",
    "other": "Other gear",
}


def build_item_options(pack: RootPack) -> list[FormOption]:
    """Return the pack's items with their prices, grouped by kind."""
    options = []
    for kind, group in ITEM_GROUPS.items():
        for key, rule in pack.items.items():
            if rule.kind == kind:
                item = Item.from_rule(rule)
                option = FormOption(
                    id=key,
                    label=rule.name,
                    text=format_sentence(catalog.create_item_entry(pack, item).text),
                    group=group,
                    price=item_design.compute_price(pack, item),
                )
                options.append(option)
    return options


def _build_trait_option(sheet: RootSheet, trait: Trait, stat_bonus: int = 1) -> FormOption:
    entry = traits.get_entries(sheet.pack, trait.kind)[trait.id]
    text = entry.text
    if trait.kind == STAT:
        value = sheet.get_stat(trait.id)
        format_stat = partial(sheet.context.game.format_stat, trait.id)
        text = f"From {format_stat(value)} to {format_stat(value + stat_bonus)}. {text}".strip()
    elif trait.kind == BOX:
        size = sheet.get_track(trait.id).size
        text = f"From {size} to {size + 1} boxes."
    return FormOption(id=trait.id, label=entry.name, text=text)


# Creation


def fill_creation_form(draft: RootDraft) -> None:
    """Ask for a name and a playbook, and then for each creation step."""
    name = ask_new_name(draft)

    options = build_playbook_options(draft.context.pack)
    owners = {sheet.playbook: sheet.name for sheet in draft.context.list_sheets()}
    for option in options:
        if owner := owners.get(option.id):
            option.disabled_reason = f"{owner} is already the {option.label}."
    options.sort(key=lambda option: bool(option.disabled_reason))
    playbook = draft.ask_choice("playbook", "Playbook", options)
    sheet_id = allocate_sheet_id(draft.context, name)
    command = Command(action="start_character", args={"name": name, "playbook": playbook})
    draft.apply_command(command, "playbook")
    _ask_open_steps(draft, sheet_id)


def fill_completion_form(draft: RootDraft) -> None:
    """Ask for the creation steps that a vagabond has left open."""
    sheet_id = draft.ask_character(
        lambda sheet: "" if creation_steps.get_open_steps(sheet) else f"{sheet.name} is complete."
    )
    _ask_open_steps(draft, sheet_id)


def _ask_open_steps(draft: RootDraft, sheet_id: str) -> None:
    special_steps = {ITEM: _ask_gear, CONNECTIONS: _ask_connections, BACKGROUND: _ask_background}
    for step in creation_steps.get_open_steps(draft.context.get_sheet(sheet_id)):
        sheet = draft.context.get_sheet(sheet_id)
        if creation_steps.count_open_choices(sheet, step):
            special_steps.get(step, partial(_ask_traits, kind=step))(draft, sheet)


def _ask_traits(draft: RootDraft, sheet: RootSheet, kind: str) -> None:
    pack, title, options = sheet.pack, STEP_NOUNS[kind].capitalize(), []
    for trait in creation_steps.get_available_traits(sheet, kind):
        option = _build_trait_option(sheet, trait, pack.limits.starting_bonus)
        option.disabled_reason = creation_steps.get_choice_error(sheet, trait)
        options.append(option)
    count = min(creation_steps.count_open_choices(sheet, kind), len(options))
    compulsory_ids = traits.get_playbook(sheet).starts_with if kind == MOVE else ()
    compulsory_names = format_list(get_names(select_entries(pack.moves, compulsory_ids)))
    text = compulsory_names and f"{sheet.name} also has {compulsory_names}."
    field = build_choices_field(kind, title, options, count, count)
    _choose_traits(draft, sheet, kind, draft.ask_step(title, field, text=text).get(kind, []))


def _choose_traits(draft: RootDraft, sheet: RootSheet, kind: str, trait_ids: list[str]) -> None:
    if trait_ids:
        chosen = [str(Trait(kind, trait_id)) for trait_id in trait_ids]
        draft.apply_command(build_command("choose_traits", sheet, chosen=chosen), kind)


def _ask_gear(draft: RootDraft, sheet: RootSheet) -> None:
    field = build_choices_field(ITEM, "Gear", build_item_options(sheet.pack), minimum=0)
    field.allows_repeats, field.budget = True, Budget(currency=CURRENCY, amount=sheet.value)
    unburdened_load, _ = item_design.compute_load_limits(sheet)
    text = f"Unspent {CURRENCY} is kept. More than {unburdened_load} Load is a burden."
    _choose_traits(draft, sheet, ITEM, draft.ask_step("Gear", field, text=text).get(ITEM, []))


def _ask_connections(draft: RootDraft, sheet: RootSheet) -> None:
    candidates = get_sheet_names(creation.get_unconnected_vagabonds(sheet))
    existing_kinds = {connection.kind for connection in connections.get_connections(sheet)}
    rules = select_entries(sheet.pack.connections, traits.get_playbook(sheet).connections)
    fields = [
        build_choice_field(kind, f"{rule.name} to", candidates, is_required=False, text=rule.text)
        for kind, rule in rules.items()
        if candidates and kind not in existing_kinds
    ]
    for kind, other in draft.ask_step("Connections", *fields).items():
        draft.apply_command(build_command("connect", sheet, kind=kind, other=other), kind)


def _ask_background(draft: RootDraft, sheet: RootSheet) -> None:
    rules, faction_fields = sheet.pack.creation, []
    factions = {key: faction.name for key, faction in sheet.pack.factions.items()}
    for key in background.get_unanswered_keys(sheet):
        if mark := rules.factions.get(key):
            label = mark.ask.format(actor=sheet.name)
            options = factions | ({NO: "None"} if mark.playbooks else {})
            faction_fields.append(build_choice_field(key, label, options, is_required=False))
    for key, faction in draft.ask_step("Factions", *faction_fields).items():
        command = build_command("set_background_faction", sheet, key=key, faction=faction)
        draft.apply_command(command, key)
    story_fields = [
        build_text_field(key, part.text.format(actor=sheet.name) or part.name, is_required=False)
        for key, part in rules.story.items()
        if not sheet.background[key]
    ]
    for key, text in draft.ask_step("Story", *story_fields).items():
        draft.apply_command(build_command("set_story", sheet, key=key, text=text), key)


# Advancement


def fill_advancement_form(draft: RootDraft) -> None:
    """Ask for a kind of advance, and then for what it buys."""
    sheet = draft.context.get_sheet(draft.ask_character(_get_advance_error))
    advances = catalog.get_advances(sheet.pack)
    kind_options = [
        FormOption(
            id=kind,
            label=entry.name,
            text=format_sentence(entry.text),
            disabled_reason=advancement.get_advance_error(sheet, kind),
        )
        for kind, entry in advances.items()
    ]
    text = f"{sheet.name} has {format_quantity(sheet.advances, 'advance')} to spend."
    kind = draft.ask_choice("kind", "Advance", kind_options, text if sheet.advances else "")
    if kind == CONNECTION:
        _ask_new_connection(draft, sheet)
        return

    def build_advance_command(*trait_ids: str) -> Command:
        return build_command("advance", sheet, wanted=[str(Trait(kind, key)) for key in trait_ids])

    options = draft.disable_rejected_options(_list_new_traits(sheet, kind), build_advance_command)
    title = advances[kind].name
    field = build_choices_field(kind, title, options, 1, 2 if kind in PAIRED_KIND_NOUNS else 1)
    draft.apply_command(build_advance_command(*draft.ask_step(title, field)[kind]), kind)


def _get_advance_error(sheet: RootSheet) -> str:
    reasons = [
        advancement.get_advance_error(sheet, kind) for kind in catalog.get_advances(sheet.pack)
    ]
    return reasons[0] if all(reasons) else ""


def _list_new_traits(sheet: RootSheet, kind: str) -> list[FormOption]:
    """Return the traits of `kind` that `sheet` lacks. Moves are grouped, its playbook's first."""
    groups = dict.fromkeys(traits.get_entries(sheet.pack, kind), "")
    if kind == MOVE:
        groups = {}
        for playbook in (traits.get_playbook(sheet), *sheet.pack.playbooks.values()):
            groups |= {move: playbook.name for move in playbook.moves if move not in groups}
    return [
        _build_trait_option(sheet, Trait(kind, key)).model_copy(update={"group": group})
        for key, group in groups.items()
        if not traits.has_trait(sheet, Trait(kind, key))
    ]


def _ask_new_connection(draft: RootDraft, sheet: RootSheet) -> None:
    kind = draft.ask_choice("connection", "Connection", sheet.pack.connections)

    def build_connect_command(other: str) -> Command:
        return build_command("connect", sheet, kind=kind, other=other, as_advance=True)

    names = get_sheet_names(connections.get_other_vagabonds(sheet))
    options = draft.disable_rejected_options(names, build_connect_command)
    draft.apply_command(build_connect_command(draft.ask_choice("other", "With", options)), "other")
