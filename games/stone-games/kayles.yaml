pnpgen: 1
kind: diagram
extends: chart-look.yaml
name: Kayles
stones: kayles
start: ooooo
moves:
  - oo.oo
  - .o.oo
  - .o.o.
  - ...o.
  - .....
