### Polish: model-written, and follows en.ftl.
### The game is „Wojna”, one game is „partia”, the pot is „pula”, and the reader is „ty”.
### A name has no known gender and cannot be declined. It is the subject of a verb in the present tense,
### or stands beside a colon. The reader and the bot have no past tense either.

## Basics

language-name = Polski
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } i { $last }
list-or = { $first } lub { $last }
list-more = { $names } i jeszcze { $count }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } kontra { $second }
former-player = Były gracz
thread-name = Wojna: { $names }
thread-table = 🏆 Turniej: stół { $number }

## Cards and counts

card-letters = WDKA
card-joker = Joker
card-name =
    { $value ->
        [11] walet
        [12] dama
        [13] król
        [14] as
        [15] joker
       *[other] { $value }
    }
# The card-name in $second, in the accusative. A variant's key cannot be „król”, which is not ASCII.
beaten-card =
    { $second ->
        [walet] waleta
        [dama] damę
        [as] asa
        [joker] jokera
       *[other] { STARTS($second, "krol") ->
            [yes] króla
           *[no] { $second }
        }
    }
count-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
cards-accusative =
    { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
cards-genitive =
    { $count ->
        [one] { $count } karty
       *[many] { $count } kart
    }
count-games =
    { $count ->
        [one] { $count } partia
        [few] { $count } partie
       *[many] { $count } partii
    }
games-accusative =
    { $count ->
        [one] { $count } partię
        [few] { $count } partie
       *[many] { $count } partii
    }
count-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
count-losses =
    { $count ->
        [one] { $count } porażka
        [few] { $count } porażki
       *[many] { $count } porażek
    }
count-draws =
    { $count ->
        [one] { $count } remis
        [few] { $count } remisy
       *[many] { $count } remisów
    }
count-wars =
    { $count ->
        [one] { $count } wojna
        [few] { $count } wojny
       *[many] { $count } wojen
    }
wars-accusative =
    { $count ->
        [one] { $count } wojnę
        [few] { $count } wojny
       *[many] { $count } wojen
    }
count-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
count-players =
    { $count ->
        [one] { $count } gracz
       *[many] { $count } graczy
    }
count-deals =
    { $count ->
        [one] { $count } rozdanie
        [few] { $count } rozdania
       *[many] { $count } rozdań
    }
count-aces =
    { $count ->
        [one] as
        [few] { $count } asy
       *[many] { $count } asów
    }
count-jokers =
    { $count ->
        [one] joker
       *[few] oba jokery
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }
rounds-locative =
    { $rounds ->
        [one] { $rounds } rundzie
       *[many] { $rounds } rundach
    }

## Commands

command-war = Zagraj w karcianą Wojnę
command-challenge = Wyzwij na Wojnę do trzech osób albo mnie
command-open = Otwórz stół dla wszystkich chętnych
command-tournament = Otwórz turniej pucharowy dla 3–64 osób
command-bracket = Pokaż drabinkę lub zapisy z tego kanału
command-daily = Zagraj rozdanie dnia: taktyka, jedno dla wszystkich
command-flip = Odkryj swoją kartę
command-status = Pokaż tu stół bez odkrywania karty
command-forfeit = Poddaj partię lub wycofaj się z turnieju
command-help = Jak grać i jakie zasady ma ten stół
command-leaderboard = Zobacz, kto prowadzi
command-stats = Statystyki gracza lub bilans pojedynków
command-history = Ostatnie partie gracza
command-replay = Prześledź zakończoną partię i sprawdź rozdanie
command-privacy = Co o tobie przechowuję i jak tym zarządzać
command-war-admin = Zarządzaj Wojną na tym serwerze
command-settings = Zobacz lub zmień ustawienia tego serwera
command-end = Przerwij partię, turniej lub zaproszenie na tym kanale
command-exclude = Wyklucz kogoś z rankingów serwera lub przywróć
command-void = Unieważnij zakończoną partię na tym serwerze
command-season = Ukoronuj lidera i zacznij nowy sezon
menu-challenge = Wyzwij na Wojnę
option-opponent = Z kim grasz; wskaż mnie, by zagrać solo
option-opponent2 = Trzeci gracz
option-opponent3 = Czwarty gracz
option-players = Miejsca (domyślnie 4, w taktyce 2)
option-mode = Jak kończy się partia
option-jokers = Dodaj dwa jokery, starsze od asów
option-addition = Odkrywaj po dwie karty i sumuj je
option-winnings = Gdzie trafiają zdobyte karty
option-short = Co się dzieje, gdy brakuje kart na wojnę
option-fighters = Kto walczy w wojnie
option-wars = Ile wygranych wojen daje zwycięstwo
option-rounds = Po tylu rundach wygrywa ten, kto ma najwięcej kart
option-down = Liczba zakrytych kart w wojnie
option-peace = Wygrywa najniższa karta
option-minutes = Po tylu minutach wygrywa ten, kto ma najwięcej kart; 0: bez czasu
option-tournament-mode = Jak kończy się mecz (domyślnie blitz)
option-tournament-rounds = Po tylu rundach mecz wygrywa ten, kto ma najwięcej kart
option-starts = Zapowiedz start: piątek 20:00 Warsaw, jutro 20:00, 45m lub 2h
option-playing = False: nie bierzesz udziału
option-final = Jak kończy się finał (szybki, jeśli nie podasz zasad)
option-repeat = Powtarzaj co tydzień (wymaga Zarządzania serwerem)
option-ping = Rola do oznaczenia raz, przy sprawdzaniu obecności
option-by = Kryterium rankingu
option-period = Które partie się liczą
option-scope = Ten serwer czy wszyscy
option-season = Numer minionego sezonu
option-player = Czyje partie (domyślnie twoje)
option-versus = Pokaż bilans pojedynków z tą osobą
option-records-mode = Wszystkie partie lub sama taktyka
option-leaderboard-mode = Wszystkie partie, sama taktyka lub rozdanie dnia
option-private = Widoczne tylko dla ciebie
option-game = Wybierz partię lub wpisz jej numer
option-void-game = Wybierz partię lub wpisz numer spod jej stołu
option-void-undo = Przywróć unieważnioną partię
option-exclude-player = Wybierz osobę lub wklej jej ID, jeśli opuściła serwer
option-exclude-undo = Przywróć do rankingów
option-settings-mode = Tryb partii, w których go nie podano
option-settings-pictures = Obrazki czy sam tekst
option-settings-threads = Kiedy partia dostaje własny wątek
option-settings-cap = Dzienny limit partii rankingowych tej samej pary
option-settings-language = Język publicznych wiadomości
option-settings-clear = Ustawienie do wyczyszczenia
option-settings-seasons = Kiedy kończą się sezony
option-settings-channel = Gdzie ogłaszać podium i najlepszych w rozdaniu dnia
option-settings-role = Przechodnia rola dla mistrza sezonu
option-settings-daily = Ogłaszaj podium wczorajszego rozdania dnia
option-settings-zone = Strefa czasowa turniejów, np. Warsaw lub UTC+2
choice-mode-classic = Klasyczny: wszystkie karty lub najwięcej po 15 minutach
choice-mode-quick = Szybki: do 3 wygranych wojen
choice-mode-blitz = Blitz: najwięcej kart po 15 rundach
choice-mode-marathon = Maraton: wszystkie karty, bez zegara
choice-mode-tactics = Taktyka: we dwoje, ty wybierasz kartę
choice-winnings-shuffle = Na drugi stos, tasowany w razie potrzeby
choice-winnings-bottom = Pod twój stos, po kolei
choice-winnings-mixed = Pod twój stos, po potasowaniu
choice-short-lose = Gracz odpada
choice-short-last-card = Gracz walczy ostatnią kartą
choice-fighters-tied = Tylko remisujący
choice-fighters-everyone = Wszyscy w tym starciu
choice-by-wins = Wygrane
choice-by-rate = Procent wygranych (od 10 partii)
choice-by-streak = Najlepsza seria
choice-by-wars = Wygrane wojny
choice-by-luck = Fart
choice-period-season = Ten sezon
choice-period-today = Dzisiaj
choice-period-week = Ten tydzień
choice-period-month = Ten miesiąc
choice-period-all = Od początku
choice-scope-server = Ten serwer
choice-scope-global = Globalny
choice-only-all = Wszystkie partie
choice-only-tactics = Taktyka
choice-only-daily = Rozdanie dnia
choice-threads-never = Nigdy
choice-threads-busy = Gdy kanał jest zajęty
choice-threads-always = Zawsze
choice-language-auto = Język tego serwera w Discordzie
choice-seasons-manual = Kończony ręcznie
choice-seasons-weekly = Trwa tydzień
choice-seasons-monthly = Trwa miesiąc
choice-repeat-once = Tylko raz
choice-repeat-weekly = Co tydzień
choice-clear-rules = Wszystkie stałe zasady
choice-clear-channel = Kanał z wynikami
choice-clear-role = Rola mistrza
choice-clear-zone = Strefa czasowa
choice-clear-one = Stała zasada: { $name }

## Buttons

button-accept = Przyjmij
button-decline = Odrzuć
button-open = Otwórz stół
button-help = Jak grać
button-join = Dołącz
button-check-in = Potwierdź obecność
button-bracket = Drabinka
button-proof = Sprawdź losowanie
button-leave = Wyjdź
button-add-bot = Dodaj bota
button-remove-bot = Usuń bota
button-begin = Start
button-cancel = Anuluj
button-flip = Odkryj
button-ready = Jestem
button-skip = Przewiń
button-auto = Auto
button-forfeit = Poddaj się
button-predict = Typuj
button-confirm = Potwierdź
button-dismiss = Anuluj
button-stop = Przerwij { $number }
button-undo = Cofnij
button-game-over = Koniec gry
button-rematch = Rewanż
button-again = Wyzwij ponownie
button-play-bot = Zagraj z botem
button-take-on = Wyzwij
button-run-again = Jeszcze raz
button-join-next = Zapisz się na następny
button-skip-night = Pomiń ten wieczór
button-stop-series = Zakończ cykl
button-replay = Powtórka
button-start = Sprawdź rozdanie
button-back = Poprzednia runda
button-next = Następna runda
button-end = Na koniec
button-war-back = Poprzednia wojna
button-war-next = Następna wojna
button-summary = Podsumowanie
button-badges = Odznaki do zdobycia
button-champions = Mistrzowie
button-tactics-only = Tylko taktyka
button-daily = Zagraj rozdanie dnia
button-share = Udostępnij
button-review = Analiza
button-review-other = Analiza: { $name }
button-table = Tabela dnia
button-yesterday = Wczorajsze rozdanie
pick-low = Niska
pick-middle = Średnia
pick-high = Wysoka
button-previous-page = Wstecz
button-next-page = Dalej
button-refuse-challenges =
    { $on ->
        [1] Zezwól na wyzwania
       *[0] Blokuj wyzwania
    }
button-hide =
    { $on ->
        [1] Pokaż w rankingu globalnym
       *[0] Ukryj w rankingu globalnym
    }
button-download = Pobierz moje dane
button-delete = Usuń moje dane

## Rules in a line

goal = Cel: { $goals }
goal-all-cards = wszystkie karty
goal-wars =
    { $count ->
        [one] { $count } wygrana wojna
        [few] { $count } wygrane wojny
       *[many] { $count } wygranych wojen
    }
goal-rounds =
    { $count ->
        [one] najwięcej kart po { $count } rundzie
       *[many] najwięcej kart po { $count } rundach
    }
goal-minutes =
    { $count ->
        [one] najwięcej kart po { $count } minucie
       *[many] najwięcej kart po { $count } minutach
    }
rule-jokers = z jokerami
rule-addition = dodawanie: po dwie karty
rule-winnings-bottom = zdobyte karty idą na spód
rule-winnings-mixed = zdobyte karty idą potasowane na spód
rule-short-last-card = można walczyć ostatnią kartą
rule-fighters-everyone = w wojnie walczą wszyscy
rule-down = zakryte w wojnie: { $down }
rule-peace = pokój: wygrywa najniższa

## Help

hello-title = 👋 Cześć! Kto zagra w Wojnę?
hello-text = Mam grę na szczęście i grę na spryt. **Wojna** to czysty przypadek, dla 2–4 osób: otwórz stół albo wyzwij znajomych lub mnie komendą { $challenge }. W **taktyce** to ty wybierasz kartę: spróbuj solo w rozdaniu dnia, takim samym dla wszystkich.
help-title = Jak grać w Wojnę
help-no-embeds = Nic nie widać poniżej? Włącz **osadzone treści i podgląd linków** w Discordzie: Ustawienia → Czat.
winning-card =
    { $peace ->
        [1] najniższa
       *[0] najwyższa
    }
help-intro = Całą talię rozdaje się zakrytą. W każdej rundzie wszyscy odkrywają wierzchnią kartę, a { winning-card } zgarnia pulę. Jeśli { winning-card } karta się powtórzy, wybucha **wojna**: gracze dokładają karty, toczą jeszcze jedno starcie, a zwycięzca bierze wszystko.
help-this-table = Zasady tego stołu
help-usual-rules = Stałe zasady tego serwera
war-down =
    { $down ->
        [one] jedna karta zakryta
        [few] { $down } karty zakryte
       *[many] { $down } kart zakrytych
    }
explain-plain = As jest najstarszy, a kolory nie mają znaczenia. Wojna to { war-down } i jedna odkryta.
explain-addition = Dodawanie: odkrywasz dwie karty i je sumujesz (walet 11, dama 12, król 13, as 14). Wojna to { war-down } i dwie odkryte.
explain-jokers = Dwa jokery, warte po 15, są starsze od asów i remisują ze sobą.
explain-winnings-shuffle = Zdobyte karty trafiają na drugi stos, który tasuje się, gdy skończy się pierwszy.
explain-winnings-bottom = Zdobyte karty trafiają pod twój stos, najpierw twoje. Po rozdaniu nic już się nie tasuje.
explain-winnings-mixed = Każda pula jest tasowana i trafia pod twój stos.
explain-short-lose = Jeśli brakuje ci kart, by dokończyć wojnę, odpadasz.
explain-short-last-card = Jeśli brakuje ci kart na wojnę, wykładasz to, co masz, i walczysz ostatnią kartą.
explain-fighters-tied = W wojnie walczą tylko remisujący. Karty pozostałych zostają w puli.
explain-fighters-everyone = Po remisie w wojnie walczą wszyscy uczestnicy starcia, bez względu na kartę.
explain-peace = Pokój: pulę bierze najniższa karta, a wojnę wywołuje remis najniższych.
explain-count = Po osiągnięciu limitu dogrywa się bieżącą rundę. Przy remisie na prowadzeniu gra trwa dalej.
help-pace-title = Twoje tempo
help-pace =
    { "**Odkryj**" } odwraca twoją kartę. **Przewiń** odkrywa za ciebie aż do następnej wojny. **Auto** odkrywa za ciebie, dopóki nie naciśniesz go ponownie albo nie odkryjesz karty.
    Ktoś się ociąga? Pięć sekund po pierwszym odkryciu odkryj jeszcze raz, by odwrócić kartę tej osoby. Po minucie ciszy gracz przechodzi na Auto, więc każda partia się kończy.
help-commands-title = Komendy
help-commands =
    `/war challenge`, `/war open` i `/war tournament` zaczynają grę. Z `mode:tactics` to ty wybierasz kartę.
    `/war flip`, `/war status`, `/war bracket` i `/war forfeit` przydają się w trakcie.
    `/war daily` to jedno rozdanie dziennie, takie samo dla wszystkich.
    `/war leaderboard`, `/war stats`, `/war history` i `/war replay` pokazują wyniki.
    `/war privacy` to twoje dane i ustawienia.
help-fair-title = Uczciwe rozdanie
help-fair = Rozdanie i każde tasowanie są ustalone przed odkryciem pierwszej karty. Zaproszenie pokazuje odcisk talii. Po partii `/war replay` pokaże jej ziarno i wyjaśni, jak porównać jedno z drugim.
hint-add-bot = Na tym serwerze są moje komendy, ale nie ma mnie, więc gra się tu bez rankingu, wątków i turniejów. Administrator może [mnie dodać](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } wypowiada Wojnę!
invite-rematch = ⚔️ { $name } chce rewanżu!
invite-open = 🃏 { $name } otwiera stół
invite-tournament = 🏆 { $name } otwiera turniej
invite-ready = przy stole
invite-waiting = *myśli…*
invite-free-seat = wolne miejsce
invite-declined = { $name } odmawia.
invite-host-starts = { $name } może nacisnąć Start i zagrać z tymi, którzy są przy stole.
invite-host-must-start = Wszyscy odpowiedzieli. **{ $name }** musi nacisnąć Start, by zagrać z tymi, którzy są przy stole.
invite-entrants = **Zapisani: { $count }** (od { $fewest } do { $most })
sign-up-host-starts = Turniej rozpoczyna gospodarz lub moderator.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Na { $minutes } min przed startem oznaczę zapisanych, by potwierdzili obecność.
sign-up-role = Rolę { $role } też.
sign-up-check-in = 🏆 { $name } robi turniej: potwierdź obecność
sign-up-starts-soon = Start { $when }, grają ci, którzy potwierdzą obecność. Wciąż można dołączyć.
sign-up-held-up = ⏳ Start, gdy tylko skończy się inny turniej na tym kanale.
sign-up-checked-in = **Obecni: { $count }** z { $all }
final-rules = **Finał** · { $rules }
invite-expires = Otwarte do { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] Ręcznie: nawet { $taps } kliknięcie i ok. { $minutes } min.
       *[many] Ręcznie: ok. { $taps } kliknięć, czyli { $minutes } min. Auto jest szybsze.
    }
