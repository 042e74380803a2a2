### Dutch: model-written, and follows en.ftl.

## Basics

language-name = Nederlands
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } en { $last }
list-or = { $first } of { $last }
list-more = { $names } en nog { $count }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } tegen { $second }
former-player = een oud-speler
thread-name = Oorlogje: { $names }
thread-table = 🏆 Toernooi: tafel { $number }

## Cards and counts

card-letters = BVHA
card-joker = Joker
card-name =
    { $value ->
        [11] boer
        [12] vrouw
        [13] heer
        [14] aas
        [15] joker
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } kaart
       *[other] { $count } kaarten
    }
count-games =
    { $count ->
        [one] { $count } partij
       *[other] { $count } partijen
    }
count-wins =
    { $count ->
        [one] { $count } zege
       *[other] { $count } zeges
    }
count-losses =
    { $count ->
        [one] { $count } nederlaag
       *[other] { $count } nederlagen
    }
count-draws = { $count } keer gelijk
count-wars =
    { $count ->
        [one] { $count } oorlog
       *[other] { $count } oorlogen
    }
count-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
count-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
count-deals =
    { $count ->
        [one] { $count } dagspel
       *[other] { $count } dagspellen
    }
count-aces =
    { $count ->
        [one] een aas
       *[other] { $count } azen
    }
count-jokers =
    { $count ->
        [one] een joker
       *[other] beide jokers
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }

## Commands

command-war = Speel het kaartspel Oorlogje
command-challenge = Daag mij of maximaal drie mensen uit voor Oorlogje
command-open = Open een tafel waar iedereen hier kan aanschuiven
command-tournament = Open een knock-outtoernooi voor 3 tot 64 mensen
command-bracket = Haal het schema of de inschrijving hierheen
command-daily = Speel het dagspel: tactiek, voor iedereen gelijk
command-flip = Draai je kaart om
command-status = Haal de tafel hierheen, zonder om te draaien
command-forfeit = Geef deze partij op of stap uit een toernooi
command-help = Speluitleg en de regels van deze tafel
command-leaderboard = Kijk wie er bovenaan staat
command-stats = Iemands statistieken of een onderlinge stand
command-history = Iemands laatste partijen
command-replay = Kijk een partij terug en controleer de verdeling
command-privacy = Wat er over je is opgeslagen en wat je kunt instellen
command-war-admin = Beheer Oorlogje op deze server
command-settings = Bekijk of wijzig de instellingen van deze server
command-end = Stop een partij, toernooi of uitnodiging in dit kanaal
command-exclude = Haal iemand van de serverranglijsten of zet iemand terug
command-void = Schrap een gespeelde partij uit de uitslagen van deze server
command-season = Kroon de koploper en begin een nieuw seizoen
menu-challenge = Uitdagen voor Oorlogje
option-opponent = Tegen wie je speelt; kies mij om solo te spelen
option-opponent2 = Een derde speler
option-opponent3 = Een vierde speler
option-players = Plaatsen (standaard 4, bij tactiek 2)
option-mode = Hoe de partij eindigt
option-jokers = Voeg twee jokers toe, hoger dan de azen
option-addition = Draai twee kaarten om en tel ze op
option-winnings = Waar gewonnen kaarten belanden
option-short = Wat er gebeurt met wie te weinig kaarten heeft voor een oorlog
option-fighters = Wie er oorlog voert
option-wars = Wie als eerste zoveel oorlogen wint, wint
option-rounds = Wie na zoveel rondes de meeste kaarten heeft, wint
option-down = Dichte kaarten in een oorlog
option-peace = De laagste kaart wint
option-minutes = Wie na zoveel minuten de meeste kaarten heeft, wint; 0: geen klok
option-tournament-mode = Hoe elk duel eindigt (standaard blitz)
option-tournament-rounds = Wie na zoveel rondes de meeste kaarten heeft, wint het duel
option-starts = Kondig het vooraf aan: vrijdag 20:00 Amsterdam, 45m of 2h
option-playing = Met False doe je zelf niet mee
option-final = Hoe de finale eindigt (snel, tenzij je regels opgeeft)
option-repeat = Houd het elke week (vereist Server beheren)
option-ping = Een rol die bij het inchecken één keer wordt vermeld
option-by = Waarop je rangschikt
option-period = Welke partijen tellen
option-scope = Deze server of iedereen
option-season = Het nummer van een eerder seizoen
option-player = Van wie de partijen zijn (standaard van jou)
option-versus = Toon de onderlinge stand met deze persoon
option-records-mode = Alle partijen of alleen tactiek
option-leaderboard-mode = Alle partijen, alleen tactiek of het dagspel
option-private = Toon het alleen aan jou
option-game = Kies een partij of typ het nummer
option-void-game = Kies een partij of typ het nummer dat onder de tafel staat
option-void-undo = Zet een geschrapte partij terug
option-exclude-player = Kies iemand, of plak de ID van wie is vertrokken
option-exclude-undo = Zet deze persoon terug
option-settings-mode = De modus van partijen die er geen opgeven
option-settings-pictures = Toon afbeeldingen of alleen tekst
option-settings-threads = Wanneer een partij een eigen thread krijgt
option-settings-cap = Ranglijstpartijen per dag tussen dezelfde twee mensen
option-settings-language = De taal van openbare berichten
option-settings-clear = Een instelling om te wissen
option-settings-seasons = Wanneer seizoenen eindigen
option-settings-channel = Waar podia en de besten van het dagspel worden geplaatst
option-settings-role = Een rol die naar elke seizoenskampioen gaat
option-settings-daily = Plaats de top drie van het dagspel van gisteren
option-settings-zone = De tijdzone voor toernooien, zoals Amsterdam of UTC+2
choice-mode-classic = Klassiek: alle kaarten, of de meeste na 15 minuten
choice-mode-quick = Snel: win als eerste 3 oorlogen
choice-mode-blitz = Blitz: de meeste kaarten na 15 rondes
choice-mode-marathon = Marathon: alle kaarten, zonder klok
choice-mode-tactics = Tactiek: voor twee, jij kiest de kaart
choice-winnings-shuffle = Op een tweede stapel, zo nodig geschud
choice-winnings-bottom = Onder je stapel, op volgorde
choice-winnings-mixed = Onder je stapel, eerst geschud
choice-short-lose = Die ligt eruit
choice-short-last-card = Die vecht met de laatste kaart
choice-fighters-tied = Alleen wie gelijk speelde
choice-fighters-everyone = Iedereen in de slag
choice-by-wins = Zeges
choice-by-rate = Winstpercentage (vanaf 10 partijen)
choice-by-streak = Beste reeks
choice-by-wars = Gewonnen oorlogen
choice-by-luck = Geluk
choice-period-season = Dit seizoen
choice-period-today = Vandaag
choice-period-week = Deze week
choice-period-month = Deze maand
choice-period-all = Aller tijden
choice-scope-server = Deze server
choice-scope-global = Wereld
choice-only-all = Alle partijen
choice-only-tactics = Tactiek
choice-only-daily = Dagspel
choice-threads-never = Nooit
choice-threads-busy = Als het kanaal bezet is
choice-threads-always = Altijd
choice-language-auto = De Discord-taal van deze server
choice-seasons-manual = Handmatig
choice-seasons-weekly = Wekelijks
choice-seasons-monthly = Maandelijks
choice-repeat-once = Eén keer
choice-repeat-weekly = Elke week
choice-clear-rules = Alle huisregels
choice-clear-channel = Het uitslagenkanaal
choice-clear-role = De kampioensrol
choice-clear-zone = De tijdzone
choice-clear-one = Eén huisregel: { $name }

## Buttons

