"""Short cuts to a point in play, made of the moves that players would make."""

from kingdoms.games.duel_dice import GAME
from tests.support.sitting import Sitting


def chronicle(**options):
    """Sam is the Storyguide. Ann plays Mara, who is Moral, and Bo plays Azrel, who is not."""
    sitting = Sitting(GAME, "Sam", "Ann", "Bo", **options)
    _, ann, bo = sitting.players
    ann.make_character(name="Mara", morality="moral")
    bo.make_character(name="Azrel", morality="immoral")
    return sitting


def storyguide(player):
    return next(chair for chair in player.sitting.players if chair.seat == player.view.storyguide)


def character(player):
    return next(each for each in player.view.characters if each.seat == player.seat)


def sheet(player):
    return next(each for each in player.view.sheets if each.seat == player.seat)


def ranks(player, name):
    return list(trait(player, name).ranks)


def challenge(player):
    return player.view.challenges.get(player.seat)


def trait(player, name):
    return next(trait for trait in sheet(player).traits if trait.name == name)


def learn(player, text):
    player.paste_traits(text=text)
    player.confirm_traits()


def holding(player, **counters):
    for counter, number in counters.items():
        storyguide(player).set_counter(player=player, counter=counter, to=number)


def wear(player, name, to="spent", rank=1):
    storyguide(player).mark_rank(trait=trait(player, name).id, rank=rank, to=to)


def frame(player, **framing):
    storyguide(player).frame_challenge(players=[player], **framing)


def roll(player, *faces, **framing):
    """Frame a challenge and roll these faces, Favored first. Three faces are a Reckless roll."""
    frame(player, **framing)
    player.sitting.script(*faces)
    player.act("go_reckless" if len(faces) == 3 else "roll")


def court_disaster(player):
    holding(player, tokens=0)
    roll(player, 1, 6)
    player.accept_disaster()
