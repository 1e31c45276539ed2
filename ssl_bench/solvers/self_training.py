"""Class-balanced, self-paced self-training of ridge regression.

Every step regresses on all rows, so one factorization serves all steps and all problems. Rows get
leave-one-out scores, so that a wrong pseudo-label cannot confirm itself. The constants were chosen
on the development datasets of docs/auto.md.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import get_blas_funcs
from sklearn.preprocessing import normalize

from ssl_bench.solvers.class_balance import (
    compute_argmax_and_margin,
    compute_boundary_density,
    compute_predicted_priors,
    compute_pseudo_label_weights,
    compute_sinkhorn_offsets,
    estimate_class_priors,
    select_pseudo_labels,
)
from ssl_bench.solvers.feature_maps import (
    AffineMap,
    MappedFeatures,
    TransformChain,
    compute_nystroem_features,
)
from ssl_bench.solvers.graph.construction import build_knn_graph
from ssl_bench.solvers.linalg import invert_cholesky_factor
from ssl_bench.solvers.linear.ridge import WeightedRidge
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    compute_total_variance,
    encode_one_hot,
    iter_row_blocks,
    sum_arrays,
)
from ssl_bench.utils.memoization import memoize

N_STEPS = 12
FINAL_FRACTION = 0.95  # of the unlabeled rows that are pseudo-labeled in the last steps
NEIGHBOR_WEIGHT = 0.35  # of the neighbors' mean score in a row's score
_INITIAL_LAM = 0.04  # penalty of the labeled-only model, times the total variance
_INITIAL_SCORES_WEIGHT = 0.75  # of a problem's initial_scores, against that model's
_PRIOR_UPDATE_RATE = 0.3  # per step, of estimated class priors toward the predicted ones
_MIN_DENSITY_DECREASE = 0.012  # in boundary density, for other priors to replace the labels'
_MAX_R2_DECREASE = 0.1  # that other priors may cause


class SelfTrainingProblem(NamedTuple):
    labels: Array  # (n_samples,); -1 marks an unlabeled row
    balance: str  # the source of the class priors: labeled, even, estimated, none or auto
    initial_scores: Array | None = None  # (n_samples, n_classes)
    soft_selection: bool = False  # weights rows continuously, which float32 needs to be stable


@dataclass(frozen=True)
class SelfTrainingResult:
    balance: str
    class_priors: Array | None
    model: AffineMap
    leave_one_out_scores: Array  # (n_samples, n_classes)
    scores: Array  # the same, averaged with the neighbors' if there is a graph
    selected_mask: Array  # the rows that had a class target in the last regression
    r2_score: float  # leave-one-out R^2 of the assigned one-hot labels, averaged over classes


def average_results(results: list[SelfTrainingResult]) -> SelfTrainingResult:
    """Return the first of ``results``, with the mean model and mean scores of all."""
    parts = [(r.model.coef, r.model.intercept, r.leave_one_out_scores, r.scores) for r in results]
    coef, intercept, leave_one_out_scores, scores = (
        sum_arrays(part) / len(results) for part in zip(*parts, strict=True)
    )
    model = AffineMap(coef, intercept)
    return replace(
        results[0], model=model, leave_one_out_scores=leave_one_out_scores, scores=scores
    )


def build_selection_schedule(
    n_steps: int = N_STEPS, final_fraction: float = FINAL_FRACTION, self_paced: bool = True
) -> Array:
    """Return the fraction of unlabeled rows to pseudo-label in each step.

    With ``self_paced`` it grows linearly for two thirds of the steps; otherwise it is constant.
    """
    n_ramp_steps = np.ceil(2 * n_steps / 3) if self_paced else 1
    return final_fraction * np.minimum(1, np.arange(1, n_steps + 1) / n_ramp_steps)


class SelfTrainer:
    """Self-training on the features ``rows``, with the penalty ``lam`` times their total variance.

    With ``carry``, the target of a row that is not selected is its previous score, which
    approximates a zero weight. Otherwise it is the mean target, which damps the directions in
    which such rows vary. The row-stochastic matrix ``transition`` mixes in the neighbors' scores.
    """

    def __init__(
        self, rows: Array, lam: float, carry: bool, transition: sparse.csr_array | None = None
    ) -> None:
        self._rows, self._carry = rows, carry
        self._neighbor_weights = (
            None if transition is None else (NEIGHBOR_WEIGHT * transition).astype(rows.dtype)
        )
        self._variance = compute_total_variance(rows)
        self._mean = rows.mean(axis=0, dtype=np.float64).astype(rows.dtype)
        blocks = list(iter_row_blocks(*rows.shape))
        gram = np.zeros((rows.shape[1], rows.shape[1]))
        for block in blocks:
            centered = rows[block] - self._mean
            gram += centered.T @ centered
        min_penalty = 10 * np.finfo(rows.dtype).eps * gram.trace()
        gram[np.diag_indices_from(gram)] += max(lam * self._variance, min_penalty)
        factor = invert_cholesky_factor(gram).astype(rows.dtype)
        self._inverse = factor.T @ factor
        trmm = get_blas_funcs("trmm", (rows,))
        whitened = (trmm(1.0, factor, (rows[b] - self._mean).T, lower=True) for b in blocks)
        leverages = np.concatenate([np.einsum("ij,ij->j", part, part) for part in whitened])
        self._leverages = np.minimum(leverages, 0.999)[:, None]

    def fit(self, problem: SelfTrainingProblem, schedule: Array) -> SelfTrainingResult:
        """Self-train, pseudo-labeling the fraction ``schedule[i]`` of unlabeled rows in step i.

        ``balance="auto"`` keeps the labels' class priors unless other priors give a clearly lower
        boundary density, because wrong priors force a decision boundary through a cluster.
        """
        balances = [problem.balance]
        if problem.balance == "auto":
            is_even = np.ptp(estimate_class_priors(problem.labels)) == 0
            balances = ["labeled", "estimated"] if is_even else ["labeled", "estimated", "even"]
        default, *others = self.fit_batch([problem._replace(balance=b) for b in balances], schedule)
        # A collapsed class has no boundary, and so a low density, but also a low R^2.
        others = [r for r in others if r.r2_score > default.r2_score - _MAX_R2_DECREASE]
        costs = [compute_boundary_density(r.leave_one_out_scores) for r in (default, *others)]
        costs[1:] = [cost + _MIN_DENSITY_DECREASE for cost in costs[1:]]
        return [default, *others][np.argmin(costs)]

    def fit_batch(
        self, problems: list[SelfTrainingProblem], schedule: Array
    ) -> list[SelfTrainingResult]:
        """Solve all ``problems`` together, as blocks of columns of one regression a step."""
        n_classes, dtype = problems[0].labels.max() + 1, self._rows.dtype
        blocks = [slice(i * n_classes, (i + 1) * n_classes) for i in range(len(problems))]
        keys = [(id(problem.labels), id(problem.initial_scores)) for problem in problems]
        distinct = dict(zip(keys, problems, strict=True))
        initial = {key: self._compute_initial_scores(problem) for key, problem in distinct.items()}
        loo_scores = np.asfortranarray(np.hstack([initial[key] for key in keys]))
        priors = [_initialize_priors(p, initial[k]) for p, k in zip(problems, keys, strict=True)]
        targets, means = np.empty_like(loo_scores), np.empty(loo_scores.shape[1], dtype)
        weights = np.empty((len(problems), len(loo_scores)))
        for step, fraction in enumerate(schedule):
            scores = self._mix_neighbor_scores(loo_scores)
            for i, (problem, block, prior) in enumerate(zip(problems, blocks, priors, strict=True)):
                is_estimated = problem.balance == "estimated" and step >= len(schedule) // 4
                if is_estimated and prior is not None:
                    predicted_prior = compute_predicted_priors(scores[:, block])
                    prior += _PRIOR_UPDATE_RATE * (predicted_prior - prior)
                balanced = scores[:, block] + compute_sinkhorn_offsets(scores[:, block], prior)
                is_soft = problem.soft_selection
                select = compute_pseudo_label_weights if is_soft else select_pseudo_labels
                classes, weights[i] = select(balanced, problem.labels, fraction)
                targets[:, block], means[block] = self._build_targets(
                    scores[:, block], classes, weights[i]
                )
            coef, loo_scores = self._solve_ridge(targets)
            loo_scores += means
        intercepts, scores = means - self._mean @ coef, self._mix_neighbor_scores(loo_scores)
        offsets = np.empty_like(means)
        for problem, block, prior in zip(problems, blocks, priors, strict=True):
            offsets[block] = compute_sinkhorn_offsets(scores[:, block], prior)
            predicted = compute_argmax_and_margin(scores[:, block] + offsets[block])[0]
            classes = np.where(problem.labels == UNLABELED, predicted, problem.labels)
            targets[:, block] = encode_one_hot(classes, n_classes, dtype)
        targets -= targets.mean(axis=0)
        errors = np.square(targets - self._solve_ridge(targets)[1]).sum(axis=0)
        r2_scores = 1 - errors / np.square(targets).sum(axis=0)
        return [
            SelfTrainingResult(
                problem.balance,
                priors[i],
                AffineMap(coef[:, block].copy(), intercepts[block] + offsets[block]),
                loo_scores[:, block] + offsets[block],
                scores[:, block] + offsets[block],
                weights[i] > 0,
                float(r2_scores[block].mean()),
            )
            for i, (problem, block) in enumerate(zip(problems, blocks, strict=True))
        ]

    def _compute_initial_scores(self, problem: SelfTrainingProblem) -> Array:
        """Return the scores of class-weighted ridge regression on the labeled rows."""
        rows, is_labeled = self._rows, problem.labels != UNLABELED
        y_labeled = problem.labels[is_labeled]
        counts = np.bincount(y_labeled)
        fit = WeightedRidge(rows[is_labeled]).solve(
            (counts.mean() / counts)[y_labeled],
            encode_one_hot(y_labeled, len(counts)),
            _INITIAL_LAM * self._variance,
        )
        scores = rows @ fit.coef.astype(rows.dtype) + fit.intercept.astype(rows.dtype)
        if problem.initial_scores is not None:
            scores += _INITIAL_SCORES_WEIGHT * (problem.initial_scores - scores)
        return scores

    def _mix_neighbor_scores(self, scores: Array) -> Array:
        if self._neighbor_weights is None:
            return scores
        mixed = (1 - NEIGHBOR_WEIGHT) * scores
        mixed += self._neighbor_weights @ scores
        return mixed

    def _build_targets(self, scores: Array, classes: Array, weights: Array) -> tuple[Array, Array]:
        """Return centered regression targets, and the mean that was subtracted."""
        total_weight = float(weights.sum())
        mean = np.bincount(classes, weights, scores.shape[1]) / total_weight
        mean, weights = mean.astype(scores.dtype), weights.astype(scores.dtype)
        # Without carry, the selected rows are upweighted to preserve the scale of the scores.
        scale = 1.0 if self._carry else len(weights) / total_weight
        targets = np.outer(-scale * mean, weights).T
        targets[np.arange(len(classes)), classes] += scale * weights
        if self._carry:
            targets += (scores - scores.mean(axis=0)) * (1 - weights)[:, None]
        return targets, mean

    def _solve_ridge(self, targets: Array) -> tuple[Array, Array]:
        """Return the coefficients, and the centered leave-one-out scores."""
        moments = targets.T @ self._rows - np.outer(targets.sum(axis=0), self._mean)
        coef = moments @ self._inverse
        scores = (coef @ self._rows.T).T
        scores -= coef @ self._mean
        scores -= self._leverages * targets
        scores /= 1 - self._leverages
        return coef.T, scores


def _initialize_priors(problem: SelfTrainingProblem, scores: Array) -> Array | None:
    match problem.balance:
        case "none":
            return None
        case "even":
            return np.full(scores.shape[1], 1 / scores.shape[1])
        case "labeled":
            return estimate_class_priors(problem.labels)
        case _:
            return compute_predicted_priors(scores)


@dataclass(frozen=True)
class _NeighborMixingScorer:
    """Mixes a model's scores of new rows with the scores of their nearest training rows."""

    model: TransformChain
    training_rows: Array
    training_scores: Array
    n_neighbors: int

    def __call__(self, rows: Array) -> Array:
        neighbor_scores = interpolate_neighbor_scores(
            self.training_rows, self.training_scores, self.n_neighbors, rows
        )
        return (1 - NEIGHBOR_WEIGHT) * self.model(rows) + NEIGHBOR_WEIGHT * neighbor_scores


