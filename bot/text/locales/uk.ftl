### Ukrainian: model-written, and follows en.ftl.
### The game is «П’яниця», a war is «битва», the pot is «банк», and the reader is «ти».
### A name has no known gender and cannot be declined. It is the subject of a verb in the present tense,
### or stands beside a colon. The reader and the bot have no past tense either.

## Basics

language-name = Українська
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } та { $last }
list-or = { $first } або { $last }
list-more = { $names } та ще { $count }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } — { $second }
former-player = Колишній гравець
thread-name = П’яниця: { $names }
thread-table = 🏆 Турнір: стіл { $number }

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
# The card-name in $second, in the accusative. A variant's key cannot be Cyrillic.
beaten-card =
    { STARTS($second, "валет|туз|джокер") ->
        [yes] { $second }а
       *[no] { STARTS($second, "дама") ->
            [yes] даму
           *[no] { STARTS($second, "король") ->
                [yes] короля
               *[no] { $second }
            }
        }
    }
count-cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
cards-accusative =
    { $count ->
        [one] { $count } карту
        [few] { $count } карти
       *[many] { $count } карт
    }
cards-genitive =
    { $count ->
        [one] { $count } карти
       *[many] { $count } карт
    }
count-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }
games-accusative =
    { $count ->
        [one] { $count } партію
        [few] { $count } партії
       *[many] { $count } партій
    }
count-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
count-losses =
    { $count ->
        [one] { $count } поразка
        [few] { $count } поразки
       *[many] { $count } поразок
    }
count-draws =
    { $count ->
        [one] { $count } нічия
        [few] { $count } нічиї
       *[many] { $count } нічиїх
    }
count-wars =
    { $count ->
        [one] { $count } битва
        [few] { $count } битви
       *[many] { $count } битв
    }
wars-accusative =
    { $count ->
        [one] { $count } битву
        [few] { $count } битви
       *[many] { $count } битв
    }
count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
count-players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }
count-deals =
    { $count ->
        [one] { $count } роздача
        [few] { $count } роздачі
       *[many] { $count } роздач
    }
count-aces =
    { $count ->
        [1] туз
       *[few] { $count } тузи
    }
count-jokers =
    { $count ->
        [1] джокер
       *[few] обидва джокери
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    }
rounds-genitive =
    { $rounds ->
        [one] { $rounds } раунду
       *[many] { $rounds } раундів
    }

## Commands

command-war = Зіграти в карткову гру «П’яниця»
command-challenge = Викликати на партію до трьох людей або мене
command-open = Відкрити стіл для всіх охочих
command-tournament = Відкрити турнір на вибування для 3–64 людей
command-bracket = Показати сітку турніру або запис у цьому каналі
command-daily = Зіграти роздачу дня: тактика, однакова для всіх
command-flip = Відкрити свою карту
command-status = Показати стіл тут, не відкриваючи карти
command-forfeit = Здатися або знятися з турніру
command-help = Як грати та які правила за цим столом
command-leaderboard = Дізнатися, хто попереду
command-stats = Статистика гравця або особисті зустрічі
command-history = Останні партії гравця
command-replay = Переглянути зіграну партію й перевірити роздачу
command-privacy = Що про тебе зберігається і як цим керувати
command-war-admin = Керувати «П’яницею» на сервері
command-settings = Переглянути або змінити налаштування сервера
command-end = Зупинити партію, турнір чи запрошення в цьому каналі
command-exclude = Вилучити когось із рейтингів сервера або повернути
command-void = Анулювати зіграну партію на цьому сервері
command-season = Коронувати лідера й почати новий сезон
menu-challenge = Викликати на партію
option-opponent = З ким грати; вкажи мене, щоб грати соло
option-opponent2 = Третій гравець
option-opponent3 = Четвертий гравець
option-players = Місця (типово 4, у тактиці 2)
option-mode = Як закінчується партія
option-jokers = Додати два джокери, старші за тузів
option-addition = Відкривати по дві карти й додавати їх
option-winnings = Куди йдуть виграні карти
option-short = Що буде з гравцем, якому бракує карт на битву
option-fighters = Хто бере участь у битві
option-wars = Скільки битв треба виграти для перемоги
option-rounds = Після скількох раундів порахувати карти
option-down = Закритих карт у битві
option-peace = Виграє наймолодша карта
option-minutes = Через скільки хвилин порахувати карти; 0 — без таймера
option-tournament-mode = Як закінчується матч (типово бліц)
option-tournament-rounds = Після скількох раундів порахувати карти в матчі
option-starts = Оголосити наперед: субота 20:00 Kyiv, завтра 20:00, 45m чи 2h
option-playing = False — ти не граєш
option-final = Як закінчується фінал (швидкий, якщо не задано правил)
option-repeat = Проводити щотижня (треба дозвіл «Керувати сервером»)
option-ping = Роль, яку згадати один раз, на перекличці
option-by = За яким показником
option-period = Які партії рахувати
option-scope = Цей сервер чи весь світ
option-season = Номер минулого сезону
option-player = Чиї партії (типово твої)
option-versus = Показати особисті зустрічі з цією людиною
option-records-mode = Усі партії чи лише тактика
option-leaderboard-mode = Усі партії, лише тактика чи роздача дня
option-private = Показати лише тобі
option-game = Обери партію або введи її номер
option-void-game = Обери партію або введи номер з-під її стола
option-void-undo = Повернути анульовану партію
option-exclude-player = Обери людину або встав її ID, якщо вона покинула сервер
option-exclude-undo = Повернути в рейтинги
option-settings-mode = Режим партій, у яких його не вказано
option-settings-pictures = Із зображеннями чи лише текст
option-settings-threads = Коли партія отримує власну гілку
option-settings-cap = Рейтингових партій на день для однієї пари гравців
option-settings-language = Мова публічних повідомлень
option-settings-clear = Яке налаштування скинути
option-settings-seasons = Коли закінчуються сезони
option-settings-channel = Де публікувати призерів сезону й роздачі дня
option-settings-role = Роль, що переходить до чемпіона сезону
option-settings-daily = Публікувати трійку найкращих учорашньої роздачі
option-settings-zone = Часовий пояс турнірів, наприклад Kyiv або UTC+2
choice-mode-classic = Класика: усі карти або найбільше через 15 хвилин
choice-mode-quick = Швидкий: до 3 виграних битв
choice-mode-blitz = Бліц: найбільше карт після 15 раундів
choice-mode-marathon = Марафон: усі карти, без таймера
choice-mode-tactics = Тактика: на двох, карту обираєш ти
choice-winnings-shuffle = У другий стос, який тасується за потреби
choice-winnings-bottom = Під твій стос, по порядку
choice-winnings-mixed = Під твій стос, перетасовані
choice-short-lose = Гравець вибуває
choice-short-last-card = Гравець б’ється останньою картою
choice-fighters-tied = Лише ті, у кого рівні карти
choice-fighters-everyone = Усі, хто відкривав карти
choice-by-wins = Перемоги
choice-by-rate = Відсоток перемог (від 10 партій)
choice-by-streak = Найкраща серія
choice-by-wars = Виграні битви
choice-by-luck = Удача
choice-period-season = Цей сезон
choice-period-today = Сьогодні
choice-period-week = Цей тиждень
choice-period-month = Цей місяць
choice-period-all = За весь час
choice-scope-server = Цей сервер
choice-scope-global = Світовий
choice-only-all = Усі партії
choice-only-tactics = Тактика
choice-only-daily = Роздача дня
choice-threads-never = Ніколи
choice-threads-busy = Коли канал зайнятий
choice-threads-always = Завжди
choice-language-auto = Мова цього сервера в Discord
choice-seasons-manual = Завершується вручну
choice-seasons-weekly = Триває тиждень
choice-seasons-monthly = Триває місяць
choice-repeat-once = Лише раз
choice-repeat-weekly = Щотижня
choice-clear-rules = Усі звичні правила
choice-clear-channel = Канал для результатів
choice-clear-role = Роль чемпіона
choice-clear-zone = Часовий пояс
choice-clear-one = Звичне правило: { $name }

