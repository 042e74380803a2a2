### Korean: model-written, and follows en.ftl.
### The game and a war are both 전쟁, the pot is 바닥 카드, the daily deal is 일일 도전, and sentences are in 해요체.
### A particle depends on the sound before it, so a name is followed by 님, and a card or a number by a noun
### or by a particle that never changes. The space before 님 keeps a bold name's markers working.

## Basics

language-name = 한국어
decimal-mark = .
percent = { $number }%
list-comma = ,{ " " }
list-and = { $first }, { $last }
list-or = { $first } 또는 { $last }
list-more = { $names } 외 { $count }명
sentence = { $words }.
sentence-gap = { " " }
with-note = { $words } ({ $note })
labelled = { $label }: { $value }
versus = { $first } vs { $second }
former-player = 떠난 플레이어
thread-name = 전쟁: { $names }
thread-table = 🏆 토너먼트: { $number }번 테이블

## Cards and counts

card-letters = JQKA
card-joker = 조커
card-name =
    { $value ->
        [11] 잭
        [12] 퀸
        [13] 킹
        [14] 에이스
        [15] 조커
       *[other] { $value }
    }
count-cards = { $count }장
count-games = { $count }판
count-wins = { $count }승
count-losses = { $count }패
count-draws = { $count }무
count-wars = 전쟁 { $count }회
count-points = { $count }점
count-players = { $count }명
count-deals = { $count }회
count-aces = 에이스 { $count }장
count-jokers = 조커 { $count }장
count-rounds = { $rounds }라운드

## Commands

command-war = 카드 게임 '전쟁'을 플레이해요
command-challenge = 최대 세 명 또는 봇에게 전쟁 대결을 신청해요
command-open = 누구나 참가할 수 있는 테이블을 열어요
command-tournament = 3~64명이 겨루는 토너먼트를 열어요
command-bracket = 이 채널의 대진표나 참가 명단을 불러와요
command-daily = 모두가 같은 패로 겨루는 오늘의 전술 도전을 해요
command-flip = 내 카드를 뒤집어요
command-status = 카드를 뒤집지 않고 게임판을 여기로 불러와요
command-forfeit = 이 게임이나 토너먼트에서 기권해요
command-help = 게임 방법과 이 테이블의 규칙을 봐요
command-leaderboard = 누가 상위권인지 봐요
command-stats = 플레이어의 전적이나 상대 전적을 봐요
command-history = 플레이어의 최근 게임을 봐요
command-replay = 끝난 게임을 차례로 돌려 보고 카드 배분을 검증해요
command-privacy = 저장된 내 정보와 개인정보 설정을 봐요
command-war-admin = 이 서버의 전쟁 게임을 관리해요
command-settings = 이 서버의 설정을 보거나 바꿔요
command-end = 이 채널의 게임, 토너먼트 또는 초대를 중단해요
command-exclude = 멤버를 이 서버의 순위표에서 빼거나 되돌려요
command-void = 끝난 게임을 이 서버의 기록에서 무효로 해요
command-season = 이번 시즌 1위에게 왕관을 주고 새 시즌을 시작해요
menu-challenge = 전쟁 대결 신청
option-opponent = 대결할 상대 (혼자 하려면 이 봇을 선택)
option-opponent2 = 세 번째 플레이어
option-opponent3 = 네 번째 플레이어
option-players = 자리 수 (기본 4, 전술은 2)
option-mode = 승부를 가리는 방식
option-jokers = 에이스보다 높은 조커 두 장을 추가해요
option-addition = 두 장을 뒤집어 합으로 겨뤄요
option-winnings = 딴 카드를 두는 곳
option-short = 전쟁에 낼 카드가 모자랄 때의 처리
option-fighters = 전쟁에 참여하는 사람
option-wars = 전쟁에서 이 횟수만큼 먼저 이기면 승리
option-rounds = 이만큼의 라운드 뒤 카드가 가장 많으면 승리
option-down = 전쟁에서 엎어 놓는 카드 수
option-peace = 가장 낮은 카드가 이겨요
option-minutes = 이 시간(분) 뒤 카드가 가장 많으면 승리, 0은 무제한
option-tournament-mode = 각 경기의 승부 방식 (기본은 블리츠)
option-tournament-rounds = 이만큼의 라운드 뒤 카드가 더 많으면 경기 승리
option-starts = 시작 시각 예고: 금요일 20:00 Seoul, 내일 21:00, 45m, 2h 등
option-playing = False를 고르면 나는 빠져요
option-final = 결승의 승부 방식 (규칙을 정하지 않으면 퀵)
option-repeat = 매주 열어요 (서버 관리하기 권한 필요)
option-ping = 체크인 때 한 번 멘션할 역할
option-by = 순위 기준
option-period = 집계할 기간
option-scope = 이 서버 또는 전체
option-season = 지난 시즌의 번호
option-player = 조회할 플레이어 (기본은 나)
option-versus = 이 사람과의 상대 전적을 봐요
option-records-mode = 모든 게임 또는 전술만
option-leaderboard-mode = 모든 게임, 전술만 또는 일일 도전
option-private = 나에게만 보여요
option-game = 게임을 고르거나 번호를 입력하세요
option-void-game = 게임을 고르거나 게임판 아래의 번호를 입력하세요
option-void-undo = 무효로 한 게임을 되돌려요
option-exclude-player = 멤버를 고르세요 (서버를 나갔다면 ID 붙여넣기)
option-exclude-undo = 순위표에 되돌려요
option-settings-mode = 모드를 고르지 않은 게임의 모드
option-settings-pictures = 이미지 표시 또는 텍스트만
option-settings-threads = 게임 전용 스레드를 만드는 조건
option-settings-cap = 같은 두 사람이 하루에 할 수 있는 랭크 게임 수
option-settings-language = 공개 메시지의 언어
option-settings-clear = 초기화할 설정
option-settings-seasons = 시즌이 끝나는 때
option-settings-channel = 시상대와 일일 도전 상위권을 올릴 채널
option-settings-role = 시즌마다 챔피언이 넘겨받는 역할
option-settings-daily = 어제의 일일 도전 상위 세 명을 올려요
option-settings-zone = 토너먼트 시작 시각의 시간대 (Seoul, UTC+9 등)
choice-mode-classic = 클래식: 카드 독차지 또는 15분 뒤 최다 카드
choice-mode-quick = 퀵: 전쟁 3승 먼저
choice-mode-blitz = 블리츠: 15라운드 뒤 최다 카드
choice-mode-marathon = 마라톤: 카드 독차지, 시간 제한 없음
choice-mode-tactics = 전술: 2인용, 낼 카드를 직접 선택
choice-winnings-shuffle = 따로 모았다가 필요할 때 섞기
choice-winnings-bottom = 순서대로 내 더미 밑으로
choice-winnings-mixed = 섞어서 내 더미 밑으로
choice-short-lose = 탈락
choice-short-last-card = 마지막 카드로 싸우기
choice-fighters-tied = 비긴 사람만
choice-fighters-everyone = 카드를 낸 모두
choice-by-wins = 승수
choice-by-rate = 승률 (10판 이상)
choice-by-streak = 최다 연승
choice-by-wars = 전쟁 승수
choice-by-luck = 운
choice-period-season = 이번 시즌
choice-period-today = 오늘
choice-period-week = 이번 주
choice-period-month = 이번 달
choice-period-all = 전체 기간
choice-scope-server = 이 서버
choice-scope-global = 글로벌
choice-only-all = 모든 게임
choice-only-tactics = 전술
choice-only-daily = 일일 도전
choice-threads-never = 만들지 않음
choice-threads-busy = 채널이 사용 중일 때
choice-threads-always = 항상
choice-language-auto = 이 서버의 Discord 언어
choice-seasons-manual = 수동 종료
choice-seasons-weekly = 매주 종료
choice-seasons-monthly = 매달 종료
choice-repeat-once = 한 번만
choice-repeat-weekly = 매주
choice-clear-rules = 기본 규칙 전체
choice-clear-channel = 결과 채널
choice-clear-role = 챔피언 역할
choice-clear-zone = 시간대
choice-clear-one = 기본 규칙 하나: { $name }

## Buttons

