### English: the catalogue that the others follow. Messages are Discord markdown.
### Names arrive escaped; in news, endings, highlights and remarks they arrive in bold.
### Command and option names, such as `/war flip` and `season:`, are the same in every language.
### A translation may add messages for its others to use, such as a count in another grammatical case.
### It can fit a word to the sound of the next with STARTS, as es.ftl does in list-and.

## Basics

language-name = English
decimal-mark = .
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } and { $last }
list-or = { $first }, or { $last }
list-more = { $names } and { $count } more
sentence = { $words }.
# Between two sentences.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs { $second }
former-player = a former player
thread-name = War: { $names }
thread-table = 🏆 Tournament: table { $number }

## Cards and counts

# The index letters of the jack, queen, king and ace, in that order. They are drawn: use Latin, Cyrillic or Greek.
card-letters = JQKA
card-joker = Joker
# Without an article, as in "king beats 7".
card-name =
    { $value ->
        [11] jack
        [12] queen
        [13] king
        [14] ace
        [15] joker
       *[other] { $value }
    }
count-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
count-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
count-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
count-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
count-wars =
    { $count ->
        [one] { $count } war
       *[other] { $count } wars
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
count-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
count-aces =
    { $count ->
        [one] an ace
       *[other] { $count } aces
    }
count-jokers =
    { $count ->
        [one] a joker
       *[other] both jokers
    }
# For use inside other messages, which supply $rounds.
count-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

## Commands. Each description and choice has at most 100 characters, and all of /war at most 8000.

command-war = Play the card game War
command-challenge = Challenge up to three people, or me, to a game of War
command-open = Open a table that anyone here can join
command-tournament = Open a knockout tournament for 3 to 64 people
command-bracket = Bring down this channel's bracket or sign-up
command-daily = Play today's deal of tactics, the same for everyone
command-flip = Flip your card
command-status = Bring the board down here, without flipping
command-forfeit = Give up this game, or withdraw from a tournament
command-help = How to play, and this table's rules
command-leaderboard = See who is on top
command-stats = A player's record, or a head-to-head
command-history = A player's recent games
command-replay = Step through a finished game, and check its deal
command-privacy = What is stored about you, and your controls
command-war-admin = Manage War in this server
command-settings = See or change this server's settings
command-end = Stop a game, tournament or invitation in this channel
command-exclude = Take someone off this server's leaderboards, or put them back
command-void = Strike a finished game from this server's records
command-season = Crown this season's leader and start a new season
menu-challenge = Challenge to War
option-opponent = Who to play; name me to play alone
option-opponent2 = A third player
option-opponent3 = A fourth player
option-players = Seats (4 if not given, or 2 in tactics)
option-mode = How the game ends
option-jokers = Add two jokers, which rank above aces
option-addition = Turn up two cards and add them
option-winnings = Where won cards go
option-short = What happens to a player with too few cards for a war
option-fighters = Who fights a war
option-wars = The first to win this many wars wins
option-rounds = Most cards after this many rounds wins
option-down = Face-down cards in a war
option-peace = The lowest card wins
option-minutes = Most cards after this many minutes wins; 0 is no timer
option-tournament-mode = How each match ends (blitz if not given)
option-tournament-rounds = Most cards after this many rounds wins a match
option-starts = Announce it ahead: Friday 20:00 Berlin, tomorrow 8pm, 45m or 2h
option-playing = False leaves you out
option-final = How the final ends (quick, unless you give rules)
option-repeat = Hold it every week (needs Manage Server)
option-ping = A role to mention once, at check-in
option-by = What to rank by
option-period = Which games count
option-scope = This server, or everyone
option-season = A past season's number
option-player = Whose games (yours if not given)
option-versus = Show the head-to-head against this person
option-records-mode = All games, or tactics alone
option-leaderboard-mode = All games, tactics alone, or the daily deal
option-private = Show it only to you
option-game = Pick a game, or type its number
option-void-game = Pick a game, or type the number under its board
option-void-undo = Put a voided game back
option-exclude-player = Pick a person, or paste their id if they have left
option-exclude-undo = Put them back
option-settings-mode = The mode of games that name none
option-settings-pictures = Show pictures, or text only
option-settings-threads = When a game gets a thread of its own
option-settings-cap = Ranked games a day between the same two people
option-settings-language = The language of public messages
option-settings-clear = A setting to forget
option-settings-seasons = When seasons end
option-settings-channel = Where podiums and the daily deal's best are posted
option-settings-role = A role that passes to each season's champion
option-settings-daily = Post yesterday's top three at the daily deal
option-settings-zone = The time zone of a tournament's start, such as Berlin or UTC+2
choice-mode-classic = Classic: all the cards, or most after 15 minutes
choice-mode-quick = Quick: first to win 3 wars
choice-mode-blitz = Blitz: most cards after 15 rounds
choice-mode-marathon = Marathon: all the cards, no timer
choice-mode-tactics = Tactics: for two, and you pick the card
choice-winnings-shuffle = To a second pile, shuffled when needed
choice-winnings-bottom = Under your pile, in order
choice-winnings-mixed = Under your pile, shuffled first
choice-short-lose = They are out
choice-short-last-card = They fight with their last card
choice-fighters-tied = Only those who tied
choice-fighters-everyone = Everyone in the battle
choice-by-wins = Wins
choice-by-rate = Win rate (10 games or more)
choice-by-streak = Best streak
choice-by-wars = Wars won
choice-by-luck = Luck
choice-period-season = This season
choice-period-today = Today
choice-period-week = This week
choice-period-month = This month
choice-period-all = All time
choice-scope-server = This server
choice-scope-global = Global
# These two also label a leaderboard's button, and follow a title.
choice-only-all = All games
choice-only-tactics = Tactics
choice-only-daily = Daily deal
choice-threads-never = Never
choice-threads-busy = When the channel is busy
choice-threads-always = Always
choice-language-auto = Discord's language for this server
choice-seasons-manual = Ends by hand
choice-seasons-weekly = Ends each week
choice-seasons-monthly = Ends each month
choice-repeat-once = Only once
choice-repeat-weekly = Every week
choice-clear-rules = All the usual rules
choice-clear-channel = The channel for results
choice-clear-role = The champion's role
choice-clear-zone = The time zone
# $name is an option's, such as jokers.
choice-clear-one = One usual rule: { $name }

## Buttons. The board's four share one row on a phone, so keep them short.

button-accept = Accept
button-decline = Decline
button-open = Open a table
button-help = How to play
button-join = Join
button-check-in = Check in
button-bracket = Bracket
button-proof = Check the draw
button-leave = Leave
button-add-bot = Add bot
button-remove-bot = Remove bot
button-begin = Start
button-cancel = Cancel
button-flip = Flip
button-ready = I'm here
button-skip = Skip
button-auto = Auto
button-forfeit = Forfeit
button-predict = Predict
button-confirm = Confirm
button-dismiss = Cancel
button-stop = Stop { $number }
button-undo = Undo
button-game-over = Game over
button-rematch = Rematch
button-again = Challenge again
button-play-bot = Play the bot
button-take-on = Challenge
button-run-again = Run it again
button-join-next = Join the next night
button-skip-night = Skip this night
button-stop-series = Stop the series
button-replay = Replay
button-start = Check the deal
button-back = Previous round
button-next = Next round
button-end = End
button-war-back = Previous war
button-war-next = Next war
button-summary = Summary
button-badges = My badges to earn
button-champions = Champions
button-tactics-only = Tactics only
button-daily = Play today's deal
button-share = Share
button-review = Review
button-review-other = Review { $name }
button-table = Today's table
button-yesterday = Yesterday's deal
# A card of a hand in tactics. These are drawn too, under the cards.
pick-low = Low
pick-middle = Middle
pick-high = High
button-previous-page = Previous
button-next-page = Next
button-refuse-challenges =
    { $on ->
        [1] Allow challenges
       *[0] Refuse challenges
    }
button-hide =
    { $on ->
        [1] Show on global board
       *[0] Hide from global board
    }
button-download = Download my data
button-delete = Delete my data

## Rules in a line

goal = To win: { $goals }
goal-all-cards = all the cards
goal-wars = first to { count-wars }
goal-rounds =
    { $count ->
        [one] most cards after { $count } round
       *[other] most cards after { $count } rounds
    }
goal-minutes =
    { $count ->
        [one] most cards after { $count } minute
       *[other] most cards after { $count } minutes
    }
rule-jokers = with jokers
rule-addition = addition: two cards up
rule-winnings-bottom = winnings go to the bottom
rule-winnings-mixed = winnings are mixed, then go to the bottom
rule-short-last-card = a last card may fight a war
rule-fighters-everyone = everyone fights each war
rule-down = { $down } down in a war
rule-peace = peace: lowest wins

## Help

hello-title = 👋 Hello! Anyone for War?
hello-text = I have a game of luck and a game of wits. **War** is pure chance, for two to four: open a table, or challenge a friend or me with { $challenge }. In **tactics** you pick the card: try it alone in today's deal, which is the same for everyone.
help-title = How to play War
help-no-embeds = Nothing below? Turn on **Show embeds and preview website links**, in Discord's Settings → Chat.
winning-card =
    { $peace ->
        [1] lowest
       *[0] highest
    }
help-intro = The deck is dealt out face down. Each round, everyone flips their top card, and the { winning-card } takes the lot. A tie for { winning-card } is a **war**: more cards go down, one more battle is fought, and its winner takes them all.
help-this-table = This table's rules
help-usual-rules = The usual rules here
war-down =
    { $down ->
        [1] one card down
        [3] three cards down
       *[other] { $down } cards down
    }
explain-plain = Aces are high and suits never matter. A war is { war-down }, one up.
explain-addition = Addition: you turn up two cards and add them (jack 11, queen 12, king 13, ace 14). A war is { war-down }, two up.
explain-jokers = Two jokers, worth 15, rank above aces and tie with each other.
explain-winnings-shuffle = Won cards go to a second pile, which is shuffled when your first runs out.
explain-winnings-bottom = Won cards go to the bottom of your pile, yours first. Nothing is shuffled after the deal.
explain-winnings-mixed = Each pot is mixed, then goes to the bottom of your pile.
explain-short-lose = With too few cards to finish a war, you are out.
explain-short-last-card = With too few cards for a war, you lay what you have and fight with your last card.
explain-fighters-tied = Only those who tied fight a war. The others' cards stay in the pot.
explain-fighters-everyone = Everyone in a tied battle fights the war, whatever their card.
explain-peace = Peace: the lowest takes the pot, and a tie for lowest is the war.
explain-count = At the limit, the round in progress is finished. A shared lead plays on.
help-pace-title = Your pace
help-pace =
    { "**Flip**" } turns your card. **Skip** flips for you until the next war. **Auto** flips for you until you press it again, or flip.
    Someone slow? Five seconds after the first flip, flip again to turn their card. After a minute's silence a seat goes on auto, so every game ends.
help-commands-title = Commands
help-commands =
    `/war challenge`, `/war open` and `/war tournament` start games. With `mode:tactics`, you pick the card.
    `/war flip`, `/war status`, `/war bracket` and `/war forfeit` play them.
    `/war daily` is one deal a day, the same for everyone.
    `/war leaderboard`, `/war stats`, `/war history` and `/war replay` look back.
    `/war privacy` has your controls.
help-fair-title = A fair deal
help-fair = The deal and every shuffle are fixed before the first flip. The invitation shows the deck's fingerprint. Once the game is over, `/war replay` shows its seed, and how to check one against the other.
hint-add-bot = This server has my commands but not me, so its games are unranked, with no threads or tournaments. An admin can [add me](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } declares War!
invite-rematch = ⚔️ { $name } wants a rematch!
invite-open = 🃏 { $name } opens a table
invite-tournament = 🏆 { $name } opens a tournament
invite-ready = ready
invite-waiting = *deciding…*
invite-free-seat = free seat
invite-declined = { $name } declined.
invite-host-starts = { $name } can press Start to play with those who are ready.
invite-host-must-start = Everyone has answered. **{ $name }** must press Start to play with those who are ready.
invite-entrants = **Entrants: { $count }** ({ $fewest } to { $most })
sign-up-host-starts = The host or a moderator starts it.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Entrants are pinged to check in { $minutes } minutes before.
# This follows sign-up-will-ping.
sign-up-role = So is { $role }.
sign-up-check-in = 🏆 Check in for { $name }'s tournament
sign-up-starts-soon = It starts { $when }, with those who have checked in. Newcomers are welcome.
sign-up-held-up = ⏳ It starts as soon as this channel's other tournament is over.
sign-up-checked-in = **Checked in: { $count }** of { $all }
final-rules = **The final** · { $rules }
# $time reads like "20:30", and $when like "in 30 minutes".
invite-expires = Open until { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] By hand, as little as { $taps } tap, and about { $minutes } min.
       *[other] By hand, about { $taps } taps or { $minutes } min. Auto is quicker.
    }
