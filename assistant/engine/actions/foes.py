"""Actions that bring foes into a fight, set their numbers, and take them out of it."""

# mypy: disable-error-code="misc"
from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial
from itertools import count as count_from
from typing import Generic, Literal

from assistant.engine.actions.roster import add_character, find_character
from assistant.engine.actions.sheet_updates import validate_amount
from assistant.engine.commands import Access, ActionRegistry
from assistant.engine.context import ActionContext, SheetT
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_name, format_number
from assistant.engine.pack_schema import PackT
from assistant.engine.phrases import (
    extract_number,
    extract_terms,
    find_mentioned_entry,
    pluralize,
    singularize,
    strip_determiners,
)
from assistant.engine.questions import GM, Option, build_sheet_options
from assistant.engine.sheet import NPC

Outcome = Literal["dead", "out", "surrender", "leave"]

ASSUMED_PLURAL_COUNT = 3
MIN_NAME_SIMILARITY = 0.8
_OUTCOME_PREDICATES: dict[Outcome, tuple[str, str]] = {
    "dead": ("is dead", "are dead"),
    "out": ("is out of the fight", "are out of the fight"),
    "surrender": ("surrenders", "surrender"),
    "leave": ("is gone", "are gone"),
}
_PLURAL_REFERENCES = frozenset("them they all both everyone everybody rest lot".split())
_GENERIC_REFERENCES = frozenset("he she it him her one other foe enemy".split())
_ALL_OPTION = Option(id="#all", label="All of them", aliases=("all", "both", "them"))


def list_standing_foes(context: ActionContext[PackT, SheetT]) -> list[SheetT]:
    """Return the NPCs that are in the scene and can still act."""
    return [npc for npc in context.list_sheets(NPC) if context.game.is_standing(npc)]