button-accept = 수락
button-decline = 거절
button-open = 테이블 열기
button-help = 게임 방법
button-join = 참가
button-check-in = 체크인
button-bracket = 대진표
button-proof = 추첨 검증
button-leave = 나가기
button-add-bot = 봇 추가
button-remove-bot = 봇 빼기
button-begin = 시작
button-cancel = 취소
button-flip = 뒤집기
button-ready = 준비 완료
button-skip = 스킵
button-auto = 자동
button-forfeit = 기권
button-predict = 예측
button-confirm = 확인
button-dismiss = 취소
button-stop = { $number }번 중단
button-undo = 되돌리기
button-game-over = 게임 종료
button-rematch = 재대결
button-again = 다시 신청
button-play-bot = 봇과 대결
button-take-on = 대결 신청
button-run-again = 다시 열기
button-join-next = 다음 회차 참가
button-skip-night = 이번 회차 취소
button-stop-series = 매주 개최 중단
button-replay = 다시 보기
button-start = 배분 검증
button-back = 이전 라운드
button-next = 다음 라운드
button-end = 끝으로
button-war-back = 이전 전쟁
button-war-next = 다음 전쟁
button-summary = 요약
button-badges = 내 미획득 배지
button-champions = 역대 챔피언
button-tactics-only = 전술만
button-daily = 오늘의 도전 플레이
button-share = 공유
button-review = 복기
button-review-other = { $name } 복기
button-table = 오늘의 순위
button-yesterday = 어제의 도전
pick-low = 낮음
pick-middle = 중간
pick-high = 높음
button-previous-page = 이전
button-next-page = 다음
button-refuse-challenges =
    { $on ->
        [1] 대결 신청 허용
       *[0] 대결 신청 거부
    }
button-hide =
    { $on ->
        [1] 글로벌 순위에 표시
       *[0] 글로벌 순위에서 숨기기
    }
button-download = 내 데이터 다운로드
button-delete = 내 데이터 삭제

## Rules in a line

goal = 승리 조건: { $goals }
goal-all-cards = 카드 독차지
goal-wars = 전쟁 { $count }승 먼저
goal-rounds = { $count }라운드 뒤 최다 카드
goal-minutes = { $count }분 뒤 최다 카드
rule-jokers = 조커 포함
rule-addition = 덧셈: 두 장 뒤집기
rule-winnings-bottom = 딴 카드는 더미 밑으로
rule-winnings-mixed = 딴 카드는 섞어서 더미 밑으로
rule-short-last-card = 마지막 카드로도 전쟁 가능
rule-fighters-everyone = 전쟁은 전원 참여
rule-down = 전쟁 때 { $down }장 엎기
rule-peace = 평화: 낮은 카드 승리

## Help

hello-title = 👋 안녕하세요! 전쟁 한 판 어때요?
hello-text = 운으로 하는 게임과 머리로 하는 게임이 있어요. **전쟁**은 2~4명이 오직 운으로 겨뤄요. 테이블을 열거나 { $challenge } 명령어로 친구나 저에게 대결을 신청하세요. **전술**에서는 낼 카드를 직접 골라요. 모두가 같은 패를 받는 오늘의 도전으로 혼자 해 보세요.
help-title = 전쟁 게임 방법
help-no-embeds = 아래에 아무것도 안 보이나요? Discord 설정 → 채팅에서 **임베드 및 링크 미리 보기**를 켜세요.
winning-card =
    { $peace ->
        [1] 가장 낮은
       *[0] 가장 높은
    }
help-intro = 카드를 모두 엎은 채로 나눠요. 라운드마다 각자 맨 위 카드를 뒤집고, { winning-card } 카드가 전부 가져가요. { winning-card } 카드끼리 비기면 **전쟁**이에요. 카드를 더 깔고 한 번 더 겨뤄서, 이긴 사람이 몽땅 가져가요.
help-this-table = 이 테이블의 규칙
help-usual-rules = 이곳의 기본 규칙
war-down =
    { $down ->
        [1] 한 장을 엎고
        [3] 세 장을 엎고
       *[other] { $down }장을 엎고
    }
explain-plain = 에이스가 킹보다 높고, 무늬는 상관없어요. 전쟁에서는 { war-down } 한 장을 뒤집어요.
explain-addition = 덧셈: 두 장을 뒤집어 더해요(잭 11, 퀸 12, 킹 13, 에이스 14). 전쟁에서는 { war-down } 두 장을 뒤집어요.
explain-jokers = 조커 두 장은 15로 쳐요. 에이스보다 높고, 조커끼리는 비겨요.
explain-winnings-shuffle = 딴 카드는 따로 모았다가, 원래 더미가 떨어지면 섞어서 써요.
explain-winnings-bottom = 딴 카드는 내가 낸 것부터 내 더미 밑으로 들어가요. 나눈 뒤에는 섞지 않아요.
explain-winnings-mixed = 딴 바닥 카드는 매번 섞어서 내 더미 밑에 넣어요.
explain-short-lose = 전쟁을 끝낼 카드가 모자라면 탈락해요.
explain-short-last-card = 전쟁에 낼 카드가 모자라면 있는 만큼 깔고 마지막 카드로 싸워요.
explain-fighters-tied = 전쟁은 비긴 사람끼리만 해요. 나머지 사람의 카드는 바닥에 남아요.
explain-fighters-everyone = 비기면 무슨 카드를 냈든 카드를 낸 모두가 전쟁에 참여해요.
explain-peace = 평화: 가장 낮은 카드가 바닥 카드를 가져가고, 가장 낮은 카드끼리 비기면 전쟁이에요.
explain-count = 제한에 도달해도 진행 중인 라운드는 끝까지 해요. 공동 선두면 게임을 계속해요.
help-pace-title = 진행 속도
help-pace =
    { "**뒤집기**" }는 내 카드를 뒤집어요. **스킵**은 다음 전쟁까지 대신 뒤집어 줘요. **자동**은 다시 누르거나 직접 뒤집을 때까지 대신 뒤집어 줘요.
    누가 너무 느린가요? 첫 카드가 뒤집히고 5초 뒤에 한 번 더 뒤집으면 그 사람 카드도 뒤집혀요. 1분 동안 반응이 없으면 자동으로 바뀌니까 게임은 반드시 끝나요.
help-commands-title = 명령어
help-commands =
    게임 시작: `/war challenge`, `/war open`, `/war tournament` (`mode:tactics` 선택 시 카드를 직접 골라요)
    게임 중: `/war flip`, `/war status`, `/war bracket`, `/war forfeit`
    하루 한 번, 모두 같은 패: `/war daily`
    기록 보기: `/war leaderboard`, `/war stats`, `/war history`, `/war replay`
    개인정보 설정: `/war privacy`
help-fair-title = 공정한 배분
help-fair = 카드 배분과 섞는 순서는 첫 카드를 뒤집기 전에 모두 정해져요. 초대에는 덱의 해시가 표시돼요. 게임이 끝나면 `/war replay`에서 시드와, 둘을 대조하는 방법을 볼 수 있어요.
hint-add-bot = 이 서버에는 명령어만 있고 제가 없어서, 게임이 랭크에 반영되지 않고 스레드와 토너먼트도 쓸 수 없어요. 관리자가 [저를 추가](<{ $link }>)할 수 있어요.

## Invitations

invite-challenge = ⚔️ { $name } 님의 선전 포고!
invite-rematch = ⚔️ { $name } 님의 재대결 신청!
invite-open = 🃏 { $name } 님이 테이블을 열었어요
invite-tournament = 🏆 { $name } 님이 토너먼트를 열었어요
invite-ready = 준비 완료
invite-waiting = *고민 중…*
invite-free-seat = 빈자리
invite-declined = { $name } 님이 거절했어요.
invite-host-starts = { $name } 님이 '시작'을 누르면 준비된 사람끼리 할 수 있어요.
invite-host-must-start = 모두 응답했어요. 준비된 사람끼리 하려면 **{ $name }** 님이 '시작'을 눌러야 해요.
invite-entrants = **참가자: { $count }명** ({ $fewest }~{ $most }명)
sign-up-host-starts = 방장이나 운영진이 시작해요.
sign-up-starts = 📅 **{ $date }** ({ $when })
sign-up-will-ping = 시작 { $minutes }분 전에 체크인하도록 참가자를 멘션해요.
sign-up-role = { $role } 역할도 멘션해요.
sign-up-check-in = 🏆 { $name } 님의 토너먼트에 체크인하세요
sign-up-starts-soon = 체크인한 사람끼리 { $when } 시작해요. 새 참가자도 환영해요.
sign-up-held-up = ⏳ 이 채널의 다른 토너먼트가 끝나는 대로 시작해요.
sign-up-checked-in = **체크인: { $count }명** / { $all }명
final-rules = **결승** · { $rules }
invite-expires = { $time }까지 열려 있어요 ({ $when }).
invite-length =
    { $taps ->
        [1] 직접 해도 빠르면 { $taps }번 만에 끝나고, 약 { $minutes }분 걸려요.
       *[other] 직접 하면 약 { $taps }번 클릭, { $minutes }분. 자동은 더 빨라요.
    }
