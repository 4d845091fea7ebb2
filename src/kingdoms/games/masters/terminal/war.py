"""Wars, challenges, treaties, and the other kingdoms."""

from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, rows
from kingdoms.engine import counted
from kingdoms.games.masters.rules.war.lots import described
from kingdoms.games.masters.terminal.hero import health


def front(war: Json) -> RenderableType:
    sides = (
        (
            Text(side["name"], "bold"),
            health(side["health"], side["most_health"]),
            dotted(f"falls at {side['falls_at']}", side["offers_peace"] and "offers peace"),
        )
        for side in (war["ours"], war["theirs"])
    )
    return card(
        war["kind"].capitalize(),
        rows(sides),
        _forecast(war["forecast"]) if war["forecast"] else None,
        Text(war["hitch"], "dim"),
        war["result"],
        colour="red",
    )


def _forecast(attack: Json) -> str:
    least, most = attack["least"], attack["most"]
    return dotted(
        f"An attack kills {least['kills']} to {most['kills']}",
        f"costs {min(least['losses'], most['losses'])} to {max(least['losses'], most['losses'])}",
        attack["wins"] and f"{attack['wins']}% to win",
    )


def tidings(game: Json) -> Part:
    """What is waiting for an answer."""
    own = game["own_war"]
    lines = [dotted(each["text"], each["hitch"]) for each in own["challenges"]]
    lines += [_treaty(each) for each in own["treaties"] if each["stage"] != "in_force"]
    lines += [f"A vote: {vote['text']}" for vote in game["war"]["votes"] if own["seated"]]
    return card("Tidings", *lines, colour="red") if lines else None


def _treaty(treaty: Json) -> str:
    one, other = treaty["names"]
    return dotted(
        f"{'An alliance' if treaty['alliance'] else 'A treaty'} of {one} and {other}",
        treaty["text"],
        treaty["gives"] and f"{one} gives {described(treaty['gives'])}",
        treaty["wants"] and f"{other} gives {described(treaty['wants'])}",
        treaty["every"] and f"every {counted(treaty['every'], 'day')}",
        treaty["hitch"],
    )


def neighbours(game: Json) -> Part:
    powers = rows(
        (
            Text(name, "bold"),
            ruler,
            dotted(
                stance,
                counted(people, "person", "people"),
                counted(soldiers, "soldier"),
                at_war and "at war",
            ),
        )
        for _, name, ruler, stance, people, soldiers, at_war in game["war"]["powers"]
    )
    treaties = game["own_war"]["treaties"] if game["own_war"] else ()
    in_force = (_treaty(each) for each in treaties if each["stage"] == "in_force")
    return card("Kingdoms", powers, *in_force) if powers else None


def prices(game: Json, party: str | None) -> Part:
    """What a rival that the table runs would sell, by the names that a treaty uses."""
    rival = game["war"]["rivals"].get(party)
    asked = dotted(*(f"{id} {price}" for id, price in rival["prices"].items())) if rival else ""
    return Text(f"Its prices, in gold: {asked}", "dim") if asked else None
