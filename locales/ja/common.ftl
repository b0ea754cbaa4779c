### Words that several screens share.

back = 戻る
close = 閉じる
cancel = キャンセル
home = ホーム
dealer = 親
non-dealer = 子
honba = 本場
seat = 自風
round = 場風
ron-or-tsumo = ロン・ツモ
dealer-or-not = 親・子
link-copied = クリップボードにコピーしました。
copy-by-hand = これをコピーして共有してください：
no-such-hands = このルールでは、その条件の手を出題できません。
bad-link = このリンクは開けません
loading = 読み込み中…
not-loaded = この画面を読み込めませんでした
not-loaded-why = 接続を確認して、もう一度お試しください。記録は残っています。
try-loading-again = 再試行

## The tabs

tabs = メニュー
tab-home = ホーム
tab-learn = 学ぶ
tab-practice = 練習
tab-tools = ツール
tab-progress = 成績

## The offer to install

install = インストール
install-title = Zanku をホーム画面に追加
install-why = オフラインで開けて、記録も消えにくくなります。
install-why-ios = Safari は、使われないサイトのデータを消すことがあります。追加したアプリには記録が入っていないので、次の手順で引き継いでください。
install-step-export = ここでバックアップを書き出す。
install-step-add = 「共有」から「ホーム画面に追加」を選ぶ。
install-step-import = 追加した Zanku を開き、「設定」からバックアップを読み込む。
at-risk = このブラウザはデータを消すことがあります。バックアップのない回答は{ $count }件です。
back-up = バックアップする
install-or-back-up = ホーム画面に追加・バックアップ
not-now = あとで

settings = 設定
