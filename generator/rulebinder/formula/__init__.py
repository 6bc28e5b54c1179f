"""The formula language: parsing, type checking, and bounds on the size of values and the cost of loops."""


class FormulaError(Exception):
    def __init__(self, code: str, message: str, help: str, span: tuple[int, int]) -> None:
        super().__init__(message)
        self.code = code
        self.help = help
        self.span = span


class AlreadyReported(Exception):
    """The formula uses something that has an error of its own, so there is nothing new to say."""
