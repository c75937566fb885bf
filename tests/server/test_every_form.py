"""Submits every form of every game with every option, and compares the stored state with it."""

import json
import re

import pytest

from assistant.storage.entity_keys import PENDING_PREFIX, is_transient_entity
from tests.support.api_client import CampaignClient
from tests.support.forms import FormFiller

ROOT_SETUP = ("add a guard called Quill", "make the Woodland", "everyone gains fifty Value")
SETUP_TURNS = {
    "root": (*ROOT_SETUP, "everyone gets an advance"),
    "root-quickstart": (*ROOT_SETUP, "everyone gets an advance"),
    "borchardbriar": ("The Cell is rank 1", "The Cell has 9 Food", "Quillon advances"),
    "inkwarren": (),
    "things-in-the-woods": (),
}
FIXED_CHARACTERS = {"learn_powers": "quillon"}
"""The only sample character who can use the form."""
EXPECTED_REFUSAL = re.compile("already (knows|Watcher)|A Veteran cannot|above .* maximum|Load, and")
"""Combinations of options that the rules forbid for a sample character."""
SELECTOR_FIELDS = {"action", "kind", "preset", "who"}
"""Fields whose value selects what changes, and is not itself stored."""
NESTED_FIELDS = {"powers"}
"""Builder fields that another form covers. They are only sampled, as follow-up questions are."""
MAX_SUBMISSIONS = 100


class FormChecker:
    """Submits the forms of `campaign`, checks each result, and undoes it."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.dialogue = campaign.client.server.app_context.campaigns.open_campaign(campaign.id)
        self.character_ids = self.dialogue.snapshot.band_ids
        self.initial_state = self.get_stored_state()

    def get_stored_state(self):
        state = self.dialogue.snapshot.state
        return {key: value for key, value in state.items() if not is_transient_entity(key)}

    def check_form(self, form, fields, fixed_values):
        """Submit `form` until every option of `fields`, and of the later steps, has been used."""
        filler, accepted_count = FormFiller(self.character_ids), 0
        sampled_names = NESTED_FIELDS - {field["name"] for field in fields}
        for _ in range(MAX_SUBMISSIONS):
            accepted_count += self.check_submission(form, filler, fields, dict(fixed_values))
            if all("." in name or name in sampled_names for name in filler.list_unused_fields()):
                break
        else:
            raise AssertionError(f"{form['id']}: unused {filler.list_unused_fields()}")
        assert accepted_count, form["id"]

    def check_each_advance(self, form):
        """Check the builder `form` for one character, with each kind of advance in turn."""
        values = {"who": self.character_ids[-1]}
        for kind in self.list_fields(form, values)[-1]["options"]:
            values["kind"] = kind["id"]
            self.check_form(form, self.list_fields(form, values), values)

    def list_fields(self, form, values):
        steps = self.campaign.get_form_steps(form["id"], values)["steps"]
        return [field for step in steps for field in step["fields"]]

    def check_submission(self, form, filler, fields, values):
        """Complete `values` and submit them. Return True if the rules accepted them."""
        # Only a new character has optional steps, which a submission would pass over.
        has_more_steps = form["id"] == "create"
        while True:
            filler.fill_fields(fields, values)
            if not has_more_steps:
                reply = self.campaign.submit_form(form["id"], **values)
                if not reply["refusal"] or reply["refusal"]["field"] in (None, *values):
                    break
            fields = self.list_fields(form, values)
            has_more_steps &= any(field["name"] not in values for field in fields)
        if refusal := reply["refusal"]:
            assert EXPECTED_REFUSAL.search(refusal["text"]), (form["id"], values, refusal)
            assert refusal["field"] in values
            assert self.get_stored_state() == self.initial_state
            return False
        self.assert_values_are_stored(form, fields, values, reply)
        self.restore_state()
        return True

    def assert_values_are_stored(self, form, fields, values, reply):
        """Assert that each text and option is in what the turn wrote, a suspended move included."""
        written = {
            key: value
            for key, value in self.dialogue.snapshot.state.items()
            if value != self.initial_state.get(key)
            and (key.startswith(PENDING_PREFIX) or not is_transient_entity(key))
        }
        written_text = json.dumps(written, ensure_ascii=False)
        for field in fields:
            value = values[field["name"]]
            if field["kind"] == "text":
                assert json.dumps(value, ensure_ascii=False)[1:-1] in written_text, (
                    form["id"],
                    value,
                )
            elif field["options"] and field["name"] not in SELECTOR_FIELDS and written:
                for option in field["options"]:
                    if option["id"] in ([value] if isinstance(value, str) else value):
                        names = (option["id"].split(":")[-1], option["label"].lower())
                        shown_text = f"{written_text} {reply['changes']} {reply['text']}".lower()
                        assert any(name in shown_text for name in names), (form["id"], option)

    def restore_state(self):
        if self.get_stored_state() != self.initial_state:
            self.campaign.send_command("undo")
        for pending in self.dialogue.snapshot.pending_questions:
            self.campaign.send_command("drop", question=pending.id)
        assert self.get_stored_state() == self.initial_state


@pytest.mark.parametrize("game", SETUP_TURNS)
def test_every_option_and_awkward_name_is_stored(gm_client, game):
    campaign = CampaignClient.create_sample(gm_client, game)
    for text in SETUP_TURNS[game]:
        assert campaign.send_text(text)["changes"], text
    checker = FormChecker(campaign)
    for form in campaign.get_state()["forms"]:
        if form["id"] == "advance":
            checker.check_each_advance(form)
        else:
            character_id = FIXED_CHARACTERS.get(form["id"])
            checker.check_form(form, form["fields"], {"who": character_id} if character_id else {})
