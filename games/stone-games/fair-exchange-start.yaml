pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Fair exchange, a start
stones: fair-exchange
start: [[4, 4, 4], [4, 4, 4], [4, 4, 4], [4, 4, 4]]
