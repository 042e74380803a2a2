### French: model-written, and follows en.ftl.

language-name = Français
decimal-mark = ,
percent = { $number } %
list-comma = ,{ " " }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label } : { $value }
# "de" loses its e before a vowel.
of-name =
    { STARTS($name, "[aeiouœæ]") ->
        [yes] d’{ $name }
       *[no] de { $name }
    }
versus = { $first } contre { $second }
former-player = Anonyme
thread-name = Bataille : { $names }
thread-table = 🏆 Tournoi : table { $number }

card-letters = VDRA
card-joker = Joker
card-name =
    { $value ->
        [11] valet
        [12] dame
        [13] roi
        [14] as
        [15] joker
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
count-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
count-losses =
    { $count ->
        [one] { $count } défaite
       *[other] { $count } défaites
    }
count-draws =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
count-wars =
    { $count ->
        [one] { $count } bataille
       *[other] { $count } batailles
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-players =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
count-deals =
    { $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    }
count-aces =
    { $count ->
        [1] un as
       *[other] { $count } as
    }
count-jokers =
    { $count ->
        [1] un joker
       *[other] les deux jokers
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }

command-war = Joue à la Bataille, le jeu de cartes
command-challenge = Défie à la Bataille jusqu’à trois personnes ou moi-même
command-open = Ouvre une table que tout le monde peut rejoindre
command-tournament = Ouvre un tournoi à élimination directe de 3 à 64 personnes
command-bracket = Ramène ici le tableau ou l’inscription de ce salon
command-daily = Joue la donne tactique du jour, la même pour tous
command-flip = Retourne ta carte
command-status = Ramène la table ici, sans retourner de carte
command-forfeit = Abandonne cette partie ou quitte un tournoi
command-help = Comment jouer, et les règles de cette table
command-leaderboard = Vois qui est en tête
command-stats = Le bilan de quelqu’un ou un face-à-face
command-history = Les dernières parties de quelqu’un
command-replay = Revois une partie terminée et vérifie sa donne
command-privacy = Ce qui est conservé sur toi, et tes réglages
command-war-admin = Gère la Bataille sur ce serveur
command-settings = Consulte ou modifie les réglages de ce serveur
command-end = Arrête une partie, un tournoi ou une invitation de ce salon
command-exclude = Retire ou réintègre quelqu’un dans les classements
command-void = Retire une partie terminée des résultats de ce serveur
command-season = Couronne la personne en tête et lance une nouvelle saison
menu-challenge = Défier à la Bataille
option-opponent = Qui affronter ; choisis-moi pour jouer en solo
option-opponent2 = Une troisième personne
option-opponent3 = Une quatrième personne
option-players = Places (4 par défaut, ou 2 en tactique)
option-mode = Comment la partie se termine
option-jokers = Ajoute deux jokers, au-dessus des as
option-addition = On retourne deux cartes et on les additionne
option-winnings = Où vont les cartes gagnées
option-short = Le sort de qui manque de cartes pour une bataille
option-fighters = Qui livre une bataille
option-wars = Nombre de batailles à remporter pour gagner
option-rounds = Qui a le plus de cartes après ce nombre de tours gagne
option-down = Cartes cachées dans une bataille
option-peace = La carte la plus faible gagne
option-minutes = Qui a le plus de cartes après ces minutes gagne ; 0 : sans chrono
option-tournament-mode = Comment chaque match se termine (blitz par défaut)
option-tournament-rounds = Qui a le plus de cartes après ce nombre de tours gagne le match
option-starts = L’annoncer : vendredi 20:00 Paris, 45m ou 2h
option-playing = Avec False, tu ne joues pas
option-final = Comment finit la finale (rapide, sauf si tu donnes des règles)
option-repeat = Le tenir chaque semaine (avec Gérer le serveur)
option-ping = Un rôle à mentionner une fois, à l’appel
option-by = Le critère du classement
option-period = Les parties qui comptent
option-scope = Ce serveur ou tout le monde
option-season = Le numéro d’une saison passée
option-player = Les parties de qui (les tiennes par défaut)
option-versus = Affiche le face-à-face avec cette personne
option-records-mode = Toutes les parties ou Tactique seule
option-leaderboard-mode = Toutes les parties, Tactique seule ou la donne du jour
option-private = Visible par toi uniquement
option-game = Choisis une partie ou tape son numéro
option-void-game = Choisis une partie ou tape le numéro affiché sous sa table
option-void-undo = Rétablit une partie annulée
option-exclude-player = Choisis quelqu’un ou colle son identifiant après son départ
option-exclude-undo = Réintègre cette personne
option-settings-mode = Le mode des parties qui n’en précisent aucun
option-settings-pictures = Afficher les images ou seulement le texte
option-settings-threads = Quand une partie a son propre fil
option-settings-cap = Parties classées par jour entre les deux mêmes personnes
option-settings-language = La langue des messages publics
option-settings-clear = Un réglage à effacer
option-settings-seasons = Quand les saisons se terminent
option-settings-channel = Où publier les podiums de la saison et de la donne du jour
option-settings-role = Un rôle qui passe à qui gagne chaque saison
option-settings-daily = Publier le podium de la donne d’hier
option-settings-zone = Le fuseau horaire des tournois, comme Paris ou UTC-5
choice-mode-classic = Classique : toutes les cartes ou le plus après 15 minutes
choice-mode-quick = Rapide : en 3 batailles gagnantes
choice-mode-blitz = Blitz : le plus de cartes après 15 tours
choice-mode-marathon = Marathon : toutes les cartes, sans chrono
choice-mode-tactics = Tactique : à deux, tu choisis la carte
choice-winnings-shuffle = Dans un second paquet, mélangé au besoin
choice-winnings-bottom = Sous ton paquet, dans l’ordre
choice-winnings-mixed = Sous ton paquet, après mélange
choice-short-lose = C’est l’élimination
choice-short-last-card = Sa dernière carte livre bataille
choice-fighters-tied = Seulement les ex æquo
choice-fighters-everyone = Toutes les personnes en lice
choice-by-wins = Victoires
choice-by-rate = Taux de victoire (10 parties ou plus)
choice-by-streak = Meilleure série
choice-by-wars = Batailles gagnées
choice-by-luck = Chance
choice-period-season = Cette saison
choice-period-today = Aujourd’hui
choice-period-week = Cette semaine
choice-period-month = Ce mois-ci
choice-period-all = Depuis toujours
choice-scope-server = Ce serveur
choice-scope-global = Mondial
choice-only-all = Toutes les parties
choice-only-tactics = Tactique
choice-only-daily = Donne du jour
choice-threads-never = Jamais
choice-threads-busy = Quand le salon est occupé
choice-threads-always = Toujours
choice-language-auto = La langue de ce serveur sur Discord
choice-seasons-manual = Fin manuelle
choice-seasons-weekly = Fin chaque semaine
choice-seasons-monthly = Fin chaque mois
choice-repeat-once = Une seule fois
choice-repeat-weekly = Chaque semaine
choice-clear-rules = Toutes les règles habituelles
choice-clear-channel = Le salon des résultats
choice-clear-role = Le rôle de champion
choice-clear-zone = Le fuseau horaire
choice-clear-one = Une règle habituelle : { $name }

button-accept = Accepter
button-decline = Refuser
button-open = Ouvrir une table
button-help = Comment jouer
button-join = Rejoindre
button-check-in = Je suis là
button-bracket = Tableau
button-proof = Vérifier le tirage
button-leave = Quitter
button-add-bot = Ajouter un bot
button-remove-bot = Retirer un bot
button-begin = Lancer
button-cancel = Annuler
button-flip = Retourner
button-ready = Je suis là
button-skip = Accélérer
button-auto = Auto
button-forfeit = Abandon
button-predict = Prono
button-confirm = Confirmer
button-dismiss = Annuler
button-stop = Arrêter { $number }
button-undo = Rétablir
button-game-over = Partie finie
button-rematch = Revanche
button-again = Défier à nouveau
button-play-bot = Jouer contre le bot
button-take-on = Défier
button-run-again = Refaire un tournoi
button-join-next = Rejoindre la prochaine
button-skip-night = Sauter cette soirée
button-stop-series = Arrêter la série
button-replay = Revoir
button-start = Vérifier la donne
button-back = Tour précédent
button-next = Tour suivant
button-end = Fin
button-war-back = Bataille précédente
button-war-next = Bataille suivante
button-summary = Bilan
button-badges = Mes badges à obtenir
button-champions = Palmarès
button-tactics-only = Tactique seule
button-daily = Jouer la donne du jour
button-share = Partager
button-review = Analyse
button-review-other = Analyse pour { $name }
button-table = Classement
button-yesterday = Donne d’hier
pick-low = Basse
pick-middle = Milieu
pick-high = Haute
button-previous-page = Précédent
button-next-page = Suivant
button-refuse-challenges =
    { $on ->
        [1] Autoriser les défis
       *[0] Bloquer les défis
    }
button-hide =
    { $on ->
        [1] Figurer au classement mondial
       *[0] Me masquer du classement mondial
    }
button-download = Télécharger mes données
button-delete = Supprimer mes données

goal = Pour gagner : { $goals }
goal-all-cards = toutes les cartes
goal-wars = gagner { count-wars } en premier
goal-rounds =
    { $count ->
        [one] le plus de cartes après { $count } tour
       *[other] le plus de cartes après { $count } tours
    }
goal-minutes =
    { $count ->
        [one] le plus de cartes après { $count } minute
       *[other] le plus de cartes après { $count } minutes
    }
rule-jokers = avec jokers
rule-addition = addition : deux cartes visibles
rule-winnings-bottom = les gains vont sous le paquet
rule-winnings-mixed = les gains, mélangés, vont sous le paquet
rule-short-last-card = la dernière carte peut livrer bataille
rule-fighters-everyone = tout le monde livre chaque bataille
rule-down = cartes cachées par bataille : { $down }
rule-peace = paix : la plus faible gagne

hello-title = 👋 Bonjour ! Une partie de Bataille ?
hello-text = J’ai un jeu de hasard et un jeu d’esprit. La **Bataille** est pure chance, de deux à quatre : ouvre une table, ou défie quelqu’un ou moi avec { $challenge }. En **Tactique**, tu choisis la carte : essaie en solo avec la donne du jour, la même pour tout le monde.
help-title = Comment jouer à la Bataille
help-no-embeds = Rien en dessous ? Active les **intégrations et aperçus de liens** dans les Paramètres de Discord → Discussion.
winning-card =
    { $peace ->
        [1] plus faible
       *[0] plus forte
    }
help-intro = Le jeu est distribué face cachée. À chaque tour, tout le monde retourne sa première carte, et la { winning-card } ramasse le pli. Une égalité pour la { winning-card } déclenche une **bataille** : on pose d’autres cartes, on retourne encore, et qui l’emporte ramasse tout.
help-this-table = Les règles de cette table
help-usual-rules = Les règles habituelles ici
war-down =
    { $down ->
        [1] une carte cachée
        [3] trois cartes cachées
       *[other] { $down } cartes cachées
    }
explain-plain = L’as est la carte la plus forte et les couleurs ne comptent pas. Une bataille, c’est { war-down } et une visible.
explain-addition = Addition : tu retournes deux cartes et tu les additionnes (valet 11, dame 12, roi 13, as 14). Une bataille, c’est { war-down } et deux visibles.
explain-jokers = Deux jokers, qui valent 15, sont au-dessus des as et à égalité entre eux.
explain-winnings-shuffle = Les cartes gagnées vont dans un second paquet, mélangé quand le premier est épuisé.
explain-winnings-bottom = Les cartes gagnées vont sous ton paquet, les tiennes d’abord. Rien n’est mélangé après la donne.
explain-winnings-mixed = Chaque pli est mélangé, puis va sous ton paquet.
explain-short-lose = S’il te manque des cartes pour finir une bataille, c’est l’élimination.
explain-short-last-card = S’il te manque des cartes pour une bataille, tu poses ce que tu as et tu te bats avec la dernière.
explain-fighters-tied = La bataille se joue entre ex æquo. Les cartes des autres restent dans le pli.
explain-fighters-everyone = En cas d’égalité, tout le monde livre bataille, quelle que soit sa carte.
explain-peace = Paix : la plus faible ramasse le pli, et une égalité entre les plus faibles déclenche la bataille.
explain-count = Une fois la limite atteinte, on finit le tour en cours. En cas d’égalité en tête, on continue.
help-pace-title = À ton rythme
help-pace =
    { "**Retourner**" } dévoile ta carte. **Accélérer** joue pour toi jusqu’à la prochaine bataille. **Auto** joue pour toi jusqu’à ce que tu appuies de nouveau dessus ou retournes une carte.
    Quelqu’un traîne ? Cinq secondes après la première carte, retourne encore pour dévoiler la sienne. Après une minute de silence, sa place passe en auto : toute partie a donc une fin.
help-commands-title = Commandes
help-commands =
    `/war challenge`, `/war open` et `/war tournament` lancent des parties. Avec `mode:tactics`, tu choisis la carte.
    `/war flip`, `/war status`, `/war bracket` et `/war forfeit` servent à les jouer.
    `/war daily`, c’est une donne par jour, la même pour tout le monde.
    `/war leaderboard`, `/war stats`, `/war history` et `/war replay` font le bilan.
    `/war privacy` regroupe tes réglages.
help-fair-title = Une donne honnête
help-fair = La donne et chaque mélange sont fixés avant le premier tour. L’invitation montre l’empreinte du jeu. La partie finie, `/war replay` montre sa graine et comment vérifier qu’elles concordent.
hint-add-bot = Ce serveur a mes commandes mais pas moi : ses parties ne sont pas classées, et il n’y a ni fils ni tournois. Un admin peut [m’ajouter](<{ $link }>).

invite-challenge = ⚔️ { $name } veut livrer Bataille !
invite-rematch = ⚔️ { $name } veut une revanche !
invite-open = 🃏 { $name } ouvre une table
invite-tournament = 🏆 { $name } ouvre un tournoi
invite-ready = à table
invite-waiting = *réfléchit…*
invite-free-seat = place libre
invite-declined = { $name } a refusé.
invite-host-starts = { $name } peut appuyer sur Lancer pour jouer avec les personnes prêtes.
invite-host-must-start = Tout le monde a répondu. **{ $name }** doit appuyer sur Lancer pour jouer avec les personnes prêtes.
invite-entrants = **Inscriptions : { $count }** (de { $fewest } à { $most })
sign-up-host-starts = L’hôte ou la modération le lance.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Les inscrits sont appelés { $minutes } minutes avant pour confirmer.
sign-up-role = { $role } aussi.
sign-up-check-in = 🏆 Confirme ta place au tournoi { of-name }
sign-up-starts-soon = Il commence { $when }, avec ceux qui ont confirmé. On peut encore s’inscrire.
sign-up-held-up = ⏳ Il commence dès que l’autre tournoi de ce salon est fini.
sign-up-checked-in = **Confirmés : { $count }** sur { $all }
final-rules = **La finale** · { $rules }
invite-expires = Ouvert jusqu’à { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] À la main, souvent { $taps } clic et { $minutes } min.
       *[other] À la main, environ { $taps } clics ou { $minutes } min. Auto va plus vite.
    }
invite-change-mode = Changer de mode
invite-unranked = Cette partie ne sera pas classée : la limite est de { count-games } par jour entre les mêmes personnes.
closed-declined-title = Défi refusé
closed-declined = { $name } a refusé. Tout le monde peut relancer un défi avec `/war challenge`.
closed-cancelled-title = Invitation annulée
closed-cancelled = L’invitation { of-name } a été annulée.
closed-expired-title = Invitation expirée
closed-expired = L’invitation { of-name } a expiré. Personne n’y perd rien.
closed-replaced-title = Invitation remplacée
closed-replaced = { $name } en a envoyé une plus récente.
closed-too-few-title = Tournoi annulé
closed-too-few = Il fallait { $fewest } joueurs au tournoi { of-name }. Confirmés : { $count }.
closed-moved-title = C’est parti !
closed-moved = { $names } jouent dans { $thread }.
take-on-question = Tu n’étais pas dans cette partie. Veux-tu défier **{ $name }**, qui l’a gagnée, en duel et avec les mêmes règles ?
moved-down = ⬇️ la suite plus bas

title-round = Tour { $round }
title-after-round = Après le tour { $round }
title-war =
    { $depth ->
        [1] ⚔️ BATAILLE !
        [2] 💥 DOUBLE BATAILLE !
        [3] 🔥 TRIPLE BATAILLE !
       *[other] 🔥 BATAILLE × { $depth } !
    }
title-war-over =
    { $depth ->
        [1] La bataille est tranchée
        [2] La double bataille est tranchée
        [3] La triple bataille est tranchée
       *[other] La bataille × { $depth } est tranchée
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 ailleurs
seat-out = hors jeu
seat-forfeited = a abandonné
seat-wars = { $won }/{ $target } batailles
news-centre =
    { $count ->
        [one] { $count } carte attend au centre et ira avec le prochain pli.
       *[other] { $count } cartes attendent au centre et iront avec le prochain pli.
    }
news-centre-won =
    { $count ->
        [one] La carte en trop en fait partie.
       *[other] Dont { $count } du centre.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } tour passé : { $gains }
       *[other] ⏩ { $count } tours passés : { $gains }
    }
news-jump-even = aucun changement
news-round-won =
    { $name } ramasse { count-cards } :
    { $best } bat { $second }.
news-round-recalled =
    Avant, { $name } a pris { $count } :
    { $best } a battu { $second }.
news-war-recalled =
    Avant, { $name } a pris { $count } :
    le butin d’une bataille.
news-war-won = 👑 { $name } remporte la bataille et **{ count-cards }** : { $best } bat { $second }.
news-walkover = 👑 { $name } remporte la bataille et **{ count-cards }** sans combattre.
news-outlasts = { $name } manque aussi de cartes, mais tiendrait plus longtemps.
news-tie =
    { $depth ->
        [1] { $names } sont à égalité, { $card } contre { $card }. Bataille !
       *[other] { $names } sont encore à égalité, { $card } contre { $card } !
    }
news-everyone-fights = Tout le monde se bat.
news-sitting-out =
    { $count ->
        [one] { $names } ne participe pas à cette bataille.
       *[other] { $names } ne participent pas à cette bataille.
    }
news-how-to-war = Prochain coup : { $down } face cachée, { $up } face visible.
news-declare = { "**IL - Y - A - BATAILLE !**" }
news-last-card = { $name } n’a pas de quoi livrer une bataille complète et se bat avec sa dernière carte.
news-too-short =
    { $held ->
        [0] 💀 { $name } n’a plus de carte pour la bataille et quitte le jeu.
        [one] 💀 { $name } a { $held } carte, et il en faut { $needed } pour une bataille : c’est l’élimination.
       *[other] 💀 { $name } a { $held } cartes, et il en faut { $needed } pour une bataille : c’est l’élimination.
    }
news-ran-out = 💀 { $name } n’a plus de cartes.
news-forfeit = 🏳️ { $name } abandonne, et ses cartes sortent du jeu.
news-pot-gone = { $name } a abandonné, donc le pli de { count-cards } sort du jeu.
news-pot-left = Personne ne peut livrer bataille : { count-cards } restent au centre.
news-captured =
    Pris face cachée à { $name } :
    { $cards }
news-prizes = 😱 Dont **{ $prizes }** !
news-time-up = ⌛ Temps écoulé ! Ce tour est le dernier.
news-shared-lead = ⚖️ La limite est atteinte, mais il y a égalité en tête : on continue jusqu’à ce que quelqu’un mène.
waiting = On attend { $names }.
waiting-slow = On attend { $names }. { $waiter } : retourne encore pour avancer.
waiting-nobody = La table joue toute seule.
waiting-make-up = ⌛ Temps écoulé. On rattrape l’attente jusqu’au tour { $round }.
waiting-countdown = 🔮 **Qui va gagner ?** Ça commence { $when }.
status-pot = En jeu : { $count }
status-rounds-left =
    { $count ->
        [one] { $count } tour restant
       *[other] { $count } tours restants
    }
status-ends = Fin du chrono { $when }
status-owed = puis +{ $count } tours pour l’attente
status-called-off = Annulée { $when } si tout le monde n’a pas joué
footer-game = Partie { $id }
footer-fingerprint = Empreinte { $fingerprint }
footer-id = ID { $id }
aside-skip = « Accélérer » mène à la bataille
aside-hurried = J’ai joué pour { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } remélange
       *[other] { $names } remélangent
    }
