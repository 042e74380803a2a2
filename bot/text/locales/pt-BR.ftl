### Brazilian Portuguese: model-written, and follows en.ftl.

language-name = Português (Brasil)
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-more = { $names } e mais { $count }
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } x { $second }
former-player = uma pessoa anônima
thread-name = Guerra: { $names }
thread-table = 🏆 Torneio: mesa { $number }

card-letters = JQKA
card-joker = Curinga
card-name =
    { $value ->
        [11] valete
        [12] dama
        [13] rei
        [14] ás
        [15] curinga
       *[other] { $value }
    }
count-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
count-games =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
count-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
count-losses =
    { $count ->
        [1] { $count } derrota
       *[other] { $count } derrotas
    }
count-draws =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
count-wars =
    { $count ->
        [1] { $count } guerra
       *[other] { $count } guerras
    }
count-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
count-players =
    { $count ->
        [1] { $count } pessoa
       *[other] { $count } pessoas
    }
count-deals =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
count-aces =
    { $count ->
        [1] um ás
       *[other] { $count } ases
    }
count-jokers =
    { $count ->
        [1] um curinga
       *[other] os dois curingas
    }
count-rounds =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }

command-war = Jogue Guerra, o jogo de cartas
command-challenge = Desafie até três pessoas ou a mim para uma partida
command-open = Abra uma mesa em que qualquer pessoa pode entrar
command-tournament = Abra um torneio mata-mata para 3 a 64 pessoas
command-bracket = Traga para cá a chave ou a inscrição deste canal
command-daily = Jogue a partida do dia de tática, igual para todos
command-flip = Vire sua carta
command-status = Traga a mesa aqui para baixo, sem virar carta
command-forfeit = Desista desta partida ou saia de um torneio
command-help = Como jogar e as regras desta mesa
command-leaderboard = Veja quem está no topo
command-stats = As estatísticas de alguém ou um confronto direto
command-history = As últimas partidas de alguém
command-replay = Reveja uma partida encerrada e confira a distribuição
command-privacy = O que fica guardado sobre você e como controlar isso
command-war-admin = Gerencie o jogo Guerra neste servidor
command-settings = Veja ou altere as configurações deste servidor
command-end = Encerre uma partida, um torneio ou um convite deste canal
command-exclude = Tire alguém dos rankings deste servidor ou traga de volta
command-void = Anule uma partida encerrada nos registros deste servidor
command-season = Coroe quem lidera esta temporada e comece outra
menu-challenge = Desafiar para Guerra
option-opponent = Contra quem jogar; me escolha para jogar solo
option-opponent2 = Uma terceira pessoa
option-opponent3 = Uma quarta pessoa
option-players = Lugares (padrão: 4, ou 2 na tática)
option-mode = Como a partida termina
option-jokers = Inclui dois curingas, acima dos ases
option-addition = Vire duas cartas e some os valores
option-winnings = Para onde vão as cartas ganhas
option-short = O que acontece com quem não tem cartas para uma guerra
option-fighters = Quem luta em uma guerra
option-wars = Vence quem ganhar primeiro este número de guerras
option-rounds = Vence quem tiver mais cartas após estas rodadas
option-down = Cartas fechadas em uma guerra
option-peace = A carta mais baixa ganha
option-minutes = Vence quem tiver mais cartas após estes minutos; 0 é sem relógio
option-tournament-mode = Como cada duelo termina (padrão: relâmpago)
option-tournament-rounds = Vence o duelo quem tiver mais cartas após estas rodadas
option-starts = Anunciar: sexta 20:00 Sao Paulo, 45m ou 2h
option-playing = Com False, você fica de fora
option-final = Como a final termina (rápido, se você não der regras)
option-repeat = Repetir toda semana (requer Gerenciar servidor)
option-ping = Um cargo para mencionar uma vez, no check-in
option-by = O critério do ranking
option-period = Quais partidas contam
option-scope = Este servidor ou todo mundo
option-season = O número de uma temporada anterior
option-player = De quem são as partidas (padrão: as suas)
option-versus = Mostra o confronto direto com esta pessoa
option-records-mode = Todas as partidas ou só tática
option-leaderboard-mode = Todas as partidas, só tática ou a partida do dia
option-private = Mostrar só para você
option-game = Escolha uma partida ou digite o número dela
option-void-game = Escolha uma partida ou digite o número que aparece sob a mesa
option-void-undo = Restaura uma partida anulada
option-exclude-player = Escolha alguém ou cole o id se a pessoa saiu
option-exclude-undo = Traz a pessoa de volta
option-settings-mode = O modo das partidas que não indicam nenhum
option-settings-pictures = Mostrar imagens ou só texto
option-settings-threads = Quando uma partida ganha um tópico próprio
option-settings-cap = Partidas ranqueadas por dia entre as mesmas duas pessoas
option-settings-language = O idioma das mensagens públicas
option-settings-clear = Uma configuração para apagar
option-settings-seasons = Quando as temporadas terminam
option-settings-channel = Onde publicar os pódios da temporada e da partida do dia
option-settings-role = Um cargo que passa a quem vencer cada temporada
option-settings-daily = Publicar o pódio da partida do dia de ontem
option-settings-zone = O fuso horário dos torneios, como Sao Paulo ou UTC-3
choice-mode-classic = Clássico: todas as cartas ou mais cartas após 15 minutos
choice-mode-quick = Rápido: quem ganhar 3 guerras primeiro
choice-mode-blitz = Relâmpago: mais cartas após 15 rodadas
choice-mode-marathon = Maratona: todas as cartas, sem relógio
choice-mode-tactics = Tática: para dois, e você escolhe a carta
choice-winnings-shuffle = Para outro monte, embaralhado quando preciso
choice-winnings-bottom = Para baixo do seu monte, em ordem
choice-winnings-mixed = Para baixo do seu monte, embaralhadas
choice-short-lose = Sai do jogo
choice-short-last-card = Luta com a última carta
choice-fighters-tied = Só quem empatou
choice-fighters-everyone = Todo mundo na batalha
choice-by-wins = Vitórias
choice-by-rate = Taxa de vitórias (10 partidas ou mais)
choice-by-streak = Melhor sequência
choice-by-wars = Guerras vencidas
choice-by-luck = Sorte
choice-period-season = Esta temporada
choice-period-today = Hoje
choice-period-week = Esta semana
choice-period-month = Este mês
choice-period-all = Desde sempre
choice-scope-server = Este servidor
choice-scope-global = Global
choice-only-all = Todas as partidas
choice-only-tactics = Tática
choice-only-daily = Partida do dia
choice-threads-never = Nunca
choice-threads-busy = Quando o canal estiver ocupado
choice-threads-always = Sempre
choice-language-auto = O idioma deste servidor no Discord
choice-seasons-manual = Termina manualmente
choice-seasons-weekly = Termina toda semana
choice-seasons-monthly = Termina todo mês
choice-repeat-once = Só uma vez
choice-repeat-weekly = Toda semana
choice-clear-rules = Todas as regras habituais
choice-clear-channel = O canal de resultados
choice-clear-role = O cargo de campeão
choice-clear-zone = O fuso horário
choice-clear-one = Uma regra habitual: { $name }

