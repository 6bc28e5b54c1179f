"""Runs the benchmarks, and prints the table of the manual's page on performance."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import books, commands, forms, packages, pools, report
from benchmarks.workshop import Workshop

BENCHMARKS = {
    "check": commands.check,
    "scale": commands.scale,
    "build": commands.build,
    "variants": commands.variants,
    "asking": commands.asking,
    "book": books.book,
    "serve": commands.serve,
    "at": packages.at,
    "functions": packages.functions,
    "odds": packages.odds,
    "pools": pools.pools,
    "forms": forms.forms,
    "import": packages.importing,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=5, help="how often each side is measured (default: 5)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark `{unknown[0]}`: choose from {', '.join(BENCHMARKS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    print(report.heading(arguments.rounds), flush=True)
    missed = False
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        workshop = Workshop(Path(scratch), arguments.rounds)
        for name in arguments.names or BENCHMARKS:
            for pair in BENCHMARKS[name](workshop):
                print(report.row(pair), flush=True)
                missed |= not pair.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
