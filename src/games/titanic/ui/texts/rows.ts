import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';

const NUMBERS_EN = 'none one two three four five six seven eight nine ten'.split(' ');
const NUMBERS_RU = 'никто один двое трое четверо пятеро шестеро семеро'.split(' ');
const en = (count: number): string => NUMBERS_EN[count] ?? String(count);
const ru = (count: number): string => NUMBERS_RU[count] ?? String(count);
const all = (count: number): string => (count === 1 ? '' : count === 2 ? 'both ' : `all ${en(count)} `);
const allRu = (count: number): string => (count === 1 ? '' : count === 2 ? 'оба ' : `все ${ru(count)} `);
/** A verb for this many cards, in the mood that the forecast allows. */
const verb = (count: number, sure: boolean, one: string, many: string): string =>
  sure ? (count === 1 ? one : many) : `may ${many.replace(/^are\b/, 'be')}`;
const verbRu = (count: number, sure: boolean, one: string, many: string, infinitive: string): string =>
  sure ? (count === 1 ? one : many) : `${count === 1 ? 'может' : 'могут'} ${infinitive}`;
const die = (count: number, sure: boolean): string =>
  verbRu(count, sure, 'погибнет', 'погибнут', 'погибнуть');
const on = (turn: number): string => `on turn\u00a0${turn}`;
const onRu = (turn: number): string => `на\u00a0${turn}‑м ходу`;
const during = (turn: number, last: number): string =>
  last > turn ? `on turns\u00a0${turn}–${last}` : on(turn);
const duringRu = (turn: number, last: number): string =>
  last > turn ? `с\u00a0${turn}‑го по\u00a0${last}‑й ход` : onRu(turn);
const arrive = (count: number, sure: boolean, whole: boolean): string =>
  `${whole ? all(count) : `${en(count)} `}${sure ? (count === 1 ? 'arrives' : 'arrive') : 'should arrive'}`;
const willRu = (
  count: number,
  sure: boolean,
  whole: boolean,
  [one, many, infinitive]: readonly string[],
): string =>
  `${whole ? allRu(count) : `${ru(count)} `}${sure ? (count === 1 ? one : many) : `${count === 1 ? 'должен' : 'должны'} ${infinitive}`}`;
const WHOM_RU = 'никого одного двоих троих четверых пятерых шестерых семерых'.split(' ');

