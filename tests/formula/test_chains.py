"""Chains as long as the limits allow compile, run and explain themselves in both packages."""

import json
import subprocess
import sys

from rulebinder.compiler import compile_rules
from support.games import run_node, write_game, write_packages

# Each with its value where n is 97.
CHAINS = {
    "added": (" + ".join(["n"] * 200), 200 * 97),
    "taken": ("n / 2" + " - 1" * 198, 48.5 - 198),
    "divided": ("n" + " // 1" * 199, 97),
    "every": (" and ".join(f"n>{k % 90}" for k in range(200)), True),
    "chosen": ("".join(f"{k * 2} if n=={k} else " for k in range(100)) + "-" * 46 + "n", 194),
}


def topic(outputs):
    calculator = {"title": "C", "inputs": {"n": {"type": "integer", "min": 96, "max": 100}}, "outputs": outputs}
    return json.dumps({"title": "T", "calculators": {"chains": calculator}})


def test_long_chains(tmp_path):
    rules = write_game(tmp_path / "rules", topic({name: formula for name, (formula, _) in CHAINS.items()}))
    packages = write_packages(compile_rules(rules).require(), tmp_path)
    code = "import json; from tabletop_rules.demo import chains, meta; r = chains(n=97)"
    code += "; print(json.dumps([r.to_dict(), r.explain().text, meta.calculators['chains'].in_words(r).text]))"
    in_python = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=packages / "python"))
    script = "import { chains, meta } from './demo.js'; const r = chains({ n: 97 })"
    script += (
        "; console.log(JSON.stringify([r.to_dict(), r.explain().text, meta.calculators['chains'].in_words(r).text]))"
    )
    assert in_python[0] == {name: value for name, (_, value) in CHAINS.items()} | {"warnings": []}
    assert json.loads(run_node(script, packages / "js")) == in_python
