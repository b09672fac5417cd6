#!/bin/sh
# Installs the programs that the tests start, or says exactly what to install.
# With the argument `browsers`, it is those that tests/other_browsers starts, and with `redis`, Redis.
set -eu
suite="${1:-}"
venv="$(cd "$(dirname "$0")/.." && pwd)/.venv"
PATH="$venv/bin:$PATH:/usr/sbin"

has() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
}

# Compose 1, which Debian 12 has, can't read our files.
has_compose() {
  { docker compose version || docker-compose version; } 2>/dev/null | grep -q '^Docker Compose'
}

# Installing Debian's Caddy would start a web server on port 80, so it is only unpacked.
unpack_caddy() (
  mkdir -p "$venv/bin" "$venv/caddy" && cd "$venv/caddy" || exit
  apt-get download -qq caddy || { $as_root $refresh && apt-get download -qq caddy; } || exit
  dpkg-deb --extract caddy_*.deb . && rm caddy_*.deb && ln -sf ../caddy/usr/bin/caddy ../bin/
)

# A system's own package may bring a Docker engine, and start it.
fetch_compose() {
  micromamba create --quiet --yes --prefix "$venv/compose" --override-channels -c conda-forge \
    docker-compose && mkdir -p "$venv/bin" && ln -sf ../compose/bin/docker-compose "$venv/bin/"
}

missing() {
  if [ "$suite" = browsers ]; then
    has firefox-esr firefox || printf ' %s' "$firefox"
    has WebKitWebDriver || printf ' %s' "$webkit"
    has Xvfb || printf ' %s' "$xvfb"
    return
  fi
  has redis-server valkey-server || printf ' %s' "$redis"
  [ "$suite" != redis ] || return 0
  has chromium-headless-shell chromium chromium-browser google-chrome || printf ' %s' "$chromium"
  has nginx || printf ' nginx'
  has curl || printf ' curl'
  has sqlite3 || printf ' %s' "$sqlite"
  has openssl || printf ' openssl'
  has systemd-analyze || [ "$(uname)" != Linux ] || printf ' systemd'
  has caddy || has apt-get || printf ' caddy'
}

redis=redis chromium=chromium refresh=true as_root=sudo install=
firefox=firefox webkit=WebKitWebDriver xvfb=Xvfb sqlite=sqlite
if has apt-get; then
  firefox=firefox-esr webkit=webkit2gtk-driver xvfb=xvfb sqlite=sqlite3
  chromium=chromium-headless-shell redis=redis-server refresh="apt-get update -qq"
  install="env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq"
elif has dnf; then
  install="dnf install -y"
elif has pacman; then
  install="pacman -S --noconfirm"
elif has brew; then
  install="brew install" as_root=
fi
[ "$(id -u)" != 0 ] || as_root=

if [ -z "$suite" ]; then
  if has apt-get && ! has caddy && ! unpack_caddy; then
    echo "The tests need caddy on the PATH, and apt-get could not fetch it." >&2
    exit 1
  fi
  if ! has_compose && ! { has micromamba && fetch_compose; }; then
    echo "The tests need Docker Compose 2.24.4 or newer, but no Docker engine. Install it, or" >&2
    echo "install micromamba, which then fetches it from conda-forge." >&2
    exit 1
  fi
fi

[ -n "$(missing)" ] || exit 0
if [ -n "$install" ] && { [ -z "$as_root" ] || sudo -n true 2>/dev/null; }; then
  echo "Installing:$(missing)"
  $as_root $refresh || true
  $as_root $install $(missing) || true
fi
[ -n "$(missing)" ] || exit 0

echo "These programs must be on the PATH:$(missing)" >&2
[ -z "$install" ] || echo "Install them with: ${as_root:+sudo }${install#env * }$(missing)" >&2
exit 1
