### Traditional Chinese, as in Taiwan: model-written, and follows en.ftl.
### The game and a war are both 戰爭, one game is 對戰, a match is 比賽, the pot is 牌池, and a prize is 獎勵牌.
### One card 贏 another, never 大於, as the lower wins in peace. Buttons are named in 「」.

## Basics

language-name = 繁體中文
decimal-mark = .
percent = { $number }%
list-comma = 、
list-and = { $first } 和 { $last }
list-or = { $first }，或{ $last }
list-more = { $names } 和其他 { $count } 人
sentence = { $words }。
sentence-gap = { "" }
with-note = { $words }（{ $note }）
labelled = { $label }：{ $value }
versus = { $first } vs { $second }
former-player = 已離開的玩家
thread-name = 戰爭：{ $names }
thread-table = 🏆 錦標賽：第 { $number } 桌

## Cards and counts

card-letters = JQKA
card-joker = 鬼牌
card-name =
    { $value ->
        [11] J
        [12] Q
        [13] K
        [14] A
        [15] 鬼牌
       *[other] { $value }
    }
count-cards = { $count } 張牌
count-games = { $count } 場
count-wins = { $count } 勝
count-losses = { $count } 敗
count-draws = { $count } 和
count-wars = { $count } 次戰爭
count-points = { $count } 分
count-players = { $count } 人
count-deals = { $count } 局
count-aces = { $count } 張 A
count-jokers = { $count } 張鬼牌
count-rounds = { $rounds } 回合

## Commands

command-war = 玩撲克牌遊戲「戰爭」
command-challenge = 向我或最多三個人下戰帖，玩一場「戰爭」
command-open = 開一桌，這裡的人都能加入
command-tournament = 舉辦 3 到 64 人的單淘汰錦標賽
command-bracket = 叫出這個頻道的賽程表或報名表
command-daily = 玩今天的戰術牌局，大家的牌都一樣
command-flip = 翻開你的牌
command-status = 把牌桌移到這裡，不翻牌
command-forfeit = 這場投降，或退出錦標賽
command-help = 查看玩法和這桌的規則
command-leaderboard = 看看誰名列前茅
command-stats = 查看玩家戰績或兩人的交手紀錄
command-history = 查看玩家最近的對戰
command-replay = 逐回合重播已結束的對戰，並驗證發牌
command-privacy = 查看儲存了你的哪些資料，調整隱私設定
command-war-admin = 管理本伺服器的「戰爭」遊戲
command-settings = 查看或變更本伺服器的設定
command-end = 中止這個頻道的對戰、錦標賽或邀請
command-exclude = 將某人從本伺服器的排行榜除名，或恢復排名
command-void = 將一場已結束的對戰從本伺服器的紀錄中作廢
command-season = 為本季第一名加冕，並開始新賽季
menu-challenge = 發起「戰爭」挑戰
option-opponent = 要跟誰玩；一個人玩就選我
option-opponent2 = 第三位玩家
option-opponent3 = 第四位玩家
option-players = 座位數（預設 4 個，戰術模式 2 個）
option-mode = 怎麼分勝負
option-jokers = 加入兩張鬼牌，比 A 還大
option-addition = 一次翻兩張牌，點數相加
option-winnings = 贏來的牌要放哪裡
option-short = 牌不夠打戰爭時怎麼處理
option-fighters = 哪些人要參加戰爭
option-wars = 先贏得這麼多次戰爭的人獲勝
option-rounds = 打完這麼多回合後，牌最多的人獲勝
option-down = 戰爭時要蓋幾張牌
option-peace = 最小的牌獲勝
option-minutes = 過了這麼多分鐘後，牌最多的人獲勝；0 為不限時
option-tournament-mode = 每場比賽怎麼分勝負（預設為閃電）
option-tournament-rounds = 打完這麼多回合後，牌最多的人贏得比賽
option-starts = 預告開賽時間：週五 20:00 Taipei、明天 20:00、45m 或 2h
option-playing = 選 False 表示你自己不參賽
option-final = 決賽怎麼分勝負（沒指定規則時為快速）
option-repeat = 每週舉辦（需要「管理伺服器」權限）
option-ping = 開放報到時要提及一次的身分組
option-by = 依什麼排名
option-period = 要計算哪段期間的對戰
option-scope = 本伺服器或全球
option-season = 過去賽季的編號
option-player = 要看誰的對戰（預設是你自己）
option-versus = 顯示和這個人的交手紀錄
option-records-mode = 所有對戰，或只看戰術
option-leaderboard-mode = 所有對戰、只看戰術，或每日牌局
option-private = 只顯示給你看
option-game = 選一場對戰，或輸入編號
option-void-game = 選一場對戰，或輸入牌桌下方的編號
option-void-undo = 恢復已作廢的對戰
option-exclude-player = 選一位成員；若已離開，請貼上對方的 ID
option-exclude-undo = 恢復對方的排名
option-settings-mode = 沒指定模式時使用的模式
option-settings-pictures = 顯示圖片，或只用文字
option-settings-threads = 什麼時候為對戰另開討論串
option-settings-cap = 同樣兩個人每天最多幾場列入排名
option-settings-language = 公開訊息的語言
option-settings-clear = 要清除的設定
option-settings-seasons = 賽季什麼時候結束
option-settings-channel = 公布賽季頒獎台和每日牌局前幾名的頻道
option-settings-role = 由每季冠軍接手的身分組
option-settings-daily = 公布昨天每日牌局的前三名
option-settings-zone = 錦標賽開賽時間的時區，例如 Taipei 或 UTC+8
choice-mode-classic = 經典：贏得所有牌，或 15 分鐘後牌最多
choice-mode-quick = 快速：先贏 3 次戰爭
choice-mode-blitz = 閃電：15 回合後牌最多
choice-mode-marathon = 馬拉松：贏得所有牌，不限時
choice-mode-tactics = 戰術：兩人對決，自己選牌
choice-winnings-shuffle = 另外放一疊，需要時再洗牌
choice-winnings-bottom = 照順序放到牌堆底下
choice-winnings-mixed = 洗過再放到牌堆底下
choice-short-lose = 直接出局
choice-short-last-card = 用最後一張牌應戰
choice-fighters-tied = 只有平手的人
choice-fighters-everyone = 這次有出牌的所有人
choice-by-wins = 勝場數
choice-by-rate = 勝率（10 場以上）
choice-by-streak = 最高連勝
choice-by-wars = 戰爭獲勝次數
choice-by-luck = 運氣
choice-period-season = 本季
choice-period-today = 今天
choice-period-week = 本週
choice-period-month = 本月
choice-period-all = 不限期間
choice-scope-server = 本伺服器
choice-scope-global = 全球
choice-only-all = 所有對戰
choice-only-tactics = 戰術
choice-only-daily = 每日牌局
choice-threads-never = 一律不開
choice-threads-busy = 頻道使用中才開
choice-threads-always = 一律另開
choice-language-auto = 依照本伺服器的 Discord 語言
choice-seasons-manual = 手動結束
choice-seasons-weekly = 每週結束
choice-seasons-monthly = 每月結束
choice-repeat-once = 只辦一次
choice-repeat-weekly = 每週
choice-clear-rules = 所有預設規則
choice-clear-channel = 公布結果的頻道
choice-clear-role = 冠軍身分組
choice-clear-zone = 時區
choice-clear-one = 單項預設規則：{ $name }

