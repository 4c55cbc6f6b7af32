import { translated } from '../../../../ui/language/language.ts';
import type { DrillId } from '../../data/drills.ts';

type Story = readonly [name: string, goal: string, lesson: string];

export const drillStories = translated<Readonly<Record<DrillId, Story>>>(
  {
    first: [
      'First orders',
      'Bring the three 2nd-class cards on D deck up to any boat station.',
      'The captain releases an officer, who fetches a group and leads it up. Each row says when its order is done.',
    ],
    ahead: [
      'Looking ahead',
      'Bring all of 1st class to any station. Their officer has an order already.',
      'The game does not stop for an order that is only slow. Look ahead, and change it early.',
    ],
    second: [
      'In time for boat 4',
      'Bring all of 2nd class to station II, where their boat waits until turn 20.',
      'A column is slower than its officer alone. Fetch the aft group first, and collect the lower one on the way back.',
    ],
    duty: [
      'The engine-room duty',
      'Set one sailor on watch, and bring the other five up to any station.',
      'The duty needs a sailor from deep down. The rest climb sooner if the midship group is fetched off their way.',
    ],
    jam: [
      'The jam on D deck',
      'Bring the forward 3rd class to any station, with nobody falling behind.',
      'A room holds two cards. Before you lead the column, open “Other cards…” and send the sailors to station II, off its way.',
    ],
    forward: [
      'From the bow',
      'From the first turn, bring the forward 3rd class up whole to any station.',
      'Go first to the officer whose people have least time, not to the nearest. Then clear their way.',
    ],
    muster: [
      'All hands',
      'Set the watch, and bring up the other sailors, 1st and 2nd class and the forward 3rd.',
      'Go to the officers in order: 1st, 2nd, 3rd. The first two fetch both groups, 1st class’s forward one first. Send the sailors to station II, going round.',
    ],
    stern: [
      'The last walk',
      'The boats have gone. Bring everyone to the stern deck. The waves are coming.',
      'The waves of turns 28 and 29 take only passengers. Send the crew on, and keep both classes at station III until turn 29.',
    ],
  },
  {
    first: [
      'Первые приказы',
      'Выведите три карточки 2‑го класса с палубы D к любым шлюпкам.',
      'Капитан отдаёт приказ офицеру, тот забирает группу и ведёт её наверх. В каждой строке указан ход прибытия.',
    ],
    ahead: [
      'Взгляд вперёд',
      'Приведите весь 1‑й класс на любую площадку. У его офицера уже есть приказ.',
      'Игра не предупредит, что приказ слишком медленный. Смотрите вперёд и меняйте его пораньше.',
    ],
    second: [
      'Успеть к шлюпке 4',
      'Приведите весь 2‑й класс на площадку II: его шлюпка ждёт до 20‑го хода.',
      'С колонной офицер идёт медленнее. Сначала идите за верхней группой, а нижнюю заберите на обратном пути.',
    ],
    duty: [
      'Вахта у машин',
      'Поставьте одного матроса на вахту, а пятерых выведите на любую площадку.',
      'На вахту успеет только матрос с нижних палуб. Остальные поднимутся быстрее, если увести с их пути среднюю группу.',
    ],
    jam: [
      'Затор на палубе D',
      'Выведите к шлюпкам переднюю группу 3‑го класса, без отставших.',
      'В отсеке помещаются две карточки. Прежде чем вести колонну, откройте «Другие карточки…» и уберите с её пути матросов: на площадку II.',
    ],
    forward: [
      'Из носовых кают',
      'С первого хода выведите наверх переднюю группу 3‑го класса, без отставших.',
      'Сначала идите не к ближайшему офицеру, а к тому, у чьих людей меньше времени. Затем расчистите им путь.',
    ],
    muster: [
      'Все наверх',
      'Поставьте вахту. Наверх — матросов, 1‑й и 2‑й класс и переднюю группу 3‑го.',
      'Обойдите офицеров по порядку: 1‑й, 2‑й, 3‑й. Первые двое собирают обе группы, 1‑й класс — начиная с передней. Матросов пошлите на площадку II в обход.',
    ],
    stern: [
      'Последний переход',
      'Шлюпки ушли. Приведите всех на ют. Скоро пойдут волны.',
      'Волны 28‑го и 29‑го ходов смывают только пассажиров. Экипаж пусть идёт, а оба класса ждут на площадке III до 29‑го хода.',
    ],
  },
);

export const drillTexts = translated(
  {
    title: 'Drills',
    numbered: (place: number) => `Drill ${place}`,
    next: 'Next drill',
    wholeNight: 'A whole night',
    byTurn: (turn: number) => `by turn\u00a0${turn}`,
    mark: (count: string, turn: number) => `${count} by turn\u00a0${turn}`,
    reached: (count: string, turn: number) => `${count} on turn\u00a0${turn}`,
    others:
      'You order only those whom the drill is about. The rest see to themselves, and no boat is loaded.',
    noWatch: 'Nobody reached the engine room in time.',
    strayed: 'Those who fell behind their officer do not count.',
    outOfReach: 'The drill ended here, since no further turn could add a star.',
    forMore: 'For more stars',
    learnt: 'To remember',
  },
  {
    title: 'Учения',
    numbered: (place) => `Учение ${place}`,
    next: 'Следующее',
    wholeNight: 'Вся ночь',
    byTurn: (turn) => `к\u00a0${turn}‑му ходу`,
    mark: (count, turn) => `${count} к\u00a0${turn}‑му ходу`,
    reached: (count, turn) => `${count} на\u00a0${turn}‑м ходу`,
    others: 'Приказы получают только участники учения. Остальные действуют сами, а посадка в шлюпки не идёт.',
    noWatch: 'Никто не успел встать на вахту.',
    strayed: 'Отставшие от офицера не идут в счёт.',
    outOfReach: 'Учение окончено: новых звёзд следующие ходы уже не дали бы.',
    forMore: 'Как получить больше звёзд',
    learnt: 'Стоит запомнить',
  },
);
