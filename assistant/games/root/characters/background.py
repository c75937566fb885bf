"""A vagabond's background: story answers, and starting prestige and notoriety."""

from collections.abc import Sequence

from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.questions import NO, Question, build_entry_options
from assistant.games.root.characters import reputation
from assistant.games.root.characters.traits import RESUME_CREATION
from assistant.games.root.pack_sections.characters import NOTORIETY, PRESTIGE, FactionMark
from assistant.games.root.prompts import NONE_OPTION, require_vagabond
from assistant.games.root.sheet import RootContext, RootSheet

ACTIONS = ActionRegistry()


def apply_faction_mark(
    sheets: Sequence[RootSheet], faction: str, faction_mark: FactionMark
) -> None:
    """Mark the prestige and notoriety of `faction_mark` with `faction` on each of `sheets`."""
    for kind, amount in ((PRESTIGE, faction_mark.prestige), (NOTORIETY, faction_mark.notoriety)):
        if amount:
            reputation.mark_group_boxes(sheets, faction, kind, amount, is_during_play=False)


def get_unanswered_keys(sheet: RootSheet) -> list[str]:
    """Return the keys of the background questions that `sheet` has not answered."""
    rules, playbook_id = sheet.pack.creation, sheet.playbook
    keys = [
        key
        for key, faction_mark in rules.factions.items()
        if not faction_mark.playbooks or playbook_id in faction_mark.playbooks
    ]
    keys += [key for key, story_part in rules.story.items() if story_part.text]
    return [key for key in keys if not sheet.background[key]]


def ask_next_question(sheet: RootSheet) -> None:
    """Ask and store the first unanswered background question of `sheet`."""
    context, key = sheet.context, get_unanswered_keys(sheet)[0]
    if faction_mark := context.pack.creation.factions.get(key):
        options = build_entry_options(context.pack.factions) + (
            [NONE_OPTION] if faction_mark.playbooks else []
        )
        text = faction_mark.ask.format(actor=sheet.name)
        _store_faction_answer(
            sheet, key, context.ask_choice(key, text, options, sheet, is_transient=True)
        )
    else:
        text = context.pack.creation.story[key].text.format(actor=sheet.name)
        question = Question(
            key=key, text=text, respondent_id=sheet.id, kind="text", is_transient=True
        )
        sheet.background[key] = context.ask_question(question)


def _store_faction_answer(sheet: RootSheet, key: str, faction: str) -> None:
    sheet.background[key] = faction
    if faction != NO:
        apply_faction_mark([sheet], faction, sheet.pack.creation.factions[key])


@ACTIONS.register("set_background_faction", access=Access.PLAYER, settles=RESUME_CREATION)
def set_background_faction(context: RootContext, key: str, faction: str) -> None:
    """Answer the background question `key` with `faction`, and apply its marks."""
    sheet = require_vagabond(context.actor)
    context.check_precondition(
        not sheet.background[key], f"{sheet.name}'s background already has that."
    )
    _store_faction_answer(sheet, key, faction)


@ACTIONS.register("set_story", access=Access.PLAYER, settles=RESUME_CREATION)
def set_story(context: RootContext, key: str, text: str) -> None:
    """Store `text` as the part `key` of the actor's background story."""
    sheet = require_vagabond(context.actor)
    context.emit_speech(f"{sheet.name}'s {context.pack.creation.story[key].name.lower()}: {text}")
    sheet.background[key] = text
