pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: Twelve games by S. L. Panphilov
columns: 2
margin: [14, 16, 10, 16]
font-size: 9.5
align: justify
hyphenate: yes
translations:
  de: {Twelve games by S. L. Panphilov: Zwölf Spiele von S. L. Panphilov}