button-accept = Aannemen
button-decline = Weigeren
button-open = Tafel openen
button-help = Speluitleg
button-join = Meedoen
button-check-in = Inchecken
button-bracket = Schema
button-proof = Check de loting
button-leave = Verlaten
button-add-bot = Bot erbij
button-remove-bot = Bot eruit
button-begin = Start
button-cancel = Annuleren
button-flip = Draai om
button-ready = Ik ben er
button-skip = Skip
button-auto = Auto
button-forfeit = Opgeven
button-predict = Voorspel
button-confirm = Bevestigen
button-dismiss = Annuleren
button-stop = Stop { $number }
button-undo = Terugzetten
button-game-over = Afgelopen
button-rematch = Revanche
button-again = Opnieuw uitdagen
button-play-bot = Tegen de bot
button-take-on = Uitdagen
button-run-again = Nog een toernooi
button-join-next = Volgende keer meedoen
button-skip-night = Avond overslaan
button-stop-series = Serie stoppen
button-replay = Herhaling
button-start = Check de verdeling
button-back = Vorige ronde
button-next = Volgende ronde
button-end = Einde
button-war-back = Vorige oorlog
button-war-next = Volgende oorlog
button-summary = Overzicht
button-badges = Badges die ik mis
button-champions = Kampioenen
button-tactics-only = Alleen tactiek
button-daily = Speel het dagspel
button-share = Delen
button-review = Analyse
button-review-other = Analyseer { $name }
button-table = Stand van vandaag
button-yesterday = Spel van gisteren
pick-low = Laag
pick-middle = Midden
pick-high = Hoog
button-previous-page = Vorige
button-next-page = Volgende
button-refuse-challenges =
    { $on ->
        [1] Uitdagingen toestaan
       *[0] Uitdagingen weigeren
    }
button-hide =
    { $on ->
        [1] Tonen op wereldranglijst
       *[0] Verbergen op wereldranglijst
    }
button-download = Mijn gegevens downloaden
button-delete = Mijn gegevens wissen

## Rules in a line

goal = Doel: { $goals }
goal-all-cards = alle kaarten
goal-wars = als eerste { count-wars }
goal-rounds =
    { $count ->
        [one] de meeste kaarten na { $count } ronde
       *[other] de meeste kaarten na { $count } rondes
    }
goal-minutes =
    { $count ->
        [one] de meeste kaarten na { $count } minuut
       *[other] de meeste kaarten na { $count } minuten
    }
rule-jokers = met jokers
rule-addition = optellen: twee kaarten open
rule-winnings-bottom = winst gaat onderop
rule-winnings-mixed = winst gaat geschud onderop
rule-short-last-card = een laatste kaart mag vechten
rule-fighters-everyone = iedereen vecht in elke oorlog
rule-down = { $down } dicht in een oorlog
rule-peace = vrede: de laagste wint

## Help

hello-title = 👋 Hoi! Zin in Oorlogje?
hello-text = Ik heb een geluksspel en een denkspel. **Oorlogje** is puur toeval, voor twee tot vier: open een tafel, of daag een vriend of mij uit met { $challenge }. Bij **tactiek** kies jij de kaart: probeer het solo in het dagspel, dat voor iedereen gelijk is.
help-title = Zo speel je Oorlogje
help-no-embeds = Zie je hieronder niets? Zet **Ingesloten content en linkvoorbeelden tonen** aan, bij Instellingen → Chat in Discord.
winning-card =
    { $peace ->
        [1] laagste
       *[0] hoogste
    }
help-intro = Alle kaarten worden dicht verdeeld. Elke ronde draait iedereen de bovenste kaart om, en de { winning-card } pakt alles. Is er meer dan één { winning-card }, dan is het **oorlog**: er komen kaarten bij, er volgt nog een slag, en de winnaar pakt ze allemaal.
help-this-table = De regels van deze tafel
help-usual-rules = De huisregels hier
war-down =
    { $down ->
        [1] één kaart dicht
        [3] drie kaarten dicht
       *[other] { $down } kaarten dicht
    }
explain-plain = De aas is hoog en kleuren tellen niet. Een oorlog is { war-down }, één open.
explain-addition = Optellen: je draait twee kaarten om en telt ze op (boer 11, vrouw 12, heer 13, aas 14). Een oorlog is { war-down }, twee open.
explain-jokers = De twee jokers zijn 15 waard, gaan boven de azen en zijn onderling gelijk.
explain-winnings-shuffle = Gewonnen kaarten gaan op een tweede stapel, die wordt geschud als je eerste op is.
explain-winnings-bottom = Gewonnen kaarten gaan onder je stapel, die van jou eerst. Na het delen wordt er niet meer geschud.
explain-winnings-mixed = Elke pot wordt geschud en gaat dan onder je stapel.
explain-short-lose = Heb je te weinig kaarten om een oorlog af te maken, dan lig je eruit.
explain-short-last-card = Heb je te weinig kaarten voor een oorlog, dan leg je wat je hebt en vecht je met je laatste kaart.
explain-fighters-tied = Alleen wie gelijk speelde, voert oorlog. De kaarten van de rest blijven in de pot.
explain-fighters-everyone = Bij een gelijke slag voert iedereen oorlog, met welke kaart dan ook.
explain-peace = Vrede: de laagste pakt de pot, en bij meer dan één laagste is het oorlog.
explain-count = Bij de limiet wordt de lopende ronde afgemaakt. Bij een gedeelde leiding speel je door.
help-pace-title = Jouw tempo
help-pace =
    { "**Draai om**" } legt je kaart open. **Skip** draait voor je tot de volgende oorlog. **Auto** draait voor je tot je er weer op drukt of zelf omdraait.
    Treuzelt er iemand? Draai vijf seconden na de eerste kaart nog eens om, dan gaat ook die kaart open. Na een minuut stilte gaat een speler op auto, dus elke partij komt tot een eind.
help-commands-title = Opdrachten
help-commands =
    `/war challenge`, `/war open` en `/war tournament` starten partijen. Met `mode:tactics` kies jij de kaart.
    Met `/war flip`, `/war status`, `/war bracket` en `/war forfeit` speel je ze.
    `/war daily` is één spel per dag, voor iedereen gelijk.
    Met `/war leaderboard`, `/war stats`, `/war history` en `/war replay` kijk je terug.
    Met `/war privacy` beheer je je gegevens.
help-fair-title = Eerlijk gedeeld
help-fair = De verdeling en elke schudbeurt liggen vast voordat de eerste kaart omgaat. De uitnodiging toont de vingerafdruk van de kaarten. Na de partij toont `/war replay` de seed, en hoe je die twee vergelijkt.
hint-add-bot = Deze server heeft mijn opdrachten, maar mij niet, dus partijen tellen niet voor de ranglijst en er zijn geen threads of toernooien. Een beheerder kan [mij toevoegen](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } verklaart de oorlog!
invite-rematch = ⚔️ { $name } wil revanche!
invite-open = 🃏 { $name } opent een tafel
invite-tournament = 🏆 { $name } opent een toernooi
invite-ready = klaar
invite-waiting = *denkt na…*
invite-free-seat = vrije plaats
invite-declined = { $name } heeft geweigerd.
invite-host-starts = { $name } kan op Start drukken om te spelen met wie klaar is.
invite-host-must-start = Iedereen heeft geantwoord. **{ $name }** moet op Start drukken om te spelen met wie klaar is.
invite-entrants = **Deelnemers: { $count }** ({ $fewest } tot { $most })
sign-up-host-starts = De host of een moderator start het.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Deelnemers krijgen { $minutes } minuten vooraf een ping om in te checken.
sign-up-role = { $role } ook.
sign-up-check-in = 🏆 Check in voor het toernooi van { $name }
sign-up-starts-soon = Het begint { $when }, met wie is ingecheckt. Nieuwkomers zijn welkom.
sign-up-held-up = ⏳ Het begint zodra het andere toernooi in dit kanaal voorbij is.
sign-up-checked-in = **Ingecheckt: { $count }** van { $all }
final-rules = **De finale** · { $rules }
invite-expires = Open tot { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] Met de hand soms maar { $taps } tik, en zo’n { $minutes } min.
       *[other] Met de hand zo’n { $taps } tikken of { $minutes } min. Auto is sneller.
    }