invite-change-mode = 모드 변경
invite-unranked = 이 게임은 랭크에 반영되지 않아요. 같은 사람끼리는 하루 { count-games }까지만 반영돼요.
closed-declined-title = 대결 거절됨
closed-declined = { $name } 님이 거절했어요. 누구든 `/war challenge`로 다시 신청할 수 있어요.
closed-cancelled-title = 초대 취소됨
closed-cancelled = { $name } 님의 초대가 취소됐어요.
closed-expired-title = 초대 만료됨
closed-expired = { $name } 님의 초대가 만료됐어요. 누구에게도 불이익은 없어요.
closed-replaced-title = 초대 교체됨
closed-replaced = { $name } 님이 새 초대를 보냈어요.
closed-too-few-title = 토너먼트 취소됨
closed-too-few = { $name } 님의 토너먼트에는 { $fewest }명이 필요했는데, { $count }명이 체크인했어요.
closed-moved-title = 게임 시작!
closed-moved = { $thread }에서 게임 중: { $names }
take-on-question = 참가하지 않은 게임이에요. 승자인 **{ $name }** 님에게 같은 규칙으로 일대일 대결을 신청할까요?
moved-down = ⬇️ 아래에서 계속

## The board

title-round = { $round }라운드
title-after-round = { $round }라운드 후
title-war =
    { $depth ->
        [1] ⚔️ 전쟁!
        [2] 💥 더블 전쟁!
        [3] 🔥 트리플 전쟁!
       *[other] 🔥 전쟁 × { $depth }!
    }
title-war-over =
    { $depth ->
        [1] 전쟁 종결
        [2] 더블 전쟁 종결
        [3] 트리플 전쟁 종결
       *[other] 전쟁 × { $depth } 종결
    }
seat-skipping = ⏩ { button-skip }
seat-auto = ▶️ { button-auto }
seat-away = 💤 자리비움
seat-out = 탈락
seat-forfeited = 기권
seat-wars = 전쟁 { $won }/{ $target }
news-centre = 가운데 { $count }장은 다음 승자의 몫이에요.
news-centre-won =
    { $count ->
        [1] 남은 한 장 포함이에요.
       *[other] 가운데 있던 { $count }장 포함이에요.
    }
news-jump = ⏩ { $count }라운드 스킵: { $gains }
news-jump-even = 변동 없음
news-round-won =
    { $name } 님 { count-cards } 획득:
    { $best }, { $second }에 승리.
news-round-recalled =
    직전: { $name } 님 +{ $count }장
    { $best }, { $second }에 승리.
news-war-recalled =
    직전: { $name } 님 +{ $count }장
    전쟁의 전리품.
news-war-won = 👑 { $name } 님이 전쟁에서 **{ count-cards }** 획득: { $best }, { $second }에 승리.
news-walkover = 👑 { $name } 님이 싸우지 않고 전쟁에서 이겨 **{ count-cards }** 획득.
news-outlasts = { $name } 님도 카드가 모자라지만 가장 오래 버텨요.
news-tie =
    { $depth ->
        [1] { $names } 동점, { $card } 대 { $card }. 전쟁이에요!
       *[other] { $names } 또 동점, { $card } 대 { $card }!
    }
news-everyone-fights = 모두가 싸워요.
news-sitting-out = { $names } 님은 이번 전쟁에서 빠져요.
news-how-to-war = 다음: { $down }장 엎고 { $up }장 뒤집기.
news-declare = { "**선 - 전 - 포 - 고!**" }
news-last-card = { $name } 님은 카드가 모자라 마지막 카드로 싸워요.
news-too-short =
    { $held ->
        [0] 💀 { $name } 님은 전쟁에 낼 카드가 없어 탈락했어요.
       *[other] 💀 전쟁에는 { $needed }장이 필요한데, { $name } 님은 { $held }장뿐이라 탈락했어요.
    }
news-ran-out = 💀 { $name } 님 카드가 바닥났어요.
news-forfeit = 🏳️ { $name } 님이 기권해 그 카드는 게임에서 빠져요.
news-pot-gone = { $name } 님이 기권해 바닥 카드 { count-cards }이 게임에서 빠져요.
news-pot-left = 아무도 싸울 수 없어 { count-cards }이 가운데에 남아요.
news-captured =
    { $name } 님이 뺏긴 뒷면 패:
    { $cards }
news-prizes = 😱 **{ $prizes }**까지!
news-time-up = ⌛ 시간 종료! 마지막 라운드예요.
news-shared-lead = ⚖️ 제한에 도달했지만 공동 선두예요. 누군가 앞설 때까지 계속해요.
waiting = { $names } 님 차례.
waiting-slow = { $names } 님 차례. { $waiter } 님, '뒤집기'로 재촉하세요.
waiting-nobody = 자동으로 진행 중이에요.
waiting-make-up = ⌛ 시간 종료. 기다린 만큼 { $round }라운드까지 더 진행해요.
waiting-countdown = 🔮 **누가 이길까요?** { $when } 시작해요.
status-pot = 바닥: { $count }
status-rounds-left = { $count }라운드 남음
status-ends = { $when } 시간 종료
status-owed = 이후 대기 보충 +{ $count }라운드
status-called-off = 전원이 내지 않으면 { $when } 취소
footer-game = 게임 { $id }
footer-fingerprint = 해시 { $fingerprint }
footer-id = ID { $id }
aside-skip = 팁: 스킵하면 다음 전쟁으로 가요
aside-hurried = { $names } 님 대신 뒤집음
aside-reshuffle = { $names } 님 카드 섞음
alt-table = 카드 테이블. { $seats }
alt-seat = { $name } 님: 낸 카드 { $cards }, 보유 { count-cards }.
alt-no-card = 없음
forfeit-confirm = 이 게임에서 기권할까요? 패배로 기록돼요.
forfeit-done = 기권했어요.
withdraw-confirm = 토너먼트에서 기권할까요? 이미 시작한 경기는 패배로 기록돼요.
leave-confirm = 이 명단에서 이름을 뺄까요?
begin-confirm = 예고한 시각보다 먼저, 지금 시작할까요? 체크인이 열린 뒤라면 체크인한 사람만 참가해요.
cancel-confirm = 이 토너먼트를 취소할까요? 누가 취소했는지 채널에 알려요.
withdraw-done = 토너먼트에서 기권했어요.
dismissed = 취소했어요. 바뀐 것은 없어요.
done = 완료했어요.

## The end

title-win = 🏆 { $name } 님 승리!
title-draw = 무승부
title-stopped = 게임 중단됨
title-called-off = 게임 취소됨
last-round = 마지막 라운드: { $best }, { $second }에 승리. { $name } 님 { $count }장 획득.
last-war = ⚔️ 마지막 전쟁: { $best }, { $second }에 승리. { $name } 님 { $count }장 획득.
last-tie = ⚔️ 마지막 라운드: { $names } 동점, { $card } 대 { $card }.
ending-last-standing = { count-rounds } 끝에 { $name } 님만 카드가 남았어요.
ending-too-short = { $names } 님이 전쟁을 끝낼 카드가 모자라, { count-rounds } 끝에 { $name } 님이 살아남았어요.
ending-wars = { $name } 님이 { count-rounds } 만에 전쟁 { $count }승을 먼저 거뒀어요.
ending-rounds = { count-rounds } 끝에 { $name } 님의 카드가 가장 많아요.
ending-time = 시간 종료! { count-rounds } 끝에 { $name } 님의 카드가 가장 많아요.
ending-made-up = 기다린 시간을 보충하려고 제한 시간 뒤에도 더 진행했어요.
ending-forfeit = { $quitter } 님이 { count-rounds } 만에 기권해 { $name } 님이 살아남았어요.
ending-forfeit-early = { $quitter } 님이 한 라운드도 하기 전에 기권해 { $name } 님이 살아남았어요.
ending-draw = { count-rounds } 끝에 { $names } 님의 카드가 동시에 바닥났어요.
ending-stopped = 운영진이 이 게임을 끝냈어요. 승자는 없어요.
ending-called-off = { $names } 님이 { $minutes }분 동안 아무것도 하지 않아 승패 없이 끝났어요.
absences = 💤 자리비움: { $names }
absence =
    { $count ->
        [0] { $name } ({ $round }라운드부터)
        [1] { $name } ({ $round }라운드, 무작위 선택 { $count }회)
       *[other] { $name } ({ $round }라운드부터, 무작위 선택 { $count }회)
    }
