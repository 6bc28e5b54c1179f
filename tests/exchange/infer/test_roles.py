"""Which columns hold the rows' ids, names and texts."""

import pytest


def test_headings_become_names_that_check_accepts(desk):
    desk.bring("Weapon,Hit Points,hit-points,class,Notes,2nd hand,Weight (lb),HP,maxRange\nAxe,1,2,a,b,c,3,4,5\n")
    columns = desk.table().columns
    assert list(columns) == [
        *("hit_points", "hit_points_2", "class_value", "notes_value", "column_2nd_hand", "weight", "hp", "max_range")
    ]
    assert [columns[name].display.label for name in ("class_value", "weight", "hp")] == ["Class", "Weight", "HP"]
    assert desk.table().name_label == "Weapon"


def test_ids_are_unique(desk):
    desk.bring("Name\nAxe\naxe!\nAxe 2\nNo\nMage's hand\n???\n../../up\n")
    assert desk.column("id") == ["axe", "axe-2", "axe-2-2", "no", "mages-hand", "row", "up"]


def test_a_table_of_numbers_alone(desk):
    desk.bring("Level,XP\n1,0\n2,300\n")
    assert (desk.column("name"), desk.column("level")) == (["Level 1", "Level 2"], ["1", "2"])


def test_flags_choose_the_columns(desk):
    flags = ["--name-column", "Item", "--text-column", "4", "--skip", "Shelf", "--type", "Code=text"]
    desk.bring("Shelf,Item,Code,Blurb\nTop,Axe,007,Sharp.\n", *flags)
    assert '- {id: axe, name: Axe, code: "007", text: Sharp.}' in desk.topic()


def test_long_results_give_a_name_and_a_text(desk):
    rest = "Everyone aboard must swim for the shore, which lies half a mile to the east."
    desk.bring(f'd4,Outcome\n1-3,Calm\n4,"The boat sinks. {rest}"\n')
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks."], ["", f"The boat sinks. {rest}"])


def test_only_takes_columns_in_the_order_given(desk):
    desk.bring("Cost,Shelf,Name,Weight\n2,Top,Axe,3\n", "--only", "name,weight,1")
    assert "- {id: axe, name: Axe, weight: 3, cost: 2}" in desk.topic()


def test_a_long_result_is_split_before_its_aside(desk):
    aside = "(everyone aboard must swim for the shore, which lies half a mile to the east)"
    desk.bring(f'Outcome\nCalm\n"The boat sinks {aside}"\n')
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks"], ["", aside])


SPELLS = "slug,name,level,school,description\nsp,Spark,1,fire,Hot.\nmd,Mend,2,life,Kind.\n"


def test_only_keeps_ids_names_and_texts(desk):
    assert "Kept as the rows' own" in desk.bring(SPELLS, "--only", "school")
    assert "- {id: sp, name: Spark, school: fire, text: Hot.}" in desk.topic()


def test_only_and_skip_leave_the_text_out(desk):
    desk.bring(SPELLS, "--only", "level", "--skip", "description")
    assert "- {id: sp, name: Spark, level: 1}" in desk.topic()


def test_only_changes_no_name_or_text_of_a_row_that_exists(desk):
    desk.bring(SPELLS)
    desk.bring(
        SPELLS.replace("Spark,1,fire,Hot.", "Flash,5,air,Old.") + "ic,Ice,3,cold,Icy.\n",
        "--only",
        "level",
        "--only",
        "school",
    )
    assert desk.column("level") == ["5", "2", "3"]
    assert (desk.column("name"), desk.column("text")) == (["Spark", "Mend", "Ice"], ["Hot.", "Kind.", "Icy."])


@pytest.mark.parametrize(
    ("content", "flags", "names"),
    [
        ("Weapon,Cost,Kind\nAxe,2,edged\nMaul,3,blunt\n", ["--only", "cost,kind"], ["Axe", "Maul"]),
        ("Shelf,Item,Cost\nTop,Axe,2\nLow,Maul,3\n", ["--only", "item,cost"], ["Axe", "Maul"]),
        ("Shelf,Item,Cost\nTop,Axe,2\nLow,Maul,3\n", ["--only", "cost", "--name-column", "item"], ["Axe", "Maul"]),
        ("Level,XP,HP\n1,0,8\n2,300,14\n", ["--only", "hp"], ["Level 1", "Level 2"]),
        ("d2,Inn,Drink\n1,The Ox,Ale\n2,The Elm,Mead\n", ["--only", "d2,drink"], ["Ale", "Mead"]),
    ],
)
def test_only_keeps_the_names_under_any_heading(desk, content, flags, names):
    desk.bring(content, *flags)
    assert desk.column("name") == names


@pytest.mark.parametrize("cells", [("9–7", "16–13"), ("1d4", "2d6"), ("5 gp", "20 gp"), ("2/2/1", "3/2/2")])
def test_amounts_do_not_name_rows_that_are_counted(desk, cells):
    desk.bring("Rank,Gain\n-1,{}\n1,{}\n".format(*cells))
    assert (desk.column("name"), desk.column("id")) == (["Rank -1", "Rank 1"], ["rank-minus-1", "rank-1"])
    assert list(desk.table().columns) == ["rank", "gain"]


def test_amounts_do_name_the_results_of_a_roll(desk):
    desk.bring("d2,Purse\n1,5 gp\n2,20 gp\n")
    assert desk.column("name") == ["5 gp", "20 gp"]


def test_a_minus_sign_stays_in_an_id(desk):
    desk.bring("Name\nSword −1\nSword +1\nD-20 hack\nPart - 2\n")
    assert desk.column("id") == ["sword-minus-1", "sword-1", "d-20-hack", "part-2"]
