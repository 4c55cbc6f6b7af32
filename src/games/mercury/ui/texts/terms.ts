import { translated } from '../../../../ui/language/language.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Topic } from './rules.ts';

/** What can be asked "what is this?", with the topic of the rules that each leads to. */
export const TERM_TOPICS = {
  ship: 'sailing',
  dot: 'sailing',
  port: 'cargo',
  haven: 'chart',
  canal: 'fees',
  certificate: 'cargo',
  hold: 'cargo',
  move: 'sailing',
  record: 'record',
  plan: 'sailing',
  rank: 'record',
  stars: 'voyages',
  ending: 'ending',
  business: 'business',
  surprise: 'surprise',
  register: 'register',
  dispatcher: 'dispatcher',
  broker: 'broker',
  fees: 'fees',
  par: 'records',
  practice: 'records',
} as const satisfies Record<string, Topic>;

export type Term = keyof typeof TERM_TOPICS;

export const termTexts = translated<Readonly<Record<Term, readonly [name: string, meaning: string]>>>(
  {
    ship: [
      'Ship',
      'She sails as many dots as the die shows and carries two cargoes. Ships never block each other.',
    ],
    dot: ['Dot', 'One step along a sea lane. Distances are counted in dots.'],
    port: ['Port', 'A ship that enters stops here, delivers what is due, and may load the top certificate.'],
    haven: ['Haven', 'A port with no cargo and no fee.'],
    canal: ['Canal', 'A dot like any other, except that under Fees each passage costs 3,000.'],
    certificate: [
      'Certificate',
      'One cargo. It names the port it must reach and the sum it pays, and is delivered as the ship enters that port.',
    ],
    hold: ['Hold', 'Room for one certificate. What is loaded stays aboard until it is delivered.'],
    move: [
      'Move',
      'Every turn counts one move for each of your ships, even one that stays or waits. A round is one turn of each player.',
    ],
    record: ['Record holder', 'Deliver the most certificates or, alone, all of them in the fewest moves.'],
    plan: [
      'Plan',
      'Your calls in order. The total is the moves made so far, plus what each leg takes on average. Tap a call to move, switch or remove it. A solid frame marks cargo bound for the chosen port, a dashed one cargo going the same way as yours. Green ports await your cargo.',
    ],
    rank: ['Rank', 'The book ranks a solo run by its moves. Finish in fewer than this for the top rank.'],
    stars: [
      'Stars',
      'A route is the moves that your calls take on average, so no die changes it. Within half a move of the best it earns three stars, within 10% two, and otherwise one. In the last eight voyages the dice are fixed: match the best computer captain for three stars, and the middle one for two.',
    ],
    ending: ['The end', 'A game ends when the cargo is gone, the target is reached or the rounds run out.'],
    business: ['Businessman', 'Earn the most money or, alone, the target sum in the fewest moves.'],
    surprise: ['Surprise', 'Stopping on a yellow dot sets off its event.'],
    register: ['Register', 'Each ship carries cargo of one colour only.'],
    dispatcher: ['Dispatcher', 'Each cargo must arrive within so many moves.'],
    broker: ['Broker', 'Cargo lies face down; pay to look, pick or reserve.'],
    fees: ['Fees', 'Ports and canals charge for every visit.'],
    par: ['Par', 'What the best computer captain scores on your deal and dice, seeing no more than you do.'],
    practice: ['Practice', 'A run with a hint or with dice you had seen. It sets no record.'],
  },
  {
    ship: [
      'Судно',
      'Проходит столько кружков, сколько выпало на кубике, и везёт два груза. Друг другу суда не мешают.',
    ],
    dot: ['Кружок', 'Один шаг по морской линии. В кружках считают расстояния.'],
    port: [
      'Порт',
      'Судно здесь останавливается, сдаёт груз для этого порта и может взять верхний сертификат.',
    ],
    haven: ['Убежище', 'Порт без грузов и без сборов.'],
    canal: ['Канал', 'Обычный кружок, но при условии «Сборы» каждый проход стоит 3 000.'],
    certificate: [
      'Сертификат',
      'Один груз. На нём указаны порт назначения и плата; он сдаётся сам, как только судно придёт в этот порт.',
    ],
    hold: ['Трюм', 'Место для одного сертификата. Взятый груз остаётся на борту до доставки.'],
    move: [
      'Ход',
      'Каждое ваше судно делает ход, даже когда стоит или ждёт. Когда сходили все игроки, это круг.',
    ],
    record: ['Рекордсмен', 'Доставить больше всех, а в одиночку — всё и за меньшее число ходов.'],
    plan: [
      'План',
      'Ваши заходы по порядку. Итог — сделанные ходы плюс средняя длина каждого перехода. Коснитесь захода, чтобы сдвинуть, изменить или убрать его. Сплошная рамка — груз в выбранный порт, пунктирная — попутный вашему. Зелёные порты ждут ваш груз.',
    ],
    rank: [
      'Звание',
      'За одиночную партию дают звание по числу ходов. Для высшего их должно быть меньше указанного.',
    ],
    stars: [
      'Звёзды',
      'Длина маршрута — это число ходов, которое ваши заходы занимают в среднем; от бросков она не зависит. Если маршрут длиннее лучшего не более чем на полхода, это три звезды, не более чем на 10% — две, иначе одна. В последних восьми рейсах броски всегда одни и те же: сыграете не хуже сильнейшего капитана — три звезды, не хуже среднего — две.',
    ],
    ending: ['Конец игры', 'Игра кончается, когда нет грузов, достигнута цель или сыграны все круги.'],
    business: ['Бизнесмен', 'Заработать больше всех, а в одиночку — нужную сумму за меньшее число ходов.'],
    surprise: ['Сюрприз', 'Остановка на жёлтом кружке — это происшествие.'],
    register: ['Регистр', 'Каждое судно возит грузы только своего цвета.'],
    dispatcher: ['Диспетчер', 'Каждый груз нужно доставить в срок.'],
    broker: ['Брокер', 'Грузы закрыты; за плату можно посмотреть, выбрать и забронировать.'],
    fees: ['Сборы', 'Порты и каналы берут плату за каждый заход.'],
    par: [
      'Эталон',
      'Результат лучшего компьютерного капитана на вашем раскладе и ваших бросках. Видит он не больше вашего.',
    ],
    practice: ['Тренировка', 'Партия с подсказкой или с уже виденными бросками. В рекорды не идёт.'],
  },
);

/** By the type of an event, or the cause of a payment. Any other is about a move. */
const EVENT_TERMS: Readonly<Record<string, Term>> = {
  loaded: 'hold',
  delivered: 'certificate',
  delivery: 'certificate',
  surprise: 'surprise',
  sunk: 'surprise',
  sent: 'surprise',
  looked: 'broker',
  reserved: 'broker',
  'gave-back': 'broker',
  broker: 'broker',
  'port-fee': 'fees',
  'canal-fee': 'fees',
  fine: 'dispatcher',
  'laid-out': 'business',
  'last-round': 'ending',
  ended: 'ending',
};

export function termOf(event: GameEvent): Term {
  return EVENT_TERMS[event.type === 'cash' ? event.cause : event.type] ?? 'move';
}
