"""Preparing scenes, foes and ready characters, and taking one of those (D6.1, D6.2)."""

from pydantic import Field

from kingdoms.engine import Context, Offer, Refusal, Seat
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.evenings import preparing
from kingdoms.evenings.move import HasBinder
from kingdoms.evenings.staging import a_ready_character, quoting, to_be_taken
from kingdoms.games.duel_dice.pieces import binder as pages
from kingdoms.games.duel_dice.pieces.trait_lists import read_traits
from kingdoms.games.duel_dice.rules.characters import NewcomersMove, make
from kingdoms.games.duel_dice.rules.pasting import add_traits
from kingdoms.games.duel_dice.state import Chronicle


class PrepareScene(pages.SceneFields, preparing.PrepareScene):
    """Words to read aloud, who is there, and the challenges that you expect. Nobody sees it until
    you open it (D6.1)."""

    def check(self, game: HasBinder, seat: Seat) -> None:
        super().check(game, seat)
        preparing.require_pages(game, pages.Person, (each.foe for each in self.tests), "tests")


class PreparePerson(pages.PersonFields, preparing.Prepare):
    """Someone for you to play. The players never see their Advantages, what they want, or their
    secret (D6.4)."""

    makes = pages.Person
    label = "Prepare a foe or a friend"


class PrepareCharacter(pages.CharacterFields, preparing.Prepare):
    """A character for a player to take in one tap (D6.2)."""

    makes = pages.ReadyCharacter
    label = "Prepare a character"

    def check(self, game: HasBinder, seat: Seat) -> None:
        super().check(game, seat)
        try:
            pages.readable_traits(self.traits)
        except ValueError as why:
            raise Refusal(f"{why}.", "D1.6", "traits") from None


class TakeCharacter(NewcomersMove):
    """Play a ready character, with their Traits. The sheet is then yours to revise (D6.2)."""

    character: int = Field(title="Who")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        fields = {"character": a_ready_character(game)}
        return Offer("Take a ready character", fields, primary=True, occasion="newcomer")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        page = game.binder[pages.ReadyCharacter, to_be_taken(game)[self.character].id]
        quote = quoting(game, page, table)
        make(game, seat, quote(page.name, NAME_LIMIT), page.morality, quote(page.words), table)
        game.characters[seat].picture = page.picture
        game.played.append(page.id)
        whole = quote(page.traits)
        if traits := read_traits(whole).traits:
            for trait in traits:
                trait.name = table.credit(trait.name, whole)
            add_traits(game, seat, traits, table)


ACTIONS = (PrepareScene, PreparePerson, PrepareCharacter, *preparing.ACTIONS)
