"""Errors that a user can mend. Each message is one line that names the cause."""


class NamesakesError(Exception):
    """Base of every error that bad input or a missing resource causes. Anything else is a bug."""


class SourceError(NamesakesError):
    """A source of pages is missing, empty or malformed."""


class TooLarge(SourceError):
    """A table would take too much memory or time. Beside other sources, it is only set aside."""


class GuessedEncoding(UserWarning):
    """A file is not UTF-8 and declares nothing, so its text may be wrong."""


class InputError(NamesakesError, ValueError):
    """A name, page id or setting is not usable."""


class ModelError(NamesakesError):
    """A model cannot be found or loaded."""


class WorkerError(NamesakesError):
    """The scheduler or the workers of a batch cannot do its work."""
