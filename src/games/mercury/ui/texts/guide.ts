import { translated } from '../../../../ui/language/language.ts';

export const guideTexts = translated(
  {
    load: 'You run a cargo ship, with three cargoes to deliver. This certificate is the first: it says where it goes. Tap Load.',
    course:
      'The ship has two holds, so fetch a second cargo. The cards show the nearest ports with work: tap the first.',
    sail: 'Tap Sail. Each throw of the die is one move, and takes the ship that many dots.',
    second: 'A ship stops in any port she enters. Loading costs no move, so fill the other hold.',
    deliver:
      'Both holds are full. The first cards are now the ports your cargo is bound for. Choose the nearer one and sail.',
    landing:
      'Just this once, pick where she stops: tap a card, then Go. Otherwise she steers herself, unless you press the pointing finger.',
    delivered: 'Cargo is delivered as the ship enters its port. A hold is free again: fill it.',
    rest: 'Now deliver the rest. Stars judge your route and not your dice: it is the moves that your calls take on average.',
    planner:
      'This is the planner. Each tile is a port and its cargo. Tap the rows below to load here and add calls.',
    total: 'The route adds up at the top, beside the best possible. Go on until nothing is unplanned.',
    longer:
      'There is a shorter way: load in London at once, and finish in Europe before you cross. Undo takes back a call, or tap one to move it.',
    planned: 'That route earns three stars, whatever the dice do. Tap “Sail the plan”.',
    waiting: 'Waiting in port costs a move and earns nothing. Choose another port to sail to.',
    empty: 'The holds are empty. Tap “Load after all”, or choose another port with cargo.',
  },
  {
    load: 'У вас грузовое судно и три груза, которые нужно развезти. На сертификате указано, куда идёт первый. Нажмите «Взять».',
    course:
      'Трюмов два, так что сходим за вторым грузом. На карточках — ближайшие порты, где есть работа. Выберите первую.',
    sail: 'Нажмите «В путь». Каждый бросок — это ход: сколько выпало, столько кружков пройдёт судно.',
    second: 'Зайдя в порт, судно останавливается. На погрузку ход не тратится: займите второй трюм.',
    deliver: 'Трюмы полны. Теперь первыми идут порты, где ждут ваш груз. Выберите ближний — и в путь.',
    landing:
      'На этот раз остановку выбираете вы: карточка, затем «Сюда». Обычно судно идёт само, если не нажата кнопка с пальцем.',
    delivered: 'Груз сдаётся сам, как только судно пришло в порт. Трюм освободился — займите его.',
    rest: 'Развезите остальное. Звёзды дают за маршрут, а не за броски: считается, сколько ходов он занимает в среднем.',
    planner:
      'Это план. Каждая плитка — порт и его груз. Нажимайте строки внизу, чтобы взять груз и добавить заходы.',
    total:
      'Длина маршрута видна вверху, рядом — лучшая возможная. Продолжайте, пока в план не войдут все грузы.',
    longer:
      'Есть путь короче: груз в Лондоне возьмите сразу, а за океан идите, закончив дела в Европе. Заход можно отменить или переставить.',
    planned: 'Такой маршрут принесёт три звезды при любых бросках. Отправляйтесь по плану.',
    waiting: 'Стоянка в порту стоит хода и ничего не приносит. Выберите другой порт.',
    empty: 'Трюмы пусты. Нажмите «Всё-таки взять» или выберите другой порт с грузом.',
  },
);
