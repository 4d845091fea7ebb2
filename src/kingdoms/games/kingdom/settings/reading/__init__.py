"""Reading a setting: bytes become text, text lines, lines sections, and sections entries."""

from kingdoms.games.kingdom.settings.reading.decoding import MOST_BYTES, decode
from kingdoms.games.kingdom.settings.reading.doubts import Doubt, NotASetting
from kingdoms.games.kingdom.settings.reading.reader import Reading, read, read_text

__all__ = ["MOST_BYTES", "Doubt", "NotASetting", "Reading", "decode", "read", "read_text"]
