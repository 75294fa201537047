"""Sources give captures. A bad page becomes a capture with a `problem`; a bad source raises."""
