### Japanese: model-written, and follows en.ftl.
### The game and a war are both 戦争, the pot is 場札, a player's pile is 山札, and the fingerprint is ハッシュ.
### Names have no honorific. Buttons are named in 「」.

## Basics

language-name = 日本語
decimal-mark = .
percent = { $number }%
list-comma = 、
list-and = { $first }と{ $last }
list-or = { $first }、または{ $last }
list-more = { $names }ほか{ $count }人
sentence = { $words }。
sentence-gap = { "" }
with-note = { $words }（{ $note }）
labelled = { $label }：{ $value }
versus = { $first } vs { $second }
former-player = 元プレイヤー
thread-name = 戦争：{ $names }
thread-table = 🏆 第{ $number }テーブル

## Cards and counts

card-letters = JQKA
card-joker = ジョーカー
card-name =
    { $value ->
        [11] ジャック
        [12] クイーン
        [13] キング
        [14] エース
        [15] ジョーカー
       *[other] { $value }
    }
count-cards = { $count }枚
count-games = { $count }戦
count-wins = { $count }勝
count-losses = { $count }敗
count-draws = { $count }引き分け
count-wars = 戦争{ $count }回
count-points = { $count }点
count-players = { $count }人
count-deals = { $count }回
count-aces = エース{ $count }枚
count-jokers = ジョーカー{ $count }枚
count-rounds = { $rounds }ラウンド

## Commands

command-war = トランプゲーム「戦争」で遊ぶ
command-challenge = 3人までの相手、またはボットに対戦を申し込む
command-open = 誰でも参加できるテーブルを開く
command-tournament = 3〜64人のトーナメントを開く
command-bracket = このチャンネルのトーナメント表や参加受付を表示する
command-daily = 全員共通の配札で、今日のデイリー戦（戦術）に挑む
command-flip = 自分のカードをめくる
command-status = カードをめくらずに、盤面をここに表示する
command-forfeit = 対戦を降参する、またはトーナメントを棄権する
command-help = 遊び方と、このテーブルのルール
command-leaderboard = ランキングを見る
command-stats = プレイヤーの戦績や、2人の対戦成績を見る
command-history = プレイヤーの最近の対戦を見る
command-replay = 終わった対戦を振り返り、配札を検証する
command-privacy = 保存されている自分のデータと、その設定
command-war-admin = このサーバーの「戦争」を管理する
command-settings = このサーバーの設定を確認・変更する
command-end = このチャンネルの対戦、トーナメント、募集を中止する
command-exclude = メンバーをこのサーバーのランキングから除外する、または戻す
command-void = 終わった対戦をこのサーバーの記録から取り消す
command-season = 今シーズンの1位を表彰し、新シーズンを始める
menu-challenge = 「戦争」で対戦する
option-opponent = 対戦相手（1人で遊ぶならこのボットを指定）
option-opponent2 = 3人目のプレイヤー
option-opponent3 = 4人目のプレイヤー
option-players = 席数（省略すると4、戦術は2）
option-mode = 勝敗の決め方
option-jokers = エースより強いジョーカーを2枚加える
option-addition = 2枚めくって合計で勝負する
option-winnings = 獲得したカードの行き先
option-short = 戦争でカードが足りないときの扱い
option-fighters = 戦争に参加する人
option-wars = 戦争にこの回数だけ先に勝った人の勝ち
option-rounds = このラウンド数の後、枚数が最も多い人の勝ち
option-down = 戦争で伏せるカードの枚数
option-peace = 最も小さいカードが勝つ
option-minutes = 制限時間（分）。終了時に枚数が最も多い人の勝ち。0で無制限
option-tournament-mode = 各試合の勝敗の決め方（省略するとブリッツ）
option-tournament-rounds = このラウンド数の後、枚数が多い人が試合に勝つ
option-starts = 開始時刻を予告：金曜日 20:00 Tokyo、45m、2hなど
option-playing = Falseにすると自分は参加しない
option-final = 決勝の勝敗の決め方（ルールの指定がなければクイック）
option-repeat = 毎週開催する（サーバー管理権限が必要）
option-ping = チェックイン時に1回メンションするロール
option-by = 順位の基準
option-period = 集計する期間
option-scope = このサーバーか、全体か
option-season = 過去のシーズンの番号
option-player = 表示するプレイヤー（省略すると自分）
option-versus = この人との対戦成績を表示する
option-records-mode = すべての対戦か、戦術のみか
option-leaderboard-mode = すべての対戦、戦術のみ、またはデイリー戦
option-private = 自分だけに表示する
option-game = 対戦を選ぶか、番号を入力
option-void-game = 対戦を選ぶか、盤面の下の番号を入力
option-void-undo = 無効にした対戦を元に戻す
option-exclude-player = メンバーを選ぶ（退出済みならIDを貼り付け）
option-exclude-undo = ランキングに戻す
option-settings-mode = 指定がないときのモード
option-settings-pictures = 画像を表示するか、テキストのみにするか
option-settings-threads = 対戦ごとにスレッドを作る条件
option-settings-cap = 同じ2人の対戦をランキングに数える、1日の上限
option-settings-language = 公開メッセージの言語
option-settings-clear = リセットする設定
option-settings-seasons = シーズンが終わるタイミング
option-settings-channel = シーズンとデイリー戦の結果を投稿するチャンネル
option-settings-role = 各シーズンの王者に引き継がれるロール
option-settings-daily = 前日のデイリー戦の上位3人を投稿する
option-settings-zone = トーナメント開始時刻のタイムゾーン（Tokyo、UTC+9など）
choice-mode-classic = クラシック：全カード獲得、または15分後に最多
choice-mode-quick = クイック：戦争に先に3勝
choice-mode-blitz = ブリッツ：15ラウンド後に最多
choice-mode-marathon = マラソン：全カード獲得、時間無制限
choice-mode-tactics = 戦術：2人用、出すカードを自分で選ぶ
choice-winnings-shuffle = 別の山に置き、必要になったらシャッフル
choice-winnings-bottom = 順番どおり山札の下へ
choice-winnings-mixed = シャッフルして山札の下へ
choice-short-lose = 脱落する
choice-short-last-card = 最後の1枚で戦う
choice-fighters-tied = 同点の人だけ
choice-fighters-everyone = カードを出した全員
choice-by-wins = 勝利数
choice-by-rate = 勝率（10戦以上）
choice-by-streak = 最多連勝
choice-by-wars = 戦争の勝利数
choice-by-luck = 運
choice-period-season = 今シーズン
choice-period-today = 今日
choice-period-week = 今週
choice-period-month = 今月
choice-period-all = 全期間
choice-scope-server = このサーバー
choice-scope-global = 全体
choice-only-all = すべての対戦
choice-only-tactics = 戦術
choice-only-daily = デイリー戦
choice-threads-never = 作らない
choice-threads-busy = チャンネルが使用中のとき
choice-threads-always = 常に作る
choice-language-auto = Discordのサーバー設定に合わせる
choice-seasons-manual = 手動で終了
choice-seasons-weekly = 毎週終了
choice-seasons-monthly = 毎月終了
choice-repeat-once = 1回だけ
choice-repeat-weekly = 毎週
choice-clear-rules = 標準ルールすべて
choice-clear-channel = 結果のチャンネル
choice-clear-role = 王者のロール
choice-clear-zone = タイムゾーン
choice-clear-one = 標準ルールの1つ：{ $name }

