pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Bachet's game
stones: bachet
start: [10]
take: 3
moves:
  - [8]
  - [5]
  - [4]
  - [3]
  - [0]
