import pytest

from support.games import write_files, write_game

TOPIC = """
    title: T
    tables:
      foes:
        title: Foes
        die: d4
        columns: {roll: {type: range}, power: {type: integer}, boss: {type: boolean, default: false}}
        rows: [{id: rat, name: Rat, roll: 1-3, power: 1}, {id: ogre, name: Ogre, roll: 4, power: 5, boss: true}]
    calculators:
      fight:
        title: Fight
        inputs:
          foe: {type: row, table: foes}
          size: {type: integer, min: 1, max: 3, default: 1}
          mood: {type: choice, options: [calm, wild], default: calm}
          gear: {type: list, of: integer, min: 1, max: 1, max_items: 2}
        outputs: {threat: size * 2}
    procedures:
      round: {title: Round, steps: [{id: act, name: Act}, {id: rest, name: Rest}]}
"""


def breaks(desk, old, new):
    assert old in TOPIC
    write_game(desk.root / "a", TOPIC)
    write_game(desk.root / "b", TOPIC.replace(old, new))
    return [f"{one['kind']} {one['name']} {one['message']}" for one in desk.diff(old="a", new="b")["breaks"]]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("id: rat", "id: mouse", "row demo/foes/rat is gone"),
        ("power", "might", "column demo/foes/power is gone"),
        ("fight:", "brawl:", "calculator demo/fight is gone"),
        ("mood", "temper", "input demo/fight/mood is gone"),
        ("threat", "danger", "output demo/fight/threat is gone"),
        ("calm, wild", "calm", "option demo/fight/mood/wild is gone"),
        ("id: rest", "id: nap", "step demo/round/rest is gone"),
        ("die: d4", "", "table demo/foes can no longer be rolled on"),
        ("{type: integer}", "{type: number}", "column demo/foes/power was of type integer and is now of type number"),
        ("size * 2", "size / 2", "output demo/fight/threat was of type integer and is now of type number"),
        (", default: 1", "", "input demo/fight/size must now be given"),
        ("inputs:", "inputs:\n          luck: {type: boolean}", "input demo/fight/luck must now be given"),
        ("max: 3", "max: 2", "input demo/fight/size took 1 to 3 and now takes 1 to 2"),
        ("min: 1, max: 3", "options: [1, 3]", "input demo/fight/size took 1 to 3 and now takes 1, 3"),
        ("table: foes", "table: foes, where: {boss: true}", "input demo/fight/foe no longer takes rat"),
        ("max_items: 2", "max_items: 1", "input demo/fight/gear took 2 items and now takes 1"),
    ],
)
def test_what_breaks_is_named_once(desk, old, new, expected):
    assert breaks(desk, old, new) == [expected]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("power: 5", "power: 6"),
        ("id: rat", "id: mouse, formerly: [rat]"),
        ("calm, wild", "calm, wild, sly"),
        ("max: 3", "max: 4"),
        ("min: 1, max: 3", "options: [1, 2, 3, 5]"),
        ("table: foes", "table: foes, default: rat"),
        ("inputs:", "inputs:\n          luck: {type: boolean, default: false}"),
    ],
)
def test_what_only_widens_breaks_nothing(desk, old, new):
    assert breaks(desk, old, new) == []


def test_a_table_on_another_page_has_another_address(desk):
    tables, _, rest = TOPIC.partition("    calculators:")
    write_game(desk.root / "a", TOPIC)
    write_files(write_game(desk.root / "b", f"    title: T\n    calculators:{rest}"), {"demo/foes.yaml": tables})
    [broken] = desk.diff(old="a", new="b")["breaks"]
    assert (broken["name"], broken["message"]) == ("demo/topic/#foes", "has moved to demo/foes/#foes")
    assert desk.changes(old="a", new="b")["changed", "foes"] == [("page", "topic", "foes")]
