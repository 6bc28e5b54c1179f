"""The formula language: parsing, type checking, and bounds on the size of values and the cost of loops."""


class FormulaError(Exception):
    def __init__(self, code: str, message: str, help: str, span: tuple[int, int]) -> None:
        super().__init__(message)
        self.code = code
        self.help = help
        self.span = span
        self.function = ""
        """The game's function in whose formula `span` lies, if it is not in the formula that was being checked."""
        self.call, self.call_span = "", (0, 0)
        """The call in that formula which led there, and its place."""


class AlreadyReported(Exception):
    """The formula uses something that has an error of its own, so there is nothing new to say."""
