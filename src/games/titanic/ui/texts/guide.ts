import { translated } from '../../../../ui/language/language.ts';

export const guideTexts = translated(
  {
    pieces:
      'The liner is sinking: save all you can. Circles are passengers, by class. Squares are the captain (C), officers (O) and sailors (S).',
    captain: 'Nobody moves until the captain comes. Tap the order with the bulb: it marks good advice.',
    play: 'An order stands until it is done. Press the main button: it plays until you are needed.',
    fetch: 'Passengers wait for their officer. The number in each room is the turn on which it floods.',
    duty: 'One sailor must reach the engine room by turn 10, or the lights will keep failing.',
    crowd:
      'Boats hang at three stations on the top deck. Send the other sailors to one. A jam clears as people move on.',
    lead: 'The officer now leads a column. Keep it together: whoever falls behind is left alone.',
    load: 'The captain loads one boat at a time, a throw a turn. The strip of turns shows each one’s last call.',
    seat: 'The die names who sits: 1 to 3 a class, 4 a sailor. On 5 or 6 you have a say.',
    away: 'The first boat has gone, and that is the game. Play the night out with advice, or start afresh.',
    circle: 'The white circle is one more seat, won on a 5. Left empty, it may take someone from the water.',
    poop: 'Seats are too few. A few of each kind can wait on the stern deck: the Carpathia may come for them.',
    ahead:
      'Slide a finger along the strip of turns: the board shows what your orders lead to. Let go to return.',
    done: 'That was the whole night. With good orders and fair dice, about 20 cards can be saved.',
  },
  {
    pieces:
      'Лайнер тонет: спасите, кого сможете. Кружки — пассажиры трёх классов. Квадраты — капитан (К), офицеры (О) и матросы (М).',
    captain: 'Все ждут капитана. Нажмите на приказ с лампочкой: ею отмечен хороший совет.',
    play: 'Приказ действует, пока не выполнен. Нажмите главную кнопку: игра идёт, пока вы не понадобитесь.',
    fetch: 'Пассажиры ждут своего офицера. Число в отсеке — ход, на котором его затопит.',
    duty: 'Один матрос должен к 10‑му ходу встать на вахту у машин, иначе будет гаснуть свет.',
    crowd:
      'Шлюпки висят у трёх площадок наверху. Отправьте туда остальных матросов. Затор исчезнет, когда люди уйдут.',
    lead: 'Теперь офицер ведёт колонну. Держитесь вместе: отставший останется один.',
    load: 'Капитан ведёт посадку в одну шлюпку, по броску за ход. Сроки шлюпок — в ленте ходов.',
    seat: 'Кто сядет, решает кубик: 1–3 — класс, 4 — матрос. При 5 и 6 выбор за вами.',
    away: 'Первая шлюпка ушла — вот и вся игра. Доиграйте ночь с советами или начните заново.',
    circle:
      'Белый кружок — ещё одно место, его даёт пятёрка. Если он пуст, туда могут поднять человека из воды.',
    poop: 'Мест не хватит. Понемногу людей каждого класса стоит отправить на ют, на корму: за ними может успеть «Карпатия».',
    ahead:
      'Проведите пальцем по ленте ходов: на поле будет видно, к чему ведут приказы. Отпустите, чтобы вернуться.',
    done: 'Ночь окончена. При хороших приказах и обычных бросках можно спасти около 20 карточек.',
  },
);
