"""``--predictions NAME=FILE``: scoring the predictions of a method that ran elsewhere."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import SUBSETS, Role, Split
from ssl_bench.experiment.exchange.split_table import (
    KEY_COLUMNS,
    PROBABILITY_COLUMN,
    SplitTable,
    parse_numbers,
)
from ssl_bench.experiment.split_sets import SplitSet
from ssl_bench.experiment.trial.result import TrialResult, score_predictions
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError, format_name_list

_PREDICTION_COLUMNS = ("prediction", "predicted", "predictions", "pred", "y_pred")
# The columns of `ssl-bench splits` and of load_run's predictions that are not predictions.
_OTHER_COLUMNS = (*KEY_COLUMNS, "role", "subset", "method", "label_budget", "y_true")
_MISSING_TEXTS = ("", "na", "nan")
# Other programs write fewer digits: four decimals of `labeled`, and two of a probability.
_FRACTION_TOLERANCE, _PROBABILITY_TOLERANCE, _MAX_SUM_TOLERANCE = 1e-4, 0.005 + 1e-9, 0.1
_MAX_LISTED_CLASSES = 12


def validate_dataset_names(path: Path, names: Sequence[str]) -> None:
    """Raise InputError for a line of a dataset that is not among ``names``."""
    table = SplitTable.read(path)
    if "dataset" in table.frame and (is_surplus := ~table.frame.dataset.isin(names)).any():
        name = table.frame.dataset[is_surplus].iloc[0]
        raise table.make_error(is_surplus, f"surplus row: this run has no dataset {name}.")


def score_predictions_file(
    path: Path, dataset: Dataset, names: list[str], split_sets: list[SplitSet]
) -> list[list[TrialResult]]:
    """Return the result of each split of each set. A file without test rows is transductive."""
    table = SplitTable.read(path).select_dataset(names, len(dataset.y))
    frame = table.frame
    if "role" in frame:  # the predictions were added to a copy of the splits
        frame = frame[frame.role.str.lower() != "labeled"]
    n_repeats = max(len(split_set.splits) for split_set in split_sets)
    if frame.repeat.min() == 1 and frame.repeat.max() == n_repeats:
        frame = frame.assign(repeat=frame.repeat - 1)  # MATLAB and R count from 1
    probabilities = _read_probabilities(table, frame, dataset.classes)
    lines = frame[["repeat", "row"]].assign(
        y_pred=_read_classes(table, frame, dataset.classes, probabilities),
        set_index=_match_split_sets(table, frame, split_sets),
        position=np.arange(len(frame)),
    )
    by_split, has_test_rows = {}, False
    for (set_index, repeat), split_lines in lines.groupby(["set_index", "repeat"]):
        split = _find_split(table, split_lines, split_sets[set_index].splits, repeat)
        by_split[set_index, repeat] = predicted = split_lines[split_lines.y_pred != UNLABELED]
        has_test_rows |= bool((split.roles[predicted.row] == Role.TEST).any())

    def score_split(set_index: int, repeat: int) -> TrialResult:
        split_set, predicted = split_sets[set_index], by_split.get((set_index, repeat), lines[:0])
        split, positions = split_set.splits[repeat], np.full(len(dataset.y), -1)
        positions[predicted.row] = predicted.position
        is_transductive = not has_test_rows and "unlabeled" in split_set.subsets
        by_subset = {}
        for subset in ["unlabeled"] if is_transductive else split_set.subsets:
            rows = split.get_indices(SUBSETS[subset])
            if len(missing := rows[positions[rows] < 0]):
                raise InputError(
                    f"{path} is missing {len(missing):,} {subset} row(s) of {dataset.name} at "
                    f"labeled={split_set.labeled}, repeat {repeat}. The first is row "
                    f"{missing[0] + 1}."
                )
            by_subset[subset] = positions[rows]
        y_pred = {name: lines.y_pred.to_numpy()[indices] for name, indices in by_subset.items()}
        y_proba = {
            name: probabilities[indices]
            for name, indices in by_subset.items()
            if probabilities is not None
        }
        return TrialResult(score_predictions(dataset.y, split, y_pred, y_proba))

    return [
        [score_split(set_index, repeat) for repeat in range(len(split_set.splits))]
        for set_index, split_set in enumerate(split_sets)
    ]


def _find_split(table: SplitTable, lines: pd.DataFrame, splits: list[Split], repeat: int) -> Split:
    """Return the split ``repeat``, after checking that ``lines`` can belong to it."""
    if not 0 <= repeat < len(splits):
        raise table.make_error(lines.row >= 0, f"surplus row: the run has {len(splits)} splits.")
    surplus_rows = lines.row[splits[repeat].get_mask(Role.LABELED, Role.ABSENT)[lines.row]]
    if len(surplus_rows):
        raise table.make_error(
            surplus_rows >= 0,
            f"surplus row: row {surplus_rows.iloc[0] + 1} is neither unlabeled nor a test row in "
            "this split. Were the predictions made on this run's splits?",
        )
    return splits[repeat]


def _match_split_sets(table: SplitTable, frame: pd.DataFrame, split_sets: list[SplitSet]) -> Array:
    """Return the index of each line's split set."""
    fractions = [split_set.labeled for split_set in split_sets]
    if "labeled" not in frame:
        if len(fractions) > 1:
            raise InputError(
                f"{table.path} has no column `labeled`, and the run has several label budgets."
            )
        return np.zeros(len(frame), np.intp)
    differences = np.abs(frame.labeled.to_numpy()[:, None] - fractions)
    is_surplus = pd.Series(differences.min(axis=1) > _FRACTION_TOLERANCE, frame.index)
    if is_surplus.any():
        fraction = frame.labeled[is_surplus].iloc[0]
        problem = f"surplus row: labeled is {fraction}, and the run has {fractions}."
        raise table.make_error(is_surplus, problem)
    return differences.argmin(axis=1)


