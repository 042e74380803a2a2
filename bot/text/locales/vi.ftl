### Vietnamese: model-written, and follows en.ftl.
### The game is "Chiến Tranh", a war is "cuộc chiến", tactics is "đấu trí", a game is "ván" and a match "trận".
### A game has "lượt" and a tournament "vòng". The reader is "bạn", and the bot is "mình". Keep it in NFC.

## Basics

language-name = Tiếng Việt
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } và { $last }
list-or = { $first }, hoặc { $last }
list-more = { $names } và { $count } người khác
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs { $second }
former-player = người chơi cũ
thread-name = Chiến Tranh: { $names }
thread-table = 🏆 Giải đấu: bàn { $number }

## Cards and counts

card-letters = JQKA
card-joker = Joker
card-name =
    { $value ->
        [11] J
        [12] Q
        [13] K
        [14] Át
        [15] Joker
       *[other] { $value }
    }
count-cards = { $count } lá
count-games = { $count } ván
count-wins = { $count } thắng
count-losses = { $count } thua
count-draws = { $count } hòa
count-wars = { $count } cuộc chiến
count-points = { $count } điểm
count-players = { $count } người chơi
count-deals = { $count } ván
count-aces = { $count } lá Át
count-jokers =
    { $count ->
        [1] 1 lá Joker
       *[other] cả hai lá Joker
    }
count-rounds = { $rounds } lượt

## Commands

command-war = Chơi bài Chiến Tranh
command-challenge = Thách tối đa ba người, hoặc bot, chơi một ván Chiến Tranh
command-open = Mở bàn cho bất kỳ ai ở đây tham gia
command-tournament = Mở giải đấu loại trực tiếp cho 3 đến 64 người
command-bracket = Hiện nhánh đấu hoặc bảng đăng ký của kênh này
command-daily = Chơi ván đấu trí hôm nay, bài ai cũng như nhau
command-flip = Lật bài của bạn
command-status = Đưa bàn chơi xuống đây mà không lật bài
command-forfeit = Đầu hàng ván này, hoặc rút khỏi giải đấu
command-help = Cách chơi và luật của bàn này
command-leaderboard = Xem ai đang dẫn đầu
command-stats = Thành tích của một người, hoặc thành tích đối đầu
command-history = Các ván gần đây của một người
command-replay = Xem lại ván đã xong và kiểm tra cách chia bài
command-privacy = Dữ liệu được lưu về bạn và các tùy chọn của bạn
command-war-admin = Quản lý Chiến Tranh ở máy chủ này
command-settings = Xem hoặc đổi cài đặt của máy chủ này
command-end = Dừng một ván, giải đấu hoặc lời mời trong kênh này
command-exclude = Gỡ một người khỏi bảng xếp hạng máy chủ, hoặc đưa trở lại
command-void = Hủy kết quả một ván đã xong ở máy chủ này
command-season = Trao vương miện cho người dẫn đầu và mở mùa mới
menu-challenge = Thách đấu Chiến Tranh
option-opponent = Đối thủ; chọn bot này để chơi một mình
option-opponent2 = Người chơi thứ ba
option-opponent3 = Người chơi thứ tư
option-players = Số chỗ (mặc định 4, đấu trí là 2)
option-mode = Cách kết thúc ván
option-jokers = Thêm hai lá Joker, lớn hơn Át
option-addition = Lật hai lá rồi cộng lại
option-winnings = Bài ăn được để ở đâu
option-short = Xử lý thế nào khi một người không đủ bài cho cuộc chiến
option-fighters = Ai được tham chiến
option-wars = Ai thắng đủ số cuộc chiến này trước thì thắng
option-rounds = Ai nhiều bài nhất sau số lượt này thì thắng
option-down = Số lá úp trong cuộc chiến
option-peace = Lá nhỏ nhất thắng
option-minutes = Ai nhiều bài nhất sau số phút này thì thắng; 0 là không tính giờ
option-tournament-mode = Cách kết thúc mỗi trận (mặc định: chớp nhoáng)
option-tournament-rounds = Ai nhiều bài nhất sau số lượt này thì thắng trận
option-starts = Hẹn giờ trước: thứ Sáu 20:00 UTC+7, 45m hoặc 2h
option-playing = Chọn False nếu bạn không chơi
option-final = Cách kết thúc chung kết (nhanh, trừ khi bạn tự đặt luật)
option-repeat = Tổ chức hằng tuần (cần quyền Quản Lý Máy Chủ)
option-ping = Vai trò được đề cập một lần, lúc điểm danh
option-by = Xếp hạng theo tiêu chí nào
option-period = Tính những ván nào
option-scope = Máy chủ này, hay tất cả
option-season = Số của một mùa đã qua
option-player = Xem ván của ai (mặc định là bạn)
option-versus = Xem thành tích đối đầu với người này
option-records-mode = Mọi ván, hay chỉ đấu trí
option-leaderboard-mode = Mọi ván, chỉ đấu trí, hay ván hằng ngày
option-private = Chỉ hiện cho bạn
option-game = Chọn một ván, hoặc nhập số ván
option-void-game = Chọn một ván, hoặc nhập số ghi dưới bàn chơi
option-void-undo = Khôi phục ván đã bị hủy kết quả
option-exclude-player = Chọn một người, hoặc dán ID nếu họ đã rời đi
option-exclude-undo = Đưa họ trở lại
option-settings-mode = Chế độ cho các ván không chọn chế độ
option-settings-pictures = Hiện hình ảnh, hay chỉ chữ
option-settings-threads = Khi nào một ván có chủ đề riêng
option-settings-cap = Số ván xếp hạng mỗi ngày giữa cùng hai người
option-settings-language = Ngôn ngữ của tin nhắn công khai
option-settings-clear = Cài đặt cần xóa
option-settings-seasons = Khi nào kết thúc mùa
option-settings-channel = Nơi đăng bục vinh danh và top ván hằng ngày
option-settings-role = Vai trò luân lưu cho nhà vô địch mỗi mùa
option-settings-daily = Đăng top 3 ván hằng ngày của hôm qua
option-settings-zone = Múi giờ bắt đầu giải đấu, ví dụ UTC+7 hoặc Ho Chi Minh
choice-mode-classic = Cổ điển: ăn hết bài, hoặc nhiều nhất sau 15 phút
choice-mode-quick = Nhanh: thắng 3 cuộc chiến trước
choice-mode-blitz = Chớp nhoáng: nhiều bài nhất sau 15 lượt
choice-mode-marathon = Marathon: ăn hết bài, không tính giờ
choice-mode-tactics = Đấu trí: hai người, bạn tự chọn bài
choice-winnings-shuffle = Vào chồng thứ hai, xào khi cần
choice-winnings-bottom = Xuống đáy chồng bài, theo thứ tự
choice-winnings-mixed = Xào rồi để xuống đáy chồng bài
choice-short-lose = Bị loại
choice-short-last-card = Đấu bằng lá cuối cùng
choice-fighters-tied = Chỉ những người hòa
choice-fighters-everyone = Tất cả những người đã so bài
choice-by-wins = Ván thắng
choice-by-rate = Tỉ lệ thắng (từ 10 ván trở lên)
choice-by-streak = Chuỗi thắng
choice-by-wars = Cuộc chiến đã thắng
choice-by-luck = Độ may
choice-period-season = Mùa này
choice-period-today = Hôm nay
choice-period-week = Tuần này
choice-period-month = Tháng này
choice-period-all = Mọi thời đại
choice-scope-server = Máy chủ này
choice-scope-global = Toàn cầu
choice-only-all = Mọi ván
choice-only-tactics = Đấu trí
choice-only-daily = Ván hằng ngày
choice-threads-never = Không
choice-threads-busy = Khi kênh đang bận
choice-threads-always = Luôn tạo
choice-language-auto = Theo ngôn ngữ Discord của máy chủ
choice-seasons-manual = Kết thúc thủ công
choice-seasons-weekly = Đổi mùa mỗi tuần
choice-seasons-monthly = Đổi mùa mỗi tháng
choice-repeat-once = Chỉ một lần
choice-repeat-weekly = Hằng tuần
choice-clear-rules = Mọi luật mặc định
choice-clear-channel = Kênh đăng kết quả
choice-clear-role = Vai trò nhà vô địch
choice-clear-zone = Múi giờ
choice-clear-one = Luật mặc định: { $name }

## Buttons