invite-change-mode = Change the mode
invite-unranked = This game will be unranked: the daily limit is { count-games } between the same people.
closed-declined-title = Challenge declined
closed-declined = { $name } declined. Anyone can `/war challenge` again.
closed-cancelled-title = Invitation cancelled
closed-cancelled = { $name }'s invitation was called off.
closed-expired-title = Invitation expired
closed-expired = { $name }'s invitation expired. Nobody loses anything.
closed-replaced-title = Invitation replaced
closed-replaced = { $name } has sent a newer one.
closed-too-few-title = Tournament called off
closed-too-few = { $name }'s tournament needed { $fewest } players. Checked in: { $count }.
closed-moved-title = Game on!
closed-moved = { $names } are playing in { $thread }.
take-on-question = You were not in that game. Challenge its winner, **{ $name }**, one against one and by the same rules?
moved-down = ⬇️ continued below

## The board

title-round = Round { $round }
title-after-round = After round { $round }
title-war =
    { $depth ->
        [1] ⚔️ WAR!
        [2] 💥 DOUBLE WAR!
        [3] 🔥 TRIPLE WAR!
       *[other] 🔥 WAR × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] The war is decided
        [2] The double war is decided
        [3] The triple war is decided
       *[other] War × { $depth } is decided
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 away
seat-out = out
seat-forfeited = forfeited
seat-wars = { $won }/{ $target } wars
news-centre =
    { $count ->
        [one] { $count } card waits in the centre for the next winner.
       *[other] { $count } cards wait in the centre for the next winner.
    }
