"""A table's pictures in an export. Whose each is, and who was shown it, follow from its texts."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import Base64Bytes, BaseModel, Field, model_validator

from kingdoms.engine.authorship import author_of
from kingdoms.engine.pictures import ID, Pictured
from kingdoms.tables.pictures.encoding import size_of_stored
from kingdoms.tables.store.pictures import Encoded, Pictures, StoredPicture
from kingdoms.tables.store.stored_text import StoredText


class PictureShape(BaseModel, extra="forbid"):
    id: Annotated[str, Field(pattern=f"^{ID}$")]
    whole: Base64Bytes
    small: Base64Bytes

    @model_validator(mode="after")
    def _holds_pictures(self) -> Self:
        if size_of_stored(self.whole) != Pictured(self.id, "").size or not size_of_stored(
            self.small
        ):
            raise ValueError("This is not the picture that its id describes")
        return self


def picture_rows(
    pictures: Pictures, table: str, texts: Mapping[str, StoredText]
) -> Iterator[list[dict[str, Any]]]:
    """Only those that the export's texts show, one at a time."""
    for id in sorted(_texts_by_picture(texts)):
        whole, small = pictures.content(table, id), pictures.content(table, id, small=True)
        if whole and small:
            yield [
                {"id": id, "whole": b64encode(whole).decode(), "small": b64encode(small).decode()}
            ]


def stored_pictures(
    contents: Mapping[str, Encoded], texts: Mapping[str, StoredText], at: datetime
) -> list[tuple[StoredPicture, Encoded]]:
    return [
        (StoredPicture(id, author_of(sent[0]), at, contents[id].size, tuple(sent)), contents[id])
        for id, sent in _texts_by_picture(texts).items()
        if id in contents
    ]


def _texts_by_picture(texts: Mapping[str, StoredText]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for id, text in texts.items():
        if text.picture and text.mark != "withdrawn":
            found[text.picture].append(id)
    return found