button-accept = Nhận lời
button-decline = Từ chối
button-open = Mở bàn
button-help = Cách chơi
button-join = Tham gia
button-check-in = Điểm danh
button-bracket = Nhánh đấu
button-proof = Kiểm tra bốc thăm
button-leave = Rời đi
button-add-bot = Thêm bot
button-remove-bot = Bớt bot
button-begin = Bắt đầu
button-cancel = Hủy
button-flip = Lật
button-ready = Có mặt
button-skip = Tua
button-auto = Tự động
button-forfeit = Đầu hàng
button-predict = Dự đoán
button-confirm = Xác nhận
button-dismiss = Thôi
button-stop = Dừng { $number }
button-undo = Hoàn tác
button-game-over = Hết ván
button-rematch = Tái đấu
button-again = Thách đấu lại
button-play-bot = Chơi với bot
button-take-on = Thách đấu
button-run-again = Tổ chức lại
button-join-next = Đăng ký đêm tiếp theo
button-skip-night = Hủy đêm so tài này
button-stop-series = Dừng lịch hằng tuần
button-replay = Xem lại
button-start = Kiểm tra chia bài
button-back = Lượt trước
button-next = Lượt sau
button-end = Cuối ván
button-war-back = Cuộc chiến trước
button-war-next = Cuộc chiến sau
button-summary = Tóm tắt
button-badges = Huy hiệu tôi chưa có
button-champions = Nhà vô địch
button-tactics-only = Chỉ đấu trí
button-daily = Chơi ván hôm nay
button-share = Chia sẻ
button-review = Phân tích
button-review-other = Phân tích { $name }
button-table = Xếp hạng hôm nay
button-yesterday = Ván hôm qua
pick-low = Nhỏ
pick-middle = Vừa
pick-high = Lớn
button-previous-page = Trước
button-next-page = Sau
button-refuse-challenges =
    { $on ->
        [1] Cho phép thách đấu
       *[0] Chặn thách đấu
    }
button-hide =
    { $on ->
        [1] Hiện trên BXH toàn cầu
       *[0] Ẩn khỏi BXH toàn cầu
    }
button-download = Tải dữ liệu của tôi
button-delete = Xóa dữ liệu của tôi

## Rules in a line

goal = Mục tiêu: { $goals }
goal-all-cards = ăn hết bài
goal-wars = thắng { count-wars } trước
goal-rounds = nhiều bài nhất sau { $count } lượt
goal-minutes = nhiều bài nhất sau { $count } phút
rule-jokers = có Joker
rule-addition = cộng bài: lật hai lá
rule-winnings-bottom = bài ăn được để xuống đáy
rule-winnings-mixed = bài ăn được xào rồi để xuống đáy
rule-short-last-card = được tham chiến bằng lá cuối
rule-fighters-everyone = tất cả đều tham chiến
rule-down = úp { $down } lá khi chiến
rule-peace = hòa bình: nhỏ nhất thắng

## Help

hello-title = 👋 Xin chào! Ai chơi Chiến Tranh không?
hello-text = Mình có một trò thử vận may và một trò thử tài. **Chiến Tranh** hoàn toàn hên xui, cho hai đến bốn người: hãy mở bàn, hoặc thách bạn bè hay mình bằng { $challenge }. Ở **đấu trí**, bạn tự chọn bài: hãy thử sức với ván hôm nay, bài ai cũng như nhau.
help-title = Cách chơi Chiến Tranh
help-no-embeds = Không thấy gì bên dưới? Hãy bật **Hiển thị nội dung nhúng và xem trước liên kết** trong Cài đặt → Trò chuyện của Discord.
winning-card =
    { $peace ->
        [1] nhỏ nhất
       *[0] lớn nhất
    }
help-intro = Cả bộ bài được chia úp. Mỗi lượt, mọi người lật lá trên cùng, và lá { winning-card } ăn hết. Nếu các lá { winning-card } bằng nhau thì nổ ra **cuộc chiến**: úp thêm bài, so thêm một lần, và ai thắng sẽ ăn tất.
help-this-table = Luật của bàn này
help-usual-rules = Luật mặc định ở đây
war-down =
    { $down ->
        [1] úp một lá
        [3] úp ba lá
       *[other] úp { $down } lá
    }
explain-plain = Át là bài lớn, và không so chất. Trong cuộc chiến, bạn { war-down }, lật một lá.
explain-addition = Cộng bài: lật hai lá rồi cộng lại (J là 11, Q là 12, K là 13, Át là 14). Trong cuộc chiến, bạn { war-down }, lật hai lá.
explain-jokers = Hai lá Joker có giá trị 15, lớn hơn Át và hòa với nhau.
explain-winnings-shuffle = Bài ăn được vào chồng thứ hai, và được xào khi chồng đầu của bạn hết.
explain-winnings-bottom = Bài ăn được để xuống đáy chồng bài, lá của bạn trước. Chia xong thì không xào nữa.
explain-winnings-mixed = Bài trong hũ được xào rồi để xuống đáy chồng bài của bạn.
explain-short-lose = Nếu không đủ bài để đánh hết cuộc chiến, bạn bị loại.
explain-short-last-card = Nếu không đủ bài cho cuộc chiến, bạn đặt hết số bài còn lại và đấu bằng lá cuối cùng.
explain-fighters-tied = Chỉ những người hòa mới tham chiến. Bài của người khác ở lại trong hũ.
explain-fighters-everyone = Khi hòa, ai đã so bài đều tham chiến, dù lật lá gì.
explain-peace = Hòa bình: lá nhỏ nhất ăn hũ, và cuộc chiến nổ ra khi các lá nhỏ nhất bằng nhau.
explain-count = Đến giới hạn thì chơi nốt lượt đang dở. Nếu đồng dẫn đầu thì chơi tiếp.
help-pace-title = Nhịp chơi của bạn
help-pace =
    { "**Lật**" } mở lá bài của bạn. **Tua** lật hộ bạn đến cuộc chiến kế tiếp. **Tự động** lật hộ cho đến khi bạn nhấn lại, hoặc tự lật.
    Có người chậm quá? Năm giây sau lần lật đầu tiên, hãy lật lần nữa để mở bài của họ. Ai im lặng một phút sẽ chuyển sang tự động, nên ván nào cũng có hồi kết.
help-commands-title = Lệnh
help-commands =
    `/war challenge`, `/war open` và `/war tournament` để mở ván. Với `mode:tactics`, bạn tự chọn bài.
    `/war flip`, `/war status`, `/war bracket` và `/war forfeit` dùng khi chơi.
    `/war daily` là mỗi ngày một ván, bài ai cũng như nhau.
    `/war leaderboard`, `/war stats`, `/war history` và `/war replay` để xem lại.
    `/war privacy` có các tùy chọn riêng tư của bạn.
help-fair-title = Chia bài công bằng
help-fair = Cách chia và mọi lần xào bài đều được chốt trước lần lật đầu tiên. Lời mời có ghi mã băm của bộ bài. Khi hết ván, `/war replay` cho biết seed và cách đối chiếu nó với mã băm.
hint-add-bot = Máy chủ này có lệnh của bot nhưng chưa có bot, nên các ván không được xếp hạng, không có chủ đề hay giải đấu. Quản trị viên có thể [thêm bot này](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } tuyên chiến!
invite-rematch = ⚔️ { $name } muốn tái đấu!
invite-open = 🃏 { $name } mở bàn
invite-tournament = 🏆 { $name } mở giải đấu
invite-ready = sẵn sàng
invite-waiting = *đang cân nhắc…*
invite-free-seat = chỗ trống
invite-declined = { $name } đã từ chối.
invite-host-starts = { $name } có thể nhấn Bắt đầu để chơi với những ai đã sẵn sàng.
invite-host-must-start = Mọi người đã trả lời. **{ $name }** cần nhấn Bắt đầu để chơi với những ai đã sẵn sàng.
invite-entrants = **Đã đăng ký: { $count }** (từ { $fewest } đến { $most })
sign-up-host-starts = Chủ giải hoặc điều hành viên sẽ bắt đầu giải.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Người đăng ký sẽ được nhắc điểm danh trước { $minutes } phút.
sign-up-role = { $role } cũng được nhắc.
sign-up-check-in = 🏆 Điểm danh giải đấu của { $name }
sign-up-starts-soon = Giải bắt đầu { $when }, với những ai đã điểm danh. Người mới vẫn vào được.
sign-up-held-up = ⏳ Giải sẽ bắt đầu ngay khi giải kia trong kênh này kết thúc.
sign-up-checked-in = **Đã điểm danh: { $count }** trên { $all }
final-rules = **Chung kết** · { $rules }
invite-expires = Mở đến { $time } ({ $when }).
invite-length =
    { $taps ->
        [1] Chơi tay có khi chỉ { $taps } lần nhấn, khoảng { $minutes } phút.
       *[other] Chơi tay mất khoảng { $taps } lần nhấn hay { $minutes } phút. Tự động nhanh hơn.
    }
