"""A game's guide and rule list as HTML, with an anchor on every rule."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_RULE = re.compile(r"<li><strong>([A-Z]\d+\.\d+)</strong>(.*?)</li>", re.DOTALL)
_MENTION = re.compile(r"(?<!<strong>)\b[A-Z]\d+\.\d+\b")
_TITLE = re.compile(r"\A# .*\n")
_SECTION = re.compile(r"^## ([A-Z]\d+) (.*)", re.MULTILINE)
_PICTURE = re.compile(r"!\[[^]]*]\([^)]*\)")
_LINK_IN_MANUAL = re.compile(r"\[([^]]*)]\((?!https:)([^)]*)\)")


def inline(markdown: str) -> Markup:
    """Only for our own wording. Players' text goes through `notes.py` or `posts.py`."""
    return Markup(_MARKDOWN.renderInline(markdown))


def _relinked(link: re.Match[str]) -> str:
    """Of the manual's pages, only the rule list is served."""
    return f"[{link[1]}](#rules)" if "rules" in link[2] else link[1]


def _html(markdown: str) -> str:
    text = _LINK_IN_MANUAL.sub(_relinked, _PICTURE.sub("", _TITLE.sub("", markdown)))
    return _MENTION.sub(r'<a href="#\g<0>" data-rule="\g<0>">\g<0></a>', _MARKDOWN.render(text))


@cache
def guide(markdown: str) -> Markup:
    return Markup(_html(markdown))


def sections(markdown: str) -> dict[str, str]:
    """Each section's title, by its anchor."""
    return dict(_SECTION.findall(markdown))


@cache
def whole(markdown: str) -> Markup:
    html = _RULE.sub(r'<li id="\1"><strong>\1</strong>\2</li>', _html(markdown))
    html = re.sub(r"<h2>([A-Z]\d+) ", r'<h2 id="\1">\1 ', html)
    # The table that opens a rule list names the options as programs do.
    opening, mark, rest = html.partition("<h2")
    fold = r'<details class="fold"><summary>The options by name</summary>\g<0></details>'
    return Markup(re.sub(r"(?s)<table>.*</table>", fold, opening) + mark + rest)
