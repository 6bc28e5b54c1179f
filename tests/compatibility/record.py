"""Records what a release does. From tests/, with the release checked out and installed in its own .venv:

    python -m compatibility.record CHECKOUT VERSION

First put a frozen game in releases/VERSION/rules: the last release's, with all that the format has gained since.
"""

import argparse
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from compatibility.pins import RELEASES, question_key, write_record
from compatibility.product import Build, ask_tool, output_of
from compatibility.record_browser import record_frozen, record_shipped

FROZEN_SAMPLE_SIZE = 6
SHIPPED_SAMPLE_SIZE = 12
# What no sample of allowed inputs would ask.
CHOSEN_QUESTIONS = [
    ("journey", "run", {"road": "river", "sky": 7}),
    ("journey", "run", {"road": "swamp", "hurried": True, "sky": 7}),
    ("journey", "explain", {"road": "bog", "hurried": True, "sky": 7}),
    ("journey", "run", {"party": 9, "sky": 7}),
    ("journey", "run", {"miles": 0.3, "sky": 7}),
    ("journey", "run", {"lamp": 5, "sky": 7}),
    ("journey", "run", {"sky": 13}),
    ("journey", "run", {"stops": ["inn", "inn"], "guide": None, "sky": 7}),
    ("journey", "parse", {"road": "pass", "miles": "12.5", "hurried": "yes", "stops": "inn,well", "sky": "+3"}),
    ("journey", "parse", {"party": "many"}),
    ("oil", "run", {"degrees": 35}),
    ("oil", "run", {"degrees": 3, "party": 8}),
    ("pack", "run", {"items": ["7"]}),
    ("pack", "run", {"items": ["rope"] * 5}),
    ("stamina", "run", {"vigour": 0, "bruise": 1}),
    ("arithmetic", "run", {"a": -7, "b": 2}),
    ("arithmetic", "run", {"a": 7, "b": -3}),
    ("calls", "run", {"n": 1, "big": 7}),
    ("roads", "row", "swamp"),
    ("roads", "row", "river"),
    ("weather", "at", 13),
    ("omens", "at", 100),
    *[("parts", "at", number) for number in (1, 10, 11, 17, 66)],
    *[("-", "search", query) for query in ("marsh", "cafe pass", "bivouac", "wether")],
]


def answers_of(build, questions):
    answers = build.ask_python("answers", data=questions)
    assert answers == build.ask_javascript("answers", data=questions), "the two packages disagree"
    assert not any("crash" in answer for answer in answers)
    return {
        question_key(*question): without_our_wording(answer)
        for question, answer in zip(questions, answers, strict=True)
    }


def without_our_wording(answer):
    """An error's message may be improved, unless the game's author wrote it."""
    is_error = isinstance(answer, dict) and "error" in answer
    if is_error and answer["reason"] != "requirement" and answer["error"] != "NotInSource":
        del answer["message"]
    return answer


def shipped_answers(build):
    """Figures, ids and errors. The shipped games' prose may be rewritten, so it is left out."""
    sample = build.ask_python("questions", SHIPPED_SAMPLE_SIZE)
    questions = [question for question in sample if question[2] in ("row", "run", "odds")]
    games = {game: build.json_of(game) for game, *_ in questions}
    answers = answers_of(build, questions)
    for question in questions:
        game, name, method, _ = question
        prose = ["message", "warnings"]
        if method == "row":
            columns = games[game]["tables"][name]["columns"]
            prose += ["id", "text", "url", *(key for key, column in columns.items() if column["type"] == "text")]
        for key in prose:
            answers[question_key(*question)].pop(key, None)
    return answers


def addresses_of(build):
    """Each page and download, with the anchors of the entries on it."""
    site = build.folder / "site"
    files = [*site.rglob("*.html"), *(path for path in (site / "downloads").rglob("*") if path.is_file())]
    addresses = {path: [] for path in sorted(file.relative_to(site).as_posix() for file in files)}
    for file in sorted((build.folder / "json").glob("*.json")):
        game = json.loads(file.read_bytes())
        if file.name == "output.schema.json":
            continue
        wanted = entry_anchors(game)
        for topic in game["topics"]:
            page = f"{game['id']}/{topic}/index.html"
            addresses[page] = [anchor for anchor in build.anchors_on(page) if anchor in wanted]
    return addresses


def entry_anchors(game):
    anchors = {*game["tables"], *game["calculators"], *game["procedures"]}
    for name, table in game["tables"].items():
        anchors |= {f"{name}-{id}" for row in table["rows"] for id in (row["id"], *row.get("formerly", ()))}
    for name, procedure in game["procedures"].items():
        anchors |= {f"{name}-{step['id']}" for step in procedure["steps"]}
    return anchors


def record_names(release, prefix, build, *words):
    python = build.ask_python("names", *words)
    write_record(release, f"{prefix}-python-names", python["names"])
    write_record(release, f"{prefix}-python-signatures", python["signatures"])
    javascript = build.ask_javascript("names", *words) | {"types": build.type_names()}
    write_record(release, f"{prefix}-javascript-names", javascript)
    write_record(release, f"{prefix}-addresses", addresses_of(build))


def schema_keys(checkout):
    """The keys of each kind of mapping in a rule file."""
    definitions = json.loads((checkout / "schemas" / "rules.schema.json").read_bytes())["$defs"]
    return {kind: list(schema["properties"]) for kind, schema in definitions.items() if "properties" in schema}


def record(checkout, release, scratch):
    python = shutil.which("python", path=checkout / ".venv" / "bin") or checkout / ".venv" / "Scripts" / "python.exe"
    print("Recording", output_of([python, "-m", "rulebinder", "--version"], checkout).strip())
    frozen = Build.of(python, release / "rules", scratch / "frozen")
    shipped = Build.of(python, checkout / "rules", scratch / "shipped")
    questions = frozen.ask_python("questions", FROZEN_SAMPLE_SIZE) + [("lantern", *one) for one in CHOSEN_QUESTIONS]
    tool = ask_tool(python, release / "rules")

    write_record(release, "schema-keys", schema_keys(checkout))
    write_record(release, "frozen-answers", answers_of(frozen, questions))
    write_record(release, "frozen-json", frozen.json_of("lantern"))
    write_record(release, "shipped-answers", shipped_answers(shipped))
    write_record(release, "tool-names", tool["names"])
    write_record(release, "tool-outcomes", tool["outcomes"])
    record_names(release, "frozen", frozen, "--objects")
    record_names(release, "shipped", shipped)
    write_record(release, "frozen-browser", record_frozen(frozen.folder / "site"))
    write_record(release, "shipped-browser", record_shipped(shipped.folder / "site"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("version")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        record(arguments.checkout.resolve(), RELEASES / arguments.version, Path(scratch))