## Buttons

button-accept = Прийняти
button-decline = Відхилити
button-open = Відкрити стіл
button-help = Як грати
button-join = Долучитися
button-check-in = Відмітитися
button-bracket = Сітка
button-proof = Перевірити жереб
button-leave = Вийти
button-add-bot = Додати бота
button-remove-bot = Прибрати бота
button-begin = Почати
button-cancel = Скасувати
button-flip = Хід
button-ready = Я тут
button-skip = Перемотати
button-auto = Авто
button-forfeit = Здатися
button-predict = Прогноз
button-confirm = Підтвердити
button-dismiss = Скасувати
button-stop = Зупинити { $number }
button-undo = Повернути
button-game-over = Кінець гри
button-rematch = Реванш
button-again = Викликати знову
button-play-bot = Зіграти з ботом
button-take-on = Викликати
button-run-again = Провести ще раз
button-join-next = Записатися на наступний
button-skip-night = Пропустити цей вечір
button-stop-series = Завершити цикл
button-replay = Повтор
button-start = Перевірити роздачу
button-back = Попередній раунд
button-next = Наступний раунд
button-end = У кінець
button-war-back = Попередня битва
button-war-next = Наступна битва
button-summary = Підсумок
button-badges = Мої нездобуті значки
button-champions = Чемпіони
button-tactics-only = Лише тактика
button-daily = Зіграти роздачу дня
button-share = Поділитися
button-review = Розбір
button-review-other = Розбір: { $name }
button-table = Таблиця дня
button-yesterday = Учорашня роздача
pick-low = Мала
pick-middle = Середня
pick-high = Велика
button-previous-page = Назад
button-next-page = Далі
button-refuse-challenges =
    { $on ->
        [1] Дозволити виклики
       *[0] Заборонити виклики
    }
button-hide =
    { $on ->
        [1] Показати у світовому рейтингу
       *[0] Сховати зі світового рейтингу
    }
button-download = Завантажити мої дані
button-delete = Видалити мої дані

## Rules in a line

goal = Мета: { $goals }
goal-all-cards = усі карти
goal-wars =
    { $count ->
        [one] { $count } виграна битва
        [few] { $count } виграні битви
       *[many] { $count } виграних битв
    }
goal-rounds =
    { $count ->
        [one] найбільше карт за { $count } раунд
        [few] найбільше карт за { $count } раунди
       *[many] найбільше карт за { $count } раундів
    }
goal-minutes =
    { $count ->
        [one] найбільше карт за { $count } хвилину
        [few] найбільше карт за { $count } хвилини
       *[many] найбільше карт за { $count } хвилин
    }
rule-jokers = з джокерами
rule-addition = додавання: по дві карти
rule-winnings-bottom = виграш іде під стос
rule-winnings-mixed = виграш тасується та йде під стос
rule-short-last-card = можна битися останньою картою
rule-fighters-everyone = у битві б’ються всі
rule-down = закритих у битві: { $down }
rule-peace = піддавки: виграє наймолодша

## Help

hello-title = 👋 Привіт! Зіграємо в «П’яницю»?
hello-text = У мене є гра на удачу та гра на кмітливість. **«П’яниця»** — чистий випадок, для 2–4 гравців: відкрий стіл або виклич друзів чи мене командою { $challenge }. У **тактиці** карту обираєш ти: спробуй соло в роздачі дня, однаковій для всіх.
help-title = Як грати в «П’яницю»
help-no-embeds = Нижче порожньо? Увімкни **вбудований вміст і попередній перегляд посилань** у Discord: Налаштування → Чат.
winning-card =
    { $peace ->
        [1] наймолодша
       *[0] найстарша
    }
help-intro = Колоду роздають сорочкою догори. Щораунду всі відкривають верхню карту, і { winning-card } забирає банк. Якщо { winning-card } карта не одна, починається **битва**: гравці докладають карти, відкривають ще раз, і переможець забирає все.
help-this-table = Правила цього стола
help-usual-rules = Звичні правила тут
war-down =
    { $down ->
        [1] одна закрита карта
        [one] { $down } закрита карта
        [few] { $down } закриті карти
       *[many] { $down } закритих карт
    }
explain-plain = Туз найстарший, а масті не мають значення. Битва — це { war-down } та одна відкрита.
explain-addition = Додавання: ти відкриваєш дві карти й додаєш їх (валет — 11, дама — 12, король — 13, туз — 14). Битва — це { war-down } та дві відкриті.
explain-jokers = Два джокери варті по 15: вони старші за тузів і рівні між собою.
explain-winnings-shuffle = Виграні карти йдуть у другий стос, який тасується, коли скінчиться перший.
explain-winnings-bottom = Виграні карти йдуть під твій стос, спершу твої. Після роздачі нічого не тасується.
explain-winnings-mixed = Кожен банк тасується та йде під твій стос.
explain-short-lose = Якщо карт не вистачає, щоб завершити битву, ти вибуваєш.
explain-short-last-card = Якщо карт на битву бракує, ти кладеш, що маєш, і б’єшся останньою картою.
explain-fighters-tied = Б’ються лише ті, у кого рівні карти. Карти решти лишаються в банку.
explain-fighters-everyone = Б’ються всі, хто відкривав карти, хоч би що їм випало.
explain-peace = Піддавки: банк забирає наймолодша карта, а битву починають рівні наймолодші.
explain-count = Коли ліміт вичерпано, поточний раунд догравають. Якщо в лідерів порівну, гра триває.
help-pace-title = Твій темп
help-pace =
    { "**Хід**" } відкриває твою карту. **Перемотати** ходить за тебе до наступної битви. **Авто** ходить за тебе, доки не натиснеш цю кнопку знову або не зробиш хід.
    Хтось зволікає? Через п’ять секунд після першого ходу зроби хід ще раз, і чужа карта відкриється. Після хвилини тиші гравець переходить на «Авто», тож кожна партія закінчується.
help-commands-title = Команди
help-commands =
    `/war challenge`, `/war open` і `/war tournament` починають гру. З `mode:tactics` карту обираєш ти.
    `/war flip`, `/war status`, `/war bracket` і `/war forfeit` знадобляться під час гри.
    `/war daily` — одна роздача на день, однакова для всіх.
    `/war leaderboard`, `/war stats`, `/war history` і `/war replay` показують результати.
    `/war privacy` — твої дані й налаштування.
help-fair-title = Чесна роздача
help-fair = Роздачу й кожне тасування визначено ще до першого ходу. У запрошенні є відбиток колоди. Після партії `/war replay` покаже її сід і пояснить, як звірити одне з другим.
hint-add-bot = На цьому сервері є мої команди, але немає мене, тож партії тут без рейтингу, гілок і турнірів. Адміністратор може [додати мене](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } кидає виклик!
invite-rematch = ⚔️ { $name } хоче реваншу!
invite-open = 🃏 { $name } відкриває стіл
invite-tournament = 🏆 { $name } відкриває турнір
invite-ready = за столом
invite-waiting = *думає…*
invite-free-seat = вільне місце
invite-declined = { $name } відмовляється.
invite-host-starts = { $name } може натиснути «Почати» й зіграти з тими, хто за столом.
invite-host-must-start = Усі відповіли. **{ $name }** має натиснути «Почати», щоб зіграти з тими, хто за столом.
invite-entrants = **Учасників: { $count }** (від { $fewest } до { $most })
sign-up-host-starts = Старт дає організатор або модератор.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = За { $minutes } хв до початку я покличу учасників відмітитися.
sign-up-role = Роль { $role } також.
sign-up-check-in = 🏆 { $name } проводить турнір: відміться
sign-up-starts-soon = Початок { $when }, грають ті, хто відмітився. Ще можна долучитися.
sign-up-held-up = ⏳ Почнемо, щойно в цьому каналі скінчиться інший турнір.
sign-up-checked-in = **Відмітилися: { $count }** із { $all }
final-rules = **Фінал** · { $rules }
invite-expires = Відкрито до { $time } ({ $when }).
invite-length =
    { $taps ->
        [1] Вручну: від { $taps } натискання, десь { $minutes } хв.
        [one] Вручну: близько { $taps } натискання, або { $minutes } хв. «Авто» швидше.
       *[many] Вручну: близько { $taps } натискань, або { $minutes } хв. «Авто» швидше.
    }
