"""Views of Inkwarren sheets and of the table, for the page and for speech."""

from assistant.engine.freeform.house_rules import get_house_rules
from assistant.engine.freeform.pools import Pool
from assistant.engine.view_builders import build_sections, drop_empty_values
from assistant.engine.views import Character, Row, Section
from assistant.games.inkwarren.battle import is_in_battle
from assistant.games.inkwarren.exploits import format_exploit
from assistant.games.inkwarren.pack_schema import ARMOR, HOPE, SHIELD
from assistant.games.inkwarren.sheet import InkwarrenContext, InkwarrenSheet
from assistant.games.inkwarren.table_state import DOUBT, MOMENTUM, BattleState, TableState
from assistant.games.inkwarren.turns import TurnBudget


def build_status_rows(sheet: InkwarrenSheet) -> list[Row]:
    """Return a row for each pool that is in use on `sheet`, then one for each condition."""
    pools = (Pool(sheet, pool_id) for pool_id in sheet.pack.pools)
    pool_rows = [
        pool.build_row()
        for pool in pools
        if pool.current or pool.maximum or (sheet.is_pc and pool.id != SHIELD)
    ]
    return pool_rows + [Row(label=name) for name in sheet.keepsakes["condition"]]


def extend_character_view(view: Character, sheet: InkwarrenSheet) -> Character:
    """Add the title to `view` and return it. A foe keeps only the stats and pools that it has."""
    view.title = " ".join(filter(None, (sheet.coat, sheet.tradition)))
    if not sheet.is_pc:
        view.stats = {stat: value for stat, value in view.stats.items() if value}
        for section in view.sections:
            section.rows = [row for row in section.rows if row.text not in ("0", "0 of 0")]
        view.sections = [section for section in view.sections if section.rows]
    return view


def list_conditions(sheet: InkwarrenSheet) -> list[str]:
    """Return the named conditions of `sheet`, and "Broken" once its Armor is spent."""
    armor = Pool(sheet, ARMOR)
    broken = ["Broken"] if armor.maximum and not armor.current else []
    return [*broken, *sheet.keepsakes["condition"]]


def count_resources(sheet: InkwarrenSheet) -> dict[str, int]:
    """Return a woodlander's Hope and, in a Battle, what remains of the turn."""
    if not sheet.is_pc:
        return {}
    hope = Pool(sheet, HOPE)
    counters = ("heartbeats", "dashes") if is_in_battle(sheet.context) else ()
    budget = {counter.title(): TurnBudget(sheet).get_count(counter) for counter in counters}
    return {hope.label: hope.current, **budget}


def build_sheet_sections(sheet: InkwarrenSheet) -> list[Section]:
    """Return the sections of `sheet` that follow its stats and pools."""
    custom_stats = {
        name: f"{value:+}, a {kind.title()}"
        for kind, stats in sheet.custom_stats.to_dict().items()
        for name, value in stats.items()
    }
    bonuses = {kind.title(): f"{value:+}" for kind, value in sheet.bonuses.to_dict().items()}
    if stacks := sheet.fortune:
        bonuses["Next roll"] = f"{stacks * sheet.pack.fortune:+}"
    exploit_texts = {name: format_exploit(exploit) for name, exploit in sheet.exploits.items()}
    keepsakes = {
        keepsake.plural: ", ".join(sheet.keepsakes[kind])
        for kind, keepsake in sheet.pack.keepsakes.items()
    }
    details = {
        "Tradition": sheet.tradition,
        "Song": sheet.song,
        "Coat": sheet.coat,
        "Stance": sheet.stance,
    }
    return build_sections(
        {
            "Bonuses": custom_stats | bonuses,
            "Woodlander": drop_empty_values(details),
            "Exploits": exploit_texts,
            "Story": drop_empty_values(keepsakes),
        }
    )


def build_table_sections(context: InkwarrenContext) -> list[Section]:
    """Return the sections for the Voice, the current Battle and the house rules."""
    table_state = TableState(context)
    stakes = {kind.title(): degree for kind, degree in table_state.stakes.items()}
    return build_sections(
        {
            "The Voice": {"Doubt": table_state.get_pool(DOUBT), **stakes},
            "Battle": _describe_battle(context) if is_in_battle(context) else {},
            "House rules": get_house_rules(context),
        }
    )


def _describe_battle(context: InkwarrenContext) -> dict[str, object]:
    battle = BattleState(context)
    rows: dict[str, object] = {
        "Round": battle.round_number,
        "Momentum": TableState(context).get_pool(MOMENTUM),
    }
    for sheet in context.list_band():
        remaining = TurnBudget(sheet).format_remaining()
        rows[sheet.name] = "; ready: ".join([remaining, *battle.ripostes[sheet.id]])
    return rows
