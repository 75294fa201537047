"""Search results about fictional people, written for the demo. Every site is under .example."""

from pathlib import Path

NAME = "Robin Quillfeather"
PAGES = Path(__file__).with_name("results.jsonl")
