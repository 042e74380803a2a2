### Turkish: model-written, and follows en.ftl.
### The game is Savaş, a round is tur, the daily deal is günlük el, check-in is yoklama, and the reader is sen.
### A suffix depends on the sound before it, so none is put on a name, a card or a number: a noun after it takes it.
### No line begins with an ordinal such as "3.", which Discord would show as a list.

## Basics

language-name = Türkçe
decimal-mark = ,
percent = %{ $number }
list-comma = ,{ " " }
list-and = { $first } ve { $last }
list-or = { $first } ya da { $last }
list-more = { $names } ve { $count } kişi daha
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } – { $second }
former-player = eski bir oyuncu
thread-name = Savaş: { $names }
thread-table = 🏆 Turnuva: masa { $number }

## Cards and counts

card-letters = JQKA
card-joker = Joker
card-name =
    { $value ->
        [11] vale
        [12] kız
        [13] papaz
        [14] as
        [15] joker
       *[other] { $value }
    }
count-cards = { $count } kart
count-games = { $count } oyun
count-wins = { $count } galibiyet
count-losses = { $count } yenilgi
count-draws = { $count } beraberlik
count-wars = { $count } savaş
count-points = { $count } puan
count-players = { $count } oyuncu
count-deals = { $count } el
count-aces =
    { $count ->
        [one] bir as
       *[other] { $count } as
    }
count-jokers =
    { $count ->
        [one] bir joker
       *[other] iki joker
    }
count-rounds = { $rounds } tur

## Commands

command-war = Savaş kart oyununu oyna
command-challenge = En fazla üç kişiye ya da bana Savaş'ta meydan oku
command-open = Buradaki herkesin katılabileceği bir masa aç
command-tournament = 3 ila 64 kişilik bir eleme turnuvası aç
command-bracket = Bu kanalın fikstürünü ya da kayıt listesini getir
command-daily = Bugünün taktik elini oyna, herkes için aynı
command-flip = Kartını çevir
command-status = Kart çevirmeden masayı buraya getir
command-forfeit = Bu oyunda pes et ya da turnuvadan çekil
command-help = Nasıl oynanır ve bu masanın kuralları
command-leaderboard = Zirvede kim var, gör
command-stats = Bir oyuncunun karnesi ya da ikili rekabet
command-history = Bir oyuncunun son oyunları
command-replay = Biten bir oyunu adım adım izle, dağıtımını doğrula
command-privacy = Hakkında saklananlar ve gizlilik ayarların
command-war-admin = Bu sunucuda Savaş'ı yönet
command-settings = Bu sunucunun ayarlarını gör ya da değiştir
command-end = Bu kanaldaki bir oyunu, turnuvayı ya da daveti durdur
command-exclude = Birini bu sunucunun sıralamalarından çıkar ya da geri ekle
command-void = Biten bir oyunu bu sunucunun kayıtlarında geçersiz say
command-season = Sezonun liderini taçlandır ve yeni sezonu başlat
menu-challenge = Savaş ilan et
option-opponent = Rakibin; tek başına oynamak için beni seç
option-opponent2 = Üçüncü oyuncu
option-opponent3 = Dördüncü oyuncu
option-players = Kişi sayısı (varsayılan 4, taktikte 2)
option-mode = Oyunun nasıl biteceği
option-jokers = Astan büyük iki joker ekle
option-addition = İki kart aç ve topla
option-winnings = Kazanılan kartların yeri
option-short = Savaşa kartı yetmeyen oyuncuya ne olacağı
option-fighters = Kimlerin savaşacağı
option-wars = Bu kadar savaşı ilk alan kazanır
option-rounds = Bu kadar tur sonunda en çok kartı olan kazanır
option-down = Savaştaki kapalı kart sayısı
option-peace = En küçük kart kazanır
option-minutes = Bu kadar dakika sonunda en çok kartı olan kazanır; 0 süresizdir
option-tournament-mode = Maçların nasıl biteceği (varsayılan: yıldırım)
option-tournament-rounds = Bu kadar tur sonunda en çok kartı olan maçı kazanır
option-starts = Önceden duyur: Cuma 20:00 Istanbul, yarın 21:00, 45m ya da 2h
option-playing = False seçersen sen oynamazsın
option-final = Finalin nasıl biteceği (kural vermezsen hızlı)
option-repeat = Her hafta düzenle (Sunucuyu Yönet izni gerekir)
option-ping = Yoklamada bir kez etiketlenecek rol
option-by = Sıralama ölçütü
option-period = Sayılacak oyunlar
option-scope = Bu sunucu ya da herkes
option-season = Geçmiş bir sezonun numarası
option-player = Kimin oyunları (boş bırakırsan seninkiler)
option-versus = Bu kişiyle ikili rekabeti göster
option-records-mode = Tüm oyunlar ya da yalnızca taktik
option-leaderboard-mode = Tüm oyunlar, yalnızca taktik ya da günlük el
option-private = Yalnızca sana gösterilsin
option-game = Bir oyun seç ya da numarasını yaz
option-void-game = Bir oyun seç ya da masasının altındaki numarayı yaz
option-void-undo = Geçersiz sayılan oyunu geri getir
option-exclude-player = Birini seç; sunucudan ayrıldıysa ID'sini yapıştır
option-exclude-undo = Sıralamalara geri ekle
option-settings-mode = Mod seçilmeyen oyunların modu
option-settings-pictures = Görselli ya da yalnızca metin
option-settings-threads = Oyuna ne zaman alt başlık açılacağı
option-settings-cap = Aynı iki kişi arasındaki günlük dereceli oyun sayısı
option-settings-language = Herkese açık mesajların dili
option-settings-clear = Sıfırlanacak ayar
option-settings-seasons = Sezonların ne zaman biteceği
option-settings-channel = Kürsülerin ve günlük elin en iyilerinin paylaşılacağı kanal
option-settings-role = Her sezonun şampiyonuna geçen rol
option-settings-daily = Günlük elde dünün ilk üçünü paylaş
option-settings-zone = Turnuva başlangıcının saat dilimi, örneğin Istanbul veya UTC+3
choice-mode-classic = Klasik: tüm kartlar ya da 15 dakikada en çok kart
choice-mode-quick = Hızlı: 3 savaşı ilk alan kazanır
choice-mode-blitz = Yıldırım: 15 turda en çok kart
choice-mode-marathon = Maraton: tüm kartlar, süre yok
choice-mode-tactics = Taktik: iki kişilik, kartı sen seçersin
choice-winnings-shuffle = Gerektiğinde karılan ikinci bir desteye
choice-winnings-bottom = Sırayla destenin altına
choice-winnings-mixed = Karılıp destenin altına
choice-short-lose = Elenir
choice-short-last-card = Son kartıyla savaşır
choice-fighters-tied = Yalnızca eşit kart açanlar
choice-fighters-everyone = Kart açan herkes
choice-by-wins = Galibiyet
choice-by-rate = Kazanma oranı (en az 10 oyun)
choice-by-streak = En iyi seri
choice-by-wars = Kazanılan savaş
choice-by-luck = Şans
choice-period-season = Bu sezon
choice-period-today = Bugün
choice-period-week = Bu hafta
choice-period-month = Bu ay
choice-period-all = Tüm zamanlar
choice-scope-server = Bu sunucu
choice-scope-global = Küresel
choice-only-all = Tüm oyunlar
choice-only-tactics = Taktik
choice-only-daily = Günlük el
choice-threads-never = Asla
choice-threads-busy = Kanal meşgulken
choice-threads-always = Daima
choice-language-auto = Bu sunucunun Discord'daki dili
choice-seasons-manual = Elle bitirilir
choice-seasons-weekly = Her hafta biter
choice-seasons-monthly = Her ay biter
choice-repeat-once = Tek seferlik
choice-repeat-weekly = Her hafta
choice-clear-rules = Tüm standart kurallar
choice-clear-channel = Sonuç kanalı
choice-clear-role = Şampiyon rolü
choice-clear-zone = Saat dilimi
choice-clear-one = Tek standart kural: { $name }

