# What the figures share.
pnpgen: 1
kind: diagram
board: plan.yaml
deck: cards.yaml
label-size: 7
colors: {go: "#17663a", stop: "#555555"}
