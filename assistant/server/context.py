"""The services and state that all routes share."""

import asyncio
import threading
from collections import defaultdict
from dataclasses import dataclass, field

from assistant.campaigns.service import CampaignService
from assistant.common.settings import Settings
from assistant.dialogue.manager import DialogueManager
from assistant.server.address import ServerAddress
from assistant.server.connections import ConnectionGroup
from assistant.server.limits import RateLimiter
from assistant.server.schemas import CommandRequest, CreateCampaignRequest, TurnRequest
from assistant.server.seat_tokens import UNBOUND_SEAT, Caller, SeatTokenStore
from assistant.server.tunnel import HttpTunnel
from assistant.speech.service import SpeechService
from assistant.storage.models import Reply

MAX_CONCURRENT_TURNS = 3
"""Enough to use the CPU while other turns wait for a model or the disk. More add contention."""


@dataclass(frozen=True)
class AppContext:
    """The dependencies of the routes. `connection_groups` is keyed by campaign id."""

    campaigns: CampaignService
    speech: SpeechService
    settings: Settings
    address: ServerAddress
    seat_tokens: SeatTokenStore
    rate_limiter: RateLimiter = field(default_factory=RateLimiter)
    connection_groups: defaultdict[str, ConnectionGroup] = field(
        default_factory=lambda: defaultdict(ConnectionGroup)
    )
    tunnels: dict[str, HttpTunnel] = field(default_factory=dict)
    _turn_semaphore: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(MAX_CONCURRENT_TURNS)
    )
    _created_ids: dict[str, str] = field(default_factory=dict)
    """The id of each campaign that was created in this process, by request id."""
    _creation_lock: threading.Lock = field(default_factory=threading.Lock)

    def create_campaign(self, request: CreateCampaignRequest) -> DialogueManager:
        """Create and open a campaign, or open the one that `request.request_id` created."""
        with self._creation_lock:
            if campaign_id := self._created_ids.get(request.request_id or ""):
                return self.campaigns.open_campaign(campaign_id)
            dialogue = self.campaigns.create_campaign(request.game, request.name, request.sample)
            if request.request_id:
                self._created_ids[request.request_id] = dialogue.id
            return dialogue

    async def handle_turn(
        self, campaign_id: str, request: TurnRequest | CommandRequest, caller: Caller
    ) -> Reply:
        """Process `request` in a worker thread, in order of arrival, and return the reply.

        The campaign's lock is acquired first, so a blocked campaign holds only one semaphore slot.
        """

        def process_request() -> Reply:
            dialogue = self.campaigns.open_campaign(campaign_id)
            if isinstance(request, CommandRequest):
                return dialogue.handle_command(request.command, request.to_utterance(caller))
            return dialogue.handle_utterance(request.to_utterance(caller))

        async with self.connection_groups[campaign_id].turn_lock, self._turn_semaphore:
            return await asyncio.to_thread(process_request)

    def resolve_caller(self, stored: Caller) -> Caller:
        """Return `stored` with the current id and name of its character, and persist them."""
        if stored.campaign_id is None or stored.seat is None or stored.name is None:
            return stored
        directory = self.campaigns.open_campaign(stored.campaign_id).get_seat_directory()
        if stored.seat == UNBOUND_SEAT:
            seat_id = directory.find_character_id(stored.name) or stored.name.casefold()
        else:
            seat_id = stored.seat
        current = Caller(stored.campaign_id, *directory.resolve_seat(seat_id, stored.name))
        if (current.seat, current.name) != (stored.seat, stored.name):
            self.seat_tokens.rebind_seat(stored, current)
        return current

    def list_seats(self, campaign_id: str) -> list[Caller]:
        """Return a seat for each character, then each that has a link and no character yet."""
        characters = (
            self.campaigns.open_campaign(campaign_id).get_seat_directory().list_characters()
        )
        seats = [
            Caller(campaign_id, character_id, name) for character_id, name in characters.items()
        ]
        linked_seats = map(self.resolve_caller, self.seat_tokens.list_callers(campaign_id))
        return list(dict.fromkeys([*seats, *linked_seats]))

    def create_seat_link(self, caller: Caller) -> str:
        """Return a URL that authenticates as `caller`."""
        return f"{self.address.url}/seat/{self.seat_tokens.issue_token(caller)}/"