## Buttons

button-accept = Kabul et
button-decline = Reddet
button-open = Masa aç
button-help = Nasıl oynanır
button-join = Katıl
button-check-in = Yoklama ver
button-bracket = Fikstür
button-proof = Kurayı doğrula
button-leave = Ayrıl
button-add-bot = Bot ekle
button-remove-bot = Bot çıkar
button-begin = Başlat
button-cancel = İptal
button-flip = Çevir
button-ready = Buradayım
button-skip = Atla
button-auto = Otomatik
button-forfeit = Pes et
button-predict = Tahmin
button-confirm = Onayla
button-dismiss = Vazgeç
button-stop = Durdur: { $number }
button-undo = Geri al
button-game-over = Oyun bitti
button-rematch = Rövanş
button-again = Yine meydan oku
button-play-bot = Botla oyna
button-take-on = Meydan oku
button-run-again = Yeni turnuva
button-join-next = Sonraki geceye katıl
button-skip-night = Bu geceyi atla
button-stop-series = Oyun gecelerini bitir
button-replay = Tekrar izle
button-start = Dağıtımı doğrula
button-back = Önceki tur
button-next = Sonraki tur
button-end = Sona git
button-war-back = Önceki savaş
button-war-next = Sonraki savaş
button-summary = Özet
button-badges = Eksik rozetlerim
button-champions = Şampiyonlar
button-tactics-only = Yalnızca taktik
button-daily = Bugünün elini oyna
button-share = Paylaş
button-review = Analiz
button-review-other = Analiz: { $name }
button-table = Bugünün sıralaması
button-yesterday = Dünün eli
pick-low = Küçük
pick-middle = Orta
pick-high = Büyük
button-previous-page = Önceki
button-next-page = Sonraki
button-refuse-challenges =
    { $on ->
        [1] Meydan okumaları aç
       *[0] Meydan okumaları kapat
    }
button-hide =
    { $on ->
        [1] Küresel sıralamada göster
       *[0] Küresel sıralamada gizle
    }
button-download = Verilerimi indir
button-delete = Verilerimi sil

## Rules in a line

goal = Hedef: { $goals }
goal-all-cards = tüm kartlar
goal-wars = { $count } savaşı ilk kazanmak
goal-rounds = { $count } turda en çok kart
goal-minutes = { $count } dakikada en çok kart
rule-jokers = jokerli
rule-addition = toplama: iki açık kart
rule-winnings-bottom = kazanılanlar alta gider
rule-winnings-mixed = kazanılanlar karılıp alta gider
rule-short-last-card = son kartla savaşılabilir
rule-fighters-everyone = her savaşa herkes girer
rule-down = savaşta { $down } kapalı kart
rule-peace = barış: en küçük kazanır

## Help

hello-title = 👋 Selam! Savaş oynayan var mı?
hello-text = Bende bir şans oyunu, bir de akıl oyunu var. **Savaş** tamamen şans işi ve iki ila dört kişilik: bir masa aç ya da { $challenge } ile bir arkadaşına veya bana meydan oku. **Taktik** modunda ise kartı sen seçersin: herkes için aynı olan bugünün elinde tek başına dene.
help-title = Savaş nasıl oynanır
help-no-embeds = Aşağısı boş mu? Discord'da Ayarlar → Sohbet bölümünden **yerleştirmeleri ve bağlantı önizlemelerini** aç.
winning-card =
    { $peace ->
        [1] en küçük
       *[0] en büyük
    }
help-intro = Bütün kartlar kapalı dağıtılır. Her turda herkes en üstteki kartını çevirir ve { winning-card } kart hepsini alır. Açılan { winning-card } kartlar eşitse **savaş** çıkar: ortaya yeni kartlar konur, bir kez daha kapışılır ve kazanan hepsini toplar.
help-this-table = Bu masanın kuralları
help-usual-rules = Buranın standart kuralları
war-down =
    { $down ->
        [1] bir kapalı
        [3] üç kapalı
       *[other] { $down } kapalı
    }
explain-plain = As, papazdan büyüktür; kartın türü hiç önemli değildir. Savaşta { war-down }, bir açık kart konur.
explain-addition = Toplama: iki kart açıp toplarsın (vale 11, kız 12, papaz 13, as 14). Savaşta { war-down }, iki açık kart konur.
explain-jokers = 15 değerindeki iki joker astan büyük, birbirine eşittir.
explain-winnings-shuffle = Kazandığın kartlar ikinci bir desteye gider; ilk desten bitince bu deste karılır.
explain-winnings-bottom = Kazandığın kartlar, önce seninkiler olmak üzere destenin altına gider. Dağıtımdan sonra hiç karılmaz.
explain-winnings-mixed = Her pot önce karılır, sonra destenin altına gider.
explain-short-lose = Savaşı bitirmeye kartın yetmezse elenirsin.
explain-short-last-card = Savaşa kartın yetmezse elindekileri koyar, son kartınla savaşırsın.
explain-fighters-tied = Yalnızca eşit kart açanlar savaşır. Diğerlerinin kartları potta kalır.
explain-fighters-everyone = Eşitlik olunca, kartı ne olursa olsun kart açan herkes savaşır.
explain-peace = Barış: potu en küçük kart alır, en küçükler eşitse savaş çıkar.
explain-count = Sınıra gelindiğinde süren tur tamamlanır. Liderlikte eşitlik varsa oyun devam eder.
help-pace-title = Tempo sende
help-pace =
    { "**Çevir**" } kartını açar. **Atla**, sonraki savaşa kadar senin yerine çevirir. **Otomatik**, ona yeniden basana ya da kendin çevirene kadar senin yerine çevirir.
    Biri ağırdan mı alıyor? İlk kart açıldıktan beş saniye sonra yeniden çevirirsen onun kartı da açılır. Bir dakika ses vermeyen otomatiğe geçer, yani her oyun mutlaka biter.
help-commands-title = Komutlar
help-commands =
    `/war challenge`, `/war open` ve `/war tournament` oyun başlatır. `mode:tactics` ile kartı sen seçersin.
    `/war flip`, `/war status`, `/war bracket` ve `/war forfeit` oyun sırasında kullanılır.
    `/war daily` her gün, herkes için aynı olan bir el dağıtır.
    `/war leaderboard`, `/war stats`, `/war history` ve `/war replay` geçmişi gösterir.
    `/war privacy` gizlilik ayarlarını açar.
help-fair-title = Adil dağıtım
help-fair = Dağıtım ve bütün karmalar ilk kart açılmadan önce bellidir. Davette destenin parmak izi görünür. Oyun bitince `/war replay` tohum değerini ve ikisini nasıl karşılaştıracağını gösterir.
hint-add-bot = Bu sunucuda komutlarım var ama ben yokum; bu yüzden oyunlar derecesiz, alt başlık ve turnuva da yok. Bir yönetici [beni ekleyebilir](<{ $link }>).

## Invitations

invite-challenge = ⚔️ { $name } savaş ilan etti!
invite-rematch = ⚔️ { $name } rövanş istiyor!
invite-open = 🃏 { $name } masa açtı
invite-tournament = 🏆 { $name } turnuva açtı
invite-ready = hazır
invite-waiting = *düşünüyor…*
invite-free-seat = boş yer
invite-declined = { $name } reddetti.
invite-host-starts = { $name }, Başlat'a basıp hazır olanlarla oynayabilir.
invite-host-must-start = Herkes yanıt verdi. Hazır olanlarla oynamak için **{ $name }** Başlat'a basmalı.
invite-entrants = **Katılımcı: { $count }** ({ $fewest } ila { $most })
sign-up-host-starts = Ev sahibi ya da bir moderatör başlatır.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = Katılımcılar, başlangıçtan { $minutes } dakika önce yoklama için etiketlenir.
sign-up-role = { $role } rolü de etiketlenir.
sign-up-check-in = 🏆 { $name } turnuvası için yoklama başladı
sign-up-starts-soon = Yoklama verenlerle { $when } başlıyor. Yeni gelenlere de kapı açık.
sign-up-held-up = ⏳ Bu kanaldaki diğer turnuva biter bitmez başlayacak.
sign-up-checked-in = **Yoklama veren: { $count }** / { $all }
final-rules = **Final** · { $rules }
invite-expires = Kapanış: { $time } ({ $when }).
invite-length =
    { $taps ->
        [one] Elle { $taps } dokunuş bile yetebilir, yaklaşık { $minutes } dk sürer.
       *[other] Elle yaklaşık { $taps } dokunuş ya da { $minutes } dk. Otomatik daha hızlı.
    }
