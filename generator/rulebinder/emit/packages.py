"""The three outputs for programs, each emitted once however often it is asked for."""

from dataclasses import dataclass
from functools import cached_property

from rulebinder.emit import Files, js, json, python
from rulebinder.model.games import Project


@dataclass(frozen=True)
class Packages:
    project: Project

    @cached_property
    def python(self) -> Files:
        return python.emit(self.project)

    @cached_property
    def js(self) -> Files:
        return js.emit(self.project)

    @cached_property
    def json(self) -> Files:
        return json.emit(self.project)
