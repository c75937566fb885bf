"""The reader of labelled turns."""

import pytest

from assistant.common.errors import SayrollError
from assistant.nlu.classifier.corpus import INTENTS_DIRECTORY
from assistant.nlu.intent_model.corpus import QuestionContext, read_example_file


def read_turns(tmp_path, content):
    path = tmp_path / "turns.txt"
    path.write_text(content)
    return read_example_file(path)


def test_every_built_in_example_file_parses():
    paths = list(INTENTS_DIRECTORY.glob("**/examples/*.txt"))
    assert [path for path in paths if not read_example_file(path)] == []


def test_segments_are_located_in_the_unlabelled_text(tmp_path):
    [turn] = read_turns(tmp_path, "# A comment.\nadd: [PC](who)'s  hurt | undo: no, [that](old)\n")
    assert turn.text == "PC's hurt no, that"
    assert [clause.intent for clause in turn.clauses] == ["add", "undo"]
    assert [
        (clause_index, offset, segment.role)
        for clause_index, offset, segment in turn.locate_segments()
        if segment.role
    ] == [(0, 0, "who"), (1, 14, "old")]


def test_question_stays_open_until_a_bare_question_mark(tmp_path):
    pick, answer, chat = read_turns(
        tmp_path, "? Which? :: Red; Green; Blue\npick=1,3: not green\nno: none\n?\nchat: hello"
    )
    assert pick.question == answer.question == QuestionContext("Which?", ("Red", "Green", "Blue"))
    assert pick.clauses[0].option_indexes == (0, 2)
    assert chat.question is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("take two injury", 'the form "intent: words"'),
        ("add: take [two](number)", '"number" is not a role'),
        ("add: take [two] injury", "bracket outside a slot"),
        ("pick=3: the last", "has 2 options"),
        ("pick=0: none", "out of range"),
        ("pick: red", "takes option numbers"),
        ("yes=1: sure", "takes option numbers"),
    ],
)
def test_malformed_line_is_reported_with_its_path_and_number(tmp_path, line, message):
    with pytest.raises(SayrollError, match=rf"turns\.txt:3: .*{message}"):
        read_turns(tmp_path, f"? Which? :: Red; Green\n\n{line}\n")
