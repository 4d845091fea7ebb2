"""`kingdoms odds`: a command for each game that brings a `Question`."""

import json
import re
from collections.abc import Iterator
from inspect import Parameter as Keyword
from inspect import Signature
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from kingdoms.cli.examples import examples
from kingdoms.cli.options import AsJson, named_option
from kingdoms.plugins import game_ids, optional_module

if TYPE_CHECKING:
    from kingdoms.odds import Parameter, Question


class OddsOfEachGame(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [game for game in game_ids() if optional_module(game, "odds")]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if odds := optional_module(cmd_name, "odds"):
            return _command(cmd_name, odds.ODDS)
        if not ctx.resilient_parsing:
            from kingdoms.engine.choosing import one_of

            one_of("game", cmd_name, game_ids())
            raise typer.TyperException(f"The game {cmd_name} brings no odds.")
        return None

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args or ([] if ctx.resilient_parsing else ["--help"]))


def _command(game: str, question: "Question") -> Any:
    def answer(option: list[str] | None, as_json: bool, **asked: Any) -> None:
        _answer(question, asked, _options(question, option), as_json)

    # Typer reads a command's options from its signature, and each game's are different.
    keywords = [
        Keyword(name, Keyword.KEYWORD_ONLY, default=default, annotation=kind)
        for name, kind, default in _keywords(question)
    ]
    answer.__signature__ = Signature(keywords)  # type: ignore[attr-defined]
    answer.__annotations__ = {keyword.name: keyword.annotation for keyword in keywords}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(
        game,
        help=f"{question.about}\n\nLeave a parameter out to see its whole range.",
        short_help=question.about,
        epilog=examples(f"odds {game}", f"odds {game} {question.example}"),
    )(answer)
    return get_command(app)


def _keywords(question: "Question") -> Iterator[tuple[str, Any, Any]]:
    for each in question.parameters:
        names = [value for value in each.values if isinstance(value, str)]
        option = named_option(
            each.name,
            help=f"{each.help} {_takes(each).capitalize()}.",
            metavar="NAME" if names else "N",
            autocompletion=names.copy,
        )
        yield each.name, Annotated[str | None, option], None
    for name, help in question.switches.items():
        yield name, Annotated[bool, named_option(name, help=help)], False
    bearing = ", ".join(question.options) or "none"
    help = f"One of the game’s options. Those that change these figures: {bearing}."
    option = named_option("option", help=help, metavar="NAME=VALUE")
    yield "option", Annotated[list[str] | None, option], None
    yield "as_json", AsJson, False


def _takes(parameter: "Parameter") -> str:
    allowed = parameter.allowed or parameter.values
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return f"one of {', '.join(map(str, allowed))}"


def _read(parameter: "Parameter", typed: str) -> int | str:
    value = int(typed) if re.fullmatch(r"[-+]?[0-9]{1,18}", typed) else typed
    if value not in (parameter.allowed or parameter.values):
        raise typer.TyperException(f"--{parameter.name} takes {_takes(parameter)}, not {value!r}.")
    return value


def _options(question: "Question", pairs: list[str] | None) -> dict[str, Any]:
    if not pairs:
        return {}
    numbers = [re.fullmatch(r"(\w+)=(0|[1-9][0-9]{0,8})", pair) for pair in pairs]
    plain = {each[1]: int(each[2]) for each in numbers if each and each[1] in question.options}
    quick = question.quick_options
    if quick and len(plain) == len(pairs) and (options := quick(**plain)):
        return options
    from kingdoms.engine.choosing import typed_options

    chosen = typed_options(resolve_name(question.options_type), pairs)
    return {name: getattr(chosen, name) for name in question.options}


def _answer(
    question: "Question", asked: dict[str, Any], options: dict[str, Any], as_json: bool
) -> None:
    named = (each for each in question.parameters if asked[each.name] is not None)
    given = {each.name: _read(each, asked[each.name]) for each in named}
    given |= {name: asked[name] for name in question.switches}
    cases = question.cases(given, options)
    if as_json:
        numbers = [
            case.varied | {key: float(chance) for key, chance in case.chances.items()}
            for case in cases
        ]
        typer.echo(json.dumps(numbers if cases[0].varied else numbers[0], indent=2))
    else:
        from kingdoms.cli.odds_table import print_odds

        print_odds(question, given | options, cases)
