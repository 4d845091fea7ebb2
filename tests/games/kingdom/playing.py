"""A table of Kingdom that plays the dull moves for a test, through the players' own door."""

from functools import cache

from kingdoms.engine import Refusal
from kingdoms.engine.filling import plain
from kingdoms.engine.schemas import schema_of
from kingdoms.games.kingdom import GAME
from tests.support.sitting import Chair, Sitting

POWER, PERSPECTIVE, TOUCHSTONE = ONE_OF_EACH = "power", "perspective", "touchstone"
CHARACTERS = {"Ann": "Aldous", "Bo": "Brigid", "Cy": "Corin", "Di": "Dagny", "Ed": "Edda"}

_LETTING_IT_GO = ("continue", "pass", "keep_wish_or_fear", "keep_character")


class Player(Chair):
    """Sends what a test spells out, and a form's own answer for any other required field.

    So one test serves both paces. An item may be named by its text.
    """

    def act(self, action, /, occasion=None, **fields):
        for name in {"targets", "items"} & set(fields):
            fields[name] = list(map(self._id, fields[name]))
        if "item" in fields:
            fields["item"] = self._id(fields["item"])
        if action == "overthrow" and "price" in self._schema(action)["properties"]:
            fields.setdefault("price", "A price")  # Needed or not by whom the test attacks.
        super().act(action, occasion, **plain(self._schema(action)) | fields)

    def _id(self, item):
        return self.sitting.item(item).id if isinstance(item, str) else getattr(item, "id", item)

    def _schema(self, action):
        try:
            return self.sitting.match.offer(self.seat, action).schema
        except Refusal:
            return schema_of(GAME.repertoire.named(action))

    @property
    def sheet(self):
        return next((each for each in self.view.characters if each.seat == self.seat), None)

    def answer(self, action, about):
        """Answer the one of several open contests whose label holds `about`."""
        [contest] = [id for id, label in self.choices(action, "contest").items() if about in label]
        self.act(action, contest=contest)

    def run_out_of_time(self):
        """What the table does for them at a deadline, as long as it waits for them (K0.12)."""
        while self in self.waiting_on:
            with self.sitting.move() as table:
                deed = self.sitting.match.play_default(self.seat, table)
            if not deed:
                return

    def let_it_go(self):
        """Do as little as the table allows."""
        offers = self.offers
        primary = [offer.type for offer in offers.values() if offer.primary]
        quiet = [action for action in _LETTING_IT_GO if action in primary]
        self.act((quiet or primary)[0])


class Table(Sitting):
    """`ann, bo, cy = table` names the players, in seating order."""

    def __init__(self, *names, **options):
        super().__init__(GAME, *names, **options)

    def __iter__(self):
        return iter(list(self.players))

    def join(self, name):
        self.players[-1] = Player(self, super().join(name).seat, name)
        return self.players[-1]

    @property
    def view(self):
        return self.spectator.view

    @property
    def step(self):
        return self.view.play.step

    @property
    def waiting_on(self):
        return self.spectator.waiting_on

    @property
    def current(self):
        current = self.view.current
        return next(player for player in self if player.seat == current)

    @property
    def finished(self):
        return self.spectator.sight.finished

    @property
    def story(self):
        return self.spectator.story

    def facts(self, kind):
        return self.spectator.facts(kind)

    @property
    def items(self):
        view = self.view
        on_card = view.crossroad.yes + view.crossroad.no if view.crossroad else []
        return on_card + view.off_card

    def item(self, text):
        [item] = [item for item in self.items if item.text == text]
        return item

    def latest(self, kind, by):
        """The newest vote, Challenge or the like under this player's character's name."""
        name = by.sheet.name
        return [item for item in self.items if (item.kind, item.author) == (kind, name)][-1]

    @property
    def came_true(self):
        """Finish the resolution, and give what went into the Kingdom's history."""
        self.play_until("making_crossroad")
        return self.facts("crossroad_resolved")[-1]["came_true"]

    def received_by_all_but(self, *positions):
        """Every view and journal, the spectator's too, leaving out the players seated there."""
        others = [player for at, player in enumerate(self) if at not in positions]
        return [(each.sight.as_json(), each.journal) for each in (*others, self.spectator)]

    def agree(self):
        """Everyone says yes to the open proposal, at a pace that asks them."""
        while self.step == "agreeing":
            self.waiting_on[0].agree()

    def go_back(self, earlier):
        """An undo or a rewind, to where `earlier` was forked."""
        with self.move() as table:
            self.match.go_back(earlier.match.state, table)

    def finish_step(self):
        step = self.step
        self._let_go_while(lambda view: view.play.step == step)

    def play_until(self, step):
        self._let_go_while(lambda view: view.play.step != step)

    def play_out_the_turn(self):
        turn = self.view.turn
        self._let_go_while(lambda view: view.turn == turn and view.play.step != "finished")

    def _let_go_while(self, going_on):
        for _ in range(200):
            sight = self.spectator.sight
            if not going_on(sight.state):
                return
            assert sight.waiting_on, f"play has stopped at {sight.state.play.step}"
            next(player for player in self if player.seat == sight.waiting_on[0]).let_it_go()
        raise AssertionError("play never came to that step")

    def set_checks(self, **checks):
        """Skip the turns that would make these checks, by a correction (K0.9)."""
        for card, number in checks.items():
            self.current.correct_boxes(card=card, checks=number)
            self.agree()

    def end_turn(self, card="crossroad"):
        self.play_until("checking")
        self.current.check_card(card=card)

    def fill(self, card):
        """End this turn by checking the last box of a card."""
        self.set_checks(**{card: getattr(self.view, card).boxes - 1})
        self.end_turn(card)

    def frame(self):
        """The current player begins a scene with everyone in it."""
        self.play_until("framing")
        framer = self.current
        framer.frame_scene(others=list(framer.choices("frame_scene", "others")))

    def next_scene(self, card="time_passes"):
        self.end_turn(card)
        self.frame()

    def make_character(self, player, role, name):
        player.choose_role(role=role)
        player.name_character(name=name)
        self.play_until("bonding")
        self.finish_step()


def founded(players=3, **options):
    """A Kingdom with its locations, about to choose Roles."""
    table = Table(*list(CHARACTERS)[:players], **options)
    table.players[0].found_kingdom(
        name="Saltmarsh", concept="A town on stilts", threats=["Floods", "Taxes", "Eels"]
    )
    table.play_until("choosing_roles")
    return table


def gathered(*roles, **options):
    """Every character is made, and the group is about to pick who goes first."""
    table = founded(len(roles), **options)
    for player, role in zip(table, roles, strict=True):
        player.choose_role(role=role)
    for player in table:
        player.name_character(name=CHARACTERS[player.name])
    table.play_until("gathering")
    return table


def _remembered(build):
    """Play each opening once, and give every test its own copy."""
    once = cache(build)
    return lambda *roles, **options: once(*(roles or ONE_OF_EACH), **options).fork()


@_remembered
def first_turn(*roles, **options):
    """Ann is about to make the first Crossroad."""
    table = gathered(*roles, **options)
    table.play_until("making_crossroad")
    return table


@_remembered
def second_scene(*roles, **options):
    """Bo's scene, with everyone in it and free to switch Role. Ann made the Crossroad."""
    table = first_turn(*roles, **options)
    table.end_turn("crossroad")
    table.frame()
    return table


def carry(proposer, action, **fields):
    """Propose something, and have everyone agree if the pace asks for that."""
    proposer.act(action, **fields)
    for player in proposer.waiting_on:
        if "agree" in player.offers:
            player.agree()