news-centre-won =
    { $count ->
        [one] That includes the spare card.
       *[other] That includes { $count } from the centre.
    }
# $gains reads like "amber +5".
news-jump =
    { $count ->
        [one] ⏩ Skipped { $count } round: { $gains }
       *[other] ⏩ Skipped { $count } rounds: { $gains }
    }
news-jump-even = no change
# $best, $second and $card are card names or sums.
# These three have two short lines each, so that a board keeps its height on a phone.
news-round-won =
    { $name } takes { count-cards }:
    { $best } beats { $second }.
news-round-recalled =
    Last round, { $name } took { $count }:
    { $best } beat { $second }.
news-war-recalled =
    Last round, { $name } took { $count }:
    the spoils of a war.
news-war-won = 👑 { $name } takes the war and **{ count-cards }**: { $best } beats { $second }.
news-walkover = 👑 { $name } takes the war and **{ count-cards }** without a fight.
news-outlasts = { $name } is short too, but would run out last.
news-tie =
    { $depth ->
        [1] { $names } tie, { $card } against { $card }. This means war!
       *[other] { $names } tie again, { $card } against { $card }!
    }
news-everyone-fights = Everyone fights.
news-sitting-out =
    { $count ->
        [one] { $names } sits this war out.
       *[other] { $names } sit this war out.
    }
news-how-to-war = Next flip: { $down } down, { $up } up.
news-declare = { "**I - DE - CLARE - WAR!**" }
news-last-card = { $name } is too short for a full war, and fights with their last card.
news-too-short =
    { $held ->
        [0] 💀 { $name } has no card left for the war, and is out.
        [one] 💀 { $name } has { $held } card, and a war takes { $needed }: too few, so they are out.
       *[other] 💀 { $name } has { $held } cards, and a war takes { $needed }: too few, so they are out.
    }
news-ran-out = 💀 { $name } has run out of cards.
news-forfeit = 🏳️ { $name } forfeits, and their cards leave play.
news-pot-gone = { $name } has forfeited, so the pot of { count-cards } leaves play.
news-pot-left = Nobody can fight the war, so { count-cards } stay in the centre.
news-captured =
    Captured face down from { $name }:
    { $cards }
# $prizes reads like "a joker and 2 aces".
news-prizes = 😱 Including **{ $prizes }**!
news-time-up = ⌛ Time is up! This round is the last.
news-shared-lead = ⚖️ The limit is reached, but the lead is shared: play on until someone is ahead.
waiting = Waiting for { $names }.
# $waiter has flipped, and may now turn the missing cards.
waiting-slow = Waiting for { $names }. { $waiter }: Flip again to hurry.
waiting-nobody = The table is playing by itself.
waiting-make-up = ⌛ Time is up. Making up for the waiting, to round { $round }.
waiting-countdown = 🔮 **Who will win?** It starts { $when }.
status-pot = Pot: { $count }
status-rounds-left =
    { $count ->
        [one] { $count } round left
       *[other] { $count } rounds left
    }
# $when reads like "in 14 minutes".
status-ends = Time is up { $when }
# $count is at least 10.
status-owed = then +{ $count } rounds for the waiting
status-called-off = Called off { $when } unless all have played
footer-game = Game { $id }
footer-fingerprint = Fingerprint { $fingerprint }
footer-id = ID { $id }
# Plain text, which shares one line of a phone with the game's number: 36 characters at most.
aside-skip = Tip: Skip jumps to the next war
aside-hurried = Flipped for { $names }
aside-reshuffle =
    { $count ->
        [one] { $names } reshuffles
       *[other] { $names } reshuffle
    }
alt-table = The card table. { $seats }
alt-seat = { $name } shows { $cards } and holds { count-cards }.
alt-no-card = no card
forfeit-confirm = Forfeit this game? It counts as a loss.
forfeit-done = You have forfeited.
withdraw-confirm = Withdraw from the tournament? A match that you have begun counts as a loss.
leave-confirm = Take your name off this list?
begin-confirm = Start now, before the time that was announced? Once check-in is open, only those who have checked in play.
cancel-confirm = Call off this tournament? The channel is told that you did.
withdraw-done = You have withdrawn.
dismissed = Cancelled. Nothing has changed.
done = Done.

## The end

