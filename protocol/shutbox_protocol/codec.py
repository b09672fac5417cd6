"""Frames and bodies, to and from typed values."""

from typing import Any, Generic, TypeVar, get_args

import msgspec

from shutbox_protocol.complaints import complaint, listed, quoted
from shutbox_protocol.errors import Refusal

T = TypeVar("T")

MAX_NESTING = 8

encode = msgspec.msgpack.Encoder().encode

# msgspec lets these through for bad UTF-8, maps as keys, deep nesting and absurd timestamps.
_UNREADABLE = (msgspec.DecodeError, ValueError, TypeError, RecursionError, OverflowError)


class BadFrame(Refusal):
    """A frame that is no command. `id` is the one that it carried, if that could be read."""

    def __init__(self, message: str, id: int | None = None) -> None:
        super().__init__("bad_message", message)
        self.id = id


class CommandReader(Generic[T]):
    """Reads the frames of a socket that takes this union of commands."""

    def __init__(self, commands: Any) -> None:
        self._decode = msgspec.msgpack.Decoder(commands).decode
        self.by_name = {kind.__struct_config__.tag: kind for kind in get_args(commands)}

    def read(self, frame: bytes) -> T:
        """Raises `BadFrame`."""
        try:
            command: T = self._decode(frame)
        except _UNREADABLE:
            raise _diagnose(frame, self.by_name) from None
        return command


def decode_body(body: bytes, kind: type[T]) -> T:
    """Read a JSON body, or raise `Refusal`. An empty one has no options."""
    try:
        value = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    except RecursionError:
        raise Refusal("bad_message", _TOO_DEEP) from None
    except _UNREADABLE:
        raise Refusal(
            "bad_message", 'The body is not valid JSON in UTF-8. Send one like {"seats": 2}.'
        ) from None
    return convert(value, kind)


def convert(value: object, kind: type[T]) -> T:
    """Check plain data against a type, or raise a `Refusal` that says what to change."""
    if _nests_deeper(value, MAX_NESTING):
        raise Refusal("bad_message", _TOO_DEEP)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", complaint(value, kind) or f"{error}.") from None


_NESTING = (dict, list)
_TOO_DEEP = f"That is nested too deeply. The limit is {MAX_NESTING} levels."


def _nests_deeper(value: object, levels: int) -> bool:
    nested = [value] if isinstance(value, _NESTING) else []
    for _ in range(levels):
        inner = (each.values() if isinstance(each, dict) else each for each in nested)
        nested = [item for items in inner for item in items if isinstance(item, _NESTING)]
    return bool(nested)


def _diagnose(frame: bytes, commands: dict[str, Any]) -> BadFrame:
    try:
        value: Any = msgspec.msgpack.decode(frame)
    except RecursionError:
        return BadFrame(_TOO_DEEP)
    except _UNREADABLE:
        value = None
    if not isinstance(value, dict):
        if _nests_deeper(value, MAX_NESTING):
            return BadFrame(_TOO_DEEP)
        return BadFrame('Each frame must be one MessagePack map, such as {"type": "hello"}.')
    id = value.get("id") if type(value.get("id")) is int else None
    name = value.pop("type", None)
    if not isinstance(name, str) or name not in commands:
        problem = f"Unknown type {quoted(name)}" if isinstance(name, str) else 'It needs a "type"'
        return BadFrame(f"{problem}. The types are {listed(map(str, commands), 'and')}.", id)
    try:
        convert(value, commands[name])
    except Refusal as refusal:
        return BadFrame(refusal.message, id)
    return BadFrame(f'That "{name}" holds a value of the wrong kind.', id)