alt-table = La table de jeu. { $seats }
alt-seat = { $name } a { count-cards } ; face visible : { $cards }.
alt-no-card = aucune
forfeit-confirm = Abandonner cette partie ? Cela compte comme une défaite.
forfeit-done = Tu as abandonné.
withdraw-confirm = Quitter le tournoi ? Un match commencé compte comme une défaite.
leave-confirm = Retirer ton nom de cette liste ?
begin-confirm = Commencer maintenant, avant l’heure annoncée ? Si les confirmations sont ouvertes, seuls ceux qui ont confirmé jouent.
cancel-confirm = Annuler ce tournoi ? Le salon saura que c’est toi.
withdraw-done = Tu as quitté le tournoi.
dismissed = Annulé. Rien n’a changé.
done = C’est fait.

title-win = 🏆 { $name } gagne !
title-draw = Match nul
title-stopped = Partie arrêtée
title-called-off = Partie annulée
last-round = Dernier tour : { $best } a battu { $second }, et { $name } a pris { $count }.
last-war = ⚔️ Dernière bataille : { $best } a battu { $second }, et { $name } a pris { $count }.
last-tie = ⚔️ Dernier tour : égalité entre { $names }, { $card } contre { $card }.
ending-last-standing = Après { count-rounds }, il n’y a plus que { $name } à avoir des cartes.
ending-too-short =
    { $count ->
        [one] { $names } n’avait pas assez de cartes pour finir une bataille, ce qui laisse la victoire à { $name } après { count-rounds }.
       *[other] { $names } n’avaient pas assez de cartes pour finir une bataille, ce qui laisse la victoire à { $name } après { count-rounds }.
    }
