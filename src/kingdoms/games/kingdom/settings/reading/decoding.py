"""Bytes as text, in the encodings that editors save."""

import codecs
import re

from kingdoms.games.kingdom.settings.reading.doubts import NotASetting

MOST_BYTES = 1024 * 1024

_MARKS = {
    # UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word document or an archive",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "rich text",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode(file: bytes) -> str:
    """Raises `NotASetting` for what is too large, or is not text."""
    if len(file) > MOST_BYTES:
        raise NotASetting("This is too large for a setting: the limit is 1 MB.")
    for start, kind in _DOCUMENTS.items():
        if file.startswith(start):
            raise NotASetting(
                f"This is {kind}, not a setting. Copy the setting out, or save it as plain text."
            )
    if encoding := _wide_encoding(file):
        text = file.decode(encoding, errors="replace")
    else:
        # Line by line, because a file that two editors have touched can mix the two.
        text = "".join(map(_narrow, file.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))
    text = text.rstrip("\x00\x1a")
    if len(_CONTROLS.findall(text)) > len(text) / 50:
        raise NotASetting("This is not text, so it is not a setting. Save it as plain text.")
    return text


def _wide_encoding(file: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if file.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero in every other byte of its Latin letters.
    even, odd = file[0::2].count(0), file[1::2].count(0)
    if abs(even - odd) > len(file) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
