#!/bin/sh
# Runs the harness on a board:
#   cargo xtask device-test --target TRIPLE --runner "$PWD/targets/ssh-runner.sh root@board /data"
# Choose a directory on the flash that will hold the model, so that eviction means something.
# `device-test` starts a runner in the folder to copy, and adds the command, which needs no quoting.
set -eu
board=$1 folder=$2/tingdong-test
shift 2
tar -cf - . | ssh "$board" "mkdir -p '$folder' && cd '$folder' && rm -f ./*.xml && tar -xf -"
status=0
ssh "$board" "cd '$folder' && $*" || status=$?
ssh "$board" "cd '$folder' && tar -cf - ./*.xml" | tar -xf -
exit "$status"