invite-change-mode = Modus wijzigen
invite-unranked = Deze partij telt niet voor de ranglijst: de daglimiet is { count-games } tussen dezelfde mensen.
closed-declined-title = Uitdaging geweigerd
closed-declined = { $name } heeft geweigerd. Iedereen kan opnieuw uitdagen met `/war challenge`.
closed-cancelled-title = Uitnodiging geannuleerd
closed-cancelled = De uitnodiging van { $name } is geannuleerd.
closed-expired-title = Uitnodiging verlopen
closed-expired = De uitnodiging van { $name } is verlopen. Niemand verliest iets.
closed-replaced-title = Uitnodiging vervangen
closed-replaced = { $name } heeft een nieuwe gestuurd.
closed-too-few-title = Toernooi afgelast
closed-too-few = Het toernooi van { $name } had { $fewest } spelers nodig. Ingecheckt: { $count }.
closed-moved-title = Daar gaan we!
closed-moved = { $names } spelen in { $thread }.
take-on-question = Je deed niet mee aan die partij. Wil je de winnaar, **{ $name }**, uitdagen, één tegen één en met dezelfde regels?
moved-down = ⬇️ gaat hieronder verder

## The board

title-round = Ronde { $round }
title-after-round = Na ronde { $round }
title-war =
    { $depth ->
        [1] ⚔️ OORLOG!
        [2] 💥 DUBBELE OORLOG!
        [3] 🔥 DRIEDUBBELE OORLOG!
       *[other] 🔥 OORLOG × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] De oorlog is beslist
        [2] Dubbele oorlog beslist
        [3] Driedubbele oorlog beslist
       *[other] Oorlog × { $depth } beslist
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 afwezig
seat-out = ligt eruit
seat-forfeited = opgegeven
seat-wars = { $won }/{ $target } oorlogen
news-centre =
    { $count ->
        [one] In het midden ligt { $count } kaart voor de volgende winnaar.
       *[other] In het midden liggen { $count } kaarten voor de volgende winnaar.
    }
news-centre-won =
    { $count ->
        [one] Inclusief de extra kaart.
       *[other] Inclusief { $count } uit het midden.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } ronde geskipt: { $gains }
       *[other] ⏩ { $count } rondes geskipt: { $gains }
    }
news-jump-even = geen verschil
news-round-won =
    { $name } pakt { count-cards }:
    { $best } verslaat { $second }.
news-round-recalled =
    Zonet pakte { $name } er { $count }:
    { $best } versloeg { $second }.
news-war-recalled =
    Zonet pakte { $name } er { $count }:
    de buit van een oorlog.
news-war-won = 👑 { $name } wint de oorlog en **{ count-cards }**: { $best } verslaat { $second }.
news-walkover = 👑 { $name } wint de oorlog en **{ count-cards }** zonder slag of stoot.
news-outlasts = { $name } komt ook tekort, maar houdt het langst vol.
news-tie =
    { $depth ->
        [1] { $names } spelen gelijk, { $card } tegen { $card }. Dit betekent oorlog!
       *[other] { $names } spelen weer gelijk, { $card } tegen { $card }!
    }
news-everyone-fights = Iedereen vecht mee.
news-sitting-out =
    { $count ->
        [one] { $names } slaat deze oorlog over.
       *[other] { $names } slaan deze oorlog over.
    }
news-how-to-war = Hierna: { $down } dicht, { $up } open.
news-declare = { "**DIT - IS - OOR - LOG!**" }
news-last-card = { $name } heeft te weinig voor een hele oorlog en vecht met de laatste kaart.
news-too-short =
    { $held ->
        [0] 💀 { $name } heeft geen kaart meer voor de oorlog en ligt eruit.
        [one] 💀 { $name } heeft { $held } kaart, moet er { $needed } hebben voor de oorlog en ligt eruit.
       *[other] 💀 { $name } heeft { $held } kaarten, moet er { $needed } hebben voor de oorlog en ligt eruit.
    }
news-ran-out = 💀 { $name } heeft geen kaarten meer.
news-forfeit = 🏳️ { $name } geeft op; die kaarten gaan uit het spel.
news-pot-gone = { $name } heeft opgegeven, dus de pot van { count-cards } gaat uit het spel.
news-pot-left = Niemand kan oorlog voeren, dus de pot van { count-cards } blijft liggen.
news-captured =
    Dicht veroverd op { $name }:
    { $cards }
news-prizes = 😱 Waaronder **{ $prizes }**!
news-time-up = ⌛ De tijd is om! Dit is de laatste ronde.
news-shared-lead = ⚖️ De limiet is bereikt, maar de leiding is gedeeld: speel door tot iemand voorstaat.
waiting = Wachten op { $names }.
waiting-slow = Wachten op { $names }. { $waiter }: draai weer om voor meer vaart.
waiting-nobody = De tafel speelt vanzelf.
waiting-make-up = ⌛ De tijd is om. De wachttijd wordt ingehaald, tot ronde { $round }.
waiting-countdown = 🔮 **Wie gaat er winnen?** Het begint { $when }.
status-pot = Pot: { $count }
status-rounds-left =
    { $count ->
        [one] Nog { $count } ronde
       *[other] Nog { $count } rondes
    }
status-ends = De tijd is { $when } om
status-owed = dan +{ $count } rondes voor het wachten
status-called-off = Afgelast { $when }, tenzij iedereen speelt
footer-game = Partij { $id }
footer-fingerprint = Vingerafdruk { $fingerprint }
footer-id = ID { $id }
aside-skip = Tip: Skip springt naar de oorlog
aside-hurried = Omgedraaid voor { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } schudt
       *[other] { $names } schudden
    }
alt-table = De kaarttafel. { $seats }
alt-seat = { $name } toont { $cards } en heeft { count-cards }.
alt-no-card = geen kaart
forfeit-confirm = Deze partij opgeven? Dat telt als nederlaag.
forfeit-done = Je hebt opgegeven.
withdraw-confirm = Uit het toernooi stappen? Een duel waaraan je al bent begonnen, telt als nederlaag.
leave-confirm = Je naam van deze lijst halen?
begin-confirm = Nu starten, vóór de aangekondigde tijd? Als het inchecken is begonnen, speelt alleen wie is ingecheckt.
cancel-confirm = Dit toernooi afgelasten? Het kanaal ziet dat jij dat deed.
withdraw-done = Je hebt je teruggetrokken.
dismissed = Geannuleerd. Er is niets veranderd.
done = Klaar.

## The end

title-win = 🏆 { $name } wint!
title-draw = Gelijkspel
title-stopped = Partij gestopt
title-called-off = Partij afgelast
last-round = Laatste ronde: { $best } versloeg { $second } en { $name } pakte er { $count }.
last-war = ⚔️ De laatste oorlog: { $best } versloeg { $second } en { $name } pakte er { $count }.
last-tie = ⚔️ Laatste ronde: { $names } speelden gelijk, { $card } tegen { $card }.
ending-last-standing = Na { count-rounds } heeft alleen { $name } nog kaarten.
ending-too-short =
    { $count ->
        [one] { $names } had te weinig kaarten voor een oorlog, dus na { count-rounds } blijft { $name } over.
       *[other] { $names } hadden te weinig kaarten voor een oorlog, dus na { count-rounds } blijft { $name } over.
    }
