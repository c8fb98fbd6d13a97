"""A streak and a head start in words, for a level and for its card on the map."""

from game.messages import N_, NP_, _, ngettext, with_commas
from game.progress.rewards.streak import Streak
from game.rules.trail.head_start import HeadStart

_SPECIALS = {
    "striped": NP_("one candy", "striped"),
    "wrapped": NP_("one candy", "wrapped"),
    "colour_bomb": N_("colour bomb"),
}


def cost_of_leaving(streak: Streak) -> str:
    """A sentence, or nothing if the attempt can be left for free."""
    if not streak.is_at_stake:
        return ""
    if streak.shields:
        return ngettext(
            "Giving up spends a shield, to keep your win streak of {count}.",
            "Giving up spends a shield, to keep your win streak of {count}.",
            streak.wins,
        )
    return ngettext(
        "Giving up ends your win streak of {count}.",
        "Giving up ends your win streak of {count}.",
        streak.wins,
    )


def head_start_in_words(head_start: HeadStart) -> str:
    gifts = [_(_SPECIALS[special]) for special in dict.fromkeys(head_start.specials)]
    gifts += [
        ngettext("{count} extra moves", "{count} extra moves", head_start.extra_moves)
    ] * bool(head_start.extra_moves)
    # Translators: Special candies or moves with which a level opens.
    return _("Head start: {gifts}", gifts=with_commas(gifts)) if gifts else ""
