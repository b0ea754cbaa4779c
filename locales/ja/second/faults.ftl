### Why a hand cannot be, cannot win or cannot be read.

fault-wrong-size = アガリは14枚です（槓子は3枚と数えます）。この手は{ $size }枚です。
fault-bad-meld = { $number }つ目の鳴きは、牌の組み合わせが正しくありません。
fault-fifth-copy = { $tile }が表示牌を含めて5枚以上あります。
fault-second-red-five = { $tile }は1枚しかありません。
fault-too-many-indicators = ドラ表示牌と裏ドラ表示牌は、それぞれ5枚までです。
fault-open-riichi = 鳴いた手ではリーチできません。
fault-ura-without-riichi = 裏ドラにはリーチが必要です。
fault-ippatsu-without-riichi = 一発にはリーチが必要です。
fault-first-turn-over = ダブルリーチ一発は、カンや海底・河底とは両立しません。
fault-flag-needs-win = { $flag }は{ $win }のときだけです。
fault-flags-clash = { $first }と{ $second }は両立しません。
fault-rinshan-without-kan = 嶺上開花には自分のカンが必要です。
fault-chankan-copy-in-sight = 槍槓では、アガリ牌の残り3枚は相手の刻子にあるはずです。
fault-not-first-draw = { $flag }は鳴きもリーチもない第一ツモだけです（親は天和、子は地和）。
fault-fifth-north = 表示牌と抜いた北を含めて、北が5枚以上あります。
fault-not-in-set = 三人麻雀に{ $tile }はありません。二萬から八萬は使いません。
fault-chi-with-three-players = 三人麻雀ではチーできません。
fault-no-north-seat = 三人麻雀に北家はありません。
fault-kita-with-four-players = 北を抜けるのは三人麻雀だけです。
fault-kita-in-first-turn = 北を抜くと、天和、地和、ダブルリーチの一発は成立しません。
fault-rinshan-without-kan-or-kita = 嶺上開花には、自分のカンか北抜きが必要です。
misfit-red-five-missing = このルールでは{ $tile }4枚のうち1枚が赤です。赤（{ $red }）で入力するまで、赤ドラに数えません。
misfit-red-five-not-in-set = このルールに赤ドラはありませんが、手牌にある分は数えます。
chombo-no-yaku = 役がありません。形は完成していますがアガれません（ドラは役ではありません）。
chombo-not-winning = アガリの形ではありません。4面子1雀頭、七対子、国士無双のいずれかが必要です。
no-yaku = 役なし

## Typed notation. $place counts characters from 1.

misread-too-long = 長すぎます。{ $limit }文字までです。
misread-no-tiles = 牌が入力されていません。
misread-unknown = { $place }文字目：「{ $letter }」は牌・色・鳴きのどれでもありません。
misread-red-without-five = { $place }文字目：赤にできるのは5だけです（r5 または 0）。
misread-no-suit = { $place }文字目：数字に色がありません。m・p・s・z を付けてください。
misread-no-digits = { $place }文字目：この色に対応する数字がありません。
misread-two-suits = { $place }文字目：この数字は、前の色と後ろの色のどちらとも読めます。
misread-no-such-honour = { $place }文字目：字牌は 1z〜7z です。
misread-plus-without-tile = { $place }文字目：+ の後にはアガリ牌を1枚だけ書きます。
misread-second-plus = { $place }文字目：アガリ牌はすでに指定されています。
misread-unclosed = { $place }文字目：かっこが閉じられていません。
misread-unopened = { $place }文字目：対応する開きかっこがありません。
misread-not-a-meld = { $place }文字目：鳴きになっていません。チーは連続する3枚、ポンは同じ3枚、カンは同じ4枚です。
misread-which-group = { $place }文字目：どちらの牌を鳴いたのか分かるように、片側に空白を入れてください。
misread-which-kan = { $place }文字目：暗槓・明槓・加槓のどれかを指定してください。
misread-only-tiles = { $place }文字目：ここには牌だけを書きます。
misread-two-wins = { $place }文字目：ロンとツモの両方が書かれています。
misread-which-winning-tile = { $place }文字目：どれがアガリ牌か分かるように、その前に + を付けてください。
misread-unmarked-kan = { $place }文字目：牌が多すぎます。{ $tile }の4枚がカンなら、その前に暗槓・明槓・加槓のどれかを書いてください。
misread-dora = { $place }文字目：ドラは牌姿には書きません。表示牌を別に入力してください。
remark-bracketed-kan = { $open } は明槓として読みました。暗槓は { $closed } と書きます。