invite-change-mode = Zmień tryb
invite-unranked = Ta partia będzie poza rankingiem: dzienny limit dla tych samych osób to { count-games }.
closed-declined-title = Wyzwanie odrzucone
closed-declined = { $name } odmawia. Każdy może rzucić nowe: `/war challenge`.
closed-cancelled-title = Zaproszenie anulowane
closed-cancelled = { $name } już nie zaprasza do gry.
closed-expired-title = Zaproszenie wygasło
closed-expired = { $name }: zaproszenie wygasło. Nikt nic nie traci.
closed-replaced-title = Zaproszenie zastąpione
closed-replaced = { $name } ma już nowsze.
closed-too-few-title = Turniej odwołany
closed-too-few = Turniej (gospodarz: { $name }) wymagał { $fewest } graczy. Obecni: { $count }.
closed-moved-title = Gramy!
closed-moved = { $names } grają w wątku { $thread }.
take-on-question = To nie była twoja partia. Wyzwać jej zwycięzcę (**{ $name }**) jeden na jednego, na tych samych zasadach?
moved-down = ⬇️ ciąg dalszy niżej

## The board

title-round = Runda { $round }
title-after-round = Po rundzie { $round }
title-war =
    { $depth ->
        [1] ⚔️ WOJNA!
        [2] 💥 PODWÓJNA WOJNA!
        [3] 🔥 POTRÓJNA WOJNA!
       *[other] 🔥 WOJNA × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Wojna rozstrzygnięta
        [2] Podwójna wojna rozstrzygnięta
        [3] Potrójna wojna rozstrzygnięta
       *[other] Wojna × { $depth } rozstrzygnięta
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 AFK
seat-out = poza grą
seat-forfeited = walkower
seat-wars = wojny { $won }/{ $target }
news-centre =
    { $count ->
        [few] { count-cards } czekają na środku na następnego zwycięzcę.
       *[many] { count-cards } czeka na środku na następnego zwycięzcę.
    }
news-centre-won =
    { $count ->
        [one] W tym karta ze środka.
       *[many] W tym { $count } ze środka.
    }
news-jump =
    { $count ->
        [one] ⏩ Przewinięto { $count } rundę: { $gains }
        [few] ⏩ Przewinięto { $count } rundy: { $gains }
       *[many] ⏩ Przewinięto { $count } rund: { $gains }
    }
news-jump-even = bez zmian
news-round-won =
    { $name } bierze { cards-accusative }:
    { $best } bije { beaten-card }.
news-round-recalled =
    Ostatnio { $name } +{ $count }:
    { $best } bije { beaten-card }.
news-war-recalled =
    Ostatnio { $name } +{ $count }:
    łupy wojenne.
news-war-won = 👑 { $name } wygrywa wojnę i **{ cards-accusative }**: { $best } bije { beaten-card }.
news-walkover = 👑 { $name } wygrywa wojnę i **{ cards-accusative }** bez walki.
news-outlasts = { $name } też ma za mało kart, ale wytrzyma najdłużej.
news-tie =
    { $depth ->
        [1] { $names } remisują: { $card } kontra { $card }. To oznacza wojnę!
       *[other] { $names } znów remisują: { $card } kontra { $card }!
    }
news-everyone-fights = Walczą wszyscy.
news-sitting-out =
    { $count ->
        [one] { $names } nie walczy w tej wojnie.
       *[other] { $names } nie walczą w tej wojnie.
    }
news-how-to-war = Teraz zakryte: { $down }, odkryte: { $up }.
news-declare = { "**RAZ - DWA - TRZY - WOJNA!**" }
news-last-card = { $name } ma za mało kart na pełną wojnę i walczy ostatnią.
news-too-short =
    { $held ->
        [0] 💀 { $name } nie ma już kart na wojnę i odpada.
        [one] 💀 { $name } ma tylko { $held } kartę, a wojna wymaga { $needed }, więc odpada.
        [few] 💀 { $name } ma tylko { $held } karty, a wojna wymaga { $needed }, więc odpada.
       *[many] 💀 { $name } ma tylko { $held } kart, a wojna wymaga { $needed }, więc odpada.
    }
news-ran-out = 💀 { $name } nie ma już kart.
news-forfeit = 🏳️ { $name } poddaje się, a karty wypadają z gry.
news-pot-gone = { $name } poddaje się, więc pula ({ count-cards }) wypada z gry.
news-pot-left =
    { $count ->
        [few] Nikt nie może walczyć, więc { count-cards } zostają na środku.
       *[many] Nikt nie może walczyć, więc { count-cards } zostaje na środku.
    }
news-captured =
    { $name } traci zakryte:
    { $cards }
news-prizes = 😱 W tym **{ $prizes }**!
news-time-up = ⌛ Czas minął! To ostatnia runda.
news-shared-lead = ⚖️ Limit osiągnięty, ale na czele jest remis: gramy, aż ktoś wyjdzie na prowadzenie.
waiting = Czekamy na: { $names }.
waiting-slow = Czekamy na: { $names }. { $waiter }: Odkryj znów, by ponaglić.
waiting-nobody = Stół gra sam.
waiting-make-up = ⌛ Czas minął. Nadrabiamy czekanie, do rundy { $round }.
waiting-countdown = 🔮 **Kto wygra?** Start { $when }.
status-pot = Pula: { $count }
status-rounds-left =
    { $count ->
        [one] Jeszcze { $count } runda
        [few] Jeszcze { $count } rundy
       *[many] Jeszcze { $count } rund
    }
status-ends = Koniec czasu { $when }
status-owed =
    { $count ->
        [few] potem +{ $count } rundy za czekanie
       *[many] potem +{ $count } rund za czekanie
    }
status-called-off = Odwołanie { $when }, jeśli ktoś nie zagra
footer-game = Partia { $id }
footer-fingerprint = Odcisk { $fingerprint }
footer-id = ID { $id }
aside-skip = Rada: Przewiń skacze do wojny
aside-hurried = Odkryto za: { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } tasuje
       *[other] { $names } tasują
    }
