"""Where a line may end: at a space or, in Japanese, between most characters."""

import re
from unicodedata import category, combining

# Not at a no-break space.
_WORD = re.compile(r"[\S\u00a0\u202f]+")
# Japanese punctuation, kana and kanji, and the full-width forms.
_WIDE = re.compile(r"[\u3001-\u9fff\uff01-\uff60]")
_DEVANAGARI = re.compile(r"[\u0900-\u097f]")
# Two letters of one word, or a word's last letter and its ending or particle.
_ONE_WORD = re.compile(r"[ァ-ヺー]{2}|[一-鿿]{2}|[ァ-ヺー一-鿿][ぁ-ゖ]")
_NEVER_FIRST = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー々ゝゞヽヾ〜\uff5e\u00a0\u202f"
_CLOSING, _OPENING = ("Pe", "Pf", "Po"), ("Ps", "Pi")
_VIRAMA, _JOINER = 9, "\u200d"


def pieces_of(text: str) -> list[str]:
    """The runs to keep whole. Each starts with the space before it, if it has one."""
    pieces: list[str] = []
    for word in _WORD.findall(text):
        if not _WIDE.search(word):
            pieces.append(f" {word}")
            continue
        first, *others = clusters_of(word)
        pieces.append(f" {first}")
        for cluster in others:
            if _may_break(pieces[-1][-1], cluster[0]):
                pieces.append(cluster)
            else:
                pieces[-1] += cluster
    return pieces


def clusters_of(text: str) -> list[str]:
    """Each letter with its marks, and each of Hindi's joined consonants with its vowel."""
    clusters: list[str] = []
    for point in text:
        last = clusters[-1][-1] if clusters else ""
        is_mark = category(point)[0] == "M" or point == _JOINER
        is_joined = last and (last == _JOINER or combining(last) == _VIRAMA) and point != " "
        if is_joined or (last and is_mark):
            clusters[-1] += point
        else:
            clusters.append(point)
    return clusters


def is_wide(text: str) -> bool:
    return bool(_WIDE.match(text))


def is_tall(text: str) -> bool:
    """Hindi and Japanese reach above and below Latin capitals, so close lines need more room."""
    return bool(_DEVANAGARI.search(text) or _WIDE.search(text))


def _may_break(before: str, after: str) -> bool:
    if not _WIDE.search(before + after) or _ONE_WORD.match(before + after):
        return False
    # A number keeps the word that counts it.
    is_held = before.isdigit() or before in "\u00a0\u202f" or category(before) in _OPENING
    return not (is_held or after in _NEVER_FIRST or category(after) in _CLOSING)
