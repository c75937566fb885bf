"""Actions that read sheets aloud, from the same views that the web page renders."""

from collections.abc import Sequence

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, Sheet
from assistant.engine.formatting import format_list, format_number
from assistant.engine.questions import NO, READ_MORE_OPTIONS
from assistant.engine.sheet import NPC
from assistant.engine.views import Row, Section

ACTIONS = ActionRegistry()


def format_row(row: Row) -> str:
    """Return `row` as spoken text."""
    if row.track is None:
        return f"{row.label} {row.text}".strip()
    if not row.track.marked:
        return f"{row.label} unmarked"
    return f"{row.label} {format_number(row.track.marked)} of {format_number(row.track.size)}"


def _speak_rows(sheet: Sheet, rows: Sequence[Row], empty_text: str = "nothing there") -> None:
    sheet.emit_status(f"{sheet.name}: {'; '.join(map(format_row, rows)) or empty_text}")


def _select_rows(sections: Sequence[Section], labels: Sequence[str]) -> list[Row]:
    """Return the rows with `labels`. A section title selects all its rows if none is named."""
    requested_labels = {label.casefold() for label in labels}
    rows = []
    for section in sections:
        matches = [row for row in section.rows if row.label.casefold() in requested_labels]
        rows += matches or (section.rows if section.title.casefold() in requested_labels else [])
    return rows


@ACTIONS.register("read_status", access=Access.QUERY)
def read_status(context: ActionContext) -> None:
    """Speak each actor's own tracks, and any other track that has marked boxes."""
    for sheet in context.actors:
        view = context.game.build_character_view(sheet)
        track_names = {context.pack.get_track_name(track) for track in view.tracks}
        rows = [row for section in view.sections for row in section.rows]
        track_rows = [
            row
            for row in rows
            if row.track and (row.track.marked or row.label.lower() in track_names)
        ]
        if track_rows and not any(row.track and row.track.marked for row in track_rows):
            sheet.emit_status(f"{sheet.name}: nothing marked")
        else:
            _speak_rows(sheet, track_rows or rows)


@ACTIONS.register("read_parts", access=Access.QUERY)
def read_parts(context: ActionContext, parts: Sequence[str], about: str = "") -> None:
    """Speak the rows and sections of each actor's sheet that `parts` and `about` name."""
    for sheet in context.actors:
        rows = _select_rows(context.game.build_character_view(sheet).sections, [*parts, about])
        _speak_rows(sheet, rows, f"no {format_list(parts, 'or')}")


@ACTIONS.register("read_sheet", access=Access.QUERY)
def read_sheet(context: ActionContext) -> None:
    """Speak the actor's sheet. A PC's is paginated by section, as it is too long for speech."""
    sheet = context.actor
    sections = [
        section for section in context.game.build_character_view(sheet).sections if section.rows
    ]
    if not sheet.is_pc:
        _speak_rows(sheet, [row for section in sections for row in section.rows])
        return
    for section_number, section in enumerate(sections, start=1):
        _speak_rows(sheet, section.rows)
        if section_number == len(sections):
            return
        if context.ask_choice("more", "More?", READ_MORE_OPTIONS, is_transient=True) == NO:
            context.emit_speech("All right")
            return


@ACTIONS.register("read_roster", access=Access.QUERY)
def read_roster(context: ActionContext) -> None:
    """Speak the names of the band, and those of the NPCs to the GM only."""
    context.emit_speech(
        format_list(sheet.name for sheet in context.list_band()) or "Nobody is at the table yet"
    )
    if npcs := context.list_sheets(NPC):
        context.emit_gm_text(f"NPCs: {format_list(sheet.name for sheet in npcs)}", is_spoken=True)
