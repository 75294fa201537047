"""`namesakes case`."""

import typer

case = typer.Typer(help="List, show and correct saved cases.", no_args_is_help=True)
