"""Wording that only Kingdom's page uses."""

from kingdoms.games.kingdom.pieces.answers import FATES
from kingdoms.games.kingdom.pieces.sheets import Outlook, Role
from kingdoms.games.kingdom.rules.characters import OUTLOOKS
from kingdoms.games.kingdom.settings.ideas import IDEAS_FOR

TEMPLATE_VALUES = {
    "ROLES": {
        Role.POWER: "You decide. The Kingdom does as you say, and only you vote on a Crossroad.",
        Role.PERSPECTIVE: "You foresee. Say what each choice will bring, and it is so.",
        Role.TOUCHSTONE: "You feel what the people feel. When you are angry, so are they.",
    },
    # What a Role does in a scene, beside the buttons that do it.
    "IN_A_SCENE": {
        Role.POWER: "What you command is done.",
        Role.PERSPECTIVE: "What you foresee is so.",
        Role.TOUCHSTONE: "What you feel, the people feel.",
    },
    # A first game's advice on each Role, and on each use of it.
    "CRAFT": {
        Role.POWER: "You have gifts as well as threats. Promise a reward if it goes your way.",
        Role.PERSPECTIVE: "Put a price on each answer. It may be good news, too: tempt them.",
        Role.TOUCHSTONE: "Show what you feel yourself. Do not report on the crowd: it follows you.",
    },
    "CRAFT_OF": {
        "give_order": "An order can reward as well as punish: “If we say Yes, you are captain” "
        "wins an ally where a threat makes an enemy.",
        "use_authority": "Do not be shy, since it is your Role. Favour someone, or make an example "
        "of them, and it is done.",
        "predict": "You are right, whatever the others’ characters believe. Foretell a disaster, "
        "or something so good that the wrong answer becomes hard to refuse.",
        "show_attitude": "Not “people are worried”, but “I have not slept since I heard”. Your "
        "character need not know that everyone feels the same.",
        "show_reaction": "Show how you yourself take the answer. If you were ignored, this is "
        "when it costs them.",
        "pose_question": "Ask what the Kingdom will do, and not what happens to it. A good "
        "question splits the cast.",
    },
    # The moves that are written in the voice of one's own character.
    "IN_CHARACTER": {
        *("speak", "react", "predict", "give_order", "show_attitude", "use_authority"),
        *("challenge", "challenge_spoken", "change_role", "overthrow", "escalate", "duel"),
        *("meet_condition", "take_new_role", "vote", "let_happen", "call_off", "adopt"),
        *("predict_now", "show_reaction", "judge_stalemate", "shift_crisis", "escape"),
        *("tell_good_and_bad", "replace_wish_or_fear", "give_epilogue", "retire_now"),
    },
    # Where a step's title, which is made to sit in a sentence, reads badly as a heading.
    "HEADINGS": {
        "naming": "Your character",
        "escalating": "The Challenge failed",
        "cancelling": "What does the Overthrow undo?",
        "taking_new_role": "A new Role",
        "naming_crisis": "Crisis",
        "sights": "What you see",
        "deeds": "What you do",
        "verdict": "Stand or fall?",
        "outcome": "How it turns out",
        "ruins": "The fall",
        "how_long": "Time Passes",
        "fading": "Crisis fades",
        "handover": "A character changes hands",
    },
    "VACANCIES": {
        "decision": (Role.POWER, "Nobody has Power. Unless someone takes it, this is a stalemate."),
        "predictions": (
            Role.PERSPECTIVE,
            "Nobody has Perspective. Unless someone takes it, a bad surprise may come.",
        ),
        "popular_reaction": (
            Role.TOUCHSTONE,
            "Nobody is Touchstone. Unless someone becomes one, Crisis may gain up to two checks.",
        ),
    },
    "FATES": FATES,
    "IDEAS_FOR": IDEAS_FOR,
    # The steps that come straight after a show of hands, and so begin with it.
    "AFTER_HANDS": {"surprise", "popular_reaction", "reflection", "making_crossroad", "framing"},
    # The same for a Crisis vote. By post it stays, since a player may come only at a later step.
    "AFTER_VERDICT": {
        "voice": {"outcome", "ruins"},
        "text": {
            *("outcome", "ruins", "epilogues", "retirements_after_crisis"),
            *("making_crossroad", "framing"),
        },
    },
    # The steps that begin with the Crossroad's answer, and whether they list what came of it.
    "AFTER_ANSWER": dict.fromkeys(("orders", "predictions", "surprise"), False)
    | dict.fromkeys(("popular_reaction", "reflection", "making_crossroad"), True)
    | dict.fromkeys(("naming_crisis", "how_long"), True),
    # The steps whose hint is of use only to the player whose scene or Crossroad it is.
    "ADVISES_ONE": {"making_crossroad", "framing", "scene", "checking"},
    # The proposals whose forms lie open on the stage.
    "ON_STAGE": {"found_kingdom", "name_crisis", "pass_time"},
    # Fields that are seldom wanted, and so lie folded away.
    "SELDOM": {"challenge": ("helpers",), "challenge_spoken": ("targets", "helpers")},
    "CARDS": {
        "crossroad": "Closer to the answer",
        "crisis": "Closer to ruin",
        "time_passes": "Closer to a rest",
    },
    "ANSWERS": {"say_yes": "Yes, it works", "say_no": "No, it fails"},
    "OUTLOOKS": OUTLOOKS,
    "IDEAS_SHOWN": {"names": 6, "threats": 6, "wishes": 2},
    "OUTLOOK_IDEAS": {"wishes": Outlook.WISH, "fears": Outlook.FEAR},
}
