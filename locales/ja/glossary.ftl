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

## The tiles

term-suit = 数牌
about-suit = 1から9までの数がある牌で、萬子・筒子・索子の3種類があります。
term-man = 萬子
about-man = 漢数字の下に赤い「萬」がある数牌です。
term-pin = 筒子
about-pin = 丸の数が数字を表す数牌です。
term-sou = 索子
about-sou = 竹の本数が数字を表す数牌で、1だけは鳥の絵です。
term-simple = 中張牌
about-simple = 数牌の2から8のことです。
term-wind = 風牌
about-wind = 東・南・西・北の4種類で、席や場の名前にもなります。
term-dragon = 三元牌
about-dragon = 白・發・中の3種類で、どれも刻子にすると役になります。
term-value-tile = 役牌
about-value-tile = 三元牌・自風・場風のことで、刻子なら役になり、雀頭なら符が付きます。
term-guest-wind = オタ風
about-guest-wind = 自風でも場風でもない風牌で、刻子にしても役になりません。

## The hand

term-group = 面子
about-group = 順子・刻子・槓子のことで、ふつうは4つの面子と雀頭でアガリになります。
term-call = 鳴き
about-call = 他家の捨て牌をチー・ポン・カンでもらうことで、その面子をさらし、門前ではなくなります。
term-chi = チー
about-chi = 左の人（上家）の捨て牌でだけできる、順子を作る鳴きです。
term-pon = ポン
about-pon = 他家の捨て牌で刻子を作る鳴きで、誰からでもできます。
term-concealed = 暗刻
about-concealed = 自分で引いた牌だけでそろえた刻子で、ロンで完成したものは明刻として数えます。
term-closed-kan = 暗槓
about-closed-kan = 自分で引いた4枚でするカンで、両端を伏せて置き、門前は崩れません。
term-open-kan = 明槓
about-open-kan = 手の中の3枚と他家の捨て牌でするカンです。
term-added-kan = 加槓
about-added-kan = ポンした刻子に4枚目を加えるカンで、明槓として数えます。
term-tenpai = テンパイ
about-tenpai = あと1枚でアガリの形になる状態です。
term-reading = 高点法
about-reading = 面子の分け方が何通りかあるとき、いちばん高くなる取り方で数える決まりです。

## Play

term-wall = 山
about-wall = 伏せて2段に積んだ牌のことで、ここから順に牌を引きます。
term-dead-wall = 王牌
about-dead-wall = 山の最後に残しておく14枚で、表示牌はここにあります。
term-discard = 捨て牌
about-discard = 手番の最後に、表向きで場に出す牌です。
term-deal-in = 放銃
about-deal-in = 捨てた牌でロンされることで、点数を1人で払います。
term-draw = 流局
about-draw = 誰もアガらないまま山がなくなり、その局が終わることです。
term-non-dealer = 子
about-non-dealer = 親以外の人、つまり南家・西家・北家のことです。
term-declaration = 点数申告
about-declaration = アガった人が点数を言うことで、ロンは1つの点数、子のツモは子・親の順、親のツモは「オール」を付けて言います。

## Counting

term-base-points = 基本点
about-base-points = 支払いのもとになる点で、満貫未満では符を4倍し、さらに1翻ごとに2倍します。
term-kan-dora = カンドラ
about-kan-dora = 誰かがカンをするたびにめくる表示牌が示す、追加のドラです。
term-limit = 満貫以上
about-limit = 高い手に決められた点数で、満貫から役満まであり、5翻からは符を数えません。

## Rules that differ between tables

term-kiriage = 切り上げ満貫
about-kiriage = 満貫にわずかに届かない30符4翻と60符3翻を、満貫として扱うルールです。
term-kuitan = 喰いタン
about-kuitan = 鳴いた手でもタンヤオを認めるルールです。
term-double-wind = 連風牌
about-double-wind = 自風でも場風でもある風牌で、刻子なら2翻、雀頭ならルールにより2符か4符です。
term-kazoe = 数え役満
about-kazoe = 13翻以上を役満の点数にするルールで、WRCでは四倍満と呼びます。
term-double-yakuman = ダブル役満
about-double-yakuman = 役満の2倍の点数で、ルールによって役満の複合や4つの特別な形に付きます。
term-pao = パオ
about-pao = 役満を確定させる牌を鳴かせた人が支払いの責任を負うルールで、このアプリでは扱いません。
term-nagashi = 流し満貫
about-nagashi = 捨て牌がすべて1・9・字牌で、鳴かれずに流局すると満貫になるルールで、このアプリでは扱いません。
term-renhou = 人和
about-renhou = 子が最初のツモより前にロンでアガる役で、このアプリでは扱いません。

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

term-all-last = オーラス
about-all-last = 南場の最後の局で、親が連荘しなければこの局で着順が決まります。
term-stick = 供託
about-stick = リーチのとき場に出す{ $points }点棒のことで、次にアガった人が全部もらいます。
term-direct-hit = 直撃
about-direct-hit = 追いかけている相手からのロンで、点数の2倍だけ差が縮まります。

open-in-glossary = 用語集で見る
