"""What a designer would ask of the court."""

from typing import Any

from kingdoms.engine import Event, Glance, Measure, Observer, Seat
from kingdoms.games.court.pieces.gear import WARES, Kind
from kingdoms.games.court.pieces.skills import DIFFICULTIES, difficulty_label
from kingdoms.games.court.pieces.wounds import Severity
from kingdoms.games.court.rules.combat import Attacked, FightEnded
from kingdoms.games.court.rules.creation import CharacterMade
from kingdoms.games.court.rules.ending import GameEnded
from kingdoms.games.court.rules.harm import Died, Struck
from kingdoms.games.court.rules.showdown import CardsShown
from kingdoms.games.court.view.court import CourtView

_WITHOUT = {Kind.WEAPON: "Bare hands", Kind.ARMOUR: "No armour"}


def _gear(kind: Kind) -> list[str]:
    wares = sorted(WARES.values(), key=lambda ware: (ware.damage, ware.armour))
    return [_WITHOUT[kind], *(ware.name for ware in wares if ware.kind is kind)]


def _pairing(weapon: str, armour: str) -> str:
    return f"{weapon} on {armour.lower()}"


_PAIRINGS = tuple(_pairing(w, a) for w in _gear(Kind.WEAPON) for a in _gear(Kind.ARMOUR))

DEATHS = Measure("deaths", "Deaths in a game", "deaths")
BLOODY = Measure("bloody_duels", "Duels with a grave wound")
ATTACKS = Measure("attacks", "Attacks until a grave wound", "attacks")
PRESTIGE = Measure("prestige", "The winner’s prestige", "prestige")
MARGIN = Measure("margin", "The winner’s lead", "prestige")
WOUNDS = Measure("wounds", "Blows that wound, by weapon and armour", groups=_PAIRINGS)
GRAVE = Measure("grave_wounds", "Blows that leave a major or mortal wound", groups=_PAIRINGS)
HITS = Measure("hits", "Attacks that hit, by the defence")
TESTS = Measure("tests", "Tests passed", groups=tuple(map(difficulty_label, DIFFICULTIES)))
BY_ROLE = Measure("wins_by_role", "Characters who win, by role")
BY_HOUSE = Measure("wins_by_house", "Characters who win, by house")
MEASURES = (
    *(DEATHS, BLOODY, ATTACKS, PRESTIGE, MARGIN),
    *(WOUNDS, GRAVE, HITS, TESTS, BY_ROLE, BY_HOUSE),
)


class Herald(Observer):
    """The journal tells characters apart by name, and bots never use one twice."""

    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.made: dict[str, CharacterMade] = {}
        self.attack: Attacked | None = None
        self.pairing = ""
        self.attacks = self.deaths = 0
        self.bloody = False

    def look(self, seat: Seat, glance: Glance[CourtView]) -> None:
        if self.attack:
            weapon = _readied(glance.view, self.attack.who, Kind.WEAPON)
            self.pairing = _pairing(weapon, _readied(glance.view, self.attack.target, Kind.ARMOUR))
            self.attack = None

    def hear(self, event: Event) -> None:
        match event:
            case CharacterMade():
                self.made[event.who] = event
            case Attacked():
                self.attack = event
            case CardsShown(difficulty=int(difficulty)):
                self.note(TESTS, event.success, difficulty_label(difficulty))
            case CardsShown():
                self.attacks += 1
                self.note(HITS, event.success, event.plays[1].skill.label)
            case Struck():
                self._blow(event.wound)
            case FightEnded():
                self.note(BLOODY, self.bloody)
                self.attacks, self.bloody = 0, False
            case Died():
                self.deaths += 1
            case GameEnded():
                self._standings(event.characters)

    def _blow(self, wound: Severity | None) -> None:
        grave = wound in {Severity.MAJOR, Severity.MORTAL}
        self.note(WOUNDS, wound is not None, self.pairing)
        self.note(GRAVE, grave, self.pairing)
        if grave and not self.bloody:
            self.bloody = True
            self.note(ATTACKS, self.attacks)

    def _standings(self, standings: list[tuple[str, int]]) -> None:
        top = standings[0][1]
        self.note(DEATHS, self.deaths)
        self.note(PRESTIGE, top)
        if len(standings) > 1:
            self.note(MARGIN, top - standings[1][1])
        for name, prestige in standings:
            self.note(BY_ROLE, prestige == top, self.made[name].role)
            self.note(BY_HOUSE, prestige == top, self.made[name].house)


def _readied(view: CourtView, name: str, kind: Kind) -> str:
    gear = next(character.readied for character in view.characters if character.name == name)
    return next((each.name for each in gear if each.kind is kind), _WITHOUT[kind])