alt-table = Stół do gry. { $seats }
alt-seat = { $name } ma { cards-accusative }, a na stole: { $cards }.
alt-no-card = brak karty
forfeit-confirm = Poddać tę partię? Liczy się to jako porażka.
forfeit-done = Partia poddana.
withdraw-confirm = Wycofać się z turnieju? Rozpoczęty mecz liczy się jako porażka.
leave-confirm = Skreślić cię z tej listy?
begin-confirm = Zacząć teraz, przed zapowiedzianą porą? Jeśli trwa już sprawdzanie obecności, zagrają tylko ci, którzy ją potwierdzili.
cancel-confirm = Odwołać ten turniej? Kanał dowie się, że to ty.
withdraw-done = Nie bierzesz już udziału.
dismissed = Anulowano. Nic się nie zmieniło.
done = Gotowe.

## The end

title-win = 🏆 { $name } wygrywa!
title-draw = Remis
title-stopped = Partia przerwana
title-called-off = Partia odwołana
last-round = Ostatnia runda: { $best } bije { beaten-card }, { $name } bierze { $count }.
last-war = ⚔️ Ostatnia wojna: { $best } bije { beaten-card }, { $name } bierze { $count }.
last-tie = ⚔️ Ostatnia runda: { $names } remisują, { $card } kontra { $card }.
ending-last-standing = Po { rounds-locative } karty ma już tylko { $name }.
ending-too-short =
    { $count ->
        [one] { $names } ma za mało kart na wojnę, więc po { rounds-locative } w grze zostaje tylko { $name }.
       *[other] { $names } mają za mało kart na wojnę, więc po { rounds-locative } w grze zostaje tylko { $name }.
    }
