### Spanish: model-written, and follows en.ftl.

language-name = Español
decimal-mark = ,
percent = { $number } %
list-comma = ,{ " " }
# "e" before an i sound (Iris, Hilda, Yvonne), unless it glides into another vowel (Hierro, Yago).
list-and =
    { STARTS($last, "i|hi(?![aeou])|y[b-df-hj-np-tv-xz]") ->
        [yes] { $first } e { $last }
       *[no] { $first } y { $last }
    }
# "u" before an o sound, which 8 and 11 have too.
list-or =
    { STARTS($last, "h?o|8|11(?![0-9])") ->
        [yes] { $first } u { $last }
       *[no] { $first } o { $last }
    }
list-more = { $names } y { $count } más
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs. { $second }
former-player = una persona anónima
thread-name = Guerra: { $names }
thread-table = 🏆 Torneo: mesa { $number }

card-letters = JQKA
card-joker = Comodín
card-name =
    { $value ->
        [11] jota
        [12] reina
        [13] rey
        [14] as
        [15] comodín
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
count-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
count-losses =
    { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
count-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
count-wars =
    { $count ->
        [one] { $count } guerra
       *[other] { $count } guerras
    }
count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
count-players =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
count-deals =
    { $count ->
        [one] { $count } reparto
       *[other] { $count } repartos
    }
count-aces =
    { $count ->
        [one] un as
       *[other] { $count } ases
    }
count-jokers =
    { $count ->
        [one] un comodín
       *[other] los dos comodines
    }
count-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }

command-war = Juega a Guerra, el juego de cartas
command-challenge = Reta a una partida a un máximo de tres personas o a mí
command-open = Abre una mesa a la que cualquiera puede unirse
command-tournament = Abre un torneo eliminatorio de 3 a 64 personas
command-bracket = Trae aquí el cuadro o la inscripción de este canal
command-daily = Juega el reparto diario de táctica, igual para todos
command-flip = Voltea tu carta
command-status = Trae la mesa aquí abajo, sin voltear
command-forfeit = Abandona esta partida o retírate de un torneo
command-help = Cómo se juega y las reglas de esta mesa
command-leaderboard = Mira quién va en cabeza
command-stats = Las estadísticas de alguien o un cara a cara
command-history = Las últimas partidas de alguien
command-replay = Repasa una partida terminada y comprueba su reparto
command-privacy = Qué se guarda sobre ti y cómo controlarlo
command-war-admin = Gestiona Guerra en este servidor
command-settings = Consulta o cambia los ajustes de este servidor
command-end = Detén una partida, un torneo o una invitación de este canal
command-exclude = Quita a alguien de las clasificaciones o readmítelo
command-void = Anula una partida terminada en los registros de este servidor
command-season = Corona a quien lidera esta temporada y empieza otra
menu-challenge = Retar a Guerra
option-opponent = Contra quién juegas; elígeme para jugar a solas
option-opponent2 = Una tercera persona
option-opponent3 = Una cuarta persona
option-players = Asientos (4 por defecto, o 2 en táctica)
option-mode = Cómo termina la partida
option-jokers = Añade dos comodines, por encima de los ases
option-addition = Se voltean dos cartas y se suman
option-winnings = Adónde van las cartas ganadas
option-short = Qué le pasa a quien no tiene cartas suficientes para una guerra
option-fighters = Quién lucha en una guerra
option-wars = Gana quien antes venza en este número de guerras
option-rounds = Gana quien tenga más cartas tras estas rondas
option-down = Cartas boca abajo en una guerra
option-peace = Gana la carta más baja
option-minutes = Gana quien tenga más cartas tras estos minutos; 0 es sin reloj
option-tournament-mode = Cómo termina cada duelo (relámpago por defecto)
option-tournament-rounds = Gana el duelo quien tenga más cartas tras estas rondas
option-starts = Anunciarlo: viernes 20:00 Madrid, 45m o 2h
option-playing = Con False, tú no juegas
option-final = Cómo termina la final (rápido, salvo que des reglas)
option-repeat = Celebrarlo cada semana (requiere Gestionar servidor)
option-ping = Un rol al que mencionar una vez, al confirmar plazas
option-by = Criterio de la clasificación
option-period = Qué partidas cuentan
option-scope = Este servidor o todo el mundo
option-season = El número de una temporada anterior
option-player = De quién son las partidas (tuyas por defecto)
option-versus = Muestra el cara a cara con esta persona
option-records-mode = Todas las partidas o solo táctica
option-leaderboard-mode = Todas las partidas, solo táctica o el reparto diario
option-private = Solo lo ves tú
option-game = Elige una partida o escribe su número
option-void-game = Elige una partida o escribe el número que aparece bajo su mesa
option-void-undo = Restaura una partida anulada
option-exclude-player = Elige a alguien o pega su id si ya no está
option-exclude-undo = Readmite a esta persona
option-settings-mode = El modo de las partidas que no indican ninguno
option-settings-pictures = Mostrar imágenes o solo texto
option-settings-threads = Cuándo tiene una partida su propio hilo
option-settings-cap = Partidas clasificatorias al día entre las mismas dos personas
option-settings-language = El idioma de los mensajes públicos
option-settings-clear = El ajuste que quieres borrar
option-settings-seasons = Cuándo terminan las temporadas
option-settings-channel = Dónde se publican los podios de temporada y del reparto diario
option-settings-role = Un rol que pasa a quien gane cada temporada
option-settings-daily = Publica el podio del reparto diario de ayer
option-settings-zone = La zona horaria de los torneos, como Madrid o UTC-5
choice-mode-classic = Clásico: todas las cartas o más cartas tras 15 minutos
choice-mode-quick = Rápido: a 3 guerras ganadas
choice-mode-blitz = Relámpago: más cartas tras 15 rondas
choice-mode-marathon = Maratón: todas las cartas, sin reloj
choice-mode-tactics = Táctica: para dos, y tú eliges la carta
choice-winnings-shuffle = A otro montón, que se baraja cuando hace falta
choice-winnings-bottom = Bajo tu montón, en orden
choice-winnings-mixed = Bajo tu montón, tras barajarlas
choice-short-lose = Queda fuera
choice-short-last-card = Lucha con su última carta
choice-fighters-tied = Solo quienes empataron
choice-fighters-everyone = Todo el mundo en la batalla
choice-by-wins = Victorias
choice-by-rate = Porcentaje de victorias (10 partidas o más)
choice-by-streak = Mejor racha
choice-by-wars = Guerras ganadas
choice-by-luck = Suerte
choice-period-season = Esta temporada
choice-period-today = Hoy
choice-period-week = Esta semana
choice-period-month = Este mes
choice-period-all = Desde siempre
choice-scope-server = Este servidor
choice-scope-global = Global
choice-only-all = Todas las partidas
choice-only-tactics = Táctica
choice-only-daily = Reparto diario
choice-threads-never = Nunca
choice-threads-busy = Cuando el canal está ocupado
choice-threads-always = Siempre
choice-language-auto = El idioma de este servidor en Discord
choice-seasons-manual = Termina manualmente
choice-seasons-weekly = Termina cada semana
choice-seasons-monthly = Termina cada mes
choice-repeat-once = Solo una vez
choice-repeat-weekly = Cada semana
choice-clear-rules = Todas las reglas habituales
choice-clear-channel = El canal de resultados
choice-clear-role = El rol de campeón
choice-clear-zone = La zona horaria
choice-clear-one = Una regla habitual: { $name }

button-accept = Aceptar
button-decline = Rechazar
button-open = Abrir una mesa
button-help = Cómo jugar
button-join = Unirse
button-check-in = Aquí estoy
button-bracket = Cuadro
button-proof = Verificar el sorteo
button-leave = Salir
button-add-bot = Añadir bot
button-remove-bot = Quitar bot
button-begin = Empezar
button-cancel = Cancelar
button-flip = Voltear
button-ready = Aquí estoy
button-skip = Saltar
button-auto = Auto
button-forfeit = Rendirse
button-predict = Predecir
button-confirm = Confirmar
button-dismiss = Cancelar
button-stop = Detener { $number }
button-undo = Deshacer
button-game-over = Fin de partida
button-rematch = Revancha
button-again = Retar de nuevo
button-play-bot = Jugar con el bot
button-take-on = Retar
button-run-again = Repetir el torneo
button-join-next = Unirse a la próxima
button-skip-night = Saltar esta noche
button-stop-series = Terminar la serie
button-replay = Repetición
button-start = Verificar el reparto
button-back = Ronda anterior
button-next = Ronda siguiente
button-end = Ir al final
button-war-back = Guerra anterior
button-war-next = Guerra siguiente
button-summary = Resumen
button-badges = Mis insignias pendientes
button-champions = Campeones
button-tactics-only = Solo táctica
button-daily = Jugar el reparto de hoy
button-share = Compartir
button-review = Análisis
button-review-other = Análisis de { $name }
button-table = Tabla de hoy
button-yesterday = Reparto de ayer
pick-low = Baja
pick-middle = Media
pick-high = Alta
button-previous-page = Anterior
button-next-page = Siguiente
button-refuse-challenges =
    { $on ->
        [1] Permitir retos
       *[0] Bloquear retos
    }
button-hide =
    { $on ->
        [1] Mostrarme en la tabla global
       *[0] Ocultarme de la tabla global
    }
button-download = Descargar mis datos
button-delete = Borrar mis datos

goal = Para ganar: { $goals }
goal-all-cards = todas las cartas
goal-wars = llegar antes a { count-wars }
goal-rounds =
    { $count ->
        [one] más cartas tras { $count } ronda
       *[other] más cartas tras { $count } rondas
    }
goal-minutes =
    { $count ->
        [one] más cartas tras { $count } minuto
       *[other] más cartas tras { $count } minutos
    }
rule-jokers = con comodines
rule-addition = suma: dos cartas boca arriba
rule-winnings-bottom = lo ganado va debajo
rule-winnings-mixed = lo ganado se baraja y va debajo
rule-short-last-card = la última carta puede ir a la guerra
rule-fighters-everyone = todo el mundo lucha en cada guerra
rule-down = { $down } boca abajo en la guerra
rule-peace = paz: gana la más baja

hello-title = 👋 ¡Hola! ¿Una partida de Guerra?
hello-text = Tengo un juego de suerte y otro de ingenio. **Guerra** es puro azar, para dos a cuatro: abre una mesa o reta a alguien, o a mí, con { $challenge }. En **táctica** eliges tú la carta: pruébala a solas en el reparto de hoy, igual para todo el mundo.
help-title = Cómo jugar a Guerra
help-no-embeds = ¿No ves nada debajo? Activa las **inserciones y vistas previas de enlaces** en los Ajustes de Discord → Chat.
winning-card =
    { $peace ->
        [1] más baja
       *[0] más alta
    }
help-intro = La baraja se reparte boca abajo. En cada ronda, todos voltean su carta de arriba y la { winning-card } se lleva todas. Un empate en la { winning-card } es una **guerra**: se ponen más cartas, se libra otra batalla y quien la gana se lo lleva todo.
help-this-table = Las reglas de esta mesa
help-usual-rules = Las reglas habituales aquí
war-down =
    { $down ->
        [1] es una carta boca abajo
        [3] son tres cartas boca abajo
       *[other] son { $down } cartas boca abajo
    }
explain-plain = El as es la carta más alta y los palos no importan. Una guerra { war-down } y una boca arriba.
explain-addition = Suma: volteas dos cartas y las sumas (jota 11, reina 12, rey 13, as 14). Una guerra { war-down } y dos boca arriba.
explain-jokers = Dos comodines, que valen 15, están por encima de los ases y empatan entre sí.
explain-winnings-shuffle = Las cartas ganadas van a un segundo montón, que se baraja cuando se acaba el primero.
explain-winnings-bottom = Las cartas ganadas van debajo de tu montón, primero las tuyas. Tras el reparto no se vuelve a barajar.
explain-winnings-mixed = Cada botín se baraja y va debajo de tu montón.
explain-short-lose = Si no te alcanzan las cartas para terminar una guerra, quedas fuera.
explain-short-last-card = Si no te alcanzan las cartas para una guerra, pones las que tengas y luchas con la última.
explain-fighters-tied = Solo van a la guerra quienes empataron. Las demás cartas se quedan en el botín.
explain-fighters-everyone = Si una batalla acaba en empate, todo el mundo va a la guerra, tenga la carta que tenga.
explain-peace = Paz: la más baja se lleva el botín, y un empate entre las más bajas es la guerra.
explain-count = Al llegar al límite, se termina la ronda en curso. Si hay empate en cabeza, se sigue jugando.
help-pace-title = A tu ritmo
help-pace =
    { "**Voltear**" } descubre tu carta. **Saltar** voltea por ti hasta la próxima guerra. **Auto** voltea por ti hasta que lo pulses de nuevo o voltees tú.
    ¿Alguien tarda? Cinco segundos después de la primera carta, voltea otra vez para descubrir la suya. Tras un minuto de silencio, su asiento pasa a automático, así que toda partida termina.
help-commands-title = Comandos
help-commands =
    `/war challenge`, `/war open` y `/war tournament` empiezan partidas. Con `mode:tactics`, tú eliges la carta.
    `/war flip`, `/war status`, `/war bracket` y `/war forfeit` sirven para jugarlas.
    `/war daily` es un reparto al día, igual para todos.
    `/war leaderboard`, `/war stats`, `/war history` y `/war replay` repasan lo jugado.
    `/war privacy` controla tus datos.
help-fair-title = Un reparto limpio
help-fair = El reparto y cada barajado quedan fijados antes de voltear la primera carta. La invitación muestra la huella de la baraja. Al acabar, `/war replay` muestra la semilla y cómo comprobar que coinciden.
hint-add-bot = Este servidor tiene mis comandos pero no a mí, así que sus partidas no puntúan y no hay hilos ni torneos. Un admin puede [añadirme](<{ $link }>).

invite-challenge = ⚔️ ¡{ $name } declara la Guerra!
invite-rematch = ⚔️ ¡{ $name } quiere la revancha!
invite-open = 🃏 { $name } abre una mesa
invite-tournament = 🏆 { $name } abre un torneo
invite-ready = en la mesa
invite-waiting = *decidiendo…*
invite-free-seat = asiento libre
invite-declined = { $name } rechazó el reto.
invite-host-starts = { $name } puede pulsar Empezar para jugar con quienes ya aceptaron.
invite-host-must-start = Ya han respondido todos. **{ $name }** debe pulsar Empezar para jugar con quienes aceptaron.
invite-entrants = **Participantes: { $count }** (de { $fewest } a { $most })
sign-up-host-starts = Lo inicia quien organiza o la moderación.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Se avisa a los inscritos { $minutes } minutos antes para que confirmen.
sign-up-role = También se avisa a { $role }.
sign-up-check-in = 🏆 Confirma tu plaza en el torneo de { $name }
sign-up-starts-soon = Empieza { $when }, con quienes hayan confirmado. Aún puedes apuntarte.
sign-up-held-up = ⏳ Empieza en cuanto termine el otro torneo de este canal.
sign-up-checked-in = **Confirmados: { $count }** de { $all }
final-rules = **La final** · { $rules }
invite-expires = Hora de cierre: { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] A mano, a menudo { $taps } toque y { $minutes } min.
       *[other] A mano, unos { $taps } toques o { $minutes } min. Auto es más rápido.
    }
