# What the rules and the reference share.
pnpgen: 1
extends: look.yaml
columns: 2
margin: [12, 14, 9, 14]
hyphenate: yes
