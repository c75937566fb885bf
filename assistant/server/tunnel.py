"""The live protocol over plain HTTP, for browsers that refuse the WebSocket.

The server's frames are server-sent events, and the client's are the lines of POST bodies. A frame
is a JSON object, or else base64 audio. The first event, named "tunnel", has the id to post to.
"""

import asyncio
import binascii
import secrets
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import HTTPException, Response
from starlette.types import Message, Receive, Scope, Send

MAX_QUEUED_FRAMES = 500
IDLE_TIMEOUT_S = 90
"""A silent client is disconnected. Browsers slow a hidden tab's pings to one a minute."""
_DISCONNECT_MESSAGE = {"type": "websocket.disconnect"}


class HttpTunnel(Response):
    """An event-stream response with the methods of a WebSocket that `WebSocketConnection` uses.

    It is listed in `registry`, by id, for as long as `serve` runs.
    """

    def __init__(
        self, registry: dict[str, "HttpTunnel"], serve: Callable[["HttpTunnel"], Awaitable[None]]
    ) -> None:
        super().__init__()
        self._registry = registry
        self._serve = serve
        self._id = secrets.token_urlsafe()
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.scope, self._send = scope, send
        self._registry[self._id] = self
        disconnect_task = asyncio.create_task(self._forward_disconnect(receive))
        try:
            # On shutdown, uvicorn cancels open responses and would log each as a failure.
            with suppress(asyncio.CancelledError):
                await self._serve(self)
        finally:
            disconnect_task.cancel()
            del self._registry[self._id]
        await send({"type": "http.response.body"})

    def deliver_frames(self, body: bytes) -> None:
        """Queue each line of `body`, or raise HTTPException if one is invalid or too many wait."""
        if self._inbox.qsize() > MAX_QUEUED_FRAMES:
            raise HTTPException(429, f"Over {MAX_QUEUED_FRAMES} frames are waiting: slow down.")
        try:
            frames = [
                {"text": line.decode()}
                if line.startswith(b"{")
                else {"bytes": b64decode(line, validate=True)}
                for line in body.splitlines()
            ]
        except (binascii.Error, UnicodeDecodeError):
            raise HTTPException(422, "Each line must be a JSON object or base64 audio.") from None
        for frame in frames:
            self._inbox.put_nowait({"type": "websocket.receive", **frame})

    async def accept(self) -> None:
        """Start the response, and send the tunnel's id."""
        headers = [(b"content-type", b"text/event-stream")]
        await self._send({"type": "http.response.start", "status": 200, "headers": headers})
        await self._send_event(f"event: tunnel\ndata: {self._id}")

    async def receive(self) -> Message:
        """Return the next frame as an ASGI WebSocket message, or a disconnect."""
        try:
            async with asyncio.timeout(IDLE_TIMEOUT_S):
                return await self._inbox.get()
        except TimeoutError:
            return _DISCONNECT_MESSAGE

    async def send_text(self, data: str) -> None:
        """Send `data`, which must have no line break."""
        await self._send_event(f"data: {data}")

    async def send_bytes(self, data: bytes) -> None:
        """Send `data` as base64."""
        await self.send_text(b64encode(data).decode())

    async def _send_event(self, fields: str) -> None:
        body = f"{fields}\n\n".encode()
        await self._send({"type": "http.response.body", "body": body, "more_body": True})

    async def _forward_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._inbox.put_nowait(_DISCONNECT_MESSAGE)
