pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Kayles, the ending 2 + 2 with one stone taken
stones: kayles
title: The ending 2 + 2
players: [Player B, Player A]
start: oo.oo
moves:
  - .o.oo
  - .o.o.
