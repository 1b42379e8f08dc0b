pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Fair exchange, one round
stones: fair-exchange
start: [[2, 2, 2], [2, 2, 2], [2, 2, 2]]  # each row is red, green, grey
moves:
  - [[2, 2, 3], [2, 2, 3], [2, 2, 0]]
  - {rows: [[2, 0, 3], [2, 3, 3], [0, 1, 0]], score: [0, 4]}