invite-change-mode = Modu değiştir
invite-unranked = Bu oyun derecesiz olacak: aynı kişiler arasında günlük sınır { count-games }.
closed-declined-title = Meydan okuma reddedildi
closed-declined = { $name } reddetti. İsteyen `/war challenge` ile yeniden meydan okuyabilir.
closed-cancelled-title = Davet iptal edildi
closed-cancelled = { $name } tarafından gönderilen davet iptal edildi.
closed-expired-title = Davetin süresi doldu
closed-expired = { $name } tarafından gönderilen davetin süresi doldu. Kimsenin kaybı yok.
closed-replaced-title = Davet yenilendi
closed-replaced = { $name } yeni bir davet gönderdi.
closed-too-few-title = Turnuva iptal edildi
closed-too-few = { $name } turnuvası için { $fewest } oyuncu gerekiyordu. Yoklama veren: { $count }.
closed-moved-title = Oyun başladı!
closed-moved = { $names } şurada oynuyor: { $thread }
take-on-question = O oyunda sen yoktun. Kazanan **{ $name }** ile aynı kurallarla teke tek oynamak için meydan okur musun?
moved-down = ⬇️ devamı aşağıda

## The board

title-round = Tur { $round }
title-after-round = Tur { $round } sonu
title-war =
    { $depth ->
        [1] ⚔️ SAVAŞ!
        [2] 💥 ÇİFTE SAVAŞ!
        [3] 🔥 ÜÇLÜ SAVAŞ!
       *[other] 🔥 SAVAŞ × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] Savaş bitti
        [2] Çifte savaş bitti
        [3] Üçlü savaş bitti
       *[other] Savaş × { $depth } bitti
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ Oto
seat-away = 💤 uzakta
seat-out = elendi
seat-forfeited = pes etti
seat-wars = { $won }/{ $target } savaş
news-centre = Ortadaki { $count } kart sıradaki kazananı bekliyor.
news-centre-won =
    { $count ->
        [one] Artan kart da dahil.
       *[other] Ortadaki { $count } kart da dahil.
    }
news-jump = ⏩ { $count } tur atlandı: { $gains }
news-jump-even = değişiklik yok
news-round-won =
    { $name }, { count-cards } aldı:
    { $second } karşısında { $best }.
news-round-recalled =
    Geçen tur { $name } +{ $count }:
    { $second } karşısında { $best }.
news-war-recalled =
    Geçen tur { $name } +{ $count }:
    savaş ganimeti.
news-war-won = 👑 { $name } savaşı kazanıp **{ count-cards }** aldı: { $second } karşısında { $best }.
news-walkover = 👑 { $name } savaşı çarpışmadan kazanıp **{ count-cards }** aldı.
news-outlasts = { $name } için de kart yetmiyor, ama en uzun o dayanır.
news-tie =
    { $depth ->
        [1] { $names } eşit: { $card } ve { $card }. Bu savaş demek!
       *[other] { $names } yine eşit: { $card } ve { $card }!
    }
news-everyone-fights = Herkes savaşıyor.
news-sitting-out = { $names } bu savaşta yok.
news-how-to-war = Sırada: { $down } kapalı, { $up } açık.
news-declare = { "**SA - VAŞ - BAŞ - LASIN!**" }
news-last-card = { $name } tam bir savaşa kartı yetmediği için son kartıyla savaşıyor.
news-too-short =
    { $held ->
        [0] 💀 { $name } savaşacak kartı kalmadığı için elendi.
       *[other] 💀 { $name } elendi: savaş için { $needed } kart gerek, onda { $held } kart var.
    }
news-ran-out = 💀 { $name } kartsız kaldı.
news-forfeit = 🏳️ { $name } pes etti, kartları oyundan çıktı.
news-pot-gone = { $name } pes ettiği için pottaki { count-cards } oyundan çıktı.
news-pot-left = Kimse savaşamadığı için { count-cards } ortada kaldı.
news-captured =
    { $name } kapalı kaptırdı:
    { $cards }
news-prizes = 😱 Hem de **{ $prizes }**!
news-time-up = ⌛ Süre doldu! Bu son tur.
news-shared-lead = ⚖️ Sınıra gelindi ama zirvede eşitlik var: biri öne geçene kadar devam.
waiting = { $names } bekleniyor.
waiting-slow = { $names } bekleniyor. { $waiter }: hızlandırmak için yine Çevir.
waiting-nobody = Masa kendi kendine oynuyor.
waiting-make-up = ⌛ Süre doldu. Bekleme telafisi { $round }. tura kadar sürecek.
waiting-countdown = 🔮 **Kim kazanacak?** Başlama: { $when }.
status-pot = Pot: { $count }
status-rounds-left = { $count } tur kaldı
status-ends = Süre { $when } doluyor
status-owed = sonra bekleme için +{ $count } tur
status-called-off = Herkes oynamazsa { $when } iptal
footer-game = Oyun { $id }
footer-fingerprint = Parmak izi { $fingerprint }
footer-id = ID { $id }
aside-skip = İpucu: Atla seni savaşa götürür
aside-hurried = { $names } için çevrildi
aside-reshuffle = { $names } kart kardı
alt-table = Oyun masası. { $seats }
alt-seat = { $name }: açık kartı { $cards }, elinde { count-cards } var.
alt-no-card = yok
forfeit-confirm = Pes ediyor musun? Yenilgi sayılır.
forfeit-done = Pes ettin.
withdraw-confirm = Turnuvadan çekiliyor musun? Başladığın bir maç varsa yenilgi sayılır.
leave-confirm = Adın bu listeden silinsin mi?
begin-confirm = Duyurulan saatten önce, şimdi başlasın mı? Yoklama açıldıysa yalnızca yoklama verenler oynar.
cancel-confirm = Bu turnuva iptal edilsin mi? İptal, kanalda senin adınla duyurulur.
withdraw-done = Turnuvadan çekildin.
dismissed = Vazgeçtin. Hiçbir şey değişmedi.
done = Tamamdır.

## The end

title-win = 🏆 { $name } kazandı!
title-draw = Berabere
title-stopped = Oyun durduruldu
title-called-off = Oyun iptal oldu
last-round = Son tur: { $name }, { $second } karşısında { $best } ile { $count } kart aldı.
last-war = ⚔️ Son savaş: { $name }, { $second } karşısında { $best } ile { $count } kart aldı.
last-tie = ⚔️ Son tur: { $names } eşitti, { $card } ve { $card }.
ending-last-standing = { count-rounds } sonunda kartı kalan tek oyuncu { $name }.
ending-too-short = { $names } savaşı bitirecek kart bulamadı; { count-rounds } sonunda ayakta kalan { $name } oldu.
ending-wars = { count-rounds } sonunda { count-wars } kazanan ilk oyuncu { $name } oldu.
ending-rounds = { count-rounds } sonunda en çok kartı olan { $name }.
ending-time = Süre doldu; { count-rounds } sonunda en çok kartı olan { $name }.
ending-made-up = Beklemeyle geçen zamanı telafi etmek için masa, süre dolduktan sonra da oynadı.
ending-forfeit = { $quitter }, { count-rounds } sonunda pes etti; ayakta kalan { $name } oldu.
ending-forfeit-early = { $quitter } daha tek tur oynanmadan pes etti; ayakta kalan { $name } oldu.
ending-draw = { $names }, { count-rounds } sonunda aynı anda kartsız kaldı.
ending-stopped = Bu oyunu bir moderatör bitirdi. Kazanan yok.
ending-called-off = { $names }, { $minutes } dakika boyunca hamle yapmadı; kazanan da kaybeden de yok.
absences = 💤 Uzakta: { $names }
absence =
    { $count ->
        [0] { $name } ({ $round }. turdan itibaren)
        [one] { $name } ({ $round }. turda, { $count } rastgele seçim)
       *[other] { $name } ({ $round }. turdan itibaren, { $count } rastgele seçim)
    }
