"""The wording of answers about sheets. Each function takes facts by character name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from assistant.dialogue.lookup.sheet_search import Subject
from assistant.engine.facts import STATUS_GROUP, Fact, FactKind
from assistant.engine.formatting import format_list

FactsByName = Mapping[str, Sequence[Fact]]
PhraseGetter = Callable[[Fact], str]

NEGATIONS = ("not", "without", "no", "lacks", "missing")

_REMAINDER_WORDS = ("left", "remaining", "spare", "free")


def get_phrase(fact: Fact) -> str:
    """Return the phrase for the value of `fact`."""
    return fact.phrase


def get_remaining_phrase(fact: Fact) -> str:
    """Return the phrase for what is left of `fact`, or else for its value."""
    return fact.remaining_phrase or fact.phrase


def get_maximum_phrase(fact: Fact) -> str:
    """Return the phrase for the limit of `fact`, or else for its value."""
    if fact.kind is FactKind.POOL and not fact.maximum_phrase:
        return f"{fact.phrase}, with no maximum on the sheet"
    return fact.maximum_phrase or fact.phrase


def format_subject(names: Sequence[str], singular_verb: str, plural_verb: str) -> str:
    """Return `names` with the verb that agrees: "Hob has", "Hob and Wisp have"."""
    return f"{format_list(names)} {plural_verb if names[1:] else singular_verb}"


def describe_facts(facts_by_name: FactsByName, to_phrase: PhraseGetter = get_phrase) -> list[str]:
    """Return sentences that state the facts. Characters with the same facts share a sentence."""
    names_by_clause: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    sentences = []
    for name, facts in facts_by_name.items():
        phrases: dict[FactKind | None, list[str]] = defaultdict(list)
        for fact in facts:
            has_own_verb = fact.kind in (FactKind.ATTRIBUTE, FactKind.CONDITION)
            phrases[fact.kind if has_own_verb else None].append(to_phrase(fact))
        for kind, verbs in ((None, ("has", "have")), (FactKind.CONDITION, ("is", "are"))):
            if phrases[kind]:
                names_by_clause[(*verbs, format_list(phrases[kind]))].append(name)
        sentences += [f"{name}'s {phrase}" for phrase in phrases[FactKind.ATTRIBUTE]]
    return [
        f"{format_subject(names, singular_verb, plural_verb)} {text}"
        for (singular_verb, plural_verb, text), names in names_by_clause.items()
    ] + sentences


def describe_values(
    facts_by_name: FactsByName, subject: Subject, to_phrase: PhraseGetter = get_phrase
) -> list[str]:
    """State the facts about `subject`, and name the characters who have none."""
    if to_phrase is get_phrase:
        facts_by_name = {
            name: _drop_empty_facts(facts, subject) for name, facts in facts_by_name.items()
        }
        if sum(map(len, facts_by_name.values())) == 1:
            to_phrase = _get_detailed_phrase
    sentences = describe_facts(facts_by_name, to_phrase)
    if names := [name for name, facts in facts_by_name.items() if not facts]:
        sentences.append(_describe_absence(names, subject))
    return sentences


def _get_detailed_phrase(fact: Fact) -> str:
    return fact.detailed_phrase or fact.phrase


def _drop_empty_facts(facts: Sequence[Fact], subject: Subject) -> Sequence[Fact]:
    """Drop the zeroes that were not asked for one by one, as in a standing with every faction."""
    is_long = len(facts) > max(2, len(subject.terms))
    return [fact for fact in facts if fact.is_present] if is_long else facts


def _describe_absence(names: Sequence[str], subject: Subject) -> str:
    if subject.is_condition:
        return f"{format_subject(names, 'is', 'are')} not {subject.label}"
    if subject.terms[1:]:
        return f"{format_subject(names, 'has', 'have')} nothing that matches {subject.label}"
    if subject.label.islower():
        return f"{format_subject(names, 'has', 'have')} no {subject.label}"
    return f"{format_subject(names, 'does', 'do')} not have {subject.label}"


def describe_status(facts_by_name: FactsByName) -> list[str]:
    """State each character's marked tracks, depleted pools and conditions."""
    ailments, unharmed_names = {}, []
    for name, facts in facts_by_name.items():
        status_facts = [fact for fact in facts if STATUS_GROUP in fact.groups]
        ailments[name] = [
            fact
            for fact in status_facts
            if (fact.deficit if fact.kind is FactKind.POOL else fact.is_present)
        ]
        if not ailments[name]:
            unharmed_names.append(name)
    sentences = describe_facts(ailments)
    if unharmed_names:
        sentences.append(f"{format_subject(unharmed_names, 'is', 'are')} unharmed")
    return sentences