class FoeActions(Generic[PackT, SheetT]):
    """The handlers of the foe actions. A game overrides the methods under "Rules"."""

    def build_registry(self, is_override: bool = True) -> ActionRegistry:
        """Return the actions. `is_override` is False only for the engine's own."""
        registry = ActionRegistry()
        register = partial(registry.register, access=Access.GM, is_override=is_override)
        register("introduce_foe", quantity_parameter="count")(self.introduce)
        register("set_foe_stats")(self.set_stats)
        register("defeat_foes")(self.defeat)
        register("foe_attacks")(self.attack)
        register("start_fight")(self.start_fight)
        register("end_fight", ends_scene=True)(self.end_fight)
        return registry

    # Handlers

    def introduce(
        self,
        context: ActionContext[PackT, SheetT],
        name: str = "",
        count: int | None = None,
        details: Sequence[str] = (),
        harm: Sequence[str] = (),
    ) -> None:
        """Add `count` foes called `name`, a proper name or a kind, or bring a known foe back.

        `details` and `harm` are phrases such as "three injury", for its numbers and its attack.
        """
        validate_amount(count)
        known = self._find_named_sheets(context, name)
        if name and any(sheet.is_pc for sheet in known):
            raise CommandRejectedError("A player character has that name. Give the foe another.")
        known = [sheet for sheet in known if not sheet.is_pc]
        name = strip_determiners(name) or ("" if known else "foe")
        is_kind = name.islower()
        if not known or (count or 0) > 1 or (is_kind and (count or self._is_defeated(known[0]))):
            kind = known[0].name.lower() if known else name
            self._add_foes(context, kind, count, details, harm)
            return
        for foe in known:
            foe.is_away, foe.fate = False, None
            self.restore_foe(foe)
        context.emit_speech(f"In the fight: {format_list(foe.name for foe in known)}")
        self._apply_phrases(known, details, harm)

    def set_stats(
        self,
        context: ActionContext[PackT, SheetT],
        name: str = "",
        details: Sequence[str] = (),
        harm: Sequence[str] = (),
    ) -> None:
        """Apply `details` and `harm` to the named foes or the newest. A new name adds a foe."""
        foes = self._find_named_sheets(context, name) or self._match_foes(context, name)[0]
        if not foes and name and not _is_pronoun(name):
            self.introduce(context, name, details=details, harm=harm)
            return
        if not foes or any(foe.is_pc for foe in foes):
            raise CommandRejectedError("Name an NPC for that.")
        if _is_pronoun(name) and (name or not context.command.character_ids):
            foes = [foe for foe in foes if _get_kind(foe.name) == _get_kind(foes[-1].name)]
        if not self._apply_phrases(foes, details, harm):
            raise CommandRejectedError(f"I heard no number that {foes[0].name} can have.")
        context.emit_speech(f"Noted for {format_list(foe.name for foe in foes)}")

    def defeat(
        self, context: ActionContext[PackT, SheetT], outcome: Outcome, name: str = ""
    ) -> None:
        """Take the named foes, or those that the phrase `name` refers to, out of the fight."""
        foes = self._find_named_sheets(context, name) or self._select_foes(context, name)
        if not foes:
            raise CommandRejectedError(f"No {strip_determiners(name) or 'foe'} is in the fight.")
        if outcome in ("surrender", "leave") and any(foe.is_pc for foe in foes):
            raise CommandRejectedError("Name an NPC for that.")
        is_plural = bool(foes[1:] or foes[0].get("group"))
        text = f"{format_list(foe.name for foe in foes)} {_OUTCOME_PREDICATES[outcome][is_plural]}"
        context.emit_speech(text)
        context.add_note(text)
        for foe in foes:
            self.remove_foe(foe, outcome)
            foe.fate = outcome if outcome in ("dead", "surrender") else None

    def attack(self, context: ActionContext[PackT, SheetT], name: str = "") -> None:
        """Resolve an attack on each actor by the foe `name`, a sheet id or a phrase."""
        victims = context.actors
        known = next(iter(self._find_named_sheets(context, name)), None) if name else None
        foes = [known] if known else self._select_foes(context, name)
        if known:
            context.check_precondition(
                not self._is_defeated(known), f"{known.name} is out of the fight."
            )
            known.is_away, known.fate = False, None
        attackers: Sequence[SheetT | None] = foes
        for victim in victims:
            for foe in attackers or [None]:
                if foe == victim:
                    raise CommandRejectedError("Name who is attacked.")
                self.resolve_attack(foe, victim)

    def start_fight(self, context: ActionContext[PackT, SheetT]) -> None:
        """Announce the fight and its foes."""
        names = format_list(foe.name for foe in list_standing_foes(context))
        context.emit_speech(f"A fight, against {names}" if names else "A fight")

    def end_fight(self, context: ActionContext[PackT, SheetT]) -> None:
        """Move every foe out of the scene."""
        context.emit_speech("The fight is over")
        dismiss_foes(context)

    # Rules

    def create_foe(self, context: ActionContext[PackT, SheetT], name: str) -> SheetT:
        """Add a foe called `name` with default numbers."""
        return add_character(context, context.game.build_sheet_data({"name": name}), NPC)

    def describe_defaults(self, foe: SheetT, details: Sequence[str]) -> str:
        """Return what was assumed about the new `foe`, without a secret number, or ""."""
        return ""

    def format_numbers(self, foe: SheetT) -> str:
        """Return the numbers of `foe` for the GM's screen, or ""."""
        return ""

    def apply_detail(self, foe: SheetT, phrase: str) -> bool:
        """Set the number of `foe` that `phrase` states. Return False if it states none."""
        track, size = find_mentioned_entry(foe.pack.tracks, phrase), extract_number(phrase)
        if track is None or size is None or size < 0:
            return False
        foe.set("tracks", track, "marked", value=foe.get_track(track).marked)
        foe.get_track(track).resize(size, is_spoken=False)
        return True

    def apply_attack(self, foe: SheetT, phrases: Sequence[str]) -> list[str]:
        """Set the attack of `foe` from `phrases`, and return those that it cannot use."""
        return [phrase for phrase in phrases if not self.apply_detail(foe, phrase)]

    def get_min_group_size(self, pack: PackT) -> int:
        """Return the lowest count of foes that share one sheet."""
        return 13

    def set_group_size(self, foe: SheetT, member_count: int) -> None:
        """Make the sheet of `foe` stand for `member_count` members."""

    def remove_foe(self, foe: SheetT, outcome: Outcome) -> None:
        """Make `foe` stop standing, without a spoken report."""
        foe.is_away = True

    def restore_foe(self, foe: SheetT) -> None:
        """Let the defeated `foe` act again."""

    def resolve_attack(self, foe: SheetT | None, victim: SheetT) -> None:
        """Resolve one attack on `victim`. `foe` is None for an attacker with no sheet."""
        victim.context.emit_gm_prompt(f"GM, what does that cost {victim.name}?")

    # Helpers

    def _find_named_sheets(self, context: ActionContext[PackT, SheetT], name: str) -> list[SheetT]:
        """Return the sheet with the name or id `name` or, if `name` is empty, the actors."""
        if not name:
            return context.actors if context.command.character_ids else []
        sheet = find_character(context, strip_determiners(name)) or context.find_sheet(name)
        return [sheet] if sheet else []

    def _is_defeated(self, foe: SheetT) -> bool:
        return foe.context.game.is_defeated(foe)

    def _add_foes(
        self,
        context: ActionContext[PackT, SheetT],
        name: str,
        count: int | None,
        details: Sequence[str],
        harm: Sequence[str],
    ) -> None:
        is_count_assumed = count is None and name.islower() and singularize(name) != name
        count = count or (ASSUMED_PLURAL_COUNT if is_count_assumed else 1)
        kind = format_name(singularize(name) if count > 1 or name.islower() else name)
        group_name = format_name(pluralize(kind.lower()))
        group = find_character(context, group_name)
        if group and context.game.is_standing(group) and (member_count := group.get("group")):
            self.set_group_size(group, member_count + count)
            context.emit_speech(f"{group.name}, {format_number(member_count + count)} strong")
            self._apply_phrases([group], details, harm)
            return
        is_group = count >= self.get_min_group_size(context.pack)
        foes = [
            self.create_foe(
                context,
                _find_free_name(
                    context, group_name if is_group else kind, count > 1 and not is_group
                ),
            )
            for _ in range(1 if is_group else count)
        ]
        subject = f"{format_number(count)} {group_name.lower()}" if count > 1 else foes[0].name
        context.emit_speech(f"{subject}{' on one sheet' * is_group}, ready")
        if is_count_assumed:
            context.emit_speech("I assumed the count")
        if assumption := self.describe_defaults(foes[0], details):
            context.emit_speech(assumption)
        self._apply_phrases(foes, details, harm, count if is_group else None)

    def _apply_phrases(
        self,
        foes: Sequence[SheetT],
        details: Sequence[str],
        harm: Sequence[str],
        member_count: int | None = None,
    ) -> bool:
        """Apply the phrases, report those that do not apply, and return True if any does.

        With `member_count`, they describe one member of a new group.
        """
        context, unused = foes[0].context, []
        for foe in foes:
            unused = [phrase for phrase in details if not self.apply_detail(foe, phrase)]
            unused += self.apply_attack(foe, harm)
            if member_count:
                self.set_group_size(foe, member_count)
            if numbers := self.format_numbers(foe):
                context.emit_gm_text(numbers)
        if unused:
            context.emit_private_text(f"Not recorded: {format_list(unused)}")
        return len(unused) < len(details) + len(harm)

    def _match_foes(
        self, context: ActionContext[PackT, SheetT], phrase: str
    ) -> tuple[list[SheetT], bool]:
        """Return the standing foes that `phrase` may refer to, and whether it means them all."""
        foes, terms = list_standing_foes(context), extract_terms(phrase)
        is_plural = singularize(phrase) != phrase or not _PLURAL_REFERENCES.isdisjoint(terms)
        exact_matches = [foe for foe in foes if extract_terms(foe.name) == terms]
        matches = [foe for foe in foes if not set(_get_kind(foe.name)).isdisjoint(terms)]
        if not (matches or _is_pronoun(phrase)):
            matches = [foe for foe in foes if _is_misheard_as(foe.name, terms)]
        if exact_matches and not is_plural:
            return exact_matches, True
        return matches or (foes if _is_pronoun(phrase) else []), is_plural

    def _select_foes(self, context: ActionContext[PackT, SheetT], phrase: str) -> list[SheetT]:
        foes, is_plural = self._match_foes(context, phrase)
        if is_plural or len(foes) < 2:
            return foes
        options = [*build_sheet_options(foes), _ALL_OPTION]
        foe = context.find_sheet(context.ask_choice("foe", "GM, which foe?", options, GM))
        return [foe] if foe else foes


def dismiss_foes(context: ActionContext) -> None:
    """Move every NPC out of the scene."""
    for npc in context.list_sheets(NPC):
        npc.is_away = True


def _is_pronoun(phrase: str) -> bool:
    terms = extract_terms(phrase)
    return not terms or not (_PLURAL_REFERENCES | _GENERIC_REFERENCES).isdisjoint(terms)


def _is_misheard_as(name: str, terms: Sequence[str]) -> bool:
    return any(
        get_close_matches(term, terms, cutoff=MIN_NAME_SIMILARITY) for term in _get_kind(name)
    )


def _get_kind(name: str) -> list[str]:
    return [term for term in extract_terms(name) if not term.isdigit()]


def _find_free_name(context: ActionContext, name: str, is_numbered: bool) -> str:
    if not (is_numbered or find_character(context, name)):
        return name
    candidates = (f"{name} {suffix}" for suffix in count_from(1 if is_numbered else 2))
    return next(candidate for candidate in candidates if not find_character(context, candidate))
