#!/bin/sh
# Fuzzes one target for some seconds: run.sh TARGET SECONDS [libFuzzer's flags]. `make fuzz` builds and calls it.
set -eu

target=$1 seconds=$2
shift 2
work=build/fuzz/work/$target
mkdir -p "$work/corpus"

case $target in
definition)
    sources="gen/part/*.c gen/rows/*.c gen/element/*.c gen/kinds/*/*.c gen/kinds/board/grid/*.c gen/sheet/options.c gen/job/kit/kit.c"
    longest=3000
    ;;
edit) sources="gen/element/*.c gen/part/definition.c" longest=1200 ;;
request) sources="gen/preview/routes.c gen/preview/choices.c gen/sheet/options.c gen/base/sizes.c" longest=800 ;;
rulebook | text) sources="gen/kinds/rulebook/*.c gen/kinds/rulebook/markdown/*.c gen/text/rich.c gen/text/markdown.c gen/text/tokens.c gen/text/tags.c tests/fuzz/values.c" longest=2000 ;;
formula) sources="gen/formula/functions.c tests/fuzz/formulas.c" longest=400 ;;
stones) sources="gen/kinds/diagram/diagram.c gen/kinds/diagram/moves.c" longest=400 ;;
workbook) sources="gen/data/table/table.c" longest=16000 ;;
workbook-xml) sources="gen/data/workbook/*.c" longest=4000 ;;
csv) sources="gen/data/table/*.c gen/data/cells.c" longest=1000 ;;
bitmap) sources="gen/art/bitmap/*.c" longest=3000 ;;
svg) sources="gen/art/svg/*.c" longest=1500 ;;
record) sources="gen/job/record/record.c" longest=600 ;;
*) sources="gen/base/color.c gen/base/length.c gen/base/sizes.c gen/formula/number_format/*.c" longest=600 ;;
esac

# The dictionary: each key of the key tables, each short string in the parser, and the words that break parsers.
# shellcheck disable=SC2086  # the patterns are to be expanded
{
    grep -oh '"[a-z-]*", PNP_KEY_' $sources | sed 's/", .*/: "/'
    grep -oh '"[-A-Za-z0-9$:@]\{2,24\}"' $sources
    # The SVG tables list many names in one string.
    [ "$target" != svg ] || grep -oh '"[-A-Za-z ]*"' $sources | grep -o '[-A-Za-z]\{2,\}' | sed 's/.*/"&"/'
    cat tests/fuzz/words.dict
} | sort -u >"$work/dictionary"

FUZZ_TARGET=$target G_SLICE=always-malloc build/fuzz/fuzzer -max_total_time="$seconds" -max_len="$longest" \
    -timeout=60 -rss_limit_mb=3000 -dict="$work/dictionary" -artifact_prefix="$work/" -print_final_stats=1 \
    -entropic_scale_per_exec_time=1 "$@" "$work/corpus" "tests/fuzz/inputs/$target"
