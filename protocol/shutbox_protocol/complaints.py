"""Say in plain words why data does not fit a type."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

_QUOTE_LENGTH = 40


def quoted(text: str) -> str:
    """A user's text, shortened and escaped, so that it is safe to repeat in a message."""
    short = text[:_QUOTE_LENGTH] + ("..." if len(text) > _QUOTE_LENGTH else "")
    return json.dumps(short, ensure_ascii=not short.isprintable())


def listed(items: Iterable[object], conjunction: str) -> str:
    """The items as in a sentence: "a, b and c"."""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def complaint(value: object, kind: type, name: str = "") -> str | None:
    """The first thing that is wrong with `value` as the struct `kind`.

    It never repeats a field's value, which may be a secret.
    """
    if not isinstance(value, dict):
        return f"{quoted(name) if name else 'The body'} must be a map of names to values."
    fields = _fields(kind)
    for key in value:
        if key not in fields:
            noun = "rule" if name == "rules" else "field"
            known = listed(fields, "and")
            return f"Unknown {noun} {quoted(str(key))}. The {noun}s are {known}."
    for key, (annotation, field) in fields.items():
        if key not in value:
            if field.required:
                return f'"{key}" is missing. It must be {_describe(field.type)}.'
        elif isinstance(field.type, inspect.StructType):
            if inner := complaint(value[key], field.type.cls, key):
                return inner
        elif not _fits(value[key], annotation):
            inner = _about_an_item(value[key], field.type, key)
            return inner or f'"{key}" must be {_describe(field.type)}.'
    return None


def _about_an_item(items: object, kind: inspect.Type, name: str) -> str | None:
    """The first thing that is wrong in a list of structs, unless it is too long to look through."""
    match kind, items:
        case inspect.ListType(inspect.StructType(cls), max_length=int(most)), [*values]:
            for number, item in enumerate(values if len(values) <= most else (), 1):
                if isinstance(item, dict) and (inner := complaint(item, cls)):
                    return f'Item {number} of "{name}": {inner}'
    return None


@cache
def _fields(kind: type) -> dict[str, tuple[Any, inspect.Field]]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    annotations = {field.name: field.type for field in msgspec.structs.fields(kind)}
    return {field.name: (annotations[field.name], field) for field in info.fields}


def _fits(value: object, annotation: Any) -> bool:
    try:
        msgspec.convert(value, annotation)
    except msgspec.ValidationError:
        return False
    return True


def _describe(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.UnionType():
            return listed(map(_describe, kind.types), "or")
        case inspect.LiteralType():
            return listed(map(json.dumps, kind.values), "or")
        case inspect.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low} to {high}"
        case inspect.IntType():
            return "a whole number"
        case inspect.StrType(min_length=int(low), max_length=int(high)):
            return f"text of {low} to {high} characters"
        case inspect.StrType():
            return "text"
        case inspect.BoolType():
            return "true or false"
        case inspect.BytesType():
            return "text in base64"
        case inspect.StructType():
            return "a map of names to values"
        case inspect.ListType(item, max_length=most):
            return f"a list{f' of up to {most} items' if most else ''}, each {_describe(item)}"
        case inspect.VarTupleType():
            return f"a list of up to {kind.max_length} whole numbers"
        case _:
            return "null"