## Buttons

button-accept = 受ける
button-decline = 断る
button-open = テーブルを開く
button-help = 遊び方
button-join = 参加
button-check-in = チェックイン
button-bracket = 対戦表
button-proof = 抽選を検証
button-leave = 退出
button-add-bot = ボット追加
button-remove-bot = ボットを外す
button-begin = 開始
button-cancel = 中止
button-flip = めくる
button-ready = 準備OK
button-skip = 早送り
button-auto = オート
button-forfeit = 降参
button-predict = 予想
button-confirm = 確定
button-dismiss = キャンセル
button-stop = { $number }を中止
button-undo = 元に戻す
button-game-over = 対戦終了
button-rematch = 再戦
button-again = もう一度挑戦
button-play-bot = ボットと対戦
button-take-on = 挑戦する
button-run-again = もう一度開催
button-join-next = 次回に参加
button-skip-night = 今回だけ中止
button-stop-series = 毎週の開催を終了
button-replay = リプレイ
button-start = 配札を検証
button-back = 前のラウンド
button-next = 次のラウンド
button-end = 最後へ
button-war-back = 前の戦争
button-war-next = 次の戦争
button-summary = まとめ
button-badges = 自分の未獲得バッジ
button-champions = 歴代王者
button-tactics-only = 戦術のみ
button-daily = 今日のデイリー戦へ
button-share = シェア
button-review = 振り返り
button-review-other = { $name }の振り返り
button-table = 今日の順位
button-yesterday = 昨日のデイリー戦
pick-low = 小
pick-middle = 中
pick-high = 大
button-previous-page = 前へ
button-next-page = 次へ
button-refuse-challenges =
    { $on ->
        [1] 挑戦を受け付ける
       *[0] 挑戦を受け付けない
    }
button-hide =
    { $on ->
        [1] 全体ランキングに載せる
       *[0] 全体ランキングに載せない
    }
button-download = データをダウンロード
button-delete = データを削除

## Rules in a line

goal = 勝利条件：{ $goals }
goal-all-cards = 全カード獲得
goal-wars = 戦争に先に{ $count }勝
goal-rounds = { $count }ラウンド後に枚数が最多
goal-minutes = { $count }分後に枚数が最多
rule-jokers = ジョーカーあり
rule-addition = 足し算：2枚めくる
rule-winnings-bottom = 獲得カードは山札の下へ
rule-winnings-mixed = 獲得カードは混ぜて山札の下へ
rule-short-last-card = 最後の1枚でも戦争できる
rule-fighters-everyone = 戦争は全員参加
rule-down = 戦争では{ $down }枚伏せる
rule-peace = 平和：小さいほうが勝ち

## Help

hello-title = 👋 こんにちは！トランプの「戦争」で遊びませんか？
hello-text = 運のゲームと頭脳のゲームがあります。**戦争**は2〜4人で遊ぶ運だけのゲームです。テーブルを開くか、{ $challenge }で友だちや私に挑戦しましょう。**戦術**では出すカードを自分で選びます。全員が同じ配札に挑む今日のデイリー戦で、1人で試せます。
help-title = 「戦争」の遊び方
help-no-embeds = 下に何も表示されない場合は、Discordの設定 → チャットで**埋め込みとリンクのプレビュー**をオンにしてください。
winning-card =
    { $peace ->
        [1] 最も小さい
       *[0] 最も大きい
    }
help-intro = カードをすべて裏向きに配ります。毎ラウンド、全員が山札の一番上をめくり、{ winning-card }カードを出した人が場札を総取りします。{ winning-card }カードが並んだら**戦争**です。カードを伏せてもう一度勝負し、勝った人がすべて獲得します。
help-this-table = このテーブルのルール
help-usual-rules = ここでの標準ルール
war-down = { $down }枚伏せて
explain-plain = エースが最も大きく、マークは関係ありません。戦争では{ war-down }1枚めくります。
explain-addition = 足し算：2枚めくって合計します（ジャック11、クイーン12、キング13、エース14）。戦争では{ war-down }2枚めくります。
explain-jokers = 2枚のジョーカーは15として扱います。エースより大きく、ジョーカー同士は同点です。
explain-winnings-shuffle = 獲得したカードは別の山に置き、山札がなくなったらシャッフルして使います。
explain-winnings-bottom = 獲得したカードは、自分のものから順に山札の下に入れます。配った後はシャッフルしません。
explain-winnings-mixed = 獲得した場札は、混ぜてから山札の下に入れます。
explain-short-lose = 戦争に必要なカードが足りないと脱落します。
explain-short-last-card = 戦争に必要なカードが足りないときは、あるだけ伏せて最後の1枚で戦います。
explain-fighters-tied = 戦争をするのは同点の人だけです。ほかの人のカードは場に残ります。
explain-fighters-everyone = 同点が出たら、出したカードに関係なく全員が戦争に参加します。
explain-peace = 平和：最も小さいカードが場札を取り、それが同点なら戦争になります。
explain-count = 制限に達しても、そのラウンドは最後まで行います。首位が同数なら続行します。
help-pace-title = 進め方
help-pace =
    「**めくる**」で自分のカードをめくります。「**早送り**」は次の戦争まで自動でめくります。「**オート**」は、もう一度押すか自分でめくるまで自動でめくります。
    相手が遅いときは、最初のカードから5秒後にもう一度めくると、相手のカードもめくれます。1分間操作のない席はオートになるので、対戦は必ず終わります。
help-commands-title = コマンド
help-commands =
    始める：`/war challenge`、`/war open`、`/war tournament`（`mode:tactics`なら出すカードを選べます）
    対戦中：`/war flip`、`/war status`、`/war bracket`、`/war forfeit`
    1日1回、全員共通の配札：`/war daily`
    記録：`/war leaderboard`、`/war stats`、`/war history`、`/war replay`
    データの管理：`/war privacy`
help-fair-title = 公正な配札
help-fair = 配札とシャッフルの結果は、最初にめくる前にすべて決まっています。募集にはデッキのハッシュが表示されます。対戦後に`/war replay`でシード値と照合の方法を確認できます。
hint-add-bot = このサーバーにはコマンドだけがあり、ボット本体がいないため、ランキング、スレッド、トーナメントは使えません。管理者なら[ボットを追加](<{ $link }>)できます。

## Invitations

