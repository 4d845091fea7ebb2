"""Filling the binder, by hand or from a file. Only what is already laid out shows elsewhere."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, ClassVar

from pydantic import BaseModel, Field

from kingdoms.engine import Context, Narrowing, Offer, OneOf, Prefilled, Refusal, Seat, SomeOf
from kingdoms.engine.schemas import schema_of
from kingdoms.evenings import pages
from kingdoms.evenings.binder import MOST_PAGES, Binder
from kingdoms.evenings.move import HasBinder, RunnersMove, a_page
from kingdoms.evenings.pages import Page
from kingdoms.evenings.reading import Fault, read
from kingdoms.text_files import NotText, decode

MOST_IN_A_FILE = 200_000


def _keep_unchanged(new: Any, old: Any) -> Any:
    """As `revised`, throughout a page."""
    if isinstance(new, list) and isinstance(old, list):
        return [*map(_keep_unchanged, new, old), *new[len(old) :]]
    if isinstance(new, BaseModel) and isinstance(old, BaseModel):
        fields = {name: _keep_unchanged(value, getattr(old, name)) for name, value in new}
        return new.model_copy(update=fields)
    return old if new == old else new


@cache
def _uses(kinds: tuple[type[Page], ...], makes: type[Page]) -> OneOf:
    uses = {k.headings[0].lower(): k.headings[0] for k in kinds if issubclass(k, makes)}
    return OneOf(uses, default="ending", required=False)


class Prepare(RunnersMove):
    """Its fields are those of its kind of page. What an edit leaves out stays as it is."""

    secret = True
    makes: ClassVar[type[Page]]
    label: ClassVar[str]

    page: int | None = Field(default=None, title="Which?")

    @classmethod
    def narrowed(cls, binder: Binder) -> Mapping[str, Narrowing]:
        return {}

    @classmethod
    def offer(cls, game: HasBinder, seat: Seat) -> Offer:
        which = {None: "A new one"} | game.binder.titles(cls.makes)
        return Offer(cls.label, {"page": OneOf(which), **cls.narrowed(game.binder)})

    def check(self, game: HasBinder, seat: Seat) -> None:
        own = {page.id for page in game.binder.own}
        if self.page not in own and len(own) >= MOST_PAGES:
            raise Refusal(f"The binder holds {MOST_PAGES} pages of your own. Remove one first.")

    def written(self) -> dict[str, Any]:
        """The fields that were sent, without the rows that a form left blank."""
        sent = {name: getattr(self, name) for name in self.model_fields_set - {"page"}}
        return {k: [row for row in v if row] if isinstance(v, list) else v for k, v in sent.items()}

    def kind_of_page(self, binder: Binder) -> type[Page]:
        return next(kind for kind in binder.kinds if issubclass(kind, self.makes))

    def _edited(self, binder: Binder) -> Page | None:
        return binder.page(self.makes, self.page)

    def apply(self, game: HasBinder, seat: Seat, table: Context) -> None:
        binder, old, fields = game.binder, self._edited(game.binder), self.written()
        if old is None:
            binder.put(self.kind_of_page(binder)(id=binder.next_id(), **fields))
        else:
            kept = _quoted(old, binder, old, table)
            binder.put(_keep_unchanged(kept.model_copy(update=fields), kept))
        if isinstance(old, pages.Person):
            binder.note_edits([old])
        if self.page in game.on_offer:
            table.reveal()


def _quoted(part: Any, binder: Binder, page: Page, table: Context, most: int = 0) -> Any:
    """A copy of a page in which every text is one of its own, and no longer a piece of a file."""
    if isinstance(part, list):
        return [_quoted(each, binder, page, table, most) for each in part]
    if isinstance(part, BaseModel):
        schemas = schema_of(type(part))["properties"]
        lengths = {k: s.get("items", s).get("maxLength", 0) for k, s in schemas.items()}
        fields = {name: _quoted(value, binder, page, table, lengths[name]) for name, value in part}
        return part.model_copy(update=fields)
    return binder.quote(page, part, table, most) if most else part


def quoted_field(binder: Binder, page: Page, name: str, table: Context) -> Any:
    most = schema_of(type(page))["properties"][name].get("maxLength", 0)
    return _quoted(getattr(page, name), binder, page, table, most)


def require_pages(game: HasBinder, kind: type[Page], ids: Iterable[int | None], field: str) -> None:
    if not set(ids) <= {None, *game.binder.titles(kind)}:
        raise Refusal("That names someone who is not in the binder.", field=field)


class PrepareOpening(pages.PageFields, Prepare):
    """Give the evening a title, and write the situation that the players are first told."""

    makes = pages.Opening
    label = "Prepare the opening"

    def _edited(self, binder: Binder) -> Page | None:
        return super()._edited(binder) or binder.opening


class PrepareScene(pages.SceneFields, Prepare):
    makes = pages.Scene
    label = "Prepare a scene"

    @classmethod
    def narrowed(cls, binder: Binder) -> Mapping[str, Narrowing]:
        return {"who": SomeOf(binder.titles(pages.Person))}


class PrepareHandout(pages.HandoutFields, Prepare):
    """A letter, a map or a clue. Nobody sees it until you show it."""

    makes = pages.Handout
    label = "Prepare a handout"


class PrepareIdea(pages.PageFields, Prepare):
    """Something to reach for, such as a way in which the story could end."""

    makes = pages.Idea
    label = "Prepare an idea"

    use: str = Field(default="ending", title="What for?")

    @classmethod
    def narrowed(cls, binder: Binder) -> Mapping[str, Narrowing]:
        return {"use": _uses(binder.kinds, cls.makes)}

    def written(self) -> dict[str, Any]:
        return {name: value for name, value in super().written().items() if name != "use"}

    def kind_of_page(self, binder: Binder) -> type[Page]:
        return next(kind for kind in binder.kinds if kind.named_kind() == self.use)


class RemovePage(RunnersMove):
    """Take a page out of the binder for good. What the players have seen of it stays."""

    secret = True
    page: int = Field(title="Which?")

    @classmethod
    def offer(cls, game: HasBinder, seat: Seat) -> Offer:
        return Offer("Remove a page", {"page": a_page(game, Page, "Nothing is prepared.")})

    def apply(self, game: HasBinder, seat: Seat, table: Context) -> None:
        game.binder.remove(self.page)
        if self.page in game.on_offer:
            table.reveal()


class _UnlessFile(Prefilled):
    """An offer's required fields must make a move, so it asks for the text. A file does as well."""

    def check(self, value: Any, sent: bool) -> None:
        pass


