"""schemathesis, on our own OpenAPI, finds no 500. `OPENAPI_EXAMPLES` makes it longer."""

import os
from itertools import cycle

import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.support.api import Party, client_in

CHECKS = [not_a_server_error, response_schema_conformance]
SEEDED = settings(
    max_examples=int(os.environ.get("OPENAPI_EXAMPLES", 8)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def make_real(case, party, moves):
    """What schemathesis invents is refused at the door, so swap in what gets past it."""
    host = party.players[0]
    case.headers = {**(case.headers or {}), **host.headers}
    if "table" in (case.path_parameters or {}):
        case.path_parameters["table"] = party.table
    if isinstance(case.body, dict):
        real = {"game": "kingdom", "invite": party.invite, "link": "s2"}
        if isinstance(action := case.body.get("action"), dict):
            offer = next(moves)
            fields = zip(offer["schema"]["properties"], action.values(), strict=False)
            real["action"] = {"type": offer["type"], **dict(fields)}
        case.body = {name: real.get(name, value) for name, value in case.body.items()}


def exercise(operation, client):
    party = Party(client, "kingdom", "Ann", "Bo")
    view = party.players[0].act("start")
    offers = view["actions"] + view["table_actions"]
    moves = cycle(offer for offer in offers if offer["schema"]["properties"])
    valid, invalid = (operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
    takes_input = operation.body or "{" in operation.path

    @SEEDED
    @given(valid | invalid if takes_input else valid)
    def answers_in_shape(case):
        case.call_and_validate(checks=CHECKS)
        make_real(case, party, moves)
        case.call_and_validate(checks=CHECKS)

    answers_in_shape()


def test_nothing_gives_a_500_or_an_undescribed_answer(tmp_path):
    with client_in(tmp_path) as client:
        described = schemathesis.openapi.from_asgi("/api/openapi.json", client.app)
        operations = [each.ok() for each in described.get_all_operations()]

        assert "POST /api/tables/{table}/actions" in {each.label for each in operations}
        for operation in operations:
            exercise(operation, client)
