### Simplified Chinese: model-written, and follows en.ftl.
### The game and a war are both 战争, one game is 对局, a match is 比赛, the pot is 牌池, and a prize is 奖励牌.
### One card 胜 another, never 大于, as the lower wins in peace. Buttons are named in “”.

## Basics

language-name = 简体中文
decimal-mark = .
percent = { $number }%
list-comma = 、
list-and = { $first } 和 { $last }
list-or = { $first }，或{ $last }
list-more = { $names } 及另外 { $count } 人
sentence = { $words }。
sentence-gap = { "" }
with-note = { $words }（{ $note }）
labelled = { $label }：{ $value }
versus = { $first } vs { $second }
former-player = 已注销玩家
thread-name = 战争：{ $names }
thread-table = 🏆 锦标赛：{ $number } 号桌

## Cards and counts

card-letters = JQKA
card-joker = 王
card-name =
    { $value ->
        [11] J
        [12] Q
        [13] K
        [14] A
        [15] 王
       *[other] { $value }
    }
count-cards = { $count } 张牌
count-games = { $count } 局
count-wins = { $count } 胜
count-losses = { $count } 负
count-draws = { $count } 平
count-wars = { $count } 场战争
count-points = { $count } 分
count-players = { $count } 人
count-deals = { $count } 期
count-aces = { $count } 张 A
count-jokers = { $count } 张王
count-rounds = { $rounds } 回合

## Commands

command-war = 玩纸牌游戏“战争”
command-challenge = 挑战我或最多三个人，来一局“战争”
command-open = 开一桌，这里的人都能加入
command-tournament = 举办 3 到 64 人的单败淘汰锦标赛
command-bracket = 调出本频道的对阵表或报名表
command-daily = 玩今天的战术牌局，人人同一副牌
command-flip = 翻开你的牌
command-status = 把牌桌调到这里，不翻牌
command-forfeit = 本局认输，或退出锦标赛
command-help = 查看玩法和本桌规则
command-leaderboard = 看看谁排在前面
command-stats = 查看玩家战绩或两人的交手记录
command-history = 查看玩家最近的对局
command-replay = 逐回合回放已结束的对局，并验证发牌
command-privacy = 查看保存了你的哪些数据，调整隐私设置
command-war-admin = 管理本服务器的“战争”游戏
command-settings = 查看或修改本服务器的设置
command-end = 终止本频道的对局、锦标赛或邀请
command-exclude = 将某人移出本服务器的排行榜，或恢复其排名
command-void = 作废一场已结束的对局，不计入本服务器战绩
command-season = 为本赛季榜首加冕，并开启新赛季
menu-challenge = 发起“战争”挑战
option-opponent = 和谁玩；一个人玩就选我
option-opponent2 = 第三位玩家
option-opponent3 = 第四位玩家
option-players = 座位数（默认 4 个，战术模式 2 个）
option-mode = 如何决出胜负
option-jokers = 加入两张王，比 A 大
option-addition = 每次翻两张牌，点数相加
option-winnings = 赢来的牌放在哪里
option-short = 牌不够打战争时怎么办
option-fighters = 哪些人参加战争
option-wars = 先赢下这么多场战争的人获胜
option-rounds = 打满这么多回合时，牌最多的人获胜
option-down = 战争时扣几张牌
option-peace = 最小的牌获胜
option-minutes = 满这么多分钟时，牌最多的人获胜；0 为不限时
option-tournament-mode = 每场比赛如何决出胜负（默认闪电）
option-tournament-rounds = 打满这么多回合时，牌最多的人赢下比赛
option-starts = 预告开赛时间：周五 20:00 Shanghai、明天 20:00、45m 或 2h
option-playing = 选 False 则你自己不参赛
option-final = 决赛如何决出胜负（未指定规则时为快速）
option-repeat = 每周举办（需要“管理服务器”权限）
option-ping = 开始签到时提及一次的身份组
option-by = 按什么排名
option-period = 统计哪段时间的对局
option-scope = 本服务器或全球
option-season = 往届赛季的编号
option-player = 查看谁的对局（默认是你自己）
option-versus = 显示与此人的交手记录
option-records-mode = 全部对局，或仅战术
option-leaderboard-mode = 全部对局、仅战术或每日牌局
option-private = 仅自己可见
option-game = 选择对局，或输入编号
option-void-game = 选择对局，或输入牌桌下方的编号
option-void-undo = 恢复已作废的对局
option-exclude-player = 选择成员；若已离开，请粘贴其 ID
option-exclude-undo = 恢复其排名
option-settings-mode = 未指定模式时使用的模式
option-settings-pictures = 显示图片，或仅用文字
option-settings-threads = 何时为对局单独创建子区
option-settings-cap = 同样两人每天最多几局计入排名
option-settings-language = 公开消息的语言
option-settings-clear = 要清除的设置
option-settings-seasons = 赛季何时结束
option-settings-channel = 发布赛季领奖台和每日牌局前几名的频道
option-settings-role = 由每个赛季的冠军接手的身份组
option-settings-daily = 发布昨天每日牌局的前三名
option-settings-zone = 锦标赛开赛时间的时区，如 Shanghai 或 UTC+8
choice-mode-classic = 经典：赢得所有牌，或 15 分钟后牌最多
choice-mode-quick = 快速：先赢 3 场战争
choice-mode-blitz = 闪电：15 回合后牌最多
choice-mode-marathon = 马拉松：赢得所有牌，不限时
choice-mode-tactics = 战术：双人对决，自己选牌
choice-winnings-shuffle = 另放一堆，需要时再洗
choice-winnings-bottom = 按顺序放到牌堆底
choice-winnings-mixed = 洗过再放到牌堆底
choice-short-lose = 直接出局
choice-short-last-card = 用最后一张牌应战
choice-fighters-tied = 仅打平的人
choice-fighters-everyone = 本次出牌的所有人
choice-by-wins = 胜场
choice-by-rate = 胜率（至少 10 局）
choice-by-streak = 最高连胜
choice-by-wars = 战争获胜数
choice-by-luck = 运气
choice-period-season = 本赛季
choice-period-today = 今天
choice-period-week = 本周
choice-period-month = 本月
choice-period-all = 全部时间
choice-scope-server = 本服务器
choice-scope-global = 全球
choice-only-all = 全部对局
choice-only-tactics = 战术
choice-only-daily = 每日牌局
choice-threads-never = 从不
choice-threads-busy = 频道被占用时
choice-threads-always = 总是
choice-language-auto = 跟随本服务器的 Discord 语言
choice-seasons-manual = 手动结束
choice-seasons-weekly = 每周结束
choice-seasons-monthly = 每月结束
choice-repeat-once = 仅一次
choice-repeat-weekly = 每周
choice-clear-rules = 全部默认规则
choice-clear-channel = 结果发布频道
choice-clear-role = 冠军身份组
choice-clear-zone = 时区
choice-clear-one = 单条默认规则：{ $name }

