pnpgen: 1
kind: deck
extends: score-pad
cards: [{name: Rounds, categories: 11..14, players: 2}]
