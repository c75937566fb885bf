"""Selecting options from the list of a move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_list, format_number, format_sentence
from assistant.engine.pbta import circumstances
from assistant.engine.pbta.context import MoveContext
from assistant.engine.pbta.steps import Choice, Choices, Pick
from assistant.engine.questions import GM, Option, Question

_PICK_COUNT_KEY = "picks"
_MAX_INLINE_OPTIONS = 2
"""The question lists its options if there are at most this many."""


@dataclass(frozen=True)
class MenuEntry:
    """An option of a move, with its availability in the current context."""

    choice: Choice
    item: str | None = None
    disabled_reason: str = ""
    source: str = ""
    """The name of the rule that added or disabled it."""

    @property
    def brief(self) -> str:
        """The short text of the option, for use inside a sentence."""
        return self.choice.brief or self.choice.label[0].lower() + self.choice.label[1:]


def build_menu(move_context: MoveContext, choices: Choices) -> dict[str, MenuEntry]:
    """Return an entry for each of `choices`, disabled if the actor cannot pay its cost."""
    return {
        key: _build_entry(move_context, choice, move_context.item)
        for key, choice in choices.items()
    }


def _build_entry(
    move_context: MoveContext, choice: Choice, item: str | None, source: str = ""
) -> MenuEntry:
    return MenuEntry(
        choice,
        item,
        move_context.game.get_cost_error(move_context.actor, choice.cost, item),
        source,
    )


def build_options(move_context: MoveContext, menu: Mapping[str, MenuEntry]) -> tuple[Option, ...]:
    """Return the question options for `menu`."""
    return tuple(
        Option(
            id=key,
            label=move_context.render_text(entry.choice.label),
            aliases=(*entry.choice.aliases, *filter(None, [entry.choice.brief])),
            disabled_reason=entry.disabled_reason,
        )
        for key, entry in menu.items()
    )


def run_pick(move_context: MoveContext, rule: Pick) -> None:
    """Ask for the selection that `rule` describes, and apply it."""
    menu = (
        build_menu(move_context, rule.options) if rule.options else _build_move_menu(move_context)
    )
    count = (
        rule.count
        if rule.options
        else move_context.get_adjusted_amount(_PICK_COUNT_KEY, rule.count)
    )
    free_ids = [key for key, entry in menu.items() if entry.choice.free]
    selected_ids: list[str] = []
    while (remaining_count := count - len(set(selected_ids) - set(free_ids))) > 0:
        answer = _ask_picks(move_context, rule, menu, remaining_count, selected_ids)
        answer += [key for key in free_ids if key not in selected_ids + answer]
        apply_picks(move_context, [menu[key] for key in answer])
        selected_ids += answer
        if not (rule.in_turn and answer):
            break
    for key, entry in menu.items():
        if key not in selected_ids:
            move_context.run_steps(entry.choice.otherwise)
        elif rule.keep_as:
            circumstances.add_circumstance(
                move_context,
                move_context.render_text(rule.keep_as),
                move_context.render_text(entry.brief),
            )


def _build_move_menu(move_context: MoveContext) -> dict[str, MenuEntry]:
    """Return the options of the move, as modified by the active hooks."""
    menu = build_menu(move_context, move_context.move.options)
    for bound_hook in move_context.active_hooks:
        for key, choice in bound_hook.hook.add.items():
            menu[key] = _build_entry(move_context, choice, bound_hook.item, bound_hook.name)
        disabled_ids = [
            *bound_hook.hook.bar,
            *(_ask_option_to_strike(move_context, menu) if bound_hook.hook.strike else ()),
        ]
        for key in menu.keys() & disabled_ids:
            reason = f"{bound_hook.name} rules out {menu[key].brief}."
            menu[key] = MenuEntry(menu[key].choice, disabled_reason=reason, source=bound_hook.name)
    return menu


def _ask_option_to_strike(move_context: MoveContext, menu: Mapping[str, MenuEntry]) -> list[str]:
    removable = {
        key: entry
        for key, entry in menu.items()
        if not entry.choice.fixed and not entry.disabled_reason
    }
    alternatives = format_list((entry.brief for entry in removable.values()), "or")
    text = f"{move_context.actor.name}, strike which: {alternatives}?"
    return [
        move_context.context.ask_choice(
            "strike", text, build_options(move_context, removable), move_context.actor
        )
    ]


def _ask_picks(
    move_context: MoveContext,
    rule: Pick,
    menu: Mapping[str, MenuEntry],
    count: int,
    selected_ids: Sequence[str],
) -> list[str]:
    menu = {
        key: MenuEntry(entry.choice, disabled_reason="That one is already picked.")
        if key in selected_ids
        else entry
        for key, entry in menu.items()
    }
    free_ids = [
        key for key, entry in menu.items() if entry.choice.free and not entry.disabled_reason
    ]
    enabled_ids = [
        key for key, entry in menu.items() if not entry.disabled_reason and key not in free_ids
    ]
    if not enabled_ids or (len(enabled_ids) <= count and not rule.or_fewer):
        return enabled_ids
    are_all_questions = all(_is_question(menu[key]) for key in enabled_ids)
    question = Question(
        key=f"{move_context.move_id}:{'+'.join(menu)}",
        text=_format_pick_question(move_context, rule, menu, count, bool(selected_ids)),
        respondent_id=_get_respondent(move_context, rule),
        options=build_options(move_context, menu),
        minimum=1 if rule.or_fewer or rule.in_turn else count,
        maximum=count + len(free_ids),
        is_optional=are_all_questions,
        default_answer=() if are_all_questions else None,
    )
    answer = list(move_context.context.ask_question(question))
    if len(set(answer) - set(free_ids)) > count:
        raise CommandRejectedError(
            f"Pick {format_number(count)}; I heard {format_number(len(answer))}."
        )
    for key in answer:
        required_id = menu[key].choice.only_with
        if required_id and required_id not in answer:
            raise CommandRejectedError(
                f"To pick {menu[key].brief}, pick {menu[required_id].brief} too."
            )
    return answer


def _get_respondent(move_context: MoveContext, rule: Pick) -> str:
    if rule.by == "player":
        return move_context.context.get_respondent(move_context.actor)
    return (
        GM
        if rule.by == "gm"
        else move_context.context.get_respondent(
            move_context.context.find_sheet(move_context.target)
        )
    )


def _format_pick_question(
    move_context: MoveContext,
    rule: Pick,
    menu: Mapping[str, MenuEntry],
    count: int,
    has_selection: bool,
) -> str:
    if rule.ask:
        return move_context.render_text(rule.ask)
    respondent = move_context.context.find_sheet(_get_respondent(move_context, rule))
    is_name_implied = (
        respondent == move_context.actor and move_context.tier and not move_context.is_interrupted
    )
    name = "" if is_name_implied else respondent.name if respondent else "GM"
    enabled = [entry for entry in menu.values() if not entry.disabled_reason]
    if count == 1 and not has_selection and (len(enabled) <= _MAX_INLINE_OPTIONS or not respondent):
        alternatives = format_list((entry.brief for entry in enabled), "or")
        return format_sentence(move_context.render_text(f"{name and name + ': '}{alternatives}?"))
    verb = "ask" if all(_is_question(entry) for entry in enabled) else "pick"
    text = f"{verb} {'up to ' if rule.or_fewer and count > 1 else ''}{format_number(count)}"
    text += " more" if has_selection else ""
    text += "".join(f", plus {entry.source}" for entry in enabled if entry.choice.free)
    text += "".join(
        f"; no {entry.brief}" for entry in menu.values() if entry.disabled_reason and entry.source
    )
    return format_sentence(f"{name and name + ', '}{text}")


def _is_question(entry: MenuEntry) -> bool:
    return entry.choice.label.endswith("?")


def apply_picks(move_context: MoveContext, entries: Sequence[MenuEntry]) -> None:
    """Pay for `entries` and run their steps. Those that are questions go to the GM or target."""
    context = move_context.context
    questions = [entry for entry in entries if _is_question(entry)]
    if len(questions) == 1:
        answerer = (
            context.find_sheet(move_context.target) if move_context.move.target_answers else None
        )
        name = answerer.name if answerer and answerer.is_pc else "GM"
        label = questions[0].choice.label
        context.emit_gm_prompt(move_context.render_text(f"{name}, {label[0].lower()}{label[1:]}"))
    elif questions:
        context.emit_gm_prompt(
            move_context.render_text(
                f"GM: {', '.join(question.brief.rstrip('?') for question in questions)}"
            )
        )
    for entry in entries:
        move_context.game.pay_cost(move_context.actor, entry.choice.cost, entry.item)
        move_context.run_steps(entry.choice.do)
        if not (_is_question(entry) or entry.choice.do or entry.choice.cost):
            context.emit_speech(move_context.render_text(entry.choice.label))
