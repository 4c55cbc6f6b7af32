import { translated } from '../../../../ui/language/language.ts';

export const guideTexts = translated(
  {
    captain:
      'Bring three passengers (green circles) to the boats. They wait for an officer (O), and he for the captain (C). Tap the first row.',
    give: 'The board shows the way that he will take. Give the order.',
    play: 'An order stands until it is done. Play on: the game stops when you are needed.',
    fetch: 'Send him for the lower group: the three cards on D deck. They are to be brought to the boats.',
    water: 'The number in each room is the turn on which it floods. Play on.',
    lead: 'They follow him now. Boats hang at three stations, and each row says when they would be there.',
    ahead: 'Slide a finger along the strip of turns to see them walk up. Then play on.',
    look: '1st class should be at a station by turn 9. Hold turn 9 on the strip below: will they be?',
    change: 'On turn 9 some are still on their way. Tap their officer, O1, below to change his order.',
    rows: 'Choose a row, and the strip shows that order instead. Give the one that is done by turn 9.',
    changed: 'Any order can be changed like this, at any stop. Play on.',
  },
  {
    captain:
      'Выведите к шлюпкам трёх пассажиров (зелёные кружки). Они ждут офицера (О), а он — капитана (К). Нажмите первую строку.',
    give: 'На поле видно, каким путём он пойдёт. Отдайте приказ.',
    play: 'Приказ действует, пока не выполнен. Играйте дальше: игра остановится, когда вы понадобитесь.',
    fetch: 'Пошлите его за нижней группой: это три карточки на палубе D. Их нужно вывести к шлюпкам.',
    water: 'Число в отсеке — ход, на котором его затопит. Играйте дальше.',
    lead: 'Теперь они идут за ним. Шлюпки висят у трёх площадок, и в каждой строке указан ход прибытия.',
    ahead: 'Проведите пальцем по ленте ходов: видно, как они поднимутся. Затем играйте дальше.',
    look: '1‑й класс должен быть на площадке к 9‑му ходу. Нажмите и удерживайте 9 на ленте внизу: успеют ли?',
    change: 'К 9‑му ходу дойдут не все. Нажмите внизу на их офицера, О1, чтобы изменить приказ.',
    rows: 'Выберите строку, и лента покажет этот приказ. Отдайте тот, с которым они успеют к 9‑му ходу.',
    changed: 'Так можно изменить любой приказ на любой остановке. Играйте дальше.',
  },
);
