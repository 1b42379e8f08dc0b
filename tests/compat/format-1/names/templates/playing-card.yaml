pnpgen: 1
kind: deck
extends: ../../templates/playing-card.yaml
override:
  ace-wreath-place: {check: yes}
  back-lace: {check: yes}
  court-place: {check: yes}
  pips-place: {check: yes}
