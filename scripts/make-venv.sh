#!/bin/sh
# Makes .venv with the first Python that is new enough.
set -eu

for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11}; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    "$python" -m venv .venv && exit 0
    echo "$python can't make a virtual environment." >&2
    echo "On Debian or Ubuntu, run: sudo apt-get install python3-venv" >&2
    exit 1
  fi
done

echo "Shutbox needs Python 3.11 or newer. Install it from https://www.python.org/downloads/," >&2
echo "or name one that you have: make run PYTHON=/path/to/python3" >&2
exit 1
