pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: &subtitle Games 21 to 50, by S. L. Panphilov
columns: 2
font-size: 9.9
margin: [11, 14, 8, 14]
align: justify
hyphenate: yes
as-booklet: {columns: 1, font-size: 9}
figures: float
translations:
  ru:
    *subtitle : Игры 21–50. Автор — С. Л. Панфилов
