"""Fuzzing of the HTTP API from its OpenAPI document."""

import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.api_client import TIMEOUT_S, CampaignClient

EXAMPLE_COUNT = 20


def fuzz_operation(operation, campaign_id):
    """Send valid and invalid requests to `operation`, and return the set of status codes.

    Most use the real `campaign_id`, since any other id gives a 404.
    """
    statuses = set()

    @settings(max_examples=EXAMPLE_COUNT, suppress_health_check=list(HealthCheck))
    @given(
        st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]),
        st.sampled_from([True, True, True, False]),
    )
    def send_case(case, uses_real_campaign):
        if uses_real_campaign and "{id}" in case.path:
            case.path_parameters = {**case.path_parameters, "id": campaign_id}
        response = case.call(timeout=TIMEOUT_S)
        case.validate_response(response, checks=[schemathesis.checks.not_a_server_error])
        statuses.add(response.status_code)

    send_case()
    return statuses


def test_schemathesis_finds_no_server_error(gm_client):
    schema = schemathesis.openapi.from_url(f"{gm_client.base_url}openapi.json")
    statuses = set()
    for index, operation in enumerate(schema.get_all_operations()):
        statuses |= fuzz_operation(
            operation.ok(), CampaignClient.create_sample(gm_client, name=f"Fuzz {index}").id
        )
    assert statuses >= {200, 201, 204, 404, 415, 422}
