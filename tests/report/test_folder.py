"""A report is written whole or not at all, and never over other people's files."""

from pathlib import Path

import pytest

from analyzer.kit import Refusal
from analyzer.report.folder import write_folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_only_the_last_reports_files_are_replaced_or_removed(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "old.png": b"1"})
    (tmp_path / "mine.png").write_bytes(b"mine")
    write_folder(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "mine.png": b"mine", ".report-files": b"index.html\n"}


def test_another_file_of_the_same_name_is_kept(tmp_path):
    (tmp_path / "length.png").write_bytes(b"mine")
    with pytest.raises(Refusal, match="did not write"):
        write_folder(tmp_path, {"index.html": b"1", "length.png": b"1"})
    assert contents(tmp_path) == {"length.png": b"mine"}


@pytest.mark.parametrize("failure", [PermissionError, KeyboardInterrupt])
def test_a_failure_halfway_leaves_the_earlier_report(tmp_path, monkeypatch, failure):
    write_folder(tmp_path, {"index.html": b"1", "summary.csv": b"1"})
    before, replace = contents(tmp_path), Path.replace

    def locked(source, target):
        if source.name == "summary.csv":
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(failure):
        write_folder(tmp_path, {"new.png": b"2", "index.html": b"2", "summary.csv": b"2"})
    assert contents(tmp_path) == before
