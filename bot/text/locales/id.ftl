### Indonesian: model-written, and follows en.ftl.
### The game is "Perang", a game is "game", a match is "laga", and the daily deal is "duel harian".
### A game has "ronde" and a tournament "babak". The reader is "kamu", and the bot is "aku".

## Basics

language-name = Bahasa Indonesia
decimal-mark = ,
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first } dan { $last }
list-or = { $first }, atau { $last }
list-more = { $names } dan { $count } lainnya
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs { $second }
former-player = mantan pemain
thread-name = Perang: { $names }
thread-table = 🏆 Turnamen: meja { $number }

## Cards and counts

card-letters = JQKA
card-joker = Joker
card-name =
    { $value ->
        [11] jack
        [12] queen
        [13] king
        [14] as
        [15] joker
       *[other] { $value }
    }
count-cards = { $count } kartu
count-games = { $count } game
count-wins = { $count } menang
count-losses = { $count } kalah
count-draws = { $count } seri
count-wars = { $count } perang
count-points = { $count } poin
count-players = { $count } pemain
count-deals = { $count } duel
count-aces = { $count } as
count-jokers =
    { $count ->
        [1] 1 joker
       *[other] kedua joker
    }
count-rounds = { $rounds } ronde

## Commands

command-war = Main kartu Perang
command-challenge = Tantang hingga tiga orang, atau aku, main Perang
command-open = Buka meja yang bisa diikuti siapa saja di sini
command-tournament = Buka turnamen sistem gugur untuk 3 sampai 64 orang
command-bracket = Tampilkan bagan atau pendaftaran di channel ini
command-daily = Main duel taktik hari ini, sama untuk semua orang
command-flip = Buka kartumu
command-status = Tampilkan papan di sini tanpa membuka kartu
command-forfeit = Menyerah di game ini, atau mundur dari turnamen
command-help = Cara main, dan aturan meja ini
command-leaderboard = Lihat siapa yang teratas
command-stats = Statistik pemain, atau rekor pertemuan
command-history = Game terbaru seorang pemain
command-replay = Putar ulang game yang selesai, dan cek pembagiannya
command-privacy = Data yang disimpan tentangmu, dan pengaturannya
command-war-admin = Kelola Perang di server ini
command-settings = Lihat atau ubah pengaturan server ini
command-end = Hentikan game, turnamen, atau undangan di channel ini
command-exclude = Coret seseorang dari klasemen server ini, atau kembalikan
command-void = Anulir game yang sudah selesai dari catatan server ini
command-season = Nobatkan pemuncak musim ini dan mulai musim baru
menu-challenge = Tantang main Perang
option-opponent = Lawanmu; pilih aku untuk main sendiri
option-opponent2 = Pemain ketiga
option-opponent3 = Pemain keempat
option-players = Jumlah kursi (bawaan 4, taktik 2)
option-mode = Cara game berakhir
option-jokers = Tambah dua joker, lebih tinggi dari as
option-addition = Buka dua kartu lalu jumlahkan
option-winnings = Tempat kartu yang dimenangkan
option-short = Nasib pemain yang kartunya tidak cukup untuk perang
option-fighters = Siapa yang ikut perang
option-wars = Jumlah perang yang harus dimenangkan lebih dulu
option-rounds = Setelah sekian ronde, kartu terbanyak menang
option-down = Kartu tertutup saat perang
option-peace = Kartu terendah yang menang
option-minutes = Setelah sekian menit, kartu terbanyak menang; 0 tanpa batas waktu
option-tournament-mode = Cara tiap laga berakhir (bawaan: kilat)
option-tournament-rounds = Kartu terbanyak setelah sekian ronde memenangkan laga
option-starts = Jadwalkan: Jumat 20:00 Jakarta, besok 20:00, 45m, atau 2h
option-playing = False berarti kamu tidak ikut
option-final = Cara final berakhir (cepat, kecuali kamu tentukan aturannya)
option-repeat = Adakan tiap minggu (perlu izin Kelola Server)
option-ping = Role yang di-mention sekali, saat check-in
option-by = Dasar peringkat
option-period = Game mana yang dihitung
option-scope = Server ini, atau semua orang
option-season = Nomor musim yang sudah lewat
option-player = Game milik siapa (bawaan: milikmu)
option-versus = Tampilkan rekor pertemuan dengan orang ini
option-records-mode = Semua game, atau taktik saja
option-leaderboard-mode = Semua game, taktik saja, atau duel harian
option-private = Tampilkan hanya untukmu
option-game = Pilih game, atau ketik nomornya
option-void-game = Pilih game, atau ketik nomor di bawah papannya
option-void-undo = Pulihkan game yang dianulir
option-exclude-player = Pilih orangnya, atau tempel ID-nya jika sudah keluar
option-exclude-undo = Kembalikan ke klasemen
option-settings-mode = Mode untuk game yang tidak memilih mode
option-settings-pictures = Tampilkan gambar, atau teks saja
option-settings-threads = Kapan game mendapat thread sendiri
option-settings-cap = Batas game berperingkat per hari antara dua orang yang sama
option-settings-language = Bahasa pesan publik
option-settings-clear = Pengaturan yang ingin dihapus
option-settings-seasons = Kapan musim berakhir
option-settings-channel = Tempat mengirim podium dan hasil terbaik duel harian
option-settings-role = Role bergilir untuk juara tiap musim
option-settings-daily = Umumkan tiga besar duel harian kemarin
option-settings-zone = Zona waktu jadwal turnamen, misalnya Jakarta atau UTC+7
choice-mode-classic = Klasik: semua kartu, atau terbanyak setelah 15 menit
choice-mode-quick = Cepat: lebih dulu menang 3 perang
choice-mode-blitz = Kilat: kartu terbanyak setelah 15 ronde
choice-mode-marathon = Maraton: semua kartu, tanpa batas waktu
choice-mode-tactics = Taktik: berdua, kamu yang pilih kartu
choice-winnings-shuffle = Ke tumpukan kedua, dikocok saat perlu
choice-winnings-bottom = Ke bawah tumpukanmu, berurutan
choice-winnings-mixed = Ke bawah tumpukanmu, dikocok dulu
choice-short-lose = Langsung gugur
choice-short-last-card = Berperang dengan kartu terakhir
choice-fighters-tied = Hanya yang seri
choice-fighters-everyone = Semua yang ikut adu kartu
choice-by-wins = Menang
choice-by-rate = Rasio menang (minimal 10 game)
choice-by-streak = Menang beruntun
choice-by-wars = Menang perang
choice-by-luck = Hoki
choice-period-season = Musim ini
choice-period-today = Hari ini
choice-period-week = Minggu ini
choice-period-month = Bulan ini
choice-period-all = Sepanjang masa
choice-scope-server = Server ini
choice-scope-global = Global
choice-only-all = Semua game
choice-only-tactics = Taktik
choice-only-daily = Duel harian
choice-threads-never = Tidak
choice-threads-busy = Saat channel sedang dipakai
choice-threads-always = Selalu
choice-language-auto = Ikuti bahasa server ini di Discord
choice-seasons-manual = Diakhiri manual
choice-seasons-weekly = Ganti tiap minggu
choice-seasons-monthly = Ganti tiap bulan
choice-repeat-once = Sekali saja
choice-repeat-weekly = Tiap minggu
choice-clear-rules = Semua aturan bawaan
choice-clear-channel = Channel untuk hasil
choice-clear-role = Role juara
choice-clear-zone = Zona waktu
choice-clear-one = Aturan bawaan: { $name }

## Buttons