## Buttons

button-accept = 接受
button-decline = 拒绝
button-open = 开一桌
button-help = 玩法
button-join = 加入
button-check-in = 签到
button-bracket = 对阵表
button-proof = 验证抽签
button-leave = 退出
button-add-bot = 添加机器人
button-remove-bot = 移除机器人
button-begin = 开始
button-cancel = 取消
button-flip = 翻牌
button-ready = 我来了
button-skip = 快进
button-auto = 托管
button-forfeit = 认输
button-predict = 预测
button-confirm = 确认
button-dismiss = 取消
button-stop = 终止 { $number }
button-undo = 撤销
button-game-over = 对局结束
button-rematch = 再来一局
button-again = 再次挑战
button-play-bot = 人机对战
button-take-on = 挑战
button-run-again = 再办一届
button-join-next = 报名下一期
button-skip-night = 取消本期
button-stop-series = 永久停办
button-replay = 回放
button-start = 验证发牌
button-back = 上一回合
button-next = 下一回合
button-end = 结局
button-war-back = 上一场战争
button-war-next = 下一场战争
button-summary = 总结
button-badges = 我的待解锁徽章
button-champions = 历届冠军
button-tactics-only = 仅战术
button-daily = 玩今日牌局
button-share = 分享
button-review = 复盘
button-review-other = 复盘 { $name }
button-table = 今日榜单
button-yesterday = 昨日牌局
pick-low = 小
pick-middle = 中
pick-high = 大
button-previous-page = 上一页
button-next-page = 下一页
button-refuse-challenges =
    { $on ->
        [1] 允许挑战
       *[0] 拒绝挑战
    }
button-hide =
    { $on ->
        [1] 在全球榜显示
       *[0] 在全球榜隐藏
    }
button-download = 下载我的数据
button-delete = 删除我的数据

## Rules in a line

goal = 获胜条件：{ $goals }
goal-all-cards = 赢得所有牌
goal-wars = 先赢 { count-wars }
goal-rounds = 满 { $count } 回合时牌最多
goal-minutes = 满 { $count } 分钟时牌最多
rule-jokers = 带王
rule-addition = 加法：翻两张
rule-winnings-bottom = 赢来的牌放到牌堆底
rule-winnings-mixed = 赢来的牌洗过再放到牌堆底
rule-short-last-card = 最后一张牌也能应战
rule-fighters-everyone = 每场战争全员参加
rule-down = 战争时扣 { $down } 张
rule-peace = 和平：最小的赢

## Help

hello-title = 👋 大家好！来一局“战争”吗？
hello-text = 我这儿有两种玩法，一种拼手气，一种拼脑力。**战争**全凭运气，2 到 4 人玩：开一桌，或用 { $challenge } 挑战朋友或我。**战术**则由你自己选牌：先一个人试试今日牌局吧，人人都是同一副牌。
help-title = “战争”怎么玩
help-no-embeds = 下面没有内容？请在 Discord 的“设置 → 聊天”中开启**显示嵌入内容并预览网站链接**。
winning-card =
    { $peace ->
        [1] 最小
       *[0] 最大
    }
help-intro = 整副牌背面朝上发完。每回合所有人翻开自己最上面的牌，{ winning-card }的通吃。若{ winning-card }的牌打平，就爆发**战争**：再扣几张牌，重新比一次，赢家全部拿走。
help-this-table = 本桌规则
help-usual-rules = 这里的默认规则
war-down = 扣 { $down } 张
explain-plain = A 最大，不比花色。战争时{ war-down }，翻 1 张。
explain-addition = 加法：翻两张牌，点数相加（J 为 11，Q 为 12，K 为 13，A 为 14）。战争时{ war-down }，翻 2 张。
explain-jokers = 两张王都算 15 点，比 A 大，彼此不分大小。
explain-winnings-shuffle = 赢来的牌另放一堆，原来的牌堆用完后洗匀接着用。
explain-winnings-bottom = 赢来的牌放到你的牌堆底，你自己的牌在先。发牌后不再洗牌。
explain-winnings-mixed = 每次赢下的牌池先洗匀，再放到你的牌堆底。
explain-short-lose = 牌不够打完一场战争，你就出局。
explain-short-last-card = 牌不够打战争时，有几张放几张，用最后一张应战。
explain-fighters-tied = 只有打平的人参加战争，其他人出的牌留在牌池里。
explain-fighters-everyone = 一旦打平，本次出牌的人不论牌面大小，都要参加战争。
explain-peace = 和平：最小的牌赢走牌池，最小的牌打平才爆发战争。
explain-count = 到达时间或回合上限时，先打完当前回合。若并列领先，则继续打。
help-pace-title = 节奏由你定
help-pace =
    { "**翻牌**" }翻开你的牌。**快进**替你翻到下一场战争。**托管**会一直替你翻，直到你再点一次或自己翻牌。
    有人太慢？第一个人翻牌 5 秒后，再翻一次就能替对方翻开。一分钟没动静会自动托管，所以每局都能打完。
help-commands-title = 命令
help-commands =
    `/war challenge`、`/war open` 和 `/war tournament` 用来开局。加上 `mode:tactics` 就能自己选牌。
    `/war flip`、`/war status`、`/war bracket` 和 `/war forfeit` 在对局中使用。
    `/war daily` 每天一局，人人同一副牌。
    `/war leaderboard`、`/war stats`、`/war history` 和 `/war replay` 用来回顾战绩。
    `/war privacy` 是你的隐私设置。
help-fair-title = 公平发牌
help-fair = 发牌和每次洗牌的结果，在第一次翻牌前就已确定。邀请上会显示这副牌的指纹。对局结束后，`/war replay` 会公开种子，并说明如何用它核对指纹。
hint-add-bot = 本服务器只有我的命令，还没有添加我，所以对局不计排名，也没有子区和锦标赛。管理员可以[添加我](<{ $link }>)。

## Invitations

invite-challenge = ⚔️ { $name } 宣战了！
invite-rematch = ⚔️ { $name } 想再来一局！
invite-open = 🃏 { $name } 开了一桌
invite-tournament = 🏆 { $name } 发起了锦标赛
invite-ready = 已准备
invite-waiting = *考虑中…*
invite-free-seat = 空位
invite-declined = { $name } 拒绝了。
invite-host-starts = { $name } 可以点“开始”，和已准备的人先玩。
invite-host-must-start = 大家都已回复。需要 **{ $name }** 点“开始”，才能和已准备的人开局。
invite-entrants = **已报名：{ $count } 人**（{ $fewest } 到 { $most } 人）
sign-up-host-starts = 由房主或管理员宣布开赛。
sign-up-starts = 📅 **{ $date }**（{ $when }）
sign-up-will-ping = 开赛前 { $minutes } 分钟会提醒报名者签到。
sign-up-role = 也会提醒 { $role }。
sign-up-check-in = 🏆 { $name } 的锦标赛开始签到
sign-up-starts-soon = { $when } 开赛，已签到的人才能上场。没报名的也欢迎加入。
sign-up-held-up = ⏳ 本频道的另一个锦标赛一结束就开赛。
sign-up-checked-in = **已签到：{ $count } 人**，共 { $all } 人
final-rules = **决赛** · { $rules }
invite-expires = { $time } 前有效（{ $when }）。
invite-length =
    { $taps ->
        [1] 手动玩最少只需点 { $taps } 次，约 { $minutes } 分钟。
       *[other] 手动玩约需点 { $taps } 次，用时 { $minutes } 分钟。托管更快。
    }