invite-challenge = ⚔️ { $name }が宣戦布告！
invite-rematch = ⚔️ { $name }が再戦を希望！
invite-open = 🃏 { $name }が対戦相手を募集中
invite-tournament = 🏆 { $name }がトーナメントを開催
invite-ready = 準備OK
invite-waiting = *考え中…*
invite-free-seat = 空席
invite-declined = { $name }は辞退しました。
invite-host-starts = { $name }が「開始」を押すと、準備のできた人だけで始められます。
invite-host-must-start = 全員が回答しました。**{ $name }**が開始すると、準備のできた人で対戦が始まります。
invite-entrants = **参加者：{ $count }人**（{ $fewest }〜{ $most }人）
sign-up-host-starts = 主催者かモデレーターが開始します。
sign-up-starts = 📅 **{ $date }**（{ $when }）
sign-up-will-ping = 開始{ $minutes }分前に、参加者へチェックインの通知が届きます。
sign-up-role = { $role }にも通知します。
sign-up-check-in = 🏆 { $name }のトーナメント：チェックイン受付中
sign-up-starts-soon = { $when }に、チェックインした人で開始します。飛び入り参加も歓迎です。
sign-up-held-up = ⏳ このチャンネルの別のトーナメントが終わり次第、開始します。
sign-up-checked-in = **チェックイン済み：{ $count }人**（{ $all }人中）
final-rules = **決勝** · { $rules }
invite-expires = 締め切り：{ $time }（{ $when }）
invite-length = 手動で約{ $taps }回・{ $minutes }分。オートならもっと早く終わります。
invite-change-mode = モードを変更
invite-unranked = この対戦はランキング対象外です。同じ相手とは1日{ count-games }までが対象です。
closed-declined-title = 挑戦は断られました
closed-declined = { $name }は辞退しました。`/war challenge`でまた挑戦できます。
closed-cancelled-title = 募集中止
closed-cancelled = { $name }の募集は中止されました。
closed-expired-title = 募集終了
closed-expired = { $name }の募集は期限切れになりました。戦績には影響しません。
closed-replaced-title = 募集が更新されました
closed-replaced = { $name }が新しい募集を出しました。
closed-too-few-title = トーナメント中止
closed-too-few = { $name }のトーナメントには{ $fewest }人必要でしたが、チェックインは{ $count }人でした。
closed-moved-title = 対戦開始！
closed-moved = { $names }が{ $thread }で対戦中です。
take-on-question = この対戦には参加していません。勝者の**{ $name }**に、同じルールの1対1で挑戦しますか？
moved-down = ⬇️ 続きは下にあります

## The board

title-round = ラウンド{ $round }
title-after-round = ラウンド{ $round }終了後
title-war =
    { $depth ->
        [1] ⚔️ 戦争！
        [2] 💥 ダブル戦争！
        [3] 🔥 トリプル戦争！
       *[other] 🔥 { $depth }連続戦争！
    }
title-war-over =
    { $depth ->
        [1] 戦争決着
        [2] ダブル戦争決着
        [3] トリプル戦争決着
       *[other] { $depth }連続戦争決着
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 離席中
seat-out = 脱落
seat-forfeited = 降参
seat-wars = 戦争{ $won }/{ $target }勝
news-centre = 中央の{ $count }枚は、次の勝者のものになります。
news-centre-won =
    { $count ->
        [1] 余りの1枚を含みます。
       *[other] 中央の{ $count }枚を含みます。
    }
news-jump = ⏩ { $count }ラウンド早送り：{ $gains }
news-jump-even = 増減なし
news-round-won =
    { $name }が{ count-cards }獲得。
    { $best }対{ $second }で勝ち。
news-round-recalled =
    前回は{ $name }が{ $count }枚獲得。
    { $best }対{ $second }で勝ち。
news-war-recalled =
    前回は{ $name }が{ $count }枚獲得。
    戦争を制しました。
news-war-won = 👑 { $name }が{ $best }対{ $second }で戦争を制し、**{ count-cards }**獲得！
news-walkover = 👑 { $name }が不戦勝で**{ count-cards }**獲得！
news-outlasts = { $name }もカード不足ですが、最後まで持ちこたえます。
news-tie =
    { $depth ->
        [1] { $names }が{ $card }で同点。戦争だ！
       *[other] { $names }が{ $card }でまたも同点！
    }
news-everyone-fights = 全員が参戦します。
news-sitting-out = { $names }はこの戦争には参加しません。
news-how-to-war = 次は{ $down }枚伏せて、{ $up }枚めくります。
news-declare = { "**せ・ん・そ・う！**" }
news-last-card = { $name }はカードが足りず、最後の1枚で戦います。
news-too-short =
    { $held ->
        [0] 💀 { $name }は戦争に出すカードがなく、脱落。
       *[other] 💀 { $name }は残り{ $held }枚。戦争に必要な{ $needed }枚に足りず、脱落。
    }
news-ran-out = 💀 { $name }のカードがなくなりました。
news-forfeit = 🏳️ { $name }が降参。そのカードはゲームから除かれます。
news-pot-gone = { $name }は降参したため、場札{ count-cards }はゲームから除かれます。
news-pot-left = 戦争できる人がいないため、{ count-cards }が中央に残ります。
news-captured =
    { $name }から奪った伏せ札：
    { $cards }
news-prizes = 😱 その中に**{ $prizes }**！
news-time-up = ⌛ 時間切れ！これが最終ラウンドです。
news-shared-lead = ⚖️ 制限に達しましたが、首位が同数です。差がつくまで続けます。
waiting = { $names }を待っています。
waiting-slow = { $names }を待っています。{ $waiter }はもう一度めくると先へ進めます。
waiting-nobody = 自動で進行中です。
waiting-make-up = ⌛ 時間切れです。待ち時間の分、ラウンド{ $round }まで続けます。
waiting-countdown = 🔮 **勝つのは誰？** 開始：{ $when }
status-pot = 場札：{ $count }枚
status-rounds-left = 残り{ $count }ラウンド
status-ends = 時間切れ：{ $when }
status-owed = その後、待ち時間の分+{ $count }ラウンド
status-called-off = 全員がカードを出さなければ中止：{ $when }
footer-game = 対戦 #{ $id }
footer-fingerprint = ハッシュ { $fingerprint }
footer-id = ID { $id }
aside-skip = ヒント：「早送り」で次の戦争へ
aside-hurried = { $names }の分をめくりました
aside-reshuffle = { $names }がシャッフル
alt-table = カードテーブル。{ $seats }
alt-seat = { $name }：出したカードは{ $cards }、残り{ count-cards }。
alt-no-card = なし
forfeit-confirm = 降参しますか？負けとして記録されます。
forfeit-done = 降参しました。
withdraw-confirm = トーナメントを棄権しますか？開始済みの試合は負けになります。
leave-confirm = この参加登録を取り消しますか？
begin-confirm = 予告した時刻より前に開始しますか？チェックインの受付中は、チェックイン済みの人だけが参加します。
cancel-confirm = このトーナメントを中止しますか？あなたが中止したことがチャンネルに表示されます。
withdraw-done = 参加を取りやめました。
dismissed = キャンセルしました。変更はありません。
done = 完了しました。

## The end

title-win = 🏆 { $name }の勝ち！
title-draw = 引き分け
title-stopped = 対戦中止
title-called-off = 対戦は中止
last-round = 最後のラウンドは{ $best }対{ $second }で、{ $name }が{ $count }枚獲得。
last-war = ⚔️ 最後の戦争は{ $best }対{ $second }で、{ $name }が{ $count }枚獲得。
last-tie = ⚔️ 最後のラウンドは{ $names }が{ $card }対{ $card }で同点。
ending-last-standing = { count-rounds }の末、カードが残ったのは{ $name }だけでした。
ending-too-short = { $names }は戦争に必要なカードが足りず、{ count-rounds }で{ $name }が勝ち残りました。
ending-wars = { $name }が戦争{ $count }勝を先取（{ count-rounds }）。
ending-rounds = { count-rounds }を終えて、{ $name }の枚数が最多でした。
ending-time = 時間切れです。{ count-rounds }を終えて、{ $name }の枚数が最多でした。
ending-made-up = 待ち時間を埋め合わせるため、時間切れの後も続行しました。
ending-forfeit = { count-rounds }で{ $quitter }が降参し、{ $name }が勝ち残りました。
ending-forfeit-early = 開始前に{ $quitter }が降参し、{ $name }が勝ち残りました。
ending-draw = { count-rounds }の末、{ $names }のカードが同時になくなりました。
ending-stopped = モデレーターがこの対戦を中止しました。勝者はいません。
ending-called-off = { $names }が{ $minutes }分間カードを出さなかったので、勝敗はつきません。
absences = 💤 離席：{ $names }
absence =
    { $count ->
        [0] { $name }（ラウンド{ $round }から）
       *[other] { $name }（ラウンド{ $round }から、ランダム選択{ $count }回）
    }
field-seed = シード値
field-fingerprint = デッキのハッシュ
field-check = 自分で検証する
check-source = `warbot`はこのボットのプログラムです。[こちらから入手](<{ $link }>)できます。
check-ask-host = `warbot`はこのボットのプログラムです。運営者からソースコードをもらい、そのフォルダーで`pip install .`を実行してください。
summary-pot = 💰 最大の場札：{ $name }の{ count-cards }（ラウンド{ $round }）
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }（最長はラウンド{ $round }のダブル戦争）
        [3] ⚔️ { count-wars }（最長はラウンド{ $round }のトリプル戦争）
       *[other] ⚔️ { count-wars }（最長はラウンド{ $round }の{ $depth }連続戦争）
    }
