### The score table, the references and the calculator.

score-table = 点数表
drill-the-table = 点数表を練習
han-from = { $han }翻〜
only-true-yakuman = 役満役のみ
table-ron-of-three = 三麻でもロンの点数は同じですが、1本場は{ $honba }点です。
table-tsumo-of-three = 三麻でも各自の支払いは同じですが、払うのは二人だけです。満貫の収入は{ $of_four }点ではなく{ $total }点になります。
four-players-only = 四人麻雀のみ
examples-of-four = 例は四人麻雀の手です。役と符の数え方は三麻でも同じです。
limits = 満貫以上
groups = 刻子と槓子
simples = 2〜8
terminals = 1・9・字牌
open-triplet = 明刻
concealed-triplet = 暗刻
open-han = { $closed }（鳴くと{ $open }）
closed-only = { $han }（門前のみ）

## The calculator

calculator = 点数計算
notation = 牌姿の入力・貼り付け
notation-help = 例：123m67p88s [666z] 暗槓 4444z +0p（かっこは鳴き、0は赤5）
read = 読み込む
clear = クリア
add-to = 追加先
hand = 手牌
dora = ドラ
ura = 裏
tiles = 牌
next-five-red = 次の5を赤にする
remove = { $tile }を取り除く
tiles-to-go = あと{ $count }枚。アガリ牌は最後に入力します。
tap-lowest = 鳴いた面子の一番小さい牌をタップします。
tap-indicator = ドラではなく表示牌をタップします。
no-room-in-hand = 手牌はそろっています。手牌の牌をタップすると取り除けます。
no-room-for-meld = 鳴きやカンには3枚分の空きが必要です。手牌の牌をタップして取り除いてください。
no-room-for-indicator = 表示牌は5枚までです。表示牌をタップすると取り除けます。
not-ready = この13枚はテンパイしていません。
waits = 待ち
impossible = この手はあり得ません。
situation = 状況役
fewer-honba = 本場を減らす
more-honba = 本場を増やす
fewer-kita = 抜いた北を減らす
more-kita = 抜いた北を増やす
tiles-to-go-winning-set = あと{ $count }枚。アガリ牌はそのままです。
change-winning-tile = アガリ牌を変える
make-winning = { $tile }をアガリ牌にする
tap-winning-tile = アガリ牌にする牌をタップします。
calculator-dora = ドラ表示牌
calculator-ura = 裏ドラ表示牌
calculator-backspace = 1つ消す
calculator-undo = 元に戻す
calculator-new-hand = 別の手なので、場風と自風だけ残しました。「元に戻す」でほかの条件も戻せます。
calculator-details = 詳しく
calculator-no-yaku = 役なし
calculator-drill = 似た手を練習
calculator-see-in-table = 点数表で見る。

## The references

sheets = 早見表
sheet-payments = 点数
sheet-fu = 符
sheet-yaku = 役
fu-shortcuts = 早見のコツ
fu-in-full = 符の数え方
fu-examples = 例
fu-example-winds = { $round }・{ $seat }
yaku-of-han = { $han }翻役
yaku-of-yakuman = 役満

## The Tools tab

tools-calculator-detail = 牌をタップするか貼り付けると、点数がわかります。
tools-sheets = 早見表と点数表
tools-sheets-detail = 点数、符、役
tools-fu = 符計算
tools-yaku = 役の一覧
open-link-field = Zanku のリンクを貼り付け
open-link-button = 開く
open-link-why = リンクがこのアプリではなくブラウザで開くときは、ここに貼り付けると自分の記録で解けます。
open-link-none = Zanku のリンクが見つかりません。「#/」を含むリンク全体を貼り付けてください。

## The cheat sheet

cheat-sheet = 早見表
sheet-summary = 早見表
sheet-ron-and-tsumo = ロン、ツモの順
sheet-fu-by-win = ロン{ $ron }・ツモ{ $tsumo }
sheet-count-fu = カンや重い刻子があれば符を数えます。
sheet-other-fu = 副底は20符。門前ロンは10符、ツモ、カンチャン・ペンチャン・単騎、役牌の雀頭は各2符（連風牌は{ $double_wind }符）。10符単位に切り上げます。
