"""JSON Schema for a map, a recipe and a stack's place."""

from collections.abc import Iterable
from typing import Any

from battles.maps import model

JsonSchema = dict[str, Any]


def closed(required: list[str], **properties: Any) -> JsonSchema:
    shape = {"type": "object", "additionalProperties": False}
    return shape | {"required": required, "properties": properties}


def _one_of(values: Iterable[str]) -> JsonSchema:
    return {"type": "string", "enum": list(values)}


def _between(least: float, most: float, kind: str = "number") -> JsonSchema:
    return {"type": kind, "minimum": least, "maximum": most}


def _list(items: JsonSchema, most: int, least: int = 0) -> JsonSchema:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


_WIDTH, _DEPTH = model.SIZES["large"]
_PACES = _between(-model.OVERHANG, _WIDTH + model.OVERHANG)
_POINT = _list(_PACES, 2, 2)
_NAME = {"type": "string", "maxLength": model.MAX_NAME}
_SETTINGS = {
    "name": _NAME,
    "size": _one_of(model.SIZES),
    "seed": _between(0, model.MAX_SEED, "integer"),
    "country": _one_of(model.COUNTRIES),
    "season": _one_of(model.SEASONS),
}
_FIELD = closed(
    ["crop", "points"], crop=_one_of(model.CROPS), points=_list(_POINT, model.MAX_FIELD_POINTS, 3)
)
_LINE = closed(
    ["kind", "points"],
    kind=_one_of(model.LINE_KINDS),
    points=_list(_POINT, model.MAX_LINE_POINTS, 2),
    width=_between(*model.RIVER_WIDTHS),
)
_CROSSING = closed(["kind", "x", "y"], kind=_one_of(model.CROSSING_WIDTHS), x=_PACES, y=_PACES)
_VILLAGE = closed(
    ["x", "y", "radius"], name=_NAME, x=_PACES, y=_PACES, radius=_between(*model.VILLAGE_RADII)
)
_HEIGHTS = _list(_between(0, model.MAX_HEIGHT, "integer"), _WIDTH // model.CELL)

RECIPE = {"title": "Recipe"} | closed(["style"], style=_one_of(model.STYLES), **_SETTINGS)
WHOLE_MAP = {"title": "Map"} | closed(
    ["size", "heights", "ground"],
    format={"const": model.FORMAT},
    **_SETTINGS,
    farmed={"type": "boolean"},
    heights=_list(_HEIGHTS, _DEPTH // model.CELL),
    ground=_list({"type": "string", "pattern": "^[.w~]+$"}, _DEPTH // model.CELL),
    fields=_list(_FIELD, model.MAX_FIELDS),
    lines=_list(_LINE, model.MAX_LINES),
    crossings=_list(_CROSSING, model.MAX_CROSSINGS),
    villages=_list(_VILLAGE, model.MAX_VILLAGES),
)
MAP = {"oneOf": [RECIPE, WHOLE_MAP]}
PLACE = closed(["x", "y"], x=_between(0, _WIDTH), y=_between(0, _DEPTH), facing=_between(-360, 360))
READINGS = {
    "type": "object",
    "description": "What was read from the map, by path. An option that repeats it is read afresh.",
}