field-seed = 시드
field-fingerprint = 덱 해시
field-check = 직접 검증하기
check-source = `warbot`은 이 봇을 돌리는 프로그램이에요. [여기서 받으세요](<{ $link }>).
check-ask-host = `warbot`은 이 봇을 돌리는 프로그램이에요. 봇 운영자에게 소스를 받아 그 폴더에서 `pip install .` 명령을 실행하세요.
summary-pot = 💰 최다 바닥 카드: { count-cards }, { $round }라운드에 { $name } 님이 획득
summary-wars =
    { $depth ->
        [1] ⚔️ { count-wars }
        [2] ⚔️ { count-wars }, 최대는 { $round }라운드의 더블 전쟁
        [3] ⚔️ { count-wars }, 최대는 { $round }라운드의 트리플 전쟁
       *[other] ⚔️ { count-wars }, 최대는 { $round }라운드의 { $depth }연속 전쟁
    }
highlight-run = 🔥 최장 연속 획득: { $name } 님, { $count }라운드
highlight-comeback = 📈 { $name } 님이 { $dealt }장 중 { $count }장만 남았다가 역전했어요.
highlight-odds = 🎲 { $name } 님이 { $odds }의 확률을 뚫고 이겼어요.
highlight-war =
    { $depth ->
        [2] 💥 { $name } 님이 더블 전쟁에서 { count-cards }을 땄어요.
        [3] 💥 { $name } 님이 트리플 전쟁에서 { count-cards }을 땄어요.
       *[other] 💥 { $name } 님이 { $depth }연속 전쟁에서 { count-cards }을 땄어요.
    }
summary-lead = 🔁 선두 교체: { $count }회
summary-low = 📉 최대 위기: { $name } 님, { $round }라운드에 { count-cards }
remark-streak = ✨ { $name } 님 { $count }연승 중이에요.
remark-best-streak = ✨ { $name } 님 { $count }연승, 최다 연승 신기록이에요!
remark-biggest-pot = ✨ { $name } 님의 개인 신기록: 한 번에 { count-cards } 획득.
remark-comeback = ✨ { $name } 님의 개인 신기록: { count-cards }에서 역전승.
remark-forfeit-counts = 승리가 인정돼요. { $count }라운드 이상 진행됐고 { $name } 님이 앞서 있었어요.
remark-forfeit-unearned = 패배는 기록되지만 승리는 랭크에 반영되지 않아요. { $count }라운드 이상 진행하고 앞서 있어야 해요.
remark-never-acted = { $name } 님이 아무것도 하지 않아 승리는 랭크에 반영되지 않아요.
new-ranks = 📊 이번 시즌: { $ranks }
remark-unranked = 랭크 미반영: 같은 사람끼리의 하루 한도 { count-games }을 넘었어요. 전적에는 남아요.
remark-unranked-here = 이 서버 랭크 미반영: 같은 사람끼리의 하루 한도 { count-games }을 넘었어요. 전적에는 남아요.
remark-unranked-globally = 글로벌 순위 미반영: 같은 사람끼리의 하루 한도 { count-games }을 넘었어요.
alt-chart = { count-rounds } 동안 각 플레이어의 카드 수를 보여 주고 전쟁을 표시한 그래프.
alt-victory = 1위: { $names }. 마지막 카드, 순위, { count-rounds } 동안의 그래프가 함께 있어요.
title-deal = 카드 배분
footer-replay = 다시 보기: { $round }/{ $last }라운드

## Tactics

tactics-goal = 전술: 카드를 직접 골라, 점수가 높으면 승리
tactics-length = 선택 약 12번, 3분 정도.
tactics-prize = 상품: { $points }
tactics-pot = 걸린 상품: { $cards }
seat-picked = ✅ 선택함
seat-choosing = 🤔 고민 중
seat-awaited = *아직 안 옴*
tactics-picked = { $pick } 선택
tactics-drawn = 💤 { $pick }, 무작위
tactics-how =
    높은 카드가 상품을 가져가요.
    낸 카드는 버려요. 고득점이 승리.
tactics-round-won =
    { $name } 님 { count-points } 획득:
    { $best }, { $second }에 승리
tactics-war-won =
    👑 { $name } 님 **{ count-points }** 획득:
    전쟁에서 { $best }, { $second }에 승리
tactics-tie =
    { $first } 대 { $second } 동점: 전쟁!
    { count-points }이 바닥에 남아요.
tactics-last-tie =
    { $first } 대 { $second } 동점:
    마지막 { count-points }은 주인이 없어요.
tactics-prompt = 내 카드 한 장을 몰래 고르세요.
tactics-face-down = 두 사람이 다 오면 카드를 공개해요.
tactics-last-card = 마지막 카드는 자동으로 나가요.
tactics-left = 남은 점수: { $count }
tactics-clock = { $when } 시간 종료
aside-drawn = 무작위 선택: { $names }
tactics-no-flip = 전술에서는 뒤집지 않고 카드를 골라요. 게임판 아래의 **낮음**, **중간**, **높음** 중 하나를 누르세요.
tactics-ending-points = { $name } 님이 { count-points } 차로 이겼어요.
tactics-ending-early = { $name } 님이 { count-points } 앞서고, 남은 점수는 { $left }점뿐이에요.
tactics-ending-draw = 둘 다 { count-points }으로 끝났어요.
alt-tactics-result = 최종 점수: { $scores }. 각 상품을 누가 가져갔는지도 나와 있어요.
tactics-help-title = 전술 게임 방법
tactics-help-intro = 낼 카드를 직접 고르는 전쟁이에요. 각자 세 장을 공개해 들고, 상품 카드 한 장을 뒤집어요. 둘 다 몰래 한 장을 고르고, 높은 카드가 상품을 가져가요. 2점짜리에 에이스를 쓰지는 마세요.
tactics-help-rules =
    - 상품은 13장이고 2~14점이에요. 잭은 11, 퀸은 12, 킹은 13, 에이스는 14점이에요.
    - 낸 카드는 둘 다 버리고 한 장씩 새로 뽑아요. 각자 2부터 에이스까지 한 장씩 있어요.
    - 같은 카드가 나오면 **전쟁**이에요. 상품은 바닥에 남아 다음 상품에 더해져요.
tactics-help-end = - 점수가 높은 쪽이 이겨요. 따라잡을 수 없는 차이가 나면 바로 끝나요.
tactics-help-pace = { "**낮음**" }, **중간**, **높음** 버튼으로 내 카드를 고르고, 한 번 고르면 바꿀 수 없어요. { $seconds }초가 지나면 무작위로 골라지고, 두 번 연속 그러면 다시 누를 때까지 기다려 주지 않아요.

## The daily deal

daily-name = 일일 도전 { $day }
daily-rule = 기회는 한 번, 순위는 { $when } 마감
daily-rule-late = 어제의 도전, { $when } 마감
daily-place = 📊 오늘 이 서버 { $count }명 중 **{ $rank }위**
daily-streak = 🔥 { $count }일 연속
daily-next = 🃏 다음 도전은 { $when } 열려요.
daily-best = 일일 도전 { $day } 상위권
daily-played = 이곳 참가자: { $count }명
daily-first =
    파란 카드 중에서 한 장을 고르세요. 저도 제 카드를 고를게요. 높은 쪽이 **{ count-points }**짜리 상품 { $prize } 카드를 가져가요.
    카드는 한 번씩만 쓸 수 있고 상품은 13장이니, 높은 카드는 큰 상품을 위해 아껴 두세요.