button-accept = Terima
button-decline = Tolak
button-open = Buka meja
button-help = Cara main
button-join = Gabung
button-check-in = Check-in
button-bracket = Bagan
button-proof = Cek undian
button-leave = Keluar
button-add-bot = Tambah bot
button-remove-bot = Hapus bot
button-begin = Mulai
button-cancel = Batalkan
button-flip = Buka
button-ready = Hadir
button-skip = Lewati
button-auto = Auto
button-forfeit = Menyerah
button-predict = Tebak
button-confirm = Konfirmasi
button-dismiss = Batal
button-stop = Hentikan { $number }
button-undo = Urungkan
button-game-over = Game selesai
button-rematch = Main lagi
button-again = Tantang lagi
button-play-bot = Lawan bot
button-take-on = Tantang
button-run-again = Adakan lagi
button-join-next = Ikut mabar berikutnya
button-skip-night = Liburkan mabar ini
button-stop-series = Hentikan jadwal rutin
button-replay = Putar ulang
button-start = Cek pembagian
button-back = Ronde sebelumnya
button-next = Ronde berikutnya
button-end = Akhir
button-war-back = Perang sebelumnya
button-war-next = Perang berikutnya
button-summary = Ringkasan
button-badges = Lencana incaranku
button-champions = Para juara
button-tactics-only = Taktik saja
button-daily = Main duel hari ini
button-share = Bagikan
button-review = Ulasan
button-review-other = Ulas { $name }
button-table = Klasemen hari ini
button-yesterday = Duel kemarin
pick-low = Rendah
pick-middle = Sedang
pick-high = Tinggi
button-previous-page = Sebelumnya
button-next-page = Berikutnya
button-refuse-challenges =
    { $on ->
        [1] Izinkan tantangan
       *[0] Tolak tantangan
    }
button-hide =
    { $on ->
        [1] Tampil di klasemen global
       *[0] Sembunyi dari klasemen global
    }
button-download = Unduh dataku
button-delete = Hapus dataku

## Rules in a line

goal = Target: { $goals }
goal-all-cards = semua kartu
goal-wars = lebih dulu menang { count-wars }
goal-rounds = kartu terbanyak setelah { $count } ronde
goal-minutes = kartu terbanyak setelah { $count } menit
rule-jokers = pakai joker
rule-addition = penjumlahan: buka dua kartu
rule-winnings-bottom = rampasan ditaruh di bawah
rule-winnings-mixed = rampasan dikocok, lalu ditaruh di bawah
rule-short-last-card = kartu terakhir boleh berperang
rule-fighters-everyone = semua ikut tiap perang
rule-down = { $down } tertutup saat perang
rule-peace = damai: terendah menang

## Help

hello-title = 👋 Halo! Main Perang, yuk?
hello-text = Aku punya permainan adu hoki dan adu otak. **Perang** murni soal hoki, untuk dua sampai empat orang: buka meja, atau tantang teman atau aku dengan { $challenge }. Di **taktik**, kamu yang memilih kartu: coba sendiri di duel hari ini, yang sama untuk semua orang.
help-title = Cara main Perang
help-no-embeds = Di bawah kosong? Aktifkan **Show embeds and preview website links** di Settings → Chat pada Discord.
winning-card =
    { $peace ->
        [1] terendah
       *[0] tertinggi
    }
help-intro = Semua kartu dibagikan tertutup. Tiap ronde, semua pemain membuka kartu teratasnya, dan yang { winning-card } mengambil semuanya. Jika kartu { winning-card } seri, terjadilah **perang**: kartu ditambah, diadu sekali lagi, dan pemenangnya menyapu bersih.
help-this-table = Aturan meja ini
help-usual-rules = Aturan bawaan di sini
war-down =
    { $down ->
        [1] satu kartu tertutup
        [3] tiga kartu tertutup
       *[other] { $down } kartu tertutup
    }
explain-plain = As bernilai tinggi, dan jenis kartu tidak berpengaruh. Perang memakai { war-down }, satu terbuka.
explain-addition = Penjumlahan: buka dua kartu lalu jumlahkan (jack 11, queen 12, king 13, as 14). Perang memakai { war-down }, dua terbuka.
explain-jokers = Dua joker bernilai 15, lebih tinggi dari as, dan seri jika bertemu.
explain-winnings-shuffle = Kartu rampasan masuk ke tumpukan kedua, yang dikocok saat tumpukan pertamamu habis.
explain-winnings-bottom = Kartu rampasan ditaruh di bawah tumpukanmu, kartumu lebih dulu. Tidak ada pengocokan setelah kartu dibagikan.
explain-winnings-mixed = Tiap pot dikocok, lalu ditaruh di bawah tumpukanmu.
explain-short-lose = Jika kartumu tidak cukup untuk menuntaskan perang, kamu gugur.
explain-short-last-card = Jika kartumu tidak cukup untuk perang, taruh yang ada dan berperanglah dengan kartu terakhir.
explain-fighters-tied = Hanya yang seri yang berperang. Kartu pemain lain tetap di pot.
explain-fighters-everyone = Jika ada yang seri, semua yang ikut adu kartu berperang, apa pun kartunya.
explain-peace = Damai: yang terendah mengambil pot, dan perang terjadi jika kartu terendah seri.
explain-count = Saat batas tercapai, ronde yang berjalan diselesaikan dulu. Jika yang teratas imbang, game berlanjut.
help-pace-title = Tempo mainmu
help-pace =
    { "**Buka**" } membuka kartumu. **Lewati** membukakannya sampai perang berikutnya. **Auto** membukakannya sampai kamu menekannya lagi, atau membuka sendiri.
    Ada yang lambat? Lima detik setelah kartu pertama dibuka, tekan Buka lagi untuk membuka kartunya. Pemain yang diam semenit beralih ke auto, jadi tiap game pasti selesai.
help-commands-title = Perintah
help-commands =
    `/war challenge`, `/war open`, dan `/war tournament` memulai game. Dengan `mode:tactics`, kamu yang memilih kartu.
    `/war flip`, `/war status`, `/war bracket`, dan `/war forfeit` dipakai saat main.
    `/war daily` adalah satu duel per hari, sama untuk semua orang.
    `/war leaderboard`, `/war stats`, `/war history`, dan `/war replay` menampilkan hasil.
    `/war privacy` berisi pengaturan privasimu.
help-fair-title = Pembagian yang adil
help-fair = Pembagian dan semua kocokan sudah ditetapkan sebelum kartu pertama dibuka. Undangan menampilkan sidik dek. Setelah game selesai, `/war replay` menampilkan seed-nya, dan cara mencocokkan keduanya.
hint-add-bot = Perintahku ada di server ini, tapi aku belum bergabung, jadi game di sini tanpa peringkat, thread, atau turnamen. Admin bisa [menambahkanku](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } menyatakan Perang!
invite-rematch = ⚔️ { $name } mengajak main lagi!
invite-open = 🃏 { $name } membuka meja
invite-tournament = 🏆 { $name } membuka turnamen
invite-ready = siap
invite-waiting = *masih berpikir…*
invite-free-seat = kursi kosong
invite-declined = { $name } menolak.
invite-host-starts = { $name } bisa menekan Mulai untuk main dengan yang sudah siap.
invite-host-must-start = Semua sudah menjawab. **{ $name }** harus menekan Mulai untuk main dengan yang sudah siap.
invite-entrants = **Peserta: { $count }** ({ $fewest } sampai { $most })
sign-up-host-starts = Dimulai oleh tuan rumah atau moderator.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Peserta di-ping untuk check-in { $minutes } menit sebelumnya.
sign-up-role = Begitu juga { $role }.
sign-up-check-in = 🏆 Check-in turnamen { $name }
sign-up-starts-soon = Dimulai { $when }, dengan yang sudah check-in. Peserta baru boleh ikut.
sign-up-held-up = ⏳ Dimulai begitu turnamen lain di channel ini selesai.
sign-up-checked-in = **Sudah check-in: { $count }** dari { $all }
final-rules = **Final** · { $rules }
invite-expires = Berlaku sampai { $time } ({ $when }).
invite-length =
    { $taps ->
        [1] Manual, bisa cuma { $taps } ketukan, sekitar { $minutes } menit.
       *[other] Manual, sekitar { $taps } ketukan atau { $minutes } menit. Auto lebih cepat.
    }
