"""Rebuilds the default method's model."""
