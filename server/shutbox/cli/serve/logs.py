"""Logs, as text or as one JSON object to a line."""

import json
import logging
from datetime import UTC, datetime


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def _is_our_concern(record: logging.LogRecord) -> bool:
    """uvicorn logs a traceback for a client's bad text frame, which it has already refused."""
    return not (record.exc_info and str(record.msg).startswith("Invalid UTF-8"))


def set_up(log_format: str) -> None:
    handler = logging.StreamHandler()
    text = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_Json() if log_format == "json" else text)
    handler.addFilter(_is_our_concern)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("shutbox").setLevel(logging.INFO)
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)