invite-change-mode = Ganti mode
invite-unranked = Game ini tanpa peringkat: batas hariannya { count-games } antara orang yang sama.
closed-declined-title = Tantangan ditolak
closed-declined = { $name } menolak. Siapa pun bisa `/war challenge` lagi.
closed-cancelled-title = Undangan dibatalkan
closed-cancelled = Undangan dari { $name } dibatalkan.
closed-expired-title = Undangan kedaluwarsa
closed-expired = Undangan dari { $name } kedaluwarsa. Tidak ada yang dirugikan.
closed-replaced-title = Undangan diganti
closed-replaced = { $name } sudah mengirim yang baru.
closed-too-few-title = Turnamen dibatalkan
closed-too-few = Turnamen { $name } butuh { $fewest } pemain. Yang check-in: { $count }.
closed-moved-title = Game dimulai!
closed-moved = { $names } sedang main di { $thread }.
take-on-question = Kamu tidak ikut game itu. Tantang pemenangnya, **{ $name }**, satu lawan satu dengan aturan yang sama?
moved-down = ⬇️ lanjut di bawah

## The board

title-round = Ronde { $round }
title-after-round = Setelah ronde { $round }
title-war =
    { $depth ->
        [1] ⚔️ PERANG!
        [2] 💥 PERANG GANDA!
        [3] 🔥 PERANG TRIPEL!
       *[other] 🔥 PERANG × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Perang usai
        [2] Perang ganda usai
        [3] Perang tripel usai
       *[other] Perang × { $depth } usai
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 AFK
seat-out = gugur
seat-forfeited = menyerah
seat-wars = { $won }/{ $target } perang
news-centre = { $count } kartu di tengah menunggu pemenang berikutnya.
news-centre-won =
    { $count ->
        [1] Termasuk satu kartu sisa.
       *[other] Termasuk { $count } dari tengah.
    }
news-jump = ⏩ { $count } ronde dilewati: { $gains }
news-jump-even = tidak berubah
news-round-won =
    { $name } meraih { count-cards }:
    { $best } kalahkan { $second }.
news-round-recalled =
    Tadi, { $name } meraih { $count }:
    { $best } kalahkan { $second }.
news-war-recalled =
    Tadi, { $name } meraih { $count }:
    rampasan perang.
news-war-won = 👑 { $name } menang perang dan meraih **{ count-cards }**: { $best } kalahkan { $second }.
news-walkover = 👑 { $name } menang perang dan meraih **{ count-cards }** tanpa diadu.
news-outlasts = Kartu { $name } juga kurang, tapi habis paling akhir.
news-tie =
    { $depth ->
        [1] { $names } seri, { $card } lawan { $card }. Saatnya perang!
       *[other] { $names } seri lagi, { $card } lawan { $card }!
    }
news-everyone-fights = Semua berperang.
news-sitting-out = { $names } tidak ikut perang ini.
news-how-to-war = Lalu: { $down } tertutup, { $up } terbuka.
news-declare = { "**A - YO - PE - RANG!**" }
news-last-card = { $name } kurang kartu untuk perang penuh, dan maju dengan kartu terakhir.
news-too-short =
    { $held ->
        [0] 💀 { $name } tak punya kartu untuk perang, jadi gugur.
       *[other] 💀 { $name } punya { $held } kartu, padahal perang butuh { $needed }, jadi gugur.
    }
news-ran-out = 💀 { $name } kehabisan kartu.
news-forfeit = 🏳️ { $name } menyerah, dan kartunya disingkirkan.
news-pot-gone = { $name } sudah menyerah, jadi pot { count-cards } disingkirkan.
news-pot-left = Tak ada yang bisa berperang, jadi { count-cards } tetap di tengah.
news-captured =
    Kartu tertutup rampasan dari { $name }:
    { $cards }
news-prizes = 😱 Termasuk **{ $prizes }**!
news-time-up = ⌛ Waktu habis! Ini ronde terakhir.
news-shared-lead = ⚖️ Batas tercapai, tapi yang teratas imbang: lanjut sampai ada yang unggul.
waiting = Menunggu { $names }.
waiting-slow = Menunggu { $names }. { $waiter }: Buka lagi agar cepat.
waiting-nobody = Meja berjalan sendiri.
waiting-make-up = ⌛ Waktu habis. Waktu tunggu diganti, sampai ronde { $round }.
waiting-countdown = 🔮 **Siapa yang menang?** Mulai { $when }.
status-pot = Pot: { $count }
status-rounds-left = Sisa { $count } ronde
status-ends = Waktu habis { $when }
status-owed = lalu +{ $count } ronde ganti menunggu
status-called-off = Batal { $when } jika ada yang belum main
footer-game = Game { $id }
footer-fingerprint = Sidik { $fingerprint }
footer-id = ID { $id }
aside-skip = Tips: tekan Lewati untuk ke perang
aside-hurried = Kartu { $names } dibukakan
aside-reshuffle = { $names } kocok ulang
alt-table = Meja kartu. { $seats }
alt-seat = { $name } memperlihatkan { $cards } dan memegang { count-cards }.
alt-no-card = nol kartu
forfeit-confirm = Menyerah di game ini? Kamu dihitung kalah.
forfeit-done = Kamu sudah menyerah.
withdraw-confirm = Mundur dari turnamen? Laga yang sudah kamu mulai dihitung kalah.
leave-confirm = Hapus namamu dari daftar ini?
begin-confirm = Mulai sekarang, sebelum waktu yang diumumkan? Jika check-in sudah dibuka, hanya yang sudah check-in yang main.
cancel-confirm = Batalkan turnamen ini? Channel akan diberi tahu bahwa kamu yang membatalkan.
withdraw-done = Kamu sudah mundur.
dismissed = Dibatalkan. Tidak ada yang berubah.
done = Beres.

## The end

title-win = 🏆 { $name } menang!
title-draw = Seri
title-stopped = Game dihentikan
title-called-off = Game dibatalkan
last-round = Ronde terakhir: { $best } kalahkan { $second }, dan { $name } meraih { $count }.
last-war = ⚔️ Perang terakhir: { $best } kalahkan { $second }, dan { $name } meraih { $count }.
last-tie = ⚔️ Ronde terakhir: { $names } seri, { $card } lawan { $card }.
ending-last-standing = Hanya { $name } yang masih punya kartu setelah { count-rounds }.
ending-too-short = { $names } kurang kartu untuk menuntaskan perang, jadi tinggal { $name } setelah { count-rounds }.
ending-wars = { $name } lebih dulu menang { count-wars }, setelah { count-rounds }.
ending-rounds = { $name } punya kartu terbanyak setelah { count-rounds }.
ending-time = Waktu habis, dan { $name } punya kartu terbanyak setelah { count-rounds }.
ending-made-up = Game berlanjut melewati batas waktu, sebagai ganti waktu menunggu.
ending-forfeit = { $quitter } menyerah setelah { count-rounds }, jadi tinggal { $name }.
ending-forfeit-early = { $quitter } menyerah sebelum ronde pertama, jadi tinggal { $name }.
ending-draw = { $names } kehabisan kartu bersamaan, setelah { count-rounds }.
ending-stopped = Moderator mengakhiri game ini. Tidak ada pemenang.
ending-called-off = { $names } tidak main selama { $minutes } menit, jadi tidak ada yang menang atau kalah.
absences = 💤 AFK: { $names }
absence =
    { $count ->
        [0] { $name } sejak ronde { $round }
        [1] { $name } di ronde { $round }, dengan { $count } pilihan acak
       *[other] { $name } sejak ronde { $round }, dengan { $count } pilihan acak
    }
field-seed = Seed
field-fingerprint = Sidik dek
field-check = Cek sendiri
check-source = `warbot` adalah program di balik bot ini: [dapatkan di sini](<{ $link }>).
check-ask-host = `warbot` adalah program di balik bot ini. Minta kode sumbernya ke pengelola bot, lalu jalankan `pip install .` di folder itu.
summary-pot = 💰 Pot terbesar: { count-cards }, untuk { $name } di ronde { $round }
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; tersengit: perang ganda di ronde { $round }
        [3] ⚔️ { count-wars }; tersengit: perang tripel di ronde { $round }
       *[other] ⚔️ { count-wars }; tersengit: perang × { $depth } di ronde { $round }
    }
