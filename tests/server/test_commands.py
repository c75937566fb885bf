"""Typed commands, through the HTTP route and the WebSocket."""

import pytest


def get_open_question(client):
    return client.get_state()["questions"][0]


def test_track_is_set_by_id_whatever_the_name_and_is_undone(campaign):
    campaign.send_text("rename Hob to Hobart")
    reply = campaign.send_command("set_track", character="hob", track="injury", value=2)
    assert (reply["heard"], reply["refusal"]) == ("Hobart: injury 2", None)
    assert campaign.count_marked("Hobart", "injury") == 2
    campaign.send_command("undo")
    assert campaign.count_marked("Hobart", "injury") == 0
    campaign.send_command("redo")
    assert campaign.count_marked("Hobart", "injury") == 2


def test_repeated_request_id_changes_nothing_on_either_channel(campaign):
    campaign.send_text("Hob marks one injury")
    campaign.send_text("Hob marks one injury")
    first_reply = campaign.send_command("undo", request_id="once")
    with campaign.open_websocket() as socket:
        socket.send_message("command", command={"type": "undo"}, request_id="once")
        assert socket.wait_for_message("reply")["reply"] == first_reply
    assert campaign.count_marked("Hob", "injury") == 1


def test_seat_has_the_same_limits_as_in_speech(campaign):
    campaign.send_text("add a guard called Quill")
    campaign.send_text("Hob marks one injury")
    seat = campaign.create_seat("Nettle")
    refusals = [
        seat.send_command("set_track", character=character, track="injury", value=0)["refusal"]
        for character in ("hob", "quill", "nobody")
    ]
    assert refusals[0]["text"] == "This seat speaks only for Nettle."
    assert refusals[1] == refusals[2], "the refusal reveals which NPCs exist"
    assert seat.send_command("undo")["refusal"]
    assert campaign.count_marked("Hob", "injury") == 1


def test_question_is_answered_once_and_only_by_its_owner(campaign):
    campaign.send_text("Sedge reads a tense situation", dice=[6, 6])
    answer = {"question": get_open_question(campaign)["id"], "options": [1, 2, 3]}
    refused = campaign.create_seat("Hob").send_command("answer", **answer)
    assert refused["refusal"]
    assert refused["heard"] == ""
    seat = campaign.create_seat("Sedge")
    assert seat.send_command("answer", **answer | {"options": [99]})["refusal"]
    assert seat.send_command("answer", **answer)["refusal"] is None
    assert seat.send_command("answer", **answer)["refusal"]


def test_dice_question_takes_faces_and_can_be_dropped(campaign):
    campaign.send_text("Nettle uses real dice")
    question = campaign.send_text("Nettle trusts fate")["question"]["id"]
    assert "dice" in campaign.send_command("answer", question=question, number=4)["refusal"]["text"]
    assert campaign.send_command("answer", question=question, dice=[6, 5])["roll"]["dice"] == [6, 5]
    question = campaign.send_text("Nettle trusts fate")["question"]["id"]
    campaign.send_command("drop", question=question)
    assert question not in [entry["id"] for entry in campaign.get_state()["questions"]]


def test_suggestion_keeps_its_target(campaign):
    campaign.send_text("add a guard called Quill")
    campaign.send_text("add a guard called Tam")
    campaign.send_text("Wisp shoots Tam with her longbow", overheard=True)
    (suggestion,) = campaign.get_state()["suggestions"]
    command = {"character": suggestion["character"], "move": suggestion["candidates"][0]["id"]}
    assert campaign.create_seat("Hob").send_command("roll_suggestion", **command)["refusal"]
    body = {"command": {"type": "roll_suggestion", **command}, "dice": [4, 3]}
    reply = campaign.send_request("POST", "/command", json=body).json()
    assert reply["roll"]["who"] == "Wisp"
    assert [change["who"] for change in reply["changes"] if "injury" in change["field"]] == ["Tam"]
    assert campaign.send_command("roll_suggestion", **command)["refusal"]


def test_corrected_move_keeps_the_dice(campaign):
    campaign.send_text("Sedge persuades the guard", dice=[3, 6])
    roll = campaign.send_command("correct_move", move="trick")["roll"]
    assert (roll["move"], roll["dice"]) == ("trick", [3, 6])


@pytest.mark.parametrize(
    "command", [{"type": "settle"}, {"type": "undo", "is_overridden": True}, {"type": "drop"}]
)
def test_command_outside_the_schema_is_rejected(campaign, command):
    response = campaign.send_request("POST", "/command", json={"command": command})
    assert response.status_code == 422


def test_seat_is_offered_only_the_forms_that_it_may_submit(campaign):
    seat = campaign.create_seat("Nettle")
    forms = {form["id"]: form for form in seat.get_state()["forms"]}
    assert forms.keys().isdisjoint({"create", "rename", "secret_note", "add_npc"})
    assert [option["id"] for option in forms["mark"]["fields"][0]["options"]] == ["nettle"]
    assert seat.submit_form("rename", who="nettle", name="Thistle")["refusal"]
    assert seat.submit_form("mark", who="hob", track="injury", amount=1)["refusal"]
    assert seat.submit_form("create", playbook="ranger")["refusal"]
    assert campaign.count_marked("Hob", "injury") == 0


def test_secret_note_form_reaches_no_seat(campaign):
    seat = campaign.create_seat("Nettle")
    campaign.submit_form("secret_note", text="the miller did it")
    assert "miller" in str(campaign.get_state())
    assert "miller" not in str([seat.get_state(), seat.get_log()])


def test_invalid_form_value_is_refused_at_its_field(campaign):
    valid_values = {"who": "hob", "track": "injury", "amount": 1}
    for field, value in (("who", ""), ("track", "pride"), ("amount", "two"), ("amount", 0)):
        reply = campaign.submit_form("mark", **valid_values | {field: value})
        assert reply["refusal"]["field"] == field
    assert "'soak'" in campaign.submit_form("mark", **valid_values, soak=1)["refusal"]["text"]
    assert campaign.count_marked("Hob", "injury") == 0