## Buttons

button-accept = 接受
button-decline = 拒絕
button-open = 開一桌
button-help = 玩法說明
button-join = 加入
button-check-in = 報到
button-bracket = 賽程表
button-proof = 驗證抽籤
button-leave = 退出
button-add-bot = 新增機器人
button-remove-bot = 移除機器人
button-begin = 開始
button-cancel = 取消
button-flip = 翻牌
button-ready = 我來了
button-skip = 快轉
button-auto = 自動
button-forfeit = 投降
button-predict = 預測
button-confirm = 確認
button-dismiss = 取消
button-stop = 中止 { $number }
button-undo = 復原
button-game-over = 對戰結束
button-rematch = 再來一場
button-again = 再次挑戰
button-play-bot = 跟機器人玩
button-take-on = 挑戰
button-run-again = 再辦一次
button-join-next = 報名下一次
button-skip-night = 這次停辦
button-stop-series = 永久停辦
button-replay = 重播
button-start = 驗證發牌
button-back = 上一回合
button-next = 下一回合
button-end = 結局
button-war-back = 上一次戰爭
button-war-next = 下一次戰爭
button-summary = 摘要
button-badges = 我還沒拿的徽章
button-champions = 歷屆冠軍
button-tactics-only = 只看戰術
button-daily = 玩今日牌局
button-share = 分享
button-review = 覆盤
button-review-other = 覆盤 { $name }
button-table = 今日排行
button-yesterday = 昨日牌局
pick-low = 小
pick-middle = 中
pick-high = 大
button-previous-page = 上一頁
button-next-page = 下一頁
button-refuse-challenges =
    { $on ->
        [1] 允許挑戰
       *[0] 拒絕挑戰
    }
button-hide =
    { $on ->
        [1] 在全球排行顯示
       *[0] 在全球排行隱藏
    }
button-download = 下載我的資料
button-delete = 刪除我的資料

## Rules in a line

goal = 勝利條件：{ $goals }
goal-all-cards = 贏得所有牌
goal-wars = 先贏 { count-wars }
goal-rounds = 滿 { $count } 回合時牌最多
goal-minutes = 滿 { $count } 分鐘時牌最多
rule-jokers = 含鬼牌
rule-addition = 加法：翻兩張
rule-winnings-bottom = 贏來的牌放到牌堆底下
rule-winnings-mixed = 贏來的牌洗過再放到牌堆底下
rule-short-last-card = 最後一張牌也能應戰
rule-fighters-everyone = 每次戰爭全員參加
rule-down = 戰爭時蓋 { $down } 張
rule-peace = 和平：最小的贏

## Help

hello-title = 👋 哈囉！有人要玩「戰爭」嗎？
hello-text = 我有兩種遊戲，一種比手氣，一種比腦力。**戰爭**全靠運氣，2 到 4 人都能玩：開一桌，或用 { $challenge } 挑戰朋友或我。**戰術**則是自己選牌：先一個人玩玩看今日牌局吧，大家的牌都一樣喔。
help-title = 「戰爭」玩法說明
help-no-embeds = 下面沒東西嗎？請到 Discord 的「設定 → 聊天」開啟**顯示嵌入內容並預覽網站連結**。
winning-card =
    { $peace ->
        [1] 最小
       *[0] 最大
    }
help-intro = 整副牌蓋著發完。每回合大家翻開自己最上面的牌，{ winning-card }的全拿。如果{ winning-card }的牌平手，就爆發**戰爭**：多蓋幾張牌再比一次，贏的人通通帶走。
help-this-table = 這桌的規則
help-usual-rules = 這裡的預設規則
war-down = 蓋 { $down } 張
explain-plain = A 最大，不比花色。戰爭時{ war-down }、翻 1 張。
explain-addition = 加法：翻兩張牌，點數相加（J 是 11、Q 是 12、K 是 13、A 是 14）。戰爭時{ war-down }、翻 2 張。
explain-jokers = 兩張鬼牌都算 15 點，比 A 還大，互比則平手。
explain-winnings-shuffle = 贏來的牌另外放一疊，原本的牌堆用完就洗一洗繼續用。
explain-winnings-bottom = 贏來的牌放到你的牌堆底下，你自己的牌先放。發完牌就不再洗牌。
explain-winnings-mixed = 每次贏得的牌池會先洗過，再放到你的牌堆底下。
explain-short-lose = 牌不夠打完戰爭，你就出局。
explain-short-last-card = 牌不夠打戰爭時，有幾張就放幾張，用最後一張應戰。
explain-fighters-tied = 只有平手的人參加戰爭，其他人出的牌留在牌池。
explain-fighters-everyone = 只要出現平手，這次有出牌的人不管大小都要參加戰爭。
explain-peace = 和平：最小的牌贏得牌池，最小的牌平手才會爆發戰爭。
explain-count = 達到時間或回合上限時，會先打完這一回合。如果並列領先，就繼續打。
help-pace-title = 步調由你決定
help-pace =
    { "**翻牌**" }會翻開你的牌。**快轉**會幫你翻到下一次戰爭。**自動**會一直幫你翻，直到你再按一次或自己翻牌。
    有人太慢？第一個人翻牌 5 秒後，再翻一次就能幫對方翻開。一分鐘沒動靜就會轉為自動，所以每場都打得完。
help-commands-title = 指令
help-commands =
    `/war challenge`、`/war open` 和 `/war tournament` 用來開始遊戲。加上 `mode:tactics` 就能自己選牌。
    `/war flip`、`/war status`、`/war bracket` 和 `/war forfeit` 在遊戲中使用。
    `/war daily` 每天一局，大家的牌都一樣。
    `/war leaderboard`、`/war stats`、`/war history` 和 `/war replay` 用來回顧戰績。
    `/war privacy` 是你的隱私設定。
help-fair-title = 公平發牌
help-fair = 發牌和每次洗牌的結果，在第一次翻牌前就決定好了。邀請上會顯示這副牌的指紋。對戰結束後，`/war replay` 會公開種子碼，並說明怎麼用它核對指紋。
hint-add-bot = 這個伺服器只有我的指令，我還沒加入，所以對戰不列入排名，也沒有討論串和錦標賽。管理員可以[邀請我加入](<{ $link }>)。

## Invitations

invite-challenge = ⚔️ { $name } 宣戰了！
invite-rematch = ⚔️ { $name } 想再來一場！
invite-open = 🃏 { $name } 開了一桌
invite-tournament = 🏆 { $name } 舉辦錦標賽
invite-ready = 準備完成
invite-waiting = *考慮中…*
invite-free-seat = 空位
invite-declined = { $name } 拒絕了。
invite-host-starts = { $name } 可以按「開始」，跟準備好的人先玩。
invite-host-must-start = 大家都回覆了。**{ $name }** 要按「開始」，才能跟準備好的人開打。
invite-entrants = **報名人數：{ $count }**（{ $fewest } 到 { $most } 人）
sign-up-host-starts = 由主辦人或管理員宣布開賽。
sign-up-starts = 📅 **{ $date }**（{ $when }）
sign-up-will-ping = 開賽前 { $minutes } 分鐘會通知參賽者報到。
sign-up-role = 也會通知 { $role }。
sign-up-check-in = 🏆 { $name } 的錦標賽開放報到
sign-up-starts-soon = { $when } 開賽，有報到的人才能上場。也歡迎現場報名。
sign-up-held-up = ⏳ 這個頻道的另一個錦標賽一結束就開賽。
sign-up-checked-in = **已報到：{ $count } 人**，共 { $all } 人
final-rules = **決賽** · { $rules }
invite-expires = 開放到 { $time }（{ $when }）。
invite-length =
    { $taps ->
        [1] 手動玩最少只要按 { $taps } 下，大約 { $minutes } 分鐘。
       *[other] 手動玩大約要按 { $taps } 下，花 { $minutes } 分鐘。用「自動」更快。
    }
