pnpgen: 1
kind: deck
extends: ../../templates/tile.yaml
override:
  back-emblem-disc: {check: yes}
