"""Task two: bringing in a new hero, who gets a red cap (M15.7)."""

from pydantic import Field

from kingdoms.engine import (
    MaybeName,
    Name,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Prefilled,
    Refusal,
    phrase,
)
from kingdoms.games.masters.pieces.celestial import Newcomer
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.celestial.stages import ThronesMove, require_task_two
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

_UNINVITED = Omitted("No hero is waiting to bring in a newcomer.", "M15.7")


def patrons(game: World) -> Narrowing:
    """For a new hero: those who invite one, and those whose novice's place is open."""
    heroes = game.heroes.values()
    inviting = {hero.seat: f"{hero.name} invited me" for hero in heroes if hero.ascent.inviting}
    novices = {
        hero.seat: f"I take the place of {novice.name}, {hero.name}’s novice"
        for hero in heroes
        if (novice := hero.ascent.newcomer) and novice.seat is None
    }
    if not inviting and not novices:
        return _UNINVITED
    choices = dict([*inviting.items(), *novices.items(), (None, "Nobody: I came by myself")])
    return OneOf(choices, next(iter(inviting), None), required=False)


def _cap(play: Play, patron: Hero, newcomer: Newcomer) -> None:
    first = patron.ascent.newcomer is None
    patron.ascent.inviting, patron.ascent.newcomer = False, newcomer
    play.proclaim(
        "{patron} sets a red cap on {newcomer}’s head.", patron=patron.name, newcomer=newcomer.name
    )
    play.note(patron, "capped")
    if first:
        play.proclaim(
            "{patron} is given a cape of their own plaid. Task two is done.", patron=patron.name
        )


def initiate(play: Play, patron: Hero, hero: Hero) -> None:
    if novice := patron.ascent.newcomer:
        hero.ascent.companions = novice.companions
    hero.ascent.red_cap = patron.name
    play.witnesses.add(patron.seat)
    _cap(play, patron, Newcomer(name=hero.name, people=hero.people, seat=hero.seat))


class InviteNewcomer(ThronesMove):
    """Hold a red cap ready. Whoever next joins the table can take it as they make their hero
    (M15.7)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_two(game, hero)
        if hero.ascent.inviting:
            raise Refusal("Your invitation is open. Send a friend the table’s invite link.")
        return Offer("Invite a friend")

    def play(self, play: Play, hero: Hero) -> None:
        hero.ascent.inviting = True
        play.narrate("{hero} sews a red cap, and watches the road for a newcomer.", hero=hero.name)


class MakeNovice(ThronesMove):
    """Make the new hero yourself. The novice lives at your house and needs no player, though a
    friend who joins later can take their place (M15.7)."""

    name: Name = Field(title="The novice’s name")
    people: MaybeName = Field(default="", title="Their people")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_two(game, hero)
        return Offer("Take in a novice", {"name": Prefilled("Wren", required=True)})

    def play(self, play: Play, hero: Hero) -> None:
        who = (
            phrase("{name}, {people},", name=self.name, people=self.people)
            if self.people
            else self.name
        )
        play.narrate(
            "{who} knocks at {hero}’s door, and asks to learn the coins.", who=who, hero=hero.name
        )
        _cap(play, hero, Newcomer(name=self.name, people=self.people))


ACTIONS = (InviteNewcomer, MakeNovice)