highlight-run = 🔥 Rentetan terpanjang: { $count } ronde, oleh { $name }
highlight-comeback = 📈 { $name } bangkit saat tinggal { $count } dari { $dealt } kartu.
highlight-odds = 🎲 { $name } menang dari peluang { $odds }.
highlight-war =
    { $depth ->
        [2] 💥 { $name } meraih { count-cards } di perang ganda.
        [3] 💥 { $name } meraih { count-cards } di perang tripel.
       *[other] 💥 { $name } meraih { count-cards } di perang × { $depth }.
    }
summary-lead = 🔁 Saling salip: { $count } kali
summary-low = 📉 Titik terendah: { $name } tinggal punya { count-cards } di ronde { $round }
remark-streak = ✨ { $name } menang { $count } kali beruntun.
remark-best-streak = ✨ { $name } menang { $count } kali beruntun: rekor baru!
remark-biggest-pot = ✨ Rekor pribadi { $name }: pot berisi { count-cards }.
remark-comeback = ✨ Rekor pribadi { $name }: bangkit dari { count-cards }.
remark-forfeit-counts = Kemenangan dihitung: { $name } unggul setelah { $count } ronde atau lebih.
remark-forfeit-unearned = Kekalahan dihitung, tapi kemenangannya tanpa peringkat: harus unggul setelah { $count } ronde atau lebih.
remark-never-acted = Kemenangan ini tanpa peringkat: { $name } sama sekali tidak main.
new-ranks = 📊 Musim ini: { $ranks }
remark-unranked = Tanpa peringkat: melebihi batas harian { count-games } antara orang yang sama. Tetap masuk statistik.
remark-unranked-here = Tanpa peringkat di server ini: melebihi batas harian { count-games } antara orang yang sama. Tetap masuk statistik.
remark-unranked-globally = Tidak masuk klasemen global: melebihi batas harian { count-games } antara orang yang sama.
alt-chart = Grafik jumlah kartu tiap pemain selama { count-rounds }, dengan tanda di tiap perang.
alt-victory = Juara pertama: { $names }. Disertai kartu terakhir, urutan pemain, dan grafik { count-rounds }.
title-deal = Pembagian kartu
footer-replay = Putar ulang: ronde { $round } dari { $last }

## Tactics

tactics-goal = Taktik: kamu pilih kartunya, poin terbanyak menang
tactics-length = Sekitar 12 pilihan, atau 3 menit.
tactics-prize = Hadiah: { $points }
tactics-pot = Diperebutkan: { $cards }
seat-picked = ✅ sudah
seat-choosing = 🤔 memilih
seat-awaited = *belum hadir*
tactics-picked = memilih { $pick }
tactics-drawn = 💤 { $pick }, secara acak
tactics-how =
    Kartu tertinggi meraih hadiah.
    Keduanya hangus. Poin menentukan.
tactics-round-won =
    { $name } meraih { count-points }:
    { $best } kalahkan { $second }
tactics-war-won =
    👑 { $name } meraih **{ count-points }**:
    { $best } kalahkan { $second } di perang
tactics-tie =
    { $first } seri dengan { $second }: perang!
    { count-points } tetap di pot.
tactics-last-tie =
    { $first } seri dengan { $second }:
    { count-points } terakhir hangus.
tactics-prompt = Pilih satu kartumu, diam-diam.
tactics-face-down = Kartu dibuka setelah keduanya hadir.
tactics-last-card = Kartu terakhir dimainkan otomatis.
tactics-left = Sisa poin: { $count }
tactics-clock = Waktu habis { $when }
aside-drawn = Pilihan acak untuk { $names }
tactics-no-flip = Di taktik, kamu memilih kartu: tekan **Rendah**, **Sedang**, atau **Tinggi** di bawah papan.
tactics-ending-points = { $name } menang dengan selisih { count-points }.
tactics-ending-early = { $name } unggul { count-points }, dan hanya tersisa { $left }.
tactics-ending-draw = Keduanya meraih { count-points }.
alt-tactics-result = Poin akhir: { $scores }. Disertai peraih tiap hadiah.
tactics-help-title = Cara main taktik
tactics-help-intro = Ini Perang, tapi kamu yang memilih kartu. Tiap pemain memegang tiga kartu terbuka, lalu satu hadiah dibuka. Keduanya memilih diam-diam, dan kartu yang lebih tinggi meraih hadiah. Jangan buang as demi kartu 2.
tactics-help-rules =
    - Ada 13 hadiah, bernilai 2 sampai 14 poin: jack 11, queen 12, king 13, as 14.
    - Kedua kartu hangus, lalu tiap pemain mengambil satu lagi. Masing-masing punya satu kartu dari tiap nilai.
    - Kartu yang sama berarti **perang**: hadiah tetap di meja, dan digabung dengan hadiah berikutnya.
tactics-help-end = - Poin terbanyak menang. Game berakhir begitu selisihnya tak terkejar.
tactics-help-pace = { "**Rendah**" }, **Sedang**, dan **Tinggi** memilih kartumu yang sesuai, dan pilihan tidak bisa diubah. Setelah { $seconds } detik, kartumu dipilih acak. Jika itu terjadi dua kali beruntun, kamu tidak ditunggu sampai main lagi.

## The daily deal

daily-name = Duel harian { $day }
daily-rule = Sekali coba, klasemen tutup { $when }
daily-rule-late = Duel kemarin, tutup { $when }
daily-place = 📊 **#{ $rank }** dari { $count } di server ini hari ini
daily-streak = 🔥 { $count } hari beruntun
daily-next = 🃏 Duel berikutnya { $when }.
daily-best = Yang terbaik di duel harian { $day }
daily-played = Pemain di sini: { $count }
daily-first =
    Kartu biru milikmu. Pilih satu, aku juga: yang lebih tinggi meraih hadiah { $prize }, senilai **{ count-points }**.
    Tiap kartu sekali pakai, dan ada 13 hadiah, jadi simpan kartu tinggi untuk hadiah besar.
