"""Authentication, authorization and rate limits."""

import json
import sqlite3

import pytest
from fastapi import HTTPException
from websockets.exceptions import ConnectionClosed, InvalidStatus

from assistant.server.limits import MAX_SEAT_REQUESTS_PER_MINUTE, RateLimiter
from assistant.server.seat_tokens import Caller
from tests.support.api_client import CampaignClient


def get_handshake_error_status(campaign, **options):
    """Assert that the WebSocket handshake is rejected, and return its HTTP status."""
    with pytest.raises(InvalidStatus) as exception_info, campaign.open_websocket(**options):
        pass
    return exception_info.value.response.status_code


def test_server_binds_to_loopback_by_default(gm_client):
    assert gm_client.server._socket.getsockname()[0] == "127.0.0.1"


def test_foreign_origin_or_host_is_rejected_on_http_and_websocket(gm_client, campaign):
    port = gm_client.base_url.port
    turn = {"text": "Hob marks injury"}
    for origin in ["https://example.test", "null", f"http://127.0.0.1:{port + 1}"]:
        assert (
            campaign.send_request("POST", "/say", json=turn, headers={"origin": origin}).status_code
            == 403
        )
        assert get_handshake_error_status(campaign, origin=origin) == 403
    for host in [f"example.test:{port}", f"localhost.example.test:{port}"]:
        headers = {"host": host, "origin": f"http://{host}"}
        assert campaign.send_request("POST", "/say", json=turn, headers=headers).status_code == 403
        assert gm_client.get("", headers={"host": host}).status_code == 403
    assert campaign.count_marked("Hob", "injury") == 0
    same_origin_headers = {"host": f"localhost:{port}", "origin": f"http://localhost:{port}"}
    assert (
        campaign.send_request("POST", "/say", json=turn, headers=same_origin_headers).status_code
        == 200
    )


def test_lan_mode_requires_a_token(start_server):
    gm_client = start_server(is_lan=True)
    campaign = CampaignClient.create_sample(gm_client)
    assert gm_client.base_url.scheme == "https"
    for path_prefix in ["/", "/seat/not-a-secret/"]:
        unauthenticated = CampaignClient(gm_client, campaign.id, path_prefix)
        for path in [
            "",
            "page/js/main.js",
            "openapi.json",
            "api/health",
            f"api/tables/{campaign.id}",
        ]:
            assert gm_client.get(unauthenticated.build_url(path)).status_code == 401
        assert get_handshake_error_status(unauthenticated) == 401
    hob = campaign.create_seat("Hob")
    with hob.open_websocket() as socket:
        assert socket.received_messages[0]["state"]["id"] == campaign.id
    bearer = {"authorization": f"Bearer {hob.path_prefix.split('/')[2]}"}
    assert gm_client.get(gm_client.base_url.join("/api/me"), headers=bearer).json()["seat"] == "Hob"


def test_tokens_and_certificate_survive_a_restart_and_no_plaintext_token_is_stored(
    start_server, data_directory
):
    first = start_server(is_lan=True)
    campaign = CampaignClient.create_sample(first)
    hob = campaign.create_seat("Hob")
    first.server.stop()
    second = start_server(is_lan=True)
    assert CampaignClient(second, campaign.id, hob.path_prefix).get_state()["id"] == campaign.id
    assert len(list(data_directory.glob("access/*.pem"))) == 1
    stored = "".join(sqlite3.connect(data_directory / "access/seats.sqlite").iterdump())
    assert "Hob" in stored
    assert hob.path_prefix.split("/")[2] not in stored


def test_revoking_a_seat_disconnects_only_that_seat(campaign):
    hob, wisp = campaign.create_seat("Hob"), campaign.create_seat("Wisp")
    with hob.open_websocket() as socket, pytest.raises(ConnectionClosed):
        assert campaign.send_request("DELETE", "/seats?name=hob").status_code == 204
        socket.wait_for_message("never sent")
    assert (hob.send_request("GET").status_code, get_handshake_error_status(hob)) == (401, 401)
    assert wisp.send_request("GET").status_code == 200
    assert campaign.create_seat("Hob").send_request("GET").status_code == 200


def test_revoking_all_tokens_includes_the_gm_token(start_server):
    gm_client = start_server(is_lan=True)
    hob = CampaignClient.create_sample(gm_client).create_seat("Hob")
    assert gm_client.get("").headers["location"] == "/"
    assert gm_client.get(gm_client.base_url.join("/api/tables")).status_code == 200
    gm_client.server.app_context.seat_tokens.revoke_all_tokens()
    for address in ["api/tables", gm_client.base_url.join("/api/tables"), hob.build_url("api/me")]:
        assert gm_client.get(address).status_code == 401


