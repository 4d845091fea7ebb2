from kingdoms.engine import Event
from kingdoms.engine.journal import Told


class CardPlayed(Event):
    says = "{who} plays."
    who: str


def test_an_entry_holds_a_players_words_exactly():
    entry = CardPlayed(by="s1", who="{words}", words=" <b>{who}</b>\n").as_json()

    assert entry["text"] == "{words} plays.\n <b>{who}</b>\n"
    assert (entry["kind"], entry["by"], entry["facts"]) == ("card_played", "s1", {"who": "{words}"})


def test_a_private_entry_reaches_only_its_audience():
    event, readers = CardPlayed(who="Ann"), ("s1", "s2", None)

    assert [Told(event, frozenset({"s1"})).reaches(r) for r in readers] == [True, False, False]
    assert all(map(Told(event, None).reaches, readers))
