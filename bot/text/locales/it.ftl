### Italian: model-written, and follows en.ftl.

## Basics

language-name = Italiano
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } e { $last }
list-or = { $first } o { $last }
list-more =
    { $count ->
        [one] { $names } e un’altra persona
       *[other] { $names } e altri { $count }
    }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs { $second }
former-player = Anonimo
thread-name = Guerra: { $names }
thread-table = 🏆 Torneo: tavolo { $number }

## Cards and counts

card-letters = JQKA
card-joker = Jolly
card-name =
    { $value ->
        [11] fante
        [12] donna
        [13] re
        [14] asso
        [15] jolly
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
count-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
count-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
count-losses =
    { $count ->
        [one] { $count } sconfitta
       *[other] { $count } sconfitte
    }
count-draws =
    { $count ->
        [one] { $count } pareggio
       *[other] { $count } pareggi
    }
count-wars =
    { $count ->
        [one] { $count } guerra
       *[other] { $count } guerre
    }
count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
count-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
count-deals =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
count-aces =
    { $count ->
        [one] un asso
       *[other] { $count } assi
    }
count-jokers =
    { $count ->
        [one] un jolly
       *[other] entrambi i jolly
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    }

## Commands

command-war = Gioca a Guerra, il gioco di carte
command-challenge = Sfida a Guerra fino a tre persone, oppure me
command-open = Apri un tavolo a cui chiunque può unirsi
command-tournament = Apri un torneo a eliminazione da 3 a 64 persone
command-bracket = Porta qui il tabellone o le iscrizioni del canale
command-daily = Gioca la giornaliera di tattica, uguale per tutti
command-flip = Gira la tua carta
command-status = Porta qui il tavolo, senza girare carte
command-forfeit = Abbandona la partita o ritirati da un torneo
command-help = Come si gioca e le regole di questo tavolo
command-leaderboard = Guarda chi è in testa
command-stats = Le statistiche di qualcuno o un testa a testa
command-history = Le ultime partite di qualcuno
command-replay = Rivedi una partita finita e verificane la distribuzione
command-privacy = Quali dati tuoi sono salvati e come gestirli
command-war-admin = Gestisci Guerra in questo server
command-settings = Vedi o cambia le impostazioni di questo server
command-end = Ferma una partita, un torneo o un invito in questo canale
command-exclude = Togli qualcuno dalle classifiche del server o riammettilo
command-void = Annulla una partita finita nei risultati del server
command-season = Incorona chi è in testa e inizia una nuova stagione
menu-challenge = Sfida a Guerra
option-opponent = Chi sfidare; scegli me per giocare in solitaria
option-opponent2 = Una terza persona
option-opponent3 = Una quarta persona
option-players = Posti (di norma 4, o 2 in tattica)
option-mode = Come finisce la partita
option-jokers = Aggiungi due jolly, che battono gli assi
option-addition = Si girano due carte e si sommano
option-winnings = Dove vanno le carte vinte
option-short = Cosa succede a chi ha troppo poche carte per una guerra
option-fighters = Chi combatte una guerra
option-wars = Quante guerre servono per vincere
option-rounds = Dopo quanti turni vince chi ha più carte
option-down = Carte coperte in una guerra
option-peace = Vince la carta più bassa
option-minutes = Dopo quanti minuti vince chi ha più carte; 0 toglie il timer
option-tournament-mode = Come finisce ogni incontro (di norma blitz)
option-tournament-rounds = Dopo quanti turni vince l’incontro chi ha più carte
option-starts = Annuncialo in anticipo: venerdì 20:00 Rome, 45m o 2h
option-playing = Con False non partecipi
option-final = Come finisce la finale (rapida, se non indichi regole)
option-repeat = Ripetilo ogni settimana (serve Gestisci server)
option-ping = Un ruolo da menzionare una volta, al check-in
option-by = Il criterio della classifica
option-period = Quali partite contano
option-scope = Questo server o tutti
option-season = Il numero di una stagione passata
option-player = Di chi sono le partite (di norma le tue)
option-versus = Mostra il testa a testa con questa persona
option-records-mode = Tutte le partite o solo tattica
option-leaderboard-mode = Tutte le partite, solo tattica o la giornaliera
option-private = Mostra solo a te
option-game = Scegli una partita o scrivi il suo numero
option-void-game = Scegli una partita o scrivi il numero sotto il suo tavolo
option-void-undo = Ripristina una partita annullata
option-exclude-player = Scegli una persona o incolla il suo ID, se non c’è più
option-exclude-undo = Riammetti la persona
option-settings-mode = La modalità delle partite che non la indicano
option-settings-pictures = Mostra le immagini o solo il testo
option-settings-threads = Quando una partita ha un thread tutto suo
option-settings-cap = Partite classificate al giorno tra le stesse due persone
option-settings-language = La lingua dei messaggi pubblici
option-settings-clear = Un’impostazione da azzerare
option-settings-seasons = Quando finiscono le stagioni
option-settings-channel = Dove pubblicare i podi e i migliori della giornaliera
option-settings-role = Un ruolo che passa a chi vince ogni stagione
option-settings-daily = Pubblica il podio della giornaliera di ieri
option-settings-zone = Il fuso orario per l’inizio dei tornei, come Rome o UTC+2
choice-mode-classic = Classica: tutte le carte, o chi ne ha di più in 15 minuti
choice-mode-quick = Rapida: fino a 3 guerre vinte
choice-mode-blitz = Blitz: chi ha più carte dopo 15 turni
choice-mode-marathon = Maratona: tutte le carte, senza timer
choice-mode-tactics = Tattica: in due, e la carta la scegli tu
choice-winnings-shuffle = In un secondo mazzetto, mescolato quando serve
choice-winnings-bottom = Sotto il tuo mazzetto, in ordine
choice-winnings-mixed = Sotto il tuo mazzetto, mescolate
choice-short-lose = Esce dal gioco
choice-short-last-card = Combatte con l’ultima carta
choice-fighters-tied = Solo chi ha pareggiato
choice-fighters-everyone = Chiunque sia in battaglia
choice-by-wins = Vittorie
choice-by-rate = Percentuale di vittorie (da 10 partite)
choice-by-streak = Serie migliore
choice-by-wars = Guerre vinte
choice-by-luck = Sorte
choice-period-season = Stagione
choice-period-today = Oggi
choice-period-week = Settimana
choice-period-month = Mese
choice-period-all = Di sempre
choice-scope-server = Questo server
choice-scope-global = Globale
choice-only-all = Tutte le partite
choice-only-tactics = Tattica
choice-only-daily = Giornaliera
choice-threads-never = Mai
choice-threads-busy = Quando il canale è occupato
choice-threads-always = Sempre
choice-language-auto = La lingua Discord di questo server
choice-seasons-manual = Chiusura manuale
choice-seasons-weekly = Settimanale
choice-seasons-monthly = Mensile
choice-repeat-once = Una volta sola
choice-repeat-weekly = Ogni settimana
choice-clear-rules = Tutte le regole abituali
choice-clear-channel = Il canale dei risultati
choice-clear-role = Il ruolo campione
choice-clear-zone = Il fuso orario
choice-clear-one = Una regola abituale: { $name }

## Buttons

button-accept = Accetta
button-decline = Rifiuta
button-open = Apri un tavolo
button-help = Come si gioca
button-join = Partecipa
button-check-in = Check-in
button-bracket = Tabellone
button-proof = Verifica sorteggio
button-leave = Esci
button-add-bot = Aggiungi bot
button-remove-bot = Togli bot
button-begin = Inizia
button-cancel = Annulla
button-flip = Gira
button-ready = Ci sono
button-skip = Salta
button-auto = Auto
button-forfeit = Abbandona
button-predict = Pronostico
button-confirm = Conferma
button-dismiss = Annulla
button-stop = Ferma { $number }
button-undo = Ripristina
button-game-over = Partita finita
button-rematch = Rivincita
button-again = Sfida ancora
button-play-bot = Sfida il bot
button-take-on = Sfida
button-run-again = Un altro torneo
button-join-next = Iscriviti alla prossima
button-skip-night = Salta la serata
button-stop-series = Ferma le serate
button-replay = Replay
button-start = Verifica le carte
button-back = Turno prec.
button-next = Turno succ.
button-end = Fine
button-war-back = Guerra prec.
button-war-next = Guerra succ.
button-summary = Riepilogo
button-badges = Badge che mi mancano
button-champions = Albo d’oro
button-tactics-only = Solo tattica
button-daily = Gioca la giornaliera
button-share = Condividi
button-review = Analisi
button-review-other = Analizza { $name }
button-table = Classifica di oggi
button-yesterday = Partita di ieri
pick-low = Bassa
pick-middle = Media
pick-high = Alta
button-previous-page = Indietro
button-next-page = Avanti
button-refuse-challenges =
    { $on ->
        [1] Consenti le sfide
       *[0] Blocca le sfide
    }
button-hide =
    { $on ->
        [1] Mostrami in classifica globale
       *[0] Nascondimi in classifica globale
    }
button-download = Scarica i miei dati
button-delete = Elimina i miei dati

## Rules in a line

goal = Obiettivo: { $goals }
goal-all-cards = tutte le carte
goal-wars = vincere { count-wars }
goal-rounds =
    { $count ->
        [one] più carte dopo { $count } turno
       *[other] più carte dopo { $count } turni
    }
goal-minutes =
    { $count ->
        [one] più carte dopo { $count } minuto
       *[other] più carte dopo { $count } minuti
    }
rule-jokers = con i jolly
rule-addition = somma: due carte scoperte
rule-winnings-bottom = le prese vanno in fondo
rule-winnings-mixed = le prese vanno in fondo, mescolate
rule-short-last-card = l’ultima carta può combattere
rule-fighters-everyone = tutti combattono ogni guerra
rule-down =
    { $down ->
        [one] { $down } coperta in guerra
       *[other] { $down } coperte in guerra
    }
rule-peace = pace: vince la più bassa

## Help

hello-title = 👋 Ciao! Chi gioca a Guerra?
hello-text = Ho un gioco di fortuna e uno d’astuzia. **Guerra** è puro caso, da due a quattro giocatori: apri un tavolo, oppure sfida me o un amico con { $challenge }. In **tattica** la carta la scegli tu: provala in solitaria nella partita giornaliera, uguale per tutti.
help-title = Come si gioca a Guerra
help-no-embeds = Non vedi nulla qui sotto? Attiva **Mostra incorporamenti e anteprime dei link** in Impostazioni → Chat di Discord.
winning-card =
    { $peace ->
        [1] più bassa
       *[0] più alta
    }
help-intro = Si distribuisce tutto il mazzo a carte coperte. A ogni turno ognuno gira la prima carta, e la { winning-card } prende tutto. Se la { winning-card } è in parità è **guerra**: si calano altre carte, si combatte un’altra battaglia e chi vince le prende tutte.
help-this-table = Le regole di questo tavolo
help-usual-rules = Le regole abituali qui
war-down =
    { $down ->
        [1] una carta coperta
        [3] tre carte coperte
       *[other] { $down } carte coperte
    }
explain-plain = L’asso è la carta più alta e i semi non contano. In guerra cali { war-down } e una scoperta.
explain-addition = Somma: giri due carte e le sommi (fante 11, donna 12, re 13, asso 14). In guerra cali { war-down } e due scoperte.
explain-jokers = I due jolly valgono 15, stanno sopra gli assi e pareggiano tra loro.
explain-winnings-shuffle = Le carte vinte vanno in un secondo mazzetto, che si mescola quando finisce il primo.
explain-winnings-bottom = Le carte vinte vanno in fondo al tuo mazzetto, prima le tue. Dopo la distribuzione non si mescola più.
explain-winnings-mixed = Ogni piatto viene mescolato e poi va in fondo al tuo mazzetto.
explain-short-lose = Se non hai abbastanza carte per finire una guerra, sei fuori.
explain-short-last-card = Se non hai abbastanza carte per una guerra, cali quelle che hai e combatti con l’ultima.
explain-fighters-tied = Va in guerra solo chi ha pareggiato. Le carte degli altri restano nel piatto.
explain-fighters-everyone = Se la battaglia è pari vanno in guerra tutti, qualunque carta abbiano.
explain-peace = Pace: la più bassa prende il piatto, e la guerra scoppia tra le più basse.
explain-count = Raggiunto il limite, si finisce il turno in corso. In caso di parità in testa si continua.
help-pace-title = Il tuo ritmo
help-pace =
    { "**Gira**" } scopre la tua carta. **Salta** gira per te fino alla prossima guerra. **Auto** gira per te finché non lo ripremi o giri tu.
    Qualcuno è lento? Cinque secondi dopo la prima carta, gira di nuovo per scoprire la sua. Dopo un minuto di silenzio il posto passa in automatico, così ogni partita finisce.
help-commands-title = Comandi
help-commands =
    `/war challenge`, `/war open` e `/war tournament` avviano le partite. Con `mode:tactics` la carta la scegli tu.
    `/war flip`, `/war status`, `/war bracket` e `/war forfeit` servono a giocarle.
    `/war daily` è una partita al giorno, uguale per tutti.
    `/war leaderboard`, `/war stats`, `/war history` e `/war replay` mostrano com’è andata.
    Con `/war privacy` gestisci i tuoi dati.
help-fair-title = Carte senza trucchi
help-fair = La distribuzione e ogni mescolata sono fissate prima di girare la prima carta. L’invito mostra l’impronta del mazzo. A partita finita, `/war replay` ne mostra il seed e spiega come confrontarli.
hint-add-bot = Questo server ha i miei comandi ma non me, quindi le partite non sono classificate e non ci sono thread né tornei. Un admin può [aggiungermi](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } dichiara Guerra!
invite-rematch = ⚔️ { $name } vuole la rivincita!
invite-open = 🃏 { $name } apre un tavolo
invite-tournament = 🏆 { $name } apre un torneo
invite-ready = ci sta
invite-waiting = *ci pensa…*
invite-free-seat = posto libero
invite-declined = { $name } ha rifiutato.
invite-host-starts = { $name } può premere Inizia per giocare con chi ci sta.
invite-host-must-start = Hanno risposto tutti. **{ $name }** deve premere Inizia per giocare con chi ci sta.
invite-entrants = **Iscritti: { $count }** (da { $fewest } a { $most })
sign-up-host-starts = Lo avvia chi organizza o un moderatore.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Gli iscritti ricevono un ping per il check-in { $minutes } minuti prima.
sign-up-role = Anche { $role }.
sign-up-check-in = 🏆 Check-in per il torneo di { $name }
sign-up-starts-soon = Inizia { $when }, con chi ha fatto il check-in. Ci si può ancora iscrivere.
sign-up-held-up = ⏳ Inizia appena finisce l’altro torneo di questo canale.
sign-up-checked-in = **Presenti: { $count }** su { $all }
final-rules = **La finale** · { $rules }
invite-expires = Aperto fino alle { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] A mano può bastare { $taps } tocco, e circa { $minutes } min.
       *[other] A mano, circa { $taps } tocchi o { $minutes } min. Con Auto fai prima.
    }
