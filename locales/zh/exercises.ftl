### The names of the exercises.

exercise-yaku = 判断役种
exercise-dora = 数宝牌
exercise-han = 算番
exercise-fu-part = 单项符数
exercise-steps = 分步计算

exercise-fu = 算符

exercise-overtake = 逆转条件

exercise-sticks = 用点棒付分

exercise-tenpai = 听牌

exercise-what-if = 条件变化

exercise-payment = 整手算点
exercise-table = 点数表
exercise-call = 核对报点