daily-measure = 🎯 Skor maksimalnya **{ $best }**. Skormu mengungguli **{ $share }** dari semua cara main.
daily-perfect = 🎯 **Sempurna!** Itu skor maksimalnya.
daily-late = 🕓 Dihitung untuk rentetan dan statistikmu, tapi tidak masuk klasemen hari itu.
daily-closed = Seed duel { $day }: { $seed }
daily-score-of = { count-points } dari maksimal { $best }
daily-table-empty = Belum ada yang menyelesaikan duel di sini pada periode ini. Jadilah yang pertama!
daily-share-meaning = Jumlah persentase tiap skor terhadap skor maksimal harinya
daily-help-end = - Kamu melawanku 13 ronde penuh, dan poinmu menjadi skormu.
daily-help-pace = Tanpa batas waktu, dan hanya sekali coba. Semua orang mendapat kartu yang sama hari itu, dan pilihan yang sama mendapat balasan yang sama. Duel tetap dibuka sampai akhir hari berikutnya, agar rentetanmu terjaga.
review-total = Keunggulan yang terbuang, di luar hoki: **{ $points }** poin
review-clean = ✨ **Mainmu rapi!** Tidak ada pilihan yang banyak merugikan. Sisanya soal hoki.
review-empty = Pemain ini tidak pernah memilih sendiri, jadi tak ada yang diulas.
review-costs = Kerugian tiap ronde, dalam poin: { $costs }
review-cost = rugi { $points }
review-any-round = Lihat ronde mana saja
review-advice = Bukan { $played }, tapi { $better }: { $why }
review-best = { $played } adalah pilihan terbaik, atau setara dengannya.
review-close = { $played } sudah bagus, { $better } hanya sedikit lebih baik.
review-drawn = 💤 Kartu ini dipilih acak.
review-chances = Perkiraan pilihan lawan: { $cards }
review-chances-strong = Di posisi itu, pemain jago memilih: { $cards }
reason-win-it = potnya layak direbut, dan kartu itu mengalahkan { $about } milik lawan.
reason-tie-it = kartu itu seri dengan { $about } milik lawan, jadi pot tersimpan untuk perang.
reason-cannot-win = melawan { $about } pun keduanya tak bisa menang, jadi buang yang lebih rendah.
reason-win-cheaper = kartu yang dikalahkan sama saja, sampai { $about } milik lawan, dan kartu tinggimu tersimpan.
reason-likely-high = lawan kemungkinan main tinggi, misalnya { $about }, jadi kalahlah dengan hemat.
reason-likely-low = lawan kemungkinan main rendah, misalnya { $about }, jadi itu sudah cukup.
reason-small-pot = potnya kecil, jadi simpan kartu yang lebih tinggi untuk { $about } milik lawan.
reason-needed-later = kartu yang lebih tinggi lebih berguna nanti, menghadapi { $about } milik lawan.

## Watching

odds = Peluang: { $seats }
call-question = Siapa yang akan menang? Kamu punya satu tebakan, dan tidak bisa diubah.
call-made = 🔮 Kamu menjagokan { $name }.
call-made-at = 🔮 Kamu menjagokan { $name }, dengan peluang { $odds }.
calls-right = 🔮 Tebakan tepat: { $names }
calls-forfeited = 🔮 Tebakan tidak dihitung, karena game berakhir dengan menyerah.
calls-no-result = 🔮 Tebakan tidak dihitung, karena game ini tanpa hasil.
calls-voided = 🔮 Tebakan untuk game itu juga tidak dihitung lagi.
listing-title = Sedang berlangsung di server ini
listing-game = ⚔️ { $names } · [tonton]({ $link })
listing-unseen = ⚔️ Game di { $channel }
listing-open = 🃏 Meja { $name }, terisi { $count } kursi · [gabung]({ $link })
listing-tournament = 🏆 Turnamen { $name }, { $count } peserta · [gabung]({ $link })
listing-night = 🏆 Malam mabar mingguan, { $count } peserta · [gabung]({ $link })

## Badges

badges-earned = 🏅 { $names } meraih { $badges }
badges-held = Lencana: { $count } dari { $all }
badges-complete = Kamu sudah meraih semuanya.
badge-progress = { $count } dari { $goal }
badges-to-earn = Lencana yang belum diraih { $name }
badge-first-win = Menang Perdana
badge-first-win-how = Menangkan satu game
badge-full-table = Meja Penuh
badge-full-table-how = Menang di meja berisi empat pemain
badge-streak = Tak Terbendung
badge-streak-how = Menang { $count } game beruntun
badge-veteran = Veteran
badge-veteran-how = Selesaikan { $count } game
badge-triple-war = Perang Tripel
badge-triple-war-how = Menangkan perang tripel
badge-ace-thief = Pencuri As
badge-ace-thief-how = Rampas { $count } as dalam satu perang
badge-long-shot = Kuda Hitam
badge-long-shot-how = Menang dari peluang di bawah { $count }%
badge-brink = Di Ujung Tanduk
badge-brink-how = Menang setelah tersisa { $count } kartu atau kurang
badge-bold-call = Tebakan Nekat
badge-bold-call-how = Tebak pemenang saat peluangnya { $count }% atau kurang
badge-seer = Peramal
badge-seer-how = Tebak { $count } pemenang
badge-tournament = Juara
badge-tournament-how = Menangkan turnamen
badge-season = Bermahkota
badge-season-how = Akhiri musim di puncak

## Tournaments

bracket-title = 🏆 Turnamen
bracket-champion = 🏆 { $name } juaranya!
bracket-stopped = Turnamen dihentikan
bracket-entrants = Sistem gugur, { $count } peserta. Sekali kalah, tersingkir.
bracket-round =
    { $matches ->
        [1] Final
        [2] Semifinal
        [4] Perempat final
       *[other] Babak { $players } besar
    }
bracket-more = { $round }, lanjutan
bracket-won = ✅ **{ $winner }** mengalahkan { $loser }
bracket-bye = ⏭️ { $name } mendapat bye
stage =
    { $matches ->
        [1] Final
        [2] Semifinal
        [4] Perempat final
       *[other] { $players } besar
    }
bracket-walkover = 🏳️ **{ $winner }** lolos, karena { $loser } mundur
round-through = Lolos: { $names }
bracket-withdrawn = 🏳️ Mundur: { $names }
bracket-held-up = ⏳ **Laga berikutnya menunggu game di channel ini selesai.** Pemainnya bisa menekan Auto agar lebih cepat, dan `/war status` menampilkannya.
match-won = ➡️ { $name } lolos: { $round }.
match-final-won = 👑 { $name } menang di final.
match-drawn = Laga ini diulang dengan kartu baru.
champion-heading = Turnamen
champion-of = Yang terakhir bertahan dari { $count } peserta, dengan { $name } sebagai juara dua.
champion-alone = Yang terakhir bertahan dari { $count } peserta. Finalis lainnya mundur.
champion-no-title = Gelarnya tidak dicatat, karena tidak ada kemenangan laga yang dihitung.
alt-bracket = Bagan turnamen.
proof-text = Undian dan kartu tiap laga berasal dari satu seed, yang sidiknya tercantum di pendaftaran.
proof-later = Ditampilkan di sini setelah turnamen selesai.
night-title = 🏆 Malam mabar mingguan
night-check-in = 🏆 Check-in malam mabar
night-holder = 👑 Juara bertahan: { $name }
night-next = 📅 Malam mabar berikutnya: **{ $date }**
night-joined = Kamu terdaftar untuk **{ $date }**. Nanti aku ping untuk check-in.
night-off = Malam mabar dibatalkan
night-too-few = Butuh { $fewest } pemain. Yang check-in: { $count }.
night-missed = Aku sedang offline saat itu.
night-skipped = { $name } meliburkan malam mabar { $date }. Jadwal rutin tetap berlanjut.
series-stopped-title = Malam mabar mingguan dihentikan
series-stopped = Terlalu sedikit yang datang, { $count } minggu berturut-turut. Moderator bisa memulainya lagi dengan `/war tournament`.
check-in-call = { $role } Check-in dibuka! Turnamen dimulai { $when }.
start-hint-zone = tambahkan kota atau zona, misalnya Jakarta atau UTC+7
start-hint-range = harus antara satu menit dan 14 hari ke depan
start-hint-time = isi hari dan jam, misalnya Jumat 20:00, atau jeda, misalnya 2h

## Records