invite-change-mode = Đổi chế độ
invite-unranked = Ván này sẽ không xếp hạng: giới hạn là { count-games } mỗi ngày với cùng đối thủ.
closed-declined-title = Lời thách đấu bị từ chối
closed-declined = { $name } đã từ chối. Ai cũng có thể thách lại bằng `/war challenge`.
closed-cancelled-title = Lời mời đã hủy
closed-cancelled = Lời mời của { $name } đã bị hủy.
closed-expired-title = Lời mời hết hạn
closed-expired = Lời mời của { $name } đã hết hạn. Không ai mất gì cả.
closed-replaced-title = Lời mời đã được thay
closed-replaced = { $name } đã gửi lời mời mới.
closed-too-few-title = Giải đấu bị hủy
closed-too-few = Giải của { $name } cần { $fewest } người chơi. Đã điểm danh: { $count }.
closed-moved-title = Vào ván thôi!
closed-moved = { $names } đang chơi ở { $thread }.
take-on-question = Bạn không chơi ván đó. Thách người thắng là **{ $name }** đấu tay đôi theo cùng luật nhé?
moved-down = ⬇️ tiếp tục bên dưới

## The board

title-round = Lượt { $round }
title-after-round = Sau lượt { $round }
title-war =
    { $depth ->
        [1] ⚔️ KHAI CHIẾN!
        [2] 💥 CUỘC CHIẾN KÉP!
        [3] 🔥 CUỘC CHIẾN × 3!
       *[other] 🔥 CUỘC CHIẾN × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Cuộc chiến ngã ngũ
        [2] Cuộc chiến kép ngã ngũ
       *[other] Cuộc chiến × { $depth } ngã ngũ
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 vắng
seat-out = bị loại
seat-forfeited = đầu hàng
seat-wars = { $won }/{ $target } cuộc chiến
news-centre = { $count } lá ở giữa bàn chờ người thắng kế tiếp.
news-centre-won =
    { $count ->
        [1] Tính cả lá dư.
       *[other] Tính cả { $count } lá ở giữa bàn.
    }
news-jump = ⏩ Đã tua { $count } lượt: { $gains }
news-jump-even = không đổi
news-round-won =
    { $name } ăn { count-cards }:
    { $best } thắng { $second }.
news-round-recalled =
    Lượt trước, { $name } ăn { $count }:
    { $best } thắng { $second }.
news-war-recalled =
    Lượt trước, { $name } ăn { $count }:
    chiến lợi phẩm.
news-war-won = 👑 { $name } thắng cuộc chiến, ăn **{ count-cards }**: { $best } thắng { $second }.
news-walkover = 👑 { $name } không đánh mà thắng, ăn **{ count-cards }**.
news-outlasts = { $name } cũng thiếu bài, nhưng trụ được lâu nhất.
news-tie =
    { $depth ->
        [1] { $names } hòa, { $card } gặp { $card }. Chiến thôi!
       *[other] { $names } lại hòa, { $card } gặp { $card }!
    }
news-everyone-fights = Tất cả tham chiến.
news-sitting-out = { $names } đứng ngoài cuộc chiến này.
news-how-to-war = Tiếp theo: úp { $down }, lật { $up }.
news-declare = { "**TA - XIN - TUYÊN - CHIẾN!**" }
news-last-card = { $name } không đủ bài cho cuộc chiến, nên đấu bằng lá cuối cùng.
news-too-short =
    { $held ->
        [0] 💀 { $name } không còn bài để chiến, nên bị loại.
       *[other] 💀 { $name } còn { $held } lá mà cuộc chiến cần { $needed }, nên bị loại.
    }
news-ran-out = 💀 { $name } đã hết bài.
news-forfeit = 🏳️ { $name } đầu hàng, bài bị bỏ khỏi ván.
news-pot-gone = { $name } đã đầu hàng, nên hũ { count-cards } bị bỏ khỏi ván.
news-pot-left = Không ai chiến được, nên { count-cards } ở lại giữa bàn.
news-captured =
    Bài úp đoạt từ { $name }:
    { $cards }
news-prizes = 😱 Trong đó có **{ $prizes }**!
news-time-up = ⌛ Hết giờ! Đây là lượt cuối.
news-shared-lead = ⚖️ Đã đến giới hạn nhưng đang đồng dẫn đầu: chơi tiếp đến khi có người vượt lên.
waiting = Đang chờ { $names }.
waiting-slow = Đang chờ { $names }. { $waiter }: Lật lần nữa để giục.
waiting-nobody = Bàn đang tự chơi.
waiting-make-up = ⌛ Hết giờ. Chơi bù thời gian chờ tới hết lượt { $round }.
waiting-countdown = 🔮 **Ai sẽ thắng?** Bắt đầu { $when }.
status-pot = Hũ: { $count }
status-rounds-left = Còn { $count } lượt
status-ends = Hết giờ { $when }
status-owed = rồi +{ $count } lượt bù giờ chờ
status-called-off = Hủy ván { $when } nếu có người chưa chơi
footer-game = Ván { $id }
footer-fingerprint = Mã băm { $fingerprint }
footer-id = ID { $id }
aside-skip = Mẹo: Tua để tới ngay cuộc chiến
aside-hurried = Đã lật hộ { $names }
aside-reshuffle = { $names } xào lại bài
alt-table = Bàn chơi bài. { $seats }
alt-seat = { $name } lật { $cards } và đang có { count-cards }.
alt-no-card = 0 lá
forfeit-confirm = Đầu hàng ván này? Bạn sẽ bị tính thua.
forfeit-done = Bạn đã đầu hàng.
withdraw-confirm = Rút khỏi giải đấu? Trận bạn đã bắt đầu sẽ bị tính thua.
leave-confirm = Rút tên bạn khỏi danh sách này?
begin-confirm = Bắt đầu ngay, trước giờ đã hẹn? Nếu đã mở điểm danh thì chỉ ai điểm danh rồi mới được chơi.
cancel-confirm = Hủy giải đấu này? Cả kênh sẽ được báo là bạn đã hủy.
withdraw-done = Bạn đã rút lui.
dismissed = Đã hủy. Không có gì thay đổi.
done = Xong.

## The end

title-win = 🏆 { $name } thắng!
title-draw = Hòa
title-stopped = Ván đã bị dừng
title-called-off = Ván đã bị hủy
last-round = Lượt cuối: { $best } thắng { $second }, { $name } ăn { $count } lá.
last-war = ⚔️ Cuộc chiến cuối: { $best } thắng { $second }, { $name } ăn { $count } lá.
last-tie = ⚔️ Lượt cuối: { $names } hòa, { $card } gặp { $card }.
ending-last-standing = Chỉ { $name } còn bài sau { count-rounds }.
ending-too-short = { $names } không đủ bài để đánh hết cuộc chiến, nên chỉ còn { $name } sau { count-rounds }.
ending-wars = { $name } thắng đủ { count-wars } trước, sau { count-rounds }.
ending-rounds = { $name } có nhiều bài nhất sau { count-rounds }.
ending-time = Hết giờ, { $name } có nhiều bài nhất sau { count-rounds }.
ending-made-up = Bàn đã chơi thêm sau khi hết giờ, để bù thời gian chờ.
ending-forfeit = { $quitter } đầu hàng sau { count-rounds }, nên chỉ còn { $name }.
ending-forfeit-early = { $quitter } đầu hàng khi chưa chơi lượt nào, nên chỉ còn { $name }.
ending-draw = { $names } hết bài cùng lúc, sau { count-rounds }.
ending-stopped = Điều hành viên đã dừng ván này. Không có người thắng.
ending-called-off = { $names } không chơi trong { $minutes } phút, nên không ai thắng hay thua.
absences = 💤 Vắng: { $names }
absence =
    { $count ->
        [0] { $name } từ lượt { $round }
        [1] { $name } ở lượt { $round }, { $count } lần chọn ngẫu nhiên
       *[other] { $name } từ lượt { $round }, { $count } lần chọn ngẫu nhiên
    }
field-seed = Seed
field-fingerprint = Mã băm bộ bài
field-check = Tự kiểm tra
check-source = `warbot` là chương trình chạy bot này: [tải tại đây](<{ $link }>).
check-ask-host = `warbot` là chương trình chạy bot này. Hãy xin mã nguồn từ người vận hành bot, rồi chạy `pip install .` trong thư mục đó.
summary-pot = 💰 Hũ lớn nhất: { count-cards }, về tay { $name } ở lượt { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; căng nhất là cuộc chiến kép ở lượt { $round }
       *[other] ⚔️ { count-wars }; căng nhất là cuộc chiến × { $depth } ở lượt { $round }
    }
highlight-run = 🔥 Chuỗi dài nhất: { $count } lượt, của { $name }
highlight-comeback = 📈 { $name } lật ngược thế cờ khi còn { $count }/{ $dealt } lá.
highlight-odds = 🎲 { $name } thắng dù cơ hội chỉ { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } ăn { count-cards } trong cuộc chiến kép.
       *[other] 💥 { $name } ăn { count-cards } trong cuộc chiến × { $depth }.
    }
