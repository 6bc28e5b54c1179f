"""Parses YAML, whether it is a whole file to import or a list written in one cell."""

from typing import Any

from ruamel.yaml.error import YAMLError

from rulebinder.load.syntax import explain_syntax
from rulebinder.load.yaml_reader import Slip, read_yaml


def parse_yaml(text: str) -> Any:
    """Lists, mappings that know their line, and scalars. Raises Slip."""
    try:
        document, slips, *_ = read_yaml(text)
    except YAMLError as error:
        raise explain_syntax(error, text.split("\n")) from error
    except (ValueError, AssertionError, OverflowError) as error:
        raise Slip("yaml-syntax", "this is not YAML", "look for a stray `\\` or `%`", 0, 0) from error
    if slips:
        raise slips[0]
    return document
