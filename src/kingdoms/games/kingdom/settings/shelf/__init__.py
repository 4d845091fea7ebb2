"""Our own settings: the text files in this folder, each known by its file's name."""

from functools import cache
from importlib.resources import files

from kingdoms.games.kingdom.settings.reading import read
from kingdoms.games.kingdom.settings.setting import Genre, Setting


@cache
def shelf() -> dict[str, Setting]:
    """In order of genre. Shared: do not change them."""
    settings = {
        file.name.removesuffix(".txt"): read(file.read_bytes()).setting
        for file in files(__name__).iterdir()
        if file.name.endswith(".txt")
    }
    genres = [*Genre, None]
    return dict(sorted(settings.items(), key=lambda kept: (genres.index(kept[1].genre), kept[0])))


@cache
def general() -> Setting:
    """Ideas that suit any Kingdom, enough for five players."""
    beside = files("kingdoms.games.kingdom.settings")
    return read(beside.joinpath("general.txt").read_bytes()).setting
