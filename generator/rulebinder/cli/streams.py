"""Standard output and standard error that never raise, so that what happens to them cannot cut a command short."""

import errno
import io
import os
import sys
from typing import Any, TextIO

# Windows reports a pipe that its reader has closed as an invalid argument.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class Outlet(io.RawIOBase):
    """Passes bytes on until that fails, and from then on drops them."""

    def __init__(self, stream: TextIO | None) -> None:
        """Python gives None for a stream that was closed when it started."""
        self._raw: Any = None if stream is None else getattr(stream.buffer, "raw", stream.buffer)
        self._error: OSError | None = None

    @property
    def loss(self) -> OSError | None:
        """Why some output did not arrive. A reader such as `head` that has had enough has lost nothing."""
        return None if self._error is None or self._error.errno in _READER_LEFT else self._error

    def write(self, data: Any) -> int:
        if self._error is None:
            try:
                return self._write(data)
            except OSError as error:
                self._error = error
        return len(data)

    def _write(self, data: Any) -> int:
        if self._raw is None:
            raise OSError(errno.EBADF, "it is closed")
        written: int | None = self._raw.write(data)
        if written is None:
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        return written

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._raw is not None and bool(self._raw.isatty())

    def fileno(self) -> int:
        return super().fileno() if self._raw is None else int(self._raw.fileno())


def guard_streams() -> Outlet:
    """Puts an outlet under both streams, which then write UTF-8. Gives the one under standard output."""
    out, error = Outlet(sys.stdout), Outlet(sys.stderr)
    is_watched = out.isatty() or bool(getattr(sys.stdout, "write_through", False))
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(out), "utf-8", "replace", line_buffering=is_watched)
    sys.stderr = io.TextIOWrapper(io.BufferedWriter(error), "utf-8", "replace", line_buffering=True)
    return out
