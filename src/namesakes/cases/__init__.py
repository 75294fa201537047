"""Cases: pages and corrections that are kept."""


class Case:
    pass
