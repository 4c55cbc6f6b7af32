import type { RuleTopic } from '../../../../ui/game/RuleBook.tsx';
import { translated } from '../../../../ui/language/language.ts';

const en = {
  chart: {
    title: 'The chart',
    paragraphs: [
      'Thirty ports are joined by lanes of dots, and the world wraps round at the Pacific. Brisbane and Santa Cruz are havens, with no cargo and no fee.',
      'Once the cargo is laid out, each player puts one or two ships in any ports, the last player first. Ships never get in each other’s way.',
    ],
  },
  sailing: {
    title: 'Sailing',
    paragraphs: [
      'Throw the die, then sail exactly that many dots. You may set off in any direction, but not double back within a move. Entering a port ends the move, whatever is left on the die. An empty ship may stay in port instead of throwing.',
      'Two ships throw two dice, and you give one to each. Every turn counts a move for each of your ships, even one that stands still.',
      'You choose a port, and Sail keeps throwing and steers by the fewest expected moves. Tap to stop it. The pointing finger lets you pick every landing yourself, and the winding route opens the planner, which holds and prices a whole tour.',
    ],
  },
  cargo: {
    title: 'Cargo',
    paragraphs: [
      'A certificate is one cargo. There are four colours, and each puts one certificate in every port; with several colours you see only the top of each pile.',
      'A ship has two holds. In port she may take the top certificate, and then the next, on arrival or before the throw. It costs no move, but it cannot be undone by dumping or passing the cargo on.',
      'Entering the port named on a certificate delivers it, before you load anything new.',
    ],
  },
  record: {
    title: 'Record holder',
    paragraphs: [
      'Whoever delivers the most certificates wins, and cash settles a tie. Alone, deliver them all in as few moves as you can. Always sailing to the nearest job takes about 180 moves for 30; the top rank needs a planned tour. There is no rank unless every certificate counts.',
    ],
  },
  business: {
    title: 'Businessman',
    paragraphs: [
      'Each delivery pays the sum on its certificate. Whoever ends with the most cash wins, and deliveries settle a tie. Cash starts at nothing and may fall below it: you play on, but end bankrupt.',
      'Alone, reach your target in as few moves as you can. If the cargo runs out first, it is all laid out again. With 30 certificates the four standard targets earn a bonus.',
    ],
  },
  ending: {
    title: 'The end',
    paragraphs: [
      'The game ends when no certificate is left in port or afloat. Several players also stop at their round limit, after a round they agree to make the last, or after 30 rounds with nothing loaded or delivered. Cargo still aboard scores nothing. No game runs past 5,000 moves.',
    ],
  },
  surprise: {
    title: 'Surprise',
    paragraphs: [
      'A ship that stops on a yellow dot meets its event; sailing past is safe. A ship sent to a port calls there as usual, so she delivers, pays and may load.',
      'A sunk ship loses her cargo. Her successor starts in Havana or New York and waits three moves. The reward at 7 is paid again only after the ship has made another delivery.',
    ],
  },
  register: {
    title: 'Register',
    paragraphs: [
      'Each ship carries one colour: a tanker red, a bulk carrier green, a general cargo ship black, a container ship blue. The types are shared out evenly, and their colours lie side by side in the ports. Several players finish with the round in which any colour runs out.',
    ],
  },
  dispatcher: {
    title: 'Dispatcher',
    paragraphs: [
      'Each certificate allows so many moves from loading to delivery, missed ones included. Arriving on the last of them is on time. A late Businessman pays 1,000 a move for each late cargo. In Record holder a late cargo must still be delivered, but does not count.',
    ],
  },
  broker: {
    title: 'Broker',
    paragraphs: [
      'Cargo lies face down until a ship is in its port. For 2,000 the broker turns up one port’s whole pile, for everyone, and you may pick one certificate from it: to load, if your ship is there, or to reserve.',
      'You may hold two reservations. They wait in their port, load without a further fee, and can be given back without a refund. Once every pile is empty, anyone may take them.',
    ],
  },
  fees: {
    title: 'Fees',
    paragraphs: [
      'A port charges 1,000 to 3,000 each time a ship enters; tap it to see its fee. Suez and Panama charge 3,000 a passage. The port you start in is free until you come back.',
    ],
  },
  voyages: {
    title: 'Voyages and stars',
    paragraphs: [
      'A voyage is ours, not the book’s: a start port and a few certificates, played by the same rules. Its route is the number of moves that your calls take on average, and every port that you enter counts. The shortest route is proved by trying them all.',
      'A voyage on the ladder can be tried as often as you like, and keeps its best stars. A hint or a look at the answer makes that try practice. The daily run is a voyage too, from 6 certificates on Monday to 12 on Saturday, and Sunday has all 30.',
    ],
  },
  records: {
    title: 'Records, par and practice',
    paragraphs: [
      'Par is what the best computer captain scores with your deal and your dice, seeing no more than you do. A ghost shows how you stand against par, your best run or a friend’s. Fresh deals, such as Sunday’s daily run, are ranked against par alone.',
      'The dice are fixed when a game starts, so neither undo nor a restart changes a throw. Undo is free back to the last throw or card turned up. Going further, taking a hint or replaying dice you have seen makes a solo run practice, which sets no record.',
    ],
  },
};