invite-change-mode = 更换模式
invite-unranked = 本局不计排名：相同玩家之间每天最多计 { count-games }。
closed-declined-title = 挑战被拒绝
closed-declined = { $name } 拒绝了。谁都可以用 `/war challenge` 重新挑战。
closed-cancelled-title = 邀请已取消
closed-cancelled = { $name } 的邀请已取消。
closed-expired-title = 邀请已过期
closed-expired = { $name } 的邀请已过期，谁都没有损失。
closed-replaced-title = 邀请已更新
closed-replaced = { $name } 发出了新的邀请。
closed-too-few-title = 锦标赛已取消
closed-too-few = { $name } 的锦标赛至少需要 { $fewest } 人，实际签到 { $count } 人。
closed-moved-title = 开局啦！
closed-moved = { $names } 正在 { $thread } 对局。
take-on-question = 你没有参加那一局。要按同样的规则，和赢家 **{ $name }** 单挑吗？
moved-down = ⬇️ 在下方继续

## The board

title-round = 第 { $round } 回合
title-after-round = 第 { $round } 回合结束
title-war =
    { $depth ->
        [1] ⚔️ 战争！
        [2] 💥 双重战争！
        [3] 🔥 三重战争！
       *[other] 🔥 战争 × { $depth }！
    }
title-war-over =
    { $depth ->
        [1] 战争胜负已分
        [2] 双重战争胜负已分
        [3] 三重战争胜负已分
       *[other] { $depth } 重战争胜负已分
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 挂机
seat-out = 已出局
seat-forfeited = 已认输
seat-wars = 战争 { $won }/{ $target }
news-centre = 桌中央的 { $count } 张牌归下一位赢家。
news-centre-won = 含桌中央的 { $count } 张。
news-jump = ⏩ 快进了 { $count } 回合：{ $gains }
news-jump-even = 没有变化
news-round-won =
    { $name } 拿下 { count-cards }：
    { $best } 胜 { $second }。
news-round-recalled =
    上回合 { $name } 拿下 { $count } 张：
    { $best } 胜 { $second }。
news-war-recalled =
    上回合 { $name } 拿下 { $count } 张：
    都是战利品。
news-war-won = 👑 { $name } 赢得战争，拿下 **{ count-cards }**：{ $best } 胜 { $second }。
news-walkover = 👑 { $name } 不战而胜，拿下 **{ count-cards }**。
news-outlasts = { $name } 的牌也不够，但能撑到最后。
news-tie =
    { $depth ->
        [1] { $names } 打平，{ $card } 对 { $card }。开战！
       *[other] { $names } 再次打平，{ $card } 对 { $card }！
    }
news-everyone-fights = 全员参战。
news-sitting-out = { $names } 不参加这场战争。
news-how-to-war = 下次翻牌：扣 { $down } 张，翻 { $up } 张。
news-declare = { "**我 - 要 - 宣 - 战！**" }
news-last-card = { $name } 的牌不够打完战争，用最后一张应战。
news-too-short =
    { $held ->
        [0] 💀 { $name } 无牌应战，出局。
       *[other] 💀 战争需要 { $needed } 张牌，{ $name } 只剩 { $held } 张，出局。
    }
news-ran-out = 💀 { $name } 的牌输光了。
news-forfeit = 🏳️ { $name } 认输，所持的牌移出本局。
news-pot-gone = { $name } 已认输，牌池里的 { count-cards }移出本局。
news-pot-left = 无人能应战，{ count-cards }留在桌中央。
news-captured =
    缴获 { $name } 扣着的牌：
    { $cards }
news-prizes = 😱 里面居然有 **{ $prizes }**！
news-time-up = ⌛ 时间到！这是最后一回合。
news-shared-lead = ⚖️ 已到上限，但有人并列领先：继续打到分出高下。
waiting = 等待 { $names }。
waiting-slow = 等待 { $names }。{ $waiter }：再点“翻牌”可代翻。
waiting-nobody = 牌桌正在自动进行。
waiting-make-up = ⌛ 时间到。为补回等待的时间，加打到第 { $round } 回合。
waiting-countdown = 🔮 **谁会赢？** { $when } 开始。
status-pot = 牌池：{ $count } 张
status-rounds-left = 还剩 { $count } 回合
status-ends = { $when } 时间到
status-owed = 之后因等待加打 { $count } 回合
status-called-off = 若仍有人未操作，{ $when } 取消
footer-game = 对局 { $id }
footer-fingerprint = 指纹 { $fingerprint }
footer-id = ID { $id }
aside-skip = 提示：“快进”直达下一场战争
aside-hurried = 已替 { $names } 翻牌
aside-reshuffle = { $names } 重新洗牌
alt-table = 牌桌。{ $seats }
alt-seat = { $name } 亮出的牌：{ $cards }，持有 { count-cards }。
alt-no-card = 无
forfeit-confirm = 确定认输吗？本局将记为一负。
forfeit-done = 你已认输。
withdraw-confirm = 确定退赛吗？已经开始的比赛将记为一负。
leave-confirm = 确定退出这份名单吗？
begin-confirm = 不等预告的时间，现在就开赛吗？签到开始后，只有已签到的人能上场。
cancel-confirm = 确定取消锦标赛吗？频道里会告知是你取消的。
withdraw-done = 你已退赛。
dismissed = 已取消，没有任何改动。
done = 已完成。

## The end

title-win = 🏆 { $name } 获胜！
title-draw = 平局
title-stopped = 对局已终止
title-called-off = 对局已取消
last-round = 最后一回合：{ $best } 胜 { $second }，{ $name } 拿下 { $count } 张。
last-war = ⚔️ 最后一场战争：{ $best } 胜 { $second }，{ $name } 拿下 { $count } 张。
last-tie = ⚔️ 最后一回合：{ $names } 打平，{ $card } 对 { $card }。
ending-last-standing = { count-rounds }后，只剩 { $name } 还有牌。
ending-too-short = { $names } 的牌不够打完战争，{ $name } 在 { count-rounds }后胜出。
ending-wars = { $name } 用 { count-rounds }率先赢下 { count-wars }。
ending-rounds = { count-rounds }后，{ $name } 的牌最多。
ending-time = 时间到，{ count-rounds }后 { $name } 的牌最多。
ending-made-up = 为补回等待的时间，计时结束后加打了一段。
ending-forfeit = { $quitter } 在 { count-rounds }后认输，{ $name } 胜出。
ending-forfeit-early = { $quitter } 一回合没打就认输了，{ $name } 胜出。
ending-draw = { count-rounds }后，{ $names } 的牌同时用完。
ending-stopped = 管理员终止了本局，没有赢家。
ending-called-off = { $names } 在 { $minutes } 分钟内没有操作，本局不计胜负。
absences = 💤 挂机：{ $names }
absence =
    { $count ->
        [0] { $name }（第 { $round } 回合起）
        [1] { $name }（第 { $round } 回合，随机出牌 { $count } 次）
       *[other] { $name }（第 { $round } 回合起，随机出牌 { $count } 次）
    }
field-seed = 种子
field-fingerprint = 整副牌的指纹
field-check = 亲自验证
check-source = `warbot` 是本机器人背后的程序：[点此获取](<{ $link }>)。
check-ask-host = `warbot` 是本机器人背后的程序。请向运营者索取源代码，然后在该文件夹中运行 `pip install .`。
summary-pot = 💰 最大牌池：{ count-cards }，由 { $name } 在第 { $round } 回合拿下
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的双重战争
        [3] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的三重战争
       *[other] ⚔️ { count-wars }；最激烈的是第 { $round } 回合的 { $depth } 重战争
    }
