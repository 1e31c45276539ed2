"""The group lasso against celer and skglm, and SS-GSR's solvers, scaling and ablation."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from problems import (
    TRANSDUCTIVE_DATASETS,
    Problem,
    load_dataset,
    make_paper_problem,
    make_problem,
    make_synthetic_problem,
)
from timing import Rows, measure_cpu_seconds, run_sections

from ssl_bench import GSR, SSGSR
from ssl_bench.data.split import LabelBudget
from ssl_bench.methods.gsr.models import Parameters, fit_model5_fast
from ssl_bench.solvers.group_lasso.code_graph import FastSolverOptions
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.memoization import memoization_scope

LAM, SMALL_BUDGET = 0.1, LabelBudget(0.05)
SHAPES = {
    "medium": (20_000, 100, 10),
    "tall": (200_000, 20, 4),
    "wide_sparse": (10_000, 20_000, 5, True),
    "many_classes": (30_000, 50, 200),
}


def measure_peer_seconds(
    peer: Any, atoms: Array, groups: Array, lam: float, x: Array, our_code: Array
) -> float:
    """Return the CPU time at the loosest tolerance that matches our objective within 1e-4."""

    def compute_objective(code: Array) -> float:
        penalty = np.sqrt(np.bincount(groups, code**2)).sum()
        return float(np.sum((x - code @ atoms) ** 2) / 2 + lam * penalty)

    for tol in 10.0 ** np.arange(-2, -10, -1):
        model = peer.GroupLasso(np.bincount(groups).tolist(), lam / len(x), tol=tol)
        seconds = measure_cpu_seconds(
            partial(model.set_params(fit_intercept=False).fit, atoms.T, x), 1
        )[0]
        if compute_objective(model.coef_) <= compute_objective(our_code) * (1 + 1e-4):
            break
    return seconds


def compare_predict() -> Rows:
    """Milliseconds per row of GSR.predict on 1,000 rows, and of the peers on four of them."""
    import celer
    import skglm

    rows = []
    for name, n_atoms, lam in [
        ("optdigits", 3823, LAM),
        ("optdigits", 562, "auto"),
        ("caltech7", 500, "auto"),
    ]:
        X, y_true = load_dataset(name)
        order = np.random.default_rng(0).permutation(len(X))
        atom_indices, queries = order[:n_atoms], X[order[n_atoms:][:1000]]
        atom_indices = atom_indices[np.argsort(y_true[atom_indices], kind="stable")]
        atoms, groups = X[atom_indices], y_true[atom_indices]
        model = GSR(lam).fit(atoms, groups)
        our_seconds = measure_cpu_seconds(partial(model.predict, queries))[0] / len(queries)
        Z = GSR(lam).fit(np.vstack([atoms, queries[:4]]), np.r_[groups, [-1] * 4]).Z_
        codes = Z[:n_atoms, n_atoms:].toarray().T
        row = {"dataset": name, "atoms": n_atoms, "lam": lam, "ours": 1000 * our_seconds}
        for peer in (celer, skglm):
            solve = partial(measure_peer_seconds, peer, atoms, groups, model.lam_)
            solve(queries[0], 0 * codes[0])  # compiles
            row[peer.__name__] = 1000 * np.mean(list(map(solve, queries, codes, strict=False)))
        rows.append(row | {"ratio": min(row["celer"], row["skglm"]) / row["ours"]})
    return rows


def measure_growth() -> Rows:
    """Seconds for a fit at 10% labels, and its growth from a tenth of the rows."""
    rows = []
    for name, (n_rows, *shape) in SHAPES.items():
        small, large = (
            make_synthetic_problem(n_rows // 10, *shape),
            make_synthetic_problem(n_rows, *shape),
        )
        rows.append(row := {"shape": name})
        for title, model in {"gsr": GSR(), "ssgsr": SSGSR()}.items():
            small_seconds = measure_cpu_seconds(partial(small.fit_transduce, model), 2)[0]
            row[title] = measure_cpu_seconds(partial(large.fit_transduce, model), 1)[0]
            row[f"{title} growth"] = row[title] / small_seconds
    return rows


def compare_printed_solver() -> Rows:
    """The full solver against Algorithms 1 to 3 as printed, on 160 rows with 20% labels."""
    rows = []
    for name in TRANSDUCTIVE_DATASETS:
        X, y_true = load_dataset(name)
        sample = np.random.default_rng(0).permutation(np.flatnonzero(X.any(axis=1)))[:160]
        problem = make_problem(X[sample], y_true[sample], LabelBudget(0.2))
        row: dict[str, Any] = {"dataset": name}
        predictions = []
        for solver, repeats in (("paper", 1), ("full", 2)):
            model = SSGSR(solver=solver, n_neighbors=10)
            seconds, labels = measure_cpu_seconds(partial(problem.fit_transduce, model), repeats)
            predictions.append(labels[problem.y < 0])
            row[f"{solver} seconds"] = seconds
            row[f"{solver} objective"] = np.asarray(model.objective_history_)[-1]
            row[f"{solver} accuracy"] = problem.compute_accuracy(labels)
        rows.append(row | {"equal labels": np.mean(np.equal(*predictions))})
    return rows


def _compute_mean_accuracy(
    predict_labels: Callable[[Problem], Array], problems: list[Problem]
) -> float:
    return round(
        float(np.mean([problem.compute_accuracy(predict_labels(problem)) for problem in problems])),
        3,
    )


def _predict_with_options(
    options: FastSolverOptions, changes: dict[str, Any], problem: Problem
) -> Array:
    defaults = {name: getattr(SSGSR(), name, None) for name in Parameters._fields}
    parameters = Parameters(**defaults | {"lam": None} | changes)
    return fit_model5_fast(problem.X, problem.y, None, parameters, options).scores.argmax(axis=1)


def ablate_departures() -> Rows:
    """Accuracy without one part, over four splits at 5% labels (yaleb: 10%)."""
    defaults = FastSolverOptions()
    variants = {
        "nothing": (defaults, {}),
        "alternation": (defaults, {"max_iter": 0}),
        "whitening": (defaults._replace(ridges=(np.inf,)), {}),
        "ridge selection": (defaults._replace(ridges=(1e-3,)), {}),
        "atom costs": (defaults._replace(locality=0), {}),
        "reliability weights": (defaults._replace(reliability_power=0), {}),
        "gradual rank constraint": (defaults._replace(beta=0), {}),
        "sharpening": (defaults._replace(mass_power=1), {}),
        "safeguards": (defaults, {"safeguards": False}),
        "class mass": (defaults, {"class_mass": False}),
    }
    rows: Rows = [{"without": title} for title in variants]
    for name in ("yaleb", *TRANSDUCTIVE_DATASETS):
        budget = SMALL_BUDGET if name in TRANSDUCTIVE_DATASETS else LabelBudget(0.1)
        problems = [make_paper_problem(name, budget, repeat) for repeat in range(4)]
        with memoization_scope():
            for row, variant in zip(rows, variants.values(), strict=True):
                row[name] = _compute_mean_accuracy(
                    partial(_predict_with_options, *variant), problems
                )
    return rows


def compare_wrong_labels() -> Rows:
    """GSR and SS-GSR-1 at 10% labels over three splits, with some of the labels wrong."""
    rows = []
    for name in TRANSDUCTIVE_DATASETS:
        row: dict[str, Any] = {"dataset": name}
        for fraction in (0.0, 0.2, 0.4):
            problems = [
                make_paper_problem(name, repeat=repeat).add_label_noise(fraction)
                for repeat in range(3)
            ]
            for title, model in {"gsr": GSR(), "ssgsr_1": SSGSR(model=4)}.items():
                row[f"{title} {fraction:.0%}"] = _compute_mean_accuracy(
                    partial(Problem.fit_transduce, estimator=model), problems
                )
        rows.append(row)
    return rows


if __name__ == "__main__":
    run_sections(
        compare_predict,
        measure_growth,
        compare_printed_solver,
        ablate_departures,
        compare_wrong_labels,
    )