ending-wars = { $name } wygrywa { wars-accusative } najszybciej, po { rounds-locative }.
ending-rounds = Po { rounds-locative } najwięcej kart ma { $name }.
ending-time = Czas minął, a po { rounds-locative } najwięcej kart ma { $name }.
ending-made-up = Stół grał jeszcze po czasie, by nadrobić czekanie.
ending-forfeit = { $quitter } poddaje się po { rounds-locative }, więc w grze zostaje tylko { $name }.
ending-forfeit-early = { $quitter } poddaje się przed pierwszą rundą, więc w grze zostaje tylko { $name }.
ending-draw = Po { rounds-locative } { $names } jednocześnie zostają bez kart.
ending-stopped = Partię zakończyła moderacja. Nie ma zwycięzcy.
ending-called-off = { $names }: brak ruchu przez { $minutes } min, więc nikt nie wygrywa ani nie przegrywa.
absences = 💤 AFK: { $names }
absence =
    { $count ->
        [0] { $name } od rundy { $round }
        [one] { $name } w rundzie { $round }, { $count } losowy wybór
        [few] { $name } od rundy { $round }, { $count } losowe wybory
       *[many] { $name } od rundy { $round }, { $count } losowych wyborów
    }
field-seed = Ziarno
field-fingerprint = Odcisk talii
field-check = Sprawdź samodzielnie
check-source = `warbot` to program, na którym działa ten bot: [pobierz go tutaj](<{ $link }>).
check-ask-host = `warbot` to program, na którym działa ten bot. Poproś właściciela bota o kod źródłowy i uruchom w jego folderze `pip install .`.
summary-pot = 💰 Największa pula: { $name } bierze { cards-accusative } w rundzie { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; najdłuższa była podwójna, w rundzie { $round }
        [3] ⚔️ { count-wars }; najdłuższa była potrójna, w rundzie { $round }
       *[other] ⚔️ { count-wars }; najdłuższa była { $depth }-krotna, w rundzie { $round }
    }
highlight-run =
    { $count ->
        [few] 🔥 Najdłuższa passa: { $name }, { $count } rundy
       *[many] 🔥 Najdłuższa passa: { $name }, { $count } rund
    }
highlight-comeback = 📈 { $name } odrabia spadek z { $dealt } do { cards-genitive }.
highlight-odds = 🎲 { $name } wygrywa, choć szanse spadły do { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } bierze { cards-accusative } w podwójnej wojnie.
        [3] 💥 { $name } bierze { cards-accusative } w potrójnej wojnie.
       *[other] 💥 { $name } bierze { cards-accusative } w wojnie × { $depth }.
    }
summary-lead = 🔁 Zmiany prowadzenia: { $count }
summary-low = 📉 Najgorszy moment: { $name } ma tylko { cards-accusative } w rundzie { $round }
remark-streak = ✨ { $name }: { count-wins } z rzędu.
remark-best-streak = ✨ { $name }: { count-wins } z rzędu, nowa najlepsza seria!
remark-biggest-pot = ✨ { $name } bije swój rekord: { count-cards } w jednej puli.
remark-comeback = ✨ { $name } bije swój rekord: wygrana po spadku do { cards-genitive }.
remark-forfeit-counts = Wygrana się liczy: { $name } prowadzi po co najmniej { $count } rundach.
remark-forfeit-unearned = Porażka się liczy, ale wygrana jest poza rankingiem: trzeba prowadzić po co najmniej { $count } rundach.
remark-never-acted = Wygrana poza rankingiem: { $name } kończy partię bez żadnego ruchu.
new-ranks = 📊 W tym sezonie: { $ranks }
remark-unranked = Poza rankingiem: dzienny limit dla tych samych osób to { count-games }. Partia liczy się do statystyk.
remark-unranked-here = Poza rankingiem serwera: dzienny limit dla tych samych osób to { count-games }. Partia liczy się do statystyk.
remark-unranked-globally = Poza rankingiem globalnym: dzienny limit dla tych samych osób to { count-games }.
alt-chart = Wykres liczby kart każdego gracza ({ count-rounds }) z zaznaczonymi wojnami.
alt-victory = Pierwsze miejsce: { $names }. Obok ostatnie karty, miejsca i wykres ({ count-rounds }).
title-deal = Rozdanie
footer-replay = Powtórka: runda { $round } z { $last }

## Tactics

tactics-goal = Taktyka: ty wybierasz kartę. Cel: najwięcej punktów
tactics-length = Około 12 wyborów, czyli 3 min.
tactics-prize = Nagroda: { $points }
tactics-pot = Do wzięcia: { $cards }
seat-picked = ✅ wybrano
seat-choosing = 🤔 wybiera
seat-awaited = *jeszcze nie ma*
tactics-picked = wybór: { $pick }
tactics-drawn = 💤 { $pick }, losowo
tactics-how =
    Wyższa karta bierze nagrodę.
    Obie przepadają. Liczą się punkty.
tactics-round-won =
    { $name } bierze { count-points }:
    { $best } bije { $second }
tactics-war-won =
    👑 { $name } bierze **{ count-points }**:
    { $best } bije { $second } w wojnie
tactics-tie =
    { $first } remisuje z { $second }: wojna!
    W puli nadal { count-points }.
tactics-last-tie =
    { $first } remisuje z { $second }:
    ostatnia pula ({ $count } pkt) przepada.
tactics-prompt = Wybierz w tajemnicy jedną z kart.
tactics-face-down = Odkryję karty, gdy zjawią się obie osoby.
tactics-last-card = Ostatnie karty zagrywają się same.
tactics-left = Punkty w grze: { $count }
tactics-clock = Koniec czasu { $when }
aside-drawn = Losowy wybór: { $names }
tactics-no-flip = W taktyce kartę się wybiera: naciśnij **Niska**, **Średnia** lub **Wysoka** pod stołem.
tactics-ending-points = { $name } wygrywa o { count-points }.
tactics-ending-early = { $name } ma { count-points } przewagi, a do wzięcia jest już tylko { $left }.
tactics-ending-draw = Obie strony kończą z wynikiem { $count } pkt.
alt-tactics-result = Końcowe punkty: { $scores }. Widać też, kto wziął którą nagrodę.
tactics-help-title = Jak grać w taktykę
tactics-help-intro = To Wojna, w której ty wybierasz kartę. Macie po trzy odkryte karty, a na stół trafia nagroda. Wybieracie w tajemnicy i wyższa karta bierze nagrodę. Nie marnuj asa na dwójkę.
tactics-help-rules =
    - Nagród jest 13 i są warte od 2 do 14 punktów: walet 11, dama 12, król 13, as 14.
    - Obie zagrane karty przepadają i dobieracie po jednej. Macie po jednej karcie każdej wartości.
    - Równe karty to **wojna**: nagroda zostaje i dolicza się do następnej.
tactics-help-end = - Wygrywa ten, kto ma więcej punktów. Partia kończy się, gdy straty nie da się już odrobić.
tactics-help-pace = { "**Niska**" }, **Średnia** i **Wysoka** wybierają twoją kartę, a wyboru nie da się cofnąć. Po { $seconds } sekundach losuję ją za ciebie, a po dwóch takich razach z rzędu nie czekam na ciebie, dopóki nie wrócisz do gry.

## The daily deal

daily-name = Rozdanie dnia { $day }
daily-rule = Jedna próba, tabela zamyka się { $when }
daily-rule-late = Wczorajsze rozdanie, koniec { $when }
daily-place = 📊 Dziś **{ $rank }. miejsce** na { $count } na tym serwerze
daily-streak =
    { $count ->
        [one] 🔥 { $count } dzień z rzędu
       *[many] 🔥 { $count } dni z rzędu
    }
daily-next = 🃏 Następne rozdanie { $when }.
daily-best = Najlepsi w rozdaniu dnia { $day }
daily-played = Graczy na serwerze: { $count }
daily-first =
    Niebieskie karty są twoje. Wybierz jedną, ja też: wyższa bierze nagrodę { $prize }, czyli **{ count-points }**.
    Każdą kartą grasz raz, a nagród jest 13, więc wysokie zachowaj na duże.