export type Topic = keyof typeof en;

export const ruleTexts = translated<Readonly<Record<Topic, RuleTopic>>>(en, {
  chart: {
    title: 'Карта',
    paragraphs: [
      'Тридцать портов связаны линиями из кружков, а через Тихий океан карта замыкается в кольцо. Брисбен и Санта-Крус — убежища: там нет ни грузов, ни сборов.',
      'Когда грузы разложены, игроки, начиная с последнего, ставят по одному или по два судна в любые порты. Друг другу суда не мешают.',
    ],
  },
  sailing: {
    title: 'Плавание',
    paragraphs: [
      'Бросьте кубик и пройдите ровно столько кружков. Начать можно в любую сторону, но разворачиваться посреди хода нельзя. В порту ход кончается, сколько бы очков ни осталось. Пустое судно может не бросать кубик и остаться в порту.',
      'На два судна бросают два кубика и отдают каждому по одному. Ход засчитывается каждому вашему судну, даже если оно стояло.',
      'Вы выбираете порт, а кнопка «В путь» сама бросает кубик и ведёт судно так, чтобы ходов в среднем вышло меньше. Чтобы остановить судно, коснитесь экрана. Кнопка с пальцем позволяет выбирать каждую остановку, а кнопка с маршрутом открывает план, где можно составить и оценить весь рейс.',
    ],
  },
  cargo: {
    title: 'Грузы',
    paragraphs: [
      'Сертификат — это один груз. Цветов четыре, и каждый даёт по сертификату в каждый порт; если цветов несколько, виден только верх стопки.',
      'У судна два трюма. В порту оно может взять верхний сертификат, а за ним и следующий — по приходе или перед броском. Ход на это не тратится, но выбросить груз или передать его другому судну нельзя.',
      'Придя в порт назначения, судно сначала сдаёт груз и лишь потом берёт новый.',
    ],
  },
  record: {
    title: 'Рекордсмен',
    paragraphs: [
      'Побеждает тот, кто доставил больше сертификатов; при равенстве решают деньги. В одиночку нужно развезти всё, потратив как можно меньше ходов. Если всегда идти к ближайшему грузу, на 30 сертификатов уйдёт около 180 ходов — для высшего звания маршрут придётся продумать. Звание дают, только если в зачёт пошли все сертификаты.',
    ],
  },
  business: {
    title: 'Бизнесмен',
    paragraphs: [
      'За доставку платят сумму с сертификата. Побеждает самый богатый; при равенстве решает число доставок. Касса начинается с нуля и может уйти в минус: играть это не мешает, но закончите вы банкротом.',
      'В одиночку нужно как можно быстрее набрать заданную сумму. Если грузы кончатся раньше, их разложат заново. При 30 сертификатах за четыре стандартные цели положена премия.',
    ],
  },
  ending: {
    title: 'Конец игры',
    paragraphs: [
      'Игра кончается, когда сертификатов нет ни в портах, ни в трюмах. Если игроков несколько, она кончается и после заданного числа кругов, после круга, объявленного последним, или после 30 кругов без погрузок и доставок. Груз в пути не засчитывается. Дольше 5000 ходов не длится ни одна партия.',
    ],
  },
  surprise: {
    title: 'Сюрприз',
    paragraphs: [
      'Происшествие случается, только если судно остановилось на жёлтом кружке; проходить мимо безопасно. Судно, отправленное в порт, заходит туда как обычно: сдаёт груз, платит сбор и может грузиться.',
      'Затонувшее судно теряет груз. Новое вы принимаете в Гаване или Нью-Йорке, и оно ждёт три хода. Премию за кружок 7 повторно платят только после новой доставки.',
    ],
  },
  register: {
    title: 'Регистр',
    paragraphs: [
      'Каждое судно возит один цвет: танкер — красный, балкер — зелёный, универсал — чёрный, контейнеровоз — синий. Типы делятся между судами поровну, а их цвета лежат в портах рядом. Если игроков несколько, последним будет круг, в котором закончился любой из цветов.',
    ],
  },
  dispatcher: {
    title: 'Диспетчер',
    paragraphs: [
      'На доставку каждого сертификата даётся несколько ходов с момента погрузки, считая пропущенные. Приход на последнем ходу срока — ещё не опоздание. «Бизнесмен» платит по 1 000 за каждый лишний ход с каждым опоздавшим грузом. В «Рекордсмене» такой груз довезти придётся, но засчитан он не будет.',
    ],
  },
  broker: {
    title: 'Брокер',
    paragraphs: [
      'Груз закрыт, пока в его порту нет судна. За 2 000 брокер открывает для всех стопку одного порта, и вы можете выбрать из неё один сертификат: взять, если ваше судно там, или забронировать.',
      'Держать можно две брони. Они ждут в своём порту, грузятся без доплаты, а при отказе от брони деньги не возвращают. Когда все стопки опустеют, чужую бронь может взять любой.',
    ],
  },
  fees: {
    title: 'Сборы',
    paragraphs: [
      'За каждый заход порт берёт от 1 000 до 3 000; коснитесь порта, чтобы узнать сколько. Проход Суэцким или Панамским каналом стоит 3 000. Порт старта бесплатен, пока вы в него не вернётесь.',
    ],
  },
  voyages: {
    title: 'Рейсы и звёзды',
    paragraphs: [
      'Рейсов в книге нет, их придумали мы: порт отправления и несколько сертификатов, а правила те же. Длина маршрута — это число ходов, которое ваши заходы занимают в среднем; считается каждый порт, куда зашло судно. Кратчайший маршрут найден полным перебором.',
      'Рейс из списка можно проходить сколько угодно: в зачёт идут лучшие звёзды. Подсказка или подсмотренный ответ делают попытку тренировочной. Партия дня — тоже рейс, от 6 сертификатов в понедельник до 12 в субботу, а в воскресенье их все 30.',
    ],
  },
  records: {
    title: 'Рекорды, эталон и тренировка',
    paragraphs: [
      'Эталон — результат лучшего компьютерного капитана на вашем раскладе и ваших бросках; видит он не больше вашего. Призрак показывает, как вы идёте по сравнению с эталоном, своим рекордом или партией друга. Новые расклады, в том числе воскресную партию дня, сравнивают только с эталоном.',
      'Броски определены с начала партии: ни отмена, ни перезапуск их не изменят. Отменять свободно можно до последнего броска или открытой карточки. Отмена дальше, подсказка или игра с уже виденными бросками делают одиночную партию тренировочной, и в рекорды она не идёт.',
    ],
  },
});
