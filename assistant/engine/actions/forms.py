"""The forms that every game offers, and the first step of every character builder."""

from assistant.engine.actions.roster import validate_name
from assistant.engine.context import ActionContext
from assistant.engine.forms.definitions import FormDefinition, define_form
from assistant.engine.forms.draft import FormDraft, report_at_field
from assistant.engine.forms.fields import (
    CHARACTER_FIELD,
    build_character_field,
    build_choice_field,
    build_number_field,
    build_text_field,
    get_sheet_names,
)
from assistant.engine.pack_schema import MAX_NUMBER
from assistant.engine.questions import YES
from assistant.engine.sheet import NPC
from assistant.engine.sheet_schema import get_name_from_id


def ask_new_name(draft: FormDraft) -> str:
    """Return the name of the seat, or else ask for a name that is valid and unused."""
    if draft.seat_character_id:
        return get_name_from_id(draft.seat_character_id)
    name: str = draft.ask_step("Name", build_text_field("name", "Name"))["name"]
    with report_at_field("name"):
        validate_name(draft.context, name)
    return name


def build_default_forms(context: ActionContext) -> list[FormDefinition]:
    """Return the forms for tracks, stats, notes, the roster and the end of a session."""
    pack, character = context.pack, build_character_field(context)
    sheets = [*context.list_sheets(), *context.list_sheets(NPC)]
    anyone = build_choice_field(CHARACTER_FIELD, "Character", get_sheet_names(sheets))
    tracks = {
        key: track.name
        for key, track in pack.tracks.items()
        if any(sheet.has_track(key) for sheet in context.list_sheets())
    }
    boxes = (build_choice_field("track", "Track", tracks), build_number_field("amount", "Boxes", 1))
    stat = build_choice_field("stat", "Stat", {key: stat.name for key, stat in pack.stats.items()})
    value, note = (
        build_number_field("value", "Value", -MAX_NUMBER),
        build_text_field("text", "Note"),
    )
    return [
        define_form("mark", "Mark a track", character, *boxes),
        define_form("clear", "Clear a track", character, *boxes),
        define_form("set_stat", "Set a stat", character, stat, value),
        define_form("note", "Keep a note", note),
        define_form("secret_note", "Keep a GM's note", note, is_gm_only=True),
        define_form(
            "rename",
            "Rename someone",
            anyone,
            build_text_field("name", "New name"),
            is_gm_only=True,
        ),
        define_form(
            "remove", "Remove someone", anyone, answers={"remove#1": [YES]}, is_gm_only=True
        ),
        define_form("end_session", "End the session", is_gm_only=True),
    ]
