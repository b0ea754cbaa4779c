### The rules, as the app states them.

honba-rule = 1本場につきロンは{ $ron }点、ツモは1人{ $tsumo }点ずつ加えます。

## The same everywhere

fixed-yaku = 出題される手には必ず役があります（ドラは役ではありません）。東家が親です。
fixed-fu = 平和ツモは20符、七対子（4枚使い不可）は25符、符のない鳴いた手のロンは30符です。
fixed-rinshan = 嶺上開花にもツモの2符が付きます。
fixed-ron-triplet = ロンで完成した刻子は、符でも三暗刻・四暗刻でも明刻として扱います。
fixed-readings = 複数の取り方があるときは最も高いものを選びます。同点なら役満、翻、符の順です。
fixed-indicators = 表示牌が9なら1、北なら東、中なら白がドラです。
fixed-rounding = 支払いは1人ごとに100点単位へ切り上げます。
fixed-rounds = 出題は東場と南場です。天和・地和は計算できますが出題しません。
left-out = 供託のリーチ棒、包（パオ）、ダブロン、流し満貫、人和、ローカル役。

## With three players

three-tiles = 二萬から八萬を除いた108枚を使います。チーと北家はありません。
three-indicator = 表示牌が一萬ならドラは九萬、九萬なら一萬です。
three-kita = 抜いた北は1枚1翻で、役にはなりません。門前もタンヤオも崩れません。表示牌が西なら、さらにドラとしても数えます。
three-north-in-hand = 手の中の北はオタ風です。
three-pull = 北を抜いたあとのツモにも嶺上開花が付きます。北抜きで一発とダブルリーチは消え、抜いた北でのロンに槍槓は付きません。
three-tsumo = ツモの支払い額は同じで、払う人が一人減ります（ツモ損）。子の満貫は2000・4000で、合計6000点です。
three-honba = 1本場につき、ロンは200点、ツモは各100点を加えます。
red-fives-of-three = 筒子と索子に1枚ずつあり、1枚1翻です。
rinshan-of-three = カンか北抜きのあとに引いた牌でアガると1翻です。

## Each switch: its name, what it means when on and, if it changes a score, when off

when-on-kuitan = 鳴いてもタンヤオが付きます。
when-off-kuitan = タンヤオは門前だけです。

when-on-kiriage = 30符4翻と60符3翻を満貫に切り上げます。
when-off-kiriage = 30符4翻と60符3翻を切り上げません。

when-on-double-wind-fu = 自風かつ場風の雀頭は4符です。
when-off-double-wind-fu = 自風かつ場風の雀頭は2符です。

when-on-kazoe = 13翻以上は役満です。
kazoe-as-yonbaiman = 13翻以上は役満と同じ点数で、四倍満と呼びます。
when-off-kazoe = 13翻以上も三倍満です。

when-on-double-yakuman = 四暗刻単騎・国士十三面・純正九蓮・大四喜は2倍です。
when-off-double-yakuman = 単独で2倍になる役満はありません。

when-on-stack-yakuman = 複数の役満を合算します。
when-off-stack-yakuman = 最も高い役満1つだけを数えます。

when-on-red-fives = 各色に1枚ずつ。1枚につき1翻です。

when-on-ippatsu = リーチ後1巡以内のアガリに1翻。

when-on-double-riichi = リーチの代わりに2翻。

when-on-haitei = 最後の牌でのツモに1翻。

when-on-houtei = 最後の捨て牌でのロンに1翻。

when-on-ura = リーチのときだけ表示牌をめくります。

when-on-closed-kans = 両端を伏せます。門前のままです。

when-on-open-kans = 1枚を横向きにします。

when-on-added-kans = 横向きの牌に4枚目を重ねます。

when-on-kan-dora = 誰かがカンするたびに表示牌が増えます。

when-on-kan-ura = 増えた表示牌にも裏ドラがあります。

when-on-late-kan-dora = 明槓と加槓のカンドラは打牌後にめくります。

when-on-rinshan = 嶺上牌でのアガリに1翻。

when-on-chankan = 加槓された牌でのロンに1翻。

when-on-honba = 申告に含めます。

when-on-three-players = 二萬から八萬、チー、北家がありません。抜いた北は1枚につき1翻です。
when-off-three-players = 136枚すべてを使い、四人で打ちます。

## The fu reference

fu-rule-base = 副底の20符から始めます。
fu-rule-win = 門前ロンは10符、ツモは2符を足します。
fu-rule-wait = カンチャン・ペンチャン・単騎待ちは2符です。
fu-rule-pair = 三元牌・自風・場風の雀頭は2符です。
fu-rule-double-wind = このルールでは、連風牌（自風かつ場風）の雀頭は{ $fu }符です。
fu-rule-ron-triplet = 刻子と槓子の符を足します。ロンで完成した刻子は明刻として数えます。
fu-rule-rounding = 10符単位に切り上げます。
fu-rule-open-ron = 鳴いた手のロンで20符しかないときは、30符にします。
fu-rule-fixed = 平和ツモは20符のまま、七対子は常に25符です。