field-seed = Tohum
field-fingerprint = Destenin parmak izi
field-check = Kendin doğrula
check-source = `warbot`, bu botun arkasındaki program: [buradan edinebilirsin](<{ $link }>).
check-ask-host = `warbot`, bu botun arkasındaki program. Kaynak kodunu botu barındırandan iste ve o klasörde `pip install .` komutunu çalıştır.
summary-pot = 💰 En büyük pot: { count-cards }, { $round }. turda { $name } aldı
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }; en uzunu { $round }. turdaki çifte savaştı
        [3] ⚔️ { count-wars }; en uzunu { $round }. turdaki üçlü savaştı
       *[other] ⚔️ { count-wars }; en uzunu { $round }. turda üst üste { $depth } kez sürdü
    }
highlight-run = 🔥 En uzun seri: { $name }, { $count } tur
highlight-comeback = 📈 { $name }, { $dealt } karttan { $count } karta düşüp geri döndü.
highlight-odds = 🎲 { $name }, şansı { $odds } iken kazandı.
highlight-war =
    { $depth ->
        [2] 💥 { $name } çifte savaşta { count-cards } aldı.
        [3] 💥 { $name } üçlü savaşta { count-cards } aldı.
       *[other] 💥 { $name }, { $depth } katlı savaşta { count-cards } aldı.
    }
summary-lead = 🔁 Lider değişimi: { $count }
summary-low = 📉 Dip nokta: { $name }, { $round }. turda { $count } karta düştü
remark-streak = ✨ { $name } üst üste { $count } oyun kazandı.
remark-best-streak = ✨ { $name } üst üste { $count } oyun kazandı: yeni seri rekoru!
remark-biggest-pot = ✨ { $name } için kişisel rekor: { $count } kartlık pot.
remark-comeback = ✨ { $name } için kişisel rekor: { $count } karttan geri dönüş.
remark-forfeit-counts = Galibiyet geçerli: en az { $count } tur oynanmıştı ve { $name } öndeydi.
remark-forfeit-unearned = Yenilgi geçerli ama galibiyet derecesiz: bunun için en az { $count } turun ardından önde olmak gerekir.
remark-never-acted = Galibiyet derecesiz: { $name } hiç hamle yapmadı.
new-ranks = 📊 Bu sezon: { $ranks }
remark-unranked = Derecesiz: aynı kişiler arasındaki günlük { count-games } sınırı aşıldı. İstatistiklerde yine sayılır.
remark-unranked-here = Bu sunucuda derecesiz: aynı kişiler arasındaki günlük { count-games } sınırı aşıldı. İstatistiklerde yine sayılır.
remark-unranked-globally = Küresel sıralamada sayılmaz: aynı kişiler arasındaki günlük { count-games } sınırı aşıldı.
alt-chart = Her oyuncunun { count-rounds } boyunca kart sayısını gösteren, savaşların işaretlendiği grafik.
alt-victory = Birinci: { $names }. Son kartlar, dereceler ve { $rounds } turluk grafikle birlikte.
title-deal = Dağıtım
footer-replay = Tekrar: tur { $round }/{ $last }

## Tactics

tactics-goal = Taktik: kartı sen seçersin, en çok puanı alan kazanır
tactics-length = Yaklaşık 12 seçim ya da 3 dk.
tactics-prize = Ödül: { $points }
tactics-pot = Potta: { $cards }
seat-picked = ✅ seçti
seat-choosing = 🤔 seçiyor
seat-awaited = *henüz gelmedi*
tactics-picked = seçimi: { $pick }
tactics-drawn = 💤 { $pick }, rastgele
tactics-how =
    Büyük kart ödülü alır.
    İkisi de gider. Hedef: en çok puan.
tactics-round-won =
    { $name }, { count-points } aldı:
    { $second } karşısında { $best }
tactics-war-won =
    👑 { $name }, **{ count-points }** aldı:
    savaşta { $second } karşısında { $best }
tactics-tie =
    { $first } ile { $second } eşit: savaş!
    Potta { count-points } kaldı.
tactics-last-tie =
    { $first } ile { $second } eşit:
    son { count-points } kimseye gitmedi.
tactics-prompt = Kartlarından birini gizlice seç.
tactics-face-down = İkiniz de gelince kartlar açılır.
tactics-last-card = Son kartlar kendiliğinden oynanır.
tactics-left = Kalan puan: { $count }
tactics-clock = Süre { $when } doluyor
aside-drawn = Rastgele seçim: { $names }
tactics-no-flip = Taktikte kart çevrilmez, seçilir: masanın altındaki **Küçük**, **Orta** ya da **Büyük** düğmesine bas.
tactics-ending-points = { $name }, { count-points } farkla kazandı.
tactics-ending-early = { $name }, { count-points } önde ve geriye yalnızca { $left } puan kaldı.
tactics-ending-draw = İkisi de { $count } puanla bitirdi.
alt-tactics-result = Son puanlar: { $scores }. Hangi ödülü kimin aldığıyla birlikte.
tactics-help-title = Taktik nasıl oynanır
tactics-help-intro = Kartı kendin seçtiğin bir Savaş bu. İkinizin de elinde üç açık kart olur, ortaya da bir ödül açılır. Gizlice birer kart seçersiniz, büyük olan ödülü alır. İkili için asını harcama.
tactics-help-rules =
    - Değeri 2 ila 14 puan olan 13 ödül var: vale 11, kız 12, papaz 13, as 14.
    - Oynanan iki kart da gider, birer kart daha çekersiniz. İkinizde de her değerden bir kart bulunur.
    - Kartlar eşitse **savaş** çıkar: ödül ortada kalır ve sonrakine eklenir.
tactics-help-end = - En çok puanı alan kazanır. Fark kapanamaz hâle gelince oyun biter.
tactics-help-pace = { "**Küçük**" }, **Orta** ve **Büyük** elindeki o kartı seçer; seçim geri alınmaz. { $seconds } saniye sonra senin yerine rastgele seçilir, bu üst üste iki kez olursa hamle yapana kadar beklenmezsin.

## The daily deal

daily-name = Günlük el { $day }
daily-rule = Tek hak; sıralama { $when } kapanıyor
daily-rule-late = Dünün eli, { $when } kapanıyor
daily-place = 📊 Bugün bu sunucuda { $count } kişi içinde **#{ $rank }**
daily-streak = 🔥 Üst üste { $count } gün
daily-next = 🃏 Yeni el { $when } geliyor.
daily-best = Günlük el { $day }: en iyiler
daily-played = Burada oynayan: { $count }
daily-first =
    Mavi kartlar senin. Birini seç, ben de seçeyim: büyük olan, **{ count-points }** değerindeki { $prize } ödülünü alır.
    Her kart bir kez oynanır ve 13 ödül var, o yüzden büyük kartları büyük ödüllere sakla.
