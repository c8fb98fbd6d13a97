"""Profiles and checks for the tests of the town and the album."""

from game.progress.profile import AlbumSeed, Profile
from game.progress.rewards.album import RARITIES, Sticker

TODAY = "2026-03-14"
SIZES = [(320, 568), (390, 844), (700, 700), (568, 320), (844, 390), (1920, 1080)]


def winner_of(levels, stars=1, seed=1):
    won = {str(level): stars for level in range(1, levels + 1)}
    return Profile(stars=won, album_seed=AlbumSeed(1, seed))


def with_pages(profile, *pages):
    marks = {Sticker(page, slot).mark for page in pages for slot in range(len(RARITIES))}
    return profile._replace(marks=profile.marks | marks)


def texts(player):
    return [node.value for node in player.nodes("text")]