summary-lead = 🔁 Số lần đổi ngôi đầu: { $count }
summary-low = 📉 Lúc nguy nhất: { $name } chỉ còn { count-cards } ở lượt { $round }
remark-streak = ✨ { $name } đã thắng { $count } ván liền.
remark-best-streak = ✨ { $name } đã thắng { $count } ván liền: kỷ lục mới!
remark-biggest-pot = ✨ Kỷ lục cá nhân của { $name }: hũ { count-cards }.
remark-comeback = ✨ Kỷ lục cá nhân của { $name }: lội ngược dòng từ { count-cards }.
remark-forfeit-counts = Ván thắng được tính: { $name } đang dẫn sau ít nhất { $count } lượt.
remark-forfeit-unearned = Ván thua được tính, nhưng ván thắng không xếp hạng: cần đang dẫn sau ít nhất { $count } lượt.
remark-never-acted = Ván thắng không xếp hạng: { $name } chưa chơi lượt nào.
new-ranks = 📊 Mùa này: { $ranks }
remark-unranked = Không xếp hạng: quá giới hạn { count-games } mỗi ngày với cùng đối thủ. Vẫn tính vào thống kê.
remark-unranked-here = Không xếp hạng ở máy chủ này: quá giới hạn { count-games } mỗi ngày với cùng đối thủ. Vẫn tính vào thống kê.
remark-unranked-globally = Không tính vào BXH toàn cầu: quá giới hạn { count-games } mỗi ngày với cùng đối thủ.
alt-chart = Biểu đồ số bài của từng người qua { count-rounds }, có đánh dấu các cuộc chiến.
alt-victory = Hạng nhất: { $names }. Kèm các lá cuối, thứ hạng và biểu đồ { count-rounds }.
title-deal = Chia bài
footer-replay = Xem lại: lượt { $round }/{ $last }

## Tactics

tactics-goal = Đấu trí: bạn tự chọn bài, ai nhiều điểm hơn thì thắng
tactics-length = Khoảng 12 lần chọn, hay 3 phút.
tactics-prize = Thưởng: { $points }
tactics-pot = Đang tranh: { $cards }
seat-picked = ✅ đã chọn
seat-choosing = 🤔 đang chọn
seat-awaited = *chưa có mặt*
tactics-picked = chọn lá { $pick }
tactics-drawn = 💤 { $pick }, ngẫu nhiên
tactics-how =
    Lá lớn hơn ăn thưởng.
    Bỏ cả hai lá. Nhiều điểm thì thắng.
tactics-round-won =
    { $name } ăn { count-points }:
    { $best } thắng { $second }
tactics-war-won =
    👑 { $name } ăn **{ count-points }**:
    { $best } thắng { $second } trong cuộc chiến
tactics-tie =
    { $first } hòa { $second }: khai chiến!
    Hũ giữ lại { count-points }.
tactics-last-tie =
    { $first } hòa { $second }:
    không ai ăn { count-points } cuối.
tactics-prompt = Hãy bí mật chọn một lá của bạn.
tactics-face-down = Bài sẽ được lật khi cả hai có mặt.
tactics-last-card = Các lá cuối được đánh tự động.
tactics-left = Điểm còn lại: { $count }
tactics-clock = Hết giờ { $when }
aside-drawn = Chọn ngẫu nhiên cho { $names }
tactics-no-flip = Ở đấu trí, bạn chọn bài thay vì lật: hãy nhấn **Nhỏ**, **Vừa** hoặc **Lớn** dưới bàn chơi.
tactics-ending-points = { $name } thắng cách biệt { count-points }.
tactics-ending-early = { $name } dẫn { count-points }, mà chỉ còn { $left } điểm để tranh.
tactics-ending-draw = Cả hai cùng được { count-points }.
alt-tactics-result = Điểm chung cuộc: { $scores }. Kèm người ăn từng lá thưởng.
tactics-help-title = Cách chơi đấu trí
tactics-help-intro = Vẫn là Chiến Tranh, nhưng bạn tự chọn bài. Mỗi người cầm ba lá ngửa, và một lá thưởng được lật lên. Cả hai bí mật chọn, lá lớn hơn ăn thưởng. Đừng phí Át cho một lá 2.
tactics-help-rules =
    - Có 13 lá thưởng, từ 2 đến 14 điểm: J là 11, Q là 12, K là 13, Át là 14.
    - Hai lá đã đánh bị bỏ đi, rồi mỗi người rút lá khác. Ai cũng có đủ từ 2 đến Át, mỗi thứ một lá.
    - Hai lá bằng nhau là một **cuộc chiến**: lá thưởng ở lại, cộng dồn vào lượt sau.
tactics-help-end = - Ai nhiều điểm hơn thì thắng. Ván kết thúc ngay khi không thể đuổi kịp nữa.
tactics-help-pace = { "**Nhỏ**" }, **Vừa** và **Lớn** chọn lá tương ứng của bạn, và đã chọn thì không đổi được. Sau { $seconds } giây, một lá sẽ được chọn ngẫu nhiên cho bạn. Hai lần liền như vậy thì bàn sẽ không chờ nữa, cho đến khi bạn chơi lại.

## The daily deal

daily-name = Ván hằng ngày { $day }
daily-rule = Chơi một lần, chốt bảng { $when }
daily-rule-late = Ván hôm qua, đóng { $when }
daily-place = 📊 **#{ $rank }** trên { $count } ở máy chủ này hôm nay
daily-streak = 🔥 { $count } ngày liên tiếp
daily-next = 🃏 Ván tiếp theo mở { $when }.
daily-best = Top ván hằng ngày { $day }
daily-played = Người chơi ở đây: { $count }
daily-first =
    Bài xanh dương là của bạn. Bạn và mình cùng chọn một lá: lá lớn hơn ăn lá thưởng { $prize }, trị giá **{ count-points }**.
    Mỗi lá chỉ đánh một lần, mà có 13 lá thưởng, nên hãy để dành bài lớn cho thưởng lớn.
