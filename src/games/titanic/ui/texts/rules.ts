import { translated } from '../../../../ui/language/language.ts';

const en = {
  aim: {
    title: 'The aim',
    paragraphs: [
      'The liner is sinking, and 32 cards are on board, each of about 70 people. Get as many as you can into the boats, and keep a few more alive until the Carpathia comes. Everyone shares one score: the cards saved.',
      'There are three roles: the captain with 2nd class, the sailors with 1st class, and 3rd class with the Carpathia. Each class comes with its officer. One person may hold all three, and the computer can take any.',
      'The game comes from a Russian rulebook whose board has not survived. The plan of the liner, the boats and the ranks are our reconstruction.',
    ],
  },
  liner: {
    title: 'The liner',
    paragraphs: [
      'The decks run from S, the boat deck, down to F, and the compartments from 1 at the bow to 11 at the stern. The number in a compartment is the turn on which it floods, and any card still there is lost.',
      'A compartment holds two cards, and one with a dotted line holds one in each half. The three stations and the stern deck hold any number. A card may pass through a full place but not stop in it, so a slow card cannot get by.',
      'Thick walls cannot be passed. White stairs are for everyone. Blue ladders are for the crew, though not for an officer with a column. Those marked 25 open on that turn.',
    ],
  },
  turn: {
    title: 'A turn',
    paragraphs: [
      'First the water rises and the turn’s event happens. Then each card may move once. The commander throws for a seat, filled boats are launched or lowered, and from turn 20 the Carpathia throws.',
    ],
  },
  cards: {
    title: 'Who moves how far',
    paragraphs: [
      'Only the captain can move at first. He gives an officer his order by stopping in the same compartment, and his first order sets all the sailors moving too. A hollow piece is still waiting.',
    ],
  },
  orders: {
    title: 'Standing orders',
    paragraphs: [
      'You need not move each card. Give it an order, and it takes the shortest dry way until the order is done. The main button plays on until there is something to decide, or to warn of. A warning comes once, with the orders that would help.',
      'Each row says what its order leads to, worked out from these rules and all the other orders. Tap a row to see it on the board, and press the main button to give it. Slide along the strip of turns to see a later turn. “About” and “may” mark what a throw could change.',
      'The row of pieces, or “Other cards…”, opens anyone’s orders. From there you can pick out one card of a kind, or move a card by hand. A blocked card shows “!”, and the place that blocks it is outlined.',
    ],
  },
  columns: {
    title: 'Officers and columns',
    paragraphs: [
      'Passengers wait until their own officer stops in their compartment or next to it. The whole group then follows him, and he slows to their pace. He may collect a second group on the way. The 1st-class officer may exchange places with one of his column to get past.',
      'A passenger with no chain of neighbours back to the officer has fallen behind, and shows “?”. So has the whole column if the officer takes a seat or is lost. After two turns they go on alone to the nearest station.',
      'Keeping together, an officer waits for his column. Hurrying, he does not. Passengers who reach the station or the stern deck are free, and you send them where you like.',
    ],
  },
  duty: {
    title: 'The engine-room duty',
    paragraphs: [
      'One sailor must reach the turbine room, F10, by turn 8, and the steam-engine room, F8, by turn 10. He keeps watch there, and on turn 26 leaves for the stern deck by himself.',
      'If he is late, every third turn from then on is dark. Nobody moves or boards, no boat is lowered, and the last calls come sooner.',
    ],
  },
  boats: {
    title: 'The boats',
    paragraphs: [
      'Each station has two boats. The commander stands there, names one and throws once a turn. Only cards at that station can board.',
      'On 1, 2 or 3 a passenger of that class sits, or else one of the boat’s own class. On 4 a sailor sits. On 5 an officer takes the white circle, or a plain seat if that is taken, and may cede it to his own class. On 6 the captain gives a plain seat to anyone but himself.',
      'A boat is filled when its plain seats are taken. Launch it, or go on throwing for the white circle until its last call. Two turns after launch it is on the water and its cards are saved. A boat not filled by its last call closes, and everyone in it steps out.',
    ],
  },
  squares: {
    title: 'The events of the night',
    paragraphs: [
      'On turn 6 the two 3rd-class cards in the bow set off alone. On turn 21 one 3rd-class card in a place numbered 28 is lost.',
      'On turn 22 the captain goes to the bridge, the 1st-class officer commands, and a 6 seats nobody. On turn 23 the captain is lost and you choose his successor among the officers. He has all the captain’s powers, and on 5 or 6 may seat anyone, even himself.',
      'On turns 28 and 29 a wave takes one passenger card of each class from the open decks, S9 and A9.',
    ],
  },
  sinking: {
    title: 'The sinking',
    paragraphs: [
      'On turn 32 the liner goes down, and those on the stern deck are in the water. On turn 33 only three 3rd-class cards, two sailors and one of each other kind hold on. From turn 34 it is one of each kind. Officers throw for their place.',
      'While a boat has an empty white circle, one throw on each of turns 33, 34 and 35 pulls a card of that kind from the water.',
    ],
  },
  carpathia: {
    title: 'The Carpathia',
    paragraphs: [
      'She has 14 squares to cover, with one throw a turn from turn 20. Any throw but a 1 takes her on, and the last square, the ice field, needs 3 or more. If she arrives by turn 36, as she does on about five nights in eight, she saves everyone still in the water.',
    ],
  },
  shuffled: {
    title: 'Shuffled berths and ranks',
    paragraphs: [
      'With shuffled berths five groups of passengers and the sailors start in new places each game, and your result is set against par: the computer’s on the same berths and dice. On the standard berths it earns a rank. The real night was worth about ten cards.',
    ],
  },
};

