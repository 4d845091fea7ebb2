"""The reader's own hero."""

from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, bar, card, dotted, facts, rows, stack
from kingdoms.engine import counted
from kingdoms.games.masters.lore.goods import GOODS

_BAR = 12


def health(now: int, most: int) -> Text:
    colour = "green" if 2 * now > most else "yellow" if 4 * now > most else "red"
    return bar(now / most if most else 0, _BAR, colour) + f" {now}/{most}"


def at_a_glance(game: Json) -> RenderableType:
    hero, scene, goals = game["hero"], game["scene"], game["goals"]
    experience = hero["experience"], hero["next_level"]
    gauges = [
        ("Health", health(hero["health"], hero["most_health"]["total"])),
        (
            f"Level {hero['level']}",
            bar(experience[0] / experience[1], _BAR) + " {}/{}".format(*experience),
        ),
    ]
    return stack(
        Text(dotted(hero["name"], hero["title"]), "bold"),
        rows(gauges),
        dotted(f"Attack {hero['attack']['total']}", f"{hero['gold']} gold"),
        Text(dotted(f"Day {scene['day']}", scene["time"], f"turn {scene['turn']}"), "dim"),
        Text(f"{counted(hero['points'], 'point')} to spend", "yellow") if hero["points"] else None,
        Text(f"Next: {goals[0]['text']}", "italic") if goals else None,
    )


def _goods(bag: dict[str, int]) -> str:
    return ", ".join(_name(id) + (f" ×{count}" if count > 1 else "") for id, count in bag.items())


def _name(id: str) -> str:
    return GOODS[id].name if id in GOODS else id


def _working(worked: Json) -> str:
    return f"{worked['total']}: " + ", ".join(
        f"{name} {amount:+}" for name, amount in worked["terms"]
    )


def sheet(hero: Json) -> RenderableType:
    auras = (
        f"{a['effect']} {a['power']}, {counted(a['turns_left'], 'turn')}" for a in hero["auras"]
    )
    about = {
        "Stats": dotted(
            *(f"{stat.title()} {each['total']}" for stat, each in hero["stats"].items())
        ),
        "Attack": _working(hero["attack"]),
        "Full health": _working(hero["most_health"]),
        "Worn": ", ".join(map(_name, hero["worn"].values())),
        "Pack": _goods(hero["pack"]),
        "House": _goods(hero["house"]),
        "Chests": "\n".join(f"{key}: {_goods(bag)}" for key, bag in hero["chests"].items()),
        "Auras": dotted(*auras),
        "Arts": dotted(*hero["arts"]),
        "Clan": hero["clan"],
        "Foes beaten": str(hero["kills"]),
    }
    return card(dotted(hero["name"], hero["people"], f"level {hero['level']}"), facts(about))


def goals(ahead: list[Json]) -> Part:
    lines = (
        stack(
            Text(
                dotted(goal["text"], goal["progress"] and "{} of {}".format(*goal["progress"])),
                "bold",
            ),
            goal["how"],
        )
        for goal in ahead
    )
    return card("What next", *lines) if ahead else None


def goods_by_name(hero: Json, holdings: Json) -> Text:
    """A trade names goods by their ids."""
    held = ", ".join(f"{id}={count}" for id, count in (hero["pack"] | holdings).items())
    return Text(f"You have {held}", "dim")
