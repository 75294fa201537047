"""The rules that find values in a segment of text. Their grammar is English."""