invite-change-mode = Cambia modalità
invite-unranked = Questa partita non sarà classificata: il limite è di { count-games } al giorno tra le stesse persone.
closed-declined-title = Sfida rifiutata
closed-declined = { $name } ha rifiutato. Chiunque può riprovare con `/war challenge`.
closed-cancelled-title = Invito annullato
closed-cancelled = L’invito di { $name } è stato annullato.
closed-expired-title = Invito scaduto
closed-expired = L’invito di { $name } è scaduto. Nessuno perde nulla.
closed-replaced-title = Invito sostituito
closed-replaced = { $name } ne ha mandato uno nuovo.
closed-too-few-title = Torneo annullato
closed-too-few = Al torneo di { $name } servivano { $fewest } giocatori. Presenti: { $count }.
closed-moved-title = Si gioca!
closed-moved = { $names } giocano in { $thread }.
take-on-question = Non eri in quella partita. Vuoi sfidare chi l’ha vinta, **{ $name }**, uno contro uno e con le stesse regole?
moved-down = ⬇️ continua sotto

## The board

title-round = Turno { $round }
title-after-round = Dopo il turno { $round }
title-war =
    { $depth ->
        [1] ⚔️ GUERRA!
        [2] 💥 DOPPIA GUERRA!
        [3] 🔥 TRIPLA GUERRA!
       *[other] 🔥 GUERRA × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] La guerra è decisa
        [2] La doppia guerra è decisa
        [3] La tripla guerra è decisa
       *[other] La guerra × { $depth } è decisa
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 assente
seat-out = fuori
seat-forfeited = abbandono
seat-wars = { $won }/{ $target } guerre
news-centre =
    { $count ->
        [one] Al centro c’è { $count } carta per chi vince la prossima presa.
       *[other] Al centro ci sono { $count } carte per chi vince la prossima presa.
    }
