"""Builds the views of vagabonds, NPCs and the table. Their text is also read aloud."""

from collections import defaultdict
from collections.abc import Mapping

from assistant.engine.formatting import format_list, format_number, format_quantity
from assistant.engine.pack_schema import PackEntry, select_entries
from assistant.engine.pbta import harm
from assistant.engine.state import StatePath
from assistant.engine.view_builders import build_rows, drop_empty_values, get_names
from assistant.engine.views import Boxes, Character, Place, Row, Section, Standing
from assistant.games.root import gear
from assistant.games.root.characters import connections, creation, drives, item_design, reputation
from assistant.games.root.gm import scenes
from assistant.games.root.gm.queries import format_journey, list_clearing_notes
from assistant.games.root.gm.woodland import (
    Clearing,
    get_clearings,
    get_controlled_clearings,
    get_current_clearing,
    get_war_factions,
)
from assistant.games.root.prompts import format_faction_name
from assistant.games.root.sheet import RootContext, RootSheet
from assistant.games.root.sheet_schema import Connection, Item
from assistant.games.root.table_state import PrepState, TableState


def extend_vagabond_view(view: Character, sheet: RootSheet) -> Character:
    """Add Root's sections and Reputation to the common PbtA `view` of `sheet`; return it."""
    standings = {key: reputation.get_standing(sheet, key) for key in sheet.pack.factions}
    rows_by_title = {
        "Training": _build_training_rows(sheet),
        "Gear": _build_gear_rows(sheet),
        "Burden": _build_load_rows(sheet),
        "Reputation": [
            Row(label=sheet.pack.factions[key].name, text=reputation.format_standing(standing))
            for key, standing in standings.items()
        ],
        "Motives": _build_motive_rows(sheet),
        "Connections": [
            Row(
                label=connections.get_kind_name(sheet.pack, connection.kind),
                text=_format_connection_details(sheet, connection),
            )
            for connection in connections.get_connections(sheet)
        ],
        "Projects": [
            Row(label=name, track=Boxes(marked=project["marked"], size=project["size"]))
            for name, project in sheet.projects.to_dict().items()
        ],
        "Background": _build_background_rows(sheet),
    }
    view.reputation = {key: Standing(**vars(standing)) for key, standing in standings.items()}
    view.sections += [
        Section(title=title, rows=rows) for title, rows in rows_by_title.items() if rows
    ]
    return view


def _build_training_rows(sheet: RootSheet) -> list[Row]:
    def format_names(field_name: str) -> str:
        known_moves = select_entries(sheet.pack.moves, sheet.get_trait_map(field_name).to_dict())
        return format_list(move.name for move in known_moves.values()) or "none"

    rows = [Row(label="Feats", text=format_names("feats"))] * bool(sheet.pack.feats.untrained)
    rows.append(Row(label="Weapon skills", text=format_names("skills")))
    rows.append(Row(label="Advances", text=format_number(sheet.advances)))
    open_steps = creation.format_open_steps(sheet)
    return rows + [Row(label="Still to choose", text=open_steps)] * bool(open_steps)


def _build_wear_boxes(item: Item) -> Boxes | None:
    return Boxes(**item.wear.model_dump()) if item.wear.size and not item.destroyed else None


def _build_gear_rows(sheet: RootSheet) -> list[Row]:
    rows = [
        Row(
            label=item.name,
            text=item_design.format_item_details(sheet.pack, item),
            track=_build_wear_boxes(item),
        )
        for item in gear.get_items(sheet).values()
    ]
    return [*rows, Row(label="Value", text=format_number(sheet.value))]


def _build_load_rows(sheet: RootSheet) -> list[Row]:
    unburdened_load, max_load = item_design.compute_load_limits(sheet)
    state = (
        f"burdened, limit {format_number(max_load)}"
        if item_design.is_burdened(sheet)
        else f"burdened above {format_number(unburdened_load)}"
    )
    return [
        Row(label="Load", text=f"{format_number(item_design.compute_carried_load(sheet))}, {state}")
    ]


def _build_motive_rows(sheet: RootSheet) -> list[Row]:
    nature = sheet.pack.natures.get(sheet.nature or "")
    unfulfilled = drives.get_unfulfilled_drives(sheet)

    def format_drive(key: str) -> str:
        notes = [sheet.drives[key], "" if key in unfulfilled else "fulfilled"]
        annotation = ", ".join(filter(None, notes))
        return drives.get_drives(sheet)[key].name + f" ({annotation})" * bool(annotation)

    return [
        Row(label="Nature", text=nature.name if nature else "not chosen"),
        Row(
            label="Drives",
            text=format_list(map(format_drive, drives.get_drives(sheet))) or "not chosen",
        ),
    ]


def _format_connection_details(sheet: RootSheet, connection: Connection) -> str:
    factions = sheet.pack.factions
    faction_by_verb = {"helped": connection.helped, "harmed": connection.harmed}
    phrases = [
        f"{verb} the {factions[key].name}"
        for verb, key in faction_by_verb.items()
        if key and key in factions
    ]
    return ", ".join([f"to {connections.get_target_name(sheet, connection)}", *phrases])


def _build_background_rows(sheet: RootSheet) -> list[Row]:
    pack, answers = sheet.pack, sheet.background.to_dict()
    story_rows = [
        Row(label=story_part.name, text=answers[key])
        for key, story_part in select_entries(pack.creation.story, answers).items()
    ]
    return story_rows + [
        Row(label=faction_mark.label, text=pack.factions[answers[key]].name)
        for key, faction_mark in pack.creation.factions.items()
        if answers.get(key) in pack.factions
    ]


