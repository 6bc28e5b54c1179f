"""A frozen dataclass would still let anyone write into the dicts that it was given."""

from types import MappingProxyType


def freeze(instance: object, *fields: str) -> None:
    """Makes each of these fields a read-only copy of its mapping. It is for `__post_init__`."""
    for field in fields:
        mapping = getattr(instance, field)
        if not isinstance(mapping, MappingProxyType):
            object.__setattr__(instance, field, MappingProxyType(dict(mapping)))
