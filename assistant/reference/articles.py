"""The articles of a game's reference: its glossary, derived facts and `reference` entries."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from assistant.common.diagnostics import Diagnostic
from assistant.common.yaml_io import read_yaml
from assistant.engine.aspects import Aspect, AspectTexts
from assistant.engine.formatting import format_sentence, format_title
from assistant.engine.game import Game
from assistant.engine.pack_schema import Pack, PackEntry, ReferenceEntry, ReferencePart
from assistant.reference.aspect_questions import build_aspect_questions
from assistant.reference.placeholders import PlaceholderError, fill_placeholders

SHARED_ENTRIES_DIRECTORY = Path(__file__).with_name("entries")
"""Holds common.yaml for every game, and a file for each `Game.grammar_id` that has entries."""
RULE_KIND = "Rule"
HOW_TO_KIND = "How to"


@dataclass(frozen=True)
class Passage:
    """One answer. `key` is an `Aspect` or the id of a `ReferencePart`."""

    key: str
    text: str
    page: int | None = None
    questions: tuple[str, ...] = ()
    """The example questions that the pack gives."""
    aspect_questions: tuple[str, ...] = ()
    """The example questions that come from templates. With any, `text` omits the entry's name."""


@dataclass(frozen=True)
class Article:
    """Everything that the reference says about one topic. It has at least one passage."""

    id: str
    """The kind and the entry's id, as in "Move/persuade"."""
    kind: str
    name: str
    aliases: tuple[str, ...]
    passages: tuple[Passage, ...]

    @property
    def summary(self) -> str:
        """The text of the first passage."""
        return self.passages[0].text

    @property
    def page(self) -> int | None:
        """The page of the first passage."""
        return self.passages[0].page

    def format_passage(self, passage: Passage) -> str:
        """Return the text of `passage`, after the article's name if it needs that as context."""
        return f"{self.name}: {passage.text}" if passage.aspect_questions else passage.text


def build_articles(game: Game) -> list[Article]:
    """Return the articles of `game`, those of its glossary first.

    A passage with an invalid placeholder is omitted: the pack has removed the rule that it cites.
    """
    entries = {**_read_shared_entries(("common", *game.get_grammar_ids())), **game.pack.reference}
    articles = []
    for kind, glossary_entries in game.get_glossary().items():
        for entry_id, glossary_entry in glossary_entries.items():
            facts = {Aspect.SUMMARY: ""} | game.describe_entry(entry_id, glossary_entry)
            facts[Aspect.SUMMARY] = facts[Aspect.SUMMARY] or glossary_entry.text
            entry = entries.get(entry_id)
            is_extended = entry is not None and entry.name in ("", glossary_entry.name)
            entry = entries.pop(entry_id) if is_extended else ReferenceEntry()
            articles.append(_build_article(kind, entry_id, glossary_entry, facts, entry, game.pack))
    for entry_id, entry in entries.items():
        if entry.name:
            kind = HOW_TO_KIND if entry.say else RULE_KIND
            heading = PackEntry(name=entry.name)
            articles.append(_build_article(kind, entry_id, heading, {}, entry, game.pack))
    return [article for article in articles if article.passages]


def validate_entries(game: Game, entry_ids: Iterable[str]) -> Iterator[Diagnostic]:
    """Yield the errors in the `reference` entries of `game` that have `entry_ids`."""
    glossary_ids = {key for entries in game.get_glossary().values() for key in entries}
    for entry_id in entry_ids:
        entry, key_path = game.pack.reference[entry_id], ("reference", entry_id)
        if not entry.name and entry_id not in glossary_ids:
            message = (
                f"this is no move or term, so add a line like `name: {format_title(entry_id)}`"
            )
            yield Diagnostic(key_path, message)
        parts = {(): entry} | {("parts", key): part for key, part in entry.parts.items()}
        for keys, part in parts.items():
            try:
                _format_part(part, game.pack)
            except PlaceholderError as error:
                yield Diagnostic((*key_path, *keys), f"{error}.")


@cache
def _read_shared_entries(names: tuple[str, ...]) -> Mapping[str, ReferenceEntry]:
    return {
        entry_id: ReferenceEntry.model_validate(data)
        for name in names
        for path in SHARED_ENTRIES_DIRECTORY.glob(f"{name}.yaml")
        for entry_id, data in read_yaml(path).items()
    }


def _build_article(
    kind: str,
    entry_id: str,
    heading: PackEntry,
    facts: AspectTexts,
    entry: ReferenceEntry,
    pack: Pack,
) -> Article:
    page = entry.page or heading.page
    derived = {
        str(aspect): Passage(
            aspect,
            format_sentence(text),
            page,
            aspect_questions=build_aspect_questions(aspect, heading.name),
        )
        for aspect, text in facts.items()
        if text
    }
    written = {}
    for key, part in {str(Aspect.SUMMARY): entry, **entry.parts}.items():
        with suppress(PlaceholderError):
            passage = derived.get(key) or Passage(key, "")
            text = _format_part(part, pack) or passage.text
            written[key] = replace(
                passage, text=text, page=part.page or page, questions=part.questions
            )
    # The written passages come first, since derived facts mostly repeat the summary.
    passages = [*written.values(), *(derived[key] for key in derived if key not in written)]
    return Article(
        id=f"{kind}/{entry_id}",
        kind=kind,
        name=heading.name,
        aliases=(*heading.aliases, *entry.aliases),
        passages=tuple(passage for passage in passages if passage.text),
    )


def _format_part(part: ReferencePart, pack: Pack) -> str:
    example = f'Say, for example, "{part.say}".' if part.say else ""
    return fill_placeholders(f"{format_sentence(part.text)} {example}".strip(), pack)
