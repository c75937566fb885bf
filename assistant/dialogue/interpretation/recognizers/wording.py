"""The words in which a reading by the intent model is confirmed, or reported as not done."""

from collections.abc import Sequence

from assistant.dialogue.ids import DialogueAction
from assistant.dialogue.interpretation.recognizers.clause_readings import ClauseReading
from assistant.dialogue.interpretation.request import Request
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine.commands import Command
from assistant.engine.formatting import format_list
from assistant.nlu.grammar import bindings
from assistant.nlu.grammar.bindings import BindingMatch

_PREPOSITIONS = {bindings.DETAIL: "with ", bindings.OTHER: "to ", "price": "for ", "old": "not "}
_UNSPOKEN_ROLES = (bindings.WHO, bindings.EXCEPT, bindings.CLAUSE)
_ROLE_NOUNS = {bindings.AMOUNT: "how many", bindings.WHO: "who", bindings.OTHER: "to whom"}


def format_summary(
    snapshot: CampaignSnapshot, readings: Sequence[ClauseReading], commands: Sequence[Command]
) -> str:
    """Return a phrase such as "mark two injury for Bram". `commands` are those of `readings`."""
    remaining_commands, phrases = list(commands), []
    for match in (match for reading in readings for match in reading.matches):
        phrase = _format_match(match)
        command = next((c for c in remaining_commands if c.action == match.definition.do), None)
        if command:
            remaining_commands.remove(command)
            sheet_ids = command.character_ids
            if not sheet_ids and command.default_actor_id:
                sheet_ids = (command.default_actor_id,)
            if sheet_ids and (bindings.WHO in match.args or _takes_subject(match)):
                phrase += f" for {format_list(map(snapshot.get_name, sheet_ids))}"
        phrases.append(phrase)
    return format_list(phrases)


def _takes_subject(match: BindingMatch) -> bool:
    definition = match.definition
    return bindings.WHO not in (*definition.ignore, *definition.roles)


def _format_match(match: BindingMatch) -> str:
    definition = match.definition
    verb = "" if definition.do == DialogueAction.ANSWER else definition.do.replace("_", " ")
    words = [
        _PREPOSITIONS.get(span.role, "") + span.text
        for span in match.used_spans
        if span.role not in _UNSPOKEN_ROLES
    ]
    return " ".join([definition.confirm or verb, *words]).strip()


def build_failure_command(
    request: Request, reading: ClauseReading, has_other_clauses: bool
) -> Command:
    """Return the command that says why the clause of `reading` was not done."""
    span, reason = reading.error.span if reading.error else None, ""
    if has_other_clauses:
        text = (
            f'I didn\'t catch "{request.get_clause_text(reading.clause)}", so I skipped that part'
        )
        return request.context.build_command(DialogueAction.FIXED_REPLY, text=text)
    if span and span.text:
        is_character = span.role in (bindings.WHO, bindings.EXCEPT)
        problem = "have no sheet for" if is_character else "didn't catch"
        reason = f'I {problem} "{span.text}"'
    elif span:
        reason = f"I didn't catch {_ROLE_NOUNS.get(span.role, 'which')}"
    return request.context.build_command(DialogueAction.NO_MATCH, reason=reason)