highlight-run = 🔥 最长连赢：{ $name }，{ $count } 回合
highlight-comeback = 📈 { $name } 从 { $dealt } 张输到只剩 { $count } 张，最终翻盘。
highlight-odds = 🎲 { $name } 在胜算只有 { $odds } 时逆转获胜。
highlight-war =
    { $depth ->
        [2] 💥 { $name } 在双重战争中拿下 { count-cards }。
        [3] 💥 { $name } 在三重战争中拿下 { count-cards }。
       *[other] 💥 { $name } 在 { $depth } 重战争中拿下 { count-cards }。
    }
summary-lead = 🔁 领先易手：{ $count } 次
summary-low = 📉 最低谷：{ $name } 在第 { $round } 回合只剩 { count-cards }
remark-streak = ✨ { $name } 已经 { $count } 连胜。
remark-best-streak = ✨ { $name } 已经 { $count } 连胜，刷新个人纪录！
remark-biggest-pot = ✨ { $name } 刷新个人纪录：一次拿下 { count-cards }。
remark-comeback = ✨ { $name } 刷新个人纪录：只剩 { count-cards }时翻盘。
remark-forfeit-counts = 胜场有效：已打满 { $count } 回合，且 { $name } 领先。
remark-forfeit-unearned = 负场照记，但胜场不计排名：须打满 { $count } 回合且处于领先。
remark-never-acted = 胜场不计排名：{ $name } 全程没有操作。
new-ranks = 📊 本赛季：{ $ranks }
remark-unranked = 不计排名：超过了相同玩家之间每天 { count-games }的上限，但仍计入战绩。
remark-unranked-here = 不计本服务器排名：超过了相同玩家之间每天 { count-games }的上限，但仍计入战绩。
remark-unranked-globally = 不计入全球榜：超过了相同玩家之间每天 { count-games }的上限。
alt-chart = 各玩家在 { count-rounds }中的牌数走势图，标出了每场战争。
alt-victory = 第一名：{ $names }。附最后翻开的牌、名次和 { count-rounds }的走势图。
title-deal = 发牌
footer-replay = 回放：第 { $round }/{ $last } 回合

## Tactics

tactics-goal = 战术：自己选牌，得分高者胜
tactics-length = 约出牌 12 次，用时 3 分钟。
tactics-prize = 奖励：{ $points }
tactics-pot = 争夺中：{ $cards }
seat-picked = ✅ 已出牌
seat-choosing = 🤔 思考中
seat-awaited = *还没来*
tactics-picked = 选了“{ $pick }”
tactics-drawn = 💤 随机选了“{ $pick }”
tactics-how =
    牌大的拿走奖励牌。
    出过的牌不收回，得分高者胜。
tactics-round-won =
    { $name } 拿下 { count-points }：
    { $best } 胜 { $second }
tactics-war-won =
    👑 { $name } 拿下 **{ count-points }**：
    战争中 { $best } 胜 { $second }
tactics-tie =
    { $first } 与 { $second } 打平：开战！
    { count-points }留在牌池。
tactics-last-tie =
    { $first } 与 { $second } 打平：
    最后的 { count-points }无人获得。
tactics-prompt = 选一张你的牌，对手看不到你的选择。
tactics-face-down = 双方到齐后才亮牌。
tactics-last-card = 最后一张牌自动打出。
tactics-left = 剩余分数：{ $count }
tactics-clock = { $when } 时间到
aside-drawn = 已替 { $names } 随机出牌
tactics-no-flip = 战术模式要自己选牌：请点牌桌下方的**小**、**中**或**大**。
tactics-ending-points = { $name } 以 { count-points }的优势获胜。
tactics-ending-early = { $name } 领先 { count-points }，而可争夺的只剩 { $left } 分。
tactics-ending-draw = 双方同为 { count-points }。
alt-tactics-result = 最终得分：{ $scores }。附每张奖励牌的归属。
tactics-help-title = 战术模式怎么玩
tactics-help-intro = 这是可以自己选牌的“战争”。双方各持三张明牌，每回合翻开一张奖励牌。两人各自暗选一张，牌大的拿走奖励牌。别为了一张 2 浪费你的 A。
tactics-help-rules =
    - 奖励牌共 13 张，分值 2 到 14：J 为 11，Q 为 12，K 为 13，A 为 14。
    - 出过的牌不收回，双方各补一张。每种点数每人各有一张。
    - 点数相同即为**战争**：奖励牌留下，累加到下一回合。
tactics-help-end = - 得分高者胜。分差大到追不上时，对局提前结束。
tactics-help-pace = 点**小**、**中**、**大**打出对应的手牌，选定后不能更改。{ $seconds } 秒未选会替你随机出牌；连续两次后就不再等你，直到你重新操作。

## The daily deal

daily-name = 每日牌局第 { $day } 期
daily-rule = 仅一次机会，榜单 { $when } 截止
daily-rule-late = 昨日牌局，{ $when } 截止
daily-place = 📊 今天在本服务器 { $count } 人中排**第 { $rank } 名**
daily-streak = 🔥 连续 { $count } 天
daily-next = 🃏 下一期 { $when } 开放。
daily-best = 每日牌局第 { $day } 期高手榜
daily-played = 本服务器参与人数：{ $count }
daily-first =
    蓝色的是你的牌。你我各选一张，牌大的拿走奖励牌 { $prize }，值 **{ count-points }**。
    每张牌只能出一次，奖励牌共 13 张，大牌要留着抢高分。
