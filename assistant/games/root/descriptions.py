"""Statements about Root's moves, equipment, playbooks and NPCs, derived from the pack."""

from collections.abc import Iterable

from assistant.engine.aspects import (
    Aspect,
    AspectTexts,
    fill_template,
    format_amounts,
    format_names,
)
from assistant.engine.formatting import (
    format_list,
    format_number,
    format_quantity,
    format_sentence,
    format_signed,
)
from assistant.engine.pack_schema import PackEntry
from assistant.engine.pbta.descriptions import PbtaDescriber
from assistant.engine.state import Json
from assistant.games.root.pack_schema import ItemRule, RootMove, RootPack, RootPlaybook, Tag
from assistant.games.root.pack_sections.gm import NpcPreset

_PROCEDURE_CLAUSES = {
    "kill": "they die",
    "list_gm_moves": "",
    "rewrite_drive": "the NPC's drive is rewritten",
}
_COUNTED_EFFECT_CLAUSES = {
    "lose_face": "clear {0} prestige or mark {0} notoriety",
    "notoriety": "mark {} notoriety",
    "prestige": "mark {} prestige",
    "spend_prestige": "spend {} prestige",
}


class RootDescriber(PbtaDescriber[RootPack]):
    """Adds ranges, risks, prices and the choices of a playbook."""

    def describe_entry(self, entry_id: str, entry: PackEntry) -> AspectTexts:
        """Return the facts about `entry`."""
        facts = super().describe_entry(entry_id, entry)
        match entry:
            case Tag():
                return self._describe_tag(entry_id, entry)
            case ItemRule():
                return self._describe_item(entry)
            case RootPlaybook():
                return facts | self._describe_choices(entry)
            case NpcPreset():
                return self._describe_npc(entry)
            case RootMove() if entry_id not in self.pack.connections:
                return facts | self._describe_conditions(entry_id, entry)
        return facts | {Aspect.PLAYBOOKS: self.describe_owners(self._find_offers(entry))}

    def describe_effect(self, effect_id: str, argument: Json) -> str:
        """Describe the effects on Reputation and journeys, and the simple procedures."""
        if effect_id == "run" and argument in _PROCEDURE_CLAUSES:
            return _PROCEDURE_CLAUSES[argument]
        if effect_id in _COUNTED_EFFECT_CLAUSES and isinstance(argument, int):
            return _COUNTED_EFFECT_CLAUSES[effect_id].format(format_number(argument))
        if effect_id == "underway":
            return str(argument)
        return super().describe_effect(effect_id, argument)

    def _describe_conditions(self, move_id: str, move: RootMove) -> AspectTexts:
        facts = {
            Aspect.RANGE: fill_template("It works at {} range", format_list(move.ranges, "or")),
            Aspect.RISKS: fill_template("Its usual risks are {}", format_list(move.risks, "or")),
        }
        if move.skill:
            weapon = ", and a weapon that is tagged with it" if move.weapon else ""
            facts[Aspect.REQUIREMENT] = f"You need the weapon skill{weapon}"
            facts[Aspect.ITEMS] = self._describe_items_with(move_id)
            facts[Aspect.PLAYBOOKS] = self.describe_owners(self._find_offers(move))
        if requirement := self.pack.reputation.requires.get(move_id):
            bounds = {"better": requirement.at_least, "worse": requirement.at_most}
            facts[Aspect.REQUIREMENT] = "You need a Reputation of " + format_list(
                f"{format_signed(level)} or {direction}"
                for direction, level in bounds.items()
                if level is not None
            )
        return facts

    def _describe_tag(self, tag_id: str, tag: Tag) -> AspectTexts:
        return {
            Aspect.COST: tag.text,
            Aspect.PRICE: f"The tag counts {format_signed(tag.value)} towards an item's price",
            Aspect.ITEMS: self._describe_items_with(tag_id),
        }

    def _describe_items_with(self, tag_id: str) -> str:
        items = self.pack.items
        item_ids = [key for key, item in items.items() if tag_id in (*item.tags, *item.skills)]
        return fill_template("It comes with the {}", format_names(items, item_ids))

    def _describe_item(self, item: ItemRule) -> AspectTexts:
        value, load = format_number(item.value), format_number(item.load)
        boxes = format_quantity(
            item.wear, f"{self.pack.wear_name} box", f"{self.pack.wear_name} boxes"
        )
        ranges = fill_template("{} range", format_list(item.ranges, "or"))
        skills = format_names(self.pack.moves, item.skills)
        tags = format_names(self.pack.tags, item.tags)
        is_weighed_by_load = self.pack.equipment.load.weighs == "load"
        numbers = [f"{value} Value", boxes, f"{load} Load" if is_weighed_by_load else "", ranges]
        sentences = [
            format_list(filter(None, numbers)),
            fill_template("Skills: {}", skills),
            fill_template("Tags: {}", tags),
        ]
        harm = format_amounts(self.pack, self.pack.usual_harm) if item.ranges else ""
        return {
            Aspect.SUMMARY: " ".join(map(format_sentence, filter(None, [item.text, *sentences]))),
            Aspect.PRICE: f"It costs {value} Value",
            Aspect.BOXES: f"It has {boxes}",
            Aspect.RANGE: fill_template("It works at {}", ranges),
            Aspect.TAGS: f"Tagged {tags}" if tags else "It has no special tags",
            Aspect.SKILLS: fill_template("It allows {}", skills),
            Aspect.LOAD: f"It weighs {load} Load" if is_weighed_by_load else f"It weighs {boxes}",
            Aspect.HARM: fill_template("It deals {}, unless a tag changes that", harm),
        }

    def _describe_npc(self, preset: NpcPreset) -> AspectTexts:
        attack = format_amounts(self.pack, preset.attack or self.pack.usual_harm)
        facts = {
            Aspect.BOXES: f"Its boxes are {format_amounts(self.pack, preset.tracks)}",
            Aspect.HARM: f"It deals {attack}",
        }
        sentences = filter(None, [preset.text, *facts.values()])
        return facts | {Aspect.SUMMARY: " ".join(map(format_sentence, sentences))}

    def _describe_choices(self, playbook: RootPlaybook) -> AspectTexts:
        pack = self.pack
        feats = [format_names(pack.moves, playbook.feats)]
        if playbook.feat_picks:
            feats.append(f"any {format_quantity(playbook.feat_picks, 'feat')}")
        equipment = format_names(pack.items, playbook.gear) or (
            f"{format_number(playbook.value)} Value to spend on equipment"
        )
        choices = {
            Aspect.SKILLS: ("Its first weapon skill is {}", pack.moves, playbook.skills),
            Aspect.NATURES: ("Its nature is {}", pack.natures, playbook.natures),
            Aspect.DRIVES: ("Its drives are picked from {}", pack.drives, playbook.drives),
            Aspect.CONNECTIONS: ("A connection is {}", pack.connections, playbook.connections),
        }
        return {
            Aspect.FEATS: fill_template("It starts with {}", format_list(filter(None, feats))),
            Aspect.EQUIPMENT: f"It starts with {equipment}",
        } | {
            aspect: fill_template(template, format_names(entries, entry_ids, "or"))
            for aspect, (template, entries, entry_ids) in choices.items()
        }

    def _find_offers(self, entry: PackEntry) -> Iterable[str]:
        """Yield the id of each playbook that offers `entry` to a new vagabond."""
        pack = self.pack
        for playbook_id, playbook in pack.playbooks.items():
            offers = [
                *map(pack.moves.get, playbook.skills),
                *map(pack.natures.get, playbook.natures),
                *map(pack.drives.get, playbook.drives),
                *map(pack.connections.get, playbook.connections),
            ]
            if any(offer is entry for offer in offers):
                yield playbook_id