daily-measure = 🎯 Alınabilecek en iyi skor: **{ $best }**. Seninki, olası tüm oyunların **{ $share }** kadarından iyi.
daily-perfect = 🎯 **Kusursuz!** Alınabilecek en iyi skor bu.
daily-late = 🕓 Günlük serine ve istatistiklerine sayılır ama o günün sıralamasına girmez.
daily-closed = El { $day } için tohum: { $seed }
daily-score-of = olası { $best } üzerinden { count-points }
daily-table-empty = Bu dönemde burada el bitiren olmadı. İlk sen ol!
daily-share-meaning = Her skorun, o günün en iyi skoruna oranlarının toplamı
daily-help-end = - 13 turun hepsi bana karşı oynanır, topladığın puan skorun olur.
daily-help-pace = Süre yok, tek hakkın var. O gün herkesin kartları aynıdır ve aynı seçimler aynı karşılığı bulur. Her el ertesi gün de açık kalır, böylece günlük serin bozulmaz.
review-total = Şans bir yana, kaçırılan fark: **{ $points }** puan
review-clean = ✨ **Tertemiz bir oyun!** Hiçbir seçim pahalıya patlamadı. Gerisi şanstı.
review-empty = Bu oyuncunun analiz edilecek kendi seçimi yok.
review-costs = Her turun puan olarak bedeli: { $costs }
review-cost = bedeli { $points }
review-any-round = İstediğin tura bak
review-advice = { $played } yerine { $better }: { $why }
review-best = { $played } en iyi seçimdi, daha iyisi yoktu.
review-close = { $played } iyiydi, { $better } yalnızca bir tık daha iyiydi.
review-drawn = 💤 Bu seçim rastgele yapıldı.
review-chances = Rakibin olası seçimi: { $cards }
review-chances-strong = Güçlü bir oyuncunun oradaki seçimi: { $cards }
reason-win-it = pot buna değerdi ve bu kart rakibin { $about } kartını yener.
reason-tie-it = rakibin { $about } kartıyla eşitlenir, pot da savaşa kalır.
reason-cannot-win = ikisi de rakibin { $about } kartını bile yenemezdi, küçüğünü harca.
reason-win-cheaper = rakibin { $about } kartına kadar aynı kartları yener, büyüğü de sana kalır.
reason-likely-high = rakip muhtemelen { $about } gibi büyük bir kart oynayacaktı, ucuza kaybet.
reason-likely-low = rakip muhtemelen { $about } gibi küçük bir kart oynayacaktı, bu kadarı yeterdi.
reason-small-pot = pot küçüktü, büyük kartı rakibin { $about } kartına sakla.
reason-needed-later = büyük kart ileride, rakibin { $about } kartına karşı daha değerli.

## Watching

odds = Şanslar: { $seats }
call-question = Kim kazanacak? Tek tahmin hakkın var ve değiştiremezsin.
call-made = 🔮 Tahminin: { $name }.
call-made-at = 🔮 Tahminin: { $name }, şansı { $odds }.
calls-right = 🔮 Bilenler: { $names }
calls-forfeited = 🔮 Oyun pes edilerek bittiği için tahminler sayılmıyor.
calls-no-result = 🔮 Oyun sonuçsuz kaldığı için tahminler sayılmıyor.
calls-voided = 🔮 Bu oyunun tahminleri de artık sayılmıyor.
listing-title = Bu sunucuda şu an
listing-game = ⚔️ { $names } · [izle]({ $link })
listing-unseen = ⚔️ { $channel } kanalında bir oyun
listing-open = 🃏 { $name } masası, { $count } kişi oturdu · [katıl]({ $link })
listing-tournament = 🏆 { $name } turnuvası, { $count } katılımcı · [katıl]({ $link })
listing-night = 🏆 Haftalık oyun gecesi, { $count } katılımcı · [katıl]({ $link })

## Badges

badges-earned = 🏅 { $names } rozet kazandı: { $badges }
badges-held = Rozetler: { $count }/{ $all }
badges-complete = Hepsini kazandın.
badge-progress = { $count }/{ $goal }
badges-to-earn = { $name } için kazanılacak rozetler
badge-first-win = İlk Zafer
badge-first-win-how = Bir oyun kazan
badge-full-table = Dolu Masa
badge-full-table-how = Dört kişilik masada kazan
badge-streak = Durdurulamaz
badge-streak-how = Üst üste { $count } oyun kazan
badge-veteran = Eski Kurt
badge-veteran-how = { $count } oyun bitir
badge-triple-war = Üçlü Savaş
badge-triple-war-how = Bir üçlü savaş kazan
badge-ace-thief = As Hırsızı
badge-ace-thief-how = Tek savaşta { $count } as ele geçir
badge-long-shot = Büyük Sürpriz
badge-long-shot-how = Şansın %{ $count } altına düşmüşken kazan
badge-brink = Uçurumun Kenarından
badge-brink-how = { $count } ya da daha az karttan dönüp kazan
badge-bold-call = Cesur Tahmin
badge-bold-call-how = Kazananı, şansı en fazla %{ $count } iken bil
badge-seer = Kâhin
badge-seer-how = Kazananı { $count } kez bil
badge-tournament = Şampiyon
badge-tournament-how = Bir turnuva kazan
badge-season = Tacın Sahibi
badge-season-how = Bir sezonu zirvede bitir

## Tournaments

bracket-title = 🏆 Turnuva
bracket-champion = 🏆 Şampiyon { $name }!
bracket-stopped = Turnuva durduruldu
bracket-entrants = { $count } kişilik eleme. Bir kez kaybeden elenir.
bracket-round =
    { $matches ->
        [1] Final
        [2] Yarı final
        [4] Çeyrek final
       *[other] Son { $players }
    }
bracket-more = { $round }, devamı
bracket-won = ✅ **{ $winner }** kazandı, { $loser } elendi
bracket-bye = ⏭️ { $name } bay geçti
stage =
    { $matches ->
        [1] Final
        [2] Yarı final
        [4] Çeyrek final
       *[other] Son { $players }
    }
bracket-walkover = 🏳️ { $loser } çekildi, **{ $winner }** tur atladı
round-through = Tur atlayanlar: { $names }
bracket-withdrawn = 🏳️ Çekilenler: { $names }
bracket-held-up = ⏳ **Sıradaki maç, bu kanaldaki oyunun bitmesini bekliyor.** Oyuncular daha çabuk bitirmek için Otomatik'e basabilir; `/war status` oyunu gösterir.
match-won = ➡️ { $name } tur atladı: { $round }.
match-final-won = 👑 { $name } finali kazandı.
match-drawn = Bu maç için kartlar yeniden dağıtılıyor.
champion-heading = Turnuva
champion-of = { $count } kişiden ayakta kalan tek isim. İkinci: { $name }.
champion-alone = { $count } kişiden ayakta kalan tek isim. Diğer finalist çekildi.
champion-no-title = Sayılan hiçbir maç kazanmadığı için karnesine şampiyonluk eklenmiyor.
alt-bracket = Turnuvanın fikstürü.
proof-text = Kura ve her maçın kartları, parmak izi kayıt listesinde gösterilen tek bir tohumdan gelir.
proof-later = Turnuva bitince burada gösterilir.
night-title = 🏆 Haftalık oyun gecesi
night-check-in = 🏆 Oyun gecesi için yoklama başladı
night-holder = 👑 Son şampiyon: { $name }
night-next = 📅 Sonraki oyun gecesi: **{ $date }**
night-joined = **{ $date }** için listedesin. Yoklamada seni etiketleyeceğim.
night-off = Oyun gecesi iptal edildi
night-too-few = { $fewest } oyuncu gerekiyordu. Yoklama veren: { $count }.
night-missed = O saatte çevrimdışıydım.
night-skipped = { $name }, { $date } tarihli oyun gecesini iptal etti. Oyun geceleri devam ediyor.
series-stopped-title = Haftalık oyun gecesi sona erdi
series-stopped = Üst üste { $count } hafta yeterince kişi gelmedi. Bir moderatör `/war tournament` ile yeniden başlatabilir.
check-in-call = { $role } Yoklama başladı! Turnuva { $when } başlıyor.
start-hint-zone = şehir ya da saat farkı ekle: Istanbul, UTC+3 gibi
start-hint-range = bir dakika ila 14 gün sonrası olmalı
start-hint-time = Cuma 20:00 gibi gün ve saat ya da 2h gibi bir süre yaz

## Records