daily-measure = 🎯 理论最高 **{ $best }** 分。你的成绩超过了所有打法中的 **{ $share }**。
daily-perfect = 🎯 **完美！** 这就是理论最高分。
daily-late = 🕓 计入连续天数和战绩，但不进入当天的榜单。
daily-closed = 第 { $day } 期的种子：{ $seed }
daily-score-of = { count-points }（理论最高 { $best } 分）
daily-table-empty = 这段时间这里还没人完成每日牌局。快来当第一个！
daily-share-meaning = 每天的得分占当天理论最高分的百分比，累加计算
daily-help-end = - 和我打满 13 回合，你的得分就是成绩。
daily-help-pace = 不限时，只有一次机会。同一天所有人的牌都一样，你的出法相同，我的应对也相同。每期开放到第二天结束，补玩也能保住连续天数。
review-total = 不算运气，共让出 **{ $points }** 分优势
review-clean = ✨ **零失误！** 没有哪一手明显吃亏，剩下的全是运气。
review-empty = 这位玩家没有自己选过牌，无从复盘。
review-costs = 各回合损失的分数：{ $costs }
review-cost = 损失 { $points } 分
review-any-round = 查看任意回合
review-advice = 不该出 { $played }，该出 { $better }：{ $why }
review-best = { $played } 是最佳选择，或至少不比别的差。
review-close = 出 { $played } 没问题，{ $better } 只是略好一点。
review-drawn = 💤 这张牌是随机出的。
review-chances = 对手可能出：{ $cards }
review-chances-strong = 对面若是高手会出：{ $cards }
reason-win-it = 牌池值得一争，而它能赢对手的 { $about }。
reason-tie-it = 它能与对手的 { $about } 打平，把牌池留到战争再争。
reason-cannot-win = 两张连对手的 { $about } 都赢不了，不如垫小的。
reason-win-cheaper = 两张都最多赢到对手的 { $about }，这样还能省下大牌。
reason-likely-high = 对手多半会出 { $about } 这样的大牌，不如用小牌输。
reason-likely-low = 对手多半会出 { $about } 这样的小牌，用它就够了。
reason-small-pot = 牌池分少，大牌该留着对付对手的 { $about }。
reason-needed-later = 大牌留到后面对付对手的 { $about } 更划算。

## Watching

odds = 胜算：{ $seats }
call-question = 谁会赢？只能预测一次，选定后不能更改。
call-made = 🔮 你看好 { $name }。
call-made-at = 🔮 你看好 { $name }，当前胜算 { $odds }。
calls-right = 🔮 猜中了：{ $names }
calls-forfeited = 🔮 本局因认输结束，预测均不计。
calls-no-result = 🔮 本局没有结果，预测均不计。
calls-voided = 🔮 对该局的预测也一并作废。
listing-title = 本服务器正在进行
listing-game = ⚔️ { $names } · [观战]({ $link })
listing-unseen = ⚔️ { $channel } 中的对局
listing-open = 🃏 { $name } 的牌桌，{ $count } 人已入座 · [加入]({ $link })
listing-tournament = 🏆 { $name } 的锦标赛，{ $count } 人已报名 · [加入]({ $link })
listing-night = 🏆 每周游戏之夜，{ $count } 人已报名 · [加入]({ $link })

## Badges

badges-earned = 🏅 { $names } 解锁了 { $badges }
badges-held = 徽章：{ $count }/{ $all }
badges-complete = 你已集齐所有徽章。
badge-progress = { $count }/{ $goal }
badges-to-earn = { $name } 的待解锁徽章
badge-first-win = 旗开得胜
badge-first-win-how = 赢下一局
badge-full-table = 以一敌三
badge-full-table-how = 在四人桌获胜
badge-streak = 势如破竹
badge-streak-how = 连胜 { $count } 局
badge-veteran = 身经百战
badge-veteran-how = 打完 { $count } 局
badge-triple-war = 三重战争
badge-triple-war-how = 赢下一场三重战争
badge-ace-thief = 夺 A 神偷
badge-ace-thief-how = 在一场战争中缴获 { $count } 张 A
badge-long-shot = 一匹黑马
badge-long-shot-how = 胜算低于 { $count }% 时逆转获胜
badge-brink = 绝处逢生
badge-brink-how = 只剩 { $count } 张牌或更少时翻盘
badge-bold-call = 慧眼识珠
badge-bold-call-how = 猜中胜算不超过 { $count }% 的赢家
badge-seer = 预言家
badge-seer-how = 猜中赢家 { $count } 次
badge-tournament = 冠军
badge-tournament-how = 赢得一届锦标赛
badge-season = 加冕为王
badge-season-how = 赛季结束时位居榜首

## Tournaments

bracket-title = 🏆 锦标赛
bracket-champion = 🏆 { $name } 夺冠！
bracket-stopped = 锦标赛已终止
bracket-entrants = { $count } 人淘汰赛，输一场就出局。
bracket-round =
    { $matches ->
        [1] 决赛
        [2] 半决赛
       *[other] { $players } 强赛
    }
bracket-more = { $round }（续）
bracket-won = ✅ **{ $winner }** 战胜 { $loser }
bracket-bye = ⏭️ { $name } 轮空
stage =
    { $matches ->
        [1] 决赛
        [2] 半决赛
       *[other] { $players } 强赛
    }
bracket-walkover = 🏳️ { $loser } 退赛，**{ $winner }** 晋级
round-through = 晋级：{ $names }
bracket-withdrawn = 🏳️ 退赛：{ $names }
bracket-held-up = ⏳ **下一场比赛要等本频道的对局结束。** 该局玩家可以点“托管”尽快打完，用 `/war status` 可以查看该局。
match-won = ➡️ { $name } 晋级：{ $round }。
match-final-won = 👑 { $name } 赢下决赛。
match-drawn = 本场比赛重新发牌再打。
champion-heading = 锦标赛
champion-of = 在 { $count } 人中笑到最后，亚军是 { $name }。
champion-alone = 在 { $count } 人中笑到最后，决赛对手已退赛。
champion-no-title = 由于没有赢下任何有效比赛，战绩中不增加冠军头衔。
alt-bracket = 锦标赛对阵表。
proof-text = 抽签结果和每场比赛的牌都由同一个种子决定，它的指纹已在报名表上公布。
proof-later = 锦标赛结束后在此公开。
night-title = 🏆 每周游戏之夜
night-check-in = 🏆 游戏之夜开始签到
night-holder = 👑 卫冕冠军：{ $name }
night-next = 📅 下一期游戏之夜：**{ $date }**
night-joined = 你已报名 **{ $date }** 这一期，到时我会提醒你签到。
night-off = 本期游戏之夜已取消
night-too-few = 至少需要 { $fewest } 人，实际签到 { $count } 人。
night-missed = 当时我不在线。
night-skipped = { $name } 取消了 { $date } 的游戏之夜，之后照常举办。
series-stopped-title = 每周游戏之夜已停办
series-stopped = 连续 { $count } 周人数不足。管理员可以用 `/war tournament` 重新开办。
check-in-call = { $role } 开始签到啦！锦标赛 { $when } 开赛。
start-hint-zone = 请加上城市或时区，如 Shanghai 或 UTC+8
start-hint-range = 须在 1 分钟到 14 天之后
start-hint-time = 请填日期和时间，如 周五 20:00，或多久之后，如 2h