daily-measure = 🎯 Điểm tối đa là **{ $best }**. Bạn hơn **{ $share }** số cách chơi ván này.
daily-perfect = 🎯 **Hoàn hảo!** Đó là điểm tối đa.
daily-late = 🕓 Ván này tính vào chuỗi ngày và thống kê, nhưng không vào bảng xếp hạng hôm đó.
daily-closed = Seed của ván { $day }: { $seed }
daily-score-of = { count-points } trên tối đa { $best }
daily-table-empty = Ở đây chưa ai chơi xong ván nào trong thời gian này. Bạn mở hàng nhé!
daily-share-meaning = Tổng phần trăm điểm từng ngày so với điểm tối đa hôm đó
daily-help-end = - Bạn đấu với mình đủ 13 lượt, và số điểm ăn được là kết quả của bạn.
daily-help-pace = Không tính giờ, và chỉ chơi một lần. Trong ngày, bài ai cũng như nhau, và chọn giống nhau thì được đáp lại giống nhau. Ván vẫn mở đến hết hôm sau, để bạn giữ được chuỗi ngày.
review-total = Lợi thế bỏ lỡ, không kể may rủi: **{ $points }** điểm
review-clean = ✨ **Một ván chuẩn chỉnh!** Không lần chọn nào thiệt nhiều. Còn lại là may rủi.
review-empty = Người này không tự chọn lần nào để phân tích.
review-costs = Điểm thiệt ở từng lượt: { $costs }
review-cost = thiệt { $points }
review-any-round = Xem lượt bất kỳ
review-advice = Thay vì { $played }, nên đánh { $better }: { $why }
review-best = { $played } là lựa chọn tốt nhất, hoặc không kém lá nào.
review-close = { $played } cũng ổn, { $better } chỉ nhỉnh hơn một chút.
review-drawn = 💤 Lá này được chọn ngẫu nhiên.
review-chances = Đối thủ có thể chọn: { $cards }
review-chances-strong = Cao thủ ở thế đó sẽ chọn: { $cards }
reason-win-it = hũ đáng để tranh, và lá đó thắng { $about } của đối thủ.
reason-tie-it = lá đó hòa với { $about } của đối thủ, giữ hũ lại cho cuộc chiến.
reason-cannot-win = cả hai lá đều không thắng nổi dù là { $about } của đối thủ, nên hãy bỏ lá nhỏ hơn.
reason-win-cheaper = lá đó cũng thắng được chừng ấy lá, đến { $about } của đối thủ, mà bạn giữ được lá lớn hơn.
reason-likely-high = đối thủ dễ đánh lớn, như { $about }, nên hãy thua cho rẻ.
reason-likely-low = đối thủ dễ đánh nhỏ, như { $about }, nên lá đó là đủ.
reason-small-pot = hũ nhỏ, nên hãy giữ lá lớn hơn để trị { $about } của đối thủ.
reason-needed-later = lá lớn hơn sẽ đáng giá hơn về sau, khi gặp { $about } của đối thủ.

## Watching

odds = Cơ hội: { $seats }
call-question = Ai sẽ thắng? Bạn chỉ được đoán một lần, và không đổi được.
call-made = 🔮 Bạn đoán { $name } thắng.
call-made-at = 🔮 Bạn đoán { $name } thắng, khi cơ hội là { $odds }.
calls-right = 🔮 Đoán đúng: { $names }
calls-forfeited = 🔮 Không tính dự đoán, vì ván kết thúc do đầu hàng.
calls-no-result = 🔮 Không tính dự đoán, vì ván không có kết quả.
calls-voided = 🔮 Các dự đoán cho ván đó cũng không còn được tính.
listing-title = Đang diễn ra ở máy chủ này
listing-game = ⚔️ { $names } · [xem]({ $link })
listing-unseen = ⚔️ Một ván ở { $channel }
listing-open = 🃏 Bàn của { $name }, đã có { $count } người · [tham gia]({ $link })
listing-tournament = 🏆 Giải của { $name }, { $count } người đăng ký · [tham gia]({ $link })
listing-night = 🏆 Đêm so tài hằng tuần, { $count } người đăng ký · [tham gia]({ $link })

## Badges

badges-earned = 🏅 { $names } nhận { $badges }
badges-held = Huy hiệu: { $count }/{ $all }
badges-complete = Bạn đã có đủ mọi huy hiệu.
badge-progress = { $count }/{ $goal }
badges-to-earn = Huy hiệu { $name } chưa có
badge-first-win = Chiến Thắng Đầu Tay
badge-first-win-how = Thắng một ván
badge-full-table = Kín Bàn
badge-full-table-how = Thắng ở bàn bốn người
badge-streak = Thừa Thắng Xông Lên
badge-streak-how = Thắng { $count } ván liên tiếp
badge-veteran = Lão Làng
badge-veteran-how = Chơi xong { $count } ván
badge-triple-war = Tam Chiến
badge-triple-war-how = Thắng một cuộc chiến × 3
badge-ace-thief = Siêu Trộm Át
badge-ace-thief-how = Đoạt { $count } lá Át trong một cuộc chiến
badge-long-shot = Ngựa Ô
badge-long-shot-how = Thắng khi cơ hội từng dưới { $count }%
badge-brink = Từ Cõi Chết
badge-brink-how = Thắng sau khi chỉ còn { $count } lá trở xuống
badge-bold-call = Đoán Táo Bạo
badge-bold-call-how = Đoán đúng người thắng có cơ hội từ { $count }% trở xuống
badge-seer = Nhà Tiên Tri
badge-seer-how = Đoán đúng người thắng { $count } lần
badge-tournament = Nhà Vô Địch
badge-tournament-how = Vô địch một giải đấu
badge-season = Đăng Quang
badge-season-how = Đứng đầu khi hết mùa

## Tournaments

bracket-title = 🏆 Giải đấu
bracket-champion = 🏆 { $name } vô địch!
bracket-stopped = Giải đấu đã bị dừng
bracket-entrants = { $count } người đấu loại trực tiếp. Thua một trận là bị loại.
bracket-round =
    { $matches ->
        [1] Chung kết
        [2] Bán kết
        [4] Tứ kết
       *[other] Vòng { $players } người
    }
bracket-more = { $round } (tiếp)
bracket-won = ✅ **{ $winner }** thắng { $loser }
bracket-bye = ⏭️ { $name } được miễn đấu
stage =
    { $matches ->
        [1] Chung kết
        [2] Bán kết
        [4] Tứ kết
       *[other] Vòng { $players } người
    }
bracket-walkover = 🏳️ **{ $winner }** đi tiếp, vì { $loser } rút lui
round-through = Đi tiếp: { $names }
bracket-withdrawn = 🏳️ Đã rút lui: { $names }
bracket-held-up = ⏳ **Trận tiếp theo đang chờ ván trong kênh này kết thúc.** Người chơi ván đó có thể nhấn Tự động cho nhanh, và `/war status` sẽ hiện ván đó.
match-won = ➡️ { $name } đi tiếp: { $round }.
match-final-won = 👑 { $name } thắng trận chung kết.
match-drawn = Trận này được chia bài lại.
champion-heading = Giải đấu
champion-of = Người trụ lại cuối cùng trong { $count } người, còn { $name } là á quân.
champion-alone = Người trụ lại cuối cùng trong { $count } người. Đối thủ ở chung kết đã rút lui.
champion-no-title = Danh hiệu không được ghi nhận, vì không có trận thắng nào được tính.
alt-bracket = Nhánh đấu của giải.
proof-text = Kết quả bốc thăm và bài của mọi trận đều sinh ra từ một seed, có mã băm ghi trên bảng đăng ký.
proof-later = Sẽ hiện ở đây khi giải kết thúc.
night-title = 🏆 Đêm so tài hằng tuần
night-check-in = 🏆 Điểm danh đêm so tài
night-holder = 👑 Đương kim vô địch: { $name }
night-next = 📅 Đêm so tài tiếp theo: **{ $date }**
night-joined = Bạn đã đăng ký cho **{ $date }**. Mình sẽ nhắc bạn điểm danh.
night-off = Đêm so tài bị hủy
night-too-few = Cần { $fewest } người chơi. Đã điểm danh: { $count }.
night-missed = Lúc đó mình đang ngoại tuyến.
night-skipped = { $name } đã cho nghỉ đêm so tài { $date }. Lịch hằng tuần vẫn tiếp tục.
series-stopped-title = Đêm so tài hằng tuần đã dừng
series-stopped = Quá ít người đến trong { $count } tuần liền. Điều hành viên có thể mở lại bằng `/war tournament`.
check-in-call = { $role } Đã mở điểm danh! Giải đấu bắt đầu { $when }.
start-hint-zone = thêm múi giờ hoặc thành phố, như UTC+7 hay Ho Chi Minh
start-hint-range = phải cách bây giờ từ một phút đến 14 ngày
start-hint-time = nhập ngày giờ, như thứ Sáu 20:00, hoặc thời gian chờ, như 2h

## Records

