"""The HTTP and WebSocket routes.

A route that takes a `CallerDependency` is limited to what the caller's seat may see and do. Route
docstrings, operation ids and summaries are published in the OpenAPI document.
"""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response, WebSocket
from starlette.requests import HTTPConnection

from assistant.common.errors import SayrollError
from assistant.dialogue.responses.schemas import (
    FormSteps,
    GameInfo,
    LogEntry,
    NoteEntry,
    SessionRecap,
    State,
)
from assistant.engine.views import RuleCard
from assistant.server import schemas
from assistant.server.context import AppContext
from assistant.server.seat_tokens import Caller
from assistant.server.tunnel import HttpTunnel
from assistant.server.websocket import WebSocketConnection
from assistant.storage.models import Campaign, CampaignSummary, Reply

MAX_LOG_PAGE_SIZE = 500
MAX_SEARCH_CHARACTERS = 200
MAX_TURN_NUMBER = 2**53
AUDIO_REQUEST_CONTENT = {
    "application/octet-stream": {"schema": {"type": "string", "format": "binary"}}
}


# The dependencies are async because FastAPI runs each synchronous one in a worker thread.
async def _get_app_context(connection: HTTPConnection) -> AppContext:
    app_context: AppContext = connection.app.state.app_context
    return app_context


AppContextDependency = Annotated[AppContext, Depends(_get_app_context)]


async def _authorize_caller(
    connection: HTTPConnection, app_context: AppContextDependency
) -> Caller:
    """Return the current caller, after checking its rate limit and its access to the campaign."""
    caller: Caller = connection.scope["caller"]
    app_context.rate_limiter.record_request(caller)
    if caller.campaign_id not in (None, connection.path_params.get("id", caller.campaign_id)):
        raise HTTPException(403, "This seat is at another campaign: ask the GM for a link.")
    return await asyncio.to_thread(app_context.resolve_caller, caller) if caller.seat else caller


CallerDependency = Annotated[Caller, Depends(_authorize_caller)]


async def _require_gm(caller: CallerDependency) -> None:
    if caller.seat is not None:
        raise HTTPException(403, "Only the GM can do that: use the GM's screen.")


CampaignId = Annotated[str, Path(alias="id", description="The campaign's id.")]

seat_router = APIRouter(tags=["Play"])
gm_router = APIRouter(tags=["GM only"], dependencies=[Depends(_require_gm)])


@seat_router.get("/health", operation_id="health", summary="Health")
async def get_health() -> schemas.HealthStatus:
    """Succeeds once the server can process turns."""
    return schemas.HealthStatus()


@seat_router.get("/me", operation_id="me", summary="Me")
async def get_caller_info(
    app_context: AppContextDependency, caller: CallerDependency
) -> schemas.CallerInfo:
    """Returns the caller's campaign and seat, and the settings that a client needs."""
    wake_word = app_context.settings.wake_words[0]
    return schemas.CallerInfo(
        table=caller.campaign_id,
        seat=caller.name,
        lan=app_context.address.is_lan,
        wake_word=wake_word,
    )


@seat_router.get("/tables/{id}", operation_id="state", summary="State")
def get_state(
    campaign_id: CampaignId, app_context: AppContextDependency, caller: CallerDependency
) -> State:
    """Returns the sheets, open questions and suggestions."""
    return app_context.campaigns.open_campaign(campaign_id).get_state(caller.seat, caller.name)


@seat_router.post("/tables/{id}/say", operation_id="say", summary="Say")
async def handle_text_turn(
    campaign_id: CampaignId,
    body: schemas.TurnRequest,
    app_context: AppContextDependency,
    caller: CallerDependency,
) -> Reply:
    """Processes one typed turn. It is saved before the reply is sent."""
    return await app_context.handle_turn(campaign_id, body, caller)


@seat_router.post("/tables/{id}/command", operation_id="command", summary="Command")
async def handle_command_turn(
    campaign_id: CampaignId,
    body: schemas.CommandRequest,
    app_context: AppContextDependency,
    caller: CallerDependency,
) -> Reply:
    """Processes a button or a form as one turn, with the same rights and undo as speech."""
    return await app_context.handle_turn(campaign_id, body, caller)