def test_seat_token_is_invalid_for_a_recreated_campaign(gm_client, campaign):
    hob = campaign.create_seat("Hob")
    campaign.send_request("DELETE")
    assert (
        CampaignClient(gm_client, CampaignClient.create_sample(gm_client).id, hob.path_prefix)
        .send_request("GET")
        .status_code
        == 401
    )


def test_seat_is_denied_gm_routes_and_other_campaigns(gm_client, campaign):
    hob, other = (
        campaign.create_seat("Hob"),
        CampaignClient.create_sample(gm_client, name="Birchlock"),
    )
    rejected_count = 0
    for path, operations in gm_client.get("openapi.json").json()["paths"].items():
        for method, operation in operations.items():
            is_gm_only = "GM only" in operation["tags"]
            if is_gm_only or "{id}" in path:
                campaign_id = campaign.id if is_gm_only else other.id
                address = hob.build_url(path[1:].format(id=campaign_id, form="create"))
                assert gm_client.request(method, address).status_code == 403, (method, path)
                rejected_count += 1
    assert rejected_count >= 13
    assert get_handshake_error_status(CampaignClient(gm_client, other.id, hob.path_prefix)) == 403


def test_seat_acts_as_its_character_and_cannot_undo_other_seats(campaign):
    hob = campaign.create_seat("Hob")
    hob.send_text("I mark one injury", speaker="Nettle")
    assert (campaign.count_marked("Hob", "injury"), campaign.count_marked("Nettle", "injury")) == (
        1,
        0,
    )
    hob.send_text("undo")
    campaign.create_seat("Wisp").send_text("I mark one exhaustion")
    hob.send_text("undo", speaker="GM")
    assert (
        campaign.count_marked("Hob", "injury"),
        campaign.count_marked("Wisp", "exhaustion"),
    ) == (0, 1)


def test_seat_sees_no_npc_track_gm_note_or_private_turn(campaign):
    hob, sedge = campaign.create_seat("Hob"), campaign.create_seat("Sedge")
    with hob.open_websocket() as socket:
        campaign.send_text("eight soldiers, as a mob", request_id="1")
        harm_reply = campaign.send_text("the soldiers mark three wear", request_id="2")
        private = sedge.send_text("what does Subduing Strikes do", request_id="3")
        campaign.send_text("secret note: the miller is a spy")
        assert private["private"]
        assert campaign.get_state()["npcs"][0]["tracks"]["wear"]["marked"] == 3
        replayed = [hob.send_text("roll 1d4", request_id=request_id) for request_id in "123"]
        query_replies = [
            hob.send_text(text) for text in ("how are the soldiers?", "read the notes", "recap")
        ]
        last_turn = campaign.send_text("Hob marks injury")["turn"]
        socket.wait_for_message("update", lambda message: message["state"].get("turn") == last_turn)
    assert all(reply["roll"]["sides"] == [4] for reply in replayed)
    assert hob.get_state()["npcs"] == []
    seat_view = json.dumps(
        [socket.received_messages, hob.get_log(), hob.get_state(), query_replies]
    ).lower()
    assert "tracks.wear" in json.dumps(harm_reply)
    assert "is a spy" in json.dumps(campaign.get_state())
    for secret in ["tracks.wear", "three of four", "3/4", "what does subduing", "is a spy"]:
        assert secret not in seat_view


def test_rate_limit_returns_429_and_applies_per_seat(gm_client, campaign):
    hob = campaign.create_seat("Hob")
    for _ in range(MAX_SEAT_REQUESTS_PER_MINUTE):
        gm_client.get(hob.build_url("api/me")).raise_for_status()
    response = hob.send_request("POST", "/say", json={"text": "I mark injury"})
    assert (response.status_code, "retry-after" in response.headers) == (429, True)
    assert "120 requests a minute" in response.json()["detail"]
    assert campaign.create_seat("Wisp").count_marked("Hob", "injury") == 0


def test_rate_limit_window_expires():
    now_s, hob = 0.0, Caller("tallowmere", "Hob")
    limiter = RateLimiter(lambda: now_s)
    for _ in range(MAX_SEAT_REQUESTS_PER_MINUTE):
        limiter.record_request(hob)
    now_s = 59.5
    with pytest.raises(HTTPException, match="wait 1 s"):
        limiter.record_request(hob)
    now_s = 60.0
    limiter.record_request(hob)
