#!/bin/sh
# A throw-away PostgreSQL for tests and benchmarks, reached through a socket in DIR.
#   tools/postgres.sh start DIR     prints its URL
#   tools/postgres.sh restart DIR   crashes it, if it runs, and starts it again
#   tools/postgres.sh stop DIR
# Without FSYNC=on it is quicker, and still loses nothing unless the machine itself stops.
set -eu

if [ $# -ne 2 ]; then
    echo "usage: $0 start|restart|stop DIR" >&2
    exit 2
fi
mkdir -p "$2"
cd "$2"
dir=$(pwd)
bin=$(pg_config --bindir)

# PostgreSQL refuses to run as root.
pg() {
    program=$bin/$1
    shift
    if [ "$(id -u)" -eq 0 ]; then
        runuser -u postgres -- "$program" "$@"
    else
        "$program" "$@"
    fi
}

start() {
    pg pg_ctl -D db -l log -w -t 120 start \
        -o "-k '$dir' -h '' -c max_connections=200 -c shared_buffers=64MB -c fsync=${FSYNC:-off}" \
        </dev/null >/dev/null
}

stop() {
    if pg pg_ctl -D db status >/dev/null 2>&1; then
        pg pg_ctl -D db -m immediate -w stop >/dev/null
    fi
}

case $1 in
start)
    [ "$(id -u)" -ne 0 ] || chown postgres "$dir"
    [ -d db ] || pg initdb -D db -U postgres -A trust -E UTF8 --no-locale -N >/dev/null
    start
    echo "postgres://postgres@/postgres?host=$dir"
    ;;
restart)
    stop
    start
    ;;
stop) stop ;;
*)
    echo "$0: no such action: $1" >&2
    exit 2
    ;;
esac
