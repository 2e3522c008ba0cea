import gzip
import itertools
import os
from contextlib import nullcontext
from pathlib import Path

import pytest

from lexiguess import InputError
from lexiguess._base import disk_cache
from lexiguess._base.files import check_writable, read_bytes, read_text, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_read_in_the_encoding_that_it_was_saved_in(tmp_path, encoding):
    (tmp_path / "f").write_bytes("sueño\r\ncañón\r".encode(encoding))
    assert read_text(tmp_path / "f") == "sueño\ncañón\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["слово\nкнига", "λόγος\nβιβλίο", "שלום\nספר"])
def test_utf_16_needs_no_mark_in_other_scripts_either(tmp_path, text, encoding):
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "f") == text


def test_utf_8_that_is_cut_short_loses_only_its_last_letter(tmp_path):
    (tmp_path / "f").write_bytes("cañón\nmenú".encode()[:-1])
    assert read_text(tmp_path / "f") == "cañón\nmen\ufffd"


def test_the_first_accent_may_come_late_in_a_long_file(tmp_path):
    text = "casas\n" * 100_000 + "sueño\ncañón\nárbol\n"
    (tmp_path / "f").write_bytes(text.encode())
    assert read_text(tmp_path / "f")[-30:] == text[-30:]


@pytest.mark.parametrize("mtime", [0, 1_800_000_000])
def test_gzip_is_unpacked_and_one_that_is_cut_short_is_called_damaged(tmp_path, mtime):
    packed = gzip.compress("limón\n".encode("utf-16"), mtime=mtime)
    (tmp_path / "f").write_bytes(packed)
    assert read_text(tmp_path / "f") == "limón\n"
    (tmp_path / "f").write_bytes(packed[:-5])
    with pytest.raises(InputError, match="damaged gzip"):
        read_text(tmp_path / "f")


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "f").write_bytes(b"PK\x03\x04\x14\x00 a spreadsheet")
    with pytest.raises(InputError, match="not a text file"):
        read_text(tmp_path / "f")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "f").write_bytes(b"12345")
    assert read_bytes(tmp_path / "f", 5) == b"12345"
    with pytest.raises(InputError, match="larger than"):
        read_bytes(tmp_path / "f", 4)


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "f", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="the disk is full"):
        write_atomically(tmp_path / "f", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "old")]


def test_a_folder_is_not_a_file_to_write(tmp_path):
    with pytest.raises(InputError, match="Cannot write"):
        check_writable(tmp_path)


@pytest.mark.parametrize("damage", [lambda entry: entry[:-1], lambda entry: b"", lambda entry: entry[:-1] + b"!"])
def test_a_damaged_cache_entry_counts_as_missing(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))
    disk_cache.store("entry", b"data")
    assert disk_cache.load("entry") == b"data"
    (tmp_path / "entry").write_bytes(damage((tmp_path / "entry").read_bytes()))
    assert disk_cache.load("entry") is None


def test_where_the_cache_cannot_be_written_nothing_is_kept_and_nothing_fails(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path / "file" / "cache"))
    disk_cache.store("entry", b"data")
    assert disk_cache.load("entry") is None


@pytest.mark.parametrize(("refusals", "content"), [(3, "new"), (100, "old")])
def test_on_windows_a_brief_lock_is_waited_out_and_a_lasting_one_loses_nothing(
    tmp_path, monkeypatch, refusals, content
):
    target, replace, attempts = tmp_path / "proof.json", Path.replace, itertools.count()
    target.write_text("old")

    def locked(*paths):
        if next(attempts) < refusals:
            raise PermissionError
        return replace(*paths)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    with pytest.raises(InputError) if content == "old" else nullcontext():
        write_atomically(target, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == [content]
