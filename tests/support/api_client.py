"""HTTP and WebSocket clients for the tests of the server."""

import json
import os
import re
import ssl
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

import httpx
from websockets.sync.client import connect

from tests.support.system import SAYROLL_EXECUTABLE

TIMEOUT_S = 90
"""Reached only on failure, and long so that a loaded machine does not cause one."""


@dataclass
class CampaignClient:
    """One caller's client for one campaign. `path_prefix` is a seat's, or empty for the GM."""

    client: httpx.Client
    id: str
    path_prefix: str = ""

    @classmethod
    def create_sample(cls, client, game="root", name="Tallowmere"):
        """Create the campaign `name` with the sample characters of `game`."""
        response = client.post("api/tables", json={"game": game, "name": name, "sample": True})
        assert response.status_code == 201, response.text
        return cls(client, response.json()["id"])

    def build_url(self, path):
        """Return the absolute URL of `path` under this caller's prefix."""
        return str(self.client.base_url.join(f"{self.path_prefix}{path}"))

    def build_page_url(self, view="play"):
        """Return the URL of `view` in the web client."""
        return self.build_url(f"#/{self.id}/{view}")

    def send_request(self, method, path="", **options):
        """Send a request to `path` under this campaign's resource, and return the response."""
        return self.client.request(method, self.build_url(f"api/tables/{self.id}{path}"), **options)

    def send_text(self, text, **fields):
        """Post `text` as a turn with the extra body `fields`, and return the reply."""
        response = self.send_request("POST", "/say", json={"text": text, **fields})
        return response.raise_for_status().json()

    def send_command(self, command_type, request_id=None, **fields):
        """Post the typed command of `command_type` with `fields`, and return the reply."""
        body = {"command": {"type": command_type, **fields}, "request_id": request_id}
        return self.send_request("POST", "/command", json=body).raise_for_status().json()

    def submit_form(self, form_id, **values):
        """Submit the form `form_id` with `values`, and return the reply."""
        return self.send_command("form", form=form_id, values=values)

    def get_form_steps(self, form_id, values):
        """Return the steps of `form_id` that `values` lead to, and their refusal."""
        response = self.send_request("POST", f"/forms/{form_id}/steps", json={"values": values})
        return response.raise_for_status().json()

    def get_state(self):
        """Return the campaign state that this caller may see."""
        return self.send_request("GET").raise_for_status().json()

    def get_log(self):
        """Return the log entries that this caller may see."""
        return self.send_request("GET", "/log?limit=500").raise_for_status().json()

    def count_marked(self, name, track):
        """Return the number of marked boxes on `track` of the character `name`."""
        sheet = next(sheet for sheet in self.get_state()["characters"] if sheet["name"] == name)
        return sheet["tracks"][track]["marked"]

    def create_seat(self, name):
        """Create a seat link for the character `name`, and return a client that uses it."""
        link = self.send_request("POST", "/seats", json={"name": name}).json()["link"]
        return CampaignClient(self.client, self.id, urlsplit(link).path)

    @contextmanager
    def open_websocket(self, **options):
        """Yield a `WebSocketClient` that has received the initial messages."""
        address = self.build_url(f"api/tables/{self.id}/live").replace("http", "ws", 1)
        if address.startswith("wss"):
            # This client reads and writes in two threads, and TLS 1.3's post-handshake session
            # tickets can stall it.
            self.client.trust.maximum_version = ssl.TLSVersion.TLSv1_2
            options["ssl"] = self.client.trust
        with connect(
            address, proxy=None, open_timeout=TIMEOUT_S, max_queue=None, **options
        ) as connection:
            socket = WebSocketClient(connection)
            socket.wait_for_message("microphone")
            yield socket


class WebSocketClient:
    """Sends JSON messages on `connection`, and records every message that it receives."""

    def __init__(self, connection):
        self.connection = connection
        self.received_messages = []

    def send_message(self, message_type, **fields):
        """Send a message of `message_type` with `fields`."""
        self.connection.send(json.dumps({"type": message_type, **fields}))

    def wait_for_message(self, message_type, predicate=lambda message: True):
        """Return the next message of `message_type` that satisfies `predicate`.

        A binary frame has the type "pcm". Fails on an unexpected error message.
        """
        while True:
            data = self.connection.recv(TIMEOUT_S)
            message = {"type": "pcm", "pcm": data} if isinstance(data, bytes) else json.loads(data)
            self.received_messages.append(message)
            if message["type"] == message_type and predicate(message):
                return message
            assert message["type"] != "error", message


@contextmanager
def run_installed_server(port=0):
    """Run the installed `sayroll serve` on `port`, yield its URL, and kill it on exit."""
    command = [SAYROLL_EXECUTABLE, "serve", "--port", str(port)]
    env = os.environ | {"SAYROLL_SPEECH_THREADS": "1"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.kill()