leaderboard-wins = En çok galibiyet
leaderboard-rate = En iyi kazanma oranı
leaderboard-streak = En iyi seri
leaderboard-wars = En çok savaş kazananlar
leaderboard-luck = En şanslılar
leaderboard-season = Sezon { $season }
leaderboard-by-season = Sezona göre
leaderboard-week = Bu hafta
leaderboard-month = Bu ay
leaderboard-all = Tüm zamanlar
leaderboard-server = Bu sunucunun sıralaması
leaderboard-global = Küresel sıralama
leaderboard-page = Sayfa { $page }/{ $pages }
leaderboard-empty = Burada henüz kimse yok. İlk sen ol: `/war challenge` ile bir arkadaşına meydan oku!
leaderboard-empty-rate = Henüz kimse { $games } dereceli oyun oynamadı. İlk sen ol: `/war challenge` ile bir arkadaşına meydan oku!
leaderboard-empty-past = O sezon bu sıralamaya kimse giremedi.
excluded-here = 🚫 { $name }, bir moderatör tarafından bu sunucunun sıralamalarından çıkarıldı.
score-rate = { $count } oyunda %{ $percent } galibiyet
score-streak = üst üste { $count }
luck-meaning = Şans, beklenenin üstündeki galibiyet sayısıdır
stats-title = Karne: { $name }
stats-none = { $name } burada henüz oyun bitirmedi. `/war challenge` ile bir oyun başlat.
stats-none-of-these = { $name } burada henüz bu modda oyun bitirmedi.
stats-overall = Tüm sunucularda ve DM'lerde: { $record }
stats-rank = Sıra
stats-streak = Seri
stats-streaks = { $current } (en iyi { $best })
stats-form = Son oyunlar
stats-rate = Kazanma oranı
stats-unearned = Hak edilmemiş galibiyetler
card-wins = Galibiyet
card-losses = Yenilgi
card-draws = Beraberlik
alt-card = { $name } için oyuncu kartı; metindeki karneyi gösterir.
stats-wars = Kazanılan savaş
stats-pot = En büyük pot
stats-comeback = En büyük geri dönüş
stats-from = { $count } karttan
stats-luck = Şans
stats-titles = Turnuva şampiyonlukları
stats-crowns = Sezon taçları
stats-rival = Ezeli rakip
stats-calls = Tahminler
stats-deals = 🃏 Günlük eller
stats-share = En iyi skora ortalama oran
stats-calls-right = { $made } tahminde { $right } isabet
stats-boldest = en cesuru { $odds }
stats-scope-server = Bu sunucudaki tüm oyunlar; sıra, bu sezonun galibiyetlerine göre
stats-scope-everywhere = Her yerdeki tüm oyunlar; küresel sıra, galibiyetlere göre
stats-scope-shared = Soran kişiyle oynanan oyunlar
versus-none = Henüz birlikte oyun bitirmediler.
versus-none-of-these = Henüz bu modda birlikte oyun bitirmediler.
versus-games = { $count } oyunluk ikili rekabet.
versus-neither = Berabere biten ya da başkasının kazandığı: { $count }.
versus-form = { $name } için son oyunlar: { $form }
versus-streaks = En uzun seri: { $first } { $mine } · { $second } { $theirs }
history-title = Son oyunlar: { $name }
history-footer = Bir oyunu tekrar izlemek için numarasına bas
history-win = 🏆 { $names } karşısında galibiyet
history-loss = ❌ { $names } karşısında yenilgi
history-draw = 🤝 { $names } ile beraberlik
mark-voided = 🚫 geçersiz
mark-unranked = derecesiz

## Moderators

settings-title = Savaş ayarları
settings-saved = Savaş ayarları kaydedildi
settings-text = Değişiklikler yeni oyunlarda geçerli olur. Komutları bazı kanallarla ya da rollerle sınırlamak için Sunucu Ayarları → Entegrasyonlar bölümünü kullan.
settings-mode = Varsayılan mod
settings-pictures = Görseller
settings-pictures-value =
    { $on ->
        [1] Açık
       *[0] Kapalı: yalnızca metin
    }
settings-threads = Alt başlıklar
settings-cap = Günlük sınır
settings-cap-value = Her ikili için günde { count-games }
settings-language = Dil
settings-season = Sezon
settings-channel = Sonuçlar
settings-channel-closed = Oraya mesaj gönderemiyorum, başka bir `channel` seç.
settings-daily = Günlük elin en iyileri
settings-daily-value =
    { $on ->
        [1] Paylaşılıyor
       *[0] Paylaşılmıyor
    }
settings-zone = Saat dilimi
settings-nights = Sonraki oyun gecesi
settings-usage = Burada oynananlar
settings-last-week = Geçen hafta
settings-role = Şampiyon rolü
role-not-given = { $role } rolünü verebilmem için Rolleri Yönet iznim ve ondan üstte bir rolüm olmalı; rolde de moderatör yetkisi bulunmamalı.
role-needs-2fa = Discord { $role } rolünü vermeme izin vermedi: bu sunucu moderatörlerden 2FA istiyor, yani beni çalıştıran kişi kendi hesabında bunu açmalı.
role-confirm = { $role } rolü henüz ayarlanmadı: benden gizli kanallarda ({ $count }) neler yapabildiğini göremiyorum. Onu herkes şansla kazanabilir, o yüzden yalnızca özel bir yeri açmıyorsa ve oralarda yetkisi yoksa onayla.
settings-usual = Standart kurallar
settings-usual-clear = Oyunun kendi seçenekleri önce gelir. `clear` bunlardan birini ya da hepsini sıfırlar.
settings-excluded = Sıralama dışı olanlar
stop-confirm = Bu durdurulsun mu?
stop-choose = Hangisini durdurmak istiyorsun?
stop-own-game = O oyunda sen de varsın, yani bu senin için pes etmek demek.
stop-own-tournament = O turnuvada sen de varsın, yani önce çekilirsin ve başladığın bir maç varsa kaybedersin.
stoppable-tournament = { $count } kişilik turnuva, tüm maçlarıyla
stoppable-invitation = { $name } tarafından gönderilen davet
stoppable-sign-up = { $name } tarafından açılan turnuva kaydı
stoppable-night = Tek bir oyun gecesi; sonrakiler devam eder
stoppable-series = Haftalık oyun gecesi, temelli olarak
stopped = { $name } şunu durdurdu:
stopped-own = { $name } katılımcılar arasındaydı ve önce çekildi.
gave-up-game = { $name } bu oyunda yer aldığı için oyunu durduramadı ve pes etti:
gave-up-tournament = { $name } bu turnuvadan çekildi, böylece sonuç belli oldu:
stopped-matches-count = Biten maçlar yine de sayılır.
void-confirm = Bu oyun, sunucunun kayıtlarında geçersiz sayılsın mı? Kanalda duyurulur ve geri alınabilir.
voided = { $name } bu oyunu geçersiz saydı, artık bu sunucuda sayılmıyor:
voided-own-loss = { $name } bu oyunu kendisi kaybetmişti.
restored = { $name } bu oyunu geri getirdi, yeniden sayılıyor:
void-undone = ~~Bu oyun geçersiz sayılmıştı.~~ { $name } bunu geri aldı.
title-gone = 🏆 { $name } bununla birlikte turnuva şampiyonluğunu da kaybetti.
title-back = 🏆 { $name } turnuva şampiyonluğunu geri aldı.
crown-moved = 👑 Sezon { $season } tacının yeni sahibi: { $names }.
crown-vacant = 👑 Sezon { $season } tacı artık sahipsiz.
crowns-more = 👑 Tacı el değiştiren diğer sezonlar: { $count }.
role-moved = { $role } rolünün yeni sahibi: { $names }.
excluded = { $name }, { $player } adlı oyuncuyu bu sunucunun sıralamalarından çıkardı.
included = { $name }, { $player } adlı oyuncuyu bu sunucunun sıralamalarına geri ekledi.
season-confirm = Sezon { $season } bitsin mi? Lideri taç giyer ve sezon sıralaması sıfırdan başlar. Bu geri alınamaz.
season-done = Yeni sezon başladı.
season-title = 👑 Sezon { $season } bitti
season-crowned =
    { $count ->
        [one] { $names } tacı taktı. Galibiyet: { $wins }.
       *[other] { $names } tacı paylaştı. Her birinin galibiyeti: { $wins }.
    }