## Records

leaderboard-wins = 胜场榜
leaderboard-rate = 胜率榜
leaderboard-streak = 连胜榜
leaderboard-wars = 战争获胜榜
leaderboard-luck = 运气榜
leaderboard-season = 第 { $season } 赛季
leaderboard-by-season = 按赛季
leaderboard-week = 本周
leaderboard-month = 本月
leaderboard-all = 全部时间
leaderboard-server = 本服务器排行榜
leaderboard-global = 全球排行榜
leaderboard-page = 第 { $page }/{ $pages } 页
leaderboard-empty = 还没有人上榜。用 `/war challenge` 挑战朋友，抢个第一！
leaderboard-empty-rate = 还没有人打满 { $games } 局计入排名的对局。用 `/war challenge` 挑战朋友，抢个第一！
leaderboard-empty-past = 那个赛季这里无人上榜。
excluded-here = 🚫 管理员已将 { $name } 移出本服务器的排行榜。
score-rate = { count-games }，胜率 { $percent }%
score-streak = { $count } 连胜
luck-meaning = 运气是指实际胜场比应得胜场多出多少
stats-title = { $name } 的战绩
stats-none = { $name } 在这里还没有打完的对局。用 `/war challenge` 来一局吧。
stats-none-of-these = { $name } 在这里还没有打完过此模式的对局。
stats-overall = 所有服务器和私信合计：{ $record }
stats-rank = 排名
stats-streak = 连续纪录
stats-streaks = { $current }（最高 { $best }）
stats-form = 近况
stats-rate = 胜率
stats-unearned = 白捡的胜场
card-wins = 胜
card-losses = 负
card-draws = 平
alt-card = { $name } 的战绩卡，内容与文字相同。
stats-wars = 战争获胜数
stats-pot = 最大牌池
stats-comeback = 最大翻盘
stats-from = 只剩 { count-cards }
stats-luck = 运气
stats-titles = 锦标赛冠军
stats-crowns = 赛季王冠
stats-rival = 头号对手
stats-calls = 预测
stats-deals = 🃏 每日牌局
stats-share = 平均得分率（相对理论最高分）
stats-calls-right = { $made } 次猜中 { $right } 次
stats-boldest = 最冷门的一次胜算 { $odds }
stats-scope-server = 本服务器的全部对局；按本赛季胜场排名
stats-scope-everywhere = 所有地方的全部对局；按胜场计全球排名
stats-scope-shared = 与查询者一起玩过的对局
versus-none = 两人还没有一起打完过一局。
versus-none-of-these = 两人还没有一起打完过此模式的对局。
versus-games = 共交手 { count-games }。
versus-neither = 平局或他人获胜：{ $count } 局。
versus-form = { $name } 的近况：{ $form }
versus-streaks = 最长连胜：{ $first } { $mine } · { $second } { $theirs }
history-title = { $name } 最近的对局
history-footer = 点数字即可回放对应的对局
history-win = 🏆 战胜 { $names }
history-loss = ❌ 负于 { $names }
history-draw = 🤝 战平 { $names }
mark-voided = 🚫 已作废
mark-unranked = 不计排名

## Moderators

settings-title = “战争”设置
settings-saved = “战争”设置已保存
settings-text = 改动对新对局生效。要把命令限定在某些频道或身份组，请前往“服务器设置 → 整合”。
settings-mode = 默认模式
settings-pictures = 图片
settings-pictures-value =
    { $on ->
        [1] 开启
       *[0] 关闭：仅文字
    }
settings-threads = 子区
settings-cap = 每日上限
settings-cap-value = 每对玩家每天 { count-games }
settings-language = 语言
settings-season = 赛季
settings-channel = 结果发布
settings-channel-closed = 我无法在那里发消息，请换一个 `channel`。
settings-daily = 每日牌局高手榜
settings-daily-value =
    { $on ->
        [1] 发布
       *[0] 不发布
    }
settings-zone = 时区
settings-nights = 下一期游戏之夜
settings-usage = 本服务器游玩情况
settings-last-week = 上周
settings-role = 冠军身份组
role-not-given = 要授予 { $role }，我需要“管理身份组”权限和一个比它高的身份组，而且它不能带有管理权限。
role-needs-2fa = Discord 不允许我授予 { $role }：本服务器要求管理员启用双重认证，所以我的运营者需要为自己的账号开启它。
role-confirm = { $role } 尚未设置：有 { $count } 个频道对我不可见，我无法确认它在那里的权限。任何人都可能凭运气赢得它，所以请只在它不会开放私密内容、在那里也没有管理权限时确认。
settings-usual = 默认规则
settings-usual-clear = 对局自己的选项优先。用 `clear` 可以清除其中一条或全部。
settings-excluded = 已移出排行榜
stop-confirm = 确定终止吗？
stop-choose = 要终止哪一个？
stop-own-game = 你也在那一局里，所以这对你来说算认输。
stop-own-tournament = 你也参加了那个锦标赛，所以你会先退赛，已经开始的比赛判负。
stoppable-tournament = { $count } 人的锦标赛及其所有比赛
stoppable-invitation = { $name } 的邀请
stoppable-sign-up = { $name } 发起的锦标赛报名
stoppable-night = 仅一期游戏之夜，之后照常举办
stoppable-series = 每周游戏之夜，永久停办
stopped = { $name } 终止了：
stopped-own = { $name } 本人也参加了，已先行退出。
gave-up-game = { $name } 本人在这一局里，无法终止，改为认输：
gave-up-tournament = { $name } 退出了这个锦标赛，冠军随之产生：
stopped-matches-count = 已打完的比赛仍然有效。
void-confirm = 要从本服务器的战绩中作废这一局吗？此操作会在频道里公告，可以撤销。
voided = { $name } 作废了这一局，它在本服务器不再计入战绩：
voided-own-loss = 这是 { $name } 自己输掉的一局。
restored = { $name } 恢复了这一局，它重新计入战绩：
void-undone = ~~这一局已作废。~~ { $name } 撤销了作废。
title-gone = 🏆 { $name } 随之失去该锦标赛的冠军头衔。
title-back = 🏆 { $name } 重获该锦标赛的冠军头衔。
crown-moved = 👑 第 { $season } 赛季的王冠现归 { $names }。
crown-vacant = 👑 第 { $season } 赛季的王冠现已空缺。
crowns-more = 👑 另有 { $count } 个赛季的王冠易主。
role-moved = { $role } 现归 { $names }。
excluded = { $name } 将 { $player } 移出了本服务器的排行榜。
included = { $name } 让 { $player } 重回本服务器的排行榜。
season-confirm = 要结束第 { $season } 赛季吗？榜首将获得王冠，赛季排行榜重新开始。此操作无法撤销。
season-done = 新赛季已开始。
season-title = 👑 第 { $season } 赛季落幕
season-crowned =
    { $count ->
        [1] { $names } 以 { $wins } 胜摘得王冠。
       *[other] { $names } 各取 { $wins } 胜，共享王冠。
    }
