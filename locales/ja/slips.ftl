### What the coach says of a wrong answer. It asks; it does not accuse.

## The name of each habit

slip-dora-missed = ドラの見落とし
slip-red-five-missed = 赤ドラの見落とし
slip-ura-missed = 裏ドラの見落とし
slip-kita-missed = 抜きドラの見落とし
slip-one-man-indicator = 表示牌の一萬の読み違い
slip-indicator-as-dora = 表示牌をドラと数える
slip-indicator-wrap = 9→1などのドラの読み違い
slip-indicator-backwards = 表示牌の逆読み
slip-yaku-missed = 役の見落とし
slip-open-han-not-reduced = 喰い下がり忘れ
slip-open-tsumo-han = 鳴いた手にツモの1翻
slip-pinfu-granted = 付かない平和を数える
slip-pinfu-denied = 平和の見落とし
slip-poorer-reading = 安い取り方
slip-closed-ron-fu-missed = 門前ロンの10符忘れ
slip-closed-ron-fu-on-tsumo = ツモに門前の10符
slip-wait-fu-missed = 待ちの符忘れ
slip-wait-fu-added = 余分な待ちの符
slip-pinfu-tsumo-fu = 平和ツモを30符にする
slip-triplet-fu = 刻子の符の数え違い
slip-kan-fu = 槓子の符の数え違い
slip-ron-triplet-concealed = ロンの刻子を暗刻にする
slip-pair-fu = 雀頭の符の数え違い
slip-tsumo-fu-missed = ツモ符忘れ
slip-fu-not-rounded = 符の切り上げ忘れ
slip-open-ron-20-fu = 喰い平和形を20符にする
slip-seven-pairs-fu = 七対子を30符にする
slip-dealer-swapped = 親と子の取り違え
slip-order-swapped = ツモの申告順
slip-kiriage = 切り上げ満貫の有無
slip-honba-missed = 本場忘れ
slip-honba-share = 本場の足し方
slip-honba-as-300 = 三麻で1本場を300点と計算
slip-limit-missed = 満貫以上の見落とし
slip-limit-misjudged = 満貫以上の区切り
slip-total-for-split = ツモを合計で言う
slip-zeros = 0の数の違い
slip-neighbour-cell = 点数表の隣との取り違え
slip-yaku-granted = つかない役の数えすぎ
slip-wait-overlooked = 待ちの見落とし
slip-wait-invented = 待ちでない牌の選択
slip-change-ignored = 条件の変化の見落とし

## What an answer would have been right for

note-would-be = { $answer }は{ $cell }の点数です。
note-would-be-yakuman =
    { $count ->
        [2] { $answer }はダブル役満の点数です。
       *[other] { $answer }は{ $count }倍役満の点数です。
    }
note-before-honba = { $answer }は本場なしの{ $cell }です。本場も忘れていませんか？
note-no-hand = { $winner }で{ $answer }になる手はありません。
note-no-hand-honba = { $honba }本場の{ $winner }で{ $answer }になる手はありません。
note-right-under = { $presets }のルールなら正解です。
note-fits = それは{ $cell }の点数です。
note-han-short = { $han }翻足りません。
note-han-over = { $han }翻多いようです。
ask-slip = { $slip }ではありませんか？

## Dora. The player counted $seen of the $held that the hand has.

ask-dora = ドラの{ $tile }を見落としていませんか？
ask-some-dora =
    { $seen ->
        [0] ドラ{ $held }を見落としていませんか？
       *[other] ドラは{ $held }翻分あります。{ $seen }翻と数えていませんか？
    }
ask-ura = 裏ドラの{ $tile }を見落としていませんか？
ask-some-ura =
    { $seen ->
        [0] 裏ドラ{ $held }を見落としていませんか？
       *[other] 裏ドラは{ $held }翻分あります。{ $seen }翻と数えていませんか？
    }
ask-red-five = 赤ドラを見落としていませんか？
ask-some-red-fives =
    { $seen ->
        [0] 赤ドラが{ $held }枚あります。見落としていませんか？
       *[other] 赤ドラは{ $held }枚です。{ $seen }枚と数えていませんか？
    }
ask-kita = 抜いた北を見落としましたか？1枚で1翻です。
ask-some-kita =
    { $seen ->
        [0] 抜いた北{ $held }枚を見落としましたか？
       *[other] 抜いた北{ $held }枚のうち{ $seen }枚だけ数えましたか？
    }
