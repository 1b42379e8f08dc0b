pnpgen: 1
kind: rulebook
extends: look.yaml
source: reference.md
subtitle: Quick reference
margin: [12, 16, 10, 16]
font-size: 10
as-booklet: no
translations:
  de: {Quick reference: Kurzübersicht}
