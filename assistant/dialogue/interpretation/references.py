"""Resolution of references such as "I", "everyone else" and "everyone but Hob" to sheet ids."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue.history import get_recent_commands
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.state import DialogueState
from assistant.engine.state import Json
from assistant.nlu.grammar.slots import (
    ANAPHORS,
    EVERYONE,
    EXCLUSION_MARKER,
    ME,
    OTHERS,
    THAT_FOE,
    UNKNOWN,
    YOU,
    YOU_BOTH,
)
from assistant.storage.entity_keys import LAST_MOVE_KEY


@dataclass(frozen=True)
class ReferenceResolver:
    """Resolves the character references in one command."""

    snapshot: CampaignSnapshot
    dialogue_state: DialogueState
    speaker: str | None
    previous_subjects: Sequence[str] = ()
    """The subjects of the previous command in the same utterance."""
    earlier_subjects: Sequence[str] = ()
    """The subjects of all earlier commands in the same utterance."""

    @property
    def first_person_id(self) -> str | None:
        """The referent of "I": the speaker, the previous subject or the active character."""
        previous_subject = self.previous_subjects[0] if len(self.previous_subjects) == 1 else None
        return self.speaker or previous_subject or self.dialogue_state.focus.active_character_id

    def resolve_sheet_ids(self, reference: Json) -> tuple[str, ...]:
        """Return the sheet ids for `reference`, a slot value or a list of them.

        Returns an empty tuple if any element is unresolved.
        """
        names = reference if isinstance(reference, list) else [reference]
        marker_index = names.index(EXCLUSION_MARKER) if EXCLUSION_MARKER in names else len(names)
        included = self._expand_references(names[:marker_index])
        excluded = self._expand_references(names[marker_index + 1 :])
        if None in included or None in excluded:
            return ()
        return tuple(
            dict.fromkeys(
                sheet_id for sheet_id in included if sheet_id and sheet_id not in excluded
            )
        )

    def _expand_references(self, names: Sequence[str]) -> list[str | None]:
        sheet_ids: list[str | None] = []
        for name in names:
            if name == OTHERS:
                sheet_ids += self._resolve_others(excluded=[*self.earlier_subjects, *sheet_ids])
            elif name == EVERYONE:
                sheet_ids += self.snapshot.band_ids
            elif name in ANAPHORS:
                sheet_ids += self._resolve_anaphor(name) or [None]
            else:
                sheet_ids.append(self.first_person_id if name == ME else name)
        return sheet_ids

    def resolve_object(self, pronoun: str) -> str | None:
        """Return the referent of `pronoun` as the second party of a command: "I patch her up"."""
        if pronoun == ME:
            return self.first_person_id
        focus = self.dialogue_state.focus
        sheet_ids = {focus.subject_id, self._target_id} - {None, self.first_person_id}
        return sheet_ids.pop() if pronoun in ANAPHORS and len(sheet_ids) == 1 else None

    @property
    def _target_id(self) -> str | None:
        target = self.dialogue_state.focus.target
        return target if target in self.snapshot.state else None

    def _resolve_anaphor(self, anaphor: str) -> Sequence[str | None]:
        """Return the referents of `anaphor`, or nothing if there is any doubt."""
        state, band_ids = self.dialogue_state, self.snapshot.band_ids
        if anaphor == UNKNOWN:
            return ()
        if anaphor == YOU_BOTH:
            groups = (self.earlier_subjects, band_ids, self._list_recent_subjects())
            return next((list(dict.fromkeys(ids)) for ids in groups if len(set(ids)) == 2), ())
        if anaphor == THAT_FOE:
            sheet_ids: Sequence[str | None] = self.previous_subjects or [self._target_id]
            return [sheet_id for sheet_id in sheet_ids if not self.snapshot.is_pc(sheet_id)]
        if self.previous_subjects:
            return self.previous_subjects
        if state.questions.gm_prompt and not self.speaker:
            return [state.questions.gm_prompt.character_id]
        if anaphor == YOU:
            return () if self.speaker else [state.focus.subject_id]
        # After a move, "he" may be the actor or whoever the move was against.
        if state.corrections.history_key == LAST_MOVE_KEY:
            return ()
        is_group = len(set(self._list_recent_subjects())) > 1
        return () if is_group else [state.focus.subject_id or self.speaker]

    def _list_recent_subjects(self) -> list[str]:
        history_key = self.dialogue_state.corrections.history_key
        records = get_recent_commands(self.snapshot.state, history_key)
        return [character_id for record in records for character_id in record.character_ids]

    def _resolve_others(self, excluded: Sequence[str | None]) -> Sequence[str | None]:
        """Return the band without `excluded`, or `[None]` if "the others" is ambiguous.

        An empty `excluded` defaults to the subjects of the last exchange, then to the speaker.
        """
        recent_subjects = self._list_recent_subjects()
        if (
            not excluded
            and self.speaker
            and recent_subjects
            and self.speaker not in recent_subjects
        ):
            return [None]
        excluded = excluded or recent_subjects or [self.first_person_id]
        if not all(map(self.snapshot.is_pc, excluded)):
            return [None]
        return [sheet_id for sheet_id in self.snapshot.band_ids if sheet_id not in excluded]
