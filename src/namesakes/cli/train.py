"""`namesakes train`."""

import tempfile
from pathlib import Path

import click

from namesakes.cli.results import PATH
from namesakes.cli.terminal import check_writable, progress_bar, show_warning, warn
from namesakes.errors import InputError

train = click.Group("train", help="Learn a model from your own data.")

_FEW_BIOGRAPHIES = 100


@train.command()
@click.argument("dump", type=PATH, help="A MediaWiki dump, as .xml or .xml.bz2.")
@click.option(
    "--output",
    "-o",
    type=PATH,
    default="keyphrases.npz",
    show_default=True,
    metavar="FILE",
    help="Write the model here.",
)
@click.option(
    "--phrases",
    default=500_000,
    show_default=True,
    help="The most phrases to keep, at about 6 bytes each.",
)
def keyphrases(dump: Path, output: Path, phrases: int) -> None:
    """Learn the key-phrase extractor from the links in a Wikipedia dump."""
    from namesakes.language.keyphrases import save_extractor
    from namesakes.language.keyphrases.learn import Example, learn
    from namesakes.sources.mediawiki import read_articles

    _check_output(output, dump)
    with progress_bar():
        examples = (Example(*a.linked_prose(), a.is_biography) for a in read_articles(dump))
        extractor, biographies = learn(examples, phrases)
    save_extractor(extractor, output)
    if biographies < _FEW_BIOGRAPHIES:
        show_warning(f"a useful model needs {_FEW_BIOGRAPHIES} biographies or more")
    table = extractor.table
    warn(
        f"wrote {output} (articles: {table.articles:,}, biographies: {biographies:,}, "
        f"phrases: {len(table.key):,}); use it with --method keyphrase --phrase-model"
    )


def _check_output(output: Path, dump: Path) -> None:
    """Training can take hours, so whatever would stop the last step is refused first."""
    check_writable(output)
    if output.exists() and dump.exists() and output.samefile(dump):
        raise InputError(f"cannot write {output}: it is the dump")
    if output.suffix.lower() != ".npz":
        raise InputError(f"cannot write {output}: a model's name must end in .npz")
    try:
        tempfile.TemporaryFile(dir=output.resolve().parent).close()
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error