daily-measure = 🎯 Maksimum to **{ $best }**. Twój wynik bije **{ $share }** wszystkich możliwych rozgrywek.
daily-perfect = 🎯 **Idealnie!** Lepiej się nie da.
daily-late = 🕓 Liczy się do serii i statystyk, ale nie do tabeli tamtego dnia.
daily-closed = Ziarno rozdania { $day }: { $seed }
daily-score-of = { count-points } z { $best } możliwych
daily-table-empty = W tym okresie nikt tu jeszcze nie ukończył rozdania. Zacznij ty!
daily-share-meaning = Suma wyników jako procent maksimum z danego dnia
daily-help-end = - Grasz ze mną wszystkie 13 rund, a zdobyte punkty to twój wynik.
daily-help-pace = Nie ma zegara, a próba jest jedna. Danego dnia wszyscy mają te same karty, a na te same wybory odpowiadam tak samo. Rozdanie jest otwarte jeszcze przez cały następny dzień, więc możesz ocalić serię.
review-total = Oddana przewaga, pomijając fart: **{ $points }** pkt
review-clean = ✨ **Czysta partia!** Żaden wybór nie kosztował wiele. Reszta to los.
review-empty = Brak tu własnych wyborów do analizy.
review-costs = Koszt każdej rundy w punktach: { $costs }
review-cost = koszt { $points }
review-any-round = Zobacz dowolną rundę
review-advice = Nie { $played }, tylko { $better }: { $why }
review-best = { $played } to najlepszy wybór albo nie gorszy od innych.
review-close = { $played } to dobry wybór, { $better } tylko odrobinę lepszy.
review-drawn = 💤 Ten wybór był losowy.
review-chances = Prawdopodobny wybór rywala: { $cards }
review-chances-strong = Mocny gracz wybiera tu: { $cards }
reason-win-it = pula była tego warta, a ta karta bije { $about } rywala.
reason-tie-it = remisuje z { $about } rywala, więc pula zostaje na wojnę.
reason-cannot-win = żadna nie bije nawet { $about } rywala, więc oddaj niższą.
reason-win-cheaper = bije te same karty, aż do { $about }, a wyższa ci zostaje.
reason-likely-high = zanosiło się na wysoką kartę, np. { $about }, więc przegraj tanio.
reason-likely-low = zanosiło się na niską kartę, np. { $about }, więc tyle wystarczało.
reason-small-pot = pula była mała, więc zachowaj wyższą na { $about } rywala.
reason-needed-later = wyższa bardziej przyda się później, na { $about } rywala.

## Watching

odds = Szanse: { $seats }
call-question = Kto wygra? Masz jeden typ i nie da się go zmienić.
call-made = 🔮 Twój typ: { $name }.
call-made-at = 🔮 Twój typ: { $name }, przy szansach { $odds }.
calls-right = 🔮 Trafiony typ: { $names }
calls-forfeited = 🔮 Typy się nie liczą, bo partia skończyła się walkowerem.
calls-no-result = 🔮 Typy się nie liczą, bo partia nie ma wyniku.
calls-voided = 🔮 Typy na tę partię też już się nie liczą.
listing-title = Teraz na tym serwerze
listing-game = ⚔️ { $names } · [oglądaj]({ $link })
listing-unseen = ⚔️ Partia na kanale { $channel }
listing-open = 🃏 { $name } zaprasza do stołu, graczy: { $count } · [dołącz]({ $link })
listing-tournament = 🏆 { $name } robi turniej, zapisanych: { $count } · [dołącz]({ $link })
listing-night = 🏆 Cotygodniowy wieczór gier, zapisanych: { $count } · [dołącz]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } zdobywa: { $badges }
       *[other] 🏅 { $names } zdobywają: { $badges }
    }
badges-held = Odznaki: { $count } z { $all }
badges-complete = Masz już wszystkie.
badge-progress = { $count } z { $goal }
badges-to-earn = { $name }: odznaki do zdobycia
badge-first-win = Pierwsza wygrana
badge-first-win-how = Wygraj partię
badge-full-table = Pełny stół
badge-full-table-how = Wygraj przy czteroosobowym stole
badge-streak = Na fali
badge-streak-how = Wygraj { games-accusative } z rzędu
badge-veteran = Weteran
badge-veteran-how = Ukończ { games-accusative }
badge-triple-war = Potrójna wojna
badge-triple-war-how = Wygraj potrójną wojnę
badge-ace-thief = Złodziej asów
badge-ace-thief-how =
    { $count ->
        [few] Przejmij { $count } asy w jednej wojnie
       *[many] Przejmij { $count } asów w jednej wojnie
    }
badge-long-shot = Czarny koń
badge-long-shot-how = Wygraj przy szansach poniżej { $count }%
badge-brink = Znad przepaści
badge-brink-how = Wygraj po spadku do { cards-genitive } lub mniej
badge-bold-call = Śmiały typ
badge-bold-call-how = Wytypuj zwycięzcę przy szansach do { $count }%
badge-seer = Jasnowidz
badge-seer-how = Wytypuj { $count } zwycięzców
badge-tournament = Mistrz
badge-tournament-how = Wygraj turniej
badge-season = W koronie
badge-season-how = Zakończ sezon na szczycie

## Tournaments

bracket-title = 🏆 Turniej
bracket-champion = 🏆 { $name } wygrywa turniej!
bracket-stopped = Turniej przerwany
bracket-entrants = System pucharowy, { count-players }. Jedna porażka i odpadasz.
bracket-round =
    { $matches ->
        [1] Finał
        [2] Półfinały
        [4] Ćwierćfinały
       *[other] 1/{ $matches } finału
    }
bracket-more = { $round }, cd.
bracket-won = ✅ **{ $winner }** wygrywa, { $loser } odpada
bracket-bye = ⏭️ { $name } ma wolny los
stage =
    { $matches ->
        [1] Finał
        [2] Półfinał
        [4] Ćwierćfinał
       *[other] 1/{ $matches } finału
    }
bracket-walkover = 🏳️ **{ $winner }** awansuje, bo { $loser } się wycofuje
round-through = Awans: { $names }
bracket-withdrawn = 🏳️ Rezygnacja: { $names }
bracket-held-up = ⏳ **Następny mecz czeka na koniec partii na tym kanale.** Jej gracze mogą nacisnąć Auto, by skończyć szybciej, a pokaże ją `/war status`.
match-won = ➡️ { $name } awansuje: { $round }.
match-final-won = 👑 { $name } wygrywa finał.
match-drawn = Ten mecz zostanie powtórzony.
champion-heading = Turniej
champion-of = Pierwsze miejsce na { $count }. Drugie zajmuje { $name }.
champion-alone = Pierwsze miejsce na { $count }. Druga osoba wycofała się z finału.
champion-no-title = Tytuł nie trafia do statystyk, bo żaden wygrany mecz się nie liczy.
alt-bracket = Drabinka turnieju.
proof-text = Losowanie i karty we wszystkich meczach wynikają z jednego ziarna, którego odcisk był podany przy zapisach.
proof-later = Pojawi się tutaj po turnieju.
night-title = 🏆 Cotygodniowy wieczór gier
night-check-in = 🏆 Wieczór gier: potwierdź obecność
night-holder = 👑 Tytułu broni: { $name }
night-next = 📅 Następny wieczór gier: **{ $date }**
night-joined = Jesteś na liście: **{ $date }**. Oznaczę cię, gdy trzeba będzie potwierdzić obecność.
night-off = Wieczór gier odwołany
night-too-few = Potrzeba było { $fewest } graczy. Obecni: { $count }.
night-missed = Nie było mnie wtedy w sieci.
night-skipped = { $name } odwołuje wieczór gier ({ $date }). Cykl trwa dalej.
series-stopped-title = Koniec cotygodniowych wieczorów gier
series-stopped =
    { $count ->
        [few] Przez { $count } tygodnie z rzędu było za mało chętnych. Moderator może wznowić cykl komendą `/war tournament`.
       *[many] Przez { $count } tygodni z rzędu było za mało chętnych. Moderator może wznowić cykl komendą `/war tournament`.
    }
