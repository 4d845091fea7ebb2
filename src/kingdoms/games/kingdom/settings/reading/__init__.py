"""Reading a setting: bytes become text, text lines, lines sections, and sections entries."""

from kingdoms.games.kingdom.settings.reading.decoding import MOST_BYTES, decode
from kingdoms.games.kingdom.settings.reading.doubts import Doubt, NotASetting
from kingdoms.games.kingdom.settings.reading.lines import with_plain_line_ends
from kingdoms.games.kingdom.settings.reading.reader import (
    TOO_LONG,
    Reading,
    fits_a_table,
    read,
    read_text,
)

__all__ = [
    "MOST_BYTES",
    "TOO_LONG",
    "Doubt",
    "NotASetting",
    "Reading",
    "decode",
    "fits_a_table",
    "read",
    "read_text",
    "with_plain_line_ends",
]