highlight-run = 🔥 最多連取：{ $name }の{ $count }ラウンド
highlight-comeback = 📈 { $name }が{ $dealt }枚中残り{ $count }枚から逆転。
highlight-odds = 🎲 { $name }が勝率{ $odds }から逆転。
highlight-war =
    { $depth ->
        [2] 💥 { $name }がダブル戦争で{ count-cards }獲得。
        [3] 💥 { $name }がトリプル戦争で{ count-cards }獲得。
       *[other] 💥 { $name }が{ $depth }連続戦争で{ count-cards }獲得。
    }
summary-lead = 🔁 首位交代：{ $count }回
summary-low = 📉 最大のピンチ：{ $name }が残り{ count-cards }（ラウンド{ $round }）
remark-streak = ✨ { $name }が{ $count }連勝中。
remark-best-streak = ✨ { $name }が{ $count }連勝で自己ベスト更新！
remark-biggest-pot = ✨ { $name }の自己ベスト：一度に{ count-cards }獲得。
remark-comeback = ✨ { $name }の自己ベスト：残り{ count-cards }からの逆転。
remark-forfeit-counts = { $count }ラウンド以上を終えて{ $name }がリードしていたため、この勝利は有効です。
remark-forfeit-unearned = 負けは記録されますが、勝利はランキング対象外です。{ $count }ラウンド以上を終えてのリードが必要です。
remark-never-acted = { $name }は一度も操作していないため、この勝利はランキング対象外です。
new-ranks = 📊 今シーズン：{ $ranks }
remark-unranked = ランキング対象外：同じ相手との1日の上限（{ count-games }）を超えました。戦績には記録されます。
remark-unranked-here = このサーバーのランキング対象外：同じ相手との1日の上限（{ count-games }）を超えました。戦績には記録されます。
remark-unranked-globally = 全体ランキング対象外：同じ相手との1日の上限（{ count-games }）を超えました。
alt-chart = { count-rounds }にわたる各プレイヤーの枚数のグラフ。戦争の位置に印があります。
alt-victory = 1位：{ $names }。最後のカード、順位、{ count-rounds }分のグラフ。
title-deal = 配札
footer-replay = リプレイ：ラウンド{ $round }/{ $last }

## Tactics

tactics-goal = 戦術：出すカードを自分で選ぶ。勝利条件：得点が最多
tactics-length = 約12手、3分ほどです。
tactics-prize = 得点札：{ $points }
tactics-pot = 場札：{ $cards }
seat-picked = ✅ 選択済み
seat-choosing = 🤔 考え中
seat-awaited = *未着席*
tactics-picked = 「{ $pick }」を選択
tactics-drawn = 💤 ランダムで「{ $pick }」
tactics-how =
    大きいカードが得点札を獲得。
    カードは使い切り。合計点で勝負。
tactics-round-won =
    { $name }が{ count-points }獲得。
    { $best }対{ $second }で勝ち。
tactics-war-won =
    👑 { $name }が**{ count-points }**獲得！
    { $best }対{ $second }で戦争を制しました。
tactics-tie =
    { $first }対{ $second }で同点。戦争だ！
    { count-points }は持ち越しです。
tactics-last-tie =
    { $first }対{ $second }で同点。
    最後の{ count-points }は誰にも入りません。
tactics-prompt = 手札を1枚、こっそり選んでください。
tactics-face-down = 2人がそろうとカードが表になります。
tactics-last-card = 最後の1枚は自動で出ます。
tactics-left = 残り{ $count }点
tactics-clock = 時間切れ：{ $when }
aside-drawn = { $names }の分はランダムに選択
tactics-no-flip = 戦術では、めくる代わりにカードを選びます。盤面の下の「**小**」「**中**」「**大**」のどれかを押してください。
tactics-ending-points = { $name }が{ count-points }差で勝ちました。
tactics-ending-early = { $name }が{ count-points }リード。残りは{ $left }点で、逆転できません。
tactics-ending-draw = 両者とも{ count-points }でした。
alt-tactics-result = 最終得点：{ $scores }。各得点札を取った人も示しています。
tactics-help-title = 「戦術」の遊び方
tactics-help-intro = 出すカードを自分で選べる「戦争」です。お互いに3枚の手札を表向きに持ち、得点札を1枚めくります。2人ともこっそり1枚選び、大きいカードを出した人が得点札を取ります。2点の札にエースを使うのは禁物です。
tactics-help-rules =
    - 得点札は13枚で、2〜14点です（ジャック11、クイーン12、キング13、エース14）。
    - 出したカードは捨てて、1枚ずつ引きます。2人とも、各数字を1枚ずつ持っています。
    - 同じ数字なら**戦争**です。得点札は場に残り、次のラウンドでまとめて争います。
tactics-help-end = - 得点の多い人の勝ちです。逆転できない差がついた時点で終了します。
tactics-help-pace = 「**小**」「**中**」「**大**」で手札を選びます。選び直しはできません。{ $seconds }秒たつとランダムに選ばれ、それが2回続くと、次に操作するまで待たずに進みます。

## The daily deal

daily-name = デイリー戦 #{ $day }
daily-rule = 1回のみ・順位の締切：{ $when }
daily-rule-late = 昨日のデイリー戦・締切：{ $when }
daily-place = 📊 今日このサーバーで{ $count }人中**{ $rank }位**
daily-streak = 🔥 { $count }日連続
daily-next = 🃏 次のデイリー戦：{ $when }
daily-best = デイリー戦 #{ $day }の上位
daily-played = ここでの参加者：{ $count }人
daily-first =
    青い側があなたの手札です。お互いに1枚選び、大きいほうが得点札{ $prize }（**{ count-points }**）を取ります。
    各カードは1回きりで得点札は13枚。大きいカードは高得点の札に残しましょう。
