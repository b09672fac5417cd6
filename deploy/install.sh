#!/bin/sh
# Usage: sudo sh deploy/install.sh DOMAIN
# Installs Shutbox from this clone as a service behind Caddy, on Debian 12 or newer.
# Run again without the domain, it upgrades, and keeps the settings and the Caddyfile.
set -eu
umask 022
cd "$(dirname "$0")/.."
domain="${1:-}"

fail() {
  echo "$*" >&2
  exit 1
}

[ "$(id -u)" = 0 ] || fail "Run this with sudo."
if [ -e /etc/shutbox.env ]; then
  [ -z "$domain" ] || grep -qxF "SHUTBOX_DOMAIN=$domain" /etc/shutbox.env ||
    fail "Shutbox is installed with another domain. Change it in /etc/shutbox.env."
else
  case $domain in
    "" | *[!A-Za-z0-9.-]*) fail "Give the domain alone, as in: sh $0 box.example.com" ;;
  esac
  ! dpkg --verify caddy 2>/dev/null | grep -q '^..5.* /etc/caddy/Caddyfile' ||
    fail "/etc/caddy/Caddyfile is your own. Move it aside, and add its sites to ours afterwards."
fi

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq caddy curl python3-venv

# All is built first, so that a failure leaves a running server as it was.
echo "Building Shutbox and its page..."
build="$(mktemp -d)"
trap 'rm -rf "$build"' EXIT
python3 -m venv "$build"
"$build/bin/pip" wheel --quiet -c constraints.txt --wheel-dir "$build/wheels" .

[ ! -e /etc/systemd/system/shutbox.service ] || systemctl stop shutbox
python3 -m venv --clear /opt/shutbox
/opt/shutbox/bin/pip install --quiet --no-index "$build"/wheels/*.whl

id shutbox >/dev/null 2>&1 ||
  useradd --system --user-group --home-dir /var/lib/shutbox --shell /usr/sbin/nologin shutbox
install -m 755 deploy/shutbox.sh /usr/local/bin/shutbox
install -m 644 deploy/shutbox.service /etc/systemd/system/
install -m 644 -D deploy/caddy-drop-in.conf /etc/systemd/system/caddy.service.d/shutbox.conf
if [ ! -e /etc/shutbox.env ]; then
  install -m 644 deploy/Caddyfile /etc/caddy/
  (umask 077 && sed "s/example\.com/$domain/" deploy/shutbox.env > /etc/shutbox.env)
fi

systemctl daemon-reload
systemctl enable --quiet shutbox caddy
systemctl restart shutbox caddy

port="$(sed -n 's/^SHUTBOX_PORT=[^0-9]*\([0-9]*\).*/\1/p' /etc/shutbox.env)"
curl --silent --fail --noproxy '*' --retry 60 --retry-delay 1 --retry-connrefused \
  --output /dev/null "http://127.0.0.1:${port:-8000}/readyz" ||
  fail "Shutbox is not ready after a minute. To see why, run: journalctl -u shutbox"
echo "Shutbox is running. For a link to the admin's page, run: sudo shutbox admin"
