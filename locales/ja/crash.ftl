### アプリを起動できないとき、または停止したときの画面。
### ビルド時にスクリプトへ埋め込むため、波かっこは使えません。

crash-not-started = Zanku を起動できませんでした
crash-stopped = Zanku が停止しました
crash-advice = 再読み込みしてください。保存済みの記録はこの端末に残っており、書き出すこともできます。
crash-no-wasm = このブラウザでは WebAssembly が無効になっています。有効にするか、別のブラウザをお使いください。
crash-no-script = Zanku には JavaScript が必要です。有効にして再読み込みしてください。
crash-old-browser = このブラウザは古いため Zanku を使えません
crash-old-browser-advice = iOS 16.4、Safari 16.4、Chrome 109、Firefox 121 以降が必要です。ブラウザを更新するか、別のブラウザをお使いください。これまでの記録は、書き出して引き継げます。
crash-reload = 再読み込み
crash-export = データを書き出す

## 書き出しの結果

crash-export-downloaded = ダウンロードに zanku-backup.json があるか確認してください。ないときは、下のテキストをコピーして保管してください。
crash-export-shared = データを書き出しました。
crash-export-cancelled = 書き出しを取り消しました。ファイルは保存されていません。
crash-export-failed = ファイルを共有できず、保存されていません。下のテキストをコピーして保管してください。
crash-no-storage = このブラウザでは保存データを読み取れません。
