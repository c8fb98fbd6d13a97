"""How a language writes numbers and dates, from CLDR. `messages.convention` reads them."""

from babel import Locale
from babel.dates import tokenize_pattern

# CLDR leaves a number of four digits whole in these, but Babel does not carry that field.
_GROUPED_FROM_FIVE_DIGITS = {"be", "bg", "es", "et", "hu", "it", "lv", "pl", "pt_PT", "sl"}


def conventions_of(locale: Locale) -> dict[str, str]:
    months, days = locale.months["format"]["abbreviated"], locale.days["format"]
    found = {
        "grouping": _grouping(locale),
        "percent": _percent(locale),
        "date": _date(locale, "yMMMd"),
        "day and month": _date(locale, "MMMd"),
        "months": "|".join(months[month] for month in range(1, 13)),
        **{
            f"{width} weekdays": "|".join(days[width][day] for day in range(7))
            for width in ("wide", "abbreviated", "narrow")
        },
    }
    # Not every font has the narrow no-break space.
    return {name: text.replace("\u202f", "\u00a0") for name, text in found.items()}


def _grouping(locale: Locale) -> str:
    last, other = locale.decimal_formats[None].grouping
    is_late = {locale.language, str(locale)} & _GROUPED_FROM_FIVE_DIGITS
    return f"{locale.number_symbols['latn']['group']}|{last}|{other}|{last + 1 + bool(is_late)}"


def _percent(locale: Locale) -> str:
    pattern = locale.percent_formats[None]
    return f"{pattern.prefix[0]}{{}}{pattern.suffix[0]}"


def _date(locale: Locale, skeleton: str) -> str:
    def written(part: str | tuple[str, int]) -> str:
        if isinstance(part, str):
            return part
        letter, length = part
        month = "{month}" if length > 2 else "{month_number}"
        return {"y": "{year}", "d": "{day}", "M": month, "L": month}.get(letter, "")

    tokens = tokenize_pattern(locale.datetime_skeletons[skeleton].pattern)
    return "".join(written(part) for _kind, part in tokens)
