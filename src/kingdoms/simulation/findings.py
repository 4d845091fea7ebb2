"""A trial's figures, as `--json` gives them and as the terminal and the page word them."""

import json
import shlex
from typing import Any

from pydantic import BaseModel, Field

from kingdoms.engine import Measure, counted
from kingdoms.engine.registry import find_game
from kingdoms.simulation.tallies import Tally
from kingdoms.simulation.trial import LENGTH, Totals, Trial


class Figure(BaseModel):
    group: str
    count: int
    """How many readings it rests on."""
    mean: float
    """For a share, from 0 to 1."""
    interval: tuple[float, float] | None
    values: dict[int, int]


class Finding(BaseModel):
    title: str
    unit: str | None
    """None for a share."""
    figures: list[Figure]

    @property
    def grouped(self) -> bool:
        return any(figure.group for figure in self.figures)

    @property
    def scale(self) -> float:
        """What a full bar stands for."""
        if self.unit is None:
            return 1
        return max((figure.interval or (0, figure.mean))[1] for figure in self.figures) or 1

    def worded(self, number: float) -> str:
        if self.unit is None:
            return f"{number:.1%}"
        return f"{number:,.{0 if abs(number) >= 100 else 1 if abs(number) >= 10 else 2}f}"

    def range_of(self, figure: Figure) -> str:
        return " to ".join(map(self.worded, figure.interval)) if figure.interval else "not known"


class Findings(BaseModel):
    game: str
    title: str
    players: int
    seed: str
    options: dict[str, Any]
    games: int
    finished: int
    actions: int
    interrupted: bool
    manner: str
    measures: dict[str, Finding]
    house_rules: dict[str, Any] = Field(exclude=True)
    """The options that differ from the defaults."""

    @classmethod
    def of(cls, trial: Trial, totals: Totals) -> "Findings":
        game = find_game(trial.game)
        playtest, usual = game.playtest(), game.options_type().model_dump(mode="json")
        unlisted = sorted({measure for measure, _ in totals.tallies}, key=lambda m: m.key)
        found = {m.key: _finding(m, totals) for m in (*playtest.measures, LENGTH, *unlisted)}
        return cls(
            game=trial.game,
            title=game.title,
            players=trial.players,
            seed=trial.seed,
            options=trial.options,
            games=totals.games,
            finished=totals.finished,
            actions=totals.actions,
            interrupted=totals.games < trial.games,
            manner=playtest.manner,
            measures={key: finding for key, finding in found.items() if finding.figures},
            house_rules={name: set_ for name, set_ in trial.options.items() if set_ != usual[name]},
        )

    @property
    def command(self) -> str:
        words = ["kingdoms", "simulate", self.game, "--games", str(self.games)]
        words += ["--players", str(self.players), "--seed", self.seed]
        for name, value in self.house_rules.items():
            words += [
                "--option",
                f"{name}={value if isinstance(value, str) else json.dumps(value)}",
            ]
        return shlex.join(words)

    @property
    def summary(self) -> str:
        unfinished = self.games - self.finished
        return (
            f"{self.games:,} {'game' if self.games == 1 else 'games'} "
            f"with {counted(self.players, 'seat')}, from seed {self.seed}. "
            + (f"{unfinished:,} did not reach an end." if unfinished else "All reached their end.")
            + (" The run was stopped early." if self.interrupted else "")
        )


def _finding(measure: Measure, totals: Totals) -> Finding:
    tallies = {group: tally for (of, group), tally in totals.tallies.items() if of == measure}
    order = dict.fromkeys(["", *measure.groups, *sorted(tallies)])
    figures = [_figure(measure, group, tallies[group]) for group in order if group in tallies]
    return Finding(title=measure.title, unit=measure.unit or None, figures=figures)


def _figure(measure: Measure, group: str, tally: Tally) -> Figure:
    ends = tally.interval_of_mean() if measure.unit else tally.interval_of_share()
    return Figure(
        group=group,
        count=tally.count,
        mean=round(tally.mean, 6),
        interval=(round(ends[0], 6), round(ends[1], 6)) if ends else None,
        values=dict(sorted(tally.values.items())),
    )