news-centre-won =
    { $count ->
        [one] Compresa la carta avanzata.
       *[other] Comprese le { $count } al centro.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } turno saltato: { $gains }
       *[other] ⏩ { $count } turni saltati: { $gains }
    }
news-jump-even = tutto invariato
news-round-won =
    { $name } prende { count-cards }:
    { $best } batte { $second }.
news-round-recalled =
    Ultima presa, { $count } a { $name }:
    { $best } batte { $second }.
news-war-recalled =
    Ultima presa, { $count } a { $name }:
    un bottino di guerra.
news-war-won = 👑 { $name } vince la guerra e **{ count-cards }**: { $best } batte { $second }.
news-walkover = 👑 { $name } vince la guerra e **{ count-cards }** senza combattere.
news-outlasts = Anche { $name } è a corto, ma resisterebbe di più.
news-tie =
    { $depth ->
        [1] { $names } pareggiano, { $card } contro { $card }. È guerra!
       *[other] { $names } pareggiano ancora, { $card } contro { $card }!
    }
news-everyone-fights = Combattono tutti.
news-sitting-out =
    { $count ->
        [one] { $names } salta questa guerra.
       *[other] { $names } saltano questa guerra.
    }
news-how-to-war =
    Ora: { $down } { $down ->
        [one] coperta
       *[other] coperte
    }, { $up } { $up ->
        [one] scoperta
       *[other] scoperte
    }.
news-declare = { "**DI - CHIA - RO - GUERRA!**" }
news-last-card = { $name } è a corto per una guerra intera e combatte con l’ultima carta.
news-too-short =
    { $held ->
        [0] 💀 { $name } non ha più carte per la guerra ed è fuori.
        [one] 💀 { $name } ha { $held } carta, ma per la guerra ne servono { $needed }: è fuori.
       *[other] 💀 { $name } ha { $held } carte, ma per la guerra ne servono { $needed }: è fuori.
    }
news-ran-out = 💀 { $name } ha finito le carte.
news-forfeit = 🏳️ { $name } abbandona e le sue carte escono dal gioco.
news-pot-gone = { $name } ha abbandonato: il piatto di { count-cards } esce dal gioco.
news-pot-left = Nessuno può combattere: il piatto di { count-cards } resta al centro.
news-captured =
    Catturate coperte a { $name }:
    { $cards }
news-prizes = 😱 Tra cui **{ $prizes }**!
news-time-up = ⌛ Tempo scaduto! Questo è l’ultimo turno.
news-shared-lead = ⚖️ Limite raggiunto, ma in testa c’è parità: si continua finché qualcuno passa avanti.
waiting = Tocca a { $names }.
waiting-slow = Tocca a { $names }. { $waiter }: gira ancora per fare prima.
waiting-nobody = Il tavolo gioca da solo.
waiting-make-up = ⌛ Tempo scaduto. Si recuperano le attese fino al turno { $round }.
waiting-countdown = 🔮 **Chi vincerà?** Si inizia { $when }.
status-pot = Piatto: { $count }
status-rounds-left =
    { $count ->
        [one] Manca { $count } turno
       *[other] Mancano { $count } turni
    }
status-ends = Il tempo scade { $when }
status-owed = poi +{ $count } turni di recupero
status-called-off = Annullata { $when } se non giocano tutti
footer-game = Partita { $id }
footer-fingerprint = Impronta { $fingerprint }
footer-id = ID { $id }
aside-skip = Con Salta vai alla prossima guerra
aside-hurried = Girata per { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } rimescola
       *[other] { $names } rimescolano
    }
alt-table = Il tavolo da gioco. { $seats }
alt-seat = { $name } mostra { $cards } e ha { count-cards }.
alt-no-card = zero carte
forfeit-confirm = Vuoi abbandonare la partita? Conta come sconfitta.
forfeit-done = Hai abbandonato.
withdraw-confirm = Vuoi ritirarti dal torneo? Un incontro già iniziato conta come sconfitta.
leave-confirm = Vuoi togliere il tuo nome dalla lista?
begin-confirm = Vuoi iniziare ora, prima dell’orario annunciato? Se il check-in è aperto, gioca solo chi l’ha fatto.
cancel-confirm = Vuoi annullare il torneo? Il canale saprà che l’hai fatto tu.
withdraw-done = Hai lasciato il torneo.
dismissed = Annullato. Non è cambiato nulla.
done = Fatto.

## The end

title-win = 🏆 Vince { $name }!
title-draw = Pareggio
title-stopped = Partita interrotta
title-called-off = Partita annullata
last-round = Ultimo turno: { $best } batte { $second }, e { $name } ne prende { $count }.
last-war = ⚔️ L’ultima guerra: { $best } batte { $second }, e { $name } ne prende { $count }.
last-tie = ⚔️ Ultimo turno: { $names } pareggiano, { $card } contro { $card }.
ending-last-standing = Dopo { count-rounds }, solo { $name } ha ancora carte.
ending-too-short =
    { $count ->
        [one] { $names } aveva troppo poche carte per la guerra: dopo { count-rounds } resta solo { $name }.
       *[other] { $names } avevano troppo poche carte per la guerra: dopo { count-rounds } resta solo { $name }.
    }
