### The Practice tab.

practice-title = 練習
review-accepted = { $answer }の申告を見逃し
theme-set-aside = このルールと条件では該当する手が足りないため、{ $theme }を外しています。
practice-play = スタート
practice-options = オプション
practice-reset = リセット
practice-daily-played = 今日は{ $total }問中{ $right }問正解
exercise-group-counting = 数える
exercise-group-about-counting = 役・ドラ・翻・符を1つずつ
exercise-group-score-table = 点数表
exercise-group-about-score-table = 符と翻から点数へ
exercise-group-at-the-table = 卓上で
exercise-group-about-at-the-table = 申告のチェック、点棒の支払い
exercise-group-planning = 先を読む
exercise-group-about-planning = 待ち・もしも・逆転条件
practice-say-it-about = 入力なし。声に出してから答え合わせ
answering-choice = 答え方
answering-typed = 入力
answering-aloud = 声で申告
test-is-typed = テストは常に入力で答えます。
