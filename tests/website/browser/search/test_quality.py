"""How often the right entry comes first, with the code and the index that the site serves. `-s` prints the figures."""

import json

from support.games import run_node
from support.queries import queries

FIRST_HITS = """
    import { readFileSync } from "node:fs";
    const [runtime, index, asked] = JSON.parse(readFileSync(0, "utf8"));
    const { namesOf, ranked } = await import(`data:text/javascript,${encodeURIComponent(runtime)}`);
    const names = index.map((entry) => namesOf(entry.names, entry.within ?? ""));
    console.log(JSON.stringify(asked.map((query) => index[ranked(query, names)[0]?.place]?.url ?? null)));
"""


def test_an_entry_of_that_name_comes_first(shipped_project, shipped_site):
    ours = shipped_site / "assets/rulebinder"
    runtime = (ours / "games/_runtime/ranking.js").read_text("utf-8")
    right = {"as written": [], "with a typo": []}
    for game in shipped_project.games.values():
        called = {entry.url: (entry.title, *entry.aliases) for entry in (game, *game.entries.values())}
        names = list(dict.fromkeys(name for each in called.values() for name in each))
        cases = [("as written", name, name) for name in names]
        cases += [("with a typo", name, typo) for name, typo in queries(names)]
        index = json.loads((ours / f"search/{game.id}.json").read_text("utf-8"))
        firsts = json.loads(run_node(FIRST_HITS, shipped_site, [runtime, index, [query for *_, query in cases]]))
        for (kind, name, _), url in zip(cases, firsts, strict=True):
            right[kind].append(name.lower() in map(str.lower, called.get(url, ())))
    print({kind: f"{sum(results)} of {len(results)}" for kind, results in right.items()})
    shares = {kind: sum(results) / len(results) for kind, results in right.items()}
    assert shares["as written"] >= 0.99
    assert shares["with a typo"] >= 0.97
