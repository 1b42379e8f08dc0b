pnpgen: 1
kind: deck
extends: ../../templates/token.yaml
override:
  lone-emblem: {check: yes}
  named-emblem: {check: yes}
