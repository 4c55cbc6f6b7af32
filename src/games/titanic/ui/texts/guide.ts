import { translated } from '../../../../ui/language/language.ts';

export const guideTexts = translated(
  {
    captain: 'Save all you can. First send the captain (C) to an officer. The lamp marks good advice.',
    play: 'An order stands until it is done. Press the main button: it plays until you are needed.',
    fetch: 'Passengers wait for their officer. The number in each room is the turn on which it floods.',
    duty: 'One sailor must reach the engine room by turn 10, or the lights will keep failing.',
    crowd: 'Boats hang at three stations on the top deck. Send the other sailors to one.',
    lead: 'The officer now leads a column. Keep it together: whoever falls behind is left alone.',
    load: 'The captain loads one boat at a time, a throw a turn. Fill each before its last call.',
    seat: 'The die names who sits: 1 to 3 a class, 4 a sailor. On 5 or 6 you have a say.',
    poop: 'Seats are too few. From about turn 20 send one of each kind to the poop: the Carpathia may come for them. Now it is up to you.',
  },
  {
    captain: 'Спасите, кого сможете. Сначала отправьте капитана (К) к офицеру. Лампочкой отмечен совет.',
    play: 'Приказ действует, пока не выполнен. Нажмите главную кнопку: игра идёт, пока вы не понадобитесь.',
    fetch: 'Пассажиры ждут своего офицера. Число в отсеке — ход, на котором его затопит.',
    duty: 'Один матрос должен к 10‑му ходу встать на вахту у машин, иначе будет гаснуть свет.',
    crowd: 'Шлюпки висят у трёх площадок на верхней палубе. Отправьте туда остальных матросов.',
    lead: 'Теперь офицер ведёт колонну. Держитесь вместе: отставший останется один.',
    load: 'Капитан ведёт посадку в одну шлюпку, по броску за ход. Успейте заполнить её в срок.',
    seat: 'Кто сядет, решает кубик: 1–3 — класс, 4 — матрос. При 5 и 6 выбор за вами.',
    poop: 'Мест не хватит. Примерно с 20‑го хода отправляйте по одной карточке каждого вида на ют: за ними может успеть «Карпатия». Дальше — сами.',
  },
);
