import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu, number } from '../../../../ui/language/numbers.ts';

export const resultTexts = translated(
  {
    title: (saved: number, all: number) => `${saved} of ${all} saved`,
    people: (people: number) =>
      `That is about ${number(people)} people. On the night itself, about 700 lived.`,
    came: (turn: number) => `The Carpathia arrived on turn\u00a0${turn}.`,
    late: 'The Carpathia did not come in time.',
    picture: 'The boats on the water after the sinking',
    fates: 'What became of each group',
    review: 'Losses and empty seats',
    reviewButton: 'Losses',
    inBoat: (boat: number) => `saved in boat ${boat + 1}`,
    closed: (boat: string, seats: number) => `${boat} closed unfilled: ${countEn(seats, 'seat')} unused`,
    circleEmpty: (boat: string) => `${boat} left with its white circle empty`,
    circleTaken: (turn: number) => `Someone from the water took it on turn ${turn}`,
    circleUnused: 'Nobody ever took it',
    ranks: 'Ranks, in cards saved',
    rank: 'Rank',
    saved: 'Saved',
  },
  {
    title: (saved, all) => `Спасено ${saved}\u00a0из\u00a0${all}`,
    people: (people) => `Это примерно ${number(people)} человек. В ту ночь выжило около 700.`,
    came: (turn) => `«Карпатия» пришла на ${turn}‑м ходу.`,
    late: '«Карпатия» не успела.',
    picture: 'Шлюпки на воде после гибели лайнера',
    fates: 'Судьба каждой группы',
    review: 'Потери и пустые места',
    reviewButton: 'Потери',
    inBoat: (boat) => `спасение в шлюпке ${boat + 1}`,
    closed: (boat, seats) => `${boat} не заполнена: пропало ${countRu(seats, 'место', 'места', 'мест')}`,
    circleEmpty: (boat) => `${boat} ушла с пустым белым кружком`,
    circleTaken: (turn) => `На ${turn}‑м ходу это место досталось поднятым из воды`,
    circleUnused: 'Место так и осталось пустым',
    ranks: 'Звания по числу спасённых карточек',
    rank: 'Звание',
    saved: 'Спасено',
  },
);
