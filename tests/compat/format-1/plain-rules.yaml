pnpgen: 1
kind: rulebook
source: dressed-rules.md
figures: float
references: plain
