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
placed-at = 你的起点：{ $unit }
placed-beyond = 你已通过全部课程
placed-known = { $units ->
    [0] 课程从零教起，每次只要几分钟。
    *[other] 根据作答，你已通过{ $units }个单元。
    }
placed-here = 从这里开始
placed-begin = 开始学习
placed-nothing-locked = 课程无需解锁，在“学习”里可打开任意一课。

## The headline

streak-days = 连续{ $days }天
today-in-whole-hands = 再放到整手牌里练
lessons-of = { $count }/{ $total }课已通过
how-fast = 你几秒能报出来？
