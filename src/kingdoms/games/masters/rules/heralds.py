"""Which of a hero's events their page shows now. The others wait their turn."""

from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.state import World


def news_in_sight(game: World, hero: Hero) -> list[News]:
    """A battle or a meeting has room only for what concerns it."""
    if hero.is_roaming:
        return hero.news
    if battle := game.battle_of(hero):
        species = battle.foe.species if battle.foe else None
        return [news for news in hero.news if (news.sort, news.picture) == ("foe", species)]
    return [news for news in hero.news[-1:] if news.sort == "first"]


def put_news_away(game: World, hero: Hero) -> None:
    seen = news_in_sight(game, hero)
    hero.news = [news for news in hero.news if news not in seen]
