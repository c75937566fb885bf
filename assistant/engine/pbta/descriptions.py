"""Statements of what a move or a playbook does, derived from the data that the engine runs."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic

from assistant.engine.aspects import (
    Aspect,
    AspectTexts,
    fill_template,
    format_amounts,
    format_names,
)
from assistant.engine.formatting import format_list, format_number, format_sentence, format_signed
from assistant.engine.pack_schema import PackEntry
from assistant.engine.pbta.pack_schema import Move, PbtaPackT, Playbook
from assistant.engine.pbta.steps import Choice, Choices, Pick, Step, Tier
from assistant.engine.state import Json

_PLACEHOLDER_WORDS = {"{actor}": "the character", "{target}": "the target", "{s}": "s"}
_PICKERS = {"player": "pick", "gm": "the GM picks", "target": "the target picks"}
_ADJUSTMENTS = {"dealt": "harm dealt", "taken": "harm taken"}


class UndescribableEffectError(Exception):
    """A step has an effect that is implemented in code, and has no description."""


class PbtaDescriber(Generic[PbtaPackT]):
    """Describes the entries of `pack`. A system subclasses it for its own entries and effects."""

    def __init__(self, pack: PbtaPackT) -> None:
        self.pack = pack

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Return the facts about `entry`."""
        if isinstance(entry, Move):
            return self.describe_move(entry_id, entry)
        return self.describe_playbook(entry) if isinstance(entry, Playbook) else {}

    def describe_move(self, move_id: str, move: Move) -> AspectTexts:
        """Return the roll, cost, outcomes and options of `move`, and the playbooks that have it."""
        rules = self.pack.moves.get(move.like or "", move)
        facts = {Aspect.COST: fill_template("It costs {}", format_amounts(self.pack, rules.cost))}
        if any(hook.cost for hook in rules.hooks):
            facts[Aspect.COST] = move.text
        if rules.roll:
            weak, strong = self.pack.limits.weak, self.pack.limits.strong
            facts = {
                Aspect.ROLL: f"Roll with {self.pack.get_stat_name(rules.roll)}",
                Aspect.COST: facts[Aspect.COST] or move.text,
                Aspect.STRONG: self._describe_outcome(rules, "strong", f"On {strong}+"),
                Aspect.WEAK: self._describe_outcome(rules, "weak", f"On {weak}-{strong - 1}"),
                Aspect.MISS: self._describe_outcome(rules, "miss", "On a miss"),
            }
        playbook_ids = [key for key, book in self.pack.playbooks.items() if move_id in book.moves]
        return facts | {
            Aspect.OPTIONS: fill_template("The options: {}", self._describe_options(rules.options)),
            Aspect.PLAYBOOKS: self.describe_owners(playbook_ids),
        }

    def describe_playbook(self, playbook: Playbook) -> AspectTexts:
        """Return the starting stats and the moves of `playbook`."""
        stats = format_list(
            f"{self.pack.get_stat_name(stat_id)} {format_signed(value)}"
            for stat_id, value in playbook.stats.items()
        )
        moves = format_names(self.pack.moves, playbook.moves)
        return {
            Aspect.STATS: fill_template("It starts with {}", stats),
            Aspect.MOVES: fill_template("Its moves are {}", moves),
        }

    def describe_owners(self, playbook_ids: Iterable[str]) -> str:
        """Return the statement that `playbook_ids` offer an entry, or "" if there are none."""
        return fill_template("Offered by the {}", format_names(self.pack.playbooks, playbook_ids))

    def describe_effect(self, effect_id: str, argument: Json) -> str:
        """Return a clause for an effect of the system, or raise `UndescribableEffectError`."""
        raise UndescribableEffectError(effect_id)

    def _describe_outcome(self, move: Move, tier: Tier, heading: str) -> str:
        """Fall back on the move's reminder if the steps of `tier` cannot all be described."""
        steps = move.get_steps(tier) or (self.pack.miss if tier == "miss" else ())
        try:
            clauses = [clause for step in steps for clause in self._describe_step(step, move)]
        except UndescribableEffectError:
            return move.text
        first, *others = list(filter(None, clauses)) or [""]
        if not first:
            return move.text
        return " ".join(map(format_sentence, [f"{heading}, {_lower_initial(first)}", *others]))

    def _describe_step(self, step: Step, move: Move) -> Iterator[str]:
        yield _format_text(step.say or step.show or "")
        yield from self._describe_numeric_effects(step)
        if step.hold:
            options = fill_template(", to spend on: {}", self._describe_options(move.options))
            yield f"hold {format_number(step.hold)}{options}"
        if step.pick:
            yield self._describe_pick(step.pick, step.pick.options or move.options)
        if step.ask_gm:
            prompt = re.sub(r"GM[,:] your move", "the GM makes a move", _format_text(step.ask_gm))
            yield re.sub(r"GM[,:] ", "the GM decides: ", prompt).replace(". the", ". The")
        system_effects = {"run": step.run} if step.run else {}
        for effect_id, argument in (system_effects | (step.model_extra or {})).items():
            yield self.describe_effect(effect_id, argument)

    def _describe_numeric_effects(self, step: Step) -> Iterator[str]:
        if step.deal_harm and step.take_harm:
            yield "both sides deal their harm"
        elif step.deal_harm or step.take_harm:
            yield "deal your harm" if step.deal_harm else "suffer their harm"
        for verb in ("mark", "clear", "inflict", "suffer"):
            if amounts := getattr(step, verb):
                yield f"{verb} {format_amounts(self.pack, amounts)}"
        if step.fill:
            yield f"fill your {self.pack.get_track_name(step.fill)} track"
        for key, amount in (step.adjust or {}).items():
            yield f"{format_signed(amount)} {_ADJUSTMENTS.get(key, key)}"
        if step.pierce:
            yield "armour cannot stop it"
        for kind, bonus in (("forward", step.forward), ("ongoing", step.ongoing)):
            if bonus:
                subject = "take" if bonus.to == "actor" else f"the {bonus.to} can take"
                is_limited = bonus.ask or bonus.on or bonus.against
                suffix = " where it applies" if is_limited else ""
                yield f"{subject} {format_signed(bonus.amount)} {kind}{suffix}"

    def _describe_pick(self, pick: Pick, options: Choices) -> str:
        count = ("up to " if pick.or_fewer else "") + format_number(pick.count)
        is_everything = pick.count >= len(options) and not pick.or_fewer
        heading = "all of these" if is_everything else f"{_PICKERS[pick.by]} {count}"
        return f"{heading}: {self._describe_options(options)}"

    def _describe_options(self, options: Choices) -> str:
        descriptions = [self._describe_option(option) for option in options.values()]
        if all(description.endswith("?") for description in descriptions):
            return " ".join(descriptions)
        return "; ".join(map(_lower_initial, descriptions))

    def list_option_effects(self, option: Choice) -> list[str]:
        """Return a clause for the cost of `option`, and for each of its numeric effects."""
        costs = [f"mark {format_amounts(self.pack, option.cost)}"] if option.cost else []
        effects = [clause for step in option.do for clause in self._describe_numeric_effects(step)]
        return list(dict.fromkeys([*costs, *effects]))

    def _describe_option(self, option: Choice) -> str:
        """Return the label of `option`, with the costs and effects that the label omits."""
        label = _format_text(option.label)
        label_words = set(label.lower().split())
        effects = self.list_option_effects(option)
        details = [clause for clause in effects if label_words.isdisjoint(clause.split()[1:])]
        return f"{label} ({', '.join(details)})" if details else label


def _format_text(text: str) -> str:
    for placeholder, words in _PLACEHOLDER_WORDS.items():
        text = text.replace(placeholder, words)
    return text.replace(". the ", ". The ")


def _lower_initial(text: str) -> str:
    return text if text[:2].isupper() and text[1] != " " else text[:1].lower() + text[1:]
