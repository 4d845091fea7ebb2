"""The journal, retold as the story that was played: each challenge once, with what came of it."""

from collections.abc import Iterator

from kingdoms.engine import Seat
from kingdoms.engine.passages import Passage
from kingdoms.evenings.retelling import staged
from kingdoms.games.duel_dice.pieces.dice import Die
from kingdoms.games.duel_dice.rules.characters import CharacterMade, StoryguideChanged
from kingdoms.games.duel_dice.rules.complications import TokenSpent
from kingdoms.games.duel_dice.rules.evenings import EveningEnded
from kingdoms.games.duel_dice.rules.framing import ChallengeCalledOff, ChallengeFramed
from kingdoms.games.duel_dice.rules.relying import ChallengeDecided
from kingdoms.games.duel_dice.rules.rolling import WentReckless

RETOLD = (
    ChallengeFramed,
    ChallengeDecided,
    ChallengeCalledOff,
    TokenSpent,
    EveningEnded,
    StoryguideChanged,
)

_NEED_WORDS = {event.slug for event in (WentReckless, EveningEnded, ChallengeCalledOff)}


def retell(story: list[Passage], storyguide: Seat) -> list[Passage]:
    told = _signed(list(staged(story, CharacterMade, ChallengeFramed)), storyguide)
    return list(_edited(told, _framings(told)))


def _signed(story: list[Passage], storyguide: Seat | None) -> list[Passage]:
    """The narration of the Storyguide of the time has no name, but a player's “I” needs one."""
    told = []
    for passage in reversed(story):
        if passage.kind == StoryguideChanged.slug:
            storyguide = passage.facts.get("former")
        is_a_players = passage.kind == "narrated" and passage.by != storyguide
        told.append(passage._replace(kind="spoke") if is_a_players else passage)
    return told[::-1]


def _framings(story: list[Passage]) -> dict[int, Passage]:
    """How each challenge was framed, by the number of the passage that ends it."""
    latest, framings = dict[str, Passage](), {}
    for passage in story:
        if passage.kind == ChallengeFramed.slug:
            latest |= dict.fromkeys(passage.facts["who"], passage)
        elif passage.kind in {ChallengeDecided.slug, ChallengeCalledOff.slug} and (
            framing := latest.pop(passage.facts["who"], None)
        ):
            framings[passage.n] = framing
    return framings


def _edited(story: list[Passage], framings: dict[int, Passage]) -> Iterator[Passage]:
    over = {framing.n for framing in framings.values()}
    for passage in story:
        kind, facts = passage.kind, passage.facts
        if kind == ChallengeDecided.slug and passage.n in framings:
            yield _decided(passage, framings[passage.n])
        elif passage.n in over or (kind in _NEED_WORDS and not passage.words):
            continue
        elif kind == TokenSpent.slug:
            yield passage._replace(headline=f"A Complication for {facts['hits']}!")
        elif kind == EveningEnded.slug:
            yield passage._replace(headline=f"Evening {facts['number']} ends.")
        else:
            yield passage


def _decided(passage: Passage, framing: Passage) -> Passage:
    facts, opponent = passage.facts, framing.facts["opponent"]
    outcome = "succeeds" if facts["relied_on"] else "fails"
    outcome += f" against {opponent}" if opponent else ""
    if facts["relied_on"] == Die.OPPOSED:
        outcome = f"gives in to temptation, and {outcome}"
    elif facts["resisted"]:
        outcome = f"resists temptation, and {outcome}"
    stakes = framing.words and f"At stake: {framing.words}"
    return passage._replace(headline=f"{facts['who']} {outcome}.", words=stakes)
