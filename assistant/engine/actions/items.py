"""Actions that gain, lose and trade items by a free-text name."""

# mypy: disable-error-code="misc"
from collections.abc import Iterable
from typing import ClassVar, Generic

from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, SheetT
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.pack_schema import PackT
from assistant.engine.phrases import extract_terms, pluralize, strip_determiners
from assistant.engine.prompts import ask_name
from assistant.engine.sheet_schema import MAX_NAME_LENGTH


def format_item_name(name: str, count: int = 1) -> str:
    """Return the stored name of `count` items called `name`: "ledger", "three torches"."""
    return name if count == 1 else f"{format_number(count)} {pluralize(name)}"


def match_item_names(names: Iterable[str], phrase: str) -> list[str]:
    """Return the `names` that equal `phrase`, or else those that contain all of its words."""
    terms = extract_terms(phrase)
    matches = [name for name in names if set(terms) <= set(extract_terms(name))]
    return [name for name in matches if extract_terms(name) == terms] or matches


class ItemActions(Generic[PackT, SheetT]):
    """The handlers of the item actions. A game overrides the methods under "Rules"."""

    items_key: ClassVar[str] = "carried"
    """The sheet field that lists the names of items that have no rules."""

    def build_registry(self, is_override: bool = True) -> ActionRegistry:
        """Return the actions. `is_override` is False only for the engine's own."""
        registry = ActionRegistry()
        for action_id, handler, quantity_parameter in (
            ("gain_item", self.gain, "count"),
            ("lose_item", self.lose, "count"),
            ("give_item", self.give, "count"),
            ("buy_item", self.buy, "price"),
            ("sell_item", self.sell, "price"),
        ):
            registry.register(
                action_id,
                access=Access.PLAYER,
                is_override=is_override,
                quantity_parameter=quantity_parameter,
            )(handler)
        return registry

    # Handlers

    def gain(self, context: ActionContext[PackT, SheetT], name: str, count: int = 1) -> None:
        """Give each actor `count` of the item `name`."""
        name = _clean_name(name, count)
        for sheet in context.actors:
            self.add_item(sheet, name, count)

    def lose(self, context: ActionContext[PackT, SheetT], name: str, count: int = 1) -> None:
        """Remove `count` of the item `name` from each actor."""
        name = _clean_name(name, count)
        for sheet in context.actors:
            self.remove_item(sheet, name, count)

    def give(
        self, context: ActionContext[PackT, SheetT], name: str, to: str, count: int = 1
    ) -> None:
        """Move `count` of the actor's item `name` to `to`, a sheet id or someone with no sheet."""
        name, recipient = _clean_name(name, count), context.find_sheet(to.casefold())
        for giver in context.actors:
            if giver == recipient:
                raise CommandRejectedError(f"{giver.name} already has it. Name who gets it.")
            if not recipient or not recipient.is_pc:
                self.remove_item(giver, name, count)
            elif giver.is_pc:
                self.transfer_item(giver, recipient, name, count)
            else:
                self.add_item(recipient, name, count)

    def buy(
        self,
        context: ActionContext[PackT, SheetT],
        name: str,
        count: int = 1,
        price: int | None = None,
    ) -> None:
        """Give each actor `count` of the item `name`, for `price` in all."""
        name = _clean_name(name, count, price)
        for sheet in context.actors:
            self.buy_item(sheet, name, count, price)

    def sell(
        self,
        context: ActionContext[PackT, SheetT],
        name: str,
        count: int = 1,
        price: int | None = None,
    ) -> None:
        """Remove `count` of the actor's item `name`, for `price` in all."""
        self.sell_item(context.actor, _clean_name(name, count, price), count, price)

    # Rules

    def add_item(self, sheet: SheetT, name: str, count: int) -> None:
        """Put the items on `sheet`, and report it."""
        stored_name = format_item_name(name, count)
        sheet.set(
            self.items_key,
            value=[*sheet.get(self.items_key, default=()), stored_name],
            message=f"{sheet.name} has the {stored_name}",
        )

    def remove_item(self, sheet: SheetT, name: str, count: int) -> str:
        """Take the items off `sheet`, report it, and return their name on the sheet."""
        names = list(sheet.get(self.items_key, default=()))
        stored_name = select_item_name(sheet, names, name)
        names.remove(stored_name)
        message = f"{sheet.name} no longer has the {stored_name}"
        sheet.set(self.items_key, value=names, message=message)
        return stored_name

    def transfer_item(self, giver: SheetT, recipient: SheetT, name: str, count: int) -> None:
        """Move the items from one player character to another."""
        self.add_item(recipient, self.remove_item(giver, name, count), count)

    def buy_item(self, sheet: SheetT, name: str, count: int, price: int | None) -> None:
        """By default there is no money, so `price` is reported as not recorded."""
        self.add_item(sheet, name, count)
        _report_untracked_price(sheet.context, price)

    def sell_item(self, sheet: SheetT, name: str, count: int, price: int | None) -> None:
        """By default there is no money, so `price` is reported as not recorded."""
        self.remove_item(sheet, name, count)
        _report_untracked_price(sheet.context, price)


def select_item_name(sheet: SheetT, names: Iterable[str], phrase: str) -> str:
    """Return the one of `names` that `phrase` refers to. Ask if several match; reject if none."""
    if not (matches := match_item_names(names, phrase)):
        raise CommandRejectedError(f"{sheet.name} has no {phrase}.")
    return ask_name(sheet, "item", matches, "Which:")


def _report_untracked_price(context: ActionContext, price: int | None) -> None:
    if price:
        context.emit_speech("The price is not recorded: these sheets have no money")


def _clean_name(name: str, count: int, price: int | None = None) -> str:
    validate_amount(count)
    if price is not None and price < 0:
        raise CommandRejectedError("A price cannot be below zero.")
    name = strip_determiners(name)
    if not extract_terms(name) or len(name) > MAX_NAME_LENGTH:
        raise CommandRejectedError(f"An item needs a name of up to {MAX_NAME_LENGTH} characters.")
    return name
