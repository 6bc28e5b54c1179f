"""What a game's lists and entries need while its pages are written."""

from functools import cached_property

from rulebinder.model.games import Game
from rulebinder.present.blocks import Blocks
from rulebinder.website.pages.lists import ListView

_PAGES_OF_A_SMALL_GAME = 200
_ROWS_OF_A_SMALL_GAME = 2_000


class Book:
    """It holds a list and blocks for each table whose rows stand on other pages than their topic's."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.tables = [table for table in game.tables.values() if table.is_listed]

    @cached_property
    def lists(self) -> dict[str, ListView]:
        return {table.id: ListView(self.game, table) for table in self.tables}

    @cached_property
    def blocks(self) -> dict[str, Blocks]:
        return {table.id: Blocks(self.game, table) for table in self.tables}

    @property
    def is_large(self) -> bool:
        """A large game is kept offline only if the reader asks."""
        tables = self.game.tables.values()
        pages = sum(len(table.rows) for table in tables if table.layout == "pages")
        return pages > _PAGES_OF_A_SMALL_GAME or sum(len(table.rows) for table in tables) > _ROWS_OF_A_SMALL_GAME
