#!/bin/bash
# Drives the speaker and the harness as a user would. Usage: SPEAKER HARNESS MODELS_DIR
set -euo pipefail
speaker=$1 harness=$2 models=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0:$LINENO: failed" >&2' ERR
cd "$work"

# exits STATUS ARGUMENT...
exits() {
    local status=0
    "$harness" "${@:2}" >report.txt 2>&1 || status=$?
    [[ $status == "$1" ]] || { cat report.txt; return 1; }
}

printf '%s\n' 'play some jazz in the kitchen' '' $'<b>"a\\b"\t\xe2\x80\xa8&</b>' >sentences.txt
"$harness" --record en sentences.txt >expected.jsonl
printf '{"text":"%01100d","intent":null,"reason":"refused"}\n' 0 >>expected.jsonl
exits 0 --junit report.xml "$models/en.tdm" expected.jsonl
grep -q '0 of 4 sentences differ' report.txt
grep -q 'failures="0"' report.xml
grep -q 'evicted_parse_us' report.xml

sed -E 's/"confidence":[0-9.]+/"confidence":0.0005/' expected.jsonl >unsure.jsonl
exits 1 --junit report.xml en unsure.jsonl
grep -q '&#60;b&#62;' report.xml
exits 0 --ignore-confidence en unsure.jsonl
sed 's/play_music/play_radio/' expected.jsonl >wrong.jsonl
exits 1 --ignore-confidence en wrong.jsonl
exits 0 --tolerate 1 en wrong.jsonl
printf '%s\n' 'set a timer' 'tell me a joke in ten minutes' >partial.txt
"$harness" --record en partial.txt >partial.jsonl
exits 0 en partial.jsonl
sed -E 's/"missing":\["duration"/"missing":["time"/; s/("guess":\{"intent":")general_joke/\1qa_maths/' \
    partial.jsonl >wrong.jsonl
exits 1 --ignore-confidence en wrong.jsonl
grep -q '2 of 2 sentences differ' report.txt
exits 1 --executor no-such-kernels en expected.jsonl
exits 1 en /dev/null
exits 2 en sentences.txt
exits 2 --now 2027-02-30T08:00:00 en expected.jsonl
exits 2 missing.tdm expected.jsonl

cp "$models/en.tdm" model.tdm
coproc "$speaker" --default house_place=study model.tdm 2>&1
pid=$COPROC_PID
exec {from}<&"${COPROC[0]}"

# prints PATTERN: the speaker's next line matches it.
prints() {
    local line
    read -r -t 60 line <&"$from"
    [[ $line =~ $1 ]] || { echo "expected /$1/, got: $line" >&2; return 1; }
}
say() { echo "$1" >&"${COPROC[1]}"; }
update() { mv next.tdm model.tdm && kill -HUP "$pid"; }

prints '^loaded model'
say 'play some jazz in the kitchen'
prints '^do play_music'
say 'set an alarm for tomorrow'
prints '^ask alarm_set.time'
say 'seven thirty am'
prints '^do alarm_set date=.* time=.*T07:30'
say 'no, eight am'
prints '^instead alarm_change old_time=.*T07:30.* time=.*T08:00'
say 'turn off the lights'
prints '^do iot_hue_lightoff.* house_place="study"'
say 'unlock the front door'
prints '^confirm iot_unlock'
say 'yes'
prints '^do iot_unlock'
say $'\xff'
prints '^refuse .*UTF-8'

head -c 100000 "$models/zh.tdm" >next.tdm
update
prints 'cut short'
prints 'damaged'
prints '^update refused'
say 'play some jazz in the kitchen'
prints '^do play_music'

cp "$models/zh.tdm" next.tdm
update
prints '^loaded model'
prints '^update ready'
say '明天早上七点叫我起床'
prints '^do alarm_set'

to=${COPROC[1]}
exec {to}>&-
wait "$pid"
