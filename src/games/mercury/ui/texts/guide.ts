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
      'The ship usually steers herself. The hand button lets you pick where she stops: tap a card, then Go.',
    delivered:
      'Delivery is automatic. The globe shows all cargo, for planning. Now finish the job, and tap anything on the chart to learn about it.',
    done: 'That is the whole game. The real test is a record run: all 30 cargoes, in under 150 moves for the top rank.',
    startRecord: 'Record run',
  },
  {
    place:
      'У вас грузовое судно, а задача\u00a0— заработать 100 000. Груз ждёт в каждом порту. Одесса уже выбрана: нажмите «Начать».',
    load: 'Сертификат — это груз: куда везти, далеко ли и сколько заплатят. Нажмите «Взять».',
    course:
      'Трюмов два, так что сходим за вторым грузом. На карточках — ближайшие порты, где есть работа. Выберите первую.',
    sail: 'Нажмите «Идти». Каждый бросок — это ход: сколько выпало, столько кружков пройдёт судно. Чем меньше ходов, тем лучше.',
    second: 'Зайдя в порт, судно останавливается. На погрузку ход не тратится: займите второй трюм.',
    deliver: 'Трюмы полны. Теперь первыми идут порты, где ждут ваш груз. Выберите ближний — и в путь.',
    landing:
      'Обычно судно выбирает путь само. Кнопка с ладонью даёт выбрать остановку вам: карточка, затем «Сюда».',
    delivered:
      'Груз сдаётся сам. Глобус покажет все грузы мира. Доведите дело до конца, а что непонятно на карте — просто коснитесь.',
    done: 'Вот и вся игра. Настоящее испытание — «Рекордсмен»: все 30 грузов, а для высшего звания — меньше чем за 150 ходов.',
    startRecord: 'На рекорд',
  },
);
