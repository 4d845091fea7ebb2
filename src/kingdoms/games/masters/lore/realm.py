"""The numbers of a kingdom: its people, buildings, graduates and industry (M10 to M13)."""

from enum import StrEnum
from typing import Literal, NamedTuple

BLOCK_PRICE = 150
SQUARE_PRICE = 1500
DAYS_A_WEEK = 7
RECRUITING_LEVEL = 25
SETTLING_LEVEL = 50
SEARCHES_A_DAY = 2
DAYS_BETWEEN_DESERTIONS = 3
FERRY_LOAD = 20
WEAPONS_MASTER_DAMAGE = 2

SOLDIERS_A_RATION = 10
"""What one farmer feeds, and one FSU."""
BASE_MORALE = 65
UNPAID_MORALE = -20
HUNGER_MORALE = -3
FINE_FOOD_MORALE = 7
FINE_FOOD = 80
TRAINING_MORALE = 4
TRAINING_DAYS = 21
OFFENSIVE_MORALE = 55

Rations = Literal["reserve", "first", "never"]
RATIONS: dict[Rations, str] = {
    "reserve": "When the farms fall short",
    "first": "Whenever there are enough for all",
    "never": "Never",
}

BASE_QUALITY = 50
FEES = {BASE_QUALITY + 5 * step: 500 + 200 * step for step in range(6)}
"""An industry's monthly fee, by the quality that it pays for."""
TOOLS_QUALITY = 5
LIBRARY_QUALITY = 10


class Wage(NamedTuple):
    gold: int
    days: int


PEACE_WAGE, WAR_WAGE = Wage(5, DAYS_A_WEEK), Wage(10, 3)


class Job(StrEnum):
    BUILDER = "builder"
    FARMER = "farmer"
    WORKER = "worker"
    SOLDIER = "soldier"
    SAILOR = "sailor"


class Stance(StrEnum):
    OFFENSIVE = "offensive"
    NEUTRAL = "neutral"
    PEACEFUL = "peaceful"


GOLD_A_MONSTER = {None: 0, Stance.OFFENSIVE: 0, Stance.NEUTRAL: 5, Stance.PEACEFUL: -5}
"""What a ruler's stance adds to the spoils."""


class Purpose(StrEnum):
    """What a building is for."""

    HALL = "hall"
    WELL = "well"
    LIBRARY = "library"
    TEMPLE = "temple"
    SCHOOL = "school"
    MILITARY = "military"
    TECHNOLOGY = "technology"
    SCIENCES = "sciences"
    PHILOSOPHY = "philosophy"
    FOOD_INDUSTRY = "food_industry"
    MILITARY_INDUSTRY = "military_industry"


class Design(NamedTuple):
    name: str
    about: str
    rule: str


DESIGNS = {
    Purpose.WELL: Design("Well", "With a farmer, it gives you agriculture.", "M10.7"),
    Purpose.MILITARY: Design("Military Academy", "Sharper weapons, and masters of war.", "M12.2"),
    Purpose.TECHNOLOGY: Design("Technology Institute", "Opens industry.", "M12.3"),
    Purpose.SCIENCES: Design("College of Sciences", "Rarer gems, and a Doctor.", "M12.4"),
    Purpose.PHILOSOPHY: Design("School of Philosophy", "Every graduate comes sooner.", "M12.6"),
    Purpose.FOOD_INDUSTRY: Design("Food industry", "Makes a day’s food for ten.", "M13.3"),
    Purpose.MILITARY_INDUSTRY: Design("Military industry", "From bullets to aircraft.", "M13.4"),
    Purpose.LIBRARY: Design("Library", "With a Writer, goods are better made.", "M12.6"),
    Purpose.SCHOOL: Design("Kung fu school", "A Qi Instructor trains troops here.", "M11.5"),
    Purpose.TEMPLE: Design("Temple", "A home for your religion.", "M13.8"),
    Purpose.HALL: Design("Hall", "A building of your own design.", "M10.3"),
}


class Graduate(StrEnum):
    WEAPONS_MASTER = "weapons_master"
    QI_INSTRUCTOR = "qi_instructor"
    RIFLE_EXPERT = "rifle_expert"
    EXPLOSIVES_EXPERT = "explosives_expert"
    METALSMITH = "metalsmith"
    ADVANCED_ENGINEER = "advanced_engineer"
    ADVANCED_TOOLS = "advanced_tools"
    ARCHITECT = "architect"
    GEOLOGIST = "geologist"
    DOCTOR = "doctor"
    GENIUS = "genius"
    CHEMIST = "chemist"
    SCHOLAR = "scholar"
    WRITER = "writer"
    FREED_MIND = "freed_mind"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()

    @property
    def one(self) -> str:
        """As a sentence names them."""
        if self is Graduate.ADVANCED_TOOLS:
            return self.label
        return f"{'an' if self[0] in 'ae' else 'a'} {self.label}"