invite-change-mode = 變更模式
invite-unranked = 這場不列入排名：同樣的玩家之間每天最多算 { count-games }。
closed-declined-title = 挑戰遭到拒絕
closed-declined = { $name } 拒絕了。任何人都可以再用 `/war challenge` 挑戰。
closed-cancelled-title = 邀請已取消
closed-cancelled = { $name } 的邀請取消了。
closed-expired-title = 邀請已過期
closed-expired = { $name } 的邀請過期了，大家都沒有損失。
closed-replaced-title = 邀請已更新
closed-replaced = { $name } 送出了新的邀請。
closed-too-few-title = 錦標賽已取消
closed-too-few = { $name } 的錦標賽至少需要 { $fewest } 人，報到人數為 { $count } 人。
closed-moved-title = 開打囉！
closed-moved = { $names } 正在 { $thread } 對戰。
take-on-question = 你沒有參加那一場。要用同樣的規則，跟贏家 **{ $name }** 單挑嗎？
moved-down = ⬇️ 在下方繼續

## The board

title-round = 第 { $round } 回合
title-after-round = 第 { $round } 回合結束
title-war =
    { $depth ->
        [1] ⚔️ 戰爭！
        [2] 💥 雙重戰爭！
        [3] 🔥 三重戰爭！
       *[other] 🔥 戰爭 × { $depth }！
    }
title-war-over =
    { $depth ->
        [1] 戰爭分出勝負
        [2] 雙重戰爭分出勝負
        [3] 三重戰爭分出勝負
       *[other] { $depth } 重戰爭分出勝負
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 暫離
seat-out = 已出局
seat-forfeited = 已投降
seat-wars = 戰爭 { $won }/{ $target }
news-centre = 桌子中央的 { $count } 張牌歸下一位贏家。
news-centre-won = 包含桌子中央的 { $count } 張。
news-jump = ⏩ 快轉了 { $count } 回合：{ $gains }
news-jump-even = 沒有變化
news-round-won =
    { $name } 拿走 { count-cards }：
    { $best } 贏 { $second }。
news-round-recalled =
    上回合 { $name } 拿走 { $count } 張：
    { $best } 贏 { $second }。
news-war-recalled =
    上回合 { $name } 拿走 { $count } 張：
    全是戰利品。
news-war-won = 👑 { $name } 打贏戰爭，拿走 **{ count-cards }**：{ $best } 贏 { $second }。
news-walkover = 👑 { $name } 不戰而勝，拿走 **{ count-cards }**。
news-outlasts = { $name } 的牌也不夠，但能撐到最後。
news-tie =
    { $depth ->
        [1] { $names } 平手，{ $card } 對 { $card }。開戰啦！
       *[other] { $names } 又平手了，{ $card } 對 { $card }！
    }
news-everyone-fights = 全員參戰。
news-sitting-out = { $names } 不參加這次戰爭。
news-how-to-war = 下次翻牌：蓋 { $down } 張、翻 { $up } 張。
news-declare = { "**我 - 要 - 宣 - 戰！**" }
news-last-card = { $name } 的牌不夠打完戰爭，用最後一張應戰。
news-too-short =
    { $held ->
        [0] 💀 { $name } 沒有牌可以應戰，出局。
       *[other] 💀 戰爭需要 { $needed } 張牌，{ $name } 只剩 { $held } 張，出局。
    }
news-ran-out = 💀 { $name } 的牌輸光了。
news-forfeit = 🏳️ { $name } 投降，手上的牌移出遊戲。
news-pot-gone = { $name } 已經投降，牌池的 { count-cards }移出遊戲。
news-pot-left = 沒有人能應戰，{ count-cards }留在桌子中央。
news-captured =
    搶到 { $name } 蓋著的牌：
    { $cards }
news-prizes = 😱 裡面竟然有 **{ $prizes }**！
news-time-up = ⌛ 時間到！這是最後一回合。
news-shared-lead = ⚖️ 已達上限，但有人並列領先：繼續打到分出高下。
waiting = 正在等 { $names }。
waiting-slow = 正在等 { $names }。{ $waiter }：再按「翻牌」可代翻。
waiting-nobody = 牌桌正在自動進行。
waiting-make-up = ⌛ 時間到。為了補回等待的時間，延長到第 { $round } 回合。
waiting-countdown = 🔮 **誰會贏？** { $when } 開始。
status-pot = 牌池：{ $count } 張
status-rounds-left = 還剩 { $count } 回合
status-ends = { $when } 時間到
status-owed = 之後因等待延長 { $count } 回合
status-called-off = 若還有人沒動作，{ $when } 取消
footer-game = 對戰 { $id }
footer-fingerprint = 指紋 { $fingerprint }
footer-id = ID { $id }
aside-skip = 提示：「快轉」可跳到下次戰爭
aside-hurried = 已幫 { $names } 翻牌
aside-reshuffle = { $names } 重新洗牌
alt-table = 牌桌。{ $seats }
alt-seat = { $name } 翻開的牌：{ $cards }，持有 { count-cards }。
alt-no-card = 無
forfeit-confirm = 確定要投降嗎？這場會記為敗場。
forfeit-done = 你已經投降。
withdraw-confirm = 確定要棄賽嗎？已經開打的比賽會記為敗場。
leave-confirm = 確定要退出這份名單嗎？
begin-confirm = 不等預告的時間，現在就開賽嗎？開放報到後，只有完成報到的人能上場。
cancel-confirm = 確定要取消錦標賽嗎？頻道裡會公告是你取消的。
withdraw-done = 你已經棄賽。
dismissed = 已取消，沒有任何變更。
done = 完成了。

## The end

title-win = 🏆 { $name } 獲勝！
title-draw = 平手
title-stopped = 對戰已中止
title-called-off = 對戰已取消
last-round = 最後一回合：{ $best } 贏 { $second }，{ $name } 拿走 { $count } 張。
last-war = ⚔️ 最後一次戰爭：{ $best } 贏 { $second }，{ $name } 拿走 { $count } 張。
last-tie = ⚔️ 最後一回合：{ $names } 平手，{ $card } 對 { $card }。
ending-last-standing = 經過 { count-rounds }，只剩 { $name } 還有牌。
ending-too-short = { $names } 的牌不夠打完戰爭，{ $name } 在 { count-rounds }後勝出。
ending-wars = 經過 { count-rounds }，{ $name } 率先贏得 { count-wars }。
ending-rounds = 經過 { count-rounds }，{ $name } 的牌最多。
ending-time = 時間到，經過 { count-rounds }，{ $name } 的牌最多。
ending-made-up = 為了補回等待的時間，時間到之後又多打了一陣子。
ending-forfeit = { $quitter } 在 { count-rounds }後投降，由 { $name } 勝出。
ending-forfeit-early = { $quitter } 一回合都還沒打就投降，由 { $name } 勝出。
ending-draw = 經過 { count-rounds }，{ $names } 的牌同時用完。
ending-stopped = 管理員中止了這場對戰，沒有贏家。
ending-called-off = { $names } 在 { $minutes } 分鐘內都沒有動作，這場不計勝負。
absences = 💤 暫離：{ $names }
absence =
    { $count ->
        [0] { $name }（第 { $round } 回合起）
        [1] { $name }（第 { $round } 回合，隨機出牌 { $count } 次）
       *[other] { $name }（第 { $round } 回合起，隨機出牌 { $count } 次）
    }
field-seed = 種子碼
field-fingerprint = 整副牌的指紋
field-check = 自己驗證看看
check-source = `warbot` 是這個機器人背後的程式：[在這裡取得](<{ $link }>)。
check-ask-host = `warbot` 是這個機器人背後的程式。請向架設者索取原始碼，再到那個資料夾執行 `pip install .`。
summary-pot = 💰 最大牌池：{ count-cards }，由 { $name } 在第 { $round } 回合拿走
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的雙重戰爭
        [3] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的三重戰爭
       *[other] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的 { $depth } 重戰爭
    }