button-accept = Aceitar
button-decline = Recusar
button-open = Abrir uma mesa
button-help = Como jogar
button-join = Entrar
button-check-in = Fazer check-in
button-bracket = Chave
button-proof = Conferir o sorteio
button-leave = Sair
button-add-bot = Incluir bot
button-remove-bot = Tirar bot
button-begin = Começar
button-cancel = Cancelar
button-flip = Virar
button-ready = Estou aqui
button-skip = Pular
button-auto = Auto
button-forfeit = Desistir
button-predict = Palpite
button-confirm = Confirmar
button-dismiss = Cancelar
button-stop = Encerrar { $number }
button-undo = Desfazer
button-game-over = Fim de jogo
button-rematch = Revanche
button-again = Desafiar de novo
button-play-bot = Jogar com o bot
button-take-on = Desafiar
button-run-again = Repetir o torneio
button-join-next = Entrar na próxima
button-skip-night = Pular esta noite
button-stop-series = Encerrar a série
button-replay = Replay
button-start = Conferir as cartas
button-back = Rodada anterior
button-next = Próxima rodada
button-end = Fim
button-war-back = Guerra anterior
button-war-next = Próxima guerra
button-summary = Resumo
button-badges = Insígnias que me faltam
button-champions = Campeões
button-tactics-only = Só tática
button-daily = Jogar a partida do dia
button-share = Compartilhar
button-review = Análise
button-review-other = Análise de { $name }
button-table = Ranking
button-yesterday = Partida de ontem
pick-low = Baixa
pick-middle = Média
pick-high = Alta
button-previous-page = Anterior
button-next-page = Próxima
button-refuse-challenges =
    { $on ->
        [1] Permitir desafios
       *[0] Bloquear desafios
    }
button-hide =
    { $on ->
        [1] Aparecer no ranking global
       *[0] Ocultar do ranking global
    }
button-download = Baixar meus dados
button-delete = Excluir meus dados

goal = Para vencer: { $goals }
goal-all-cards = todas as cartas
goal-wars = chegar primeiro a { count-wars }
goal-rounds =
    { $count ->
        [1] mais cartas após { $count } rodada
       *[other] mais cartas após { $count } rodadas
    }
goal-minutes =
    { $count ->
        [1] mais cartas após { $count } minuto
       *[other] mais cartas após { $count } minutos
    }
rule-jokers = com curingas
rule-addition = soma: duas cartas abertas
rule-winnings-bottom = cartas ganhas vão para baixo
rule-winnings-mixed = cartas ganhas vão embaralhadas para baixo
rule-short-last-card = a última carta pode ir à guerra
rule-fighters-everyone = todo mundo luta em cada guerra
rule-down = cartas fechadas na guerra: { $down }
rule-peace = paz: a mais baixa ganha

hello-title = 👋 Olá! Que tal uma partida de Guerra?
hello-text = Tenho um jogo de sorte e outro de raciocínio. **Guerra** é puro acaso, de duas a quatro pessoas: abra uma mesa ou desafie alguém, ou a mim, com { $challenge }. Na **tática** você escolhe a carta: experimente na partida do dia, igual para todo mundo.
help-title = Como jogar Guerra
help-no-embeds = Nada abaixo? Ative os **anexos incorporados e prévias de links** nas Configurações do Discord → Chat.
winning-card =
    { $peace ->
        [1] mais baixa
       *[0] mais alta
    }
help-intro = O baralho é distribuído fechado. A cada rodada, todos viram a carta do topo, e a { winning-card } leva tudo. Um empate na { winning-card } é uma **guerra**: mais cartas vão à mesa, há mais uma batalha, e quem vence leva todas.
help-this-table = As regras desta mesa
help-usual-rules = As regras habituais aqui
war-down =
    { $down ->
        [1] uma carta fechada
        [3] três cartas fechadas
       *[other] { $down } cartas fechadas
    }
explain-plain = O ás é a carta mais alta e o naipe não importa. Uma guerra tem { war-down } e uma aberta.
explain-addition = Soma: você vira duas cartas e soma os valores (valete 11, dama 12, rei 13, ás 14). Uma guerra tem { war-down } e duas abertas.
explain-jokers = Dois curingas, que valem 15, ficam acima dos ases e empatam entre si.
explain-winnings-shuffle = As cartas ganhas vão para um segundo monte, que é embaralhado quando o primeiro acaba.
explain-winnings-bottom = As cartas ganhas vão para baixo do seu monte, as suas primeiro. Nada é embaralhado depois da distribuição.
explain-winnings-mixed = Cada pote é embaralhado e vai para baixo do seu monte.
explain-short-lose = Sem cartas suficientes para terminar uma guerra, você está fora.
explain-short-last-card = Sem cartas suficientes para uma guerra, você baixa o que tiver e luta com a última.
explain-fighters-tied = Só quem empatou vai à guerra. As outras cartas ficam no pote.
explain-fighters-everyone = Se uma batalha empata, todo mundo que estava nela vai à guerra, seja qual for a carta.
explain-peace = Paz: a mais baixa leva o pote, e um empate entre as mais baixas é a guerra.
explain-count = No limite, a rodada em andamento vai até o fim. Com empate na liderança, o jogo continua.
help-pace-title = No seu ritmo
help-pace =
    { "**Virar**" } abre sua carta. **Pular** vira por você até a próxima guerra. **Auto** vira por você até você apertar de novo ou virar uma carta.
    Alguém está demorando? Cinco segundos depois da primeira carta, vire de novo para abrir a dessa pessoa. Após um minuto de silêncio, o lugar entra no automático, então toda partida termina.
help-commands-title = Comandos
help-commands =
    `/war challenge`, `/war open` e `/war tournament` começam partidas. Com `mode:tactics`, você escolhe a carta.
    `/war flip`, `/war status`, `/war bracket` e `/war forfeit` servem para jogar.
    `/war daily` é uma partida por dia, igual para todos.
    `/war leaderboard`, `/war stats`, `/war history` e `/war replay` mostram o que já rolou.
    `/war privacy` reúne seus controles.
help-fair-title = Jogo limpo
help-fair = A distribuição e cada embaralhamento são definidos antes da primeira virada. O convite mostra a impressão digital do baralho. No fim, `/war replay` mostra a semente e ensina a conferir uma com a outra.
hint-add-bot = Este servidor tem meus comandos, mas não a mim, então as partidas não valem ranking e não há tópicos nem torneios. Um admin pode [me adicionar](<{ $link }>).

invite-challenge = ⚔️ { $name } declara Guerra!
invite-rematch = ⚔️ { $name } quer revanche!
invite-open = 🃏 { $name } abre uma mesa
invite-tournament = 🏆 { $name } abre um torneio
invite-ready = na mesa
invite-waiting = *decidindo…*
invite-free-seat = lugar livre
invite-declined = { $name } recusou.
invite-host-starts = { $name } pode apertar Começar para jogar com quem já aceitou.
invite-host-must-start = Todos responderam. **{ $name }** precisa apertar Começar para jogar com quem aceitou.
invite-entrants = **Participantes: { $count }** (de { $fewest } a { $most })
sign-up-host-starts = Quem organiza ou a moderação dá a largada.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Os inscritos são chamados para o check-in { $minutes } minutos antes.
sign-up-role = { $role } também.
sign-up-check-in = 🏆 Faça check-in no torneio de { $name }
sign-up-starts-soon = Começa { $when }, com quem tiver feito check-in. Ainda dá para entrar.
sign-up-held-up = ⏳ Começa assim que o outro torneio deste canal terminar.
sign-up-checked-in = **Check-in feito: { $count }** de { $all }
final-rules = **A final** · { $rules }
invite-expires = Aberto até { $time } ({ $when }).
invite-length =
    { $taps ->
        [1] À mão, em geral { $taps } toque e { $minutes } min.
       *[other] À mão, uns { $taps } toques ou { $minutes } min. No Auto é mais rápido.
    }
