"""All that a Game Master has prepared.

A ready evening is kept by its name, and a loaded one as the one text of its file. Each is read
once in a process, so that a move does not pay for it. Pages made at the table lie over either.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, ClassVar, NamedTuple, TypeVar

from pydantic import Field

from kingdoms.engine import Context, Limit
from kingdoms.engine.saved import Saved
from kingdoms.engine.text import TEXT_LIMIT
from kingdoms.evenings.pages import Names, Opening, Page, Person, folded
from kingdoms.evenings.reading import Fault, Kinds, read

P = TypeVar("P", bound=Page)
MOST_PAGES = Limit("prepared_pages", 200)
NO_SCENARIO = "none"


class _Filed(NamedTuple):
    by_kind: Mapping[type[Page], Sequence[Any]]
    fault: str = ""


@cache
def _from_shelf(shelf: str, scenario: str) -> str:
    return files(shelf).joinpath(f"{scenario}.md").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def _filed(text: str, kinds: Kinds, ids: tuple[int, ...]) -> _Filed:
    """Shared: do not change the pages. A file that was reworded since may be longer, or broken."""
    try:
        pages = read(text, kinds, lambda place, *_: ids[place] if place < len(ids) else -place)
    except Fault as fault:
        return _Filed({}, str(fault))
    bases = {base for kind in kinds for base in kind.__mro__ if issubclass(base, Page)}
    return _Filed({base: [page for page in pages if isinstance(page, base)] for base in bases})


def _says_the_same(page: Page, opening: Opening) -> bool:
    said, before = (folded(f"{each.name} {each.words}") for each in (page, opening))
    return isinstance(page, Opening) and said == before


class Binder(Saved):
    """Each game derives its own, which names its kinds of page as the type of `own` too."""

    kinds: ClassVar[Kinds]
    shelf: ClassVar[str]
    """The package of its ready evenings. Tables know their pages by place, so only add to one."""
    example: ClassVar[str]

    scenario: str = NO_SCENARIO
    file: str = ""
    ids: tuple[int, ...] = ()
    """Of the pages of the scenario or the file."""
    own: list[Any] = Field(default_factory=list)
    struck: list[int] = Field(default_factory=list)
    numbered: int = 0
    moment: int = 0
    """Puts edits and showings in order. Like all the binder, it never goes back."""
    edits: dict[int, dict[str, int]] = Field(default_factory=dict)
    """For each person, the moment at which each field last changed."""

    @property
    def _text(self) -> str:
        return self.file if self.scenario == NO_SCENARIO else _from_shelf(self.shelf, self.scenario)

    @property
    def fault(self) -> str:
        return _filed(self.file, self.kinds, self.ids).fault if self.file else ""

    def pages(self, kind: type[P]) -> Sequence[P]:
        filed = _filed(self._text, self.kinds, self.ids).by_kind.get(kind, ()) if self.ids else ()
        if not (self.own or self.struck):
            return filed
        pages = {page.id: page for page in filed if page.id not in self.struck}
        pages |= {page.id: page for page in self.own if kind in type(page).__mro__}
        return list(pages.values())

    def page(self, kind: type[P], id: int | None) -> P | None:
        return next((page for page in self.pages(kind) if page.id == id), None)

    def __getitem__(self, wanted: tuple[type[P], int]) -> P:
        if (page := self.page(*wanted)) is None:
            raise LookupError(wanted)
        return page

    def titles(self, kind: type[Page]) -> dict[int, str]:
        return {page.id: page.name for page in self.pages(kind)}

    @property
    def opening(self) -> Opening | None:
        return max(self.pages(Opening), key=lambda page: page.id, default=None)

    def next_id(self) -> int:
        self.numbered += 1
        return self.numbered

    def next_moment(self) -> int:
        self.moment += 1
        return self.moment

    def note_edits(self, before: Sequence[Person]) -> None:
        now = {page.id: page for page in self.pages(Person)}
        self.edits = {id: edits for id, edits in self.edits.items() if id in now}
        for old in (page for page in before if page.id in now):
            for name in old.copied:
                if getattr(old, name) != getattr(now[old.id], name):
                    self.edits.setdefault(old.id, {})[name] = self.next_moment()

    def put(self, page: Page) -> None:
        self.own = list(({each.id: each for each in self.own} | {page.id: page}).values())

    def remove(self, id: int) -> None:
        self.own = [page for page in self.own if page.id != id]
        if id in self.ids or id < 0:
            self.struck.append(id)

    def take_in(self, scenario: str = NO_SCENARIO, file: str = "") -> None:
        """Replace the scenario or the file. A page of the same name is still the same page, so
        someone whom the players have met is not met again. An opening must say the same too."""
        opening = self.opening
        known = Names((page.id, page.kind, page.name) for page in self.pages(Page) if page.id > 0)

        def number(place: int, kind: str, name: str) -> int:
            namesakes = [] if kind == "opening" else known.called(kind, name)
            id = namesakes[0] if namesakes else self.next_id()
            known.of.pop(id, None)
            return id

        self.scenario, self.file, self.struck = scenario, file, []
        pages = read(self._text, self.kinds, number) if self._text else ()
        self.ids = tuple(
            opening.id if opening and _says_the_same(page, opening) else page.id for page in pages
        )
        if file:
            self.own = [page for page in self.own if page.id not in self.ids]

    def is_cut_from_file(self, page: Page) -> bool:
        return bool(self.file) and all(page is not each for each in self.own)

    def quote(self, page: Page, text: str, table: Context, most: int = TEXT_LIMIT) -> str:
        """One of a page's texts, to be stored elsewhere in such a way that it can be withdrawn."""
        return table.credit(text, self.file, most) if text and self.is_cut_from_file(page) else text

    def wordings(self, kind: type[Page]) -> list[str]:
        """The `words` of these pages, for an offer to suggest."""
        return [p.words for p in self.pages(kind) if p.words and not self.is_cut_from_file(p)]