highlight-run = 🔥 最長連贏：{ $name }，{ $count } 回合
highlight-comeback = 📈 { $name } 從 { $dealt } 張輸到剩 { $count } 張，最後逆轉勝。
highlight-odds = 🎲 { $name } 在勝算只有 { $odds } 時逆轉勝。
highlight-war =
    { $depth ->
        [2] 💥 { $name } 在雙重戰爭中拿走 { count-cards }。
        [3] 💥 { $name } 在三重戰爭中拿走 { count-cards }。
       *[other] 💥 { $name } 在 { $depth } 重戰爭中拿走 { count-cards }。
    }
summary-lead = 🔁 領先互換：{ $count } 次
summary-low = 📉 最低潮：{ $name } 在第 { $round } 回合只剩 { count-cards }
remark-streak = ✨ { $name } 已經 { $count } 連勝。
remark-best-streak = ✨ { $name } 已經 { $count } 連勝，打破個人紀錄！
remark-biggest-pot = ✨ { $name } 打破個人紀錄：一口氣拿走 { count-cards }。
remark-comeback = ✨ { $name } 打破個人紀錄：只剩 { count-cards }還能逆轉勝。
remark-forfeit-counts = 勝場有效：已打滿 { $count } 回合，而且 { $name } 領先。
remark-forfeit-unearned = 敗場照算，但勝場不列入排名：必須打滿 { $count } 回合而且領先。
remark-never-acted = 勝場不列入排名：{ $name } 全程都沒有動作。
new-ranks = 📊 本季：{ $ranks }
remark-unranked = 不列入排名：超過同樣玩家之間每天 { count-games }的上限，但還是會計入戰績。
remark-unranked-here = 不列入本伺服器排名：超過同樣玩家之間每天 { count-games }的上限，但還是會計入戰績。
remark-unranked-globally = 不列入全球排行：超過同樣玩家之間每天 { count-games }的上限。
alt-chart = 每位玩家在 { count-rounds }中的張數走勢圖，並標出每次戰爭。
alt-victory = 第一名：{ $names }。附上最後翻開的牌、名次和 { count-rounds }的走勢圖。
title-deal = 發牌
footer-replay = 重播：第 { $round }/{ $last } 回合

## Tactics

tactics-goal = 戰術：自己選牌，分數高的獲勝
tactics-length = 大約出牌 12 次，花 3 分鐘。
tactics-prize = 獎勵：{ $points }
tactics-pot = 爭奪中：{ $cards }
seat-picked = ✅ 選好了
seat-choosing = 🤔 思考中
seat-awaited = *還沒到*
tactics-picked = 選了「{ $pick }」
tactics-drawn = 💤 隨機選了「{ $pick }」
tactics-how =
    牌大的拿走獎勵牌。
    出過的牌不收回，分數高的獲勝。
tactics-round-won =
    { $name } 拿下 { count-points }：
    { $best } 贏 { $second }
tactics-war-won =
    👑 { $name } 拿下 **{ count-points }**：
    戰爭中 { $best } 贏 { $second }
tactics-tie =
    { $first } 和 { $second } 平手：開戰！
    { count-points }留在牌池。
tactics-last-tie =
    { $first } 和 { $second } 平手：
    最後的 { count-points }沒人拿到。
tactics-prompt = 選一張你的牌，對手不會知道你選哪張。
tactics-face-down = 雙方都到了才會亮牌。
tactics-last-card = 最後一張牌會自動打出。
tactics-left = 剩餘分數：{ $count }
tactics-clock = { $when } 時間到
aside-drawn = 已幫 { $names } 隨機出牌
tactics-no-flip = 戰術模式要自己選牌：請按牌桌下方的**小**、**中**或**大**。
tactics-ending-points = { $name } 以 { count-points }之差獲勝。
tactics-ending-early = { $name } 領先 { count-points }，而能搶的只剩 { $left } 分。
tactics-ending-draw = 雙方都是 { count-points }。
alt-tactics-result = 最後分數：{ $scores }。附上每張獎勵牌由誰拿走。
tactics-help-title = 戰術模式玩法說明
tactics-help-intro = 這是可以自己選牌的「戰爭」。雙方各有三張公開的手牌，每回合翻開一張獎勵牌。兩人各自偷偷選一張，牌大的拿走獎勵牌。別為了一張 2 浪費你的 A。
tactics-help-rules =
    - 獎勵牌共 13 張，各值 2 到 14 分：J 是 11、Q 是 12、K 是 13、A 是 14。
    - 出過的牌不收回，雙方各補一張。每種點數每人都有一張。
    - 點數相同就是**戰爭**：獎勵牌留著，累積到下一回合。
tactics-help-end = - 分數高的獲勝。差距大到追不上時，就提前結束。
tactics-help-pace = 按**小**、**中**、**大**打出對應的手牌，選了就不能改。{ $seconds } 秒沒選會幫你隨機出牌；連續兩次之後就不再等你，直到你有動作為止。

## The daily deal

daily-name = 每日牌局 #{ $day }
daily-rule = 只有一次機會，排行 { $when } 截止
daily-rule-late = 昨日牌局，{ $when } 截止
daily-place = 📊 今天在本伺服器 { $count } 人中排**第 { $rank } 名**
daily-streak = 🔥 連續 { $count } 天
daily-next = 🃏 下一局 { $when } 開放。
daily-best = 每日牌局 #{ $day } 高手榜
daily-played = 本伺服器遊玩人數：{ $count }
daily-first =
    藍色的是你的牌。我們各選一張，牌大的拿走獎勵牌 { $prize }，價值 **{ count-points }**。
    每張牌只能出一次，獎勵牌共有 13 張，大牌記得留著搶高分。