@seat_router.post("/tables/{id}/forms/{form}/steps", operation_id="steps", summary="Form steps")
def get_form_steps(
    campaign_id: CampaignId,
    form: Annotated[str, Path(description="The form's id.")],
    body: schemas.FormValuesRequest,
    app_context: AppContextDependency,
    caller: CallerDependency,
) -> FormSteps:
    """Returns the steps of a form that the values lead to. It changes nothing."""
    dialogue = app_context.campaigns.open_campaign(campaign_id)
    return dialogue.get_form_steps(form, body.values, caller.seat, caller.name)


@seat_router.post(
    "/tables/{id}/hear",
    operation_id="hear",
    summary="Hear",
    openapi_extra={"requestBody": {"required": True, "content": AUDIO_REQUEST_CONTENT}},
)
async def handle_audio_turn(
    campaign_id: CampaignId,
    request: Request,
    app_context: AppContextDependency,
    caller: CallerDependency,
    speaker: schemas.Name | None = None,
    request_id: schemas.Name | None = None,
) -> schemas.AudioTurnResponse:
    """Processes a WAV, FLAC, OGG, MP3, M4A, AAC or WebM file as speech to the assistant."""
    dialogue = await asyncio.to_thread(app_context.campaigns.open_campaign, campaign_id)
    replies = await asyncio.to_thread(
        app_context.speech.process_audio_file,
        dialogue,
        await request.body(),
        speaker=caller.name or speaker,
        seat=caller.seat,
        request_id=request_id,
    )
    return schemas.AudioTurnResponse(replies=replies)


@seat_router.get("/tables/{id}/log", operation_id="log", summary="Log")
def get_log(
    campaign_id: CampaignId,
    app_context: AppContextDependency,
    caller: CallerDependency,
    limit: Annotated[int, Query(ge=1, le=MAX_LOG_PAGE_SIZE)] = 50,
    before: Annotated[int | None, Query(ge=0, le=MAX_TURN_NUMBER)] = None,
) -> list[LogEntry]:
    """Returns the latest `limit` turns, or those preceding the turn `before`, oldest first."""
    return app_context.campaigns.open_campaign(campaign_id).get_log(caller.seat, limit, before)


@seat_router.get("/tables/{id}/recap", operation_id="recap", summary="Recap")
def get_recaps(
    campaign_id: CampaignId, app_context: AppContextDependency, caller: CallerDependency
) -> list[SessionRecap]:
    """Returns what happened in public in the latest three sessions, newest first."""
    return app_context.campaigns.open_campaign(campaign_id).get_recaps()


@seat_router.get("/tables/{id}/notes", operation_id="notes", summary="Notes")
def search_notes(
    campaign_id: CampaignId,
    app_context: AppContextDependency,
    caller: CallerDependency,
    search: Annotated[str, Query(max_length=schemas.MAX_NAME_CHARACTERS)] = "",
) -> list[NoteEntry]:
    """Returns the notes that the caller may read and that match `search`, newest first."""
    dialogue = app_context.campaigns.open_campaign(campaign_id)
    return dialogue.search_notes(search, caller.seat, caller.name)


@seat_router.get("/tables/{id}/reference", operation_id="reference", summary="Reference")
def get_rule_cards(
    campaign_id: CampaignId,
    app_context: AppContextDependency,
    caller: CallerDependency,
    search: Annotated[str, Query(max_length=MAX_SEARCH_CHARACTERS)] = "",
) -> list[RuleCard]:
    """Returns the game's moves and rules, or those that match `search`, the best first."""
    return app_context.campaigns.open_campaign(campaign_id).get_rule_cards(search)


@seat_router.websocket("/tables/{id}/live")
async def serve_websocket(
    campaign_id: CampaignId,
    websocket: WebSocket,
    app_context: AppContextDependency,
    caller: CallerDependency,
) -> None:
    """Runs the WebSocket protocol of `messages` until the client disconnects."""
    dialogue = await asyncio.to_thread(app_context.campaigns.open_campaign, campaign_id)
    await WebSocketConnection(websocket, app_context, dialogue, caller).serve()


@seat_router.get("/tables/{id}/tunnel", include_in_schema=False)
async def open_tunnel(
    campaign_id: CampaignId, app_context: AppContextDependency, caller: CallerDependency
) -> Response:
    """Runs the protocol of `serve_websocket` as an event stream."""
    dialogue = await asyncio.to_thread(app_context.campaigns.open_campaign, campaign_id)
    return HttpTunnel(
        app_context.tunnels,
        lambda tunnel: WebSocketConnection(tunnel, app_context, dialogue, caller).serve(),
    )