title-win = 🏆 { $name } wins!
title-draw = Draw
title-stopped = Game stopped
title-called-off = Game called off
# $count is a number of cards.
last-round = Last round: { $best } beat { $second }, and { $name } took { $count }.
last-war = ⚔️ The last war: { $best } beat { $second }, and { $name } took { $count }.
last-tie = ⚔️ Last round: { $names } tied, { $card } against { $card }.
ending-last-standing = { $name } is the last one with cards, after { count-rounds }.
ending-too-short =
    { $count ->
        [one] { $names } had too few cards to finish a war, which leaves { $name } standing after { count-rounds }.
       *[other] { $names } had too few cards to finish a war, which leaves { $name } standing after { count-rounds }.
    }
ending-wars = { $name } is first to win { count-wars }, after { count-rounds }.
ending-rounds = { $name } holds most cards after { count-rounds }.
ending-time = Time is up, and { $name } holds most cards after { count-rounds }.
ending-made-up = The table played on past the timer, to make up for time spent waiting.
ending-forfeit = { $quitter } forfeits after { count-rounds }, which leaves { $name } standing.
ending-forfeit-early = { $quitter } forfeits before a round is played, which leaves { $name } standing.
ending-draw = { $names } ran out of cards together, after { count-rounds }.
ending-stopped = A moderator ended this game. It has no winner.
ending-called-off = No move came from { $names } in { $minutes } minutes, so nobody wins or loses.
# $names is a list of absence, whose $count is how many picks of tactics were drawn at random.
absences = 💤 Away: { $names }
absence =
    { $count ->
        [0] { $name } from round { $round }
        [one] { $name } in round { $round }, with { $count } random pick
       *[other] { $name } from round { $round }, with { $count } random picks
    }
field-seed = Seed
field-fingerprint = Deck fingerprint
field-check = Check it yourself
check-source = `warbot` is the program behind this bot: [get it here](<{ $link }>).
check-ask-host = `warbot` is the program behind this bot. Ask its host for the source, and run `pip install .` in that folder.
summary-pot = 💰 Biggest pot: { count-cards }, to { $name } in round { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; the deepest was a double war in round { $round }
        [3] ⚔️ { count-wars }; the deepest was a triple war in round { $round }
       *[other] ⚔️ { count-wars }; the deepest went { $depth } deep in round { $round }
    }
highlight-run = 🔥 Longest run: { $count } rounds, by { $name }
# They were down to `count`, having been dealt `dealt`.
highlight-comeback = 📈 { $name } came back from { $count } of { $dealt } cards.
highlight-odds = 🎲 { $name } won from odds of { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } took { count-cards } in a double war.
        [3] 💥 { $name } took { count-cards } in a triple war.
       *[other] 💥 { $name } took { count-cards } in a war × { $depth }.
    }
summary-lead = 🔁 Lead changes: { $count }
summary-low = 📉 Lowest point: { $name } was down to { count-cards } in round { $round }
remark-streak = ✨ { $name } has won { $count } in a row.
remark-best-streak = ✨ { $name } has won { $count } in a row: a new best streak!
remark-biggest-pot = ✨ A personal best for { $name }: a pot of { count-cards }.
remark-comeback = ✨ A personal best for { $name }: a comeback from { count-cards }.
# $count is 5.
remark-forfeit-counts = The win counts: { $name } was ahead after { $count } rounds or more.
remark-forfeit-unearned = The loss counts, but the win is unranked: that takes a lead after { $count } rounds or more.
remark-never-acted = The win is unranked: { $name } made no move.
# $ranks reads like "amber ▲ #1 · basil ▼ #2".
new-ranks = 📊 This season: { $ranks }
remark-unranked = Unranked: over the daily limit of { count-games } between the same people. It still counts in stats.
remark-unranked-here = Unranked in this server: over the daily limit of { count-games } between the same people. It still counts in stats.
remark-unranked-globally = Not on the global board: over the daily limit of { count-games } between the same people.
alt-chart = A chart of each player's cards over { count-rounds }, with the wars marked.
alt-victory = First place: { $names }. With the last cards, the places, and a chart of { count-rounds }.
title-deal = The deal
footer-replay = Replay: round { $round } of { $last }

## Tactics. Each seat picks a card in secret, and the higher takes a prize that is worth points.

tactics-goal = Tactics: you pick the card, and most points wins
tactics-length = About a dozen picks, or 3 min.
# $points reads like "11 points".
tactics-prize = Prize: { $points }
tactics-pot = To be won: { $cards }
seat-picked = ✅ picked
seat-choosing = 🤔 choosing
seat-awaited = *not here yet*
# In a replay. $pick is Low, Middle or High.
tactics-picked = picked { $pick }
tactics-drawn = 💤 { $pick }, at random
# These five have two short lines each, so that a board keeps its height on a phone. $best, $first and $second are cards.
tactics-how =
    The higher card takes the prize.
    Both are spent. Most points wins.
tactics-round-won =
    { $name } took { count-points }:
    { $best } beat { $second }
tactics-war-won =
    👑 { $name } took **{ count-points }**:
    { $best } beat { $second } in the war
tactics-tie =
    { $first } tied with { $second }: war!
    The pot keeps { count-points }.
tactics-last-tie =
    { $first } tied with { $second }:
    nobody takes the last { count-points }.
tactics-prompt = Pick one of your cards, in secret.
tactics-face-down = The cards are turned up once both are here.
tactics-last-card = The last cards play themselves.
tactics-left = Points left: { $count }
# $when reads like "in 45 seconds".
tactics-clock = Time is up { $when }
aside-drawn = Random pick for { $names }
tactics-no-flip = In tactics you pick a card instead: press **Low**, **Middle** or **High** under the board.
tactics-ending-points = { $name } wins by { count-points }.
tactics-ending-early = { $name } leads by { count-points }, with only { $left } left to win.
tactics-ending-draw = Both end on { count-points }.
# $scores reads like "amber (54) and basil (11)".
alt-tactics-result = The final points: { $scores }. With who took each prize.
tactics-help-title = How to play tactics
tactics-help-intro = It is War in which you pick the card. You each hold three, face up, and a prize is turned. Both pick in secret, and the higher card takes the prize. Do not spend an ace on a 2.
tactics-help-rules =
    - There are 13 prizes, worth 2 to 14 points: jack 11, queen 12, king 13, ace 14.
    - Both cards are spent, and you each draw another. Each of you has one of every rank.
    - Equal cards are a **war**: the prize stays, and is added to the next.
tactics-help-end = - Most points wins. The game ends once a lead cannot be caught.
tactics-help-pace = { "**Low**" }, **Middle** and **High** pick that card of yours, and a pick is final. After { $seconds } seconds one is drawn for you, and after two of those in a row you are not waited for until you act.

