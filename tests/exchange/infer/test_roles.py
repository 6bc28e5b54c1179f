"""Which columns hold the rows' ids, names and texts."""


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
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks."], ["", rest])


def test_only_takes_columns_in_the_order_given(desk):
    desk.bring("Cost,Shelf,Name,Weight\n2,Top,Axe,3\n", "--only", "name,weight,1")
    assert "- {id: axe, name: Axe, weight: 3, cost: 2}" in desk.topic()


def test_a_long_result_is_split_before_its_aside(desk):
    aside = "(everyone aboard must swim for the shore, which lies half a mile to the east)"
    desk.bring(f'd4,Outcome\n1-3,Calm\n4,"The boat sinks {aside}"\n')
    assert (desk.column("name"), desk.column("text")) == (["Calm", "The boat sinks"], ["", aside])