ending-wars = { $name } remporte { count-wars } avant tout le monde, en { count-rounds }.
ending-rounds = { $name } a le plus de cartes après { count-rounds }.
ending-time = Le temps est écoulé, et { $name } a le plus de cartes après { count-rounds }.
ending-made-up = La partie a continué après le temps imparti pour rattraper l’attente.
ending-forfeit = { $quitter } abandonne après { count-rounds }, ce qui laisse la victoire à { $name }.
ending-forfeit-early = { $quitter } abandonne avant le premier tour, ce qui laisse la victoire à { $name }.
ending-draw = { $names } ont épuisé leurs cartes en même temps, après { count-rounds }.
ending-stopped = La modération a arrêté cette partie. Personne ne gagne.
ending-called-off = { $names } : aucun coup joué en { $minutes } minutes, donc personne ne gagne ni ne perd.
absences = 💤 Ailleurs : { $names }
absence =
    { $count ->
        [0] { $name } dès le tour { $round }
        [one] { $name } au tour { $round }, avec { $count } carte au hasard
       *[other] { $name } dès le tour { $round }, avec { $count } cartes au hasard
    }
field-seed = Graine
field-fingerprint = Empreinte du jeu
field-check = Vérifie par toi-même
check-source = `warbot` est le programme de ce bot : [il est ici](<{ $link }>).
check-ask-host = `warbot` est le programme de ce bot. Demande son code à la personne qui l’héberge, puis lance `pip install .` dans ce dossier.
summary-pot = 💰 Plus gros pli : { count-cards }, pour { $name } au tour { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars } ; la plus longue, une double bataille, au tour { $round }
        [3] ⚔️ { count-wars } ; la plus longue, une triple bataille, au tour { $round }
       *[other] ⚔️ { count-wars } ; la plus longue a enchaîné { $depth } égalités au tour { $round }
    }
