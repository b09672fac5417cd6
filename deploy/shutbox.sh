#!/bin/sh
# Runs a command with the service's settings, and as its user, so that root owns none of its files.
set -eu
[ -r /etc/shutbox.env ] || { echo "Run this with sudo." >&2; exit 1; }

# The file is systemd's, so a value may have spaces and no quotes. A shell can't source that.
while read -r line || [ -n "$line" ]; do
  case $line in
    SHUTBOX_*=\"*\" | SHUTBOX_*=\'*\') value=${line#*=?}; export "${line%%=*}=${value%?}" ;;
    SHUTBOX_*=*) export "$line" ;;
  esac
done < /etc/shutbox.env

cd /var/lib/shutbox
exec runuser -u shutbox -- /opt/shutbox/bin/shutbox "$@"
