"""The views of a campaign that the dialogue returns. Most are published in OpenAPI."""

from pydantic import BaseModel, Field

from assistant.engine.forms.schemas import Form, FormStep
from assistant.engine.views import Character, Place, Section
from assistant.storage.models import Candidate, Question, Refusal, Reply


class Suggestion(BaseModel):
    """The moves that overheard speech may have triggered. Nothing has been rolled."""

    who: str | None
    character: str | None = Field(description="The `id` of `who`.")
    candidates: list[Candidate]
    odds: dict[str, float] = Field(default={}, description="For the first candidate, by outcome.")


class OpenQuestion(Question):
    """A pending question, with its context and what the caller's seat may do with it."""

    actor: str | None = Field(description="The character whose action raised it.")
    move: str = Field(description="The name of that action, if it is a move.")
    subject: str | None = Field(description="The character whom it is about, if it has one.")
    turn: int = Field(description="The turn that raised it.")
    rolled: bool = Field(description="It follows the actor's latest roll up to that turn.")
    withheld: list[int] = Field(description="The numbers of options that are another's to pick.")
    repeats: bool = Field(description="An option may be picked more than once.")
    droppable: bool


class GmPromptCard(BaseModel):
    """A prompt that the GM answers in the fiction, such as "GM, what's the cost?"."""

    text: str
    turn: int = Field(description="The turn that raised it.")
    actor: str | None = Field(description="The character whose action raised it.")
    character: str | None = Field(description="The `id` of `actor`.")
    tracks: dict[str, str] = Field(description="The names of the tracks that a cost can mark.")


class State(BaseModel):
    """One seat's view. A player's seat gets no NPCs and nothing else that is the GM's alone."""

    id: str
    name: str
    game: str
    game_name: str
    turn: int
    seat: str | None = Field(default=None, description="The seat's current name. Null for the GM.")
    paused: bool
    characters: list[Character]
    npcs: list[Character]
    sections: list[Section] = Field(description="What belongs to the whole table, such as a clock.")
    questions: list[OpenQuestion] = Field(description="Newest first.")
    gm_prompt: GmPromptCard | None = Field(description="Null for a player's seat.")
    suggestions: list[Suggestion]
    places: list[Place]
    forms: list[Form]
    examples: list[str] = Field(description="Things to try saying.")


class FormSteps(BaseModel):
    """The steps of a form, as far as the first that has a missing or refused value."""

    steps: list[FormStep]
    refusal: Refusal | None = Field(description="Null if the values can be submitted.")


class LogEntry(BaseModel):
    """One recorded turn, as the caller's seat may see it."""

    turn: int
    at: str = Field(description="ISO 8601, in UTC.")
    speaker: str | None
    reply: Reply
    undone: bool


class SessionRecap(BaseModel):
    """The public account of one session."""

    sessions_ago: int = Field(description="0 is the session in progress.")
    lines: list[str]


class NoteEntry(BaseModel):
    """A dictated note that the caller's seat may read."""

    id: str
    text: str
    place: str | None = Field(description="Where the band was when it was made.")
    secret: bool = Field(description="Only the caller's seat can read it.")


class GameInfo(BaseModel):
    """A game that a campaign can be started in."""

    id: str
    name: str


class SpeechContext(BaseModel):
    """The campaign state that ASR biasing, endpointing and synthesis depend on."""

    wake_words: list[str]
    names: list[str] = Field(description="Character names for biasing, in order of priority.")
    game_words: list[str]
    answers: list[str] = Field(description="Short answers to the question that was just asked.")
    pause_timeout_s: float = Field(description="How long the likely speaker may pause mid-request.")
    is_paused: bool
    voice: str | None = Field(description="None means the voice in the settings.")
    speaking_rate: float = Field(description="A multiplier of the voice's default speed.")