leaderboard-wins = Thắng nhiều nhất
leaderboard-rate = Tỉ lệ thắng cao nhất
leaderboard-streak = Chuỗi thắng dài nhất
leaderboard-wars = Thắng nhiều cuộc chiến nhất
leaderboard-luck = May mắn nhất
leaderboard-season = Mùa { $season }
leaderboard-by-season = Theo mùa
leaderboard-week = Tuần này
leaderboard-month = Tháng này
leaderboard-all = Mọi thời đại
leaderboard-server = Bảng xếp hạng máy chủ này
leaderboard-global = Bảng xếp hạng toàn cầu
leaderboard-page = Trang { $page }/{ $pages }
leaderboard-empty = Chưa có ai ở đây. Hãy mở hàng: thách bạn bè bằng `/war challenge`!
leaderboard-empty-rate = Chưa ai chơi đủ { $games } ván xếp hạng. Hãy mở hàng: thách bạn bè bằng `/war challenge`!
leaderboard-empty-past = Mùa đó không ai có hạng ở đây.
excluded-here = 🚫 Điều hành viên đã gỡ { $name } khỏi bảng xếp hạng của máy chủ này.
score-rate = thắng { $percent }% trong { count-games }
score-streak = { $count } ván liền
luck-meaning = Độ may là số ván thắng vượt mức kỳ vọng
stats-title = Thành tích của { $name }
stats-none = { $name } chưa chơi xong ván nào ở đây. Hãy mở ván bằng `/war challenge`.
stats-none-of-these = { $name } chưa chơi xong ván nào thuộc chế độ này ở đây.
stats-overall = Ở mọi máy chủ và tin nhắn trực tiếp: { $record }
stats-rank = Hạng
stats-streak = Chuỗi
stats-streaks = { $current } (kỷ lục { $best })
stats-form = Gần đây
stats-rate = Tỉ lệ thắng
stats-unearned = Thắng không do thi đấu
card-wins = Thắng
card-losses = Thua
card-draws = Hòa
alt-card = Thẻ của { $name }, với thành tích như trong phần chữ.
stats-wars = Cuộc chiến đã thắng
stats-pot = Hũ lớn nhất
stats-comeback = Ngược dòng ngoạn mục nhất
stats-from = từ { count-cards }
stats-luck = Độ may
stats-titles = Danh hiệu giải đấu
stats-crowns = Vương miện mùa
stats-rival = Kỳ phùng địch thủ
stats-calls = Dự đoán
stats-deals = 🃏 Ván hằng ngày
stats-share = Trung bình so với điểm tối đa
stats-calls-right = đúng { $right }/{ $made }
stats-boldest = táo bạo nhất ở mức { $odds }
stats-scope-server = Mọi ván ở máy chủ này; hạng theo số ván thắng mùa này
stats-scope-everywhere = Mọi ván ở mọi nơi; hạng toàn cầu theo số ván thắng
stats-scope-shared = Các ván chơi cùng người hỏi
versus-none = Hai người chưa chơi xong ván nào với nhau.
versus-none-of-these = Hai người chưa chơi xong ván nào thuộc chế độ này với nhau.
versus-games = Đối đầu qua { count-games }.
versus-neither = Hòa, hoặc người khác thắng: { $count }.
versus-form = Phong độ của { $name }: { $form }
versus-streaks = Chuỗi dài nhất: { $first } { $mine } · { $second } { $theirs }
history-title = Các ván gần đây của { $name }
history-footer = Nhấn một số để xem lại ván đó
history-win = 🏆 Thắng { $names }
history-loss = ❌ Thua khi gặp { $names }
history-draw = 🤝 Hòa với { $names }
mark-voided = 🚫 đã hủy kết quả
mark-unranked = không xếp hạng

## Moderators

settings-title = Cài đặt Chiến Tranh
settings-saved = Đã lưu cài đặt Chiến Tranh
settings-text = Thay đổi áp dụng cho các ván mới. Để giới hạn lệnh theo kênh hoặc vai trò, hãy vào Cài đặt máy chủ → Tích hợp.
settings-mode = Chế độ mặc định
settings-pictures = Hình ảnh
settings-pictures-value =
    { $on ->
        [1] Bật
       *[0] Tắt: chỉ có chữ
    }
settings-threads = Chủ đề
settings-cap = Giới hạn mỗi ngày
settings-cap-value = { count-games } mỗi ngày cho mỗi cặp
settings-language = Ngôn ngữ
settings-season = Mùa
settings-channel = Kết quả
settings-channel-closed = Mình không đăng được ở đó, hãy chọn `channel` khác.
settings-daily = Top ván hằng ngày
settings-daily-value =
    { $on ->
        [1] Có đăng
       *[0] Không đăng
    }
settings-zone = Múi giờ
settings-nights = Đêm so tài tiếp theo
settings-usage = Đã chơi ở đây
settings-last-week = Tuần trước
settings-role = Vai trò nhà vô địch
role-not-given = Để trao { $role }, mình cần quyền Quản Lý Vai Trò và một vai trò cao hơn nó, còn bản thân nó không được có quyền điều hành.
role-needs-2fa = Discord không cho mình trao { $role }: máy chủ này bắt buộc điều hành viên dùng 2FA, nên người vận hành bot phải bật 2FA cho tài khoản của họ.
role-confirm = Chưa đặt { $role }: mình không xem được quyền của nó trong các kênh bị ẩn với mình ({ $count }). Ai cũng có thể giành được nó nhờ may mắn, nên chỉ xác nhận nếu nó không mở ra thứ gì riêng tư và không có quyền hạn gì ở đó.
settings-usual = Luật mặc định
settings-usual-clear = Tùy chọn riêng của từng ván được ưu tiên. `clear` xóa một hoặc tất cả các luật này.
settings-excluded = Bị gỡ khỏi bảng xếp hạng
stop-confirm = Dừng mục này?
stop-choose = Bạn muốn dừng mục nào?
stop-own-game = Bạn đang chơi ván đó, nên với bạn đây là đầu hàng.
stop-own-tournament = Bạn đang dự giải đó, nên bạn sẽ rút lui trước, và thua trận đã bắt đầu nếu có.
stoppable-tournament = Giải đấu { $count } người, cùng mọi trận của giải
stoppable-invitation = Lời mời của { $name }
stoppable-sign-up = Bảng đăng ký giải của { $name }
stoppable-night = Một đêm so tài, sau đó lịch hằng tuần vẫn tiếp tục
stoppable-series = Đêm so tài hằng tuần, dừng hẳn
stopped = { $name } đã dừng mục này:
stopped-own = { $name } có tham gia, và đã rút lui trước.
gave-up-game = { $name } đang chơi ván này nên không thể dừng nó, và đã đầu hàng:
gave-up-tournament = { $name } đã rút lui, khiến giải đấu này ngã ngũ:
stopped-matches-count = Các trận đã xong vẫn được tính.
void-confirm = Hủy kết quả ván này ở máy chủ này? Cả kênh sẽ được báo, và có thể hoàn tác.
voided = { $name } đã hủy kết quả ván này, nên nó không còn được tính ở máy chủ này:
voided-own-loss = Đó là ván thua của chính { $name }.
restored = { $name } đã khôi phục ván này, nên nó lại được tính:
void-undone = ~~Ván này đã bị hủy kết quả.~~ { $name } đã hoàn tác.
title-gone = 🏆 { $name } cũng mất danh hiệu của giải.
title-back = 🏆 { $name } lấy lại danh hiệu của giải.
crown-moved = 👑 Vương miện mùa { $season } giờ thuộc về { $names }.
crown-vacant = 👑 Vương miện mùa { $season } giờ vô chủ.
crowns-more = 👑 Số mùa khác có vương miện đổi chủ: { $count }.
role-moved = { $role } giờ thuộc về { $names }.
excluded = { $name } đã gỡ { $player } khỏi bảng xếp hạng của máy chủ này.
included = { $name } đã đưa { $player } trở lại bảng xếp hạng của máy chủ này.
season-confirm = Kết thúc mùa { $season }? Người dẫn đầu sẽ nhận vương miện và bảng xếp hạng mùa bắt đầu lại từ đầu. Không thể hoàn tác.
season-done = Mùa mới đã bắt đầu.
season-title = 👑 Mùa { $season } đã khép lại
season-crowned =
    { $count ->
        [1] { $names } giành vương miện. Số ván thắng: { $wins }.
       *[other] { $names } cùng giành vương miện. Số ván thắng mỗi người: { $wins }.
    }
season-empty = Không ai thắng ván xếp hạng nào, nên vương miện vô chủ.
season-next = Mùa { $season } bắt đầu từ bây giờ. Bảng cũ vẫn xem được ở `/war leaderboard season:{ $last }`.
season-ends = Mùa kết thúc { $when }.
season-role = { $role } đi kèm vương miện.
champions-title = 👑 Các nhà vô địch trước đây
champions-none = Ở đây chưa mùa nào có nhà vô địch.
alt-podium = Bục vinh danh. Từ trên xuống: { $names }.
podium-more = +{ $count } người

## Privacy

