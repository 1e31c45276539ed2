"""An experiment and its jobs, and their serialization as a run's config.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

import yaml

from ssl_bench.config.config_files import GROUPS, Config, read_yaml
from ssl_bench.config.migrations import upgrade_job_configs
from ssl_bench.config.paths import locate_saved_path, make_relative_path, map_paths
from ssl_bench.config.targets import PREDICTIONS
from ssl_bench.utils.validation import InputError

FORMAT_VERSION = 3  # of a run's directory
_SAVED_FIELDS = ("name", "title", "figure", "published", "published_csv", "metric")


@dataclass(frozen=True)
class Job:
    """One method on one dataset, with one config from every group."""

    configs: Mapping[str, Config]  # by group; jobs share them, so they are never modified
    overrides: Mapping[str, Any]  # the option of each group, the seed, and every other override
    import_directories: tuple[Path, ...] = ()  # where a saved run's modules are now

    def get_target(self, group: str) -> str:
        return self.configs[group]["_target_"]

    @property
    def is_predictions(self) -> bool:
        """Whether its predictions are read from a file, and nothing is fitted."""
        return self.get_target("method") == PREDICTIONS


class SourceFile(NamedTuple):
    """A file of the user's, of which the run's directory has a copy."""

    path: Path  # of the original, or of the copy if the original is missing
    sha256: str  # of its content when the run started


@dataclass(frozen=True)
class Experiment:
    """Everything that one run does. Its paths are absolute."""

    jobs: list[Job]
    name: str = ""
    title: str = ""
    figure: Config | None = None  # an additional figure to draw
    published: str | None = None  # the name of the published table to compare with
    published_csv: str | None = None  # that table's content, unless it is built in
    metric: str = "accuracy"  # what tuning optimizes, and what tables show by default
    scorer: Config | None = None  # the _target_, name and direction of --scorer
    files: Mapping[str, SourceFile] = field(default_factory=dict)  # by the path of the copy
    objects: Mapping[str, Any] = field(default_factory=dict)  # those passed from Python, by name

    @property
    def import_directories(self) -> tuple[Path, ...]:
        return _list_import_directories(self.files)

    def to_yaml(self, directory: Path | None = None) -> str:
        """Serialize it, with paths relative to ``directory`` if that is given."""

        def convert_path(path: Path) -> Path:
            return make_relative_path(path, directory) if directory else path

        convert_config = _make_config_converter(convert_path)
        jobs = [
            {
                "configs": {group: convert_config(c) for group, c in job.configs.items()},
                "given": dict(job.overrides),
            }
            for job in self.jobs
        ]
        content = {
            "format": FORMAT_VERSION,
            **{key: getattr(self, key) for key in _SAVED_FIELDS},
            "scorer": map_paths(self.scorer, convert_path),
            "files": {
                name: {"path": convert_path(file.path).as_posix(), "sha256": file.sha256}
                for name, file in self.files.items()
            },
            "jobs": jobs,
        }
        dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
        return yaml.dump(content, None, dumper, default_flow_style=None, sort_keys=False)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read the config.yaml of a run of any format. Nothing that it names is imported."""
        content = read_yaml(path)
        if "format" not in content:
            raise InputError(f"{path} is not the config.yaml of an ssl-bench run.")
        if content["format"] not in range(1, FORMAT_VERSION + 1):
            raise InputError(
                f"{path} has format {content['format']}, and this ssl-bench reads formats up to "
                f"{FORMAT_VERSION}. Upgrade ssl-bench."
            )
        try:
            return cls._from_saved(content, path.parent)
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
            raise InputError(f"{path} is damaged: {error!r}.") from error

    @classmethod
    def _from_saved(cls, content: Config, directory: Path) -> Self:
        saved_files = content.get("files", {})
        copies = {Path(file["path"]): name for name, file in saved_files.items()}

        def locate_path(path: Path) -> Path:
            return locate_saved_path(path, directory, copies.get(path))

        files = {
            name: SourceFile(locate_path(Path(file["path"])), file["sha256"])
            for name, file in saved_files.items()
        }
        convert_config = _make_config_converter(locate_path)
        import_directories, jobs = _list_import_directories(files), []
        for job in content["jobs"]:
            configs = upgrade_job_configs(job["configs"], content["format"])
            if not all(configs[group]["_target_"] and job["given"][group] for group in GROUPS):
                raise KeyError("_target_")
            configs = {group: convert_config(config) for group, config in configs.items()}
            jobs.append(Job(configs, job["given"], import_directories))
        fields = {key: content[key] for key in _SAVED_FIELDS if key in content}
        scorer = map_paths(content.get("scorer"), locate_path)
        return cls(jobs, scorer=scorer, files=files, **fields)


def _make_config_converter(convert_path: Callable[[Path], Path]) -> Callable[[Config], Config]:
    """Equal configs convert to one object, which YAML writes once and then refers to."""
    converted: dict[str, Config] = {}

    def convert_config(config: Config) -> Config:
        if (key := repr(config)) not in converted:
            converted[key] = map_paths(config, convert_path)
        return converted[key]

    return convert_config


def _list_import_directories(files: Mapping[str, SourceFile]) -> tuple[Path, ...]:
    """The first component of a copy's path stands for the directory that it was imported from."""
    roots = (file.path.parents[name.count("/") - 1] for name, file in files.items())
    return tuple(dict.fromkeys(roots))
