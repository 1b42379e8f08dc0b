pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Sigma
stones: sigma
start: [5, 3, 2]
moves:
  - [1, 2, 1, 2]
  - [1, 3, 1]
  - [1, 1, 1, 1]
  - [2, 1]
  - [2]
  - [1]
  - [0]
