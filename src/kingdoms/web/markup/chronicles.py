"""Sending a chronicle as a file that stands alone, in either form."""

import re
from enum import StrEnum
from urllib.parse import quote

from starlette.responses import HTMLResponse, Response

from kingdoms.engine import Seat
from kingdoms.tables.keeping.chronicle import Chronicle
from kingdoms.web.markup.chronicle_markdown import CONTROLS, markdown_of
from kingdoms.web.markup.chronicle_page import Embedded, Linked, page_of
from kingdoms.web.markup.rendering import Renderer


class Form(StrEnum):
    MARKDOWN = "md"
    HTML = "html"


def as_html(
    renderer: Renderer,
    chronicle: Chronicle,
    pictures: Linked | Embedded,
    editor: tuple[str, Seat] | None = None,
) -> Response:
    page, policy = page_of(renderer, chronicle, pictures, editor)
    headers = disposition("inline", chronicle.title, Form.HTML)
    headers["content-security-policy"] = f"{policy}; frame-ancestors 'none'"
    return HTMLResponse(CONTROLS.sub("", page), headers=headers)


def as_markdown(chronicle: Chronicle, pictures: Embedded) -> Response:
    text = markdown_of(chronicle, pictures)
    headers = disposition("inline", chronicle.title, Form.MARKDOWN)
    return Response(text, media_type="text/markdown", headers=headers)


def disposition(how: str, title: str, ending: str) -> dict[str, str]:
    """The header that names a download after its story."""
    name = "-".join(re.findall(r"\w+", title.lower()))[:60] or "story"
    return {"content-disposition": f"{how}; filename*=UTF-8''{quote(name)}.{ending}"}
