"""The whole road, from a first pick to Nirvana: what each step needs, and where to get it."""

from typing import NamedTuple


class Step(NamedTuple):
    title: str
    how: str
    rule: str
    need: int = 1
    move: str | None = None
    """The action that takes it."""
    optional: bool = False


STAGES: dict[str, dict[str, Step]] = {
    "The adventurer": {
        "mine": Step(
            "Mine in a cave",
            "Carry a pick, which the store sells, to a square beside an ore spot.",
            "M5.1",
            move="mine",
        ),
        "land": Step(
            "Found a kingdom",
            "Land costs 150 gold a block, and heals you whenever you enter it. Late battles cost "
            "more in potions than they pay, so claim some by the cave.",
            "M10.2",
            move="claim_land",
        ),
        "castle": Step(
            "Take the castle",
            "Four rooms and a boss guard a chest of up to 300 gold, once a day.",
            "M9.5",
            move="enter_castle",
            optional=True,
        ),
        "geologist": Step(
            "Train a Geologist",
            "Half your gems become tier 2. Find villagers from level 25, and when the kingdom is a "
            "month old build a College of Sciences for 1500 gold.",
            "M12.4",
            optional=True,
        ),
        "wits": Step(
            "Raise Charisma and Intelligence to 50",
            "The first task in the Hall asks for a rune, and each level brings only 5 points. The "
            "other way there is the hovering cloud.",
            "M7.1",
            optional=True,
        ),
        "dwarfs": Step(
            "Meet Dwarfs six times",
            "Flip for one each half hour in a cave. From the sixth meeting they sell tier 2 wares.",
            "M8.2",
            need=6,
        ),
        "pick": Step(
            "Get the tier 2 pick",
            "A Dwarf sells it for 10000 gold. The road takes 32 tier 2 gems, at 2000 each without "
            "it. Hunt beside your land, and leave your savings at the house.",
            "M8.2",
        ),
    },
    "The time gate": {
        "stones": Step(
            "Gather ten sacred stones",
            "Elves give one for two tier 2 gems: look for them every ten turns above ground. Dark "
            "Riders pay half a blood-stained one, and six of those lead to Darkness.",
            "M15.1",
            need=10,
        ),
        "book": Step(
            "Win the Book and Staff",
            "The Master of Heart asks an Emerald, a Ruby, a Light Sapphire and an Amethyst. A "
            "wizard can be sought only once a month, and both take six months on average, so have "
            "the gems ready, and sleep through the wait.",
            "M8.10",
        ),
        "pipe": Step(
            "Win the Pipe and Box",
            "The Master of Mind, the other wizard, asks four Light Sapphires.",
            "M8.10",
        ),
        "ring": Step(
            "Wear an Amethyst ring",
            "It needs a forge, a mold, Intelligence 150 and Dexterity 100. Without one, leave your "
            "gold and gems at the house: the gate takes them, and all but 1 health.",
            "M15.2",
            optional=True,
        ),
        "gate": Step(
            "Build the time gate",
            "Stand on your land, with the stones in your pack or your house.",
            "M15.1",
            move="build_gate",
        ),
        "hall": Step(
            "Take your kingdom to the Hall of Time",
            "Stand on your land, with both wizards’ gifts. In the Hall, waits are halved.",
            "M15.3",
            move="pass_gate",
        ),
    },
    "The three tasks": {
        "spirit_gate": Step(
            "Find the spirit gate",
            "Each crossing of the board finds it on tails.",
            "M15.5",
            move="seek_spirit_gate",
        ),
        "rune": Step(
            "Carve a Charisma rune of ten agates",
            "One carving in eight gives it. You need a carving blade, and 50 in Charisma and "
            "Intelligence. A shovel or the Elves give agates and petrified wood.",
            "M7.2",
            move="dig_and_carve",
        ),
        "offering": Step(
            "Offer the rune", "Carry it to the spirit gate.", "M15.5", move="offer_rune"
        ),
        "blessing": Step(
            "Win your people’s blessing",
            "Wait 20 minutes on your land, and flip: tails means another rune. With the hovering "
            "cloud you can fool them instead.",
            "M15.5",
            move="await_blessing",
        ),
        "newcomer": Step(
            "Bring in a newcomer",
            "Invite a friend to the table, or make a novice yourself.",
            "M15.7",
            move="make_novice",
        ),
        "pet": Step(
            "Choose your pet", "Any animal. Small ones are easier.", "M15.8", move="choose_pet"
        ),
        "food": Step(
            "Get its food",
            "Forage where it lives, or ask a hero who is not an Avatar. It eats from your pack.",
            "M15.10",
            move="forage",
        ),
        "tracks": Step(
            "Find its tracks", "One flip an hour, where it lives.", "M15.8", move="seek_tracks"
        ),
        "trapper": Step(
            "Find the hermit trapper",
            "Cross the board ten times, with food in your pack.",
            "M15.8",
            need=10,
            move="seek_trapper",
        ),
        "fee": Step(
            "Hire the trapper",
            "Carry four Rubies to his hut. The tier 2 pick mines them, and Dwarfs sell them.",
            "M15.8",
            move="hire_trapper",
        ),
        "catch": Step(
            "Catch your pet",
            "Lead the trapper to the tracks, for one try a day. This makes you an Avatar.",
            "M15.9",
            move="catch_pet",
        ),
    },
    "The Wheel of Life": {
        "meeting": Step(
            "Meet the other Avatars",
            "Roam the Hall to each one’s kingdom.",
            "M15.13",
            move="roam_hall",
        ),
        "gift": Step(
            "Give your pet away", "To someone who is not an Avatar.", "M15.13", move="give_pet"
        ),
        "shrine": Step(
            "Build your shrine",
            "It needs a bare square of your land, 1500 gold, a saying and a coat of arms.",
            "M15.13",
            move="build_shrine",
        ),
        "vow": Step(
            "Take a task, and do it",
            "Beat a boss, craft or build. Each click needs a new one.",
            "M15.13",
            move="take_vow",
        ),
        "wheel": Step(
            "Turn the Wheel full circle",
            "One click a week. After twelve the same way, every Avatar enters Nirvana.",
            "M15.15",
            need=12,
            move="turn_wheel",
        ),
    },
}
STEPS = {id: step for steps in STAGES.values() for id, step in steps.items()}
