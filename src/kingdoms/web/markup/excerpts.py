"""Showing where a search has found its words."""

from markupsafe import Markup, escape

from kingdoms.tables.keeping.story import folded

_WORDS_BEFORE, _WORDS_SHOWN = 12, 40


def excerpt(text: str, query: str) -> Markup:
    """The part of a text around its first match, with each matching word marked."""
    wanted, words = folded(query).split(), text.split()
    matches = [any(each in folded(word) for each in wanted) for word in words]
    first = max(matches.index(True) - _WORDS_BEFORE, 0) if any(matches) else 0
    end = first + _WORDS_SHOWN
    shown = [
        Markup("<mark>{}</mark>").format(word) if matched else escape(word)
        for word, matched in zip(words[first:end], matches[first:end], strict=True)
    ]
    return Markup(" ").join(["…"] * bool(first) + shown + ["…"] * (len(words) > end))