class Degree(NamedTuple):
    graduate: Graduate
    week: int
    about: str


COURSES: dict[Purpose, tuple[Degree, ...]] = {
    Purpose.MILITARY: (
        Degree(Graduate.WEAPONS_MASTER, 1, "Your weapon does 2 more damage."),
        Degree(Graduate.QI_INSTRUCTOR, 2, "Teaches troops in a kung fu school."),
        Degree(Graduate.RIFLE_EXPERT, 5, "Rifles double a day’s kills, for 100 bullets."),
        Degree(Graduate.EXPLOSIVES_EXPERT, 8, "The army kills 10% more."),
    ),
    Purpose.TECHNOLOGY: (
        Degree(Graduate.METALSMITH, 1, "Needed for military industry."),
        Degree(Graduate.ADVANCED_ENGINEER, 2, "Opens industry, and helps a Genius invent."),
        Degree(Graduate.ADVANCED_TOOLS, 7, "Farmers feed twice as many. Quality +5."),
        Degree(Graduate.ARCHITECT, 10, "One of three who make the hovering cloud."),
    ),
    Purpose.SCIENCES: (
        Degree(Graduate.GEOLOGIST, 1, "Half your finds become tier 2 gems or platinum."),
        Degree(Graduate.DOCTOR, 2, "Karma +10, and 4% fewer losses in war."),
        Degree(Graduate.GENIUS, 5, "Makes one invention, and helps with the cloud."),
        Degree(Graduate.CHEMIST, 8, "One of three who make the hovering cloud."),
    ),
    Purpose.PHILOSOPHY: (
        Degree(Graduate.SCHOLAR, 1, "Every graduate comes 2 days sooner."),
        Degree(Graduate.WRITER, 2, "Opens a library, for quality +10."),
        Degree(Graduate.FREED_MIND, 4, "Travels with you, to fight and carry."),
    ),
}
"""By the focus of a university."""
INDUSTRIES = (Purpose.FOOD_INDUSTRY, Purpose.MILITARY_INDUSTRY)


class Invention(StrEnum):
    FERRY = "ferry"
    THRUST = "thrust"
    TIME_GATE = "time_gate"
    CLOUD = "cloud"


INVENTIONS = {
    Invention.TIME_GATE: Design("Inactive time gate", "Stands for five sacred stones.", "M12.5"),
    Invention.FERRY: Design("Ferry", "Takes 20 villagers an hour to another kingdom.", "M12.5"),
    Invention.THRUST: Design("Energy thrust", "Speeds the cloud, and doubles the ferry.", "M12.5"),
    Invention.CLOUD: Design("Hovering cloud", "Flies over monsters, and diagonally.", "M13.7"),
}


class Product(StrEnum):
    FSU = "fsu"
    BULLETS = "bullets"
    TANKS = "tanks"
    SHIPS = "ships"
    AIRCRAFT = "aircraft"


class Output(NamedTuple):
    one: str
    many: str
    batch: int
    days: int
    graduates: int
    """How many Military graduates open it."""


OUTPUTS = {
    Product.FSU: Output("FSU", "FSUs", 1, 1, 0),
    Product.BULLETS: Output("bullet", "bullets", 100, 7, 1),
    Product.TANKS: Output("tank", "tanks", 2, 3, 2),
    Product.SHIPS: Output("ship", "ships", 1, 7, 3),
    Product.AIRCRAFT: Output("aircraft", "aircraft", 1, 14, 4),
}
SHELF_LIVES = {65: 2, 85: 4, 100: 14}
"""The days that stored goods last, by the highest quality that lasts so long."""


class Training(StrEnum):
    KUNG_FU = "kung_fu"
    DRILL = "drill"
    TECHNOLOGY = "technology"


class Schooling(NamedTuple):
    name: str
    usual: str
    """What is taught, unless the ruler says."""


TRAININGS = {
    Training.DRILL: Schooling("Weapon drill", "the spear"),
    Training.KUNG_FU: Schooling("Kung fu", "Tiger, Crane and the iron palm"),
    Training.TECHNOLOGY: Schooling("Technology", "the graduates’ new devices"),
}
