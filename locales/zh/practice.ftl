### The Practice tab. An exercise has a name, a mark that hints at its question, and a line about it.

practice-title = 练习
exercise-payment = 整手算点
exercise-mark-payment = 3900
exercise-about-payment = 报出点数
exercise-table = 点数表
exercise-mark-table = 3 · 30
exercise-about-table = 由番符查点数
exercise-call = 核对报点
exercise-mark-call = “7700”
exercise-about-call = 报得对吗？
review-accepted = 你认可了{ $answer }
theme-set-aside = 当前规则和条件下这样的牌太少，已不按{ $theme }筛选。
