# All thirty games on one page.
pnpgen: 1
kind: rulebook
extends: look.yaml
source: reference.md
as-booklet: no
margin: [10, 14, 8, 14]
font-size: 9
header-height: 21
header:
  - {text: "{{$title}}", box: [14, 9, 50%, 10], font: headline, weight: bold, size: 20, color: ink, valign: middle}
  - {text: Reverse Numbers, box: [50%, 9, 50% - 14, 10], font: headline, size: 13, color: brick, align: right,
     valign: middle}
translations:
  ru: {Reverse Numbers: Обратные числа}
