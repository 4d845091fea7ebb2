"""A hero whose player leaves the table for good (M0.6)."""

from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.play import Play
from kingdoms.games.masters.rules.battle.foes import withdraw
from kingdoms.games.masters.rules.battle.outcome import lose_duel
from kingdoms.games.masters.rules.groups.clans import leave_clan


def retire(play: Play, hero: Hero) -> None:
    game = play.game
    if battle := game.battle_of(hero):
        if battle.foe:
            withdraw(game, hero)
        else:
            lose_duel(play, battle, hero)
    leave_clan(game, hero)
    game.deals = {id: d for id, d in game.deals.items() if hero.seat not in (d.by, d.to)}
    del game.heroes[hero.seat]
    if hero.seat not in game.hall.legends:
        play.narrate(f"{hero.name} leaves these lands.")
