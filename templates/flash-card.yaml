# A flash card: the question on the front, its answer on the back.
# Columns: question, answer, topic, hint (front), art (front), note (back). Any may be blank or missing.
pnpgen: 1
kind: deck
name: Flash cards
size: poker landscape
cards:
  - {topic: Astronomy, question: "Which planet has the shortest day?", hint: It is also the largest., answer: Jupiter, note: It turns once in just under ten hours.}
  - {topic: French, question: le phare, hint: "noun, masculine", answer: the lighthouse, note: "*Le phare guide les bateaux.*"}

defaults: {question: "", answer: "", topic: "", hint: "", art: "", note: ""}
id: question
lookup:
  topic:
    "*": {color: accent}

colors:
  accent: "#17686d"
  paper: white
  answer-paper: "#f7f2e4"
  ink: "#1f2528"
  soft: "#565f63"
  rule: "#c5cdcd"

styles:
  main: {font: display, color: ink, align: center, line-height: 1.15, markup: markdown, fit: shrink}
  aside: {size: 8.5, color: soft, align: center, markup: markdown, fit: shrink}
  label: {size: 7, weight: bold, case: upper, letter-spacing: 1, valign: middle, fit: shrink}
  header: {box: [5.5, 3.6, 100% - 11, 4.6], flow: row, gap: 2}
  body: {box: [6, 12, 100% - 12, 100% - 19], flow: column, gap: 2.2, valign: middle, fit: shrink}

layouts:
  front:
    - {id: paper, shape: rect, box: bleed, fill: paper}
    - {id: band, shape: rect, box: [0, 0, 100%, 10], bleed: yes, fill: "{{topic.color}}"}
    - id: topic-line
      style: header
      group:
        - {id: topic, text: "{{topic}}", style: label, grow: 1, color: white}
        - {id: number, text: "{{$number}} / {{$total}}", style: label, color: white}
    - id: question-block
      style: body
      group:
        - {id: art, image: "{{art}}", if: {art: "!="}, height: 40%, grow: 1}
        - {id: question, text: "{{question}}", style: main, size: 20, weight: bold}
        - {id: hint, text: "{{hint}}", style: aside, italic: yes}
    - {id: dots, shape: ellipse, box: [50% - 3, 100% - 5.6, 1.2, 1.2], repeat: 3, step: [2.4, 0], fill: rule}

  back:
    - {id: back-paper, shape: rect, box: bleed, fill: answer-paper}
    - {id: back-band, shape: rect, box: [0, 100% - 4, 100%, 4], bleed: yes, fill: "{{topic.color}}"}
    - id: back-topic-line
      style: header
      group:
        - {id: back-topic, text: "{{topic}}", style: label, grow: 1, color: "{{topic.color}}"}
        - {id: back-number, text: "{{$number}}", style: label, color: "{{topic.color}}"}
    - {id: back-rule, shape: line, box: [5.5, 9.5, 100% - 11, 0], stroke: "{{topic.color}}"}
    - id: answer-block
      style: body
      group:
        - {id: reminder, text: "{{question}}", style: aside, size: 7.5, italic: yes}
        - {id: answer, text: "{{answer}}", style: main, size: 24, weight: bold, color: "{{topic.color}}"}
        - {id: note, text: "{{note}}", style: aside, color: ink}

front: front
back: back
