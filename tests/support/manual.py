"""Reads the terminal sessions that a page shows."""

import re
import shlex

from support.games import code_blocks


def sessions(page):
    """Each command's words, with a pattern for what it prints. A line that is `…` stands for any lines."""
    text = "".join(code_blocks(page, "console"))
    return [
        (shlex.split(command), re.compile(re.escape(shown).replace("…\\\n", r"(?:.*\n)*")))
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)
    ]
