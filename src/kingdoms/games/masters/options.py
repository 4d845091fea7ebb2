"""What a group chooses before it starts."""

from typing import Any, Literal

from pydantic import Field

from kingdoms.engine import Options


def _labels(labels: dict[str, str]) -> dict[str, Any]:
    return {"x-labels": labels}


class MastersOptions(Options):
    asked = ("clock",)

    clock: Literal["turns", "real"] = Field(
        default="turns",
        title="How does time pass?",
        json_schema_extra=_labels(
            {
                "turns": "By turns: each hero’s days pass as they play",
                "real": "By the wall clock: a day takes a day",
            }
        ),
    )
    base_attack: Literal[5, 3] = Field(
        default=5,
        title="A bare-handed attack",
        json_schema_extra=_labels({"5": "5, as in the book", "3": "3, as on its cheat sheet"}),
    )
    boss_every: Literal[25, 50] = Field(
        default=25,
        title="A boss may appear",
        json_schema_extra=_labels({"25": "After every 25 kills", "50": "After every 50 kills"}),
    )
    boss_health: Literal["strength", "triple"] = Field(
        default="strength",
        title="A boss’s health",
        json_schema_extra=_labels(
            {
                "strength": "75, and a fifth of the hero’s Strength",
                "triple": "Three times an ordinary foe’s",
            }
        ),
    )
    pvp_reach: Literal["same", "adjacent"] = Field(
        default="same",
        title="Heroes can duel",
        json_schema_extra=_labels(
            {"same": "On the same square", "adjacent": "On the same square or the next"}
        ),
    )
