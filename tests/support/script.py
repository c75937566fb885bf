"""Scripted conversations: one step per line.

    (delivery) utterance [dice] => expectation & expectation

A long step continues after a backslash, before its `=>` or an `&`.

Only the utterance is required. `[4 3]` queues the faces that the assistant rolls, and the step
fails if it leaves any unused. A delivery is one or more of these, separated by commas:

    (overheard)         Not addressed to the assistant, as from an open microphone.
    (typed by Hob)      Addressed, with a known speaker and the GM's authority.
    (from Hob's seat)   Addressed, with that seat's authority.
    (after 8 s)         The clock advances first.
    (real dice 4 3)     The utterance carries the faces of physical dice.

An expectation is a case-sensitive fragment of the spoken reply, or one of these:

    (without help)          The reply does not contain "help", in any case.
    (silent)                There is no reply and no state change.
    (asks), (does not ask)  The reply has a question, or has none.
    (total 7)               The reply has a roll with that total.
    (Hob injury = 2)        That many boxes of the track are marked afterwards.
    (hob.stats.might = 2)   The campaign state has that JSON value at the dotted path afterwards.
"""

import json
import re
from dataclasses import dataclass

from assistant.engine.state import get_value

STEP_PATTERN = re.compile(
    r"(?:\((?P<delivery>[^)]*)\) )?(?P<text>.+?)"
    r"(?: \[(?P<faces>[\d ]+)\])?(?: +=> (?P<expected>.+))?"
)


@dataclass
class ScriptStep:
    """One utterance, how it is delivered, and the expectations on its reply."""

    text: str
    faces: tuple[int, ...] = ()
    expectations: tuple[str, ...] = ()
    is_addressed: bool = True
    speaker: str | None = None
    seat: str | None = None
    delay_s: int = 0
    real_dice: tuple[int, ...] = ()


def parse_step(line, is_addressed=True):
    """Parse `line`. `is_addressed` applies unless the line's delivery overrides it."""
    match = STEP_PATTERN.fullmatch(line)
    if re.search("[-=]>", match["text"]):
        raise ValueError(f"malformed arrow in {line!r}; expected 'utterance => expectation'")
    step = ScriptStep(
        match["text"],
        faces=tuple(map(int, (match["faces"] or "").split())),
        expectations=tuple(re.split(" +& ", match["expected"])) if match["expected"] else (),
        is_addressed=is_addressed,
    )
    for delivery in match["delivery"].split(", ") if match["delivery"] else ():
        match delivery.split():
            case ["overheard"]:
                step.is_addressed = False
            case ["typed", "by", name]:
                step.is_addressed, step.speaker = True, name
            case ["from", name, "seat"]:
                step.is_addressed, step.seat = True, name.removesuffix("'s")
            case ["after", seconds, "s"]:
                step.delay_s = int(seconds)
            case ["real", "dice", *faces]:
                step.real_dice = tuple(map(int, faces))
            case _:
                raise ValueError(f"unknown delivery {delivery!r} in {line!r}")
    return step


def is_expectation_met(expectation, reply, harness, previous_state):
    """Return True if `reply` and the state of `harness` satisfy `expectation`."""
    if not (match := re.fullmatch(r"\((.*)\)", expectation)):
        return expectation in reply.text
    path, separator, value = match[1].partition(" = ")
    if separator and "." in path:
        return get_value(harness.state, tuple(path.split("."))) == json.loads(value)
    match match[1].split():
        case ["without", *words]:
            return " ".join(words).casefold() not in reply.text.casefold()
        case ["silent"]:
            return not reply.text and harness.state == previous_state
        case ["asks"]:
            return reply.question is not None
        case ["does", "not", "ask"]:
            return reply.question is None
        case ["total", total]:
            return reply.roll is not None and reply.roll.total == int(total)
        case [*name, track, "=", count]:
            return harness.count_marked(" ".join(name), track) == int(count)
    raise ValueError(f"unknown expectation {expectation!r}")


def run_step(harness, step):
    """Send `step`, and return its reply with the expectations that are not met."""
    harness.advance_clock(step.delay_s)
    harness.queue_rolls(*step.faces)
    previous_state = harness.state
    reply = harness.send_text(
        step.text, step.speaker, step.real_dice, is_addressed=step.is_addressed, seat=step.seat
    )
    unmet = [
        expectation
        for expectation in step.expectations
        if not is_expectation_met(expectation, reply, harness, previous_state)
    ]
    if harness.dice.queued_faces:
        unmet.append(f"a roll of the queued faces {list(harness.dice.queued_faces)}")
    return reply, unmet


def run_script(harness, *scripts, is_addressed=True, step_interval_s=0, max_reply_words=None):
    """Run every line of `scripts` in order, and return the replies.

    With `is_addressed=False`, steps default to overheard. The clock advances by `step_interval_s`
    before each step. Raises AssertionError at the first step with an unmet expectation or a reply
    longer than `max_reply_words`.
    """
    __tracebackhide__ = True
    lines = [line.strip() for script in scripts for line in script.splitlines() if line.strip()]
    if not lines:
        raise ValueError("scripts contain no step")
    replies = []
    for step_number, line in enumerate(lines, start=1):
        harness.advance_clock(step_interval_s)
        reply, unmet = run_step(harness, parse_step(line, is_addressed))
        if max_reply_words and len(reply.text.split()) > max_reply_words:
            unmet.append(f"at most {max_reply_words} words")
        if unmet:
            raise AssertionError(
                f"step {step_number}: {line}\nreply: {reply.text!r}\nexpected: {' & '.join(unmet)}"
            )
        replies.append(reply)
    return replies
