pnpgen: 1
kind: rulebook
extends: look.yaml
source: reference.md
as-booklet: no
font-size: 9.5
margin: [10, 14, 8, 14]
hyphenate: yes
subtitle: Quick reference
translations:
  ru:
    Quick reference: Памятка
