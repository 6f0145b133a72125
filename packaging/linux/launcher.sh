#!/bin/sh
# Starts Plancia with the Python that came with it, whatever other Python the system has.
here=$(dirname "$(readlink -f "$0")")
unset PYTHONPATH PYTHONHOME QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
exec "$here/runtime/@PYTHON@" -I -m plancia "$@"