season-empty = 没有人赢过计入排名的对局，王冠空缺。
season-next = 第 { $season } 赛季现在开始。旧榜单可用 `/war leaderboard season:{ $last }` 查看。
season-ends = 本赛季 { $when } 结束。
season-role = 王冠得主同时获得 { $role }。
champions-title = 👑 历届冠军
champions-none = 这里还没有产生过赛季冠军。
alt-podium = 领奖台。从高到低：{ $names }。
podium-more = 另有 { $count } 人

## Privacy

privacy-title = 你的隐私
privacy-text =
    保存的与你有关的数据：你的 Discord ID、用户名和昵称，你玩过的对局、锦标赛和每日牌局（地点、时间、和谁玩、过程与结果），你的预测，你的徽章和王冠，被移出排行榜的记录，你最近的邀请，以及下面的设置。机器人无法读取你的消息。

    这些数据只用于运行游戏和记录战绩。机器人被移出服务器 30 天后，该服务器的数据会被删除。
privacy-choices = 你的设置
privacy-challenges =
    { $on ->
        [1] 别人不能挑战你。你仍可以加入牌桌，也可以挑战别人。
       *[0] 别人可以挑战你。
    }
privacy-hidden =
    { $on ->
        [1] 你已在全球排行榜上隐藏。
       *[0] 你的用户名可能出现在全球排行榜上。
    }
privacy-download = 这是保存的与你有关的全部数据。
privacy-delete-confirm =
    要在所有服务器中删除以下全部数据吗？此操作无法撤销。
    - 你的 ID 和名称
    - 你的对局（{ $games }）、徽章（{ $badges }）、王冠（{ $crowns }）和冠军头衔（{ $titles }）
    - 你的预测，以及每日牌局的成绩和连续天数
    - 你的拒绝挑战和隐藏设置：此后别人可以挑战你，新对局也会显示在全球排行榜上
    对手的战绩会保留，其中的你将显示为“{ former-player }”。
privacy-deleted = 你的数据已删除。

## Refusals

