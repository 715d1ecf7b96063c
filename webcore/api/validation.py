"""Validates what a client sent, and says what is wrong with it in the reader's language."""

from functools import cache
from typing import Any, TypeVar, overload

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from rules.core.phrases import phrase
from rules.systems import PHRASEBOOK
from webcore.api.complaints import complaint
from webcore.problems import Invalid, Reason
from webcore.wording import word

MAX_REASONS = 50

T = TypeVar("T")


@cache
def adapter_of(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@overload
def parse(kind: type[T], data: Any, field: str = "") -> T: ...
@overload
def parse(kind: Any, data: Any, field: str = "") -> Any: ...
def parse(kind: Any, data: Any, field: str = "") -> Any:
    """`data` as a `kind`, or a 400 with every reason. `field` says where `data` sits in the request."""
    try:
        return adapter_of(kind).validate_python(data)
    except ValidationError as error:
        raise Invalid(reasons_of(error, data, field)) from None


def reasons_of(error: ValidationError, data: Any = None, prefix: str = "") -> list[Reason]:
    """One reason for each field. Of a union's several complaints, the most telling is kept."""
    by_path: dict[tuple[str | int, ...], ErrorDetails] = {}
    for details in error.errors(include_url=False, include_input=False)[: 4 * MAX_REASONS]:
        path = (*filter(None, prefix.split(".")), *_path(details, data))
        if path not in by_path or (_is_vague(by_path[path]) and not _is_vague(details)):
            by_path[path] = details
    parents = {path[:length] for path in by_path for length in range(len(path))}
    return [
        _reason(path, details)
        for path, details in by_path.items()
        if not (path in parents and _is_vague(details))
    ][:MAX_REASONS]


def _is_vague(details: ErrorDetails) -> bool:
    return details["type"].endswith(("_type", "_parsing"))


def _path(details: ErrorDetails, data: Any) -> list[str | int]:
    """Pydantic's location, less the steps that name a union's member rather than a part of the data."""
    if data is None:
        return [step for step in details["loc"] if "[" not in str(step)]
    path = []
    for step in details["loc"]:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            path.append(step)
            data = data[step]
    if details["type"] == "missing":
        path += details["loc"][-1:]
    return path


def _reason(path: tuple[str | int, ...], details: ErrorDetails) -> Reason:
    kind, context = details["type"], details.get("ctx", {})
    field = ".".join(str(step)[:100] for step in path)
    if kind in PHRASEBOOK.templates:
        return Reason(code=kind, field=field, message=word(phrase(kind, **context)))
    name = next((step[:100] for step in reversed(path) if isinstance(step, str)), "")
    code, message = complaint(kind, name, context)
    return Reason(code=code, field=field, message=message)
