"""Scout & Combat's ranks, against a plain reading of the combat sheet, for every formation of up to five."""

from itertools import combinations_with_replacement

import pytest

from rulebinder.runtimes.python import NotInSource

LINE = ["ally-rear", "ally-front", "enemy-front", "enemy-rear"]
OUT = "out-of-the-fight"
FORMATIONS = [list(held) for size in range(1, 6) for held in combinations_with_replacement([*LINE, OUT], size)]
OTHER_RANK = dict(zip(LINE, ["ally-front", "ally-rear", "enemy-rear", "enemy-front"], strict=True))


def side_that_has_pushed_up(held):
    for side, other in (("ally", "enemy"), ("enemy", "ally")):
        if f"{side}-front" in held and f"{other}-front" not in held and f"{other}-rear" in held:
            return side
    return None


def test_a_front_rank_pushes_up_to_face_an_unguarded_rear(scout):
    sheet = scout.meta.calculators["rank_tracker"].sheet
    for held in FORMATIONS:
        pushing = side_that_has_pushed_up(held)
        for position in set(held):
            values = sheet.state({"position": position, "positions_held": held}).values
            assert values["pushed_up"] == (position == f"{pushing}-front"), (position, held)
            faced = {"ally": "enemy-rear", "enemy": "ally-rear"}.get(pushing)
            assert values["faces_opponents"] == (position == faced), (position, held)


@pytest.mark.parametrize("event", ["advance-or-retreat", "leave-the-fight"])
def test_a_move_tells_of_the_push_that_it_brings(scout, event):
    for held in FORMATIONS:
        for position in set(held) - {OUT}:
            side, rank = position.split("-")
            given = {"event": event, "position": position, "positions_held": held}
            before = side_that_has_pushed_up(held)
            if event == "advance-or-retreat" and rank == "rear" and before not in (None, side):
                with pytest.raises(NotInSource, match="has pushed up into that rank"):
                    scout.rank_tracker(**given)
                continue
            goal, others = OTHER_RANK[position] if event == "advance-or-retreat" else OUT, held.copy()
            others.remove(position)
            after, found = side_that_has_pushed_up([*others, goal]), scout.rank_tracker(**given)
            assert found.position_after == goal
            assert found.opponents_push_up == (after not in (None, side, before)), given
            assert found.pushes_up == (after == side and goal.endswith("front")), given


@pytest.mark.parametrize(
    ("events", "may_act"),
    [
        ("act", False),
        ("act end-of-turn", True),
        ("advance-or-retreat", False),
        ("block", False),
        ("block end-of-turn", True),
        ("act block end-of-turn", False),
        ("act block end-of-turn end-of-turn", True),
        ("block end-of-turn act block end-of-turn", False),
    ],
)
def test_a_block_costs_one_action(scout, apply, events, may_act):
    figures = {}
    for event in events.split():
        figures = apply(scout, "rank_tracker", figures, {"event": event})
    assert (figures["action"] == "ready") == may_act