## The daily deal

daily-name = Daily deal { $day }
daily-rule = One try, for a table that closes { $when }
daily-rule-late = Yesterday's deal, closes { $when }
daily-place = 📊 **#{ $rank }** of { $count } in this server today
daily-streak =
    { $count ->
        [one] 🔥 { $count } day in a row
       *[other] 🔥 { $count } days in a row
    }
# $when reads like "in 5 hours".
daily-next = 🃏 The next deal is { $when }.
daily-best = The best at daily deal { $day }
daily-played = Players here: { $count }
# The first round of somebody's first deal. Their seat's colour is blue.
daily-first =
    The blue cards are yours. Pick one, as I do: the higher takes the prize, { $prize }, worth **{ count-points }**.
    Each card is played once, and there are 13 prizes, so save high cards for big ones.
daily-measure = 🎯 The best possible was **{ $best }**. Yours beats **{ $share }** of all ways to play it.
daily-perfect = 🎯 **Perfect!** That is the best possible score.
daily-late = 🕓 It counts for your streak and stats, but not in that day's table.
daily-closed = Seed of deal { $day }: { $seed }
daily-score-of = { count-points } of a possible { $best }
daily-table-empty = Nobody here has finished a deal in this time. Be the first!
daily-share-meaning = Each score as a share of its day's best, added up
daily-help-end = - All 13 rounds are played, against me, and your points are your score.
daily-help-pace = There is no clock, and one try. Everyone has the same cards that day, and the same picks meet the same replies. A deal stays open through the next day, which keeps your streak.
# A review. $points has one decimal. $played, $better and $about are cards, and $about is the rival's.
review-total = Lead given away, luck aside: **{ $points }** points
review-clean = ✨ **A clean game!** No pick gave much away. The rest was luck.
review-empty = This seat made no pick of its own to review.
review-costs = Each round's cost, in points: { $costs }
review-cost = cost { $points }
review-any-round = Look at any round
review-advice = Not { $played } but { $better }: { $why }
review-best = { $played } was the best pick, or as good as any.
review-close = { $played } was fine, and { $better } only a shade better.
review-drawn = 💤 This pick was drawn at random.
review-chances = The rival's likely pick: { $cards }
review-chances-strong = A strong player there picks: { $cards }
# Each is the $why of review-advice.
reason-win-it = the pot was worth it, and that beats their { $about }.
reason-tie-it = it ties with their { $about }, which saves the pot for a war.
reason-cannot-win = neither could beat even their { $about }, so spend the lower.
reason-win-cheaper = it beats the same cards, up to their { $about }, and keeps your higher one.
reason-likely-high = they were likely to play high, such as { $about }, so lose cheaply.
reason-likely-low = they were likely to play low, such as { $about }, so that was enough.
reason-small-pot = the pot was small, so keep the higher card for their { $about }.
reason-needed-later = the higher card is worth more later, against their { $about }.

## Watching

odds = Odds: { $seats }
call-question = Who will win? You get one call, and it is final.
call-made = 🔮 You are backing { $name }.
call-made-at = 🔮 You are backing { $name }, at { $odds }.
calls-right = 🔮 Called it: { $names }
calls-forfeited = 🔮 No prediction counts, as the game ended by forfeit.
calls-no-result = 🔮 No prediction counts, as the game has no result.
calls-voided = 🔮 The predictions on it no longer count either.
listing-title = Going on in this server
listing-game = ⚔️ { $names } · [watch]({ $link })
listing-unseen = ⚔️ A game in { $channel }
listing-open = 🃏 { $name }'s table, with { $count } seated · [join]({ $link })
listing-tournament = 🏆 { $name }'s tournament, with { $count } entered · [join]({ $link })
listing-night = 🏆 The weekly game night, with { $count } entered · [join]({ $link })

## Badges

badges-earned =
    { $count ->
        [one] 🏅 { $names } earns { $badges }
       *[other] 🏅 { $names } earn { $badges }
    }
badges-held = Badges: { $count } of { $all }
badges-complete = You have earned every one.
badge-progress = { $count } of { $goal }
badges-to-earn = Badges for { $name } to earn
badge-first-win = First Win
badge-first-win-how = Win a game
badge-full-table = Full Table
badge-full-table-how = Win at a table of four
badge-streak = On a Roll
badge-streak-how = Win { $count } games in a row
badge-veteran = Veteran
badge-veteran-how = Finish { $count } games
badge-triple-war = Triple War
badge-triple-war-how = Win a triple war
badge-ace-thief = Ace Thief
badge-ace-thief-how = Capture { $count } aces in one war
badge-long-shot = Long Shot
badge-long-shot-how = Win from odds under { $count }%
badge-brink = From the Brink
badge-brink-how = Win from { $count } cards or fewer
badge-bold-call = Bold Call
badge-bold-call-how = Predict a winner at { $count }% or less
badge-seer = Seer
badge-seer-how = Predict { $count } winners
badge-tournament = Champion
badge-tournament-how = Win a tournament
badge-season = Crowned
badge-season-how = Finish a season on top

## Tournaments. The pictures show bracket-round, champion-heading, leaderboard-season and count-wins,
## or signs instead where their lettering lacks the script or the room.

bracket-title = 🏆 Tournament
bracket-champion = 🏆 { $name } is the champion!
bracket-stopped = Tournament stopped
bracket-entrants = A knockout of { $count }. Lose once and you are out.
bracket-round =
    { $matches ->
        [1] Final
        [2] Semi-finals
        [4] Quarter-finals
       *[other] Round of { $players }
    }
bracket-more = { $round }, continued
bracket-won = ✅ **{ $winner }** beat { $loser }
bracket-bye = ⏭️ { $name } has a bye
stage =
    { $matches ->
        [1] Final
        [2] Semi-final
        [4] Quarter-final
       *[other] Last { $players }
    }
