"""A sweep as JSON values and as tables."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from namesakes.evaluate.corpus import Scores
from namesakes.evaluate.measures import bootstrap_interval
from namesakes.evaluate.report import means
from namesakes.evaluate.sweep import Sweep, Trial
from namesakes.output.columns import text_table

_COLUMNS = {"P": "precision", "R": "recall", "F": "f", "Purity F": "purity_f"}
_MOST_COLUMNS_BY_NAME = 8
_WIDTH = 200


def sweep_report(sweep: Sweep) -> dict[str, Any]:
    return {
        "grid": {name: list(values) for name, values in sweep.grid.items()},
        "trials": [_trial(trial) for trial in sweep.trials],
        "best": dict(sweep.best().settings),
        "cross_validated": _cross_validated(sweep),
    }


def sweep_tables(sweep: Sweep) -> str:
    few = len(sweep.trials) <= _MOST_COLUMNS_BY_NAME
    by_name = _by_name(sweep) if few else "For each name's scores, use --format json.\n"
    return "\n".join([by_name, _by_settings(sweep), _choice(sweep)])


def describe(settings: Mapping[str, Any], between: str = ", ") -> str:
    return between.join(f"{name}={_written(value)}" for name, value in settings.items())


def _written(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _trial(trial: Trial) -> dict[str, Any]:
    names = {
        name: means(Scores({name: one})) | {"clusters": trial.clusters[name]}
        for name, one in trial.by_name.items()
    }
    return {
        "settings": dict(trial.settings),
        "mean": means(trial.scores) | {"clusters": fmean(trial.clusters.values())},
        "names": names,
        "warnings": {name: list(warnings) for name, warnings in trial.warnings.items()},
    }


def _cross_validated(sweep: Sweep) -> dict[str, Any] | None:
    scores = sweep.cross_validated()
    if scores is None:
        return None
    return {
        "mean": means(scores),
        "interval": {"f": bootstrap_interval(scores.values("f"))},
        "chosen": {name: dict(sweep.best(without=name).settings) for name in sweep.names},
    }


def _by_name(sweep: Sweep) -> str:
    def cell(scores: Scores) -> str:
        return f"{scores.mean('f'):.3f}/{scores.mean('purity_f'):.3f}"

    rows = [
        [name, *(cell(Scores({name: trial.by_name[name]})) for trial in sweep.trials)]
        for name in sweep.names
    ]
    rows += [[""], ["Mean", *(cell(trial.scores) for trial in sweep.trials)]]
    header = ["B-cubed F/purity F", *(describe(trial.settings, "\n") for trial in sweep.trials)]
    return _table(header, rows)


def _by_settings(sweep: Sweep) -> str:
    rows = [
        [
            describe(trial.settings),
            *(f"{trial.scores.mean(measure):.3f}" for measure in _COLUMNS.values()),
            f"{trial.scores.stranger_share:.3f}",
            f"{fmean(trial.clusters.values()):.1f}",
        ]
        for trial in sweep.trials
    ]
    return _table(["Mean over names", *_COLUMNS, "Stranger", "Clusters"], rows)


def _choice(sweep: Sweep) -> str:
    best = sweep.best()
    text = f"Best: {describe(best.settings)}, with F {best.scores.mean():.3f}\n"
    if scores := sweep.cross_validated():
        low, high = bootstrap_interval(scores.values("f"))
        text += (
            f"Cross-validated: F {scores.mean():.3f} (95% from {low:.3f} to {high:.3f}), "
            "with each name's settings chosen on the other names\n"
        )
    return text


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return text_table(header, rows, right=range(1, len(header)), width=_WIDTH)
