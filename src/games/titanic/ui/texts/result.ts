import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu, formRu, number } from '../../../../ui/language/numbers.ts';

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
    reviewButton: 'Lesson',
    lesson: 'The lesson of the night',
    thinking: 'Going over the night…',
    noLesson: 'The night could not be gone over.',
    faultless: 'No single decision cost as much as half a card.',
    blocked: (who: string, from: number, to: number) => `${who} stood blocked on turns\u00a0${from}–${to}`,
    strayed: (count: number) => `${countEn(count, 'card')} fell behind`,
    dark: 'the lights failed',
    boatsClosed: (count: number) => `${countEn(count, 'boat')} closed`,
    lost: (cards: string) => `the water took ${cards}`,
    and: ', and ',
    also: ' and ',
    cost: (cards: number) =>
      `On average dice, that costs about ${countEn(Math.round(cards * 10) / 10, 'card')}.`,
    better: (order: string) => `Better: ${order}.`,
    betterWithMore: (order: string) =>
      `Better: ${order}, with further orders on the way. Alone it loses people, so follow the hints from there.`,
    leave: 'Better: leave things as they were.',
    changeSooner: 'The order was sound, but it was left standing too long.',
    luck: (cards: number): string =>
      cards === 0
        ? 'Luck apart: the dice were about average.'
        : `Luck apart: on these dice the computer saves about ${countEn(Math.abs(cards), 'card')} ${cards > 0 ? 'more' : 'fewer'} than on average ones.`,
    tryFromHere: 'Try from here',
    practice: 'A practice night from that decision, with the same dice. Your result stands.',
    watchPar: 'Watch par',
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
    reviewButton: 'Разбор',
    lesson: 'Урок этой ночи',
    thinking: 'Разбираем ночь…',
    noLesson: 'Разобрать ночь не удалось.',
    faultless: 'Ни одно решение не стоило и половины карточки.',
    blocked: (who, from, to) => `${who} простоял в заторе ходы\u00a0${from}–${to}`,
    strayed: (count) =>
      `от колонны ${formRu(count, 'отстала', 'отстали', 'отстало')} ${countRu(count, 'карточка', 'карточки', 'карточек')}`,
    dark: 'начал гаснуть свет',
    boatsClosed: (count) =>
      `${countRu(count, 'шлюпка осталась пустой', 'шлюпки остались пустыми', 'шлюпок остались пустыми')}`,
    lost: (cards) => `погибли: ${cards}`,
    and: ', и ',
    also: ' и ',
    cost: (cards) =>
      `При обычных бросках это стоит примерно ${countRu(Math.round(cards * 10) / 10, 'карточку', 'карточки', 'карточек')}.`,
    better: (order) => `Лучше: ${order}.`,
    betterWithMore: (order) =>
      `Лучше: ${order}, а по дороге — новые приказы. Без них будут потери, так что дальше идите по подсказкам.`,
    leave: 'Лучше было ничего не менять.',
    changeSooner: 'Приказ был верным, но его стоило сменить раньше.',
    luck: (cards) =>
      cards === 0
        ? 'Отдельно об удаче: броски были обычными.'
        : `Отдельно об удаче: при этих бросках компьютер спасает примерно на ${countRu(Math.abs(cards), 'карточку', 'карточки', 'карточек')} ${cards > 0 ? 'больше' : 'меньше'}, чем обычно.`,
    tryFromHere: 'Переиграть отсюда',
    practice: 'Тренировка с этого решения, с теми же бросками. Ваш результат остаётся в силе.',
    watchPar: 'Ночь эталона',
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
