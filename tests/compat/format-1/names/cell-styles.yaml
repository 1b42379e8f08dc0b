pnpgen: 1
kind: deck
extends: swatch.yaml
markup: rich
data: ["book.xlsx#Styled"]
front: [{text: "{{name}}", inset: 8}]