invite-change-mode = Змінити режим
invite-unranked = Партія буде поза рейтингом: денний ліміт для тих самих людей — { count-games }.
closed-declined-title = Виклик відхилено
closed-declined = { $name } відмовляється. Будь-хто може кинути новий: `/war challenge`.
closed-cancelled-title = Запрошення скасовано
closed-cancelled = { $name } більше не запрошує до гри.
closed-expired-title = Час запрошення минув
closed-expired = { $name }: запрошення вже не діє. Ніхто нічого не втрачає.
closed-replaced-title = Запрошення замінено
closed-replaced = { $name } уже має новіше.
closed-too-few-title = Турнір скасовано
closed-too-few = Турнір (організатор: { $name }) потребував { $fewest } гравців. Відмітилися: { $count }.
closed-moved-title = Гра почалася!
closed-moved = { $names } грають у гілці { $thread }.
take-on-question = Тебе не було в тій партії. Викликати її переможця (**{ $name }**) сам на сам за тими самими правилами?
moved-down = ⬇️ продовження нижче

## The board

title-round = Раунд { $round }
title-after-round = Після раунду { $round }
title-war =
    { $depth ->
        [1] ⚔️ БИТВА!
        [2] 💥 ПОДВІЙНА БИТВА!
        [3] 🔥 ПОТРІЙНА БИТВА!
       *[other] 🔥 БИТВА × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Битву завершено
        [2] Подвійну битву завершено
        [3] Потрійну битву завершено
       *[other] Битву × { $depth } завершено
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 не на місці
seat-out = поза грою
seat-forfeited = партію здано
seat-wars = битви { $won }/{ $target }
news-centre =
    { $count ->
        [one] { count-cards } в центрі чекає на наступного переможця.
       *[many] { count-cards } у центрі чекають на наступного переможця.
    }
news-centre-won =
    { $count ->
        [1] Серед них зайва карта.
       *[other] Серед них { $count } із центру.
    }
news-jump =
    { $count ->
        [one] ⏩ Пропущено { $count } раунд: { $gains }
        [few] ⏩ Пропущено { $count } раунди: { $gains }
       *[many] ⏩ Пропущено { $count } раундів: { $gains }
    }
news-jump-even = без змін
news-round-won =
    { $name } бере { cards-accusative }:
    { $best } б’є { beaten-card }.
news-round-recalled =
    Перед цим { $name } +{ $count }:
    { $best } б’є { beaten-card }.
news-war-recalled =
    Перед цим { $name } +{ $count }:
    трофеї з битви.
news-war-won = 👑 { $name } виграє битву та **{ cards-accusative }**: { $best } б’є { beaten-card }.
news-walkover = 👑 { $name } виграє битву та **{ cards-accusative }** без бою.
news-outlasts = { $name } теж має замало карт, але тримається найдовше.
news-tie =
    { $depth ->
        [1] { $names } нарівні: { $card } і { $card }. Буде битва!
       *[other] { $names } знову нарівні: { $card } і { $card }!
    }
news-everyone-fights = Б’ються всі.
news-sitting-out =
    { $count ->
        [1] { $names } пропускає цю битву.
       *[other] { $names } пропускають цю битву.
    }
news-how-to-war = Далі закритих: { $down }, відкритих: { $up }.
news-declare = { "**РАЗ - ДВА - ТРИ - ДО БОЮ!**" }
news-last-card = { $name } має замало карт на повну битву і б’ється останньою.
news-too-short =
    { $held ->
        [0] 💀 { $name } не має карт на битву й вибуває.
        [one] 💀 { $name } вибуває: має лише { $held } карту, а на битву треба { $needed }.
        [few] 💀 { $name } вибуває: має лише { $held } карти, а на битву треба { $needed }.
       *[many] 💀 { $name } вибуває: має лише { $held } карт, а на битву треба { $needed }.
    }
news-ran-out = 💀 { $name } лишається без карт.
news-forfeit = 🏳️ { $name } здається, і ці карти виходять із гри.
news-pot-gone = { $name } здається, тож банк із { cards-genitive } виходить із гри.
news-pot-left = Битися нікому, тож у центрі лишається { count-cards }.
news-captured =
    { $name } втрачає закриті:
    { $cards }
news-prizes = 😱 Серед них **{ $prizes }**!
news-time-up = ⌛ Час вийшов! Це останній раунд.
news-shared-lead = ⚖️ Ліміт вичерпано, але в лідерів порівну: граємо, доки хтось не вийде вперед.
waiting = Чекаємо: { $names }.
waiting-slow = Чекаємо: { $names }. { $waiter }: ще один «Хід» підганяє.
waiting-nobody = Стіл грає сам.
waiting-make-up = ⌛ Час вийшов. Надолужуємо очікування до раунду { $round }.
waiting-countdown = 🔮 **Хто переможе?** Початок { $when }.
status-pot = Банк: { $count }
status-rounds-left =
    { $count ->
        [one] Ще { $count } раунд
        [few] Ще { $count } раунди
       *[many] Ще { $count } раундів
    }
status-ends = Час вийде { $when }
status-owed =
    { $count ->
        [one] далі +{ $count } раунд за очікування
        [few] далі +{ $count } раунди за очікування
       *[many] далі +{ $count } раундів за очікування
    }
status-called-off = Скасування { $when }, якщо не всі зіграють
footer-game = Партія { $id }
footer-fingerprint = Відбиток { $fingerprint }
footer-id = ID { $id }
aside-skip = Порада: «Перемотати» веде до битви
aside-hurried = Автохід: { $names }
aside-reshuffle =
    { $count ->
        [1] { $names } тасує карти
       *[other] { $names } тасують карти
    }
alt-table = Картярський стіл. { $seats }
alt-seat = { $name } має { cards-accusative }, на столі: { $cards }.
alt-no-card = нічого
forfeit-confirm = Здатися в цій партії? Це зарахується як поразка.
forfeit-done = Партію здано.
withdraw-confirm = Знятися з турніру? Розпочатий матч зарахується як поразка.
leave-confirm = Викреслити тебе з цього списку?
begin-confirm = Почати зараз, раніше за оголошений час? Якщо перекличка вже триває, зіграють лише ті, хто відмітився.
cancel-confirm = Скасувати цей турнір? У каналі побачать, що це ти.
withdraw-done = Ти більше не береш участі.
dismissed = Скасовано. Нічого не змінилося.
done = Готово.

## The end

title-win = 🏆 { $name } перемагає!
title-draw = Нічия
title-stopped = Партію зупинено
title-called-off = Партію скасовано
last-round = Останній раунд: { $best } б’є { beaten-card }, { $name } бере { $count }.
last-war = ⚔️ Остання битва: { $best } б’є { beaten-card }, { $name } бере { $count }.
last-tie = ⚔️ Останній раунд: { $names } нарівні, { $card } і { $card }.
ending-last-standing = Після { rounds-genitive } карти має лише { $name }.
ending-too-short =
    { $count ->
        [1] { $names } має замало карт на битву, тож після { rounds-genitive } у грі лишається тільки { $name }.
       *[other] { $names } мають замало карт на битву, тож після { rounds-genitive } у грі лишається тільки { $name }.
    }
ending-wars = { $name } виграє { wars-accusative } раніше за всіх, за { count-rounds }.
ending-rounds = Після { rounds-genitive } найбільше карт має { $name }.
ending-time = Час вийшов, і після { rounds-genitive } найбільше карт має { $name }.
ending-made-up = Гра тривала й після таймера, щоб надолужити очікування.
ending-forfeit = { $quitter } здається після { rounds-genitive }, і в грі лишається тільки { $name }.
ending-forfeit-early = { $quitter } здається ще до першого раунду, і в грі лишається тільки { $name }.
ending-draw = Після { rounds-genitive } { $names } водночас лишилися без карт.
ending-stopped = Партію зупинила модерація. Переможця немає.
ending-called-off = { $names }: жодного ходу за { $minutes } хв, тож ніхто не виграє й не програє.
absences = 💤 Не на місці: { $names }
absence =
    { $count ->
        [0] { $name } з раунду { $round }
        [one] { $name } у раунді { $round }, { $count } вибір навмання
        [few] { $name } з раунду { $round }, { $count } вибори навмання
       *[many] { $name } з раунду { $round }, { $count } виборів навмання
    }
field-seed = Сід
field-fingerprint = Відбиток колоди
field-check = Перевір власноруч
check-source = `warbot` — програма, на якій працює цей бот: [завантажити](<{ $link }>).
check-ask-host = `warbot` — програма, на якій працює цей бот. Попроси у власника бота вихідний код і виконай `pip install .` у тій папці.
summary-pot = 💰 Найбільший банк: { $name } бере { cards-accusative } в раунді { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; найдовша — подвійна, у раунді { $round }
        [3] ⚔️ { count-wars }; найдовша — потрійна, у раунді { $round }
       *[other] ⚔️ { count-wars }; найдовша — { $depth }-кратна, у раунді { $round }
    }
highlight-run =
    { $count ->
        [one] 🔥 Найдовша серія: { $name }, { $count } раунд
        [few] 🔥 Найдовша серія: { $name }, { $count } раунди
       *[many] 🔥 Найдовша серія: { $name }, { $count } раундів
    }
highlight-comeback = 📈 { $name } відіграється, маючи лише { cards-accusative } з { $dealt }.
highlight-odds = 🎲 { $name } перемагає, хоч шанси падали до { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } бере { cards-accusative } в подвійній битві.
        [3] 💥 { $name } бере { cards-accusative } в потрійній битві.
       *[other] 💥 { $name } бере { cards-accusative } в битві × { $depth }.
    }
