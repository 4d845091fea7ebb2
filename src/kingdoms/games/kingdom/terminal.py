"""Kingdom in a terminal: the three cards, the cast, and what is being decided."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from kingdoms.drawing import Json, Part, beside, card, dotted, facts, rows, stack
from kingdoms.engine import clipped, listed
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.settings.ideas import IDEAS_FOR

_ROLE_COLOURS = {Role.POWER: "red", Role.PERSPECTIVE: "blue", Role.TOUCHSTONE: "green"}
_STRUCK = {"stopped", "overthrown", "cancelled", "wrong", "moot"}
_MOST_IDEAS = 8


def board(view: Json) -> Iterator[Part]:
    game = view["state"]
    if lesson := game["guide"] and game["guide"]["card"]:
        yield card(lesson["title"], *lesson["paragraphs"], colour="yellow")
    if game["turn"]:
        yield _crossroad(game["crossroad"]) if game["crossroad"] else None
        yield beside(
            card("Crisis", _boxes(game["crisis"], "red"), colour="red"),
            card("Time Passes", _boxes(game["time_passes"], "blue"), colour="blue"),
        )
    else:
        yield _setting(game["preview"]) if game["preview"] else _kingdom(game["sheet"])
    yield rows(map(_cast_line, game["characters"]))
    yield _stage(view)


def sheets(view: Json) -> Iterator[Part]:
    game = view["state"]
    yield card("The setting", *game["introduction"]) if game["introduction"] else None
    yield _kingdom(game["sheet"]) if game["turn"] else None
    yield from map(_character, game["characters"])
    yield card("Your answers, given ahead", *game["plans"].values()) if game["plans"] else None
    yield card("Held back until you send it", game["held_back"]) if game["held_back"] else None


def advice(view: Json, move: Json, field: str) -> Part:
    if (move["type"], field) == ("choose_setting", "setting"):
        return facts(
            {each["title"]: clipped(each["hook"], 110) for each in view["state"]["covers"]}
        )
    return None


def ideas(view: Json, move: Json, field: str) -> dict[str, str]:
    """The setting's, as the page has them beside a field."""
    game = view["state"]
    if (move["type"], field) == ("answer_question", "answer"):
        answers = game["preview"]["setting"]["questions"][move["question"]]["answers"]
        return {answer: answer for answer in answers}
    kinds = IDEAS_FOR.get(move["type"], {}).get(field, ())
    if len(kinds) > 1 and "outlook" in move:
        kinds = ("wishes",) if move["outlook"] == "wish" else ("fears",)
    found = [idea["text"] for kind in kinds for idea in game["ideas"].get(kind, ())]
    return {text: text for text in found[:_MOST_IDEAS]}


def _boxes(face: Json, colour: str) -> Text:
    checks, boxes = face["checks"], face["boxes"]
    return Text.assemble(("■ " * checks, colour), "□ " * (boxes - checks), f" {checks} of {boxes}")


def _crossroad(face: Json) -> RenderableType:
    sides = [
        stack(
            Text(
                ", ".join(filter(None, (side.capitalize(), face[f"{side}_label"])))
                + (" (chosen)" if face["decided"] == side else ""),
                "bold underline",
            ),
            *map(_item, face[side]),
        )
        for side in ("yes", "no")
    ]
    question = Text(face["question"], "bold")
    return card("Crossroad", question, beside(*sides), _boxes(face, "yellow"), colour="yellow")


def _item(item: Json) -> Text:
    fate = item["fate"]
    words = f"{item['author']}’s {item['kind']}: {item['text']}" if item["side"] else item["label"]
    line = Text(f"• {words if item['text'] else item['label']}", "dim" if fate in _STRUCK else "")
    return line if fate == "standing" else line.append(f" ({fate})", "italic")


def _cast_line(character: Json) -> tuple[Text, Text, str]:
    role = Role(character["role"])
    name = Text(character["name"] or "Not yet named", "bold")
    return name, Text(role.label, _ROLE_COLOURS[role]), character["player"]


