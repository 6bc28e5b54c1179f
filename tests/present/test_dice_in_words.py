import pytest

from rulebinder.present.dice_in_words import DiceFinder


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Hit: 19 (2d10 + 8) plus 7 (2d6).", [("(2d10 + 8)", "2d10+8"), ("(2d6)", "2d6")]),
        ("+14 to hit, or −1 To Hit", [("+14 to hit", "d20+14"), ("−1 To Hit", "d20-1")]),
        ("3d6 × 1,000 coins", [("3d6 × 1,000", "3d6*1000")]),
        ("1d8 + 2d6, then 1d4 + 10% more", [("1d8 + 2d6", "d8+2d6"), ("1d4", "d4")]),
        ("2d6 + 1.5 hours", [("2d6", "2d6")]),
        ("A d8 for Might, +2 to hitch a ride, room 12d4b, 4d6kh3, 1/2d6", []),
    ],
)
def test_dice_are_found_and_no_word_is_lost(text, found):
    pieces = list(DiceFinder({"d20": ("to hit",)}).pieces(text))
    assert [piece for piece in pieces if piece[1]] == found
    assert "".join(words for words, _ in pieces) == text