@seat_router.post("/tables/{id}/tunnel/{tunnel_id}", include_in_schema=False, status_code=204)
async def send_tunnel_frames(
    tunnel_id: str, request: Request, app_context: AppContextDependency
) -> None:
    """Delivers the frames in the body. As on a socket, the rate limit counts turns, not frames."""
    tunnel = app_context.tunnels.get(tunnel_id)
    if tunnel is None or tunnel.scope["token"] != request.scope["token"]:
        raise HTTPException(404, "That tunnel is closed: open another.")
    tunnel.deliver_frames(await request.body())


@gm_router.get("/games", operation_id="games", summary="Games")
def list_games(app_context: AppContextDependency) -> list[GameInfo]:
    """Lists the games that a campaign can be started in."""
    return app_context.campaigns.list_games()


@gm_router.get("/tables", operation_id="campaigns", summary="Campaigns")
def list_campaigns(app_context: AppContextDependency) -> list[CampaignSummary]:
    """Lists every campaign, the most recently played first."""
    return app_context.campaigns.summarize_campaigns()


@gm_router.post("/tables", operation_id="create", summary="Create", status_code=201)
def create_campaign(
    body: schemas.CreateCampaignRequest, app_context: AppContextDependency
) -> State:
    """Creates a campaign and returns its state."""
    return app_context.create_campaign(body).get_state()


@gm_router.patch("/tables/{id}", operation_id="rename", summary="Rename")
def rename_campaign(
    campaign_id: CampaignId, body: schemas.NameRequest, app_context: AppContextDependency
) -> Campaign:
    """Renames a campaign. Its id does not change."""
    campaign = app_context.campaigns.rename_campaign(campaign_id, body.name)
    app_context.connection_groups[campaign_id].notify_clients()
    return campaign


@gm_router.delete("/tables/{id}", operation_id="delete", summary="Delete", status_code=204)
def delete_campaign(campaign_id: CampaignId, app_context: AppContextDependency) -> None:
    """Moves a campaign to `deleted` in the data directory, and revokes its seats' links."""
    app_context.campaigns.delete_campaign(campaign_id)
    app_context.seat_tokens.revoke_tokens(campaign_id)
    app_context.connection_groups[campaign_id].disconnect_clients()


@gm_router.get("/tables/{id}/seats", operation_id="seats", summary="Seats")
def list_seats(campaign_id: CampaignId, app_context: AppContextDependency) -> list[str]:
    """Lists the characters, then each player who has a link but no character yet."""
    return [str(seat.name) for seat in app_context.list_seats(campaign_id)]


@gm_router.post("/tables/{id}/seats", operation_id="invite", summary="Invite")
def create_invitation(
    campaign_id: CampaignId, body: schemas.NameRequest, app_context: AppContextDependency
) -> schemas.SeatInvitation:
    """Returns a link to a character's seat. The character need not exist yet."""
    directory = app_context.campaigns.open_campaign(campaign_id).get_seat_directory()
    new_seat = Caller(campaign_id, directory.allocate_character_id(body.name), body.name)
    seat = _find_seat(body.name, app_context.list_seats(campaign_id)) or new_seat
    link = app_context.create_seat_link(seat)
    qr_data_uri = segno.make_qr(link).svg_data_uri(scale=5, light="white")
    return schemas.SeatInvitation(name=str(seat.name), link=link, qr=qr_data_uri)


@gm_router.delete("/tables/{id}/seats", operation_id="revoke", summary="Revoke", status_code=204)
def revoke_seat(
    campaign_id: CampaignId, name: schemas.Name, app_context: AppContextDependency
) -> None:
    """Revokes every link to a seat, and disconnects the clients that use one."""
    seats = app_context.list_seats(campaign_id)
    # A page rendered before a rename sends the old name, from which the id derives.
    renamed_seat = next((seat for seat in seats if seat.seat == name.casefold()), None)
    if (seat := _find_seat(name, seats) or renamed_seat) is None:
        raise HTTPException(404, f"There is no seat called {name}: check the spelling.")
    app_context.seat_tokens.revoke_tokens(campaign_id, seat.seat)
    app_context.connection_groups[campaign_id].disconnect_clients(seat.seat)


def _find_seat(name: str, seats: list[Caller]) -> Caller | None:
    if name.casefold() == "gm":
        raise SayrollError("A player's seat cannot be called GM: use their character's name.")
    return next((seat for seat in seats if str(seat.name).casefold() == name.casefold()), None)
