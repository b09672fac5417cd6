#!/bin/sh
# Installs the programs that the tests start, or says exactly what to install.
# With the argument `browsers`, it is those that tests/other_browsers starts, and with `redis`, Redis.
set -eu
suite="${1:-}"
PATH="$PATH:/usr/sbin"

has() {
  for name in "$@"; do command -v "$name" >/dev/null && return 0; done
  return 1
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
