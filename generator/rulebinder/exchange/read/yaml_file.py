"""Reads YAML."""

from typing import Any

from rulebinder.exchange.request import Request
from rulebinder.exchange.yaml_values import parse_yaml
from rulebinder.load.decode import with_plain_spaces
from rulebinder.load.yaml_reader import Slip


def read_yaml(request: Request, text: str) -> Any:
    try:
        return parse_yaml(with_plain_spaces(text))
    except Slip as slip:
        raise request.failure(slip.code, slip.message, slip.help, slip.line + 1) from slip