class LoadEvening(RunnersMove):
    """Load preparation that was saved at a table, or written by hand. It takes the place of a ready
    evening or an earlier file. Pages that you made here stay, unless it has their namesakes."""

    secret = True
    text: str = Field(
        default="",
        title="The evening",
        max_length=MOST_IN_A_FILE,
        json_schema_extra={"x-long": True},
    )
    file: str = Field(
        default="",
        title="File",
        description="A file’s bytes in Base64, to be read in place of the text.",
        max_length=4 * MOST_IN_A_FILE,
    )

    @classmethod
    def offer(cls, game: HasBinder, seat: Seat) -> Offer:
        return Offer("Load an evening", {"text": _UnlessFile(game.binder.example, required=True)})

    def _text(self) -> str:
        return decode(b64decode(self.file, validate=True), "an evening") if self.file else self.text

    def check(self, game: HasBinder, seat: Seat) -> None:
        field = "file" if self.file else "text"
        if not (self.file or self.text):
            raise Refusal("Choose a file, or write the evening here.", field=field)
        try:
            text = self._text()
            if len(text) > MOST_IN_A_FILE:
                raise Refusal(f"An evening holds {MOST_IN_A_FILE:,} characters.", field=field)
            found = read(text, game.binder.kinds, lambda place, *_: place)
        except (Fault, NotText) as why:
            raise Refusal(f"{why} Nothing was loaded.", field=field) from None
        except ValueError:
            raise Refusal("The file did not arrive as Base64.", field=field) from None
        if len(found) > MOST_PAGES:
            raise Refusal(f"An evening holds {MOST_PAGES} pages, and this has more.", field=field)

    def apply(self, game: HasBinder, seat: Seat, table: Context) -> None:
        text = table.credit(self._text(), self.file, MOST_IN_A_FILE) if self.file else self.text
        binder = game.binder
        pictures = {page.id: page.picture for page in binder.own if page.picture}
        people = binder.pages(pages.Person)
        binder.take_in(file=text)
        # A file holds no pictures, so a namesake keeps the one that it had here.
        for page in [page for page in binder.pages(Page) if page.id in pictures]:
            quoted = _quoted(page, binder, page, table)
            binder.put(quoted.model_copy(update={"picture": pictures[page.id]}))
        binder.note_edits(people)
        if game.on_offer:
            table.reveal()


ACTIONS = (PrepareOpening, PrepareHandout, PrepareIdea, RemovePage, LoadEvening)
