"""Ready-made roles, names and non-player characters. All are ours, not the book's."""

from dataclasses import dataclass, field

from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import WARES
from kingdoms.games.court.pieces.skills import Attribute, Skill


@dataclass(frozen=True, slots=True)
class Role:
    title: str
    about: str
    skills: tuple[Skill, Skill, Skill]


ROLES = (
    Role(
        "Knight",
        "Sworn, armed and in debt",
        (Skill.SWORDSMANSHIP, Skill.JOUSTING, Skill.SHIELDBEARING),
    ),
    Role("Spymaster", "Reads the letters first", (Skill.CONSPIRE, Skill.INSIGHT, Skill.INQUIRY)),
    Role(
        "Chancellor", "Keeps the seal, and the score", (Skill.PERSUADE, Skill.LOGIC, Skill.DECEIVE)
    ),
    Role(
        "Physician",
        "Knows the cure and the dose",
        (Skill.MEDICINE, Skill.STUDY, Skill.SLEIGHT_OF_HAND),
    ),
    Role("Jester", "May say anything, once", (Skill.PERFORMER, Skill.INSIGHT, Skill.EVADE)),
    Role(
        "Marshal",
        "The army listens to one voice",
        (Skill.COMMAND, Skill.STRATEGY, Skill.SWORDSMANSHIP),
    ),
    Role(
        "Confessor",
        "Forgives all, forgets nothing",
        (Skill.INSPIRE, Skill.SCHOLARSHIP, Skill.INQUIRY),
    ),
    Role(
        "Royal Hunter", "Accidents happen in woods", (Skill.ARCHERY, Skill.AWARENESS, Skill.STEALTH)
    ),
    Role("Envoy", "Smiles for a foreign crown", (Skill.CHARM, Skill.DECEIVE, Skill.AWARENESS)),
    Role(
        "Gaoler", "Everyone visits in the end", (Skill.BRAWLING, Skill.INTIMIDATE, Skill.ATHLETICS)
    ),
)

GIVEN_NAMES = (
    *("Aldith", "Bertran", "Cecily", "Drogo", "Emmeline", "Fulk", "Gisela", "Hamon"),
    *("Isaut", "Jocelin", "Lettice", "Mauger", "Nesta", "Odo", "Petronel", "Ranulf"),
    *("Sabeth", "Tancred", "Ursel", "Warin"),
)
FAMILY_NAMES = (
    *("Ashgrove", "Bellamy", "Corvane", "Dunmarrow", "Everard", "Fenwick", "Greaves", "Harrow"),
    *("Lovell", "Maltravers", "Orrery", "Peverel", "Quill", "Rooke", "Sallow", "Thorne"),
)


@dataclass(frozen=True, slots=True)
class StockType:
    role: str
    attributes: tuple[int, int, int, int]
    """Martial, Intrigue, Diplomacy, Knowledge."""
    ranks: dict[Skill, int] = field(default_factory=dict)
    gear: tuple[str, ...] = ()
    wealth: int = 0

    def character(self, id: str, name: str) -> Character:
        return Character(
            id=id,
            name=name,
            role=self.role,
            attributes=dict(zip(Attribute, self.attributes, strict=True)),
            ranks=dict(self.ranks),
            readied={WARES[ware].kind: ware for ware in self.gear},
            wealth=self.wealth,
        )


STOCK_TYPES = {
    "guard": StockType(
        "Guard",
        (3, 1, 1, 1),
        {Skill.SWORDSMANSHIP: 1, Skill.SHIELDBEARING: 1, Skill.AWARENESS: 1},
        ("bastard_sword", "shield", "chainmail"),
        wealth=20,
    ),
    "champion": StockType(
        "Champion",
        (5, 1, 2, 1),
        {Skill.SWORDSMANSHIP: 3, Skill.JOUSTING: 2, Skill.INTIMIDATE: 2},
        ("greatsword", "plate"),
        wealth=400,
    ),
    "courtier": StockType(
        "Courtier", (1, 3, 4, 2), {Skill.CHARM: 2, Skill.DECEIVE: 2, Skill.INSIGHT: 1}, wealth=800
    ),
    "servant": StockType("Servant", (1, 2, 1, 1), {Skill.STEALTH: 1, Skill.AWARENESS: 2}, wealth=5),
    "scholar": StockType(
        "Scholar",
        (0, 1, 2, 5),
        {Skill.SCHOLARSHIP: 3, Skill.MEDICINE: 2, Skill.LOGIC: 2},
        wealth=150,
    ),
    "monarch": StockType(
        "Monarch",
        (2, 3, 4, 3),
        {Skill.COMMAND: 3, Skill.INSIGHT: 2, Skill.INSPIRE: 2},
        wealth=20_000,
    ),
}
STOCK_LABELS = {id: stock.role for id, stock in STOCK_TYPES.items()}


@dataclass(frozen=True, slots=True)
class Assassin:
    """One grade of C5.5."""

    label: str
    price: int
    attribute: int
    rank: int

    @property
    def stock_type(self) -> StockType:
        ranks = {Skill.STEALTH: self.rank, Skill.SWORDSMANSHIP: self.rank}
        attributes = (self.attribute, self.attribute, 0, 0)
        return StockType("Assassin", attributes, ranks, ("bastard_sword",))


ASSASSINS = {
    "common": Assassin("Assassin", 800, attribute=2, rank=1),
    "skilled": Assassin("Skilled assassin", 1200, attribute=3, rank=2),
    "masterful": Assassin("Masterful assassin", 1600, attribute=5, rank=3),
}