export type Topic = keyof typeof en;

export const ruleTopics = translated(en, {
  aim: {
    title: 'Цель',
    paragraphs: [
      'Лайнер тонет, на борту 32 карточки — примерно по 70 человек в каждой. Посадите в шлюпки как можно больше людей и помогите ещё нескольким дождаться «Карпатии». Счёт у всех общий: число спасённых карточек.',
      'Ролей три: капитан со 2‑м классом, матросы с 1‑м классом и 3‑й класс с «Карпатией». У каждого класса свой офицер. Все три роли может взять один человек, а любую из них — компьютер.',
      'От настольной игры сохранились только правила. План лайнера, шлюпки и звания восстановлены нами.',
    ],
  },
  liner: {
    title: 'Лайнер',
    paragraphs: [
      'Палубы идут от шлюпочной, S, вниз до F, отсеки — от 1‑го на носу до 11‑го на корме. Число в отсеке — ход, на котором его затопит. Карточка, оставшаяся там, гибнет.',
      'В отсеке помещаются две карточки, а в разделённом пунктиром — по одной в каждом полуотсеке. На трёх площадках и на юте места хватит всем. Через занятое место можно пройти, но остановиться в нём нельзя, поэтому медленной карточке его не миновать.',
      'Сквозь толстые переборки не пройти. Белые лестницы — для всех. Голубые трапы — для экипажа, но офицеру с колонной они закрыты. Лестницы с числом 25 открываются на 25‑м ходу.',
    ],
  },
  turn: {
    title: 'Ход',
    paragraphs: [
      'Сначала прибывает вода и происходит событие этого хода. Затем каждую карточку можно один раз передвинуть. Командир бросает кубик на посадку, заполненные шлюпки идут на воду, а с 20‑го хода бросают и за «Карпатию».',
    ],
  },
  cards: {
    title: 'Кто как ходит',
    paragraphs: [
      'Поначалу ходит только капитан. Остановившись в отсеке офицера, он отдаёт ему приказ, а с первым приказом начинают двигаться и все матросы. Незакрашенная фишка ещё ждёт.',
    ],
  },
  orders: {
    title: 'Приказы',
    paragraphs: [
      'Двигать каждую карточку не нужно. Отдайте приказ, и она пойдёт кратчайшим сухим путём, пока его не выполнит. Главная кнопка ведёт игру до ближайшего решения или предупреждения. Предупреждают один раз и сразу предлагают приказы, которые помогут.',
      'В каждой строке сказано, к чему приведёт приказ по этим правилам и при всех остальных приказах. Коснитесь строки, чтобы увидеть это на поле, и отдайте приказ главной кнопкой. Проведите по ленте ходов, чтобы заглянуть вперёд. Словами «около» и «может» отмечено то, что зависит от броска.',
      'Ряд фишек или «Другие карточки…» открывает приказы любой карточки. Там же можно выбрать одну из группы или пойти вручную. Застрявшая карточка помечена «!», а место затора обведено.',
    ],
  },
  columns: {
    title: 'Офицеры и колонны',
    paragraphs: [
      'Пассажиры ждут, пока их офицер не остановится в том же или соседнем отсеке. Тогда вся группа идёт за ним, а он — с её скоростью. По дороге он может забрать и вторую группу. Офицер 1‑го класса может поменяться местами с карточкой своей колонны, чтобы пройти вперёд.',
      'Пассажир, которого не связывает с офицером цепочка соседей, отстал: у него появляется «?». Если офицер сел в шлюпку или погиб, отстаёт вся колонна. Через два хода отставшие сами идут к ближайшей площадке.',
      'По приказу «вместе» офицер ждёт колонну, по приказу «бегом» — нет. Дойдя до площадки или юта, пассажиры становятся свободными, и их можно отправить куда угодно.',
    ],
  },
  duty: {
    title: 'Вахта у машин',
    paragraphs: [
      'Один матрос должен к 8‑му ходу попасть в турбинный отсек, F10, а к 10‑му — в отсек паровой машины, F8. Там он несёт вахту и на 26‑м ходу сам уходит на ют.',
      'Если он опоздает, каждый третий ход пройдёт без света: никто не идёт и не садится, шлюпки не спускают, а посадка кончается раньше.',
    ],
  },
  boats: {
    title: 'Шлюпки',
    paragraphs: [
      'У каждой площадки две шлюпки. Командир стоит на ней, называет одну и раз в ход бросает кубик. Сесть могут только те, кто на этой площадке.',
      'При 1, 2 и 3 садится пассажир этого класса, а если такого нет — класса самой шлюпки. При 4 садится матрос. При 5 офицер занимает белый кружок (если тот занят — обычное место) или уступает своему классу. При 6 капитан отдаёт обычное место кому угодно, кроме себя.',
      'Шлюпка заполнена, когда заняты обычные места. Её можно спустить сразу или до конца посадки бросать ради белого кружка. Через два хода она на воде, и все в ней спасены. Если шлюпку не заполнили в срок, все из неё выходят.',
    ],
  },
  squares: {
    title: 'События ночи',
    paragraphs: [
      'На 6‑м ходу две носовые карточки 3‑го класса начинают выбираться сами. На 21‑м гибнет одна карточка 3‑го класса из отсеков с числом 28.',
      'На 22‑м ходу капитан уходит в рубку, командует офицер 1‑го класса, а шестёрка никого не сажает. На 23‑м капитан погибает, и вы выбираете преемника среди офицеров. У него все права капитана, а при 5 и 6 он сажает кого угодно, даже себя.',
      'На 28‑м и 29‑м ходах волна уносит с открытых палуб, S9 и A9, по одной карточке каждого класса.',
    ],
  },
  sinking: {
    title: 'Гибель лайнера',
    paragraphs: [
      'На 32‑м ходу лайнер тонет, и все, кто был на юте, оказываются в воде. На 33‑м держатся только три карточки 3‑го класса, два матроса и по одной карточке остальных видов. С 34‑го — по одной каждого вида. Офицеры бросают жребий.',
      'Пока в какой-нибудь шлюпке пуст белый кружок, на 33‑м, 34‑м и 35‑м ходах бросают кубик и поднимают из воды карточку выпавшего вида.',
    ],
  },
  carpathia: {
    title: '«Карпатия»',
    paragraphs: [
      'Ей нужно пройти 14 квадратов, по броску за ход начиная с 20‑го. Она продвигается при любом броске, кроме единицы, а для последнего квадрата, ледяного поля, нужно не меньше трёх. Если она придёт к 36‑му ходу — так бывает примерно в пяти партиях из восьми, — то спасёт всех, кто ещё в воде.',
    ],
  },
  shuffled: {
    title: 'Случайная расстановка и звания',
    paragraphs: [
      'При случайной расстановке пять групп пассажиров и матросы каждый раз начинают в новых местах, а результат сравнивается с эталоном — игрой компьютера при той же расстановке и тех же бросках. При обычной за результат даётся звание. В ту ночь спаслось столько людей, сколько здесь в десяти карточках.',
    ],
  },
});
