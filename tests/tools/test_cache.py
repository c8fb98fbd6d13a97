import pytest

from game.tools.cache import cached


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GEM_CASCADE_CACHE", str(tmp_path))


def test_a_product_is_made_again_only_when_its_inputs_change():
    made = []
    folders = [cached("art", [text], made.append) for text in ("one", "one", "two")]
    assert len(made) == 2
    assert folders[0] == folders[1] != folders[2]


def test_an_interrupted_product_is_not_kept():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("art", ["one"], interrupted)
    assert list(cached("art", ["one"], lambda _: None).iterdir()) == []


def test_old_products_are_cleared_out():
    folders = [cached("art", [str(number)], lambda _: None) for number in range(9)]
    assert folders[-1].exists()
    assert sum(folder.exists() for folder in folders) == 4
