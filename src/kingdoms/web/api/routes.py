"""What the API's routes share, and a kind of route for what is sent most often."""

from functools import cached_property
from typing import Annotated, Any, get_type_hints

from fastapi import Depends, Query, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ValidationError
from starlette.types import Receive, Scope, Send

from kingdoms.engine import Malformed
from kingdoms.web.api.contract import ErrorShape

ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorShape},
    503: {"model": ErrorShape},
}
# Only describes the header. `token_of` reads it, since a page sends a cookie instead.
BEARER = [Depends(HTTPBearer(auto_error=False))]
After = Annotated[int, Query(ge=0)]

SEND_JSON = "Send a JSON object, with `Content-Type: application/json`."


class ReadByModel(APIRoute):
    """For an endpoint that takes the request, parts of its path as text, and a body `asked`.

    FastAPI still describes it, but the body goes straight to its model, and no dependency is run.
    """

    @cached_property
    def _model(self) -> type[BaseModel]:
        model: type[BaseModel] = get_type_hints(self.endpoint)["asked"]
        return model

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in (self.methods or ()):
            await super().handle(scope, receive, send)
            return
        request = Request(scope, receive)
        kind = request.headers.get("content-type", "").partition(";")[0]
        if not kind.strip().lower().endswith("json"):
            raise Malformed(SEND_JSON)
        try:
            # The gate has read the body, and gives it in one piece.
            asked = self._model.model_validate_json((await receive())["body"])
        except ValidationError as error:
            wrong = Malformed.explaining(error)
            raise wrong if wrong.field else Malformed(SEND_JSON) from None
        response: Response = await self.endpoint(request, asked=asked, **request.path_params)
        await response(scope, receive, send)