ending-wars = { $name } wint als eerste { count-wars }, na { count-rounds }.
ending-rounds = { $name } heeft de meeste kaarten na { count-rounds }.
ending-time = De tijd is om, en { $name } heeft de meeste kaarten na { count-rounds }.
ending-made-up = Er is na de tijd doorgespeeld om de wachttijd in te halen.
ending-forfeit = { $quitter } geeft op na { count-rounds }, dus { $name } blijft over.
ending-forfeit-early = { $quitter } geeft op vóór de eerste ronde, dus { $name } blijft over.
ending-draw = { $names } waren na { count-rounds } tegelijk door hun kaarten heen.
ending-stopped = Een moderator heeft deze partij gestopt. Er is geen winnaar.
ending-called-off = Van { $names } kwam { $minutes } minuten lang geen zet, dus niemand wint of verliest.
absences = 💤 Afwezig: { $names }
absence =
    { $count ->
        [0] { $name } vanaf ronde { $round }
        [one] { $name } in ronde { $round }, met { $count } gelote kaart
       *[other] { $name } vanaf ronde { $round }, met { $count } gelote kaarten
    }
field-seed = Seed
field-fingerprint = Vingerafdruk van de kaarten
field-check = Check het zelf
check-source = `warbot` is het programma achter deze bot: [haal het hier](<{ $link }>).
check-ask-host = `warbot` is het programma achter deze bot. Vraag de beheerder van de bot om de broncode en voer in die map `pip install .` uit.
summary-pot = 💰 Grootste pot: { count-cards }, voor { $name } in ronde { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; de langste was een dubbele in ronde { $round }
        [3] ⚔️ { count-wars }; de langste was een driedubbele in ronde { $round }
       *[other] ⚔️ { count-wars }; de langste was een { $depth }-voudige in ronde { $round }
    }
highlight-run = 🔥 Langste reeks: { $name }, met { $count } rondes
highlight-comeback = 📈 { $name } kwam terug met nog { $count } van de { $dealt } kaarten.
highlight-odds = 🎲 { $name } won met maar { $odds } kans.
highlight-war =
    { $depth ->
        [2] 💥 { $name } pakte { count-cards } in een dubbele oorlog.
        [3] 💥 { $name } pakte { count-cards } in een driedubbele oorlog.
       *[other] 💥 { $name } pakte { count-cards } in een oorlog × { $depth }.
    }
summary-lead = 🔁 Wissels aan kop: { $count }
summary-low = 📉 Dieptepunt: { $name } had in ronde { $round } nog maar { count-cards }
remark-streak = ✨ { $name } heeft er { $count } op rij gewonnen.
remark-best-streak = ✨ { $name } heeft er { $count } op rij gewonnen: een nieuwe beste reeks!
remark-biggest-pot = ✨ Persoonlijk record voor { $name }: een pot van { count-cards }.
remark-comeback = ✨ Persoonlijk record voor { $name }: een comeback vanaf { count-cards }.
remark-forfeit-counts = De zege telt: { $name } stond voor na minstens { $count } rondes.
remark-forfeit-unearned = De nederlaag telt, maar de zege niet voor de ranglijst: daarvoor moet je voorstaan na minstens { $count } rondes.
remark-never-acted = De zege telt niet voor de ranglijst: { $name } deed geen zet.
new-ranks = 📊 Dit seizoen: { $ranks }
remark-unranked = Telt niet voor de ranglijst: boven de daglimiet van { count-games } tussen dezelfde mensen. Telt wel voor de statistieken.
remark-unranked-here = Telt niet voor de ranglijst van deze server: boven de daglimiet van { count-games } tussen dezelfde mensen. Telt wel voor de statistieken.
remark-unranked-globally = Telt niet voor de wereldranglijst: boven de daglimiet van { count-games } tussen dezelfde mensen.
alt-chart = Een grafiek van ieders kaarten over { count-rounds }, met de oorlogen gemarkeerd.
alt-victory = Eerste plaats: { $names }. Met de laatste kaarten, de eindstand en een grafiek van { count-rounds }.
title-deal = De verdeling
footer-replay = Herhaling: ronde { $round } van { $last }

## Tactics

tactics-goal = Tactiek: jij kiest de kaart, de meeste punten winnen
tactics-length = Een stuk of twaalf keuzes, of 3 min.
tactics-prize = Prijs: { $points }
tactics-pot = Te winnen: { $cards }
seat-picked = ✅ gekozen
seat-choosing = 🤔 denkt na
seat-awaited = *is er nog niet*
tactics-picked = koos { $pick }
tactics-drawn = 💤 { $pick }, geloot
tactics-how =
    De hoogste kaart pakt de prijs.
    Beide gaan weg. Punten beslissen.
tactics-round-won =
    { $name } pakte { count-points }:
    { $best } versloeg { $second }
tactics-war-won =
    👑 { $name } pakte **{ count-points }**:
    { $best } won de oorlog van { $second }
tactics-tie =
    { $first } tegen { $second }: oorlog!
    In de pot blijven { count-points }.
tactics-last-tie =
    { $first } tegen { $second }: gelijk.
    De laatste { count-points } vervallen.
tactics-prompt = Kies in het geheim een kaart.
tactics-face-down = De kaarten gaan open zodra jullie er allebei zijn.
tactics-last-card = De laatste kaarten spelen zichzelf.
tactics-left = Punten over: { $count }
tactics-clock = De tijd is { $when } om
aside-drawn = Kaart geloot voor { $names }
tactics-no-flip = Bij tactiek kies je een kaart: druk op **Laag**, **Midden** of **Hoog** onder de tafel.
tactics-ending-points = { $name } wint met { count-points } verschil.
tactics-ending-early = { $name } staat { count-points } voor, met nog maar { $left } te winnen.
tactics-ending-draw = Beiden eindigen op { count-points }.
alt-tactics-result = De eindstand: { $scores }. Met wie welke prijs pakte.
tactics-help-title = Zo speel je tactiek
tactics-help-intro = Het is Oorlogje, maar jij kiest de kaart. Jullie hebben er elk drie, open, en er wordt een prijs omgedraaid. Jullie kiezen in het geheim, en de hoogste kaart pakt de prijs. Verspil geen aas aan een 2.
tactics-help-rules =
    - Er zijn 13 prijzen, van 2 tot 14 punten: boer 11, vrouw 12, heer 13, aas 14.
    - Beide kaarten gaan weg en jullie pakken elk een nieuwe. Jullie hebben elke waarde één keer.
    - Gelijke kaarten betekenen **oorlog**: de prijs blijft liggen en komt bij de volgende.
tactics-help-end = - Wie de meeste punten heeft, wint. De partij stopt zodra een voorsprong niet meer in te halen is.
tactics-help-pace = Met **Laag**, **Midden** en **Hoog** kies je die kaart, en gekozen is gekozen. Na { $seconds } seconden wordt er een voor je geloot, en na twee keer op rij wordt er niet meer op je gewacht tot je weer iets doet.

## The daily deal

daily-name = Dagspel { $day }
daily-rule = Eén poging, de stand sluit { $when }
daily-rule-late = Spel van gisteren, sluit { $when }
daily-place = 📊 Vandaag **#{ $rank }** van { $count } op deze server
daily-streak =
    { $count ->
        [one] 🔥 { $count } dag op rij
       *[other] 🔥 { $count } dagen op rij
    }
daily-next = 🃏 Het volgende dagspel komt { $when }.
daily-best = De besten van dagspel { $day }
daily-played = Spelers hier: { $count }
daily-first =
    De blauwe kaarten zijn van jou. Kies er een, net als ik: de hoogste pakt de prijs, { $prize }, goed voor **{ count-points }**.
    Elke kaart speel je één keer, dus bewaar hoge voor de grootste van de 13 prijzen.
