# The board for figures of moves, where the lines that halve its fields would look like more ranks.
pnpgen: 1
kind: board
extends: halved.yaml
each-cell: []
