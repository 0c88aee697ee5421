"""The messages that a client may send on a socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from .errors import malformed
from .limits import MESSAGE_BYTES, too_big
from .routes.tables import Level


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class Answering(_Strict):
    """It answers a numbered state, and means nothing in a later one."""

    state: int


class Play(Answering):
    type: Literal["play"]
    card: str


class Act(Answering):
    type: Literal["next", "undo", "hint"]


class Consent(Answering):
    type: Literal["consent"]
    agree: bool


class Plain(_Strict):
    type: Literal["resign", "rematch", "ping"]


class AddBot(_Strict):
    type: Literal["bot"]
    level: Level


class Hold(_Strict):
    type: Literal["hold"]
    seat: int


class Say(_Strict):
    type: Literal["say"]
    phrase: str


class Lang(_Strict):
    type: Literal["lang"]
    lang: str


Command = Play | Act | Consent | Plain | AddBot | Hold | Say | Lang
_READER: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


def read_command(data: bytes) -> Command:
    if len(data) > MESSAGE_BYTES:
        raise too_big(MESSAGE_BYTES)
    try:
        return _READER.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None
