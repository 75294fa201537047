"""Distils the shipped entity tagger from `dslim/bert-base-NER`. See docs/markov.md."""