daily-measure = 🎯 最高は**{ $best }**点。全打ち方の**{ $share }**を上回りました。
daily-perfect = 🎯 **パーフェクト！** これが最高得点です。
daily-late = 🕓 連続記録と成績には入りますが、その日の順位には入りません。
daily-closed = #{ $day }のシード値：{ $seed }
daily-score-of = { count-points }（最高{ $best }点）
daily-table-empty = この期間にデイリー戦を終えた人はまだいません。一番乗りしましょう！
daily-share-meaning = 各日の最高得点に対する割合の合計
daily-help-end = - 私を相手に13ラウンドすべてを戦い、取った点数がスコアになります。
daily-help-pace = 制限時間はなく、挑戦は1回です。その日は全員が同じ配札で、同じ手には同じ応手が返ります。翌日いっぱいまで遊べるので、連続記録を守れます。
review-total = 運を除いて失った点差：合計**{ $points }**点
review-clean = ✨ **ノーミスです！** 大きく損をした選択はありません。あとは運でした。
review-empty = この席には、振り返る選択がありません。
review-costs = 各ラウンドで失った点数：{ $costs }
review-cost = 損失{ $points }
review-any-round = ラウンドを選んで見る
review-advice = { $played }より{ $better }：{ $why }
review-best = { $played }は最善か、それと同等の選択でした。
review-close = { $played }でも十分で、{ $better }がわずかに上でした。
review-drawn = 💤 このカードはランダムに選ばれました。
review-chances = 相手の出しそうなカード：{ $cards }
review-chances-strong = 上手な相手なら：{ $cards }
reason-win-it = 取る価値のある場札で、相手の{ $about }に勝てます。
reason-tie-it = 相手の{ $about }と引き分けて、場札を戦争に持ち越せます。
reason-cannot-win = どちらも相手の{ $about }にさえ勝てないので、小さいほうを捨てます。
reason-win-cheaper = 相手の{ $about }まで同じカードに勝てて、大きいほうを残せます。
reason-likely-high = 相手は{ $about }など大きいカードを出しそうなので、安く負けます。
reason-likely-low = 相手は{ $about }など小さいカードを出しそうなので、これで足ります。
reason-small-pot = 場札が小さいので、大きいカードは相手の{ $about }用に残します。
reason-needed-later = 大きいカードは、あとで相手の{ $about }に使うほうが得です。

## Watching

odds = 勝率：{ $seats }
call-question = 勝つのは誰？予想は1回だけで、変更できません。
call-made = 🔮 { $name }の勝ちを予想しました。
call-made-at = 🔮 { $name }の勝ちを予想しました（勝率{ $odds }）。
calls-right = 🔮 予想的中：{ $names }
calls-forfeited = 🔮 降参で終わったため、予想は無効です。
calls-no-result = 🔮 勝敗がつかなかったため、予想は無効です。
calls-voided = 🔮 この対戦への予想も無効になります。
listing-title = このサーバーで進行中
listing-game = ⚔️ { $names } · [観戦]({ $link })
listing-unseen = ⚔️ { $channel }での対戦
listing-open = 🃏 { $name }のテーブル（{ $count }人） · [参加]({ $link })
listing-tournament = 🏆 { $name }のトーナメント（{ $count }人） · [参加]({ $link })
listing-night = 🏆 毎週のゲームナイト（{ $count }人参加） · [参加]({ $link })

## Badges

badges-earned = 🏅 { $names }がバッジ獲得：{ $badges }
badges-held = バッジ：{ $count }/{ $all }
badges-complete = すべて獲得しました。
badge-progress = { $count }/{ $goal }
badges-to-earn = { $name }の未獲得バッジ
badge-first-win = 初勝利
badge-first-win-how = 対戦に勝つ
badge-full-table = 満員御礼
badge-full-table-how = 4人対戦で勝つ
badge-streak = 絶好調
badge-streak-how = { $count }連勝する
badge-veteran = ベテラン
badge-veteran-how = { $count }戦を終える
badge-triple-war = トリプル戦争
badge-triple-war-how = トリプル戦争に勝つ
badge-ace-thief = エース泥棒
badge-ace-thief-how = 1回の戦争でエースを{ $count }枚奪う
badge-long-shot = 大番狂わせ
badge-long-shot-how = 勝率{ $count }%未満から勝つ
badge-brink = 起死回生
badge-brink-how = 残り{ $count }枚以下から勝つ
badge-bold-call = 大穴的中
badge-bold-call-how = 勝率{ $count }%以下の勝者を当てる
badge-seer = 予言者
badge-seer-how = 勝者を{ $count }回当てる
badge-tournament = チャンピオン
badge-tournament-how = トーナメントで優勝する
badge-season = シーズン王者
badge-season-how = シーズンを1位で終える

## Tournaments

bracket-title = 🏆 トーナメント
bracket-champion = 🏆 { $name }が優勝！
bracket-stopped = トーナメント中止
bracket-entrants = 参加者{ $count }人。1回負けたら敗退です。
bracket-round =
    { $matches ->
        [1] 決勝
        [2] 準決勝
        [4] 準々決勝
       *[other] ベスト{ $players }
    }
bracket-more = { $round }（続き）
bracket-won = ✅ **{ $winner }**が{ $loser }に勝利
bracket-bye = ⏭️ { $name }は不戦勝
stage = { bracket-round }
bracket-walkover = 🏳️ { $loser }の棄権で**{ $winner }**が勝ち上がり
round-through = 勝ち上がり：{ $names }
bracket-withdrawn = 🏳️ 棄権：{ $names }
bracket-held-up = ⏳ **次の試合は、このチャンネルの対戦が終わるのを待っています。**「オート」なら早く終わります。対戦は`/war status`で確認できます。
match-won = ➡️ { $name }が{ $round }に進出。
match-final-won = 👑 { $name }が決勝を制しました。
match-drawn = この試合は配り直しになります。
champion-heading = トーナメント
champion-of = { $count }人の頂点に。準優勝は{ $name }。
champion-alone = { $count }人の頂点に。決勝の相手は棄権しました。
champion-no-title = 記録の対象になる試合に勝っていないため、優勝回数には数えられません。
alt-bracket = トーナメント表。
proof-text = 組み合わせと全試合のカードは、1つのシード値から決まります。そのハッシュは参加受付に表示されていました。
proof-later = トーナメント終了後、ここに表示されます。
night-title = 🏆 毎週のゲームナイト
night-check-in = 🏆 ゲームナイト：チェックイン受付中
night-holder = 👑 現チャンピオン：{ $name }
night-next = 📅 次回のゲームナイト：**{ $date }**
night-joined = **{ $date }**の回に登録しました。チェックインの時間にお知らせします。
night-off = ゲームナイト中止
night-too-few = { $fewest }人必要でしたが、チェックインは{ $count }人でした。
night-missed = その時間、ボットは停止していました。
night-skipped = { $name }が{ $date }のゲームナイトを中止しました。毎週の開催は続きます。
series-stopped-title = 毎週のゲームナイトを終了しました
series-stopped = { $count }週続けて人数が足りませんでした。モデレーターは`/war tournament`で再開できます。
check-in-call = { $role } チェックインを開始しました！トーナメントの開始：{ $when }
start-hint-zone = TokyoやUTC+9などを付けてください
start-hint-range = 1分後から14日後までにしてください
start-hint-time = 「金曜日 20:00」のような日時か、2hのような時間を入力してください

