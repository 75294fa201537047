"""The wording of profile sites, people finders and death notices, which every namesake shares."""

STOCK_WORDS = frozenset(
    """linkedin facebook instagram twitter tiktok youtube pinterest wikipedia encyclopedia imdb
    whitepages spokeo zoominfo rocketreach healthgrades webmd mylife beenverified
    profile profiles connections followers following posts photos videos tweets subscribe
    login logout signup password cookies cookie privacy copyright reserved homepage website
    click email emails phone fax address addresses contact records background directory lookup
    number current check age lives view find information details experience location
    reviews ratings appointment accepting patients dr md mr mrs ms
    obituary obituaries passed peacefully survived preceded surrounded loving beloved funeral
    visitation condolences guestbook sympathy memories flowers lieu""".split()
)
