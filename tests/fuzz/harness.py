"""Runs a fuzzer. Flags go to libFuzzer, and a file named on the command line is tried instead of the seeds."""

import sys
import tempfile
from pathlib import Path

import atheris


def fuzz(attempt, seeds, longest, **options):
    """`attempt` takes an input and an empty folder."""
    with tempfile.TemporaryDirectory() as name:
        corpus, folder = Path(name, "corpus"), Path(name, "rules")
        corpus.mkdir()
        folder.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        replays = any(not word.startswith("-") for word in sys.argv[1:])
        words = [*sys.argv, f"-max_len={longest}", "-timeout=20", *([] if replays else [str(corpus)])]
        atheris.Setup(words, lambda data: attempt(data, folder), **options)
        atheris.Fuzz()
