### German: model-written, and follows en.ftl.

language-name = Deutsch
decimal-mark = ,
percent = { $number } %
list-comma = ,{ " " }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-more =
    { $count ->
        [one] { $names } und eine weitere Person
       *[other] { $names } und { $count } weitere
    }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } gegen { $second }
former-player = Unbekannt
thread-name = Krieg: { $names }
thread-table = 🏆 Turnier: Tisch { $number }

card-letters = BDKA
card-joker = Joker
card-name =
    { $value ->
        [11] Bube
        [12] Dame
        [13] König
        [14] Ass
        [15] Joker
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
count-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
count-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
count-losses =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }
count-draws = { $count } Unentschieden
count-wars =
    { $count ->
        [one] { $count } Krieg
       *[other] { $count } Kriege
    }
count-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
count-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
count-deals =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
count-aces =
    { $count ->
        [one] ein Ass
       *[other] { $count } Asse
    }
count-jokers =
    { $count ->
        [one] ein Joker
       *[other] beide Joker
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }

command-war = Spiele das Kartenspiel Krieg
command-challenge = Fordere bis zu drei Leute oder mich zu einer Partie heraus
command-open = Eröffne einen Tisch, an den sich alle hier setzen können
command-tournament = Eröffne ein K.-o.-Turnier für 3 bis 64 Leute
command-bracket = Hol den Turnierbaum oder die Anmeldung hierher
command-daily = Spiele die Tagespartie: Taktik, für alle gleich
command-flip = Decke deine Karte auf
command-status = Hol den Tisch hierher, ohne aufzudecken
command-forfeit = Gib diese Partie auf oder steig aus einem Turnier aus
command-help = Die Anleitung und die Regeln dieses Tisches
command-leaderboard = Sieh nach, wer vorne liegt
command-stats = Die Bilanz einer Person oder ein direkter Vergleich
command-history = Die letzten Partien einer Person
command-replay = Geh eine beendete Partie durch und prüfe die Verteilung
command-privacy = Was über dich gespeichert ist und was du einstellen kannst
command-war-admin = Verwalte Krieg auf diesem Server
command-settings = Sieh dir die Einstellungen dieses Servers an oder ändere sie
command-end = Beende hier eine Partie, ein Turnier oder eine Einladung
command-exclude = Nimm jemanden aus den Ranglisten oder wieder hinein
command-void = Streiche eine beendete Partie aus der Wertung dieses Servers
command-season = Kröne Platz 1 dieser Saison und starte eine neue
menu-challenge = Zu Krieg herausfordern
option-opponent = Gegen wen du spielst; nenne mich, um allein zu spielen
option-opponent2 = Eine dritte Person
option-opponent3 = Eine vierte Person
option-players = Plätze (Standard: 4, in Taktik 2)
option-mode = Wie die Partie endet
option-jokers = Mit zwei Jokern, die über den Assen stehen
option-addition = Zwei Karten aufdecken und addieren
option-winnings = Wohin gewonnene Karten kommen
option-short = Was passiert, wenn die Karten nicht für einen Krieg reichen
option-fighters = Wer im Krieg kämpft
option-wars = Wer zuerst so viele Kriege gewinnt, siegt
option-rounds = Wer nach so vielen Runden die meisten Karten hat, siegt
option-down = Verdeckte Karten in einem Krieg
option-peace = Die niedrigste Karte gewinnt
option-minutes = Nach so vielen Minuten siegen die meisten Karten; 0: kein Limit
option-tournament-mode = Wie jedes Duell endet (Standard: Blitz)
option-tournament-rounds = Nach so vielen Runden entscheiden die meisten Karten das Duell
option-starts = Vorab ankündigen: Freitag 20:00 Berlin, 45m oder 2h
option-playing = Mit False spielst du nicht mit
option-final = Wie das Finale endet (Schnell, wenn du keine Regeln angibst)
option-repeat = Jede Woche abhalten (braucht „Server verwalten“)
option-ping = Eine Rolle, die zum Einchecken einmal erwähnt wird
option-by = Wonach sortiert wird
option-period = Welche Partien zählen
option-scope = Dieser Server oder alle
option-season = Die Nummer einer früheren Saison
option-player = Wessen Partien (Standard: deine)
option-versus = Zeigt den direkten Vergleich mit dieser Person
option-records-mode = Alle Partien oder nur Taktik
option-leaderboard-mode = Alle Partien, nur Taktik oder die Tagespartie
option-private = Nur dir anzeigen
option-game = Wähle eine Partie oder gib ihre Nummer ein
option-void-game = Wähle eine Partie oder gib die Nummer unter ihrem Tisch ein
option-void-undo = Eine gestrichene Partie wieder zählen
option-exclude-player = Wähle eine Person oder füge ihre ID ein, falls sie weg ist
option-exclude-undo = Wieder aufnehmen
option-settings-mode = Der Modus für Partien, die keinen angeben
option-settings-pictures = Bilder zeigen oder nur Text
option-settings-threads = Wann eine Partie einen eigenen Thread bekommt
option-settings-cap = Gewertete Partien pro Tag zwischen denselben zwei Personen
option-settings-language = Die Sprache öffentlicher Nachrichten
option-settings-clear = Eine Einstellung, die gelöscht wird
option-settings-seasons = Wann Saisons enden
option-settings-channel = Wo Podien und die Besten der Tagespartie erscheinen
option-settings-role = Eine Rolle, die an den Champion jeder Saison geht
option-settings-daily = Die Top 3 der gestrigen Tagespartie posten
option-settings-zone = Die Zeitzone für Turnierstarts, etwa Berlin oder UTC+2
choice-mode-classic = Klassisch: alle Karten oder die meisten nach 15 Minuten
choice-mode-quick = Schnell: zuerst 3 Kriege gewinnen
choice-mode-blitz = Blitz: die meisten Karten nach 15 Runden
choice-mode-marathon = Marathon: alle Karten, kein Zeitlimit
choice-mode-tactics = Taktik: zu zweit, du wählst die Karte
choice-winnings-shuffle = Auf einen zweiten Stapel, bei Bedarf gemischt
choice-winnings-bottom = Der Reihe nach unter deinen Stapel
choice-winnings-mixed = Gemischt unter deinen Stapel
choice-short-lose = Man scheidet aus
choice-short-last-card = Man kämpft mit der letzten Karte
choice-fighters-tied = Nur wer gleichauf liegt
choice-fighters-everyone = Alle, die aufgedeckt haben
choice-by-wins = Siege
choice-by-rate = Siegquote (ab 10 Partien)
choice-by-streak = Beste Serie
choice-by-wars = Gewonnene Kriege
choice-by-luck = Glück
choice-period-season = Diese Saison
choice-period-today = Heute
choice-period-week = Diese Woche
choice-period-month = Dieser Monat
choice-period-all = Gesamt
choice-scope-server = Dieser Server
choice-scope-global = Weltweit
choice-only-all = Alle Partien
choice-only-tactics = Taktik
choice-only-daily = Tagespartie
choice-threads-never = Nie
choice-threads-busy = Wenn der Kanal belegt ist
choice-threads-always = Immer
choice-language-auto = Die Discord-Sprache dieses Servers
choice-seasons-manual = Wird von Hand beendet
choice-seasons-weekly = Endet jede Woche
choice-seasons-monthly = Endet jeden Monat
choice-repeat-once = Nur einmal
choice-repeat-weekly = Jede Woche
choice-clear-rules = Alle üblichen Regeln
choice-clear-channel = Der Kanal für Ergebnisse
choice-clear-role = Die Champion-Rolle
choice-clear-zone = Die Zeitzone
choice-clear-one = Eine übliche Regel: { $name }

