"""The command line. Results go to stdout; progress and errors go to stderr."""
