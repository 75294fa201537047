"""A sweep as a picture: the clusters found, and the score, against the first setting swept."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from namesakes.errors import InputError
from namesakes.evaluate.sweep import Sweep
from namesakes.evaluate.sweep_report import describe

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_ENDINGS = (".svg", ".png", ".pdf")
_MOST_IN_LEGEND = 10


def check_plot_file(path: Path) -> None:
    """Refuses, before the sweep, a plot that could not be drawn after it."""
    if path.suffix.lower() not in _ENDINGS:
        raise InputError(f"cannot write {path}: a plot must end in {', '.join(_ENDINGS)}")
    if not find_spec("matplotlib"):
        raise InputError("a plot needs Matplotlib: pip install matplotlib")


def write_plot(sweep: Sweep, path: Path) -> None:
    check_plot_file(path)
    try:
        figure(sweep).savefig(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def figure(sweep: Sweep) -> "Figure":
    """One line for each name. The other settings are held at their best values."""
    from matplotlib.figure import Figure

    along = next(iter(sweep.grid))
    held = {name: value for name, value in sweep.best().settings.items() if name != along}
    trials = [t for t in sweep.trials if all(t.settings[n] == v for n, v in held.items())]
    if all(type(value) in (int, float) for value in sweep.grid[along]):
        trials.sort(key=lambda trial: trial.settings[along])
        x = [trial.settings[along] for trial in trials]
    else:
        x = [_literal(str(trial.settings[along])) for trial in trials]
    drawing = Figure(figsize=(10, 4), layout="constrained")
    clusters, scores = drawing.subplots(1, 2)
    few = len(sweep.names) <= _MOST_IN_LEGEND
    for name in sweep.names:
        style = {"marker": "o", "label": _literal(name)} if few else {"color": "0.8"}
        clusters.plot(x, [trial.clusters[name] for trial in trials], **style)
        scores.plot(x, [trial.by_name[name].f() for trial in trials], **style)
    mean = {"color": "black", "linestyle": "--", "label": "Mean"}
    clusters.plot(x, [sum(t.clusters.values()) / len(t.clusters) for t in trials], **mean)
    scores.plot(x, [trial.scores.mean() for trial in trials], **mean)
    clusters.set(xlabel=along, ylabel="Clusters", ylim=(0, None))
    scores.set(xlabel=along, ylabel="B-cubed F", ylim=(0, 1.02))
    clusters.legend()
    drawing.suptitle(_literal(describe(held)))
    return drawing


def _literal(text: str) -> str:
    """Matplotlib reads text between dollar signs as a formula."""
    return text.replace("$", r"\$")
