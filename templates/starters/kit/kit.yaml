# A whole game. It builds to a PDF for each part, and to kit.pdf with all of them and a guide to making it.
pnpgen: 1
kind: kit
name: Night Trail
players: 2 to 4 players
time: 15 minutes
description: Race along the trail by lantern light. Spend your coins well, leap over your rivals, and be the first to reach the tower.
accent: "#34448c"

header-height: 60
header:
  - {image: night.svg, fit: cover, focus: [0.5, 0.57], bleed: yes, extend: mirror}
  - {text: "{{$title}}", box: [14, 8, 60%, 22], font: display, size: 44, weight: bold, color: "#fbf6ea", fit: shrink}

parts:                    # in the order of printing
  - {file: rules.yaml, name: Rules}
  - deck.yaml
  - tokens.yaml
  - board.yaml
  - box.yaml

sheet: {paper: a4}        # defaults for the flags of `pnpgen build`
