"""Acquiring, modifying and giving up gear."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_quantity
from assistant.engine.pack_schema import MAX_NUMBER, select_entries
from assistant.engine.pbta import hooks
from assistant.engine.questions import GM, Question, build_entry_options
from assistant.engine.sheet_schema import MAX_NAME_LENGTH
from assistant.engine.state import Json
from assistant.games.root import gear
from assistant.games.root.characters import item_design, money, traits
from assistant.games.root.pack_schema import DONNED, TAKEN
from assistant.games.root.prompts import ask_faction, require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Item

ACTIONS = ActionRegistry()

MAX_PROMPTED_WEAR_BOXES = 6
MAX_PURCHASE_COUNT = 12


@contextmanager
def enforce_load_limit(sheet: RootSheet) -> Iterator[None]:
    """Reject an enclosed change that raises Load above the limit; announce a change of burden."""
    previous_load = item_design.compute_carried_load(sheet)
    was_burdened = item_design.is_burdened(sheet)
    yield
    load = item_design.compute_carried_load(sheet)
    _, max_load = item_design.compute_load_limits(sheet)
    reason = (
        f"That makes {format_number(load)} Load, "
        f"and {sheet.name} can carry {format_number(max_load)}."
    )
    sheet.context.check_precondition(load <= max(max_load, previous_load), reason)
    if item_design.is_burdened(sheet) != was_burdened:
        sheet.context.emit_speech(f"{sheet.name} is {'no longer ' * was_burdened}burdened")


def receive_items(sheet: RootSheet, new_items: Sequence[Item], is_worn: bool = False) -> None:
    """Add `new_items` to `sheet`. Items with a `donned` hook start stowed, unless `is_worn`."""
    with enforce_load_limit(sheet):
        for item in new_items:
            tags = select_entries(sheet.pack.tags, item.tags).values()
            is_stowed = not is_worn and any(
                DONNED in hook.when for tag in tags for hook in tag.hooks
            )
            gear.add_item(sheet, item.model_copy(update={"stowed": is_stowed or item.stowed}))
            if is_stowed:
                sheet.context.emit_speech(f"The {item.name.lower()} is not in use yet")


def ask_item_faction(sheet: RootSheet, item: Item) -> Item:
    """Return `item` with its faction set, asking for one if a tag requires it."""
    tags = [tag for tag in select_entries(sheet.pack.tags, item.tags).values() if tag.names_faction]
    if item.faction or not tags:
        return item
    faction = ask_faction(sheet.context, f"{tags[0].name}: with which faction?", sheet)
    return item.model_copy(update={"faction": faction})


def _pop_custom_tag(context: RootContext, slots: dict[str, Json]) -> dict[str, int]:
    """Remove the custom tag slots from `slots`; return `{name: value}`, or {} if there are none."""
    name, tag_value = slots.pop("tag_name", None), slots.pop("tag_worth", None)
    sign = slots.pop("tag_sign", 1)
    if name is None:
        return {}
    if len(name) > MAX_NAME_LENGTH:
        raise CommandRejectedError(f"A tag's name can have at most {MAX_NAME_LENGTH} characters.")
    if name.lower() in item_design.get_quality_slot_values(context.pack):
        raise CommandRejectedError(
            f"The rules already have {name}. Add it by name, or pick another name."
        )
    if tag_value is None:
        text = f"GM, how much Value does {name} {'add' if sign > 0 else 'take off'}?"
        words = ("value", "worth")
        question = Question(
            key="worth",
            text=text,
            respondent_id=GM,
            kind="number",
            minimum=0,
            maximum=MAX_NUMBER,
            filler_words=words,
        )
        tag_value = context.ask_question(question)
    return {name: sign * tag_value}


def build_items(
    context: RootContext, item_ids: Sequence[str], design: dict[str, Json]
) -> list[Item]:
    """Build the pack items in `item_ids`, or else one custom item from the slots in `design`."""
    if generic_name := design.pop("vague", None):
        return _resolve_generic_item(context, generic_name)
    if item_ids:
        count = design.get("count", 1)
        if not 1 <= count <= MAX_PURCHASE_COUNT:
            raise CommandRejectedError(
                f"Say a number from one to {format_number(MAX_PURCHASE_COUNT)}."
            )
        return [
            Item.from_rule(context.pack.items[item_id])
            for item_id in [*item_ids[:1] * count, *item_ids[1:]]
        ]
    if len(design["name"]) > MAX_NAME_LENGTH:
        raise CommandRejectedError(f"An item's name can have at most {MAX_NAME_LENGTH} characters.")
    qualities = [*design.pop("qualities", ()), *design.pop("more", ())]
    if custom_tags := _pop_custom_tag(context, design):
        design["custom_tags"] = custom_tags
    item_type = design.pop("sort", None)
    fields = (
        design
        | item_design.group_qualities(qualities)
        | {"wear": item_design.build_wear_track(design.get("wear", 0))}
    )
    item = item_design.design_item(context.pack, fields | {"name": item_type or design["name"]})
    aliases = [item_type.lower()] if item_type else []
    return [item.model_copy(update={"name": design["name"], "aliases": tuple(aliases)})]


def _get_buyer_id(context: RootContext) -> str | None:
    return next(iter(context.command.character_ids), context.command.default_actor_id)


def _resolve_generic_item(context: RootContext, generic_name: str) -> list[Item]:
    """Ask which pack item `generic_name` means or, if none matches, for a custom item's boxes."""
    matches = {
        item_id: rule
        for item_id, rule in context.pack.items.items()
        if generic_name in rule.aliases or rule.name.lower().endswith(generic_name)
    }
    if matches:
        text = f"{format_list((rule.name for rule in matches.values()), 'or')}?"
        item_id = context.ask_choice(
            "ware", text, build_entry_options(matches), _get_buyer_id(context), is_transient=True
        )
        return build_items(context, [item_id], {})
    question = Question(
        key="wear",
        text=f"How many boxes of {context.pack.wear_name}?",
        respondent_id=_get_buyer_id(context),
        kind="number",
        maximum=MAX_PROMPTED_WEAR_BOXES,
        filler_words=("boxes", "wear"),
    )
    return build_items(
        context, [], {"name": generic_name.title(), "wear": context.ask_question(question)}
    )


