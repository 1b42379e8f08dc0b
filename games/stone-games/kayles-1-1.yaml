pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Kayles, the ending 1 + 1
stones: kayles
title: The ending 1 + 1
players: [Player B, Player A]
start: .o.o.
moves:
  - ...o.
  - .....
