"""The Root game: its registries and its overrides of the common PbtA rules."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from assistant.engine.actions.forms import build_default_forms
from assistant.engine.catalog import CatalogEntry, merge_catalogs
from assistant.engine.commands import ActionRegistry, Attempt
from assistant.engine.errors import CommandRejectedError
from assistant.engine.facts import Fact, exclude_facts
from assistant.engine.formatting import format_list, format_number
from assistant.engine.forms.definitions import FormDefinition
from assistant.engine.game import SlotValues
from assistant.engine.pack_schema import PackEntry
from assistant.engine.pbta.context import BoundHook, HarmInstance, MoveCancelled
from assistant.engine.pbta.game import PbtaGame, build_stat_roll_moves
from assistant.engine.pbta.steps import TrackAmounts
from assistant.engine.references import Reference
from assistant.engine.registry import FunctionRegistry
from assistant.engine.sheet import NPC
from assistant.engine.state import Json, StatePath
from assistant.engine.views import Character, Place, Section
from assistant.games.root import catalog, facts, forms, gear, hooks, queries, slot_values, views
from assistant.games.root.characters import drives, reputation, session_moves
from assistant.games.root.characters import registry as character_registry
from assistant.games.root.characters.file_format import (
    FIELD_SYNONYMS,
    apply_playbook_defaults,
    list_references,
)
from assistant.games.root.characters.item_actions import RootItemActions
from assistant.games.root.characters.shorthand import expand_shorthand
from assistant.games.root.combat import armour, foes, grapple, ranges, weapon_moves
from assistant.games.root.combat.foe_actions import RootFoeActions
from assistant.games.root.descriptions import RootDescriber
from assistant.games.root.gm import registry as gm_registry
from assistant.games.root.moves import (
    connection_moves,
    crafting,
    feats_and_skills,
    reputation_effects,
    reputation_moves,
    tinkering,
)
from assistant.games.root.pack_schema import EVENTS, RootMove, RootPack
from assistant.games.root.sheet import RootContext, RootMoveContext, RootSheet
from assistant.games.root.sheet_schema import RootSheetModel


class Root(PbtaGame[RootPack, RootSheet]):
    """Root: the Roleplaying Game, by the core book."""

    pack_model = RootPack
    sheet_model = RootSheetModel
    sheet_class = RootSheet
    describer_class = RootDescriber
    field_synonyms = FIELD_SYNONYMS
    actions = ActionRegistry.merge(
        PbtaGame.actions,
        armour.ACTIONS,
        connection_moves.ACTIONS,
        tinkering.ACTIONS,
        gear.ACTIONS,
        queries.ACTIONS,
        ranges.ACTIONS,
        RootFoeActions().build_registry(),
        RootItemActions().build_registry(),
        gm_registry.ACTIONS,
        character_registry.ACTIONS,
        reputation_moves.ACTIONS,
    )
    effects = FunctionRegistry.merge(
        PbtaGame.effects,
        connection_moves.EFFECTS,
        crafting.EFFECTS,
        tinkering.EFFECTS,
        reputation_effects.EFFECTS,
        foes.EFFECTS,
        gear.EFFECTS,
        ranges.EFFECTS,
        gm_registry.EFFECTS,
        drives.EFFECTS,
        reputation_moves.EFFECTS,
    )
    procedures = FunctionRegistry.merge(
        PbtaGame.procedures,
        crafting.PROCEDURES,
        tinkering.PROCEDURES,
        reputation_effects.PROCEDURES,
        foes.PROCEDURES,
        grapple.PROCEDURES,
        feats_and_skills.PROCEDURES,
        gm_registry.PROCEDURES,
        reputation_moves.PROCEDURES,
    )
    bases = FunctionRegistry.merge(PbtaGame.bases, gm_registry.BASES, reputation_moves.BASES)
    conditions = FunctionRegistry.merge(
        connection_moves.CONDITIONS,
        gear.CONDITIONS,
        gm_registry.CONDITIONS,
        ranges.CONDITIONS,
        weapon_moves.CONDITIONS,
        drives.CONDITIONS,
    )
    events = {*PbtaGame.events, *EVENTS, *gm_registry.EVENTS}

    # Moves

    @cached_property
    def rules(self) -> Mapping[str, RootMove]:
        """Every move-shaped rule by id: stat rolls, connections, tags and moves."""
        pack = self.pack
        return {
            **build_stat_roll_moves(pack, RootMove),
            **pack.connections,
            **pack.tags,
            **pack.moves,
        }

    def get_character_triggers(self, sheet: RootSheet) -> Collection[str]:
        """Return the ids of the active moves and gear tags of `sheet`."""
        tags = [tag for item in gear.get_intact_items(sheet).values() for tag in item.tags]
        return [
            *super().get_character_triggers(sheet),
            *(tag for tag in tags if tag in self.get_triggers()),
        ]

    def create_move_context(self, actor: RootSheet, attempt: Attempt) -> RootMoveContext:
        """Create the context for `attempt`, resolving the feat and whether it is trained."""
        if attempt.trigger == self.pack.feats.move and self.pack.feats.untrained:
            attempt = attempt.model_copy(update={"trigger": feats_and_skills.ask_feat(actor)})
        return feats_and_skills.substitute_untrained_feat(
            super().create_move_context(actor, attempt)
        )

    def resolve_attempt(self, context: RootContext, attempt: Attempt) -> None:
        """Resolve `attempt`, then close any session that is ending."""
        super().resolve_attempt(context, attempt)
        drives.finish_closing_session(context)

    def check_preconditions(self, move_context: RootMoveContext) -> None:
        """Check the move's preconditions, and select the item that it uses."""
        super().check_preconditions(move_context)
        actor, move_id = move_context.actor, move_context.move_id
        if move_id in self.pack.tags:
            tagged_items = {
                item_key: item
                for item_key, item in gear.get_intact_items(actor).items()
                if move_id in item.tags
            }
            if not tagged_items:
                raise CommandRejectedError(f"{actor.name} has nothing with {move_context.name}.")
            move_context.item = gear.ask_item(actor, tagged_items)
        elif (move := self.rules.get(move_id)) and (move.skill or move.weapon or move.ranges):
            weapon_moves.prepare_weapon_move(move_context, move)
        if move_context.item and not self._confirm_breakage(
            actor, move_context.move.cost, move_context.item
        ):
            raise MoveCancelled

    def get_bound_hooks(self, sheet: RootSheet) -> list[BoundHook]:
        """Return the hooks that `sheet` has from moves, tags, drives and connections."""
        return hooks.collect_hooks(sheet)

    def apply_grants(self, sheet: RootSheet, move: str, is_gained: bool) -> None:
        """Apply the grants of `move` to `sheet`, or revoke them if `is_gained` is False."""
        super().apply_grants(sheet, move, is_gained)
        if is_gained:
            feats_and_skills.apply_move_grants(sheet, move)
        else:
            feats_and_skills.revoke_move_grants(sheet, move)

    # Costs and harm

    def _is_item_wear(self, sheet: RootSheet, track: str) -> bool:
        """Return True if `track` is marked on an item. NPCs have a single wear track instead."""
        return track == self.pack.fighting.wear_track and sheet.is_pc

    def would_break(self, sheet: RootSheet, item: str, boxes: int) -> bool:
        """Return True if marking `boxes` wear would destroy `item`."""
        return boxes > gear.get_wear_track(sheet, item).free_count

    def _confirm_breakage(self, sheet: RootSheet, cost: TrackAmounts, item: str) -> bool:
        """Return True if `cost` leaves `item` intact, or the player accepts that it breaks."""
        wear = cost.get(self.pack.fighting.wear_track, 0)
        if sheet.context.is_preview or not self.would_break(sheet, item, wear):
            return True
        text = f"That would break the {gear.get_item_name(sheet, item)}. Go on?"
        return sheet.context.ask_confirmation("break", text, sheet)

    def format_cost(self, sheet: RootSheet, cost: TrackAmounts, item: str | None = None) -> str:
        """Format `cost` for speech, with a warning if it would break `item`."""

        def format_part(track: str, amount: int) -> str:
            text = f"{format_number(amount)} {self.pack.get_track_name(track)}"
            if not (item and self._is_item_wear(sheet, track)):
                return text
            is_breaking = self.would_break(sheet, item, amount)
            return (
                f"{text}, which breaks the {gear.get_item_name(sheet, item)}"
                if is_breaking
                else text
            )

        return format_list(format_part(track, amount) for track, amount in cost.items())

    def get_cost_error(self, sheet: RootSheet, cost: TrackAmounts, item: str | None = None) -> str:
        """Return the reason why `sheet` cannot pay `cost`, or "" if it can."""
        sheet_cost = {
            track: amount for track, amount in cost.items() if not self._is_item_wear(sheet, track)
        }
        if len(sheet_cost) < len(cost) and item is None:
            return f"{sheet.name} has nothing in hand to take the wear."
        return super().get_cost_error(sheet, sheet_cost)

    def mark_track(
        self,
        sheet: RootSheet,
        track: str,
        amount: int,
        item: str | None = None,
        is_spoken: bool = True,
    ) -> None:
        """Mark `amount` on `track`. A vagabond's wear goes on `item`, asked for if None."""
        if not self._is_item_wear(sheet, track):
            super().mark_track(sheet, track, amount, item, is_spoken)
        elif item or gear.get_intact_items(sheet):
            text = f"{format_number(amount).capitalize()} {self.pack.wear_name}, on which item?"
            item_key = item or gear.ask_item(sheet, gear.get_intact_items(sheet), text)
            gear.mark_wear(sheet, item_key, amount, is_spoken)
        else:
            sheet.context.emit_speech(f"{sheet.name} has no gear to damage")

    def apply_harm(
        self, sheet: RootSheet, track: str, amount: int, should_soak: bool | None = None
    ) -> None:
        """Apply reported harm. Wear that is reported with `should_soak` goes on armour."""
        if should_soak and self._is_item_wear(sheet, track):
            gear.mark_wear_by_name(sheet, "armour", amount)
        else:
            super().apply_harm(sheet, track, amount, should_soak)

    def get_harm_dealt(self, move_context: RootMoveContext) -> TrackAmounts:
        """Return the harm that the actor deals, with or without a weapon."""
        return self.pack.usual_harm if move_context.item else self.pack.fighting.unarmed_harm

    def get_attack_harm(self, foe: RootSheet | None) -> TrackAmounts:
        """Return the harm that `foe` deals, which is the unarmed harm if it has no weapon."""
        if foe and not foes.is_armed(foe):
            return self.pack.fighting.unarmed_harm
        return super().get_attack_harm(foe)

    def apply_pending_harm(self, move_context: RootMoveContext) -> None:
        """Apply the pending harm, then any scheduled disarm."""
        super().apply_pending_harm(move_context)
        foes.apply_disarm(move_context)

    def deliver_harm(self, victim: RootSheet, harm_instance: HarmInstance) -> None:
        """Apply harm to `victim`, or to a Protector who takes it instead."""
        super().deliver_harm(
            connection_moves.select_harm_recipient(victim, harm_instance), harm_instance
        )

    def can_absorb(self, victim: RootSheet, harm_instance: HarmInstance) -> bool:
        """Return True if `victim` has armour that applies to the harm."""
        return armour.can_absorb_harm(victim, harm_instance)

    def absorb_harm(self, victim: RootSheet, harm_instance: HarmInstance) -> int:
        """Offer to soak the harm with the armour of `victim`; return the amount soaked."""
        return armour.absorb_harm(victim, harm_instance)

    # Scenes and sessions

    def end_scene(self, context: RootContext) -> None:
        """Also reset ranges, remove scene-long gear and rearm disarmed NPCs."""
        super().end_scene(context)
        drives.finish_closing_session(context)
        for sheet in context.list_sheets():
            sheet.range = None
            gear.remove_expired_items(sheet, "scene")
        for npc in context.list_sheets(NPC):
            npc.is_disarmed = None

    def end_session(self, context: RootContext) -> None:
        """Also reset ranges, remove temporary gear and run the session moves."""
        super().end_session(context)
        for sheet in context.list_sheets():
            sheet.range = None
            gear.remove_expired_items(sheet, "scene", "session")
        session_moves.run_session_moves(context)

    # Sheets

    def get_references(self) -> list[Reference]:
        """List the sheet paths that hold ids of pack entries."""
        return [*super().get_references(), *list_references(self.pack)]

    def expand_shorthand(self, character_data: dict[str, Json]) -> dict[str, Json]:
        """Expand the short forms of drives, Reputation, connections and gear."""
        return expand_shorthand(self.pack, character_data)

    def build_sheet_data(self, character_data: Mapping[str, Json]) -> dict[str, Json]:
        """Convert a character to a stored sheet, adding what its playbook and moves grant."""
        return super().build_sheet_data(apply_playbook_defaults(self.pack, character_data))

    def list_facts(self, sheet: RootSheet) -> list[Fact]:
        """Add a vagabond's training, gear and Reputation."""
        if not sheet.is_pc:
            return super().list_facts(sheet)
        view_facts = exclude_facts(super().list_facts(sheet), *facts.REPLACED_LABELS)
        return [*view_facts, *facts.iter_facts(sheet)]

    def list_catalog_entries(self) -> list[CatalogEntry]:
        """Add the training, gear, prices and paces."""
        return merge_catalogs(
            catalog.iter_catalog_entries(self.pack), super().list_catalog_entries()
        )

    def build_character_view(self, sheet: RootSheet) -> Character:
        """Build the view of `sheet`, with the sections for a vagabond or for an NPC."""
        view = super().build_character_view(sheet)
        if sheet.is_pc:
            return views.extend_vagabond_view(view, sheet)
        view.sections.append(views.build_npc_section(sheet))
        return view

    def list_conditions(self, sheet: RootSheet) -> list[str]:
        """Add a disarmed NPC and a burdened vagabond."""
        return [*super().list_conditions(sheet), *views.list_conditions(sheet)]

    def count_resources(self, sheet: RootSheet) -> dict[str, int]:
        """Add a vagabond's Value and unspent advances."""
        return views.count_resources(sheet) | super().count_resources(sheet)

    def get_field_label(self, sheet: RootSheet, path: StatePath) -> str:
        """Add the wear of gear."""
        return views.get_field_label(sheet, path) or super().get_field_label(sheet, path)

    def get_name_suggestions(self) -> Sequence[str]:
        """Return the pack's names for NPCs, if it has any."""
        return self.pack.npcs.names or super().get_name_suggestions()

    def get_reminders(self, context: RootContext) -> list[str]:
        """Return recap lines for unspent advances and unfinished vagabonds."""
        return views.list_reminders(context)

    def list_abilities(self, sheet: RootSheet) -> list[str]:
        """List the moves, feats, weapon skills and gear tags of `sheet`."""
        return [*super().list_abilities(sheet), *views.list_abilities(sheet)]

    # Table views

    def build_table_sections(self, context: RootContext, is_for_gm: bool) -> list[Section]:
        """Build the journey and war sections, and the secret ones if `is_for_gm`."""
        return views.build_table_sections(context, is_for_gm)

    def build_places(self, context: RootContext) -> list[Place]:
        """Build the map view of each clearing."""
        return views.build_places(context)

    def build_forms(self, context: RootContext) -> list[FormDefinition]:
        """Prepend Root's forms, whose character builder replaces that of a plain PbtA pack."""
        return [*forms.build_game_forms(context), *build_default_forms(context)]

    # Glossary and slot values

    def get_glossary(self) -> Mapping[str, Mapping[str, PackEntry]]:
        """Return the pack entries that players can look up, by category and id."""
        pack = self.pack
        return {
            **super().get_glossary(),
            "Tag": pack.tags,
            "Item": pack.items,
            "Connection": pack.connections,
            "Nature": pack.natures,
            "Drive": pack.drives,
            "Faction": pack.factions,
            "Agenda": pack.agendas,
            "Principle": pack.principles,
            "GM move": pack.gm_moves,
            "NPC": pack.npcs.presets,
            "Boon": pack.war.boons,
            "Term": {**reputation.build_glossary_terms(pack.reputation), **pack.terms},
        }

    @cached_property
    def _pack_slot_values(self) -> SlotValues:
        return slot_values.get_pack_slot_values(self.pack)

    def get_slot_values(self, context: RootContext) -> SlotValues:
        """Return the slot values from the pack, the map and the carried gear."""
        values = (
            super().get_slot_values(context)
            | self._pack_slot_values
            | slot_values.get_gm_slot_values(context)
        )
        gear_values = slot_values.get_gear_slot_values(context)
        return values | gear_values | {"usable": gear_values["usable"] | values["usable"]}
