"""Bytes as text, in the encodings that editors save."""

import codecs
import re

from kingdoms.games.kingdom.settings.reading.code_pages import WESTERN, code_page_of
from kingdoms.games.kingdom.settings.reading.doubts import Doubt, NotASetting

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


def decode(file: bytes, doubts: list[Doubt] | None = None) -> str:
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
        text = _narrow(file.removeprefix(codecs.BOM_UTF8), [] if doubts is None else doubts)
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


def _narrow(file: bytes, doubts: list[Doubt]) -> str:
    """Line by line, because a file that two editors have touched can be part UTF-8."""
    lines = file.splitlines(keepends=True)
    legacy = {n: line for n, line in enumerate(lines, 1) if not _is_utf8(line)}
    codec = code_page_of(b"".join(legacy.values()))
    texts = [
        line.decode(codec if n in legacy else "utf-8", errors="replace")
        for n, line in enumerate(lines, 1)
    ]
    if codec != WESTERN:
        first = min(legacy)
        message = f"This is read in the code page {codec}. If letters are wrong, save as UTF-8."
        doubts.append(Doubt(line=first, message=message, text=texts[first - 1].strip()))
    return "".join(texts)


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True
