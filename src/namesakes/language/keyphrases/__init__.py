"""Key phrases: the runs of words that a Wikipedia biography would make into links."""

from namesakes.language.keyphrases.extractor import Extractor, KeyPhrase
from namesakes.language.keyphrases.model_file import load_extractor, save_extractor

__all__ = ["Extractor", "KeyPhrase", "load_extractor", "save_extractor"]
