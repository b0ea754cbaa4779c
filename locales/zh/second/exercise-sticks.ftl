### Paying with sticks.

exercise-about-sticks = 付自己的份，或找零
exercise-about-call = 认可，或提出异议
plain-sticks = 白色点棒
plain-sticks-detail = 只靠圆点区分。
five-hundred-stick = 使用500点棒

## The question

sticks-your-seat = 你：{ $seat }
riichi-stick-count = 立直棒{ $count }根
sticks-dealt-in = 你放铳了。{ $winner }报点
sticks-tsumo = { $winner }自摸，报点
sticks-own-ron = 你荣和{ $payer }，报点
sticks-own-tsumo = 你自摸了，报点
sticks-draw = 流局，你没有听牌
sticks-you-owe = 你应付{ $owed }点
sticks-they-owe = { $payer }应付{ $owed }点
sticks-lays-down = { $payer }放下
sticks-you-lay = 你放下{ $points }
sticks-your-change = 你找零{ $points }
your-tray = 你的点棒盒
take-back = 收回一根
pay = 支付
give-change = 找零
which-sticks = 你放下哪些点棒？
which-change = 你找零多少？

## The working

sticks-ron-share = 放铳者付{ $points }点。
sticks-all-share = 每家付{ $points }点。
sticks-dealer-share = 庄家付{ $points }点。
sticks-non-dealer-share = 闲家付{ $points }点。
sticks-with-honba = 加本场{ $extra }点，共{ $owed }点。
sticks-draw-share = 未听牌的{ $payers }家分担{ $total }点，每家{ $owed }点。
riichi-sticks-taken = 立直棒归和牌者，不用另付。
riichi-sticks-stay = 立直棒留在桌上。
sticks-exactly = 正好{ $points }
sticks-with-change = 付{ $points }找{ $back }
sticks-paid = 支付{ $points }
sticks-change = 找零{ $points }
sticks-neatest = 最利落的做法
sticks-keeps-thousand = 更利落：留一根1000点立直用
sticks-moves-fewer = 更利落：少动几根点棒

## A miss

sticks-you-laid = 你放下了{ $points }
review-laid = 你放下了{ $points }
sticks-short = 少了{ $points }点。
sticks-over = 多了{ $points }点。
sticks-comes-back = 一根{ $stick }点棒会原样找回来。
ask-dealers-share = 是按闲家的份算的吗？东家是庄家。
ask-non-dealers-share = 是按庄家的份算的吗？那只有东家付。
ask-honba-share = 本场算错了吗？荣和{ $ron }点，自摸每家{ $each }点。
ask-draw-share = 数过几家听牌吗？
sticks-ready = 听牌：{ $seats }
untimed = 未计时
