"""The JSON messages of the WebSocket protocol. Audio is sent separately, as binary 16-bit PCM."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from assistant.dialogue.responses.schemas import LogEntry, State
from assistant.server.schemas import CommandRequest, TurnRequest
from assistant.speech.audio.samples import INPUT_SAMPLE_RATE
from assistant.storage.models import Reply

PING_FRAME = '{"type":"ping"}'
"""From the client: this exact text is answered with "pong" at once, ahead of any queued turn."""

SampleRate = Annotated[int, Field(ge=8_000, le=192_000)]


class MessageEnvelope(BaseModel):
    """The request id alone. It is parsed first, so that a validation error can cite it."""

    request_id: str | None = None


class SayMessage(TurnRequest):
    """From the client: a text turn."""

    type: Literal["say"]


class CommandMessage(CommandRequest):
    """From the client: a turn from a button or a form."""

    type: Literal["command"]


class SetMicrophoneMessage(BaseModel):
    """From the client: acquire or release the campaign's open microphone."""

    type: Literal["microphone"]
    open: bool
    rate: SampleRate = INPUT_SAMPLE_RATE


class TalkButtonMessage(BaseModel):
    """From the client: a push-to-talk action.

    After "latch", endpointing ends the turn and no "release" is needed.
    """

    type: Literal["talk"]
    action: Literal["press", "latch", "release"]
    rate: SampleRate = INPUT_SAMPLE_RATE


class SetVoiceMessage(BaseModel):
    """From the client: which replies to speak. "asked" selects the replies to spoken requests."""

    type: Literal["voice"] = "voice"
    speak: Literal["asked", "all", "none"] = "asked"
    earphones: bool = False

    def should_speak(self, reply: Reply, is_voice_request: bool) -> bool:
        """Return True if `reply` is to be spoken. A private reply requires `earphones`."""
        if not reply.text or (reply.private and not self.earphones):
            return False
        return self.speak == "all" or (self.speak == "asked" and is_voice_request)


class SignalMessage(BaseModel):
    """From the server: a notification without a payload."""

    type: Literal["listening", "hush", "talk_ended", "microphone_closed", "pong"]


class CancelPlaybackMessage(BaseModel):
    """From the client: stop speaking."""

    type: Literal["hush"]


ClientMessage = (
    SayMessage
    | CommandMessage
    | SetMicrophoneMessage
    | TalkButtonMessage
    | SetVoiceMessage
    | CancelPlaybackMessage
)
CLIENT_MESSAGE_ADAPTER: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


class FullStateMessage(BaseModel):
    """From the server: the whole state and the most recent log entries."""

    type: Literal["state"] = "state"
    state: State
    log: list[LogEntry]


class StateUpdateMessage(BaseModel):
    """From the server: the difference from the previously sent state."""

    type: Literal["update"] = "update"
    state: dict[str, Any]
    """The changed fields. In `characters` and `npcs`, an unchanged sheet is sent as its name."""
    log: list[LogEntry]
    """The entries that are new, or that were undone or redone."""


class ReplyMessage(BaseModel):
    """From the server: the reply to any speaker's turn, as the client's seat may see it."""

    type: Literal["reply"] = "reply"
    reply: Reply
    speaker: str | None
    request_id: str | None = None
    aloud: bool
    """Synthesized speech follows, so a screen reader need not announce the reply."""
    own_speech: bool
    """The reply answers speech from this client's microphone."""


class MicrophoneOwnerMessage(BaseModel):
    """From the server: the open microphone has a new owner."""

    type: Literal["microphone"] = "microphone"
    holder: str | None
    """The owner's display name, or None if no microphone is open."""


class SpeechStartMessage(BaseModel):
    """From the server: the binary frames that follow are a spoken reply at `rate` Hz."""

    type: Literal["speech"] = "speech"
    rate: int


class ErrorMessage(BaseModel):
    """From the server: a message was rejected. `status` is the equivalent HTTP status."""

    type: Literal["error"] = "error"
    status: int
    detail: str
    request_id: str | None = None