button-accept = Annehmen
button-decline = Ablehnen
button-open = Tisch eröffnen
button-help = Anleitung
button-join = Mitspielen
button-check-in = Einchecken
button-bracket = Turnierbaum
button-proof = Auslosung prüfen
button-leave = Verlassen
button-add-bot = Bot dazu
button-remove-bot = Bot entfernen
button-begin = Starten
button-cancel = Absagen
button-flip = Aufdecken
button-ready = Bin da
button-skip = Spulen
button-auto = Auto
button-forfeit = Aufgeben
button-predict = Prognose
button-confirm = Bestätigen
button-dismiss = Abbrechen
button-stop = { $number } beenden
button-undo = Rückgängig
button-game-over = Partie vorbei
button-rematch = Revanche
button-again = Erneut herausfordern
button-play-bot = Gegen den Bot
button-take-on = Herausfordern
button-run-again = Noch ein Turnier
button-join-next = Nächstes Mal mitspielen
button-skip-night = Diesen Abend auslassen
button-stop-series = Reihe beenden
button-replay = Rückblick
button-start = Verteilung prüfen
button-back = Vorige Runde
button-next = Nächste Runde
button-end = Zum Ende
button-war-back = Voriger Krieg
button-war-next = Nächster Krieg
button-summary = Übersicht
button-badges = Meine fehlenden Abzeichen
button-champions = Champions
button-tactics-only = Nur Taktik
button-daily = Tagespartie spielen
button-share = Teilen
button-review = Analyse
button-review-other = Analyse für { $name }
button-table = Tagestabelle
button-yesterday = Partie von gestern
pick-low = Tief
pick-middle = Mittel
pick-high = Hoch
button-previous-page = Zurück
button-next-page = Weiter
button-refuse-challenges =
    { $on ->
        [1] Herausforderungen erlauben
       *[0] Herausforderungen sperren
    }
button-hide =
    { $on ->
        [1] In Weltrangliste zeigen
       *[0] In Weltrangliste verbergen
    }
button-download = Meine Daten herunterladen
button-delete = Meine Daten löschen

goal = Ziel: { $goals }
goal-all-cards = alle Karten
goal-wars = zuerst { count-wars }
goal-rounds =
    { $count ->
        [one] die meisten Karten nach { $count } Runde
       *[other] die meisten Karten nach { $count } Runden
    }
goal-minutes =
    { $count ->
        [one] die meisten Karten nach { $count } Minute
       *[other] die meisten Karten nach { $count } Minuten
    }
rule-jokers = mit Jokern
rule-addition = Addition: zwei Karten offen
rule-winnings-bottom = Gewinne kommen nach unten
rule-winnings-mixed = Gewinne kommen gemischt nach unten
rule-short-last-card = die letzte Karte darf in den Krieg
rule-fighters-everyone = alle kämpfen in jedem Krieg
rule-down = { $down } verdeckt im Krieg
rule-peace = Frieden: die niedrigste gewinnt

hello-title = 👋 Hallo! Lust auf eine Runde Krieg?
hello-text = Ich habe ein Glücksspiel und ein Denkspiel. **Krieg** ist reiner Zufall, für zwei bis vier: Eröffne einen Tisch oder fordere mit { $challenge } jemanden oder mich heraus. Bei **Taktik** wählst du die Karte: Probiere es allein in der Tagespartie, die für alle gleich ist.
help-title = So spielst du Krieg
help-no-embeds = Nichts zu sehen? Schalte in Discord unter Einstellungen → Chat die **Einbettungen und Link-Vorschauen** ein.
winning-card =
    { $peace ->
        [1] niedrigste
       *[0] höchste
    }
help-intro = Das Deck wird verdeckt verteilt. In jeder Runde decken alle ihre oberste Karte auf, und die { winning-card } holt den Pott. Gibt es die { winning-card } mehrfach, ist **Krieg**: Weitere Karten werden gelegt, es wird noch einmal aufgedeckt, und wer gewinnt, bekommt alles.
help-this-table = Die Regeln dieses Tisches
help-usual-rules = Die üblichen Regeln hier
war-down =
    { $down ->
        [1] eine Karte verdeckt
        [3] drei Karten verdeckt
       *[other] { $down } Karten verdeckt
    }
explain-plain = Das Ass ist am höchsten, Farben spielen keine Rolle. Krieg heißt: { war-down }, eine offen.
explain-addition = Addition: Du deckst zwei Karten auf und zählst sie zusammen (Bube 11, Dame 12, König 13, Ass 14). Krieg heißt: { war-down }, zwei offen.
explain-jokers = Zwei Joker zählen 15, stehen über den Assen und sind untereinander gleich.
explain-winnings-shuffle = Gewonnene Karten kommen auf einen zweiten Stapel, der gemischt wird, sobald dein erster leer ist.
explain-winnings-bottom = Gewonnene Karten kommen unter deinen Stapel, deine eigenen zuerst. Nach dem Geben wird nicht mehr gemischt.
explain-winnings-mixed = Jeder Pott wird gemischt und kommt dann unter deinen Stapel.
explain-short-lose = Reichen deine Karten nicht für einen Krieg, scheidest du aus.
explain-short-last-card = Reichen deine Karten nicht für einen Krieg, legst du, was du hast, und kämpfst mit der letzten.
explain-fighters-tied = In den Krieg zieht nur, wer gleichauf liegt. Die Karten der anderen bleiben im Pott.
explain-fighters-everyone = Bei Gleichstand ziehen alle Beteiligten in den Krieg, egal mit welcher Karte.
explain-peace = Frieden: Die niedrigste Karte holt den Pott, und ein Gleichstand der niedrigsten heißt Krieg.
explain-count = Am Limit wird die laufende Runde zu Ende gespielt. Bei geteilter Führung geht es weiter.
help-pace-title = Dein Tempo
help-pace =
    { "**Aufdecken**" } dreht deine Karte um. **Spulen** deckt bis zum nächsten Krieg für dich auf. **Auto** deckt für dich auf, bis du es erneut drückst oder selbst aufdeckst.
    Jemand trödelt? Decke fünf Sekunden nach der ersten Karte noch einmal auf, um auch die fehlende umzudrehen. Nach einer Minute Stille wechselt ein Platz auf Auto, sodass jede Partie endet.
help-commands-title = Befehle
help-commands =
    `/war challenge`, `/war open` und `/war tournament` starten Partien. Mit `mode:tactics` wählst du die Karte selbst.
    Mit `/war flip`, `/war status`, `/war bracket` und `/war forfeit` spielst du sie.
    `/war daily` ist eine Partie pro Tag, für alle gleich.
    `/war leaderboard`, `/war stats`, `/war history` und `/war replay` blicken zurück.
    Unter `/war privacy` verwaltest du deine Daten.
help-fair-title = Fair gegeben
help-fair = Das Geben und jedes Mischen stehen vor dem ersten Aufdecken fest. Die Einladung zeigt den Fingerabdruck des Decks. Nach der Partie zeigt `/war replay` den Seed und wie du beides abgleichst.
hint-add-bot = Dieser Server hat meine Befehle, aber nicht mich. Seine Partien sind daher ungewertet, ohne Threads und Turniere. Ein Admin kann [mich hinzufügen](<{ $link }>).

invite-challenge = ⚔️ { $name } erklärt den Krieg!
invite-rematch = ⚔️ { $name } will eine Revanche!
invite-open = 🃏 { $name } eröffnet einen Tisch
invite-tournament = 🏆 { $name } eröffnet ein Turnier
invite-ready = bereit
invite-waiting = *überlegt …*
invite-free-seat = freier Platz
invite-declined = { $name } hat abgelehnt.
invite-host-starts = { $name } kann „Starten“ drücken und mit allen spielen, die bereit sind.
invite-host-must-start = Alle haben geantwortet. **{ $name }** muss „Starten“ drücken, um mit allen zu spielen, die bereit sind.
invite-entrants = **Angemeldet: { $count }** ({ $fewest } bis { $most })
sign-up-host-starts = Es startet, wer eingeladen hat, oder die Moderation.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Angemeldete werden { $minutes } Minuten vorher zum Einchecken gerufen.
sign-up-role = Ebenso { $role }.
sign-up-check-in = 🏆 Einchecken für das Turnier von { $name }
sign-up-starts-soon = Es beginnt { $when }, mit allen, die eingecheckt haben. Neue sind willkommen.
sign-up-held-up = ⏳ Es beginnt, sobald das andere Turnier in diesem Kanal vorbei ist.
sign-up-checked-in = **Eingecheckt: { $count }** von { $all }
final-rules = **Das Finale** · { $rules }
invite-expires = Offen bis { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] Von Hand oft nur { $taps } Klick, etwa { $minutes } Min.
       *[other] Von Hand etwa { $taps } Klicks oder { $minutes } Min. Auto geht schneller.
    }
