pnpgen: 1
kind: kit
name: Harbour
players: Twosome
time: Shortly
picture: graph.yaml
sheet: {share: yes}
parts:
  - pair.yaml
  - {file: kit-guide-chits.yaml, thick: yes}
