pnpgen: 1
kind: kit
name: Harbour Nights
picture: ../pair.yaml#2
defaults: {edition: Ninth}
markup: rich
replace: {Burn: Scorch}
sheet: {share: yes}
parts:
  - ships.yaml
  - {file: coins.yaml, thick: no}
