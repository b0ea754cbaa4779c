### The rules screen.

rules = ルール
preset = プリセット
unofficial = プリセットは非公式です。進行中の練習は開始時のルールのままです。
scoring-rules = 点数に関わるルール
dealing-rules = 出題される状況
differs = 基本と異なる
fixed = 共通のルール
with-three-players = 三人麻雀のルール
not-covered = 扱わないもの
own-rules = マイルール
rules-not-kept = この変更は適用中ですが、「マイルール」には保存されていません。別のプリセットを選ぶと消えます。
keep-rules = マイルールに上書きする
customise-rules = ルールを1つずつ確認・変更できます
fixed-detail = どのプリセットでも同じことと、扱わないもの
