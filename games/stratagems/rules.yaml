pnpgen: 1
kind: rulebook
extends: book.yaml
source: rules.md
font-size: 9.5
subtitle: The simplified rules, for two to four players
align: justify
header-height: 55
translations:
  ru: {"The simplified rules, for two to four players": Упрощённые правила для двух–четырёх игроков}
