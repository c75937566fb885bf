"""One client's WebSocket. It receives turns and audio, and sends replies, speech and state."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel

from assistant.common.error_logging import log_unexpected_error
from assistant.dialogue.manager import DialogueManager, TurnEvent
from assistant.server import error_handlers, messages
from assistant.server.audio_input import AudioInputStream, InputEvents
from assistant.server.audio_output import SpeechOutputStream
from assistant.server.context import AppContext
from assistant.server.seat_tokens import Caller
from assistant.server.state_diff import compute_state_update
from assistant.server.tunnel import HttpTunnel
from assistant.speech.turns.controller import PlaybackSignal
from assistant.storage.models import Reply

POLL_INTERVAL_S = 0.5
"""The interval between checks for turns that another process committed."""
STATE_REFRESH_INTERVAL_S = 5
"""The state is rebuilt at least this often, since suggestions expire without a turn."""
MAX_QUEUED_FRAMES = 500

logger = logging.getLogger(__name__)
requesting_connection: ContextVar["WebSocketConnection | None"] = ContextVar(
    "requesting_connection", default=None
)
"""The connection whose turn is being committed. Worker threads inherit it."""


class WebSocketConnection:
    """Runs the protocol of `messages` for one client. Implements `connections.Client`."""

    def __init__(
        self,
        websocket: WebSocket | HttpTunnel,
        app_context: AppContext,
        dialogue: DialogueManager,
        caller: Caller,
    ) -> None:
        self._websocket = websocket
        self._app_context = app_context
        self._dialogue = dialogue
        self._caller = caller
        self._connection_group = app_context.connection_groups[dialogue.id]
        self._loop = asyncio.get_running_loop()
        self._inbox: asyncio.Queue[str | bytes] = asyncio.Queue(MAX_QUEUED_FRAMES)
        self._outbox: asyncio.Queue[BaseModel | bytes] = asyncio.Queue()
        self._send = self._outbox.put_nowait
        self._processing_lock = asyncio.Lock()
        self._state_changed = asyncio.Event()
        self._disconnect_requested = asyncio.Event()
        self._voice_settings = messages.SetVoiceMessage()
        self._audio_input = AudioInputStream(app_context.speech, dialogue, caller)
        self._speech_output = SpeechOutputStream(
            app_context.speech, dialogue, self._audio_input, self._send
        )

    @property
    def seat(self) -> str | None:
        """The id of the caller's character, or None for the GM."""
        return self._caller.seat

    @property
    def name(self) -> str | None:
        """The name of the caller's character, or None for the GM."""
        return self._caller.name

    def notify_change(self) -> None:
        """Schedule a state update. Thread-safe."""
        self._loop.call_soon_threadsafe(self._state_changed.set)

    def disconnect(self) -> None:
        """Make `serve` return. Thread-safe."""
        self._loop.call_soon_threadsafe(self._disconnect_requested.set)

    async def serve(self) -> None:
        """Accept the WebSocket and exchange messages until either side disconnects."""
        self._connection_group.clients.add(self)
        unsubscribe = self._dialogue.subscribe(self._handle_turn_event)
        await self._websocket.accept()
        coroutines = (
            self._receive_frames(),
            self._send_frames(),
            self._process_frames(),
            self._push_state_updates(),
            self._disconnect_requested.wait(),
        )
        tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
        try:
            finished_tasks, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(WebSocketDisconnect, *error_handlers.EXPECTED_ERRORS):
                finished_tasks.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            unsubscribe()
            self._speech_output.cancel_playback()
            self._connection_group.clients.discard(self)
            self._connection_group.release_microphone(self)
            await asyncio.to_thread(self._audio_input.close)

    async def _receive_frames(self) -> None:
        while (message := await self._websocket.receive())["type"] == "websocket.receive":
            frame = message.get("text") or message.get("bytes") or b""
            if frame == messages.PING_FRAME:
                self._send(messages.SignalMessage(type="pong"))
            else:
                await self._inbox.put(frame)

    async def _send_frames(self) -> None:
        while True:
            message = await self._outbox.get()
            if isinstance(message, bytes):
                await self._websocket.send_bytes(message)
            else:
                await self._websocket.send_text(message.model_dump_json())

    async def _push_state_updates(self) -> None:
        """Send the state and the microphone's owner whenever they differ from those last sent."""
        sent_state, sent_owner = None, None
        while True:
            self._state_changed.clear()
            current_state = await asyncio.to_thread(self._build_state_message)
            current_owner = messages.MicrophoneOwnerMessage(
                holder=self._connection_group.microphone_owner_name
            )
            # The lock orders a reply before its log entry, so the page has `aloud` first.
            async with self._processing_lock:
                if update := compute_state_update(sent_state, current_state):
                    self._send(update)
                if current_owner != sent_owner:
                    self._send(current_owner)
            sent_state, sent_owner = current_state, current_owner
            await self._wait_for_change()

    def _build_state_message(self) -> messages.FullStateMessage:
        self._reauthorize()
        with self._dialogue.lock:
            state = self._dialogue.get_state(self.seat, self.name)
            log = self._dialogue.get_log(self.seat)
        return messages.FullStateMessage(state=state, log=log)

    def _reauthorize(self) -> None:
        """Reload the caller after a rename, and disconnect if its token has been revoked."""
        if token := self._websocket.scope["token"]:
            if (stored_caller := self._app_context.seat_tokens.find_caller(token)) is None:
                raise WebSocketDisconnect
            self._caller = self._app_context.resolve_caller(stored_caller)
            self._audio_input.caller = self._caller

    async def _wait_for_change(self) -> None:
        deadline = time.monotonic() + STATE_REFRESH_INTERVAL_S
        while not self._state_changed.is_set() and time.monotonic() < deadline:
            try:
                async with asyncio.timeout(POLL_INTERVAL_S):
                    await self._state_changed.wait()
            except TimeoutError:
                if await asyncio.to_thread(self._dialogue.refresh):
                    self._connection_group.notify_clients()

    def _handle_turn_event(self, event: TurnEvent) -> None:
        """Forward the reply to another client's turn. Runs in the thread that committed it."""
        if requesting_connection.get() is not self and (reply := event.get_reply(self.seat)):
            speaker = event.record.speaker if event.record and event.record.seat_id else None
            self._loop.call_soon_threadsafe(self._send_reply, reply, speaker)
        self.notify_change()

    def _send_reply(
        self,
        reply: Reply,
        speaker: str | None,
        request_id: str | None = None,
        is_voice_request: bool = False,
    ) -> None:
        should_speak = self._voice_settings.should_speak(reply, is_voice_request=is_voice_request)
        self._send(
            messages.ReplyMessage(
                reply=reply,
                speaker=speaker,
                request_id=request_id,
                aloud=should_speak,
                own_speech=is_voice_request,
            )
        )
        if should_speak:
            self._speech_output.enqueue_speech(reply.text)

    async def _process_frames(self) -> None:
        """Handle received frames in order. Queued audio is merged, so that slow ASR catches up."""
        requesting_connection.set(self)
        while True:
            backlog = [await self._inbox.get()]
            backlog += [self._inbox.get_nowait() for _ in range(self._inbox.qsize())]
            for frame in _merge_audio_frames(backlog):
                async with self._processing_lock, self._report_errors():
                    if isinstance(frame, bytes):
                        await self._handle_audio(frame)
                    else:
                        await self._handle_message(frame)

    @asynccontextmanager
    async def _report_errors(self, request_id: str | None = None) -> AsyncIterator[None]:
        """Send any exception in the block to the client as an ErrorMessage.

        The socket stays open, since the page would reconnect and resend the turn indefinitely.
        """
        try:
            yield
        except error_handlers.EXPECTED_ERRORS as error:
            status, detail = error_handlers.describe_error(error)
            self._send(messages.ErrorMessage(status=status, detail=detail, request_id=request_id))
        except Exception as error:
            log_unexpected_error(logger, "A turn failed", error)
            detail = "Sayroll failed on that turn: its terminal has the details."
            self._send(messages.ErrorMessage(status=500, detail=detail, request_id=request_id))

    async def _handle_message(self, text: str) -> None:
        envelope = messages.MessageEnvelope.model_validate_json(text)
        async with self._report_errors(envelope.request_id):
            match message := messages.CLIENT_MESSAGE_ADAPTER.validate_json(text):
                case messages.SayMessage() | messages.CommandMessage():
                    caller = self._caller
                    self._app_context.rate_limiter.record_request(caller)
                    reply = await self._app_context.handle_turn(self._dialogue.id, message, caller)
                    self._send_reply(reply, caller.name or message.speaker, message.request_id)
                case messages.SetMicrophoneMessage():
                    await self._set_microphone(message)
                case messages.TalkButtonMessage():
                    await self._handle_talk_button(message)
                case messages.SetVoiceMessage():
                    self._voice_settings = message
                case messages.CancelPlaybackMessage():
                    self._speech_output.cancel_playback()

    async def _set_microphone(self, message: messages.SetMicrophoneMessage) -> None:
        try:
            if message.open:
                self._connection_group.acquire_microphone(self)
            else:
                self._connection_group.release_microphone(self)
            await asyncio.to_thread(
                self._audio_input.set_open_microphone, message.open, message.rate
            )
        except Exception:
            await self._close_microphone()
            raise

    async def _close_microphone(self) -> None:
        self._connection_group.release_microphone(self)
        await asyncio.to_thread(self._audio_input.set_open_microphone, is_open=False, sample_rate=0)
        self._send(messages.SignalMessage(type="microphone_closed"))

    async def _handle_talk_button(self, message: messages.TalkButtonMessage) -> None:
        try:
            if message.action == "press":
                self._app_context.rate_limiter.record_request(self._caller)
            self._dispatch_input_events(
                await asyncio.to_thread(self._audio_input.handle_talk_button, message)
            )
        except Exception:
            self._send(messages.SignalMessage(type="talk_ended"))
            raise

    async def _handle_audio(self, pcm: bytes) -> None:
        was_pressed = self._audio_input.is_button_pressed
        try:
            if (
                self._audio_input.is_open_microphone
                and self._connection_group.microphone_client is not self
            ):
                await self._close_microphone()
            self._dispatch_input_events(await asyncio.to_thread(self._audio_input.feed_audio, pcm))
        finally:
            if was_pressed and not self._audio_input.is_button_pressed:
                self._send(messages.SignalMessage(type="talk_ended"))

    def _dispatch_input_events(self, events: InputEvents) -> None:
        for event in events:
            if isinstance(event, Reply):
                self._send_reply(event, self.name, is_voice_request=True)
            elif event is PlaybackSignal.STOP:
                self._speech_output.cancel_playback()
            elif event is PlaybackSignal.LISTENING:
                self._send(messages.SignalMessage(type="listening"))


def _merge_audio_frames(frames: list[str | bytes]) -> list[str | bytes]:
    """Return `frames` with each run of binary frames concatenated."""
    merged: list[str | bytes] = []
    for frame in frames:
        if isinstance(frame, bytes) and merged and isinstance(merged[-1], bytes):
            merged[-1] += frame
        else:
            merged.append(frame)
    return merged
