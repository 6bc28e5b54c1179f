"""Both packages and the JSON give what each release gave."""

from compatibility.corrections import CORRECTIONS
from compatibility.pins import changes, read_question, read_record


def answers_today(build, language, pinned):
    ask = build.ask_python if language == "python" else build.ask_javascript
    return dict(zip(pinned, ask("answers", data=[read_question(key) for key in pinned]), strict=True))


def test_the_frozen_game_gives_its_answers_errors_odds_and_workings(release, frozen, language):
    pinned = read_record(release, "frozen-answers")
    assert list(changes(pinned, answers_today(frozen, language, pinned))) == []


def test_the_frozen_game_gives_its_json(release, frozen):
    assert list(changes(read_record(release, "frozen-json"), frozen.json_of("lantern"))) == []


def changed_fields(pinned, found):
    if ("error" in pinned) != ("error" in found) and "crash" not in found:
        return {"error": [f"was {pinned}, and is {found}"]}
    described = {field: list(changes({field: value}, found)) for field, value in pinned.items()}
    return {field: lines for field, lines in described.items() if lines}


def corrections_of(key, field):
    game, name, _, argument = read_question(key)
    return [
        one
        for one in CORRECTIONS
        if (one.game, one.name) == (game, name) and field in one.fields and one.when(argument)
    ]


def test_the_shipped_games_give_their_answers_but_for_the_listed_corrections(release, shipped, language):
    pinned = read_record(release, "shipped-answers")
    unexplained, used = [], set()
    for key, found in answers_today(shipped, language, pinned).items():
        for field, lines in changed_fields(pinned[key], found).items():
            corrections = corrections_of(key, field)
            used.update(corrections)
            if not corrections:
                unexplained.append(f"{key}: {lines[0]}")
    assert unexplained == [], "if the released answer was wrong, list it in corrections.py"
    idle = [one for one in CORRECTIONS if one.release == release.name and one not in used and not one.wrong_answer]
    assert [one.reason for one in idle] == []


def test_a_wrong_answer_that_a_correction_brings_is_no_longer_given(shipped_games):
    for one in CORRECTIONS:
        if one.wrong_answer:
            given, wrong = one.wrong_answer
            found = shipped_games[one.game].meta.calculators[one.name].run(given).to_dict()
            assert one.when(given)
            assert set(wrong) <= set(one.fields)
            assert [name for name, value in wrong.items() if found[name] == value] == [], one.reason
