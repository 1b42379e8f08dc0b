pnpgen: 1
kind: kit
extends: look.yaml
name: &name "Chinese Squared: 36 Stratagems"
players: &players A game of Chinese characters for two to four players
time: &time About an hour
picture: figures/table.yaml
description: &description >-
  You know what your stratagem says, but not how it is written. Walk a field of cards, learn their characters, and be
  the first to bring the right ones to the Emperor. You need no Chinese to start. Print the backs too: they hold the
  answers.
needs: &needs a table with room for a field of 42 × 42 cm, and for each player’s cards.
credit: &credit >-
  *After the simplified rules published by the makers of “Chinese Squared: 36 Stratagems”. The wording, sizes and artwork
  are ours. The meanings and translations are model-written.*
parts:
  - {file: rules.yaml, name: Rules}
  - {file: reference.yaml, name: Quick reference}
  - ../../decks/stratagems/characters.yaml
  - ../../decks/stratagems/stratagems.yaml
  # The gap and margins leave room for three places abreast, and none beside the pawns, so that the nine make a square.
  - {file: ../../decks/stratagems/places.yaml, sheet: &shared {share: yes, orientation: portrait, gap: [12, 8],
     margin: [5, 23]}}
  - {file: ../../decks/stratagems/pawns.yaml, sheet: *shared}
  - ../../decks/stratagems/coins.yaml

translations:
  ru:
    *name : "Китайский в квадрате: 36 стратагем"
    *players : Игра с иероглифами для двух–четырёх игроков
    *time : Около часа
    *description : >-
      Вы знаете, что значит ваша стратагема, но не знаете, как она пишется. Ходите по полю из карт, учите иероглифы
      и первым принесите нужные Императору. Знать китайский не обязательно. Обороты нужно печатать: на них ответы.
    *needs : стол, где поместятся поле 42 × 42 см и карты игроков.
    *credit : >-
      *По упрощённым правилам, которые опубликовали создатели игры «Китайский в квадрате: 36 стратагем». Текст, размеры
      и оформление наши. Значения и переводы написаны языковой моделью.*
    Rules: Правила
    Quick reference: Памятка
