# Usage: sh names/check-front.sh 'ELEMENT, ...'
# Checks a card with this front, and prints the report.
printf 'pnpgen: 1\nkind: deck\ncards: [{name: Imp, cost: "1,500"}]\nfront: [%s]\n' "$1" >names/front.yaml
pnpgen check names/front.yaml --json
