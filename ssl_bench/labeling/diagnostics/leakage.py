"""Detect target leakage: columns populated only on labeled rows, or that alone predict y."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from ssl_bench.utils.arrays import UNLABELED, Array

_SIGNIFICANCE_LEVEL = 1e-4  # the probability of dropping a valid column
_MAX_RELATIVE_ERROR = 0.05  # of a leaking column, relative to predicting the majority class


@dataclass(frozen=True)
class Leakage:
    labeled_only_columns: tuple[str, ...]  # populated where the label is, so of no use elsewhere
    predictive_columns: tuple[str, ...]  # populated everywhere, and each alone predicts the label


def find_leakage(columns: pd.DataFrame, y: Array) -> Leakage:
    """Test each column. ``y`` has a class index or -1 for each row."""
    is_labeled = y != UNLABELED
    is_counted = ~columns[is_labeled].duplicated().to_numpy()  # Duplicates agree in every column.
    is_counted |= is_counted.sum() < 0.2 * len(is_counted)  # unless few distinct rows exist
    labeled_only_columns, predictive_columns = [], []
    for name, column in columns.items():
        is_categorical = column.dtype == "category"
        is_text = pd.api.types.is_string_dtype(column.dtype) and not is_categorical
        codes = pd.factorize(column.replace("", None) if is_text else column, sort=True)[0]
        is_predictive = _is_predictive(
            codes[is_labeled][is_counted],
            y[is_labeled][is_counted],
            not (is_text or is_categorical),
        )
        if _is_labeled_only(codes[is_labeled], codes[~is_labeled], is_predictive):
            labeled_only_columns.append(str(name))
        elif is_predictive:
            predictive_columns.append(str(name))
    return Leakage(tuple(labeled_only_columns), tuple(predictive_columns))


def _is_labeled_only(labeled_codes: Array, unlabeled_codes: Array, is_predictive: bool) -> bool:
    """Return whether unlabeled rows share a placeholder that labeled rows lack. -1 is missing."""
    if not len(unlabeled_codes) or not len(labeled_codes):
        return False
    placeholder = np.bincount(unlabeled_codes + 1).argmax() - 1
    labeled_count = int((labeled_codes == placeholder).sum())
    unlabeled_count = int((unlabeled_codes == placeholder).sum())
    row_count = len(labeled_codes) + len(unlabeled_codes)
    p_value = hypergeom.cdf(
        labeled_count, row_count, labeled_count + unlabeled_count, len(labeled_codes)
    )
    unlabeled_fraction = unlabeled_count / len(unlabeled_codes)
    is_exact_match = placeholder < 0 and labeled_count == 0 and unlabeled_fraction == 1
    if p_value > _SIGNIFICANCE_LEVEL and not is_exact_match:
        return False
    if placeholder < 0:
        difference = unlabeled_fraction - labeled_count / len(labeled_codes)
        return difference > (0.2 if is_predictive else 0.7)
    return is_predictive and unlabeled_fraction > 0.98


def _is_predictive(codes: Array, y: Array, is_ordered: bool) -> bool:
    """Return whether rows with an equal or, if ``is_ordered``, adjacent code share their label."""
    if len(y) < 12:
        return False
    code_counts = pd.Series(y).groupby(codes).transform("size").to_numpy()
    same_label_counts = pd.Series(y).groupby([codes, y]).transform("size").to_numpy()
    is_correct = 2 * (same_label_counts - 1) > code_counts - 1  # a leave-one-out majority vote
    if is_ordered:
        order = np.argsort(codes, kind="stable")
        matches_previous = np.empty(len(y), bool)
        matches_previous[order] = np.append(True, y[order][1:] == y[order][:-1])
        is_correct = np.where(code_counts > 1, is_correct, matches_previous)
    is_scored = np.bincount(y)[y] > 1
    majority_errors = is_scored.sum() - np.bincount(y).max()
    error_count = (~is_correct & is_scored).sum()
    return bool(majority_errors >= 5 and error_count <= _MAX_RELATIVE_ERROR * majority_errors)
