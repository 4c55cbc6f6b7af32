import { translated } from '../../../../ui/language/language.ts';

export const guideTexts = translated(
  {
    place:
      'You run a cargo ship, and today you must earn 100,000. Every port has cargo waiting. Odessa is chosen for you: tap Start.',
    load: 'This certificate is a cargo: where it goes, how far, and what it pays. Tap Load.',
    course:
      'The ship has two holds, so fetch a second cargo. The cards show the nearest ports with work: tap the first.',
    sail: 'Tap Sail. Each throw of the die is one move, and takes the ship that many dots. The fewer moves, the better.',
    second: 'A ship stops in any port she enters. Loading costs no move, so fill the other hold.',
    deliver:
      'Both holds are full. The first cards are now the ports your cargo is bound for. Choose the nearer one and sail.',
    landing:
      'Just this once, pick where she stops: tap a card, then Go. Otherwise she steers herself, unless you press the pointing finger.',
    delivered: 'Cargo is delivered and paid for as the ship enters its port. A hold is free again: fill it.',
    plan: 'Now earn the rest. The button with the winding route opens the planner, where you can lay out a whole tour.',
    elsewhere: 'Any port will do, and its cargo is on its card. Tap Start.',
    waiting: 'Waiting in port costs a move and earns nothing. Choose another port to sail to.',
    empty: 'The holds are empty. Tap “Load after all”, or choose another port with cargo.',
    done: 'That is the whole game: earn the sum in few moves. The real test is all 30 cargoes in under 150.',
  },
  {
    place:
      'У вас грузовое судно, а задача\u00a0— заработать 100 000. Груз ждёт в каждом порту. Одесса уже выбрана: нажмите «Начать».',
    load: 'Сертификат — это груз: куда везти, далеко ли и сколько заплатят. Нажмите «Взять».',
    course:
      'Трюмов два, так что сходим за вторым грузом. На карточках — ближайшие порты, где есть работа. Выберите первую.',
    sail: 'Нажмите «В путь». Каждый бросок — это ход: сколько выпало, столько кружков пройдёт судно. Чем меньше ходов, тем лучше.',
    second: 'Зайдя в порт, судно останавливается. На погрузку ход не тратится: займите второй трюм.',
    deliver: 'Трюмы полны. Теперь первыми идут порты, где ждут ваш груз. Выберите ближний — и в путь.',
    landing:
      'На этот раз остановку выбираете вы: карточка, затем «Сюда». Обычно судно идёт само, если не нажата кнопка с пальцем.',
    delivered:
      'Груз сдаётся и оплачивается сам, как только судно пришло в порт. Трюм освободился — займите его.',
    plan: 'Осталось заработать остальное. Кнопка с маршрутом откроет план, где можно составить весь рейс.',
    elsewhere: 'Начать можно в любом порту, его груз указан на карточке. Нажмите «Начать».',
    waiting: 'Стоянка в порту стоит хода и ничего не приносит. Выберите другой порт.',
    empty: 'Трюмы пусты. Нажмите «Всё-таки взять» или выберите другой порт с грузом.',
    done: 'Вот и вся игра: набрать сумму за меньшее число ходов. Настоящее испытание — все 30 грузов быстрее чем за 150.',
  },
);