def _kingdom(sheet: Json) -> Part:
    if not sheet["name"]:
        return None
    about = {
        "Threats": "\n".join(sheet["threats"]),
        "Locations": "\n".join(location["name"] for location in sheet["locations"]),
        "Also here": "\n".join(dotted(one["name"], one["about"]) for one in sheet["supporting"]),
    }
    return card(sheet["name"], sheet["concept"], facts(about))


def _setting(preview: Json) -> RenderableType:
    setting = preview["setting"]
    asked = zip(setting["questions"], preview["answers"], strict=False)
    questions = (f"• {dotted(question['text'], answer)}" for question, answer in asked)
    doubts = (
        Text(f"Line {d['line']}: {d['message']}" if d["line"] else d["message"], "yellow")
        for d in preview["warnings"]
    )
    return card(setting["title"], setting["introduction"], *questions, *doubts)


def _character(character: Json) -> RenderableType:
    hope = character["wish_or_fear"]
    about = {
        "Found at": listed(character["locations"]),
        **({hope["outlook"].capitalize(): hope["text"]} if hope else {}),
        "Issue": character["issue"],
        "Bonds": "\n".join(f"{bond['other']}: {bond['text']}" for bond in character["bonds"]),
        "Pawn of": character["pawn_of"],
    }
    role = Role(character["role"])
    title = dotted(character["name"], role.label, character["player"])
    return card(title, character["about"], facts(about), colour=_ROLE_COLOURS[role])


def _stage(view: Json) -> Part:
    game, play = view["state"], view["state"]["play"]
    said = [
        _item(item)
        for item in game["off_card"]
        if item["fate"] == "standing" and not view["finished"]
    ]
    hint = Text(f"{play['hint']} ({play['rule']})", "dim") if play["hint"] else None
    lines = [_track(play["track"]), facts(_goings_on(view)), *map(_dispute, play["disputes"])]
    if not any([*lines, *said, hint]):
        return None
    title = play["title"][:1].upper() + play["title"][1:]
    return card(dotted(game["turn"] and f"Turn {game['turn']}", title), *lines, *said, hint)


def _track(track: Json | None) -> Text | None:
    if track is None:
        return None
    stops = (
        Text(f"[{stop}]", "bold") if n == track["position"] else Text(stop, "dim")
        for n, stop in enumerate(track["stops"])
    )
    return Text(" › ").join(stops)


def _goings_on(view: Json) -> dict[str, str]:
    game, play = view["state"], view["state"]["play"]
    players = {each["seat"]: each["name"] for each in view["players"]}
    cast = players | {each["seat"]: each["name"] for each in game["characters"] if each["name"]}
    lines = {"Hands up": listed(players[seat] for seat in play["hands"])}
    if question := play["question"]:
        keen = question["interested"]
        lines["Question"] = question["text"]
        lines["Keen"] = listed(players[seat] for seat in keen if keen[seat])
        lines["Not keen"] = listed(players[seat] for seat in keen if not keen[seat])
    if scene := play["scene"]:
        lines["Scene"] = dotted(scene["where"], scene["what"])
        lines["In it"] = listed(cast[seat] for seat in scene["present"])
        lines["Asking in"] = listed(cast[seat] for seat in scene["asking"])
    if proposal := play["proposal"]:
        lines[f"{players[proposal['proposer']]} proposes"] = proposal["summary"]
    if play["ballot"]:
        lines["Your vote"] = play["ballot"]["mine"]
    if game["ending"]:
        lines["The end"] = "You have agreed to end the game after this turn’s cards."
    return lines


def _dispute(dispute: Json) -> RenderableType:
    helped = dispute["helpers"] and f"helped by {listed(dispute['helpers'])}"
    contests = (
        "  "
        + dotted(
            f"Against {contest['about']}",
            contest["condition"] is not None and f"Yes, if… {contest['condition']}",
            {True: "succeeds", False: "fails"}.get(contest["won"]),
        )
        for contest in dispute["contests"]
    )
    heading = dotted(f"{dispute['attacker']}’s {dispute['attempt']}", helped, dispute["how"])
    return stack(Text(heading, "bold red"), *contests)
