"""Tools for text that any stage may use."""