def list_conditions(sheet: RootSheet) -> list[str]:
    """Return "Burdened" or "Disarmed", if either applies to `sheet`."""
    if sheet.is_pc:
        return ["Burdened"] if item_design.is_burdened(sheet) else []
    return ["Disarmed"] if sheet.is_disarmed else []


def count_resources(sheet: RootSheet) -> dict[str, int]:
    """Return the Value of a vagabond, and the advances if there are any."""
    advances = {"Advances": sheet.advances} if sheet.advances else {}
    return {"Value": sheet.value, **advances} if sheet.is_pc else {}


def get_field_label(sheet: RootSheet, path: StatePath) -> str:
    """Return the display name of the Root field at `path`, or "" for any other field."""
    match path:
        case ("gear", item_key, "wear", "marked"):
            return f"{sheet.get_item_state(item_key).name} wear"
    return ""


def list_abilities(sheet: RootSheet) -> list[str]:
    """List the feats, weapon skills and beneficial gear tags of `sheet`, one phrase for each."""
    pack = sheet.pack
    tags = select_entries(
        pack.tags, (tag for item in gear.get_intact_items(sheet).values() for tag in item.tags)
    )
    rules_by_title: dict[str, Mapping[str, PackEntry]] = {
        "feats": select_entries(pack.moves, sheet.feats.to_dict()),
        "weapon skills": select_entries(pack.moves, sheet.skills.to_dict()),
        "from gear,": {key: tag for key, tag in tags.items() if tag.value > 0},
    }
    return [
        f"{title} {format_list(get_names(rules))}"
        for title, rules in rules_by_title.items()
        if rules
    ]


def list_reminders(context: RootContext) -> list[str]:
    """Return recap lines for unspent advances and unfinished vagabonds."""
    names_by_advance_count: dict[int, list[str]] = defaultdict(list)
    for sheet in context.list_sheets():
        names_by_advance_count[sheet.advances].append(sheet.name)
    lines = [
        f"{format_list(names)} {'have' if names[1:] else 'has'} {format_quantity(count, 'advance')}"
        + " each" * bool(names[1:])
        for count, names in names_by_advance_count.items()
        if count
    ]
    unfinished = [sheet for sheet in context.list_sheets() if creation.format_open_steps(sheet)]
    names = format_list(sheet.name for sheet in unfinished)
    return [*lines, f"Still to finish: {names}"] if unfinished else lines


def build_npc_section(npc: RootSheet) -> Section:
    """Build the section that describes `npc`."""
    pack = npc.pack
    faction = pack.factions.get(npc.faction or "")
    harm_text = harm.format_track_amounts(pack, npc.attack_harm or pack.usual_harm)
    weapon = [harm_text, npc.weapon_range, "Reach" if npc.has_reach else ""]
    weapon += ["disarmed just now"] * npc.is_disarmed
    texts = {
        "Who": npc.description,
        "Mob": f"{npc.group_size} strong" if npc.group_size else "",
        "Attack": ", ".join(filter(None, weapon)),
        "Drive": npc.drive,
        "Faction": faction.name if faction else "",
        "Scene": "elsewhere" if npc.is_away else "",
    }
    return Section(title="NPC", rows=build_rows(drop_empty_values(texts)))


def build_places(context: RootContext) -> list[Place]:
    """Build the map view of each clearing."""
    current_clearing = get_current_clearing(context)
    return [
        Place(
            name=clearing.name,
            x=clearing.position[0],
            y=clearing.position[1],
            control=context.pack.factions[clearing.control].name,
            colour=list(context.pack.factions).index(clearing.control),
            notes=list_clearing_notes(clearing),
            paths=[other.name for other in clearing.neighbours],
            here=clearing == current_clearing,
        )
        for clearing in get_clearings(context)
    ]


def _build_war_row(context: RootContext, faction: str) -> Row:
    state = TableState(context).war[faction]
    parts = [format_quantity(len(get_controlled_clearings(context, faction)), "clearing")]
    if resources := state.get("resources"):
        parts.append(format_quantity(resources, "resource"))
    if captor := state.get("captor"):
        parts.append(f"someone held by {format_faction_name(context, captor)}")
    return Row(label=context.pack.factions[faction].name, text=", ".join(parts))


def build_table_sections(context: RootContext, is_for_gm: bool) -> list[Section]:
    """Build the journey and war sections and, if `is_for_gm`, the scene, job and prep sections."""
    rows_by_title = {
        "Journey": build_rows(drop_empty_values({"The band": format_journey(context)})),
        "The war": [
            _build_war_row(context, faction)
            for faction in get_war_factions(context)
            if get_clearings(context)
        ],
    }
    if is_for_gm:
        rows_by_title["In the scene"] = [
            Row(label=npc.name) for npc in scenes.get_present_npcs(context)
        ]
        rows_by_title["The job"] = build_rows(drop_empty_values(PrepState(context).job))
        for key, details in PrepState(context).notes_by_place.to_dict().items():
            rows_by_title[Clearing(context, key).name or key.title()] = build_rows(
                drop_empty_values(details)
            )
    return [Section(title=title, rows=rows) for title, rows in rows_by_title.items() if rows]
