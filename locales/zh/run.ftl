### A question, its feedback and its details.

leave-run = 退出本轮
rules-of-run = 本轮规则
hand-of = 第{ $number }题，共{ $total }题
discarder-pays =
    { $honba ->
        [0] 放铳者支付
       *[other] 放铳者支付（含本场）
    }
everyone-pays =
    { $honba ->
        [0] 每家支付
       *[other] 每家支付（含本场）
    }
non-dealers-pay =
    { $honba ->
        [0] 闲家各付
       *[other] 闲家（含本场）
    }
non-dealer-pays =
    { $honba ->
        [0] 闲家付
       *[other] 闲家（含本场）
    }
dealer-pays =
    { $honba ->
        [0] 庄家付
       *[other] 庄家（含本场）
    }
all = all
keypad = 数字键盘
backspace = 退格
declare = 报点
to-dealer = 庄家 ›
to-non-dealers = ‹ 闲家
to-non-dealer = ‹ 闲家
# $payment is drawn large, on a line of its own.
announces =
    { $honba ->
        [0] { $seat }报点：{ $payment }
       *[other] { $seat }报点（含本场）：{ $payment }
    }
announced = 对方报的是{ $payment }。
slip-in-call = 对方可能错在：{ $slip }。
objecting = 不是{ $payment }，应为：
accept = 认可
object = 纠正
right = 正确
wrong = 错误
you-said = 你报了{ $payment }
you-accepted = 你认可了{ $payment }
announcement-right = 正确，用时{ $time }。答案是{ $payment }。
announcement-wrong = 错误。答案是{ $payment }。
announcement-answer = 答案是{ $payment }。
why = 详解
next = 继续
see-result = 看结果
show-me = 看解法
call-the-payment = 请大声报点
call-the-yaku = 请说出所有役种
call-the-correction = 报得对吗？不对就说出正确的点数。
check-answer = 看答案
check-answer-after = 说完后点这里
said-it = 说对了
missed-it = 说错了
answer-shown = 答案
time-up = 时间到
hand-number = 第{ $number }题
lives-left = 生命：{ $lives }

## Details

payment = 点数
fu-count = 符数
total = 合计
shortcut = 速算
losing-reading = 未采用的拆法
also-fits = 其他可能的错因
fu-do-not-matter = 符数不影响这手牌的点数。
share-hand = 分享这手牌
drill-like-this = 练习同类手牌
see-in-table = 在点数表中查看{ $cell }
call-was-right = 报的{ $payment }是对的。
call-was-wrong = 报的{ $payment }是错的。

reread-cards = 卡片

clock-waits = 第一次按键时开始计时。
unnamed-sender = 匿名玩家
against = 挑战{ $name }
rival-took = { $name }：{ $time }
rival-right = { $name }：答对
rival-missed = { $name }：答错