bracket-walkover = 🏳️ **{ $winner }** goes through, as { $loser } withdrew
round-through = Going through: { $names }
bracket-withdrawn = 🏳️ Withdrew: { $names }
bracket-held-up = ⏳ **The next match waits for the game in this channel to end.** Its players can press Auto to finish sooner, and `/war status` shows it.
match-won = ➡️ { $name } goes through: { $round }.
match-final-won = 👑 { $name } wins the final.
match-drawn = This match is dealt again.
champion-heading = Tournament
champion-of = The last one standing of { $count }, with { $name } the runner-up.
champion-alone = The last one standing of { $count }. The other finalist withdrew.
champion-no-title = It adds no title to their record, as they won no match that counts.
alt-bracket = The tournament's bracket.
proof-text = The draw and every match's cards follow from one seed, whose fingerprint was on the sign-up.
proof-later = Shown here once the tournament is over.
# A weekly game night. $date reads like "Friday, 8 January 2027 20:00".
night-title = 🏆 Weekly game night
night-check-in = 🏆 Check in for game night
night-holder = 👑 The holder: { $name }
night-next = 📅 The next game night: **{ $date }**
night-joined = You are on the list for **{ $date }**. I will ping you to check in.
night-off = Game night called off
night-too-few = It needed { $fewest } players. Checked in: { $count }.
night-missed = I was offline at the time.
night-skipped = { $name } skipped the game night of { $date }. The series goes on.
series-stopped-title = The weekly game night has stopped
series-stopped = Too few came, { $count } weeks in a row. A moderator can start it again with `/war tournament`.
check-in-call = { $role } Check-in is open! The tournament starts { $when }.
# These three follow what has been typed, in a suggestion. Keep them short.
start-hint-zone = add a city or offset, such as Berlin or UTC+2
start-hint-range = it must be from a minute to 14 days ahead
start-hint-time = give a day and a time, such as Friday 20:00, or a delay, such as 2h

## Records

leaderboard-wins = Most wins
leaderboard-rate = Best win rate
leaderboard-streak = Best streak
leaderboard-wars = Most wars won
leaderboard-luck = Luckiest
leaderboard-season = Season { $season }
leaderboard-by-season = By season
leaderboard-week = This week
leaderboard-month = This month
leaderboard-all = All time
leaderboard-server = This server's leaderboard
leaderboard-global = Global leaderboard
leaderboard-page = Page { $page } of { $pages }
leaderboard-empty = Nobody is here yet. Be the first: `/war challenge` a friend!
leaderboard-empty-rate = Nobody has played { $games } ranked games yet. Be the first: `/war challenge` a friend!
leaderboard-empty-past = Nobody had a place here in that season.
excluded-here = 🚫 A moderator has taken { $name } off this server's leaderboards.
score-rate = { $percent }% of { count-games } won
score-streak = { $count } in a row
luck-meaning = Luck is wins above a fair share
stats-title = { $name }'s record
stats-none = { $name } has no finished games here yet. Start one with `/war challenge`.
stats-none-of-these = { $name } has finished no game of this mode here yet.
stats-overall = In all servers and DMs: { $record }
stats-rank = Rank
# Both of wins and of daily deals.
stats-streak = Streak
stats-streaks = { $current } (best { $best })
stats-form = Latest
stats-rate = Win rate
# Wins by a forfeit that came too early, or in a game where the winner never acted.
stats-unearned = Wins that were not earned
# These three and stats-streak are drawn on a player's card, under a number.
card-wins = Wins
card-losses = Losses
card-draws = Draws
alt-card = { $name }'s card, with the same record as the text.
stats-wars = Wars won
stats-pot = Biggest pot
stats-comeback = Greatest comeback
stats-from = from { count-cards }
stats-luck = Luck
stats-titles = Tournament titles
stats-crowns = Season crowns
stats-rival = Top rival
stats-calls = Predictions
stats-deals = 🃏 Daily deals
stats-share = Average share of the best
stats-calls-right = { $right } right of { $made }
stats-boldest = boldest at { $odds }
stats-scope-server = All games in this server; rank by wins this season
stats-scope-everywhere = All games everywhere; global rank by wins
stats-scope-shared = Games played with the person who asked
versus-none = They have not finished a game together yet.
versus-none-of-these = They have finished no game of this mode together yet.
versus-games = Head-to-head over { count-games }.
versus-neither = Drawn, or won by someone else: { $count }.
versus-form = Latest for { $name }: { $form }
versus-streaks = Longest streak: { $first } { $mine } · { $second } { $theirs }
history-title = { $name }'s recent games
history-footer = Press a number to replay that game
history-win = 🏆 Won against { $names }
history-loss = ❌ Lost against { $names }
history-draw = 🤝 Drew with { $names }
mark-voided = 🚫 voided
mark-unranked = unranked

## Moderators

settings-title = War settings
settings-saved = War settings saved
settings-text = Changes apply to new games. To limit the commands to some channels or roles, use Server Settings → Integrations.
settings-mode = Default mode
settings-pictures = Pictures
settings-pictures-value =
    { $on ->
        [1] On
       *[0] Off: text only
    }
settings-threads = Threads
settings-cap = Daily cap
settings-cap-value = { count-games } a day for each pair
settings-language = Language
settings-season = Season
settings-channel = Results
settings-channel-closed = I cannot post there, so pick another `channel`.
settings-daily = Daily deal's best
settings-daily-value =
    { $on ->
        [1] Posted
       *[0] Not posted
    }
settings-zone = Time zone
settings-nights = Next game night
settings-usage = Played here
settings-last-week = Last week
settings-role = Champion's role
role-not-given = To give { $role }, I need Manage Roles and a role above it, and it must carry no moderator powers.
role-needs-2fa = Discord would not let me give { $role }: this server demands 2FA of moderators, so whoever runs me must turn it on for their account.
role-confirm = { $role } is not set yet: I cannot see what it may do in the channels that are hidden from me ({ $count }). Anyone can win it by luck, so confirm only if it opens nothing private and has no powers there.
settings-usual = Usual rules
settings-usual-clear = A game's own options come first. `clear` forgets one of these, or all.
settings-excluded = Off the leaderboards
stop-confirm = Stop this?
stop-choose = Which one do you want to stop?
stop-own-game = You have a seat in that game, so for you this is a forfeit.
stop-own-tournament = You are in that tournament, so you withdraw first, and lose any match that you have begun.
stoppable-tournament = The tournament of { $count }, with all its matches
stoppable-invitation = { $name }'s invitation
stoppable-sign-up = { $name }'s tournament sign-up
stoppable-night = One game night, after which the series goes on
stoppable-series = The weekly game night, for good
stopped = { $name } stopped this:
stopped-own = { $name } was in it, and withdrew first.
gave-up-game = { $name } has a seat in this game, so could not stop it, and forfeits:
gave-up-tournament = { $name } withdrew from this tournament, which decided it:
stopped-matches-count = Finished matches still count.
void-confirm = Strike this game from this server's records? The channel is told, and it can be undone.
voided = { $name } voided this game, so it no longer counts in this server:
voided-own-loss = It was { $name }'s own loss.
restored = { $name } put this game back, so it counts again:
void-undone = ~~This game was voided.~~ { $name } has undone that.
title-gone = 🏆 { $name } loses the tournament's title with it.
title-back = 🏆 { $name } has the tournament's title again.
crown-moved = 👑 The crown of season { $season } is now held by { $names }.
crown-vacant = 👑 The crown of season { $season } is now unclaimed.
crowns-more = 👑 More seasons whose crown has moved: { $count }.
role-moved = { $role } now goes to { $names }.
excluded = { $name } took { $player } off this server's leaderboards.
included = { $name } put { $player } back on this server's leaderboards.
season-confirm = End season { $season }? Its leader is crowned and the season's leaderboard starts afresh. This cannot be undone.
season-done = The new season has begun.
season-title = 👑 Season { $season } is over
season-crowned =
    { $count ->
        [one] { $names } takes the crown. Wins: { $wins }.
       *[other] { $names } share the crown. Wins each: { $wins }.
    }