daily-measure = 🎯 理論最高分是 **{ $best }**。你的成績贏過所有打法中的 **{ $share }**。
daily-perfect = 🎯 **完美！** 這就是理論最高分。
daily-late = 🕓 會計入連續天數和戰績，但不列入當天的排行。
daily-closed = 牌局 #{ $day } 的種子碼：{ $seed }
daily-score-of = { count-points }（理論最高 { $best } 分）
daily-table-empty = 這段期間這裡還沒有人完成每日牌局。快來搶頭香！
daily-share-meaning = 每天分數占當天理論最高分的百分比，加總計算
daily-help-end = - 跟我打滿 13 回合，你拿到的分數就是成績。
daily-help-pace = 不限時，只有一次機會。同一天大家的牌都一樣，你的出法相同，我的回應也相同。每局開放到隔天結束，補玩也能保住連續天數。
review-total = 撇開運氣，總共讓出 **{ $points }** 分的優勢
review-clean = ✨ **零失誤！** 沒有哪一手明顯吃虧，其餘都是運氣。
review-empty = 這位玩家沒有自己選過牌，沒辦法覆盤。
review-costs = 各回合損失的分數：{ $costs }
review-cost = 損失 { $points } 分
review-any-round = 查看任一回合
review-advice = 不該出 { $played }，該出 { $better }：{ $why }
review-best = { $played } 是最好的選擇，至少不比別張差。
review-close = 出 { $played } 也不錯，{ $better } 只好一點點。
review-drawn = 💤 這張牌是隨機出的。
review-chances = 對手可能會出：{ $cards }
review-chances-strong = 對面若是高手會出：{ $cards }
reason-win-it = 牌池值得搶，而這張能贏對手的 { $about }。
reason-tie-it = 這張能和對手的 { $about } 平手，把牌池留到戰爭再搶。
reason-cannot-win = 兩張連對手的 { $about } 都贏不了，不如丟小的。
reason-win-cheaper = 兩張都最多贏到對手的 { $about }，這樣還能留住大牌。
reason-likely-high = 對手很可能出 { $about } 這類大牌，要輸就用小牌輸。
reason-likely-low = 對手很可能出 { $about } 這類小牌，用這張就夠了。
reason-small-pot = 牌池分數不多，大牌該留著對付對手的 { $about }。
reason-needed-later = 大牌留到後面對付對手的 { $about } 比較划算。

## Watching

odds = 勝算：{ $seats }
call-question = 誰會贏？只能預測一次，選了就不能改。
call-made = 🔮 你看好 { $name }。
call-made-at = 🔮 你看好 { $name }，目前勝算 { $odds }。
calls-right = 🔮 猜中了：{ $names }
calls-forfeited = 🔮 這場因投降結束，預測都不算。
calls-no-result = 🔮 這場沒有結果，預測都不算。
calls-voided = 🔮 那一場的預測也一併作廢。
listing-title = 本伺服器進行中的遊戲
listing-game = ⚔️ { $names } · [觀戰]({ $link })
listing-unseen = ⚔️ { $channel } 的對戰
listing-open = 🃏 { $name } 的牌桌，{ $count } 人已入座 · [加入]({ $link })
listing-tournament = 🏆 { $name } 的錦標賽，{ $count } 人已報名 · [加入]({ $link })
listing-night = 🏆 每週遊戲之夜，{ $count } 人已報名 · [加入]({ $link })

## Badges

badges-earned = 🏅 { $names } 獲得 { $badges }
badges-held = 徽章：{ $count }/{ $all }
badges-complete = 你已經蒐集到所有徽章了。
badge-progress = { $count }/{ $goal }
badges-to-earn = { $name } 還沒拿到的徽章
badge-first-win = 首勝入袋
badge-first-win-how = 贏得一場對戰
badge-full-table = 以一敵三
badge-full-table-how = 在四人桌獲勝
badge-streak = 手氣正旺
badge-streak-how = 連勝 { $count } 場
badge-veteran = 沙場老將
badge-veteran-how = 打完 { $count } 場
badge-triple-war = 三重戰爭
badge-triple-war-how = 打贏一次三重戰爭
badge-ace-thief = 王牌大盜
badge-ace-thief-how = 在一次戰爭中搶到 { $count } 張 A
badge-long-shot = 跌破眼鏡
badge-long-shot-how = 勝算低於 { $count }% 時逆轉勝
badge-brink = 起死回生
badge-brink-how = 只剩 { $count } 張牌以下時逆轉勝
badge-bold-call = 慧眼識英雄
badge-bold-call-how = 猜中勝算 { $count }% 以下的贏家
badge-seer = 鐵口直斷
badge-seer-how = 猜中贏家 { $count } 次
badge-tournament = 冠軍
badge-tournament-how = 贏得一次錦標賽
badge-season = 登基稱王
badge-season-how = 賽季結束時排名第一

## Tournaments

bracket-title = 🏆 錦標賽
bracket-champion = 🏆 { $name } 奪下冠軍！
bracket-stopped = 錦標賽已中止
bracket-entrants = { $count } 人單淘汰賽，輸一場就出局。
bracket-round =
    { $matches ->
        [1] 決賽
        [2] 準決賽
       *[other] { $players } 強賽
    }
bracket-more = { $round }（續）
bracket-won = ✅ **{ $winner }** 擊敗 { $loser }
bracket-bye = ⏭️ { $name } 輪空
stage =
    { $matches ->
        [1] 決賽
        [2] 準決賽
       *[other] { $players } 強賽
    }
bracket-walkover = 🏳️ { $loser } 棄賽，**{ $winner }** 晉級
round-through = 晉級：{ $names }
bracket-withdrawn = 🏳️ 棄賽：{ $names }
bracket-held-up = ⏳ **下一場比賽要等這個頻道的對戰結束。** 那場的玩家可以按「自動」早點打完，用 `/war status` 可以查看戰況。
match-won = ➡️ { $name } 晉級：{ $round }。
match-final-won = 👑 { $name } 贏得決賽。
match-drawn = 這場比賽重新發牌再打一次。
champion-heading = 錦標賽
champion-of = 從 { $count } 人中脫穎而出，亞軍是 { $name }。
champion-alone = 從 { $count } 人中脫穎而出，決賽對手已棄賽。
champion-no-title = 因為沒有贏過任何有效的比賽，戰績不會增加冠軍頭銜。
alt-bracket = 錦標賽的賽程表。
proof-text = 抽籤結果和每場比賽的牌都來自同一組種子碼，它的指紋已公布在報名表上。
proof-later = 錦標賽結束後會在這裡公開。
night-title = 🏆 每週遊戲之夜
night-check-in = 🏆 遊戲之夜開放報到
night-holder = 👑 衛冕者：{ $name }
night-next = 📅 下次遊戲之夜：**{ $date }**
night-joined = 你已報名 **{ $date }** 的場次，到時候我會通知你報到。
night-off = 這次遊戲之夜取消
night-too-few = 至少需要 { $fewest } 人，報到人數為 { $count } 人。
night-missed = 那時候我不在線上。
night-skipped = { $name } 取消了 { $date } 的遊戲之夜，之後照常舉辦。
series-stopped-title = 每週遊戲之夜已停辦
series-stopped = 連續 { $count } 週人數不足。管理員可以用 `/war tournament` 重新開辦。
check-in-call = { $role } 開放報到囉！錦標賽 { $when } 開賽。
start-hint-zone = 請加上城市或時區，例如 Taipei 或 UTC+8
start-hint-range = 必須在 1 分鐘到 14 天之後
start-hint-time = 請輸入日期和時間，如 週五 20:00，或多久之後，如 2h