invite-change-mode = Mudar o modo
invite-unranked = Esta partida não valerá para o ranking: o limite diário é de { count-games } entre as mesmas pessoas.
closed-declined-title = Desafio recusado
closed-declined = { $name } recusou. Qualquer pessoa pode desafiar de novo com `/war challenge`.
closed-cancelled-title = Convite cancelado
closed-cancelled = O convite de { $name } foi cancelado.
closed-expired-title = Convite expirado
closed-expired = O convite de { $name } expirou. Ninguém perde nada.
closed-replaced-title = Convite substituído
closed-replaced = { $name } enviou um mais recente.
closed-too-few-title = Torneio cancelado
closed-too-few = O torneio de { $name } precisava de { $fewest } jogadores. Check-in feito: { $count }.
closed-moved-title = Valendo!
closed-moved = { $names } estão jogando em { $thread }.
take-on-question = Você não jogou essa partida. Quer desafiar quem venceu, **{ $name }**, um contra um e com as mesmas regras?
moved-down = ⬇️ continua abaixo

title-round = Rodada { $round }
title-after-round = Após a rodada { $round }
title-war =
    { $depth ->
        [1] ⚔️ GUERRA!
        [2] 💥 GUERRA DUPLA!
        [3] 🔥 GUERRA TRIPLA!
       *[other] 🔥 GUERRA × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Guerra decidida
        [2] Guerra dupla decidida
        [3] Guerra tripla decidida
       *[other] Guerra × { $depth } decidida
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 ausente
seat-out = fora
seat-forfeited = desistiu
seat-wars = { $won }/{ $target } guerras
news-centre =
    { $count ->
        [1] { $count } carta espera no centro por quem levar a próxima rodada.
       *[other] { $count } cartas esperam no centro por quem levar a próxima rodada.
    }
news-centre-won =
    { $count ->
        [one] Isso inclui a carta que sobrou.
       *[other] Isso inclui { $count } do centro.
    }
news-jump =
    { $count ->
        [one] ⏩ { $count } rodada pulada: { $gains }
       *[other] ⏩ { $count } rodadas puladas: { $gains }
    }
news-jump-even = nada mudou
news-round-won =
    { $name } leva { count-cards }:
    { $best } ganha de { $second }.
news-round-recalled =
    Antes, { $name } levou { $count }:
    { $best } ganhou de { $second }.
news-war-recalled =
    Antes, { $name } levou { $count }:
    o espólio de uma guerra.
news-war-won = 👑 { $name } leva a guerra e **{ count-cards }**: { $best } ganha de { $second }.
news-walkover = 👑 { $name } leva a guerra e **{ count-cards }** sem lutar.
news-outlasts = { $name } também tem poucas cartas, mas duraria mais.
news-tie =
    { $depth ->
        [1] { $names } empatam, { $card } contra { $card }. Agora é guerra!
       *[other] { $names } empatam de novo, { $card } contra { $card }!
    }
news-everyone-fights = Todo mundo luta.
news-sitting-out =
    { $count ->
        [1] { $names } fica de fora desta guerra.
       *[other] { $names } ficam de fora desta guerra.
    }
news-how-to-war = Próxima virada: { $down } para baixo, { $up } para cima.
news-declare = { "**EU - DE - CLARO - GUERRA!**" }
news-last-card = { $name } não tem cartas para uma guerra completa e luta com a última.
news-too-short =
    { $held ->
        [0] 💀 { $name } não tem mais cartas para a guerra e está fora.
        [one] 💀 { $name } tem { $held } carta, e uma guerra exige { $needed }: não dá, então está fora.
       *[other] 💀 { $name } tem { $held } cartas, e uma guerra exige { $needed }: não dá, então está fora.
    }
news-ran-out = 💀 { $name } ficou sem cartas.
news-forfeit = 🏳️ { $name } desiste, e suas cartas saem do jogo.
news-pot-gone = { $name } desistiu, então o pote de { count-cards } sai do jogo.
news-pot-left = Ninguém consegue travar a guerra, então { count-cards } ficam no centro.
news-captured =
    Cartas fechadas tomadas de { $name }:
    { $cards }
news-prizes = 😱 Incluindo **{ $prizes }**!
news-time-up = ⌛ Acabou o tempo! Esta rodada é a última.
news-shared-lead = ⚖️ O limite chegou, mas há empate na liderança: o jogo segue até alguém passar à frente.
waiting = Esperando { $names }.
waiting-slow = Esperando { $names }. { $waiter }: vire de novo para seguir.
waiting-nobody = A mesa está jogando sozinha.
waiting-make-up = ⌛ O tempo acabou. Repondo a espera até a rodada { $round }.
waiting-countdown = 🔮 **Quem vai vencer?** Começa { $when }.
status-pot = Pote: { $count }
status-rounds-left =
    { $count ->
        [1] Falta { $count } rodada
       *[other] Faltam { $count } rodadas
    }
status-ends = O tempo acaba { $when }
status-owed = depois +{ $count } rodadas pela espera
status-called-off = Cancelada { $when } se nem todos jogarem
footer-game = Partida { $id }
footer-fingerprint = Impressão digital { $fingerprint }
footer-id = ID { $id }
aside-skip = Dica: Pular vai até a guerra
aside-hurried = Virei por { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } reembaralha
       *[other] { $names } reembaralham
    }
alt-table = A mesa de jogo. { $seats }
alt-seat = { $name } tem { count-cards }; à mostra: { $cards }.
alt-no-card = nenhuma
forfeit-confirm = Desistir desta partida? Conta como derrota.
forfeit-done = Você desistiu.
withdraw-confirm = Sair do torneio? Um duelo já começado conta como derrota.
leave-confirm = Tirar seu nome desta lista?
begin-confirm = Começar agora, antes do horário anunciado? Com o check-in aberto, só joga quem já o fez.
cancel-confirm = Cancelar este torneio? O canal vai saber que foi você.
withdraw-done = Você saiu do torneio.
dismissed = Cancelado. Nada mudou.
done = Feito.

title-win = 🏆 { $name } venceu!
title-draw = Empate
title-stopped = Partida interrompida
title-called-off = Partida cancelada
last-round = Última rodada: { $best } ganhou de { $second }, e { $name } levou { $count }.
last-war = ⚔️ A última guerra: { $best } ganhou de { $second }, e { $name } levou { $count }.
last-tie = ⚔️ Última rodada: { $names } empataram, { $card } contra { $card }.
ending-last-standing = Só { $name } ainda tem cartas após { count-rounds }.
ending-too-short =
    { $count ->
        [1] { $names } não tinha cartas suficientes para terminar uma guerra, e só { $name } fica de pé após { count-rounds }.
       *[other] { $names } não tinham cartas suficientes para terminar uma guerra, e só { $name } fica de pé após { count-rounds }.
    }