## Records

leaderboard-wins = 勝利数ランキング
leaderboard-rate = 勝率ランキング
leaderboard-streak = 連勝ランキング
leaderboard-wars = 戦争の勝利数ランキング
leaderboard-luck = 強運ランキング
leaderboard-season = シーズン{ $season }
leaderboard-by-season = シーズン別
leaderboard-week = 今週
leaderboard-month = 今月
leaderboard-all = 全期間
leaderboard-server = このサーバーのランキング
leaderboard-global = 全体ランキング
leaderboard-page = { $page }/{ $pages }ページ
leaderboard-empty = まだ誰もいません。`/war challenge`で友だちに挑戦して、一番乗りしましょう！
leaderboard-empty-rate = ランキング対象の対戦を{ $games }戦した人はまだいません。`/war challenge`で友だちに挑戦して、一番乗りしましょう！
leaderboard-empty-past = そのシーズンにランクインした人はいません。
excluded-here = 🚫 { $name }は、モデレーターによりこのサーバーのランキングから除外されています。
score-rate = 勝率{ $percent }%（{ count-games }）
score-streak = { $count }連勝
luck-meaning = 運＝期待値を上回った勝利数
stats-title = { $name }の戦績
stats-none = { $name }の対戦記録は、ここにはまだありません。`/war challenge`で始めましょう。
stats-none-of-these = { $name }のこのモードの対戦記録は、ここにはまだありません。
stats-overall = 全サーバーとDMの合計：{ $record }
stats-rank = 順位
stats-streak = 連続記録
stats-streaks = { $current }（最高{ $best }）
stats-form = 直近
stats-rate = 勝率
stats-unearned = 戦わずに得た勝利
card-wins = 勝ち
card-losses = 負け
card-draws = 引き分け
alt-card = { $name }の戦績カード。内容は本文と同じです。
stats-wars = 戦争の勝利数
stats-pot = 最大の場札
stats-comeback = 最大の逆転
stats-from = 残り{ count-cards }から
stats-luck = 運
stats-titles = トーナメント優勝
stats-crowns = シーズン優勝
stats-rival = ライバル
stats-calls = 予想
stats-deals = 🃏 デイリー戦
stats-share = 最高得点比の平均
stats-calls-right = { $made }回中{ $right }回的中
stats-boldest = 一番の大穴は勝率{ $odds }
stats-scope-server = このサーバーの全対戦（順位は今シーズンの勝利数）
stats-scope-everywhere = すべての対戦（順位は全体での勝利数）
stats-scope-shared = コマンドを使った人との対戦のみ
versus-none = この2人の対戦記録はまだありません。
versus-none-of-these = このモードでの2人の対戦記録はまだありません。
versus-games = 直接対決は{ count-games }。
versus-neither = 引き分け、またはほかの人の勝ち：{ $count }戦
versus-form = { $name }の直近の結果：{ $form }
versus-streaks = 最多連勝：{ $first } { $mine } · { $second } { $theirs }
history-title = { $name }の最近の対戦
history-footer = 番号を押すとリプレイを見られます
history-win = 🏆 { $names }に勝利
history-loss = ❌ { $names }に敗北
history-draw = 🤝 { $names }と引き分け
mark-voided = 🚫 無効
mark-unranked = ランキング対象外

## Moderators

settings-title = 「戦争」の設定
settings-saved = 「戦争」の設定を保存しました
settings-text = 変更は新しい対戦から適用されます。コマンドを使えるチャンネルやロールは、「サーバー設定 → 連携サービス」で制限できます。
settings-mode = 標準モード
settings-pictures = 画像
settings-pictures-value =
    { $on ->
        [1] オン
       *[0] オフ（テキストのみ）
    }
settings-threads = スレッド
settings-cap = 1日の上限
settings-cap-value = 同じ2人につき1日{ count-games }
settings-language = 言語
settings-season = シーズン
settings-channel = 結果の投稿先
settings-channel-closed = そこには投稿できないため、別の`channel`を選んでください。
settings-daily = デイリー戦の上位
settings-daily-value =
    { $on ->
        [1] 投稿する
       *[0] 投稿しない
    }
settings-zone = タイムゾーン
settings-nights = 次回のゲームナイト
settings-usage = ここでの対戦数
settings-last-week = 先週
settings-role = 王者のロール
role-not-given = { $role }を付与するには、ボットに「ロールの管理」権限と、それより上位のロールが必要です。モデレーター権限のあるロールは付与できません。
role-needs-2fa = { $role }を付与できませんでした。このサーバーはモデレーションに二要素認証を求めているため、ボットの運営者が自分のアカウントで有効にする必要があります。
role-confirm = { $role }はまだ設定されていません。ボットから見えないチャンネル（{ $count }件）での権限は確認できません。運次第で誰でも獲得できるロールなので、そこで非公開の内容が見えず、特別な権限もない場合だけ確定してください。
settings-usual = 標準ルール
settings-usual-clear = 対戦ごとのオプションが優先されます。`clear`で1つずつ、またはまとめてリセットできます。
settings-excluded = ランキングから除外中
stop-confirm = これを中止しますか？
stop-choose = どれを中止しますか？
stop-own-game = あなたはこの対戦に参加しているため、降参の扱いになります。
stop-own-tournament = あなたはこのトーナメントに参加しているため、先に棄権となり、開始済みの試合は負けになります。
stoppable-tournament = { $count }人のトーナメントと、その全試合
stoppable-invitation = { $name }の募集
stoppable-sign-up = { $name }のトーナメントの参加受付
stoppable-night = ゲームナイト1回分（毎週の開催は続きます）
stoppable-series = 毎週のゲームナイト（以後すべて）
stopped = { $name }が中止しました：
stopped-own = { $name }は参加者だったため、先に棄権しました。
gave-up-game = { $name }はこの対戦の参加者なので中止できず、降参しました：
gave-up-tournament = { $name }が棄権し、決着がつきました：
stopped-matches-count = 終了した試合の記録は残ります。
void-confirm = この対戦をサーバーの記録から取り消しますか？チャンネルに通知され、後で元に戻せます。
voided = { $name }がこの対戦を無効にしました。このサーバーの記録には数えられません：
voided-own-loss = { $name }自身が負けた対戦です。
restored = { $name }がこの対戦を元に戻しました。再び記録に数えられます：
void-undone = ~~この対戦は無効になりました。~~ { $name }が元に戻しました。
title-gone = 🏆 これにより{ $name }はトーナメントのタイトルを失います。
title-back = 🏆 { $name }のトーナメントのタイトルが戻りました。
crown-moved = 👑 シーズン{ $season }の王者は{ $names }になりました。
crown-vacant = 👑 シーズン{ $season }の王座は空位になりました。
crowns-more = 👑 ほか{ $count }シーズンでも王者が変わりました。
role-moved = { $role }は{ $names }に移ります。
excluded = { $name }が{ $player }をこのサーバーのランキングから除外しました。
included = { $name }が{ $player }をこのサーバーのランキングに戻しました。
season-confirm = シーズン{ $season }を終了しますか？1位が表彰され、シーズンのランキングはリセットされます。元には戻せません。
season-done = 新しいシーズンが始まりました。
season-title = 👑 シーズン{ $season }終了
season-crowned =
    { $count ->
        [1] { $names }が{ $wins }勝で王者になりました。
       *[other] { $names }が{ $wins }勝で並び、そろって王者になりました。
    }
