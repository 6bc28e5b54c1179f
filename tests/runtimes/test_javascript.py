"""The generated JavaScript package, as a program uses it."""

import pytest

from support.games import run_node

PROGRAMS = {
    "tables": """
        assert.equal(demo.surfaces["water"].factor, 0.1);
        assert.deepEqual([...demo.surfaces].map((row) => row.id), ["stone", "water"]);
        assert.deepEqual([9, 10, 49, 50].map((n) => demo.fall_heights.at(n).id), ["low", "high", "high", "deadly"]);
        assert.equal(demo.surfaces.get("toString"), undefined);
        assert.equal(demo.surfaces["constructor"], undefined);
        assert.equal(`${demo.surfaces}`, "Surfaces");
        assert.equal(demo.kin.moth.knacks[1].row, demo.knacks.afraid);
    """,
    "answers": """
        assert.equal(demo.fall({ feet: 20, surface: "water" }).damage, 3);
        assert.equal(demo.fall({ feet: 20, surface: demo.surfaces.water, braced: undefined }).damage, 3);
        assert.deepEqual({ ...demo.hero({ chosen: ["tough"] }) }, { total: 1.5, warnings: [] });
        assert.equal(JSON.stringify(demo.hero()), '{"total":0,"warnings":[]}');
    """,
    "entries": """
        const { feet, surface } = demo.fall({ feet: 20 });
        assert.deepEqual([feet, surface], [20, demo.surfaces.stone]);
        assert.deepEqual([demo.fall.url, demo.fall.source.page, demo.fall.notes], ["demo/falling/#fall", "12", []]);
    """,
    "frozen": """
        assert.throws(() => (demo.surfaces.water.factor = 1), TypeError);
        assert.throws(() => demo.kin.moth.knacks.pop(), TypeError);
        assert.throws(() => (demo.fall({ feet: 1 }).damage = 9), TypeError);
    """,
    "errors": """
        assert.throws(() => demo.surfaces.row("watre"), { name: "UnknownId", suggestions: ["water"] });
        assert.throws(() => demo.fall({ feet: 450 }), (error) => error instanceof demo.NotInSource);
        for (const feet of [10.5, NaN, Infinity, true, "10", 10n, null, {}, Symbol(), Object.create(null)]) {
          assert.throws(() => demo.fall({ feet }), { name: "BadInput", input: "feet" });
          assert.throws(() => demo.fall_heights.at(feet), demo.BadInput);
        }
        for (const wrong of [null, 20, { feet: 1, surface: demo.knacks.tough }]) {
          assert.throws(() => demo.fall(wrong), demo.RulesError);
        }
        assert.throws(() => demo.hero({ chosen: new Array(1e9) }), demo.BadInput);
    """,
    "dice": """
        assert.equal(demo.tumble({ health: 99, flights: 3, rng: () => 0 }).bruises, 3);
        assert.equal(demo.tumble({ health: 99, flights: 3, rng: () => 0.999 }).bruises, 12);
        assert.deepEqual(demo.tumble.odds({ health: 4 }).state.out, { numerator: 1, denominator: 4 });
    """,
    "procedures": """
        const { branches } = demo.climbing.start.branches[0].to;
        assert.deepEqual(branches.map(({ label, to }) => [label, to.id]), [["Yes", "top"], ["No", "drop"]]);
        assert.throws(() => demo.climbing.step("constructor"), demo.UnknownId);
    """,
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(name, demo_packages):
    start = 'import assert from "node:assert/strict"; import * as demo from "./demo.js";'
    assert run_node(f'{start}{PROGRAMS[name]}console.log("passed");', demo_packages / "js") == "passed\n"
