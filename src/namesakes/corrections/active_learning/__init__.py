"""Active learning: which two pages to ask a human about next."""