daily-measure = 🎯 가능한 최고 점수는 **{ $best }점**이었어요. 내 점수는 모든 경우의 수 중 **{ $share }** 정도를 앞섰어요.
daily-perfect = 🎯 **완벽해요!** 가능한 최고 점수예요.
daily-late = 🕓 연속 기록과 전적에는 반영되지만, 그날의 순위에는 들어가지 않아요.
daily-closed = 일일 도전 { $day }의 시드: { $seed }
daily-score-of = 최고 { $best }점 중 { count-points }
daily-table-empty = 이 기간에 여기서 도전을 끝낸 사람이 없어요. 첫 주인공이 되어 보세요!
daily-share-meaning = 그날 가능한 최고 점수 대비 비율의 합계
daily-help-end = - 저를 상대로 13라운드를 모두 하고, 딴 점수가 곧 기록이 돼요.
daily-help-pace = 시간 제한은 없고 기회는 한 번이에요. 그날은 모두가 같은 카드를 받고, 같은 선택에는 같은 응수가 나와요. 도전은 다음 날까지 열려 있어 연속 기록을 이어 갈 수 있어요.
review-total = 운을 빼고 놓친 점수 차: **{ $points }점**
review-clean = ✨ **깔끔한 게임!** 크게 손해 본 선택이 없어요. 나머지는 운이었어요.
review-empty = 이 플레이어는 직접 고른 카드가 없어 복기할 게 없어요.
review-costs = 라운드별 손해(점): { $costs }
review-cost = { $points }점 손해
review-any-round = 라운드 골라 보기
review-advice = { $played } 대신 { $better }: { $why }
review-best = { $played } 선택이 최선이었어요. 더 나은 수는 없었어요.
review-close = { $played } 선택도 괜찮았고, { $better } 쪽이 아주 조금 나았어요.
review-drawn = 💤 무작위로 고른 카드예요.
review-chances = 상대가 낼 만한 카드: { $cards }
review-chances-strong = 그 자리에서 고수가 내는 카드: { $cards }
reason-win-it = 그만한 가치가 있는 상품이었고, 상대의 { $about } 카드를 이겨요.
reason-tie-it = 상대의 { $about } 카드와 비겨서, 상품을 전쟁으로 넘길 수 있어요.
reason-cannot-win = 둘 다 상대의 { $about } 카드조차 못 이기니, 낮은 쪽을 버리세요.
reason-win-cheaper = 상대의 { $about }까지 똑같이 이기면서 더 높은 카드를 아낄 수 있어요.
reason-likely-high = 상대가 { $about }처럼 높은 카드를 낼 것 같았으니, 싸게 져 주세요.
reason-likely-low = 상대가 { $about }처럼 낮은 카드를 낼 것 같았으니, 그걸로 충분했어요.
reason-small-pot = 상품이 작았으니, 높은 카드는 상대의 { $about }에 대비해 아껴 두세요.
reason-needed-later = 높은 카드는 나중에 상대의 { $about }에 맞설 때 더 값져요.

## Watching

odds = 승리 확률: { $seats }
call-question = 누가 이길까요? 예측은 한 번뿐이고 바꿀 수 없어요.
call-made = 🔮 { $name } 님의 승리를 예측했어요.
call-made-at = 🔮 확률 { $odds }에서 { $name } 님의 승리를 예측했어요.
calls-right = 🔮 예측 적중: { $names }
calls-forfeited = 🔮 기권으로 끝난 게임이라 예측은 집계되지 않아요.
calls-no-result = 🔮 결과가 없는 게임이라 예측은 집계되지 않아요.
calls-voided = 🔮 이 게임의 예측도 더 이상 집계되지 않아요.
listing-title = 이 서버에서 진행 중
listing-game = ⚔️ { $names } · [관전]({ $link })
listing-unseen = ⚔️ { $channel }의 게임
listing-open = 🃏 { $name } 님의 테이블, { $count }명 착석 · [참가]({ $link })
listing-tournament = 🏆 { $name } 님의 토너먼트, { $count }명 신청 · [참가]({ $link })
listing-night = 🏆 주간 게임의 밤, { $count }명 신청 · [참가]({ $link })

## Badges

badges-earned = 🏅 { $names } 배지 획득: { $badges }
badges-held = 배지: { $count }/{ $all }
badges-complete = 배지를 모두 모았어요.
badge-progress = { $count }/{ $goal }
badges-to-earn = { $name } 님의 미획득 배지
badge-first-win = 첫 승
badge-first-win-how = 게임에서 이기기
badge-full-table = 만석
badge-full-table-how = 4인 테이블에서 이기기
badge-streak = 파죽지세
badge-streak-how = { $count }연승 하기
badge-veteran = 베테랑
badge-veteran-how = { $count }판 끝내기
badge-triple-war = 트리플 전쟁
badge-triple-war-how = 트리플 전쟁에서 이기기
badge-ace-thief = 에이스 도둑
badge-ace-thief-how = 전쟁 한 번에 에이스 { $count }장 뺏기
badge-long-shot = 대이변
badge-long-shot-how = { $count }% 미만의 확률을 뚫고 이기기
badge-brink = 기사회생
badge-brink-how = 카드 { $count }장 이하에서 역전하기
badge-bold-call = 과감한 예측
badge-bold-call-how = 확률 { $count }% 이하일 때 승자 맞히기
badge-seer = 예언자
badge-seer-how = 승자 { $count }번 맞히기
badge-tournament = 챔피언
badge-tournament-how = 토너먼트에서 우승하기
badge-season = 왕관의 주인
badge-season-how = 시즌을 1위로 마치기

## Tournaments

bracket-title = 🏆 토너먼트
bracket-champion = 🏆 { $name } 님 우승!
bracket-stopped = 토너먼트 중단됨
bracket-entrants = { $count }명의 단판 승부. 한 번 지면 탈락이에요.
bracket-round =
    { $matches ->
        [1] 결승
        [2] 준결승
        [4] 8강
       *[other] { $players }강
    }
bracket-more = { $round } (계속)
bracket-won = ✅ **{ $winner }** 승, { $loser } 패
bracket-bye = ⏭️ { $name } 부전승
stage =
    { $matches ->
        [1] 결승
        [2] 준결승
        [4] 8강
       *[other] { $players }강
    }
bracket-walkover = 🏳️ **{ $winner }** 진출, { $loser } 기권
round-through = 진출: { $names }
bracket-withdrawn = 🏳️ 기권: { $names }
bracket-held-up = ⏳ **다음 경기는 이 채널의 게임이 끝나야 시작해요.** 게임 중인 사람이 '자동'을 누르면 더 빨리 끝나고, 그 게임은 `/war status`로 볼 수 있어요.
match-won = ➡️ { $name } 님 { $round } 진출.
match-final-won = 👑 { $name } 님이 결승에서 이겼어요.
match-drawn = 이 경기는 카드를 다시 나눠요.
champion-heading = 토너먼트
champion-of = { $count }명 중 최후의 1인. 준우승은 { $name } 님이에요.
champion-alone = { $count }명 중 최후의 1인. 결승 상대는 기권했어요.
champion-no-title = 인정되는 경기에서 이긴 적이 없어 전적에 우승이 추가되지는 않아요.
alt-bracket = 토너먼트 대진표.
proof-text = 대진 추첨과 모든 경기의 카드는 시드 하나로 정해지고, 그 해시는 참가 명단에 표시돼 있었어요.
proof-later = 토너먼트가 끝나면 여기에 공개돼요.
night-title = 🏆 주간 게임의 밤
night-check-in = 🏆 게임의 밤에 체크인하세요
night-holder = 👑 디펜딩 챔피언: { $name }
night-next = 📅 다음 게임의 밤: **{ $date }**
night-joined = **{ $date }** 명단에 올렸어요. 체크인할 때 멘션할게요.
night-off = 게임의 밤 취소됨
night-too-few = { $fewest }명이 필요했는데, { $count }명이 체크인했어요.
night-missed = 그때 제가 오프라인이었어요.
night-skipped = { $name } 님이 { $date } 게임의 밤을 취소했어요. 다음 회차는 그대로 열려요.
series-stopped-title = 주간 게임의 밤이 중단됐어요
series-stopped = { $count }주 연속으로 인원이 모자랐어요. 운영진이 `/war tournament`로 다시 시작할 수 있어요.
check-in-call = { $role } 체크인이 열렸어요! 토너먼트는 { $when } 시작해요.
start-hint-zone = Seoul, UTC+9처럼 도시나 시차를 붙이세요
start-hint-range = 1분 뒤부터 14일 뒤까지만 돼요
start-hint-time = 금요일 20:00 같은 일시나 2h 같은 남은 시간을 입력하세요

## Records

