"""The review app and its HTTP API. Routes only translate: the logic is the library's."""