season-empty = Nobody won a ranked game, so the crown goes unclaimed.
season-next = Season { $season } starts now. The old table stays at `/war leaderboard season:{ $last }`.
season-ends = It ends { $when }.
season-role = { $role } goes with the crown.
champions-title = 👑 Past champions
champions-none = No season here has had a champion yet.
alt-podium = A podium. From the top: { $names }.
# Medallists for whom there is no room. It is drawn too.
podium-more = +{ $count } more

## Privacy

privacy-title = Your privacy
privacy-text =
    Stored about you: your Discord id, username and nickname, the games, tournaments and daily deals that you played (where, when, with whom and how they went), your predictions, your badges and crowns, any exclusion from a leaderboard, your recent invitations, and the choices below. The bot cannot read your messages.

    It is used only to run games and keep records. A server's data is deleted 30 days after the bot is removed from it.
privacy-choices = Your choices
privacy-challenges =
    { $on ->
        [1] Nobody can challenge you. You can still join tables and challenge others.
       *[0] People can challenge you.
    }
privacy-hidden =
    { $on ->
        [1] You are hidden from the global leaderboard.
       *[0] Your username can appear on the global leaderboard.
    }
privacy-download = Here is everything that is stored about you.
privacy-delete-confirm =
    Delete all this, in every server? It cannot be undone.
    - Your id and names
    - Your games ({ $games }), badges ({ $badges }), crowns ({ $crowns }) and titles ({ $titles })
    - Your predictions, and your daily scores and streak
    - Your choices to refuse challenges and to hide: people can then challenge you, and new games show on the global leaderboard
    Your opponents keep their results, against "a former player".
privacy-deleted = Your data has been deleted.

## Refusals. Each is one sentence that says what to do next.