season-empty = ランキング対象の対戦に勝った人がいないため、王座は空位です。
season-next = シーズン{ $season }が始まります。前回の順位は`/war leaderboard season:{ $last }`で見られます。
season-ends = シーズン終了：{ $when }
season-role = 王者には{ $role }が贈られます。
champions-title = 👑 歴代王者
champions-none = ここにはまだシーズン王者がいません。
alt-podium = 表彰台。上から順に{ $names }。
podium-more = ほか{ $count }人

## Privacy

privacy-title = プライバシー
privacy-text =
    保存している情報：DiscordのID、ユーザー名、ニックネーム、参加した対戦・トーナメント・デイリー戦（場所、日時、相手、経過）、予想、バッジと王冠、ランキングからの除外、最近の募集、下記の設定。ボットがあなたのメッセージを読むことはできません。

    これらは対戦の進行と記録のためだけに使います。サーバーのデータは、ボットがそのサーバーから外されて30日後に削除されます。
privacy-choices = あなたの設定
privacy-challenges =
    { $on ->
        [1] 挑戦を受け付けていません。テーブルへの参加や、自分からの挑戦はできます。
       *[0] 挑戦を受け付けています。
    }
privacy-hidden =
    { $on ->
        [1] 全体ランキングには表示されません。
       *[0] 全体ランキングにユーザー名が表示されることがあります。
    }
privacy-download = あなたについて保存されているすべてのデータです。
privacy-delete-confirm =
    次のデータをすべてのサーバーから削除しますか？元には戻せません。
    - IDと名前
    - 対戦（{ $games }）、バッジ（{ $badges }）、王冠（{ $crowns }）、トーナメント優勝（{ $titles }）
    - 予想、デイリー戦のスコアと連続記録
    - 挑戦の拒否と非表示の設定（削除後は挑戦を受け付け、新しい対戦は全体ランキングに載ります）
    対戦相手の記録には「元プレイヤー」として残ります。
privacy-deleted = データを削除しました。

## Refusals

