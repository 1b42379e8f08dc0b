# What the figures share. Their lengths are those of the real cards.
pnpgen: 1
extends: ../../../decks/stratagems/look.yaml
colors: {signal: "#17608a"}
deck: ../../../decks/stratagems/characters.yaml
label-size: 7.5
