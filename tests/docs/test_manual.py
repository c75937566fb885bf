"""The manual's transcripts, settings, command list and links match the product."""

import re
import subprocess

import pytest

from assistant.cli.main import app
from assistant.common.settings import load_settings
from tests.support.harness import DialogueHarness
from tests.support.paths import DOCS_DIRECTORY, REPOSITORY_ROOT
from tests.support.script import run_script
from tests.support.system import SAYROLL_EXECUTABLE

PAGE_PATHS = [REPOSITORY_ROOT / "README.md", *sorted(DOCS_DIRECTORY.rglob("*.md"))]


def read_page(name):
    return (DOCS_DIRECTORY / name).read_text("utf-8")


def read_code_block(name, language):
    """Return the first fenced block of `language` in the page `name`."""
    return re.search(rf"```{language}\n(.*?)```", read_page(name), re.DOTALL)[1]


def test_getting_started_transcript_matches_the_installed_command():
    lines = read_code_block("getting-started.md", "chat").splitlines()
    stdin = "".join(f"{line[2:]}\n" for line in lines[::2])
    stdout = subprocess.check_output(
        [SAYROLL_EXECUTABLE, "chat", "--sample"], input=stdin, text=True
    )
    assert [line for line in stdout.splitlines() if not line.startswith(" ")] == lines[1::2]


def test_settings_example_sets_the_port_and_the_wake_word(data_directory):
    data_directory.mkdir()
    (data_directory / "settings.toml").write_text(read_code_block("settings.md", "toml"))
    assert load_settings().port == 9000
    run_script(DialogueHarness(), "(overheard) Mag pie, Hob marks one injury => (Hob injury = 1)")


def test_every_command_is_in_the_manual_with_an_example_in_its_help():
    for command in app.registered_commands:
        assert f"`sayroll {command.name}`" in read_page("getting-started.md")
        assert f"sayroll {command.name}" in command.callback.__doc__.split("Example")[1]


@pytest.mark.parametrize(
    "path", PAGE_PATHS, ids=lambda path: str(path.relative_to(REPOSITORY_ROOT))
)
def test_relative_links_resolve(path):
    prose = re.sub(r"(`+).+?\1", "", path.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", prose)
    assert [target for target in targets if not (path.parent / target).exists()] == []
