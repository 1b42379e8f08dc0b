pnpgen: 1
kind: rulebook
extends: look.yaml
source: rules.md
subtitle: &subtitle Games 21 to 50, by S. L. Panphilov
columns: 2
font-size: 8.8
margin: [12, 14, 8, 14]
align: justify
hyphenate: yes
translations:
  ru:
    *subtitle : Игры 21–50. Автор — С. Л. Панфилов