ending-wars = { $name } vince { count-wars } prima di tutti, in { count-rounds }.
ending-rounds = { $name } ha più carte dopo { count-rounds }.
ending-time = Tempo scaduto: { $name } ha più carte dopo { count-rounds }.
ending-made-up = Si è giocato oltre il tempo per recuperare le attese.
ending-forfeit = { $quitter } abbandona dopo { count-rounds } e resta solo { $name }.
ending-forfeit-early = { $quitter } abbandona prima del primo turno e resta solo { $name }.
ending-draw = { $names } hanno finito le carte insieme, dopo { count-rounds }.
ending-stopped = Un moderatore ha interrotto la partita. Non vince nessuno.
ending-called-off = Nessuna mossa da { $names } in { $minutes } minuti: nessuno vince né perde.
absences = 💤 Assenze: { $names }
absence =
    { $count ->
        [0] { $name } dal turno { $round }
        [one] { $name } al turno { $round }, con { $count } scelta a caso
       *[other] { $name } dal turno { $round }, con { $count } scelte a caso
    }
field-seed = Seed
field-fingerprint = Impronta del mazzo
field-check = Verifica tu
check-source = `warbot` è il programma dietro questo bot: [lo trovi qui](<{ $link }>).
check-ask-host = `warbot` è il programma dietro questo bot. Chiedi il codice sorgente a chi lo gestisce ed esegui `pip install .` in quella cartella.
summary-pot = 💰 Piatto più ricco: { count-cards } a { $name }, al turno { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; la più lunga è stata doppia, al turno { $round }
        [3] ⚔️ { count-wars }; la più lunga è stata tripla, al turno { $round }
       *[other] ⚔️ { count-wars }; la più lunga è stata una guerra × { $depth }, al turno { $round }
    }
highlight-run = 🔥 Serie più lunga: { $name }, con { $count } turni
highlight-comeback = 📈 { $name } ha rimontato da { count-cards } su { $dealt }.
highlight-odds = 🎲 { $name } ha vinto con appena { $odds } di probabilità.
highlight-war =
    { $depth ->
        [2] 💥 { $name } ha preso { count-cards } in una doppia guerra.
        [3] 💥 { $name } ha preso { count-cards } in una tripla guerra.
       *[other] 💥 { $name } ha preso { count-cards } in una guerra × { $depth }.
    }
summary-lead = 🔁 Sorpassi in testa: { $count }
summary-low = 📉 Punto più basso: al turno { $round } { $name } aveva solo { count-cards }
remark-streak = ✨ { $name } ne ha vinte { $count } di fila.
remark-best-streak = ✨ { $name } ne ha vinte { $count } di fila: è la sua serie migliore!
remark-biggest-pot = ✨ Record personale per { $name }: un piatto di { count-cards }.
remark-comeback = ✨ Record personale per { $name }: una rimonta da { count-cards }.
remark-forfeit-counts = La vittoria conta: { $name } era in testa dopo almeno { $count } turni.
remark-forfeit-unearned = La sconfitta conta, ma la vittoria non va in classifica: serve essere in testa dopo almeno { $count } turni.
remark-never-acted = La vittoria non va in classifica: { $name } non ha fatto mosse.
new-ranks = 📊 Questa stagione: { $ranks }
remark-unranked = Non classificata: oltre il limite di { count-games } al giorno tra le stesse persone. Conta comunque nelle statistiche.
remark-unranked-here = Non classificata in questo server: oltre il limite di { count-games } al giorno tra le stesse persone. Conta comunque nelle statistiche.
remark-unranked-globally = Fuori dalla classifica globale: oltre il limite di { count-games } al giorno tra le stesse persone.
alt-chart = Un grafico delle carte di ogni giocatore in { count-rounds }, con le guerre evidenziate.
alt-victory = Primo posto: { $names }. Con le ultime carte, i piazzamenti e un grafico di { count-rounds }.
title-deal = La distribuzione
footer-replay = Replay: turno { $round } di { $last }

## Tactics

tactics-goal = Tattica: scegli tu la carta, vince chi fa più punti
tactics-length = Una dozzina di scelte, circa 3 min.
tactics-prize = Premio: { $points }
tactics-pot = In palio: { $cards }
seat-picked = ✅ ha scelto
seat-choosing = 🤔 ci pensa
seat-awaited = *non c’è ancora*
tactics-picked = ha scelto { $pick }
tactics-drawn = 💤 { $pick }, a caso
tactics-how =
    La più alta prende il premio.
    Poi si scartano. Contano i punti.
tactics-round-won =
    { $name } prende { count-points }:
    { $best } batte { $second }
tactics-war-won =
    👑 { $name } prende **{ count-points }**:
    { $best } batte { $second } in guerra
tactics-tie =
    { $first } contro { $second }: guerra!
    Nel piatto restano { count-points }.
tactics-last-tie =
    { $first } contro { $second }: parità.
    A nessuno gli ultimi { count-points }.
tactics-prompt = Scegli una carta, in segreto.
tactics-face-down = Le carte si scoprono quando ci siete entrambi.
tactics-last-card = Le ultime carte si giocano da sole.
tactics-left = Punti rimasti: { $count }
tactics-clock = Il tempo scade { $when }
aside-drawn = Scelta a caso per { $names }
tactics-no-flip = In tattica la carta si sceglie: premi **Bassa**, **Media** o **Alta** sotto il tavolo.
tactics-ending-points = { $name } vince di { count-points }.
tactics-ending-early = { $name } è avanti di { count-points }, con solo { $left } ancora in palio.
tactics-ending-draw = Si chiude a { count-points } per parte.
alt-tactics-result = Il punteggio finale: { $scores }. Con chi ha preso ogni premio.
tactics-help-title = Come si gioca a tattica
tactics-help-intro = È Guerra, ma la carta la scegli tu. Ne avete tre a testa, scoperte, e si gira un premio. Scegliete in segreto, e la carta più alta prende il premio. Non sprecare un asso per un 2.
tactics-help-rules =
    - I premi sono 13 e valgono da 2 a 14 punti: fante 11, donna 12, re 13, asso 14.
    - Le due carte si scartano e ne pescate un’altra a testa. Ognuno ha una carta per valore.
    - Con due carte uguali è **guerra**: il premio resta e si somma al successivo.
tactics-help-end = - Vince chi fa più punti. La partita finisce appena il distacco è incolmabile.
tactics-help-pace = { "**Bassa**" }, **Media** e **Alta** scelgono quella tua carta, e la scelta è definitiva. Dopo { $seconds } secondi ne esce una a caso, e dopo due volte di fila non ti si aspetta più finché non torni a giocare.

## The daily deal

daily-name = Giornaliera { $day }
daily-rule = Un tentativo, la classifica chiude { $when }
daily-rule-late = Partita di ieri, chiude { $when }
daily-place = 📊 Oggi **{ $rank }º posto** su { $count } in questo server
daily-streak =
    { $count ->
        [one] 🔥 { $count } giorno di fila
       *[other] 🔥 { $count } giorni di fila
    }
daily-next = 🃏 La prossima giornaliera arriva { $when }.
daily-best = I migliori della giornaliera { $day }
daily-played = Giocatori qui: { $count }
daily-first =
    Le carte blu sono tue. Scegline una, come me: la più alta prende il premio, { $prize }, da **{ count-points }**.
    Ogni carta si gioca una volta e i premi sono 13: tieni le alte per i più ricchi.
