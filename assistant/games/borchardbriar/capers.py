"""Capers: generating one from cards, and the effects of its start and end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.formatting import format_list, format_quantity
from assistant.games.borchardbriar.cards import Card, Deck
from assistant.games.borchardbriar.cell import Cell
from assistant.games.borchardbriar.magic import SHRINE_ID
from assistant.games.borchardbriar.pack_schema import CaperRow
from assistant.games.borchardbriar.sheet import BorchardbriarContext
from assistant.games.borchardbriar.table_state import Caper, GmState, TableState

ACTIONS = ActionRegistry()

CaperPart = Literal["deed", "place", "target", "trouble"]


@dataclass
class CaperGenerator:
    """Draws cards from `deck` on the pack's caper tables, and collects the results in `capers`."""

    context: BorchardbriarContext
    deck: Deck
    capers: list[Caper] = field(default_factory=list)
    is_parallel_pending: bool = False

    def generate_caper(self, is_parallel: bool = False) -> None:
        """Append a caper, and any parallel one that it calls for. That one never adds a third."""
        card, deed = self._draw_part("deed")
        place, target = self._draw_part("place")[1], self._draw_part("target")[1]
        troubles = [self._draw_part("trouble")[1] for _ in range(1 + card.is_club)]
        job = f"{deed} at {place}. Target: {target}"
        self.capers.append(Caper(job=job, trouble="; and ".join(troubles)))
        needs_parallel, self.is_parallel_pending = self.is_parallel_pending, False
        if needs_parallel and not is_parallel:
            self.generate_caper(is_parallel=True)

    def _draw_part(self, part: CaperPart) -> tuple[Card, str]:
        card, row = self._draw_row(part)
        is_black = card.colour == "black"
        text = (is_black and row.black) or row.text
        if is_black and row.black_rep:
            Cell(self.context).change_counter("rep", row.black_rep)
        if row.also == "caper":
            self.is_parallel_pending = True
        elif row.also:
            text += row.joined_by + self._draw_part(row.also)[1]
        return card, text

    def _draw_row(self, part: CaperPart) -> tuple[Card, CaperRow]:
        while True:
            card = self.deck.draw_card(f"A card for the {part}?", needs_colour=part != "deed")
            rows = self.context.pack.capers[part]
            row = next(row for row in rows if card.short_rank in map(str, row.ranks))
            if Cell(self.context).resistance >= row.least_resistance:
                self.context.emit_gm_text(f"{part}: {card}")
                return card, row
            self.context.emit_display_text(f"The {card.rank} is drawn again")


@ACTIONS.register("draw_caper", access=Access.GM)
def draw_caper(context: BorchardbriarContext, cards: Sequence[str] = ()) -> None:
    """Generate the next capers, using the physical `cards` first. Only the GM gets the trouble."""
    generator = CaperGenerator(context, Deck(context, cards))
    generator.generate_caper()
    if Cell(context).has_edge("partners-in-crime"):
        generator.generate_caper()
    GmState(context).capers = generator.capers
    first_caper, *other_capers = generator.capers
    context.emit_speech(first_caper["job"])
    if other_capers:
        context.emit_speech(f"And {format_quantity(len(other_capers), 'more caper')}")
    for caper in other_capers:
        context.emit_display_text(caper["job"])
    for caper in generator.capers:
        context.emit_gm_text(f"Trouble: {caper['trouble']}", is_spoken=caper is first_caper)


@ACTIONS.register("read_capers", access=Access.GM)
def read_capers(context: BorchardbriarContext) -> None:
    """Report the capers that were last drawn. Only the GM gets the trouble."""
    capers = GmState(context).capers
    if not capers:
        context.emit_speech("No caper is drawn")
    for caper in capers:
        context.emit_speech(caper["job"])
        context.emit_gm_text(f"Trouble: {caper['trouble']}", is_spoken=True)


@ACTIONS.register("start_caper", access=Access.GM)
def start_caper(context: BorchardbriarContext) -> None:
    """Reset the once-a-caper bonuses, and hand out the Distillery's Snakebite."""
    context.emit_speech("The caper begins")
    TableState(context).reset_caper_bonuses()
    if distillery_count := Cell(context).edge_counts["distillery"]:
        context.emit_speech("A shot of Snakebite for everyone", is_about_band=True)
        for sheet in context.list_band():
            sheet.snakebite += 1
        if distillery_count > 1:
            Cell(context).change_counter("snakebite", distillery_count - 1)


@ACTIONS.register("end_caper", access=Access.GM, ends_scene=True)
def end_caper(context: BorchardbriarContext) -> None:
    """Expire everything that lasts one caper: Extras, blessings and assets."""
    context.emit_speech("The caper is over")
    TableState(context).reset_caper_bonuses()
    Cell(context).extras = None
    for sheet in context.list_sheets():
        sheet.blessing = None
        sheet.points_spent[SHRINE_ID] = None
        sheet.assets = []


@ACTIONS.register("read_districts", access=Access.QUERY)
def read_districts(context: BorchardbriarContext) -> None:
    """Report the names of the districts."""
    context.emit_speech(format_list(district.name for district in context.pack.districts.values()))
