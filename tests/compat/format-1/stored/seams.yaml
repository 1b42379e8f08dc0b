pnpgen: 1
kind: board
name: River
size: [300, 200]
background: lightblue
seams: {x: [150]}
