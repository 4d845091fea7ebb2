"""A battle, a meeting, and the coins of the last move."""

from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, rows
from kingdoms.games.masters.lore.foes import CRITICAL_BONUS, WEAK_BLOW, Round
from kingdoms.games.masters.terminal.hero import health


def _coins(flips: str) -> Text:
    return Text("".join("(H)" if coin == "1" else "(T)" for coin in flips), "yellow")


def flipped(beats: list[str]) -> Text:
    """Each thing that happened, after the coins that decided it."""
    told = (beat.partition("|") for beat in beats)
    return Text(" ").join(
        _coins(flips) + f" {text}" if flips else Text(text) for flips, _, text in told
    )


def battle(fight: Json) -> RenderableType:
    mine, foe = fight["fighters"][0], fight["foe"]
    attack = mine["attack"] + mine["edge"]
    blows = {
        Round.WEAK: f"deals {WEAK_BLOW}",
        Round.NORMAL: f"deals {attack}",
        Round.CRITICAL: f"deals {attack + CRITICAL_BONUS}",
        Round.HIT: "you are hit",
    }
    return card(
        dotted("Battle" if foe else "Duel", f"round {fight['rounds'] + 1}"),
        rows(map(_plate, [*fight["fighters"], *filter(None, [foe])])),
        f"{fight['to_come']} more to come." if fight["to_come"] else None,
        Text("  ").join(_coins(flips) + f" {blow}" for flips, blow in blows.items()),
        f"{fight['chance']} to win by plain rounds alone." if fight["chance"] else None,
        colour="red",
    )


def _plate(who: Json) -> tuple[Text, Text, str]:
    runes = (f"{rune} rune {power}" for rune, power in who.get("runes", {}).items())
    notes = dotted(f"attack {who['attack']}", *runes, who["maimed"] and "maimed")
    return Text(who["name"], "bold"), health(who["health"], who["most_health"]), notes


def meeting(met: Json) -> Part:
    hitches = dict.fromkeys(filter(None, met["barters"].values()))
    return card("What you cannot trade for yet", *hitches, colour="magenta") if hitches else None
