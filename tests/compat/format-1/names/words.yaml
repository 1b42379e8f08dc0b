pnpgen: 1
kind: deck
defaults: {first: A, second: B}
cards: [{name: Salt, name@de: Salz, name@es: Sal, name@fr: Sel, name@ru: Соль}]
front:
  - {text: "{{name}}", box: [5, 5, 50, 8], hyphenate: yes}
  - {text: "{{first}}{{second}}", box: [5, 15, 50, 8]}
  - {text: an international, box: [5, 25, 24, 20], hyphenate: no}
  - {text: 計, font: han-traditional, box: [5, 50, 20, 10]}
