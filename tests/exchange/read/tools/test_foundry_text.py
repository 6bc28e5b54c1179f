import pytest

from rulebinder.exchange.read.tools.foundry_text import FoundryText


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("[[/save dex 13]]", "DC 13 Dex save"),
        ("[[/save ability=dexterity dc=15 format=long]]", "DC 15 Dexterity save"),
        ("[[/skill acrobatics]]", "Acrobatics check"),
        ("[[/damage 2d6 + 1 fire average=true]]", "[[roll:2d6 + 1]] fire"),
        ("[[/damage formula=1d4 type=cold]]{a chill}", "[[roll:1d4|a chill]]"),
    ],
)
def test_a_command_keeps_its_words(written, read):
    assert FoundryText({}).markdown(written, rolls=True) == read
