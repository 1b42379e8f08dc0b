pnpgen: 1
kind: kit
extends: look.yaml
name: Liubo
players: A race and a hunt for two players
time: 20 to 40 minutes
picture: figures/table.yaml
description: &description >
  A game of ancient China. Race your pawns round the board until one reaches the centre and becomes an owl. The owl
  hunts your opponent’s pawns, but a single pawn that catches it wins the game.
needs: two dice.
credit: &credit >
  *The ancient rules are lost. These follow a modern reconstruction, whose author our copy does not name. The wording,
  sizes and artwork are ours, and so is one repair to the rules.*
parts:
  - {file: rules.yaml, name: Rules}
  - {file: reference.yaml, name: Quick reference}
  - {file: ../../boards/liubo/board.yaml, name: Board}
  - {file: ../../decks/liubo/owls.yaml, name: Owls, note: one each}
  - {file: ../../decks/liubo/pawns.yaml, name: Pawns, note: six each}

translations:
  ru:
    A race and a hunt for two players: Гонка и охота для двух игроков
    20 to 40 minutes: 20–40 минут
    *description : >
      Игра Древнего Китая. Ведите пешки по кругу, пока одна из них не дойдёт до центра и не станет совой. Сова охотится
      на пешки противника, но стоит простой пешке поймать её, и партия окончена.
    two dice.: два игральных кубика.
    *credit : >
      *Древние правила утрачены. Мы следуем современной реконструкции, автор которой в нашем экземпляре не назван.
      Текст, размеры, рисунки и одна поправка к правилам — наши.*
    Rules: Правила
    Quick reference: Памятка
    Board: Доска
    Owls: Совы
    one each: по одной на игрока
    Pawns: Пешки
    six each: по шесть на игрока