check-in-call = { $role } Potwierdźcie obecność! Turniej zaczyna się { $when }.
start-hint-zone = dodaj miasto lub strefę, np. Warsaw albo UTC+2
start-hint-range = najwcześniej za minutę, najpóźniej za 14 dni
start-hint-time = podaj dzień i godzinę, np. piątek 20:00, lub za ile, np. 2h

## Records

leaderboard-wins = Najwięcej wygranych
leaderboard-rate = Najlepszy procent wygranych
leaderboard-streak = Najlepsza seria
leaderboard-wars = Najwięcej wygranych wojen
leaderboard-luck = Najwięksi farciarze
leaderboard-season = Sezon { $season }
leaderboard-by-season = Według sezonów
leaderboard-week = Ten tydzień
leaderboard-month = Ten miesiąc
leaderboard-all = Od początku
leaderboard-server = Ranking serwera
leaderboard-global = Ranking globalny
leaderboard-page = Strona { $page } z { $pages }
leaderboard-empty = Nikogo tu jeszcze nie ma. Zacznij ty: wyzwij kogoś przez `/war challenge`!
leaderboard-empty-rate = Nikt nie rozegrał jeszcze { $games } partii rankingowych. Zacznij ty: wyzwij kogoś przez `/war challenge`!
leaderboard-empty-past = W tamtym sezonie nikt nie trafił do tego rankingu.
excluded-here = 🚫 Decyzją moderacji { $name } jest poza rankingami tego serwera.
score-rate = { $percent }% wygranych z { $count } partii
score-streak = { $count } z rzędu
luck-meaning = Fart to wygrane ponad oczekiwaną liczbę
stats-title = Statystyki: { $name }
stats-none = { $name } nie ma tu jeszcze ukończonych partii. Zacznij jedną przez `/war challenge`.
stats-none-of-these = { $name } nie ma tu jeszcze ukończonych partii w tym trybie.
stats-overall = Na wszystkich serwerach i w PW: { $record }
stats-rank = Miejsce
stats-streak = Seria
stats-streaks = { $current } (rekord: { $best })
stats-form = Ostatnie
stats-rate = Procent wygranych
stats-unearned = Wygrane bez walki
card-wins = Wygrane
card-losses = Porażki
card-draws = Remisy
alt-card = { $name }: karta gracza z tymi samymi statystykami co w tekście.
stats-wars = Wygrane wojny
stats-pot = Największa pula
stats-comeback = Największy powrót
stats-from = z { cards-genitive }
stats-luck = Fart
stats-titles = Tytuły turniejowe
stats-crowns = Korony sezonów
stats-rival = Główny rywal
stats-calls = Typy
stats-deals = 🃏 Rozdania dnia
stats-share = Średni procent maksimum
stats-calls-right = Trafione: { $right } z { $made }
stats-boldest = najśmielszy przy { $odds }
stats-scope-server = Wszystkie partie na serwerze; miejsce według wygranych w tym sezonie
stats-scope-everywhere = Partie zewsząd; miejsce globalne według wygranych
stats-scope-shared = Partie rozegrane z osobą pytającą
versus-none = Nie mają jeszcze wspólnej ukończonej partii.
versus-none-of-these = Nie mają jeszcze wspólnej ukończonej partii w tym trybie.
versus-games = Bilans pojedynków: { count-games }.
versus-neither = Remisy i wygrane innych: { $count }.
versus-form = { $name } ostatnio: { $form }
versus-streaks = Najdłuższa seria: { $first } { $mine } · { $second } { $theirs }
history-title = Ostatnie partie: { $name }
history-footer = Naciśnij numer, by obejrzeć powtórkę
history-win = 🏆 Wygrana z: { $names }
history-loss = ❌ Porażka z: { $names }
history-draw = 🤝 Remis z: { $names }
mark-voided = 🚫 unieważniona
mark-unranked = poza rankingiem

## Moderators

settings-title = Ustawienia Wojny
settings-saved = Zapisano ustawienia Wojny
settings-text = Zmiany dotyczą nowych partii. Komendy ograniczysz do wybranych kanałów lub ról w: Ustawienia serwera → Integracje.
settings-mode = Domyślny tryb
settings-pictures = Obrazki
settings-pictures-value =
    { $on ->
        [1] Włączone
       *[0] Wyłączone: sam tekst
    }
settings-threads = Wątki
settings-cap = Dzienny limit
settings-cap-value = { count-games } dziennie na parę graczy
settings-language = Język
settings-season = Sezon
settings-channel = Wyniki
settings-channel-closed = Nie mogę tam pisać, więc wybierz inny `channel`.
settings-daily = Najlepsi w rozdaniu dnia
settings-daily-value =
    { $on ->
        [1] Ogłaszani
       *[0] Nieogłaszani
    }
settings-zone = Strefa czasowa
settings-nights = Następny wieczór gier
settings-usage = Rozegrano tutaj
settings-last-week = Zeszły tydzień
settings-role = Rola mistrza
role-not-given = Aby nadać rolę { $role }, potrzebuję uprawnienia Zarządzanie rolami i wyższej od niej roli, a ona nie może mieć uprawnień moderatora.
role-needs-2fa = Discord nie pozwolił mi nadać roli { $role }: ten serwer wymaga 2FA od moderatorów, więc mój właściciel musi je włączyć na swoim koncie.
role-confirm = Rola { $role } nie jest jeszcze ustawiona: nie widzę, co wolno jej na ukrytych przede mną kanałach ({ $count }). Każdy może ją wygrać fartem, więc potwierdź tylko wtedy, gdy nie otwiera niczego prywatnego i nie daje tam uprawnień.
settings-usual = Stałe zasady
settings-usual-clear = Opcje danej partii mają pierwszeństwo. `clear` usuwa jedną z tych zasad lub wszystkie.
settings-excluded = Wykluczeni z rankingów
stop-confirm = Przerwać?
stop-choose = Co chcesz przerwać?
stop-own-game = Grasz w tej partii, więc dla ciebie oznacza to jej poddanie.
stop-own-tournament = Grasz w tym turnieju, więc najpierw się wycofujesz i przegrywasz rozpoczęty mecz.
stoppable-tournament = Turniej ({ count-players }) ze wszystkimi meczami
stoppable-invitation = Zaproszenie od: { $name }
stoppable-sign-up = Zapisy na turniej, który robi { $name }
stoppable-night = Jeden wieczór gier, a cykl trwa dalej
stoppable-series = Cotygodniowy wieczór gier, na dobre
stopped = { $name } przerywa:
stopped-own = { $name } bierze w nim udział, więc najpierw się wycofuje.
gave-up-game = { $name } gra w tej partii, więc nie może jej przerwać i się poddaje:
gave-up-tournament = { $name } wycofuje się, co rozstrzyga ten turniej:
stopped-matches-count = Zakończone mecze nadal się liczą.
void-confirm = Unieważnić tę partię na tym serwerze? Kanał się o tym dowie, a decyzję można cofnąć.
voided = { $name } unieważnia tę partię, więc nie liczy się już ona na tym serwerze:
voided-own-loss = { $name } kasuje w ten sposób własną porażkę.
restored = { $name } przywraca tę partię, więc znów się ona liczy:
void-undone = ~~Ta partia została unieważniona.~~ { $name } cofa tę decyzję.
title-gone = 🏆 Wraz z nią { $name } traci tytuł z turnieju.
title-back = 🏆 { $name } odzyskuje tytuł z turnieju.
crown-moved = 👑 Korona sezonu { $season } przechodzi w ręce: { $names }.
crown-vacant = 👑 Korona sezonu { $season } nie należy teraz do nikogo.
crowns-more = 👑 Inne sezony, w których korona zmieniła właściciela: { $count }.
role-moved = Rola { $role } przechodzi w ręce: { $names }.
excluded = { $player } znika z rankingów tego serwera. Decyzja: { $name }.
included = { $player } wraca do rankingów tego serwera. Decyzja: { $name }.
season-confirm = Zakończyć sezon { $season }? Lider dostanie koronę, a ranking sezonu ruszy od zera. Tego nie da się cofnąć.
season-done = Nowy sezon się zaczął.
season-title = 👑 Koniec sezonu { $season }
season-crowned =
    { $count ->
        [one] { $names } zdobywa koronę. Wygrane: { $wins }.
       *[other] { $names } dzielą się koroną. Wygrane: po { $wins }.
    }
