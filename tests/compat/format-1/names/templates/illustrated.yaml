pnpgen: 1
kind: deck
extends: ../../templates/illustrated.yaml
override:
  crest-line: {check: yes}
  plain-cost-place: {check: yes}
  plain-type-band: {check: yes}