daily-measure = 🎯 Il massimo era **{ $best }**. Modi di giocarla che hai battuto: **{ $share }**.
daily-perfect = 🎯 **Perfetto!** È il massimo punteggio possibile.
daily-late = 🕓 Conta per serie e statistiche, ma non per la classifica del giorno.
daily-closed = Seed della giornaliera { $day }: { $seed }
daily-score-of = { count-points } su { $best } possibili
daily-table-empty = Qui nessuno ha finito una giornaliera in questo periodo. Comincia tu!
daily-share-meaning = Somma dei punteggi, in % sul massimo del giorno
daily-help-end = - Si giocano tutti i 13 turni, contro di me, e i tuoi punti sono il tuo risultato.
daily-help-pace = Niente timer, un solo tentativo. Quel giorno tutti hanno le stesse carte, e a scelte uguali seguono risposte uguali. La partita resta aperta anche il giorno dopo, così non perdi la serie.
review-total = Vantaggio ceduto, sorte a parte: **{ $points }** punti
review-clean = ✨ **Partita pulita!** Nessuna scelta è costata molto. Il resto l’ha fatto la sorte.
review-empty = Da questo posto non ci sono scelte da analizzare.
review-costs = Costo di ogni turno, in punti: { $costs }
review-cost = costo { $points }
review-any-round = Guarda un turno
review-advice = Non { $played } ma { $better }: { $why }
review-best = { $played } era la scelta migliore, o buona quanto le altre.
review-close = { $played } andava bene, { $better } era appena meglio.
review-drawn = 💤 Questa carta è uscita a caso.
review-chances = Probabile scelta rivale: { $cards }
review-chances-strong = Lì un giocatore forte sceglie: { $cards }
reason-win-it = il piatto lo meritava, e così batti la sua carta, { $about }.
reason-tie-it = pareggia con la sua carta, { $about }, e salva il piatto per una guerra.
reason-cannot-win = nessuna delle due batteva nemmeno { $about }, quindi sacrifica la più bassa.
reason-win-cheaper = batte le stesse carte, fino a { $about }, e ti lascia la più alta.
reason-likely-high = era probabile una carta alta, come { $about }, quindi perdi con poco.
reason-likely-low = era probabile una carta bassa, come { $about }, quindi bastava.
reason-small-pot = il piatto era povero, quindi tieni la più alta per la sua carta, { $about }.
reason-needed-later = la più alta rende di più dopo, contro la sua carta, { $about }.

## Watching

odds = Probabilità: { $seats }
call-question = Chi vincerà? Hai un solo pronostico, ed è definitivo.
call-made = 🔮 Punti su { $name }.
call-made-at = 🔮 Punti su { $name } (probabilità: { $odds }).
calls-right = 🔮 Pronostico azzeccato: { $names }
calls-forfeited = 🔮 I pronostici non contano: la partita è finita per abbandono.
calls-no-result = 🔮 I pronostici non contano: la partita non ha un risultato.
calls-voided = 🔮 Non contano più nemmeno i suoi pronostici.
listing-title = In corso in questo server
listing-game = ⚔️ { $names } · [guarda]({ $link })
listing-unseen = ⚔️ Una partita in { $channel }
listing-open = 🃏 Tavolo di { $name }, posti presi: { $count } · [partecipa]({ $link })
listing-tournament = 🏆 Torneo di { $name }, iscritti: { $count } · [partecipa]({ $link })
listing-night = 🏆 Serata di gioco settimanale, iscritti: { $count } · [partecipa]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } ottiene { $badges }
       *[other] 🏅 { $names } ottengono { $badges }
    }
badges-held = Badge: { $count } su { $all }
badges-complete = Li hai ottenuti tutti.
badge-progress = { $count } su { $goal }
badges-to-earn = Badge che mancano a { $name }
badge-first-win = Prima vittoria
badge-first-win-how = Vinci una partita
badge-full-table = Tavolo pieno
badge-full-table-how = Vinci a un tavolo da quattro
badge-streak = Inarrestabile
badge-streak-how = Vinci { $count } partite di fila
badge-veteran = Vecchia guardia
badge-veteran-how = Finisci { $count } partite
badge-triple-war = Tripla guerra
badge-triple-war-how = Vinci una tripla guerra
badge-ace-thief = Furto d’assi
badge-ace-thief-how = Cattura { $count } assi in una guerra
badge-long-shot = Outsider
badge-long-shot-how = Vinci con meno di { $count } probabilità su 100
badge-brink = Per un pelo
badge-brink-how = Vinci rimontando da { $count } carte o meno
badge-bold-call = Bell’azzardo
badge-bold-call-how = Indovina un vincitore con al più { $count } probabilità su 100
badge-seer = Veggente
badge-seer-how = Indovina { $count } vincitori
badge-tournament = Coppa in mano
badge-tournament-how = Vinci un torneo
badge-season = Testa coronata
badge-season-how = Chiudi una stagione in testa

## Tournaments

bracket-title = 🏆 Torneo
bracket-champion = 🏆 { $name } vince il torneo!
bracket-stopped = Torneo interrotto
bracket-entrants = Eliminazione diretta a { $count }. Chi perde è fuori.
bracket-round =
    { $matches ->
        [1] Finale
        [2] Semifinali
        [4] Quarti
        [8] Ottavi
        [16] Sedicesimi
        [32] Trentaduesimi
       *[other] Turno a { $players }
    }
