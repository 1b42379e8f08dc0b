# Usage: sh alike.sh FILE.pdf
# Prints how many of its pages have each look, in the order in which the looks first appear: [2 1 3].
# Pages are compared only with each other, so no look is pinned.
pdftoppm -r 100 "$1" "$1-page" || exit 1
cksum "$1"-page-*.ppm | awk '!count[$1]++ { order[++looks] = $1 }
    END { for (i = 1; i <= looks; i++) printf "%s%d", (i == 1 ? "[" : " "), count[order[i]]; print "]" }'
