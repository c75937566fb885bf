"""The character builder of a game that a PbtA pack defines."""

from assistant.engine.actions.forms import ask_new_name
from assistant.engine.commands import Command
from assistant.engine.forms.draft import FormDraft
from assistant.engine.forms.schemas import FormOption
from assistant.engine.pbta.pack_schema import PbtaPack


def build_playbook_options(pack: PbtaPack) -> list[FormOption]:
    """Return an option for each playbook, described by its text and its stats."""
    options = []
    for key, playbook in pack.playbooks.items():
        stats = ", ".join(
            f"{pack.get_stat_name(stat)}\N{NO-BREAK SPACE}{f'{value:+}' if value else 0}"
            for stat, value in playbook.stats.items()
        )
        text = "\n".join(filter(None, (playbook.text, stats)))
        options.append(FormOption(id=key, label=playbook.name, text=text))
    return options


def fill_creation_form(draft: FormDraft[PbtaPack]) -> None:
    """Ask for a name and a playbook. The questions of `create_character` are the other steps."""
    name = ask_new_name(draft)
    playbook = draft.ask_choice("playbook", "Playbook", build_playbook_options(draft.context.pack))
    command = Command(action="create_character", args={"name": name, "playbook": playbook})
    draft.apply_command(command, "playbook")
