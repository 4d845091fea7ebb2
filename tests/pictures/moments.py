"""One telling moment of each game, reached by seeded play. Each gives the player who sees it."""

from kingdoms.games import duel_dice, kingdom
from tests.games.court import court_table
from tests.games.masters import adventure
from tests.support.sitting import Sitting

ISLANDERS = {
    "power": ("Warden Ilse", "Keeps the lamp, and the only set of keys."),
    "perspective": ("Old Marrow", "Has logged every tide for forty years."),
    "touchstone": ("Pim", "Mends nets on the quay, and hears everything."),
}
LOCATIONS = ("The lamp room", "The quay", "Gull stairs", "The chapel", "The loft", "The Low Road")
SHEETS = (
    ("wish", "stay its own master", "Trusts nobody", "Reads his tide books in secret"),
    ("fear", "listen too late", "Cannot admit a mistake", "Raised Pim after the wreck"),
    ("wish", "be worth staying in", "Owes the mainland", "Knows what Ilse let sink"),
)


def _saltmarrow():
    players = ann, *_ = Sitting(kingdom.GAME, "Ann", "Bo", "Cy").players
    ann.found_kingdom(
        name="Saltmarrow Light",
        concept="Two hundred souls on a tidal island, who keep its lighthouse.",
        threats=["The sea wall is cracking", "Fewer ships pay dues", "The young leave"],
    )
    for player, location in zip(players * 2, LOCATIONS, strict=True):
        player.add_location(name=location)
    for player, role in zip(players, ISLANDERS, strict=True):
        player.choose_role(role=role)
    for player, (name, about) in zip(players, ISLANDERS.values(), strict=True):
        player.name_character(name=name, about=about)
    for n, player in enumerate(players):
        player.pick_locations(locations=[n, n + 3])
    sheets = list(zip(players, SHEETS, strict=True))
    for player, (outlook, text, *_) in sheets:
        player.choose_wish_or_fear(outlook=outlook, text=text)
    for player, (*_, issue, _) in sheets:
        player.choose_issue(text=issue)
    for player, (*_, bond) in sheets:
        player.make_bond(text=bond)
    ann.pick_first_player(player=ann)
    return players


def _end_turn(player, card):
    player.end_scene()
    player.continue_()
    player.check_card(card=card)


def a_challenge_in_a_scene():
    ann, bo, cy = _saltmarrow()
    ann.pose_question(question="Will we let the mainland build a causeway?")
    ann.commit_crossroad(yes_label="build it", no_label="refuse")
    ann.frame_scene(others=[bo], where="The lamp room")
    bo.predict(side="yes", text="The tax men cross first")
    bo.predict(side="no", text="The sea wall goes by spring")
    ann.give_order(side="no", text="Every house owes the wall a day’s work")
    _end_turn(ann, "crossroad")
    bo.frame_scene(others=[cy], where="Gull stairs")
    bo.predict(side="yes", text="The herring never come back")
    _end_turn(bo, "crisis")
    cy.frame_scene(
        others=[ann, bo],
        where="The quay",
        words="Low tide. The surveyors have driven their first stake through Pim’s mooring.",
    )
    ann.give_order(side="yes", text="Pim keeps the toll house")
    [herring] = [item for item in cy.view.crossroad.yes if "herring" in item.text]
    cy.challenge(targets=[herring.id], words="Pim shows the masons where to leave channels.")
    bo.say_yes_if(
        contest=bo.view.play.disputes[0].contests[0].id,
        words="Pim tells them where the family has always fished.",
    )
    return cy


def a_card_to_play_at_court():
    _, ann, bo, cy = court_table.at_court().players
    ann.speak(text="The King’s seal was on that letter, and the King has been abed since Lent.")
    cy.speak(text="Then somebody has been borrowing his ring. How very awkward for somebody.")
    bo.add_ambition(text="Be named Regent before the King wakes")
    bo.pass_note(text="I slip the ring into Cecily’s sewing basket.")
    court_table.call(ann, "command", 12, about="The guards bar the doors of the hall")
    court_table.play(ann, "9C")
    bo.speak(text="Search me by all means, Sir Aldith. And then search everyone.")
    court_table.deal(bo, "3D", "7H", "10S", "QC", "AS")
    court_table.call(bo, "conspire", 18, about="Turn the court’s suspicion on Cecily")
    return bo


def the_opposed_die_tempts():
    sitting = Sitting(duel_dice.GAME, "Sam", "Ann", "Bo")
    sam, ann, bo = sitting.players
    for player, name, morality, traits in (
        (ann, "Mara", "moral", "Swordplay 3, Old Lore 2, Mercy 1"),
        (bo, "Azrel", "immoral", "Silver Tongue 3, Locks 2"),
    ):
        player.make_character(name=name, morality=morality)
        player.paste_traits(text=traits)
        player.confirm_traits()
    sam.frame_challenge(players=[bo], stakes="Talk the night porter out of the bell tower’s key")
    sitting.script(2, 6)
    bo.roll()
    bo.rely(die="opposed")
    sam.frame_challenge(players=[ann], stakes="Hold the bridge until dawn", opponent="the Host")
    sitting.script(2, 5)
    ann.roll()
    return ann


def a_battle_on_the_road():
    """Only the coins are chosen, so the story adds up: two blows of 10 fell a foe of 20."""
    ann, _ = adventure.party("Astrid", "Bram")
    adventure.step_east(ann, "1", adventure.WEAK)
    for flips in (adventure.CRITICAL, adventure.HIT, adventure.CRITICAL):
        adventure.fight(ann, flips)
    adventure.step_east(ann, "1", adventure.AVERAGE)
    adventure.fight(ann, adventure.NORMAL)
    return ann


MOMENTS = {
    "kingdom": a_challenge_in_a_scene,
    "court": a_card_to_play_at_court,
    "duel-dice": the_opposed_die_tempts,
    "masters": a_battle_on_the_road,
}