invite-change-mode = Modus ändern
invite-unranked = Diese Partie wird nicht gewertet: Das Tageslimit zwischen denselben Leuten liegt bei { count-games }.
closed-declined-title = Herausforderung abgelehnt
closed-declined = { $name } hat abgelehnt. Mit `/war challenge` können es alle neu versuchen.
closed-cancelled-title = Einladung abgesagt
closed-cancelled = Die Einladung von { $name } wurde abgesagt.
closed-expired-title = Einladung abgelaufen
closed-expired = Die Einladung von { $name } ist abgelaufen. Niemand verliert etwas.
closed-replaced-title = Einladung ersetzt
closed-replaced = { $name } hat eine neuere geschickt.
closed-too-few-title = Turnier abgesagt
closed-too-few = Das Turnier von { $name } brauchte { $fewest } Personen. Eingecheckt: { $count }.
closed-moved-title = Los geht’s!
closed-moved = { $names } spielen in { $thread }.
take-on-question = Du hast da nicht mitgespielt. Willst du **{ $name }** nach diesem Sieg zu einem Duell mit denselben Regeln fordern?
moved-down = ⬇️ weiter unten

title-round = Runde { $round }
title-after-round = Nach Runde { $round }
title-war =
    { $depth ->
        [1] ⚔️ KRIEG!
        [2] 💥 DOPPELKRIEG!
        [3] 🔥 DREIFACHKRIEG!
       *[other] 🔥 KRIEG × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Der Krieg ist entschieden
        [2] Der Doppelkrieg ist entschieden
        [3] Der Dreifachkrieg ist entschieden
       *[other] Krieg × { $depth } ist entschieden
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 abwesend
seat-out = ausgeschieden
seat-forfeited = aufgegeben
seat-wars = { $won }/{ $target } Kriege
news-centre =
    { $count ->
        [one] { $count } Karte liegt in der Mitte und gehört zum nächsten Pott.
       *[other] { $count } Karten liegen in der Mitte und gehören zum nächsten Pott.
    }
news-centre-won =
    { $count ->
        [one] Darunter ist die übrige Karte.
       *[other] Darunter sind { $count } aus der Mitte.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } Runde übersprungen: { $gains }
       *[other] ⏩ { $count } Runden übersprungen: { $gains }
    }
news-jump-even = keine Änderung
news-round-won =
    { $name } holt { count-cards }:
    { $best } schlägt { $second }.
news-round-recalled =
    Zuletzt holte { $name } { $count }:
    { $best } schlug { $second }.
news-war-recalled =
    Zuletzt holte { $name } { $count }:
    die Beute eines Krieges.
news-war-won = 👑 { $name } entscheidet den Krieg und holt **{ count-cards }**: { $best } schlägt { $second }.
news-walkover = 👑 { $name } entscheidet den Krieg kampflos und holt **{ count-cards }**.
news-outlasts = { $name } hat auch zu wenige, hielte aber am längsten durch.
news-tie =
    { $depth ->
        [1] { $names } liegen gleichauf, { $card } gegen { $card }. Das bedeutet Krieg!
       *[other] { $names } liegen wieder gleichauf, { $card } gegen { $card }!
    }
news-everyone-fights = Alle kämpfen mit.
news-sitting-out =
    { $count ->
        [one] { $names } setzt in diesem Krieg aus.
       *[other] { $names } setzen in diesem Krieg aus.
    }
news-how-to-war = Als Nächstes: { $down } verdeckt, { $up } offen.
news-declare = { "**JETZT - GIBT - ES - KRIEG!**" }
news-last-card = { $name } hat zu wenig für einen ganzen Krieg und kämpft mit der letzten Karte.
news-too-short =
    { $held ->
        [0] 💀 { $name } hat keine Karte mehr für den Krieg und scheidet aus.
        [one] 💀 { $name } hat nur { $held } Karte, bräuchte für den Krieg aber { $needed } und scheidet aus.
       *[other] 💀 { $name } hat nur { $held } Karten, bräuchte für den Krieg aber { $needed } und scheidet aus.
    }
news-ran-out = 💀 { $name } hat keine Karten mehr.
news-forfeit = 🏳️ { $name } gibt auf; die Karten gehen aus dem Spiel.
news-pot-gone = { $name } hat aufgegeben, also gehen { count-cards } aus dem Spiel.
news-pot-left = Niemand kann den Krieg führen, also bleiben { count-cards } in der Mitte.
news-captured =
    { $name } verliert verdeckt:
    { $cards }
news-prizes = 😱 Darunter **{ $prizes }**!
news-time-up = ⌛ Die Zeit ist um! Diese Runde ist die letzte.
news-shared-lead = ⚖️ Das Limit ist erreicht, aber die Führung ist geteilt: Es geht weiter, bis jemand vorne liegt.
waiting = Warten auf { $names }.
waiting-slow = Warten auf { $names }. { $waiter }: Nochmal aufdecken hilft nach.
waiting-nobody = Der Tisch spielt von selbst.
waiting-make-up = ⌛ Die Zeit ist um. Die Wartezeit wird bis Runde { $round } nachgespielt.
waiting-countdown = 🔮 **Wer gewinnt?** Es beginnt { $when }.
status-pot = Pott: { $count }
status-rounds-left =
    { $count ->
        [one] Noch { $count } Runde
       *[other] Noch { $count } Runden
    }
status-ends = Die Zeit läuft { $when } ab
status-owed = danach +{ $count } Runden fürs Warten
status-called-off = Abbruch { $when }, wenn nicht alle spielen
footer-game = Partie { $id }
footer-fingerprint = Fingerabdruck { $fingerprint }
footer-id = ID { $id }
aside-skip = Tipp: „Spulen“ springt zum Krieg
aside-hurried = Für { $names } aufgedeckt
aside-reshuffle =
    { $count ->
        [one] { $names } mischt neu
       *[other] { $names } mischen neu
    }
alt-table = Der Kartentisch. { $seats }
alt-seat = { $name } zeigt { $cards } und hat { count-cards }.
alt-no-card = keine Karte
forfeit-confirm = Diese Partie aufgeben? Das zählt als Niederlage.
forfeit-done = Du hast aufgegeben.
withdraw-confirm = Aus dem Turnier aussteigen? Ein begonnenes Duell zählt als Niederlage.
leave-confirm = Deinen Namen von dieser Liste nehmen?
begin-confirm = Jetzt starten, vor der angekündigten Zeit? Läuft das Einchecken schon, spielen nur die Eingecheckten.
cancel-confirm = Dieses Turnier absagen? Der Kanal erfährt, dass du es warst.
withdraw-done = Du bist ausgestiegen.
dismissed = Abgebrochen. Es bleibt alles, wie es war.
done = Erledigt.

title-win = 🏆 { $name } gewinnt!
title-draw = Unentschieden
title-stopped = Partie abgebrochen
title-called-off = Partie abgesagt
last-round = Letzte Runde: { $best } schlug { $second }, und { $name } holte { $count }.
last-war = ⚔️ Der letzte Krieg: { $best } schlug { $second }, und { $name } holte { $count }.
last-tie = ⚔️ Letzte Runde: Gleichstand für { $names }, { $card } gegen { $card }.
ending-last-standing = Nach { count-rounds } hat nur noch { $name } Karten.
ending-too-short =
    { $count ->
        [one] { $names } hatte zu wenige Karten für einen Krieg, also bleibt nach { count-rounds } nur { $name } übrig.
       *[other] { $names } hatten zu wenige Karten für einen Krieg, also bleibt nach { count-rounds } nur { $name } übrig.
    }