leaderboard-wins = Kemenangan terbanyak
leaderboard-rate = Rasio menang terbaik
leaderboard-streak = Rentetan terbaik
leaderboard-wars = Paling sering menang perang
leaderboard-luck = Paling hoki
leaderboard-season = Musim { $season }
leaderboard-by-season = Per musim
leaderboard-week = Minggu ini
leaderboard-month = Bulan ini
leaderboard-all = Sepanjang masa
leaderboard-server = Klasemen server ini
leaderboard-global = Klasemen global
leaderboard-page = Halaman { $page } dari { $pages }
leaderboard-empty = Masih kosong. Jadilah yang pertama: tantang teman dengan `/war challenge`!
leaderboard-empty-rate = Belum ada yang main { $games } game berperingkat. Jadilah yang pertama: tantang teman dengan `/war challenge`!
leaderboard-empty-past = Tidak ada yang masuk klasemen ini pada musim itu.
excluded-here = 🚫 Moderator mencoret { $name } dari klasemen server ini.
score-rate = menang { $percent }% dari { count-games }
score-streak = { $count } beruntun
luck-meaning = Hoki adalah kemenangan di atas jatah wajar
stats-title = Statistik { $name }
stats-none = { $name } belum menyelesaikan game di sini. Mulai dengan `/war challenge`.
stats-none-of-these = { $name } belum menyelesaikan game mode ini di sini.
stats-overall = Di semua server dan DM: { $record }
stats-rank = Peringkat
stats-streak = Rentetan
stats-streaks = { $current } (terbaik { $best })
stats-form = Terbaru
stats-rate = Rasio menang
stats-unearned = Menang cuma-cuma
card-wins = Menang
card-losses = Kalah
card-draws = Seri
alt-card = Kartu profil { $name }, dengan statistik yang sama seperti di teks.
stats-wars = Menang perang
stats-pot = Pot terbesar
stats-comeback = Comeback terhebat
stats-from = dari { count-cards }
stats-luck = Hoki
stats-titles = Gelar turnamen
stats-crowns = Mahkota musim
stats-rival = Rival utama
stats-calls = Tebakan
stats-deals = 🃏 Duel harian
stats-share = Rata-rata dibanding skor maksimal
stats-calls-right = { $right } tepat dari { $made }
stats-boldest = ternekat di { $odds }
stats-scope-server = Semua game di server ini; peringkat menurut kemenangan musim ini
stats-scope-everywhere = Semua game di mana pun; peringkat global menurut kemenangan
stats-scope-shared = Game bersama orang yang meminta statistik ini
versus-none = Mereka belum pernah menyelesaikan game bersama.
versus-none-of-these = Mereka belum pernah menyelesaikan game mode ini bersama.
versus-games = Rekor pertemuan dalam { count-games }.
versus-neither = Seri, atau dimenangkan orang lain: { $count }.
versus-form = Hasil terbaru { $name }: { $form }
versus-streaks = Rentetan terpanjang: { $first } { $mine } · { $second } { $theirs }
history-title = Game terbaru { $name }
history-footer = Tekan nomor untuk memutar ulang game itu
history-win = 🏆 Menang atas { $names }
history-loss = ❌ Kalah melawan { $names }
history-draw = 🤝 Seri dengan { $names }
mark-voided = 🚫 dianulir
mark-unranked = tanpa peringkat

## Moderators

settings-title = Pengaturan Perang
settings-saved = Pengaturan Perang disimpan
settings-text = Perubahan berlaku untuk game baru. Untuk membatasi perintah ke channel atau role tertentu, buka Pengaturan Server → Integrasi.
settings-mode = Mode bawaan
settings-pictures = Gambar
settings-pictures-value =
    { $on ->
        [1] Aktif
       *[0] Nonaktif: teks saja
    }
settings-threads = Thread
settings-cap = Batas harian
settings-cap-value = { count-games } per hari untuk tiap pasangan
settings-language = Bahasa
settings-season = Musim
settings-channel = Hasil
settings-channel-closed = Aku tidak bisa mengirim ke sana, jadi pilih `channel` lain.
settings-daily = Terbaik di duel harian
settings-daily-value =
    { $on ->
        [1] Diumumkan
       *[0] Tidak diumumkan
    }
settings-zone = Zona waktu
settings-nights = Malam mabar berikutnya
settings-usage = Dimainkan di sini
settings-last-week = Minggu lalu
settings-role = Role juara
role-not-given = Untuk memberikan { $role }, aku perlu izin Kelola Role dan role di atasnya, dan role itu tidak boleh punya wewenang moderator.
role-needs-2fa = Discord tidak mengizinkanku memberikan { $role }: server ini mewajibkan 2FA bagi moderator, jadi pengelolaku harus mengaktifkannya di akunnya.
role-confirm = { $role } belum ditetapkan: aku tidak bisa melihat izinnya di channel yang tersembunyi dariku ({ $count }). Siapa pun bisa meraihnya karena hoki, jadi konfirmasi hanya jika role itu tidak membuka akses privat dan tidak punya wewenang di sana.
settings-usual = Aturan bawaan
settings-usual-clear = Opsi tiap game didahulukan. `clear` menghapus salah satu aturan ini, atau semuanya.
settings-excluded = Dicoret dari klasemen
stop-confirm = Hentikan ini?
stop-choose = Mana yang ingin kamu hentikan?
stop-own-game = Kamu ikut main di game itu, jadi bagimu ini berarti menyerah.
stop-own-tournament = Kamu ikut turnamen itu, jadi kamu mundur dulu, dan kalah di laga yang sudah kamu mulai.
stoppable-tournament = Turnamen { $count } peserta, beserta semua laganya
stoppable-invitation = Undangan dari { $name }
stoppable-sign-up = Pendaftaran turnamen { $name }
stoppable-night = Satu malam mabar, lalu jadwal rutin berlanjut
stoppable-series = Malam mabar mingguan, untuk seterusnya
stopped = { $name } menghentikan ini:
stopped-own = { $name } ikut di dalamnya, dan mundur lebih dulu.
gave-up-game = { $name } ikut main di game ini, jadi tidak bisa menghentikannya, dan menyerah:
gave-up-tournament = { $name } mundur dari turnamen ini, sehingga hasilnya sudah pasti:
stopped-matches-count = Laga yang sudah selesai tetap dihitung.
void-confirm = Anulir game ini dari catatan server? Channel akan diberi tahu, dan ini bisa diurungkan.
voided = { $name } menganulir game ini, jadi tidak dihitung lagi di server ini:
voided-own-loss = Itu kekalahan { $name } sendiri.
restored = { $name } memulihkan game ini, jadi dihitung lagi:
void-undone = ~~Game ini dianulir.~~ { $name } sudah mengurungkannya.
title-gone = 🏆 { $name } ikut kehilangan gelar turnamennya.
title-back = 🏆 { $name } mendapatkan kembali gelar turnamennya.
crown-moved = 👑 Mahkota musim { $season } kini dipegang { $names }.
crown-vacant = 👑 Mahkota musim { $season } kini tak bertuan.
crowns-more = 👑 Musim lain yang mahkotanya berpindah: { $count }.
role-moved = { $role } kini menjadi milik { $names }.
excluded = { $name } mencoret { $player } dari klasemen server ini.
included = { $name } mengembalikan { $player } ke klasemen server ini.
season-confirm = Akhiri musim { $season }? Pemuncaknya dinobatkan, dan klasemen musim dimulai dari nol. Ini tidak bisa diurungkan.
season-done = Musim baru sudah dimulai.
season-title = 👑 Musim { $season } berakhir
season-crowned =
    { $count ->
        [1] { $names } meraih mahkota. Kemenangan: { $wins }.
       *[other] { $names } berbagi mahkota. Kemenangan masing-masing: { $wins }.
    }
season-empty = Tidak ada yang menang di game berperingkat, jadi mahkota tak bertuan.
season-next = Musim { $season } dimulai sekarang. Klasemen lama tetap ada di `/war leaderboard season:{ $last }`.
season-ends = Berakhir { $when }.
season-role = { $role } diberikan bersama mahkota.
champions-title = 👑 Juara terdahulu
champions-none = Belum ada juara musim di sini.
alt-podium = Podium. Dari yang teratas: { $names }.
podium-more = +{ $count } lagi

## Privacy

