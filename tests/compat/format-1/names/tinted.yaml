pnpgen: 1
kind: rulebook
source: ../die-rules.md
background: "#00ff00"
cover: none
