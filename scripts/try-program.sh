#!/bin/sh
# try-program.sh PROGRAM: in the current folder, which is empty, uses each kind of bundled file and each library
# that is loaded on demand. Any message on standard error fails it.
set -eu

project=$(cd "$(dirname "$0")/.." && pwd)
program=$1
export XDG_CONFIG_HOME="$PWD/config"
unset PNPGEN_DATA

fail() {
    echo "try-program: $program $*" >&2
    exit 1
}

run() {
    "$program" "$@" --quiet 2>errors || fail "$* failed: $(cat errors)"
    [ ! -s errors ] || fail "$* complained: $(cat errors)"
}

# says PDF TEXT
says() {
    pdftotext "$1" - | grep -q "$2" || fail "left '$2' out of $1"
}

run build liubo --strict -o game
says game/kit.pdf Liubo
run build four-suits --lang de --strict -o spiel
says spiel/kit.pdf Bogen

run new kit mine
run build mine --strict -o mine.pdf
pdffonts mine.pdf | grep -q Pnpgen || fail "did not use its own fonts"
run export mine/deck.yaml --for press -o shop
pdfinfo "$(find shop -name '*.pdf' | head -n 1)" | grep -q PDF/X || fail "made no PDF/X"
run export mine --for virtualtabletop -o mine.vtt
python3 -m zipfile --test mine.vtt >/dev/null || fail "made no sound .vtt"

for template in dial die dividers player-mat score-pad; do
    printf 'pnpgen: 1\nextends: %s\n' $template >$template.yaml
    run check $template.yaml --strict
done

cp -R "$project/tests/compat/format-1/book.xlsx" "$project/tests/compat/format-1/extend-cards" .
run build book.xlsx --worksheet Cards -o book.pdf
says book.pdf Elm
"$program" build extend-cards --size poker --quiet -o pictures.pdf 2>errors || fail "read no WebP or TIFF: $(cat errors)"

printf 'name\n\300\355\363\341\350\361\n' >coded.csv
printf '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="20"><text y="15" fill="red">Drawn</text></svg>' >word.svg
cat >parts.yaml <<'YAML'
pnpgen: 1
kind: deck
size: poker
data: coded.csv
encoding: windows-1251
front:
  - {text: "{{name}}", box: [5, 5, 53, 10]}
  - {text: internationalization, hyphenate: yes, box: [5, 20, 18, 30]}
  - {image: word.svg, box: [5, 55, 45, 10]}
  - {qr: pnpgen, box: [5, 66, 17, 17]}
YAML
run build parts.yaml --strict -o parts.pdf
says parts.pdf Анубис
pdftoppm -r 200 parts.pdf | LC_ALL=C grep -qaP '(\xff\x00\x00){3}' || fail "drew no text of an SVG"

"$program" preview mine --port 0 --no-open >address 2>errors &
preview=$!
trap 'kill $preview' EXIT
for _ in $(seq 600); do
    if [ -s address ] || ! kill -0 $preview 2>/dev/null; then break; fi
    sleep 0.1
done
[ -s address ] || fail "started no preview: $(cat errors)"
for file in "$project"/web/*; do
    curl --silent --fail --noproxy '*' "$(head -n 1 address)${file##*/}" >served || fail "does not serve ${file##*/}"
    [ -s served ] || fail "serves an empty ${file##*/}"
done
"$project/tests/support/download.py" previewed.pdf "$program" preview mine --port 0 --no-open
says previewed.pdf "$(pdftotext mine.pdf - | head -n 1)"