summary-lead = 🔁 Змін лідера: { $count }
summary-low = 📉 Найгірша мить: { $name } має лише { cards-accusative } в раунді { $round }
remark-streak = ✨ { $name }: { count-wins } поспіль.
remark-best-streak = ✨ { $name }: { count-wins } поспіль, нова найкраща серія!
remark-biggest-pot = ✨ { $name } б’є власний рекорд: банк із { cards-genitive }.
remark-comeback = ✨ { $name } б’є власний рекорд: камбек із { cards-genitive }.
remark-forfeit-counts = Перемогу зараховано: { $name } лідирує після щонайменше { $count } раундів.
remark-forfeit-unearned = Поразку зараховано, а перемога поза рейтингом: треба лідирувати після щонайменше { $count } раундів.
remark-never-acted = Перемога поза рейтингом: { $name } завершує партію без жодного ходу.
new-ranks = 📊 Цього сезону: { $ranks }
remark-unranked = Поза рейтингом: денний ліміт для тих самих людей — { count-games }. У статистиці партію враховано.
remark-unranked-here = Поза рейтингом сервера: денний ліміт для тих самих людей — { count-games }. У статистиці партію враховано.
remark-unranked-globally = Поза світовим рейтингом: денний ліміт для тих самих людей — { count-games }.
alt-chart = Графік кількості карт у кожного гравця за { count-rounds }, з позначеними битвами.
alt-victory = Перше місце: { $names }. Поруч останні карти, місця та графік за { count-rounds }.
title-deal = Роздача
footer-replay = Повтор: раунд { $round } із { $last }

## Tactics

tactics-goal = Тактика: карту обираєш ти. Мета: найбільше очок
tactics-length = Близько 12 ходів, або 3 хв.
tactics-prize = Приз: { $points }
tactics-pot = На кону: { $cards }
seat-picked = ✅ обрано
seat-choosing = 🤔 обирає
seat-awaited = *ще немає*
tactics-picked = вибір: { $pick }
tactics-drawn = 💤 { $pick }, навмання
tactics-how =
    Старша карта бере приз.
    Обидві — у відбій. Вирішують очки.
tactics-round-won =
    { $name } бере { count-points }:
    { $best } б’є { $second }
tactics-war-won =
    👑 { $name } бере **{ count-points }**:
    { $best } б’є { $second } у битві
tactics-tie =
    { $first } і { $second } рівні: битва!
    У банку лишається { count-points }.
tactics-last-tie =
    { $first } і { $second } рівні:
    { count-points } не бере ніхто.
tactics-prompt = Потай обери одну зі своїх карт.
tactics-face-down = Карти відкриються, коли обоє будуть тут.
tactics-last-card = Останні карти розігруються самі.
tactics-left = Лишилося очок: { $count }
tactics-clock = Час вийде { $when }
aside-drawn = Вибір навмання: { $names }
tactics-no-flip = У тактиці карту обирають: натисни **Мала**, **Середня** або **Велика** під столом.
tactics-ending-points = { $name } перемагає з відривом у { count-points }.
tactics-ending-early = { $name } випереджає на { count-points }, а в грі лишилося тільки { $left }.
tactics-ending-draw = Обоє набирають { count-points }.
alt-tactics-result = Підсумкові очки: { $scores }. Видно також, кому дістався кожен приз.
tactics-help-title = Як грати в тактику
tactics-help-intro = Це «П’яниця», у якій карту обираєш ти. У вас по три відкриті карти, а на стіл лягає приз. Обоє обираєте потай, і старша карта бере приз. Не витрачай туза на двійку.
tactics-help-rules =
    - Призів 13, і вони варті від 2 до 14 очок: валет — 11, дама — 12, король — 13, туз — 14.
    - Обидві карти йдуть у відбій, і ви добираєте по одній. У кожного по одній карті від двійки до туза.
    - Рівні карти — це **битва**: приз лишається й додається до наступного.
tactics-help-end = - Перемагає той, у кого більше очок. Партія закінчується, щойно лідера вже не наздогнати.
tactics-help-pace = { "**Мала**" }, **Середня** та **Велика** обирають твою карту, і передумати не можна. Через { $seconds } с карта обирається навмання, а після двох таких разів поспіль на тебе не чекають, доки не повернешся до гри.

## The daily deal

daily-name = Роздача дня № { $day }
daily-rule = Одна спроба, таблиця закриється { $when }
daily-rule-late = Учорашня роздача, кінець { $when }
daily-place = 📊 **Місце { $rank }** із { $count } на сервері сьогодні
daily-streak =
    { $count ->
        [one] 🔥 { $count } день поспіль
        [few] 🔥 { $count } дні поспіль
       *[many] 🔥 { $count } днів поспіль
    }
