### Russian: model-written, and follows en.ftl.
### The game is «Пьяница», a war is «спор», the pot is «банк», and the reader is «вы».
### A name has no known gender and cannot be declined. It is the subject of a verb in the present tense,
### or follows a colon or a form of «игрок».

## Basics

language-name = Русский
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } и { $last }
list-or = { $first } или { $last }
list-more = { $names } и ещё { $count }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } — { $second }
former-player = Аноним
thread-name = Пьяница: { $names }
thread-table = 🏆 Турнир: стол { $number }

## Cards and counts

card-letters = ВДКТ
card-joker = Джокер
card-name =
    { $value ->
        [11] валет
        [12] дама
        [13] король
        [14] туз
        [15] джокер
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
cards-accusative =
    { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
cards-genitive =
    { $count ->
        [one] { $count } карты
       *[many] { $count } карт
    }
count-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
games-accusative =
    { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }
count-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
count-losses =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
       *[many] { $count } поражений
    }
count-draws =
    { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[many] { $count } ничьих
    }
count-wars =
    { $count ->
        [one] { $count } спор
        [few] { $count } спора
       *[many] { $count } споров
    }
count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
count-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
count-deals =
    { $count ->
        [one] { $count } раздача
        [few] { $count } раздачи
       *[many] { $count } раздач
    }
count-aces =
    { $count ->
        [1] туз
       *[few] { $count } туза
    }
count-jokers =
    { $count ->
        [1] джокер
       *[few] оба джокера
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
rounds-genitive =
    { $rounds ->
        [one] { $rounds } раунда
       *[many] { $rounds } раундов
    }

## Commands

command-war = Сыграть в карточную игру «Пьяница»
command-challenge = Вызвать на партию до трёх человек или меня
command-open = Открыть стол для всех желающих
command-tournament = Открыть турнир на выбывание: от 3 до 64 человек
command-bracket = Показать сетку турнира или запись на него
command-daily = Сыграть раздачу дня: тактика, одна на всех
command-flip = Открыть свою карту
command-status = Показать стол здесь, не открывая карту
command-forfeit = Сдаться или сняться с турнира
command-help = Как играть и правила этого стола
command-leaderboard = Узнать, кто впереди
command-stats = Статистика игрока или личные встречи
command-history = Последние партии игрока
command-replay = Пересмотреть партию и проверить раздачу
command-privacy = Что о вас хранится и как этим управлять
command-war-admin = Управление «Пьяницей» на сервере
command-settings = Посмотреть или изменить настройки сервера
command-end = Остановить партию, турнир или приглашение в этом канале
command-exclude = Убрать игрока из рейтингов сервера или вернуть
command-void = Аннулировать сыгранную партию на этом сервере
command-season = Короновать лидера и начать новый сезон
menu-challenge = Вызвать на партию
option-opponent = С кем играть; для игры в одиночку укажите меня
option-opponent2 = Третий игрок
option-opponent3 = Четвёртый игрок
option-players = Число мест (обычно 4, в тактике 2)
option-mode = Как заканчивается партия
option-jokers = Добавить два джокера, они старше тузов
option-addition = Открывать по две карты и складывать
option-winnings = Куда идут выигранные карты
option-short = Что будет, если на спор не хватает карт
option-fighters = Кто участвует в споре
option-wars = Сколько споров нужно выиграть для победы
option-rounds = Через сколько раундов подсчитать карты
option-down = Закрытых карт в споре
option-peace = Выигрывает младшая карта
option-minutes = Через сколько минут подсчитать карты; 0 — без таймера
option-tournament-mode = Как заканчивается матч (по умолчанию блиц)
option-tournament-rounds = Через сколько раундов подсчитать карты в матче
option-starts = Объявить заранее: пятница 20:00 Moscow, 45m или 2h
option-playing = False — вы не участвуете
option-final = Режим финала (быстрый, если не заданы правила)
option-repeat = Проводить каждую неделю (нужно право управлять сервером)
option-ping = Роль, которую упомянуть один раз перед началом
option-by = По какому показателю
option-period = Какие партии учитывать
option-scope = Этот сервер или весь мир
option-season = Номер прошлого сезона
option-player = Чьи партии (по умолчанию ваши)
option-versus = Показать личные встречи с этим игроком
option-records-mode = Все партии или только тактика
option-leaderboard-mode = Все партии, только тактика или раздача дня
option-private = Показать только вам
option-game = Выберите партию или введите её номер
option-void-game = Выберите партию или введите номер под её столом
option-void-undo = Вернуть аннулированную партию
option-exclude-player = Выберите игрока или вставьте ID, если его нет на сервере
option-exclude-undo = Вернуть в рейтинги
option-settings-mode = Режим партий, в которых он не указан
option-settings-pictures = С картинками или только текст
option-settings-threads = Когда создавать для партии ветку
option-settings-cap = Рейтинговых партий в день у одной пары игроков
option-settings-language = Язык общих сообщений
option-settings-clear = Какую настройку сбросить
option-settings-seasons = Когда заканчиваются сезоны
option-settings-channel = Где публиковать итоги сезона и раздачи дня
option-settings-role = Роль, которая переходит к чемпиону сезона
option-settings-daily = Публиковать тройку лучших во вчерашней раздаче дня
option-settings-zone = Часовой пояс турниров, например Moscow или UTC+5
choice-mode-classic = Классика: все карты или больше всех через 15 минут
choice-mode-quick = Быстрый: до 3 выигранных споров
choice-mode-blitz = Блиц: больше всех карт через 15 раундов
choice-mode-marathon = Марафон: все карты, без таймера
choice-mode-tactics = Тактика: вдвоём, карту выбираете вы
choice-winnings-shuffle = Во вторую стопку, которая потом тасуется
choice-winnings-bottom = Под свою стопку, по порядку
choice-winnings-mixed = Под свою стопку, вперемешку
choice-short-lose = Игрок выбывает
choice-short-last-card = Игрок спорит последней картой
choice-fighters-tied = Только те, у кого равные карты
choice-fighters-everyone = Все, кто открывал карты
choice-by-wins = Победы
choice-by-rate = Процент побед (от 10 партий)
choice-by-streak = Лучшая серия
choice-by-wars = Выигранные споры
choice-by-luck = Удача
choice-period-season = Этот сезон
choice-period-today = Сегодня
choice-period-week = Эта неделя
choice-period-month = Этот месяц
choice-period-all = Всё время
choice-scope-server = Этот сервер
choice-scope-global = Весь мир
choice-only-all = Все партии
choice-only-tactics = Тактика
choice-only-daily = Раздача дня
choice-threads-never = Никогда
choice-threads-busy = Когда канал занят
choice-threads-always = Всегда
choice-language-auto = Язык этого сервера в Discord
choice-seasons-manual = Завершается вручную
choice-seasons-weekly = Длится неделю
choice-seasons-monthly = Длится месяц
choice-repeat-once = Один раз
choice-repeat-weekly = Каждую неделю
choice-clear-rules = Все обычные правила
choice-clear-channel = Канал для итогов
choice-clear-role = Роль чемпиона
choice-clear-zone = Часовой пояс
choice-clear-one = Одно обычное правило: { $name }

## Buttons

button-accept = Принять
button-decline = Отклонить
button-open = Открыть стол
button-help = Как играть
button-join = Играть
button-check-in = Я здесь
button-bracket = Сетка
button-proof = Проверить жеребьёвку
button-leave = Выйти
button-add-bot = Добавить бота
button-remove-bot = Убрать бота
button-begin = Начать
button-cancel = Отмена
button-flip = Ход
button-ready = Я здесь
button-skip = До спора
button-auto = Авто
button-forfeit = Сдаться
button-predict = Прогноз
button-confirm = Подтвердить
button-dismiss = Отмена
button-stop = Остановить { $number }
button-undo = Вернуть
button-game-over = Конец игры
button-rematch = Реванш
button-again = Вызвать снова
button-play-bot = Сыграть с ботом
button-take-on = Вызвать
button-run-again = Провести ещё раз
button-join-next = Записаться на следующий
button-skip-night = Пропустить этот вечер
button-stop-series = Закрыть серию
button-replay = Запись
button-start = Проверить раздачу
button-back = Раунд назад
button-next = Раунд вперёд
button-end = В конец
button-war-back = Прошлый спор
button-war-next = Следующий спор
button-summary = Итоги
button-badges = Каких значков у меня нет
button-champions = Чемпионы
button-tactics-only = Только тактика
button-daily = Сыграть раздачу дня
button-share = Поделиться
button-review = Разбор
button-review-other = Разбор: { $name }
button-table = Таблица дня
button-yesterday = Вчерашняя раздача
pick-low = Мин
pick-middle = Сред
pick-high = Макс
button-previous-page = Назад
button-next-page = Дальше
button-refuse-challenges =
    { $on ->
        [1] Разрешить вызовы
       *[0] Запретить вызовы
    }
button-hide =
    { $on ->
        [1] Показать в мировом рейтинге
       *[0] Скрыть из мирового рейтинга
    }
button-download = Скачать мои данные
button-delete = Удалить мои данные

## Rules in a line

goal = Цель: { $goals }
goal-all-cards = собрать все карты
goal-wars = выиграть { count-wars }
goal-rounds =
    { $count ->
        [one] лидировать через { $count } раунд
        [few] лидировать через { $count } раунда
       *[many] лидировать через { $count } раундов
    }
goal-minutes =
    { $count ->
        [one] лидировать через { $count } минуту
        [few] лидировать через { $count } минуты
       *[many] лидировать через { $count } минут
    }
rule-jokers = с джокерами
rule-addition = сложение: по две карты
rule-winnings-bottom = выигрыш идёт под стопку
rule-winnings-mixed = выигрыш тасуется и идёт под стопку
rule-short-last-card = можно спорить последней картой
rule-fighters-everyone = в споре участвуют все
rule-down = в споре { $down } взакрытую
rule-peace = поддавки: выигрывает младшая

## Help

hello-title = 👋 Привет! Сыграем в «Пьяницу»?
hello-text = У меня есть игра на удачу и игра на смекалку. **«Пьяница»** — чистый случай, от двух до четырёх игроков: откройте стол или вызовите друга либо меня командой { $challenge }. В **тактике** карту выбираете вы: попробуйте раздачу дня, одинаковую для всех.
help-title = Как играть в «Пьяницу»
help-no-embeds = Ниже пусто? Включите **вложения и предпросмотр ссылок** в Discord: Настройки → Чат.
winning-card =
    { $peace ->
        [1] младшая
       *[0] старшая
    }
help-intro = Колода раздаётся рубашкой вверх. В каждом раунде все открывают верхнюю карту, и { winning-card } забирает банк. Если { winning-card } карта не одна, начинается **спор**: игроки докладывают карты, открывают ещё по одной, и победитель забирает всё.
help-this-table = Правила этого стола
help-usual-rules = Обычные правила здесь
war-down =
    { $down ->
        [1] одна карта взакрытую
        [one] { $down } карта взакрытую
        [few] { $down } карты взакрытую
       *[many] { $down } карт взакрытую
    }
explain-plain = Туз старше всех, масти не важны. В споре кладут так: { war-down }, одна в открытую.
explain-addition = Сложение: вы открываете две карты и складываете их (валет — 11, дама — 12, король — 13, туз — 14). В споре кладут так: { war-down }, две в открытую.
explain-jokers = Два джокера стоят по 15: они старше тузов и равны друг другу.
explain-winnings-shuffle = Выигранные карты идут во вторую стопку. Её тасуют, когда кончается первая.
explain-winnings-bottom = Выигранные карты идут под вашу стопку, сначала ваши. После раздачи ничего не тасуется.
explain-winnings-mixed = Каждый банк тасуется и идёт под вашу стопку.
explain-short-lose = Если на спор не хватает карт, вы выбываете.
explain-short-last-card = Если на спор не хватает карт, вы кладёте что есть и спорите последней картой.
explain-fighters-tied = Спорят только те, у кого равные карты. Карты остальных остаются в банке.
explain-fighters-everyone = Спорят все, кто открывал карты, что бы им ни выпало.
explain-peace = Поддавки: банк забирает младшая карта, а спор идёт между равными младшими.
explain-count = Когда время или раунды истекают, текущий раунд доигрывают, и побеждает тот, у кого больше карт. При равенстве игра продолжается.
help-pace-title = Ваш темп
help-pace =
    { "**Ход**" } открывает вашу карту. **До спора** ходит за вас до ближайшего спора. **Авто** ходит за вас, пока вы не нажмёте эту кнопку снова или не сделаете ход.
    Кто-то медлит? Через пять секунд после первого хода сделайте ход ещё раз, и чужая карта откроется. После минуты молчания включается «Авто», так что любая партия закончится.
help-commands-title = Команды
help-commands =
    Начать игру: `/war challenge`, `/war open`, `/war tournament` (с `mode:tactics` карту выбираете вы)
    Во время игры: `/war flip`, `/war status`, `/war bracket`, `/war forfeit`
    Раздача дня, одна на всех: `/war daily`
    Результаты: `/war leaderboard`, `/war stats`, `/war history`, `/war replay`
    Ваши данные: `/war privacy`
help-fair-title = Честная раздача
help-fair = Раздача и все перетасовки определены до первого хода. В приглашении указан отпечаток колоды. После партии `/war replay` покажет её сид и объяснит, как их сверить.
hint-add-bot = На этом сервере есть мои команды, но нет меня, поэтому партии идут без рейтинга, веток и турниров. Администратор может [добавить меня](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } бросает вызов!
invite-rematch = ⚔️ { $name } требует реванша!
invite-open = 🃏 { $name } открывает стол
invite-tournament = 🏆 { $name } открывает турнир
invite-ready = за столом
invite-waiting = *думает…*
invite-free-seat = свободное место
invite-declined = { $name } отказывается.
invite-host-starts = { $name } может нажать «Начать» и сыграть с теми, кто за столом.
invite-host-must-start = Ответили все. Теперь **{ $name }** может нажать «Начать» и сыграть с теми, кто за столом.
invite-entrants = **Участников: { $count }** (от { $fewest } до { $most })
sign-up-host-starts = Старт даёт организатор или модератор.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = За { $minutes } мин. до начала участников позовут отметиться.
sign-up-role = И роль { $role } тоже.
sign-up-check-in = 🏆 { $name } проводит турнир: отметьтесь
sign-up-starts-soon = Начало { $when }, играют те, кто отметился. Ещё можно присоединиться.
sign-up-held-up = ⏳ Начнём, как только в этом канале закончится другой турнир.
sign-up-checked-in = **Отметились: { $count }** из { $all }
final-rules = **Финал** · { $rules }
invite-expires = Открыто до { $time } ({ $when }).
invite-length = Вручную: нажатий около { $taps }, примерно { $minutes } мин. На «Авто» быстрее.
invite-change-mode = Сменить режим
invite-unranked = Партия не пойдёт в рейтинг: лимит для одних и тех же игроков — { count-games } в день.
closed-declined-title = Вызов отклонён
closed-declined = { $name } отказывается. Бросить новый вызов: `/war challenge`.
closed-cancelled-title = Приглашение отменено
closed-cancelled = Приглашение игрока { $name } отменено.
closed-expired-title = Приглашение истекло
closed-expired = Приглашение игрока { $name } истекло. Никто ничего не теряет.
closed-replaced-title = Приглашение заменено
closed-replaced = У игрока { $name } есть более новое.
closed-too-few-title = Турнир отменён
closed-too-few = На турнир игрока { $name } отметились: { $count }. Нужно не меньше { $fewest }.
closed-moved-title = Игра началась!
closed-moved = { $names } играют в ветке { $thread }.
take-on-question = Вы не играли в этой партии. Вызвать победителя (**{ $name }**) один на один по тем же правилам?
moved-down = ⬇️ продолжение ниже

## The board

title-round = Раунд { $round }
title-after-round = После раунда { $round }
title-war =
    { $depth ->
        [1] ⚔️ СПОР!
        [2] 💥 ДВОЙНОЙ СПОР!
        [3] 🔥 ТРОЙНОЙ СПОР!
       *[other] 🔥 СПОР × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Спор решён
        [2] Двойной спор решён
        [3] Тройной спор решён
       *[other] Спор × { $depth } решён
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 нет на месте
seat-out = вне игры
seat-forfeited = сдаётся
seat-wars = ⚔️ { $won }/{ $target }
news-centre = В центре { count-cards }: это добавка к следующему банку.
news-centre-won =
    { $count ->
        [1] В том числе лишняя карта.
       *[other] В том числе { $count } из центра.
    }
news-jump =
    { $count ->
        [one] ⏩ Пропущен { $count } раунд: { $gains }
        [few] ⏩ Пропущено { $count } раунда: { $gains }
       *[many] ⏩ Пропущено { $count } раундов: { $gains }
    }
news-jump-even = без изменений
news-round-won =
    { $name } берёт { cards-accusative }:
    { $best } сильнее, чем { $second }.
news-round-recalled =
    Прошлый раунд: { $name } +{ $count },
    { $best } сильнее, чем { $second }.
news-war-recalled =
    Прошлый раунд: { $name } +{ $count },
    победа в споре.
news-war-won = 👑 { $name } выигрывает спор и берёт **{ cards-accusative }**: { $best } сильнее, чем { $second }.
news-walkover = 👑 { $name } выигрывает спор без борьбы и берёт **{ cards-accusative }**.
news-outlasts = У игрока { $name } карт тоже мало, но они кончились бы позже.
news-tie =
    { $depth ->
        [1] { $names } наравне: { $card } и { $card }. Это спор!
       *[other] { $names } снова наравне: { $card } и { $card }!
    }
news-everyone-fights = Спорят все.
news-sitting-out =
    { $count ->
        [1] { $names } в этом споре не участвует.
       *[other] { $names } в этом споре не участвуют.
    }
news-how-to-war = Дальше: { $down } взакрытую, { $up } в открытую.
news-declare = { "**РАЗ - ДВА - ТРИ - СПОР!**" }
news-last-card = { $name } спорит последней картой: на полный спор не хватает.
news-too-short =
    { $held ->
        [0] 💀 { $name } выбывает: на спор не осталось карт.
        [one] 💀 { $name } выбывает: на руках { $held } карта, а на спор нужно { $needed }.
        [few] 💀 { $name } выбывает: на руках { $held } карты, а на спор нужно { $needed }.
       *[many] 💀 { $name } выбывает: на руках { $held } карт, а на спор нужно { $needed }.
    }
news-ran-out = 💀 { $name } остаётся без карт.
news-forfeit = 🏳️ { $name } сдаётся, и эти карты выходят из игры.
news-pot-gone = { $name } сдаётся, поэтому банк из { cards-genitive } выходит из игры.
news-pot-left = Спорить некому, поэтому в центре остаётся { count-cards }.
news-captured =
    { $name } теряет закрытые:
    { $cards }
news-prizes = 😱 Среди них **{ $prizes }**!
news-time-up = ⌛ Время вышло! Это последний раунд.
news-shared-lead = ⚖️ Лимит исчерпан, но у лидеров поровну: играем, пока кто-то не выйдет вперёд.
waiting = Ждём хода: { $names }.
waiting-slow = Ждём хода: { $names }. { $waiter }: ещё один «Ход» поторопит.
waiting-nobody = Игра идёт сама.
waiting-make-up = ⌛ Время вышло. Ожидание доигрывается до раунда { $round }.
waiting-countdown = 🔮 **Кто победит?** Начало { $when }.
status-pot = Банк: { $count }
status-rounds-left =
    { $count ->
        [one] Остался { $count } раунд
        [few] Осталось { $count } раунда
       *[many] Осталось { $count } раундов
    }
status-ends = Время выйдет { $when }
status-owed = затем раунды за ожидание: +{ $count }
status-called-off = Отмена { $when }, если сходят не все
footer-game = Партия { $id }
footer-fingerprint = Отпечаток { $fingerprint }
footer-id = ID { $id }
aside-skip = Совет: «До спора» ускорит игру
aside-hurried = Автоход: { $names }
aside-reshuffle =
    { $count ->
        [1] { $names } тасует карты
       *[other] { $names } тасуют карты
    }
alt-table = Карточный стол. { $seats }
alt-seat = { $name }: на столе { $cards }, на руках { count-cards }.
alt-no-card = пусто
forfeit-confirm = Сдаться? Это засчитается как поражение.
forfeit-done = Вы сдались.
withdraw-confirm = Сняться с турнира? Начатый матч засчитается как поражение.
leave-confirm = Убрать ваше имя из этого списка?
begin-confirm = Начать сейчас, раньше объявленного времени? Если перекличка уже идёт, сыграют только те, кто отметился.
cancel-confirm = Отменить этот турнир? В канале увидят, что это сделали вы.
withdraw-done = Вы снялись с турнира.
dismissed = Отменено. Ничего не изменилось.
done = Готово.

## The end

title-win = 🏆 { $name } побеждает!
title-draw = Ничья
title-stopped = Партия остановлена
title-called-off = Партия отменена
last-round = Последний раунд: { $best } сильнее, чем { $second }, { $name } +{ $count }.
last-war = ⚔️ Последний спор: { $best } сильнее, чем { $second }, { $name } +{ $count }.
last-tie = ⚔️ Последний раунд: { $names } — поровну, { $card } и { $card }.
ending-last-standing = После { rounds-genitive } карты остались только у игрока { $name }.
ending-too-short =
    { $count ->
        [1] { $names } выбывает: на спор не хватило карт. { $name } побеждает за { count-rounds }.
       *[other] { $names } выбывают: на спор не хватило карт. { $name } побеждает за { count-rounds }.
    }
ending-wars = { $name } за { count-rounds } выигрывает { count-wars } раньше всех.
ending-rounds = После { rounds-genitive } больше всех карт у игрока { $name }.
ending-time = Время вышло. После { rounds-genitive } больше всех карт у игрока { $name }.
ending-made-up = После истечения времени были доиграны раунды за ожидание.
ending-forfeit = { $quitter } сдаётся после { rounds-genitive }, и в игре остаётся только { $name }.
ending-forfeit-early = { $quitter } сдаётся до первого раунда, и в игре остаётся только { $name }.
ending-draw = После { rounds-genitive } { $names } одновременно остались без карт.
ending-stopped = Партия остановлена модератором. Победителя нет.
ending-called-off = { $names }: ни одного хода за { $minutes } мин. Никто не выиграл и не проиграл.
absences = 💤 Не было на месте: { $names }
absence =
    { $count ->
        [0] { $name } с раунда { $round }
        [one] { $name } в раунде { $round }, { $count } ход наугад
        [few] { $name } с раунда { $round }, { $count } хода наугад
       *[many] { $name } с раунда { $round }, { $count } ходов наугад
    }
field-seed = Сид
field-fingerprint = Отпечаток колоды
field-check = Проверьте сами
check-source = `warbot` — программа, на которой работает этот бот: [скачать](<{ $link }>).
check-ask-host = `warbot` — программа, на которой работает этот бот. Попросите исходный код у владельца бота и выполните `pip install .` в папке с кодом.
summary-pot = 💰 Крупнейший банк: { $name } берёт { cards-accusative } в раунде { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; самый долгий — двойной, в раунде { $round }
        [3] ⚔️ { count-wars }; самый долгий — тройной, в раунде { $round }
       *[other] ⚔️ { count-wars }; самый долгий — { $depth }-кратный, в раунде { $round }
    }
highlight-run =
    { $count ->
        [one] 🔥 Лучшая серия: { $name }, { $count } раунд подряд
        [few] 🔥 Лучшая серия: { $name }, { $count } раунда подряд
       *[many] 🔥 Лучшая серия: { $name }, { $count } раундов подряд
    }
highlight-comeback = 📈 { $name } отыгрывается с { cards-genitive } из { $dealt }.
highlight-odds = 🎲 { $name } побеждает, хотя шансы падали до { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } берёт { cards-accusative } в двойном споре.
        [3] 💥 { $name } берёт { cards-accusative } в тройном споре.
       *[other] 💥 { $name } берёт { cards-accusative } в { $depth }-кратном споре.
    }
summary-lead = 🔁 Смен лидера: { $count }
summary-low = 📉 Худший момент: у игрока { $name } всего { count-cards } в раунде { $round }
remark-streak = ✨ { $name }: { count-wins } подряд.
remark-best-streak = ✨ { $name }: { count-wins } подряд, это личный рекорд!
remark-biggest-pot = ✨ { $name } ставит личный рекорд: банк из { cards-genitive }.
remark-comeback = ✨ { $name } ставит личный рекорд: победа после падения до { cards-genitive }.
remark-forfeit-counts = Победа засчитана: { $name } лидирует, а раундов сыграно не меньше { $count }.
remark-forfeit-unearned = Поражение засчитано, а победа вне рейтинга: нужно лидировать после { $count } раундов.
remark-never-acted = Победа вне рейтинга: { $name } — ни одного хода.
new-ranks = 📊 В этом сезоне: { $ranks }
remark-unranked = Вне рейтинга: лимит для одних и тех же игроков — { count-games } в день. В статистике партия учтена.
remark-unranked-here = Вне рейтинга сервера: лимит для одних и тех же игроков — { count-games } в день. В статистике партия учтена.
remark-unranked-globally = Вне мирового рейтинга: лимит для одних и тех же игроков — { count-games } в день.
alt-chart = График числа карт у каждого игрока за { count-rounds }, с отметками споров.
alt-victory = Первое место: { $names }. Рядом последние карты, места и график за { count-rounds }.
title-deal = Раздача
footer-replay = Повтор: раунд { $round } из { $last }

## Tactics

tactics-goal = Тактика: карту выбираете вы. Цель: набрать больше очков
tactics-length = Около дюжины ходов, примерно 3 мин.
tactics-prize = Приз: { $points }
tactics-pot = На кону: { $cards }
seat-picked = ✅ выбор сделан
seat-choosing = 🤔 выбирает
seat-awaited = *пока нет*
tactics-picked = выбор: «{ $pick }»
tactics-drawn = 💤 { $pick }, наугад
tactics-how =
    Старшая карта берёт приз.
    Обе уходят в сброс. Решают очки.
tactics-round-won =
    { $name } берёт { count-points }:
    { $best } сильнее, чем { $second }
tactics-war-won =
    👑 { $name } берёт **{ count-points }**:
    в споре { $best } сильнее, чем { $second }
tactics-tie =
    { $first } и { $second } равны: спор!
    В банке остаётся { count-points }.
tactics-last-tie =
    { $first } и { $second } равны:
    { count-points } не берёт никто.
tactics-prompt = Втайне выберите одну из своих карт.
tactics-face-down = Карты откроются, когда оба будут на месте.
tactics-last-card = Последние карты разыгрываются сами.
tactics-left = Осталось очков: { $count }
tactics-clock = Время выйдет { $when }
aside-drawn = Случайный ход: { $names }
tactics-no-flip = В тактике карту выбирают: нажмите **Мин**, **Сред** или **Макс** под столом.
tactics-ending-points = { $name } побеждает с отрывом в { count-points }.
tactics-ending-early = { $name } опережает на { count-points }, а в игре осталось лишь { $left }.
tactics-ending-draw = У каждого в итоге { count-points }.
alt-tactics-result = Итоговые очки: { $scores }. Показано, кому достался каждый приз.
tactics-help-title = Как играть в тактику
tactics-help-intro = Это «Пьяница», в которой карту выбираете вы. У каждого три открытые карты, а на стол ложится приз. Оба выбирают втайне, и старшая карта берёт приз. Не тратьте туза на двойку.
tactics-help-rules =
    - Призов 13, они стоят от 2 до 14 очков: валет — 11, дама — 12, король — 13, туз — 14.
    - Обе карты уходят в сброс, и каждый берёт новую. У каждого по одной карте всех достоинств.
    - Равные карты — это **спор**: приз остаётся, и в следующем раунде разыгрываются оба.
tactics-help-end = - Побеждает тот, у кого больше очков. Партия заканчивается, как только лидера уже не догнать.
tactics-help-pace = { "**Мин**" }, **Сред** и **Макс** выбирают вашу младшую, среднюю или старшую карту, и передумать нельзя. Через { $seconds } сек. карта выбирается случайно, а после двух таких ходов подряд вас не ждут, пока вы не вернётесь в игру.

## The daily deal

daily-name = Раздача дня № { $day }
daily-rule = Одна попытка, таблица закроется { $when }
daily-rule-late = Вчерашняя раздача, конец { $when }
daily-place = 📊 **{ $rank }-е место** из { $count } на сервере сегодня
daily-streak =
    { $count ->
        [one] 🔥 { $count } день подряд
        [few] 🔥 { $count } дня подряд
       *[many] 🔥 { $count } дней подряд
    }
daily-next = 🃏 Следующая раздача { $when }.
daily-best = Лучшие в раздаче дня № { $day }
daily-played = Сыграли здесь: { $count }
daily-first =
    Синие карты — ваши. Выберите одну, как и я: старшая берёт приз { $prize }, это **{ count-points }**.
    Карта играет один раз, а призов 13: берегите старшие для крупных.
daily-measure = 🎯 Максимум — **{ $best }**. Вы обошли **{ $share }** всех вариантов игры.
daily-perfect = 🎯 **Идеально!** Больше набрать нельзя.
daily-late = 🕓 Идёт в серию и статистику, но не в таблицу того дня.
daily-closed = Сид раздачи { $day }: { $seed }
daily-score-of = { count-points } из { $best } возможных
daily-table-empty = За это время здесь никто не доиграл раздачу. Начните вы!
daily-share-meaning = Сумма долей от максимума каждого дня
daily-help-end = - Играются все 13 раундов, против меня, а ваши очки — это ваш результат.
daily-help-pace = Часов нет, попытка одна. В этот день у всех одни и те же карты, а на те же ходы я отвечаю одинаково. Раздача открыта и весь следующий день, так что серию можно сохранить.
review-total = Упущенный отрыв без учёта удачи: **{ $points }**
review-clean = ✨ **Чистая партия!** Ни один ход не стоил дорого. Остальное решил случай.
review-empty = Здесь не было своих ходов, разбирать нечего.
review-costs = Цена каждого раунда в очках: { $costs }
review-cost = потеря { $points }
review-any-round = Посмотреть любой раунд
review-advice = Не { $played }, а { $better }: { $why }
review-best = { $played } — лучший ход или не хуже любого другого.
review-close = { $played } — нормальный ход, { $better } лишь чуть лучше.
review-drawn = 💤 Этот ход был сделан наугад.
review-chances = Вероятный ход соперника: { $cards }
review-chances-strong = Сильный соперник выбрал бы: { $cards }
reason-win-it = банк того стоил, а она бьёт { $about } соперника.
reason-tie-it = она равна { $about } соперника и оставляет банк для спора.
reason-cannot-win = обе не бьют даже { $about } соперника, так что отдайте младшую.
reason-win-cheaper = она бьёт те же карты, вплоть до { $about }, а старшая остаётся у вас.
reason-likely-high = соперник скорее шёл крупно, например { $about }, так что проиграйте дёшево.
reason-likely-low = соперник скорее шёл мелко, например { $about }, так что её хватало.
reason-small-pot = банк был мал, так что берегите старшую против { $about } соперника.
reason-needed-later = старшая нужнее потом, против { $about } соперника.

## Watching

odds = Шансы: { $seats }
call-question = Кто победит? Прогноз только один, и изменить его нельзя.
call-made = 🔮 Ваш прогноз: { $name }.
call-made-at = 🔮 Ваш прогноз: { $name }, при шансах { $odds }.
calls-right = 🔮 Верный прогноз: { $names }
calls-forfeited = 🔮 Прогнозы не засчитаны: партия закончилась сдачей.
calls-no-result = 🔮 Прогнозы не засчитаны: у партии нет результата.
calls-voided = 🔮 Прогнозы на неё тоже больше не засчитаны.
listing-title = Сейчас на сервере
listing-game = ⚔️ { $names } · [смотреть]({ $link })
listing-unseen = ⚔️ Партия в канале { $channel }
listing-open = 🃏 { $name } собирает стол, игроков: { $count } · [играть]({ $link })
listing-tournament = 🏆 { $name } проводит турнир, участников: { $count } · [играть]({ $link })
listing-night = 🏆 Еженедельный игровой вечер, записались: { $count } · [играть]({ $link })

## Badges

badges-earned =
    { $count ->
        [1] 🏅 { $names } получает: { $badges }
       *[other] 🏅 { $names } получают: { $badges }
    }
badges-held = Значки: { $count } из { $all }
badges-complete = Вы собрали все.
badge-progress = { $count } из { $goal }
badges-to-earn = Каких значков ещё нет у игрока { $name }
badge-first-win = Первая победа
badge-first-win-how = Выиграть партию
badge-full-table = Полный стол
badge-full-table-how = Победить в игре вчетвером
badge-streak = В ударе
badge-streak-how = Выиграть { games-accusative } подряд
badge-veteran = Ветеран
badge-veteran-how = Сыграть { games-accusative }
badge-triple-war = Тройной спор
badge-triple-war-how = Выиграть тройной спор
badge-ace-thief = Охота на тузов
badge-ace-thief-how = Захватить { $count } туза в одном споре
badge-long-shot = Тёмная лошадка
badge-long-shot-how = Победить при шансах ниже { $count }%
badge-brink = На волоске
badge-brink-how = Отыграться с { cards-genitive } или меньше
badge-bold-call = Смелый прогноз
badge-bold-call-how = Угадать при шансах до { $count }%
badge-seer = Оракул
badge-seer-how = Угадать исход { $count } партий
badge-tournament = Кубок
badge-tournament-how = Выиграть турнир
badge-season = Корона
badge-season-how = Закончить сезон на первом месте

## Tournaments

bracket-title = 🏆 Турнир
bracket-champion = 🏆 { $name } выигрывает турнир!
bracket-stopped = Турнир остановлен
bracket-entrants = Участников: { $count }. Игра на выбывание, до первого поражения.
bracket-round =
    { $matches ->
        [1] Финал
        [2] Полуфинал
       *[other] 1/{ $matches } финала
    }
bracket-more = { $round }, продолжение
bracket-won = ✅ **{ $winner }** проходит, { $loser } выбывает
bracket-bye = ⏭️ { $name } проходит без игры
stage = { bracket-round }
bracket-walkover = 🏳️ **{ $winner }** проходит, { $loser } снимается
round-through = Проходят дальше: { $names }
bracket-withdrawn = 🏳️ Снялись: { $names }
bracket-held-up = ⏳ **Следующий матч ждёт конца партии в этом канале.** На «Авто» она закончится быстрее. Её покажет `/war status`.
match-won = ➡️ { $name } проходит дальше: { $round }.
match-final-won = 👑 { $name } выигрывает финал.
match-drawn = Матч будет переигран.
champion-heading = Турнир
champion-of = Первое место из { $count }. На втором — { $name }.
champion-alone = Первое место из { $count }. Соперник снялся с финала.
champion-no-title = Титул не идёт в статистику: нет ни одной засчитанной победы в матче.
alt-bracket = Турнирная сетка.
proof-text = Жеребьёвка и карты всех матчей следуют из одного сида, отпечаток которого был указан при записи.
proof-later = Появится здесь после турнира.
night-title = 🏆 Еженедельный игровой вечер
night-check-in = 🏆 Игровой вечер: отметьтесь
night-holder = 👑 Титулом владеет: { $name }
night-next = 📅 Следующий игровой вечер: **{ $date }**
night-joined = Вы записаны: **{ $date }**. Я позову вас отметиться.
night-off = Игровой вечер отменён
night-too-few = Нужно было игроков: { $fewest }. Отметились: { $count }.
night-missed = В это время я был не в сети.
night-skipped = { $name } отменяет игровой вечер ({ $date }). Серия продолжается.
series-stopped-title = Еженедельных игровых вечеров больше не будет
series-stopped = { $count } недели подряд не набиралось игроков. Модератор может возобновить их командой `/war tournament`.
check-in-call = { $role } Пора отмечаться! Турнир начнётся { $when }.
start-hint-zone = добавьте город или пояс, например Moscow или UTC+5
start-hint-range = нужно от минуты до 14 дней вперёд
start-hint-time = укажите день и время, например пятница 20:00, или срок, например 2h

## Records

leaderboard-wins = Больше всех побед
leaderboard-rate = Лучший процент побед
leaderboard-streak = Лучшая серия
leaderboard-wars = Больше всех выигранных споров
leaderboard-luck = Самые везучие
leaderboard-season = Сезон { $season }
leaderboard-by-season = По сезонам
leaderboard-week = Эта неделя
leaderboard-month = Этот месяц
leaderboard-all = Всё время
leaderboard-server = Рейтинг сервера
leaderboard-global = Мировой рейтинг
leaderboard-page = Страница { $page } из { $pages }
leaderboard-empty = Здесь пока никого нет. Начните вы: вызовите друга командой `/war challenge`!
leaderboard-empty-rate = Ни у кого ещё нет { $games } рейтинговых партий. Начните вы: вызовите друга командой `/war challenge`!
leaderboard-empty-past = В том сезоне здесь никто не попал в рейтинг.
excluded-here = 🚫 Игрока { $name } убрали из рейтингов сервера по решению модератора.
score-rate = { $percent }% побед за { games-accusative }
score-streak = { $count } подряд
luck-meaning = Удача — это победы сверх ожидаемых
stats-title = Статистика: { $name }
stats-none = У игрока { $name } здесь ещё нет сыгранных партий. Начать: `/war challenge`.
stats-none-of-these = У игрока { $name } здесь ещё нет партий в этом режиме.
stats-overall = На всех серверах и в ЛС: { $record }
stats-rank = Место
stats-streak = Серия
stats-streaks = { $current } (рекорд: { $best })
stats-form = Последние
stats-rate = Доля побед
stats-unearned = Победы без борьбы
card-wins = Победы
card-losses = Поражения
card-draws = Ничьи
alt-card = Карточка игрока { $name } с той же статистикой, что и в тексте.
stats-wars = Выиграно споров
stats-pot = Крупнейший банк
stats-comeback = Лучший камбэк
stats-from = с { cards-genitive }
stats-luck = Удача
stats-titles = Победы в турнирах
stats-crowns = Короны сезонов
stats-rival = Главный соперник
stats-calls = Прогнозы
stats-deals = 🃏 Раздачи дня
stats-share = В среднем от максимума
stats-calls-right = Верных: { $right } из { $made }
stats-boldest = самый смелый — при { $odds }
stats-scope-server = Все партии на сервере; место по победам в этом сезоне
stats-scope-everywhere = Все партии; место по победам в мировом рейтинге
stats-scope-shared = Только партии с автором запроса
versus-none = Они ещё не сыграли друг с другом.
versus-none-of-these = В этом режиме они ещё не сыграли друг с другом.
versus-games = Личные встречи: { count-games }.
versus-neither = Ничьих и чужих побед: { $count }.
versus-form = Последние результаты игрока { $name }: { $form }
versus-streaks = Лучшая серия: { $first } { $mine } · { $second } { $theirs }
history-title = Последние партии: { $name }
history-footer = Нажмите на номер, чтобы пересмотреть партию
history-win = 🏆 Победа, против: { $names }
history-loss = ❌ Поражение, против: { $names }
history-draw = 🤝 Ничья, против: { $names }
mark-voided = 🚫 аннулирована
mark-unranked = вне рейтинга

## Moderators

settings-title = Настройки «Пьяницы»
settings-saved = Настройки «Пьяницы» сохранены
settings-text = Изменения действуют для новых партий. Ограничить команды каналами или ролями можно в разделе «Настройки сервера → Интеграция».
settings-mode = Режим по умолчанию
settings-pictures = Картинки
settings-pictures-value =
    { $on ->
        [1] Включены
       *[0] Выключены: только текст
    }
settings-threads = Ветки
settings-cap = Дневной лимит
settings-cap-value = { count-games } в день на пару игроков
settings-language = Язык
settings-season = Сезон
settings-channel = Итоги
settings-channel-closed = Я не могу туда писать, выберите другой `channel`.
settings-daily = Лучшие в раздаче дня
settings-daily-value =
    { $on ->
        [1] Публикуются
       *[0] Не публикуются
    }
settings-zone = Часовой пояс
settings-nights = Следующий игровой вечер
settings-usage = Сыграно здесь
settings-last-week = Прошлая неделя
settings-role = Роль чемпиона
role-not-given = Чтобы выдать роль { $role }, мне нужны право «Управлять ролями» и роль выше неё, а у неё не должно быть прав модератора.
role-needs-2fa = Discord не дал выдать роль { $role }: сервер требует 2FA для модерации, поэтому мой владелец должен включить её в своей учётной записи.
role-confirm = Роль { $role } пока не выбрана: её права в скрытых от бота каналах ({ $count }) проверить нельзя. Выиграть её может кто угодно, поэтому подтверждайте, только если она не открывает там ничего закрытого и не даёт особых прав.
settings-usual = Обычные правила
settings-usual-clear = Параметры самой партии важнее. `clear` сбросит одно из этих правил или все.
settings-excluded = Исключены из рейтингов
stop-confirm = Остановить?
stop-choose = Что остановить?
stop-own-game = Вы играете в этой партии, поэтому для вас это означает сдаться.
stop-own-tournament = Вы участвуете в этом турнире, поэтому сначала сниметесь с него, а начатый матч засчитается как поражение.
stoppable-tournament = Турнир со всеми матчами (участников: { $count })
stoppable-invitation = Приглашение игрока { $name }
stoppable-sign-up = Запись на турнир игрока { $name }
stoppable-night = Один игровой вечер, серия продолжится
stoppable-series = Еженедельные игровые вечера, насовсем
stopped = { $name } останавливает:
stopped-own = { $name } участвует в нём, поэтому сначала снимается.
gave-up-game = { $name } играет в этой партии, поэтому не может её остановить и сдаётся:
gave-up-tournament = { $name } снимается, и это решает исход турнира:
stopped-matches-count = Сыгранные матчи остаются в силе.
void-confirm = Аннулировать эту партию на сервере? В канале появится сообщение, а решение можно будет отменить.
voided = { $name } аннулирует партию, и на этом сервере она больше не учитывается:
voided-own-loss = { $name } отменяет этим собственное поражение.
restored = { $name } возвращает партию, и она снова учитывается:
void-undone = ~~Эта партия была аннулирована.~~ { $name } отменяет это решение.
title-gone = 🏆 Вместе с ней { $name } теряет титул за турнир.
title-back = 🏆 { $name } снова владеет титулом за турнир.
crown-moved = 👑 Корона сезона { $season } переходит в другие руки: { $names }.
crown-vacant = 👑 Корона сезона { $season } теперь никому не принадлежит.
crowns-more = 👑 Ещё сезонов, где корона сменила владельца: { $count }.
role-moved = Роль { $role } переходит в другие руки: { $names }.
excluded = { $name } убирает игрока { $player } из рейтингов сервера.
included = { $name } возвращает игрока { $player } в рейтинги сервера.
season-confirm = Завершить сезон { $season }? Лидер получит корону, а рейтинг сезона начнётся с нуля. Отменить это нельзя.
season-done = Новый сезон начался.
season-title = 👑 Сезон { $season } завершён
season-crowned =
    { $count ->
        [1] { $names } получает корону. Побед: { $wins }.
       *[other] { $names } делят корону. Побед у каждого: { $wins }.
    }
season-empty = Никто не выиграл рейтинговую партию, и корона никому не достаётся.
season-next = Начинается сезон { $season }. Прошлая таблица: `/war leaderboard season:{ $last }`.
season-ends = Сезон закончится { $when }.
season-role = К короне прилагается роль { $role }.
champions-title = 👑 Чемпионы прошлых сезонов
champions-none = Здесь ещё ни в одном сезоне не было чемпиона.
alt-podium = Пьедестал. Сверху вниз: { $names }.
podium-more = и ещё { $count }

## Privacy

privacy-title = Ваши данные
privacy-text =
    О вас хранятся: ID в Discord, имя пользователя и никнейм, ваши партии, турниры и раздачи дня (где, когда, с кем и как они прошли), прогнозы, значки и короны, исключения из рейтингов, недавние приглашения и настройки ниже. Бот не может читать ваши сообщения.

    Всё это нужно только для игры и учёта результатов. Данные сервера удаляются через 30 дней после удаления бота с него.
privacy-choices = Ваши настройки
privacy-challenges =
    { $on ->
        [1] Вас нельзя вызвать на партию. Вы по-прежнему можете садиться за столы и вызывать других.
       *[0] Вас можно вызвать на партию.
    }
privacy-hidden =
    { $on ->
        [1] Вы скрыты из мирового рейтинга.
       *[0] Ваше имя пользователя может появиться в мировом рейтинге.
    }
privacy-download = Вот всё, что о вас хранится.
privacy-delete-confirm =
    Удалить всё это на всех серверах? Отменить удаление нельзя.
    - Ваш ID и имена
    - Ваши партии ({ $games }), значки ({ $badges }), короны ({ $crowns }) и титулы ({ $titles })
    - Ваши прогнозы, а также результаты и серию в раздачах дня
    - Запрет вызовов и скрытие из рейтинга: вас можно будет вызвать, а новые партии попадут в мировой рейтинг
    У соперников результаты останутся, а вместо вас будет «Аноним».
privacy-deleted = Ваши данные удалены.

## Refusals

refusal-no-game = Здесь нет партии — начните её командой `/war challenge` или `/war open`.
refusal-game-elsewhere = Ваша партия идёт в канале { $channel } — играйте там.
refusal-only-watching = В [этой партии]({ $game }) вам нечем ходить — смотрите или вызовите друга командой `/war challenge`.
refusal-not-begun = Игра ещё не началась — воспользуйтесь кнопками [приглашения]({ $game }).
refusal-no-match = Сейчас у вас нет матча — следите за [турниром]({ $game }): в сетке есть ссылки на все матчи.
refusal-just-ended = Последняя партия здесь окончена — вот её итог.
refusal-not-your-game = Вы не играете в этой партии — нажмите «Прогноз», чтобы угадать победителя, или вызовите друга командой `/war challenge` в свободном канале.
refusal-game-over = Эта партия окончена — начните новую командой `/war challenge` в свободном канале.
refusal-already-out = Вы уже выбыли из этой партии — остаётся наблюдать.
refusal-no-winner = В этой партии нет победителя для реванша — вызовите друга командой `/war challenge` в свободном канале.
refusal-seat-is-out = Этот игрок уже вне игры — выберите кого-то из оставшихся.
refusal-calls-closed = Эта партия окончена — сделайте прогноз на следующую.
refusal-calls-foregone = Исход этой партии почти ясен — приберегите прогноз для более равной.
refusal-players-cannot-call = Прогнозы делают зрители, а вы играйте дальше и добудьте победу.
refusal-busy = В этом канале уже [идёт партия]({ $game }) — дождитесь её конца или перейдите в другой канал.
refusal-busy-no-thread = В этом канале уже [идёт партия]({ $game }), а Discord пока не даёт создать ветку — повторите через несколько минут или перейдите в другой канал.
refusal-yourself = Себя вызвать нельзя — выберите друга или меня.
refusal-other-bot = Другие боты играть не могут — выберите человека или меня.
refusal-named-twice = Имя { $name } указано дважды — назовите каждого по одному разу.
refusal-cannot-see = { $name } не видит этот канал — бросьте вызов в канале, который доступен вам обоим.
refusal-not-in-server = Игрока { $name } нет на этом сервере — выберите кого-то из участников.
refusal-timed-out = У { $name } тайм-аут, и ответить не получится — бросьте вызов, когда он закончится.
refusal-only-us-here = Этот чат видим только мы с вами — вызовите здесь меня, а друга — в общем с ним чате.
refusal-no-challenges = { $name } не принимает вызовы, но может сесть за стол, который вы откроете командой `/war open`.
refusal-pestering = { $name } не принимает уже третий ваш вызов — подождите десять минут или откройте стол командой `/war open`.
refusal-not-invited = Этот вызов не для вас, но можно вызвать друга командой `/war challenge` в свободном канале.
refusal-own-challenge = Это ваш вызов — дождитесь ответа или нажмите «Отклонить», чтобы отозвать его.
refusal-too-late = Последнее место только что заняли, но можно открыть стол командой `/war open` в свободном канале.
refusal-not-joined = Вы ещё не участвуете — нажмите «Играть», чтобы присоединиться.
refusal-host-cannot-leave = Вы организатор — нажмите «Отмена», если передумали играть.
refusal-host-only = Это может сделать только организатор — { $name }.
refusal-mode-agreed = С этими правилами уже согласились — для другого режима отправьте новое приглашение.
refusal-mode-changed = Режим только что изменили — прочтите новые правила и нажмите ещё раз, если согласны.
refusal-invitation-forgotten = Это приглашение слишком старое — используйте `/war challenge` или `/war open`.
refusal-too-few = Игроков должно быть не меньше { $fewest } — подождите остальных.
refusal-tournament-here = В этом канале уже есть турнир — дождитесь финала или перейдите в другой канал.
refusal-tournament-begun = Турнир только что начался с вашим участием — играйте свой матч или снимитесь командой `/war forfeit`.
refusal-no-tournament = Здесь нет турнира — откройте его командой `/war tournament`.
refusal-not-entered = Вы больше не участвуете в этом турнире — остаётся наблюдать.
refusal-match-to-come = Следующий матч (соперник: { $names }) начнётся, когда закончатся остальные, — дождитесь упоминания.
refusal-rival-to-come = Ваш соперник ещё не определён ({ $names }) — дождитесь упоминания.
refusal-counting-down = До финала ещё идёт отсчёт — дайте зрителям время на прогнозы.
refusal-tactics-for-two = В тактику играют вдвоём — сыграйте один на один или укажите другой `mode`.
refusal-tactics-has-no-options = В тактике нет параметра **{ $option }** — уберите его или укажите другой `mode`.
refusal-already-picked = Выбор в этом раунде сделан, и изменить его нельзя — дождитесь вскрытия карт.
refusal-no-such-card = Такой карты у вас сейчас нет — выберите «Мин» или «Макс».
refusal-no-luck-in-tactics = Удача считается только в «Пьянице» — для тактики выберите другой показатель.
refusal-daily-over = Раздача того дня закончилась — сыграйте сегодняшнюю командой `/war daily`.
refusal-daily-spent = Вы начали эту раздачу до удаления своих данных — возвращайтесь к следующей после полуночи по UTC.
refusal-already-shared = Вы уже поделились этим результатом здесь — можно поделиться в другом канале.
refusal-daily-needs-server = Таблица раздачи дня есть только на серверах, где я добавлен, — спросите там.
refusal-daily-table-options = Таблица раздачи дня ведётся по очкам на этом сервере — укажите разве что неделю или месяц в `period`.
refusal-not-your-rivalry = Это личные встречи двух других игроков, но любого из них можно вызвать командой `/war challenge`.
refusal-rival-not-found = Discord не дал мне найти этого игрока, поэтому укажите его в `/war challenge`.
refusal-own-game-lost = Остановка этой партии отменила бы ваше поражение в ней — дождитесь конца или попросите другого модератора.
refusal-start-unreadable = Не могу разобрать время — укажите в `starts` день и время, например `Friday 20:00 Berlin` или `2027-01-08 20:00 UTC`, либо срок вроде `45m` или `3d`.
refusal-start-no-time-zone = Я не знаю ваш часовой пояс — добавьте город или смещение, как в `20:00 Berlin` или `8pm UTC-5`, или попросите задать `zone` в `/war-admin settings`.
refusal-zone-unknown = Такой часовой пояс мне неизвестен или неоднозначен — назовите крупный город по-английски, например `Chicago`, или смещение вроде `UTC-6`.
refusal-start-no-time = Не хватает времени суток — добавьте, например, `20:00` или `8pm`.
refusal-start-ambiguous = Это можно понять двояко — напишите день и время полностью, например `Friday 20:00`, или срок, например `+20h`.
refusal-start-says-every = Это лишь время первого вечера — добавьте `repeat:weekly`, чтобы проводить его каждую неделю.
refusal-needs-starts = Это для заранее объявленных турниров — укажите день и время в `starts`.
refusal-repeat-needs-zone = Еженедельный вечер идёт по местным часам — укажите в `starts` день, время и пояс, например `Friday 20:00 Berlin`.
refusal-series-here = В этом канале уже есть еженедельный игровой вечер — закройте его командой `/war-admin end` или выберите другой канал.
refusal-series-over = Эти игровые вечера закончились — откройте турнир командой `/war tournament`.
refusal-night-under-way = Игровой вечер идёт прямо сейчас — запишитесь на следующий, когда он закончится.
refusal-ping-not-yours = Я упоминаю только роль, которую вы сами можете упомянуть здесь, и никогда всех сразу — выберите другой `ping`.
refusal-ping-not-mine = Мне нельзя упоминать эту роль здесь — разрешите это всем в её настройках или выберите другой `ping`.
refusal-start-no-unit = Это могут быть минуты, часы или дни — добавьте единицу: `45m`, `2h` или `3d`.
refusal-start-out-of-range = До турнира должно быть от минуты до { $days } дней — выберите время в этих пределах.
refusal-too-many-announced = Вы уже объявили здесь предельное число турниров ({ $count }) — отмените один или дождитесь его начала.
refusal-needs-server = Для турнира нужен сервер, на котором есть я, — [добавьте меня](<{ $link }>) и попробуйте там.
refusal-replies-private = На этом сервере партию увидите только вы — попросите администратора [добавить меня](<{ $link }>) или играйте в ЛС.
refusal-cannot-post = Мне нужно публиковать здесь матчи — попросите администратора разрешить мне просматривать этот канал, отправлять сообщения и встраивать ссылки.
refusal-stale-button = Эта кнопка устарела — найдите сообщение поновее или повторите команду.
refusal-stale-command = Эта команда изменилась — перезапустите Discord и попробуйте снова.
refusal-slow-down =
    { $seconds ->
        [one] Я не успеваю за вами — повторите через { $seconds } секунду.
        [few] Я не успеваю за вами — повторите через { $seconds } секунды.
       *[many] Я не успеваю за вами — повторите через { $seconds } секунд.
    }
refusal-too-many-games = { $name } уже ведёт { games-accusative } — сначала должна закончиться одна из них.
refusal-rematch-begun = Реванш уже начался — играйте в канале { $channel }.
refusal-starting = Эта партия уже начинается — подождите немного.
refusal-needs-bot = На этом сервере есть мои команды, но нет меня — сначала попросите администратора [добавить меня](<{ $link }>).
refusal-unreadable-game = Эта партия повреждена или создана более новой версией бота — сообщите моему владельцу или замените её командой `/war challenge`.
refusal-no-such-game = Эту партию я показать не могу — выберите другую из подсказок или из `/war history`.
refusal-replay-live = Эта партия ещё идёт — возвращайтесь, когда она закончится.
refusal-bot-record = У ботов нет статистики — укажите человека.
refusal-versus-self = Для личных встреч нужны два разных игрока — укажите кого-то ещё.
refusal-others-private = Здесь я показываю только ваши личные встречи — спросите на сервере, где играют эти люди.
refusal-no-such-season = На этом сервере идёт сезон { $season } — выберите его или более ранний.
refusal-season-alone = Сезоны есть только у рейтинга сервера — укажите `season` на сервере, без другого периода или охвата.
refusal-still-playing = Вы ещё участвуете в партии или турнире — нажмите «Подтвердить» снова после окончания.
refusal-admins-only = Для этого нужно право «Управлять сервером» — обратитесь к администратору.
refusal-cannot-post-results = Я не могу публиковать итоги в этом канале — выберите `channel`, который виден и вам, и мне и где мне можно отправлять сообщения и встраивать ссылки.
refusal-channel-in-use = Туда я пишу автоматически — укажите другой `channel` или заодно отключите `seasons` и `daily`.
refusal-role-unassignable = Эту роль никто не может выдать — создайте для чемпионов новую.
refusal-role-has-powers = У этой роли есть права модератора, а победить может кто угодно — выберите роль без таких прав.
refusal-role-above-you = Вы сами не можете выдать эту роль — попросите того, у кого есть право «Управлять ролями» и роль выше неё.
refusal-nothing-to-end = Здесь сейчас не играют — используйте команду в канале или ветке самой партии.
refusal-nothing-to-void = На этом сервере нет учтённой партии с таким номером — выберите партию из подсказок.
refusal-already-voided = Эта партия уже аннулирована — добавьте `undo:True`, чтобы вернуть её.
refusal-not-voided = Эта партия и так учитывается — отменять нечего.
refusal-already-excluded = Игрока { $name } уже нет в рейтингах — добавьте `undo:True`, чтобы это отменить.
refusal-not-excluded = Игрока { $name } никто не исключал — список исключённых есть в `/war-admin settings`.
error-database = Сейчас не удалось открыть мои записи — повторите чуть позже.
error-unexpected = У меня произошла ошибка, и она записана в журнал — повторите попытку или посмотрите партию командой `/war status`.
