### The score table, the references and the calculator.

score-table = 点数表
drill-the-table = 练习点数表
han-from = { $han }番起
only-true-yakuman = 仅限役满役
table-ron-of-three = 三麻荣和的点数不变，但每本场加{ $honba }点。
table-tsumo-of-three = 三麻自摸时每家付的不变，但只有两家付：满贯共收{ $total }点，而不是{ $of_four }点。
four-players-only = 仅限四人麻将
examples-of-four = 示例是四人麻将的手牌。三麻中役和符的算法相同。
limits = 满贯及以上
groups = 刻子与杠子
simples = 2～8
terminals = 1、9、字牌
open-triplet = 明刻
concealed-triplet = 暗刻
open-han = { $closed }，副露{ $open }
closed-only = { $han }，门清限定

## The calculator

calculator = 计算器
notation = 也可输入或粘贴手牌
notation-help = 例如 123m67p88s [666z] ankan 4444z +0p。方括号内是副露，0 是赤5。
read = 识别
clear = 清空
add-to = 添加到
hand = 手牌
dora = 宝牌
ura = 里宝
tiles = 牌
next-five-red = 下一张5是赤牌
remove = 移除{ $tile }
tiles-to-go = 还差{ $count }张。和的那张最后输入。
tap-lowest = 点这组副露中最小的牌。
tap-indicator = 请点指示牌，而不是宝牌。
no-room-in-hand = 手牌已满。点手牌中的牌可将其移除。
no-room-for-meld = 副露或杠需要三张牌的空位。请先点手牌中的牌将其移除。
no-room-for-indicator = 指示牌最多五张。点指示牌可将其移除。
not-ready = 这13张牌没有听牌。
waits = 听牌
impossible = 实战中不可能出现这种情况。
situation = 场况
fewer-honba = 减一本场
more-honba = 加一本场
fewer-kita = 少一张拔北
more-kita = 多一张拔北
tiles-to-go-winning-set = 还差{ $count }张。和的那张不变。
change-winning-tile = 更换和的牌
make-winning = 改为和{ $tile }
tap-winning-tile = 点和的那张牌。
calculator-dora = 宝牌指示牌
calculator-ura = 里宝指示牌
calculator-backspace = 退格
calculator-undo = 撤销
calculator-new-hand = 这是另一手牌，只保留了场风和自风。点“撤销”可恢复其余条件。
calculator-details = 详解
calculator-no-yaku = 无役
calculator-drill = 练习同类手牌
calculator-see-in-table = 在点数表中查看。

## The references

sheets = 速查
sheet-payments = 点数
sheet-fu = 符数
sheet-yaku = 役种
fu-shortcuts = 速算
fu-in-full = 完整算法
fu-examples = 示例
fu-example-winds = { $round } · { $seat }
yaku-of-han = { $han }番
yaku-of-yakuman = 役满

## The Tools tab

tools-calculator-detail = 点选或粘贴任意手牌，查看点数。
tools-sheets = 速查表与点数表
tools-sheets-detail = 点数、符数与役种
tools-fu = 符数算法
tools-yaku = 役种一览
open-link-field = 粘贴 Zanku 链接
open-link-button = 打开
open-link-why = 如果链接在浏览器而不是本应用中打开，把它粘贴到这里，就能接着你的进度练习。
open-link-none = 这不是 Zanku 的练习或页面链接。请粘贴带“#/”的完整链接。

## The cheat sheet

cheat-sheet = 速查表
sheet-summary = 速查
sheet-ron-and-tsumo = 先荣和，后自摸
sheet-fu-by-win = 荣和{ $ron }、自摸{ $tsumo }
sheet-count-fu = 有杠或高符刻子时要逐项算符。
sheet-other-fu = 底符20。门清荣和加10，自摸、嵌张／边张／单骑、役牌雀头各加2（连风牌{ $double_wind }）。进位到10。
