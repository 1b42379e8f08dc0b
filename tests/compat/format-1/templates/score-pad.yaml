pnpgen: 1
kind: deck
extends: score-pad
cards: [{name: ORCHARD, categories: "TREES, FRUIT", players: 3, color: navy, note: TIES}]
# Every id of the template; an unknown one is an error.
override:
  category: {check: yes}
  columns: {check: yes}
  frame: {check: yes}
  note: {check: yes}
  ornament: {check: yes}
  players: {check: yes}
  rule: {check: yes}
  staples: {check: yes}
  stripe: {check: yes}
  table: {check: yes}
  title: {check: yes}
  total: {check: yes}
