"""Reading a later server's values, which the types here may not list yet."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

T = TypeVar("T")

_shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def read(value: object, kind: type[T]) -> T:
    """Like `msgspec.convert`, but an unknown choice or a number out of range is kept as it came."""
    result: T = _read(value, _shape_of(kind))
    return result


def _read(value: Any, shape: inspect.Type) -> Any:
    match shape, value:
        case inspect.StructType(cls=cls, fields=fields), dict():
            known = (field for field in fields if field.encode_name in value)
            return cls(**{each.name: _read(value[each.encode_name], each.type) for each in known})
        case inspect.VarTupleType(item_type=item_shape), list():
            return tuple(_read(item, item_shape) for item in value)
        case inspect.UnionType(types=choices), dict() | list():
            wanted = inspect.StructType if isinstance(value, dict) else inspect.VarTupleType
            return next((_read(value, each) for each in choices if isinstance(each, wanted)), value)
    return value