ending-wars = { $name } hat nach { count-rounds } zuerst { count-wars } gewonnen.
ending-rounds = { $name } hat nach { count-rounds } die meisten Karten.
ending-time = Die Zeit ist um, und { $name } hat nach { count-rounds } die meisten Karten.
ending-made-up = Nach Ablauf der Zeit wurde die Wartezeit nachgespielt.
ending-forfeit = { $quitter } gibt nach { count-rounds } auf, also bleibt nur { $name } übrig.
ending-forfeit-early = { $quitter } gibt vor der ersten Runde auf, also bleibt nur { $name } übrig.
ending-draw = { $names } haben nach { count-rounds } gleichzeitig keine Karten mehr.
ending-stopped = Die Moderation hat diese Partie beendet. Niemand gewinnt.
ending-called-off = Von { $names } kam { $minutes } Minuten lang kein Zug, also gewinnt und verliert niemand.
absences = 💤 Abwesend: { $names }
absence =
    { $count ->
        [0] { $name } ab Runde { $round }
        [one] { $name } in Runde { $round }, mit { $count } Zufallskarte
       *[other] { $name } ab Runde { $round }, mit { $count } Zufallskarten
    }
field-seed = Seed
field-fingerprint = Fingerabdruck des Decks
field-check = Prüfe es selbst
check-source = `warbot` ist das Programm hinter diesem Bot: [hier bekommst du es](<{ $link }>).
check-ask-host = `warbot` ist das Programm hinter diesem Bot. Frag seinen Betreiber nach dem Quelltext und führe in dessen Ordner `pip install .` aus.
summary-pot = 💰 Größter Pott: { count-cards } für { $name } in Runde { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; der längste war ein Doppelkrieg in Runde { $round }
        [3] ⚔️ { count-wars }; der längste war ein Dreifachkrieg in Runde { $round }
       *[other] ⚔️ { count-wars }; der längste war ein { $depth }-facher Krieg in Runde { $round }
    }
highlight-run = 🔥 Längste Serie: { $name } mit { $count } Runden
highlight-comeback = 📈 { $name } hat mit nur noch { $count } von { $dealt } Karten aufgeholt.
highlight-odds = 🎲 { $name } gewinnt trotz einer Chance von nur { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } holte { count-cards } in einem Doppelkrieg.
        [3] 💥 { $name } holte { count-cards } in einem Dreifachkrieg.
       *[other] 💥 { $name } holte { count-cards } in einem Krieg × { $depth }.
    }
summary-lead = 🔁 Führungswechsel: { $count }
summary-low = 📉 Tiefpunkt: { $name } hatte in Runde { $round } nur noch { count-cards }
remark-streak = ✨ { $name } hat { $count } Partien in Folge gewonnen.
remark-best-streak = ✨ { $name } hat { $count } Partien in Folge gewonnen: eine neue Bestserie!
remark-biggest-pot = ✨ Persönlicher Rekord für { $name }: ein Pott mit { count-cards }.
remark-comeback = ✨ Persönlicher Rekord für { $name }: eine Aufholjagd mit nur noch { count-cards }.
remark-forfeit-counts = Der Sieg zählt: { $name } lag nach mindestens { $count } Runden vorne.
remark-forfeit-unearned = Die Niederlage zählt, der Sieg nicht: Dafür braucht es eine Führung nach { $count } Runden.
remark-never-acted = Der Sieg bleibt ohne Wertung: { $name } hat nie gespielt.
new-ranks = 📊 Diese Saison: { $ranks }
remark-unranked = Nicht gewertet: Das Tageslimit von { count-games } zwischen denselben Leuten ist überschritten. Für die Statistik zählt die Partie trotzdem.
remark-unranked-here = Auf diesem Server nicht gewertet: Das Tageslimit von { count-games } zwischen denselben Leuten ist überschritten. Für die Statistik zählt die Partie trotzdem.
remark-unranked-globally = Nicht in der Weltrangliste: Das Tageslimit von { count-games } zwischen denselben Leuten ist überschritten.
alt-chart = Ein Diagramm der Kartenzahl aller Beteiligten über { count-rounds }, mit markierten Kriegen.
alt-victory = Erster Platz: { $names }. Dazu die letzten Karten, die Plätze und ein Diagramm über { count-rounds }.
title-deal = Die Verteilung
footer-replay = Rückblick: Runde { $round } von { $last }

## Tactics

tactics-goal = Taktik: Du wählst die Karte. Ziel: die meisten Punkte
tactics-length = Etwa ein Dutzend Züge oder 3 Min.
tactics-prize = Preis: { $points }
tactics-pot = Zu gewinnen: { $cards }
seat-picked = ✅ gewählt
seat-choosing = 🤔 überlegt
seat-awaited = *noch nicht da*
tactics-picked = wählte „{ $pick }“
tactics-drawn = 💤 { $pick }, zufällig
tactics-how =
    Die höhere Karte holt den Preis.
    Beide sind weg. Punkte entscheiden.
tactics-round-won =
    { $name } holte { count-points }:
    { $best } schlug { $second }
tactics-war-won =
    👑 { $name } holte **{ count-points }**:
    { $best } schlug { $second } im Krieg
tactics-tie =
    { $first } gegen { $second }: Krieg!
    Im Pott bleiben { count-points }.
tactics-last-tie =
    { $first } gegen { $second }: Gleichstand.
    Die letzten { count-points } verfallen.
tactics-prompt = Wähle geheim eine deiner Karten.
tactics-face-down = Die Karten werden aufgedeckt, sobald beide da sind.
tactics-last-card = Die letzten Karten spielen sich von selbst.
tactics-left = Übrige Punkte: { $count }
tactics-clock = Die Zeit läuft { $when } ab
aside-drawn = Zufallskarte für { $names }
tactics-no-flip = Bei Taktik wählst du stattdessen eine Karte: Drücke **Tief**, **Mittel** oder **Hoch** unter dem Tisch.
tactics-ending-points = { $name } gewinnt und liegt { count-points } vorne.
tactics-ending-early = { $name } liegt { count-points } vorne, bei nur noch { $left } im Spiel.
tactics-ending-draw = Beide haben am Ende { count-points }.
alt-tactics-result = Der Endstand: { $scores }. Dazu, wer welchen Preis geholt hat.
tactics-help-title = So spielst du Taktik
tactics-help-intro = Das ist Krieg, bei dem du die Karte wählst. Ihr habt je drei offene Karten, und ein Preis wird aufgedeckt. Beide wählen geheim, und die höhere Karte holt den Preis. Verschwende kein Ass an eine 2.
tactics-help-rules =
    - Es gibt 13 Preise, die 2 bis 14 Punkte wert sind: Bube 11, Dame 12, König 13, Ass 14.
    - Beide Karten sind danach weg, und ihr zieht je eine nach. Ihr habt beide jeden Wert einmal.
    - Gleiche Karten heißen **Krieg**: Der Preis bleibt liegen, und in der nächsten Runde geht es um beide.
tactics-help-end = - Die meisten Punkte siegen. Die Partie endet, sobald ein Vorsprung uneinholbar ist.
tactics-help-pace = { "**Tief**" }, **Mittel** und **Hoch** wählen deine jeweilige Karte, und die Wahl gilt. Nach { $seconds } Sekunden wird eine für dich ausgelost. Passiert das zweimal in Folge, wird nicht mehr auf dich gewartet, bis du wieder mitspielst.

## The daily deal

daily-name = Tagespartie { $day }
daily-rule = Ein Versuch, die Tabelle schließt { $when }
daily-rule-late = Partie von gestern, endet { $when }
daily-place = 📊 Heute **Platz { $rank }** von { $count } auf diesem Server
daily-streak =
    { $count ->
        [one] 🔥 { $count } Tag in Folge
       *[other] 🔥 { $count } Tage in Folge
    }
daily-next = 🃏 Die nächste Tagespartie kommt { $when }.
daily-best = Die Besten der Tagespartie { $day }
daily-played = Hier mitgespielt: { $count }
daily-first =
    Die blauen Karten sind deine. Wähle eine, so wie ich: Die höhere holt den Preis, { $prize }, also **{ count-points }**.
    Jede Karte gibt es einmal, also spare hohe für die großen der 13 Preise.
