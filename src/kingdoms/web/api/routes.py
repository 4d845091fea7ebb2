"""A route for what is sent most often."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from kingdoms.engine import Malformed

SEND_JSON = "Send a JSON object, with `Content-Type: application/json`."


class ReadByModel(APIRoute):
    """For an endpoint that takes the request, parts of its path as text, and a body `asked`.

    FastAPI still describes it, but the body goes straight to its model, and no dependency is run.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["asked"]

        async def handle(request: Request) -> Response:
            kind = request.headers.get("content-type", "").partition(";")[0]
            if not kind.strip().lower().endswith("json"):
                raise Malformed(SEND_JSON)
            try:
                asked = model.model_validate_json(await request.body())
            except ValidationError as error:
                wrong = Malformed.explaining(error)
                raise wrong if wrong.field else Malformed(SEND_JSON) from None
            response: Response = await self.endpoint(request, asked=asked, **request.path_params)
            return response

        return handle
