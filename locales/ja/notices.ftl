### What went wrong with a link, a run or storage.

bad-link-parameter = 「{ $name }」の値が正しくありません。
bad-link-cannot-be-said = テストや、答えが複数ある練習では「声で申告」を使えません。アドレスから「input=aloud」を外してください。
bad-link-unknown-page = そのページはありません。
bad-link-cut-or-altered = リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
bad-link-newer = 新しいバージョンで作られたリンクです。オンラインで再読み込みして更新してください。
bad-link-chombo = 役のない手、または完成していない手が含まれています。
run-gone = この記録はありません
run-gone-why = 別の端末の記録か、消去されたか、古くなって集計に移されました。古い回答も成績には含まれています。
notice-not-saving = 保存領域がいっぱいか使えないため、記録と設定は保存されません。
notice-set-aside = 保存データの一部が壊れていたため、別に保管しました。残りはそのまま使えます。
notice-newer = 新しいバージョンの保存データがあります。更新するまで変更しません。
notice-paused-run-closed = 長く中断したままの練習を、空きを作るために終了しました。回答は成績に残ります。
