"""Files that hold one search result in each row."""