privacy-title = Privasimu
privacy-text =
    Yang disimpan tentangmu: ID Discord, nama pengguna, dan nama panggilanmu; game, turnamen, dan duel harian yang kamu mainkan (di mana, kapan, dengan siapa, dan hasilnya); tebakanmu; lencana dan mahkotamu; pencoretan dari klasemen, jika ada; undangan terbarumu; serta pilihan di bawah ini. Bot tidak bisa membaca pesanmu.

    Data ini hanya dipakai untuk menjalankan game dan mencatat hasil. Data server dihapus 30 hari setelah bot dikeluarkan dari server itu.
privacy-choices = Pilihanmu
privacy-challenges =
    { $on ->
        [1] Tidak ada yang bisa menantangmu. Kamu tetap bisa bergabung ke meja dan menantang orang lain.
       *[0] Orang lain bisa menantangmu.
    }
privacy-hidden =
    { $on ->
        [1] Kamu disembunyikan dari klasemen global.
       *[0] Nama penggunamu bisa muncul di klasemen global.
    }
privacy-download = Ini semua data yang disimpan tentangmu.
privacy-delete-confirm =
    Hapus semua ini, di semua server? Ini tidak bisa diurungkan.
    - ID dan nama-namamu
    - Game ({ $games }), lencana ({ $badges }), mahkota ({ $crowns }), dan gelarmu ({ $titles })
    - Tebakanmu, serta skor dan rentetan harianmu
    - Pilihanmu untuk menolak tantangan dan bersembunyi: kamu jadi bisa ditantang, dan game baru muncul di klasemen global
    Hasil lawan-lawanmu tetap tersimpan, melawan "mantan pemain".
privacy-deleted = Datamu sudah dihapus.

## Refusals

