"""The datasets and splits of an experiment's jobs, each loaded or generated once."""

import logging
from collections.abc import Mapping
from typing import Any

from ssl_bench.config.instantiate import ComponentBuilder
from ssl_bench.config.schema import Job
from ssl_bench.data.dataset import Dataset
from ssl_bench.experiment.split_sets import SplitSet, make_split_sets, validate_role_count

log = logging.getLogger(__name__)


class JobData:
    def __init__(self, objects: Mapping[str, Any]) -> None:
        self.builder = ComponentBuilder(objects)
        self._datasets: dict[str, Dataset] = {}
        self._split_sets: dict[str, list[SplitSet]] = {}
        self._role_count = 0

    def load_source(self, job: Job) -> Dataset:
        """Return the job's dataset as it is read, before any embedding."""
        key = repr(job.configs["dataset"])
        if key not in self._datasets:
            with self.builder.open_factory(job) as build:
                self._datasets[key] = build("dataset")
            if notes := self._datasets[key].notes:
                log.info("%s:\n  %s", job.overrides["dataset"], "\n  ".join(notes))
        return self._datasets[key]

    def load_dataset(self, job: Job) -> Dataset:
        """Return the dataset that the job's trials receive."""
        if not is_embedded(job):
            return self.load_source(job)
        from ssl_bench.data.embedded import embed_dataset

        key = repr([job.configs["dataset"], job.configs["preprocess"]])
        if key not in self._datasets:
            source = self.load_source(job)
            with self.builder.open_factory(job) as build:
                self._datasets[key] = embed_dataset(source, build("preprocess"))
        return self._datasets[key]

    def load_split_sets(self, job: Job, name: str) -> list[SplitSet]:
        """``name`` is the dataset's name in the tables."""
        dataset, key = self.load_source(job), make_split_key(job, name)
        if key not in self._split_sets:
            names, seed = [name, job.overrides["dataset"]], job.overrides["seed"]
            with self.builder.open_factory(job) as build:
                protocol, corruption = build("protocol"), build("corruption")
                validate_role_count(self._role_count + protocol.split_count * len(dataset.y))
                split_sets = make_split_sets(dataset, names, protocol, corruption, seed)
            self._role_count += sum(len(item.splits) for item in split_sets) * len(dataset.y)
            self._split_sets[key] = split_sets
        return self._split_sets[key]


def make_split_key(job: Job, name: str) -> str:
    """Jobs with the same key have the same splits."""
    configs = [job.configs[group] for group in ("dataset", "protocol", "corruption")]
    return repr([name, job.overrides["seed"], configs])


def is_embedded(job: Job) -> bool:
    """A pretrained model is not fitted, so it can embed all rows once, before any split."""
    return job.get_target("preprocess") == "embed"
