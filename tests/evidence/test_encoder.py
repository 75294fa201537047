import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from namesakes.errors import ModelError
from namesakes.language.encoder import load_encoder
from namesakes.language.encoder_files import REPOSITORY, REVISION


def test_like_passages_are_closer_and_neighbours_change_nothing():
    passages = ["a lightweight boxer", "he won the title fight", "a recipe for plum jam", ""]
    vectors = load_encoder().encode(passages)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2
    assert not vectors[3].any()
    assert np.array_equal(load_encoder().encode(passages[:1])[0], vectors[0])


def test_the_runtime_is_told_not_to_report_home():
    load_encoder()
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


FORK_WHILE_LOADING = """
import os, signal
from namesakes.language.encoder import load_encoder
encoder = load_encoder()
if not os.fork():
    signal.alarm(20)
    os._exit(not encoder.encode(["a"]).any())
assert os.wait()[1] == 0
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a fork that is safe with threads")
def test_a_process_that_is_forked_during_the_load_can_encode():
    subprocess.run([sys.executable, "-c", FORK_WHILE_LOADING], check=True)


def copy_encoder(folder):
    for file in ("tokenizer.json", "onnx/model_quantized.onnx"):
        shutil.copy(hf_hub_download(REPOSITORY, file, revision=REVISION), folder)


def test_a_folder_serves_in_place_of_the_hub(tmp_path):
    copy_encoder(tmp_path)
    assert np.array_equal(load_encoder(tmp_path).encode(["a"]), load_encoder().encode(["a"]))


def test_damaged_files_are_named(tmp_path):
    for file in ("tokenizer.json", "model_quantized.onnx"):
        (tmp_path / file).write_text("cut off")
    with pytest.raises(ModelError, match="damaged"):
        load_encoder(tmp_path).encode(["a"])
    copy_encoder(tmp_path)
    assert load_encoder(tmp_path).encode(["a"]).any()


def test_with_neither_hub_nor_folder_the_error_says_what_to_do(run, tmp_path):
    offline = {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1", "NAMESAKES_ENCODER": ""}
    done = run("demo", env=offline)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "--encoder or NAMESAKES_ENCODER" in done.stderr