bracket-more = { $round } (continua)
bracket-won = ✅ **{ $winner }** batte { $loser }
bracket-bye = ⏭️ { $name } passa senza giocare
stage =
    { $matches ->
        [1] Finale
        [2] Semifinale
        [4] Quarti
        [8] Ottavi
        [16] Sedicesimi
        [32] Trentaduesimi
       *[other] Turno a { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** passa per il ritiro di { $loser }
round-through = Al turno successivo: { $names }
bracket-withdrawn = 🏳️ Ritiri: { $names }
bracket-held-up = ⏳ **Il prossimo incontro aspetta la fine della partita in questo canale.** Chi la gioca può premere Auto per fare prima, e `/war status` la mostra.
match-won = ➡️ { $name } passa il turno: { $round }.
match-final-won = 👑 { $name } vince la finale.
match-drawn = L’incontro si rigioca con nuove carte.
champion-heading = Torneo
champion-of = Primo posto su { $count }, davanti a { $name }.
champion-alone = Primo posto su { $count }, con la finale vinta per ritiro.
champion-no-title = Non vale un titolo, perché non ha vinto nessun incontro valido.
alt-bracket = Il tabellone del torneo.
proof-text = Il sorteggio e le carte di ogni incontro derivano da un solo seed, la cui impronta era nelle iscrizioni.
proof-later = Comparirà qui a torneo finito.
night-title = 🏆 Serata di gioco settimanale
night-check-in = 🏆 Check-in per la serata di gioco
night-holder = 👑 Detiene il titolo: { $name }
night-next = 📅 Prossima serata di gioco: **{ $date }**
night-joined = Sei in lista per **{ $date }**. Ti manderò un ping per il check-in.
night-off = Serata di gioco annullata
night-too-few = Servivano { $fewest } giocatori. Presenti: { $count }.
night-missed = A quell’ora ero offline.
night-skipped = { $name } ha annullato la serata di { $date }. Le prossime restano in programma.
series-stopped-title = Le serate di gioco settimanali sono finite
series-stopped = Troppo pochi presenti per { $count } settimane di fila. Un moderatore può farle ripartire con `/war tournament`.
check-in-call = { $role } Il check-in è aperto! Il torneo inizia { $when }.
start-hint-zone = aggiungi città o fuso, come Rome o UTC+2
start-hint-range = deve essere tra un minuto e 14 giorni da ora
start-hint-time = indica giorno e ora, come venerdì 20:00, o un’attesa, come 2h

## Records

leaderboard-wins = Più vittorie
leaderboard-rate = Miglior percentuale di vittorie
leaderboard-streak = Serie migliore
leaderboard-wars = Più guerre vinte
leaderboard-luck = Baciati dalla sorte
leaderboard-season = Stagione { $season }
leaderboard-by-season = Per stagione
leaderboard-week = Questa settimana
leaderboard-month = Questo mese
leaderboard-all = Di sempre
leaderboard-server = Classifica del server
leaderboard-global = Classifica globale
leaderboard-page = Pagina { $page } di { $pages }
leaderboard-empty = Non c’è ancora nessuno. Comincia tu: sfida un amico con `/war challenge`!
leaderboard-empty-rate = Nessuno ha ancora giocato { $games } partite classificate. Comincia tu: sfida un amico con `/war challenge`!
leaderboard-empty-past = In quella stagione qui non c’era nessuno in classifica.
excluded-here = 🚫 Un moderatore ha tolto { $name } dalle classifiche di questo server.
score-rate = { $percent }% di vittorie su { count-games }
score-streak = { $count } di fila
luck-meaning = La sorte conta le vittorie oltre quelle attese
stats-title = Statistiche di { $name }
stats-none = { $name } non ha ancora finito partite qui. Iniziane una con `/war challenge`.
stats-none-of-these = { $name } non ha ancora finito partite in questa modalità qui.
stats-overall = In tutti i server e nei DM: { $record }
stats-rank = Posizione
stats-streak = Serie
stats-streaks = { $current } (record { $best })
stats-form = Ultime
stats-rate = % di vittorie
stats-unearned = Vittorie a tavolino
card-wins = Vittorie
card-losses = Sconfitte
card-draws = Pareggi
alt-card = La scheda di { $name }, con gli stessi dati del testo.
stats-wars = Guerre vinte
stats-pot = Piatto più ricco
stats-comeback = Miglior rimonta
stats-from = da { count-cards }
stats-luck = Sorte
stats-titles = Titoli nei tornei
stats-crowns = Corone stagionali
stats-rival = Rivale di sempre
stats-calls = Pronostici
stats-deals = 🃏 Giornaliere
stats-share = Media sul massimo
stats-calls-right = { $right } su { $made } a segno
stats-boldest = il più audace: { $odds }
stats-scope-server = Tutte le partite in questo server; posizione per vittorie in stagione
stats-scope-everywhere = Tutte le partite, ovunque; posizione globale per vittorie
stats-scope-shared = Partite giocate con chi ha fatto la richiesta
versus-none = Non hanno ancora finito una partita insieme.
versus-none-of-these = Non hanno ancora finito una partita insieme in questa modalità.
versus-games = Testa a testa su { count-games }.
versus-neither = Pareggiate o vinte da altri: { $count }.
versus-form = Ultime di { $name }: { $form }
versus-streaks = Serie più lunga: { $first } { $mine } · { $second } { $theirs }
history-title = Ultime partite di { $name }
history-footer = Premi un numero per rivedere quella partita
history-win = 🏆 Vinta contro { $names }
history-loss = ❌ Persa contro { $names }
history-draw = 🤝 Pareggiata con { $names }
mark-voided = 🚫 annullata
mark-unranked = non classificata

## Moderators

settings-title = Impostazioni di Guerra
settings-saved = Impostazioni di Guerra salvate
settings-text = Le modifiche valgono per le nuove partite. Per limitare i comandi ad alcuni canali o ruoli, usa Impostazioni del server → Integrazioni.
settings-mode = Modalità predefinita
settings-pictures = Immagini
settings-pictures-value =
    { $on ->
        [1] Sì
       *[0] No: solo testo
    }
settings-threads = Thread
settings-cap = Limite giornaliero
settings-cap-value = { count-games } al giorno per coppia
settings-language = Lingua
settings-season = Stagione
settings-channel = Risultati
settings-channel-closed = Lì non posso scrivere: scegli un altro `channel`.
settings-daily = Podio della giornaliera
settings-daily-value =
    { $on ->
        [1] Pubblicato
       *[0] Non pubblicato
    }
settings-zone = Fuso orario
settings-nights = Prossima serata di gioco
settings-usage = Giocato qui
settings-last-week = Settimana scorsa
settings-role = Ruolo campione
role-not-given = Per assegnare { $role } mi servono Gestisci ruoli e un ruolo più alto, e non deve dare poteri di moderazione.
role-needs-2fa = Discord non mi lascia assegnare { $role }: questo server richiede la 2FA ai moderatori, quindi chi mi gestisce deve attivarla sul proprio account.
role-confirm = { $role } non è ancora impostato: non vedo cosa può fare nei canali che mi sono nascosti ({ $count }). Chiunque può vincerlo per pura fortuna, quindi conferma solo se lì non apre nulla di privato e non ha poteri.
settings-usual = Regole abituali
settings-usual-clear = Le opzioni della singola partita hanno la precedenza. `clear` azzera una di queste regole, o tutte.
settings-excluded = Fuori dalle classifiche
stop-confirm = Vuoi interrompere?
stop-choose = Cosa vuoi interrompere?
stop-own-game = Hai un posto in quella partita, quindi per te è un abbandono.
stop-own-tournament = Sei in quel torneo, quindi prima ti ritiri e perdi l’eventuale incontro già iniziato.
stoppable-tournament = Il torneo a { $count }, con tutti i suoi incontri
stoppable-invitation = L’invito di { $name }
stoppable-sign-up = Le iscrizioni al torneo di { $name }
stoppable-night = Una sola serata di gioco; le prossime restano
stoppable-series = Le serate di gioco settimanali, per sempre
stopped = { $name } ha interrotto:
stopped-own = { $name } partecipava, quindi prima ha dato forfait.
gave-up-game = { $name } ha un posto in questa partita, quindi non può interromperla e abbandona:
gave-up-tournament = Il ritiro di { $name } ha deciso questo torneo:
stopped-matches-count = Gli incontri finiti restano validi.
void-confirm = Vuoi togliere questa partita dai risultati del server? Il canale viene avvisato, e potrai ripristinarla.
voided = { $name } ha annullato questa partita, che non conta più in questo server:
voided-own-loss = A perderla era proprio { $name }.
restored = { $name } ha ripristinato questa partita, che torna a contare:
void-undone = ~~Questa partita era stata annullata.~~ { $name } l’ha ripristinata.
title-gone = 🏆 { $name } perde così anche il titolo del torneo.
title-back = 🏆 { $name } riprende il titolo del torneo.
crown-moved = 👑 La corona della stagione { $season } passa a { $names }.
crown-vacant = 👑 La corona della stagione { $season } ora è vacante.
crowns-more = 👑 Altre stagioni la cui corona è passata di mano: { $count }.
role-moved = { $role } ora va a { $names }.
excluded = { $name } ha tolto { $player } dalle classifiche di questo server.
included = { $name } ha riammesso { $player } nelle classifiche di questo server.
season-confirm = Vuoi chiudere la stagione { $season }? Chi è in testa riceve la corona e la classifica stagionale riparte da zero. Non si può tornare indietro.
season-done = La nuova stagione è iniziata.
season-title = 👑 La stagione { $season } è finita
season-crowned =
    { $count ->
        [one] { $names } conquista la corona. Vittorie: { $wins }.
       *[other] { $names } si dividono la corona. Vittorie a testa: { $wins }.
    }
season-empty = Nessuno ha vinto una partita classificata, quindi la corona resta vacante.
season-next = Inizia ora la stagione { $season }. La vecchia classifica resta su `/war leaderboard season:{ $last }`.
season-ends = Finisce { $when }.
season-role = Con la corona arriva anche { $role }.
champions-title = 👑 Albo d’oro
champions-none = Qui nessuna stagione ha ancora avuto un campione.
alt-podium = Un podio. Dall’alto: { $names }.
podium-more = +{ $count }

## Privacy

privacy-title = La tua privacy
privacy-text =
    Dati salvati su di te: ID, nome utente e nickname di Discord, le partite, i tornei e le giornaliere che hai giocato (dove, quando, con chi e con che esito), i tuoi pronostici, badge e corone, eventuali esclusioni dalle classifiche, i tuoi inviti recenti e le scelte qui sotto. Il bot non può leggere i tuoi messaggi.

    Servono solo a gestire le partite e a conservarne i risultati. I dati di un server vengono eliminati 30 giorni dopo la rimozione del bot.
privacy-choices = Le tue scelte
privacy-challenges =
    { $on ->
        [1] Nessuno può sfidarti. Puoi comunque unirti ai tavoli e sfidare gli altri.
       *[0] Gli altri possono sfidarti.
    }
privacy-hidden =
    { $on ->
        [1] Non compari nella classifica globale.
       *[0] Il tuo nome utente può comparire nella classifica globale.
    }
privacy-download = Ecco tutti i dati salvati su di te.
privacy-delete-confirm =
    Vuoi eliminare tutto questo, in ogni server? Non si può tornare indietro.
    - Il tuo ID e i tuoi nomi
    - Partite ({ $games }), badge ({ $badges }), corone ({ $crowns }) e titoli ({ $titles })
    - I pronostici, e i punteggi e la serie delle giornaliere
    - Le scelte di bloccare le sfide e di nasconderti: gli altri potranno sfidarti e le nuove partite compariranno nella classifica globale
    I tuoi avversari conservano i loro risultati, contro «Anonimo».
privacy-deleted = I tuoi dati sono stati eliminati.

## Refusals

refusal-no-game = Qui non c’è nessuna partita: iniziane una con `/war challenge` o `/war open`.
refusal-game-elsewhere = La tua partita è in { $channel }: giocala lì.
refusal-only-watching = Non hai carte da giocare in [questa partita]({ $game }): guardala, o sfida un amico con `/war challenge`.
refusal-not-begun = Non si è ancora iniziato: usa i pulsanti [dell’invito]({ $game }).
refusal-no-match = Ora non hai incontri da giocare: segui [il torneo]({ $game }), il cui tabellone ha il link a ogni incontro.
refusal-just-ended = L’ultima partita qui è finita: ecco com’è andata.
refusal-not-your-game = Non giochi in questa partita: premi Pronostico per dire chi vincerà, o sfida un amico con `/war challenge` in un canale libero.
refusal-game-over = Quella partita è finita: iniziane un’altra con `/war challenge` in un canale libero.
refusal-already-out = Sei già fuori da questa partita: goditi lo spettacolo.
refusal-no-winner = Quella partita non ha un vincitore da affrontare: sfida un amico con `/war challenge` in un canale libero.
refusal-seat-is-out = Quella persona è fuori: punta su chi è ancora in gioco.
refusal-calls-closed = Quella partita è finita: fai il tuo pronostico sulla prossima.
refusal-calls-foregone = Quella partita è ormai decisa: tieni il pronostico per una più combattuta.
refusal-players-cannot-call = I pronostici sono per chi guarda: tu pensa a giocare e a vincere.
refusal-busy = In questo canale c’è già [una partita in corso]({ $game }): aspetta che finisca o usa un altro canale.
refusal-busy-no-thread = In questo canale c’è già [una partita in corso]({ $game }) e per ora Discord non mi concede un thread: riprova tra qualche minuto o usa un altro canale.
refusal-yourself = Non puoi autosfidarti: scegli un amico, oppure me per giocare in solitaria.
refusal-other-bot = Gli altri bot non possono giocare: scegli una persona, oppure me per giocare in solitaria.
refusal-named-twice = Hai indicato { $name } due volte: riprova indicando ogni persona una volta sola.
refusal-cannot-see = { $name } non vede questo canale: lancia la sfida in uno che può vedere.
refusal-not-in-server = { $name } non è in questo server: scegli qualcuno che ne fa parte.
refusal-timed-out = { $name } è in time out e non può rispondere: lancia la sfida quando sarà finito.
refusal-only-us-here = Questa chat la vediamo solo noi due: sfida me qui, o il tuo amico in una chat che avete in comune.
refusal-no-challenges = { $name } non accetta sfide, ma può unirsi a un tavolo se lo apri con `/war open`.
refusal-pestering = { $name } non ha accettato le tue ultime tre sfide: aspetta dieci minuti o apri un tavolo con `/war open`.
refusal-not-invited = Questa sfida è per qualcun altro, ma puoi sfidare un amico con `/war challenge` in un canale libero.
refusal-own-challenge = Questa sfida è tua: aspetta una risposta, o premi Rifiuta per ritirarla.
refusal-too-late = L’ultimo posto è appena stato preso, ma puoi aprire un tavolo con `/war open` in un canale libero.
refusal-not-joined = Non sei in lista: premi Partecipa se vuoi giocare.
refusal-host-cannot-leave = Organizzi tu: premi Annulla se non vuoi più giocare.
refusal-host-only = Può farlo solo chi organizza: chiedi a { $name }.
refusal-mode-agreed = Qualcuno ha già accettato queste regole: per un’altra modalità manda un nuovo invito.
refusal-mode-changed = Chi organizza ha appena cambiato modalità: leggi le nuove regole e premi di nuovo se ti vanno bene.
refusal-invitation-forgotten = Quell’invito è troppo vecchio per mandarlo di nuovo: usa `/war challenge` o `/war open`.
refusal-too-few = Servono almeno { $fewest } giocatori: aspetta che ne arrivino altri.
refusal-tournament-here = In questo canale c’è già un torneo: aspetta che finisca o usa un altro canale.
refusal-tournament-begun = Il torneo è appena iniziato e ci sei anche tu: gioca il tuo incontro, o ritirati con `/war forfeit`.
refusal-no-tournament = Qui non c’è nessun torneo: aprine uno con `/war tournament`.
refusal-not-entered = Non sei più in quel torneo: goditi lo spettacolo.
refusal-match-to-come = Il tuo prossimo incontro è contro { $names }, appena finiscono gli altri: aspetta il mio ping.
refusal-rival-to-come = Giochi contro chi passa tra { $names }: aspetta il mio ping.
refusal-counting-down = C’è ancora il conto alla rovescia per la finale: lascia al pubblico un attimo per i pronostici.
refusal-tactics-for-two = A tattica si gioca in due: fai un uno contro uno, o scegli un altro `mode`.
refusal-tactics-has-no-options = In tattica non c’è l’opzione **{ $option }**: toglila, o scegli un altro `mode`.
refusal-already-picked = Per questo turno hai già scelto e non puoi cambiare: aspetta che si scoprano le carte.
refusal-no-such-card = Ora non hai quella carta: scegli Bassa o Alta.
refusal-no-luck-in-tactics = La sorte si conta solo a Guerra: per tattica scegli un altro criterio.
refusal-daily-over = La partita di quel giorno è chiusa: gioca quella di oggi con `/war daily`.
refusal-daily-spent = Hai iniziato quella giornaliera prima di eliminare i tuoi dati: torna per la prossima dopo la mezzanotte UTC.
refusal-already-shared = Hai già condiviso qui quel punteggio: se vuoi, condividilo in un altro canale.
refusal-daily-needs-server = La classifica della giornaliera esiste solo nei server in cui ci sono anch’io: chiedila in uno di quelli.
refusal-daily-table-options = La classifica della giornaliera è di questo server e va per punteggio: come opzione usa solo `period`, con la settimana o il mese.
refusal-not-your-rivalry = Quel testa a testa è tra altre due persone, ma puoi sfidarne una con `/war challenge`.
refusal-rival-not-found = Discord non mi lascia cercare quella persona: indicala in `/war challenge`.
refusal-own-game-lost = Interrompere questa partita cancellerebbe la tua sconfitta: lasciala finire, o chiedi a un altro moderatore.
refusal-start-unreadable = Non capisco quell’orario: metti in `starts` un giorno e un’ora, come `Friday 20:00 Berlin` o `2027-01-08 20:00 UTC`, oppure un’attesa, come `45m` o `3d`.
refusal-start-no-time-zone = Non conosco il tuo fuso orario: aggiungi una città o uno scarto da UTC, come in `20:00 Berlin` o `8pm UTC-5`, o chiedi a un moderatore di impostare `zone` in `/war-admin settings`.
refusal-zone-unknown = Non conosco quel fuso, o ce n’è più di uno con quel nome: indica una grande città in inglese, come `Chicago`, o uno scarto, come `UTC-6`.
refusal-start-no-time = Manca l’ora: aggiungine una, come `20:00` o `8pm`.
refusal-start-ambiguous = Si può leggere in due modi: scrivi giorno e ora per esteso, come `Friday 20:00`, o un’attesa, come `+20h`.
refusal-start-says-every = Quello è solo l’orario della prima serata: aggiungi `repeat:weekly` per ripeterla ogni settimana.
refusal-needs-starts = Vale solo per un torneo annunciato in anticipo: metti anche un giorno e un’ora in `starts`.
refusal-repeat-needs-zone = Una serata settimanale segue l’ora di un luogo preciso: metti in `starts` giorno, ora e fuso, come `Friday 20:00 Berlin`.
refusal-series-here = Questo canale ha già una serata di gioco settimanale: fermala con `/war-admin end`, o usa un altro canale.
refusal-series-over = Quelle serate settimanali sono finite: apri un torneo con `/war tournament`.
refusal-night-under-way = C’è una serata di gioco in corso: iscriviti alla prossima quando questa avrà un campione.
refusal-ping-not-yours = Menziono solo un ruolo che qui potresti menzionare anche tu, e mai everyone: scegli un altro `ping`.
refusal-ping-not-mine = Qui non posso menzionare quel ruolo: nelle impostazioni del ruolo consenti a chiunque di menzionarlo, o scegli un altro `ping`.
refusal-start-no-unit = Potrebbero essere minuti, ore o giorni: aggiungi l’unità, come in `45m`, `2h` o `3d`.
refusal-start-out-of-range = Un torneo può iniziare tra un minuto e { $days } giorni da ora: scegli un momento in questo intervallo.
refusal-too-many-announced = Hai già annunciato { $count } tornei qui: annullane uno o aspetta che inizi.
refusal-needs-server = Per un torneo serve un server in cui ci sia anch’io: [aggiungimi a uno](<{ $link }>) e riprova lì.
refusal-replies-private = In questo server la partita la vedresti solo tu: chiedi a un admin di [aggiungermi](<{ $link }>), o gioca in DM.
refusal-cannot-post = Devo pubblicare io gli incontri qui: chiedi a un admin di lasciarmi visualizzare il canale, inviare messaggi e incorporare link.
refusal-stale-button = Quel pulsante è scaduto: cerca un messaggio più recente, o ripeti il comando.
refusal-stale-command = Quel comando è cambiato: riavvia Discord e riprova.
refusal-slow-down =
    { $seconds ->
        [one] Non riesco a starti dietro: riprova tra { $seconds } secondo.
       *[other] Non riesco a starti dietro: riprova tra { $seconds } secondi.
    }
refusal-too-many-games = { $name } ha già { $count } partite in corso: prima deve finirne una.
refusal-rematch-begun = La rivincita è già iniziata: giocala in { $channel }.
refusal-starting = Quella partita sta già iniziando: aspetta un attimo.
refusal-needs-bot = Questo server ha i miei comandi ma non me: chiedi prima a un admin di [aggiungermi](<{ $link }>).
refusal-unreadable-game = Non riesco a leggere questa partita, che è danneggiata o viene da una mia versione più recente: avvisa chi mi gestisce, o sostituiscila con `/war challenge`.
refusal-no-such-game = Non posso mostrarti quella partita: scegline una dai suggerimenti o da `/war history`.
refusal-replay-live = Quella partita è ancora in corso: torna quando sarà finita.
refusal-bot-record = I bot non hanno statistiche: indica una persona.
refusal-versus-self = Per un testa a testa servono due persone diverse: indica qualcun altro.
refusal-others-private = Qui posso mostrare solo i tuoi testa a testa: chiedi in un server in cui giocano.
refusal-no-such-season = Questo server è alla stagione { $season }: scegli quella o una precedente.
refusal-season-alone = Le stagioni valgono solo per la classifica di un server: usa `season` lì, senza altri periodi o ambiti.
refusal-still-playing = Sei ancora in una partita o in un torneo: premi di nuovo Conferma quando avrai finito.
refusal-admins-only = Serve il permesso Gestisci server: chiedi a un admin di questo server.
refusal-cannot-post-results = Non posso pubblicare i risultati in quel canale: scegli un `channel` che vediamo entrambi, dove io possa inviare messaggi e incorporare link.
refusal-channel-in-use = Lì pubblico in automatico: indica un altro `channel`, o disattiva anche `seasons` e `daily`.
refusal-role-unassignable = Nessuno può assegnare quel ruolo: creane uno nuovo per i campioni.
refusal-role-has-powers = Quel ruolo ha poteri di moderazione e chiunque può vincere per pura fortuna: scegline uno che non ne abbia.
refusal-role-above-you = Nemmeno tu potresti assegnare quel ruolo: chiedi a chi ha Gestisci ruoli e un ruolo più alto.
refusal-nothing-to-end = Qui non si sta giocando: usa il comando nel canale o nel thread della partita.
refusal-nothing-to-void = In questo server non conta nessuna partita finita con quel numero: scegline una dai suggerimenti.
refusal-already-voided = Quella partita è già annullata: aggiungi `undo:True` se vuoi ripristinarla.
refusal-not-voided = Quella partita conta ancora: non c’è nulla da ripristinare.
refusal-already-excluded = { $name } è già fuori dalle classifiche: aggiungi `undo:True` per revocare l’esclusione.
refusal-not-excluded = { $name } non è fuori dalle classifiche: guarda chi lo è in `/war-admin settings`.
error-database = Al momento non riesco a raggiungere i miei archivi: riprova tra poco.
error-unexpected = Qualcosa è andato storto da parte mia ed è stato registrato: riprova, o usa `/war status` per vedere la partita.
