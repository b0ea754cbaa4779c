### The Practice tab.

practice-title = 练习
review-accepted = 你认可了{ $answer }
theme-set-aside = 当前规则和条件下这样的牌太少，已不按{ $theme }筛选。
practice-play = 开始
practice-options = 选项
practice-reset = 重置
practice-daily-played = 今天{ $total }题答对{ $right }题
exercise-group-counting = 数番算符
exercise-group-about-counting = 单练役种、宝牌、番或符
exercise-group-score-table = 点数表
exercise-group-about-score-table = 由番符查点数
exercise-group-at-the-table = 牌桌上
exercise-group-about-at-the-table = 核对报点，用点棒付分
exercise-group-planning = 提前盘算
exercise-group-about-planning = 听牌、条件变化、逆转
practice-say-it-about = 不用输入，先报出来再对答案
answering-choice = 作答方式
answering-typed = 输入
answering-aloud = 口头报点
test-is-typed = 测验一律输入作答。
