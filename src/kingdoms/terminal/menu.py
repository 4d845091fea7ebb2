"""The numbered moves that a seat may make."""

from dataclasses import dataclass, field
from typing import Self

from kingdoms.drawing import Json
from kingdoms.terminal.choices import Choice, meant
from kingdoms.terminal.screen import Screen

# The table's own moves that play may be waiting for.
_PRESSING = {"resume", "back", "agree_to_rewind", "refuse_rewind"}


@dataclass
class Menu:
    offers: dict[str, Json] = field(default_factory=dict)
    numbers: dict[str, str] = field(default_factory=dict)
    """By type. It may hold some that are no longer offered."""

    @classmethod
    def of(cls, offers: list[Json], numbers: dict[str, str] | None = None) -> Self:
        numbers = dict(numbers or {})
        for offer in offers:
            numbers.setdefault(offer["type"], str(len(numbers) + 1))
        return cls({offer["type"]: offer for offer in offers}, numbers)

    @classmethod
    def for_view(cls, view: Json, replacing: "Menu | None" = None) -> Self:
        """While a player is choosing their move, others' moves never renumber their choices."""
        pressing = [o | {"primary": True} for o in view["table_actions"] if o["type"] in _PRESSING]
        moves = [offer for offer in view["actions"] if not _is_only_for_pictures(offer)]
        offers = sorted(pressing + moves, key=lambda offer: not offer["primary"])
        return cls.of(offers, replacing.numbers if replacing and replacing.is_awaited else None)

    @property
    def is_awaited(self) -> bool:
        return any(offer["primary"] for offer in self.offers.values())

    @property
    def choices(self) -> list[Choice]:
        listed = [Choice(self.numbers[name], o["label"], name) for name, o in self.offers.items()]
        return sorted(listed, key=lambda choice: int(choice.key))

    def meant(self, answer: str) -> Json | None:
        choice = meant(answer, self.choices)
        return self.offers[choice.value] if choice else None

    def show(self, screen: Screen) -> None:
        for primary, style in ((True, "bold"), (False, "")):
            part = [c for c in self.choices if self.offers[c.value]["primary"] is primary]
            screen.list_choices(((choice.key, choice.label) for choice in part), style)

    def explain(self, screen: Screen) -> None:
        for choice in self.choices:
            screen.list_choices(
                [(choice.key, f"{choice.label}: {help_for(self.offers[choice.value])}")]
            )


def _is_only_for_pictures(offer: Json) -> bool:
    fields = offer["schema"]["properties"].values()
    return bool(fields) and all("x-picture" in each for each in fields)


def help_for(offer: Json) -> str:
    rule = f" ({offer['rule']})" if offer.get("rule") else ""
    return f"{offer.get('help', '')}{rule}"
