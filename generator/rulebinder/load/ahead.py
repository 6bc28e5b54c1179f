"""Parses the last files of a large game on a second core, while the first are being read.

It only ever saves time: whatever the second process does not deliver is parsed as usual, and its errors found then.
"""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from rulebinder import limits
from rulebinder.load.yaml_reader import Reading, read_yaml

Reader = Callable[[str], Reading]

WORTHWHILE_BYTES = 2_000_000
_SHARE = 0.42  # less than half, since a process takes time to start


@contextmanager
def reading_ahead(contents: Sequence[bytes]) -> Iterator[Reader]:
    """Gives a stand-in for `read_yaml`, to be asked for the files' texts in their order."""
    reader: Reader = read_yaml
    with ExitStack() as stack:
        if texts := _last_share(contents):
            with suppress(OSError):
                reader = _start(texts, stack)
        yield reader


def _last_share(contents: Sequence[bytes]) -> set[str]:
    total = sum(map(len, contents))
    if total < WORTHWHILE_BYTES or (os.cpu_count() or 1) < 2:
        return set()
    texts, room = set(), total * _SHARE
    for content in reversed(contents):
        room -= len(content)
        if room >= 0 and len(content) <= limits.FILE_BYTES:
            texts.add(content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    return texts


def _start(texts: set[str], stack: ExitStack) -> Reader:
    from subprocess import DEVNULL, PIPE, Popen  # slow to load, and most games are small
    from tempfile import TemporaryFile

    given = stack.enter_context(TemporaryFile())  # noqa: SIM115
    pickle.dump(texts, given)
    given.seek(0)
    command = [sys.executable, "-P", "-m", __name__]  # -P: no module of the project's folder may stand in for ours
    process = stack.enter_context(Popen(command, stdin=given, stdout=PIPE, stderr=DEVNULL))
    stack.callback(process.kill)
    parsed: dict[str, Reading] = {}

    def read(text: str) -> Reading:
        if text in texts and process.returncode is None:
            answer, _ = process.communicate()
            parsed.update(pickle.loads(answer) if process.returncode == 0 else {})
        return parsed.pop(text) if text in parsed else read_yaml(text)

    return read


def _work() -> None:
    gc.disable()
    parsed = {}
    for text in pickle.load(sys.stdin.buffer):
        with suppress(Exception):
            reading = read_yaml(text)
            if not reading.slips:
                parsed[text] = reading
    sys.stdout.buffer.write(pickle.dumps(parsed))


if __name__ == "__main__":
    _work()