daily-measure = 🎯 Het maximum was **{ $best }**. Jij verslaat **{ $share }** van alle speelwijzen.
daily-perfect = 🎯 **Perfect!** Dat is de hoogst haalbare score.
daily-late = 🕓 Het telt voor je reeks en statistieken, maar niet voor de stand van die dag.
daily-closed = Seed van dagspel { $day }: { $seed }
daily-score-of = { count-points } van maximaal { $best }
daily-table-empty = Niemand hier heeft in deze periode een dagspel uitgespeeld. Wees de eerste!
daily-share-meaning = Elke score als deel van het dagmaximum, opgeteld
daily-help-end = - Je speelt alle 13 rondes tegen mij, en je punten zijn je score.
daily-help-pace = Er is geen klok en je hebt één poging. Iedereen heeft die dag dezelfde kaarten, en dezelfde keuzes krijgen hetzelfde antwoord. Een dagspel blijft ook de dag erna open, zodat je je reeks houdt.
review-total = Voorsprong verspeeld, los van geluk: **{ $points }** punten
review-clean = ✨ **Een foutloze partij!** Geen enkele keuze kostte veel. De rest was toeval.
review-empty = Deze speler heeft zelf niets gekozen om te analyseren.
review-costs = Wat elke ronde kostte, in punten: { $costs }
review-cost = kostte { $points }
review-any-round = Bekijk een ronde
review-advice = Niet { $played } maar { $better }: { $why }
review-best = { $played } was de beste keuze, of net zo goed als de rest.
review-close = { $played } was prima, { $better } maar een tikje beter.
review-drawn = 💤 Deze kaart is geloot.
review-chances = De ander kiest waarschijnlijk: { $cards }
review-chances-strong = Een sterke speler kiest daar: { $cards }
reason-win-it = de pot was het waard, en zo versla je de { $about } van de ander.
reason-tie-it = die is gelijk aan de { $about } van de ander, dus de pot blijft voor een oorlog.
reason-cannot-win = zelfs de { $about } van de ander was voor beide te hoog, dus speel de laagste.
reason-win-cheaper = die verslaat dezelfde kaarten, tot en met de { $about }, en je houdt je hogere.
reason-likely-high = er kwam waarschijnlijk een hoge kaart, zoals { $about }, dus verlies goedkoop.
reason-likely-low = er kwam waarschijnlijk een lage kaart, zoals { $about }, dus dat was genoeg.
reason-small-pot = de pot was klein, dus bewaar de hogere voor de { $about } van de ander.
reason-needed-later = de hogere is later meer waard, tegen de { $about } van de ander.

## Watching

odds = Kansen: { $seats }
call-question = Wie gaat er winnen? Je voorspelt één keer, en dat staat dan vast.
call-made = 🔮 Je gokt op { $name }.
call-made-at = 🔮 Je gokt op { $name }, bij { $odds } kans.
calls-right = 🔮 Goed voorspeld: { $names }
calls-forfeited = 🔮 Voorspellingen tellen niet, want de partij eindigde door opgave.
calls-no-result = 🔮 Voorspellingen tellen niet, want de partij heeft geen uitslag.
calls-voided = 🔮 Ook de voorspellingen tellen niet meer.
listing-title = Nu op deze server
listing-game = ⚔️ { $names } · [kijken]({ $link })
listing-unseen = ⚔️ Een partij in { $channel }
listing-open = 🃏 Tafel van { $name }, { $count } aangeschoven · [meedoen]({ $link })
listing-tournament = 🏆 Toernooi van { $name }, { $count } ingeschreven · [meedoen]({ $link })
listing-night = 🏆 De wekelijkse spelavond, { $count } ingeschreven · [meedoen]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } verdient { $badges }
       *[other] 🏅 { $names } verdienen { $badges }
    }
badges-held = Badges: { $count } van { $all }
badges-complete = Je hebt ze allemaal.
badge-progress = { $count } van { $goal }
badges-to-earn = Badges die { $name } nog mist
badge-first-win = Eerste zege
badge-first-win-how = Win een partij
badge-full-table = Volle bak
badge-full-table-how = Win aan een tafel van vier
badge-streak = Op dreef
badge-streak-how = Win { $count } partijen op rij
badge-veteran = Veteraan
badge-veteran-how = Speel { $count } partijen uit
badge-triple-war = Driedubbele oorlog
badge-triple-war-how = Win een driedubbele oorlog
badge-ace-thief = Azendief
badge-ace-thief-how = Verover { $count } azen in één oorlog
badge-long-shot = Underdog
badge-long-shot-how = Win met minder dan { $count }% kans
badge-brink = Op het nippertje
badge-brink-how = Kom terug van { $count } kaarten of minder en win
badge-bold-call = Waaghals
badge-bold-call-how = Voorspel een winnaar bij hooguit { $count }% kans
badge-seer = Waarzegger
badge-seer-how = Voorspel { $count } winnaars
badge-tournament = Kampioen
badge-tournament-how = Win een toernooi
badge-season = Gekroond
badge-season-how = Eindig een seizoen bovenaan

## Tournaments

bracket-title = 🏆 Toernooi
bracket-champion = 🏆 { $name } is kampioen!
bracket-stopped = Toernooi gestopt
bracket-entrants = Knock-out met { $count } spelers. Wie verliest, ligt eruit.
bracket-round =
    { $matches ->
        [1] Finale
        [2] Halve finales
        [4] Kwartfinales
       *[other] Laatste { $players }
    }
