"""The few shapes of JSON Schema that an editor's suggestions are made of."""

from collections.abc import Iterable, Mapping

from rulebinder.load.definitions import definitions

Schema = dict[str, object]


def mapping_with(properties: Mapping[str, Schema]) -> Schema:
    return {"properties": dict(properties)}


def mapping_of(value: Schema) -> Schema:
    return {"additionalProperties": value}


def sequence_of(item: Schema) -> Schema:
    return {"items": item}


def reference_to(definition: str) -> Schema:
    return {"$ref": f"#/definitions/{definition}"}


def suggesting(values: Iterable[object]) -> Schema:
    return {"examples": list(values)}


def annotated(schema: Schema, annotations: Schema) -> Schema:
    if "$ref" in schema:  # what stands beside a $ref is ignored
        return annotations | {"allOf": [schema]}
    return annotations | schema


def extending(definition: str, **properties: Schema) -> Schema:
    """Adds to keys of the format itself.

    The editor shows what the first schema says of a key, so this one repeats the format's description and type.
    """
    format_keys = definitions()[definition]["properties"]
    extended = {}
    for key, schema in properties.items():
        annotations = {word: format_keys[key][word] for word in ("description", "type") if word in format_keys[key]}
        extended[key] = annotated(schema, annotations)
    return mapping_with(extended)
