import { translated } from '../../../../ui/language/language.ts';

/** Each has a word for the strip and a sentence for the list. */
export const timelineTexts = translated(
  {
    squares: {
      bowPair: ['bow pair', 'The bow pair set off by themselves'],
      turbine: ['turbine', 'A sailor must have reached the turbine room, F10'],
      steamEngine: ['engine', 'That sailor must be in the steam-engine room, F8'],
      carpathia: ['Carpathia', 'The Carpathia sets out'],
      trapped: ['trapped', 'One 3rd-class card in a place numbered 28 is lost'],
      bridge: ['bridge', 'The captain goes to the bridge, and the 1st-class officer commands'],
      succession: ['successor', 'The captain is lost, and an officer takes his powers'],
      stairs: ['stairs', 'The “25” stairs open'],
      watchEnds: ['watch ends', 'The sailor leaves the engine room'],
      firstWave: ['wave', 'A wave takes one card of each class from S9 and A9'],
      secondWave: ['wave', 'A second wave does the same'],
      sinking: ['she sinks', 'The liner sinks. Those on the poop are in the water'],
      firstCut: ['cold', 'Only a few of each kind hold on'],
      secondCut: ['cold', 'Only one of each kind holds on'],
      lastRescue: ['last search', 'The boats search the water for the last time'],
      last: ['last hope', 'The last turn on which the Carpathia can arrive'],
    },
    lastCall: (boat: number) => [`boat ${boat}`, `Last call for boat ${boat}`],
    dark: ['dark', 'No light: nobody moves or boards'],
  },
  {
    squares: {
      bowPair: ['носовая пара', 'Носовая пара идёт наверх сама'],
      turbine: ['турбина', 'Матрос должен быть в турбинном отсеке, F10'],
      steamEngine: ['машина', 'Тот же матрос должен быть у паровой машины, F8'],
      carpathia: ['«Карпатия»', '«Карпатия» выходит на помощь'],
      trapped: ['ловушка', 'Гибнет одна карточка 3‑го класса из отсеков с числом 28'],
      bridge: ['рубка', 'Капитан уходит в рубку, командует офицер 1‑го класса'],
      succession: ['преемник', 'Капитан погибает, его полномочия переходят к офицеру'],
      stairs: ['лестницы', 'Открываются лестницы «25»'],
      watchEnds: ['конец вахты', 'Матрос покидает машинное отделение'],
      firstWave: ['волна', 'Волна уносит с S9 и A9 по одной карточке каждого класса'],
      secondWave: ['волна', 'Вторая волна делает то же самое'],
      sinking: ['гибель судна', 'Лайнер тонет. Все, кто был на юте, оказываются в воде'],
      firstCut: ['холод', 'В воде остаются лишь немногие'],
      secondCut: ['холод', 'В воде остаётся по одной карточке каждого вида'],
      lastRescue: ['поиск', 'Шлюпки в последний раз ищут людей в воде'],
      last: ['последний срок', 'Последний ход, когда «Карпатия» ещё может успеть'],
    },
    lastCall: (boat) => [`шлюпка ${boat}`, `Конец посадки в шлюпку ${boat}`],
    dark: ['без света', 'Нет света: никто не идёт и не садится'],
  },
);
