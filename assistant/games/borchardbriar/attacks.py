"""Attacks: choosing the defender and the weapon, and rolling to hit."""

from dataclasses import replace

from assistant.engine.commands import Attempt
from assistant.engine.errors import CommandRejectedError
from assistant.engine.formatting import format_number
from assistant.engine.prompts import ask_entry, ask_gm_number
from assistant.engine.questions import GM, Option
from assistant.engine.sheet import NPC, PC
from assistant.engine.state import StatusClause
from assistant.games.borchardbriar.damage import roll_weapon_damage
from assistant.games.borchardbriar.derived_stats import compute_parry
from assistant.games.borchardbriar.sheet import (
    INCAPACITATED,
    BorchardbriarContext,
    BorchardbriarSheet,
)
from assistant.games.borchardbriar.skills import resolve_skill
from assistant.games.borchardbriar.trait_rolls import (
    Check,
    CheckResult,
    build_check,
    report_result,
    roll_check,
)

MELEE_SKILL = "fighting"
UNARMED_WEAPON = "bare-paws"
SOMEONE_ELSE = Option(id="#other", label="Someone else", aliases=("no", "nobody", "other"))


def resolve_attack(sheet: BorchardbriarSheet, attempt: Attempt) -> None:
    """Roll to hit, and on a hit roll the weapon's damage."""
    check = build_check(sheet, attempt)
    defender = _choose_defender(sheet, attempt)
    _spend_ammunition(sheet, check.trait)
    result = _roll_to_hit(check, defender)
    if result.successes and (weapon_id := _choose_weapon(sheet, attempt, check.trait)):
        roll_weapon_damage(sheet, attempt, weapon_id, defender, has_raise=result.successes > 1)


def resolve_athletics(sheet: BorchardbriarSheet, attempt: Attempt) -> None:
    """Resolve an attack if `attempt` names a carried throwing weapon, and else a skill roll."""
    weapon_ids = [key for key in attempt.mentions.get("weapon", ()) if key in sheet.weapons]
    is_attack = any(sheet.pack.weapons[key].skill == attempt.trigger for key in weapon_ids)
    (resolve_attack if is_attack else resolve_skill)(sheet, attempt)


def resolve_venom(sheet: BorchardbriarSheet, attempt: Attempt) -> None:
    """Roll to hit, and on a hit make the defender roll to resist venom."""
    defender = _choose_defender(sheet, attempt)
    if not _roll_to_hit(build_check(sheet, attempt), defender).successes:
        return
    if defender:
        defender.enqueue_attempt("resist-venom")
    else:
        sheet.context.emit_speech("They roll Vigor or take Fatigue")


def _choose_defender(sheet: BorchardbriarSheet, attempt: Attempt) -> BorchardbriarSheet | None:
    """Return the target of the attack, or None if it has no sheet."""
    context = sheet.context
    if attempt.target:
        return context.find_sheet(attempt.target)
    standing_ids = context.read_derived(
        "defenders", lambda: _list_defender_ids(sheet), default=None
    )
    if standing_ids is not None and len(standing_ids) < 2:
        return context.find_sheet(next(iter(standing_ids), None))
    foes = context.list_sheets(NPC) if sheet.is_pc else context.list_band()
    options = [
        Option(id=foe.id, label=foe.name)
        for foe in foes
        if not foe.conditions[INCAPACITATED] and foe.id in (standing_ids or [foe.id])
    ]
    if not options or context.is_preview:
        return None
    return context.find_sheet(
        context.ask_choice(
            "victim", "At whom?", [*options, SOMEONE_ELSE], context.get_respondent(sheet)
        )
    )


def _list_defender_ids(attacker: BorchardbriarSheet) -> list[str]:
    context = attacker.context
    opponents = context.list_sheets(NPC if attacker.is_pc else PC)
    return [sheet.id for sheet in opponents if context.game.is_standing(sheet)]


