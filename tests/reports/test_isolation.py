import io
import subprocess
import tempfile

import pytest
from reportlab.pdfgen.canvas import Canvas

from historian_reports.isolation import extract
from historian_reports.sources import limits


def report(**options):
    canvas = Canvas(io.BytesIO(), **options)
    rows = [("Test", "Result", "Units", "Range"), ("Glucose", "5.4", "mmol/L", "3.9 - 6.0")]
    for n, row in enumerate(rows):
        for column, text in enumerate(row):
            canvas.drawString(50 + 120 * column, 700 - 20 * n, text)
    return canvas.getpdfdata()


def test_the_child_sees_no_secret_and_leaves_no_file(monkeypatch, tmp_path):
    started, run = [], subprocess.run

    def watched(command, **options):
        started.append(f"{command} {options['env']}")
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", watched)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("OPENAI_API_KEY", "made-up-key")
    monkeypatch.chdir(tmp_path)
    result = extract(report(encrypt="sesame"), password="sesame")

    assert [(row.name, row.value) for row in result.biomarkers] == [("Glucose", 5.4)]
    assert "made-up-key" not in started[0]
    assert "sesame" not in started[0]
    assert not list(tmp_path.iterdir())


def test_a_module_in_the_working_folder_is_not_imported(monkeypatch, tmp_path):
    (tmp_path / "pypdfium2.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert extract(report()).success


@pytest.mark.parametrize(
    ("content", "code"), [(b"", "empty_file"), (report(encrypt="sesame"), "password_required")]
)
def test_a_refusal_comes_back_as_a_result(content, code):
    result = extract(content)
    assert (result.success, result.code, result.biomarkers) == (False, code, ())
    assert result.error


def test_a_read_that_runs_out_of_time_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.001)
    assert extract(report()).code == "timeout"


def test_a_read_that_runs_out_of_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMORY_BYTES", 1_000_000)
    result = extract(report() + bytes(20_000_000))
    assert result.code in ("out_of_memory", "reader_stopped")
