"""The Duel Dice in a terminal: tokens and Momentum, the odds before a roll, and the dice after."""

from collections.abc import Iterator
from fractions import Fraction

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, bar, card, dotted, facts, rows
from kingdoms.engine import counted
from kingdoms.evenings import terminal as evenings
from kingdoms.games.duel_dice.pieces.challenges import needs
from kingdoms.games.duel_dice.pieces.sheets import TOKENS
from kingdoms.odds import percent

_FACES = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_RANKS = {"ready": "●", "spent": "○", "exhausted": "×"}


def board(view: Json) -> Iterator[Part]:
    game = view["state"]
    characters = {each["seat"]: each for each in game["characters"]}
    evening = "The finale" if game["finale"] else f"Evening {game['evening']}"
    pool = f"{game['storyguide_name']}, the Storyguide, holds {counted(game['pool'], 'token')}."
    yield evenings.scene(game)
    yield card(
        dotted(evening, game["situation"]),
        rows(map(_purse, game["characters"])),
        Text(pool, "dim"),
        game["complication"] and _trouble(game["complication"]),
        colour="yellow",
    )
    for seat, challenge in game["challenges"].items():
        yield _challenge(characters[seat], challenge)
    if game["pasted"]:
        yield _pasted(game["pasted"])


def sheets(view: Json) -> Iterator[Part]:
    for sheet in view["state"]["sheets"]:
        traits = (
            (
                t["name"],
                " ".join(_RANKS[rank] for rank in t["ranks"]),
                dotted(t["kind"], *t["suits"]),
            )
            for t in sheet["traits"]
        )
        about = {"Drama": str(sheet["drama"]), "Disaster": sheet["disaster"]}
        title = dotted(sheet["name"], sheet["morality"], sheet["player"])
        yield card(title, sheet["about"], rows(traits), facts(about))
    yield from evenings.papers(view["state"])
    yield Text(dotted(*(f"{mark} {rank}" for rank, mark in _RANKS.items())), "dim")


def _pasted(pasted: Json) -> RenderableType:
    more = pasted["more_set_aside"]
    return card(
        "The Traits that were read",
        rows((t["name"], counted(t["ranks"], "rank"), t["kind"]) for t in pasted["traits"]),
        *(f"Left out: “{line['text']}” {line['why']}." for line in pasted["set_aside"]),
        f"And {more} more." if more else None,
    )


def _trouble(complication: Json) -> str:
    what = "Disaster" if complication["disaster"] else "Complication"
    return f"A {what} for {complication['hits']}: {complication['gist']}"


def _purse(character: Json) -> tuple[Text, Text, str, str]:
    tokens = "◆ " * character["tokens"] + "◇ " * (TOKENS - character["tokens"])
    return (
        Text(character["name"], "bold"),
        Text.assemble((tokens, "red"), counted(character["tokens"], "token")),
        f"{character['momentum']} Momentum",
        dotted(character["stricken"] and "in a Disaster", character["away"] and "away"),
    )


def _challenge(character: Json, challenge: Json) -> RenderableType:
    advantages = challenge["advantages"] + len(challenge["bought"])
    terms = (
        f"Needs {needs(challenge['target'])}",
        f"{advantages} for, {challenge['against']} against",
    )
    ways = {"Roll": challenge["odds"], "Go Reckless": challenge["reckless_odds"]}
    return card(
        f"{character['name']}’s challenge",
        dotted(challenge["stakes"], challenge["opponent"] and f"against {challenge['opponent']}"),
        Text(dotted(*terms), "bold"),
        rows(_odds(way, odds, character["price"]) for way, odds in ways.items() if odds),
        _dice(challenge["roll"], challenge["target"]) if challenge["roll"] else None,
        *(f"• {_outcome(choice)}" for choice in challenge["choices"]),
        Text(_outcome(challenge["outcome"]), "bold") if challenge["outcome"] else None,
        colour="cyan",
    )


def _odds(way: str, odds: Json, price: str | None) -> tuple[str, str, Text, str]:
    success, free, paid = (
        Fraction(odds[fall]["exactly"]) for fall in ("success", "free_success", "paid_success")
    )
    split = dotted(f"{free} free", paid and f"{paid} for {_cost(price)}")
    return way, percent(success), bar(success, 16), split


def _cost(price: str | None) -> str:
    return "a Disaster" if price == "disaster" else "a token"


def _dice(roll: Json, target: int) -> RenderableType:
    opposed = (_die("Opposed", face, target, "red") for face in roll["opposed"])
    return Columns([_die("Favored", roll["favored"], target, "green"), *opposed], padding=(0, 2))


def _die(name: str, face: int, target: int, colour: str) -> Text:
    pips = (f"│ {row} │" for row in _FACES[face])
    lines = ["╭───────╮", *pips, "╰───────╯", f"{name} {face}"]
    return Text("\n".join(lines), colour if face >= target else "dim")


def _outcome(outcome: Json) -> str:
    if not outcome["success"]:
        return "Failure"
    return dotted(
        f"Success by the {outcome['relied_on'].capitalize()} die",
        outcome["momentum"] and f"+{outcome['momentum']} Momentum",
        outcome["price"] and f"costs {_cost(outcome['price'])}",
    )
