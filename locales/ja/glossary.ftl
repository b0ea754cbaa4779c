### Terms that a player can tap: a name, and one sentence. The yaku are in yaku.ftl.

term-yaku = 役
about-yaku = 翻が付く手の形や状況のことで、アガるには1つ以上必要です。
term-han = 翻
about-han = 役とドラの合計で、満貫未満では1翻ごとに点数が約2倍になります。
term-fu = 符
about-fu = 刻子・雀頭・待ち・アガリ方に付く点で、4翻以下の手の点数を左右します。
term-dora = ドラ
about-dora = 表示牌の次の牌で、1枚につき1翻ですが役にはなりません。
term-indicator = 表示牌
about-indicator = この次の牌がドラで、9の次は1、北の次は東、中の次は白です。
term-ura = 裏ドラ
about-ura = リーチしてアガったときだけ、表示牌の下の牌が示す追加のドラです。
term-red-five = 赤ドラ
about-red-five = 赤い5の牌で、ドラと同じく1枚につき1翻です。
term-kita = 抜きドラ
about-kita = 三人麻雀で、北を抜いて1枚補充します。ドラと同じく1枚1翻ですが、役にはなりません。
term-three-players = 三人麻雀
about-three-players = 三麻（サンマ）。二萬から八萬がなく、一萬の次は九萬です。チーはなく、ツモで払う人は一人減ります。
about-indicator-of-three = 次の牌がドラです。一萬の次は九萬、9の次は1、北の次は東、中の次は白です。
about-rinshan-of-three = カンか北抜きのあとに引いた牌でアガる役です。
term-honba = 本場
about-honba = 連荘や流局で増え、1本につきロンは{ $ron }点、ツモは1人{ $tsumo }点ずつ加えます。
term-dealer = 親
about-dealer = 東家のことで、アガると子の約1.5倍をもらい、子のツモには約2倍を払います。
term-ron = ロン
about-ron = 他家の牌でのアガリで、その人が1人で全額を払います。
term-tsumo = ツモ
about-tsumo = 自分で引いた牌でのアガリで、ほかの全員が分けて払います。
term-riichi = リーチ
about-riichi = 門前でテンパイしたとき1000点を出して宣言する、1翻の役です。
term-round = 場風
about-round = 全員に共通の風で、刻子なら1翻、雀頭なら符が付きます。
term-seat = 自風
about-seat = 自分の席の風で、刻子なら1翻、雀頭なら符が付き、東家は親です。
term-kan = カン
about-kan = 同じ牌4枚の面子で、符は刻子の4倍です。
term-closed = 門前
about-closed = 他家の捨て牌を鳴いていない手のことで、ロンや暗槓では崩れません。
term-open = 鳴いた手
about-open = チー・ポン・明槓をして、その面子を表向きにさらした手です。
term-run = 順子
about-run = 同じ種類で数が連続する3枚の面子で、符は付きません。
term-triplet = 刻子
about-triplet = 同じ牌3枚の面子で、暗刻や1・9・字牌ほど符が高くなります。
term-pair = 雀頭
about-pair = 4つの面子のほかに必要な、同じ牌2枚の組です。
term-wait = 待ち
about-wait = アガリ牌で完成する、最後の未完成の形のことです。
term-terminal = 1・9牌
about-terminal = 数牌の1と9のことで、老頭牌ともいいます。
term-honour = 字牌
about-honour = 4種類の風牌と、3種類の三元牌のことです。

## Waits

term-two-sided = 両面待ち
about-two-sided = 連続する2枚の両側を待つ形で、符は付きません。
term-closed-wait = カンチャン待ち
about-closed-wait = 順子の真ん中を待つ形で、2符です。
term-edge-wait = ペンチャン待ち
about-edge-wait = 1・2で3を、8・9で7を待つ形で、2符です。
term-two-pairs = シャンポン待ち
about-two-pairs = 2つの対子のどちらかが刻子になるのを待つ形で、符が付くのは刻子だけです。
term-single-wait = 単騎待ち
about-single-wait = 雀頭になる1枚を待つ形で、七対子以外では2符です。

## Limits. $ron is a non-dealer's ron, and $dealer the dealer's.

about-mangan = 5翻、40符以上の4翻、70符以上の3翻で、ロンは子{ $ron }点、親{ $dealer }点です。
about-mangan-kiriage = 5翻、30符以上の4翻、60符以上の3翻で、ロンは子{ $ron }点、親{ $dealer }点です。
about-haneman = 6〜7翻で、ロンは子{ $ron }点、親{ $dealer }点です。
about-baiman = 8〜10翻で、ロンは子{ $ron }点、親{ $dealer }点です。
about-sanbaiman = 11〜12翻で、ロンは子{ $ron }点、親{ $dealer }点です。
about-sanbaiman-no-kazoe = 11翻以上で、ロンは子{ $ron }点、親{ $dealer }点です。
about-yakuman = 役満の役か13翻以上で、ロンは子{ $ron }点、親{ $dealer }点です。
about-yakuman-no-kazoe = 役満の役でだけ成立し、ロンは子{ $ron }点、親{ $dealer }点です。
