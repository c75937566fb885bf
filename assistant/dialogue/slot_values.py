"""The values of the slot types that every game has: sheets, parts of a sheet, and rules."""

from collections import Counter
from collections.abc import Iterable, Mapping

from assistant.engine.context import ActionContext
from assistant.engine.game import build_alias_map
from assistant.engine.sheet import NPC, PC
from assistant.engine.state import Json
from assistant.engine.views import Character
from assistant.nlu.grammar.slots import EVERYONE, ME, OTHERS, THAT_FOE, THIRD_PERSON, YOU, YOU_BOTH

_PRONOUN_PHRASES = {
    ME: "I, me, my, myself",
    EVERYONE: "everyone, every one, everybody, every body, all of us, all of you, all four of you, "
    "each of us, each of you, each of them, we all, we each, you all, you each, you lot, "
    "they all, they each, the band, the whole band, the party, the whole party, the group, "
    "the whole group, all players, all the players, the hole band, the hole party",
    OTHERS: "everyone else, every one else, everybody else, the others, all the others, "
    "the rest of us, the rest of you, the rest of the band, the rest of the party",
}
_ANAPHOR_PHRASES = {
    YOU: "you, your, yourself, ya, u",
    YOU_BOTH: "you both, you two, both of you, the two of you, the pair of you, we both, "
    "both of us, they both, both of them, both",
    THIRD_PERSON: "it, he, him, his, himself, she, her, herself, they, them, their",
    EVERYONE: "we, us, our, all, each, anyone, anybody, you guys, y'all, yous, youse, "
    "the lot of you, the lot of us, whole lot of you, all of them, all three of you, yourselves, "
    "folks, the team, the crew, the gang",
    ME: "mine, my character, my guy, my girl, my boy, my vagabond",
    OTHERS: "the other two, the other three, the rest",
}
_FOE_PHRASES = {THAT_FOE: "he, him, his, she, her, it, its, they, them, their, they all, the rest"}


def _invert_phrases(phrases_by_pronoun: Mapping[str, str]) -> dict[str, Json]:
    return {
        phrase: pronoun
        for pronoun, phrases in phrases_by_pronoun.items()
        for phrase in phrases.split(", ")
    }


def build_sheet_slot_values(context: ActionContext) -> dict[str, dict[str, Json]]:
    """Return the sheet id or pronoun for each phrase of the slot types that denote characters.

    A sheet has its full name, and each word of it that is in no other name, such as "Quill".
    "Referent" and "foe" extend "sheet" and "npc" with references such as "she" and "our thief".
    """
    ids_by_name = {
        kind: {sheet.name.casefold(): sheet.id for sheet in context.list_sheets(kind)}
        for kind in (PC, NPC)
    }
    word_counts = Counter(
        word for name in ids_by_name[PC] | ids_by_name[NPC] for word in name.split()
    )

    def add_short_names(full_names: dict[str, str]) -> dict[str, str]:
        short_names = {
            word: sheet_id
            for name, sheet_id in full_names.items()
            for word in name.split()
            if word_counts[word] == 1 and _can_be_short_name(word)
        }
        return short_names | full_names

    pcs = _invert_phrases(_PRONOUN_PHRASES) | add_short_names(ids_by_name[PC])
    npcs = add_short_names(ids_by_name[NPC])
    npcs |= {f"the {name}": sheet_id for name, sheet_id in npcs.items()}
    return {
        "pc": pcs,
        "npc": npcs,
        "sheet": npcs | pcs,
        "referent": _invert_phrases(_ANAPHOR_PHRASES) | _get_ids_by_playbook(context) | npcs | pcs,
        "foe": _invert_phrases(_FOE_PHRASES) | npcs,
    }


def _get_ids_by_playbook(context: ActionContext) -> dict[str, Json]:
    """Return the id for phrases such as "our thief", if only one character has that playbook."""
    playbooks = {
        sheet.id: playbook
        for sheet in context.list_sheets(PC)
        if (playbook := context.read(sheet.id, "playbook"))
    }
    counts = Counter(playbooks.values())
    return {
        f"{determiner}{playbook}": sheet_id
        for sheet_id, playbook in playbooks.items()
        for determiner in ("", "our ", "your ")
        if counts[playbook] == 1
    }


def _can_be_short_name(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word != "the"


def build_part_slot_values(character_views: Iterable[Character]) -> dict[str, Json]:
    """Return the lower-case row labels and section titles of `character_views`."""
    sections = [section for view in character_views for section in view.sections]
    labels = [row.label for section in sections for row in section.rows]
    labels += [section.title for section in sections]
    return {label.lower(): label.lower() for label in labels}


def build_rule_slot_values(context: ActionContext) -> dict[str, Json]:
    """Return "group/id" for each name in the glossary. An earlier group wins a shared name."""
    return {
        name: f"{group}/{rule_id}"
        for group, rules in reversed(list(context.game.get_glossary().items()))
        for name, rule_id in build_alias_map(rules).items()
    }