daily-next = 🃏 Наступна роздача { $when }.
daily-best = Найкращі в роздачі дня № { $day }
daily-played = Гравців тут: { $count }
daily-first =
    Сині карти — твої. Обери одну, як і я: старша бере приз { $prize }, а це **{ count-points }**.
    Кожна карта грає раз, а призів 13, тож бережи старші для великих.
daily-measure = 🎯 Максимум — **{ $best }**. Твій результат кращий за **{ $share }** усіх варіантів гри.
daily-perfect = 🎯 **Ідеально!** Більше набрати неможливо.
daily-late = 🕓 Іде в серію та статистику, але не в таблицю того дня.
daily-closed = Сід роздачі { $day }: { $seed }
daily-score-of = { count-points }, максимум — { $best }
daily-table-empty = За цей час тут ще ніхто не дограв роздачі. Почни ти!
daily-share-meaning = Сума результатів як часток від максимуму дня
daily-help-end = - Ти граєш проти мене всі 13 раундів, а набрані очки — твій результат.
daily-help-pace = Таймера немає, спроба одна. Того дня в усіх однакові карти, і на однакові ходи я відповідаю однаково. Роздача відкрита ще весь наступний день, тож серію можна зберегти.
review-total = Втрачена перевага без впливу удачі: **{ $points }** очка
review-clean = ✨ **Чиста партія!** Жоден вибір не коштував дорого. Решту вирішила удача.
review-empty = Тут не було жодного власного вибору, тож розбирати нічого.
review-costs = Ціна кожного раунду в очках: { $costs }
review-cost = ціна { $points }
review-any-round = Переглянути будь-який раунд
review-advice = Не { $played }, а { $better }: { $why }
review-best = { $played } — найкращий вибір або не гірший за інші.
review-close = { $played } — добрий вибір, { $better } лише трохи кращий.
review-drawn = 💤 Цю карту обрано навмання.
review-chances = Імовірний вибір суперника: { $cards }
review-chances-strong = Сильний гравець тут обирає: { $cards }
reason-win-it = банк був того вартий, а ця карта б’є { $about } суперника.
reason-tie-it = вона дорівнює { $about } суперника, тож банк лишається на битву.
reason-cannot-win = жодна не б’є навіть { $about } суперника, тож віддай молодшу.
reason-win-cheaper = вона б’є ті самі карти, аж до { $about }, а старша лишається в тебе.
reason-likely-high = варто було чекати високої карти, як-от { $about }, тож програй дешево.
reason-likely-low = варто було чекати низької карти, як-от { $about }, тож цієї вистачало.
reason-small-pot = банк був малий, тож прибережи старшу проти { $about } суперника.
reason-needed-later = старша більше знадобиться потім, проти { $about } суперника.

## Watching

odds = Шанси: { $seats }
call-question = Хто переможе? Прогноз лише один, і змінити його не можна.
call-made = 🔮 Твій прогноз: { $name }.
call-made-at = 🔮 Твій прогноз: { $name }, за шансів { $odds }.
calls-right = 🔮 Влучний прогноз: { $names }
calls-forfeited = 🔮 Прогнози не зараховано, бо партію здано.
calls-no-result = 🔮 Прогнози не зараховано, бо партія не має результату.
calls-voided = 🔮 Прогнози на неї теж більше не враховуються.
listing-title = Зараз на сервері
listing-game = ⚔️ { $names } · [дивитися]({ $link })
listing-unseen = ⚔️ Партія в каналі { $channel }
listing-open = 🃏 { $name } кличе за стіл, гравців: { $count } · [долучитися]({ $link })
listing-tournament = 🏆 { $name } проводить турнір, учасників: { $count } · [долучитися]({ $link })
listing-night = 🏆 Щотижневий ігровий вечір, учасників: { $count } · [долучитися]({ $link })

## Badges

badges-earned =
    { $count ->
        [1] 🏅 { $names } здобуває: { $badges }
       *[other] 🏅 { $names } здобувають: { $badges }
    }
badges-held = Значки: { $count } із { $all }
badges-complete = У тебе вже є всі.
badge-progress = { $count } із { $goal }
badges-to-earn = { $name }: нездобуті значки
badge-first-win = Перша перемога
badge-first-win-how = Виграй партію
badge-full-table = Повний стіл
badge-full-table-how = Переможи за столом на чотирьох
badge-streak = На хвилі
badge-streak-how = Виграй { games-accusative } поспіль
badge-veteran = Старожил
badge-veteran-how = Дограй { games-accusative }
badge-triple-war = Потрійна битва
badge-triple-war-how = Виграй потрійну битву
badge-ace-thief = Крадій тузів
badge-ace-thief-how = Захопи { $count } тузи в одній битві
badge-long-shot = Темна конячка
badge-long-shot-how = Переможи за шансів, нижчих за { $count }%
badge-brink = Над прірвою
badge-brink-how = Переможи, відігравшись із { cards-genitive } чи менше
badge-bold-call = Сміливий прогноз
badge-bold-call-how = Вгадай переможця за шансів до { $count }%
badge-seer = Провидець
badge-seer-how = Вгадай { $count } переможців
badge-tournament = Чемпіон
badge-tournament-how = Виграй турнір
badge-season = У короні
badge-season-how = Заверши сезон на вершині

## Tournaments

bracket-title = 🏆 Турнір
bracket-champion = 🏆 { $name } виграє турнір!
bracket-stopped = Турнір зупинено
bracket-entrants = Гра на вибування, { count-players }. Одна поразка — і ти вибуваєш.
bracket-round =
    { $matches ->
        [1] Фінал
        [2] Півфінали
        [4] Чвертьфінали
       *[other] 1/{ $matches } фіналу
    }
bracket-more = { $round }, продовження
bracket-won = ✅ **{ $winner }** перемагає, { $loser } вибуває
bracket-bye = ⏭️ { $name } проходить без гри
stage =
    { $matches ->
        [1] Фінал
        [2] Півфінал
        [4] Чвертьфінал
       *[other] 1/{ $matches } фіналу
    }
bracket-walkover = 🏳️ **{ $winner }** проходить, бо { $loser } знімається
round-through = Далі проходять: { $names }
bracket-withdrawn = 🏳️ Знялися: { $names }
bracket-held-up = ⏳ **Наступний матч чекає кінця партії в цьому каналі.** Її гравці можуть натиснути «Авто», щоб закінчити швидше, а покаже її `/war status`.
match-won = ➡️ { $name } проходить далі: { $round }.
match-final-won = 👑 { $name } виграє фінал.
match-drawn = Цей матч буде переграно.
champion-heading = Турнір
champion-of = Перше місце з { $count }. Друге посідає { $name }.
champion-alone = Перше місце з { $count }. Інший фіналіст знявся.
champion-no-title = Титул не йде в статистику, бо немає жодної зарахованої перемоги в матчі.
alt-bracket = Турнірна сітка.
proof-text = Жереб і карти всіх матчів випливають з одного сіда, відбиток якого було показано під час запису.
proof-later = З’явиться тут після турніру.
night-title = 🏆 Щотижневий ігровий вечір
night-check-in = 🏆 Ігровий вечір: відміться
night-holder = 👑 Титул захищає: { $name }
night-next = 📅 Наступний ігровий вечір: **{ $date }**
night-joined = Ти в списку: **{ $date }**. Я покличу тебе відмітитися.
night-off = Ігровий вечір скасовано
night-too-few = Потрібно було гравців: { $fewest }. Відмітилися: { $count }.
night-missed = Тоді мене не було в мережі.
night-skipped = { $name } скасовує ігровий вечір ({ $date }). Цикл триває.
series-stopped-title = Щотижневі ігрові вечори припинено
series-stopped =
    { $count ->
        [one] Охочих бракувало { $count } тиждень поспіль. Модератор може відновити цикл командою `/war tournament`.
        [few] Охочих бракувало { $count } тижні поспіль. Модератор може відновити цикл командою `/war tournament`.
       *[many] Охочих бракувало { $count } тижнів поспіль. Модератор може відновити цикл командою `/war tournament`.
    }
