"""English formatting of numbers, lists and sentences for replies."""

from collections.abc import Iterable
from fractions import Fraction

NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()


def format_number(value: int) -> str:
    """Return `value` as a word up to twenty and as digits above: "minus two", "21"."""
    if value < 0:
        return f"minus {format_number(-value)}"
    return NUMBER_WORDS[value] if value < len(NUMBER_WORDS) else str(value)


def format_signed(value: int) -> str:
    """Return `value` with its sign: "plus two", "zero", "minus one"."""
    return f"plus {format_number(value)}" if value > 0 else format_number(value)


def format_percent(probability: Fraction) -> str:
    """Return `probability` as a whole percentage: "58 percent"."""
    return f"{round(100 * probability)} percent"


def format_quantity(count: int, noun: str, plural: str = "") -> str:
    """Return `count` with `noun`, or with `plural` (default: `noun` + "s") unless it is 1."""
    return f"{format_number(count)} {noun if count == 1 else plural or noun + 's'}"


def format_list(items: Iterable[str], conjunction: str = "and") -> str:
    """Join `items` with commas and a final `conjunction`: "a, b and c". No items gives ""."""
    *leading_items, last_item = list(items) or [""]
    return f"{', '.join(leading_items)} {conjunction} {last_item}" if leading_items else last_item


def format_sentence(text: str) -> str:
    """Capitalize `text`, and add a full stop unless it has final punctuation."""
    text = text.strip()
    is_terminated = text.rstrip('"')[-1:] in (".", "?", "!")
    return text and text[0].upper() + text[1:] + ("" if is_terminated else ".")


def format_name(text: str) -> str:
    """Return `text` as a proper name. Mixed case, as in "McTavish", is kept as it was typed."""
    return text.title() if text.islower() or text.isupper() else text


def format_title(identifier: str) -> str:
    """Return a display title for `identifier`: "set_stat" gives "Set stat"."""
    return identifier.replace("-", " ").replace("_", " ").capitalize()
