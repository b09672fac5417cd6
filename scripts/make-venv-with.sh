#!/bin/sh
# Usage: make-venv-with.sh VERSION FOLDER
# Makes a virtual environment with that Python: the one on the PATH, or else conda-forge's.
set -eu
python="python$1"

if ! "$python" -c '' 2>/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "These tests need Python $1. Put $python on the PATH, or install micromamba," >&2
    echo "which then fetches it from conda-forge." >&2
    exit 1
  fi
  echo "Fetching Python $1 from conda-forge..."
  micromamba create --quiet --yes --prefix "$2-python" --override-channels -c conda-forge "python=$1"
  python="$2-python/bin/python"
fi
"$python" -m venv --clear "$2"
