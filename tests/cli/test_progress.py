"""What slow work says when nobody has a terminal."""

from shutbox.cli import stores
from shutbox.store import slow_upgrades, store_at
from shutbox.store.sqlite import layouts
from tests.store.test_formats import restore_sqlite
from tests.store.writes import sizes_in


def test_a_pipe_gets_a_line_only_once_the_work_is_slow(monkeypatch, capsys):
    with stores.progress_bar("Reading") as report:
        report(1, 2000)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(stores, "PROGRESS_LINE_SECONDS", 0)
    with stores.progress_bar("Reading") as report:
        report(1500, 2000)
    assert capsys.readouterr() == ("", "Reading: 1,500 of 2,000\n")


async def test_a_slow_upgrade_says_that_it_goes_on_and_then_no_more(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(slow_upgrades, "NOTICE_SECONDS", 0)
    monkeypatch.setattr(layouts, "_STEPS_BETWEEN_LOOKS", 10)
    restore_sqlite(path := tmp_path / "old.db")
    store = store_at(f"sqlite:///{path}", 600_000)
    await store.open()
    during = caplog.text
    caplog.clear()
    codes = await sizes_in(store)
    await store.close()
    assert f"Still upgrading {path}" in during
    assert codes and "upgrading" not in caplog.text
