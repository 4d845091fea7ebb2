"""The one place where a player's text is read as Markdown. It yields no HTML of theirs."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

# An image would tell another host who is reading, so it is shown as a link.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
_BARE_LINK = re.compile(r"(?<!\S)https?://[^\s<>]*[^\s<>.,;:!?]")


@lru_cache(maxsize=256)
def note_html(text: str) -> Markup:
    html = _MARKDOWN.render(_BARE_LINK.sub(r"<\g<0>>", text))
    return Markup(html.replace("<a href=", '<a target="_blank" rel="noopener noreferrer" href='))
