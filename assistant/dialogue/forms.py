"""The forms that a seat is offered, and the dry run that turns a form's values into commands."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from random import Random

from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine.commands import Command
from assistant.engine.errors import CommandRejectedError
from assistant.engine.executor import CommandExecutor
from assistant.engine.forms.definitions import CREATION_FORM_ID, FormDefinition
from assistant.engine.forms.draft import FormDraft
from assistant.engine.forms.fields import restrict_to_character
from assistant.engine.forms.schemas import FieldValue, Form
from assistant.engine.questions import Question
from assistant.engine.state import CampaignState, Json


@dataclass(frozen=True)
class FormResult:
    """A run of the form `title`. `error` is the first value that was missing or refused."""

    title: str
    draft: FormDraft
    error: CommandRejectedError | None


def list_forms(snapshot: CampaignSnapshot, seat_character_id: str | None) -> list[Form]:
    """Return the forms that `seat_character_id` (None for the GM) can fill in."""
    views = (
        _build_view(snapshot, definition, seat_character_id)
        for definition in _get_definitions(snapshot)
    )
    return [view for view in views if view]


def _get_definitions(snapshot: CampaignSnapshot) -> list[FormDefinition]:
    build_forms = snapshot.loaded_game.game.build_forms
    return snapshot.cache.get_or_compute("forms", snapshot.create_context(), build_forms)


def _build_view(
    snapshot: CampaignSnapshot, definition: FormDefinition, seat_character_id: str | None
) -> Form | None:
    """Return the view of `definition` for the seat, or None if it is not offered there."""
    view, character_ids = definition.view, definition.character_ids
    if seat_character_id:
        is_second_character = view.id == CREATION_FORM_ID and snapshot.is_pc(seat_character_id)
        if view.gm_only or is_second_character:
            return None
        fields = [restrict_to_character(field, seat_character_id) for field in view.fields]
        view = view.model_copy(update={"fields": fields})
        character_ids = character_ids and [key for key in character_ids if key == seat_character_id]
    has_empty_choice = any(
        field.kind in ("choice", "choices") and not field.options for field in view.fields
    )
    return None if has_empty_choice or character_ids == [] else view


def run_form(
    snapshot: CampaignSnapshot,
    seat_character_id: str | None,
    form_id: str,
    values: Mapping[str, FieldValue],
    is_preview: bool = False,
) -> FormResult:
    """Run the procedure of `form_id` on `values`, without changing anything.

    `is_preview` means that its steps will be displayed.
    Raise `CommandRejectedError` if the seat is not offered that form.
    """
    definition = next(
        (entry for entry in _get_definitions(snapshot) if entry.view.id == form_id), None
    )
    if definition is None or _build_view(snapshot, definition, seat_character_id) is None:
        raise CommandRejectedError("That form is not available here.")
    game = snapshot.loaded_game.game
    executor = CommandExecutor(game, Random(0))

    def dry_run(
        state: CampaignState, command: Command, answers: Mapping[str, Json]
    ) -> tuple[CampaignState, Question | None]:
        result = executor.start_command(state, command, serial=0, prior_answers=answers)
        return result.state, result.execution.question

    @cache
    def get_descriptions() -> dict[str, str]:
        return {entry.name: entry.text for entry in game.list_catalog_entries()}

    draft = FormDraft(
        snapshot.create_context(), values, seat_character_id, dry_run, get_descriptions, is_preview
    )
    try:
        definition.fill(draft)
    except CommandRejectedError as error:
        return FormResult(definition.view.title, draft, error)
    return FormResult(definition.view.title, draft, None)