check-in-call = { $role } Час відмічатися! Турнір почнеться { $when }.
start-hint-zone = додай місто або пояс, як-от Kyiv чи UTC+2
start-hint-range = має бути від хвилини до 14 днів наперед
start-hint-time = вкажи день і час, як-от субота 20:00, або через скільки, як-от 2h

## Records

leaderboard-wins = Найбільше перемог
leaderboard-rate = Найкращий відсоток перемог
leaderboard-streak = Найкраща серія
leaderboard-wars = Найбільше виграних битв
leaderboard-luck = Найбільші щасливчики
leaderboard-season = Сезон { $season }
leaderboard-by-season = За сезонами
leaderboard-week = Цей тиждень
leaderboard-month = Цей місяць
leaderboard-all = За весь час
leaderboard-server = Рейтинг сервера
leaderboard-global = Світовий рейтинг
leaderboard-page = Сторінка { $page } із { $pages }
leaderboard-empty = Тут ще нікого немає. Почни ти: виклич когось командою `/war challenge`!
leaderboard-empty-rate = Ще ніхто не зіграв { $games } рейтингових партій. Почни ти: виклич когось командою `/war challenge`!
leaderboard-empty-past = Того сезону до цього рейтингу ніхто не потрапив.
excluded-here = 🚫 За рішенням модерації { $name } — поза рейтингами цього сервера.
score-rate = { $percent }% перемог за { games-accusative }
score-streak = { $count } поспіль
luck-meaning = Удача — це перемоги понад очікувані
stats-title = Статистика: { $name }
stats-none = { $name } ще не має тут зіграних партій. Почни першу командою `/war challenge`.
stats-none-of-these = { $name } ще не має тут зіграних партій у цьому режимі.
stats-overall = На всіх серверах і в ПП: { $record }
stats-rank = Місце
stats-streak = Серія
stats-streaks = { $current } (рекорд: { $best })
stats-form = Останні
stats-rate = Відсоток перемог
stats-unearned = Перемоги без боротьби
card-wins = Перемоги
card-losses = Поразки
card-draws = Нічиї
alt-card = { $name }: картка гравця з тією самою статистикою, що й у тексті.
stats-wars = Виграні битви
stats-pot = Найбільший банк
stats-comeback = Найкращий камбек
stats-from = із { cards-genitive }
stats-luck = Удача
stats-titles = Турнірні титули
stats-crowns = Корони сезонів
stats-rival = Головний суперник
stats-calls = Прогнози
stats-deals = 🃏 Роздачі дня
stats-share = У середньому від максимуму
stats-calls-right = Влучних: { $right } із { $made }
stats-boldest = найсміливіший — за шансів { $odds }
stats-scope-server = Усі партії на сервері; місце за перемогами цього сезону
stats-scope-everywhere = Партії звідусіль; місце у світі за перемогами
stats-scope-shared = Партії з людиною, яка запитала
versus-none = Вони ще не дограли жодної спільної партії.
versus-none-of-these = Вони ще не дограли жодної спільної партії в цьому режимі.
versus-games = Особисті зустрічі: { count-games }.
versus-neither = Нічиї та перемоги інших: { $count }.
versus-form = { $name }, останні партії: { $form }
versus-streaks = Найдовша серія: { $first } { $mine } · { $second } { $theirs }
history-title = Останні партії: { $name }
history-footer = Натисни номер, щоб переглянути повтор
history-win = 🏆 Перемога, проти: { $names }
history-loss = ❌ Поразка, проти: { $names }
history-draw = 🤝 Нічия, проти: { $names }
mark-voided = 🚫 анульовано
mark-unranked = поза рейтингом

## Moderators

settings-title = Налаштування «П’яниці»
settings-saved = Налаштування «П’яниці» збережено
settings-text = Зміни діють для нових партій. Обмежити команди певними каналами чи ролями можна тут: Налаштування сервера → Інтеграції.
settings-mode = Типовий режим
settings-pictures = Зображення
settings-pictures-value =
    { $on ->
        [1] Увімкнено
       *[0] Вимкнено: лише текст
    }
settings-threads = Гілки
settings-cap = Денний ліміт
settings-cap-value = { count-games } на день для кожної пари
settings-language = Мова
settings-season = Сезон
settings-channel = Результати
settings-channel-closed = Я не можу туди писати, тож обери інший `channel`.
settings-daily = Найкращі в роздачі дня
settings-daily-value =
    { $on ->
        [1] Публікуються
       *[0] Не публікуються
    }
settings-zone = Часовий пояс
settings-nights = Наступний ігровий вечір
settings-usage = Зіграно тут
settings-last-week = Минулий тиждень
settings-role = Роль чемпіона
role-not-given = Щоб надати роль { $role }, мені потрібні дозвіл «Керувати ролями» та вища за неї роль, а вона не повинна мати прав модератора.
role-needs-2fa = Discord не дозволив мені надати роль { $role }: сервер вимагає 2FA від модераторів, тож мій власник має ввімкнути її у своєму обліковому записі.
role-confirm = Роль { $role } ще не встановлено: я не бачу, що їй дозволено в прихованих від мене каналах ({ $count }). Виграти її може будь-хто завдяки удачі, тож підтверджуй, лише якщо вона не відкриває нічого приватного й не дає там повноважень.
settings-usual = Звичні правила
settings-usual-clear = Параметри самої партії мають перевагу. `clear` скидає одне з цих правил або всі.
settings-excluded = Вилучені з рейтингів
stop-confirm = Зупинити?
stop-choose = Що саме зупинити?
stop-own-game = Ти граєш у цій партії, тож для тебе це означає здатися.
stop-own-tournament = Ти граєш у цьому турнірі, тож спершу знімаєшся з нього й програєш розпочатий матч.
stoppable-tournament = Турнір ({ count-players }) з усіма матчами
stoppable-invitation = Запрошення від: { $name }
stoppable-sign-up = Запис на турнір, який проводить { $name }
stoppable-night = Один ігровий вечір, а цикл триватиме
stoppable-series = Щотижневі ігрові вечори, назавжди
stopped = { $name } зупиняє:
stopped-own = { $name } бере в ньому участь, тож спершу знімається.
gave-up-game = { $name } грає в цій партії, тож не може її зупинити й здається:
gave-up-tournament = { $name } знімається, і це вирішує долю турніру:
stopped-matches-count = Зіграні матчі лишаються чинними.
void-confirm = Анулювати цю партію на сервері? У каналі про це дізнаються, а рішення можна буде скасувати.
voided = { $name } анулює цю партію, тож на сервері вона більше не враховується:
voided-own-loss = { $name } цим скасовує власну поразку.
restored = { $name } повертає цю партію, тож вона знову враховується:
void-undone = ~~Цю партію було анульовано.~~ { $name } скасовує це рішення.
title-gone = 🏆 Разом із нею { $name } втрачає турнірний титул.
title-back = 🏆 { $name } знову має турнірний титул.
crown-moved = 👑 Корона сезону { $season } переходить в інші руки: { $names }.
crown-vacant = 👑 Корона сезону { $season } тепер нікому не належить.
crowns-more = 👑 Інших сезонів, де корона змінила власника: { $count }.
role-moved = Роль { $role } переходить в інші руки: { $names }.
excluded = { $player } зникає з рейтингів цього сервера. Рішення: { $name }.
included = { $player } повертається в рейтинги цього сервера. Рішення: { $name }.
season-confirm = Завершити сезон { $season }? Лідер отримає корону, а рейтинг сезону почнеться з нуля. Скасувати це неможливо.
season-done = Новий сезон почався.
season-title = 👑 Сезон { $season } завершено
season-crowned =
    { $count ->
        [1] { $names } здобуває корону. Перемог: { $wins }.
       *[other] { $names } ділять корону. Перемог: по { $wins }.
    }
