"""The reader's kingdom, and the road to the Celestial Realm."""

from collections.abc import Mapping
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, facts
from kingdoms.engine import counted
from kingdoms.games.masters.lore.road import STEPS

_DAYS_SHOWN = 6


def _words(name: str) -> str:
    return name.replace("_", " ")


def _counts(things: Mapping[str, int]) -> str:
    return dotted(*(f"{_words(name)} {count}" for name, count in things.items() if count))


def at_a_glance(realm: Json) -> RenderableType:
    army, coming = realm["army"], realm["calendar"][:1]
    figures = dotted(
        counted(realm["population"], "person", "people"),
        army["soldiers"] and counted(army["soldiers"], "soldier"),
        f"{realm['gold']} gold",
        f"karma {realm['karma']}, {realm['stance']}",
    )
    warnings = (Text(f"! {warning}", "yellow") for warning in realm["warnings"])
    return card(realm["name"], figures, *map(_due, coming), *warnings, colour="yellow")


def _due(due: list[Any]) -> Text:
    days, text, grave = due
    when = {0: "Today", 1: "Tomorrow"}.get(days, f"In {days} days")
    return Text(f"{when}: {text}", "red" if grave else "dim")


def ledger(realm: Json) -> RenderableType:
    army = realm["army"]
    buildings = (
        f"{name}, at {corner}" + (f", {built} of {wide * high} built" * (built < wide * high))
        for _, _, name, corner, wide, high, built in realm["buildings"]
    )
    units = (
        dotted(
            f"{unit['name']}, {unit['size']}",
            *map(_words, unit["trained"]),
            unit["learning"] and f"learning {_words(unit['learning'])}",
        )
        for unit in army["units"]
        if unit["size"]
    )
    universities = (
        f"{each['name']}: {_words(each['next'])} in {counted(each['days'], 'day')}"
        for each in realm["universities"]
    )
    industries = (
        dotted(f"{each['name']}: {_words(each['product'])}", each["lacks"])
        for each in realm["industries"]
    )
    stores = (f"{_words(batch['product'])} {batch['count']}" for batch in realm["stores"])
    about = {
        "Age": counted(realm["age"], "day"),
        "People": _counts(realm["people"]),
        "Karma": dotted(*(f"{cause} {change:+}" for cause, change in realm["causes"].items())),
        "Buildings": "\n".join(buildings),
        "Army": army["soldiers"]
        and dotted(f"morale {army['morale']['total']}", _counts(army["arms"])),
        "Units": "\n".join(units),
        "Universities": "\n".join(universities),
        "Graduates": _counts(realm["graduates"]),
        "Inventions": dotted(*map(_words, realm["inventions"])),
        "Industries": "\n".join(industries),
        "Stores": dotted(*stores),
        "Religion": realm["religion"] and realm["religion"]["name"],
    }
    coming = map(_due, realm["calendar"][:_DAYS_SHOWN])
    return card(f"The ledger of {realm['name']}", facts(about), *coming, colour="yellow")


def road(own: Json) -> RenderableType:
    marks = (
        f"{'✓' if own['road'].get(id, 0) >= step.need else '▶' if id == own['step'] else ' '} "
        f"{step.title}"
        for id, step in STEPS.items()
        if id in own["road"] or id == own["step"]
    )
    return card("The road to the Wheel", *marks, Text(STEPS[own["step"]].how, "dim"), colour="blue")


def hall(hall: Json) -> Part:
    thrones = {
        throne["master"]: dotted(
            throne["kingdom"], throne["region"], throne["banished"] and "banished"
        )
        for throne in hall["thrones"].values()
    }
    legends = (
        Text(
            f"{legend['name']} reached Nirvana in {counted(legend['days'], 'day')}.",
            "bold",
        )
        for legend in hall["legends"].values()
    )
    wheel = f"The Wheel stands at {hall['wheel']}."
    return (
        card("The Hall of Time", facts(thrones), wheel, *legends, colour="blue")
        if thrones
        else None
    )
