"""The road unfolds: chapters begin, and pages appear in the Book, as a hero comes to them."""

from kingdoms.engine import Context, Event, Tone
from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.lore.pages import PAGES
from kingdoms.games.masters.lore.road import CHAPTER_OF, CHAPTERS
from kingdoms.games.masters.lore.wayside import WAYSIDE
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.rules.road import next_step, road
from kingdoms.games.masters.state import DAYS_A_MONTH, World

MOST_PAGES_ANNOUNCED = 3
"""More at once than this are no news to anyone."""
LONG_STRETCH = 12
"""After so many moves with nothing new, something is seen by the way."""
_MAKINGS = {Kind.GEM, Kind.ORE, Kind.MATERIAL, Kind.WORKSHOP}


class ChapterBegun(Event):
    """The first hero at the table to reach a chapter opens it in the chronicle."""

    tone = Tone.CHAPTER
    says = "{title}"
    title: str


class ChapterReached(Event):
    says = "{hero} comes to “{title}”."
    hero: str
    title: str


def pages_open(game: World, hero: Hero, step: str) -> list[str]:
    if hero.habits.whole_book or len(hero.pages) == len(PAGES):
        return list(PAGES)
    realm, goods, affairs = game.realm_of(hero), {*hero.pack, *hero.house}, game.affairs
    chapter = max(hero.chapter, CHAPTER_OF[step])
    has_dealings = any(hero.seat in (each.by, each.to) for each in affairs.papers)
    matters = {
        "sheet": hero.level or hero.plaid,
        "pack": hero.worn or hero.house or goods - {"gold"},
        "orders": hero.kills,
        "foes": len(hero.foes) >= 4,
        "road": chapter >= CHAPTER_OF["habit"],
        "realm": realm or chapter >= CHAPTER_OF["land"],
        "bench": any(GOODS[good].kind in _MAKINGS for good in goods),
        "world": chapter >= CHAPTER_OF["renown"] or len(game.heroes) > 1,
        "company": len(game.heroes) > 1,
        "war": has_dealings
        or (realm and (realm.age >= DAYS_A_MONTH or realm.at_war or affairs.rivals)),
        "celestial": chapter >= CHAPTER_OF["stones"] or game.hall.thrones,
    }
    return [page for page in PAGES if matters[page] or page in hero.pages]


def _begin_chapter(game: World, table: Context, hero: Hero, number: int) -> None:
    chapter, hero.chapter = CHAPTERS[number - 1], number
    hero.firsts[f"chapter_{number}"] = game.day_of(hero)
    hero.news.append(News("chapter", chapter.picture, chapter.title, chapter.opening))
    if number > game.chapter:
        game.chapter = number
        table.tell(ChapterBegun(title=chapter.title, words=chapter.opening))
    elif number > 1:
        table.tell(ChapterReached(by=hero.seat, hero=hero.name, title=chapter.title))


def _look_about(hero: Hero) -> None:
    is_plain = all(news.sort in {"level", "boss"} for news in hero.news)
    hero.plain_moves = hero.plain_moves + 1 if is_plain else 0
    if hero.plain_moves >= LONG_STRETCH and hero.wayside < len(WAYSIDE):
        hero.news.append(WAYSIDE[hero.wayside])
        hero.plain_moves, hero.wayside = 0, hero.wayside + 1


def unfold(game: World, table: Context, hero: Hero) -> None:
    """After a hero's move, once they are between turns."""
    step = next_step(hero, road(game, hero))
    if (number := CHAPTER_OF[step]) > hero.chapter:
        _begin_chapter(game, table, hero, number)
    new = [page for page in pages_open(game, hero, step) if page not in hero.pages]
    hero.pages += new
    if len(new) <= MOST_PAGES_ANNOUNCED:
        hero.news += [News("page", PAGES[id].picture, PAGES[id].name, PAGES[id].why) for id in new]
    _look_about(hero)