invite-change-mode = Cambiar el modo
invite-unranked = Esta partida no puntuará: el límite diario es de { count-games } entre las mismas personas.
closed-declined-title = Reto rechazado
closed-declined = { $name } rechazó el reto. Cualquiera puede lanzar otro con `/war challenge`.
closed-cancelled-title = Invitación cancelada
closed-cancelled = Se canceló la invitación de { $name }.
closed-expired-title = Invitación vencida
closed-expired = La invitación de { $name } venció. Nadie pierde nada.
closed-replaced-title = Invitación reemplazada
closed-replaced = { $name } envió una más reciente.
closed-too-few-title = Torneo cancelado
closed-too-few = El torneo de { $name } necesitaba { $fewest } jugadores. Confirmados: { $count }.
closed-moved-title = ¡A jugar!
closed-moved = { $names } están jugando en { $thread }.
take-on-question = No jugaste esa partida. ¿Quieres retar a quien la ganó, **{ $name }**, uno contra uno y con las mismas reglas?
moved-down = ⬇️ sigue más abajo

title-round = Ronda { $round }
title-after-round = Tras la ronda { $round }
title-war =
    { $depth ->
        [1] ⚔️ ¡GUERRA!
        [2] 💥 ¡GUERRA DOBLE!
        [3] 🔥 ¡GUERRA TRIPLE!
       *[other] 🔥 ¡GUERRA × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Guerra resuelta
        [2] Guerra doble resuelta
        [3] Guerra triple resuelta
       *[other] Guerra × { $depth } resuelta
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 ausente
seat-out = fuera
seat-forfeited = se rindió
seat-wars = { $won }/{ $target } guerras
news-centre =
    { $count ->
        [one] { $count } carta espera en el centro a quien se lleve la próxima ronda.
       *[other] { $count } cartas esperan en el centro a quien se lleve la próxima ronda.
    }
news-centre-won =
    { $count ->
        [one] Eso incluye la carta sobrante.
       *[other] Eso incluye { $count } del centro.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } ronda saltada: { $gains }
       *[other] ⏩ { $count } rondas saltadas: { $gains }
    }