## Records

leaderboard-wins = 最多勝場
leaderboard-rate = 最高勝率
leaderboard-streak = 最高連勝
leaderboard-wars = 打贏最多戰爭
leaderboard-luck = 運氣最好
leaderboard-season = 第 { $season } 賽季
leaderboard-by-season = 依賽季
leaderboard-week = 本週
leaderboard-month = 本月
leaderboard-all = 不限期間
leaderboard-server = 本伺服器排行榜
leaderboard-global = 全球排行榜
leaderboard-page = 第 { $page }/{ $pages } 頁
leaderboard-empty = 還沒有人上榜。用 `/war challenge` 挑戰朋友，搶個頭香吧！
leaderboard-empty-rate = 還沒有人打滿 { $games } 場列入排名的對戰。用 `/war challenge` 挑戰朋友，搶個頭香吧！
leaderboard-empty-past = 那個賽季這裡沒有人上榜。
excluded-here = 🚫 管理員已將 { $name } 從本伺服器的排行榜除名。
score-rate = { count-games }，勝率 { $percent }%
score-streak = { $count } 連勝
luck-meaning = 運氣是指實際勝場比應得勝場多出多少
stats-title = { $name } 的戰績
stats-none = { $name } 在這裡還沒有打完的對戰。用 `/war challenge` 來一場吧。
stats-none-of-these = { $name } 在這裡還沒打完過這個模式的對戰。
stats-overall = 所有伺服器和私訊合計：{ $record }
stats-rank = 排名
stats-streak = 連續紀錄
stats-streaks = { $current }（最高 { $best }）
stats-form = 近況
stats-rate = 勝率
stats-unearned = 撿到的勝場
card-wins = 勝
card-losses = 敗
card-draws = 和
alt-card = { $name } 的戰績卡，內容和文字相同。
stats-wars = 戰爭獲勝次數
stats-pot = 最大牌池
stats-comeback = 最大逆轉
stats-from = 只剩 { count-cards }
stats-luck = 運氣
stats-titles = 錦標賽冠軍
stats-crowns = 賽季王冠
stats-rival = 頭號勁敵
stats-calls = 預測
stats-deals = 🃏 每日牌局
stats-share = 平均得分率（相對理論最高分）
stats-calls-right = { $made } 次猜中 { $right } 次
stats-boldest = 最冷門的一次勝算 { $odds }
stats-scope-server = 本伺服器的所有對戰；依本季勝場數排名
stats-scope-everywhere = 各處的所有對戰；依勝場數計算全球排名
stats-scope-shared = 和查詢者一起玩過的對戰
versus-none = 兩人還沒一起打完過任何一場。
versus-none-of-these = 兩人還沒一起打完過這個模式的對戰。
versus-games = 總共交手 { count-games }。
versus-neither = 平手或由其他人獲勝：{ $count } 場。
versus-form = { $name } 的近況：{ $form }
versus-streaks = 最長連勝：{ $first } { $mine } · { $second } { $theirs }
history-title = { $name } 最近的對戰
history-footer = 按數字就能重播那一場
history-win = 🏆 擊敗 { $names }
history-loss = ❌ 輸給 { $names }
history-draw = 🤝 和 { $names } 平手
mark-voided = 🚫 已作廢
mark-unranked = 不列入排名

## Moderators

settings-title = 「戰爭」設定
settings-saved = 「戰爭」設定已儲存
settings-text = 變更會套用到新的對戰。若要把指令限制在特定頻道或身分組，請到「伺服器設定 → 整合」。
settings-mode = 預設模式
settings-pictures = 圖片
settings-pictures-value =
    { $on ->
        [1] 開啟
       *[0] 關閉：只用文字
    }
settings-threads = 討論串
settings-cap = 每日上限
settings-cap-value = 每對玩家每天 { count-games }
settings-language = 語言
settings-season = 賽季
settings-channel = 結果公布
settings-channel-closed = 我沒辦法在那裡傳送訊息，請換一個 `channel`。
settings-daily = 每日牌局高手榜
settings-daily-value =
    { $on ->
        [1] 公布
       *[0] 不公布
    }
settings-zone = 時區
settings-nights = 下次遊戲之夜
settings-usage = 本伺服器遊玩狀況
settings-last-week = 上週
settings-role = 冠軍身分組
role-not-given = 要給予 { $role }，我需要「管理身分組」權限和位階比它高的身分組，而且它不能有任何管理權限。
role-needs-2fa = Discord 不讓我給予 { $role }：這個伺服器要求管理員啟用雙重驗證，所以我的架設者必須為自己的帳號開啟這項功能。
role-confirm = { $role } 還沒設定完成：有 { $count } 個頻道我看不到，無法確定它在那裡的權限。任何人都可能靠運氣贏得它，所以請確定它不會開放私人內容、在那裡也沒有管理權限，再按「確認」。
settings-usual = 預設規則
settings-usual-clear = 對戰本身的選項優先。用 `clear` 可以清除其中一項或全部。
settings-excluded = 已從排行榜除名
stop-confirm = 確定要中止嗎？
stop-choose = 要中止哪一個？
stop-own-game = 你也在那場對戰裡，所以這對你來說算投降。
stop-own-tournament = 你也有參加那個錦標賽，所以你會先棄賽，已經開打的比賽算輸。
stoppable-tournament = { $count } 人的錦標賽，連同所有比賽
stoppable-invitation = { $name } 的邀請
stoppable-sign-up = { $name } 主辦的錦標賽報名
stoppable-night = 單次遊戲之夜，之後照常舉辦
stoppable-series = 每週遊戲之夜，永久停辦
stopped = { $name } 中止了：
stopped-own = { $name } 自己也有參加，已先行退出。
gave-up-game = { $name } 自己也在這場對戰裡，無法中止，改為投降：
gave-up-tournament = { $name } 退出這個錦標賽，冠軍因此出爐：
stopped-matches-count = 已經打完的比賽仍然有效。
void-confirm = 要將這場對戰從本伺服器的紀錄中作廢嗎？頻道裡會公告，之後也可以復原。
voided = { $name } 作廢了這場對戰，本伺服器不再計入：
voided-own-loss = 這是 { $name } 自己輸掉的一場。
restored = { $name } 恢復了這場對戰，重新計入紀錄：
void-undone = ~~這場對戰已作廢。~~ { $name } 已將它復原。
title-gone = 🏆 { $name } 也因此失去那次錦標賽的冠軍頭銜。
title-back = 🏆 { $name } 拿回那次錦標賽的冠軍頭銜。
crown-moved = 👑 第 { $season } 賽季的王冠改由 { $names } 持有。
crown-vacant = 👑 第 { $season } 賽季的王冠目前從缺。
crowns-more = 👑 另有 { $count } 個賽季的王冠易主。
role-moved = { $role } 改由 { $names } 持有。
excluded = { $name } 將 { $player } 從本伺服器的排行榜除名。
included = { $name } 讓 { $player } 回到本伺服器的排行榜。
season-confirm = 要結束第 { $season } 賽季嗎？第一名會獲得王冠，賽季排行榜則重新計算。這個動作無法復原。
season-done = 新賽季開始了。
season-title = 👑 第 { $season } 賽季落幕
season-crowned =
    { $count ->
        [1] { $names } 以 { $wins } 勝奪下王冠。
       *[other] { $names } 各拿 { $wins } 勝，共享王冠。
    }