leaderboard-wins = 최다 승리
leaderboard-rate = 최고 승률
leaderboard-streak = 최다 연승
leaderboard-wars = 전쟁 최다 승리
leaderboard-luck = 최고의 행운
leaderboard-season = 시즌 { $season }
leaderboard-by-season = 시즌별
leaderboard-week = 이번 주
leaderboard-month = 이번 달
leaderboard-all = 전체 기간
leaderboard-server = 이 서버의 순위표
leaderboard-global = 글로벌 순위표
leaderboard-page = { $page }/{ $pages } 페이지
leaderboard-empty = 아직 아무도 없어요. `/war challenge`로 친구와 겨뤄 첫 주인공이 되어 보세요!
leaderboard-empty-rate = 아직 랭크 게임을 { $games }판 한 사람이 없어요. `/war challenge`로 친구와 겨뤄 첫 주인공이 되어 보세요!
leaderboard-empty-past = 그 시즌에는 이 순위표에 오른 사람이 없어요.
excluded-here = 🚫 운영진이 { $name } 님을 이 서버의 순위표에서 제외했어요.
score-rate = { count-games } 중 { $percent }% 승리
score-streak = { $count }연승
luck-meaning = 운은 기대치보다 더 이긴 횟수예요
stats-title = { $name } 님의 전적
stats-none = { $name } 님은 아직 여기서 끝낸 게임이 없어요. `/war challenge`로 시작해 보세요.
stats-none-of-these = { $name } 님은 아직 여기서 이 모드의 게임을 끝낸 적이 없어요.
stats-overall = 모든 서버와 DM 합산: { $record }
stats-rank = 순위
stats-streak = 연속 기록
stats-streaks = { $current } (최고 { $best })
stats-form = 최근
stats-rate = 승률
stats-unearned = 거저 얻은 승리
card-wins = 승
card-losses = 패
card-draws = 무
alt-card = { $name } 님의 카드. 본문과 같은 전적이 적혀 있어요.
stats-wars = 전쟁 승수
stats-pot = 최다 바닥 카드
stats-comeback = 최고의 역전
stats-from = { count-cards }에서
stats-luck = 운
stats-titles = 토너먼트 우승
stats-crowns = 시즌 왕관
stats-rival = 최대 라이벌
stats-calls = 예측
stats-deals = 🃏 일일 도전
stats-share = 최고 점수 대비 평균
stats-calls-right = { $made }번 중 { $right }번 적중
stats-boldest = 가장 과감한 적중 { $odds }
stats-scope-server = 이 서버의 모든 게임, 순위는 이번 시즌 승수 기준
stats-scope-everywhere = 모든 곳의 모든 게임, 글로벌 순위는 승수 기준
stats-scope-shared = 조회한 사람과 함께한 게임
versus-none = 두 사람이 함께 끝낸 게임이 아직 없어요.
versus-none-of-these = 두 사람이 함께 끝낸 이 모드의 게임이 아직 없어요.
versus-games = { count-games }의 상대 전적이에요.
versus-neither = 비겼거나 다른 사람이 이긴 게임: { $count }판.
versus-form = { $name } 님의 최근 결과: { $form }
versus-streaks = 최다 연승: { $first } { $mine } · { $second } { $theirs }
history-title = { $name } 님의 최근 게임
history-footer = 번호를 누르면 그 게임을 다시 볼 수 있어요
history-win = 🏆 { $names } 상대로 승리
history-loss = ❌ { $names } 상대로 패배
history-draw = 🤝 { $names } 상대로 무승부
mark-voided = 🚫 무효
mark-unranked = 랭크 미반영

## Moderators

settings-title = 전쟁 설정
settings-saved = 전쟁 설정 저장됨
settings-text = 변경 사항은 새 게임부터 적용돼요. 명령어를 특정 채널이나 역할로 제한하려면 서버 설정 → 연동을 이용하세요.
settings-mode = 기본 모드
settings-pictures = 이미지
settings-pictures-value =
    { $on ->
        [1] 켜짐
       *[0] 꺼짐: 텍스트만
    }
settings-threads = 스레드
settings-cap = 하루 한도
settings-cap-value = 같은 두 사람끼리 하루 { count-games }
settings-language = 언어
settings-season = 시즌
settings-channel = 결과
settings-channel-closed = 거기에는 메시지를 올릴 수 없으니 다른 `channel`을 고르세요.
settings-daily = 일일 도전 상위권
settings-daily-value =
    { $on ->
        [1] 게시함
       *[0] 게시 안 함
    }
settings-zone = 시간대
settings-nights = 다음 게임의 밤
settings-usage = 플레이 현황
settings-last-week = 지난주
settings-role = 챔피언 역할
role-not-given = { $role } 역할을 주려면 제게 역할 관리하기 권한과 그보다 높은 역할이 있어야 하고, 그 역할에 관리 권한이 없어야 해요.
role-needs-2fa = Discord가 { $role } 역할을 주지 못하게 막았어요. 이 서버는 운영진에게 2단계 인증을 요구하니, 봇 운영자가 자기 계정에서 켜야 해요.
role-confirm = { $role } 역할은 아직 설정되지 않았어요. 제게 숨겨진 채널 { $count }개에서 이 역할이 무엇을 할 수 있는지 볼 수 없어요. 누구나 운으로 얻을 수 있으니, 비공개 채널을 열지 않고 거기서 아무 권한도 없을 때만 '확인'을 누르세요.
settings-usual = 기본 규칙
settings-usual-clear = 게임에 직접 지정한 옵션이 우선해요. `clear`로 하나만 또는 전부 초기화할 수 있어요.
settings-excluded = 순위표에서 제외됨
stop-confirm = 중단할까요?
stop-choose = 어느 것을 중단할까요?
stop-own-game = 본인이 참가 중인 게임이라 기권으로 처리돼요.
stop-own-tournament = 본인이 참가 중인 토너먼트라 먼저 기권 처리되고, 이미 시작한 경기는 패배가 돼요.
stoppable-tournament = { $count }명의 토너먼트와 모든 경기
stoppable-invitation = { $name } 님의 초대
stoppable-sign-up = { $name } 님의 토너먼트 참가 모집
stoppable-night = 게임의 밤 한 회차만, 이후는 그대로 진행
stoppable-series = 주간 게임의 밤 완전 종료
stopped = { $name } 님이 중단했어요:
stopped-own = { $name } 님은 참가 중이어서 먼저 기권했어요.
gave-up-game = { $name } 님은 이 게임의 참가자라 중단할 수 없어 기권했어요:
gave-up-tournament = { $name } 님이 기권해 이 토너먼트의 승부가 났어요:
stopped-matches-count = 끝난 경기는 그대로 인정돼요.
void-confirm = 이 게임을 이 서버의 기록에서 무효로 할까요? 채널에 알리며, 되돌릴 수 있어요.
voided = { $name } 님이 이 게임을 무효로 해서, 이 서버에서는 더 이상 집계되지 않아요:
voided-own-loss = { $name } 님 본인이 진 게임이었어요.
restored = { $name } 님이 이 게임을 되돌려서 다시 집계돼요:
void-undone = ~~이 게임은 무효가 됐어요.~~ { $name } 님이 되돌렸어요.
title-gone = 🏆 { $name } 님의 토너먼트 우승도 함께 취소돼요.
title-back = 🏆 { $name } 님이 토너먼트 우승을 되찾았어요.
crown-moved = 👑 시즌 { $season } 왕관의 새 주인: { $names }.
crown-vacant = 👑 시즌 { $season } 왕관은 이제 주인이 없어요.
crowns-more = 👑 왕관 주인이 바뀐 그 밖의 시즌: { $count }개.
role-moved = { $role } 역할의 새 주인: { $names }.
excluded = { $name } 님이 { $player } 님을 이 서버의 순위표에서 제외했어요.
included = { $name } 님이 { $player } 님을 이 서버의 순위표에 다시 올렸어요.
season-confirm = 시즌 { $season }, 여기서 끝낼까요? 1위가 왕관을 받고 시즌 순위표는 새로 시작해요. 되돌릴 수 없어요.
season-done = 새 시즌이 시작됐어요.
season-title = 👑 시즌 { $season } 종료
season-crowned =
    { $count ->
        [1] { $names } 님이 { $wins }승으로 왕관을 차지했어요.
       *[other] 각각 { $wins }승으로 왕관을 함께 차지했어요: { $names }.
    }
season-empty = 랭크 게임에서 이긴 사람이 없어 왕관의 주인도 없어요.
season-next = 지금부터 시즌 { $season } 시작이에요. 지난 순위표는 `/war leaderboard season:{ $last }`에서 볼 수 있어요.
season-ends = { $when } 끝나요.
season-role = 왕관과 함께 { $role } 역할도 받아요.
champions-title = 👑 역대 챔피언
champions-none = 이곳에는 아직 시즌 챔피언이 없어요.
alt-podium = 시상대. 위에서부터: { $names }.
podium-more = 외 { $count }명

