"""Rebuilds the table of month names from the Unicode CLDR, by way of Babel.

python -m training.months
"""

from babel.dates import get_month_names

from namesakes.values.date import MONTHS_FILE

_LOCALES = """en en_GB de fr es pt it nl sv da nb fi pl cs sk sl hu ro tr ru uk bg sr el id ar he
    hi ca""".split()
_HEADER = "# One line for each month. From the Unicode CLDR, under the Unicode licence."


def main() -> None:
    months: dict[str, set[int]] = {}
    for locale in _LOCALES:
        # Other languages' abbreviations are too often English words: "set", "out", "ago".
        for width in ("wide", "abbreviated") if locale.startswith("en") else ("wide",):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, locale).items():
                    months.setdefault(name.lower().rstrip("."), set()).add(number)
    lines = (
        " ".join(sorted(name for name, own in months.items() if own == {n} and " " not in name))
        for n in range(1, 13)
    )
    MONTHS_FILE.write_text("\n".join([_HEADER, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
