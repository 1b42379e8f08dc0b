# What the rules and the reference share.
pnpgen: 1
extends: look.yaml
columns: 2
margin: [14, 14]
hyphenate: yes