season-empty = Nikt nie wygrał partii rankingowej, więc nikt nie dostaje korony.
season-next = Rusza sezon { $season }. Starą tabelę znajdziesz pod `/war leaderboard season:{ $last }`.
season-ends = Kończy się { $when }.
season-role = Z koroną wiąże się rola { $role }.
champions-title = 👑 Dotychczasowi mistrzowie
champions-none = Żaden sezon nie miał tu jeszcze mistrza.
alt-podium = Podium. Od góry: { $names }.
podium-more = i jeszcze { $count }

## Privacy

privacy-title = Twoja prywatność
privacy-text =
    Przechowywane są: twoje ID z Discorda, nazwa użytkownika i pseudonim, rozegrane partie, turnieje i rozdania dnia (gdzie, kiedy, z kim i jak się potoczyły), typy, odznaki i korony, ewentualne wykluczenia z rankingów, niedawne zaproszenia oraz poniższe ustawienia. Bot nie może czytać twoich wiadomości.

    Dane służą tylko do prowadzenia gier i statystyk. Dane serwera są usuwane 30 dni po usunięciu z niego bota.
privacy-choices = Twoje ustawienia
privacy-challenges =
    { $on ->
        [1] Nikt nie może cię wyzwać. Nadal możesz dołączać do stołów i wyzywać innych na pojedynek.
       *[0] Inni mogą rzucać ci wyzwania.
    }
privacy-hidden =
    { $on ->
        [1] Nie widać cię w rankingu globalnym.
       *[0] Twoja nazwa użytkownika może pojawić się w rankingu globalnym.
    }
privacy-download = Oto wszystko, co o tobie przechowuję.
privacy-delete-confirm =
    Usunąć to wszystko, na każdym serwerze? Tego nie da się cofnąć.
    - Twoje ID i nazwy
    - Twoje partie ({ $games }), odznaki ({ $badges }), korony ({ $crowns }) i tytuły ({ $titles })
    - Twoje typy oraz wyniki i serię w rozdaniach dnia
    - Blokadę wyzwań i ukrycie: znów będzie można cię wyzwać, a nowe partie trafią do rankingu globalnego
    Twoi rywale zachowają wyniki, a zamiast ciebie będzie w nich „Były gracz”.
privacy-deleted = Twoje dane zostały usunięte.

## Refusals

refusal-no-game = Nie ma tu partii, więc zacznij ją przez `/war challenge` lub `/war open`.
refusal-game-elsewhere = Twoja partia toczy się na kanale { $channel }, więc graj tam.
refusal-only-watching = W [tej partii]({ $game }) nie masz czym zagrać, więc oglądaj albo wyzwij kogoś przez `/war challenge`.
refusal-not-begun = Gra jeszcze się nie zaczęła, więc użyj przycisków w [zaproszeniu]({ $game }).
refusal-no-match = Nie masz teraz meczu, więc śledź [turniej]({ $game }), którego drabinka ma linki do wszystkich meczów.
refusal-just-ended = Ostatnia partia tutaj już się skończyła, więc oto jej wynik.
refusal-not-your-game = Nie grasz w tej partii, więc naciśnij Typuj, by wskazać zwycięzcę, albo wyzwij kogoś przez `/war challenge` na wolnym kanale.
refusal-game-over = Ta partia się skończyła, więc zacznij nową przez `/war challenge` na wolnym kanale.
refusal-already-out = Jesteś już poza tą partią, więc usiądź wygodnie i oglądaj.
refusal-no-winner = Ta partia nie ma zwycięzcy, z którym można się zmierzyć, więc wyzwij kogoś przez `/war challenge` na wolnym kanale.
refusal-seat-is-out = Ta osoba odpadła, więc postaw na kogoś, kto wciąż gra.
refusal-calls-closed = Ta partia się skończyła, więc typuj w następnej.
refusal-calls-foregone = Ta partia jest prawie rozstrzygnięta, więc zachowaj typ na bardziej wyrównaną.
refusal-players-cannot-call = Typują widzowie, więc graj dalej i po prostu wygraj.
refusal-busy = Na tym kanale już [trwa partia]({ $game }), więc poczekaj na jej koniec albo użyj innego kanału.
refusal-busy-no-thread = Na tym kanale już [trwa partia]({ $game }), a Discord nie daje mi teraz utworzyć wątku, więc spróbuj za kilka minut albo użyj innego kanału.
refusal-yourself = Nie możesz wyzwać siebie, więc wybierz kogoś znajomego albo wskaż mnie, by zagrać solo.
refusal-other-bot = Inne boty nie mogą grać, więc wybierz człowieka albo wskaż mnie, by zagrać solo.
refusal-named-twice = { $name } występuje dwa razy, więc spróbuj ponownie i podaj każdą osobę raz.
refusal-cannot-see = { $name } nie widzi tego kanału, więc rzuć wyzwanie na takim, który widzi.
refusal-not-in-server = { $name } nie należy do tego serwera, więc wybierz kogoś stąd.
refusal-timed-out = { $name } ma przerwę i nie może odpowiedzieć, więc rzuć wyzwanie, gdy ta się skończy.
refusal-only-us-here = Ten czat widzimy tylko ty i ja, więc tutaj wyzwij mnie, a znajomych na wspólnym czacie.
refusal-no-challenges = { $name } nie przyjmuje wyzwań, ale może dołączyć do stołu, który otworzysz przez `/war open`.
refusal-pestering = Twoje trzy ostatnie wyzwania dla tej osoby ({ $name }) nie zostały przyjęte, więc odczekaj dziesięć minut albo otwórz stół przez `/war open`.
refusal-not-invited = To wyzwanie jest dla kogoś innego, ale możesz rzucić własne przez `/war challenge` na wolnym kanale.
refusal-own-challenge = To twoje wyzwanie, więc poczekaj na odpowiedź albo naciśnij Odrzuć, by je wycofać.
refusal-too-late = Ostatnie miejsce właśnie zajęto, ale możesz otworzyć stół przez `/war open` na wolnym kanale.
refusal-not-joined = Nie ma cię na liście, więc naciśnij Dołącz, jeśli chcesz zagrać.
refusal-host-cannot-leave = Jesteś gospodarzem, więc naciśnij Anuluj, jeśli nie chcesz już grać.
refusal-host-only = Może to zrobić tylko gospodarz, więc poproś tę osobę: { $name }.
refusal-mode-agreed = Ktoś zgodził się już na te zasady, więc na inny tryb wyślij nowe zaproszenie.
refusal-mode-changed = Tryb właśnie się zmienił, więc przeczytaj nowe zasady i naciśnij ponownie, jeśli się zgadzasz.
refusal-invitation-forgotten = To zaproszenie jest za stare, by je ponowić, więc użyj `/war challenge` lub `/war open`.
refusal-too-few = Potrzeba co najmniej { $fewest } graczy, więc poczekaj, aż dołączą kolejni.
refusal-tournament-here = Na tym kanale jest już turniej, więc poczekaj, aż wyłoni mistrza, albo użyj innego kanału.
refusal-tournament-begun = Turniej właśnie ruszył z twoim udziałem, więc rozegraj swój mecz albo wycofaj się przez `/war forfeit`.
refusal-no-tournament = Nie ma tu turnieju, więc otwórz go przez `/war tournament`.
refusal-not-entered = Nie grasz już w tym turnieju, więc usiądź wygodnie i oglądaj.
refusal-match-to-come = Twój następny mecz (rywal: { $names }) ruszy, gdy skończą się pozostałe, więc poczekaj, aż cię oznaczę.
refusal-rival-to-come = Zagrasz ze zwycięzcą innego meczu ({ $names }), więc poczekaj, aż cię oznaczę.
refusal-counting-down = Odliczanie do finału jeszcze trwa, więc daj widzom chwilę na typowanie.
refusal-tactics-for-two = Taktyka jest dla dwóch osób, więc zagraj jeden na jednego albo podaj inny `mode`.
refusal-tactics-has-no-options = Taktyka nie ma opcji **{ $option }**, więc pomiń ją albo podaj inny `mode`.
refusal-already-picked = Twój wybór w tej rundzie już zapadł i jest ostateczny, więc poczekaj na odkrycie kart.
refusal-no-such-card = Nie masz teraz takiej karty, więc naciśnij Niska lub Wysoka.
refusal-no-luck-in-tactics = Fart liczy się tylko w Wojnie, więc dla taktyki wybierz inne kryterium.
refusal-daily-over = Rozdanie z tamtego dnia jest zamknięte, więc zagraj dzisiejsze przez `/war daily`.
refusal-daily-spent = Twoja próba w tym rozdaniu zaczęła się przed usunięciem danych, więc wróć na następne po północy UTC.
refusal-already-shared = Ten wynik jest już tu udostępniony, więc jeśli chcesz, pochwal się nim na innym kanale.
refusal-daily-needs-server = Tabela rozdania dnia istnieje tylko na serwerach, na których jestem, więc zapytaj na jednym z nich.
refusal-daily-table-options = Tabela rozdania dnia dotyczy tego serwera i punktów, więc podaj najwyżej `period`: ten tydzień lub ten miesiąc.
refusal-not-your-rivalry = To bilans dwóch innych osób, ale każdą z nich możesz wyzwać przez `/war challenge`.
refusal-rival-not-found = Discord nie pozwolił mi znaleźć tej osoby, więc wskaż ją w `/war challenge`.
refusal-own-game-lost = Przerwanie tej partii cofnęłoby twoją porażkę, więc pozwól jej się skończyć albo poproś innego moderatora.
refusal-start-unreadable = Nie rozumiem tego terminu, więc podaj w `starts` dzień i godzinę, jak `Friday 20:00 Berlin` lub `2027-01-08 20:00 UTC`, albo czas do startu, jak `45m` lub `3d`.
refusal-start-no-time-zone = Nie znam twojej strefy czasowej, więc dodaj miasto lub przesunięcie, jak w `20:00 Berlin` czy `8pm UTC-5`, albo poproś moderatora o ustawienie `zone` w `/war-admin settings`.
refusal-zone-unknown = Nie znam takiej strefy czasowej albo pasuje ich kilka, więc podaj duże miasto po angielsku, jak `Chicago`, lub przesunięcie, jak `UTC-6`.
refusal-start-no-time = Brakuje godziny, więc dodaj ją, na przykład `20:00` lub `8pm`.
refusal-start-ambiguous = Można to odczytać na dwa sposoby, więc podaj pełny dzień i godzinę, na przykład `Friday 20:00`, albo czas do startu, na przykład `+20h`.
refusal-start-says-every = To tylko termin pierwszego wieczoru, więc dodaj `repeat:weekly`, by odbywał się co tydzień.
refusal-needs-starts = To opcja dla turnieju zapowiedzianego z wyprzedzeniem, więc podaj też dzień i godzinę w `starts`.
refusal-repeat-needs-zone = Cotygodniowy wieczór trzyma się czasu jednego miejsca, więc podaj w `starts` dzień, godzinę i strefę, jak `Friday 20:00 Berlin`.
refusal-series-here = Ten kanał ma już cotygodniowy wieczór gier, więc zakończ go przez `/war-admin end` albo użyj innego kanału.
refusal-series-over = Ten cykl wieczorów gier się zakończył, więc otwórz turniej przez `/war tournament`.
refusal-night-under-way = Wieczór gier właśnie trwa, więc zapisz się na następny, gdy ten wyłoni mistrza.
refusal-ping-not-yours = Oznaczam tylko role, które i tobie wolno tu oznaczyć, a nigdy wszystkich, więc wybierz inny `ping`.
refusal-ping-not-mine = Nie wolno mi tu oznaczać tej roli, więc zezwól na to każdemu w jej ustawieniach albo wybierz inny `ping`.
refusal-start-no-unit = To mogą być minuty, godziny lub dni, więc dodaj jednostkę, jak w `45m`, `2h` lub `3d`.
refusal-start-out-of-range = Turniej może ruszyć najwcześniej za minutę, a najpóźniej za { $days } dni, więc wybierz termin w tym zakresie.
refusal-too-many-announced = Masz tu już komplet zapowiedzianych turniejów ({ $count }), więc odwołaj któryś albo poczekaj na jego start.
refusal-needs-server = Turniej wymaga serwera, na którym jestem, więc [dodaj mnie do jakiegoś](<{ $link }>) i spróbuj tam.
refusal-replies-private = Na tym serwerze partię zobaczysz tylko ty, więc poproś administratora, by [mnie dodał](<{ $link }>), albo zagraj w PW.
refusal-cannot-post = Muszę samodzielnie publikować tu mecze, więc poproś administratora, by pozwolił mi wyświetlać ten kanał, wysyłać wiadomości i zamieszczać linki.
refusal-stale-button = Ten przycisk jest nieaktualny, więc poszukaj nowszej wiadomości albo ponów komendę.
refusal-stale-command = Ta komenda się zmieniła, więc uruchom Discorda ponownie i spróbuj jeszcze raz.
refusal-slow-down =
    { $seconds ->
        [one] Nie nadążam, więc spróbuj ponownie za { $seconds } sekundę.
        [few] Nie nadążam, więc spróbuj ponownie za { $seconds } sekundy.
       *[many] Nie nadążam, więc spróbuj ponownie za { $seconds } sekund.
    }