news-jump-even = sin cambios
news-round-won =
    { $name } se lleva { count-cards }:
    { $best } supera a { $second }.
news-round-recalled =
    Antes, { $name } se llevó { $count }:
    { $best } superó a { $second }.
news-war-recalled =
    Antes, { $name } se llevó { $count }:
    el botín de una guerra.
news-war-won = 👑 { $name } se lleva la guerra y **{ count-cards }**: { $best } supera a { $second }.
news-walkover = 👑 { $name } se lleva la guerra y **{ count-cards }** sin luchar.
news-outlasts = { $name } tampoco tiene suficientes, pero aguantaría más.
news-tie =
    { $depth ->
        [1] { $names } empatan, { $card } contra { $card }. ¡Esto es la guerra!
       *[other] ¡{ $names } vuelven a empatar, { $card } contra { $card }!
    }
news-everyone-fights = Lucha todo el mundo.
news-sitting-out =
    { $count ->
        [one] { $names } no lucha en esta guerra.
       *[other] { $names } no luchan en esta guerra.
    }
news-how-to-war = Ahora: { $down } boca abajo y { $up } boca arriba.
news-declare = { "**¡DE - CLA - RO - GUERRA!**" }
news-last-card = { $name } no tiene para una guerra completa y lucha con su última carta.
news-too-short =
    { $held ->
        [0] 💀 { $name } no tiene cartas para la guerra y queda fuera.
        [one] 💀 { $name } tiene { $held } carta y una guerra exige { $needed }: no le alcanza y queda fuera.
       *[other] 💀 { $name } tiene { $held } cartas y una guerra exige { $needed }: no le alcanzan y queda fuera.
    }
news-ran-out = 💀 { $name } se queda sin cartas.
news-forfeit = 🏳️ { $name } se rinde y sus cartas salen del juego.
news-pot-gone = { $name } se rindió, así que el botín de { count-cards } sale del juego.
news-pot-left = Nadie puede librar la guerra, así que { count-cards } se quedan en el centro.
news-captured =
    { $name } pierde boca abajo:
    { $cards }
news-prizes = 😱 ¡Con **{ $prizes }**!
news-time-up = ⌛ ¡Se acabó el tiempo! Esta ronda es la última.
news-shared-lead = ⚖️ Se llegó al límite con empate en cabeza: se sigue hasta que alguien tome ventaja.
waiting = Esperando a { $names }.
waiting-slow = Esperando a { $names }. { $waiter }: voltea otra vez para seguir.
waiting-nobody = La mesa juega sola.
waiting-make-up = ⌛ Se acabó el tiempo. Se recupera la espera hasta la ronda { $round }.
waiting-countdown = 🔮 **¿Quién ganará?** Empieza { $when }.
status-pot = Botín: { $count }
status-rounds-left =
    { $count ->
        [one] Queda { $count } ronda
       *[other] Quedan { $count } rondas
    }
status-ends = El tiempo se acaba { $when }
status-owed = luego +{ $count } rondas por la espera
status-called-off = Se cancela { $when } si no juegan todos
footer-game = Partida { $id }
footer-fingerprint = Huella { $fingerprint }
footer-id = ID { $id }
aside-skip = Consejo: Saltar va a la guerra
aside-hurried = Volteé por { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } baraja
       *[other] { $names } barajan
    }
alt-table = La mesa de juego. { $seats }
alt-seat = { $name } tiene { count-cards }; a la vista: { $cards }.
alt-no-card = ninguna
forfeit-confirm = ¿Quieres rendirte? Cuenta como derrota.
forfeit-done = Te rendiste.
withdraw-confirm = ¿Retirarte del torneo? Un duelo empezado cuenta como derrota.
leave-confirm = ¿Quitar tu nombre de esta lista?
begin-confirm = ¿Empezar ya, antes de la hora anunciada? Si ya se pide confirmar, solo juegan quienes lo hicieron.
cancel-confirm = ¿Cancelar este torneo? El canal sabrá que fuiste tú.
withdraw-done = Te retiraste.
dismissed = Cancelado. No ha cambiado nada.
done = Hecho.

title-win = 🏆 ¡{ $name } gana!
title-draw = Empate
title-stopped = Partida detenida
title-called-off = Partida cancelada
last-round = Última ronda: { $best } superó a { $second } y { $name } se llevó { $count }.
last-war = ⚔️ La última guerra: { $best } superó a { $second } y { $name } se llevó { $count }.
last-tie = ⚔️ Última ronda: { $names } empataron, { $card } contra { $card }.
ending-last-standing = Solo { $name } conserva cartas tras { count-rounds }.
ending-too-short =
    { $count ->
        [one] { $names } no tenía cartas suficientes para terminar una guerra, así que solo { $name } sigue en pie tras { count-rounds }.
       *[other] { $names } no tenían cartas suficientes para terminar una guerra, así que solo { $name } sigue en pie tras { count-rounds }.
    }