season-empty = 沒有人贏過列入排名的對戰，王冠從缺。
season-next = 第 { $season } 賽季現在開跑。上一季的排行可以用 `/war leaderboard season:{ $last }` 查看。
season-ends = 本季 { $when } 結束。
season-role = 王冠得主同時獲得 { $role }。
champions-title = 👑 歷屆冠軍
champions-none = 這裡還沒有出現過賽季冠軍。
alt-podium = 頒獎台。名次由高到低：{ $names }。
podium-more = 還有 { $count } 人

## Privacy

privacy-title = 你的隱私
privacy-text =
    我們儲存了你的這些資料：Discord ID、使用者名稱和暱稱，玩過的對戰、錦標賽和每日牌局（地點、時間、跟誰玩、過程與結果），你的預測，徽章和王冠，排行榜除名紀錄，最近的邀請，以及下方的設定。機器人無法讀取你的訊息。

    這些資料只用來進行遊戲和保存戰績。機器人被移出伺服器 30 天後，該伺服器的資料就會刪除。
privacy-choices = 你的設定
privacy-challenges =
    { $on ->
        [1] 別人不能挑戰你。你還是可以加入牌桌，也可以挑戰別人。
       *[0] 別人可以挑戰你。
    }
privacy-hidden =
    { $on ->
        [1] 你不會顯示在全球排行榜上。
       *[0] 你的使用者名稱可能會出現在全球排行榜上。
    }
privacy-download = 這是所有已儲存、和你有關的資料。
privacy-delete-confirm =
    要在所有伺服器刪除以下全部資料嗎？這個動作無法復原。
    - 你的 ID 和名稱
    - 你的對戰（{ $games }）、徽章（{ $badges }）、王冠（{ $crowns }）和冠軍頭銜（{ $titles }）
    - 你的預測，以及每日牌局的成績和連續天數
    - 你的拒絕挑戰和隱藏設定：之後別人就能挑戰你，新的對戰也會顯示在全球排行榜上
    對手的戰績會保留，其中的你會顯示為「{ former-player }」。
privacy-deleted = 你的資料已經刪除。

## Refusals

