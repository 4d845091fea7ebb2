"""A game's rule list as HTML, with an anchor on every rule."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_RULE = re.compile(r"<li><strong>([A-Z]\d+\.\d+)</strong>(.*?)</li>", re.DOTALL)
_MENTION = re.compile(r"(?<!<strong>)\b[A-Z]\d+\.\d+\b")


def inline(markdown: str) -> Markup:
    """For our own wording. Players' text is never read as Markdown."""
    return Markup(_MARKDOWN.renderInline(markdown))


@cache
def whole(markdown: str) -> Markup:
    linked = _MENTION.sub(
        r'<a href="#\g<0>" data-rule="\g<0>">\g<0></a>', _MARKDOWN.render(markdown)
    )
    return Markup(_RULE.sub(r'<li id="\1"><strong>\1</strong>\2</li>', linked))
