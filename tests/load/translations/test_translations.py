"""The cookbook's Delve, and translations of it."""

import json
import shutil
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

from rulebinder.compiler import compile_rules
from rulebinder.verify.loading import loaded
from support.games import GUIDE, ROOT, write_files
from support.manual import sessions

PO = Path("rules/delve-es/es.po")
BASE = Path("rules/delve/fights.yaml")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for game in ("delve", "delve-es"):
        shutil.copytree(ROOT / "examples" / game, f"rules/{game}")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def game(id="delve-es"):
    return compile_rules(Path("rules"), strict=True).require().games[id]


def catalog(path=PO):
    with path.open("rb") as stream:
        return read_po(stream)


def translate_all(path, change):
    messages = catalog(path)
    for message in messages:
        if message.id:
            message.string = change(message.id)
    with path.open("wb") as stream:
        write_po(stream, messages)


def test_words_change_and_answers_do_not():
    spanish = game()
    with loaded([spanish]) as modules:
        module = modules["delve-es"]
        dagger = module.weapons["dagger"]
        assert (dagger.name, dagger.text, dagger.grip) == ("Daga", "Se puede lanzar.", "one-handed")
        result = module.strike(weapon="dagger", armour=4, blow=4)
        assert (result.harm, result.outcome, result.warnings) == (0, "unhurt", ("Daga no atraviesa esta armadura.",))
        assert [module.search(name)[0].url for name in ("daga", "dagger")] == [dagger.url] * 2
        assert (module.meta.language, module.meta.calculators["strike"].outputs["harm"].label) == ("es", "Heridas")
    assert game("delve").tables["weapons"].rows["dagger"].title == "Dagger"


def test_a_changed_original_falls_back_and_is_marked_by_an_update(cli):
    edit(BASE, "It can be thrown.", "It can be thrown far.")
    edit(
        BASE,
        "      - {id: pike",
        "      - {id: axe, name: Axe, damage: d6, weight: 2, grip: one-handed}\n      - {id: pike",
    )
    edit(PO, 'msgctxt "weapons/dagger.text"', '# Ask the author.\nmsgctxt "weapons/dagger.text"')
    counts = "delve-es: 24 of 26 texts translated, 1 stale, 1 missing"
    assert counts in cli("check")[1]
    assert game().tables["weapons"].rows["dagger"].text.plain == "It can be thrown far."
    assert counts in cli("translate", "delve-es")[1]
    message = catalog().get("It can be thrown far.", "weapons/dagger.text")
    assert (message.string, message.fuzzy, message.user_comments[0]) == ("Se puede lanzar.", True, "Ask the author.")
    assert '#| msgid "It can be thrown."' in PO.read_text("utf-8")
    once = PO.read_bytes()
    cli("translate", "delve-es")
    assert PO.read_bytes() == once
    edit(PO, "#, fuzzy\n", "")
    assert json.loads(cli("check", "--json")[1])["translations"] == [
        {"game": "delve-es", "texts": 26, "stale": 0, "missing": 1}
    ]


def test_a_translation_whose_original_goes_comes_back_with_it(cli):
    original = BASE.read_text("utf-8")
    edit(BASE, ", text: It can be thrown.", "")
    cli("translate", "delve-es")
    BASE.write_text(original, "utf-8")
    cli("translate", "delve-es")
    assert game().tables["weapons"].rows["dagger"].text.plain == "Se puede lanzar."


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("[[strike|golpe]]", "[[golpe]]", "broken-link", "golpe"),
        ("encuentra [[roll:1d4]]", "encuentra 1d4", "bad-translation", "lost the roll `[[roll:1d4]]`"),
        ("encuentra [[roll:1d4]]", "encuentra [[roll:1d6]]", "bad-translation", "lost the roll"),
        ('"{weapon.name} no', '"{arma} no', "bad-translation", "lost the placeholder `{weapon.name}`"),
        ("no atraviesa", "no atraviesa {armour}", "bad-translation", "new placeholder, `{armour}`"),
        ('msgstr "Daga"', 'msgstr "Daga', "bad-translation", "straight quotes"),
        ('msgstr "Daga"', "msgstr “Daga”", "bad-translation", "straight quotes"),
    ],
)
def test_a_fault_has_its_line_in_the_po_file(old, new, code, words):
    edit(PO, old, new)
    [problem] = compile_rules(Path("rules")).diagnostics
    assert (problem.code, problem.severity, problem.span.file) == (code, "error", PO.as_posix())
    assert new in PO.read_text("utf-8").split("\n")[problem.span.line - 1]
    assert words in f"{problem.message} {problem.help}"


