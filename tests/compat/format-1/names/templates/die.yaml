pnpgen: 1
kind: deck
extends: die
cards: [{name: Raid, face-1: none, face-2: "", face-3: ":skull:", face-4: OWL}]
