"""What the page's templates draw with."""

from collections.abc import Container

from kingdoms.engine import Seat
from kingdoms.evenings import page as evenings
from kingdoms.evenings.pages import Page
from kingdoms.evenings.view import BinderView
from kingdoms.games.duel_dice.options import DuelDiceOptions
from kingdoms.games.duel_dice.pieces.binder import Person, Scene
from kingdoms.games.duel_dice.pieces.challenges import MOST_ADVANTAGES, needs, target_for
from kingdoms.games.duel_dice.pieces.dice import Die
from kingdoms.games.duel_dice.pieces.sheets import TOKENS, Morality
from kingdoms.games.duel_dice.pieces.traits import Kind, Rank, Situation
from kingdoms.games.duel_dice.rules.corrections import MOST_POINTS
from kingdoms.games.duel_dice.view.challenge import OutcomeView
from kingdoms.games.duel_dice.view.chronicle import CharacterView, TraitView


def suggestions(options: DuelDiceOptions) -> dict[int, str]:
    """What the table would suggest, by net Advantage, so that no script need know the rule."""
    nets = range(-MOST_ADVANTAGES, MOST_ADVANTAGES + 1)
    return {net: needs(target_for(options.even_target, net)) for net in nets}


def challenged(
    characters: list[CharacterView], challenges: Container[Seat], me: Seat | None
) -> tuple[list[CharacterView], list[CharacterView]]:
    """The reader's own character, if it faces a challenge, and the others who do."""
    playing = [each for each in characters if each.seat in challenges]
    return [c for c in playing if c.seat == me], [c for c in playing if c.seat != me]


def to_spend(traits: list[TraitView], ready: Container[int], suited: list[int]) -> list[TraitView]:
    """Those that suit the challenge come first."""
    return sorted((t for t in traits if t.id in ready), key=lambda trait: trait.id not in suited)


def by_price(outcomes: list[OutcomeView]) -> list[OutcomeView | None]:
    """The one that costs nothing, and the one that has a price."""
    return [next((o for o in outcomes if bool(o.price) is paid), None) for paid in (False, True)]


def person_met(binder: BinderView, id: str) -> Page | None:
    return binder.page(next((page for page, met in binder.met.items() if met == id), None))


def opposition(foe: Page | None) -> dict[str, object]:
    """What a foe fills in, of the form that frames a challenge."""
    name, against = (foe.name, len(foe.advantages)) if isinstance(foe, Person) else ("", 0)
    return {"opponent": name, "against": against}


def likely_challenges(binder: BinderView) -> list[dict[str, object]]:
    scene = binder.page(binder.playing)
    return (
        [
            {"stakes": each.stakes, "situation": each.situation or scene.situation}
            | opposition(binder.page(each.foe))
            for each in scene.tests
        ]
        if isinstance(scene, Scene)
        else []
    )


def foes(binder: BinderView) -> dict[int | None, str]:
    return {None: "Against nobody"} | {p.id: f"Against {p.name}" for p in binder.of("person")}


TEMPLATE_VALUES = {
    **evenings.TEMPLATE_VALUES,
    "Die": Die,
    "Kind": Kind,
    "Morality": Morality,
    "Rank": Rank,
    "Situation": Situation,
    "MOST_ADVANTAGES": MOST_ADVANTAGES,
    "MOST_POINTS": MOST_POINTS,
    "TOKENS": TOKENS,
    "by_price": by_price,
    "challenged": challenged,
    "foes": foes,
    "likely_challenges": likely_challenges,
    "opposition": opposition,
    "person_met": person_met,
    "needs": needs,
    "suggestions": suggestions,
    "to_spend": to_spend,
}
