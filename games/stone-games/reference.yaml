pnpgen: 1
kind: rulebook
extends: look.yaml
source: reference.md
columns: 2
font-size: 9
margin: [12, 14]
hyphenate: yes
subtitle: Quick reference
translations:
  ru:
    Quick reference: Памятка
