"""The HTTP API."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime

import pytest

from assistant.server.limits import MAX_SEAT_REQUESTS_PER_MINUTE
from assistant.speech.audio.samples import create_silence, encode_wav
from tests.support.api_client import CampaignClient
from tests.support.paths import DOCS_DIRECTORY
from tests.support.synthetic_speech import synthesize_wav
from tests.support.system import SAYROLL_EXECUTABLE, require_program


def test_typed_turn_uses_reported_dice(campaign):
    reply = campaign.send_text("I dive out the window", speaker="Nettle", dice=[5, 4])
    roll = reply["roll"]
    assert (roll["move"], roll["dice"], roll["total"]) == ("trust-fate", [5, 4], 10)
    assert (roll["outcome"], roll["called_out"]) == ("strong", True)
    assert campaign.get_log()[-1]["reply"]["roll"] == roll


def test_overheard_text_gives_an_empty_reply_and_a_suggestion(campaign):
    assert campaign.send_text("Hob kicks the cellar door in", overheard=True)["text"] == ""
    [suggestion] = campaign.get_state()["suggestions"]
    assert (suggestion["who"], suggestion["candidates"][0]["id"]) == ("Hob", "wreck-something")


def test_concurrent_requests_with_one_request_id_are_one_turn(campaign):
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda _: campaign.send_text("Hob marks injury", request_id="a"), range(8))
        )
    assert all(reply == replies[0] for reply in replies)
    assert campaign.count_marked("Hob", "injury") == 1


def test_campaigns_are_listed_renamed_and_deleted(gm_client, campaign):
    assert campaign.send_request("PATCH", json={"name": "Birchlock"}).json()["name"] == "Birchlock"
    (summary,) = gm_client.get("api/tables").json()
    last_turn_time = datetime.fromisoformat(campaign.get_log()[-1]["at"])
    assert datetime.fromisoformat(summary.pop("played_at")) == last_turn_time
    assert summary.pop("characters") == ["Nettle", "Hob", "Sedge", "Wisp"]
    assert summary == {"id": campaign.id, "name": "Birchlock", "game": "root"}
    assert campaign.send_request("DELETE").status_code == 204
    assert campaign.send_request("GET").status_code == 404
    assert gm_client.get("api/tables").json() == []


def test_log_is_paginated(campaign):
    turns = [campaign.send_text("roll 2d6")["turn"] for _ in range(4)]
    page = campaign.send_request("GET", f"/log?limit=2&before={turns[3]}").json()
    assert [entry["turn"] for entry in page] == turns[1:3]


def test_uploaded_recording_is_an_addressed_turn(campaign):
    response = campaign.send_request(
        "POST", "/hear?speaker=Hob", content=synthesize_wav("I kick the door in.")
    )
    [reply] = response.json()["replies"]
    assert (reply["roll"]["move"], reply["roll"]["who"]) == ("wreck-something", "Hob")


def test_invalid_requests_name_their_cause_and_change_nothing(campaign):
    def iter_chunks():
        yield from [b" " * 50_000] * 2

    turn = "Hob marks injury"
    json_headers = {"content-type": "application/json"}
    cases = [
        ("/say", {"json": {"text": turn.ljust(2001)}}, 422, "2,000 characters"),
        ("/say", {"json": {"text": turn.ljust(100_000)}}, 413, "2,000 characters"),
        ("/say", {"content": iter_chunks(), "headers": json_headers}, 413, "64 KB"),
        ("/say", {"json": {"text": turn, "overherd": True}}, 422, "overherd"),
        ("/say", {"json": {"text": turn, "dice": [0, 3]}}, 422, "dice"),
        ("/say", {"content": '{"text": "\\ud800"}', "headers": json_headers}, 422, "text"),
        ("/say", {"content": json.dumps({"text": turn})}, 422, "Content-Type"),
        ("/say", {"content": "{", "headers": json_headers}, 422, "JSON"),
        ("/hear", {"content": b"# Notes, not sound\n" * 99}, 415, "WAV"),
        ("/hear", {"content": bytes(21 * 2**20)}, 413, "20 MB"),
        ("/hear", {"content": encode_wav(create_silence(301), 16_000)}, 413, "5 minutes"),
    ]
    before = campaign.get_state()
    for path, options, status, cause in cases:
        response = campaign.send_request("POST", path, **options)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), cause
    assert campaign.get_state() == before
    campaign.send_text(turn.ljust(2000))
    assert campaign.count_marked("Hob", "injury") == 1


def test_gm_has_no_rate_limit(gm_client):
    assert {
        gm_client.get("api/me").status_code for _ in range(2 * MAX_SEAT_REQUESTS_PER_MINUTE)
    } == {200}


def test_every_game_starts_and_has_a_reference(gm_client):
    for game in gm_client.get("api/games").json():
        campaign = CampaignClient.create_sample(gm_client, game["id"], game["name"])
        assert campaign.get_state()["characters"], game
        assert campaign.send_request("GET", "/reference").json(), game


def test_reference_search_ranks_the_named_rule_first(campaign):
    expected_names = {
        "Engage in Melee": "Melee",
        "Persuade an NPC": "Persuade",
        "armor": "Armour",
        "soak": "Armour",
        "mob": "Mobs",
        "orat": "Orator",
    }
    for search, expected_name in expected_names.items():
        cards = campaign.send_request("GET", f"/reference?search={search}").json()
        assert cards[0]["name"] == expected_name
    assert campaign.send_request("GET", "/reference?search=" + "x" * 201).status_code == 422


def test_port_in_use_gives_a_one_line_error():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        result = subprocess.run(
            [SAYROLL_EXECUTABLE, "serve", "--port", str(port)], capture_output=True, text=True
        )
    assert result.returncode == 1
    assert result.stderr == f"Port {port} is already in use: choose another with --port.\n"


@pytest.mark.parametrize("language", ["sh", "python"])
def test_documented_examples_run(gm_client, language):
    manual = (DOCS_DIRECTORY / "api.md").read_text("utf-8")
    example = re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]
    example = example.replace("http://127.0.0.1:8765/", str(gm_client.base_url))
    runner = (
        require_program("sh") if language == "sh" and require_program("curl") else sys.executable
    )
    result = subprocess.run([runner, "-c", example], capture_output=True, text=True, check=True)
    assert "Trust Fate" in result.stdout


def test_locked_campaign_does_not_block_other_campaigns(gm_client, campaign):
    other = CampaignClient.create_sample(gm_client, name="Birchlock")
    with ThreadPoolExecutor(12) as pool:
        with gm_client.server.app_context.campaigns.open_campaign(campaign.id).lock:
            futures = [pool.submit(campaign.send_text, "Hob gains one value") for _ in range(12)]
            assert not wait(futures, timeout=1).done
            assert other.send_text("roll 2d6")["roll"]
        assert len({turn.result()["turn"] for turn in futures}) == 12


def test_full_disk_returns_503_and_loses_nothing(gm_client, campaign):
    campaign.send_text("Hob marks one injury")
    database = gm_client.server.app_context.campaigns.open_campaign(campaign.id).journal._connection
    database.execute("pragma max_page_count = 1")  # SQLite clamps this to the current size.
    long_turn = {"text": "Hob marks one injury. Note " + "rope " * 390}
    error_response = campaign.send_request("POST", "/say", json=long_turn)
    assert (error_response.status_code, "is full" in error_response.json()["detail"]) == (503, True)
    assert campaign.count_marked("Hob", "injury") == 1
    database.execute("pragma max_page_count = 100000")
    campaign.send_text(**long_turn)
    assert campaign.count_marked("Hob", "injury") == 2


def test_corrupt_campaign_returns_503_and_is_not_modified(gm_client, campaign):
    campaigns = gm_client.server.app_context.campaigns
    file = campaigns.get_path(campaign.id).with_stem("damaged")
    file.write_bytes(corrupt_bytes := b"no database " * 999)
    error_response = CampaignClient(gm_client, "damaged").send_request("GET")
    assert (error_response.status_code, "is damaged" in error_response.json()["detail"]) == (
        503,
        True,
    )
    assert file.read_bytes() == corrupt_bytes
    assert campaign.get_state()["characters"]