season-empty = Kimse dereceli oyun kazanmadığı için taç sahipsiz kaldı.
season-next = Sezon { $season } şimdi başlıyor. Eski sıralama şurada duruyor: `/war leaderboard season:{ $last }`.
season-ends = Bitiş: { $when }.
season-role = Tacı alan { $role } rolünü de alır.
champions-title = 👑 Eski şampiyonlar
champions-none = Burada henüz hiçbir sezonun şampiyonu olmadı.
alt-podium = Bir kürsü. En üstten başlayarak: { $names }.
podium-more = +{ $count } kişi

## Privacy

privacy-title = Gizliliğin
privacy-text =
    Hakkında saklananlar: Discord ID'n, kullanıcı adın ve takma adın; oynadığın oyunlar, turnuvalar ve günlük eller (nerede, ne zaman, kiminle ve nasıl geçtikleri); tahminlerin, rozetlerin ve taçların; varsa sıralamadan çıkarılma kaydın; son davetlerin ve aşağıdaki tercihler. Bot mesajlarını okuyamaz.

    Bunlar yalnızca oyunları yürütmek ve kayıt tutmak için kullanılır. Bir sunucunun verileri, bot oradan çıkarıldıktan 30 gün sonra silinir.
privacy-choices = Tercihlerin
privacy-challenges =
    { $on ->
        [1] Kimse sana meydan okuyamaz. Sen yine masalara katılabilir, başkalarına meydan okuyabilirsin.
       *[0] Başkaları sana meydan okuyabilir.
    }
privacy-hidden =
    { $on ->
        [1] Küresel sıralamada gizlisin.
       *[0] Kullanıcı adın küresel sıralamada görünebilir.
    }
privacy-download = Hakkında saklanan her şey burada.
privacy-delete-confirm =
    Bunların hepsi, tüm sunucularda silinsin mi? Geri alınamaz.
    - ID'n ve adların
    - Oyunların ({ $games }), rozetlerin ({ $badges }), taçların ({ $crowns }) ve şampiyonlukların ({ $titles })
    - Tahminlerin, günlük el skorların ve günlük serin
    - Meydan okumaları kapatma ve gizlenme tercihlerin: artık sana meydan okunabilir ve yeni oyunların küresel sıralamada görünür
    Rakiplerinin sonuçları, "eski bir oyuncu" karşısında alınmış olarak kalır.
privacy-deleted = Verilerin silindi.

## Refusals

