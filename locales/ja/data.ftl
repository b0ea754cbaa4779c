### Backups, storage and links.

your-data = バックアップとデータ
data-answers = 記録された回答は{ $count }件
kept = 最新の{ $most }件はそのまま、それより古いものは集計として残ります。データがこの端末の外に送られることはありません。
persistent = ブラウザがデータの保持を約束しています
persistent-detail = このサイトのデータを自分で消さない限り残ります。
not-persistent = ブラウザはデータの保持を約束していません
not-persistent-detail = 空き容量が減ると消されることがあります。Safari では1週間開かないと消える場合があります。
offline-ready = オフラインで使えます
offline-ready-detail = アプリ全体がこの端末に保存されています。
offline-pending = オフラインの準備中です
offline-pending-detail = アプリを保存しています。しばらくオンラインのままにしてください。
offline-unavailable = オフラインでは使えません
offline-unavailable-detail = このブラウザやサイトでは、アプリを保存できません。オンラインなら使えます。
backup = バックアップ
no-backup = バックアップはまだありません。
last-backup = 最後のバックアップは{ $date }。その後の回答は{ $count }件です。
exported-download = ダウンロードに { $name } があるか確認してください。チャットアプリ内のブラウザなどで保存されないときは、テキストでコピーしてください。
exported-sheet = バックアップ { $name } を書き出しました。
exported-cancelled = 共有を閉じたため、バックアップは保存されていません。
exported-failed = バックアップを保存できませんでした。テキストでコピーしてください。
imported-set-aside = 壊れていた{ $count }件は、別に保管しました。
start-over = 初期化
export = バックアップを書き出す
import = バックアップを読み込む
copy-backup = テキストでコピー
paste-backup = テキストを貼り付け
paste-backup-here = ここにバックアップを貼り付け
import-pasted = このテキストを読み込む
backup-copied = バックアップをコピーしました。メモなど、消えない場所に貼り付けてください。
backup-to-copy = 下のテキストをすべてコピーして、消えない場所に貼り付けてください。
import-help = 読み込んだ記録は統合され、二重には数えません。{ $megabytes } MB まで。
imported = 読み込みました。新しい回答は{ $count }件です。
imported-settings = バックアップから引き継いだ設定：{ $settings }。
imported-settings-left = この端末の設定を優先し、引き継がなかったもの：{ $settings }。
setting-rules = ルール
setting-own-rules = 「マイルール」
setting-level = レベル
setting-switches = 各種スイッチ
setting-language = 言語
setting-theme = テーマ
setting-practice = 「練習」での選択
unreadable = ファイルを読み取れませんでした。データは変更されていません。
erase = すべて消去
erase-sure = この端末の回答・ベスト・設定をすべて消去しますか？元には戻せません。
erase-now = 消去する
erased = すべて消去しました。

## A link that cannot be opened

bad-link-parameter = 「{ $name }」の値が正しくありません。
bad-link-cannot-be-said = テストや、答えが複数ある練習では「声で申告」を使えません。アドレスから「input=aloud」を外してください。
bad-link-unknown-page = そのページはありません。
bad-link-cut-or-altered = リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
bad-link-newer = 新しいバージョンで作られたリンクです。オンラインで再読み込みして更新してください。
bad-link-chombo = 役のない手、または完成していない手が含まれています。
run-gone = この記録はありません
run-gone-why = 別の端末の記録か、消去されたか、古くなって集計に移されました。古い回答も成績には含まれています。

## A backup that cannot be imported

bad-backup-too-large = バックアップが大きすぎます（上限は{ $megabytes } MB、5,000項目）。データは変更されていません。
bad-backup-empty = バックアップが空です。データは変更されていません。
bad-backup-not-text = UTF-8 または UTF-16 のテキストではありません。データは変更されていません。
bad-backup-cut = バックアップが途中で切れています。データは変更されていません。
bad-backup-syntax = { $line }行目の{ $column }文字目が JSON として正しくありません。データは変更されていません。
bad-backup-not-zanku = Zanku のバックアップではありません。データは変更されていません。
bad-backup-newer = 新しいバージョンで作られたバックアップです。先に更新してください。データは変更されていません。
bad-backup-no-room = ブラウザの保存領域が足りません。データは変更されていません。

## Storage

notice-not-saving = 保存領域がいっぱいか使えないため、記録と設定は保存されません。
notice-set-aside = 保存データの一部が壊れていたため、別に保管しました。残りはそのまま使えます。
notice-newer = 新しいバージョンの保存データがあります。更新するまで変更しません。
notice-paused-run-closed = 長く中断したままの練習を、空きを作るために終了しました。回答は成績に残ります。
