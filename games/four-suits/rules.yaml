pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: Twelve games by S. L. Panphilov
columns: 2
margin: [12, 15, 8, 15]
font-size: 9.5
align: justify
hyphenate: yes
as-booklet: {columns: 1, font-size: 9, margin: [12, 16, 8, 16]}
translations:
  de: {Twelve games by S. L. Panphilov: Zwölf Spiele von S. L. Panphilov}
