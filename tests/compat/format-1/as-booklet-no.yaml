pnpgen: 1
kind: rulebook
source: rules.md
as-booklet: no
