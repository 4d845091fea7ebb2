"""What the reader has to say about a file."""

from pydantic import BaseModel


class NotASetting(Exception):
    """The message says why not, and what to do about it."""


class Doubt(BaseModel):
    """Something that the reader guessed at, or could not place."""

    line: int | None
    """From 1. None for something that is missing."""
    message: str
    text: str = ""
    mend: str = ""
    """What to type at the start of the line to have it read the other way, if it is that simple."""
