pnpgen: 1
kind: deck
extends: ../../templates/flash-card.yaml
override:
  answer-block: {check: yes}
  question-block: {check: yes}
  topic-line: {check: yes}
  back-topic-line: {check: yes}
