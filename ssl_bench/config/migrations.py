"""Upgrading the configs that earlier releases saved, so that they keep their meaning."""

from collections.abc import Mapping
from typing import Any

from ssl_bench.config.config_files import Config

# Format 1 named ssl-bench's components by their modules.
_PUBLIC_TARGETS = {
    f"ssl_bench.{module}.{name}": public
    for module, names in {
        "data.builtin": {"load_dataset": "catalog"},
        "data.user_file": {"load_file": "file"},
        "data.synthetic": {"outliers": "outliers"},
        "data.preprocess": {"none": "no_preprocessing"}
        | {n: n for n in ("unit", "standardise", "standardise_unit", "pca", "svd")}
        | {n: n for n in ("tfidf", "tfidf_svd")},
        "data.corruptions": {
            "Corruption": "no_corruption",
            "Copies": "copies",
            "LabelNoise": "label_noise",
            "Occlusion": "occlusion",
        },
        "experiment.splits": {"Holdout": "holdout", "KFold": "kfold"},
        "experiment.tuning": {"Fixed": "fixed", "CrossValidation": "cv"},
        "experiment.oracle": {"Oracle": "oracle"},
        "experiment.probes": {"Probe": "no_probe", "Boundary": "boundary", "Codes": "codes"},
        "methods.boosted_trees": {"BoostedTrees": "boosted_trees"},
        "methods.linear_svm": {"LinearSVM": "linear_svm"},
        "solvers.logistic": {"logistic_regression": "logistic_regression"},
    }.items()
    for name, public in names.items()
}
_DROPPED_FROM_SSGSR = (
    "beta",
    "code_neighbors",
    "damping",
    "n_entries",
    "rho",
    "size_power",
    "unit_rows",
)


def upgrade_targets(config: Any) -> Any:
    """Copy ``config``, replacing each module path of format 1 with its public name."""
    if isinstance(config, list):
        return [upgrade_targets(item) for item in config]
    if not isinstance(config, dict):
        return config
    config = {key: upgrade_targets(value) for key, value in config.items()}
    if isinstance(target := config.get("_target_"), str):
        config["_target_"] = _PUBLIC_TARGETS.get(target, target)
    return config


def upgrade_job_configs(configs: Mapping[str, Config], version: int) -> Mapping[str, Config]:
    """Return one job's configs, by group, upgraded from format ``version`` to the current one."""
    for upgrade in (_upgrade_format_1, _upgrade_format_2)[version - 1 :]:
        configs = upgrade(configs)
    return configs


def _upgrade_format_1(configs: Mapping[str, Config]) -> Mapping[str, Config]:
    configs = upgrade_targets(configs)
    protocol, method = configs["protocol"], configs["method"]
    if protocol["_target_"] == "holdout":
        protocol["unlabeled"] = None
        if protocol["per_class"]:  # counts replaced the fractions
            protocol["labeled"] = None
    if configs["dataset"]["_target_"] == "file":
        configs["dataset"]["dates_and_text"] = False
    if "title" in method:  # it was a one-line description
        method["about"] = method.pop("title")
    if method["_target_"] == "ssl_bench.CappedL2p":
        method["keep_classes"] = False
    if method["_target_"] == "ssl_bench.SSGSR":
        for parameters in (method, method.get("grid") or {}):
            for name in _DROPPED_FROM_SSGSR:
                parameters.pop(name, None)
    return configs


def _upgrade_format_2(configs: Mapping[str, Config]) -> Mapping[str, Config]:
    dataset, protocol = configs["dataset"], configs["protocol"]
    if dataset["_target_"] == "file":  # fewer column types were inferred, and no groups
        dataset = dataset | {"extended_types": False}
    # Test rows were always held out of the fit, and a file's validation mask was not read.
    if protocol["_target_"] == "splits_file":
        protocol = protocol | {"inductive": True}
    if protocol["_target_"] == "official" and dataset["_target_"] != "catalog":
        protocol = protocol | {"inductive": True, "validation": 0}
    return {**configs, "dataset": dataset, "protocol": protocol}
