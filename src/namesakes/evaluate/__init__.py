"""Scores answers against gold clusters."""
