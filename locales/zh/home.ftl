### The Home screen.

tagline = 这手牌和了，该报多少点？
start = 开始
continue = 继续
resume = 继续
resume-run = 继续：{ $run }
paused-at-of = 停在第{ $number }题，共{ $total }题
paused-at = 停在第{ $number }题

## The day's plan

today = 今日
today-begin = 今日计划 · 约{ $minutes }分钟
today-one-more-lesson = 再学一课
today-keep-practising = 继续练习
today-finish = 今天到此为止
practice-review = 复习

## Find my level

find-my-level = 测测我的水平
find-my-level-detail = 最多十二题，会的就跳过
i-dont-know = 我不会
placed-at = 从这里开始：{ $lesson }
placed-beyond = 你已通过全部课程
placed-known = 你已经会的
placed-begin = 开始学习
placed-nothing-locked = 课程无需解锁，在“学习”里可打开任意一课。

## The headline

streak-days = 连续{ $days }天
today-in-whole-hands = 再放到整手牌里练
how-fast = 你几秒能报出来？
covered = 你能算出{ $percent }%的和牌
covered-of-four = 你能算出四人麻将{ $percent }%的和牌
covered-lost = 复习可提高到{ $percent }%
only-what-you-know = 只出你会算的牌
placed-from-nothing = 课程从零开始，每次只需几分钟。
placed-skips = 课程会跳过你已经会的内容。
probe-dora = 宝牌
probe-first-yaku = 基本役
probe-more-yaku = 常见役
probe-rare-yaku = 少见役
probe-ron = 闲家荣和
probe-tsumo = 闲家自摸
probe-dealer = 庄家的点数
probe-honba = 带本场的整手牌
probe-patterns = 整手牌算点
probe-last-patterns = 按口诀定符
probe-full-fu = 完整算符
probe-rarer-rows = 杠与少见点数
covered-at-least = 你至少能算出{ $percent }%的和牌

standing-passed = 合格
right-of = { $total }题答对{ $right }题
review-said = 你答了{ $answer }
drill = 专练