def _spend_ammunition(sheet: BorchardbriarSheet, skill: str) -> None:
    """If `sheet` tracks ammunition for `skill`, spend one once the dice are rolled."""

    def decrement_ammunition() -> None:
        remaining = max(0, (sheet.ammunition[skill] or 0) - 1)
        message = StatusClause(sheet.name, f"ammunition {format_number(remaining)}")
        sheet.ammunition.set(skill, remaining, message=message, is_spoken=not remaining)

    if (ammunition := sheet.ammunition[skill]) is not None:
        sheet.context.check_precondition(ammunition, f"{sheet.name} is out of ammunition.")
        sheet.context.dice.defer_until_roll(decrement_ammunition)


def _roll_to_hit(check: Check, defender: BorchardbriarSheet | None) -> CheckResult:
    """Roll and report `check`. With no `defender`, the GM is asked for the Parry afterwards."""
    context, is_melee = check.sheet.context, check.trait == MELEE_SKILL
    needs_parry = is_melee and not check.attempt.get_first_mention("against")
    if is_melee and defender and _is_underfoot(defender, check.sheet):
        edge = context.pack.edges["underfoot"]
        check = check.add_modifier(edge.amount, edge.name)
    if needs_parry and (defender or context.has_prior_answer("parry")):
        parry = compute_parry(defender) if defender else _ask_parry(context)
        check, needs_parry = replace(check, hidden_target=parry), False
    result = roll_check(check)
    if needs_parry and not result.is_botch:
        report_result(result, "", outcome="rolled")
        result = replace(result, check=replace(check, hidden_target=_ask_parry(context)))
        context.emit_speech(_format_attack_outcome(result, defender))
        return result
    previous_total = result.previous_dice_total
    if previous_total and replace(result, dice_total=previous_total, is_botch=False).successes:
        raise CommandRejectedError("That attack had already hit, so it stands.")
    return report_result(result, _format_attack_outcome(result, defender))


def _ask_parry(context: BorchardbriarContext) -> int:
    return ask_gm_number(context, "parry", "Their Parry?", is_transient=True)


def _format_attack_outcome(result: CheckResult, defender: BorchardbriarSheet | None) -> str:
    if result.is_botch:
        return result.outcome_text
    outcome = ("miss", "hit", "hit with a raise")[min(result.successes, 2)]
    return f"{outcome} on {defender.display_name}" if defender and result.successes else outcome


def _is_underfoot(defender: BorchardbriarSheet, attacker: BorchardbriarSheet) -> bool:
    is_restrained = defender.conditions["entangled"] or defender.conditions["bound"]
    return defender.has_feature("underfoot") and not is_restrained and attacker.kith != "roden"


def _choose_weapon(sheet: BorchardbriarSheet, attempt: Attempt, skill: str) -> str | None:
    """Return the id of the weapon used. One that is named but not carried is the foe's."""
    weapons = sheet.pack.weapons
    natural_ids = [tinge.weapon.id for tinge in sheet.tinges.values() if tinge.weapon]
    owned_ids = [
        key for key in dict.fromkeys([*sheet.weapons, *natural_ids]) if weapons[key].skill == skill
    ]
    for requested_id in attempt.mentions.get("weapon", ()):
        weapon = weapons[requested_id]
        if weapon.skill == skill and (requested_id in owned_ids or weapon.natural or not owned_ids):
            return str(requested_id)
        for key in owned_ids:
            if set(weapons[key].aliases) & set(weapon.aliases):
                return key
    if not owned_ids and skill == MELEE_SKILL and sheet.is_pc:
        return UNARMED_WEAPON
    if len(owned_ids) == 1:
        return owned_ids[0]
    candidate_ids = owned_ids or [key for key, weapon in weapons.items() if weapon.skill == skill]
    candidates = {key: weapons[key] for key in candidate_ids}
    prompt = "" if owned_ids else "With what weapon?"
    respondent_id, carried_ids = sheet.context.get_respondent(sheet), sheet.weapons
    weapon_id = ask_entry(sheet.context, "weapon", candidates, prompt, respondent_id)
    if respondent_id == GM and not owned_ids:
        sheet.weapons = [*carried_ids, weapon_id]
    return weapon_id
