pnpgen: 1
kind: deck
cards: [{name: Imp, cost: X}]
front:
  - {text: "{{= cost * 2}}"}
