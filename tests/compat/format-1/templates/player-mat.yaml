pnpgen: 1
kind: deck
extends: player-mat
cards: [{name: FOXES, icon: paw, text: SLY, color: navy, places: "DEN, PREY", turn: HUNT, track: FOOD, from: 1, to: 9}]
# Every id of the template; an unknown one is an error.
override:
  crest: {check: yes}
  ground: {check: yes}
  header: {check: yes}
  icon: {check: yes}
  middle: {check: yes}
  name: {check: yes}
  number: {check: yes}
  paper: {check: yes}
  place-icon: {check: yes}
  place-name: {check: yes}
  places: {check: yes}
  summary: {check: yes}
  text: {check: yes}
  track: {check: yes}
  track-name: {check: yes}
  turn: {check: yes}
  turn-title: {check: yes}
