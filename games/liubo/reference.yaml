pnpgen: 1
kind: rulebook
extends: look.yaml
source: reference.md
subtitle: Quick reference
columns: 2
margin: [12, 18, 10, 18]
font-size: 10.5
as-booklet: no
translations:
  ru: {Quick reference: Памятка}
