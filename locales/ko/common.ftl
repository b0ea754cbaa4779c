### Words that several screens share.

back = 뒤로
close = 닫기
cancel = 취소
home = 홈
dealer = 친
non-dealer = 자
honba = 본장
seat = 자풍
round = 장풍
ron-or-tsumo = 론·쯔모
dealer-or-not = 친·자
link-copied = 클립보드에 복사했습니다.
copy-by-hand = 아래 내용을 복사해 공유하세요.
no-such-hands = 이 룰에서는 조건에 맞는 손패가 없습니다.
bad-link = 열 수 없는 링크입니다
loading = 불러오는 중…
not-loaded = 이 화면을 불러오지 못했습니다
not-loaded-why = 연결을 확인하고 다시 시도하세요. 기록은 그대로 있습니다.
try-loading-again = 다시 시도

## The tabs

tabs = 메뉴
tab-home = 홈
tab-learn = 배우기
tab-practice = 연습
tab-tools = 도구
tab-progress = 기록

## The offer to install

install = 설치
install-title = 홈 화면에 Zanku 추가
install-why = 오프라인에서도 열리고, 기록도 더 안전합니다.
install-why-ios = Safari는 오래 쓰지 않은 사이트의 데이터를 지우기도 합니다. 설치한 앱은 빈 상태로 시작하니, 이렇게 기록을 옮기세요.
install-step-export = 여기서 백업을 내보내세요.
install-step-add = ‘공유’에서 ‘홈 화면에 추가’를 누르세요.
install-step-import = 추가한 Zanku를 열고 ‘설정’에서 백업을 가져오세요.
at-risk = 이 브라우저는 데이터를 지울 수 있습니다. 백업하지 않은 답이 { $count }개입니다.
back-up = 백업하기
install-or-back-up = 설치 또는 백업
not-now = 나중에

settings = 설정
