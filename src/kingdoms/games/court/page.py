"""The tables and drawing helpers that the templates use."""

from typing import Any

from kingdoms.games.court.card_art import card_art
from kingdoms.games.court.options import CourtOptions
from kingdoms.games.court.pieces.cards import face
from kingdoms.games.court.pieces.gear import WARES, Kind, pounds
from kingdoms.games.court.pieces.skills import DIFFICULTIES, Attribute, House
from kingdoms.games.court.pieces.stock import ASSASSINS, ROLES, STOCK_TYPES, Role
from kingdoms.games.court.pieces.tests import signed
from kingdoms.games.court.rules.creation import attributes_for, ranks_for
from kingdoms.games.court.views.cards import PilesView
from kingdoms.games.court.views.court import CourtView
from kingdoms.games.court.views.sheets import CharacterView


def by_id(view: CourtView) -> dict[str, CharacterView]:
    return {character.id: character for character in view.characters}


def discards(piles: PilesView) -> str:
    """Newest first."""
    return ", ".join(face(card).name for card in reversed(piles.discards))


def ready_made(options: CourtOptions, role: Role) -> dict[str, Any]:
    """What the builder fills in when a role is picked."""
    return {
        "title": role.title,
        "skills": role.skills,
        "attributes": attributes_for(options, role),
        "ranks": {house: ranks_for(options, role, house) for house in House},
    }


TEMPLATE_VALUES = {
    "ASSASSINS": ASSASSINS,
    "ATTRIBUTES": tuple(Attribute),
    "DIFFICULTIES": DIFFICULTIES,
    "HOUSES": tuple(House),
    "READY": {Kind.WEAPON: "Draw", Kind.SHIELD: "Take up", Kind.ARMOUR: "Wear"},
    "ROLES": ROLES,
    "STOCK_TYPES": STOCK_TYPES,
    "WARES": WARES,
    "by_id": by_id,
    "card_art": card_art,
    "discards": discards,
    "face": face,
    "pounds": pounds,
    "ready_made": ready_made,
    "signed": signed,
}
