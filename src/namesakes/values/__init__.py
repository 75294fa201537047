"""Typed values. Each type parses, normalises and compares itself, and nothing else does."""