def test_a_lost_number_is_a_warning(cli):
    edit(BASE, "It can be thrown.", "It can be thrown 20 feet.")
    edit(PO, "It can be thrown.", "It can be thrown 20 feet.")
    edit(PO, "Se puede lanzar.", "Se puede lanzar a 30 pies.")
    assert [(one.code, one.severity) for one in compile_rules(Path("rules")).diagnostics] == [
        ("lost-number", "warning")
    ]


def test_a_translation_has_no_rule_files():
    write_files(Path("rules"), {"delve-es/fights.yaml": "tables: {weapons: {rows: [{id: pike, weight: 1}]}}"})
    assert [one.message for one in compile_rules(Path("rules")).diagnostics] == ["a translation changes only words"]


def test_words_that_a_formula_compares_stay(cli):
    edit(
        BASE,
        "      harm: max(0, blow - armour)",
        "      harm: max(0, blow - armour) + (1 if weapon.name == 'Pike' else 0)",
    )
    cli("translate", "delve-es")
    assert catalog().get("Pike", "weapons/pike.name") is None
    with loaded([game()]) as modules:
        assert modules["delve-es"].strike(weapon="pike", armour=0, blow=3).harm == 4


def test_house_rules_over_a_translation_keep_its_words():
    files = {"ours/game.yaml": "format: 2\ntitle: Ours\nextends: delve-es"}
    write_files(Path("rules"), files | {"ours/fights.yaml": "tables: {weapons: {rows: [{id: pike, weight: 1}]}}"})
    ours = game("ours")
    pike = ours.tables["weapons"].rows["pike"]
    assert (pike.title, pike.cells["weight"], ours.language.terms["wounded"]) == ("Pica", 1, "herido")


@pytest.mark.parametrize("base", ["fabula-ultima", "scout-and-combat", "a-new-pie", "cookbook"])
def test_every_text_of_a_whole_game_can_be_translated(cli, base):
    """No example is dropped but for one that expects words, so no answer has changed."""
    if base == "cookbook":
        shutil.copytree(ROOT / "examples/cookbook", "rules/cookbook")
    assert cli("translate", base, "it")[0] == 0
    translate_all(Path(f"rules/{base}-it/it.po"), lambda text: f"{text}\n\nñ" if "\n" in text else f"{text} ñ")
    compilation = compile_rules(Path("rules"), thorough=False)
    assert compilation.diagnostics == ()
    italian = compilation.project.games[f"{base}-it"]
    assert italian.translation.missing == 0
    assert all(table.title.endswith("ñ") for table in italian.tables.values())
    for name, calculator in italian.base.calculators.items():
        worded = {key for key, output in calculator.outputs.items() if output.type.item.kind == "text"}
        kept = [example for example in calculator.examples if not worded & {*example.expect, *example.odds}]
        assert len(italian.calculators[name].examples) >= len(kept)


def test_a_project_adds_a_language_with_its_own_plurals(cli):
    edit(Path("rules/delve/game.yaml"), "title: Delve", "title: Delve\nlanguage: pl")
    cli("translate", "--site", "pl")
    blank = 'msgid_plural "{count} results"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = (
        'msgid_plural "{count} results"\nmsgstr[0] "jeden"\nmsgstr[1] "{count} wyniki"\nmsgstr[2] "{count} wyników"'
    )
    edit(Path("rules/pl.po"), blank, filled)
    polish = game("delve").language
    forms = polish.words["{count} result"]
    assert [forms[polish.plural_forms[count]] for count in (1, 22, 12)] == [
        "jeden",
        "{count} wyniki",
        "{count} wyników",
    ]
    edit(Path("rules/pl.po"), "{count} wyniki", "{liczba.x} wyniki")
    assert [one.code for one in compile_rules(Path("rules")).diagnostics] == ["bad-translation"]


def test_the_manual(cli):
    for (_, *words), shown in sessions(GUIDE / "translations.md"):
        assert shown.fullmatch(cli(*words)[1])


def test_two_rows_with_one_translated_name_are_warned_of():
    edit(PO, 'msgstr "Daga"', 'msgstr "Espada"')
    [warning] = compile_rules(Path("rules")).diagnostics
    assert (warning.code, warning.severity, Path(warning.span.file)) == ("duplicate-name", "warning", PO)
