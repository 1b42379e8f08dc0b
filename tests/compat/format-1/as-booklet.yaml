pnpgen: 1
kind: rulebook
source: rules.md
subtitle: Unfolded
as-booklet: {subtitle: Stapled}