ending-wars = { $name } ganha { count-wars } antes de todo mundo, após { count-rounds }.
ending-rounds = { $name } tem mais cartas após { count-rounds }.
ending-time = Acabou o tempo, e { $name } tem mais cartas após { count-rounds }.
ending-made-up = A mesa jogou além do tempo para repor a espera.
ending-forfeit = { $quitter } desiste após { count-rounds }, e só { $name } fica de pé.
ending-forfeit-early = { $quitter } desiste antes da primeira rodada, e só { $name } fica de pé.
ending-draw = { $names } ficaram sem cartas ao mesmo tempo, após { count-rounds }.
ending-stopped = Um moderador encerrou esta partida. Ninguém vence.
ending-called-off = Nenhuma jogada de { $names } em { $minutes } minutos, então ninguém ganha nem perde.
absences = 💤 Ausente: { $names }
absence =
    { $count ->
        [0] { $name } desde a rodada { $round }
        [1] { $name } na rodada { $round }, com { $count } carta sorteada
       *[other] { $name } desde a rodada { $round }, com { $count } cartas sorteadas
    }
field-seed = Semente
field-fingerprint = Impressão digital do baralho
field-check = Confira por conta própria
check-source = `warbot` é o programa deste bot: [baixe aqui](<{ $link }>).
check-ask-host = `warbot` é o programa deste bot. Peça o código a quem o hospeda e rode `pip install .` nessa pasta.
summary-pot = 💰 Maior pote: { count-cards }, para { $name } na rodada { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; a mais longa foi uma guerra dupla na rodada { $round }
        [3] ⚔️ { count-wars }; a mais longa foi uma guerra tripla na rodada { $round }
       *[other] ⚔️ { count-wars }; a mais longa teve { $depth } empates seguidos na rodada { $round }
    }
highlight-run = 🔥 Maior sequência: { $count } rodadas, de { $name }
highlight-comeback = 📈 { $name } se recuperou com só { $count } de { $dealt } cartas.
highlight-odds = 🎲 { $name } vence depois de ter { $odds } de chance.
highlight-war =
    { $depth ->
        [2] 💥 { $name } levou { count-cards } numa guerra dupla.
        [3] 💥 { $name } levou { count-cards } numa guerra tripla.
       *[other] 💥 { $name } levou { count-cards } numa guerra × { $depth }.
    }
summary-lead = 🔁 Trocas de liderança: { $count }
summary-low = 📉 Pior momento: { $name } chegou a ter só { count-cards } na rodada { $round }
remark-streak = ✨ { $name } venceu { $count } seguidas.
remark-best-streak = ✨ { $name } venceu { $count } seguidas: sua melhor sequência!
remark-biggest-pot = ✨ Recorde pessoal de { $name }: um pote de { count-cards }.
remark-comeback = ✨ Recorde pessoal de { $name }: uma reação a partir de { count-cards }.
remark-forfeit-counts = A vitória vale: { $name } estava à frente após { $count } rodadas ou mais.
remark-forfeit-unearned = A derrota conta, mas a vitória não vale ranking: é preciso liderar após { $count } rodadas ou mais.
remark-never-acted = A vitória não vale ranking: { $name } não jogou nada.
new-ranks = 📊 Nesta temporada: { $ranks }
remark-unranked = Não ranqueada: passou do limite diário de { count-games } entre as mesmas pessoas. Ainda conta nas estatísticas.
remark-unranked-here = Não ranqueada neste servidor: passou do limite diário de { count-games } entre as mesmas pessoas. Ainda conta nas estatísticas.
remark-unranked-globally = Fora do ranking global: passou do limite diário de { count-games } entre as mesmas pessoas.
alt-chart = Um gráfico das cartas de cada participante ao longo de { count-rounds }, com as guerras marcadas.
alt-victory = Primeiro lugar: { $names }. Com as últimas cartas, as colocações e um gráfico de { count-rounds }.
title-deal = A distribuição
footer-replay = Replay: rodada { $round } de { $last }

## Tactics

tactics-goal = Tática: você escolhe a carta. Para vencer: mais pontos
tactics-length = Cerca de 12 jogadas ou 3 min.
tactics-prize = Prêmio: { $points }
tactics-pot = Em jogo: { $cards }
seat-picked = ✅ escolheu
seat-choosing = 🤔 escolhendo
seat-awaited = *ainda não chegou*
tactics-picked = escolheu { $pick }
tactics-drawn = 💤 { $pick }, por sorteio
tactics-how =
    A carta mais alta leva o prêmio.
    Ambas saem. Vence quem somar mais.
tactics-round-won =
    { $name } levou { count-points }:
    { $best } ganhou de { $second }
tactics-war-won =
    👑 { $name } levou **{ count-points }**:
    { $best } ganhou de { $second } na guerra
tactics-tie =
    { $first } empatou com { $second }: guerra!
    Ficam { count-points } no pote.
tactics-last-tie =
    { $first } empatou com { $second }:
    ninguém leva os últimos { count-points }.
tactics-prompt = Escolha uma das suas cartas, em segredo.
tactics-face-down = As cartas são abertas quando as duas pessoas chegarem.
tactics-last-card = As últimas cartas são jogadas sozinhas.
tactics-left = Pontos restantes: { $count }
tactics-clock = O tempo acaba { $when }
aside-drawn = Carta sorteada para { $names }
tactics-no-flip = Na tática você escolhe a carta: aperte **Baixa**, **Média** ou **Alta** abaixo da mesa.
tactics-ending-points = { $name } vence por { count-points }.
tactics-ending-early = { $name } lidera por { count-points }, com só { $left } em jogo.
tactics-ending-draw = Empate em { count-points }.
alt-tactics-result = O placar final: { $scores }. Mostra quem levou cada prêmio.
tactics-help-title = Como jogar tática
tactics-help-intro = É Guerra, mas você escolhe a carta. Cada um tem três, abertas, e um prêmio é virado. Os dois escolhem em segredo, e a carta mais alta leva o prêmio. Não gaste um ás com um 2.
tactics-help-rules =
    - São 13 prêmios, que valem de 2 a 14 pontos: valete 11, dama 12, rei 13, ás 14.
    - As duas cartas saem do jogo, e cada um compra outra. Cada um tem uma de cada valor.
    - Cartas iguais são uma **guerra**: o prêmio fica, e a próxima rodada vale os dois.
tactics-help-end = - Vence quem tiver mais pontos. A partida acaba quando não dá mais para alcançar quem lidera.
tactics-help-pace = { "**Baixa**" }, **Média** e **Alta** escolhem essa carta da sua mão, e a escolha é definitiva. Após { $seconds } segundos, uma é sorteada para você; depois de duas vezes seguidas, o jogo não espera mais até você voltar a jogar.

## The daily deal

daily-name = Partida do dia nº { $day }
daily-rule = Uma tentativa; o ranking fecha { $when }
daily-rule-late = Partida de ontem, fecha { $when }
daily-place = 📊 **{ $rank }º** de { $count } neste servidor hoje
daily-streak =
    { $count ->
        [1] 🔥 Sequência de { $count } dia
       *[other] 🔥 Sequência de { $count } dias
    }