privacy-title = Quyền riêng tư của bạn
privacy-text =
    Dữ liệu được lưu về bạn: ID Discord, tên người dùng và biệt danh; các ván, giải đấu và ván hằng ngày bạn đã chơi (ở đâu, khi nào, với ai, diễn biến ra sao); các dự đoán; huy hiệu và vương miện; việc bị gỡ khỏi bảng xếp hạng, nếu có; các lời mời gần đây; và các lựa chọn bên dưới. Bot không đọc được tin nhắn của bạn.

    Dữ liệu chỉ dùng để chạy trò chơi và lưu thành tích. Dữ liệu của một máy chủ bị xóa 30 ngày sau khi bot bị gỡ khỏi đó.
privacy-choices = Lựa chọn của bạn
privacy-challenges =
    { $on ->
        [1] Không ai thách đấu bạn được. Bạn vẫn có thể vào bàn và thách người khác.
       *[0] Mọi người có thể thách đấu bạn.
    }
privacy-hidden =
    { $on ->
        [1] Bạn đang ẩn khỏi bảng xếp hạng toàn cầu.
       *[0] Tên người dùng của bạn có thể hiện trên bảng xếp hạng toàn cầu.
    }
privacy-download = Đây là toàn bộ dữ liệu được lưu về bạn.
privacy-delete-confirm =
    Xóa tất cả những thứ này, ở mọi máy chủ? Không thể hoàn tác.
    - ID và các tên của bạn
    - Các ván ({ $games }), huy hiệu ({ $badges }), vương miện ({ $crowns }) và danh hiệu ({ $titles }) của bạn
    - Các dự đoán, điểm hằng ngày và chuỗi ngày của bạn
    - Lựa chọn chặn thách đấu và ẩn tên: sau đó mọi người có thể thách bạn, và các ván mới sẽ hiện trên bảng xếp hạng toàn cầu
    Đối thủ của bạn vẫn giữ kết quả, ghi là đấu với "người chơi cũ".
privacy-deleted = Dữ liệu của bạn đã được xóa.

## Refusals

