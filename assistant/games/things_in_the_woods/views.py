"""Views of Things in the Woods sheets and of the table, for the page and for speech."""

from assistant.engine.freeform.house_rules import get_house_rules
from assistant.engine.view_builders import build_sections, drop_empty_values
from assistant.engine.views import Section
from assistant.games.things_in_the_woods.clock import (
    count_remaining_actions,
    format_time,
    get_minutes,
)
from assistant.games.things_in_the_woods.sheet import WoodsContext, WoodsSheet
from assistant.games.things_in_the_woods.table_state import GmState, TableState
from assistant.games.things_in_the_woods.travel import describe_routes


def build_sheet_sections(sheet: WoodsSheet) -> list[Section]:
    """Return the sections of `sheet` that follow its stats and pools."""
    semblance = sheet.semblance
    rating = {semblance["name"]: f"rating {semblance['rating']}"} if semblance else {}
    facets = {name: facet["effect"] for name, facet in sheet.facets.to_dict().items()}
    items = {
        name: item["kind"] + (", stowed" if item["stowed"] else "")
        for name, item in sheet.items.to_dict().items()
    }
    return build_sections(
        {
            "Traits": sheet.traits.to_dict(),
            "Semblance": rating | facets,
            "Bonds": sheet.bonds.to_dict(),
            "Gear": items,
            "Supplies": sheet.supplies.to_dict(),
        }
    )


def count_resources(sheet: WoodsSheet) -> dict[str, int]:
    """Return the number of ready traits of `sheet`, if it has traits, and its supplies."""
    traits = {"Traits ready": len(sheet.ready_traits)} if sheet.traits.to_dict() else {}
    return traits | {name.capitalize(): count for name, count in sheet.supplies.to_dict().items()}


def build_table_sections(context: WoodsContext, is_for_gm: bool) -> list[Section]:
    """Return the sections of the shared state. Hidden events are included only `is_for_gm`."""
    table_state = TableState(context)
    negotiation = table_state.negotiation
    clock_rows = {
        "Time": format_time(context, get_minutes(context)),
        "Counting": "rounds" if table_state.is_in_rounds else "phases",
        "Still to act": ", ".join(
            sheet.name for sheet in context.list_band() if count_remaining_actions(context, sheet)
        ),
        "Weather": table_state.weather,
        "Negotiation": negotiation and f"{negotiation['total']} of {negotiation['value']}",
    }
    hidden_events = GmState(context).hidden_events.to_dict() if is_for_gm else {}
    return build_sections(
        {
            "Clock": drop_empty_values(clock_rows),
            "Routes": describe_routes(context),
            "Events": {
                name: event["place"] for name, event in table_state.found_events.to_dict().items()
            },
            "Hidden events": {
                name: f"{event['start']}, {event['place']}" for name, event in hidden_events.items()
            },
            "Lost gear": {item["item"]: item["place"] or "" for item in table_state.lost_items},
            "House rules": get_house_rules(context),
        }
    )