refusal-too-many-games = { $name } toczy już { games-accusative }, więc najpierw któraś musi się skończyć.
refusal-rematch-begun = Rewanż już się zaczął, więc graj na kanale { $channel }.
refusal-starting = Ta partia już się zaczyna, więc daj jej chwilę.
refusal-needs-bot = Na tym serwerze są moje komendy, ale nie ma mnie, więc najpierw poproś administratora, by [mnie dodał](<{ $link }>).
refusal-unreadable-game = Nie mogę odczytać tej partii, bo jest uszkodzona lub z mojej nowszej wersji, więc daj znać mojemu właścicielowi albo zastąp ją przez `/war challenge`.
refusal-no-such-game = Nie mogę pokazać ci tej partii, więc wybierz którąś z podpowiedzi lub z `/war history`.
refusal-replay-live = Ta partia jeszcze trwa, więc wróć, gdy się skończy.
refusal-bot-record = Boty nie mają statystyk, więc wskaż człowieka.
refusal-versus-self = Do bilansu pojedynków trzeba dwóch różnych osób, więc wskaż kogoś innego.
refusal-others-private = Tutaj mogę pokazać tylko twoje pojedynki, więc zapytaj na serwerze, na którym grają te osoby.
refusal-no-such-season = Na tym serwerze trwa sezon { $season }, więc wybierz ten albo wcześniejszy.
refusal-season-alone = Sezony ma tylko ranking serwera, więc użyj `season` właśnie tam, bez innego okresu ani zakresu.
refusal-still-playing = Wciąż bierzesz udział w partii lub turnieju, więc po zakończeniu naciśnij Potwierdź jeszcze raz.
refusal-admins-only = To wymaga uprawnienia Zarządzanie serwerem, więc poproś kogoś z administracji.
refusal-cannot-post-results = Nie mogę ogłaszać wyników na tym kanale, więc wybierz `channel` widoczny dla ciebie i dla mnie, na którym mogę wysyłać wiadomości oraz zamieszczać linki.
refusal-channel-in-use = Publikuję tam automatycznie, więc podaj inny `channel` albo wyłącz też `seasons` i `daily`.
refusal-role-unassignable = Tej roli nikt nie może nadać, więc utwórz dla mistrzów nową.
refusal-role-has-powers = Ta rola ma uprawnienia moderatora, a fartem może wygrać każdy, więc wybierz taką, która ich nie ma.
refusal-role-above-you = Nie możesz samodzielnie nadać tej roli, więc poproś kogoś z uprawnieniem Zarządzanie rolami i wyższą od niej rolą.
refusal-nothing-to-end = Nic się tu nie toczy, więc użyj tej komendy na kanale lub w wątku danej partii.
refusal-nothing-to-void = Na tym serwerze nie liczy się żadna zakończona partia o tym numerze, więc wybierz którąś z podpowiedzi.
refusal-already-voided = Ta partia jest już unieważniona, więc dodaj `undo:True`, jeśli chcesz ją przywrócić.
refusal-not-voided = Ta partia nadal się liczy, więc nie ma czego cofać.
refusal-already-excluded = { $name } jest już poza rankingami, więc dodaj `undo:True`, by to cofnąć.
refusal-not-excluded = { $name } nie jest na liście wykluczonych, więc sprawdź w `/war-admin settings`, kto na niej jest.
error-database = Nie mam w tej chwili dostępu do swoich danych, więc spróbuj za moment.
error-unexpected = Coś poszło nie tak po mojej stronie i trafiło do logów, więc spróbuj ponownie albo zobacz partię przez `/war status`.
