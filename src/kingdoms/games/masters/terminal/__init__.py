"""Masters in a terminal: the map, the hero, and whatever they are in the middle of."""

from collections.abc import Iterator

from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, rows, stack
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.terminal import hero, land, realm, scene, war


def board(view: Json) -> Iterator[Part]:
    game = view["state"]
    now = game["scene"]
    if now and now["battle"]:
        yield scene.battle(now["battle"])
    else:
        yield land.map_of(game, view["seat"], beside=hero.at_a_glance(game) if now else None)
    yield scene.meeting(now["meeting"]) if now and now["meeting"] else None
    yield realm.at_a_glance(game["realm"]) if game["realm"] and not now["battle"] else None
    if own := game["own_war"]:
        yield war.front(own["war"]) if own["war"] and not own["war"]["result"] else None
        yield war.tidings(game)
    yield realm.hall(game["celestial"]["hall"]) if view["finished"] else None
    deals = (dotted(deal["text"], deal["hitch"]) for deal in game["deals"])
    yield card("Offers", *deals, colour="magenta") if game["deals"] else None


def sheets(view: Json) -> Iterator[Part]:
    game = view["state"]
    if len(game["roll"]) > 1:
        heroes = ((name, f"level {level}", clan or "") for _, name, level, clan, *_ in game["roll"])
        yield card("Heroes", rows(heroes))
    if game["hero"]:
        yield hero.sheet(game["hero"])
        yield hero.goals(game["goals"])
    yield realm.ledger(game["realm"]) if game["realm"] else None
    yield realm.road(game["own_celestial"]) if game["own_celestial"] else None
    yield war.neighbours(game)
    yield None if view["finished"] else realm.hall(game["celestial"]["hall"])
    yield land.sights(game)


def headline(entry: Json) -> Text | None:
    facts = entry["facts"]
    return scene.flipped(facts["beats"]) if "beats" in facts and not facts["folded"] else None


def advice(view: Json, move: Json, field: str) -> Part:
    game = view["state"]
    if not game["hero"] or field not in {"gives", "wants"}:
        return None
    holdings = game["own_war"]["holdings"] if game["own_war"] else {}
    return stack(hero.goods_by_name(game["hero"], holdings), war.prices(game, move.get("to")))


def ideas(view: Json, move: Json, field: str) -> dict[str, str]:
    game = view["state"]
    if (move["type"], field) != ("travel", "to"):
        return {}
    places = {key: (name, Place.read(key)) for name, key in game["landmarks"].items()}
    return {
        key: f"{name.capitalize()}, at {place.square}"
        for key, (name, place) in places.items()
        if place and key != game["place"]
    }
