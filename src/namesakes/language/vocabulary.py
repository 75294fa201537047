"""The word lists that several rules share. See `lexicons/en.toml` for what each one holds."""

from namesakes.language.lexicon import word_list

PLATFORMS = frozenset(
    """google facebook twitter x linkedin instagram youtube youtu pinterest reddit tumblr tiktok
    whatsapp wa t telegram threads bsky flipboard flickr vimeo spotify github medium wikipedia
    wikimedia amazon amzn ebay imdb apple microsoft yahoo msn aol doi orcid archive bit goo
    researchgate zillow whitepages spokeo zoominfo rocketreach healthgrades webmd mylife
    beenverified""".split()
)
"""Sites with millions of accounts. A page that names or links to one says nothing by that."""

STOCK_WORDS = word_list("stock_words") | PLATFORMS - {"apple", "microsoft", "medium", "archive"}
FUNCTION_WORDS = word_list("function_words")
OPENERS = FUNCTION_WORDS | word_list("sentence_openers")
WEB_WORDS = word_list("web_words") | {"wikipedia", "imdb"}
MONTHS = """january february march april may june july august september october november
    december""".split()

WORD_ENDINGS = "ician ist ian ing ics er or ed es ry y e s".split()
"""What is cut off a known word, the first that fits, to find its root."""
KINDRED_ENDINGS = "er or ist ian ician ing ed ics ical y ry".split()
"""What makes kindred words of that root: boxing for a boxer."""

TITLES = word_list("titles")
HONORIFICS = word_list("honorifics")
PARTICLES = word_list("particles")
NOT_NAMES = word_list("not_names")
NATIONALITIES = word_list("nationalities")
KIN_NOUNS = frozenset(
    prefix + noun + plural
    for prefix in ("", "grand", "step")
    for noun in word_list("kin")
    for plural in ("", "s")
) | {"grandma", "grandpa", "granny", "nana"}

SCHOOLS = word_list("schools")
LEGAL_FORMS = word_list("legal_forms")
# Most two-letter forms are also states, degrees or words.
_PLAIN_LEGAL_FORMS = {form for form in LEGAL_FORMS if form[2:]} - {"spa"} | {"co", "ag", "fc"}
ORGANISATIONS = SCHOOLS | word_list("organisations") | _PLAIN_LEGAL_FORMS
AWARDS = word_list("awards")
UNITS = word_list("units")
FIELDS = word_list("fields")
RANKS = word_list("ranks")
