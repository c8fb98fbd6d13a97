import pytest

from game.ui.core.typesetter import Typesetter
from game.ui.look import theme


def wrapped(text, letters):
    return Typesetter(lambda line, *_: len(line)).wrap(text, theme.BODY, letters)


@pytest.mark.parametrize(
    ("text", "letters", "lines"),
    [
        ("one two three four five", 18, ["one two three", "four five"]),
        ("il reste 12\u00a0345 points", 12, ["il reste", "12\u00a0345", "points"]),
        ("あいうえおかきくけこ", 5, ["あいうえお", "かきくけこ"]),
        ("あいうえお。かきく", 5, ["あいうえ", "お。かきく"]),
        ("あいうえきっとく", 5, ["あいうえ", "きっとく"]),
        ("あいうえ「おか」", 5, ["あいうえ", "「おか」"]),
        ("あと1,200点でクリア", 7, ["あと", "1,200点で", "クリア"]),
        ("これはSprigだよ", 7, ["これは", "Sprigだよ"]),
        ("あかいキャンディを", 6, ["あかい", "キャンディを"]),
        ("もういちど挑戦する", 6, ["もういちど", "挑戦する"]),
        ("あかいゼリーをけす", 6, ["あかい", "ゼリーをけす"]),
        ("あいうえおかきくけ", 8, ["あいうえおかき", "くけ"]),
        ("अक्षिरस्त्री", 6, ["अक्षिर", "स्त्री"]),
        ("कक्षि", 4, ["क", "क्षि"]),
    ],
)
def test_lines_break_only_where_they_may(text, letters, lines):
    assert wrapped(text, letters) == lines