/** What a row or a warning says will happen. Sentences come without their capital and their stop. */
export const rowTexts = translated(
  {
    turn: (turn: number, sure: boolean) => `${sure ? '' : 'about '}turn\u00a0${turn}`,
    lostCount: (count: number, sure: boolean) => `${count} ${sure ? 'lost' : 'at risk'}`,
    behindCount: (count: number) => `${count} behind`,
    stuckCount: (count: number) => `${count} stuck`,
    arrive,
    inTime: (count: number, sure: boolean, whole: boolean, boat: number) =>
      `${arrive(count, sure, whole)}, in time for boat\u00a0${boat}`,
    mayLeave: (arrive: string, boat: number) => `${arrive}, but boat\u00a0${boat} may leave first`,
    atStern: (arrive: string, waste: number, alone: boolean): string =>
      waste === 0
        ? `${arrive}, to wait for the Carpathia`
        : alone
          ? `${arrive}, but may not last in the cold`
          : `${arrive}; the cold may take ${en(waste)}`,
    cutOff: (turn: number) => `the water cuts off the way ${on(turn)}`,
    lostInAll: (count: number, sure: boolean, turn: number, last: number) =>
      `${en(count)} ${verb(count, sure, 'is', 'are')} lost ${during(turn, last)}`,
    missed: (count: number, sure: boolean) =>
      `${en(count)} ${verb(count, sure, 'misses', 'miss')} the last boat there`,
    stranded: (count: number) => `the ${en(count)} with him may miss every boat`,
    never: 'would not get there',
    reaches: (officer: boolean, floods: number) =>
      `reaches ${officer ? 'him' : 'them'} before the water of turn\u00a0${floods}`,
    throws: (throws: number, seats: number) => `${countEn(throws, 'throw')} for ${countEn(seats, 'seat')}`,
    nobodyComes: (throws: string) => `${throws}; nobody is on the way yet`,
    onlyCircle: 'only the white circle is left',
    tooLate: 'too late to fill it',
    lights: 'the lights stay on',
    dark: 'every third turn will be dark',
    strayed: (count: number, sure: boolean, where: string) =>
      `${en(count)} ${verb(count, sure, 'falls', 'fall')} behind ${where}`,
    stuck: (who: string, where: string) => `stuck behind ${who} ${where}`,
    stopped: (count: number, sure: boolean, stuck: string) =>
      `${en(count)} ${verb(count, sure, 'is', 'are')} ${stuck}`,
    until: (stuck: string, turn: number) => `${stuck} until turn\u00a0${turn}`,
    lost: {
      flood: (count: number, sure: boolean, turn: number, last: number) =>
        `the water ${verb(1, sure, 'takes', 'take')} ${en(count)} ${during(turn, last)}`,
      wave: (count: number, sure: boolean) =>
        `the waves ${verb(2, sure, '', 'take')} ${en(count)} on the open deck`,
      trapped: (count: number, sure: boolean, turn: number) =>
        `${en(count)} ${verb(count, sure, 'is', 'are')} trapped ${on(turn)}`,
    },
    tooSlow: (turn: number) => `the water gets there first, ${on(turn)}`,
    floodsHere: (turn: number, asked: boolean): string =>
      asked ? `floods ${on(turn)}; you will be asked again first` : `this place floods ${on(turn)}`,
    floods: (turn: number) => `floods ${on(turn)}`,
    waits: 'until something changes',
    dooms: (who: string, count: number) => `holds up ${who}: ${en(count)} may be lost`,
    breaks: (who: string, sure: boolean) => `${verb(1, sure, 'breaks', 'break')} up the column of ${who}`,
    delays: (who: string, turns: number, sure: boolean) =>
      `${verb(1, sure, 'holds', 'hold')} up ${who}${sure ? ` for ${countEn(turns, 'turn')}` : ''}`,
    neglects: {
      officer: (who: string) => `leaves ${who} without an order`,
      group: (group: string) => `leaves the ${group} waiting`,
      abandoned: (count: number) => `${en(count)} still waiting for him will drown`,
      boat: (boat: number, last: number) => `leaves boat\u00a0${boat}, which closes ${on(last)}`,
      seats: (boat: number) => `leaves boat\u00a0${boat} short of people`,
      several: (first: number, last: number) => `leaves boats\u00a0${first}–${last} unattended`,
      empty: 'too few are on their way to fill it',
      boats: 'away from the boats',
      goal: 'away from the drill’s goal',
      command: 'another officer must take command',
    },
    unsure: 'A throw or a later choice could change this.',
    leadOn: 'take the risk, and lead on',
    leave: 'Leave it as it is',
    noCure: 'No order can help this now.',
    noCleanRow: 'No order brings them all.',
    warnings: {
      stuck: (who: string, stuck: string) => `${who}: ${stuck}.`,
      unreached: (who: string, turn: number) => `${who}: nobody comes before the water of turn\u00a0${turn}.`,
      officerSits: (who: string) => `${who}: if a 5 seats their officer now, nobody can come for them.`,
      lastChance: 'It may be now or never.',
      boat: (boat: number, turn: number) => `Boat\u00a0${boat} closes ${on(turn)}, and nobody is loading it.`,
      duty: 'Nobody will reach the engine room in time, and the lights will fail.',
    },
    percent: (chance: number) => `${Math.round(100 * chance)}%`,
    about: (percent: string) => `about ${percent}`,
    launched: (boat: number) => `chance to fill boat\u00a0${boat}; a seat goes empty`,
    launchedLast: 'they are safe; the empty circle may yet serve someone in the water',
    held: (throws: number, risk: string) => `for one more seat in ${countEn(throws, 'throw')}; ${risk}`,
    heldRisk: (boat: number, chance: string) => `boat\u00a0${boat} falls to ${chance}`,
    heldSafely: (boat: number) => `boat\u00a0${boat} keeps its chance`,
    heldLast: 'the rest start for the stern later',
    heldInVain: 'no officer is here to take the circle',
    water: {
      steam: (needs: number, left: number) =>
        `The Carpathia has ${countEn(left, 'square')} to go, and moves on ${needs} or more. In time:`,
      late: 'The Carpathia can no longer come in time.',
      search: (faces: string) => `A boat finds someone on ${faces}:`,
      cold: (count: number, near: boolean) =>
        `${near ? 'Unless she comes now, the' : 'Next turn the'} cold takes up to ${en(count)}.`,
    },
  },
  {
    turn: (turn, sure) => (sure ? `ход\u00a0${turn}` : `около ${turn}‑го`),
    lostCount: (count, sure) => (sure ? `потери: ${count}` : `под угрозой: ${count}`),
    behindCount: (count) => `позади: ${count}`,
    stuckCount: (count) => `в заторе: ${count}`,
    arrive: (count, sure, whole) => willRu(count, sure, whole, ['дойдёт', 'дойдут', 'дойти']),
    inTime: (count, sure, whole, boat) =>
      `${willRu(count, sure, whole, ['успеет', 'успеют', 'успеть'])} к шлюпке\u00a0${boat}`,
    mayLeave: (arrive, boat) => `${arrive}, но шлюпка\u00a0${boat} может уйти`,
    atStern: (arrive, waste, alone) =>
      waste === 0
        ? `${arrive}: там ждут «Карпатию»`
        : alone
          ? `${arrive}, но может замёрзнуть`
          : `${arrive}; ${ru(waste)} ${waste === 1 ? 'может' : 'могут'} замёрзнуть`,
    cutOff: (turn) => `${onRu(turn)} вода отрежет путь`,
    lostInAll: (count, sure, turn, last) => `${duringRu(turn, last)} ${die(count, sure)} ${ru(count)}`,
    missed: (count, sure) =>
      `${ru(count)} ${verbRu(count, sure, 'опоздает', 'опоздают', 'опоздать')} к последней шлюпке`,
    stranded: (count) => `${ru(count)} из колонны ${verbRu(count, false, '', '', 'не успеть')} к шлюпкам`,
    never: 'туда не дойти',
    reaches: (_, floods) => `успеет до затопления ${onRu(floods)}`,
    throws: (throws, seats) =>
      `${countRu(throws, 'бросок', 'броска', 'бросков')} на ${countRu(seats, 'место', 'места', 'мест')}`,
    nobodyComes: (throws) => `${throws}; туда пока никто не идёт`,
    onlyCircle: 'остался только белый кружок',
    tooLate: 'заполнить её уже не успеть',
    lights: 'свет не погаснет',
    dark: 'каждый третий ход пройдёт без света',
    strayed: (count, sure, where) =>
      `${where} ${verbRu(count, sure, 'отстанет', 'отстанут', 'отстать')} ${ru(count)}`,
    stuck: (who, where) => `затор ${where}, впереди ${who}`,
    stopped: (count, sure, stuck) =>
      `${stuck}: ${verbRu(count, sure, 'застрянет', 'застрянут', 'застрять')} ${ru(count)}`,
    until: (stuck, turn) => `до ${turn}‑го хода ${stuck}`,
    lost: {
      flood: (count, sure, turn, last) => `${duringRu(turn, last)} ${die(count, sure)} ${ru(count)}`,
      wave: (count, sure) => `${WHOM_RU[count] ?? count} ${sure ? 'смоет' : 'может смыть'} волной`,
      trapped: (count, sure, turn) => `${onRu(turn)} в ловушке ${die(count, sure)} ${ru(count)}`,
    },
    tooSlow: (turn) => `вода придёт раньше, ${onRu(turn)}`,
    floodsHere: (turn, asked) =>
      asked ? `затопит ${onRu(turn)}; до этого вас спросят снова` : `это место затопит ${onRu(turn)}`,
    floods: (turn) => `затопит ${onRu(turn)}`,
    waits: 'пока что-то не изменится',
    dooms: (who, count) => `задержит других (${who}): ${ru(count)} ${die(count, false)}`,
    breaks: (who, sure) => `из-за этого ${who} ${sure ? 'отстанет' : 'может отстать'} от офицера`,
    delays: (who, turns, sure) =>
      sure ? `задержка на ${countRu(turns, 'ход', 'хода', 'ходов')}: ${who}` : `возможна задержка: ${who}`,
    neglects: {
      officer: (who) => `${who} останется без приказа`,
      group: (group) => `${group} останется ждать`,
      abandoned: (count) => `его не дождутся: ${die(count, true)} ${ru(count)}`,
      boat: (boat, last) => `бросит шлюпку\u00a0${boat}, её срок — ${last}‑й ход`,
      seats: (boat) => `шлюпке\u00a0${boat} не хватит людей`,
      several: (first, last) => `бросит шлюпки\u00a0${first}–${last}`,
      empty: 'к ней идёт слишком мало людей',
      boats: 'прочь от шлюпок',
      goal: 'в сторону от цели учения',
      command: 'командовать придётся другому',
    },
    unsure: 'Это может изменить бросок или ваш выбор.',
    leadOn: 'рискнуть и вести дальше',
    leave: 'Оставить как есть',
    noCure: 'Никакой приказ здесь уже не поможет.',
    noCleanRow: 'Всех не довести.',
    warnings: {
      stuck: (who, stuck) => `${who}: ${stuck}.`,
      unreached: (who, turn) => `${who}: помощь не успеет до затопления ${onRu(turn)}.`,
      officerSits: (who) => `${who}: если выпадет 5, их офицер сядет, и за ними никто не придёт.`,
      lastChance: 'Потом может быть поздно.',
      boat: (boat, turn) => `Посадка в шлюпку\u00a0${boat} кончится ${onRu(turn)}, а руководить ею некому.`,
      duty: 'Никто не успеет на вахту у машин, и начнёт гаснуть свет.',
    },
    percent: (chance) => `${Math.round(100 * chance)}\u00a0%`,
    about: (percent) => `около ${percent}`,
    launched: (boat) => `шанс заполнить шлюпку\u00a0${boat}; кружок пуст`,
    launchedLast: 'они спасены; кружок ещё может достаться тем, кто в воде',
    held: (throws, risk) => `ещё место за ${countRu(throws, 'бросок', 'броска', 'бросков')}; ${risk}`,
    heldRisk: (boat, chance) => `у шлюпки\u00a0${boat} — ${chance}`,
    heldSafely: (boat) => `шансы шлюпки\u00a0${boat} те же`,
    heldLast: 'остальные позже уйдут на ют',
    heldInVain: 'здесь нет офицера, и кружок занять некому',
    water: {
      steam: (needs, left) =>
        `«Карпатии» идти ${countRu(left, 'квадрат', 'квадрата', 'квадратов')}, нужно ${needs} или больше. Шанс успеть:`,
      late: '«Карпатии» уже не успеть.',
      search: (faces) => `Шлюпка найдёт кого-то, если выпадет ${faces}:`,
      cold: (count, near) =>
        `${near ? 'Если она не придёт сейчас,' : 'На следующем ходу'} от холода ${die(count, false)} ${ru(count)}.`,
    },
  },
);
