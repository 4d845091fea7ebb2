"""A Game Master and three rivals, with ways to put chosen cards and gear in their hands."""

from kingdoms.games.court import GAME
from tests.support.sitting import Sitting

KNIGHT = {
    "name": "Aldith",
    "house": "clubs",
    "role": "Knight",
    "role_skills": ["swordsmanship", "jousting", "shieldbearing"],
    "attributes": {"martial": 4, "intrigue": 1, "diplomacy": 3, "knowledge": 2},
    "ranks": {"swordsmanship": 3, "shieldbearing": 2, "command": 3, "charm": 1, "logic": 1},
}
SPY = {
    "name": "Bertran",
    "house": "spades",
    "role": "Spymaster",
    "role_skills": ["conspire", "insight", "inquiry"],
    "attributes": {"martial": 2, "intrigue": 5, "diplomacy": 2, "knowledge": 1},
    "ranks": {"conspire": 3, "stealth": 3, "insight": 2, "swordsmanship": 1, "evade": 1},
}
ENVOY = SPY | {"name": "Cecily", "role": "Envoy"}


def seated(**options):
    return Sitting(GAME, "Gil", "Ann", "Bo", "Cy", **options)


def at_court(**options):
    sitting = seated(**options)
    for player, sheet in zip(sitting.players[1:], (KNIGHT, SPY, ENVOY), strict=True):
        player.create_character(**sheet)
        player.enter_court()
    return sitting


def id_of(player):
    return player.view.me.id


def character(player, seen_by=None):
    return named(seen_by or player, id_of(player))


def named(reader, id):
    return next(each for each in reader.view.characters if each.id == id)


def wealth(player):
    return character(player).sheet.wealth


def carried(player):
    return {gear.id: gear.count for gear in character(player).sheet.carried}


def wounds(player):
    return [wound.severity for wound in character(player).wounds]


def gm_of(player):
    return next(each for each in player.sitting.players if each.seat == player.view.gm)


def deal(player, *cards):
    """Swap these cards into a hand from wherever else in that deck they lie."""
    deck = player.sitting.match.state.decks[player.seat]
    for card in (card for card in cards if card not in deck.hand):
        source = deck.pile if card in deck.pile else deck.discards
        place = next(n for n, held in enumerate(deck.hand) if held not in cards)
        source[source.index(card)], deck.hand[place] = deck.hand[place], card


def play(player, *cards, **fields):
    deal(player, *cards)
    player.play_card(cards=cards, **fields)


def call(player, skill="charm", difficulty=12, **fields):
    gm_of(player).call_test(
        characters=[id_of(player)], skill=skill, difficulty=difficulty, **fields
    )


def equip(player, *items, ready=True):
    for item in items:
        gm_of(player).correct_sheet(character=id_of(player), add=item)
        if ready:
            player.ready(item=item)


def hurt(player, *damage):
    for amount in damage:
        gm_of(player).deal_damage(victim=id_of(player), damage=amount)


def kill(player):
    hurt(player, 20)
    gm_of(player).rule_dead(character=id_of(player))


def fight(*players):
    """Start a fight in which they act in the order given."""
    gm_of(players[0]).start_fight(combatants=[id_of(player) for player in players])
    for player, card in zip(players, ("AS", "6S", "joker1"), strict=False):
        play(player, card)


def exchange(attacker, attack, defender, defence, skill="evade"):
    attacker.attack(target=id_of(defender))
    play(attacker, attack)
    play(defender, defence, skill=skill)
    return attacker.view.results[0]


def add_npc(gm, stock="guard", name="Hob", **fields):
    gm.add_npc(stock=stock, name=name, **fields)
    return gm.view.characters[-1].id


def note_from(player, text="I creep into the kitchen"):
    player.pass_note(text=text)
    return player.view.notes[-1].id
