"""The one pass over a page's text: mentions, lists, sentences, statements and private spans."""
