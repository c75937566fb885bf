"""A pack edit closes a suspended move only if it changes a rule that the move depends on."""

import shutil
from itertools import islice
from random import Random

import pytest

from assistant.dialogue.game_loader import load_game
from assistant.engine.commands import ATTEMPT_ACTION_ID, Command
from assistant.engine.errors import CommandRejectedError, StaleExecutionError
from assistant.engine.executor import CommandExecutor, ExecutionState
from tests.packs.released_moves import read_released_moves
from tests.support.cli import BUILT_IN_GAMES
from tests.support.harness import DialogueHarness
from tests.support.packs import replace_text, write_house_rules
from tests.support.paths import DOCS_DIRECTORY


def load_edited_game(game_id, changes):
    return load_game(write_house_rules(game_id, changes).name).game


def load_reworded_game(game_id):
    """Load `game_id` with a different text, page and alias for every move, stat and track."""
    pack = load_game(game_id).game.pack
    changes = {
        part: {
            key: {"text": "Reworded.", "page": 1, "aliases": [*rule.aliases, f"old {key}"]}
            for key, rule in getattr(pack, part).items()
        }
        for part in ("moves", "stats", "tracks")
    }
    return load_edited_game(game_id, {part: rules for part, rules in changes.items() if rules})


def run_answer(game, state, execution, answer):
    return CommandExecutor(game, Random(1)).resume_command(state, execution, answer, serial=2)


def generate_suspended_steps(game, state, character_ids):
    """Attempt every move, and yield each suspended step with an answer that the rules accept."""
    rng = Random(0)
    for trigger in game.get_triggers():
        actor_ids = (rng.choice(character_ids),)
        command = Command(
            action=ATTEMPT_ACTION_ID, args={"trigger": trigger}, character_ids=actor_ids
        )
        try:
            step = CommandExecutor(game, rng).start_command(state, command, serial=1)
            for _ in range(6):
                if not (question := step.execution.question):
                    break
                answer = rng.choice(list(islice(question.iter_valid_answers(), 20)) or ["Oak"])
                next_step = run_answer(game, step.state, step.execution, answer)
                yield step, answer, next_step
                step = next_step
        except CommandRejectedError:
            continue


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_rewording_a_pack_closes_no_suspended_move(game_id):
    snapshot = DialogueHarness(game_id).dialogue.snapshot
    edited = load_reworded_game(game_id)
    cases = list(
        generate_suspended_steps(snapshot.loaded_game.game, snapshot.state, snapshot.band_ids)
    )
    assert len(cases) > 5
    for step, answer, expected in cases:
        stored = ExecutionState.model_validate_json(step.execution.model_dump_json())
        format_1 = stored.model_copy(update={"trace_digest": ""})
        for execution in (stored, format_1):
            assert run_answer(edited, step.state, execution, answer).state == expected.state


@pytest.mark.parametrize("game_id", BUILT_IN_GAMES)
def test_released_move_resumes_under_a_reworded_pack(game_id):
    state, moves = read_released_moves(game_id)
    assert moves
    for game in (load_game(game_id).game, load_reworded_game(game_id)):
        for execution in moves:
            answer = next(execution.question.iter_valid_answers())
            step = run_answer(game, state, execution, answer)
            assert answer in step.execution.answers.values()


def test_released_move_closes_if_its_roll_would_differ():
    state, (execution,) = read_released_moves("root")
    game = load_edited_game("root", {"limits": {"strong": 11}})
    with pytest.raises(StaleExecutionError):
        run_answer(game, state, execution, next(execution.question.iter_valid_answers()))


@pytest.mark.parametrize(
    ("game_id", "trigger", "changes"),
    [
        ("inkwarren", "brawn", {"moves": {"brawn": {"virtue": "insight"}}}),
        ("things-in-the-woods", "search", {"moves": {"search": {"takes": "nothing"}}}),
        ("root-quickstart", "persuade", {"moves": {"persuade": {"weak": "They refuse"}}}),
        ("borchardbriar", "notice", {"skills": {"notice": {"needs": "shaken"}}}),
    ],
)
def test_editing_the_attempted_move_closes_it(game_id, trigger, changes):
    harness = DialogueHarness(game_id)
    actor_id = harness.dialogue.snapshot.band_ids[0]
    harness.execute_action("set_real_dice", actor_names=actor_id, real=True)
    harness.execute_action(ATTEMPT_ACTION_ID, actor_names=actor_id, trigger=trigger)
    execution = harness.dialogue.snapshot.pending_questions[0].execution
    answer = next(execution.question.iter_valid_answers())
    with pytest.raises(StaleExecutionError):
        run_answer(load_edited_game(game_id, changes), harness.state, execution, answer)


PICK = ("Tobin rolls Run the Rapids", (4, 4), "the mail")
HELP = ("Tobin rolls Run the Rapids", (3, 4), "Maud helps")
HOOK = ("Maud rolls Run the Rapids", (3, 3), "yes")


@pytest.mark.parametrize(
    ("exchange", "file", "old", "new", "is_closed"),
    [
        (PICK, "moves.yaml", "moves:", "# A comment.\nmoves:", False),
        (PICK, "moves.yaml", "On 10 or more you are through.", "Ten is safe.", False),
        (PICK, "moves.yaml", "[the mail]", "[the mail, the post]", False),
        (PICK, "moves.yaml", "weak: {pick: 1}", "weak: [{pick: {count: 1}}]", False),
        (PICK, "moves.yaml", "roll: patter", "roll: lore", False),
        (PICK, "moves.yaml", "adjust: {roll: 2}", "adjust: {roll: 3}", False),
        (PICK, "moves.yaml", "moves:", "moves:\n  pray: {name: Pray, roll: lore}", False),
        (PICK, "game.yaml", "starting_bonus: 1", "starting_bonus: 2", False),
        (PICK, "moves.yaml", "do: {mark: {debt: 1}}}", "do: {mark: {debt: 2}}}", True),
        (PICK, "moves.yaml", "weak: {pick: 1}", "weak: [{pick: 1}, {mark: {chill: 1}}]", True),
        (PICK, "moves.yaml", "roll: grit", "roll: patter", True),
        (PICK, "game.yaml", "starting_bonus: 1", "weak: 8", True),
        (HELP, "moves.yaml", "roll: patter", "roll: lore", False),
        (HELP, "game.yaml", "cost: {chill: 1}", "cost: {chill: 2}", False),
        (HELP, "game.yaml", "help: {amount: 1", "help: {amount: 4", False),
        (HOOK, "moves.yaml", "On a stretch that you know", "In home waters", False),
        (HOOK, "moves.yaml", "swap: lore}", "swap: lore, do: {mark: {debt: 1}}}", True),
    ],
)
def test_edit_closes_only_a_move_that_depends_on_it(
    data_directory, exchange, file, old, new, is_closed
):
    pack = shutil.copytree(
        DOCS_DIRECTORY / "examples/the-long-haul", data_directory / "packs/the-long-haul"
    )
    harness = DialogueHarness(pack.name)
    request, dice, answer = exchange
    assert harness.send_text(request, dice=dice).question
    rolled = harness.dialogue.snapshot.pending_questions[0].execution.dice_rolls
    replace_text(pack / file, old, new)
    reply = harness.send_text(answer)
    assert ("rules changed" in reply.text) == is_closed, reply.text
    if is_closed and rolled:
        assert harness.send_text("Tobin rolls Haggle").roll.dice == list(dice)