daily-measure = 🎯 Möglich waren **{ $best }**. Du schlägst **{ $share }** aller Spielweisen.
daily-perfect = 🎯 **Perfekt!** Mehr war nicht möglich.
daily-late = 🕓 Das zählt für Serie und Statistik, aber nicht für die Tabelle des Tages.
daily-closed = Seed der Partie { $day }: { $seed }
daily-score-of = { count-points } von { $best } möglichen
daily-table-empty = Hier hat in dieser Zeit noch niemand eine Tagespartie beendet. Mach den Anfang!
daily-share-meaning = Summe der Anteile am möglichen Tagesbestwert
daily-help-end = - Alle 13 Runden werden gegen mich gespielt, und deine Punkte sind dein Ergebnis.
daily-help-pace = Es gibt keine Uhr und einen Versuch. Alle haben an diesem Tag dieselben Karten, und dieselbe Wahl bekommt dieselbe Antwort. Eine Partie bleibt auch am Folgetag offen, was deine Serie rettet.
review-total = Vorsprung verschenkt, ohne Glück: **{ $points }**
review-clean = ✨ **Eine saubere Partie!** Kein Zug hat viel verschenkt. Der Rest war Glück oder Pech.
review-empty = Von diesem Platz gibt es keinen eigenen Zug zu analysieren.
review-costs = Kosten jeder Runde in Punkten: { $costs }
review-cost = kostete { $points }
review-any-round = Eine Runde ansehen
review-advice = Statt { $played } besser { $better }: { $why }
review-best = { $played } war die beste Wahl oder so gut wie jede andere.
review-close = { $played } war in Ordnung, { $better } nur eine Spur besser.
review-drawn = 💤 Diese Karte wurde zufällig gewählt.
review-chances = Zu erwarten vom Gegenüber: { $cards }
review-chances-strong = Ein starkes Gegenüber wählt: { $cards }
reason-win-it = Der Pott war es wert, und das schlägt { $about } gegenüber.
reason-tie-it = Das ist gleich hoch wie { $about } gegenüber und rettet den Pott in einen Krieg.
reason-cannot-win = Keine von beiden schlägt auch nur { $about } gegenüber, also gib die tiefere ab.
reason-win-cheaper = Das schlägt dieselben Karten, bis { $about }, und du behältst die höhere.
reason-likely-high = Gegenüber kam wohl eine hohe Karte wie { $about }, also verliere billig.
reason-likely-low = Gegenüber kam wohl eine tiefe Karte wie { $about }, also reicht das.
reason-small-pot = Der Pott war klein, also spare die höhere für { $about } gegenüber.
reason-needed-later = Die höhere ist später mehr wert, gegen { $about } gegenüber.

## Watching

odds = Chancen: { $seats }
call-question = Wer gewinnt? Du hast einen Tipp, und der gilt.
call-made = 🔮 Du tippst auf { $name }.
call-made-at = 🔮 Du tippst auf { $name }, bei { $odds }.
calls-right = 🔮 Richtig getippt: { $names }
calls-forfeited = 🔮 Kein Tipp zählt, da die Partie durch Aufgabe endete.
calls-no-result = 🔮 Kein Tipp zählt, da die Partie kein Ergebnis hat.
calls-voided = 🔮 Auch die Tipps darauf zählen nicht mehr.
listing-title = Gerade auf diesem Server
listing-game = ⚔️ { $names } · [zuschauen]({ $link })
listing-unseen = ⚔️ Eine Partie in { $channel }
listing-open = 🃏 Tisch von { $name }, { $count } dabei · [mitspielen]({ $link })
listing-tournament = 🏆 Turnier von { $name }, { $count } dabei · [mitspielen]({ $link })
listing-night = 🏆 Der wöchentliche Spieleabend, angemeldet: { $count } · [mitspielen]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } erhält { $badges }
       *[other] 🏅 { $names } erhalten { $badges }
    }
badges-held = Abzeichen: { $count } von { $all }
badges-complete = Du hast sie alle.
badge-progress = { $count } von { $goal }
badges-to-earn = Abzeichen, die { $name } noch fehlen
badge-first-win = Erster Sieg
badge-first-win-how = Gewinne eine Partie
badge-full-table = Voller Tisch
badge-full-table-how = Gewinne an einem Vierertisch
badge-streak = Siegesserie
badge-streak-how = Gewinne { $count } Partien in Folge
badge-veteran = Urgestein
badge-veteran-how = Beende { $count } Partien
badge-triple-war = Dreifachkrieg
badge-triple-war-how = Gewinne einen Dreifachkrieg
badge-ace-thief = Asse-Raub
badge-ace-thief-how = Erobere { $count } Asse in einem Krieg
badge-long-shot = Außenseitersieg
badge-long-shot-how = Gewinne trotz einer Chance unter { $count } %
badge-brink = Dem Aus entkommen
badge-brink-how = Gewinne mit zeitweise höchstens { $count } Karten
badge-bold-call = Mutiger Tipp
badge-bold-call-how = Tippe richtig bei höchstens { $count } %
badge-seer = Orakel
badge-seer-how = Tippe { $count }-mal richtig
badge-tournament = Turniersieg
badge-tournament-how = Gewinne ein Turnier
badge-season = Gekrönt
badge-season-how = Beende eine Saison ganz oben

bracket-title = 🏆 Turnier
bracket-champion = 🏆 { $name } ist Champion!
bracket-stopped = Turnier abgebrochen
bracket-entrants = K.-o.-Turnier mit { $count } Leuten. Wer einmal verliert, ist raus.
bracket-round =
    { $matches ->
        [1] Finale
        [2] Halbfinale
        [4] Viertelfinale
        [8] Achtelfinale
       *[other] Runde der letzten { $players }
    }
