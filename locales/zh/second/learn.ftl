### The Learn tab, and what surrounds a lesson. The lessons' own words are in lessons.ftl.

learn-title = 学习
lessons-passed = { $count }/{ $total }课
unit-progress = 已通过 { $done }/{ $total }
nothing-locked = 课程无需解锁。已经会的单元可以直接测验，合格即算通过其中每一课。
paused-lesson = 已暂停，点按继续
takes-minutes = { $minutes }分钟

## A card

numbered-lesson = 第{ $number }课
test-of-unit = 第{ $number }单元测验
to-pass = { $total }题答对{ $needed }题合格
builds-on = 本课承接“{ $lesson }”
try-one = 试一题
start-test = 开始测验
han-span = { $from }～{ $to }番
worth-closed-only = { $han }番，门清限定
worth-less-open = { $closed }番，副露{ $open }番
open-set-earns = 明：{ $fu }符
concealed-set-earns = 暗：{ $fu }符

## The result

first-tries-needed = 不算重答，答对{ $needed }题才合格。
left-in-unit = { $count ->
    [0] 本单元只剩测验了。
    *[other] 本单元还剩{ $count }课。
    }
after-unit = 本单元已学完。
after-course = 你已能按实战速度独立算点。今后的普通练习不再显示提示。
after-failed-lesson = 再看一遍卡片吧，第二遍会容易得多。
after-failed-test = 回看错题对应的那一课，或者再试一次。
now-known = 已学会
not-yet-known = 还要再学
take-the-test = 参加测验
lesson-added = 本课涵盖{ $percent }%的和牌。
beyond-rules = 多数牌桌都会计算，所以课程中也要算：{ $names }。设置里的规则没有此项。
