pnpgen: 1
kind: kit
picture: none
defaults: {edition: Ninth}
sheet: {share: yes}
parts:
  - ships.yaml
  - {file: coins.yaml, assembly: none}
