"""Rounds and turn order, from the action deck."""

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number, format_quantity
from assistant.games.borchardbriar.cards import CARDS_BY_NAME, Card, deal_cards, shuffle_after_joker
from assistant.games.borchardbriar.dramatic_tasks import end_task_round
from assistant.games.borchardbriar.modifiers import compute_action_penalty
from assistant.games.borchardbriar.sheet import (
    INCAPACITATED,
    SHAKEN,
    BorchardbriarContext,
    BorchardbriarSheet,
    list_absent_ids,
    list_present_characters,
)
from assistant.games.borchardbriar.table_state import Round, TableState

ACTIONS = ActionRegistry()


def get_turn_order(context: BorchardbriarContext) -> list[tuple[BorchardbriarSheet, Card]]:
    """Return each character who holds a card this round, with the card, highest first."""
    entries = [
        (sheet, CARDS_BY_NAME[card_name])
        for sheet_id, card_name in TableState(context).round_cards.to_dict().items()
        if (sheet := context.find_sheet(sheet_id))
    ]
    return sorted(entries, key=lambda entry: -entry[1].sort_key)


def _format_turn_order(context: BorchardbriarContext) -> str:
    return ", ".join(
        f"{sheet.name} with a Joker" if card.is_joker else sheet.name
        for sheet, card in get_turn_order(context)
    )


@ACTIONS.register("deal_round", access=Access.GM)
def deal_round(context: BorchardbriarContext) -> None:
    """Start a round by dealing a card to everyone present who is not Incapacitated."""
    combatants = [
        sheet for sheet in list_present_characters(context) if not sheet.conditions[INCAPACITATED]
    ]
    absent_ids = context.read_derived("absent", lambda: list_absent_ids(context), default=[])
    combatants = [sheet for sheet in combatants if sheet.id not in absent_ids]
    if not combatants:
        raise CommandRejectedError("There is nobody to deal to.")
    shuffle_after_joker(context)
    cards = deal_cards(context, [f"{sheet.name}'s card?" for sheet in combatants])
    card_names = {sheet.id: str(card) for sheet, card in zip(combatants, cards, strict=True)}
    table_state = TableState(context)
    round_number = table_state.round_number + 1
    table_state.round = Round(number=round_number, cards=card_names, acted=[])
    for sheet in list_present_characters(context):
        sheet.action_counts = None
        sheet.fresh_wounds = None
    context.emit_speech(f"Round {format_number(round_number)}: {_format_turn_order(context)}")
    context.emit_display_text(
        "; ".join(f"{sheet.name}, {card}" for sheet, card in get_turn_order(context))
    )


@ACTIONS.register("next_round", access=Access.GM)
def advance_round(context: BorchardbriarContext) -> None:
    """Start the next round of the fight, of the Dramatic Task, or of both."""
    table_state = TableState(context)
    if table_state.round or not table_state.task:
        deal_round(context)
    if table_state.task:
        end_task_round(context)


def _list_pending_turns(context: BorchardbriarContext) -> list[BorchardbriarSheet]:
    table_state = TableState(context)
    if not table_state.round:
        raise CommandRejectedError('No cards are dealt. Say "deal initiative".')
    acted_ids = table_state.acted_ids
    return [
        sheet
        for sheet, _ in get_turn_order(context)
        if sheet.id not in acted_ids and context.game.is_standing(sheet)
    ]


@ACTIONS.register("next_turn", access=Access.PLAYER)
def advance_turn(context: BorchardbriarContext) -> None:
    """End the current turn, and report whose is next."""
    if pending_sheets := _list_pending_turns(context):
        TableState(context).acted_ids += [pending_sheets[0].id]
    read_turn(context)


@ACTIONS.register("read_turn", access=Access.QUERY)
def read_turn(context: BorchardbriarContext) -> None:
    """Report whose turn it is."""
    if not (pending_sheets := _list_pending_turns(context)):
        context.emit_speech('Everyone has acted. Say "next round"', is_about_band=True)
    else:
        sheet = pending_sheets[0]
        context.emit_speech(f"{sheet.name}'s turn{', Shaken' if sheet.conditions[SHAKEN] else ''}")


@ACTIONS.register("read_order", access=Access.QUERY)
def read_turn_order(context: BorchardbriarContext) -> None:
    """Report the turn order."""
    context.emit_speech(_format_turn_order(context) or "No cards are dealt")


@ACTIONS.register("hold_card", access=Access.PLAYER)
def deal_to_actor(context: BorchardbriarContext, card: str | None = None) -> None:
    """Give the actor an initiative card: the physical `card`, or else one from the deck."""
    sheet, table_state = context.actor, TableState(context)
    (dealt_card,) = deal_cards(context, [f"{sheet.name}'s card?"], [card] if card else [])
    if not table_state.round:
        table_state.round = Round(number=1, cards={}, acted=[])
    table_state.round_cards[sheet.id] = str(dealt_card)
    context.emit_speech(f"{sheet.name}, {dealt_card}")


def reset_initiative(context: BorchardbriarContext) -> None:
    """Delete the current round, and return every card to the action deck."""
    table_state = TableState(context)
    table_state.round = None
    table_state.discards = None


@ACTIONS.register("declare_actions", access=Access.PLAYER)
def declare_actions(context: BorchardbriarContext, amount: int) -> None:
    """Declare `amount` actions for the actor's turn, and report the penalty on each."""
    if amount < 1:
        raise CommandRejectedError("Say one action or more.")
    sheet = context.actor
    sheet.action_counts = [amount, amount] if amount > 1 else None
    penalty = compute_action_penalty(sheet, amount)
    penalty_text = f"each at {format_number(penalty)}" if penalty else "no penalty"
    context.emit_speech(f"{sheet.name}, {format_quantity(amount, 'action')}, {penalty_text}")