highlight-run = 🔥 Plus longue série : { $count } tours, pour { $name }
highlight-comeback = 📈 { $name } revient de loin : { $count } sur { $dealt } cartes.
highlight-odds = 🎲 { $name } gagne alors qu’il ne restait que { $odds } de chances.
highlight-war =
    { $depth ->
        [2] 💥 { $name } a pris { count-cards } dans une double bataille.
        [3] 💥 { $name } a pris { count-cards } dans une triple bataille.
       *[other] 💥 { $name } a pris { count-cards } dans une bataille × { $depth }.
    }
summary-lead = 🔁 Changements en tête : { $count }
summary-low = 📉 Au plus bas : { $name } n’avait plus que { count-cards } au tour { $round }
remark-streak = ✨ { $name } enchaîne { $count } victoires.
remark-best-streak = ✨ { $name } enchaîne { $count } victoires : sa meilleure série !
remark-biggest-pot = ✨ Record personnel pour { $name } : un pli de { count-cards }.
remark-comeback = ✨ Record personnel pour { $name } : une remontée depuis { count-cards }.
remark-forfeit-counts = La victoire compte : { $name } menait après { $count } tours ou plus.
remark-forfeit-unearned = La défaite compte, mais la victoire n’est pas classée : il faut mener après { $count } tours ou plus.
remark-never-acted = Victoire non classée : { $name } n’a rien joué.
new-ranks = 📊 Cette saison : { $ranks }
remark-unranked = Non classée : la limite de { count-games } par jour entre les mêmes personnes est dépassée. La partie compte quand même dans les stats.
remark-unranked-here = Non classée sur ce serveur : la limite de { count-games } par jour entre les mêmes personnes est dépassée. La partie compte quand même dans les stats.
remark-unranked-globally = Hors classement mondial : la limite de { count-games } par jour entre les mêmes personnes est dépassée.
alt-chart = Un graphique des cartes de chaque personne sur { count-rounds }, où les batailles sont indiquées.
alt-victory = Première place : { $names }. Avec les dernières cartes, le classement et un graphique sur { count-rounds }.
title-deal = La donne
footer-replay = Revoir : tour { $round } sur { $last }

## Tactics

tactics-goal = Tactique : tu choisis la carte. Pour gagner : le plus de points
tactics-length = Une douzaine de coups, ou environ 3 min.
tactics-prize = Lot : { $points }
tactics-pot = À gagner : { $cards }
seat-picked = ✅ a choisi
seat-choosing = 🤔 réfléchit
seat-awaited = *pas encore là*
tactics-picked = a choisi « { $pick } »
tactics-drawn = 💤 { $pick }, au hasard
tactics-how =
    La plus forte remporte le lot.
    Les deux sortent. Le score décide.
tactics-round-won =
    { $name } a pris { count-points } :
    { $best } a battu { $second }
tactics-war-won =
    👑 { $name } a pris **{ count-points }** :
    { $best } a battu { $second } en bataille
tactics-tie =
    { $first } contre { $second } : bataille !
    { count-points } restent en jeu.
tactics-last-tie =
    { $first } contre { $second } : égalité.
    Personne ne prend ces { count-points }.
tactics-prompt = Choisis une de tes cartes, en secret.
tactics-face-down = Les cartes sont dévoilées dès que tout le monde est là.
tactics-last-card = Les dernières cartes se jouent toutes seules.
tactics-left = Points restants : { $count }
tactics-clock = Fin du chrono { $when }
aside-drawn = Carte au hasard pour { $names }
tactics-no-flip = En Tactique, tu choisis ta carte : appuie sur **Basse**, **Milieu** ou **Haute** sous la table.
tactics-ending-points = { $name } gagne avec { count-points } d’avance.
tactics-ending-early = { $name } mène de { count-points }, et il n’en reste que { $left }.
tactics-ending-draw = Égalité, { count-points } partout.
alt-tactics-result = Le score final : { $scores }. On voit qui a pris chaque lot.
tactics-help-title = Comment jouer en Tactique
tactics-help-intro = C’est la Bataille, mais tu choisis la carte. Vous en avez trois chacun, face visible, et un lot est retourné. Vous choisissez en secret, et la plus forte remporte le lot. Ne gaspille pas un as pour un 2.
tactics-help-rules =
    - Il y a 13 lots, qui valent de 2 à 14 points : valet 11, dame 12, roi 13, as 14.
    - Les deux cartes sortent du jeu, et chacun en pioche une autre. Chacun a une carte de chaque valeur.
    - Deux cartes égales font une **bataille** : le lot reste, et le tour suivant se joue pour les deux.
tactics-help-end = - Qui a le plus de points gagne. La partie s’arrête dès qu’une avance ne peut plus être rattrapée.
tactics-help-pace = { "**Basse**" }, **Milieu** et **Haute** désignent une carte de ta main, et ton choix est définitif. Après { $seconds } secondes, une carte est tirée au sort pour toi ; au bout de deux fois de suite, on ne t’attend plus jusqu’à ce que tu rejoues.

## The daily deal

daily-name = Donne du jour n° { $day }
daily-rule = Un essai, classement clos { $when }
daily-rule-late = Donne d’hier, fin { $when }
daily-place = 📊 **N° { $rank }** sur { $count } aujourd’hui sur ce serveur
daily-streak =
    { $count ->
        [one] 🔥 Série de { $count } jour
       *[other] 🔥 Série de { $count } jours
    }
daily-next = 🃏 Prochaine donne { $when }.
daily-best = Le podium de la donne du jour n° { $day }
daily-played = Participations ici : { $count }
daily-first =
    Les cartes bleues sont à toi. Choisis-en une, comme moi : la plus forte gagne le lot, { $prize }, soit **{ count-points }**.
    Chaque carte sert une fois : garde les fortes pour les gros des 13 lots.
