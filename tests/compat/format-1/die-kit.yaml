pnpgen: 1
kind: kit
parts: [die-rules.md, die-board.yaml, die-cuts.yaml]
