import html
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsClassifier

import ssl_bench
from ssl_bench.config.schema import FORMAT_VERSION
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.record.output_directory import OutputDirectory
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.documents import write_report
from ssl_bench.report.formats.latex import render_latex_document
from ssl_bench.report.options import ReportOptions
from ssl_bench.report.run_output import build_main_tables, format_console_output
from ssl_bench.utils.validation import InputError

SPECIAL_NAME = "=a_b&c|<d>$x^$"
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def report_directory(fake, tmp_path_factory):
    methods = {SPECIAL_NAME: 0.9, "sup": 0.7, "(λ) é 猫 ß [1] %": 0.8}
    jobs = [fake.make_job(d, m, score) for d in ("a", "b#") for m, score in methods.items()]
    record = fake.make_record(jobs, [LabelBudget(0.1), LabelBudget(0.2)], title="50% & more")
    path = tmp_path_factory.mktemp("report")
    write_report({"run": record}, ReportOptions(focus=SPECIAL_NAME, columns=1), path)
    return path


@pytest.fixture
def compile_latex():
    """Returns pdflatex's output. With SSL_BENCH_REQUIRE_TOOLS set, as in CI, it never skips."""
    if not shutil.which("pdflatex"):
        stop = pytest.fail if os.environ.get("SSL_BENCH_REQUIRE_TOOLS") else pytest.skip
        stop("pdflatex is not installed")

    def run_pdflatex(path):
        command = ["pdflatex", "-interaction=nonstopmode", path.name]
        return subprocess.run(command, cwd=path.parent, capture_output=True, check=True).stdout

    return run_pdflatex


def test_names_stay_text_in_every_format(report_directory):
    markdown, latex, page = (
        (report_directory / f"report.{suffix}").read_text("utf-8")
        for suffix in ("md", "tex", "html")
    )
    assert r"**=a_b&amp;c\|&lt;d>\$x^\$**" in markdown
    assert r"\textbf{=a\_b\&c\textbar{}\textless{}d\textgreater{}\$x\textasciicircum{}\$}" in latex
    assert f'class="focus">{html.escape(SPECIAL_NAME)}' in page
    assert "<d>" not in page


def test_the_page_starts_with_the_main_tables_and_needs_no_other_file(report_directory):
    page = (report_directory / "report.html").read_text("utf-8")
    titles = [title.partition(" ±")[0] for title in re.findall(r"<h3.*?>(.*?)</h3>", page)]
    assert titles[:4] == [
        "10% labeled: accuracy",
        "20% labeled: accuracy",
        "All label budgets: accuracy",
        "10% labeled: mean ranks by accuracy",
    ]
    links = re.findall(r'(?:src|href)="(.*?)"', page)
    anchors = {link[1:] for link in links if not link.startswith("data:")}
    assert anchors == set(re.findall(r' id="(.*?)"', page))


def test_every_float_has_a_distinct_label(report_directory):
    latex = (report_directory / "report.tex").read_text("utf-8")
    labels = re.findall(r"\\label\{(.*?)\}", latex)
    assert len(set(labels)) == len(labels) == latex.count(r"\caption")
    assert {"tab:scores-10-labeled", "tab:cost", "fig:ranks"} <= set(labels)


@pytest.mark.parametrize("class_options", ["", "[twocolumn]"])
def test_the_latex_compiles_in_one_and_two_columns(report_directory, compile_latex, class_options):
    latex = (report_directory / "report.tex").read_text("utf-8")
    path = report_directory / "paper.tex"
    path.write_text(latex.replace("{article}", f"{class_options}{{article}}"), "utf-8")
    log = compile_latex(path)
    assert b"ranks.pdf" in log.replace(b"\n", b"")
    assert not re.search(b"Overfull|too large", log)


def test_twenty_datasets_and_thirty_methods_fit_latex_pages(fake, compile_latex, tmp_path):
    tables = build_main_tables(fake.make_data(fake.make_large_record(), use_titles=True))
    latex = render_latex_document("Large", tables)
    assert latex.count(r"\scriptsize") == 600
    assert latex.count("Tuning:") == latex.count(r"\caption") > 1
    (tmp_path / "report.tex").write_text(latex, "utf-8")
    assert not re.search(b"Overfull|too large", compile_latex(tmp_path / "report.tex"))


def test_a_run_with_no_result_yet_can_be_reported(fake, tmp_path):
    jobs = [
        fake.make_job(d, m, 0.9, {"method.p": p})
        for d in "ab"
        for m in ("x", "sup")
        for p in (1, 2)
    ]
    record = fake.drop_predictions(fake.make_record(jobs))
    cells = [replace(cell, finished=False) for cell in record.cells]
    record = replace(record, cells=cells, trials=record.trials[:0])
    assert format_console_output(record).count("pending (0/5)") == 8
    write_report({"run": record}, ReportOptions(focus="x p=1"), tmp_path)
    assert "Partial run" in (tmp_path / "report.md").read_text("utf-8")


def test_a_metric_that_cannot_be_computed_is_rejected(fake):
    record = fake.make_record([fake.make_job("a", "x", 0.9)])
    with pytest.raises(InputError, match="without roc_auc, and has no stored probabilities"):
        fake.make_data(record, metric="roc_auc")


def test_report_imports_no_library_that_only_a_run_needs(fake, tmp_path):
    jobs = [fake.make_job(dataset, method, 0.9) for dataset in "ab" for method in "xyz"]
    OutputDirectory(tmp_path, "run").write_files(fake.make_record(jobs).serialize_files())
    program = (
        "import sys; from ssl_bench.cli.app import app; "
        "app(['report', '.'], standalone_mode=False); print(*sys.modules)"
    )
    process = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    printed = set(process.stdout.decode().split())
    assert "ranks.pdf" in printed
    assert not printed & {"sklearn", "hydra", "numba", "scipy.stats"}


def test_the_guide_shows_the_example_files_verbatim():
    guide = (ROOT / "docs/benchmark-your-method.md").read_text("utf-8")
    source = (ROOT / "examples/my_method.py").read_text("utf-8")
    assert source[source.index("class Seeded") : source.index("\n\nif __name__")] in guide
    configs = [path.read_text("utf-8") for path in ROOT.glob("examples/configs/*/*.yaml")]
    assert sorted(re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)) == sorted(configs)


def test_a_newer_format_or_another_directory_is_rejected(cli):
    assert "no run.json" in cli("report", ".").err
    cli("run", "experiment=ssgsr_table2", "--out", "run")
    config = Path("run/config.yaml")
    config.write_text(config.read_text().replace(f"format: {FORMAT_VERSION}", "format: 99"))
    result = cli("report", "run")
    assert result.status == 2
    assert "Upgrade ssl-bench" in result.err


@pytest.mark.parametrize("name", ["NA", "nan", "1.50", "'quoted", SPECIAL_NAME])
def test_a_run_reads_back_as_it_was_written(cli, name):
    overrides = ["method=ridge", "protocol.labeled=0.1", "protocol.repeats=2"]
    summary = ssl_bench.run(
        *overrides, estimators={name: KNeighborsClassifier()}, out="run", jobs=0
    )
    assert set(summary.method) == {"ridge", name}
    pd.testing.assert_frame_equal(RunRecord.read(Path("run")).compute_summary(), summary, atol=1e-7)
