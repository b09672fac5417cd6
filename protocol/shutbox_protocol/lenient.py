"""Turns plain data into the protocol's types, even if it comes from a later server."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct, inspect

_shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Unknown(Struct, frozen=True):
    """An event or a message that is newer than this client. `fields` is all of it, as it came."""

    type: str
    fields: dict[str, Any]


def read(value: object, kind: Any) -> Any:
    """Like `msgspec.convert`, but it refuses nothing that a later server may add.

    An unknown field is left out, and an unknown choice or a number out of range is kept.
    In a union of tagged structs, an unknown tag gives an `Unknown`.
    """
    return _read(value, _shape_of(kind))


def _read(value: Any, shape: inspect.Type) -> Any:
    match shape, value:
        case inspect.Metadata(type=inner), _:
            return _read(value, inner)
        case inspect.StructType(cls=cls, fields=fields), dict():
            return cls(**_known_fields(value, fields))
        case inspect.TypedDictType(fields=fields), dict():
            return _known_fields(value, fields)
        case inspect.VarTupleType(item_type=item_shape), list():
            return tuple(_read(item, item_shape) for item in value)
        case inspect.ListType(item_type=item_shape), list():
            return [_read(item, item_shape) for item in value]
        case inspect.UnionType(types=choices), list():
            lists = (each for each in choices if isinstance(each, inspect.CollectionType))
            return next((_read(value, each) for each in lists), value)
        case inspect.UnionType(types=choices), dict():
            return _read_one_of(value, choices)
    return value


def _known_fields(value: dict[str, Any], fields: tuple[inspect.Field, ...]) -> dict[str, Any]:
    present = (field for field in fields if field.encode_name in value)
    return {field.name: _read(value[field.encode_name], field.type) for field in present}


def _read_one_of(value: dict[str, Any], choices: tuple[inspect.Type, ...]) -> Any:
    structs = [each for each in choices if isinstance(each, inspect.StructType)]
    for struct in structs:
        if struct.tag_field is None or struct.tag == value.get(struct.tag_field):
            return _read(value, struct)
    return Unknown(value.get("type", ""), value) if structs else value