refusal-no-game = 这里没有对局，用 `/war challenge` 或 `/war open` 开一局吧。
refusal-game-elsewhere = 你的对局在 { $channel }，请到那里继续。
refusal-only-watching = 你在[这一局]({ $game })里没有牌可出，可以观战，或用 `/war challenge` 挑战朋友。
refusal-not-begun = 还没有开始，请使用[邀请]({ $game })上的按钮。
refusal-no-match = 你现在没有比赛要打，可以关注[锦标赛]({ $game })，对阵表里有每场比赛的链接。
refusal-just-ended = 这里的上一局已经结束，来看看结果吧。
refusal-not-your-game = 你没有参加这一局，可以点“预测”猜赢家，或到空闲频道用 `/war challenge` 挑战朋友。
refusal-game-over = 那一局已经结束，请到空闲频道用 `/war challenge` 再开一局。
refusal-already-out = 你已经出局了，安心观战吧。
refusal-no-winner = 那一局没有可挑战的赢家，请到空闲频道用 `/war challenge` 挑战朋友。
refusal-seat-is-out = 那位玩家已经出局，请选一位还在场上的。
refusal-calls-closed = 那一局已经结束，下一局再来预测吧。
refusal-calls-foregone = 那一局大局已定，等一局更胶着的再预测吧。
refusal-players-cannot-call = 只有观众才能预测，你就专心把它赢下来吧。
refusal-busy = 本频道已有[对局在进行]({ $game })，请等它结束或换个频道。
refusal-busy-no-thread = 本频道已有[对局在进行]({ $game })，而 Discord 暂时不让我创建子区，请过几分钟再试或换个频道。
refusal-yourself = 不能挑战自己，请选一位朋友，想一个人玩就选我。
refusal-other-bot = 其他机器人不能参加，请选一位真人，想一个人玩就选我。
refusal-named-twice = 你选了两次 { $name }，请重试，每人只选一次。
refusal-cannot-see = { $name } 看不到本频道，请到对方能看到的频道发起挑战。
refusal-not-in-server = { $name } 不在本服务器，请选一位这里的成员。
refusal-timed-out = { $name } 正被禁言，无法回应，请等禁言结束再挑战。
refusal-only-us-here = 这个聊天只有你我能看到，你可以在这里挑战我，或到和朋友共同的聊天里挑战对方。
refusal-no-challenges = { $name } 不接受挑战，但你可以用 `/war open` 开一桌等对方加入。
refusal-pestering = { $name } 没有接受你最近的三次挑战，请等十分钟，或用 `/war open` 开一桌。
refusal-not-invited = 这个挑战是发给别人的，你可以到空闲频道用 `/war challenge` 挑战朋友。
refusal-own-challenge = 这是你发起的挑战，请等待回应，或点“拒绝”撤回。
refusal-too-late = 最后一个座位刚被抢走，你可以到空闲频道用 `/war open` 另开一桌。
refusal-not-joined = 你还没有加入，想玩就点“加入”。
refusal-host-cannot-leave = 你是房主，不想玩了请点“取消”。
refusal-host-only = 只有房主能这样做，请找 { $name }。
refusal-mode-agreed = 已经有人同意了这套规则，想换模式请重新发邀请。
refusal-mode-changed = 房主刚换了模式，请先看新规则，同意的话再点一次。
refusal-invitation-forgotten = 那个邀请太久了，无法重发，请使用 `/war challenge` 或 `/war open`。
refusal-too-few = 至少需要 { $fewest } 人，请等更多人加入。
refusal-tournament-here = 本频道已有锦标赛，请等冠军产生或换个频道。
refusal-tournament-begun = 锦标赛刚刚开始，你已在名单中，请参加比赛，或用 `/war forfeit` 退赛。
refusal-no-tournament = 这里没有锦标赛，用 `/war tournament` 办一届吧。
refusal-not-entered = 你已不在那个锦标赛中，安心观战吧。
refusal-match-to-come = 其他比赛结束后你将对阵 { $names }，请等我提醒。
refusal-rival-to-come = 你将对阵 { $names } 中的晋级者，请等我提醒。
refusal-counting-down = 决赛还在倒计时，给大家留点时间预测吧。
refusal-tactics-for-two = 战术模式只能两个人玩，请一对一，或换一个 `mode`。
refusal-tactics-has-no-options = 战术模式没有 **{ $option }** 选项，请去掉它，或换一个 `mode`。
refusal-already-picked = 你本回合已经出牌，不能更改，请等待亮牌。
refusal-no-such-card = 你现在没有这张牌，请选“小”或“大”。
refusal-no-luck-in-tactics = 只有“战争”才统计运气，战术模式请按其他指标排名。
refusal-daily-over = 那天的牌局已经截止，用 `/war daily` 玩今天的吧。
refusal-daily-spent = 你在删除数据前已经开始过这一期，请在 UTC 零点后再来玩下一期。
refusal-already-shared = 你已在这里分享过这个成绩，想再分享请换个频道。
refusal-daily-needs-server = 只有添加了我的服务器才有每日牌局榜单，请到那样的服务器里查看。
refusal-daily-table-options = 每日牌局榜单只按得分统计本服务器，所以除了把 `period` 设为本周或本月，请不要填其他选项。
refusal-not-your-rivalry = 那是另外两人的交手记录，不过你可以用 `/war challenge` 挑战其中任何一位。
refusal-rival-not-found = Discord 不让我查找对方，请在 `/war challenge` 中直接指定。
refusal-own-game-lost = 终止这一局会抹掉你自己的败绩，请让它打完，或找其他管理员处理。
refusal-start-unreadable = 我看不懂这个时间，请在 `starts` 中填日期和时间，如 `Friday 20:00 Berlin` 或 `2027-01-08 20:00 UTC`，或填多久之后，如 `45m` 或 `3d`。
refusal-start-no-time-zone = 我不知道你的时区，请加上英文城市名或 UTC 偏移，如 `20:00 Berlin` 或 `8pm UTC-5`，或请管理员在 `/war-admin settings` 中设置 `zone`。
refusal-zone-unknown = 我不认识这个时区，或它对应不止一个时区，请填大城市的英文名，如 `Chicago`，或 UTC 偏移，如 `UTC-6`。
refusal-start-no-time = 还没写几点，请加上时间，如 `20:00` 或 `8pm`。
refusal-start-ambiguous = 这有两种读法，请写明日期和时间，如 `Friday 20:00`，或多久之后，如 `+20h`。
refusal-start-says-every = 这里只填第一期的时间，想每周举办请加上 `repeat:weekly`。
refusal-needs-starts = 该选项只适用于提前预告的锦标赛，请同时在 `starts` 中填日期和时间。
refusal-repeat-needs-zone = 每周游戏之夜要以某一地的时间为准，请在 `starts` 中填日期、时间和时区，如 `Friday 20:00 Berlin`。
refusal-series-here = 本频道已有每周游戏之夜，请先用 `/war-admin end` 停办，或换个频道。
refusal-series-over = 那个每周游戏之夜已经停办，请用 `/war tournament` 另办锦标赛。
refusal-night-under-way = 本期游戏之夜正在进行，请等冠军产生后再报名下一期。
refusal-ping-not-yours = 我只提及你自己在这里也能提及的身份组，而且不会提及所有人，请换一个 `ping`。
refusal-ping-not-mine = 我无权在这里提及该身份组，请在它的设置中允许任何人提及，或换一个 `ping`。
refusal-start-no-unit = 分不清这是分钟、小时还是天，请加上单位，如 `45m`、`2h` 或 `3d`。
refusal-start-out-of-range = 开赛时间须在 1 分钟到 { $days } 天之后，请在这个范围内选择。
refusal-too-many-announced = 你已在这里预告了 { $count } 个锦标赛，请取消一个或等它开赛。
refusal-needs-server = 锦标赛只能在有我的服务器里举办，请[把我添加到服务器](<{ $link }>)后在那里再试。
refusal-replies-private = 在本服务器开局只有你自己看得到，请让管理员[添加我](<{ $link }>)，或到私信里玩。
refusal-cannot-post = 我需要自己在这里发布比赛，请让管理员给我“查看频道”“发送消息”和“嵌入链接”权限。
refusal-stale-button = 这个按钮已经失效，请找更新的消息，或重新运行命令。
refusal-stale-command = 这个命令已有变动，请重启 Discord 后再试。
refusal-slow-down = 太快了，我跟不上，请 { $seconds } 秒后再试。
refusal-too-many-games = { $name } 已有 { $count } 局在进行，得先打完一局。
refusal-rematch-begun = 新的一局已经开始，请到 { $channel } 继续。
refusal-starting = 那一局马上开始，请稍等。
refusal-needs-bot = 本服务器只有我的命令，还没有添加我，请先让管理员[添加我](<{ $link }>)。
refusal-unreadable-game = 这一局的数据已损坏或来自更新的版本，我无法读取，请告诉我的运营者，或用 `/war challenge` 重开一局。
refusal-no-such-game = 我无法向你显示那一局，请从候选列表或 `/war history` 中选择。
refusal-replay-live = 那一局还在进行，请结束后再来。
refusal-bot-record = 机器人没有战绩，请选一位真人。
refusal-versus-self = 交手记录需要两个不同的人，请另选一位。
refusal-others-private = 在这里我只能显示你自己的交手记录，请到他们玩的服务器里查询。
refusal-no-such-season = 本服务器目前是第 { $season } 赛季，请选这个或更早的赛季。
refusal-season-alone = 只有服务器自己的排行榜才分赛季，请在那里使用 `season`，不要同时指定其他时间段或范围。
refusal-still-playing = 你还有对局或锦标赛没打完，请结束后再点“确认”。
refusal-admins-only = 这需要“管理服务器”权限，请找本服务器的管理员。
refusal-cannot-post-results = 我无法在那个频道发布结果，请选一个你我都能看到、且允许我发送消息和嵌入链接的 `channel`。
refusal-channel-in-use = 我要在那里自动发布消息，请另选一个 `channel`，或同时关闭 `seasons` 和 `daily`。
refusal-role-unassignable = 那个身份组谁都无法授予，请为冠军新建一个。
refusal-role-has-powers = 那个身份组带有管理权限，而任何人都可能凭运气获胜，请选一个没有管理权限的。
refusal-role-above-you = 你自己无权授予那个身份组，请找有“管理身份组”权限且身份组比它高的人。
refusal-nothing-to-end = 这里没有正在进行的游戏，请到对局所在的频道或子区使用。
refusal-nothing-to-void = 本服务器的战绩里没有这个编号的已结束对局，请从候选列表中选择。
refusal-already-voided = 那一局已经作废，想恢复请加上 `undo:True`。
refusal-not-voided = 那一局仍然有效，无需撤销。
refusal-already-excluded = { $name } 已被移出排行榜，想恢复请加上 `undo:True`。
refusal-not-excluded = { $name } 没有被移出排行榜，名单可在 `/war-admin settings` 中查看。
error-database = 我暂时读不到记录，请稍后再试。
error-unexpected = 我这边出了点问题，已记入日志，请重试，或用 `/war status` 查看对局。