ending-wars = { $name } gana { count-wars } antes que nadie, tras { count-rounds }.
ending-rounds = { $name } tiene más cartas que nadie tras { count-rounds }.
ending-time = Se acabó el tiempo y { $name } tiene más cartas que nadie tras { count-rounds }.
ending-made-up = Se jugó más allá del tiempo para recuperar la espera.
ending-forfeit = { $quitter } se rinde tras { count-rounds }, así que solo { $name } sigue en pie.
ending-forfeit-early = { $quitter } se rinde antes de la primera ronda, así que solo { $name } sigue en pie.
ending-draw = { $names } se quedaron sin cartas a la vez, tras { count-rounds }.
ending-stopped = Un moderador terminó esta partida. Nadie gana.
ending-called-off = Sin jugadas de { $names } en { $minutes } minutos, así que nadie gana ni pierde.
absences = 💤 Ausente: { $names }
absence =
    { $count ->
        [0] { $name } desde la ronda { $round }
        [one] { $name } en la ronda { $round }, con { $count } carta al azar
       *[other] { $name } desde la ronda { $round }, con { $count } cartas al azar
    }
field-seed = Semilla
field-fingerprint = Huella de la baraja
field-check = Compruébalo por tu cuenta
check-source = `warbot` es el programa de este bot: [consíguelo aquí](<{ $link }>).
check-ask-host = `warbot` es el programa de este bot. Pide el código a quien lo aloja y ejecuta `pip install .` en esa carpeta.
summary-pot = 💰 Mayor botín: { count-cards }, para { $name } en la ronda { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; la más larga fue una guerra doble en la ronda { $round }
        [3] ⚔️ { count-wars }; la más larga fue una guerra triple en la ronda { $round }
       *[other] ⚔️ { count-wars }; la más larga encadenó { $depth } empates en la ronda { $round }
    }
highlight-run = 🔥 Racha más larga: { $count } rondas, de { $name }
highlight-comeback = 📈 { $name } remontó desde { $count } de { $dealt } cartas.
highlight-odds = 🎲 { $name } gana tras tener un { $odds } de probabilidad.
highlight-war =
    { $depth ->
        [2] 💥 { $name } se llevó { count-cards } en una guerra doble.
        [3] 💥 { $name } se llevó { count-cards } en una guerra triple.
       *[other] 💥 { $name } se llevó { count-cards } en una guerra × { $depth }.
    }
summary-lead = 🔁 Cambios de líder: { $count }
summary-low = 📉 Peor momento: { $name } bajó a { count-cards } en la ronda { $round }
remark-streak = ✨ { $name } lleva { $count } victorias seguidas.
remark-best-streak = ✨ { $name } lleva { $count } victorias seguidas: ¡su mejor racha!
remark-biggest-pot = ✨ Récord personal de { $name }: un botín de { count-cards }.
remark-comeback = ✨ Récord personal de { $name }: una remontada desde { count-cards }.
remark-forfeit-counts = La victoria cuenta: { $name } iba en cabeza tras { $count } rondas o más.
remark-forfeit-unearned = La derrota cuenta, pero la victoria no puntúa: hay que ir en cabeza tras { $count } rondas o más.
remark-never-acted = La victoria no puntúa: { $name } no jugó nada.
new-ranks = 📊 Esta temporada: { $ranks }
remark-unranked = No puntúa: supera el límite diario de { count-games } entre las mismas personas. Sí cuenta en las estadísticas.
remark-unranked-here = No puntúa en este servidor: supera el límite diario de { count-games } entre las mismas personas. Sí cuenta en las estadísticas.
remark-unranked-globally = No puntúa en la tabla global: supera el límite diario de { count-games } entre las mismas personas.
alt-chart = Un gráfico de las cartas de cada participante a lo largo de { count-rounds }, con las guerras marcadas.
alt-victory = Primer puesto: { $names }. Con las últimas cartas, los puestos y un gráfico de { count-rounds }.
title-deal = El reparto
footer-replay = Repetición: ronda { $round } de { $last }

## Tactics

tactics-goal = Táctica: tú eliges la carta. Para ganar: más puntos
tactics-length = Una docena de jugadas o unos 3 min.
tactics-prize = Premio: { $points }
tactics-pot = En juego: { $cards }
seat-picked = ✅ ya eligió
seat-choosing = 🤔 eligiendo
seat-awaited = *aún no está*
tactics-picked = eligió { $pick }
tactics-drawn = 💤 { $pick }, al azar
tactics-how =
    La más alta se lleva el premio.
    Ambas se gastan. Gana quien sume más.
tactics-round-won =
    { $name } se llevó { count-points }:
    { $best } superó a { $second }
tactics-war-won =
    👑 { $name } se llevó **{ count-points }**:
    { $best } superó a { $second } en la guerra
tactics-tie =
    { $first } empató con { $second }: ¡guerra!
    Siguen en juego { count-points }.
tactics-last-tie =
    { $first } empató con { $second }:
    nadie gana los últimos { count-points }.
tactics-prompt = Elige una de tus cartas, en secreto.
tactics-face-down = Las cartas se descubren cuando estén las dos personas.
tactics-last-card = Las últimas cartas se juegan solas.
tactics-left = Puntos restantes: { $count }
tactics-clock = El tiempo se acaba { $when }
aside-drawn = Carta al azar para { $names }
tactics-no-flip = En táctica no se voltea, se elige: pulsa **Baja**, **Media** o **Alta** bajo la mesa.
tactics-ending-points = { $name } gana por { count-points }.
tactics-ending-early = { $name } lleva { count-points } de ventaja, con solo { $left } en juego.
tactics-ending-draw = Empatan a { count-points }.
alt-tactics-result = Los puntos finales: { $scores }. Se ve quién se llevó cada premio.
tactics-help-title = Cómo jugar a táctica
tactics-help-intro = Es Guerra, pero tú eliges la carta. Cada cual tiene tres, boca arriba, y se voltea un premio. Se elige en secreto y la carta más alta se lleva el premio. No gastes un as en un 2.
tactics-help-rules =
    - Hay 13 premios, que valen de 2 a 14 puntos: jota 11, reina 12, rey 13, as 14.
    - Las dos cartas se gastan y cada cual roba otra. Cada cual tiene una de cada valor.
    - Dos cartas iguales son una **guerra**: el premio se queda y la siguiente ronda vale por los dos.
tactics-help-end = - Gana quien tenga más puntos. La partida termina cuando la ventaja es inalcanzable.
tactics-help-pace = { "**Baja**" }, **Media** y **Alta** eligen esa carta de tu mano, y no hay vuelta atrás. A los { $seconds } segundos se elige una al azar por ti, y si pasa dos veces seguidas, no se te espera hasta que vuelvas a jugar.

## The daily deal

daily-name = Reparto diario { $day }
daily-rule = Un intento; la tabla cierra { $when }
daily-rule-late = Reparto de ayer, cierra { $when }
daily-place = 📊 Hoy, **puesto { $rank }** de { $count } en este servidor
daily-streak =
    { $count ->
        [one] 🔥 Racha de { $count } día
       *[other] 🔥 Racha de { $count } días
    }
