pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Nim
stones: nim
start: [7, 5, 3]
moves:
  - [7, 5, 2]
  - [4, 5, 2]
  - [4, 5, 1]
  - [4, 5, 0]
  - [4, 4, 0]
  - [4, 2, 0]
  - [2, 2, 0]
  - [1, 2, 0]
  - [1, 0, 0]
  - [0, 0, 0]
