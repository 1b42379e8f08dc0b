pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: The rules, with worked moves
columns: 2
margin: [16, 18, 12, 18]
font-size: 11
align: justify
hyphenate: yes
translations:
  ru: {"The rules, with worked moves": Правила с примерами ходов}
