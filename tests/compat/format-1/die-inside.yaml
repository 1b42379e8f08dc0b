pnpgen: 1
kind: box
style: tuck
inside: [60, 90, 20]