refusal-no-game = There is no game here, so start one with `/war challenge` or `/war open`.
refusal-game-elsewhere = Your game is in { $channel }, so play it there.
# $game is a link, in these three.
refusal-only-watching = You have no card to play in [this game]({ $game }), so watch it, or `/war challenge` a friend.
refusal-not-begun = That has not begun yet, so use the buttons on [its invitation]({ $game }).
refusal-no-match = You have no match to play now, so follow [the tournament]({ $game }), whose bracket links to each one.
refusal-just-ended = The last game here is over, so here is how it ended.
refusal-not-your-game = You are not playing in this game, so press Predict to pick its winner, or `/war challenge` a friend in a free channel.
refusal-game-over = That game is over, so start a new one with `/war challenge` in a free channel.
refusal-already-out = You are already out of this game, so sit back and watch.
refusal-no-winner = That game has no winner to take on, so `/war challenge` a friend in a free channel.
refusal-seat-is-out = That player is out, so back one who is still in.
refusal-calls-closed = That game is over, so make your call on the next one.
refusal-calls-foregone = That game is all but decided, so save your call for a closer one.
refusal-players-cannot-call = Predictions are for those who watch, so play on and make it happen.
# $game is a link.
refusal-busy = This channel already has [a game going]({ $game }), so wait for it to end or use another channel.
refusal-busy-no-thread = This channel already has [a game going]({ $game }) and Discord will not give me a thread just now, so try again in a few minutes or use another channel.
refusal-yourself = You cannot challenge yourself, so pick a friend, or name me to play alone.
refusal-other-bot = Other bots cannot play, so pick a person, or name me to play alone.
refusal-named-twice = You named { $name } twice, so try again with each person once.
refusal-cannot-see = { $name } cannot see this channel, so challenge them in one that they can.
refusal-not-in-server = { $name } is not in this server, so pick someone who is.
refusal-timed-out = { $name } is timed out and cannot answer, so challenge them once that is over.
refusal-only-us-here = Only you and I can see this chat, so challenge me here, or your friend in a chat that you share.
refusal-no-challenges = { $name } is not taking challenges, but could join a table that you `/war open`.
refusal-pestering = { $name } has not accepted your last three challenges, so give it ten minutes or `/war open` a table.
refusal-not-invited = This challenge is for someone else, but you can `/war challenge` a friend in a free channel.
refusal-own-challenge = This challenge is yours, so wait for an answer, or press Decline to withdraw it.
refusal-too-late = You just missed the last seat, but you can `/war open` a table in a free channel.
refusal-not-joined = You have not joined, so press Join if you want to play.
refusal-host-cannot-leave = You are the host, so press Cancel if you no longer want to play.
refusal-host-only = Only the host can do that, so ask { $name }.
refusal-mode-agreed = Somebody has agreed to these rules, so send a new invitation for another mode.
refusal-mode-changed = The host has just changed the mode, so read the new rules and press again if you agree.
refusal-invitation-forgotten = That invitation is too old to send again, so use `/war challenge` or `/war open`.
refusal-too-few = It takes at least { $fewest } players, so wait for more to join.
refusal-tournament-here = This channel already has a tournament, so wait for its champion or use another channel.
refusal-tournament-begun = The tournament has just begun with you in it, so play your match, or withdraw with `/war forfeit`.
refusal-no-tournament = There is no tournament here, so open one with `/war tournament`.
refusal-not-entered = You are no longer in that tournament, so sit back and watch.
refusal-match-to-come = Your next match is against { $names } once the others are done, so wait for my ping.
refusal-rival-to-come = You play whoever comes through of { $names }, so wait for my ping.
refusal-counting-down = The final is still counting down, so give the room a moment to predict.
refusal-tactics-for-two = Tactics is for two players, so play it one against one, or name another `mode`.
refusal-tactics-has-no-options = Tactics has no **{ $option }** option, so leave that out, or name another `mode`.
refusal-already-picked = Your pick for this round is in, and is final, so wait for the reveal.
refusal-no-such-card = You hold no such card now, so pick Low or High.
refusal-no-luck-in-tactics = Luck is counted only for War, so rank tactics by another measure.
refusal-daily-over = That day's deal is over, so play today's with `/war daily`.
refusal-daily-spent = You began that deal before you deleted your data, so come back for the next after midnight UTC.
refusal-already-shared = You have shared that score here already, so share it in another channel if you like.
refusal-daily-needs-server = The daily deal's table belongs to a server that I am in, so ask in one of those.
refusal-daily-table-options = The daily deal's table is this server's, by score, so give it no option but a `period` of this week or this month.
refusal-not-your-rivalry = That head-to-head is between two others, but you can `/war challenge` either of them.
refusal-rival-not-found = Discord would not let me look them up, so name them in `/war challenge`.
refusal-own-game-lost = Stopping this game would undo your own loss in it, so let it finish, or ask another moderator.
refusal-start-unreadable = I cannot read that time, so give `starts` a day and a time such as `Friday 20:00 Berlin` or `2027-01-08 20:00 UTC`, or a delay such as `45m` or `3d`.
refusal-start-no-time-zone = I do not know your time zone, so add a city or an offset, as in `20:00 Berlin` or `8pm UTC-5`, or have a moderator set `zone` in `/war-admin settings`.
refusal-zone-unknown = That names no time zone that I know, or more than one, so give a large city in English, such as `Chicago`, or an offset, such as `UTC-6`.
refusal-start-no-time = That has no time of day, so add one such as `20:00` or `8pm`.
refusal-start-ambiguous = That can be read in two ways, so write out a day and time such as `Friday 20:00`, or a delay such as `+20h`.
refusal-start-says-every = That is only the first night's time, so add `repeat:weekly` to hold it every week.
refusal-needs-starts = That is for a tournament that is announced ahead, so give `starts` a day and a time too.
refusal-repeat-needs-zone = A weekly night keeps to the clocks of one place, so give `starts` a day, a time and a zone, such as `Friday 20:00 Berlin`.
refusal-series-here = This channel has a weekly game night already, so stop that one with `/war-admin end`, or use another channel.
refusal-series-over = That weekly game night has stopped, so open a tournament with `/war tournament`.
refusal-night-under-way = A game night is being played now, so join the next once it has a champion.
refusal-ping-not-yours = I ping only a role that you could mention here yourself, and never everyone, so pick another `ping`.
refusal-ping-not-mine = I am not allowed to mention that role here, so let anyone mention it in its settings, or pick another `ping`.
refusal-start-no-unit = That could be minutes, hours or days, so add its unit, as in `45m`, `2h` or `3d`.
refusal-start-out-of-range = A tournament starts from a minute to { $days } days ahead, so pick a time in between.
refusal-too-many-announced = You have { $count } tournaments announced here, so cancel one or wait for it to start.
refusal-needs-server = A tournament needs a server that I am in, so [add me to one](<{ $link }>) and try there.
refusal-replies-private = Only you would see a game in this server, so ask an admin to [add me](<{ $link }>), or play in a DM.
refusal-cannot-post = I need to post matches here myself, so ask an admin to let me view this channel, send messages and embed links.
refusal-stale-button = That button is out of date, so look for a newer message, or run the command again.
refusal-stale-command = That command has changed, so restart Discord and try it again.
refusal-slow-down =
    { $seconds ->
        [one] That is more than I can keep up with, so try again in { $seconds } second.
       *[other] That is more than I can keep up with, so try again in { $seconds } seconds.
    }
refusal-too-many-games = { $name } already has { $count } games going, so one of those must end first.
refusal-rematch-begun = The rematch has already begun, so play it in { $channel }.
refusal-starting = That game is already starting, so give it a moment.
refusal-needs-bot = This server has my commands but not me, so ask an admin to [add me](<{ $link }>) first.
refusal-unreadable-game = I cannot read this game, which is damaged or from a newer version of me, so tell whoever runs me, or replace it with `/war challenge`.
refusal-no-such-game = I cannot show you that game, so pick one from the suggestions or from `/war history`.
refusal-replay-live = That game is still being played, so come back when it is over.
refusal-bot-record = Bots keep no record, so name a person instead.
refusal-versus-self = A head-to-head takes two different people, so name someone else.
refusal-others-private = Here I can show only your own head-to-heads, so ask in a server where they play.
refusal-no-such-season = This server is in season { $season }, so pick that one or an earlier one.
refusal-season-alone = Seasons belong to a server's own leaderboard, so use `season` there, without another period or scope.
refusal-still-playing = You are still in a game or tournament, so press Confirm again once it has ended.
refusal-admins-only = That takes the Manage Server permission, so ask one of this server's admins.
refusal-cannot-post-results = I cannot post results in that channel, so pick a `channel` that we both see, where I may send messages and embed links.
refusal-channel-in-use = I post there by myself, so name another `channel`, or turn off `seasons` and `daily` too.
refusal-role-unassignable = Nobody can give that role, so make a new one for champions.
refusal-role-has-powers = That role has moderator powers and anyone can win by luck, so pick one that has none.
refusal-role-above-you = You could not give that role yourself, so ask someone who has Manage Roles and a role above it.
refusal-nothing-to-end = Nothing is being played here, so use this in the game's own channel or thread.
refusal-nothing-to-void = No finished game with that number counts in this server, so pick one from the suggestions.
refusal-already-voided = That game is voided already, so add `undo:True` if you want it back.
refusal-not-voided = That game still counts, so there is nothing to undo.
refusal-already-excluded = { $name } is off the leaderboards already, so add `undo:True` to put them back.
refusal-not-excluded = { $name } is not excluded, so see `/war-admin settings` for who is.
error-database = I could not reach my records just now, so try again in a moment.
error-unexpected = Something went wrong on my side and has been logged, so try again, or use `/war status` to see the game.