bracket-more = { $round } (vervolg)
bracket-won = ✅ **{ $winner }** versloeg { $loser }
bracket-bye = ⏭️ { $name } is vrijgeloot
stage =
    { $matches ->
        [1] Finale
        [2] Halve finale
        [4] Kwartfinale
       *[other] Laatste { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** gaat door, want { $loser } trok zich terug
round-through = Door: { $names }
bracket-withdrawn = 🏳️ Teruggetrokken: { $names }
bracket-held-up = ⏳ **Het volgende duel wacht tot de partij in dit kanaal klaar is.** Met Auto zijn de spelers sneller klaar, en `/war status` toont de partij.
match-won = ➡️ { $name } gaat door: { $round }.
match-final-won = 👑 { $name } wint de finale.
match-drawn = Dit duel wordt overgespeeld.
champion-heading = Toernooi
champion-of = De beste van { $count }, met { $name } als tweede.
champion-alone = De beste van { $count }. De andere finalist trok zich terug.
champion-no-title = Dit levert geen titel op, want geen enkel gewonnen duel telt mee.
alt-bracket = Het toernooischema.
proof-text = De loting en de kaarten van elk duel volgen uit één seed, waarvan de vingerafdruk op de inschrijving stond.
proof-later = Staat hier zodra het toernooi voorbij is.
night-title = 🏆 Wekelijkse spelavond
night-check-in = 🏆 Check in voor de spelavond
night-holder = 👑 Titelhouder: { $name }
night-next = 📅 De volgende spelavond: **{ $date }**
night-joined = Je staat op de lijst voor **{ $date }**. Ik ping je om in te checken.
night-off = Spelavond afgelast
night-too-few = Er waren { $fewest } spelers nodig. Ingecheckt: { $count }.
night-missed = Ik was toen offline.
night-skipped = { $name } heeft de spelavond van { $date } afgelast. De serie gaat door.
series-stopped-title = De wekelijkse spelavond is gestopt
series-stopped = Er kwamen { $count } weken op rij te weinig mensen. Een moderator kan opnieuw beginnen met `/war tournament`.
check-in-call = { $role } Je kunt nu inchecken! Het toernooi begint { $when }.
start-hint-zone = voeg een stad of tijdzone toe, zoals Amsterdam of UTC+2
start-hint-range = het moet een minuut tot 14 dagen vooruit zijn
start-hint-time = geef dag en tijd, zoals vrijdag 20:00, of een wachttijd, zoals 2h

## Records

leaderboard-wins = Meeste zeges
leaderboard-rate = Hoogste winstpercentage
leaderboard-streak = Beste reeks
leaderboard-wars = Meeste oorlogen gewonnen
leaderboard-luck = Grootste geluksvogels
leaderboard-season = Seizoen { $season }
leaderboard-by-season = Per seizoen
leaderboard-week = Deze week
leaderboard-month = Deze maand
leaderboard-all = Aller tijden
leaderboard-server = Ranglijst van deze server
leaderboard-global = Wereldranglijst
leaderboard-page = Pagina { $page } van { $pages }
leaderboard-empty = Hier staat nog niemand. Wees de eerste: daag een vriend uit met `/war challenge`!
leaderboard-empty-rate = Nog niemand heeft { $games } ranglijstpartijen gespeeld. Wees de eerste: daag een vriend uit met `/war challenge`!
leaderboard-empty-past = In dat seizoen stond hier niemand.
excluded-here = 🚫 Een moderator heeft { $name } van de ranglijsten van deze server gehaald.
score-rate = { $percent }% van { count-games } gewonnen
score-streak = { $count } op rij
luck-meaning = Geluk is het aantal zeges boven verwachting
stats-title = Statistieken van { $name }
stats-none = { $name } heeft hier nog geen partij uitgespeeld. Start er een met `/war challenge`.
stats-none-of-these = { $name } heeft hier nog geen partij in deze modus uitgespeeld.
stats-overall = Op alle servers en in DM’s: { $record }
stats-rank = Plaats
stats-streak = Reeks
stats-streaks = { $current } (record { $best })
stats-form = Recent
stats-rate = Winstpercentage
stats-unearned = Cadeau gekregen zeges
card-wins = Winst
card-losses = Verlies
card-draws = Gelijk
alt-card = De spelerskaart van { $name }, met dezelfde cijfers als de tekst.
stats-wars = Gewonnen oorlogen
stats-pot = Grootste pot
stats-comeback = Grootste comeback
stats-from = vanaf { count-cards }
stats-luck = Geluk
stats-titles = Toernooititels
stats-crowns = Seizoenskronen
stats-rival = Aartsrivaal
stats-calls = Voorspellingen
stats-deals = 🃏 Dagspellen
stats-share = Gemiddeld deel van het maximum
stats-calls-right = { $right } van { $made } goed
stats-boldest = gewaagdste bij { $odds }
stats-scope-server = Alle partijen op deze server; plaats volgens zeges dit seizoen
stats-scope-everywhere = Alle partijen, overal; plaats op de wereldranglijst volgens zeges
stats-scope-shared = Partijen met degene die het vroeg
versus-none = Ze hebben samen nog geen partij uitgespeeld.
versus-none-of-these = Ze hebben samen nog geen partij in deze modus uitgespeeld.
versus-games = Onderlinge stand na { count-games }.
versus-neither = Gelijk, of door een ander gewonnen: { $count }.
versus-form = Recent voor { $name }: { $form }
versus-streaks = Langste reeks: { $first } { $mine } · { $second } { $theirs }
history-title = Laatste partijen van { $name }
history-footer = Druk op een nummer om die partij terug te kijken
history-win = 🏆 Gewonnen van { $names }
history-loss = ❌ Verloren van { $names }
history-draw = 🤝 Gelijk tegen { $names }
mark-voided = 🚫 geschrapt
mark-unranked = buiten ranglijst

## Moderators

settings-title = Instellingen van Oorlogje
settings-saved = Instellingen van Oorlogje opgeslagen
settings-text = Wijzigingen gelden voor nieuwe partijen. Via Serverinstellingen → Integraties beperk je de opdrachten tot bepaalde kanalen of rollen.
settings-mode = Standaardmodus
settings-pictures = Afbeeldingen
settings-pictures-value =
    { $on ->
        [1] Aan
       *[0] Uit: alleen tekst
    }
settings-threads = Threads
settings-cap = Daglimiet
settings-cap-value = { count-games } per dag per tweetal
settings-language = Taal
settings-season = Seizoen
settings-channel = Uitslagen
settings-channel-closed = Daar kan ik niets plaatsen, dus kies een ander `channel`.
settings-daily = Besten van het dagspel
settings-daily-value =
    { $on ->
        [1] Worden geplaatst
       *[0] Worden niet geplaatst
    }
settings-zone = Tijdzone
settings-nights = Volgende spelavond
settings-usage = Hier gespeeld
settings-last-week = Vorige week
settings-role = Kampioensrol
role-not-given = Om { $role } te geven heb ik Rollen beheren en een hogere rol nodig, en de rol mag geen moderatorrechten hebben.
role-needs-2fa = Van Discord mag ik { $role } niet geven: deze server eist 2FA van moderators, dus wie mij beheert, moet dat aanzetten voor het eigen account.
role-confirm = { $role } is nog niet ingesteld: ik zie niet wat die rol mag in de kanalen die voor mij verborgen zijn ({ $count }). Iedereen kan de rol met geluk winnen, dus bevestig alleen als die daar geen toegang geeft tot iets privés en geen rechten heeft.
settings-usual = Huisregels
settings-usual-clear = De opties van een partij zelf gaan voor. `clear` wist één huisregel, of allemaal.
settings-excluded = Van de ranglijsten gehaald
stop-confirm = Dit stoppen?
stop-choose = Wat wil je stoppen?
stop-own-game = Je speelt mee in die partij, dus voor jou telt dit als opgeven.
stop-own-tournament = Je doet mee aan dat toernooi, dus je trekt je eerst terug en verliest een duel waaraan je al bent begonnen.
stoppable-tournament = Het toernooi met { $count } spelers, met alle duels
stoppable-invitation = De uitnodiging van { $name }
stoppable-sign-up = De inschrijving voor het toernooi van { $name }
stoppable-night = Eén spelavond, waarna de serie doorgaat
stoppable-series = De wekelijkse spelavond, voorgoed
stopped = { $name } heeft dit gestopt:
stopped-own = { $name } deed mee en trok zich eerst terug.
gave-up-game = { $name } speelt mee in deze partij, kon die dus niet stoppen en geeft op:
gave-up-tournament = { $name } trok zich terug, en daarmee is dit toernooi beslist:
stopped-matches-count = Uitgespeelde duels blijven tellen.
void-confirm = Deze partij uit de uitslagen van deze server schrappen? Het kanaal krijgt bericht, en je kunt het terugdraaien.
voided = { $name } heeft deze partij geschrapt, dus die telt niet meer op deze server:
voided-own-loss = Het was een nederlaag van { $name } zelf.
restored = { $name } heeft deze partij teruggezet, dus die telt weer:
void-undone = ~~Deze partij was geschrapt.~~ { $name } heeft dat teruggedraaid.
title-gone = 🏆 { $name } verliest daarmee de toernooititel.
title-back = 🏆 { $name } heeft de toernooititel terug.
crown-moved = 👑 De kroon van seizoen { $season } is nu van { $names }.
crown-vacant = 👑 De kroon van seizoen { $season } is nu van niemand.
crowns-more = 👑 Andere seizoenen waarvan de kroon is overgegaan: { $count }.
role-moved = { $role } gaat nu naar { $names }.
excluded = { $name } heeft { $player } van de ranglijsten van deze server gehaald.
included = { $name } heeft { $player } teruggezet op de ranglijsten van deze server.
season-confirm = Seizoen { $season } afsluiten? De koploper wordt gekroond en de seizoensranglijst begint opnieuw. Dit kun je niet terugdraaien.
season-done = Het nieuwe seizoen is begonnen.
season-title = 👑 Seizoen { $season } is voorbij
season-crowned =
    { $count ->
        [one] { $names } pakt de kroon. Zeges: { $wins }.
       *[other] { $names } delen de kroon. Zeges elk: { $wins }.
    }
season-empty = Niemand won een ranglijstpartij, dus de kroon blijft liggen.
season-next = Seizoen { $season } begint nu. De oude stand vind je met `/war leaderboard season:{ $last }`.
season-ends = Het eindigt { $when }.
season-role = { $role } hoort bij de kroon.
champions-title = 👑 Eerdere kampioenen
champions-none = Hier heeft nog geen enkel seizoen een kampioen gehad.
alt-podium = Een podium. Van boven af: { $names }.
podium-more = +{ $count } meer

## Privacy

privacy-title = Jouw privacy
privacy-text =
    Over jou opgeslagen: je Discord-ID, gebruikersnaam en bijnaam, de partijen, toernooien en dagspellen die je speelde (waar, wanneer, met wie en hoe ze verliepen), je voorspellingen, je badges en kronen, een eventuele uitsluiting van een ranglijst, je recente uitnodigingen en de keuzes hieronder. De bot kan je berichten niet lezen.

    Dit wordt alleen gebruikt om partijen te spelen en uitslagen bij te houden. De gegevens van een server worden gewist 30 dagen nadat de bot daar is verwijderd.
privacy-choices = Jouw keuzes
privacy-challenges =
    { $on ->
        [1] Niemand kan je uitdagen. Je kunt nog wel aanschuiven en anderen uitdagen.
       *[0] Anderen kunnen je uitdagen.
    }
privacy-hidden =
    { $on ->
        [1] Je bent verborgen op de wereldranglijst.
       *[0] Je gebruikersnaam kan op de wereldranglijst staan.
    }
privacy-download = Dit is alles wat er over je is opgeslagen.
privacy-delete-confirm =
    Dit allemaal wissen, op elke server? Dat kun je niet terugdraaien.
    - Je ID en namen
    - Je partijen ({ $games }), badges ({ $badges }), kronen ({ $crowns }) en titels ({ $titles })
    - Je voorspellingen, en je scores en reeks in het dagspel
    - Je keuzes om uitdagingen te weigeren en je te verbergen: anderen kunnen je dan uitdagen, en nieuwe partijen komen op de wereldranglijst
    Je tegenstanders houden hun uitslagen, tegen ‘een oud-speler’.
privacy-deleted = Je gegevens zijn gewist.

## Refusals

refusal-no-game = Hier is geen partij bezig, dus start er een met `/war challenge` of `/war open`.
refusal-game-elsewhere = Je partij is in { $channel }, dus speel daar verder.
refusal-only-watching = Je hebt geen kaart te spelen in [deze partij]({ $game }), dus kijk mee of daag een vriend uit met `/war challenge`.
refusal-not-begun = Dat is nog niet begonnen, dus gebruik de knoppen bij [de uitnodiging]({ $game }).
refusal-no-match = Je hebt nu geen duel, dus volg [het toernooi]({ $game }), waarvan het schema naar elk duel linkt.
refusal-just-ended = De laatste partij hier is voorbij, en zo liep die af.
refusal-not-your-game = Je speelt niet mee in deze partij, dus druk op Voorspel om een winnaar te kiezen, of daag in een vrij kanaal een vriend uit met `/war challenge`.
refusal-game-over = Die partij is voorbij, dus start in een vrij kanaal een nieuwe met `/war challenge`.
refusal-already-out = Je ligt al uit deze partij, dus leun achterover en kijk mee.
refusal-no-winner = Die partij heeft geen winnaar, dus daag in een vrij kanaal een vriend uit met `/war challenge`.
refusal-seat-is-out = Die speler ligt eruit, dus gok op iemand die nog meedoet.
refusal-calls-closed = Die partij is voorbij, dus voorspel de volgende.
refusal-calls-foregone = Die partij is zo goed als beslist, dus bewaar je voorspelling voor een spannendere.
refusal-players-cannot-call = Voorspellen is voor kijkers, dus speel door en maak het zelf waar.
refusal-busy = In dit kanaal is al [een partij bezig]({ $game }), dus wacht tot die klaar is of gebruik een ander kanaal.
refusal-busy-no-thread = In dit kanaal is al [een partij bezig]({ $game }) en Discord geeft me nu geen thread, dus probeer het over een paar minuten opnieuw of gebruik een ander kanaal.
refusal-yourself = Je kunt jezelf niet uitdagen, dus kies een vriend, of mij om solo te spelen.
refusal-other-bot = Andere bots kunnen niet meedoen, dus kies een mens, of mij om solo te spelen.
refusal-named-twice = Je hebt { $name } twee keer genoemd, dus probeer het opnieuw met iedereen één keer.
refusal-cannot-see = { $name } kan dit kanaal niet zien, dus stuur je uitdaging in een kanaal dat jullie allebei zien.
refusal-not-in-server = { $name } zit niet op deze server, dus kies iemand die er wel zit.
refusal-timed-out = { $name } heeft een time-out en kan niet antwoorden, dus stuur je uitdaging als die voorbij is.
refusal-only-us-here = Alleen jij en ik zien deze chat, dus daag mij hier uit, of je vriend in een chat die jullie delen.
refusal-no-challenges = { $name } neemt geen uitdagingen aan, maar kan aanschuiven als je een tafel opent met `/war open`.
refusal-pestering = { $name } heeft je laatste drie uitdagingen niet aangenomen, dus wacht tien minuten of open een tafel met `/war open`.
refusal-not-invited = Deze uitdaging is voor iemand anders, maar in een vrij kanaal kun je een vriend uitdagen met `/war challenge`.
refusal-own-challenge = Dit is je eigen uitdaging, dus wacht op antwoord of druk op Weigeren om die in te trekken.
refusal-too-late = De laatste plaats is net weg, maar in een vrij kanaal kun je een tafel openen met `/war open`.
refusal-not-joined = Je doet nog niet mee, dus druk op Meedoen als je wilt spelen.
refusal-host-cannot-leave = Jij bent de host, dus druk op Annuleren als je niet meer wilt spelen.
refusal-host-only = Dat kan alleen de host, dus vraag het aan { $name }.
refusal-mode-agreed = Iemand is al akkoord met deze regels, dus stuur een nieuwe uitnodiging voor een andere modus.
refusal-mode-changed = De host heeft net de modus gewijzigd, dus lees de nieuwe regels en druk nog eens als je akkoord bent.
refusal-invitation-forgotten = Die uitnodiging is te oud om opnieuw te sturen, dus gebruik `/war challenge` of `/war open`.
refusal-too-few = Er zijn minstens { $fewest } spelers nodig, dus wacht tot er meer meedoen.
refusal-tournament-here = Dit kanaal heeft al een toernooi, dus wacht op de kampioen of gebruik een ander kanaal.
refusal-tournament-begun = Het toernooi is net begonnen en jij doet mee, dus speel je duel of trek je terug met `/war forfeit`.
refusal-no-tournament = Hier is geen toernooi, dus open er een met `/war tournament`.
refusal-not-entered = Je zit niet meer in dat toernooi, dus leun achterover en kijk mee.
refusal-match-to-come = Je volgende duel is tegen { $names } zodra de rest klaar is, dus wacht op mijn ping.
refusal-rival-to-come = Je speelt tegen wie er doorgaat van { $names }, dus wacht op mijn ping.
refusal-counting-down = Het aftellen voor de finale loopt nog, dus geef het publiek even de tijd om te voorspellen.
refusal-tactics-for-two = Tactiek is voor twee spelers, dus speel één tegen één of kies een andere `mode`.
refusal-tactics-has-no-options = Tactiek heeft geen optie **{ $option }**, dus laat die weg of kies een andere `mode`.
refusal-already-picked = Je keuze voor deze ronde staat vast, dus wacht tot de kaarten opengaan.
refusal-no-such-card = Zo’n kaart heb je nu niet, dus kies Laag of Hoog.
refusal-no-luck-in-tactics = Geluk telt alleen bij Oorlogje, dus rangschik tactiek op iets anders.
refusal-daily-over = Het spel van die dag is voorbij, dus speel dat van vandaag met `/war daily`.
refusal-daily-spent = Je begon aan dat dagspel voordat je je gegevens wiste, dus kom na middernacht UTC terug voor het volgende.
refusal-already-shared = Je hebt die score hier al gedeeld, dus deel die gerust in een ander kanaal.
refusal-daily-needs-server = De stand van het dagspel hoort bij een server waar ik op zit, dus vraag het op zo’n server.
refusal-daily-table-options = De stand van het dagspel is die van deze server, op score, dus geef als optie hooguit een `period` van deze week of deze maand.
refusal-not-your-rivalry = Die onderlinge stand is van twee anderen, maar je kunt een van hen uitdagen met `/war challenge`.
refusal-rival-not-found = Van Discord mag ik die persoon niet opzoeken, dus noem de naam in `/war challenge`.
refusal-own-game-lost = Deze partij stoppen zou je eigen nederlaag wissen, dus laat die uitspelen of vraag het een andere moderator.
refusal-start-unreadable = Die tijd snap ik niet, dus geef bij `starts` een dag en een tijd, zoals `Friday 20:00 Berlin` of `2027-01-08 20:00 UTC`, of een wachttijd, zoals `45m` of `3d`.
refusal-start-no-time-zone = Ik ken je tijdzone niet, dus voeg een stad of tijdverschil toe, zoals in `20:00 Berlin` of `8pm UTC-5`, of laat een moderator `zone` instellen in `/war-admin settings`.
refusal-zone-unknown = Dat past bij geen enkele tijdzone die ik ken, of bij meer dan één, dus geef een grote stad in het Engels, zoals `Chicago`, of een tijdverschil, zoals `UTC-6`.
refusal-start-no-time = Daar staat geen tijdstip in, dus voeg er een toe, zoals `20:00` of `8pm`.
refusal-start-ambiguous = Dat kan twee dingen betekenen, dus schrijf dag en tijd voluit, zoals `Friday 20:00`, of een wachttijd, zoals `+20h`.
refusal-start-says-every = Dat is alleen de tijd van de eerste avond, dus voeg `repeat:weekly` toe om die elke week te houden.
refusal-needs-starts = Dat is voor een toernooi dat vooraf wordt aangekondigd, dus geef bij `starts` ook een dag en een tijd.
refusal-repeat-needs-zone = Een wekelijkse avond volgt de klok van één plaats, dus geef bij `starts` een dag, tijd en tijdzone, zoals `Friday 20:00 Berlin`.
refusal-series-here = Dit kanaal heeft al een wekelijkse spelavond, dus stop die met `/war-admin end` of gebruik een ander kanaal.
refusal-series-over = Die wekelijkse spelavond is gestopt, dus open een toernooi met `/war tournament`.
refusal-night-under-way = Er is nu een spelavond bezig, dus meld je aan voor de volgende zodra er een kampioen is.
refusal-ping-not-yours = Ik ping alleen een rol die je hier zelf mag vermelden, en nooit everyone, dus kies een andere `ping`.
refusal-ping-not-mine = Ik mag die rol hier niet vermelden, dus zet in de rolinstellingen aan dat iedereen die mag vermelden, of kies een andere `ping`.
refusal-start-no-unit = Dat kunnen minuten, uren of dagen zijn, dus zet de eenheid erbij, zoals in `45m`, `2h` of `3d`.
refusal-start-out-of-range = Een toernooi begint over minstens een minuut en hooguit { $days } dagen, dus kies een tijd daartussen.
refusal-too-many-announced = Je hebt hier al { $count } toernooien aangekondigd, dus annuleer er een of wacht tot er een begint.
refusal-needs-server = Een toernooi kan alleen op een server waar ik op zit, dus [voeg me ergens toe](<{ $link }>) en probeer het daar.
refusal-replies-private = Op deze server zou alleen jij de partij zien, dus vraag een beheerder om [mij toe te voegen](<{ $link }>) of speel in een DM.
refusal-cannot-post = Ik moet de duels hier zelf plaatsen, dus vraag een beheerder of ik dit kanaal mag bekijken, berichten mag verzenden en links mag insluiten.
refusal-stale-button = Die knop is verouderd, dus zoek een nieuwer bericht of voer de opdracht opnieuw uit.
refusal-stale-command = Die opdracht is gewijzigd, dus herstart Discord en probeer het opnieuw.
refusal-slow-down =
    { $seconds ->
        [one] Dat houd ik niet bij, dus probeer het over { $seconds } seconde opnieuw.
       *[other] Dat houd ik niet bij, dus probeer het over { $seconds } seconden opnieuw.
    }
refusal-too-many-games = { $name } heeft al { $count } partijen lopen, dus daarvan moet er eerst een eindigen.
refusal-rematch-begun = De revanche is al begonnen, dus speel die in { $channel }.
refusal-starting = Die partij begint al, dus heb even geduld.
refusal-needs-bot = Deze server heeft mijn opdrachten, maar mij niet, dus vraag eerst een beheerder om [mij toe te voegen](<{ $link }>).
refusal-unreadable-game = Deze partij is beschadigd of van een nieuwere versie van mij en ik kan die niet lezen, dus meld het aan wie mij beheert of vervang die met `/war challenge`.
refusal-no-such-game = Die partij kan ik je niet tonen, dus kies er een uit de suggesties of uit `/war history`.
refusal-replay-live = Die partij is nog bezig, dus kom terug als die voorbij is.
refusal-bot-record = Bots hebben geen statistieken, dus kies een mens.
refusal-versus-self = Voor een onderlinge stand zijn twee verschillende mensen nodig, dus kies iemand anders.
refusal-others-private = Hier kan ik alleen je eigen onderlinge standen tonen, dus vraag het op een server waar zij spelen.
refusal-no-such-season = Deze server zit in seizoen { $season }, dus kies dat of een eerder seizoen.
refusal-season-alone = Seizoenen horen bij de ranglijst van een server, dus gebruik `season` daar, zonder andere periode of ander bereik.
refusal-still-playing = Je zit nog in een partij of toernooi, dus druk na afloop nog eens op Bevestigen.
refusal-admins-only = Daarvoor is de machtiging Server beheren nodig, dus vraag het een beheerder van deze server.
refusal-cannot-post-results = In dat kanaal kan ik geen uitslagen plaatsen, dus kies een `channel` dat we allebei zien en waar ik berichten mag verzenden en links mag insluiten.
refusal-channel-in-use = Daar plaats ik automatisch berichten, dus kies een ander `channel` of zet ook `seasons` en `daily` uit.
refusal-role-unassignable = Niemand kan die rol geven, dus maak een nieuwe voor kampioenen.
refusal-role-has-powers = Die rol heeft moderatorrechten en iedereen kan met geluk winnen, dus kies er een zonder die rechten.
refusal-role-above-you = Je mag die rol zelf niet geven, dus vraag het iemand met Rollen beheren en een hogere rol.
refusal-nothing-to-end = Hier wordt niets gespeeld, dus gebruik dit in het kanaal of de thread van de partij.
refusal-nothing-to-void = Op deze server telt geen gespeelde partij met dat nummer, dus kies er een uit de suggesties.
refusal-already-voided = Die partij is al geschrapt, dus voeg `undo:True` toe als je die terug wilt.
refusal-not-voided = Die partij telt nog gewoon, dus er is niets om terug te draaien.
refusal-already-excluded = { $name } is al van de ranglijsten gehaald, dus voeg `undo:True` toe om dat terug te draaien.
refusal-not-excluded = { $name } is niet uitgesloten, dus kijk in `/war-admin settings` wie wel.
error-database = Ik kon even niet bij mijn gegevens, dus probeer het zo opnieuw.
error-unexpected = Er ging bij mij iets mis en dat is vastgelegd, dus probeer het opnieuw of bekijk de partij met `/war status`.
