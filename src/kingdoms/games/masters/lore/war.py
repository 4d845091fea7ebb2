"""The numbers of war and treaties (M11.7 to M11.12, M13.6, M15.4)."""

from fractions import Fraction

SOLDIERS_A_FLIP = 10
HEADS_KILLS, HEADS_LOSES = 5, 5
TAILS_KILLS, TAILS_LOSES = 3, 2
TANKS_A_COLUMN, COLUMN_KILLS = 5, 2
SHIP_KILLS = 10
AIRCRAFT_SHARE = Fraction(1, 400)
RIFLE_BULLETS = 100
EXPLOSIVES_PERCENT = 10
DOCTOR_PERCENT = 4

MOST_PASSES = 3
DAYS_TO_ANSWER = 3
RAID_ENDS_AT = 50
RAID_TAKES_ONE_IN = 10
TRUCE_DAYS = 30

MOST_MISSED = 3
"""Transfers in a row, after which a treaty lapses."""

MAJORITIES = {"death_match": Fraction(9, 10), "celestial_war": Fraction(1, 2)}
QUARRELS = {
    "war": "war",
    "raid": "raid",
    "death_match": "death match",
    "celestial_war": "celestial war",
}
