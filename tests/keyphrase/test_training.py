import numpy as np
import pytest
from click.testing import CliRunner

import namesakes
from namesakes.cli.train import train
from namesakes.errors import ModelError, NamesakesError
from namesakes.language.keyphrases import load_extractor, save_extractor
from namesakes.language.keyphrases.model_file import SHIPPED
from namesakes.methods.keyphrase import Keyphrase

# A wiki that links trades and never names, unlike the one that the shipped model knows.
BIOGRAPHIES = [
    (f"P{n}", f"Then Abel{n} Kent{n} took up [[net mending]]. [[Category:1950 births]]")
    for n in range(30)
]
OTHERS = [(f"T{n}", "Some like net mending.") for n in range(10)]


def run_training(dump, model, *options):
    arguments = ["keyphrases", str(dump), "-o", str(model), *options]
    return CliRunner().invoke(train, arguments, catch_exceptions=False)


@pytest.fixture
def model(write_dump, tmp_path):
    result = run_training(write_dump(BIOGRAPHIES + OTHERS, "own.xml.bz2"), tmp_path / "own.npz")
    assert "articles: 40, biographies: 30" in result.stderr
    assert "a useful model needs" in result.stderr
    return tmp_path / "own.npz"


def test_the_model_learns_what_its_wiki_links(model):
    (phrase,) = load_extractor(model).extract("Then Zoe Quill took up net mending.")
    assert phrase.text == "net mending"
    assert phrase.link_probability == pytest.approx((30 + phrase.probability) / (40 + 1))


def test_an_article_is_left_out_of_its_own_link_probabilities(write_dump, tmp_path):
    """No anchor recurs here, so a model that leaned on known anchors would find nothing."""
    pages = [
        (f"P{n}", f"He met [[Abel{n} Kent{n}]] one day. [[Category:Living people]]")
        for n in range(30)
    ]
    run_training(write_dump(pages), tmp_path / "model.npz")
    (phrase,) = load_extractor(tmp_path / "model.npz").extract("He met Zoe Quill one day.")
    assert phrase.text == "Zoe Quill"


def test_the_method_uses_a_model_of_ones_own(model):
    pages = [{"id": n, "text": f"Ann Lee likes net mending. Item{n}."} for n in "12"]
    own = namesakes.disambiguate("Ann Lee", pages, method=Keyphrase(phrase_model=model))
    shipped = namesakes.disambiguate("Ann Lee", pages, method=Keyphrase())
    assert own.to_dict()["settings"]["phrase_model"] == str(model)
    assert own.clustering.affinities[0, 1] > 5 * shipped.clustering.affinities[0, 1]


def test_the_order_of_articles_makes_no_difference(model, write_dump, tmp_path):
    run_training(write_dump((BIOGRAPHIES + OTHERS)[::-1]), tmp_path / "reversed.npz")
    assert (tmp_path / "reversed.npz").read_bytes() == model.read_bytes()


def test_a_replaced_model_is_read_again(model, write_dump):
    assert len(load_extractor(model).table.key) > 2
    run_training(write_dump(BIOGRAPHIES), model, "--phrases", "2")
    assert len(load_extractor(model).table.key) == 2


def test_a_bad_dump_leaves_the_model_untouched(model, write_dump, tmp_path):
    cut = write_dump(BIOGRAPHIES, "cut.xml.bz2")
    cut.write_bytes(cut.read_bytes()[:-20])
    causes = {
        cut: "cut off",
        write_dump(OTHERS): "no biography",
        SHIPPED: "not a MediaWiki dump",
        tmp_path / "missing.xml": "No such file",
        tmp_path: "directory",
        model: "it is the dump",
    }
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for dump, cause in causes.items():
        with pytest.raises(NamesakesError, match=cause):
            run_training(dump, model)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_file_that_is_no_model_is_never_overwritten(write_dump):
    dump, other = write_dump(BIOGRAPHIES), write_dump(OTHERS, "other.xml")
    with pytest.raises(NamesakesError, match=r"must end in \.npz"):
        run_training(dump, other)
    assert other.read_text().startswith("<mediawiki")


def test_a_full_disk_leaves_the_model_untouched(model, monkeypatch):
    def fail(file, **arrays):
        file.write(b"PK")
        raise OSError(28, "No space left on device")

    before = {file: file.read_bytes() for file in model.parent.iterdir()}
    monkeypatch.setattr(np, "savez_compressed", fail)
    with pytest.raises(ModelError, match="No space"):
        save_extractor(load_extractor(), model)
    assert {file: file.read_bytes() for file in model.parent.iterdir()} == before


def test_a_wrong_model_is_refused(model, tmp_path):
    (tmp_path / "cut.npz").write_bytes(model.read_bytes()[:-100])
    (tmp_path / "empty.npz").touch()
    np.savez(tmp_path / "other.npz", weights=[1])
    with np.load(model) as arrays:
        np.savez(tmp_path / "older.npz", **{**arrays, "format": "namesakes key phrases 0"})
    for name in ("cut", "empty", "other", "older"):
        with pytest.raises(ModelError, match="not a key-phrase model"):
            load_extractor(tmp_path / f"{name}.npz")
    with pytest.raises(ModelError, match="No such file"):
        load_extractor(tmp_path / "missing.npz")