season-empty = Ніхто не виграв рейтингової партії, тож корона нікому не дістається.
season-next = Починається сезон { $season }. Стара таблиця лишається тут: `/war leaderboard season:{ $last }`.
season-ends = Він закінчиться { $when }.
season-role = До корони додається роль { $role }.
champions-title = 👑 Чемпіони минулих сезонів
champions-none = Тут ще жоден сезон не мав чемпіона.
alt-podium = П’єдестал. Згори вниз: { $names }.
podium-more = і ще { $count }

## Privacy

privacy-title = Твоя приватність
privacy-text =
    Про тебе зберігаються: ID у Discord, ім’я користувача й нікнейм, твої партії, турніри та роздачі дня (де, коли, з ким і як вони минули), прогнози, значки й корони, вилучення з рейтингів, нещодавні запрошення та налаштування нижче. Бот не може читати твої повідомлення.

    Усе це потрібно лише для гри та обліку результатів. Дані сервера видаляються через 30 днів після вилучення з нього бота.
privacy-choices = Твої налаштування
privacy-challenges =
    { $on ->
        [1] Ніхто не може кинути тобі виклик. Ти й далі можеш сідати за столи та викликати інших.
       *[0] Тобі можна кинути виклик.
    }
privacy-hidden =
    { $on ->
        [1] Тебе не видно у світовому рейтингу.
       *[0] Твоє ім’я користувача може з’явитися у світовому рейтингу.
    }
privacy-download = Ось усе, що про тебе зберігається.
privacy-delete-confirm =
    Видалити все це на всіх серверах? Скасувати видалення неможливо.
    - Твій ID та імена
    - Твої партії ({ $games }), значки ({ $badges }), корони ({ $crowns }) й титули ({ $titles })
    - Твої прогнози, а також результати й серію в роздачах дня
    - Заборону викликів і приховування: тебе знову можна буде викликати, а нові партії потраплять до світового рейтингу
    Суперники збережуть свої результати, а замість тебе там буде «Колишній гравець».
privacy-deleted = Твої дані видалено.

## Refusals

refusal-no-game = Тут немає партії, тож почни її командою `/war challenge` або `/war open`.
refusal-game-elsewhere = Твоя партія триває в каналі { $channel }, тож грай там.
refusal-only-watching = У [цій партії]({ $game }) тобі нічим ходити, тож дивись або виклич когось командою `/war challenge`.
refusal-not-begun = Гра ще не почалася, тож скористайся кнопками в [запрошенні]({ $game }).
refusal-no-match = Зараз у тебе немає матчу, тож стеж за [турніром]({ $game }): у сітці є посилання на кожен.
refusal-just-ended = Остання партія тут уже скінчилася, тож ось її підсумок.
refusal-not-your-game = Ти не граєш у цій партії, тож натисни «Прогноз», щоб вгадати переможця, або виклич когось командою `/war challenge` у вільному каналі.
refusal-game-over = Ця партія скінчилася, тож почни нову командою `/war challenge` у вільному каналі.
refusal-already-out = Ти вже поза цією грою, тож вмощуйся зручніше й дивись.
refusal-no-winner = У цій партії немає переможця, з яким можна позмагатися, тож виклич когось командою `/war challenge` у вільному каналі.
refusal-seat-is-out = Цей гравець уже поза грою, тож обери когось із тих, хто лишився.
refusal-calls-closed = Ця партія скінчилася, тож зроби прогноз на наступну.
refusal-calls-foregone = У цій партії майже все вирішено, тож прибережи прогноз для напруженішої.
refusal-players-cannot-call = Прогнози — для глядачів, тож грай далі й просто перемагай.
refusal-busy = У цьому каналі вже [триває партія]({ $game }), тож дочекайся її кінця або перейди в інший канал.
refusal-busy-no-thread = У цьому каналі вже [триває партія]({ $game }), а Discord поки не дає мені створити гілку, тож спробуй за кілька хвилин або перейди в інший канал.
refusal-yourself = Себе викликати не можна, тож обери когось із друзів або вкажи мене, щоб грати соло.
refusal-other-bot = Інші боти грати не можуть, тож обери людину або вкажи мене, щоб грати соло.
refusal-named-twice = Ім’я { $name } вказано двічі, тож спробуй ще раз і назви кожного лише раз.
refusal-cannot-see = { $name } не бачить цього каналу, тож кинь виклик у каналі, доступному вам обом.
refusal-not-in-server = { $name } не на цьому сервері, тож обери когось із його учасників.
refusal-timed-out = { $name } має тайм-аут і не може відповісти, тож кинь виклик, коли тайм-аут мине.
refusal-only-us-here = Цей чат бачимо лише ми з тобою, тож тут викликай мене, а друзів — у спільному з ними чаті.
refusal-no-challenges = { $name } не приймає викликів, але може сісти за стіл, який ти відкриєш командою `/war open`.
refusal-pestering = Три твої останні виклики цій людині ({ $name }) не прийнято, тож зачекай десять хвилин або відкрий стіл командою `/war open`.
refusal-not-invited = Цей виклик для когось іншого, але ти можеш кинути власний командою `/war challenge` у вільному каналі.
refusal-own-challenge = Це твій виклик, тож дочекайся відповіді або натисни «Відхилити», щоб відкликати його.
refusal-too-late = Останнє місце щойно зайняли, але ти можеш відкрити стіл командою `/war open` у вільному каналі.
refusal-not-joined = Тебе немає в списку, тож натисни «Долучитися», якщо хочеш грати.
refusal-host-cannot-leave = Ти організатор, тож натисни «Скасувати», якщо більше не хочеш грати.
refusal-host-only = Це може лише організатор, тож звернися до цієї людини: { $name }.
refusal-mode-agreed = На ці правила вже хтось погодився, тож для іншого режиму надішли нове запрошення.
refusal-mode-changed = Режим щойно змінено, тож прочитай нові правила й натисни ще раз, якщо погоджуєшся.
refusal-invitation-forgotten = Це запрошення надто старе, щоб надіслати його знову, тож скористайся `/war challenge` або `/war open`.
refusal-too-few = Гравців має бути щонайменше { $fewest }, тож зачекай, доки долучиться ще хтось.
refusal-tournament-here = У цьому каналі вже є турнір, тож дочекайся його чемпіона або перейди в інший канал.
refusal-tournament-begun = Турнір щойно почався за твоєї участі, тож грай свій матч або знімися командою `/war forfeit`.
refusal-no-tournament = Тут немає турніру, тож відкрий його командою `/war tournament`.
refusal-not-entered = Ти більше не граєш у цьому турнірі, тож вмощуйся зручніше й дивись.
refusal-match-to-come = Твій наступний матч (суперник: { $names }) почнеться після решти, тож зачекай, я тебе покличу.
refusal-rival-to-come = Ти зіграєш із переможцем іншого матчу ({ $names }), тож зачекай, я тебе покличу.
refusal-counting-down = Відлік до фіналу ще триває, тож дай глядачам хвильку на прогнози.
refusal-tactics-for-two = Тактика — гра на двох, тож зіграй сам на сам або вкажи інший `mode`.
refusal-tactics-has-no-options = У тактиці немає параметра **{ $option }**, тож прибери його або вкажи інший `mode`.
refusal-already-picked = Твій вибір у цьому раунді зроблено остаточно, тож зачекай, доки карти відкриються.
refusal-no-such-card = Такої карти в тебе зараз немає, тож натисни «Мала» або «Велика».
refusal-no-luck-in-tactics = Удача рахується лише в «П’яниці», тож для тактики обери інший показник.
refusal-daily-over = Роздачу того дня вже закрито, тож зіграй сьогоднішню командою `/war daily`.
refusal-daily-spent = Твоя спроба в цій роздачі почалася до видалення даних, тож повертайся по наступну після півночі за UTC.
refusal-already-shared = Цей результат тут уже опубліковано, тож, якщо хочеш, поділися ним в іншому каналі.
refusal-daily-needs-server = Таблиця роздачі дня є лише на серверах, куди мене додано, тож запитай на одному з них.
refusal-daily-table-options = Таблиця роздачі дня ведеться за очками на цьому сервері, тож вкажи хіба що `period`: цей тиждень або цей місяць.
refusal-not-your-rivalry = Це особисті зустрічі двох інших людей, але будь-кого з них можна викликати командою `/war challenge`.
refusal-rival-not-found = Discord не дав мені знайти цю людину, тож вкажи її в `/war challenge`.
refusal-own-game-lost = Зупинка цієї партії скасувала б твою поразку в ній, тож дай їй завершитися або попроси іншого модератора.
refusal-start-unreadable = Не можу розібрати цей час, тож вкажи в `starts` день і годину, як-от `Friday 20:00 Berlin` чи `2027-01-08 20:00 UTC`, або час до старту, як-от `45m` чи `3d`.
refusal-start-no-time-zone = Я не знаю твого часового поясу, тож додай місто або зсув, як у `20:00 Berlin` чи `8pm UTC-5`, або попроси модератора задати `zone` у `/war-admin settings`.
refusal-zone-unknown = Такого часового поясу я не знаю або їх кілька, тож вкажи велике місто англійською, як-от `Chicago`, або зсув, як-от `UTC-6`.
refusal-start-no-time = Не вказано, о котрій годині, тож додай час, наприклад `20:00` або `8pm`.
refusal-start-ambiguous = Це можна зрозуміти двояко, тож напиши день і час повністю, наприклад `Friday 20:00`, або час до початку, наприклад `+20h`.
refusal-start-says-every = Це лише час першого вечора, тож додай `repeat:weekly`, щоб проводити його щотижня.
refusal-needs-starts = Це для турніру, оголошеного наперед, тож вкажи ще день і час у `starts`.
refusal-repeat-needs-zone = Щотижневий вечір іде за годинником одного місця, тож вкажи в `starts` день, час і пояс, як-от `Friday 20:00 Berlin`.
refusal-series-here = У цьому каналі вже є щотижневий ігровий вечір, тож зупини його командою `/war-admin end` або перейди в інший канал.
refusal-series-over = Цей цикл ігрових вечорів завершено, тож відкрий турнір командою `/war tournament`.
refusal-night-under-way = Ігровий вечір саме триває, тож запишися на наступний, коли визначиться чемпіон.
refusal-ping-not-yours = Я згадую лише ролі, які й тобі можна тут згадувати, і ніколи всіх одразу, тож обери інший `ping`.
refusal-ping-not-mine = Мені не можна згадувати тут цю роль, тож дозволь це всім у її налаштуваннях або обери інший `ping`.
refusal-start-no-unit = Це можуть бути хвилини, години чи дні, тож додай одиницю, як у `45m`, `2h` або `3d`.
refusal-start-out-of-range = До початку турніру має бути від хвилини до { $days } днів, тож обери час у цих межах.
refusal-too-many-announced = У тебе тут уже максимум оголошених турнірів ({ $count }), тож скасуй один або дочекайся його початку.
refusal-needs-server = Для турніру потрібен сервер, на якому я є, тож [додай мене](<{ $link }>) і спробуй там.
refusal-replies-private = На цьому сервері партію побачиш лише ти, тож попроси адміністратора [додати мене](<{ $link }>) або грай у ПП.
refusal-cannot-post = Мені треба самостійно публікувати тут матчі, тож попроси адміністратора дозволити мені переглядати цей канал, надсилати повідомлення та вбудовувати посилання.
refusal-stale-button = Ця кнопка застаріла, тож пошукай новіше повідомлення або повтори команду.
refusal-stale-command = Ця команда змінилася, тож перезапусти Discord і спробуй знову.
refusal-slow-down =
    { $seconds ->
        [one] Я не встигаю за тобою, тож спробуй знову за { $seconds } секунду.
        [few] Я не встигаю за тобою, тож спробуй знову за { $seconds } секунди.
       *[many] Я не встигаю за тобою, тож спробуй знову за { $seconds } секунд.
    }
