"""The pack's example sentences, adapted to the characters at the table and to the seat."""

import re
from itertools import cycle

from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.engine.sheet import PC

_CREATE_EXAMPLE, _LOAD_EXAMPLE = "Make a character", "Load the sample band"
_SHEET_EXAMPLE, _HELP_EXAMPLE = "Read my sheet", "What can I say?"


def list_examples(snapshot: CampaignSnapshot, seat: str | None) -> list[str]:
    """Return sentences that the character id `seat` (None for the GM) can say now.

    A seat gets only the questions and the sentences about a character, who becomes its own.
    """
    pack = snapshot.loaded_game.game.pack
    sheet_ids = [key for key in snapshot.get_sheet_ids(PC) if seat in (None, key)]
    names = list(map(snapshot.get_name, sheet_ids))
    if not names:
        can_load_band = seat is None and bool(pack.band)
        return [_CREATE_EXAMPLE, *[_LOAD_EXAMPLE] * can_load_band, _HELP_EXAMPLE]
    substitutes = dict(zip((name for name in pack.band if name not in names), cycle(names)))
    examples = [
        re.sub(r"\w+", lambda word: substitutes.get(word[0], word[0]), text)
        for text in pack.examples
    ]
    if seat is None:
        return examples
    usable = [text for text in examples if names[0] in text or text.endswith("?")]
    return list(dict.fromkeys([*usable, _SHEET_EXAMPLE, _HELP_EXAMPLE]))
