"""Replacement of names by their kind."""

from assistant.nlu.name_masking import NameSpan, mask_names


def test_offsets_map_back_around_longer_and_shorter_names():
    text = "Old Bramble hits Al hard"
    masked = mask_names(text, [NameSpan(17, 19, "npc"), NameSpan(0, 11, "pc")])
    assert masked.text == "PC hits NPC hard"
    spans = [(0, 2), (3, 7), (8, 11), (12, 16)]
    originals = [text[masked.original_offsets[a] : masked.original_offsets[b]] for a, b in spans]
    assert originals == ["Old Bramble", "hits", "Al", "hard"]


def test_overlapping_name_is_ignored():
    names = [NameSpan(0, 11, "pc"), NameSpan(4, 11, "npc")]
    assert mask_names("Old Bramble waits", names).text == "PC waits"
