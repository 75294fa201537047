"""`dslim/bert-base-NER`, giving each of our tokens a probability for each label."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForTokenClassification, AutoTokenizer

from namesakes.language.entities.tokens import words_of

MODEL = "dslim/bert-base-NER"
# The student's order. MISC (nationalities, events, titles of works) is learned but not reported.
LABELS = ("O", "B-PER", "I-PER", "B-LOC", "I-LOC", "B-ORG", "I-ORG", "B-MISC", "I-MISC")
_PIECES_IN_BATCH = 1024


class Teacher:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        model = AutoModelForTokenClassification.from_pretrained(MODEL, dtype=torch.bfloat16)
        self.model = model.eval()
        self.columns = [model.config.label2id[label] for label in LABELS]

    def probabilities(self, sentences: Sequence[str]) -> NDArray[np.float16]:
        """A row for each token of `tagger_input(sentences)`, from the token's first word piece."""
        words = [words_of(sentence) for sentence in sentences]
        encoded = self.tokenizer(words, is_split_into_words=True, truncation=True, max_length=512)
        offsets = np.cumsum([1, *(len(own) + 1 for own in words)])
        rows = np.zeros((offsets[-1], len(LABELS)), np.float16)
        rows[:, 0] = 1
        for batch in _batches([len(pieces) for pieces in encoded["input_ids"]]):
            with torch.inference_mode():
                logits = self.model(torch.tensor([encoded["input_ids"][n] for n in batch])).logits
            for number, chances in zip(batch, logits.float().softmax(-1).numpy(), strict=True):
                owners = reversed(list(enumerate(encoded.word_ids(number))))
                first = {word: piece for piece, word in owners if word is not None}
                own = offsets[number] + np.array(list(first), np.intp)
                rows[own] = chances[list(first.values())][:, self.columns]
        return rows

    def word_vectors(self) -> dict[str, NDArray[np.float32]]:
        """The input embedding of every word piece that can start a word."""
        table = self.model.get_input_embeddings().weight.detach().float().numpy()
        pieces = sorted(self.tokenizer.get_vocab().items(), key=lambda item: item[1])
        return {piece: table[row] for piece, row in pieces if words_of(piece) == [piece]}


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Sentences of one length go together, so that nothing is spent on padding."""
    batches: list[list[int]] = []
    for number in sorted(range(len(lengths)), key=lengths.__getitem__):
        length = lengths[number]
        last = batches[-1] if batches else None
        if last and lengths[last[0]] == length and len(last) * length < _PIECES_IN_BATCH:
            last.append(number)
        else:
            batches.append([number])
    return batches