refusal-no-game = Ở đây chưa có ván nào, hãy mở ván bằng `/war challenge` hoặc `/war open`.
refusal-game-elsewhere = Ván của bạn ở { $channel }, hãy sang đó chơi.
refusal-only-watching = Bạn không có bài trong [ván này]({ $game }), hãy ngồi xem, hoặc thách bạn bè bằng `/war challenge`.
refusal-not-begun = Vẫn chưa bắt đầu, hãy dùng các nút trên [lời mời]({ $game }).
refusal-no-match = Lúc này bạn không có trận nào, hãy theo dõi [giải đấu]({ $game }) qua liên kết từng trận trên nhánh đấu.
refusal-just-ended = Ván gần nhất ở đây đã xong, và đây là kết quả.
refusal-not-your-game = Bạn không chơi ván này, hãy nhấn Dự đoán để đoán người thắng, hoặc thách bạn bè bằng `/war challenge` ở kênh còn trống.
refusal-game-over = Ván đó đã xong, hãy mở ván mới bằng `/war challenge` ở kênh còn trống.
refusal-already-out = Bạn đã bị loại khỏi ván này, cứ thong thả ngồi xem nhé.
refusal-no-winner = Ván đó không có người thắng để thách, hãy thách bạn bè bằng `/war challenge` ở kênh còn trống.
refusal-seat-is-out = Người đó đã bị loại, hãy chọn một người còn trong ván.
refusal-calls-closed = Ván đó đã xong, hãy dự đoán ở ván sau.
refusal-calls-foregone = Ván đó gần như đã ngã ngũ, hãy để dành dự đoán cho ván cân sức hơn.
refusal-players-cannot-call = Dự đoán chỉ dành cho người xem, bạn cứ chơi tiếp và tự giành chiến thắng nhé.
refusal-busy = Kênh này [đang có một ván]({ $game }), hãy chờ ván đó xong hoặc dùng kênh khác.
refusal-busy-no-thread = Kênh này [đang có một ván]({ $game }) mà Discord chưa cho mình tạo chủ đề, hãy thử lại sau vài phút hoặc dùng kênh khác.
refusal-yourself = Bạn không thể tự thách bản thân, hãy chọn một người bạn, hoặc chọn bot này để chơi một mình.
refusal-other-bot = Bot khác không chơi được, hãy chọn một người, hoặc chọn bot này để chơi một mình.
refusal-named-twice = Bạn đã chọn { $name } hai lần, hãy thử lại và chọn mỗi người một lần.
refusal-cannot-see = { $name } không xem được kênh này, hãy thách ở kênh mà họ xem được.
refusal-not-in-server = { $name } không ở máy chủ này, hãy chọn một thành viên ở đây.
refusal-timed-out = { $name } đang bị hạn chế nên không trả lời được, hãy thách lại khi họ hết bị hạn chế.
refusal-only-us-here = Chỉ bạn và mình thấy cuộc trò chuyện này, hãy thách bot ở đây, hoặc thách người kia ở nơi có cả hai bạn.
refusal-no-challenges = { $name } không nhận thách đấu, nhưng có thể vào bàn bạn mở bằng `/war open`.
refusal-pestering = { $name } không nhận ba lời thách gần nhất của bạn, hãy chờ mười phút hoặc mở bàn bằng `/war open`.
refusal-not-invited = Lời thách này dành cho người khác, nhưng bạn có thể thách bạn bè bằng `/war challenge` ở kênh còn trống.
refusal-own-challenge = Đây là lời thách của chính bạn, hãy chờ trả lời, hoặc nhấn Từ chối để rút lại.
refusal-too-late = Chỗ cuối cùng vừa có người ngồi, nhưng bạn có thể mở bàn bằng `/war open` ở kênh còn trống.
refusal-not-joined = Bạn chưa tham gia, hãy nhấn Tham gia nếu muốn chơi.
refusal-host-cannot-leave = Bạn là người tổ chức, hãy nhấn Hủy nếu không muốn chơi nữa.
refusal-host-only = Chỉ người tổ chức mới làm được việc đó, hãy nhờ { $name }.
refusal-mode-agreed = Đã có người đồng ý luật này, hãy gửi lời mời mới nếu muốn chế độ khác.
refusal-mode-changed = Người tổ chức vừa đổi chế độ, hãy đọc luật mới và nhấn lại nếu đồng ý.
refusal-invitation-forgotten = Lời mời đó quá cũ để gửi lại, hãy dùng `/war challenge` hoặc `/war open`.
refusal-too-few = Cần ít nhất { $fewest } người chơi, hãy chờ thêm người tham gia.
refusal-tournament-here = Kênh này đã có giải đấu, hãy chờ đến khi có nhà vô địch hoặc dùng kênh khác.
refusal-tournament-begun = Giải vừa bắt đầu và có tên bạn, hãy chơi trận của bạn, hoặc rút lui bằng `/war forfeit`.
refusal-no-tournament = Ở đây chưa có giải đấu nào, hãy mở giải bằng `/war tournament`.
refusal-not-entered = Bạn không còn trong giải đó, cứ thong thả ngồi xem nhé.
refusal-match-to-come = Bạn sẽ gặp { $names } khi các trận khác xong, hãy chờ mình nhắc.
refusal-rival-to-come = Bạn sẽ gặp người đi tiếp giữa { $names }, hãy chờ mình nhắc.
refusal-counting-down = Chung kết vẫn đang đếm ngược, hãy cho mọi người chút thời gian dự đoán.
refusal-tactics-for-two = Đấu trí chỉ dành cho hai người, hãy đấu tay đôi, hoặc chọn `mode` khác.
refusal-tactics-has-no-options = Đấu trí không có tùy chọn **{ $option }**, hãy bỏ nó đi, hoặc chọn `mode` khác.
refusal-already-picked = Bạn đã chọn cho lượt này và không đổi được, hãy chờ lật bài.
refusal-no-such-card = Lúc này bạn không có lá đó, hãy chọn Nhỏ hoặc Lớn.
refusal-no-luck-in-tactics = Độ may chỉ tính cho Chiến Tranh, hãy xếp hạng đấu trí theo tiêu chí khác.
refusal-daily-over = Ván của ngày đó đã đóng, hãy chơi ván hôm nay bằng `/war daily`.
refusal-daily-spent = Bạn đã bắt đầu ván đó trước khi xóa dữ liệu, hãy quay lại chơi ván mới sau nửa đêm giờ UTC.
refusal-already-shared = Bạn đã chia sẻ điểm đó ở đây rồi, nếu muốn hãy chia sẻ ở kênh khác.
refusal-daily-needs-server = Bảng xếp hạng ván hằng ngày chỉ có ở máy chủ có bot này, hãy hỏi ở một máy chủ như vậy.
refusal-daily-table-options = Bảng xếp hạng ván hằng ngày là của máy chủ này và xếp theo điểm, nên chỉ dùng tùy chọn `period` với tuần này hoặc tháng này.
refusal-not-your-rivalry = Đó là cuộc đối đầu của hai người khác, nhưng bạn có thể thách một trong hai bằng `/war challenge`.
refusal-rival-not-found = Discord không cho mình tra người đó, hãy chọn họ trong `/war challenge`.
refusal-own-game-lost = Dừng ván này sẽ xóa kết quả thua của chính bạn, hãy để ván chơi hết, hoặc nhờ điều hành viên khác.
refusal-start-unreadable = Mình không hiểu thời gian đó, hãy nhập vào `starts` ngày giờ như `Friday 20:00 Berlin` hay `2027-01-08 20:00 UTC`, hoặc thời gian chờ như `45m` hay `3d`.
refusal-start-no-time-zone = Mình không biết múi giờ của bạn, hãy thêm thành phố hoặc độ lệch giờ, như `20:00 Berlin` hay `8pm UTC-5`, hoặc nhờ điều hành viên đặt `zone` trong `/war-admin settings`.
refusal-zone-unknown = Tên đó không khớp múi giờ nào mình biết, hoặc khớp nhiều múi giờ, hãy nhập một thành phố lớn bằng tiếng Anh, như `Chicago`, hoặc độ lệch giờ, như `UTC-6`.
refusal-start-no-time = Còn thiếu giờ, hãy thêm vào, như `20:00` hay `8pm`.
refusal-start-ambiguous = Cách viết này có hai nghĩa, hãy ghi rõ ngày giờ, như `Friday 20:00`, hoặc thời gian chờ, như `+20h`.
refusal-start-says-every = Đó chỉ là giờ của đêm đầu tiên, hãy thêm `repeat:weekly` để tổ chức hằng tuần.
refusal-needs-starts = Tùy chọn đó dành cho giải có hẹn giờ trước, hãy nhập thêm ngày giờ vào `starts`.
refusal-repeat-needs-zone = Đêm so tài hằng tuần theo giờ của một nơi cố định, hãy nhập vào `starts` ngày, giờ và múi giờ, như `Friday 20:00 Berlin`.
refusal-series-here = Kênh này đã có đêm so tài hằng tuần, hãy dừng nó bằng `/war-admin end`, hoặc dùng kênh khác.
refusal-series-over = Đêm so tài hằng tuần đó đã dừng, hãy mở giải bằng `/war tournament`.
refusal-night-under-way = Một đêm so tài đang diễn ra, hãy chờ có nhà vô địch rồi đăng ký đêm tiếp theo.
refusal-ping-not-yours = Mình chỉ đề cập vai trò mà chính bạn đề cập được ở đây, và không bao giờ là everyone, hãy chọn `ping` khác.
refusal-ping-not-mine = Mình không được phép đề cập vai trò đó ở đây, hãy cho phép mọi người đề cập nó trong cài đặt vai trò, hoặc chọn `ping` khác.
refusal-start-no-unit = Số đó có thể là phút, giờ hay ngày, hãy thêm đơn vị, như `45m`, `2h` hoặc `3d`.
refusal-start-out-of-range = Giờ bắt đầu giải phải cách bây giờ từ một phút đến { $days } ngày, hãy chọn thời điểm trong khoảng đó.
refusal-too-many-announced = Bạn đã hẹn { $count } giải ở đây, hãy hủy bớt một giải hoặc chờ nó bắt đầu.
refusal-needs-server = Giải đấu cần một máy chủ có bot này, hãy [thêm bot vào máy chủ](<{ $link }>) rồi thử ở đó.
refusal-replies-private = Ở máy chủ này chỉ bạn thấy được ván chơi, hãy nhờ quản trị viên [thêm bot này](<{ $link }>), hoặc chơi trong tin nhắn trực tiếp.
refusal-cannot-post = Mình cần tự đăng các trận ở đây, hãy nhờ quản trị viên cấp cho bot quyền Xem Kênh, Gửi Tin Nhắn và Nhúng Liên Kết.
refusal-stale-button = Nút đó đã cũ, hãy tìm tin nhắn mới hơn, hoặc chạy lại lệnh.
refusal-stale-command = Lệnh đó đã thay đổi, hãy khởi động lại Discord rồi thử lại.
refusal-slow-down = Nhanh quá mình theo không kịp, hãy thử lại sau { $seconds } giây.
refusal-too-many-games = { $name } đang có { $count } ván dở dang, nên phải xong một ván trước đã.
refusal-rematch-begun = Ván tái đấu đã bắt đầu, hãy chơi ở { $channel }.
refusal-starting = Ván đó đang bắt đầu rồi, hãy chờ một chút.
refusal-needs-bot = Máy chủ này có lệnh của bot nhưng chưa có bot, hãy nhờ quản trị viên [thêm bot này](<{ $link }>) trước.
refusal-unreadable-game = Mình không đọc được ván này vì nó bị hỏng hoặc thuộc phiên bản mới hơn, hãy báo người vận hành bot, hoặc thay ván khác bằng `/war challenge`.
refusal-no-such-game = Mình không thể cho bạn xem ván đó, hãy chọn trong các gợi ý hoặc từ `/war history`.
refusal-replay-live = Ván đó vẫn đang chơi, hãy quay lại khi ván kết thúc.
refusal-bot-record = Bot không có thành tích, hãy chọn một người.
refusal-versus-self = Đối đầu cần hai người khác nhau, hãy chọn người khác.
refusal-others-private = Ở đây mình chỉ hiện được thành tích đối đầu của chính bạn, hãy hỏi ở máy chủ nơi họ chơi.
refusal-no-such-season = Máy chủ này đang ở mùa { $season }, hãy chọn mùa đó hoặc một mùa trước đó.
refusal-season-alone = Mùa chỉ có ở bảng xếp hạng riêng của máy chủ, hãy dùng `season` ở đó, không kèm khoảng thời gian hay phạm vi khác.
refusal-still-playing = Bạn vẫn đang trong một ván hoặc giải đấu, hãy nhấn lại Xác nhận khi đã xong.
refusal-admins-only = Việc đó cần quyền Quản Lý Máy Chủ, hãy nhờ một quản trị viên của máy chủ này.
refusal-cannot-post-results = Mình không đăng được kết quả ở kênh đó, hãy chọn `channel` mà cả bạn và mình đều thấy, nơi mình được gửi tin nhắn và nhúng liên kết.
refusal-channel-in-use = Mình đang tự động đăng ở đó, hãy chọn `channel` khác, hoặc tắt luôn `seasons` và `daily`.
refusal-role-unassignable = Không ai trao được vai trò đó, hãy tạo vai trò mới cho nhà vô địch.
refusal-role-has-powers = Vai trò đó có quyền điều hành mà ai cũng có thể thắng nhờ may mắn, hãy chọn vai trò không có quyền đó.
refusal-role-above-you = Chính bạn cũng không trao được vai trò đó, hãy nhờ người có quyền Quản Lý Vai Trò và một vai trò cao hơn nó.
refusal-nothing-to-end = Ở đây không có gì đang diễn ra, hãy dùng lệnh này trong kênh hoặc chủ đề của ván đó.
refusal-nothing-to-void = Không có ván đã xong nào mang số đó được tính ở máy chủ này, hãy chọn trong các gợi ý.
refusal-already-voided = Ván đó đã bị hủy kết quả rồi, hãy thêm `undo:True` nếu muốn khôi phục.
refusal-not-voided = Ván đó vẫn được tính, nên không có gì để hoàn tác.
refusal-already-excluded = { $name } đã bị gỡ khỏi bảng xếp hạng rồi, hãy thêm `undo:True` để đưa họ trở lại.
refusal-not-excluded = { $name } không bị gỡ, hãy xem ai bị gỡ trong `/war-admin settings`.
error-database = Mình tạm thời không truy cập được dữ liệu, hãy thử lại sau giây lát.
error-unexpected = Phía mình gặp lỗi và lỗi đã được ghi lại, hãy thử lại, hoặc dùng `/war status` để xem ván chơi.