daily-next = 🃏 El próximo reparto llega { $when }.
daily-best = El podio del reparto diario { $day }
daily-played = Participantes aquí: { $count }
daily-first =
    Las cartas azules son tuyas. Elige una, como yo: la más alta gana el premio, { $prize }, de **{ count-points }**.
    Cada carta se usa una vez y hay 13 premios: guarda las altas para los grandes.
daily-measure = 🎯 El máximo posible era **{ $best }**. Superas el **{ $share }** de las formas de jugarlo.
daily-perfect = 🎯 **¡Perfecto!** Es el máximo posible.
daily-late = 🕓 Cuenta para tu racha y tus estadísticas, pero no en la tabla de ese día.
daily-closed = Semilla del reparto { $day }: { $seed }
daily-score-of = { count-points } de { $best } posibles
daily-table-empty = Nadie de aquí ha terminado un reparto en este periodo. ¡Empieza tú!
daily-share-meaning = Suma de cada puntuación como parte del máximo de su día
daily-help-end = - Se juegan las 13 rondas, contra mí, y tus puntos son tu resultado.
daily-help-pace = No hay reloj y tienes un intento. Ese día todo el mundo tiene las mismas cartas, y las mismas jugadas reciben las mismas respuestas. Un reparto sigue abierto el día siguiente, lo que mantiene tu racha.
review-total = Ventaja cedida, sin el azar: **{ $points }** puntos
review-clean = ✨ **¡Una partida limpia!** Ninguna jugada cedió mucho. Lo demás fue azar.
review-empty = Este asiento no hizo ninguna jugada propia que analizar.
review-costs = Coste de cada ronda, en puntos: { $costs }
review-cost = costó { $points }
review-any-round = Ver cualquier ronda
review-advice = Mejor { $better } que { $played }: { $why }
review-best = { $played } era la mejor jugada, o tan buena como cualquiera.
review-close = { $played } estaba bien, y { $better } era solo un poco mejor.
review-drawn = 💤 Esta carta se eligió al azar.
review-chances = Jugada probable del rival: { $cards }
review-chances-strong = Un rival fuerte jugaría: { $cards }
reason-win-it = el bote lo valía, y esa gana a su { $about }.
reason-tie-it = empata con su { $about } y salva el bote para una guerra.
reason-cannot-win = ninguna ganaba ni a su { $about }, así que gasta la más baja.
reason-win-cheaper = gana a las mismas cartas, hasta su { $about }, y te guardas la más alta.
reason-likely-high = era probable que jugara alto, como { $about }, así que pierde barato.
reason-likely-low = era probable que jugara bajo, como { $about }, así que bastaba.
reason-small-pot = el bote era pequeño, así que guarda la más alta para su { $about }.
reason-needed-later = la más alta vale más después, contra su { $about }.

## Watching

odds = Probabilidad: { $seats }
call-question = ¿Quién ganará? Tienes una sola predicción, y es definitiva.
call-made = 🔮 Vas con { $name }.
call-made-at = 🔮 Vas con { $name }, con un { $odds }.
calls-right = 🔮 Acierto de { $names }
calls-forfeited = 🔮 Ninguna predicción cuenta, porque la partida acabó en rendición.
calls-no-result = 🔮 Ninguna predicción cuenta, porque la partida no tiene resultado.
calls-voided = 🔮 Sus predicciones tampoco cuentan ya.
listing-title = Ahora en este servidor
listing-game = ⚔️ { $names } · [mirar]({ $link })
listing-unseen = ⚔️ Una partida en { $channel }
listing-open = 🃏 Mesa de { $name }, participantes: { $count } · [unirse]({ $link })
listing-tournament = 🏆 Torneo de { $name }, participantes: { $count } · [unirse]({ $link })
listing-night = 🏆 La noche de juego semanal, inscripciones: { $count } · [unirse]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } consigue { $badges }
       *[other] 🏅 { $names } consiguen { $badges }
    }
badges-held = Insignias: { $count } de { $all }
badges-complete = Ya las tienes todas.
badge-progress = { $count } de { $goal }
badges-to-earn = Insignias que le faltan a { $name }
badge-first-win = Primera victoria
badge-first-win-how = Gana una partida
badge-full-table = Mesa llena
badge-full-table-how = Gana en una mesa de cuatro
badge-streak = En racha
badge-streak-how = Gana { $count } partidas seguidas
badge-veteran = Veteranía
badge-veteran-how = Termina { $count } partidas
badge-triple-war = Guerra triple
badge-triple-war-how = Gana una guerra triple
badge-ace-thief = Robo de ases
badge-ace-thief-how = Captura { $count } ases en una guerra
badge-long-shot = Contra pronóstico
badge-long-shot-how = Gana con menos del { $count } % de probabilidad
badge-brink = Al límite
badge-brink-how = Gana tras quedarte con { $count } cartas o menos
badge-bold-call = Predicción audaz
badge-bold-call-how = Acierta con un { $count } % o menos
badge-seer = Oráculo
badge-seer-how = Acierta { $count } predicciones
badge-tournament = Copa
badge-tournament-how = Gana un torneo
badge-season = Corona
badge-season-how = Termina una temporada en cabeza

bracket-title = 🏆 Torneo
bracket-champion = 🏆 ¡{ $name } gana el torneo!
bracket-stopped = Torneo detenido
bracket-entrants = Eliminatoria de { $count } participantes. Si pierdes una vez, quedas fuera.
bracket-round =
    { $matches ->
        [1] Final
        [2] Semifinales
        [4] Cuartos de final
        [8] Octavos de final
       *[other] Ronda de { $players }
    }