def format_item_names(new_items: Sequence[Item]) -> str:
    """Return the names of `new_items` as a list, with a count for those that repeat."""
    counts = Counter(item.name.lower() for item in new_items)
    return format_list(
        format_quantity(count, name, traits.pluralize_name(name)) if count > 1 else name
        for name, count in counts.items()
    )


@ACTIONS.register("gain_gear", access=Access.PLAYER)
def gain_gear(context: RootContext, wares: Sequence[str] = (), **design: Json) -> None:
    """Give each actor the pack items in `wares`, or a custom item, at no cost.

    `count` repeats the first of `wares`. A custom item has a name, wear boxes and qualities.
    """
    sheets = [require_vagabond(sheet) for sheet in context.actors]
    new_items = build_items(context, wares, design)
    for sheet in sheets:
        new_items = [ask_item_faction(sheet, item) for item in new_items]
        value_text = "" if wares else f", worth {format_number(new_items[0].value)}"
        context.emit_speech(f"{sheet.name} has the {format_item_names(new_items)}{value_text}")
        receive_items(sheet, new_items)
        money.suggest_payday_drives(sheet, sum(item.value for item in new_items))


def buy_items(
    context: RootContext, wares: Sequence[str] = (), price: int | None = None, **design: Json
) -> None:
    """Sell each actor the items that `gain_gear` would give, at `price` or their list price."""
    sheets = [require_vagabond(sheet) for sheet in context.actors]
    new_items = build_items(context, wares, design)
    for sheet in sheets:
        new_items = [ask_item_faction(sheet, item) for item in new_items]
        pay_for_items(sheet, new_items, price)


def pay_for_items(sheet: RootSheet, new_items: Sequence[Item], price: int | None) -> None:
    """Add `new_items` to `sheet` if its player pays `price` (default: their list price)."""
    if price is None:
        price = sum(item_design.compute_price(sheet.pack, item) for item in new_items)
    if money.pay_price(sheet, price):
        sheet.context.emit_speech(
            f"The {format_item_names(new_items)} cost {sheet.name} {format_number(price)}"
        )
        receive_items(sheet, new_items)


@ACTIONS.register("price_gear", access=Access.QUERY)
def read_gear_price(context: RootContext, wares: Sequence[str] = (), **design: Json) -> None:
    """Report the price and Load of the pack items in `wares`, or of a custom item."""
    for item in build_items(context, wares, design):
        cost = format_number(item_design.compute_price(context.pack, item))
        context.emit_speech(
            f"{item.name}: {cost} Value, "
            f"{format_number(item_design.get_item_load(context.pack, item))} Load"
        )


