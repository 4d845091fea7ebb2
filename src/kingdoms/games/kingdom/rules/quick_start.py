"""Quick start: the table fills in whatever set-up has left blank (K12.4)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    MaybeLine,
    MaybeName,
    Narrowing,
    Offer,
    OneOf,
    Prefilled,
    Refusal,
    Seat,
    Tone,
    Words,
    joined,
    phrase,
)
from kingdoms.engine.steps import family
from kingdoms.games.kingdom.pieces.sheets import Bond, Outlook, Role, WishOrFear, alike
from kingdoms.games.kingdom.procedure.proposals import Proposal
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.rules.characters import (
    Bonding,
    CharacterIntroduced,
    CharacterStep,
    SheetFilled,
    neighbour,
    say_bond,
    say_found_at,
    say_issue,
    say_wish_or_fear,
    take_role,
    unbonded,
)
from kingdoms.games.kingdom.rules.choosing_setting import about_the_setting, require_setting
from kingdoms.games.kingdom.rules.founding import (
    Founding,
    Gathering,
    Locations,
    all_one_role,
    check_concept,
    found,
)
from kingdoms.games.kingdom.settings.ideas import Idea
from kingdoms.games.kingdom.settings.in_use import MOST_QUESTIONS, general_ideas
from kingdoms.games.kingdom.state import Kingdom

T = TypeVar("T")


class QuickStarted(Event):
    tone = Tone.BOOKKEEPING
    says = "Quick start fills in the sheets. Any of it can be reworded."


class QuickStart(Proposal):
    """The table fills in all that is still blank, and you change what you like (K12.4)."""

    during = (Founding, Locations, CharacterStep, Bonding)
    name: MaybeName = Field(default="", title="The Kingdom’s name")
    concept: Words = Field(default="", title="What is it?")
    threats: list[MaybeLine] = Field(default_factory=list, max_length=3, title="Threats")
    first: Seat | None = Field(default=None, title="Who goes first?")

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        if game.turn:
            raise Refusal("Quick start is for set-up, and play has begun.")
        require_setting(game)
        ideas = {} if game.sheet.name else game.setting.founding()
        fields: dict[str, Narrowing] = {
            name: Prefilled(ideas[name][0]) for name in ("name", "concept") if ideas
        }
        players = {each: game.player_name(each) for each in game.seats}
        fields["first"] = OneOf({None: "We pick afterwards", **players}, required=False)
        return Offer("Quick start", fields, occasion=about_the_setting(game), suggestions=ideas)

    def _written(self, game: Kingdom) -> list[str]:
        setting = require_setting(game).setting
        given = (text for text in (self.name, self.concept, *self.threats) if text.strip())
        return [text for text in given if text not in (setting.title, setting.concept)]

    def check(self, game: Kingdom, seat: Seat) -> None:
        if game.sheet.name and self._written(game):
            raise Refusal("The Kingdom is already made. It can be reworded.", "K0.9")
        check_concept(game.setting.concept(require_setting(game).setting, self.concept))

    def summary(self, game: Kingdom) -> str:
        title, _ = game.setting.heading(require_setting(game))
        rest = phrase(
            "Quick start: the table fills in our sheets from {}, for us to adjust.", title
        )
        if self.first:
            rest = phrase("{} {} goes first.", rest, game.player_name(self.first))
        written = self._written(game)
        return joined("\n", [rest, "It keeps:", *written]) if written else rest

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        table.tell(QuickStarted(by=seat))
        dealer = Dealer(game, table)
        if not game.sheet.name:
            by = seat if self._written(game) else None
            dealer.found(self.name, self.concept, self.threats, by)
        dealer.fill_everything()
        for step in game.steps.steps:
            if isinstance(step, self.during):
                step.over = True
            if isinstance(step, Round):
                step.done = list(game.seats)
        if self.first and not all_one_role(game):
            game.current, game.may_swap = self.first, game.cast
            game.steps.get(Gathering).over = True
        # Left standing, these would be played for the player's next character.
        filled = {*family(CharacterStep), Bonding.slug}
        for seat in game.cast:
            plans = game.plans.get(seat, {})
            for key in filled & plans.keys():
                del plans[key]


class Dealer:
    """Draws from the setting's ideas, and from the general ones when those run out."""

    def __init__(self, game: Kingdom, table: Context) -> None:
        self.game, self.table, self.opened = game, table, require_setting(game)

    def fill_everything(self) -> None:
        game = self.game
        game.newcomers = [seat for seat in game.newcomers if not game.is_here(seat)]
        while len(game.sheet.locations) < 2 * len(game.playing):
            place = self._draw("locations", game.sheet.locations)
            name = game.sheet.add_location(place.text)
            self.table.tell(SheetFilled(who="A location:", what=name, words=place.more))
        for seat in game.present:
            if seat not in game.characters:
                take_role(
                    game, seat, self._rarest(Role, (c.role for c in game.characters.values()))
                )
        for seat in game.cast:
            self._introduce(seat)
            self._fill_sheet(seat)
        for seat in unbonded(game):
            self._bond(seat)

    def _pick(self, among: Sequence[T]) -> T:
        return among[self.table.die("quick start", len(among)) - 1] if among[1:] else among[0]

    def _rarest(self, among: Iterable[T], held: Iterable[T]) -> T:
        counts, choices = Counter(held), list(among)
        least = min(counts[choice] for choice in choices)
        return self._pick([choice for choice in choices if counts[choice] == least])

    def _draw(self, kind: str, used: Iterable[str]) -> Idea:
        taken = list(used)
        own, general = (
            [idea for idea in ideas[kind] if not any(alike(idea.text, text) for text in taken)]
            for ideas in (self.opened.ideas, general_ideas())
        )
        return self._pick(own or general)

    def found(self, name: str, concept: str, threats: list[str], by: Seat | None) -> None:
        """What was written stays, and the rest is drawn."""
        setting, in_use = self.opened.setting, self.game.setting
        for n, question in enumerate(setting.questions[:MOST_QUESTIONS]):
            in_use.answers[n] = in_use.answers.get(n) or self._pick(question.answers)
        threats = [threat for threat in threats if threat.strip()]
        while len(threats) < 3:
            threats.append(self._draw("threats", threats).text)
        concept = in_use.concept(setting, concept if concept.strip() else "")
        found(self.game, name if name.strip() else setting.title, concept, threats, self.table, by)

    def _introduce(self, seat: Seat) -> None:
        sheet, cast = self.game.characters[seat], self.game.characters.values()
        if sheet.name:
            return
        sheet.take_name(self._draw("names", (other.name for other in cast)).text)
        sheet.about = self._draw("characters", (other.about for other in cast)).text
        self.table.tell(CharacterIntroduced.of(self.game, seat))

    def _fill_sheet(self, seat: Seat) -> None:
        game = self.game
        sheet, cast = game.characters[seat], game.characters.values()
        if not sheet.locations:
            for _ in range(2):
                free = (n for n in range(len(game.sheet.locations)) if n not in sheet.locations)
                sheet.locations.append(self._rarest(free, (n for c in cast for n in c.locations)))
            self._tell(seat, say_found_at(game, sheet.locations))
        if not sheet.wish_or_fear:
            held = [other.wish_or_fear for other in cast if other.wish_or_fear]
            outlook = self._rarest(Outlook, (each.outlook for each in held))
            kind = "wishes" if outlook is Outlook.WISH else "fears"
            text = self._draw(kind, (each.text for each in held if each.outlook is outlook)).text
            sheet.wish_or_fear = WishOrFear(outlook=outlook, text=text)
            self._tell(seat, say_wish_or_fear(outlook, text))
        if not sheet.issue:
            sheet.issue = self._draw("issues", (other.issue for other in cast)).text
            self._tell(seat, say_issue(sheet.issue))

    def _bond(self, seat: Seat) -> None:
        game, left = self.game, neighbour(self.game, seat)
        text = self._draw("bonds", (c.bond.text for c in game.characters.values() if c.bond)).text
        game.characters[seat].bond = Bond(to=game.characters[left].id, text=text)
        self._tell(seat, say_bond(game.name(left), text))

    def _tell(self, seat: Seat, what: str) -> None:
        self.table.tell(SheetFilled(by=seat, who=self.game.name(seat), what=what))


ACTIONS = (QuickStart,)
