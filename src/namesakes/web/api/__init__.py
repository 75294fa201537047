"""The JSON API. The app's own screens make every change through it."""