refusal-no-game = Tidak ada game di sini, jadi mulailah dengan `/war challenge` atau `/war open`.
refusal-game-elsewhere = Game-mu ada di { $channel }, jadi mainkan di sana.
refusal-only-watching = Kamu tidak punya kartu di [game ini]({ $game }), jadi tonton saja, atau tantang teman dengan `/war challenge`.
refusal-not-begun = Itu belum dimulai, jadi pakai tombol di [undangannya]({ $game }).
refusal-no-match = Kamu tidak punya laga sekarang, jadi pantau [turnamennya]({ $game }) lewat tautan tiap laga di bagan.
refusal-just-ended = Game terakhir di sini sudah selesai, dan inilah hasilnya.
refusal-not-your-game = Kamu tidak ikut game ini, jadi tekan Tebak untuk memilih pemenangnya, atau tantang teman dengan `/war challenge` di channel kosong.
refusal-game-over = Game itu sudah selesai, jadi mulai yang baru dengan `/war challenge` di channel kosong.
refusal-already-out = Kamu sudah gugur dari game ini, jadi santai dan tonton saja.
refusal-no-winner = Game itu tidak punya pemenang untuk ditantang, jadi tantang teman dengan `/war challenge` di channel kosong.
refusal-seat-is-out = Pemain itu sudah gugur, jadi jagokan yang masih bertahan.
refusal-calls-closed = Game itu sudah selesai, jadi tebaklah di game berikutnya.
refusal-calls-foregone = Hasil game itu hampir pasti, jadi simpan tebakanmu untuk yang lebih ketat.
refusal-players-cannot-call = Tebakan hanya untuk penonton, jadi teruslah main dan buktikan sendiri.
refusal-busy = Di channel ini [ada game yang berjalan]({ $game }), jadi tunggu sampai selesai atau pakai channel lain.
refusal-busy-no-thread = Di channel ini [ada game yang berjalan]({ $game }) dan Discord sedang tidak mengizinkanku membuat thread, jadi coba beberapa menit lagi atau pakai channel lain.
refusal-yourself = Kamu tidak bisa menantang diri sendiri, jadi pilih teman, atau pilih aku untuk main sendiri.
refusal-other-bot = Bot lain tidak bisa main, jadi pilih orang, atau pilih aku untuk main sendiri.
refusal-named-twice = Kamu memilih { $name } dua kali, jadi coba lagi dan pilih tiap orang sekali saja.
refusal-cannot-see = { $name } tidak bisa melihat channel ini, jadi tantang di channel yang bisa dilihatnya.
refusal-not-in-server = { $name } tidak ada di server ini, jadi pilih anggota server ini.
refusal-timed-out = { $name } sedang kena timeout dan tidak bisa menjawab, jadi tantang setelah timeout-nya berakhir.
refusal-only-us-here = Hanya kamu dan aku yang bisa melihat chat ini, jadi tantang aku di sini, atau tantang temanmu di chat kalian.
refusal-no-challenges = { $name } sedang tidak mau ditantang, tapi bisa bergabung ke meja yang kamu buka dengan `/war open`.
refusal-pestering = { $name } tidak menerima tiga tantangan terakhirmu, jadi tunggu sepuluh menit atau buka meja dengan `/war open`.
refusal-not-invited = Tantangan ini untuk orang lain, tapi kamu bisa menantang teman dengan `/war challenge` di channel kosong.
refusal-own-challenge = Ini tantanganmu sendiri, jadi tunggu jawabannya, atau tekan Tolak untuk menariknya.
refusal-too-late = Kursi terakhir baru saja terisi, tapi kamu bisa membuka meja dengan `/war open` di channel kosong.
refusal-not-joined = Kamu belum bergabung, jadi tekan Gabung kalau mau main.
refusal-host-cannot-leave = Kamu tuan rumahnya, jadi tekan Batalkan kalau tidak jadi main.
refusal-host-only = Hanya tuan rumah yang bisa melakukannya, jadi mintalah ke { $name }.
refusal-mode-agreed = Sudah ada yang menyetujui aturan ini, jadi kirim undangan baru untuk mode lain.
refusal-mode-changed = Tuan rumah baru saja mengganti mode, jadi baca aturan barunya dan tekan lagi kalau setuju.
refusal-invitation-forgotten = Undangan itu sudah terlalu lama dan tidak bisa dikirim ulang, jadi pakai `/war challenge` atau `/war open`.
refusal-too-few = Butuh minimal { $fewest } pemain, jadi tunggu yang lain bergabung.
refusal-tournament-here = Sudah ada turnamen di channel ini, jadi tunggu sampai ada juaranya atau pakai channel lain.
refusal-tournament-begun = Turnamen baru saja dimulai dan kamu pesertanya, jadi mainkan lagamu, atau mundur dengan `/war forfeit`.
refusal-no-tournament = Tidak ada turnamen di sini, jadi bukalah dengan `/war tournament`.
refusal-not-entered = Kamu sudah tidak ikut turnamen itu, jadi santai dan tonton saja.
refusal-match-to-come = Kamu akan melawan { $names } setelah laga lain selesai, jadi tunggu ping dariku.
refusal-rival-to-come = Kamu akan melawan yang lolos di antara { $names }, jadi tunggu ping dariku.
refusal-counting-down = Final masih dalam hitung mundur, jadi beri penonton waktu untuk menebak.
refusal-tactics-for-two = Taktik hanya untuk dua pemain, jadi mainkan satu lawan satu, atau pilih `mode` lain.
refusal-tactics-has-no-options = Taktik tidak punya opsi **{ $option }**, jadi hapus opsi itu, atau pilih `mode` lain.
refusal-already-picked = Pilihanmu di ronde ini sudah masuk dan tidak bisa diubah, jadi tunggu sampai dibuka.
refusal-no-such-card = Kamu tidak memegang kartu itu sekarang, jadi pilih Rendah atau Tinggi.
refusal-no-luck-in-tactics = Hoki hanya dihitung di Perang, jadi urutkan taktik dengan ukuran lain.
refusal-daily-over = Duel hari itu sudah ditutup, jadi mainkan duel hari ini dengan `/war daily`.
refusal-daily-spent = Kamu sudah memulai duel itu sebelum menghapus datamu, jadi kembalilah untuk duel berikutnya setelah tengah malam UTC.
refusal-already-shared = Skor itu sudah kamu bagikan di sini, jadi bagikan di channel lain kalau mau.
refusal-daily-needs-server = Klasemen duel harian hanya ada di server tempat aku bergabung, jadi mintalah di salah satunya.
refusal-daily-table-options = Klasemen duel harian khusus untuk server ini dan diurutkan menurut skor, jadi isi hanya `period` dengan minggu ini atau bulan ini.
refusal-not-your-rivalry = Itu rekor pertemuan dua orang lain, tapi kamu bisa menantang salah satunya dengan `/war challenge`.
refusal-rival-not-found = Discord tidak mengizinkanku mencari orang itu, jadi pilih dia di `/war challenge`.
refusal-own-game-lost = Menghentikan game ini akan menghapus kekalahanmu sendiri, jadi biarkan selesai, atau mintalah ke moderator lain.
refusal-start-unreadable = Format waktunya tidak kupahami, jadi isi `starts` dengan hari dan jam seperti `Friday 20:00 Berlin` atau `2027-01-08 20:00 UTC`, atau jeda seperti `45m` atau `3d`.
refusal-start-no-time-zone = Aku tidak tahu zona waktumu, jadi tambahkan kota atau selisih UTC, seperti `20:00 Berlin` atau `8pm UTC-5`, atau minta moderator mengatur `zone` di `/war-admin settings`.
refusal-zone-unknown = Zona waktu itu tidak kukenal, atau ada lebih dari satu, jadi tulis kota besar dalam bahasa Inggris, seperti `Chicago`, atau selisih UTC, seperti `UTC-6`.
refusal-start-no-time = Jamnya belum ada, jadi tambahkan, misalnya `20:00` atau `8pm`.
refusal-start-ambiguous = Itu bisa dibaca dengan dua cara, jadi tulis hari dan jam dengan lengkap, misalnya `Friday 20:00`, atau jeda, misalnya `+20h`.
refusal-start-says-every = Itu hanya waktu untuk malam pertama, jadi tambahkan `repeat:weekly` agar diadakan tiap minggu.
refusal-needs-starts = Itu hanya untuk turnamen terjadwal, jadi isi juga `starts` dengan hari dan jam.
refusal-repeat-needs-zone = Malam mabar mingguan mengikuti jam di satu tempat, jadi isi `starts` dengan hari, jam, dan zona, seperti `Friday 20:00 Berlin`.
refusal-series-here = Channel ini sudah punya malam mabar mingguan, jadi hentikan dulu dengan `/war-admin end`, atau pakai channel lain.
refusal-series-over = Malam mabar mingguan itu sudah dihentikan, jadi buka turnamen dengan `/war tournament`.
refusal-night-under-way = Malam mabar sedang berlangsung, jadi daftarlah untuk yang berikutnya setelah ada juaranya.
refusal-ping-not-yours = Aku hanya mem-ping role yang bisa kamu mention sendiri di sini, dan tidak pernah everyone, jadi pilih `ping` lain.
refusal-ping-not-mine = Aku tidak boleh me-mention role itu di sini, jadi izinkan siapa pun me-mention-nya di pengaturan role, atau pilih `ping` lain.
refusal-start-no-unit = Itu bisa berarti menit, jam, atau hari, jadi tambahkan satuannya, seperti `45m`, `2h`, atau `3d`.
refusal-start-out-of-range = Turnamen bisa dimulai satu menit sampai { $days } hari ke depan, jadi pilih waktu di antaranya.
refusal-too-many-announced = Kamu sudah menjadwalkan { $count } turnamen di sini, jadi batalkan salah satunya atau tunggu sampai dimulai.
refusal-needs-server = Turnamen butuh server tempat aku bergabung, jadi [tambahkan aku ke server](<{ $link }>) dan coba di sana.
refusal-replies-private = Game di server ini hanya akan terlihat olehmu, jadi minta admin [menambahkanku](<{ $link }>), atau main di DM.
refusal-cannot-post = Aku harus mengirim laga ke sini sendiri, jadi minta admin mengizinkanku melihat channel ini, mengirim pesan, dan menyematkan tautan.
refusal-stale-button = Tombol itu sudah kedaluwarsa, jadi cari pesan yang lebih baru, atau jalankan perintahnya lagi.
refusal-stale-command = Perintah itu sudah berubah, jadi mulai ulang Discord dan coba lagi.
refusal-slow-down = Aku kewalahan, jadi coba lagi dalam { $seconds } detik.
refusal-too-many-games = { $name } sudah punya { $count } game yang berjalan, jadi salah satunya harus selesai dulu.
refusal-rematch-begun = Tanding ulangnya sudah dimulai, jadi mainkan di { $channel }.
refusal-starting = Game itu sedang dimulai, jadi tunggu sebentar.
refusal-needs-bot = Perintahku ada di server ini, tapi aku belum bergabung, jadi minta admin [menambahkanku](<{ $link }>) dulu.
refusal-unreadable-game = Aku tidak bisa membaca game ini karena rusak atau berasal dari versiku yang lebih baru, jadi beri tahu pengelolaku, atau ganti dengan `/war challenge`.
refusal-no-such-game = Aku tidak bisa menampilkan game itu untukmu, jadi pilih dari saran atau dari `/war history`.
refusal-replay-live = Game itu masih berjalan, jadi kembalilah setelah selesai.
refusal-bot-record = Bot tidak punya statistik, jadi pilihlah orang.
refusal-versus-self = Rekor pertemuan butuh dua orang yang berbeda, jadi pilih orang lain.
refusal-others-private = Di sini aku hanya bisa menampilkan rekor pertemuanmu sendiri, jadi mintalah di server tempat mereka main.
refusal-no-such-season = Server ini sedang di musim { $season }, jadi pilih musim itu atau yang sebelumnya.
refusal-season-alone = Musim hanya ada di klasemen server, jadi pakai `season` di sana, tanpa periode atau cakupan lain.
refusal-still-playing = Kamu masih ikut game atau turnamen, jadi tekan Konfirmasi lagi setelah selesai.
refusal-admins-only = Itu butuh izin Kelola Server, jadi mintalah ke admin server ini.
refusal-cannot-post-results = Aku tidak bisa mengirim hasil ke channel itu, jadi pilih `channel` yang bisa kita lihat berdua, tempat aku boleh mengirim pesan dan menyematkan tautan.
refusal-channel-in-use = Aku mengirim ke sana secara otomatis, jadi pilih `channel` lain, atau matikan juga `seasons` dan `daily`.
refusal-role-unassignable = Role itu tidak bisa diberikan oleh siapa pun, jadi buat role baru untuk juara.
refusal-role-has-powers = Role itu punya wewenang moderator dan siapa pun bisa menang karena hoki, jadi pilih yang tanpa wewenang.
refusal-role-above-you = Kamu sendiri tidak bisa memberikan role itu, jadi mintalah ke orang yang punya izin Kelola Role dan role di atasnya.
refusal-nothing-to-end = Tidak ada yang sedang dimainkan di sini, jadi pakai perintah ini di channel atau thread game itu.
refusal-nothing-to-void = Tidak ada game selesai bernomor itu yang dihitung di server ini, jadi pilih dari saran.
refusal-already-voided = Game itu sudah dianulir, jadi tambahkan `undo:True` kalau ingin memulihkannya.
refusal-not-voided = Game itu masih dihitung, jadi tidak ada yang perlu diurungkan.
refusal-already-excluded = { $name } sudah dicoret dari klasemen, jadi tambahkan `undo:True` untuk mengembalikannya.
refusal-not-excluded = { $name } tidak dicoret, jadi lihat daftarnya di `/war-admin settings`.
error-database = Catatanku sedang tidak bisa diakses, jadi coba sebentar lagi.
error-unexpected = Ada kesalahan di pihakku dan sudah dicatat, jadi coba lagi, atau pakai `/war status` untuk melihat game-nya.
