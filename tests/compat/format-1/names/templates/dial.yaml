pnpgen: 1
kind: deck
extends: ../../templates/dial.yaml
override:
  wheel-ring: {check: yes}
