import { at } from '../../../../engine/lists.ts';
import { language } from '../../../../ui/language/language.ts';
import { CARGO_PORTS, type Dot, isPort, LANES, NAMED_DOTS, PORTS } from '../../data/board.ts';

/** In English and Russian, by the ids of `board.json`. */
const JUNCTIONS: Readonly<Record<string, readonly [string, string]>> = {
  baltic: ['Baltic Sea', 'Балтика'],
  skagerrak: ['Skagerrak', 'Скагеррак'],
  'north-sea': ['North Sea', 'Северное море'],
  dover: ['Dover Strait', 'Па-де-Кале'],
  ushant: ['Ushant', 'Уэсан'],
  finisterre: ['Finisterre', 'Финистерре'],
  gibraltar: ['Gibraltar', 'Гибралтар'],
  balearic: ['Balearics', 'Балеары'],
  sicily: ['Sicily', 'Сицилия'],
  crete: ['Crete', 'Крит'],
  aegean: ['Aegean Sea', 'Эгейское море'],
  'black-sea': ['Black Sea', 'Чёрное море'],
  'nile-roads': ['Nile Delta', 'Дельта Нила'],
  suez: ['Suez Canal', 'Суэцкий канал'],
  'red-sea': ['Red Sea', 'Красное море'],
  aden: ['Aden', 'Аден'],
  'arabian-sea': ['Arabian Sea', 'Аравийское море'],
  hormuz: ['Hormuz', 'Ормуз'],
  'bombay-roads': ['Bombay roads', 'Рейд Бомбея'],
  ceylon: ['Ceylon', 'Цейлон'],
  malacca: ['Malacca Strait', 'Малаккский пролив'],
  'singapore-strait': ['Singapore Strait', 'Сингапурский пролив'],
  'south-china-sea': ['South China Sea', 'Южно-Китайское море'],
  'hong-kong-roads': ['Hong Kong roads', 'Рейд Гонконга'],
  'east-china-sea': ['East China Sea', 'Восточно-Китайское море'],
  'korea-strait': ['Korea Strait', 'Корейский пролив'],
  'sea-of-japan': ['Sea of Japan', 'Японское море'],
  izu: ['Izu Islands', 'Острова Идзу'],
  tsugaru: ['Tsugaru Strait', 'Сангарский пролив'],
  'java-sea': ['Java Sea', 'Яванское море'],
  sunda: ['Sunda Strait', 'Зондский пролив'],
  'timor-sea': ['Timor Sea', 'Тиморское море'],
  torres: ['Torres Strait', 'Торресов пролив'],
  'coral-sea': ['Coral Sea', 'Коралловое море'],
  'brisbane-roads': ['Brisbane roads', 'Рейд Брисбена'],
  'tasman-sea': ['Tasman Sea', 'Тасманово море'],
  'bass-strait': ['Bass Strait', 'Бассов пролив'],
  leeuwin: ['Cape Leeuwin', 'Мыс Луин'],
  madagascar: ['Madagascar', 'Мадагаскар'],
  natal: ['Natal', 'Наталь'],
  'good-hope': ['Cape of Good Hope', 'Мыс Доброй Надежды'],
  'gulf-of-guinea': ['Gulf of Guinea', 'Гвинейский залив'],
  liberia: ['Liberia', 'Либерия'],
  'cape-verde': ['Cape Verde', 'Зелёный Мыс'],
  canaries: ['Canaries', 'Канары'],
  azores: ['Azores', 'Азоры'],
  'grand-banks': ['Grand Banks', 'Ньюфаундленд'],
  'new-york-roads': ['New York roads', 'Рейд Нью-Йорка'],
  bermuda: ['Bermuda', 'Бермуды'],
  'florida-strait': ['Florida Strait', 'Флоридский пролив'],
  'windward-passage': ['Windward Passage', 'Наветренный пролив'],
  panama: ['Panama Canal', 'Панамский канал'],
  antilles: ['Antilles', 'Антилы'],
  recife: ['Recife', 'Ресифи'],
  'rio-roads': ['Rio roads', 'Рейд Рио'],
  'river-plate': ['River Plate', 'Ла-Плата'],
  'cape-horn': ['Cape Horn', 'Мыс Горн'],
  chile: ['Chile', 'Чили'],
  'gulf-of-panama': ['Gulf of Panama', 'Панамский залив'],
  mexico: ['Mexico', 'Мексика'],
  california: ['California', 'Калифорния'],
  'juan-de-fuca': ['Juan de Fuca', 'Хуан-де-Фука'],
  hawaii: ['Hawaii', 'Гавайи'],
  aleutians: ['Aleutians', 'Алеуты'],
  kamchatka: ['Kamchatka', 'Камчатка'],
  'bering-strait': ['Bering Strait', 'Берингов пролив'],
  'norwegian-sea': ['Norwegian Sea', 'Норвежское море'],
  'north-cape': ['North Cape', 'Нордкап'],
  'barents-sea': ['Barents Sea', 'Баренцево море'],
  'kara-sea': ['Kara Sea', 'Карское море'],
  'laptev-sea': ['Laptev Sea', 'Море Лаптевых'],
  'east-siberian-sea': ['East Siberian Sea', 'Восточно-Сибирское море'],
  fiji: ['Fiji', 'Фиджи'],
  somalia: ['Somalia', 'Сомали'],
};

/** The lane that a plain dot lies on, or undefined for a port or a junction. */
export function laneOf(dot: Dot): readonly Dot[] | undefined {
  return dot < NAMED_DOTS.length ? undefined : LANES.find((lane) => lane.dots.includes(dot))?.dots;
}

/** A port, a junction, or a plain dot by the two ends of its lane. */
export function placeName(dot: Dot): string {
  if (isPort(dot)) return at(PORTS, dot)[language.value];
  const lane = laneOf(dot);
  if (lane) return `${placeName(at(lane, 0))} – ${placeName(at(lane, lane.length - 1))}`;
  const { id } = at(NAMED_DOTS, dot);
  return JUNCTIONS[id]?.[language.value === 'ru' ? 1 : 0] ?? id;
}

/** For the names that are too long for a tile. */
const SHORT_NAMES: Readonly<Record<string, string>> = {
  'Rio de Janeiro': 'Rio',
  'St Petersburg': 'Petersburg',
  'Санкт-Петербург': 'Петербург',
  'Рио-де-Жанейро': 'Рио',
  'Эль-Кувейт': 'Кувейт',
  'Лос-Анджелес': 'Лос-Андж.',
  'Буэнос-Айрес': 'Б.-Айрес',
  Новороссийск: 'Новоросс.',
};

export function shortName(port: Dot): string {
  return SHORT_NAMES[placeName(port)] ?? placeName(port);
}

/** «Гавану» */
export function accusative(port: Dot): string {
  return at(PORTS, port).ru.replace(/а$/, 'у').replace(/я$/, 'ю');
}

/** «Гаване» */
export function prepositional(port: Dot): string {
  const { ru } = at(PORTS, port);
  if (ru.endsWith('о')) return ru;
  return ru.endsWith('ия') ? `${ru.slice(0, -1)}и` : `${ru.replace(/[аьй]$/, '')}е`;
}

/** Every cargo port by name, then the havens. These names need no collator, which is slow to start. */
export function portsByName(): Dot[] {
  const byName = (first: Dot, second: Dot): number => (placeName(first) < placeName(second) ? -1 : 1);
  const dots = PORTS.map(({ dot }) => dot);
  return [...dots.slice(0, CARGO_PORTS.length).sort(byName), ...dots.slice(CARGO_PORTS.length)];
}
