"""Each module is shipped once, and each screen still gets all that it imports."""

from collections import Counter

import pytest

from game.rules.modes import TRAIL
from game.tools.site.chunks import chunks_of
from game.tools.site.sources import bundles
from game.ui.core.host import CORE

BUNDLES = bundles()
CHUNKS = chunks_of(BUNDLES)


def sent_to(pack):
    return {module for chunk in CHUNKS.values() if pack in chunk.packs for module in chunk.sources}


def test_no_module_is_shipped_twice():
    copies = Counter(module for chunk in CHUNKS.values() for module in chunk.sources)
    assert set(copies.values()) == {1}


@pytest.mark.parametrize("pack", BUNDLES)
def test_a_pack_gets_all_that_it_imports_in_a_few_requests(pack):
    assert sent_to(pack) >= set(BUNDLES[pack])
    assert sum(pack in chunk.packs for chunk in CHUNKS.values()) <= 12


def test_the_first_download_and_the_trail_get_nothing_in_vain():
    for pack in (CORE, TRAIL):
        assert sent_to(pack) == set(BUNDLES[pack])