bracket-more = { $round } (continuación)
bracket-won = ✅ **{ $winner }** venció a { $loser }
bracket-bye = ⏭️ { $name } pasa sin jugar
stage =
    { $matches ->
        [1] Final
        [2] Semifinal
        [4] Cuartos de final
        [8] Octavos de final
       *[other] Ronda de { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** avanza: { $loser } se retiró
round-through = Pasan: { $names }
bracket-withdrawn = 🏳️ Retiradas: { $names }
bracket-held-up = ⏳ **El próximo duelo espera a que termine la partida de este canal.** Con Auto acaba antes, y `/war status` la muestra.
match-won = ➡️ { $name } avanza: { $round }.
match-final-won = 👑 { $name } gana la final.
match-drawn = Este duelo se reparte de nuevo.
champion-heading = Torneo
champion-of = Primer puesto de { $count }, por delante de { $name }.
champion-alone = Primer puesto de { $count }. Su rival se retiró de la final.
champion-no-title = No suma un título a sus estadísticas, porque no ganó ningún duelo que cuente.
alt-bracket = El cuadro del torneo.
proof-text = El sorteo y las cartas de cada duelo salen de una semilla, cuya huella estaba en la inscripción.
proof-later = Aparece aquí cuando termine el torneo.
night-title = 🏆 Noche de juego semanal
night-check-in = 🏆 Confirma tu plaza en la noche de juego
night-holder = 👑 Defiende el título: { $name }
night-next = 📅 Próxima noche de juego: **{ $date }**
night-joined = Estás en la lista para el **{ $date }**. Te avisaré para que confirmes.
night-off = Noche de juego cancelada
night-too-few = Hacían falta { $fewest } personas. Confirmadas: { $count }.
night-missed = A esa hora yo no estaba en línea.
night-skipped = { $name } canceló la noche de juego del { $date }. La serie continúa.
series-stopped-title = La noche de juego semanal ha terminado
series-stopped = Vino poca gente { $count } semanas seguidas. La moderación puede retomarla con `/war tournament`.
check-in-call = { $role } ¡Ya se puede confirmar plaza! El torneo empieza { $when }.
start-hint-zone = añade una ciudad o un huso, como Madrid o UTC-5
start-hint-range = debe faltar entre un minuto y 14 días
start-hint-time = indica día y hora, como viernes 20:00, o un plazo, como 2h

leaderboard-wins = Más victorias
leaderboard-rate = Mejor porcentaje de victorias
leaderboard-streak = Mejor racha
leaderboard-wars = Más guerras ganadas
leaderboard-luck = Más suerte
leaderboard-season = Temporada { $season }
leaderboard-by-season = Por temporada
leaderboard-week = Esta semana
leaderboard-month = Este mes
leaderboard-all = Desde siempre
leaderboard-server = Clasificación de este servidor
leaderboard-global = Clasificación global
leaderboard-page = Página { $page } de { $pages }
leaderboard-empty = Aún no hay nadie. ¡Estrena la tabla retando a alguien con `/war challenge`!
leaderboard-empty-rate = Nadie lleva aún { $games } partidas clasificatorias. ¡Estrena la tabla retando a alguien con `/war challenge`!
leaderboard-empty-past = Nadie se clasificó aquí en esa temporada.
excluded-here = 🚫 La moderación quitó a { $name } de las clasificaciones de este servidor.
score-rate = { $percent } % de victorias en { count-games }
score-streak = racha de { $count }
luck-meaning = La suerte son las victorias por encima de lo esperable
stats-title = Estadísticas de { $name }
stats-none = { $name } aún no tiene partidas terminadas aquí. Empieza una con `/war challenge`.
stats-none-of-these = { $name } aún no ha terminado aquí ninguna partida de este modo.
stats-overall = En todos los servidores y MD: { $record }
stats-rank = Puesto
stats-streak = Racha
stats-streaks = { $current } (récord: { $best })
stats-form = Últimas
stats-rate = Porcentaje de victorias
stats-unearned = Victorias no merecidas
card-wins = Victorias
card-losses = Derrotas
card-draws = Empates
alt-card = La ficha de { $name }, con las mismas estadísticas que el texto.
stats-wars = Guerras ganadas
stats-pot = Mayor botín
stats-comeback = Mayor remontada
stats-from = desde { count-cards }
stats-luck = Suerte
stats-titles = Torneos ganados
stats-crowns = Coronas de temporada
stats-rival = Principal rival
stats-calls = Predicciones
stats-deals = 🃏 Repartos diarios
stats-share = Media sobre el máximo
stats-calls-right = { $right } de { $made } acertadas
stats-boldest = la más audaz, con un { $odds }
stats-scope-server = Todas las partidas de este servidor; puesto por victorias de esta temporada
stats-scope-everywhere = Todas las partidas, en cualquier lugar; puesto global por victorias
stats-scope-shared = Partidas jugadas con quien hizo la consulta
versus-none = Aún no tienen ninguna partida terminada en común.
versus-none-of-these = Aún no tienen ninguna partida terminada en común en este modo.
versus-games = Cara a cara en { count-games }.
versus-neither = Empatadas o ganadas por otra persona: { $count }.
versus-form = Últimas de { $name }: { $form }
versus-streaks = Racha más larga: { $first } { $mine } · { $second } { $theirs }
history-title = Últimas partidas de { $name }
history-footer = Pulsa un número para ver la repetición de esa partida
history-win = 🏆 Victoria contra { $names }
history-loss = ❌ Derrota contra { $names }
history-draw = 🤝 Empate con { $names }
mark-voided = 🚫 anulada
mark-unranked = no puntúa

settings-title = Ajustes de Guerra
settings-saved = Ajustes de Guerra guardados
settings-text = Los cambios se aplican a las partidas nuevas. Para limitar los comandos a ciertos canales o roles, ve a Ajustes del servidor → Integraciones.
settings-mode = Modo por defecto
settings-pictures = Imágenes
settings-pictures-value =
    { $on ->
        [1] Sí
       *[0] No: solo texto
    }
settings-threads = Hilos
settings-cap = Límite diario
settings-cap-value = { count-games } al día por pareja
settings-language = Idioma
settings-season = Temporada
settings-channel = Resultados
settings-channel-closed = No puedo publicar ahí, así que elige otro `channel`.
settings-daily = Podio del reparto diario
settings-daily-value =
    { $on ->
        [1] Se publica
       *[0] No se publica
    }
settings-zone = Zona horaria
settings-nights = Próxima noche de juego
settings-usage = Jugado aquí
settings-last-week = La semana pasada
settings-role = Rol de campeón
role-not-given = Para dar { $role } necesito Gestionar roles y un rol superior, y no debe tener poderes de moderación.
role-needs-2fa = Discord no me dejó dar { $role }: este servidor exige A2F para moderar, así que quien me aloja debe activarla en su cuenta.
role-confirm = { $role } aún no está guardado: no veo qué puede hacer en los canales ocultos para mí ({ $count }). Cualquiera puede ganarlo por suerte, así que confirma solo si allí no abre nada privado ni tiene poderes.
settings-usual = Reglas habituales
settings-usual-clear = Las opciones de cada partida tienen prioridad. `clear` borra una de estas reglas o todas.
settings-excluded = Fuera de las clasificaciones
stop-confirm = ¿Detener esto?
stop-choose = ¿Cuál quieres detener?
stop-own-game = Juegas en esa partida, así que para ti esto es rendirse.
stop-own-tournament = Estás en ese torneo, así que primero te retiras y pierdes cualquier duelo que hayas empezado.
stoppable-tournament = El torneo de { $count } participantes, con todos sus duelos
stoppable-invitation = La invitación de { $name }
stoppable-sign-up = La inscripción al torneo de { $name }
stoppable-night = Una sola noche de juego; la serie continúa
stoppable-series = La noche de juego semanal, para siempre
stopped = { $name } detuvo esto:
stopped-own = { $name } participaba y se retiró primero.
gave-up-game = { $name } juega en esta partida, así que no pudo detenerla y se rinde:
gave-up-tournament = { $name } se retiró de este torneo, que así quedó decidido:
stopped-matches-count = Los duelos terminados siguen contando.
void-confirm = ¿Anular esta partida en los registros del servidor? Se avisa al canal y se puede deshacer.
voided = { $name } anuló esta partida, que ya no cuenta en este servidor:
voided-own-loss = Era una derrota propia de { $name }.
restored = { $name } restauró esta partida, que vuelve a contar:
void-undone = ~~Esta partida se anuló.~~ { $name } lo deshizo.
title-gone = 🏆 Con ella, { $name } pierde el título del torneo.
title-back = 🏆 { $name } recupera el título del torneo.
crown-moved = 👑 La corona de la temporada { $season } ahora es de { $names }.
crown-vacant = 👑 La corona de la temporada { $season } queda vacante.
crowns-more = 👑 Otras temporadas cuya corona cambió de manos: { $count }.
role-moved = { $role } ahora es de { $names }.
excluded = { $name } quitó a { $player } de las clasificaciones de este servidor.
included = { $name } devolvió a { $player } a las clasificaciones de este servidor.
season-confirm = ¿Terminar la temporada { $season }? Se corona a quien va en cabeza y la clasificación de la temporada empieza de cero. No se puede deshacer.
season-done = Ya empezó la nueva temporada.
season-title = 👑 Terminó la temporada { $season }
season-crowned =
    { $count ->
        [one] { $names } se lleva la corona. Victorias: { $wins }.
       *[other] { $names } comparten la corona. Victorias por persona: { $wins }.
    }
season-empty = Nadie ganó una partida clasificatoria, así que la corona queda vacante.
season-next = La temporada { $season } empieza ya. La tabla anterior sigue en `/war leaderboard season:{ $last }`.
season-ends = Termina { $when }.
season-role = { $role } acompaña a la corona.
champions-title = 👑 Campeones anteriores
champions-none = Aquí ninguna temporada ha tenido campeón todavía.
alt-podium = Un podio. Desde arriba: { $names }.
podium-more = +{ $count } más

privacy-title = Tu privacidad
privacy-text =
    Se guarda sobre ti: tu ID de Discord, tu nombre de usuario y tu apodo, las partidas, los torneos y los repartos diarios que jugaste (dónde, cuándo, con quién y cómo fueron), tus predicciones, tus insignias y coronas, cualquier exclusión de una clasificación, tus invitaciones recientes y las preferencias de abajo. El bot no puede leer tus mensajes.

    Solo se usa para llevar las partidas y sus registros. Los datos de un servidor se borran 30 días después de quitar el bot de él.
privacy-choices = Tus preferencias
privacy-challenges =
    { $on ->
        [1] Nadie puede retarte. Aún puedes unirte a mesas y retar a otras personas.
       *[0] Otras personas pueden retarte.
    }
privacy-hidden =
    { $on ->
        [1] No apareces en la clasificación global.
       *[0] Tu nombre de usuario puede aparecer en la clasificación global.
    }
privacy-download = Aquí tienes todo lo que se guarda sobre ti.
privacy-delete-confirm =
    ¿Borrar todo esto en todos los servidores? No se puede deshacer.
    - Tu ID y tus nombres
    - Tus partidas ({ $games }), insignias ({ $badges }), coronas ({ $crowns }) y títulos ({ $titles })
    - Tus predicciones, y tus marcas y tu racha del reparto diario
    - Tus preferencias de bloquear retos y ocultarte: podrán retarte, y las partidas nuevas aparecerán en la clasificación global
    Tus rivales conservan sus resultados, contra «una persona anónima».
privacy-deleted = Se borraron tus datos.

refusal-no-game = Aquí no hay ninguna partida, así que empieza una con `/war challenge` o `/war open`.
refusal-game-elsewhere = Tu partida está en { $channel }, así que juégala allí.
refusal-only-watching = No tienes carta que jugar en [esta partida]({ $game }), así que mírala o reta a alguien con `/war challenge`.
refusal-not-begun = Aún no ha empezado, así que usa los botones de [la invitación]({ $game }).
refusal-no-match = Ahora no tienes partida, así que sigue [el torneo]({ $game }), cuyo cuadro enlaza con todas.
refusal-just-ended = La última partida de aquí ya acabó, y este es su resultado.
refusal-not-your-game = No juegas en esta partida, así que pulsa Predecir para elegir quién gana o usa `/war challenge` en un canal libre.
refusal-game-over = Esa partida ya terminó, así que empieza otra con `/war challenge` en un canal libre.
refusal-already-out = Ya estás fuera de esta partida, así que quédate a mirar.
refusal-no-winner = Nadie ganó esa partida, así que reta a alguien con `/war challenge` en un canal libre.
refusal-seat-is-out = Esa persona ya está fuera, así que elige a alguien que siga en juego.
refusal-calls-closed = Esa partida ya terminó, así que predice la próxima.
refusal-calls-foregone = Esa partida está casi decidida, así que guarda tu predicción para otra más reñida.
refusal-players-cannot-call = Las predicciones son para quienes miran, así que sigue jugando y hazlo realidad.
refusal-busy = Este canal ya tiene [una partida en curso]({ $game }), así que espera a que termine o usa otro canal.
refusal-busy-no-thread = Este canal ya tiene [una partida en curso]({ $game }) y Discord no me da un hilo ahora mismo, así que prueba en unos minutos o en otro canal.
refusal-yourself = No puedes jugar contra ti, así que elige a otra persona o a mí para jugar a solas.
refusal-other-bot = Los demás bots no pueden jugar, así que elige a una persona o a mí para jugar a solas.
refusal-named-twice = Elegiste a { $name } dos veces, así que vuelve a intentarlo sin repetir a nadie.
refusal-cannot-see = { $name } no puede ver este canal, así que usa uno que sí vea.
refusal-not-in-server = { $name } no está en este servidor, así que elige a alguien que sí esté.
refusal-timed-out = { $name } está en aislamiento temporal y no puede responder, así que inténtalo cuando termine.
refusal-only-us-here = Solo tú y yo vemos este chat, así que rétame a mí aquí o reta a esa persona en un chat en común.
refusal-no-challenges = { $name } no acepta retos, pero podría unirse a una mesa que abras con `/war open`.
refusal-pestering = { $name } no aceptó tus últimos tres retos, así que espera diez minutos o abre una mesa con `/war open`.
refusal-not-invited = Este reto es para otra persona, pero puedes usar `/war challenge` en un canal libre.
refusal-own-challenge = Este reto es tuyo, así que espera la respuesta o pulsa Rechazar para retirarlo.
refusal-too-late = Acaban de ocupar el último asiento, pero puedes abrir otra mesa con `/war open` en un canal libre.
refusal-not-joined = Aún no participas, así que pulsa Unirse si quieres jugar.
refusal-host-cannot-leave = Tú organizas, así que pulsa Cancelar si ya no quieres jugar.
refusal-host-only = Solo quien organiza puede hacer eso, así que pídeselo a { $name }.
refusal-mode-agreed = Alguien ya aceptó estas reglas, así que envía otra invitación para cambiar de modo.
refusal-mode-changed = Acaban de cambiar el modo, así que lee las nuevas reglas y pulsa otra vez si te parecen bien.
refusal-invitation-forgotten = Esa invitación es demasiado antigua para repetirla, así que usa `/war challenge` o `/war open`.
refusal-too-few = Hacen falta al menos { $fewest } participantes, así que espera a que se una más gente.
refusal-tournament-here = Este canal ya tiene un torneo, así que espera a que termine o usa otro canal.
refusal-tournament-begun = El torneo acaba de empezar contigo, así que juega tu partida o retírate con `/war forfeit`.
refusal-no-tournament = Aquí no hay torneo, así que abre uno con `/war tournament`.
refusal-not-entered = Ya no estás en ese torneo, así que quédate a mirar.
refusal-match-to-come = Tu próximo duelo es contra { $names } cuando terminen los demás, así que espera mi aviso.
refusal-rival-to-come = Juegas contra quien pase de entre { $names }, así que espera mi aviso.
refusal-counting-down = La cuenta atrás de la final sigue, así que da un momento a los demás para predecir.
refusal-tactics-for-two = Táctica es para dos, así que juega uno contra uno o elige otro `mode`.
refusal-tactics-has-no-options = Táctica no tiene la opción **{ $option }**, así que quítala o elige otro `mode`.
refusal-already-picked = Ya elegiste en esta ronda y no hay vuelta atrás, así que espera a que se revelen las cartas.
refusal-no-such-card = Ahora no tienes esa carta, así que elige Baja o Alta.
refusal-no-luck-in-tactics = La suerte solo se mide en Guerra, así que ordena táctica por otro criterio.
refusal-daily-over = El reparto de ese día ya terminó, así que juega el de hoy con `/war daily`.
refusal-daily-spent = Empezaste ese reparto antes de borrar tus datos, así que vuelve a por el siguiente tras la medianoche UTC.
refusal-already-shared = Ya compartiste ese resultado aquí, así que compártelo en otro canal si quieres.
refusal-daily-needs-server = La tabla del reparto diario es de un servidor en el que yo esté, así que pídela en uno.
refusal-daily-table-options = La tabla del reparto diario es de este servidor y va por puntos, así que indica como mucho esta semana o este mes en `period`.
refusal-not-your-rivalry = Ese cara a cara es de otras dos personas, pero puedes retar a cualquiera de ellas con `/war challenge`.
refusal-rival-not-found = Discord no me dejó buscar a esa persona, así que nómbrala en `/war challenge`.
refusal-own-game-lost = Detener esta partida borraría tu propia derrota, así que deja que termine o pídeselo a otro moderador.
refusal-start-unreadable = No entiendo esa hora, así que pon en `starts` día y hora, como `Friday 20:00 Berlin` o `2027-01-08 20:00 UTC`, o un plazo, como `45m` o `3d`.
refusal-start-no-time-zone = No sé tu zona horaria, así que añade una ciudad o un huso, como en `20:00 Berlin` o `8pm UTC-5`, o pide que fijen `zone` en `/war-admin settings`.
refusal-zone-unknown = Esa zona horaria no la conozco o es ambigua, así que indica una gran ciudad en inglés, como `Chicago`, o un huso, como `UTC-6`.
refusal-start-no-time = Falta la hora, así que añade una como `20:00` o `8pm`.
refusal-start-ambiguous = Eso puede leerse de dos formas, así que escribe día y hora, como `Friday 20:00`, o un plazo, como `+20h`.
refusal-start-says-every = Esa es solo la hora de la primera noche, así que añade `repeat:weekly` para repetirla cada semana.
refusal-needs-starts = Eso es para torneos anunciados, así que pon también día y hora en `starts`.
refusal-repeat-needs-zone = Una noche semanal sigue la hora de un lugar, así que pon en `starts` día, hora y zona, como `Friday 20:00 Berlin`.
refusal-series-here = Este canal ya tiene una noche de juego semanal, así que termínala con `/war-admin end` o usa otro canal.
refusal-series-over = Esa noche de juego semanal terminó, así que abre un torneo con `/war tournament`.
refusal-night-under-way = Ahora se juega una noche de juego, así que únete a la próxima cuando termine.
refusal-ping-not-yours = Solo aviso a un rol que tú podrías mencionar aquí, y nunca a todo el mundo, así que elige otro `ping`.
refusal-ping-not-mine = No puedo mencionar ese rol aquí, así que permite en sus ajustes que cualquiera lo mencione o elige otro `ping`.
refusal-start-no-unit = Podrían ser minutos, horas o días, así que añade la unidad, como en `45m`, `2h` o `3d`.
refusal-start-out-of-range = Un torneo se anuncia con entre un minuto y { $days } días de antelación, así que elige un momento dentro de ese plazo.
refusal-too-many-announced = Tienes { $count } torneos anunciados aquí, así que cancela uno o espera a que empiece.
refusal-needs-server = Un torneo necesita un servidor en el que yo esté, así que [añádeme a uno](<{ $link }>) e inténtalo allí.
refusal-replies-private = En este servidor solo tú verías la partida, así que pide a la administración que [me añada](<{ $link }>) o juega por MD.
refusal-cannot-post = Tengo que publicar los duelos aquí por mi cuenta, así que pide a la administración que me permita ver este canal, enviar mensajes e insertar enlaces.
refusal-stale-button = Ese botón ya no sirve, así que busca un mensaje más reciente o repite el comando.
refusal-stale-command = Ese comando cambió, así que reinicia Discord y vuelve a intentarlo.
refusal-slow-down =
    { $seconds ->
        [one] No doy abasto con tanto, así que vuelve a intentarlo en { $seconds } segundo.
       *[other] No doy abasto con tanto, así que vuelve a intentarlo en { $seconds } segundos.
    }
refusal-too-many-games = { $name } ya tiene { $count } partidas en curso, así que antes debe terminar una.
refusal-rematch-begun = La revancha ya empezó, así que juégala en { $channel }.
refusal-starting = Esa partida ya está empezando, así que espera un momento.
refusal-needs-bot = Este servidor tiene mis comandos pero no a mí, así que pide primero a un admin que [me añada](<{ $link }>).
refusal-unreadable-game = No puedo leer esta partida, que está dañada o es de una versión más nueva, así que avisa a quien me aloja o reemplázala con `/war challenge`.
refusal-no-such-game = No puedo mostrarte esa partida, así que elige una de las sugerencias o de `/war history`.
refusal-replay-live = Esa partida sigue en juego, así que vuelve cuando termine.
refusal-bot-record = Los bots no tienen estadísticas, así que elige a una persona.
refusal-versus-self = Un cara a cara necesita dos personas distintas, así que elige a alguien más.
refusal-others-private = Aquí solo puedo mostrar tus propios cara a cara, así que pregunta en un servidor donde jueguen esas personas.
refusal-no-such-season = Este servidor va por la temporada { $season }, así que elige esa o una anterior.
refusal-season-alone = Las temporadas son de la clasificación de cada servidor, así que usa `season` allí, sin otro `period` ni `scope`.
refusal-still-playing = Sigues en una partida o un torneo, así que vuelve a pulsar Confirmar cuando termine.
refusal-admins-only = Eso requiere el permiso Gestionar servidor, así que pídeselo a la administración de este servidor.
refusal-cannot-post-results = No puedo publicar resultados en ese canal, así que elige un `channel` que veamos los dos y donde pueda enviar mensajes e insertar enlaces.
refusal-channel-in-use = Ahí publico por mi cuenta, así que indica otro `channel`, o desactiva también `seasons` y `daily`.
refusal-role-unassignable = Nadie puede dar ese rol, así que crea uno nuevo para los campeones.
refusal-role-has-powers = Ese rol tiene poderes de moderación y cualquiera puede ganar por suerte, así que elige uno sin ellos.
refusal-role-above-you = Tú no podrías dar ese rol, así que pídeselo a alguien con Gestionar roles y un rol superior.
refusal-nothing-to-end = Aquí no se está jugando nada, así que usa esto en el canal o el hilo de la partida.
refusal-nothing-to-void = En este servidor no cuenta ninguna partida terminada con ese número, así que elige una de las sugerencias.
refusal-already-voided = Esa partida ya está anulada, así que añade `undo:True` si quieres restaurarla.
refusal-not-voided = Esa partida sigue contando, así que no hay nada que deshacer.
refusal-already-excluded = { $name } ya está fuera de las clasificaciones, así que añade `undo:True` para deshacerlo.
refusal-not-excluded = { $name } no está fuera, así que mira en `/war-admin settings` quién lo está.
error-database = No pude acceder a mis registros, así que vuelve a intentarlo en un momento.
error-unexpected = Algo falló por mi parte y quedó registrado, así que vuelve a intentarlo o usa `/war status` para ver la partida.