@dataclass(frozen=True)
class SelfTrainingModel:
    """The parts of a self-training model that do not depend on the labels."""

    inputs: MappedFeatures
    feature_map: TransformChain  # from the inputs to the trainer's features
    n_neighbors: int
    trainer: SelfTrainer

    def build_scorer(self, result: SelfTrainingResult) -> TransformChain:
        """Return the map from new rows to their class scores."""
        model = self.feature_map.append_step(result.model)
        if not self.n_neighbors:
            return self.inputs.transform.append_step(model)
        scores = result.leave_one_out_scores
        mixing = _NeighborMixingScorer(model, self.inputs.rows, scores, self.n_neighbors)
        return self.inputs.transform.append_step(mixing)


def build_self_training_model(
    inputs: MappedFeatures,
    *,
    lam: float,
    n_landmarks: int = 0,
    n_neighbors: int = 0,
    carry: bool = False,
    seed: int | None = None,
    precise: bool = False,
) -> SelfTrainingModel:
    """Factorize the regression on ``inputs``, or on ``n_landmarks`` Nystroem features of them."""
    feature_map, trainer = _build_trainer(
        inputs.rows, lam, n_landmarks, n_neighbors, carry, seed, precise
    )
    return SelfTrainingModel(inputs, feature_map, n_neighbors, trainer)


@memoize
def _build_trainer(
    rows: Array,
    lam: float,
    n_landmarks: int,
    n_neighbors: int,
    carry: bool,
    seed: int | None,
    precise: bool,
) -> tuple[TransformChain, SelfTrainer]:
    features = MappedFeatures(rows)
    if n_landmarks:
        features = compute_nystroem_features(rows, n_landmarks, seed, precise)
    transition = normalize(build_knn_graph(rows, n_neighbors), "l1") if n_neighbors else None
    return features.transform, SelfTrainer(features.rows, lam, carry, transition)