refusal-no-game = 這裡沒有對戰，用 `/war challenge` 或 `/war open` 開一場吧。
refusal-game-elsewhere = 你的對戰在 { $channel }，請到那裡繼續。
refusal-only-watching = 你在[這場對戰]({ $game })沒有牌可以出，可以觀戰，或用 `/war challenge` 挑戰朋友。
refusal-not-begun = 還沒開始喔，請使用[邀請]({ $game })上的按鈕。
refusal-no-match = 你現在沒有比賽要打，可以先看看[錦標賽]({ $game })，賽程表上有每場比賽的連結。
refusal-just-ended = 這裡的上一場已經結束，來看看結果吧。
refusal-not-your-game = 你沒有參加這一場，可以按「預測」猜贏家，或到空著的頻道用 `/war challenge` 挑戰朋友。
refusal-game-over = 那一場已經結束，請到空著的頻道用 `/war challenge` 再開一場。
refusal-already-out = 你已經出局了，輕鬆觀戰吧。
refusal-no-winner = 那一場沒有贏家可以挑戰，請到空著的頻道用 `/war challenge` 挑戰朋友。
refusal-seat-is-out = 那位玩家已經出局，請選還在場上的人。
refusal-calls-closed = 那一場已經結束，下一場再來預測吧。
refusal-calls-foregone = 那一場大勢已定，等戰況更接近的場次再預測吧。
refusal-players-cannot-call = 只有觀眾才能預測，你就專心拿下這一場吧。
refusal-busy = 這個頻道已經有[對戰在進行]({ $game })，請等它結束或換個頻道。
refusal-busy-no-thread = 這個頻道已經有[對戰在進行]({ $game })，而 Discord 暫時不讓我開討論串，請過幾分鐘再試或換個頻道。
refusal-yourself = 你不能挑戰自己，請選一位朋友，想一個人玩就選我。
refusal-other-bot = 其他機器人不能玩，請選一位真人，想一個人玩就選我。
refusal-named-twice = 你選了 { $name } 兩次，請再試一次，每個人只選一次。
refusal-cannot-see = { $name } 看不到這個頻道，請到對方看得到的頻道挑戰。
refusal-not-in-server = { $name } 不在這個伺服器，請選這裡的成員。
refusal-timed-out = { $name } 正被禁言，沒辦法回應，請等禁言結束再挑戰。
refusal-only-us-here = 這個聊天室只有你和我看得到，你可以在這裡挑戰我，或到朋友也在的聊天室挑戰對方。
refusal-no-challenges = { $name } 不接受挑戰，但你可以用 `/war open` 開一桌等對方加入。
refusal-pestering = { $name } 沒有接受你最近的三次挑戰，請等十分鐘，或用 `/war open` 開一桌。
refusal-not-invited = 這是給別人的挑戰，你可以到空著的頻道用 `/war challenge` 挑戰朋友。
refusal-own-challenge = 這是你發起的挑戰，請等對方回覆，或按「拒絕」收回。
refusal-too-late = 最後一個位子剛被搶走，你可以到空著的頻道用 `/war open` 另開一桌。
refusal-not-joined = 你還沒加入，想玩就按「加入」。
refusal-host-cannot-leave = 你是主辦人，不想玩了請按「取消」。
refusal-host-only = 只有主辦人能這麼做，請找 { $name }。
refusal-mode-agreed = 已經有人同意這套規則了，想換模式請重新送出邀請。
refusal-mode-changed = 主辦人剛換了模式，請先看過新規則，同意的話再按一次。
refusal-invitation-forgotten = 那個邀請太舊了，無法重送，請使用 `/war challenge` 或 `/war open`。
refusal-too-few = 至少需要 { $fewest } 人，請等更多人加入。
refusal-tournament-here = 這個頻道已經有錦標賽了，請等冠軍出爐或換個頻道。
refusal-tournament-begun = 錦標賽剛開始，你也在名單上，請上場比賽，或用 `/war forfeit` 棄賽。
refusal-no-tournament = 這裡沒有錦標賽，用 `/war tournament` 辦一個吧。
refusal-not-entered = 你已經不在那個錦標賽裡了，輕鬆觀戰吧。
refusal-match-to-come = 其他比賽打完後你會對上 { $names }，請等我通知。
refusal-rival-to-come = 你會對上 { $names } 之中晉級的人，請等我通知。
refusal-counting-down = 決賽還在倒數，給大家一點時間預測吧。
refusal-tactics-for-two = 戰術模式只能兩個人玩，請一對一，或換一個 `mode`。
refusal-tactics-has-no-options = 戰術模式沒有 **{ $option }** 選項，請把它拿掉，或換一個 `mode`。
refusal-already-picked = 你這回合已經選好了，不能再改，請等待開牌。
refusal-no-such-card = 你現在沒有這張牌，請選「小」或「大」。
refusal-no-luck-in-tactics = 只有「戰爭」才計算運氣，戰術模式請改用其他項目排名。
refusal-daily-over = 那天的牌局已經截止，用 `/war daily` 玩今天的吧。
refusal-daily-spent = 你在刪除資料前就開始過這一局了，請在 UTC 午夜過後再來玩下一局。
refusal-already-shared = 你已經在這裡分享過這個成績，想再分享請換個頻道。
refusal-daily-needs-server = 只有我加入的伺服器才有每日牌局排行，請到那些伺服器查詢。
refusal-daily-table-options = 每日牌局排行只依分數計算本伺服器的名次，所以除了把 `period` 設為本週或本月，請不要加其他選項。
refusal-not-your-rivalry = 那是另外兩個人的交手紀錄，不過你可以用 `/war challenge` 挑戰其中任何一位。
refusal-rival-not-found = Discord 不讓我查詢對方，請直接在 `/war challenge` 指定。
refusal-own-game-lost = 中止這一場會抹掉你自己的敗績，請讓它打完，或找其他管理員處理。
refusal-start-unreadable = 我看不懂這個時間，請在 `starts` 輸入日期和時間，例如 `Friday 20:00 Berlin` 或 `2027-01-08 20:00 UTC`，或輸入多久之後，例如 `45m` 或 `3d`。
refusal-start-no-time-zone = 我不知道你的時區，請加上英文城市名稱或 UTC 時差，例如 `20:00 Berlin` 或 `8pm UTC-5`，或請管理員在 `/war-admin settings` 設定 `zone`。
refusal-zone-unknown = 我不認得這個時區，或是符合的不只一個，請輸入大城市的英文名稱，例如 `Chicago`，或 UTC 時差，例如 `UTC-6`。
refusal-start-no-time = 你還沒寫幾點，請加上時間，例如 `20:00` 或 `8pm`。
refusal-start-ambiguous = 這有兩種讀法，請寫明日期和時間，例如 `Friday 20:00`，或多久之後，例如 `+20h`。
refusal-start-says-every = 這裡只要填第一次的時間，想每週舉辦請加上 `repeat:weekly`。
refusal-needs-starts = 這個選項只適用於事先預告的錦標賽，請同時在 `starts` 輸入日期和時間。
refusal-repeat-needs-zone = 每週遊戲之夜要以某個地方的時間為準，請在 `starts` 輸入日期、時間和時區，例如 `Friday 20:00 Berlin`。
refusal-series-here = 這個頻道已經有每週遊戲之夜了，請先用 `/war-admin end` 停辦，或換個頻道。
refusal-series-over = 那個每週遊戲之夜已經停辦，請用 `/war tournament` 另外辦錦標賽。
refusal-night-under-way = 遊戲之夜正在進行，請等冠軍出爐後再報名下一次。
refusal-ping-not-yours = 我只會提及你自己在這裡也能提及的身分組，而且不會提及所有人，請換一個 `ping`。
refusal-ping-not-mine = 我沒有權限在這裡提及那個身分組，請在它的設定中允許任何人提及，或換一個 `ping`。
refusal-start-no-unit = 看不出這是分鐘、小時還是天，請加上單位，例如 `45m`、`2h` 或 `3d`。
refusal-start-out-of-range = 開賽時間必須在 1 分鐘到 { $days } 天之後，請選這個範圍內的時間。
refusal-too-many-announced = 你已經在這裡預告了 { $count } 個錦標賽，請取消一個或等它開賽。
refusal-needs-server = 錦標賽只能在有我的伺服器舉辦，請[邀請我加入伺服器](<{ $link }>)，再到那裡試試。
refusal-replies-private = 在這個伺服器開的對戰只有你看得到，請找管理員[邀請我加入](<{ $link }>)，或改在私訊裡玩。
refusal-cannot-post = 我需要自己在這裡貼出比賽，請找管理員給我「檢視頻道」、「傳送訊息」和「嵌入連結」權限。
refusal-stale-button = 這個按鈕已經失效，請找比較新的訊息，或重新執行指令。
refusal-stale-command = 這個指令已經更新，請重新啟動 Discord 再試一次。
refusal-slow-down = 太快了，我跟不上，請過 { $seconds } 秒再試。
refusal-too-many-games = { $name } 已經有 { $count } 場在進行，要先打完一場才行。
refusal-rematch-begun = 新的一場已經開始，請到 { $channel } 繼續。
refusal-starting = 那一場正要開始，請稍等一下。
refusal-needs-bot = 這個伺服器只有我的指令，我還沒加入，請先找管理員[邀請我加入](<{ $link }>)。
refusal-unreadable-game = 這場的資料已損毀或來自較新的版本，我無法讀取，請告訴我的架設者，或用 `/war challenge` 重開一場。
refusal-no-such-game = 我沒辦法顯示那一場給你看，請從建議清單或 `/war history` 挑一場。
refusal-replay-live = 那一場還在進行，請等結束後再來。
refusal-bot-record = 機器人沒有戰績，請改選一位真人。
refusal-versus-self = 交手紀錄需要兩個不同的人，請改選別人。
refusal-others-private = 在這裡我只能顯示你自己的交手紀錄，請到他們玩的伺服器查詢。
refusal-no-such-season = 這個伺服器目前是第 { $season } 賽季，請選這一季或更早的賽季。
refusal-season-alone = 只有伺服器自己的排行榜才分賽季，請在那裡使用 `season`，不要同時指定其他期間或範圍。
refusal-still-playing = 你還有對戰或錦標賽沒打完，請等結束後再按「確認」。
refusal-admins-only = 這需要「管理伺服器」權限，請找這個伺服器的管理員。
refusal-cannot-post-results = 我沒辦法在那個頻道公布結果，請選一個我們都看得到、而且我能傳送訊息和嵌入連結的 `channel`。
refusal-channel-in-use = 我會在那裡自動發文，請指定另一個 `channel`，或一併關閉 `seasons` 和 `daily`。
refusal-role-unassignable = 那個身分組沒有人能給予，請另外建立一個給冠軍。
refusal-role-has-powers = 那個身分組有管理權限，而任何人都可能靠運氣獲勝，請選沒有管理權限的。
refusal-role-above-you = 你自己無法給予那個身分組，請找有「管理身分組」權限、位階也比它高的人。
refusal-nothing-to-end = 這裡沒有進行中的遊戲，請到對戰所在的頻道或討論串使用。
refusal-nothing-to-void = 本伺服器的紀錄裡沒有這個編號的已結束對戰，請從建議清單挑一場。
refusal-already-voided = 那一場已經作廢了，想恢復請加上 `undo:True`。
refusal-not-voided = 那一場仍然有效，不需要復原。
refusal-already-excluded = { $name } 已經從排行榜除名了，想恢復請加上 `undo:True`。
refusal-not-excluded = { $name } 沒有被除名，名單可以在 `/war-admin settings` 查看。
error-database = 我暫時讀不到紀錄，請稍後再試。
error-unexpected = 我這邊出了點問題，已經記錄下來，請再試一次，或用 `/war status` 查看對戰。