refusal-no-game = ここでは対戦が行われていないので、`/war challenge`か`/war open`で始めてください。
refusal-game-elsewhere = あなたの対戦は{ $channel }で進行中なので、そちらで操作してください。
refusal-only-watching = [この対戦]({ $game })で出せるカードはないので、観戦するか`/war challenge`で誰かに挑戦してください。
refusal-not-begun = まだ始まっていないので、[募集]({ $game })のボタンを使ってください。
refusal-no-match = 今は出場する試合がないので、[トーナメント]({ $game })の対戦表から各試合を観戦してください。
refusal-just-ended = ここでの直前の対戦は終了していて、結果は次のとおりです。
refusal-not-your-game = この対戦には参加していないので、「予想」で勝者を当てるか、空いているチャンネルで`/war challenge`を使ってください。
refusal-game-over = その対戦は終了したので、空いているチャンネルで`/war challenge`を使って新しく始めてください。
refusal-already-out = この対戦からはすでに脱落しているので、観戦をお楽しみください。
refusal-no-winner = その対戦には挑める勝者がいないので、空いているチャンネルで`/war challenge`を使ってください。
refusal-seat-is-out = そのプレイヤーは脱落したので、残っている人を選んでください。
refusal-calls-closed = その対戦は終了したので、次の対戦で予想してください。
refusal-calls-foregone = この対戦はほぼ決着がついているので、もっと接戦のときに予想してください。
refusal-players-cannot-call = 予想は観戦者向けなので、対戦を続けて自分で勝ちをつかんでください。
refusal-busy = このチャンネルでは[別の対戦]({ $game })が進行中なので、終わるのを待つか、ほかのチャンネルを使ってください。
refusal-busy-no-thread = このチャンネルでは[別の対戦]({ $game })が進行中で、今はスレッドも作れないため、数分後に試すか、ほかのチャンネルを使ってください。
refusal-yourself = 自分には挑戦できないので、友だちを選ぶか、1人で遊ぶなら私を指定してください。
refusal-other-bot = ほかのボットは参加できないので、人を選ぶか、1人で遊ぶなら私を指定してください。
refusal-named-twice = { $name }が2回指定されているので、1人1回ずつにしてやり直してください。
refusal-cannot-see = { $name }はこのチャンネルを見られないので、相手も見られるチャンネルで挑戦してください。
refusal-not-in-server = { $name }はこのサーバーにいないので、メンバーの中から選んでください。
refusal-timed-out = { $name }はタイムアウト中で応答できないので、解除されてから挑戦してください。
refusal-only-us-here = このチャットはあなたと私にしか見えないので、ここで私に挑戦するか、友だちのいるチャットで挑戦してください。
refusal-no-challenges = { $name }は挑戦を受け付けていませんが、`/war open`で開いたテーブルには参加できます。
refusal-pestering = { $name }は直近3回の挑戦に応じていないので、10分待つか、`/war open`でテーブルを開いてください。
refusal-not-invited = これはほかの人への挑戦ですが、空いているチャンネルで`/war challenge`を使えば対戦できます。
refusal-own-challenge = これはあなたからの挑戦なので、返事を待つか、「断る」を押して取り下げてください。
refusal-too-late = 最後の席が埋まってしまいましたが、空いているチャンネルで`/war open`を使えばテーブルを開けます。
refusal-not-joined = まだ参加していないので、遊ぶ場合は「参加」を押してください。
refusal-host-cannot-leave = あなたは主催者なので、やめる場合は「中止」を押してください。
refusal-host-only = 主催者だけができる操作なので、{ $name }に頼んでください。
refusal-mode-agreed = このルールで承諾した人がいるので、別のモードにするには新しく募集してください。
refusal-mode-changed = モードが変更されたので、新しいルールを確認して、よければもう一度押してください。
refusal-invitation-forgotten = この募集は古くて再送できないので、`/war challenge`か`/war open`を使ってください。
refusal-too-few = { $fewest }人以上必要なので、参加者が増えるのを待ってください。
refusal-tournament-here = このチャンネルにはすでにトーナメントがあるので、終わるのを待つか、ほかのチャンネルを使ってください。
refusal-tournament-begun = トーナメントはあなたを含めて始まったところなので、試合をするか、`/war forfeit`で棄権してください。
refusal-no-tournament = ここにはトーナメントがないので、`/war tournament`で開いてください。
refusal-not-entered = そのトーナメントにはもう参加していないので、観戦をお楽しみください。
refusal-match-to-come = 次の相手は{ $names }で、ほかの試合が終わると始まるので、メンションをお待ちください。
refusal-rival-to-come = { $names }のうち勝ち上がった人と対戦するので、メンションをお待ちください。
refusal-counting-down = 決勝のカウントダウン中なので、みんなが予想するまで少しお待ちください。
refusal-tactics-for-two = 戦術は2人用なので、1対1で遊ぶか、別の`mode`を指定してください。
refusal-tactics-has-no-options = 戦術には**{ $option }**オプションがないので、それを外すか、別の`mode`を指定してください。
refusal-already-picked = このラウンドのカードは選択済みで変更できないので、公開されるまでお待ちください。
refusal-no-such-card = そのカードは今の手札にないので、「小」か「大」を選んでください。
refusal-no-luck-in-tactics = 運を集計するのは「戦争」だけなので、戦術では別の基準を選んでください。
refusal-daily-over = その日のデイリー戦は終了したので、`/war daily`で今日の分を遊んでください。
refusal-daily-spent = データを削除する前にそのデイリー戦を始めていたので、UTCの0時（日本時間9時）以降に次の回へ来てください。
refusal-already-shared = このスコアはここでシェア済みなので、よければ別のチャンネルでシェアしてください。
refusal-daily-needs-server = デイリー戦の順位表は私がいるサーバーごとのものなので、そのサーバーで開いてください。
refusal-daily-table-options = デイリー戦の順位表はこのサーバーのスコア順なので、指定できるのは`period`の今週か今月だけです。
refusal-not-your-rivalry = これはほかの2人の対戦成績ですが、`/war challenge`でどちらにも挑戦できます。
refusal-rival-not-found = Discordで相手を確認できなかったので、`/war challenge` で指名してください。
refusal-own-game-lost = この対戦を中止するとあなた自身の負けが消えてしまうので、終わるのを待つか、ほかのモデレーターに頼んでください。
refusal-start-unreadable = その時刻は読み取れないので、`starts`には`Friday 20:00 Berlin`や`2027-01-08 20:00 UTC`のような日時か、`45m`や`3d`のような時間を指定してください。
refusal-start-no-time-zone = タイムゾーンがわからないので、`20:00 Berlin`や`8pm UTC-5`のように都市か時差を付けるか、`/war-admin settings`で`zone`を設定してもらってください。
refusal-zone-unknown = そのタイムゾーンは不明か複数の意味があるので、`Chicago`のような英語の都市名か、`UTC-6`のような時差を指定してください。
refusal-start-no-time = 時刻がないので、`20:00`や`8pm`のように付けてください。
refusal-start-ambiguous = 2通りに読めるので、`Friday 20:00`のような日時か、`+20h`のような待ち時間で書いてください。
refusal-start-says-every = それは初回の時刻にしかならないので、毎週開催するには`repeat:weekly`を付けてください。
refusal-needs-starts = それは予告するトーナメント用なので、`starts`に日時も指定してください。
refusal-repeat-needs-zone = 毎週の開催は現地時刻に合わせるので、`starts`に`Friday 20:00 Berlin`のように曜日、時刻、タイムゾーンを指定してください。
refusal-series-here = このチャンネルには毎週のゲームナイトがすでにあるので、`/war-admin end`で終了するか、別のチャンネルを使ってください。
refusal-series-over = その毎週のゲームナイトは終了したので、`/war tournament`でトーナメントを開いてください。
refusal-night-under-way = ゲームナイトの開催中なので、終わってから次回に参加してください。
refusal-ping-not-yours = あなた自身がここでメンションできるロールだけが対象で、全員宛てはできないので、別の`ping`を選んでください。
refusal-ping-not-mine = ボットはそのロールをここでメンションできないので、ロールの設定で誰でもメンションできるようにするか、別の`ping`を選んでください。
refusal-start-no-unit = 分、時間、日のどれかわからないので、`45m`、`2h`、`3d`のように単位を付けてください。
refusal-start-out-of-range = トーナメントの開始は、1分後から{ $days }日後までの間で指定してください。
refusal-too-many-announced = ここではすでに{ $count }件のトーナメントを予告しているので、どれかを中止するか、始まるのを待ってください。
refusal-needs-server = トーナメントには私のいるサーバーが必要なので、[サーバーに追加](<{ $link }>)して、そちらで試してください。
refusal-replies-private = このサーバーでは対戦があなたにしか見えないので、管理者に[ボットの追加](<{ $link }>)を頼むか、DMで遊んでください。
refusal-cannot-post = 試合をここに投稿する必要があるので、私に「チャンネルを見る」「メッセージを送信」「埋め込みリンク」を許可するよう、管理者に頼んでください。
refusal-stale-button = そのボタンは古くなっているので、新しいメッセージを探すか、コマンドをもう一度実行してください。
refusal-stale-command = コマンドが変更されたので、Discordを再起動してからもう一度試してください。
refusal-slow-down = 処理が追いつかないので、{ $seconds }秒後にもう一度試してください。
refusal-too-many-games = { $name }はすでに{ $count }件の対戦を進行中なので、どれかが終わるまで待ってください。
refusal-rematch-begun = 再戦はもう始まっているので、{ $channel }で遊んでください。
refusal-starting = その対戦はまもなく始まるので、少しお待ちください。
refusal-needs-bot = このサーバーにはコマンドだけがあり、ボット本体がいないので、先に管理者に[ボットの追加](<{ $link }>)を頼んでください。
refusal-unreadable-game = この対戦は破損しているか新しいバージョンのもので読み込めないため、運営者に知らせるか、`/war challenge`で新しい対戦に置き換えてください。
refusal-no-such-game = その対戦は表示できないので、候補か`/war history`から選んでください。
refusal-replay-live = その対戦はまだ進行中なので、終わってから試してください。
refusal-bot-record = ボットには戦績がないので、人を指定してください。
refusal-versus-self = 対戦成績には2人必要なので、別の人を指定してください。
refusal-others-private = ここではあなた自身の対戦成績しか表示できないので、その人たちが遊んでいるサーバーで試してください。
refusal-no-such-season = このサーバーは現在シーズン{ $season }なので、それ以前のシーズンを選んでください。
refusal-season-alone = シーズンはサーバーのランキングにしかないので、`season`はサーバー内で、ほかの期間や範囲を指定せずに使ってください。
refusal-still-playing = まだ対戦かトーナメントに参加中なので、終わってからもう一度「確定」を押してください。
refusal-admins-only = 「サーバー管理」の権限が必要なので、このサーバーの管理者に頼んでください。
refusal-cannot-post-results = そのチャンネルには結果を投稿できないので、あなたも私も見られて、私がメッセージと埋め込みリンクを送れる`channel`を選んでください。
refusal-channel-in-use = そこには自動で投稿するので、別の`channel`を指定するか、`seasons`と`daily`もオフにしてください。
refusal-role-unassignable = そのロールは誰も付与できないので、王者用のロールを新しく作ってください。
refusal-role-has-powers = 運次第で誰でも勝てるゲームなので、モデレーター権限のないロールを選んでください。
refusal-role-above-you = あなたが付与できないロールなので、「ロールの管理」権限とそれより上位のロールを持つ人に頼んでください。
refusal-nothing-to-end = ここでは何も進行していないので、対戦中のチャンネルかスレッドで使ってください。
refusal-nothing-to-void = その番号の終了済みの対戦はこのサーバーの記録にないので、候補から選んでください。
refusal-already-voided = その対戦はすでに無効なので、戻す場合は`undo:True`を付けてください。
refusal-not-voided = その対戦は有効なままなので、元に戻す必要はありません。
refusal-already-excluded = { $name }はすでにランキングから除外されているので、戻す場合は`undo:True`を付けてください。
refusal-not-excluded = { $name }は除外されていないので、除外中の人を`/war-admin settings`で確認してください。
error-database = 記録にアクセスできなかったので、少し待ってからもう一度試してください。
error-unexpected = こちらでエラーが発生してログに記録したので、もう一度試すか、`/war status`で対戦を確認してください。
