### The screen that replaces an app which cannot start or has stopped.
### The build copies these into a script, so each is plain text, without braces.

crash-not-started = Zanku를 시작하지 못했습니다
crash-stopped = Zanku가 멈췄습니다
crash-advice = 새로고침해 보세요. 저장된 기록은 이 기기에 남아 있고, 사본을 내보낼 수도 있습니다.
crash-no-wasm = 이 브라우저에서는 WebAssembly가 꺼져 있습니다. 켜거나 다른 브라우저를 사용하세요.
crash-no-script = Zanku에는 JavaScript가 필요합니다. 켠 뒤 새로고침하세요.
crash-old-browser = 브라우저가 오래되어 Zanku를 쓸 수 없습니다
crash-old-browser-advice = iOS 16.4, Safari 16.4, Chrome 109 또는 Firefox 121 이상이 필요합니다. 업데이트하거나 다른 브라우저를 사용하세요. 여기서 풀던 기록은 내보내서 옮길 수 있습니다.
crash-reload = 새로고침
crash-export = 데이터 내보내기

## What came of an export

crash-export-downloaded = 다운로드 폴더에 zanku-backup.json 파일이 있는지 확인하세요. 없으면 아래 텍스트를 복사해 보관하세요.
crash-export-shared = 데이터를 내보냈습니다.
crash-export-cancelled = 내보내기를 취소해 사본이 저장되지 않았습니다.
crash-export-failed = 파일을 공유하지 못해 사본이 저장되지 않았습니다. 아래 텍스트를 복사해 보관하세요.
crash-no-storage = 이 브라우저에서는 저장된 데이터를 읽을 수 없습니다.
