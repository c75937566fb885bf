"""Typed access to an Inkwarren sheet, and the game's context type."""

from typing import TypeAlias

from assistant.engine.context import ActionContext, Sheet
from assistant.engine.fields import StateField, StateMap
from assistant.engine.sheet import NPC
from assistant.games.inkwarren.pack_schema import InkwarrenPack, StatKind
from assistant.games.inkwarren.sheet_schema import Exploit


class InkwarrenSheet(Sheet[InkwarrenPack]):
    """A handle on a woodlander or a foe. `InkwarrenSheetModel` documents the fields."""

    tradition = StateField(str, "tradition", default="")
    song = StateField(str, "song", default="")
    coat = StateField(str, "coat", default="")
    stance = StateField(str, "stance", default="")
    fortune = StateField(int, "fortune", default=0)
    fresh_damage = StateField(list[int], "fresh_damage")
    bonuses = StateMap(int, "bonuses", default=0)
    keepsakes = StateMap(list[str], "keepsakes", default=())
    custom_stats = StateMap(dict[str, int], "own_stats", default={})
    """Unpublished Virtues and Styles, by kind and then name."""

    def get_stat_value(self, kind: StatKind, stat_id: str) -> int:
        """Return the value of the custom or published stat `stat_id`, or 0 if it is unset."""
        return int(self.get("own_stats", kind, stat_id, default=self.get_stat(stat_id)))

    def set_custom_stat(self, kind: str, name: str, value: int) -> None:
        """Set the unpublished Virtue or Style `name` to `value`."""
        self.set("own_stats", kind, name, value=value)

    @property
    def exploits(self) -> dict[str, Exploit]:
        """Every known exploit, by name."""
        return {name: Exploit(**data) for name, data in self.get("exploits", default={}).items()}

    def get_exploit(self, name: str) -> Exploit | None:
        """Return the exploit `name`, or None if the character does not know it."""
        data = self.get("exploits", name)
        return None if data is None else Exploit(**data)

    def set_exploit(self, name: str, exploit: Exploit | None, says: str = "") -> None:
        """Store `exploit` under `name`, with `says` as the reply text. None deletes it."""
        data = exploit.model_dump(exclude_none=True) if exploit else None
        self.set("exploits", name, value=data, message=says)

    def set_bloom_cost(self, name: str, cost: int) -> None:
        """Store `cost` as the Momentum cost of the bloom effect of the exploit `name`."""
        self.set("exploits", name, "bloom", value=cost)


InkwarrenContext: TypeAlias = ActionContext[InkwarrenPack, InkwarrenSheet]


def list_combatants(context: InkwarrenContext) -> list[InkwarrenSheet]:
    """Return every woodlander, then every foe."""
    return context.list_sheets() + context.list_sheets(NPC)
