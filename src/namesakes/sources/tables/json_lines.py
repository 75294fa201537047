"""JSON Lines of any size, a line at a time. A bad line costs only itself."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from namesakes import limits
from namesakes.errors import SourceError
from namesakes.pages import Capture
from namesakes.sources.encoding import Decoding, UnknownEncoding, as_unicode
from namesakes.sources.files import UNLIMITED, unpacked
from namesakes.sources.tables.json_rows import read_json_line

_SAMPLE = 4
_AROUND_A_VALUE = b"\xef\xbb\xbf \t\r\n"
_BAD_LINE = "the line is not JSON, or holds no result"


def is_json_lines(path: Path) -> bool:
    """By its first lines, as either format goes by either ending."""
    top = islice((line.strip(_AROUND_A_VALUE) for _, line in _lines(path, 0, UNLIMITED)), _SAMPLE)
    ends = [line[:1] + line[-1:] for line in top]
    whole = ends.count(b"{}")
    return len(ends) > 1 and (whole >= len(ends) - 1 if ends[0] == b"{}" else whole == _SAMPLE - 1)


def stream_lines(path: Path, start: int, end: int, decoding: Decoding) -> Iterator[Capture]:
    """The results on the lines that begin at an offset from `start` up to `end`."""
    for offset, line in _lines(path, start, end):
        try:
            yield from read_json_line(as_unicode(line, path, decoding), path)
        except UnknownEncoding as error:
            yield Capture(id=f"byte {offset}", problem=error.cause)
        except SourceError:
            yield Capture(id=f"byte {offset}", problem=_BAD_LINE)


def _lines(path: Path, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    before = max(start - 1, 0)
    with unpacked(path, UNLIMITED, before) as stream:
        while start and stream.readline(limits.MB)[-1:] not in (b"\n", b""):
            pass
        while (offset := before + stream.position) < end:
            if not (line := stream.readline(limits.MAX_FILE_BYTES)):
                return
            if line.strip(_AROUND_A_VALUE):
                yield offset, line
