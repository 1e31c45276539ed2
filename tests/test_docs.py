"""The examples in the README and docs/ run as they are written."""

import re
import runpy
import shlex
import shutil

import pytest
from doc_tables import PAGES, ROOT, make_tally_table, refresh_tables
from leaderboards import FIGURE_PATH, compute_overview_fingerprint
from PIL import Image
from sklearn.datasets import load_iris

from ssl_bench.config.resolve import resolve_experiment

# Examples that need a download, a cluster or many minutes are only parsed.
IS_EXPENSIVE = re.compile(
    r"dataset=(?!digits)|experiment=(?!my_paper)|--scheduler|fetch|check|dask_jobqueue"
)
EXAMPLE = re.compile(r"^```python|^ssl-bench ", re.MULTILINE)
LOCAL_LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)")


def parametrize_pages(pattern):
    """Parametrize a test over the pages that contain ``pattern``, so that none passes vacuously."""
    pages = [page for page in PAGES if re.search(pattern, page.read_text())]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def find_code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@parametrize_pages(EXAMPLE)
def test_examples_run(page, cli):
    shutil.copytree(ROOT / "examples", "examples")
    plants = load_iris(as_frame=True).frame.rename(columns={"target": "species"})
    plants.assign(species=plants.species.where(plants.index % 3 == 0)).to_csv("plants.csv")
    programs = find_code_blocks(page, "python")
    commands = re.findall(r"(?m)^ssl-bench (.*)", "".join(find_code_blocks(page, "sh")))
    assert programs or commands
    for code in programs:
        compiled = compile(code, page.name, "exec")
        if not IS_EXPENSIVE.search(code):
            exec(compiled, {})
    for command in commands:
        arguments = shlex.split(command.partition(" > ")[0], comments=True)
        if IS_EXPENSIVE.search(" ".join(arguments)):
            resolve_experiment([argument for argument in arguments if "=" in argument])
            continue
        if arguments[0] == "run":
            arguments += [] if "--jobs" in arguments else ["--jobs", "0"]
            arguments += [] if "repeats" in command else ["protocol.repeats=1"]
        result = cli(*arguments)
        assert result.status == 0, f"{command}: {result.err}"


@parametrize_pages(LOCAL_LINK)
def test_links_have_a_target(page):
    for name, anchor in LOCAL_LINK.findall(page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in list_anchors(target), f"{name}#{anchor}"


@pytest.mark.usefixtures("cli")
def test_example_method_appears_in_the_table(capsys):
    table = runpy.run_path(str(ROOT / "examples/my_method.py"), run_name="__main__")["table"]
    assert "seeded_kmeans" in capsys.readouterr().out
    assert table.query("method == 'seeded_kmeans' and metric == 'accuracy'")["mean"].min() > 0.8


@parametrize_pages("<!-- results: ")
def test_result_tables_match_the_recorded_runs(page):
    assert page.read_text() == refresh_tables(page.read_text()), "run scripts/doc_tables.py"


def test_readme_figure_and_tally_match_the_recorded_runs():
    with Image.open(FIGURE_PATH) as image:
        assert image.info["Comment"] == compute_overview_fingerprint(), "run scripts/doc_tables.py"
    matches, above, below = make_tally_table().loc["All"]
    claim = f"Of {matches + above + below} cells, {matches} match the published figure, {above} "
    claim += f"are above it and {below} are below"
    assert claim in " ".join((ROOT / "README.md").read_text().split())
