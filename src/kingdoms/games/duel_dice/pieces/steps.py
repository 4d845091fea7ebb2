"""Where play stands. The chronicle has one stack, and each character one for their challenge."""

from kingdoms.engine import Step
from kingdoms.games.duel_dice.pieces.challenges import Challenge
from kingdoms.games.duel_dice.pieces.dice import Roll


class ChronicleStep(Step):
    pass


class Evening(ChronicleStep):
    title = "an evening’s play"


class Interlude(ChronicleStep):
    title = "the break between evenings"


class Finished(ChronicleStep):
    title = "the end of the chronicle"


class ChallengeStep(Step):
    title = "a challenge"
    challenge: Challenge


class Framed(ChallengeStep):
    title = "the moment before your roll"


class Throwing(ChallengeStep):
    title = "the throw of your own dice"


class Rolled(ChallengeStep):
    title = "the choice after your roll"
    roll: Roll
