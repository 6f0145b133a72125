#!/bin/sh
# Gives this copy of Plancia a menu entry and makes it open .plancia files, for this user. --remove undoes it.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
cd "$here/share"
if [ "${1:-}" = --remove ]; then
    find . -type f | while read -r file; do rm -f "$data/$file"; done
else
    mkdir -p "$data"
    cp -R . "$data"
    entry=applications/@APP_ID@.desktop
    # Through sh, since GLib would look for a program whose name still has the doubled %.
    # shellcheck disable=SC2016
    quoted=$(printf '%s' "$here/plancia" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
    { grep -v '^Exec=' "$entry"; printf 'Exec=sh "%s" %%f\n' "$quoted"; } >"$data/$entry"
fi
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
