pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Tsyanshidzi
stones: tsyanshidzi
start: [5, 4, 3, 7]
moves:
  - [5, 4, 3, 3]
  - [3, 2, 1, 1]
  - [2, 2, 1, 1]
  - [2, 1, 1, 1]
  - [2, 1, 1, 0]
  - [1, 1, 1, 0]
  - [0, 0, 0, 0]
