"""Format the summary that `label` prints."""

from dataclasses import dataclass

import numpy as np
from tabulate import tabulate

from ssl_bench.labeling.confidence import AccuracyEstimate
from ssl_bench.labeling.diagnostics.distribution_shift import DistributionShift
from ssl_bench.labeling.pipeline import LabelingResult
from ssl_bench.labeling.prediction import LabelPredictions
from ssl_bench.methods.class_sizes import ClassSizeWarning
from ssl_bench.preprocessing.text_parsing import normalize_text
from ssl_bench.utils.arrays import UNLABELED
from ssl_bench.utils.validation import format_name_list


@dataclass(frozen=True)
class Summary:
    notes: tuple[str, ...]
    results: tuple[str, ...]
    warning_messages: tuple[str, ...]
    next_steps: tuple[str, ...]

    def __str__(self) -> str:
        warnings = tuple(f"Warning: {message}" for message in self.warning_messages)
        sections = self.notes, self.results, warnings, self.next_steps
        return "\n\n".join("\n".join(lines) for lines in sections if lines)


def build_summary(result: LabelingResult) -> Summary:
    headers = {name: header for name, (_, header) in result.output_layout.items()}
    notes, messages = list(result.notes), list(result.warning_messages)
    if headers["filled"].strip().lower() != "filled":
        notes.append(f"To keep your own columns, the added ones are {', '.join(headers.values())}.")
    earlier = result.source.earlier
    if (earlier.is_filled & (earlier.guesses == "")).any():
        messages.append(
            f"Rows where '{headers['filled']}' is true had no '{headers['guess']}' to show whether "
            "you corrected them, so they were predicted again. To keep one, set its "
            f"'{headers['filled']}' to false in the input. If that column is your own, give it a "
            "type with --column-type."
        )
    if (predictions := result.predictions) is None:
        results = ["Nothing can be predicted until two classes have a label."]
    else:
        if count := predictions.duplicate_count:
            notes.append(f"{count:,} labeled row(s) duplicate another, and count once.")
        estimate = predictions.accuracy if predictions.shift.is_representative else None
        results = [
            _format_class_table(result, estimate),
            "",
            *_format_accuracy(result, predictions),
        ]
        messages += _describe_shift(result, predictions.shift)
        messages += _describe_weak_model(result, estimate) if estimate else []
        for warning in predictions.warnings:
            if isinstance(warning, ClassSizeWarning):
                warning = warning.rename_classes(result.labels.classes)
            messages.append(str(warning))
    return Summary(tuple(notes), tuple(results), tuple(messages), _list_next_steps(result, headers))


def _format_class_table(result: LabelingResult, estimate: AccuracyEstimate | None) -> str:
    y, classes, row_count = result.labels.y, result.labels.classes, len(result.source.y)
    subsets = {"given": y[:row_count]} | ({"examples": y[row_count:]} if result.examples else {})
    subsets["filled"] = result.output_values["guess"][result.is_filled]
    table = {"class": [normalize_text(name)[:50] for name in classes]}
    for title, labels in subsets.items():
        sizes = np.bincount(labels[labels != UNLABELED], minlength=len(classes))
        table[title] = [f"{size:,}" for size in sizes]
    if estimate:
        table["expected recall"] = [
            "unknown" if np.isnan(r) else f"{r:.0%}" for r in estimate.recall
        ]
    alignment = ["left", *["right"] * (len(table) - 1)]
    text = str(tabulate(table, "keys", disable_numparse=True, colalign=alignment))
    return text + "\nRecall is the fraction of a class's rows that get its label." * bool(estimate)


def _format_accuracy(result: LabelingResult, predictions: LabelPredictions) -> list[str]:
    if (estimate := predictions.accuracy) is None:
        return [
            "No accuracy or confidence can be estimated: label two rows (or groups) of each class."
        ]
    if not predictions.shift.is_representative:
        return ["No accuracy can be estimated, because the labeled rows are not representative."]
    low, high = estimate.interval
    majority = result.labels.classes[estimate.majority_class]
    lines = [
        f"Accuracy to expect, by cross-validation on {estimate.row_count:,} given labels:",
        f"  {estimate.accuracy:6.1%}  this model (95% interval {low:.1%} to {high:.1%})",
        f"  {estimate.majority_accuracy:6.1%}  always guessing the majority class, {majority!r}",
    ]
    if "ask" in result.source.output_columns:
        lines.append("Rows selected by --ask are not a random sample, so this is approximate.")
    return lines


def _describe_shift(result: LabelingResult, shift: DistributionShift) -> list[str]:
    messages = []
    if not shift.is_representative:
        sentences = ["The labeled rows are not representative of the unlabeled ones."]
        if shift.shifted_columns:
            sentences.append(
                f"They differ in {format_name_list(map(repr, shift.shifted_columns))}."
            )
        if shift.has_poor_coverage:
            sentences.append(
                "Some clusters of rows have too few labels, and may be an unseen class."
            )
        if shift.has_easier_labeled_rows:
            sentences.append("The labeled rows are easier to classify.")
        sentences.append("Label more rows, chosen at random or by --ask 20.")
        messages.append(" ".join(sentences))
    if count := shift.novel_row_count:
        unlabeled = np.flatnonzero(result.source.y == UNLABELED)
        most_novel = unlabeled[np.argsort(shift.density_ratio, kind="stable")[: min(count, 3)]]
        locations = ", ".join(map(result.source.table.format_location, np.sort(most_novel)))
        messages.append(
            f"{count:,} of the {len(unlabeled):,} filled rows are unlike any labeled row, and have "
            f"low confidence. Label some of those first, such as {locations}."
        )
    return messages


def _describe_weak_model(result: LabelingResult, estimate: AccuracyEstimate) -> list[str]:
    if not estimate.beats_majority:
        is_inconclusive = estimate.accuracy > estimate.majority_accuracy + 0.1
        qualifier = ", as far as so few labels can show" * is_inconclusive
        return [
            f"The model is no better than guessing the majority class{qualifier}. Add labels, or "
            "columns that separate the classes."
        ]
    missed = [repr(result.labels.classes[i]) for i in np.flatnonzero(estimate.recall < 0.25)]
    message = f"Most rows of {format_name_list(missed)} will be missed. Label more of them."
    return [message] if missed else []


def _list_next_steps(result: LabelingResult, headers: dict[str, str]) -> tuple[str, ...]:
    filled_count, suspect_count = (result.output_values[n].sum() for n in ("filled", "suspect"))
    target = result.source.table.format_column(result.source.target)
    steps = [
        f"Filled {filled_count:,} label(s) and marked {suspect_count:,} given label(s) as suspect."
    ]
    if suspect_count:
        steps.append(f"'{headers['guess']}' shows the predicted class of each suspect row.")
    if result.query_rows is not None and not len(result.query_rows):
        steps.append("No row is left to ask for.")
    elif result.query_rows is not None:
        steps.append(
            f"Next, label the rows numbered 1 to {len(result.query_rows):,} in '{headers['ask']}', "
            f"in column {target}, and run `label` on the result."
        )
    if skipped_count := result.source.find_skipped_rows().sum():
        steps.append(
            f"{skipped_count:,} skipped row(s) are marked in '{headers['ask_skipped']}', "
            "and are not asked for again."
        )
    if filled_count:
        steps.append(
            f"To confirm a prediction, set '{headers['filled']}' to false; to correct one, change "
            f"{target}. Other predictions count as unlabeled on the next run."
        )
    return tuple(steps)
