### Han, fu and payments.

payment-all = { $each }オール
payment-split = { $child }・{ $dealer }
spoken-with-honba = { $plain }は、{ $total }
han-amount = { $han }翻
fu-amount = { $fu }符
han-and-fu = { $fu }符{ $han }翻
count-and-limit = { $count } { $limit }
spoken-split = { $child }、{ $dealer }
spoken-ron = ロン、{ $amount }
spoken-tsumo = ツモ、{ $amount }
limit-mangan = 満貫
limit-haneman = 跳満
limit-baiman = 倍満
limit-sanbaiman = 三倍満
limit-yakuman = 役満
# What WRC calls 13 counted han.
yonbaiman = 四倍満
yonbaiman-or-yakuman = 四倍満・役満
about-yakuman-yonbaiman = 役満の役で成立し、ロンは子{ $ron }点、親{ $dealer }点で、同じ点数の13翻以上は四倍満と呼びます。
yakuman-double = ダブル役満
yakuman-multiple = { $multiple }倍役満
focus-dora = ドラ
focus-red-five = 赤ドラ
focus-ura = 裏ドラ
focus-kita = 抜きドラ

## What earns fu

wait-two-sided = 両面待ち
wait-closed = カンチャン待ち
wait-edge = ペンチャン待ち
wait-two-pairs = シャンポン待ち
wait-single = 単騎待ち
group-run = { $tile }からの順子
group-pair = { $tile }の雀頭
group-concealed-triplet = { $tile }の暗刻
group-open-triplet = { $tile }の明刻
group-ron-triplet = ロンで完成した{ $tile }の明刻
group-closed-kan = { $tile }の暗槓
group-open-kan = { $tile }の明槓
fu-reason-base = 副底
fu-reason-closed-ron = 門前ロン
fu-reason-tsumo = ツモ
fu-reason-wait = 待ち
fu-reason-pair = 雀頭
fu-reason-triplet = 刻子
fu-reason-kan = 槓子
fu-reason-open-pinfu = 喰い平和形
fu-reason-seven-pairs = 七対子

## From han and fu to the payment

sum-doubling = { $fu }符×2の（{ $han }＋2）乗で、基本点は{ $base }。
sum-limit = { $limit }なので基本点は{ $base }。
sum-honba = { $plain } ＋ { $honba } ＝ { $total }
sum-ron = 子のロンはその4倍。100点単位に切り上げて{ $payment }。
sum-dealer-ron = 親のロンはその6倍。100点単位に切り上げて{ $payment }。
sum-tsumo = 子のツモは子が1倍、親が2倍。100点単位に切り上げて{ $payment }。
sum-dealer-tsumo = 親のツモは全員が2倍。100点単位に切り上げて{ $payment }。
sum-tsumo-of-three = 子のツモはもう一人の子が1倍、親が2倍。100点単位に切り上げて{ $payment }。
sum-two-payers = 払うのは二人だけなので、収入は合計{ $total }点（ツモ損）。

## The patterns by which players skip the fu count

shortcut-skip-fu = 5翻以上なら符は数えません。
shortcut-seven-pairs = 七対子は25符。
shortcut-pinfu = 平和はロン30符、ツモ20符。
shortcut-closed = 平和以外の門前は、たいていロン40符、ツモ30符。
shortcut-all-triplets = 対々和はたいてい40符。
shortcut-open = 対々和以外の鳴いた手は、たいてい30符。
shortcut-holds = この手にも当てはまります。
shortcut-fails = この手は例外で、数えると{ $fu }符です。
