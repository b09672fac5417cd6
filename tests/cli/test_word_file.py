import gzip

import pytest

from shutbox import Settings
from shutbox.cli.serve.command import MAX_WORD_FILE_BYTES, words_in
from tests.rig.processes import shutbox


@pytest.mark.parametrize(
    "data",
    [
        "Blödmann\nsmelly socks\n".encode(),
        "# Ours, for class 3\r\n\r\n Blödmann \r\nsmelly\u00a0 socks".encode("utf-8-sig"),
        "Blödmann\r\nsmelly socks\r\n".encode("utf-16"),
        "Blödmann\r\nsmelly socks\r\n".encode("cp1252"),
        "Blödmann, smelly socks".encode(),
        'sep=;\r"Blödmann";;\r"smelly socks";;\r'.encode(),
    ],
)
def test_words_are_read_however_the_file_was_saved(tmp_path, data):
    (tmp_path / "words").write_bytes(data)
    assert words_in(tmp_path / "words") == ("Blödmann", "smelly socks")


@pytest.mark.parametrize("words", [(), ("$$$", "@@@", "6-7", "💩"), ("дурак", "笨蛋", "coño")])
def test_a_file_of_signs_or_of_mixed_scripts_is_still_read_as_utf_8(tmp_path, words):
    (tmp_path / "words").write_bytes("\n".join(words).encode())
    assert words_in(tmp_path / "words") == words


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (None, "does not exist"),
        (gzip.compress(b"socks"), "is not a text file"),
        (b"a" * (MAX_WORD_FILE_BYTES + 1), "is over 1,000,000 bytes"),
    ],
    ids=["missing", "not text", "huge"],
)
def test_a_file_that_cannot_be_used_stops_the_start_and_says_why(tmp_path, data, advice):
    if data:
        (tmp_path / "words").write_bytes(data)
    flags = ("--port", "0", "--store", f"sqlite:///{tmp_path / 'store.db'}")
    result = shutbox("serve", *flags, "--masked-words", str(tmp_path / "words"))
    assert result.returncode == 2 and advice in result.stderr


def test_one_string_is_not_taken_for_a_list_of_its_letters():
    with pytest.raises(ValueError, match="tuple of words"):
        Settings(masked_words="socks")


@pytest.mark.parametrize("days", [0, -1, 36_501, float("nan")])
def test_lobby_days_that_cannot_work_are_refused(days):
    with pytest.raises(ValueError, match="--lobby-days must be"):
        Settings(lobby_days=days)
