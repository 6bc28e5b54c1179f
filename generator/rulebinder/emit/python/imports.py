"""The imports at the top of a generated module."""

from rulebinder.emit.python.scope import Module

# A formula may test what its types already settle. That is for its author to decide, not for mypy.
MYPY_SETTINGS = '# mypy: disable-error-code="comparison-overlap"'


def imports(body: str, module: Module, package: str) -> str:
    """Only those that `body` uses. Text that merely looks like a use costs an import that is not needed."""
    typing = [name for name, sign in (("Any", "Any"), ("Literal", "Literal[")) if sign in body]
    abstract = [name for name in ("Iterable", "Sequence") if f"{name}[" in body]
    standard = {
        "import builtins as _builtins": "_builtins." in body,
        "import math as _math": "_math." in body,
        f"from collections.abc import {', '.join(abstract)}": bool(abstract),
        "from fractions import Fraction": "Fraction" in body,
        f"from math import {', '.join(sorted(module.maths))}": bool(module.maths),
        f"from typing import {', '.join(typing)}": bool(typing),
    }
    groups = ["from __future__ import annotations", "\n".join(line for line, used in standard.items() if used)]
    return "\n\n".join(filter(None, [*groups, f"from {package} import _runtime as _rt"]))
