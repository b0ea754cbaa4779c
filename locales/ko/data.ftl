### Backups, storage and links.

your-data = 백업과 데이터
data-answers = 기록된 답 { $count }개
kept = 최근 답 { $most }개는 그대로, 그 이전 답은 합계로 남습니다. 아무것도 이 기기 밖으로 보내지 않습니다.
persistent = 브라우저가 데이터 보존을 약속했습니다
persistent-detail = 이 사이트의 데이터를 직접 지우지 않는 한 남습니다.
not-persistent = 브라우저가 데이터 보존을 약속하지 않았습니다
not-persistent-detail = 공간이 부족하면 지워질 수 있고, Safari에서는 일주일 동안 열지 않아도 지워질 수 있습니다.
offline-ready = 오프라인 사용 가능
offline-ready-detail = 앱 전체가 이 기기에 저장되어 있습니다.
offline-pending = 오프라인 준비 중
offline-pending-detail = 앱을 저장하고 있습니다. 잠시 연결을 유지하세요.
offline-unavailable = 오프라인 사용 불가
offline-unavailable-detail = 이 브라우저나 사이트에서는 앱을 저장할 수 없습니다. 온라인에서는 쓸 수 있습니다.
backup = 백업
no-backup = 아직 백업이 없습니다.
last-backup = 마지막 백업: { $date }. 그 뒤의 답은 { $count }개입니다.
exported-download = 다운로드 폴더에 { $name } 파일이 있는지 확인하세요. 메신저 안의 브라우저처럼 저장되지 않는 곳에서는 텍스트로 복사하세요.
exported-sheet = 백업 파일을 전달했습니다: { $name }
exported-cancelled = 공유 창을 닫아 백업이 저장되지 않았습니다.
exported-failed = 백업을 저장하지 못했습니다. 텍스트로 복사하세요.
imported-set-aside = 손상된 항목 { $count }개는 따로 보관했습니다.
start-over = 초기화
export = 백업 내보내기
import = 백업 가져오기
copy-backup = 텍스트로 복사
paste-backup = 텍스트 붙여넣기
paste-backup-here = 여기에 백업을 붙여넣으세요
import-pasted = 이 텍스트 가져오기
backup-copied = 백업을 클립보드에 복사했습니다. 메모처럼 안전한 곳에 붙여넣으세요.
backup-to-copy = 아래 텍스트를 모두 복사해 안전한 곳에 붙여넣으세요.
import-help = 가져온 기록은 중복 없이 합칩니다. 파일은 { $megabytes } MB까지입니다.
imported = 가져왔습니다. 새 답은 { $count }개입니다.
imported-settings = 백업에서 가져온 설정: { $settings }.
imported-settings-left = 이 기기의 설정이 있어 가져오지 않은 것: { $settings }.
setting-rules = 룰
setting-own-rules = ‘내 룰’
setting-level = 레벨
setting-switches = 스위치
setting-language = 언어
setting-theme = 테마
setting-practice = ‘연습’에서 고른 항목
unreadable = 파일을 읽지 못했습니다. 기존 데이터는 그대로입니다.
erase = 모두 삭제
erase-sure = 이 기기의 답, 최고 기록, 설정을 모두 삭제할까요? 되돌릴 수 없습니다.
erase-now = 삭제
erased = 모두 삭제했습니다.

## A link that cannot be opened

bad-link-parameter = 링크의 ‘{ $name }’ 값을 알 수 없습니다.
bad-link-cannot-be-said = 시험이나 답이 여러 개인 연습에서는 ‘말로 하기’를 쓸 수 없습니다. 주소에서 ‘input=aloud’를 빼세요.
bad-link-unknown-page = Zanku에 없는 페이지입니다.
bad-link-cut-or-altered = 링크가 잘렸거나 바뀌었습니다. 전체 링크를 다시 받으세요.
bad-link-newer = 새 버전에서 만든 링크입니다. 온라인에서 새로고침해 업데이트하세요.
bad-link-chombo = 역이 없거나 완성되지 않은 손패가 들어 있습니다.
run-gone = 이 연습은 여기에 없습니다
run-gone-why = 다른 기기에서 풀었거나, 삭제되었거나, 오래되어 합계로만 남았습니다. 오래된 답도 통계에는 들어갑니다.

## A backup that cannot be imported

bad-backup-too-large = 백업이 너무 큽니다. 한도는 { $megabytes } MB, 항목 5,000개입니다. 기존 데이터는 그대로입니다.
bad-backup-empty = 백업이 비어 있습니다. 기존 데이터는 그대로입니다.
bad-backup-not-text = UTF-8이나 UTF-16 텍스트가 아닙니다. 기존 데이터는 그대로입니다.
bad-backup-cut = 백업이 중간에 잘렸습니다. 기존 데이터는 그대로입니다.
bad-backup-syntax = { $line }행 { $column }열이 올바른 JSON이 아닙니다. 기존 데이터는 그대로입니다.
bad-backup-not-zanku = Zanku 백업이 아닙니다. 기존 데이터는 그대로입니다.
bad-backup-newer = 새 버전에서 만든 백업입니다. 먼저 업데이트하세요. 기존 데이터는 그대로입니다.
bad-backup-no-room = 브라우저 저장 공간이 부족합니다. 기존 데이터는 그대로입니다.

## Storage

notice-not-saving = 저장 공간이 가득 찼거나 차단되어 기록과 설정이 저장되지 않습니다.
notice-set-aside = 손상된 데이터가 있어 따로 보관했습니다. 나머지는 그대로입니다.
notice-newer = 새 버전에서 저장한 데이터가 있습니다. 업데이트할 때까지 그대로 둡니다.
notice-paused-run-closed = 오래 멈춰 있던 연습을 공간을 위해 끝냈습니다. 그 답은 통계에 남습니다.
