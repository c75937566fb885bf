"""Helpers that build the sections of the web page."""

from collections.abc import Mapping

from assistant.engine.pack_schema import PackEntry
from assistant.engine.views import Row, Section


def build_rows(values: Mapping[str, object]) -> list[Row]:
    """Return a text row for each label in `values`."""
    return [Row(label=label, text=str(value)) for label, value in values.items()]


def drop_empty_values(values: Mapping[str, object]) -> dict[str, object]:
    """Return the items of `values` whose value is truthy."""
    return {label: value for label, value in values.items() if value}


def build_sections(values_by_title: Mapping[str, Mapping[str, object]]) -> list[Section]:
    """Return a section of text rows for each title that has any values."""
    return [
        Section(title=title, rows=build_rows(values))
        for title, values in values_by_title.items()
        if values
    ]


def get_names(entries: Mapping[str, PackEntry]) -> list[str]:
    """Return the display name of each of `entries`."""
    return [entry.name for entry in entries.values()]
