"""Opening a setting on the table, and answering its questions (K12.1, K12.3)."""

from base64 import b64decode

from pydantic import Field

from kingdoms.engine import Context, Event, MaybeLine, Offer, OneOf, Prefilled, Refusal, Seat, Tone
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.rules.founding import Founding
from kingdoms.games.kingdom.settings.in_use import BROUGHT, MOST_QUESTIONS, Opened, opened
from kingdoms.games.kingdom.settings.reading import (
    MOST_BYTES,
    TOO_LONG,
    NotASetting,
    decode,
    fits_a_table,
    read_text,
    with_plain_line_ends,
)
from kingdoms.games.kingdom.settings.shelf import shelf
from kingdoms.games.kingdom.state import Kingdom

LAYOUT = """\
The title

A paragraph or two about the Kingdom.

CUSTOMIZE
- We live [by the sea | under the hill]

THREATS
- The well is running dry.

LOCATIONS
- The well. Everyone meets there.

CHARACTER SEEDS
- Water carrier. You hear everything.

NAMES
Ada, Bram, Cass

CROSSROADS
- Dig deeper? The last who tried did not come up.
"""


def require_setting(game: Kingdom) -> Opened:
    if not (in_use := game.setting.open):
        raise Refusal("This needs a setting. One is chosen while making the Kingdom.", "K12.1")
    return in_use


class SettingOpened(Event):
    tone = Tone.BOOKKEEPING
    player: str
    title: str | None

    def headline(self) -> str:
        deed = f"opens a setting: {self.title}" if self.title else "puts the setting away."
        return f"{self.player} {deed}"


def _open(game: Kingdom, seat: Seat, key: str, table: Context) -> None:
    game.setting.key, game.setting.answers = key, {}
    title = game.setting.open.setting.title if game.setting.open else None
    table.tell(SettingOpened(by=seat, player=game.player_name(seat), title=title))


class ChooseSetting(Move):
    """Open a setting for everyone to read. Pick, edit or ignore any of its ideas (K12.1)."""

    during = (Founding,)
    setting: str = Field(title="Setting")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        titles = {key: setting.title for key, setting in shelf().items()}
        if game.setting.brought and (brought := opened(BROUGHT, game.setting.brought)):
            titles[BROUGHT] = brought.setting.title
        titles[""] = "No setting"
        titles.pop(game.setting.key, None)
        return Offer("Choose a setting", {"setting": OneOf(titles)})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        _open(game, seat, self.setting, table)


class BringSetting(Move):
    """Use one from your copy of the book, or your own. You will see how it was read (K12.3)."""

    during = (Founding,)
    text: str = Field(
        title="The setting", max_length=MOST_BYTES, json_schema_extra={"x-long": True}
    )
    file: str = Field(
        default="",
        title="File",
        description="A file’s bytes in Base64, to be read in place of the text.",
        max_length=MOST_BYTES,
    )

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        brought = game.setting.brought if game.setting.key == BROUGHT else ""
        label = "Mend the setting" if brought else "Paste or upload a setting"
        return Offer(label, {"text": Prefilled(brought or LAYOUT, required=True)})

    def _text(self) -> str:
        text = decode(b64decode(self.file, validate=True)) if self.file else self.text
        return with_plain_line_ends(text)

    def check(self, game: Kingdom, seat: Seat) -> None:
        field = "file" if self.file else "text"
        try:
            text = self._text()
            if not fits_a_table(text):
                raise Refusal(TOO_LONG, field=field)
            read_text(text)
        except NotASetting as why_not:
            raise Refusal(str(why_not), field=field) from None
        except ValueError:
            raise Refusal("The file did not arrive as Base64.", field=field) from None

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.setting.brought = self._text()
        _open(game, seat, BROUGHT, table)


class AnswerQuestion(Move):
    """Make the setting yours: pick one of its answers, or give your own (K12.1)."""

    during = (Founding,)
    question: int = Field(title="Question")
    answer: MaybeLine = Field(default="", title="Your answer", description="Empty for none.")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        questions = require_setting(game).setting.questions[:MOST_QUESTIONS]
        if not questions:
            raise Refusal("This setting asks no questions.")
        asked = {n: question.text for n, question in enumerate(questions)}
        return Offer("Answer a question", {"question": OneOf(asked)})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.setting.answers[self.question] = self.answer.strip()


ACTIONS = (ChooseSetting, BringSetting, AnswerQuestion)
