"""Statements in languages other than English: one reader, driven by the lists of each language."""