## Privacy

privacy-title = 내 개인정보
privacy-text =
    저장되는 정보: Discord ID, 사용자명과 별명, 참가한 게임·토너먼트·일일 도전(장소, 시각, 상대, 경과), 예측, 배지와 왕관, 순위표 제외 여부, 최근 초대, 그리고 아래의 설정이에요. 봇은 메시지를 읽을 수 없어요.

    이 정보는 게임 진행과 기록 관리에만 쓰여요. 서버의 데이터는 봇이 그 서버에서 제거되고 30일 뒤에 삭제돼요.
privacy-choices = 내 설정
privacy-challenges =
    { $on ->
        [1] 아무도 나에게 대결을 신청할 수 없어요. 내가 테이블에 참가하거나 대결을 신청할 수는 있어요.
       *[0] 다른 사람이 나에게 대결을 신청할 수 있어요.
    }
privacy-hidden =
    { $on ->
        [1] 글로벌 순위표에서 숨겨져 있어요.
       *[0] 글로벌 순위표에 내 사용자명이 표시될 수 있어요.
    }
privacy-download = 저장된 내 정보 전부예요.
privacy-delete-confirm =
    모든 서버에서 아래 정보를 전부 삭제할까요? 되돌릴 수 없어요.
    - ID와 이름
    - 게임({ $games }), 배지({ $badges }), 왕관({ $crowns }), 우승({ $titles })
    - 예측, 일일 도전 점수와 연속 기록
    - 대결 신청 거부와 숨기기 설정: 이후에는 대결 신청을 받을 수 있고, 새 게임은 글로벌 순위표에 표시돼요
    상대의 전적은 '떠난 플레이어'와 겨룬 것으로 남아요.
privacy-deleted = 데이터를 삭제했어요.

## Refusals

