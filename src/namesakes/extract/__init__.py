"""From captures to pages, and from pages to the entries for one name."""
