# The board for figures: its second scale would be too small to read there.
pnpgen: 1
kind: board
extends: ../../../boards/four-suits/board.yaml
override: {line-numbers: none}