daily-measure = 🎯 Le maximum était **{ $best }**. Tu bats **{ $share }** des façons de la jouer.
daily-perfect = 🎯 **Parfait !** C’est le meilleur score possible.
daily-late = 🕓 Elle compte pour ta série et tes stats, mais pas au classement de ce jour-là.
daily-closed = Graine de la donne { $day } : { $seed }
daily-score-of = { count-points } sur { $best } possibles
daily-table-empty = Personne ici n’a fini de donne sur cette période. Lance-toi !
daily-share-meaning = Somme des scores, en part du maximum de chaque jour
daily-help-end = - Les 13 tours se jouent contre moi, et tes points font ton score.
daily-help-pace = Pas de chrono, et un seul essai. Ce jour-là, tout le monde a les mêmes cartes, et les mêmes choix reçoivent les mêmes réponses. Une donne reste ouverte le lendemain, ce qui sauve ta série.
review-total = Avance perdue, hors hasard : **{ $points }** points
review-clean = ✨ **Un sans-faute !** Aucun choix n’a coûté cher. Le reste, c’était le hasard.
review-empty = Cette place n’a fait aucun choix à analyser.
review-costs = Coût de chaque tour, en points : { $costs }
review-cost = coût { $points }
review-any-round = Voir un tour
review-advice = Plutôt { $better } que { $played } : { $why }
review-best = { $played } était le meilleur choix, ou en valait un autre.
review-close = { $played } était correct, et { $better } à peine meilleur.
review-drawn = 💤 Cette carte a été tirée au hasard.
review-chances = Choix probable en face : { $cards }
review-chances-strong = En face, un bon joueur choisit : { $cards }
reason-win-it = le pot le valait, et elle bat son { $about }.
reason-tie-it = elle égale son { $about } et garde le pot pour une bataille.
reason-cannot-win = aucune ne bat même son { $about }, alors sacrifie la plus basse.
reason-win-cheaper = elle bat les mêmes cartes, jusqu’à son { $about }, et tu gardes la plus haute.
reason-likely-high = une carte haute comme { $about } était probable, alors perds à peu de frais.
reason-likely-low = une carte basse comme { $about } était probable, donc elle suffisait.
reason-small-pot = le pot était petit, alors garde la plus haute pour son { $about }.
reason-needed-later = la plus haute vaudra plus ensuite, contre son { $about }.

## Watching

odds = Chances : { $seats }
call-question = Qui va gagner ? Tu n’as qu’un pronostic, et il est définitif.
call-made = 🔮 Tu soutiens { $name }.
call-made-at = 🔮 Tu soutiens { $name }, à { $odds }.
calls-right = 🔮 Bien vu : { $names }
calls-forfeited = 🔮 Aucun pronostic ne compte, car la partie s’est finie par abandon.
calls-no-result = 🔮 Aucun pronostic ne compte, car la partie est sans résultat.
calls-voided = 🔮 Ses pronostics ne comptent plus non plus.
listing-title = En ce moment sur ce serveur
listing-game = ⚔️ { $names } · [regarder]({ $link })
listing-unseen = ⚔️ Une partie dans { $channel }
listing-open = 🃏 Table { of-name }, { $count } à bord · [rejoindre]({ $link })
listing-tournament = 🏆 Tournoi { of-name }, { $count } en lice · [rejoindre]({ $link })
listing-night = 🏆 La soirée jeu de la semaine, inscriptions : { $count } · [rejoindre]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } obtient { $badges }
       *[other] 🏅 { $names } obtiennent { $badges }
    }
badges-held = Badges : { $count } sur { $all }
badges-complete = Tu les as tous obtenus.
badge-progress = { $count } sur { $goal }
badges-to-earn = Badges à obtenir pour { $name }
badge-first-win = Première victoire
badge-first-win-how = Gagne une partie
badge-full-table = Table pleine
badge-full-table-how = Gagne à une table de quatre
badge-streak = Sur sa lancée
badge-streak-how = Gagne { $count } parties de suite
badge-veteran = Vieille garde
badge-veteran-how = Termine { $count } parties
badge-triple-war = Triple bataille
badge-triple-war-how = Gagne une triple bataille
badge-ace-thief = Rafle d’as
badge-ace-thief-how = Capture { $count } as en une bataille
badge-long-shot = Contre toute attente
badge-long-shot-how = Gagne avec moins de { $count } % de chances
badge-brink = Au bord du gouffre
badge-brink-how = Gagne en remontant de { $count } cartes ou moins
badge-bold-call = Pronostic osé
badge-bold-call-how = Vois juste à { $count } % ou moins
badge-seer = Oracle
badge-seer-how = Vois juste { $count } fois
badge-tournament = Coupe
badge-tournament-how = Gagne un tournoi
badge-season = Couronne
badge-season-how = Termine une saison en tête

bracket-title = 🏆 Tournoi
bracket-champion = 🏆 { $name } remporte le tournoi !
bracket-stopped = Tournoi arrêté
bracket-entrants = Élimination directe à { $count }. Une défaite, et c’est fini.
bracket-round =
    { $matches ->
        [1] Finale
        [2] Demi-finales
        [4] Quarts de finale
        [8] Huitièmes de finale
       *[other] Tableau de { $players }
    }