daily-next = 🃏 A próxima partida do dia sai { $when }.
daily-best = O pódio da partida do dia nº { $day }
daily-played = Participantes aqui: { $count }
daily-first =
    As cartas azuis são suas. Escolha uma, como eu: a mais alta leva o prêmio, { $prize }, de **{ count-points }**.
    Cada carta é usada uma vez e há 13 prêmios: guarde as altas para os grandes.
daily-measure = 🎯 O máximo possível era **{ $best }**. Você supera **{ $share }** dos jeitos de jogar.
daily-perfect = 🎯 **Perfeito!** É o máximo possível.
daily-late = 🕓 Conta para a sequência e as estatísticas, mas não no ranking daquele dia.
daily-closed = Semente da partida { $day }: { $seed }
daily-score-of = { count-points } de { $best } possíveis
daily-table-empty = Ninguém aqui terminou uma partida neste período. Comece você!
daily-share-meaning = Soma de cada pontuação como parte do máximo do dia
daily-help-end = - As 13 rodadas são jogadas, contra mim, e seus pontos são seu resultado.
daily-help-pace = Não há relógio, e a tentativa é única. No dia, todo mundo tem as mesmas cartas, e as mesmas escolhas recebem as mesmas respostas. A partida fica aberta no dia seguinte, o que mantém sua sequência.
review-total = Vantagem cedida, sem a sorte: **{ $points }** pontos
review-clean = ✨ **Partida limpa!** Nenhuma escolha custou muito. O resto foi acaso.
review-empty = Este lugar não fez nenhuma escolha própria para analisar.
review-costs = Custo de cada rodada, em pontos: { $costs }
review-cost = custou { $points }
review-any-round = Ver qualquer rodada
review-advice = Melhor { $better } que { $played }: { $why }
review-best = { $played } era a melhor escolha, ou tão boa quanto qualquer outra.
review-close = { $played } estava bom, e { $better } era só um pouco melhor.
review-drawn = 💤 Esta carta foi sorteada.
review-chances = Escolha provável do rival: { $cards }
review-chances-strong = Um rival forte jogaria: { $cards }
reason-win-it = o pote valia, e ela vence o { $about } do rival.
reason-tie-it = ela empata com o { $about } do rival e guarda o pote para uma guerra.
reason-cannot-win = nenhuma vencia nem o { $about } do rival, então gaste a mais baixa.
reason-win-cheaper = ela vence as mesmas cartas, até o { $about }, e você guarda a mais alta.
reason-likely-high = era provável vir carta alta, como { $about }, então perca barato.
reason-likely-low = era provável vir carta baixa, como { $about }, então ela bastava.
reason-small-pot = o pote era pequeno, então guarde a mais alta para o { $about } do rival.
reason-needed-later = a mais alta vale mais depois, contra o { $about } do rival.

## Watching

odds = Chances: { $seats }
call-question = Quem vai ganhar? Você tem um palpite só, e ele é definitivo.
call-made = 🔮 Seu palpite é { $name }.
call-made-at = 🔮 Seu palpite é { $name }, com { $odds }.
calls-right = 🔮 Palpite certo: { $names }
calls-forfeited = 🔮 Nenhum palpite conta, pois a partida acabou em desistência.
calls-no-result = 🔮 Nenhum palpite conta, pois a partida não tem resultado.
calls-voided = 🔮 Os palpites dela também não contam mais.
listing-title = Agora neste servidor
listing-game = ⚔️ { $names } · [assistir]({ $link })
listing-unseen = ⚔️ Uma partida em { $channel }
listing-open = 🃏 Mesa de { $name }, participantes: { $count } · [entrar]({ $link })
listing-tournament = 🏆 Torneio de { $name }, participantes: { $count } · [entrar]({ $link })
listing-night = 🏆 A noite de jogo semanal, inscrições: { $count } · [entrar]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } ganha { $badges }
       *[other] 🏅 { $names } ganham { $badges }
    }
badges-held = Insígnias: { $count } de { $all }
badges-complete = Você já conquistou todas.
badge-progress = { $count } de { $goal }
badges-to-earn = Insígnias que faltam para { $name }
badge-first-win = Primeira vitória
badge-first-win-how = Vença uma partida
badge-full-table = Mesa cheia
badge-full-table-how = Vença em uma mesa de quatro
badge-streak = Em alta
badge-streak-how = Vença { $count } partidas seguidas
badge-veteran = Velha guarda
badge-veteran-how = Termine { $count } partidas
badge-triple-war = Guerra tripla
badge-triple-war-how = Vença uma guerra tripla
badge-ace-thief = Roubo de ases
badge-ace-thief-how = Capture { $count } ases em uma guerra
badge-long-shot = Zebra
badge-long-shot-how = Vença depois de ter menos de { $count }%
badge-brink = Por um fio
badge-brink-how = Vença depois de ficar com { $count } cartas ou menos
badge-bold-call = Palpite ousado
badge-bold-call-how = Acerte um palpite com { $count }% ou menos
badge-seer = Oráculo
badge-seer-how = Acerte { $count } palpites
badge-tournament = Taça
badge-tournament-how = Vença um torneio
badge-season = Coroa
badge-season-how = Termine uma temporada no topo

bracket-title = 🏆 Torneio
bracket-champion = 🏆 { $name } conquista o torneio!
bracket-stopped = Torneio interrompido
bracket-entrants = Mata-mata com { $count } participantes. Perdeu uma, está fora.
bracket-round =
    { $matches ->
        [1] Final
        [2] Semifinais
        [4] Quartas de final
        [8] Oitavas de final
       *[other] Fase de { $players }
    }
