pnpgen: 1
kind: deck
extends: dividers
cards: [{name: ELVES, icon: leaf, text: SWIFT, color: navy, tab: 2, tabs: 3}]
# Every id of the template; an unknown one is an error.
override:
  body: {check: yes}
  border: {check: yes}
  ground: {check: yes}
  icon: {check: yes}
  label: {check: yes}
  ornament: {check: yes}
  paper: {check: yes}
  tab-icon: {check: yes}
  tab-name: {check: yes}
  text: {check: yes}
  title: {check: yes}
