"""Says in a contributor's words why a file is not YAML, by looking at the lines around where the parser gave up."""

import re
from collections.abc import Sequence

from ruamel.yaml.error import YAMLError

from rulebinder.load.yaml_reader import Slip

_KEY = r"^\s*(?:- +)?[\w-]+: +"
_QUOTE_IT = 'put the whole text in quotes: text: "…"'
_QUOTED = re.compile(r"""(?<=[\s\[{,])("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')""")

# Each pattern's group marks the character at fault. They see a line with its quoted parts blanked out.
_SUSPECTS = (
    (r"^ *(?:-\s*?)?(\t)", "tab", "this line is indented with a tab", "indent with spaces: two for each level"),
    (r"^\s*(```)", "yaml-syntax", "this line is a Markdown code fence", "delete it, and the one that pairs with it"),
    (r"^(<{7}|={7}|>{7})", "yaml-syntax", "a merge conflict is left here", "keep one version and delete the marks"),
    (_KEY + r"(\[)(?!.*[,\]]\s*(#.*)?$).*\]", "needs-quotes", "text that starts with `[` needs quotes", _QUOTE_IT),
    (_KEY + r"(\[)[^\[\]]*\]+[^\],]+\[", "needs-quotes", "text that starts with `[` needs quotes", _QUOTE_IT),
    (_KEY + r"(\{)[^{}]*\} *[^\s#]", "needs-quotes", "text that starts with `{` needs quotes", _QUOTE_IT),
    (_KEY + r"([@`%*,?]|[-&] |[|>][-+]? *[^\s#+-])", "needs-quotes", "text that starts like this needs quotes",
     _QUOTE_IT),
    (_KEY + r"([\"'])_*[\"'] *[^\s#]", "needs-quotes", "the quotes close before the text ends",
     "put the whole text in the other kind of quotes"),
    (_KEY + r"[^\s\[{#][^#]*?(:)(\s|$)", "unquoted-colon", "a colon inside text needs quotes", _QUOTE_IT),
    (r"[{,] *[\w-]+: +[^\s,{}\[\]][^,{}\[\]]*?(:) ", "unquoted-colon", "a colon inside text needs quotes",
     f"{_QUOTE_IT}; if a new key starts here, put a comma before it"),
    (r"[{,] *[\w-]+: +(?:[^\s,{}\[\]][^,{}\[\]]*?|(?=\[[^\[\]]*\]+ *[^\s,}\]])|(?=\[\[))(\[)", "needs-quotes",
     "inside `{…}`, text that holds `[` needs quotes", _QUOTE_IT),
    (r"\{[^{}#]* (#)[^}]*\}", "needs-quotes", "inside `{…}`, text that holds `#` needs quotes", _QUOTE_IT),
    (r"^\s*(?:- +)?[\w-]+(:)[^\s:/]", "yaml-syntax", "a space is missing after the colon", "write `key: value`"),
    (r"^\s*(-)[A-Za-z{]", "yaml-syntax", "a space is missing after the dash", "start a list item with `- `"),
    (r"^\s*(\{) *id: ", "yaml-syntax", "this line lacks its dash", "start a list item with `- `"),
    (r"[{,] *[\w-]+: +([>|@`%])", "needs-quotes", "text that starts like this needs quotes", _QUOTE_IT),
    (r"(\t)", "tab", "this line holds a tab", "replace it with a space"),
)  # fmt: skip


def explain_syntax(error: YAMLError, lines: Sequence[str]) -> Slip:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return _bad_character(lines)
    context = getattr(error, "context_mark", None) or mark
    during = getattr(error, "context", None) or ""
    problem = getattr(error, "problem", None) or ""
    at = min(mark.line, len(lines) - 1)
    opened = min(context.line, at)
    opening = lines[opened][context.column : context.column + 1]
    if "quoted scalar" in during or "double-quoted" in during:
        if "escape" in problem or "escape" in during or "hexdecimal" in problem:
            message = "inside double quotes `\\` starts an escape"
            return Slip("yaml-syntax", message, "write it twice, or use single quotes", at, max(0, mark.column - 1))
        return _unclosed(opening, opened, context.column)
    earlier = opened if "flow" in during or "simple key" in during else _line_before(lines, at)
    for number in (at, earlier):
        if slip := _suspect(lines[number][:2000], number):
            return slip
    if quote := _runaway_quote(lines, opened, at):
        return quote
    if "flow" in during and opened != at:
        return _unclosed(opening, opened, context.column)
    if "simple key" in during:
        advice = "write `key: value`; if it goes on from the line above, indent it further"
        return Slip("yaml-syntax", "this line has no colon", advice, opened, context.column, len(lines[opened]))
    indentation = len(lines[at]) - len(lines[at].lstrip())
    if "mapping values" in problem or mark.column <= indentation:
        advice = "line it up with the keys or dashes it belongs with; if it is text with a colon, put it in quotes"
        return Slip("indentation", "this line's indentation does not fit the lines above", advice, at, mark.column)
    advice = "look for a missing comma, quote or bracket; put text with punctuation in quotes"
    return Slip("yaml-syntax", "the file cannot be read past this point", advice, at, mark.column)


def _line_before(lines: Sequence[str], at: int) -> int:
    """The last that is not empty."""
    return next((number for number in reversed(range(at)) if lines[number].strip()), at)


def _suspect(line: str, number: int) -> Slip | None:
    blanked = _QUOTED.sub(lambda match: match[0][0] + "_" * (len(match[0]) - 2) + match[0][0], line)
    for pattern, code, message, advice in _SUSPECTS:
        if match := re.search(pattern, blanked):
            return Slip(code, message, advice, number, match.start(1))
    return None


def _runaway_quote(lines: Sequence[str], first: int, last: int) -> Slip | None:
    """A quote that is never closed runs on to the next one, and the parser fails only there."""
    for number in range(max(first, last - 200), last):
        if match := re.search(r"""\w: +(["'])(?!.*\1)""", lines[number][:2000]):
            return _unclosed(match[1], number, match.start(1))
    return None


def _unclosed(opening: str, line: int, column: int) -> Slip:
    closing = {"[": "]", "{": "}"}.get(opening, opening)
    return Slip("yaml-syntax", f"this `{opening}` is never closed", f"add the closing `{closing}`", line, column)


def _bad_character(lines: Sequence[str]) -> Slip:
    for number, line in enumerate(lines):
        if match := re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", line):
            message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
            return Slip("bad-character", message, "delete it, or type the line again", number, match.start())
    return Slip("yaml-syntax", "the file is not YAML", "compare it with a rule file that works", 0, 0)
