# Tokens are a deck with another size and outline. A few rows need no table.
# The template draws them; `pnpgen build --cuts straight` lays them out for a knife.
pnpgen: 1
kind: deck
name: Coins and pawns
extends: token
size: [21, 21]
cards:
  - {token: One, value: 1, color: "#8f6416", count: 18}
  - {token: Three, value: 3, color: "#56616e", count: 8}
  - {token: Fox, icon: paw, color: "#b4522d"}
  - {token: Heron, icon: feather, color: "#2b6a8f"}
  - {token: Ranger, icon: bow, color: "#3f7550"}
  - {token: Witch, icon: potion, color: "#62508c"}
id: token