def describe_holders(facts_by_name: FactsByName, subject: Subject) -> list[str]:
    """Answer "who has" `subject`, or "who has not" if the question is negative."""
    matches = {
        name: [fact for fact in facts if _is_match(fact, subject)]
        for name, facts in facts_by_name.items()
    }
    all_facts = [fact for facts in facts_by_name.values() for fact in facts]
    is_antonym = any(map(subject.is_antonym_of, all_facts))
    if subject.has_word(*NEGATIONS):
        others = {name: facts for name, facts in facts_by_name.items() if not matches[name]}
        if others:
            return describe_values(others, subject)
        return ["Nobody", *describe_facts(matches)]
    if any(matches.values()):
        to_phrase = get_remaining_phrase if subject.has_word(*_REMAINDER_WORDS) else get_phrase
        return describe_facts(matches, to_phrase)
    if (
        is_antonym
        or subject.terms[1:]
        or subject.has_word("full", "maxed", "out", *_REMAINDER_WORDS)
    ):
        return ["Nobody"]
    verb = "is" if subject.is_condition else "has any" if all_facts else "has"
    return [f"Nobody {verb} {subject.label}"]


def _is_match(fact: Fact, subject: Subject) -> bool:
    is_track, amount = fact.kind is FactKind.TRACK, fact.amount or 0
    if fact.amount is None:
        return not subject.is_antonym_of(fact)
    if subject.has_word("full", "maxed"):
        return fact.maximum is not None and not fact.deficit
    if subject.has_word("out") and subject.has_word("of", "run", "ran"):
        return not (fact.deficit if is_track else amount)
    if not subject.is_antonym_of(fact):
        return (
            bool(fact.deficit)
            if is_track and subject.has_word(*_REMAINDER_WORDS)
            else fact.is_present
        )
    if fact.kind is FactKind.STANDING:
        return amount < 0
    return bool(fact.deficit) if fact.maximum and not is_track else amount <= 0


def describe_extreme(facts_by_name: FactsByName, subject: Subject, sign: int) -> list[str]:
    """Name the highest fact, or with a `sign` of -1 the lowest, and any that tie with it."""
    is_about_remainder = subject.has_word(*_REMAINDER_WORDS)
    # "Poorest" asks for the least money, however it was classified, and "least poor" for the most.
    antonym_sign = -1 if subject.has_word("least", "less") else 1

    def compute_score(fact: Fact) -> int:
        amount, is_track = fact.amount or 0, fact.kind is FactKind.TRACK
        if subject.is_antonym_of(fact):
            return antonym_sign * (fact.deficit if fact.maximum and not is_track else -amount)
        return sign * (fact.deficit if is_track and is_about_remainder else amount)

    numeric_facts = {
        name: [fact for fact in facts if fact.amount is not None]
        for name, facts in facts_by_name.items()
    }
    all_facts = [fact for facts in numeric_facts.values() for fact in facts]
    top_score = max(map(compute_score, all_facts))
    leaders = _drop_empty_lists(
        (name, [fact for fact in facts if compute_score(fact) == top_score])
        for name, facts in numeric_facts.items()
    )
    if len(all_facts) > len(subject.terms) == 1 and not any(fact.is_present for fact in all_facts):
        return [f"Nobody has any {subject.label}"] if len(facts_by_name) > 1 else ["All are zero"]
    sentences = describe_facts(leaders, get_remaining_phrase if is_about_remainder else get_phrase)
    is_tie = sum(map(len, leaders.values())) > 1
    return [f"A tie: {sentences[0]}", *sentences[1:]] if is_tie else sentences


def _drop_empty_lists(pairs: Iterable[tuple[str, list[Fact]]]) -> dict[str, list[Fact]]:
    return {name: facts for name, facts in pairs if facts}
