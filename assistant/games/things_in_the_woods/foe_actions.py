"""The rules of Things in the Woods for the shared foe actions. Its foes need no numbers."""

from assistant.engine.actions.foes import FoeActions, dismiss_foes
from assistant.engine.freeform.pools import Pool, apply_pool_phrase
from assistant.engine.prompts import ask_gm_number
from assistant.games.things_in_the_woods.clock import set_round_mode
from assistant.games.things_in_the_woods.pack_schema import WoodsPack
from assistant.games.things_in_the_woods.sheet import WoodsContext, WoodsSheet


class WoodsFoeActions(FoeActions[WoodsPack, WoodsSheet]):
    """`FoeActions` documents the methods."""

    def start_fight(self, context: WoodsContext) -> None:
        """Count time in rounds."""
        set_round_mode(context, wanted=True)

    def end_fight(self, context: WoodsContext) -> None:
        """Count time in phases, and move every foe out of the scene."""
        set_round_mode(context, wanted=False)
        dismiss_foes(context)

    def apply_detail(self, foe: WoodsSheet, phrase: str) -> bool:
        return apply_pool_phrase(foe, phrase)

    def resolve_attack(self, foe: WoodsSheet | None, victim: WoodsSheet) -> None:
        """The rules have no damage, so the GM is asked for a loss of Composure."""
        context, text = victim.context, f"GM, how much Composure does {victim.name} lose?"
        if loss := ask_gm_number(context, "loss", text, minimum=0):
            Pool(victim, "composure").add_points(-loss)
        else:
            context.emit_speech(f"{victim.name} loses nothing")
