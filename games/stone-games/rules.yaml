pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
columns: 2
font-size: 9
margin: [12, 14]
align: justify
hyphenate: yes
subtitle: The rules of six games, and how to win three
translations:
  ru:
    The rules of six games, and how to win three: Правила шести игр и верный путь к победе в трёх из них