refusal-too-many-games = { $name } уже грає { games-accusative }, тож спершу має скінчитися одна з них.
refusal-rematch-begun = Реванш уже почався, тож грай у каналі { $channel }.
refusal-starting = Ця партія вже починається, тож зачекай хвильку.
refusal-needs-bot = На цьому сервері є мої команди, але немає мене, тож спершу попроси адміністратора [додати мене](<{ $link }>).
refusal-unreadable-game = Не можу прочитати цю партію, бо вона пошкоджена або з моєї новішої версії, тож повідом мого власника або заміни її командою `/war challenge`.
refusal-no-such-game = Не можу показати тобі цю партію, тож обери іншу з підказок або з `/war history`.
refusal-replay-live = Ця партія ще триває, тож повертайся, коли вона скінчиться.
refusal-bot-record = Боти не мають статистики, тож вкажи людину.
refusal-versus-self = Для особистих зустрічей потрібні двоє різних людей, тож вкажи когось іншого.
refusal-others-private = Тут я можу показати лише твої особисті зустрічі, тож запитай на сервері, де грають ці люди.
refusal-no-such-season = На цьому сервері триває сезон { $season }, тож обери його або якийсь із попередніх.
refusal-season-alone = Сезони є лише в рейтингу сервера, тож вказуй `season` саме там, без іншого періоду чи охоплення.
refusal-still-playing = Ти ще граєш у партії чи турнірі, тож після завершення натисни «Підтвердити» знову.
refusal-admins-only = Для цього потрібен дозвіл «Керувати сервером», тож звернися до когось з адміністраторів.
refusal-cannot-post-results = Я не можу публікувати результати в тому каналі, тож обери `channel`, видимий нам обом, де мені можна надсилати повідомлення й вбудовувати посилання.
refusal-channel-in-use = Туди я пишу автоматично, тож вкажи інший `channel` або вимкни також `seasons` і `daily`.
refusal-role-unassignable = Цю роль ніхто не може надати, тож створи для чемпіонів нову.
refusal-role-has-powers = Ця роль має права модератора, а пощастити може будь-кому, тож обери роль без них.
refusal-role-above-you = Ти не можеш надати цю роль власноруч, тож попроси когось із дозволом «Керувати ролями» та вищою за неї роллю.
refusal-nothing-to-end = Тут зараз не грають, тож скористайся командою в каналі чи гілці самої партії.
refusal-nothing-to-void = На цьому сервері немає зарахованої партії з таким номером, тож обери якусь із підказок.
refusal-already-voided = Цю партію вже анульовано, тож додай `undo:True`, якщо хочеш її повернути.
refusal-not-voided = Ця партія й так враховується, тож скасовувати нічого.
refusal-already-excluded = { $name } уже поза рейтингами, тож додай `undo:True`, щоб це скасувати.
refusal-not-excluded = { $name } не серед вилучених, тож переглянь їхній список у `/war-admin settings`.
error-database = Зараз не вдалося дістатися до моїх записів, тож спробуй за хвильку.
error-unexpected = У мене щось пішло не так, і це записано в журнал, тож спробуй знову або поглянь на партію командою `/war status`.