@ACTIONS.register("alter_gear", access=Access.PLAYER)
def alter_gear(
    context: RootContext,
    item: str,
    qualities: Sequence[str] = (),
    removing: bool = False,
    wear: int | None = None,
    lost_tag: str | None = None,
    **changes: Json,
) -> None:
    """Modify the actor's `item`: add `qualities`, or remove them if `removing`.

    `wear` resizes its track and `lost_tag` removes a custom tag. The other slots set its name,
    Load, Value or faction, or add a custom tag.
    """
    sheet = require_vagabond(context.actor)
    item_key = gear.resolve_item(sheet, item)
    old_item = gear.get_items(sheet)[item_key]
    for field_name, requested in item_design.group_qualities(qualities).items():
        current = getattr(old_item, field_name)
        changes[field_name] = [
            quality
            for quality in dict.fromkeys([*current, *requested])
            if not (removing and quality in requested)
        ]
    custom_tags = {**(old_item.custom_tags or {}), **_pop_custom_tag(context, changes)}
    if lost_tag and custom_tags.pop(lost_tag, None) is None:
        raise CommandRejectedError(
            f"{sheet.name}'s {old_item.name.lower()} has no tag called {lost_tag}."
        )
    changes["custom_tags"] = custom_tags or None
    if wear is not None:
        changes["wear"] = item_design.build_wear_track(wear, old_item.wear.marked)
    new_item = ask_item_faction(sheet, item_design.modify_item(context.pack, old_item, changes))
    load = format_number(item_design.get_item_load(context.pack, new_item))
    context.emit_speech(
        f"{sheet.name}'s {new_item.name.lower()}: "
        f"{format_number(new_item.value)} Value, {load} Load"
    )
    with enforce_load_limit(sheet):
        gear.add_item(sheet, new_item, item_key)


def remove_item(sheet: RootSheet, item_key: str) -> Item:
    """Remove an item from `sheet` without a report, and return it."""
    item = gear.get_items(sheet)[item_key]
    with enforce_load_limit(sheet):
        if not item.destroyed:
            gear.set_stowed(sheet, item_key, is_stowed=True)
        sheet.gear[item_key] = None
    return item


def lose_item(sheet: RootSheet, item_key: str, is_taken: bool) -> None:
    """Remove an item from `sheet`, first firing the `taken` event if `is_taken`."""
    sheet.context.emit_speech(f"{sheet.name}'s {gear.get_item_name(sheet, item_key)} is gone")
    if is_taken:
        hooks.fire_event(sheet, TAKEN, item=item_key)
    remove_item(sheet, item_key)


@ACTIONS.register("drop_gear", access=Access.PLAYER)
def drop_gear(context: RootContext, item: str, taken: bool = False) -> None:
    """Remove the actor's `item`. `taken` means that it was taken by force."""
    sheet = require_vagabond(context.actor)
    lose_item(sheet, gear.resolve_item(sheet, item, gear.get_items(sheet)), taken)


@ACTIONS.register("seize_item", access=Access.PLAYER)
def seize_item(context: RootContext, item: str) -> None:
    """Take the actor's `item` by force."""
    drop_gear(context, item, taken=True)


@ACTIONS.register("sell_gear", access=Access.PLAYER)
def sell_gear(context: RootContext, item: str, price: int | None = None) -> None:
    """Sell the actor's `item` for `price` (default: its Value)."""
    sheet = require_vagabond(context.actor)
    item_key = gear.resolve_item(sheet, item)
    price = max(0, gear.get_items(sheet)[item_key].value) if price is None else price
    context.emit_speech(
        f"{sheet.name} sells the {gear.get_item_name(sheet, item_key)} for {format_number(price)}"
    )
    remove_item(sheet, item_key)
    money.set_balance(sheet, sheet.value + price)


@ACTIONS.register("give_gear", access=Access.PLAYER)
def give_gear(context: RootContext, item: str, to: str) -> None:
    """Transfer the actor's `item` to the sheet `to`. An NPC's copy is not tracked."""
    giver, recipient = require_vagabond(context.actor), context.get_sheet(to)
    if giver == recipient:
        raise CommandRejectedError(f"{giver.name} already has it. Name who gets it.")
    transfer_item(giver, recipient, gear.resolve_item(giver, item))


def transfer_item(giver: RootSheet, recipient: RootSheet, item_key: str) -> None:
    """Move an item from `giver` to `recipient`, with its wear."""
    giver.context.emit_speech(
        f"{giver.name} gives {recipient.name} the {gear.get_item_name(giver, item_key)}"
    )
    given_item = remove_item(giver, item_key)
    if recipient.is_pc:
        receive_items(recipient, [given_item.model_copy(update={"stowed": False})])


@ACTIONS.register("read_item", access=Access.QUERY)
def read_item(context: RootContext, item: str) -> None:
    """Report the wear and details of the actor's `item`."""
    sheet = require_vagabond(context.actor)
    stored_item = gear.get_items(sheet)[gear.resolve_item(sheet, item, gear.get_items(sheet))]
    wear, details = stored_item.wear, item_design.format_item_details(context.pack, stored_item)
    wear_text = (
        f"{context.pack.wear_name} {format_number(wear.marked)} of {format_number(wear.size)}"
    )
    context.emit_speech(f"{sheet.name}'s {stored_item.name.lower()}: {wear_text}; {details}")