refusal-no-game = 여기에는 게임이 없으니 `/war challenge`나 `/war open`으로 시작하세요.
refusal-game-elsewhere = 참가 중인 게임은 { $channel }에 있으니 거기서 플레이하세요.
refusal-only-watching = [이 게임]({ $game })에는 낼 카드가 없으니, 관전하거나 `/war challenge`로 친구에게 대결을 신청하세요.
refusal-not-begun = 아직 시작 전이니 [초대]({ $game })에 있는 버튼을 이용하세요.
refusal-no-match = 지금은 할 경기가 없으니, 대진표에 경기마다 링크가 있는 [토너먼트]({ $game })를 지켜보세요.
refusal-just-ended = 이곳의 마지막 게임은 끝났으니 결과를 보여 드릴게요.
refusal-not-your-game = 이 게임의 참가자가 아니니, '예측'을 눌러 승자를 고르거나 빈 채널에서 `/war challenge`로 친구에게 대결을 신청하세요.
refusal-game-over = 이미 끝난 게임이니 빈 채널에서 `/war challenge`로 새로 시작하세요.
refusal-already-out = 이 게임에서는 이미 탈락했으니 편하게 관전하세요.
refusal-no-winner = 그 게임에는 맞붙을 승자가 없으니 빈 채널에서 `/war challenge`로 친구에게 대결을 신청하세요.
refusal-seat-is-out = 그 플레이어는 탈락했으니 아직 남아 있는 사람을 고르세요.
refusal-calls-closed = 이미 끝난 게임이니 다음 게임에서 예측하세요.
refusal-calls-foregone = 승부가 거의 난 게임이니 예측은 더 팽팽한 게임을 위해 아껴 두세요.
refusal-players-cannot-call = 예측은 관전자만 할 수 있으니 계속 플레이해서 직접 이겨 보세요.
refusal-busy = 이 채널에는 이미 [진행 중인 게임]({ $game })이 있으니, 끝날 때까지 기다리거나 다른 채널을 이용하세요.
refusal-busy-no-thread = 이 채널에는 이미 [진행 중인 게임]({ $game })이 있고 지금은 Discord가 스레드를 만들어 주지 않으니, 몇 분 뒤에 다시 시도하거나 다른 채널을 이용하세요.
refusal-yourself = 자신에게는 대결을 신청할 수 없으니, 친구를 고르거나 혼자 하려면 저를 고르세요.
refusal-other-bot = 다른 봇은 플레이할 수 없으니, 사람을 고르거나 혼자 하려면 저를 고르세요.
refusal-named-twice = { $name } 님을 두 번 골랐으니 한 사람씩 한 번만 골라 다시 시도하세요.
refusal-cannot-see = { $name } 님은 이 채널을 볼 수 없으니 볼 수 있는 채널에서 신청하세요.
refusal-not-in-server = { $name } 님은 이 서버에 없으니 서버에 있는 사람을 고르세요.
refusal-timed-out = { $name } 님은 타임아웃 중이라 응답할 수 없으니 풀린 뒤에 신청하세요.
refusal-only-us-here = 이 대화는 우리 둘만 볼 수 있으니, 여기서는 저에게 신청하고 친구에게는 함께 있는 대화에서 신청하세요.
refusal-no-challenges = { $name } 님은 대결 신청을 받지 않지만, `/war open`으로 연 테이블에는 참가할 수 있어요.
refusal-pestering = { $name } 님이 최근 세 번의 신청을 수락하지 않았으니, 10분 기다리거나 `/war open`으로 테이블을 여세요.
refusal-not-invited = 다른 사람에게 온 신청이지만, 빈 채널에서 `/war challenge`로 친구에게 대결을 신청할 수 있어요.
refusal-own-challenge = 본인이 보낸 신청이니, 응답을 기다리거나 '거절'을 눌러 철회하세요.
refusal-too-late = 마지막 자리가 방금 찼지만, 빈 채널에서 `/war open`으로 테이블을 열 수 있어요.
refusal-not-joined = 아직 참가하지 않았으니 함께하려면 '참가'를 누르세요.
refusal-host-cannot-leave = 방장은 나갈 수 없으니 그만하려면 '취소'를 누르세요.
refusal-host-only = 방장만 할 수 있으니 { $name } 님에게 부탁하세요.
refusal-mode-agreed = 이 규칙에 동의한 사람이 있으니 다른 모드로 하려면 새 초대를 보내세요.
refusal-mode-changed = 방장이 방금 모드를 바꿨으니, 새 규칙을 읽고 동의하면 다시 누르세요.
refusal-invitation-forgotten = 너무 오래된 초대라 다시 보낼 수 없으니 `/war challenge`나 `/war open`을 이용하세요.
refusal-too-few = 최소 { $fewest }명이 필요하니 더 모일 때까지 기다리세요.
refusal-tournament-here = 이 채널에는 이미 토너먼트가 있으니, 우승자가 나올 때까지 기다리거나 다른 채널을 이용하세요.
refusal-tournament-begun = 참가한 토너먼트가 방금 시작됐으니, 경기를 하거나 `/war forfeit` 명령어로 기권하세요.
refusal-no-tournament = 여기에는 토너먼트가 없으니 `/war tournament`로 열어 보세요.
refusal-not-entered = 이제 그 토너먼트의 참가자가 아니니 편하게 관전하세요.
refusal-match-to-come = 다른 경기가 끝나면 { $names } 님과 겨루게 되니 제 멘션을 기다리세요.
refusal-rival-to-come = { $names } 중 올라오는 사람과 겨루게 되니 제 멘션을 기다리세요.
refusal-counting-down = 아직 결승 카운트다운 중이니 관전자들이 예측하도록 잠시 기다려 주세요.
refusal-tactics-for-two = 전술은 2인용이니 일대일로 하거나 다른 `mode`를 고르세요.
refusal-tactics-has-no-options = 전술에는 **{ $option }** 옵션이 없으니 그 옵션을 빼거나 다른 `mode`를 고르세요.
refusal-already-picked = 이번 라운드의 카드는 이미 골랐고 바꿀 수 없으니 공개될 때까지 기다리세요.
refusal-no-such-card = 지금은 그런 카드가 없으니 '낮음'이나 '높음'을 고르세요.
refusal-no-luck-in-tactics = 운은 전쟁에서만 집계하니 전술 순위는 다른 기준으로 보세요.
refusal-daily-over = 그날의 도전은 끝났으니 `/war daily`로 오늘의 도전을 하세요.
refusal-daily-spent = 데이터를 삭제하기 전에 이미 시작한 도전이니, UTC 자정(한국 시간 오전 9시) 이후에 다음 도전을 하러 오세요.
refusal-already-shared = 그 점수는 여기에 이미 공유했으니 원한다면 다른 채널에 공유하세요.
refusal-daily-needs-server = 일일 도전 순위는 제가 있는 서버에만 있으니 그런 서버에서 조회하세요.
refusal-daily-table-options = 일일 도전 순위는 이 서버의 점수순이니, 다른 옵션 없이 `period`만 이번 주나 이번 달로 지정하세요.
refusal-not-your-rivalry = 다른 두 사람의 상대 전적이지만, `/war challenge`로 둘 중 누구에게든 대결을 신청할 수 있어요.
refusal-rival-not-found = Discord에서 그 사람을 조회하지 못했으니 `/war challenge`에서 직접 고르세요.
refusal-own-game-lost = 이 게임을 중단하면 본인의 패배가 사라지니, 끝날 때까지 두거나 다른 운영진에게 부탁하세요.
refusal-start-unreadable = 그 시각은 읽을 수 없으니, `starts`에 `Friday 20:00 Berlin`, `2027-01-08 20:00 UTC` 같은 일시나 `45m`, `3d` 같은 남은 시간을 입력하세요.
refusal-start-no-time-zone = 시간대를 모르니, `20:00 Berlin`, `8pm UTC-5`처럼 도시나 시차를 붙이거나 운영진에게 `/war-admin settings`에서 `zone`을 설정해 달라고 하세요.
refusal-zone-unknown = 모르는 시간대이거나 여러 곳에 해당하니, `Chicago` 같은 대도시의 영어 이름이나 `UTC-6` 같은 시차를 입력하세요.
refusal-start-no-time = 몇 시인지 빠져 있으니 `20:00`, `8pm` 같은 시각을 덧붙이세요.
refusal-start-ambiguous = 두 가지로 읽힐 수 있으니 `Friday 20:00` 같은 요일과 시각이나 `+20h` 같은 남은 시간으로 적어 주세요.
refusal-start-says-every = 여기에는 첫 회차의 시각만 적으니, 매주 열려면 `repeat:weekly`를 추가하세요.
refusal-needs-starts = 미리 예고하는 토너먼트용 옵션이니 `starts`에 날짜와 시각도 입력하세요.
refusal-repeat-needs-zone = 주간 게임의 밤은 한 지역의 시각을 따르니, `starts`에 `Friday 20:00 Berlin`처럼 요일, 시각, 시간대를 입력하세요.
refusal-series-here = 이 채널에는 이미 주간 게임의 밤이 있으니, `/war-admin end`로 중단하거나 다른 채널을 이용하세요.
refusal-series-over = 그 주간 게임의 밤은 중단됐으니 `/war tournament`로 토너먼트를 여세요.
refusal-night-under-way = 지금 게임의 밤이 진행 중이니 우승자가 나온 뒤 다음 회차에 참가하세요.
refusal-ping-not-yours = 본인이 여기서 직접 멘션할 수 있는 역할만 멘션하고 전체 멘션은 하지 않으니, 다른 `ping`을 고르세요.
refusal-ping-not-mine = 여기서는 제가 그 역할을 멘션할 수 없으니, 역할 설정에서 누구나 멘션할 수 있게 하거나 다른 `ping`을 고르세요.
refusal-start-no-unit = 분인지 시간인지 일인지 알 수 없으니 `45m`, `2h`, `3d`처럼 단위를 붙이세요.
refusal-start-out-of-range = 토너먼트는 1분 뒤부터 { $days }일 뒤 사이에 시작할 수 있으니 그 안의 시각을 고르세요.
refusal-too-many-announced = 여기에 예고한 토너먼트가 이미 { $count }개니, 하나를 취소하거나 시작될 때까지 기다리세요.
refusal-needs-server = 토너먼트는 제가 있는 서버에서만 열 수 있으니, [서버에 저를 추가](<{ $link }>)하고 거기서 시도하세요.
refusal-replies-private = 이 서버에서는 게임이 본인에게만 보이니, 관리자에게 [저를 추가](<{ $link }>)해 달라고 하거나 DM에서 플레이하세요.
refusal-cannot-post = 제가 여기에 경기를 직접 올려야 하니, 관리자에게 채널 보기, 메시지 보내기, 링크 첨부 권한을 제게 달라고 하세요.
refusal-stale-button = 만료된 버튼이니 더 최근 메시지를 찾거나 명령어를 다시 실행하세요.
refusal-stale-command = 명령어가 바뀌었으니 Discord를 재시작하고 다시 시도하세요.
refusal-slow-down = 너무 빨라서 따라갈 수 없으니 { $seconds }초 뒤에 다시 시도하세요.
refusal-too-many-games = { $name } 님은 이미 { $count }판을 진행 중이라 그중 하나가 먼저 끝나야 해요.
refusal-rematch-begun = 재대결이 이미 시작됐으니 { $channel }에서 플레이하세요.
refusal-starting = 그 게임은 이미 시작하는 중이니 잠시 기다리세요.
refusal-needs-bot = 이 서버에는 명령어만 있고 제가 없으니, 먼저 관리자에게 [저를 추가](<{ $link }>)해 달라고 하세요.
refusal-unreadable-game = 손상됐거나 더 새 버전에서 만든 게임이라 읽을 수 없으니, 봇 운영자에게 알리거나 `/war challenge`로 새 게임을 시작하세요.
refusal-no-such-game = 그 게임은 보여 드릴 수 없으니 추천 목록이나 `/war history`에서 고르세요.
refusal-replay-live = 아직 진행 중인 게임이니 끝난 뒤에 다시 오세요.
refusal-bot-record = 봇은 전적이 없으니 사람을 고르세요.
refusal-versus-self = 상대 전적에는 서로 다른 두 사람이 필요하니 다른 사람을 고르세요.
refusal-others-private = 여기서는 본인의 상대 전적만 볼 수 있으니 그 사람들이 플레이하는 서버에서 조회하세요.
refusal-no-such-season = 이 서버는 지금 시즌 { $season } 진행 중이니 이번 시즌이나 이전 시즌을 고르세요.
refusal-season-alone = 시즌은 서버 순위표에만 있으니, 다른 기간이나 범위 없이 서버에서 `season`을 사용하세요.
refusal-still-playing = 아직 게임이나 토너먼트에 참가 중이니 끝난 뒤에 '확인'을 다시 누르세요.
refusal-admins-only = 서버 관리하기 권한이 필요하니 이 서버의 관리자에게 부탁하세요.
refusal-cannot-post-results = 그 채널에는 결과를 올릴 수 없으니, 우리 둘 다 볼 수 있고 제게 메시지 보내기와 링크 첨부 권한이 있는 `channel`을 고르세요.
refusal-channel-in-use = 제가 자동으로 메시지를 올리는 곳이니, 다른 `channel`을 지정하거나 `seasons`와 `daily`도 함께 끄세요.
refusal-role-unassignable = 아무도 줄 수 없는 역할이니 챔피언용 역할을 새로 만드세요.
refusal-role-has-powers = 그 역할에는 관리 권한이 있는데 누구나 운으로 이길 수 있으니, 그런 권한이 없는 역할을 고르세요.
refusal-role-above-you = 본인이 직접 줄 수 없는 역할이니, 역할 관리하기 권한과 그보다 높은 역할이 있는 사람에게 부탁하세요.
refusal-nothing-to-end = 여기에는 진행 중인 것이 없으니 게임이 열린 채널이나 스레드에서 사용하세요.
refusal-nothing-to-void = 이 서버에서 집계되는 끝난 게임 중에 그 번호는 없으니 추천 목록에서 고르세요.
refusal-already-voided = 이미 무효인 게임이니 되돌리려면 `undo:True`를 추가하세요.
refusal-not-voided = 아직 집계되는 게임이라 되돌릴 것이 없어요.
refusal-already-excluded = { $name } 님은 이미 순위표에서 제외됐으니 되돌리려면 `undo:True`를 추가하세요.
refusal-not-excluded = { $name } 님은 제외되지 않았으니, 제외된 사람은 `/war-admin settings`에서 확인하세요.
error-database = 지금은 기록을 불러오지 못했으니 잠시 뒤에 다시 시도하세요.
error-unexpected = 제 쪽에서 문제가 생겨 기록해 두었으니, 다시 시도하거나 `/war status`로 게임을 확인하세요.
