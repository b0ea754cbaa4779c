### What went wrong with a link, a run or storage.

bad-link-parameter = 링크의 ‘{ $name }’ 값을 알 수 없습니다.
bad-link-cannot-be-said = 시험이나 답이 여러 개인 연습에서는 ‘말로 하기’를 쓸 수 없습니다. 주소에서 ‘input=aloud’를 빼세요.
bad-link-unknown-page = Zanku에 없는 페이지입니다.
bad-link-cut-or-altered = 링크가 잘렸거나 바뀌었습니다. 전체 링크를 다시 받으세요.
bad-link-newer = 새 버전에서 만든 링크입니다. 온라인에서 새로고침해 업데이트하세요.
bad-link-chombo = 역이 없거나 완성되지 않은 손패가 들어 있습니다.
run-gone = 이 연습은 여기에 없습니다
run-gone-why = 다른 기기에서 풀었거나, 삭제되었거나, 오래되어 합계로만 남았습니다. 오래된 답도 통계에는 들어갑니다.
notice-not-saving = 저장 공간이 가득 찼거나 차단되어 기록과 설정이 저장되지 않습니다.
notice-set-aside = 손상된 데이터가 있어 따로 보관했습니다. 나머지는 그대로입니다.
notice-newer = 새 버전에서 저장한 데이터가 있습니다. 업데이트할 때까지 그대로 둡니다.
notice-paused-run-closed = 오래 멈춰 있던 연습을 공간을 위해 끝냈습니다. 그 답은 통계에 남습니다.
