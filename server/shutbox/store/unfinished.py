"""A store that a command has only half filled must not be taken for a whole one."""

from shutbox.store.contracts import CannotOpen, Store


async def require_finished(store: Store) -> None:
    if command := await store.archive.unfinished():
        raise CannotOpen(
            f"The store is not whole: `shutbox {command}` began to fill it, and has not finished. "
            "If it was broken off, run it again."
        )
