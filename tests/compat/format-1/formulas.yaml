pnpgen: 1
kind: deck
size: [60, 80]
cards:
  - {name: "Hey, Drake!", cost: 4, hit points: 8, tags: "Rare, flying", bonus: "", "= total": whole}
columns:
  code: "{{= SLUG(name)}}"
front:
  - {text: "{{code}} no{{= TEXT($number, '000')}} {{= total}}", box: [5, 5, 50, 6]}
  - {text: "{{= IF(cost = 1; 'coin'; 'coins')}} a{{= -2^2 + 2^3^2 + bonus}} b{{= 0.1 + 0.2}}", box: [5, 12, 50, 6]}
  - {text: "c{{= 10 / 3}} d{{= ROUND(1.005, 2)}}", box: [5, 19, 50, 6]}
  - {text: "{{$date}} {{= TEXT($date, 'mmm') & LEFT(UPPER(name), 3)}}", box: [5, 26, 50, 6]}
  - {text: shown, box: [5, 33, 50, 6], if: "{{= AND(cost > 3, CONTAINS(tags, 'rare'))}}"}
  - {text: "hidden{{= 1 / bonus}}", box: [5, 40, 50, 6], if: "{{= bonus > 0}}"}
  - {shape: rect, box: [5, 60, "{{= [hit points] * 5}}", 6], fill: "#ff0000"}
