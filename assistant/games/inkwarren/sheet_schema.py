"""The schema of a stored Inkwarren sheet, which is also that of a character file."""

from typing import Literal

from assistant.engine.base_model import FrozenModel
from assistant.engine.freeform.sheet_schema import FreeformSheetModel
from assistant.engine.sheet_schema import Count, Number
from assistant.games.inkwarren.pack_schema import StatKind


class Exploit(FrozenModel):
    """The keywords and costs of one exploit."""

    attack: bool = False
    bloom: Count | None = None
    """The bloom effect's cost in Momentum, or None until the table names it."""
    duo: Count = 0
    """The duo effect's cost in Momentum."""
    duo_fortune: Count = 0
    """Stacks of fortune that the duo effect gives an ally."""


class InkwarrenSheetModel(FreeformSheetModel):
    """The stored fields of a woodlander or a foe."""

    tradition: str = ""
    song: str = ""
    coat: str = ""
    stance: str = ""
    own_stats: dict[StatKind, dict[str, Number]] = {}
    """Virtues and Styles beyond the published ones."""
    bonuses: dict[Literal["attack", "defense"], Number] = {}
    fortune: Number = 0
    """Stacks that apply to the next roll. Misfortune is negative."""
    fresh_damage: tuple[Count, Count] | None = None
    """The latest damage that Armor can still stop, and the Endurance that it took."""
    exploits: dict[str, Exploit] = {}
    keepsakes: dict[str, list[str]] = {}
