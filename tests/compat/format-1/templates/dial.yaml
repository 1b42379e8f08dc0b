pnpgen: 1
kind: deck
extends: dial
cards: [{each: {part: [face, wheel]}, name: GOLD, icon: coin, color: navy, from: 10, to: 17}]
# Every id of the template; an unknown one is an error.
override:
  border: {check: yes}
  disc: {check: yes}
  frame: {check: yes}
  grip: {check: yes}
  ground: {check: yes}
  hole: {check: yes}
  hub: {check: yes}
  icon: {check: yes}
  name: {check: yes}
  number: {check: yes}
  rim: {check: yes}
  rose: {check: yes}
  stars: {check: yes}
  wheel-icon: {check: yes}
  wheel-name: {check: yes}
  window: {check: yes}
