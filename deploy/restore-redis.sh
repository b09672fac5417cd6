#!/bin/sh
# Makes a new Redis data folder from a backup, in which every table lasts DAYS more days.
# What would last longer anyway, such as a hosted lobby, keeps its own time.
set -eu
usage="Use: sh restore-redis.sh BACKUP.rdb NEW_FOLDER DAYS"
backup=${1:?$usage} folder=${2:?$usage} days=${3:?$usage}

fail() {
  echo "$1" >&2
  exit 1
}

case $days in 0* | *[!0-9]*) fail "DAYS must be a whole number, 1 or more. $usage" ;; esac
[ "$(head -c 5 "$backup")" = REDIS ] || fail "$backup is not a Redis backup. $usage"
[ -z "$(ls -A "$folder" 2>/dev/null)" ] || fail "$folder is not empty. Name a new folder."

# Redis drops the keys whose time has passed as it loads a snapshot, but not as it replays an
# append-only file. Such a file may be a snapshot followed by commands, and this is the command.
renew="local db, now, least = 0, redis.call('TIME')[1], $(($(date +%s) + days * 86400))
while not redis.pcall('SELECT', db).err do
  for _, key in ipairs(redis.call('KEYS', 'shutbox:*')) do
    if now + redis.call('TTL', key) < least then
      redis.call('EXPIREAT', key, least)
    end
  end
  db = db + 1
end"

umask 077
mkdir -p "$folder"
{
  cat "$backup"
  printf '*3\r\n$4\r\nEVAL\r\n$%d\r\n%s\r\n$1\r\n0\r\n' "${#renew}" "$renew"
} >"$folder/appendonly.aof"
