"""The recaps and the notes that the page's Story view shows. Reading them records no turn."""

from dataclasses import dataclass
from itertools import islice

from assistant.dialogue.lookup import session_account
from assistant.dialogue.lookup.text_search import Document, extract_keywords, search_documents
from assistant.dialogue.lookup.timeline import iter_sessions
from assistant.dialogue.responses.schemas import NoteEntry, SessionRecap
from assistant.dialogue.snapshot import CampaignSnapshot
from assistant.dialogue.visibility import can_read_note
from assistant.engine.formatting import format_sentence
from assistant.storage.journal import Journal

MAX_RECAPPED_SESSIONS = 3


@dataclass(frozen=True, kw_only=True)
class _NoteDocument(Document):
    entry: NoteEntry


def build_recaps(journal: Journal, snapshot: CampaignSnapshot) -> list[SessionRecap]:
    """Return the latest sessions in which anything public happened, newest first."""
    recaps = []
    for sessions_ago, turns in islice(iter_sessions(journal, snapshot), MAX_RECAPPED_SESSIONS):
        notes = session_account.select_notes(turns, snapshot)
        if lines := session_account.narrate_session(turns, snapshot, notes):
            sentences = list(map(format_sentence, lines))
            recaps.append(SessionRecap(sessions_ago=sessions_ago, lines=sentences))
    return recaps


def search_notes(snapshot: CampaignSnapshot, seat: str | None, query: str) -> list[NoteEntry]:
    """Return the notes that the character id `seat` (None for the GM) may read, newest first.

    They must contain every word of `query`, whole or in part. If none does, the result is that of
    a spoken question, which also matches inflections and meaning.
    """
    documents = [
        _NoteDocument(
            text=note["text"],
            context=note["place"] or "",
            entry=NoteEntry(id=key, text=note["text"], place=note["place"], secret=note["secret"]),
        )
        for key, note in reversed(snapshot.notes.items())
        if note["kind"] == "note" and can_read_note(note, seat)
    ]
    words = query.casefold().split()
    matches = [
        document
        for document in documents
        if all(word in f"{document.text} {document.context}".casefold() for word in words)
    ] or search_documents(documents, extract_keywords(query), query)
    return [document.entry for document in matches]
