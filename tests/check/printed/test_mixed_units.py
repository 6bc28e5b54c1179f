"""Amounts in mixed units, percentages, fractions and quantities, on the cookbook's market."""

import json
import shutil
from fractions import Fraction

import pytest

from rulebinder.compiler import compile_rules
from rulebinder.emit.json import game_json
from rulebinder.runtimes.python import BadInput
from rulebinder.website.pages.writer import Writer
from support.games import ROOT, run_node, write_files

TYPED = [
    ("purse", "2 gp 5 sp", 250, "2 gp 5 sp"),
    ("purse", "2GP, 15sp and 3 cp.", 353, "3 gp 5 sp 3 cp"),
    ("purse", "1,000 gp", 100_000, "1,000 gp"),
    ("purse", "1/2 gp", 50, "5 sp"),
    ("purse", "3 pp", 3000, "30 gp"),
    ("purse", "0", 0, "0 cp"),
    ("discount", "35%", 35, "35%"),
    ("basket", "2 torch, Rope, torch x1", ["torch", "torch", "rope", "torch"], "torch ×3, rope"),
]
REFUSED = [
    ("purse", "2 gp 5", '`purse` must be an amount from 0 cp to 1,000 gp, not "2 gp 5".'),
    ("purse", "101 pp", "`purse` must be an amount from 0 cp to 1,000 gp, not 1,010 gp."),
    ("basket", "999999999 torch", "`basket` holds 40 items at most."),
]


@pytest.fixture
def market(tmp_path):
    for name in ("game.yaml", "market.yaml"):
        write_files(tmp_path / "rules/cookbook", {name: (ROOT / "examples/cookbook" / name).read_bytes()})
    return tmp_path / "rules"


def edit(rules, old, new):
    for path in rules.rglob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_python_reads_and_shows_what_is_typed(cookbook_games):
    game = cookbook_games["cookbook"]
    inputs = game.meta.calculators["shopping"].inputs
    for name, text, value, shown in TYPED:
        read = inputs[name].parse(text)
        read = tuple(row.id for row in read) if name == "basket" else read
        assert (list(read) if name == "basket" else read, inputs[name].show(read)) == (value, shown)
    for name, text, message in REFUSED:
        with pytest.raises(BadInput) as refusal:
            inputs[name].parse(text)
        assert str(refusal.value) == message
    assert game.shopping(basket={"ration": 3, "candle": 2}).cost == 152
    assert (game.goods["rope"].price, game.goods["candle"].weight) == (150, Fraction(1, 8))


def test_javascript_does_the_same(cookbook_packages):
    script = f"""
        import {{ meta, shopping }} from "./js/cookbook.js";
        const {{ inputs }} = meta.calculators.shopping;
        const read = ([name, text]) => {{
          try {{ return [inputs[name].parse(text), inputs[name].show(inputs[name].parse(text))]; }}
          catch (error) {{ return [error.message]; }}
        }};
        const cost = shopping({{ basket: {{ ration: 3, candle: 2 }} }}).cost;
        console.log(JSON.stringify([...{json.dumps(TYPED + REFUSED)}.map(read), cost]));
    """
    assert json.loads(run_node(script, cookbook_packages)) == [*(list(case[2:]) for case in TYPED + REFUSED), 152]


def test_the_working_names_the_units_and_gathers_a_quantity(cookbook_games, cookbook_packages):
    given = {"basket": {"torch": 10, "rope": 1}, "purse": 300, "delivered": True}
    game = cookbook_games["cookbook"]
    lines = [line.text for line in game.meta.calculators["shopping"].in_words(game.shopping(**given)).lines]
    assert lines[0] == "Full price: 10 × Torch 2 cp + Rope 150 cp = 1 gp 7 sp"
    assert "+ Delivery 15 cp = 1 gp 8 sp 5 cp" in lines[1]
    assert lines[2] == "Left: Purse 3 gp − Cost 1 gp 8 sp 5 cp = 1 gp 1 sp 5 cp"
    script = f"""
        import {{ meta, shopping }} from "./js/cookbook.js";
        const {{ lines }} = meta.calculators.shopping.in_words(shopping({json.dumps(given)}));
        console.log(JSON.stringify(lines.map((line) => line.text)));
    """
    assert json.loads(run_node(script, cookbook_packages)) == lines


def test_cells_show_as_written_and_totals_in_the_fewest_pieces(cookbook_project, market, cli):
    game = cookbook_project.games["cookbook"]
    page, goods = Writer(cookbook_project, game, ""), game.tables["goods"]
    shown = [page.cell(goods.rows["candle"].cells[name], column.display) for name, column in goods.columns.items()]
    assert shown == ["1 cp", "1/8 lb.", "100%"]
    assert "Price: 15 sp" in cli("show", "cookbook", "goods/rope", "--rules", market)[1]
    pack = cli("show", "cookbook", "packs/delver", "--rules", market)[1]
    assert "Contents: Torch ×10, Ration ×4, Rope\nPrice: 3 gp 7 sp\n" in pack
    assert "ration,Ration,5 sp,'1 1/2,80\n" in cli("export", "cookbook", "goods", "--rules", market)[1]
    rows = json.loads(game_json(cookbook_project, game))["tables"]["goods"]["rows"]
    assert rows[0]["cells"] == {"price": 1, "weight": 0.125, "in_stock": 100}


@pytest.mark.parametrize("table", ["goods", "packs"])
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_an_export_comes_back_unchanged(market, cli, table, name):
    cli("export", "cookbook", table, "--rules", market, "--out", market.parent / name)
    assert (
        "Nothing changes"
        in cli("import", market.parent / name, "--game", "cookbook", "--table", table, "--rules", market)[1]
    )


def test_import_reads_coins_and_quantities(market, cli):
    files = {"inns.csv": "Name,Cost\nHut,5 cp\nHall,2 gp 5 sp\n", "packs.csv": 'Name,Contents\nTiny,"Torch x2, Rope"\n'}
    for name in files:
        file = write_files(market.parent, files) / name
        assert cli("import", file, "--game", "cookbook", "--table", file.stem, "--rules", market)[0] == 0
    tables = compile_rules(market, thorough=False).require().games["cookbook"].tables
    assert (tables["inns"].rows["hall"].cells["cost"], tables["packs"].rows["tiny"].cells["price"]) == (250, 154)


def test_diff_speaks_in_coins(market, cli):
    old = shutil.copytree(market, market.parent / "old")
    edit(market, "price: 12 pp", "price: 13 pp")
    assert "12 pp → 13 pp" in cli("diff", old, market)[1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("price: 15 sp", "price: 15", "give each figure one of the units"),
        ("price: 15 sp", "price: 1/2 cp", "not a whole number of cp"),
        ("sp: 10 cp", "sp: 10 bits", "not in a unit whose own worth is known"),
        ("12 candle", "12 candel", "did you mean `candle`"),
        ("12 candle", "999999999 candle", "past the limit"),
    ],
)
def test_a_slip_gives_one_error(market, old, new, words):
    edit(market, old, new)
    [found] = compile_rules(market, thorough=False).diagnostics
    assert words in f"{found.message} {found.help}"
