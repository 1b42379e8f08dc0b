pnpgen: 1
kind: deck
extends: ../../templates/party.yaml
override:
  back-bubble-place: {check: yes}