def _read_probabilities(
    table: SplitTable, frame: pd.DataFrame, classes: tuple[str, ...]
) -> Array | None:
    """Return shape (n_lines, n_classes), with NaN on blank lines; None without such columns."""
    suffixes = {name: match[1] for name in frame if (match := PROBABILITY_COLUMN.fullmatch(name))}
    class_indices = _match_classes(list(suffixes.values()), classes)
    # Other columns may belong to the classes of another dataset in the same file.
    columns = {
        name: class_indices[text] for name, text in suffixes.items() if text in class_indices
    }
    is_blank = pd.Series(True, frame.index)
    for name in columns:
        is_blank &= frame[name].str.lower().isin(_MISSING_TEXTS)
    if len(suffixes) > 1 and not columns and (frame[list(suffixes)] != "").any(axis=None):
        raise InputError(
            f"{table.path}: the columns {format_name_list(list(suffixes))} name none of the "
            f"classes {format_name_list(classes, _MAX_LISTED_CLASSES)}."
        )
    if is_blank.all():
        return None
    probabilities = np.zeros((len(frame), len(classes)))
    for name, class_index in columns.items():
        values = parse_numbers(frame[name])
        if (is_invalid := ~is_blank & ~((values >= 0) & (values <= 1 + 1e-6))).any():
            problem = f"{name} is '{frame[name][is_invalid].iloc[0]}', which is not in [0, 1]."
            raise table.make_error(is_invalid, problem)
        probabilities[:, class_index] += values
    sums = pd.Series(probabilities.sum(axis=1), frame.index)
    tolerance = min(_PROBABILITY_TOLERANCE * len(columns), _MAX_SUM_TOLERANCE)
    if (is_invalid := abs(sums - 1) > tolerance).any():
        raise table.make_error(
            is_invalid,
            f"the probabilities sum to {sums[is_invalid].iloc[0]:.4g}, not 1. Give a column "
            f"probability_CLASS for each of {format_name_list(classes, _MAX_LISTED_CLASSES)}.",
        )
    return probabilities / sums.to_numpy()[:, None]


def _read_classes(
    table: SplitTable, frame: pd.DataFrame, classes: tuple[str, ...], probabilities: Array | None
) -> Array:
    """Return each line's predicted class index, or -1 where the line has no prediction."""
    columns = [name for name in frame if name in _PREDICTION_COLUMNS]
    if not columns and probabilities is not None:
        return np.where(
            np.isnan(probabilities).any(axis=1), UNLABELED, probabilities.argmax(axis=1)
        )
    columns = columns or [name for name in frame if name not in _OTHER_COLUMNS]
    if len(columns) != 1:
        raise InputError(
            f"{table.path} needs one column `prediction` with each row's class, or a column "
            "probability_CLASS for each class."
        )
    texts = frame[columns[0]]
    distinct = list(texts.unique())
    missing = {text: UNLABELED for text in distinct if text.lower() in _MISSING_TEXTS}
    indices = texts.map(missing | _match_classes(distinct, classes))
    if (is_unknown := indices.isna()).any():
        choices = format_name_list(classes, _MAX_LISTED_CLASSES)
        problem = f"'{texts[is_unknown].iloc[0]}' is not one of the classes {choices}."
        raise table.make_error(is_unknown, problem)
    if probabilities is not None:
        lacks_probabilities = (indices != UNLABELED) & np.isnan(probabilities).any(axis=1)
        if lacks_probabilities.any():
            raise table.make_error(lacks_probabilities, "this prediction has no probabilities.")
    return indices.to_numpy(np.intp)


def _match_classes(texts: list[str], classes: tuple[str, ...]) -> dict[str, int]:
    """Map texts to class indices: by exact spelling, or else as numbers or ignoring case."""
    normalized = {_normalize_class(name): index for index, name in enumerate(classes)}
    matches = {
        text: normalized[key] for text in texts if (key := _normalize_class(text)) in normalized
    }
    return matches | {name: index for index, name in enumerate(classes) if name in texts}


def _normalize_class(name: str) -> float | str:
    with suppress(ValueError):
        return float(name)
    return name.casefold()
