import { translated } from '../../../../ui/language/language.ts';
import { number } from '../../../../ui/language/numbers.ts';
import type { HintReason } from '../../bots/index.ts';
import { movesEn, movesRu } from './names.ts';
import { accusative, placeName, prepositional } from './places.ts';

type Lines = { readonly [Reason in HintReason as Reason['type']]: (reason: Reason) => string };

const lines = translated<Lines>(
  {
    start: ({ port }) => `Start in ${placeName(port)}: the best tour found begins there.`,
    load: ({ certificate }) =>
      `Take the cargo for ${placeName(certificate.to)}: it fits the best tour from here.`,
    leave: ({ port }) =>
      `Leave this cargo and sail to ${placeName(port)}: the hold is worth more empty for now.`,
    deliver: ({ port, moves, pay }) =>
      `Sail to ${placeName(port)}: about ${movesEn(moves)} to deliver cargo worth ${number(pay)}.`,
    fetch: ({ port, moves, certificate }) =>
      `Sail to ${placeName(port)}: cargo${certificate ? ` for ${placeName(certificate.to)}` : ''} waits about ${movesEn(moves)} away.`,
    look: ({ port }) => `Call the broker in ${placeName(port)}: that pile is worth the fee.`,
    reserve: ({ certificate }) =>
      `Reserve the cargo in ${placeName(certificate.from)}: a rival may get there first.`,
    idle: () => 'There is no work for this ship, so let her lie in the nearest port.',
  },
  {
    start: ({ port }) => `Начните в ${prepositional(port)}: оттуда идёт лучший из найденных маршрутов.`,
    load: ({ certificate }) => `Берите груз на ${accusative(certificate.to)}: так идёт лучший маршрут.`,
    leave: ({ port }) => `Оставьте груз и идите на ${accusative(port)}: свободный трюм сейчас ценнее.`,
    deliver: ({ port, moves, pay }) =>
      `Идите на ${accusative(port)}: примерно ${movesRu(moves)}, и вы сдадите груз на ${number(pay)}.`,
    fetch: ({ port, moves, certificate }) =>
      `Идите на ${accusative(port)}: это примерно ${movesRu(moves)}, там ждёт груз${certificate ? ` на ${accusative(certificate.to)}` : ''}.`,
    look: ({ port }) => `Позовите брокера в ${prepositional(port)}: эта стопка стоит платы.`,
    reserve: ({ certificate }) =>
      `Забронируйте груз в ${prepositional(certificate.from)}: соперник может успеть раньше.`,
    idle: () => 'Для этого судна работы нет — пусть стоит в ближайшем порту.',
  },
);

export function hintLine(reason: HintReason): string {
  return (lines.value[reason.type] as (reason: HintReason) => string)(reason);
}
