"""Which of Windows's code pages a file was saved in, when it is not Unicode.

A setting is mostly English, with a few foreign names. The usual detectors judge a whole text's
language and get this wrong, so we ask of each word alone whether some alphabet could spell it.
"""

import re
from typing import NamedTuple

WESTERN = "cp1252"


class CodePage(NamedTuple):
    codec: str
    alphabets: str
    """A pattern that the small letters of a word match, once a to z are taken out."""
    commonest: str = ""
    """For a script other than Latin, a class of the letters that make up most of its text."""


_KANA, _HAN, _HANGUL = "\u3041-\u30ff", "\u4e00-\u9fff", "\uac00-\ud7a3"
# The likeliest first, since the earlier wins a tie.
_CODE_PAGES = (
    CodePage(
        WESTERN,
        "[àâæçéèêëîïôœùûüÿ]*|[áéíñóúü]*|[áàâãçéêíóôõú]*|[àèéìòù]*|[äöüßé]*|[åäöéšž]*|[æøåé]*"
        "|[áéíóúýæö][áéíóúýæöðþ]*|þ[áéíóúýæöð]*",
    ),
    CodePage("cp1250", "[ąćęłńóśźż]*|[áäčďéěíĺľňóôřšťúůýž]*|[áéíóöőúüű]*|[ăâîşţ]*|[čćđšž]*"),
    CodePage("cp1254", "[çğı\u0307öşüâîû]*|é*"),
    CodePage("cp1257", "[āčēģīķļņšūž]*|é*|[ąčęėįšųūž]*|[äöõüšž]*"),
    CodePage("cp1251", "[а-яёєіїґўјљњћђџ]*", "[оеаинтсрвлм]"),
    CodePage("cp1253", "[ά-ρσ-ώΐ]*ς?", "[αοιετσςνηκράέίό]"),
    CodePage("cp1255", "[א-ת]*", "[יוהלמארתבש]"),
    CodePage("cp1256", "[ء-يپچژگکی]*", "[اليمونرتبهد]"),
    CodePage("cp874", "[ก-๎]*", "[านรอกเมงยวั่้]"),
    CodePage("cp932", f"[{_KANA}{_HAN}々]*", f"[{_KANA}]"),
    CodePage("euc_kr", f"[{_HANGUL}]*", f"[{_HANGUL}]"),
    CodePage("gbk", f"[{_HAN}]*", f"[{_HAN}]"),
    CodePage("cp950", f"[{_HAN}]*", f"[{_HAN}]"),
    CodePage("cp850", "[àâçéèêëîïôùûü]*|[áéíñóúü]*|[äöüßå]*"),
)
_BETWEEN_WORDS = re.compile(
    r"[£¥](?=\d)|(?<=\d)[²³µ]|[\s\d!-@\[-`{-~‘’‚“”„«»‹›–—…•·¡¿°§©®™€×½¼\xad\u2500-\u27bf、。，：？！]+"
)
_NOWHERE = re.compile(r"õ[gwyz]|õ$|\Bþ|\bð")
"""Letters that fit an alphabet, but never in this place."""
_MOST_WORDS = 300


def code_page_of(text: bytes) -> str:
    foreign = [word for word in text.split() if not word.isascii()]
    sample = b" ".join(dict.fromkeys(foreign[:_MOST_WORDS]))
    return min(_CODE_PAGES, key=lambda page: _strangeness(sample, page)).codec


def _strangeness(sample: bytes, page: CodePage) -> float:
    text = sample.decode(page.codec, errors="replace")
    words = [word for word in _BETWEEN_WORDS.split(text) if not word.isascii()]
    misspelt = sum(not _is_spelt(word, page) for word in words)
    if not page.commonest:
        return misspelt
    # One script's words can often be spelt in another, but not with its usual letters.
    letters = "".join(words).lower()
    return misspelt + 1 - len(re.findall(page.commonest, letters)) / (len(letters) + 1)


def _is_spelt(word: str, page: CodePage) -> bool:
    foreign = re.sub("[a-z]", "", word.lower())
    plain = len(word.lower()) - len(foreign)
    in_one_script = not plain if page.commonest else plain > 0 or len(word) < 3
    in_one_case = foreign == word or word.isupper() or word[1:] == word[1:].lower() or plain > 2
    in_one_alphabet = re.fullmatch(page.alphabets, foreign) and not _NOWHERE.search(word.lower())
    return in_one_script and in_one_case and bool(in_one_alphabet)
