"""Insertion of pack values into reference text, so that it cannot drift from the rules."""

import re
from collections.abc import Callable, Mapping

from pydantic import BaseModel

from assistant.common.errors import SayrollError
from assistant.engine.aspects import format_amounts
from assistant.engine.formatting import format_list, format_number, format_signed
from assistant.engine.pack_schema import Pack, PackEntry

_PLACEHOLDER_PATTERN = re.compile(r"\{(?P<path>[^{}:]*)(?::(?P<style>[^{}]*))?\}")
_NUMBER_FORMATTERS: Mapping[str, Callable[[int], str]] = {
    "": format_number,
    "signed": format_signed,
    "digits": str,
}


class PlaceholderError(SayrollError):
    """A placeholder names no value of the pack, or one that cannot be formatted."""


def fill_placeholders(text: str, pack: Pack) -> str:
    """Replace each `{dotted.path}` or `{dotted.path:style}` in `text` with the value in `pack`.

    The styles are "signed" and "digits" for a number, and "count", "first" and "or" for a
    collection. Raise `PlaceholderError` if a placeholder is invalid.
    """

    def format_match(match: re.Match[str]) -> str:
        try:
            return _format_value(_get_value(pack, match["path"]), match["style"] or "", pack)
        except LookupError as error:
            raise PlaceholderError(f"{match[0]} is not a value of this pack") from error

    return _PLACEHOLDER_PATTERN.sub(format_match, text)


def _get_value(pack: Pack, path: str) -> object:
    value: object = pack
    for key in path.split("."):
        value = _get_children(value)[key]
    return value


def _get_children(value: object) -> dict[str, object]:
    match value:
        case BaseModel():
            return dict(value)
        case Mapping():
            return {str(key): child for key, child in value.items()}
        case tuple():
            return {str(index): child for index, child in enumerate(value)}
    return {}


def _format_value(value: object, style: str, pack: Pack) -> str:
    match value:
        case int():
            return _NUMBER_FORMATTERS[style](value)
        case str():
            return value
        case PackEntry():
            return value.name
        case Mapping() | tuple() if value:
            return _format_collection(_get_children(value), style, pack)
    raise LookupError(value)


def _format_collection(children: Mapping[str, object], style: str, pack: Pack) -> str:
    if style == "count":
        return format_number(len(children))
    amounts = {key: value for key, value in children.items() if isinstance(value, int)}
    if amounts and amounts.keys() <= pack.tracks.keys():
        return format_amounts(pack, amounts)
    items = [
        key if isinstance(child, dict) else _format_value(child, "", pack)
        for key, child in children.items()
    ]
    return items[0] if style == "first" else format_list(items, {"": "and", "or": "or"}[style])