bracket-more = { $round } (continuação)
bracket-won = ✅ **{ $winner }** venceu { $loser }
bracket-bye = ⏭️ { $name } avança direto
stage =
    { $matches ->
        [1] Final
        [2] Semifinal
        [4] Quartas de final
        [8] Oitavas de final
       *[other] Fase de { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** avança: { $loser } saiu
round-through = Avançam: { $names }
bracket-withdrawn = 🏳️ Desistências: { $names }
bracket-held-up = ⏳ **O próximo duelo espera o fim da partida deste canal.** No Auto ela acaba antes, e `/war status` mostra qual é.
match-won = ➡️ { $name } avança: { $round }.
match-final-won = 👑 { $name } vence a final.
match-drawn = Este duelo será jogado de novo.
champion-heading = Torneio
champion-of = Primeiro lugar entre { $count }, à frente de { $name }.
champion-alone = Primeiro lugar entre { $count }. O outro lado desistiu da final.
champion-no-title = O título não entra nas estatísticas, pois não houve vitória em duelo que conte.
alt-bracket = A chave do torneio.
proof-text = O sorteio e as cartas de cada duelo vêm de uma semente, cuja impressão digital estava na inscrição.
proof-later = Aparece aqui quando o torneio terminar.
night-title = 🏆 Noite de jogo semanal
night-check-in = 🏆 Faça check-in na noite de jogo
night-holder = 👑 Defende o título: { $name }
night-next = 📅 Próxima noite de jogo: **{ $date }**
night-joined = Você está na lista para **{ $date }**. Eu aviso na hora do check-in.
night-off = Noite de jogo cancelada
night-too-few = Eram necessárias { $fewest } pessoas. Com check-in: { $count }.
night-missed = Eu estava fora do ar na hora.
night-skipped = { $name } pulou a noite de jogo de { $date }. A série continua.
series-stopped-title = A noite de jogo semanal acabou
series-stopped = Veio pouca gente por { $count } semanas seguidas. A moderação pode recomeçar com `/war tournament`.
check-in-call = { $role } O check-in está aberto! O torneio começa { $when }.
start-hint-zone = ponha uma cidade ou um fuso, como Sao Paulo ou UTC-3
start-hint-range = precisa faltar de um minuto a 14 dias
start-hint-time = informe dia e hora, como sexta 20:00, ou um prazo, como 2h

leaderboard-wins = Mais vitórias
leaderboard-rate = Melhor taxa de vitórias
leaderboard-streak = Melhor sequência
leaderboard-wars = Mais guerras vencidas
leaderboard-luck = Mais sorte
leaderboard-season = Temporada { $season }
leaderboard-by-season = Por temporada
leaderboard-week = Esta semana
leaderboard-month = Este mês
leaderboard-all = Desde sempre
leaderboard-server = Ranking deste servidor
leaderboard-global = Ranking global
leaderboard-page = Página { $page } de { $pages }
leaderboard-empty = Ainda não tem ninguém aqui. Saia na frente: desafie alguém com `/war challenge`!
leaderboard-empty-rate = Ninguém jogou { $games } partidas ranqueadas ainda. Saia na frente: desafie alguém com `/war challenge`!
leaderboard-empty-past = Ninguém se classificou aqui nessa temporada.
excluded-here = 🚫 A moderação tirou { $name } dos rankings deste servidor.
score-rate = { $percent }% de vitórias em { count-games }
score-streak = { $count } em sequência
luck-meaning = Sorte é o saldo de vitórias acima do esperado
stats-title = Estatísticas de { $name }
stats-none = { $name } ainda não terminou nenhuma partida aqui. Comece uma com `/war challenge`.
stats-none-of-these = { $name } ainda não terminou aqui nenhuma partida deste modo.
stats-overall = Em todos os servidores e DMs: { $record }
stats-rank = Posição
stats-streak = Sequência
stats-streaks = { $current } (recorde: { $best })
stats-form = Últimas
stats-rate = Taxa de vitórias
stats-unearned = Vitórias não merecidas
card-wins = Vitórias
card-losses = Derrotas
card-draws = Empates
alt-card = A ficha de { $name }, com as mesmas estatísticas do texto.
stats-wars = Guerras vencidas
stats-pot = Maior pote
stats-comeback = Maior reação
stats-from = a partir de { count-cards }
stats-luck = Sorte
stats-titles = Títulos de torneio
stats-crowns = Coroas de temporada
stats-rival = Maior rival
stats-calls = Palpites
stats-deals = 🃏 Partidas do dia
stats-share = Média sobre o máximo
stats-calls-right = { $right } de { $made } certos
stats-boldest = o mais ousado com { $odds }
stats-scope-server = Todas as partidas deste servidor; posição por vitórias nesta temporada
stats-scope-everywhere = Todas as partidas, em qualquer lugar; posição global por vitórias
stats-scope-shared = Partidas jogadas com quem fez a consulta
versus-none = Essas duas pessoas ainda não terminaram uma partida juntas.
versus-none-of-these = Essas duas pessoas ainda não terminaram uma partida juntas neste modo.
versus-games = Confronto direto em { count-games }.
versus-neither = Empates ou vitórias de outra pessoa: { $count }.
versus-form = Últimas de { $name }: { $form }
versus-streaks = Maior sequência: { $first } { $mine } · { $second } { $theirs }
history-title = Últimas partidas de { $name }
history-footer = Aperte um número para rever a partida
history-win = 🏆 Vitória contra { $names }
history-loss = ❌ Derrota para { $names }
history-draw = 🤝 Empate com { $names }
mark-voided = 🚫 anulada
mark-unranked = fora do ranking

settings-title = Configurações de Guerra
settings-saved = Configurações de Guerra salvas
settings-text = As mudanças valem para novas partidas. Para limitar os comandos a alguns canais ou cargos, use Configurações do servidor → Integrações.
settings-mode = Modo padrão
settings-pictures = Imagens
settings-pictures-value =
    { $on ->
        [1] Sim
       *[0] Não: só texto
    }
settings-threads = Tópicos
settings-cap = Limite diário
settings-cap-value = { count-games } por dia para cada dupla
settings-language = Idioma
settings-season = Temporada
settings-channel = Resultados
settings-channel-closed = Não posso publicar lá, então escolha outro `channel`.
settings-daily = Pódio da partida do dia
settings-daily-value =
    { $on ->
        [1] Publicado
       *[0] Não publicado
    }
settings-zone = Fuso horário
settings-nights = Próxima noite de jogo
settings-usage = Jogado aqui
settings-last-week = Semana passada
settings-role = Cargo de campeão
role-not-given = Para dar { $role }, preciso de Gerenciar cargos e de um cargo acima dele, e ele não pode ter poderes de moderação.
role-needs-2fa = O Discord não me deixou dar { $role }: este servidor exige A2F para moderar, então quem me hospeda precisa ativá-la na própria conta.
role-confirm = { $role } ainda não foi definido: não vejo o que ele pode fazer nos canais ocultos para mim ({ $count }). Qualquer um pode ganhá-lo na sorte, então só confirme se ele não abre nada privado nem tem poderes neles.
settings-usual = Regras habituais
settings-usual-clear = As opções de cada partida têm prioridade. `clear` apaga uma destas regras ou todas.
settings-excluded = Fora dos rankings
stop-confirm = Encerrar isto?
stop-choose = Qual você quer encerrar?
stop-own-game = Você joga nessa partida, então para você isto é uma desistência.
stop-own-tournament = Você está nesse torneio, então primeiro sai dele e perde qualquer duelo já começado.
stoppable-tournament = O torneio de { $count } participantes, com todos os duelos
stoppable-invitation = O convite de { $name }
stoppable-sign-up = A inscrição para o torneio de { $name }
stoppable-night = Só uma noite de jogo; a série continua
stoppable-series = A noite de jogo semanal, de vez
stopped = { $name } encerrou isto:
stopped-own = { $name } estava participando e saiu antes.
gave-up-game = { $name } joga nesta partida, então não pôde encerrá-la e desiste:
gave-up-tournament = { $name } saiu deste torneio, o que o decidiu:
stopped-matches-count = Os duelos concluídos continuam valendo.
void-confirm = Anular esta partida nos registros do servidor? O canal é avisado, e dá para desfazer.
voided = { $name } anulou esta partida, que não vale mais neste servidor:
voided-own-loss = Era uma derrota de { $name }.
restored = { $name } restaurou esta partida, que volta a valer:
void-undone = ~~Esta partida foi anulada.~~ { $name } desfez isso.
title-gone = 🏆 Com ela, { $name } perde o título do torneio.
title-back = 🏆 { $name } recupera o título do torneio.
crown-moved = 👑 A coroa da temporada { $season } agora é de { $names }.
crown-vacant = 👑 A coroa da temporada { $season } agora está vaga.
crowns-more = 👑 Outras temporadas cuja coroa mudou de mãos: { $count }.
role-moved = { $role } agora é de { $names }.
excluded = { $name } tirou { $player } dos rankings deste servidor.
included = { $name } devolveu { $player } aos rankings deste servidor.
season-confirm = Encerrar a temporada { $season }? Quem lidera recebe a coroa e o ranking da temporada recomeça do zero. Não dá para desfazer.
season-done = A nova temporada começou.
season-title = 👑 A temporada { $season } terminou
season-crowned =
    { $count ->
        [1] { $names } fica com a coroa. Vitórias: { $wins }.
       *[other] { $names } dividem a coroa. Vitórias por pessoa: { $wins }.
    }
season-empty = Ninguém venceu uma partida ranqueada, então a coroa fica vaga.
season-next = A temporada { $season } começa agora. O ranking anterior continua em `/war leaderboard season:{ $last }`.
season-ends = Ela termina { $when }.
season-role = { $role } acompanha a coroa.
champions-title = 👑 Campeões anteriores
champions-none = Nenhuma temporada teve campeão aqui ainda.
alt-podium = Um pódio. Do alto: { $names }.
podium-more = e mais { $count }

privacy-title = Sua privacidade
privacy-text =
    O que fica guardado sobre você: seu ID do Discord, nome de usuário e apelido, as partidas, os torneios e as partidas do dia que você jogou (onde, quando, com quem e como foram), seus palpites, suas insígnias e coroas, qualquer exclusão de um ranking, seus convites recentes e as escolhas abaixo. O bot não consegue ler suas mensagens.

    Isso só é usado para conduzir as partidas e manter os registros. Os dados de um servidor são excluídos 30 dias depois que o bot é removido dele.
privacy-choices = Suas escolhas
privacy-challenges =
    { $on ->
        [1] Ninguém pode desafiar você. Você ainda pode entrar em mesas e desafiar outras pessoas.
       *[0] Outras pessoas podem desafiar você.
    }
privacy-hidden =
    { $on ->
        [1] Você não aparece no ranking global.
       *[0] Seu nome de usuário pode aparecer no ranking global.
    }
privacy-download = Aqui está tudo o que fica guardado sobre você.
privacy-delete-confirm =
    Excluir tudo isto, em todos os servidores? Não dá para desfazer.
    - Seu ID e seus nomes
    - Suas partidas ({ $games }), insígnias ({ $badges }), coroas ({ $crowns }) e títulos ({ $titles })
    - Seus palpites, e seus resultados e sua sequência na partida do dia
    - Suas escolhas de bloquear desafios e se ocultar: as pessoas poderão desafiar você, e novas partidas aparecerão no ranking global
    Quem jogou com você mantém os próprios resultados, contra “uma pessoa anônima”.
privacy-deleted = Seus dados foram excluídos.

refusal-no-game = Não há partida aqui, então comece uma com `/war challenge` ou `/war open`.
refusal-game-elsewhere = Sua partida está em { $channel }, então jogue por lá.
refusal-only-watching = Você não tem carta para jogar [nesta partida]({ $game }), então assista ou desafie alguém com `/war challenge`.
refusal-not-begun = Ainda não começou, então use os botões [do convite]({ $game }).
refusal-no-match = Você não tem partida agora, então acompanhe [o torneio]({ $game }), cuja chave leva a cada uma.
refusal-just-ended = A última partida aqui já acabou, e este é o resultado.
refusal-not-your-game = Você não está nesta partida, então aperte Palpite para escolher quem vence ou use `/war challenge` em um canal livre.
refusal-game-over = Essa partida já acabou, então comece outra com `/war challenge` em um canal livre.
refusal-already-out = Você já está fora desta partida, então fique assistindo.
refusal-no-winner = Ninguém venceu essa partida, então desafie alguém com `/war challenge` em um canal livre.
refusal-seat-is-out = Essa pessoa já saiu, então escolha alguém que ainda esteja no jogo.
refusal-calls-closed = Essa partida já acabou, então dê seu palpite na próxima.
refusal-calls-foregone = Essa partida está quase decidida, então guarde o palpite para uma mais disputada.
refusal-players-cannot-call = Palpites são para quem assiste, então continue jogando e faça acontecer.
refusal-busy = Este canal já tem [uma partida em andamento]({ $game }), então espere ela acabar ou use outro canal.
refusal-busy-no-thread = Este canal já tem [uma partida em andamento]({ $game }) e o Discord não me dá um tópico agora, então tente em alguns minutos ou em outro canal.
refusal-yourself = Você não pode se desafiar, então escolha outra pessoa ou me escolha para jogar solo.
refusal-other-bot = Outros bots não podem jogar, então escolha uma pessoa ou me escolha para jogar solo.
refusal-named-twice = Você escolheu { $name } duas vezes, então tente de novo sem repetir ninguém.
refusal-cannot-see = { $name } não consegue ver este canal, então desafie em um que vocês dois vejam.
refusal-not-in-server = { $name } não está neste servidor, então escolha alguém que esteja.
refusal-timed-out = { $name } está de castigo e não pode responder, então desafie quando o castigo acabar.
refusal-only-us-here = Só você e eu vemos esta conversa, então me desafie aqui ou desafie essa pessoa em uma conversa em comum.
refusal-no-challenges = { $name } não está aceitando desafios, mas pode entrar em uma mesa que você abrir com `/war open`.
refusal-pestering = { $name } não aceitou seus três últimos desafios, então espere dez minutos ou abra uma mesa com `/war open`.
refusal-not-invited = Este desafio é para outra pessoa, mas você pode usar `/war challenge` em um canal livre.
refusal-own-challenge = Este desafio é seu, então espere a resposta ou aperte Recusar para retirá-lo.
refusal-too-late = O último lugar acabou de ser ocupado, mas você pode abrir outra mesa com `/war open` em um canal livre.
refusal-not-joined = Você ainda não entrou, então aperte Entrar se quiser jogar.
refusal-host-cannot-leave = É você quem organiza, então aperte Cancelar se não quiser mais jogar.
refusal-host-only = Só quem organiza pode fazer isso, então peça para { $name }.
refusal-mode-agreed = Alguém já aceitou estas regras, então mande outro convite para mudar o modo.
refusal-mode-changed = O modo acabou de mudar, então leia as novas regras e aperte de novo se concordar.
refusal-invitation-forgotten = Esse convite é antigo demais para repetir, então use `/war challenge` ou `/war open`.
refusal-too-few = São necessárias pelo menos { $fewest } pessoas, então espere mais gente entrar.
refusal-tournament-here = Este canal já tem um torneio, então espere ele acabar ou use outro canal.
refusal-tournament-begun = O torneio acabou de começar com você, então jogue sua partida ou saia com `/war forfeit`.
refusal-no-tournament = Não há torneio aqui, então abra um com `/war tournament`.
refusal-not-entered = Você não está mais nesse torneio, então relaxe e assista.
refusal-match-to-come = Seu próximo duelo é contra { $names } quando os outros terminarem, então espere meu aviso.
refusal-rival-to-come = Você enfrenta quem passar entre { $names }, então espere meu aviso.
refusal-counting-down = A contagem para a final continua, então dê um instante para os palpites.
refusal-tactics-for-two = Tática é para duas pessoas, então jogue um contra um ou escolha outro `mode`.
refusal-tactics-has-no-options = Tática não tem a opção **{ $option }**, então tire essa opção ou escolha outro `mode`.
refusal-already-picked = Sua escolha nesta rodada já foi feita e é definitiva, então espere as cartas serem reveladas.
refusal-no-such-card = Você não tem essa carta agora, então escolha Baixa ou Alta.
refusal-no-luck-in-tactics = A sorte só é medida em Guerra, então use outro critério para o ranking de tática.
refusal-daily-over = A partida daquele dia já acabou, então jogue a de hoje com `/war daily`.
refusal-daily-spent = Você começou essa partida antes de excluir seus dados, então volte para a próxima depois da meia-noite UTC.
refusal-already-shared = Você já compartilhou esse resultado aqui, então compartilhe em outro canal se quiser.
refusal-daily-needs-server = O ranking da partida do dia é de um servidor em que eu esteja, então peça em um deles.
refusal-daily-table-options = O ranking da partida do dia é deste servidor, por pontos, então informe no máximo esta semana ou este mês em `period`.
refusal-not-your-rivalry = Esse confronto é entre outras duas pessoas, mas você pode desafiar qualquer uma delas com `/war challenge`.
refusal-rival-not-found = O Discord não me deixou buscar essa pessoa, então indique-a em `/war challenge`.
refusal-own-game-lost = Encerrar esta partida apagaria sua própria derrota, então deixe que ela termine ou peça a outro moderador.
refusal-start-unreadable = Não entendi esse horário, então ponha em `starts` dia e hora, como `Friday 20:00 Berlin` ou `2027-01-08 20:00 UTC`, ou um prazo, como `45m` ou `3d`.
refusal-start-no-time-zone = Não sei seu fuso horário, então ponha uma cidade ou um fuso, como em `20:00 Berlin` ou `8pm UTC-5`, ou peça para definirem `zone` em `/war-admin settings`.
refusal-zone-unknown = Esse fuso horário é desconhecido ou ambíguo, então informe uma cidade grande em inglês, como `Chicago`, ou um fuso, como `UTC-6`.
refusal-start-no-time = Falta o horário, então ponha um como `20:00` ou `8pm`.
refusal-start-ambiguous = Isso pode ser lido de duas formas, então escreva dia e horário, como `Friday 20:00`, ou um prazo, como `+20h`.
refusal-start-says-every = Esse é só o horário da primeira noite, então ponha `repeat:weekly` para repetir toda semana.
refusal-needs-starts = Isso é para torneios anunciados, então ponha também dia e hora em `starts`.
refusal-repeat-needs-zone = Uma noite semanal segue o relógio de um lugar, então ponha em `starts` dia, hora e fuso, como `Friday 20:00 Berlin`.
refusal-series-here = Este canal já tem uma noite de jogo semanal, então encerre-a com `/war-admin end` ou use outro canal.
refusal-series-over = Essa noite de jogo semanal acabou, então abra um torneio com `/war tournament`.
refusal-night-under-way = Há uma noite de jogo em andamento, então entre na próxima quando ela acabar.
refusal-ping-not-yours = Só menciono um cargo que você poderia mencionar aqui, e nunca todo mundo, então escolha outro `ping`.
refusal-ping-not-mine = Não posso mencionar esse cargo aqui, então permita nas configurações dele que qualquer um o mencione ou escolha outro `ping`.
refusal-start-no-unit = Isso pode ser minutos, horas ou dias, então ponha a unidade, como em `45m`, `2h` ou `3d`.
refusal-start-out-of-range = Um torneio é anunciado com um minuto a { $days } dias de antecedência, então escolha um horário nesse intervalo.
refusal-too-many-announced = Você tem { $count } torneios anunciados aqui, então cancele um ou espere que comece.
refusal-needs-server = Um torneio precisa de um servidor em que eu esteja, então [me adicione a um](<{ $link }>) e tente por lá.
refusal-replies-private = Só você veria a partida neste servidor, então peça à administração para [me adicionar](<{ $link }>) ou jogue por DM.
refusal-cannot-post = Preciso publicar os duelos aqui por conta própria, então peça à administração que me deixe ver este canal, enviar mensagens e inserir links.
refusal-stale-button = Esse botão está desatualizado, então procure uma mensagem mais nova ou repita o comando.
refusal-stale-command = Esse comando mudou, então reinicie o Discord e tente de novo.
refusal-slow-down =
    { $seconds ->
        [one] Não consigo acompanhar esse ritmo, então tente de novo em { $seconds } segundo.
       *[other] Não consigo acompanhar esse ritmo, então tente de novo em { $seconds } segundos.
    }
refusal-too-many-games = { $name } já tem { $count } partidas em andamento, então uma delas precisa terminar antes.
refusal-rematch-begun = A revanche já começou, então jogue em { $channel }.
refusal-starting = Essa partida já está começando, então espere um instante.
refusal-needs-bot = Este servidor tem meus comandos, mas não a mim, então peça antes a um admin para [me adicionar](<{ $link }>).
refusal-unreadable-game = Não consigo ler esta partida, que está danificada ou é de uma versão mais nova, então avise quem me hospeda ou troque-a por outra com `/war challenge`.
refusal-no-such-game = Não posso mostrar essa partida, então escolha uma das sugestões ou de `/war history`.
refusal-replay-live = Essa partida ainda está em andamento, então volte quando ela acabar.
refusal-bot-record = Bots não têm estatísticas, então escolha uma pessoa.
refusal-versus-self = Um confronto direto precisa de duas pessoas diferentes, então escolha outra.
refusal-others-private = Aqui só posso mostrar os seus próprios confrontos, então pergunte em um servidor onde essas pessoas jogam.
refusal-no-such-season = Este servidor está na temporada { $season }, então escolha essa ou uma anterior.
refusal-season-alone = As temporadas são do ranking de cada servidor, então use `season` lá, sem outro `period` ou `scope`.
refusal-still-playing = Você ainda está em uma partida ou torneio, então aperte Confirmar de novo quando terminar.
refusal-admins-only = Isso exige a permissão Gerenciar servidor, então peça à administração deste servidor.
refusal-cannot-post-results = Não posso publicar resultados nesse canal, então escolha um `channel` que nós dois vejamos, onde eu possa enviar mensagens e inserir links.
refusal-channel-in-use = Eu publico lá por conta própria, então indique outro `channel`, ou desative também `seasons` e `daily`.
refusal-role-unassignable = Ninguém pode dar esse cargo, então crie um novo para os campeões.
refusal-role-has-powers = Esse cargo tem poderes de moderação e qualquer um pode ganhar na sorte, então escolha um sem eles.
refusal-role-above-you = Você não poderia dar esse cargo, então peça a alguém com Gerenciar cargos e um cargo acima dele.
refusal-nothing-to-end = Não há nada em jogo aqui, então use isto no canal ou tópico da partida.
refusal-nothing-to-void = Nenhuma partida encerrada com esse número conta neste servidor, então escolha uma das sugestões.
refusal-already-voided = Essa partida já está anulada, então acrescente `undo:True` se quiser restaurá-la.
refusal-not-voided = Essa partida ainda vale, então não há nada para desfazer.
refusal-already-excluded = { $name } já está fora dos rankings, então acrescente `undo:True` para desfazer.
refusal-not-excluded = { $name } não está fora, então veja em `/war-admin settings` quem está.
error-database = Não consegui acessar meus registros agora, então tente de novo em instantes.
error-unexpected = Algo deu errado do meu lado e ficou registrado, então tente de novo ou use `/war status` para ver a partida.
