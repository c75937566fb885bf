"""Generates values for the forms that the API describes."""

from collections import Counter
from itertools import cycle

AWKWARD_TEXTS = (
    "Sgt. Pike",
    "The Pale King",
    "flint and steel",
    "50 ft. rope",
    'Mr. "Toad" O\'Hare, Jr.!',
    "undo that; Åsa #2?",
)
NUMBER = 2


class FormFiller:
    """Chooses values for fields, preferring the options that it has used least.

    It names each of `character_ids` at most once in a form, since nobody relates to themselves.
    """

    def __init__(self, character_ids):
        self._character_ids = set(character_ids)
        self._texts = cycle(AWKWARD_TEXTS)
        self._use_counts = Counter()
        self._offered_keys = set()

    def list_unused_fields(self):
        """Return the names of the fields that had an enabled option which is not yet used."""
        return {name for name, _ in self._offered_keys - self._use_counts.keys()}

    def fill_fields(self, fields, values):
        """Add a value to `values` for each of `fields` that has none."""
        for field in fields:
            if field["name"] in values:
                continue
            if field["kind"] in ("text", "number"):
                values[field["name"]] = next(self._texts) if field["kind"] == "text" else NUMBER
            else:
                option_ids = self._choose_options(field, values)
                is_list = field["kind"] == "choices"
                values[field["name"]] = option_ids if is_list else option_ids[0]

    def _choose_options(self, field, values):
        named_ids = self._character_ids.intersection(map(str, values.values()))
        keys = [
            (field["name"], option["id"])
            for option in field["options"]
            if not option["disabled_reason"]
            and option["character"] in (None, values.get("who"))
            and option["id"] not in named_ids
            and not (field["budget"] and option["price"] > field["budget"]["amount"])
        ]
        self._offered_keys.update(keys)
        chosen_keys = sorted(keys, key=self._use_counts.__getitem__)[: field["maximum"] or 1]
        self._use_counts.update(chosen_keys)
        return [option_id for _, option_id in chosen_keys]