refusal-no-game = Burada oyun yok, `/war challenge` ya da `/war open` ile bir tane başlat.
refusal-game-elsewhere = Oyunun { $channel } kanalında sürüyor, orada oyna.
refusal-only-watching = [Bu oyunda]({ $game }) oynayacak kartın yok; izle ya da `/war challenge` ile bir arkadaşına meydan oku.
refusal-not-begun = Bu henüz başlamadı, [davetteki]({ $game }) düğmeleri kullan.
refusal-no-match = Şu an oynayacak maçın yok, fikstüründe her maçın bağlantısı bulunan [turnuvayı]({ $game }) takip et.
refusal-just-ended = Buradaki son oyun bitti, işte sonucu.
refusal-not-your-game = Bu oyunda sen yoksun; Tahmin'e basıp kazananı seç ya da boş bir kanalda `/war challenge` ile bir arkadaşına meydan oku.
refusal-game-over = O oyun bitti, boş bir kanalda `/war challenge` ile yenisini başlat.
refusal-already-out = Bu oyundan zaten elendin, arkana yaslanıp izle.
refusal-no-winner = O oyunun meydan okunacak bir kazananı yok, boş bir kanalda `/war challenge` ile bir arkadaşına meydan oku.
refusal-seat-is-out = O oyuncu elendi, hâlâ oyunda olan birini seç.
refusal-calls-closed = O oyun bitti, tahminini bir sonrakinde yap.
refusal-calls-foregone = O oyunun sonucu neredeyse belli, tahminini daha çekişmeli bir oyuna sakla.
refusal-players-cannot-call = Tahmin izleyenler içindir, sen oyna ve sonucu kendin belirle.
refusal-busy = Bu kanalda zaten [süren bir oyun]({ $game }) var, bitmesini bekle ya da başka bir kanal kullan.
refusal-busy-no-thread = Bu kanalda zaten [süren bir oyun]({ $game }) var ve Discord şu an alt başlık açmama izin vermiyor; birkaç dakika sonra yeniden dene ya da başka bir kanal kullan.
refusal-yourself = Kendine meydan okuyamazsın, bir arkadaşını ya da tek başına oynamak için beni seç.
refusal-other-bot = Diğer botlar oynayamaz, bir kişiyi ya da tek başına oynamak için beni seç.
refusal-named-twice = { $name } iki kez seçilmiş, herkesi bir kez seçip yeniden dene.
refusal-cannot-see = { $name } bu kanalı göremiyor, ona görebildiği bir kanalda meydan oku.
refusal-not-in-server = { $name } bu sunucuda değil, burada olan birini seç.
refusal-timed-out = { $name } zaman aşımında olduğu için yanıt veremez, süresi dolunca meydan oku.
refusal-only-us-here = Bu sohbeti yalnızca ikimiz görüyoruz; burada bana ya da ortak bir sohbette arkadaşına meydan oku.
refusal-no-challenges = { $name } meydan okuma kabul etmiyor ama `/war open` ile açacağın bir masaya katılabilir.
refusal-pestering = { $name } son üç meydan okumanı kabul etmedi, on dakika bekle ya da `/war open` ile masa aç.
refusal-not-invited = Bu meydan okuma başkası için, ama boş bir kanalda `/war challenge` ile bir arkadaşına meydan okuyabilirsin.
refusal-own-challenge = Bu senin meydan okuman, yanıt bekle ya da geri çekmek için Reddet'e bas.
refusal-too-late = Son yeri kıl payı kaçırdın, ama boş bir kanalda `/war open` ile masa açabilirsin.
refusal-not-joined = Henüz katılmadın, oynamak istiyorsan Katıl'a bas.
refusal-host-cannot-leave = Ev sahibi sensin, artık oynamak istemiyorsan İptal'e bas.
refusal-host-only = Bunu yalnızca ev sahibi yapabilir, { $name } ile konuş.
refusal-mode-agreed = Bu kuralları kabul eden oldu, başka bir mod için yeni davet gönder.
refusal-mode-changed = Ev sahibi az önce modu değiştirdi, yeni kuralları oku ve kabul ediyorsan yeniden bas.
refusal-invitation-forgotten = O davet yeniden gönderilemeyecek kadar eski, `/war challenge` ya da `/war open` kullan.
refusal-too-few = En az { $fewest } oyuncu gerekiyor, başkalarının katılmasını bekle.
refusal-tournament-here = Bu kanalda zaten bir turnuva var, şampiyonun belli olmasını bekle ya da başka bir kanal kullan.
refusal-tournament-begun = Turnuva az önce başladı ve sen de içindesin, maçını oyna ya da `/war forfeit` ile çekil.
refusal-no-tournament = Burada turnuva yok, `/war tournament` ile bir tane aç.
refusal-not-entered = Artık o turnuvada değilsin, arkana yaslanıp izle.
refusal-match-to-come = Diğer maçlar bitince { $names } ile oynayacaksın, seni etiketlememi bekle.
refusal-rival-to-come = { $names } arasından tur atlayanla oynayacaksın, seni etiketlememi bekle.
refusal-counting-down = Final için geri sayım sürüyor, izleyenlere tahmin için biraz zaman tanı.
refusal-tactics-for-two = Taktik iki kişiliktir, teke tek oyna ya da başka bir `mode` seç.
refusal-tactics-has-no-options = Taktikte **{ $option }** seçeneği yok, onu çıkar ya da başka bir `mode` seç.
refusal-already-picked = Bu turdaki seçimini yaptın ve değiştiremezsin, kartların açılmasını bekle.
refusal-no-such-card = Şu an elinde öyle bir kart yok, Küçük ya da Büyük seç.
refusal-no-luck-in-tactics = Şans yalnızca Savaş'ta hesaplanır, taktiği başka bir ölçüte göre sırala.
refusal-daily-over = O günün eli kapandı, `/war daily` ile bugünkünü oyna.
refusal-daily-spent = O ele verilerini silmeden önce başlamıştın, yenisi için UTC ile gece yarısından sonra gel.
refusal-already-shared = O skoru burada zaten paylaştın, istersen başka bir kanalda paylaş.
refusal-daily-needs-server = Günlük el sıralaması bulunduğum sunuculara özeldir, onlardan birinde sor.
refusal-daily-table-options = Günlük el sıralaması bu sunucuya özel ve skora göredir, seçenek olarak yalnızca `period` ile bu haftayı ya da bu ayı ver.
refusal-not-your-rivalry = O rekabet başka iki kişi arasında, ama `/war challenge` ile ikisinden birine meydan okuyabilirsin.
refusal-rival-not-found = Discord o kişiyi bulmama izin vermedi, onu `/war challenge` komutunda seç.
refusal-own-game-lost = Bu oyunu durdurmak kendi yenilgini silmek olur, bitmesini bekle ya da başka bir moderatörden iste.
refusal-start-unreadable = Bu zamanı anlayamadım; `starts` için `Friday 20:00 Berlin` veya `2027-01-08 20:00 UTC` gibi bir gün ve saat ya da `45m` veya `3d` gibi bir süre yaz.
refusal-start-no-time-zone = Saat dilimini bilmiyorum; `20:00 Berlin` veya `8pm UTC-5` gibi bir şehir veya saat farkı ekle ya da bir moderatörden `/war-admin settings` içinde `zone` ayarlamasını iste.
refusal-zone-unknown = Bu, bildiğim hiçbir saat dilimine uymuyor ya da birden fazlasına uyuyor; `Chicago` gibi büyük bir şehrin İngilizce adını ya da `UTC-6` gibi bir saat farkı yaz.
refusal-start-no-time = Saat belirtmedin, `20:00` ya da `8pm` gibi bir saat ekle.
refusal-start-ambiguous = Bu iki türlü okunabilir, `Friday 20:00` gibi gün ve saati açıkça ya da `+20h` gibi bir süre yaz.
refusal-start-says-every = Bu yalnızca ilk gecenin zamanı, her hafta düzenlemek için `repeat:weekly` ekle.
refusal-needs-starts = Bu, önceden duyurulan turnuvalar içindir; `starts` için de bir gün ve saat yaz.
refusal-repeat-needs-zone = Haftalık gece tek bir yerin saatine uyar; `starts` için `Friday 20:00 Berlin` gibi gün, saat ve saat dilimi yaz.
refusal-series-here = Bu kanalda zaten haftalık bir oyun gecesi var, onu `/war-admin end` ile durdur ya da başka bir kanal kullan.
refusal-series-over = O haftalık oyun gecesi sona erdi, `/war tournament` ile bir turnuva aç.
refusal-night-under-way = Şu an bir oyun gecesi sürüyor, şampiyonu belli olunca sonrakine katıl.
refusal-ping-not-yours = Yalnızca senin de burada etiketleyebileceğin bir rolü etiketlerim, herkesi ise asla; başka bir `ping` seç.
refusal-ping-not-mine = Burada o rolü etiketleme iznim yok, rolün ayarlarından herkesin bahsetmesine izin ver ya da başka bir `ping` seç.
refusal-start-no-unit = Bu dakika da olabilir, saat de, gün de; `45m`, `2h` ya da `3d` gibi birimini ekle.
refusal-start-out-of-range = Turnuva en erken bir dakika, en geç { $days } gün sonra başlayabilir, bu aralıkta bir zaman seç.
refusal-too-many-announced = Burada duyurduğun { $count } turnuva var, birini iptal et ya da başlamasını bekle.
refusal-needs-server = Turnuva için bulunduğum bir sunucu gerekir, [beni bir sunucuya ekle](<{ $link }>) ve orada dene.
refusal-replies-private = Bu sunucuda oyunu yalnızca sen görürdün, bir yöneticiden [beni eklemesini](<{ $link }>) iste ya da DM'de oyna.
refusal-cannot-post = Maçları buraya kendim göndermeliyim, bir yöneticiden bana bu kanalı görüntüleme, mesaj gönderme ve bağlantı yerleştirme izni vermesini iste.
refusal-stale-button = O düğme artık geçerli değil, daha yeni bir mesaja bak ya da komutu yeniden çalıştır.
refusal-stale-command = O komut değişti, Discord'u yeniden başlatıp bir daha dene.
refusal-slow-down = Bu hıza yetişemiyorum, { $seconds } saniye sonra yeniden dene.
refusal-too-many-games = { $name } zaten { $count } oyun oynuyor, önce bunlardan biri bitmeli.
refusal-rematch-begun = Rövanş başladı bile, { $channel } kanalında oyna.
refusal-starting = O oyun zaten başlıyor, biraz bekle.
refusal-needs-bot = Bu sunucuda komutlarım var ama ben yokum, önce bir yöneticiden [beni eklemesini](<{ $link }>) iste.
refusal-unreadable-game = Bu oyun bozuk ya da daha yeni bir sürümümden kalma olduğu için onu okuyamıyorum; beni çalıştıran kişiye haber ver ya da `/war challenge` ile yerine yenisini başlat.
refusal-no-such-game = O oyunu sana gösteremem, önerilerden ya da `/war history` listesinden birini seç.
refusal-replay-live = O oyun hâlâ sürüyor, bitince yeniden gel.
refusal-bot-record = Botların karnesi tutulmaz, bir kişi seç.
refusal-versus-self = İkili rekabet için iki farklı kişi gerekir, başka birini seç.
refusal-others-private = Burada yalnızca kendi ikili rekabetlerini gösterebilirim, onların oynadığı bir sunucuda sor.
refusal-no-such-season = Bu sunucuda şu an sezon { $season } oynanıyor, onu ya da öncekilerden birini seç.
refusal-season-alone = Sezonlar sunucunun kendi sıralamasına özeldir, `season` seçeneğini orada, başka bir dönem ya da kapsam vermeden kullan.
refusal-still-playing = Hâlâ bir oyunda ya da turnuvadasın, bitince yeniden Onayla'ya bas.
refusal-admins-only = Bunun için Sunucuyu Yönet izni gerekir, bu sunucunun yöneticilerinden birine başvur.
refusal-cannot-post-results = O kanala sonuç gönderemiyorum; ikimizin de gördüğü, mesaj gönderip bağlantı yerleştirebildiğim bir `channel` seç.
refusal-channel-in-use = Oraya kendiliğinden mesaj gönderiyorum, başka bir `channel` seç ya da `seasons` ve `daily` ayarlarını da kapat.
refusal-role-unassignable = O rolü kimse veremez, şampiyonlar için yeni bir rol oluştur.
refusal-role-has-powers = O rolde moderatör yetkileri var ve herkes şansla kazanabilir, yetkisiz bir rol seç.
refusal-role-above-you = O rolü kendin de veremezdin, Rolleri Yönet izni ve ondan üstte bir rolü olan birinden iste.
refusal-nothing-to-end = Burada oynanan bir şey yok, bunu oyunun kendi kanalında ya da alt başlığında kullan.
refusal-nothing-to-void = Bu sunucuda sayılan, o numarada bitmiş bir oyun yok; önerilerden birini seç.
refusal-already-voided = O oyun zaten geçersiz, geri getirmek istiyorsan `undo:True` ekle.
refusal-not-voided = O oyun hâlâ sayılıyor, geri alınacak bir şey yok.
refusal-already-excluded = { $name } zaten sıralama dışı, geri eklemek için `undo:True` ekle.
refusal-not-excluded = { $name } sıralama dışı değil, kimlerin öyle olduğunu `/war-admin settings` ile gör.
error-database = Şu an kayıtlarıma ulaşamadım, birazdan yeniden dene.
error-unexpected = Benim tarafımda bir sorun çıktı ve kaydedildi; yeniden dene ya da oyunu görmek için `/war status` kullan.
