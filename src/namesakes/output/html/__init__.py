"""The report: one HTML file that loads nothing, and in which text from pages stays text."""

from namesakes.people import Result


def as_html(result: Result) -> str:
    # Jinja takes longer to import than the command may take to start.
    from namesakes.output.html.rendering import render_report

    return render_report(result)