ask-one-man-indicator = 二萬をドラと読みましたか？三麻では{ $shown }の次は{ $dora }です。
ask-indicator-itself = 表示牌をドラと数えていませんか？{ $shown }の次の{ $dora }がドラです。
ask-indicator-wrap = { $shown }の次は{ $dora }に戻ります。ドラを取り違えていませんか？
ask-indicator-backwards = 表示牌を逆に読んでいませんか？{ $shown }の次は{ $dora }です。

## Yaku

ask-yaku = { $yaku }を見落としていませんか？
ask-open-yaku = { $yaku }の喰い下がりを忘れていませんか？
ask-open-yaku-several = 2つの役の喰い下がりを忘れていませんか？
ask-open-tsumo = ツモの1翻を数えていませんか？付くのは門前だけです。
ask-pinfu-open = 平和と数えていませんか？鳴いた手には付きません。
ask-pinfu-granted = 平和と数えていませんか？{ $spoiler }なので付きません。
ask-pinfu-denied = 平和を見落としていませんか？順子4つで両面待ちと取れます。
ask-reading = 別の取り方をしていませんか？高くなる取り方を選びます。

## Fu

ask-closed-ron = 門前ロンの10符を忘れていませんか？
ask-closed-tsumo = 門前の10符を足していませんか？付くのはロンだけです。
ask-wait-missed = { $wait }の2符を忘れていませんか？
ask-wait-added = 待ちの符を足していませんか？{ $wait }は0符です。
ask-pinfu-tsumo = ツモ符を足していませんか？平和ツモは20符です。
ask-group = { $group }は{ $fu }符です。数え違えていませんか？
ask-some-triplet = 刻子は{ $fu }符です。どれかを数え違えていませんか？
ask-some-kan = 槓子は{ $fu }符です。どれかを数え違えていませんか？
ask-ron-triplet = { $tile }を暗刻と数えていませんか？ロンで完成した刻子は明刻です。
ask-tsumo-fu = ツモの2符を忘れていませんか？
ask-rounding = 符を切り上げましたか？{ $sum }符は{ $fu }符になります。
ask-open-ron = 20符で計算していませんか？鳴いた手のロンは最低30符です。
ask-seven-pairs = 七対子の符を切り上げていませんか？25符のままです。

## The table

ask-is-dealer = 子の点数にしていませんか？東家は親です。
ask-not-dealer = 親の点数にしていませんか？親は東家だけです。
ask-order = 順番が逆ではありませんか？子の支払いが先です。
ask-kiriage-on = 切り上げ満貫を忘れていませんか？
ask-kiriage-off = 満貫に切り上げていませんか？このルールでは切り上げません。
ask-honba = { $honba }本場の分を忘れていませんか？
ask-honba-ron = 本場の足し方は合っていますか？ロンは1本場につき{ $points }点です。
ask-honba-tsumo = 本場の足し方は合っていますか？ツモは1本場につき1人{ $points }点です。
ask-honba-of-four = 1本場を300点としましたか？三麻では{ $points }点です。
ask-past-limit = 倍々で計算していませんか？{ $count }は{ $limit }で止まります。
ask-short-of-limit = 満貫にしていませんか？{ $count }は満貫に届きません。
ask-which-limit = 満貫以上の区切りを取り違えていませんか？この手は{ $value }です。
ask-total = 合計を答えていませんか？ツモは1人ずつの支払いを言います。
ask-zeros = 数字は合っています。0の数が違いませんか？
ask-neighbour = 点数表の隣と取り違えていませんか？

slip-direct-hit-once = 直撃を2倍にしていない
slip-rival-share-missed = ツモで相手の支払いを忘れる
slip-dealer-share = 親かぶりの取り違え
slip-gap-honba-missed = 条件計算で本場を忘れる
slip-gap-honba-once = 相手が払う本場を忘れる
slip-sticks-missed = 供託の見落とし
slip-tie-as-enough = 同点で足りると考える

slip-paid-short = 支払い不足
slip-stick-comes-back = 余分な点棒
slip-change-miscounted = お釣りの間違い
slip-wrong-share = 親と子の支払いの取り違え
slip-honba-unpaid = 本場の払い忘れ
slip-honba-mispaid = 本場の支払い額の間違い
slip-draw-share = ノーテン罰符の間違い