bracket-more = { $round } (suite)
bracket-won = ✅ **{ $winner }** a battu { $loser }
bracket-bye = ⏭️ { $name } passe d’office
stage =
    { $matches ->
        [1] Finale
        [2] Demi-finale
        [4] Quart de finale
        [8] Huitième de finale
       *[other] Tableau de { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** passe : { $loser } a quitté le tournoi
round-through = Se qualifient : { $names }
bracket-withdrawn = 🏳️ Forfait : { $names }
bracket-held-up = ⏳ **Le prochain match attend la fin de la partie de ce salon.** Auto la finit plus vite, et `/war status` la montre.
match-won = ➡️ { $name } passe au tour suivant : { $round }.
match-final-won = 👑 { $name } remporte la finale.
match-drawn = Ce match est rejoué.
champion-heading = Tournoi
champion-of = Première place sur { $count }, devant { $name }.
champion-alone = Première place sur { $count }. L’autre finaliste a déclaré forfait.
champion-no-title = Aucun titre ne s’ajoute à son bilan, faute de victoire dans un match qui compte.
alt-bracket = Le tableau du tournoi.
proof-text = Le tirage et les cartes de chaque match découlent d’une graine, dont l’empreinte figurait sur les inscriptions.
proof-later = Affichée ici à la fin du tournoi.
night-title = 🏆 Soirée jeu de la semaine
night-check-in = 🏆 Confirme ta place à la soirée jeu
night-holder = 👑 Titre détenu par : { $name }
night-next = 📅 Prochaine soirée jeu : **{ $date }**
night-joined = Tu es sur la liste pour le **{ $date }**. Je te préviendrai pour confirmer.
night-off = Soirée jeu annulée
night-too-few = Il fallait { $fewest } personnes. Présentes : { $count }.
night-missed = J’étais hors ligne à ce moment-là.
night-skipped = { $name } a annulé la soirée jeu du { $date }. La série continue.
series-stopped-title = La soirée jeu hebdomadaire s’arrête
series-stopped = Trop peu de monde, { $count } semaines de suite. La modération peut la relancer avec `/war tournament`.
check-in-call = { $role } L’appel est ouvert ! Le tournoi commence { $when }.
start-hint-zone = ajoute une ville ou un décalage, comme Paris ou UTC-5
start-hint-range = il faut entre une minute et 14 jours
start-hint-time = donne un jour et une heure, comme vendredi 20:00, ou un délai, comme 2h

leaderboard-wins = Le plus de victoires
leaderboard-rate = Meilleur taux de victoire
leaderboard-streak = Meilleure série
leaderboard-wars = Le plus de batailles gagnées
leaderboard-luck = Le plus de chance
leaderboard-season = Saison { $season }
leaderboard-by-season = Par saison
leaderboard-week = Cette semaine
leaderboard-month = Ce mois-ci
leaderboard-all = Depuis toujours
leaderboard-server = Classement de ce serveur
leaderboard-global = Classement mondial
leaderboard-page = Page { $page } sur { $pages }
leaderboard-empty = Il n’y a encore personne. Ouvre le bal : défie quelqu’un avec `/war challenge` !
leaderboard-empty-rate = Personne n’a encore joué { $games } parties classées. Ouvre le bal : défie quelqu’un avec `/war challenge` !
leaderboard-empty-past = Personne n’a été classé ici cette saison-là.
excluded-here = 🚫 La modération a retiré { $name } des classements de ce serveur.
score-rate = { $percent } % de victoires sur { count-games }
score-streak = { $count } d’affilée
luck-meaning = La chance, ce sont les victoires au-delà de la part attendue
stats-title = Bilan { of-name }
stats-none = { $name } n’a encore terminé aucune partie ici. Lances-en une avec `/war challenge`.
stats-none-of-these = { $name } n’a encore terminé aucune partie de ce mode ici.
stats-overall = Tous serveurs et MP confondus : { $record }
stats-rank = Rang
stats-streak = Série
stats-streaks = { $current } (record : { $best })
stats-form = Forme
stats-rate = Taux de victoire
stats-unearned = Victoires non méritées
card-wins = Victoires
card-losses = Défaites
card-draws = Nuls
alt-card = La fiche { of-name }, avec le même bilan que le texte.
stats-wars = Batailles gagnées
stats-pot = Plus gros pli
stats-comeback = Plus belle remontée
stats-from = depuis { count-cards }
stats-luck = Chance
stats-titles = Tournois remportés
stats-crowns = Couronnes de saison
stats-rival = Adversaire numéro un
stats-calls = Pronostics
stats-deals = 🃏 Donnes du jour
stats-share = Part moyenne du maximum
stats-calls-right = Réussis : { $right } sur { $made }
stats-boldest = le plus osé à { $odds }
stats-scope-server = Toutes les parties de ce serveur ; rang selon les victoires de la saison
stats-scope-everywhere = Toutes les parties, partout ; rang mondial selon les victoires
stats-scope-shared = Parties jouées avec la personne qui a fait la demande
versus-none = Aucune partie terminée ensemble pour l’instant.
versus-none-of-these = Aucune partie terminée ensemble dans ce mode pour l’instant.
versus-games = Face-à-face sur { count-games }.
versus-neither = Nuls ou victoires de quelqu’un d’autre : { $count }.
versus-form = Derniers résultats pour { $name } : { $form }
versus-streaks = Plus longue série : { $first } { $mine } · { $second } { $theirs }
history-title = Dernières parties { of-name }
history-footer = Appuie sur un numéro pour revoir la partie
history-win = 🏆 Victoire contre { $names }
history-loss = ❌ Défaite contre { $names }
history-draw = 🤝 Nul contre { $names }
mark-voided = 🚫 annulée
mark-unranked = non classée

settings-title = Réglages de la Bataille
settings-saved = Réglages de la Bataille enregistrés
settings-text = Les changements s’appliquent aux nouvelles parties. Pour limiter les commandes à certains salons ou rôles, va dans Paramètres du serveur → Intégrations.
settings-mode = Mode par défaut
settings-pictures = Images
settings-pictures-value =
    { $on ->
        [1] Oui
       *[0] Non : texte seul
    }
settings-threads = Fils
settings-cap = Limite quotidienne
settings-cap-value = { count-games } par jour et par duo
settings-language = Langue
settings-season = Saison
settings-channel = Résultats
settings-channel-closed = Je ne peux pas y publier, alors choisis un autre `channel`.
settings-daily = Podium de la donne du jour
settings-daily-value =
    { $on ->
        [1] Publié
       *[0] Non publié
    }
settings-zone = Fuseau horaire
settings-nights = Prochaine soirée jeu
settings-usage = Joué ici
settings-last-week = La semaine dernière
settings-role = Rôle de champion
role-not-given = Pour donner { $role }, il me faut Gérer les rôles et un rôle plus haut, et il ne doit avoir aucun pouvoir de modération.
role-needs-2fa = Discord ne m’a pas laissé donner { $role } : ce serveur exige l’A2F pour modérer, donc la personne qui m’héberge doit l’activer sur son compte.
role-confirm = { $role } n’est pas encore enregistré : je ne vois pas ce qu’il permet dans les salons qui me sont cachés ({ $count }). N’importe qui peut le gagner par chance, alors ne confirme que s’il n’y ouvre rien de privé et n’y donne aucun pouvoir.
settings-usual = Règles habituelles
settings-usual-clear = Les options d’une partie sont prioritaires. `clear` efface une de ces règles, ou toutes.
settings-excluded = Hors classements
stop-confirm = Arrêter ceci ?
stop-choose = Que veux-tu arrêter ?
stop-own-game = Tu joues dans cette partie : pour toi, c’est donc un abandon.
stop-own-tournament = Tu es dans ce tournoi : tu déclares donc d’abord forfait, et tu perds tout match commencé.
stoppable-tournament = Le tournoi à { $count }, avec tous ses matchs
stoppable-invitation = L’invitation { of-name }
stoppable-sign-up = Les inscriptions au tournoi { of-name }
stoppable-night = Une seule soirée jeu, puis la série continue
stoppable-series = La soirée jeu hebdomadaire, pour de bon
stopped = { $name } a arrêté ceci :
stopped-own = { $name } y participait, et a d’abord déclaré forfait.
gave-up-game = { $name } joue dans cette partie, n’a donc pas pu l’arrêter, et abandonne :
gave-up-tournament = { $name } a quitté ce tournoi, ce qui en a décidé l’issue :
stopped-matches-count = Les matchs terminés comptent toujours.
void-confirm = Rayer cette partie des résultats du serveur ? Le salon en est informé, et c’est réversible.
voided = { $name } a annulé cette partie, qui ne compte plus sur ce serveur :
voided-own-loss = C’était une défaite { of-name }.
restored = { $name } a rétabli cette partie, qui compte de nouveau :
void-undone = ~~Cette partie a été annulée.~~ { $name } l’a rétablie.
title-gone = 🏆 { $name } perd avec elle le titre du tournoi.
title-back = 🏆 { $name } retrouve le titre du tournoi.
crown-moved = 👑 La couronne de la saison { $season } revient désormais à { $names }.
crown-vacant = 👑 La couronne de la saison { $season } est désormais vacante.
crowns-more = 👑 Autres saisons dont la couronne a changé de mains : { $count }.
role-moved = { $role } revient désormais à { $names }.
excluded = { $name } a retiré { $player } des classements de ce serveur.
included = { $name } a remis { $player } dans les classements de ce serveur.
season-confirm = Terminer la saison { $season } ? La personne en tête est couronnée et le classement de la saison repart de zéro. C’est irréversible.
season-done = La nouvelle saison a commencé.
season-title = 👑 La saison { $season } est terminée
season-crowned =
    { $count ->
        [one] { $names } décroche la couronne. Victoires : { $wins }.
       *[other] { $names } se partagent la couronne. Victoires par personne : { $wins }.
    }
season-empty = Personne n’a gagné de partie classée : la couronne reste vacante.
season-next = La saison { $season } commence. L’ancien classement reste visible avec `/war leaderboard season:{ $last }`.
season-ends = Elle se termine { $when }.
season-role = { $role } accompagne la couronne.
champions-title = 👑 Palmarès
champions-none = Aucune saison n’a encore eu de champion ici.
alt-podium = Un podium. Depuis le haut : { $names }.
podium-more = +{ $count } de plus

privacy-title = Ta vie privée
privacy-text =
    Ce qui est conservé sur toi : ton identifiant Discord, ton nom d’utilisateur et ton pseudo, les parties, tournois et donnes du jour que tu as joués (où, quand, avec qui et leur déroulement), tes pronostics, tes badges et couronnes, toute exclusion d’un classement, tes invitations récentes et les choix ci-dessous. Le bot ne peut pas lire tes messages.

    Ces données servent uniquement à faire tourner les parties et à tenir les résultats. Celles d’un serveur sont supprimées 30 jours après que le bot en a été retiré.
privacy-choices = Tes choix
privacy-challenges =
    { $on ->
        [1] Personne ne peut te défier. Tu peux toujours rejoindre des tables et défier les autres.
       *[0] On peut te défier.
    }
privacy-hidden =
    { $on ->
        [1] Tu n’apparais pas au classement mondial.
       *[0] Ton nom d’utilisateur peut apparaître au classement mondial.
    }
privacy-download = Voici tout ce qui est conservé sur toi.
privacy-delete-confirm =
    Supprimer tout ceci, sur tous les serveurs ? C’est irréversible.
    - Ton identifiant et tes noms
    - Tes parties ({ $games }), badges ({ $badges }), couronnes ({ $crowns }) et titres ({ $titles })
    - Tes pronostics, ainsi que tes scores et ta série à la donne du jour
    - Tes choix de bloquer les défis et de te masquer : on pourra alors te défier, et tes nouvelles parties figureront au classement mondial
    Tes adversaires gardent leurs résultats, contre « Anonyme ».
privacy-deleted = Tes données ont été supprimées.

refusal-no-game = Il n’y a pas de partie ici, alors lances-en une avec `/war challenge` ou `/war open`.
refusal-game-elsewhere = Ta partie est dans { $channel }, alors joue-la là-bas.
refusal-only-watching = Tu n’as pas de carte à jouer dans [cette partie]({ $game }), alors regarde-la ou défie quelqu’un avec `/war challenge`.
refusal-not-begun = Cela n’a pas encore commencé, alors utilise les boutons de [l’invitation]({ $game }).
refusal-no-match = Tu n’as pas de match à jouer, alors suis [le tournoi]({ $game }), dont le tableau mène à chacun d’eux.
refusal-just-ended = La dernière partie ici est finie, et voici son résultat.
refusal-not-your-game = Tu ne joues pas dans cette partie, alors appuie sur Prono pour désigner qui gagnera ou utilise `/war challenge` dans un salon libre.
refusal-game-over = Cette partie est terminée, alors lances-en une autre avec `/war challenge` dans un salon libre.
refusal-already-out = Tu n’es plus en lice dans cette partie, alors profite du spectacle.
refusal-no-winner = Personne n’a gagné cette partie, alors défie quelqu’un avec `/war challenge` dans un salon libre.
refusal-seat-is-out = Cette personne n’est plus en lice, alors choisis quelqu’un qui l’est encore.
refusal-calls-closed = Cette partie est terminée, alors garde ton pronostic pour la prochaine.
refusal-calls-foregone = Cette partie est presque jouée, alors garde ton pronostic pour une plus serrée.
refusal-players-cannot-call = Les pronostics sont pour le public, alors continue de jouer et va chercher la victoire.
refusal-busy = Ce salon a déjà [une partie en cours]({ $game }), alors attends la fin ou change de salon.
refusal-busy-no-thread = Ce salon a déjà [une partie en cours]({ $game }) et Discord me refuse un fil pour l’instant, alors réessaie dans quelques minutes ou dans un autre salon.
refusal-yourself = Tu ne peux pas te défier toi-même, alors choisis quelqu’un d’autre ou moi pour jouer en solo.
refusal-other-bot = Les autres bots ne peuvent pas jouer, alors choisis une personne ou moi pour jouer en solo.
refusal-named-twice = Tu as choisi { $name } deux fois, alors réessaie en ne nommant chaque personne qu’une fois.
refusal-cannot-see = { $name } ne voit pas ce salon, alors lance le défi dans un salon que vous voyez tous les deux.
refusal-not-in-server = { $name } n’est pas sur ce serveur, alors choisis quelqu’un qui y est.
refusal-timed-out = { $name } est en exclusion temporaire et ne peut pas répondre, alors réessaie quand elle aura pris fin.
refusal-only-us-here = Il n’y a que toi et moi dans cette conversation, alors défie-moi ici ou défie cette personne dans une conversation commune.
refusal-no-challenges = { $name } n’accepte pas les défis, mais pourrait rejoindre une table que tu ouvres avec `/war open`.
refusal-pestering = { $name } n’a pas accepté tes trois derniers défis, alors attends dix minutes ou ouvre une table avec `/war open`.
refusal-not-invited = Ce défi s’adresse à quelqu’un d’autre, mais tu peux utiliser `/war challenge` dans un salon libre.
refusal-own-challenge = Ce défi est le tien, alors attends une réponse ou appuie sur Refuser pour le retirer.
refusal-too-late = La dernière place vient d’être prise, mais tu peux ouvrir une table avec `/war open` dans un salon libre.
refusal-not-joined = Tu ne participes pas encore, alors appuie sur Rejoindre si tu veux jouer.
refusal-host-cannot-leave = C’est toi l’hôte, alors appuie sur Annuler si tu ne veux plus jouer.
refusal-host-only = Cette action est réservée à l’hôte, alors demande à { $name }.
refusal-mode-agreed = Quelqu’un a déjà accepté ces règles, alors envoie une nouvelle invitation pour un autre mode.
refusal-mode-changed = Le mode vient de changer, alors lis les nouvelles règles et appuie de nouveau si elles te vont.
refusal-invitation-forgotten = Cette invitation est trop ancienne pour être renvoyée, alors utilise `/war challenge` ou `/war open`.
refusal-too-few = Il faut au moins { $fewest } personnes, alors attends que d’autres arrivent.
refusal-tournament-here = Ce salon a déjà un tournoi, alors attends la fin de la finale ou change de salon.
refusal-tournament-begun = Le tournoi vient de commencer avec toi, alors joue ton match ou retire-toi avec `/war forfeit`.
refusal-no-tournament = Il n’y a pas de tournoi ici, alors ouvres-en un avec `/war tournament`.
refusal-not-entered = Tu n’es plus dans ce tournoi, alors installe-toi et regarde.
refusal-match-to-come = Ton prochain match sera contre { $names } quand les autres auront fini, alors attends ma mention.
refusal-rival-to-come = Tu affronteras la personne qui se qualifiera parmi { $names }, alors attends ma mention.
refusal-counting-down = Le compte à rebours de la finale continue, alors laisse aux autres le temps de pronostiquer.
refusal-tactics-for-two = Le mode Tactique se joue à deux, alors joue en duel ou choisis un autre `mode`.
refusal-tactics-has-no-options = Le mode Tactique n’a pas d’option **{ $option }**, alors retire-la ou choisis un autre `mode`.
refusal-already-picked = Ton choix pour ce tour est fait et définitif, alors attends que les cartes soient dévoilées.
refusal-no-such-card = Tu n’as pas cette carte en main, alors choisis Basse ou Haute.
refusal-no-luck-in-tactics = La chance ne se mesure qu’à la Bataille, alors choisis un autre critère pour le mode Tactique.
refusal-daily-over = La donne de ce jour-là est terminée, alors joue celle d’aujourd’hui avec `/war daily`.
refusal-daily-spent = Tu as commencé cette donne avant de supprimer tes données, alors reviens pour la suivante après minuit UTC.
refusal-already-shared = Tu as déjà partagé ce score ici, alors partage-le dans un autre salon si tu veux.
refusal-daily-needs-server = Le classement de la donne du jour appartient à un serveur où je suis, alors demande-le là-bas.
refusal-daily-table-options = Le classement de la donne du jour est celui de ce serveur, aux points, alors indique au plus cette semaine ou ce mois dans `period`.
refusal-not-your-rivalry = Ce face-à-face oppose deux autres personnes, mais tu peux défier l’une ou l’autre avec `/war challenge`.
refusal-rival-not-found = Discord ne m’a pas laissé trouver cette personne, alors nomme-la dans `/war challenge`.
refusal-own-game-lost = Arrêter cette partie effacerait ta propre défaite, alors laisse-la se terminer ou demande à un autre membre de la modération.
refusal-start-unreadable = Je ne comprends pas cette heure, alors donne à `starts` un jour et une heure comme `Friday 20:00 Berlin` ou `2027-01-08 20:00 UTC`, ou un délai comme `45m` ou `3d`.
refusal-start-no-time-zone = Je ne connais pas ton fuseau horaire, alors ajoute une ville ou un décalage, comme dans `20:00 Berlin` ou `8pm UTC-5`, ou fais régler `zone` dans `/war-admin settings`.
refusal-zone-unknown = Ce fuseau horaire m’est inconnu ou est ambigu, alors donne une grande ville en anglais, comme `Chicago`, ou un décalage, comme `UTC-6`.
refusal-start-no-time = Il manque l’heure, alors ajoutes-en une comme `20:00` ou `8pm`.
refusal-start-ambiguous = Cela peut se lire de deux façons, alors écris le jour et l’heure, comme `Friday 20:00`, ou un délai, comme `+20h`.
refusal-start-says-every = Ce n’est que l’heure de la première soirée, alors ajoute `repeat:weekly` pour chaque semaine.
refusal-needs-starts = Cela vaut pour un tournoi annoncé, alors donne aussi un jour et une heure à `starts`.
refusal-repeat-needs-zone = Une soirée hebdomadaire suit l’heure d’un lieu, alors donne à `starts` un jour, une heure et un fuseau, comme `Friday 20:00 Berlin`.
refusal-series-here = Ce salon a déjà sa soirée jeu hebdomadaire, alors arrête-la avec `/war-admin end` ou prends un autre salon.
refusal-series-over = Cette soirée jeu hebdomadaire est arrêtée, alors ouvre un tournoi avec `/war tournament`.
refusal-night-under-way = Une soirée jeu est en cours, alors rejoins la suivante quand elle sera finie.
refusal-ping-not-yours = Je ne mentionne qu’un rôle que tu pourrais mentionner ici, et jamais tout le monde, alors choisis un autre `ping`.
refusal-ping-not-mine = Je n’ai pas le droit de mentionner ce rôle ici, alors autorise-le à tout le monde dans ses réglages ou choisis un autre `ping`.
refusal-start-no-unit = Ce peut être des minutes, des heures ou des jours, alors ajoute l’unité, comme dans `45m`, `2h` ou `3d`.
refusal-start-out-of-range = Un tournoi s’annonce entre une minute et { $days } jours à l’avance, alors choisis un moment dans cet intervalle.
refusal-too-many-announced = Tu as annoncé { $count } tournois ici, alors annules-en un ou attends qu’il commence.
refusal-needs-server = Un tournoi demande un serveur où je suis, alors [ajoute-moi à un serveur](<{ $link }>) et réessaie là-bas.
refusal-replies-private = Personne d’autre que toi ne verrait la partie sur ce serveur, alors demande à l’équipe d’administration de [m’ajouter](<{ $link }>) ou joue en MP.
refusal-cannot-post = Je dois publier les matchs ici moi-même, alors demande à l’équipe d’administration de m’autoriser à voir ce salon, envoyer des messages et intégrer des liens.
refusal-stale-button = Ce bouton n’est plus à jour, alors cherche un message plus récent ou relance la commande.
refusal-stale-command = Cette commande a changé, alors redémarre Discord et réessaie.
refusal-slow-down =
    { $seconds ->
        [one] Je n’arrive pas à suivre, alors réessaie dans { $seconds } seconde.
       *[other] Je n’arrive pas à suivre, alors réessaie dans { $seconds } secondes.
    }
refusal-too-many-games = { $name } a déjà { $count } parties en cours, alors l’une d’elles doit d’abord se terminer.
refusal-rematch-begun = La revanche a déjà commencé, alors joue-la dans { $channel }.
refusal-starting = Cette partie démarre déjà, alors patiente un instant.
refusal-needs-bot = Ce serveur a mes commandes mais pas moi, alors demande d’abord à un admin de [m’ajouter](<{ $link }>).
refusal-unreadable-game = Je ne peux pas lire cette partie, abîmée ou issue d’une version plus récente, alors préviens la personne qui m’héberge ou remplace-la avec `/war challenge`.
refusal-no-such-game = Je ne peux pas te montrer cette partie, alors choisis-en une dans les suggestions ou dans `/war history`.
refusal-replay-live = Cette partie est encore en cours, alors reviens quand elle sera terminée.
refusal-bot-record = Les bots n’ont pas de bilan, alors choisis plutôt une personne.
refusal-versus-self = Un face-à-face demande deux personnes différentes, alors choisis quelqu’un d’autre.
refusal-others-private = Ici, je ne peux montrer que tes propres face-à-face, alors demande sur un serveur où ces personnes jouent.
refusal-no-such-season = Ce serveur en est à la saison { $season }, alors choisis celle-ci ou une précédente.
refusal-season-alone = Les saisons sont propres au classement d’un serveur, alors utilise `season` là-bas, sans autre `period` ni `scope`.
refusal-still-playing = Tu es encore dans une partie ou un tournoi, alors appuie de nouveau sur Confirmer quand ce sera fini.
refusal-admins-only = Il faut la permission Gérer le serveur, alors demande à l’équipe d’administration de ce serveur.
refusal-cannot-post-results = Je ne peux pas publier les résultats dans ce salon, alors choisis un `channel` que nous voyons tous les deux, où je peux envoyer des messages et intégrer des liens.
refusal-channel-in-use = J’y publie de moi-même, alors indique un autre `channel`, ou désactive aussi `seasons` et `daily`.
refusal-role-unassignable = Personne ne peut donner ce rôle, alors crées-en un pour les champions.
refusal-role-has-powers = Ce rôle a des pouvoirs de modération et n’importe qui peut gagner par chance, alors choisis-en un qui n’en a pas.
refusal-role-above-you = Tu ne pourrais pas donner ce rôle toi-même, alors demande à quelqu’un qui a Gérer les rôles et un rôle plus haut.
refusal-nothing-to-end = Rien ne se joue ici, alors utilise cette commande dans le salon ou le fil de la partie.
refusal-nothing-to-void = Aucune partie terminée portant ce numéro ne compte sur ce serveur, alors choisis-en une dans les suggestions.
refusal-already-voided = Cette partie est déjà annulée, alors ajoute `undo:True` pour la rétablir.
refusal-not-voided = Cette partie compte toujours, alors il n’y a rien à rétablir.
refusal-already-excluded = { $name } est déjà hors classements, alors ajoute `undo:True` pour annuler cela.
refusal-not-excluded = { $name } n’est pas hors classements, alors regarde la liste dans `/war-admin settings`.
error-database = Je n’ai pas pu accéder à mes données, alors réessaie dans un instant.
error-unexpected = Un problème est survenu de mon côté et a été consigné, alors réessaie ou utilise `/war status` pour voir la partie.
