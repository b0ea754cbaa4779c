### The Practice tab. An exercise has a name, a mark that hints at its question, and a line about it.

practice-title = 練習
exercise-payment = 点数申告
exercise-mark-payment = 3900
exercise-about-payment = 手を見て点数を言う
exercise-table = 点数表
exercise-mark-table = 30符3翻
exercise-about-table = 符と翻から点数へ
exercise-call = 申告チェック
exercise-mark-call = 「7700」
exercise-about-call = その申告は正しい？
review-accepted = { $answer }の申告を見逃し
theme-set-aside = このルールと条件では該当する手が足りないため、{ $theme }を外しています。