bracket-more = { $round } (Fortsetzung)
bracket-won = ✅ **{ $winner }** schlug { $loser }
bracket-bye = ⏭️ { $name } hat ein Freilos
stage =
    { $matches ->
        [1] Finale
        [2] Halbfinale
        [4] Viertelfinale
        [8] Achtelfinale
       *[other] Letzte { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** kommt weiter, { $loser } ist ausgestiegen
round-through = Weiter sind: { $names }
bracket-withdrawn = 🏳️ Ausgestiegen: { $names }
bracket-held-up = ⏳ **Das nächste Duell wartet auf das Ende der Partie in diesem Kanal.** Mit Auto ist sie schneller vorbei, und `/war status` zeigt sie.
match-won = ➡️ { $name } kommt weiter: { $round }.
match-final-won = 👑 { $name } gewinnt das Finale.
match-drawn = Dieses Duell wird neu gegeben.
champion-heading = Turnier
champion-of = Platz eins von { $count }, vor { $name }.
champion-alone = Platz eins von { $count }. Die Gegenseite ist im Finale ausgestiegen.
champion-no-title = Für die Bilanz gibt es keinen Titel, da kein gewonnenes Duell zählt.
alt-bracket = Der Turnierbaum.
proof-text = Die Auslosung und die Karten jedes Duells folgen aus einem Seed, dessen Fingerabdruck auf der Anmeldung stand.
proof-later = Steht hier, sobald das Turnier vorbei ist.
night-title = 🏆 Wöchentlicher Spieleabend
night-check-in = 🏆 Einchecken zum Spieleabend
night-holder = 👑 Den Titel hält: { $name }
night-next = 📅 Nächster Spieleabend: **{ $date }**
night-joined = Du stehst auf der Liste für **{ $date }**. Ich pinge dich zum Einchecken.
night-off = Spieleabend abgesagt
night-too-few = Nötig waren { $fewest } Leute. Eingecheckt: { $count }.
night-missed = Ich war zu der Zeit offline.
night-skipped = { $name } lässt den Spieleabend am { $date } aus. Die Reihe geht weiter.
series-stopped-title = Der wöchentliche Spieleabend ist beendet
series-stopped = { $count } Wochen in Folge kamen zu wenige. Die Moderation kann ihn mit `/war tournament` neu starten.
check-in-call = { $role } Jetzt einchecken! Das Turnier beginnt { $when }.
start-hint-zone = ergänze Stadt oder Versatz, etwa Berlin oder UTC+2
start-hint-range = muss eine Minute bis 14 Tage entfernt sein
start-hint-time = gib Tag und Uhrzeit an, etwa Freitag 20:00, oder eine Dauer wie 2h

leaderboard-wins = Die meisten Siege
leaderboard-rate = Beste Siegquote
leaderboard-streak = Beste Serie
leaderboard-wars = Die meisten gewonnenen Kriege
leaderboard-luck = Das meiste Glück
leaderboard-season = Saison { $season }
leaderboard-by-season = Nach Saison
leaderboard-week = Diese Woche
leaderboard-month = Dieser Monat
leaderboard-all = Gesamt
leaderboard-server = Rangliste dieses Servers
leaderboard-global = Weltrangliste
leaderboard-page = Seite { $page } von { $pages }
leaderboard-empty = Hier steht noch niemand. Mach den Anfang und fordere jemanden mit `/war challenge` heraus!
leaderboard-empty-rate = Noch hat niemand { $games } gewertete Partien gespielt. Mach den Anfang und fordere jemanden mit `/war challenge` heraus!
leaderboard-empty-past = In dieser Saison war hier niemand platziert.
excluded-here = 🚫 Die Moderation hat { $name } aus den Ranglisten dieses Servers genommen.
score-rate = { $percent } % von { count-games } gewonnen
score-streak = { $count } in Folge
luck-meaning = Glück zählt die Siege über dem Erwartungswert
stats-title = Bilanz von { $name }
stats-none = { $name } hat hier noch keine Partie beendet. Starte eine mit `/war challenge`.
stats-none-of-these = { $name } hat hier noch keine Partie in diesem Modus beendet.
stats-overall = Auf allen Servern und in DMs: { $record }
stats-rank = Platz
stats-streak = Serie
stats-streaks = { $current } (Rekord: { $best })
stats-form = Zuletzt
stats-rate = Siegquote
stats-unearned = Nicht erspielte Siege
card-wins = Siege
card-losses = Niederlagen
card-draws = Remis
alt-card = Die Karte von { $name }, mit derselben Bilanz wie im Text.
stats-wars = Gewonnene Kriege
stats-pot = Größter Pott
stats-comeback = Größte Aufholjagd
stats-from = mit nur noch { count-cards }
stats-luck = Glück
stats-titles = Turniersiege
stats-crowns = Saisonkronen
stats-rival = Größte Rivalität
stats-calls = Tipps
stats-deals = 🃏 Tagespartien
stats-share = Im Schnitt vom Bestwert
stats-calls-right = { $right } von { $made } richtig
stats-boldest = am mutigsten bei { $odds }
stats-scope-server = Alle Partien auf diesem Server; Platz nach Siegen in dieser Saison
stats-scope-everywhere = Alle Partien überall; weltweiter Platz nach Siegen
stats-scope-shared = Partien mit der Person, die gefragt hat
versus-none = Die beiden haben noch keine Partie miteinander beendet.
versus-none-of-these = Die beiden haben in diesem Modus noch keine Partie miteinander beendet.
versus-games = Direkter Vergleich über { count-games }.
versus-neither = Unentschieden oder von anderen gewonnen: { $count }.
versus-form = Zuletzt für { $name }: { $form }
versus-streaks = Längste Serie: { $first } { $mine } · { $second } { $theirs }
history-title = Letzte Partien von { $name }
history-footer = Drücke eine Nummer für den Rückblick auf die Partie
history-win = 🏆 Sieg gegen { $names }
history-loss = ❌ Niederlage gegen { $names }
history-draw = 🤝 Unentschieden gegen { $names }
mark-voided = 🚫 gestrichen
mark-unranked = nicht gewertet

settings-title = Einstellungen für Krieg
settings-saved = Einstellungen für Krieg gespeichert
settings-text = Änderungen gelten für neue Partien. Unter Servereinstellungen → Integrationen kannst du die Befehle auf bestimmte Kanäle oder Rollen beschränken.
settings-mode = Standardmodus
settings-pictures = Bilder
settings-pictures-value =
    { $on ->
        [1] An
       *[0] Aus: nur Text
    }
settings-threads = Threads
settings-cap = Tageslimit
settings-cap-value = { count-games } pro Tag und Paar
settings-language = Sprache
settings-season = Saison
settings-channel = Ergebnisse
settings-channel-closed = Dort kann ich nicht posten, also wähle einen anderen `channel`.
settings-daily = Die Besten der Tagespartie
settings-daily-value =
    { $on ->
        [1] Werden gepostet
       *[0] Werden nicht gepostet
    }
settings-zone = Zeitzone
settings-nights = Nächster Spieleabend
settings-usage = Hier gespielt
settings-last-week = Letzte Woche
settings-role = Champion-Rolle
role-not-given = Um { $role } zu vergeben, brauche ich „Rollen verwalten“ und eine höhere Rolle, und sie darf keine Moderationsrechte haben.
role-needs-2fa = Discord hat mich { $role } nicht vergeben lassen: Dieser Server verlangt 2FA für die Moderation, also muss sie im Konto der Person aktiv sein, die mich betreibt.
role-confirm = { $role } ist noch nicht gesetzt: Ich sehe nicht, was die Rolle in den Kanälen darf, die mir verborgen sind ({ $count }). Gewinnen kann sie jeder mit Glück, also bestätige nur, wenn sie dort nichts Privates öffnet und keine Sonderrechte hat.
settings-usual = Übliche Regeln
settings-usual-clear = Die Optionen einer Partie gehen vor. `clear` löscht eine dieser Regeln oder alle.
settings-excluded = Nicht in den Ranglisten
stop-confirm = Das hier beenden?
stop-choose = Was möchtest du beenden?
stop-own-game = Du spielst in dieser Partie mit, also gibst du damit auf.
stop-own-tournament = Du spielst in diesem Turnier mit, also steigst du zuerst aus und verlierst ein schon begonnenes Duell.
stoppable-tournament = Das Turnier mit { $count } Leuten und all seinen Duellen
stoppable-invitation = Die Einladung von { $name }
stoppable-sign-up = Die Turnieranmeldung von { $name }
stoppable-night = Ein Spieleabend, danach geht die Reihe weiter
stoppable-series = Der wöchentliche Spieleabend, endgültig
stopped = { $name } hat das beendet:
stopped-own = { $name } hat mitgespielt und ist zuerst ausgestiegen.
gave-up-game = { $name } spielt in dieser Partie mit, konnte sie daher nicht abbrechen und gibt auf:
gave-up-tournament = { $name } ist hier ausgestiegen, womit es entschieden ist:
stopped-matches-count = Beendete Duelle zählen weiter.
void-confirm = Diese Partie aus der Wertung des Servers streichen? Der Kanal erfährt es, und es lässt sich rückgängig machen.
voided = { $name } hat diese Partie gestrichen, sie zählt auf diesem Server nicht mehr:
voided-own-loss = { $name } hatte sie selbst verloren.
restored = { $name } hat diese Partie zurückgeholt, sie zählt wieder:
void-undone = ~~Diese Partie wurde gestrichen.~~ { $name } hat das rückgängig gemacht.
title-gone = 🏆 { $name } verliert damit den Turniertitel.
title-back = 🏆 { $name } hat den Turniertitel wieder.
crown-moved = 👑 Die Krone von Saison { $season } geht jetzt an { $names }.
crown-vacant = 👑 Die Krone von Saison { $season } gehört jetzt niemandem.
crowns-more = 👑 Weitere Saisons, deren Krone gewechselt hat: { $count }.
role-moved = { $role } geht jetzt an { $names }.
excluded = { $name } hat { $player } aus den Ranglisten dieses Servers genommen.
included = { $name } hat { $player } wieder in die Ranglisten dieses Servers aufgenommen.
season-confirm = Saison { $season } beenden? Wer vorne liegt, wird gekrönt, und die Saisonrangliste beginnt von vorn. Das lässt sich nicht rückgängig machen.
season-done = Die neue Saison hat begonnen.
season-title = 👑 Saison { $season } ist vorbei
season-crowned =
    { $count ->
        [one] { $names } holt die Krone. Siege: { $wins }.
       *[other] { $names } teilen sich die Krone. Siege pro Person: { $wins }.
    }
season-empty = Niemand hat eine gewertete Partie gewonnen, also wird die Krone nicht vergeben.
season-next = Saison { $season } beginnt jetzt. Die alte Rangliste bleibt unter `/war leaderboard season:{ $last }`.
season-ends = Sie endet { $when }.
season-role = { $role } gehört zur Krone.
champions-title = 👑 Bisherige Champions
champions-none = Hier hatte noch keine Saison einen Champion.
alt-podium = Ein Podium. Von oben: { $names }.
podium-more = +{ $count } weitere

privacy-title = Deine Privatsphäre
privacy-text =
    Über dich gespeichert sind: deine Discord-ID, dein Benutzername und dein Nickname, deine Partien, Turniere und Tagespartien (wo, wann, mit wem und wie sie verliefen), deine Tipps, deine Abzeichen und Kronen, etwaige Ausschlüsse von Ranglisten, deine letzten Einladungen und die Einstellungen unten. Der Bot kann deine Nachrichten nicht lesen.

    Die Daten dienen nur dazu, Partien durchzuführen und Ergebnisse festzuhalten. Die Daten eines Servers werden 30 Tage, nachdem der Bot von dort entfernt wurde, gelöscht.
privacy-choices = Deine Einstellungen
privacy-challenges =
    { $on ->
        [1] Niemand kann dich herausfordern. Du kannst dich weiterhin an Tische setzen und andere herausfordern.
       *[0] Andere können dich herausfordern.
    }
privacy-hidden =
    { $on ->
        [1] Du erscheinst nicht in der Weltrangliste.
       *[0] Dein Benutzername kann in der Weltrangliste erscheinen.
    }
privacy-download = Hier ist alles, was über dich gespeichert ist.
privacy-delete-confirm =
    All das auf allen Servern löschen? Das lässt sich nicht rückgängig machen.
    - Deine ID und Namen
    - Deine Partien ({ $games }), Abzeichen ({ $badges }), Kronen ({ $crowns }) und Titel ({ $titles })
    - Deine Tipps sowie deine Ergebnisse und Serie bei den Tagespartien
    - Deine Einstellungen zum Sperren und Verbergen: Andere können dich dann herausfordern, und neue Partien erscheinen in der Weltrangliste
    Wer gegen dich gespielt hat, behält die eigenen Ergebnisse, dann gegen „Unbekannt“.
privacy-deleted = Deine Daten wurden gelöscht.

refusal-no-game = Hier läuft keine Partie, also starte eine mit `/war challenge` oder `/war open`.
refusal-game-elsewhere = Deine Partie läuft in { $channel }, also spiel dort weiter.
refusal-only-watching = Du hast in [dieser Partie]({ $game }) keine Karte zu spielen, also schau zu oder fordere mit `/war challenge` jemanden heraus.
refusal-not-begun = Das hat noch nicht begonnen, also nutze die Knöpfe an [der Einladung]({ $game }).
refusal-no-match = Du hast gerade kein Match, also verfolge [das Turnier]({ $game }), dessen Turnierbaum zu jedem Match führt.
refusal-just-ended = Die letzte Partie hier ist vorbei, und so ist sie ausgegangen.
refusal-not-your-game = Du spielst in dieser Partie nicht mit, also drücke „Prognose“, um auf den Sieg zu tippen, oder nutze `/war challenge` in einem freien Kanal.
refusal-game-over = Diese Partie ist vorbei, also starte mit `/war challenge` in einem freien Kanal eine neue.
refusal-already-out = Du bist in dieser Partie schon ausgeschieden, also lehn dich zurück und schau zu.
refusal-no-winner = Diese Partie hat niemand gewonnen, also fordere mit `/war challenge` in einem freien Kanal jemanden heraus.
refusal-seat-is-out = Diese Person ist ausgeschieden, also tippe auf jemanden, der noch dabei ist.
refusal-calls-closed = Diese Partie ist vorbei, also tippe bei der nächsten.
refusal-calls-foregone = Diese Partie ist so gut wie entschieden, also heb dir deinen Tipp für eine knappere auf.
refusal-players-cannot-call = Tipps sind für alle, die zuschauen, also spiel weiter und sorg selbst für den Sieg.
refusal-busy = In diesem Kanal [läuft schon eine Partie]({ $game }), also warte auf ihr Ende oder nimm einen anderen Kanal.
refusal-busy-no-thread = In diesem Kanal [läuft schon eine Partie]({ $game }) und Discord gibt mir gerade keinen Thread, also versuch es in ein paar Minuten oder in einem anderen Kanal.
refusal-yourself = Du kannst dich nicht selbst herausfordern, also wähle jemand anderen oder nenne mich, um allein zu spielen.
refusal-other-bot = Andere Bots können nicht mitspielen, also wähle eine Person oder nenne mich, um allein zu spielen.
refusal-named-twice = Du hast { $name } zweimal genannt, also versuch es noch einmal und nenne jede Person nur einmal.
refusal-cannot-see = { $name } kann diesen Kanal nicht sehen, also nimm einen, den ihr beide seht.
refusal-not-in-server = { $name } ist nicht auf diesem Server, also wähle jemanden, der hier ist.
refusal-timed-out = { $name } ist im Timeout und kann nicht antworten, also versuch es danach noch einmal.
refusal-only-us-here = Diesen Chat sehen nur du und ich, also fordere hier mich heraus oder die andere Person in einem gemeinsamen Chat.
refusal-no-challenges = { $name } nimmt keine Herausforderungen an, könnte sich aber an einen Tisch setzen, den du mit `/war open` eröffnest.
refusal-pestering = { $name } hat deine letzten drei Herausforderungen nicht angenommen, also warte zehn Minuten oder eröffne mit `/war open` einen Tisch.
refusal-not-invited = Diese Herausforderung gilt jemand anderem, aber du kannst `/war challenge` in einem freien Kanal nutzen.
refusal-own-challenge = Diese Herausforderung ist von dir, also warte auf eine Antwort oder zieh sie mit „Ablehnen“ zurück.
refusal-too-late = Der letzte Platz ist gerade weg, aber du kannst mit `/war open` in einem freien Kanal einen Tisch eröffnen.
refusal-not-joined = Du bist noch nicht dabei, also drücke „Mitspielen“, wenn du spielen möchtest.
refusal-host-cannot-leave = Du hast eingeladen, also drücke „Absagen“, wenn du nicht mehr spielen möchtest.
refusal-host-only = Das kann nur, wer eingeladen hat, also frag { $name }.
refusal-mode-agreed = Jemand hat diesen Regeln schon zugestimmt, also schick für einen anderen Modus eine neue Einladung.
refusal-mode-changed = Der Modus wurde gerade geändert, also lies die neuen Regeln und drücke noch einmal, wenn du einverstanden bist.
refusal-invitation-forgotten = Diese Einladung ist zu alt zum Wiederholen, also nutze `/war challenge` oder `/war open`.
refusal-too-few = Es braucht mindestens { $fewest } Leute, also warte, bis mehr dazukommen.
refusal-tournament-here = In diesem Kanal gibt es schon ein Turnier, also warte, bis es entschieden ist, oder nimm einen anderen Kanal.
refusal-tournament-begun = Das Turnier hat gerade mit dir begonnen, also spiel dein Match oder zieh dich mit `/war forfeit` zurück.
refusal-no-tournament = Hier gibt es kein Turnier, also eröffne eins mit `/war tournament`.
refusal-not-entered = Du bist nicht mehr in diesem Turnier, also lehn dich zurück und schau zu.
refusal-match-to-come = Dein nächstes Duell ist gegen { $names }, sobald die anderen fertig sind, also warte auf meinen Ping.
refusal-rival-to-come = Du spielst gegen die Person, die sich von { $names } durchsetzt, also warte auf meinen Ping.
refusal-counting-down = Der Countdown zum Finale läuft noch, also gib den anderen einen Moment zum Tippen.
refusal-tactics-for-two = Taktik ist für zwei, also spiel eins gegen eins oder wähle einen anderen `mode`.
refusal-tactics-has-no-options = Bei Taktik gibt es die Option **{ $option }** nicht, also lass sie weg oder wähle einen anderen `mode`.
refusal-already-picked = Deine Wahl für diese Runde steht fest, also warte aufs Aufdecken.
refusal-no-such-card = So eine Karte hast du gerade nicht, also wähle „Tief“ oder „Hoch“.
refusal-no-luck-in-tactics = Glück wird nur bei Krieg gezählt, also sortiere Taktik nach etwas anderem.
refusal-daily-over = Diese Tagespartie ist vorbei, also spiel die heutige mit `/war daily`.
refusal-daily-spent = Du hast diese Tagespartie vor dem Löschen deiner Daten begonnen, also komm nach Mitternacht UTC zur nächsten wieder.
refusal-already-shared = Du hast dieses Ergebnis hier schon geteilt, also teile es gern in einem anderen Kanal.
refusal-daily-needs-server = Die Tabelle der Tagespartie gehört zu einem Server, auf dem ich bin, also frag dort.
refusal-daily-table-options = Die Tabelle der Tagespartie gilt für diesen Server und nach Punkten, also gib höchstens diese Woche oder diesen Monat als `period` an.
refusal-not-your-rivalry = Dieser Vergleich betrifft zwei andere, aber du kannst beide mit `/war challenge` herausfordern.
refusal-rival-not-found = Discord ließ mich die Person nicht abrufen, also nenne sie in `/war challenge`.
refusal-own-game-lost = Ein Abbruch würde deine eigene Niederlage in dieser Partie aufheben, also lass sie zu Ende gehen oder frag jemand anderen aus der Moderation.
refusal-start-unreadable = Diese Zeit kann ich nicht lesen, also gib bei `starts` Tag und Uhrzeit wie `Friday 20:00 Berlin` oder `2027-01-08 20:00 UTC` an oder eine Dauer wie `45m` oder `3d`.
refusal-start-no-time-zone = Ich kenne deine Zeitzone nicht, also ergänze Stadt oder Versatz wie in `20:00 Berlin` oder `8pm UTC-5`, oder lass `zone` in `/war-admin settings` setzen.
refusal-zone-unknown = Das ist keine mir bekannte oder keine eindeutige Zeitzone, also nenne eine große Stadt auf Englisch wie `Chicago` oder einen Versatz wie `UTC-6`.
refusal-start-no-time = Da fehlt die Uhrzeit, also ergänze eine wie `20:00` oder `8pm`.
refusal-start-ambiguous = Das lässt sich auf zwei Arten lesen, also schreib Tag und Uhrzeit aus, etwa `Friday 20:00`, oder eine Dauer wie `+20h`.
refusal-start-says-every = Das ist nur die Zeit des ersten Abends, also ergänze `repeat:weekly` für jede Woche.
refusal-needs-starts = Das gilt für vorab angekündigte Turniere, also gib bei `starts` auch Tag und Uhrzeit an.
refusal-repeat-needs-zone = Ein wöchentlicher Abend richtet sich nach der Uhr eines Ortes, also gib bei `starts` Tag, Uhrzeit und Zone an, etwa `Friday 20:00 Berlin`.
refusal-series-here = Dieser Kanal hat schon einen wöchentlichen Spieleabend, also beende ihn mit `/war-admin end` oder nimm einen anderen Kanal.
refusal-series-over = Dieser wöchentliche Spieleabend ist beendet, also eröffne ein Turnier mit `/war tournament`.
refusal-night-under-way = Gerade läuft ein Spieleabend, also melde dich zum nächsten an, sobald er entschieden ist.
refusal-ping-not-yours = Ich pinge nur Rollen, die du hier selbst erwähnen dürftest, und nie alle, also wähle bei `ping` eine andere.
refusal-ping-not-mine = Ich darf diese Rolle hier nicht erwähnen, also erlaube das in ihren Einstellungen allen oder wähle bei `ping` eine andere.
refusal-start-no-unit = Das könnten Minuten, Stunden oder Tage sein, also gib die Einheit an, etwa `45m`, `2h` oder `3d`.
refusal-start-out-of-range = Ein Turnier beginnt frühestens in einer Minute und spätestens in { $days } Tagen, also wähle eine Zeit dazwischen.
refusal-too-many-announced = Du hast hier { $count } Turniere angekündigt, also sag eins ab oder warte auf seinen Beginn.
refusal-needs-server = Ein Turnier braucht einen Server, auf dem ich bin, also [füge mich einem hinzu](<{ $link }>) und versuch es dort.
refusal-replies-private = Auf diesem Server würdest nur du die Partie sehen, also bitte das Admin-Team, [mich hinzuzufügen](<{ $link }>), oder spiele per DM.
refusal-cannot-post = Ich muss die Duelle hier selbst posten, also bitte das Admin-Team, mich diesen Kanal ansehen, Nachrichten senden und Links einbetten zu lassen.
refusal-stale-button = Dieser Button ist veraltet, also such nach einer neueren Nachricht oder führe den Befehl erneut aus.
refusal-stale-command = Dieser Befehl hat sich geändert, also starte Discord neu und versuch es noch einmal.
refusal-slow-down =
    { $seconds ->
        [one] Da komme ich nicht hinterher, also versuch es in { $seconds } Sekunde noch einmal.
       *[other] Da komme ich nicht hinterher, also versuch es in { $seconds } Sekunden noch einmal.
    }
refusal-too-many-games = { $name } hat schon { $count } Partien laufen, also muss erst eine davon enden.
refusal-rematch-begun = Die Revanche läuft schon, also spiel sie in { $channel }.
refusal-starting = Diese Partie startet schon, also warte einen Moment.
refusal-needs-bot = Dieser Server hat meine Befehle, aber nicht mich, also bitte zuerst einen Admin, [mich hinzuzufügen](<{ $link }>).
refusal-unreadable-game = Ich kann diese Partie nicht lesen, da sie beschädigt ist oder von einer neueren Version stammt, also sag es meinem Betreiber oder ersetze sie mit `/war challenge`.
refusal-no-such-game = Diese Partie kann ich dir nicht zeigen, also wähle eine aus den Vorschlägen oder aus `/war history`.
refusal-replay-live = Diese Partie läuft noch, also komm wieder, wenn sie vorbei ist.
refusal-bot-record = Bots haben keine Bilanz, also nenne stattdessen eine Person.
refusal-versus-self = Ein direkter Vergleich braucht zwei verschiedene Personen, also nenne jemand anderen.
refusal-others-private = Hier kann ich nur deine eigenen Vergleiche zeigen, also frag auf einem Server, auf dem die beiden spielen.
refusal-no-such-season = Dieser Server ist in Saison { $season }, also wähle diese oder eine frühere.
refusal-season-alone = Saisons gehören zur Rangliste eines Servers, also nutze `season` dort, ohne andere Werte für `period` oder `scope`.
refusal-still-playing = Du bist noch in einer Partie oder einem Turnier, also drücke nach dem Ende noch einmal „Bestätigen“.
refusal-admins-only = Dafür ist die Berechtigung „Server verwalten“ nötig, also frag das Admin-Team dieses Servers.
refusal-cannot-post-results = In diesem Kanal kann ich keine Ergebnisse posten, also wähle einen `channel`, den wir beide sehen und in dem ich Nachrichten senden und Links einbetten darf.
refusal-channel-in-use = Dort poste ich von selbst, also nenne einen anderen `channel`, oder schalte auch `seasons` und `daily` aus.
refusal-role-unassignable = Diese Rolle kann niemand vergeben, also erstelle eine neue für Champions.
refusal-role-has-powers = Diese Rolle hat Moderationsrechte und gewinnen kann jeder mit Glück, also wähle eine ohne.
refusal-role-above-you = Du könntest diese Rolle nicht selbst vergeben, also frag jemanden mit „Rollen verwalten“ und einer höheren Rolle.
refusal-nothing-to-end = Hier wird gerade nicht gespielt, also nutze den Befehl im Kanal oder Thread der Partie.
refusal-nothing-to-void = Auf diesem Server zählt keine beendete Partie mit dieser Nummer, also wähle eine aus den Vorschlägen.
refusal-already-voided = Diese Partie ist schon gestrichen, also ergänze `undo:True`, wenn sie wieder zählen soll.
refusal-not-voided = Diese Partie zählt noch, also gibt es nichts rückgängig zu machen.
refusal-already-excluded = { $name } steht schon nicht mehr in den Ranglisten, also ergänze `undo:True` zum Zurückholen.
refusal-not-excluded = { $name } ist nicht ausgeschlossen, also sieh unter `/war-admin settings` nach, wer es ist.
error-database = Ich konnte gerade nicht auf meine Daten zugreifen, also versuch es gleich noch einmal.
error-unexpected = Bei mir ist ein Fehler aufgetreten und wurde protokolliert, also versuch es noch einmal oder sieh dir die Partie mit `/war status` an.
