### The words of the files in lessons/. docs/CONTRIBUTING.md says how to name a number and mark a term.

card-test = 手助けも制限時間もありません。「ヒント」を押した問題は正解に数えません。合格すれば、この章の全レッスンが合格になります。

## Unit 1

unit-ron = 卓につく準備1：ロン
unit-about-ron = 最初のレッスンから実際の手で

heading-ron = ロンは捨てた人が払う
card-ron = ほかの人の捨て牌でアガるのが[ロン](ron)。払うのは捨てた人だけです。東家を[親](dealer)、ほかを子といい、しばらくは子のアガリを扱います。
heading-thirty = まず4つの点数を覚える
card-thirty = 牌のそろえ方とボーナス牌で[翻](han)（ハン）、手の形で[符](fu)（フ）が決まります。多くは{ $fu1 }符。1翻増えるごとに点数は約2倍です。
heading-dora = ドラはボーナス牌
card-dora = [山](wall)で表になっている牌が[表示牌](indicator)。同じ種類の[数牌](suit)で、その次の数が[ドラ](dora)です。手の中に1枚あるごとに1翻増えます。
heading-dragons = アガるには役が必要
card-dragons = 翻が付く決まった形が[役](yaku)。ドラだけではアガれません。いちばん簡単な役は、[三元牌](dragon)の[刻子](triplet)（同じ牌3枚）です。
heading-open = 鳴いた手は30符
card-open = 横向きの牌は、ほかの人の捨て牌をもらう[鳴き](call)で作った組の印です。これがあれば[鳴いた手](open)で、たいてい{ $fu }符です。

heading-winds = 役になる風は2つ
card-winds = [自風](seat)の刻子は1翻、[場風](round)の刻子も1翻。両方を兼ねれば2翻です。自風と場風は、どの問題にも表示されます。
heading-tanyao = 2〜8だけなら1翻
card-tanyao = 1も9も、風牌も三元牌もない手は[](tanyao)です。{ $kuitan ->
    [on] 鳴いても成立します。
    *[off] 今のルールでは、鳴くと成立しません。
    }
heading-circles = 最後の次は最初に戻る
card-circles = 9の次は1なので、表示牌が9ならドラは1です。風牌と三元牌はまとめて[字牌](honour)といい、矢印の順に進みます。
heading-red-fives = 赤い5は1枚1翻
card-red-fives = 赤い5は[赤ドラ](red-five)で、表示牌に関係なく1枚につき1翻。その5がドラでもあれば、1枚で2翻です。

heading-riichi = リーチは1翻
card-riichi = 鳴いていない手を[門前](closed)といいます。門前であと1枚でアガれるとき、点棒を出して[リーチ](riichi)を宣言できます。これも役です。
heading-ura = リーチでアガるとドラが増える
card-ura = リーチしてアガると、表示牌の下の牌もめくります。その次の牌が[裏ドラ](ura)。ドラと裏ドラの両方を数えます。
heading-closed = 門前のロンは40符
card-closed = 横向きの牌を探しましょう。なければ門前です。門前のロンは、たいてい鳴いた手より符が高くなります。
heading-forty = 40符の点数
card-forty = { $fu1 }符は1翻で{ $pay1 }点。そこから1翻増えるごとに、ちょうど2倍になります。

heading-limits = 5翻からは符を数えない
card-limits = [満貫以上](limit)の大きな手は、点数が決まっています。{ $mangan_han }翻は[満貫](mangan)で{ $pay1 }点、6〜7翻は[跳満](haneman)で{ $pay2 }点です。
heading-cap = 倍々は満貫で止まる
card-cap = { $pay3 }点を2倍すると満貫を超えてしまいます。そこで{ $fu4 }符{ $han4 }翻は[満貫](mangan)止まりの{ $pay4 }点です。
heading-ippatsu = リーチしてすぐアガる
card-ippatsu = リーチ後、誰も鳴かず、自分が次に捨てる前にアガれば[](ippatsu)で1翻追加。問題では手牌の上に表示されます。

heading-wait = どの牌を待っていた？
card-wait = アガリ牌で完成する部分が[待ち](wait)です。今はいちばん上の形だけ覚えましょう。両側どちらの牌でもアガれる[両面待ち](two-sided)です。
heading-pinfu = 平和は1翻
card-pinfu = 数が連続する3枚が[順子](run)、同じ牌2枚の組が[雀頭](pair)。[](pinfu)の雀頭に、役牌（三元牌・自風・場風）は使えません。
heading-pinfu-ron = 平和のロンは30符
card-pinfu-ron = 平和のロンは、ほかの門前の手より10符低くなります。この表を上から見て、最初に当てはまる行を使いましょう。

heading-honba = 本場で少し増える
card-honba = 親がアガるか、誰もアガらないと、棒を置いて[本場](honba)を増やします。手の点数に1本につき{ $honba_ron }点を足し、合計を入力します。
heading-kan-dora = 表示牌が増えることもある
card-kan-dora = 誰かが同じ牌4枚を見せて[カン](kan)をするたびに、表示牌が1枚増えます。ドラは表示牌ごとに数えます。

## Unit 2

unit-tsumo = 卓につく準備2：ツモと親
unit-about-tsumo = 誰がいくら払い、どう申告するか

heading-tsumo = ツモは全員が払う
card-tsumo = 自分で引いた牌でアガるのが[ツモ](tsumo)。親がロンの点数の約半分、ほかの2人が約4分の1ずつを払います。
heading-tsumo-thirty = 半分、そのまた半分
card-tsumo-thirty = 半分にするたび、100点単位に切り上げます。{ $pay1 }なら親が{ $dealer5 }、子が{ $child5 }。小さいほうから「{ $pay5 }」と言います。
heading-closed-tsumo = 門前でツモなら1翻追加
card-closed-tsumo = この役は、ほかの役に足して数えます。この手はリーチと[](menzen_tsumo)で{ $han }翻。鳴いた手は、ツモでも翻が増えません。
heading-tsumo-fu = ツモはたいてい30符
card-tsumo-fu = ツモなら、門前でも鳴いた手でも、符はたいてい同じです。平和だけは例外で、あとのレッスンで扱います。

heading-tsumo-limits = 大きな手も分け方は同じ
card-tsumo-limits = 満貫以上も、半分とそのまた半分です。満貫の{ $pay1 }点なら、親が{ $dealer3 }点、ほかの2人が{ $child3 }点ずつ払います。
heading-honba-tsumo = 1本場につき1人100点
card-honba-tsumo = ツモでは、1本場につき3人が{ $honba_each }点ずつ多く払います。1本場なら「{ $plain }」が「{ $pays }」になります。

heading-dealer-thirty = 親のアガリは高い
card-dealer-thirty = アガった人が東家なら[親](dealer)のアガリで、点数は子の約1.5倍です。この4つは丸暗記しましょう。
heading-dealer-forty = 親の40符
card-dealer-forty = 親の{ $fu4 }符は{ $pay4 }、{ $pay5 }、{ $pay6 }です。最初のレッスンで見た覚えのある数字ですね。
heading-dealer-limits = 親の満貫と跳満
card-dealer-limits = 満貫以上では、親は子のちょうど1.5倍。満貫は{ $pay1 }点が{ $pay3 }点に、跳満は{ $pay2 }点が{ $pay4 }点になります。

heading-all = 親のツモは全員が同じ額
card-all = 親のツモでは、ほかの3人が同じ額を払います。「{ $pays }」と言い、入力するのは数字だけです。
heading-dealer-share = 大きいほうの数字を取る
card-dealer-share = 子のツモなら「{ $pay1 }」。親のツモでは、その大きいほうを全員が払うので「{ $pay5 }」です。
heading-all-limits = 大きな手でも同じ
card-all-limits = ここでも大きいほうの数字を取ります。親の満貫は「{ $pay3 }」、跳満は「{ $pay4 }」です。

heading-say-amounts = 点数は数字で言う
card-say-amounts = 「ロン」か「ツモ」と発声し、手牌を倒して、点数を略さずに言います。「満貫」などの名前だけでは足りません。
heading-say-honba = 本場があれば両方言う
card-say-honba = 「〜は〜」と、元の点数、本場込みの合計の順に言います。これからは答えを声に出しましょう。入力は合計だけです。

## Unit 3

unit-patterns = 卓につく準備3：残りのパターン
unit-about-patterns = 役を増やし、足し算なしで符を決める

heading-iipeikou = 同じ順子が2組
card-iipeikou = [](iipeikou)は見落としやすい役です。この6枚を順に並べると、連続する牌が2枚ずつ並んで見えます。
heading-three-runs = 順子3組で作る役
card-three-runs = どちらも門前なら2翻です。手のどこか1組でも鳴いていれば1翻になります。これが「喰い下がり」です。
heading-honitsu = 1種類の数牌と字牌
card-honitsu = [](honitsu)は門前で3翻、鳴くと2翻です。役牌の刻子があれば、その翻も別に足します。

heading-pinfu-tsumo = 平和のツモは20符
card-pinfu-tsumo = 平和のツモは、符がいちばん低いアガリです。平和と門前ツモが1翻ずつ付くので、必ず2翻以上になります。
heading-half-fu = 符が半分なら1翻下と同じ
card-half-fu = { $fu4 }符は、1翻引いて{ $fu1 }符の点数を使います。{ $fu4 }符{ $han4 }翻なら、{ $fu1 }符{ $han1 }翻と同じ点数です。

heading-chiitoitsu = 七対子は2翻
card-chiitoitsu = ふつうの手は、3枚の組（面子）4つと雀頭でできています。[](chiitoitsu)は例外で、2枚の組（対子）が7つ。2翻の役です。
heading-pairs-row = 七対子は25符
card-pairs-row = ロンでもツモでも、必ず{ $fu1 }符です。点数は1翻ごとに倍。ツモは、親でも子のロンの点数から求めます。

heading-toitoi = 全部刻子なら2翻
card-toitoi = 4つの面子がすべて刻子なら[](toitoi)です。鳴いて作ってもかまいません。
heading-ladder = 符はパターンで決める
card-ladder = 上から見て、最初に当てはまる行を使います。これで9割の手は、足し算なしで正しい符が分かります。

## Unit 4

unit-full-fu = 符をきちんと数える
unit-about-full-fu = パターンに当てはまらない手に

heading-why-count = パターンが外れることもある
card-why-count = 刻子が2つ以上ある手や、1・9・字牌の刻子がある手は、符を足して数えます。内訳は次のカードから。
heading-triplet-fu = 刻子の符
card-triplet-fu = 鳴いた刻子（明刻）は2符。3枚とも自分で引いた[暗刻](concealed)なら2倍です。1・9・字牌なら、それぞれさらに2倍になります。
heading-ron-triplet = ロンで完成した刻子
card-ron-triplet = ロンで完成した刻子は、ほかの人の牌を含むので明刻です。この手では{ $triplet_fu }符。手そのものは門前のままです。
heading-wait-fu = 狭い待ちは2符
card-wait-fu = その形を完成させる牌が1種類だけなら、[待ち](wait)に符が付きます。2種類あれば付きません。
heading-pair-fu = 役牌の雀頭は2符
card-pair-fu = 雀頭が三元牌・自風・場風なら{ $pair_fu }符です。{ $double_wind_fu ->
    [on] 自風と場風を兼ねる風牌なら4符です。
    *[off] それ以外の雀頭に符は付きません。
    }

heading-sum = 足して切り上げる
card-sum = 基本の{ $base_fu }符（副底）に、門前ロンの{ $closed_ron_fu }符と、刻子・雀頭・待ちの符を足します。10符単位に切り上げて、{ $sum }符なら{ $fu }符です。
heading-least = 鳴いた手は最低30符
card-least = この鳴いた手には、基本の{ $base_fu }符しかありません。このときは{ $open_pinfu_fu }符を足し、{ $fu }符に切り上げる決まりです。
heading-tsumo-adds = ツモは2符
card-tsumo-adds = ツモは、門前でも鳴いていても{ $tsumo_fu }符（平和を除く）。10符が付くのは門前ロンだけです。この手は{ $sum }符を切り上げて{ $fu }符。

heading-best-reading = 高くなる待ちを取る
card-best-reading = アガリ牌の3は、1・2にも4・5にも付きます。必ず高いほうを取るのが決まり。この手は4・5の両面待ちに取れば平和です。
heading-reading-fu = 平和がなければ符を取る
card-reading-fu = 刻子があると平和になりません。そこで、3は1・2に付いたと見ます。待ちの{ $wait_fu }符が増えて{ $sum }符、切り上げて{ $fu }符です。

heading-fifty = 符が2倍なら1翻上と同じ
card-fifty = { $fu4 }符は、1翻足して七対子の点数を使います。{ $fu4 }符{ $han4 }翻なら、{ $fu1 }符{ $han1 }翻と同じ点数です。

heading-kan-fu = カンの符は刻子の4倍
card-kan-fu = [カン](kan)の符は、同じ牌の刻子の4倍です。カンのある手はパターンに頼らず、必ず符を数えましょう。
heading-closed-kan = 両端が伏せてあれば暗槓
card-closed-kan = 4枚とも自分で引いたカンが暗槓です。両端を伏せて卓に出しますが、手は門前のままです。

## Unit 5

unit-more-yaku = さらに役と大きな手
unit-about-more-yaku = たいていの手で困らないために

heading-chanta = どの組にも1・9・字牌
card-chanta = すべての面子と雀頭に1・9・字牌が入れば[](chanta)です。字牌がなければ、代わりに[](junchan)を数えます。
heading-sanankou = 暗刻が3つ
card-sanankou = [](sanankou)は、自分で引いた牌だけの刻子が3つ。ロンで完成した刻子は数えません。残りの面子は鳴いてもかまいません。
heading-chinitsu = 1種類の数牌だけ
card-chinitsu = 字牌が1枚もなければ、[](honitsu)の代わりに[](chinitsu)を数えます。

heading-baiman = 8翻からは倍満
card-baiman = [倍満](baiman)は満貫の2倍で、子は{ $pay3 }点、親は{ $pay6 }点です。ツモなら、いつもどおりに分けます。

heading-last-tile = 最後の牌でアガる
card-last-tile = 山の最後の十四枚は、引かずに残します。その手前の最後の1枚でツモるか、最後の捨て牌でロンすると1翻増えます。
heading-double-riichi = 1巡目のリーチ
card-double-riichi = [](double_riichi)は2翻です。リーチの代わりに数えるので、両方を足してはいけません。
heading-rinshan = カンの直後にアガる
card-rinshan = カンをしたら、牌を1枚補充します。その牌でアガればツモアガリで、[](rinshan)の1翻が付きます。
heading-chankan = ほかの人のカンでアガる
card-chankan = ほかの人が、鳴いた刻子に4枚目を加えてカンしたとき、それが自分のアガリ牌ならロンできて、[](chankan)が付きます。

## Unit 6

unit-rarer-rows = 珍しい点数
unit-about-rarer-rows = 大半は知っている点数から導ける

heading-sixty = 60符は半分にする
card-sixty = 符を半分にして、1翻足します。{ $fu4 }符{ $han4 }翻は{ $fu1 }符{ $han1 }翻と同じで、おなじみの{ $pay4 }点です。
heading-eighty = 80符も100符も同じ
card-eighty = ここも、符を半分にして1翻足すだけです。どちらも3翻あれば、もう満貫です。

heading-seventy = 70符は丸暗記
card-seventy = ほかの符からは導けません。子は{ $pay1 }と{ $pay2 }、親は{ $pay4 }と{ $pay5 }と覚えましょう。3翻あれば満貫です。
heading-formula = どのロンも出せる計算式
card-formula = この手順で、どのロンも計算できます。親なら3番目を×6にします。{ $mangan_han }翻未満では、満貫を超えても満貫止まりです。

heading-kiriage = 切り上げ満貫のある卓
card-kiriage = { $fu1 }符{ $han1 }翻と{ $fu2 }符{ $han2 }翻を、親も子も満貫とする卓があります（[切り上げ満貫](kiriage)）。{ $kiriage ->
    [on] 今のルールでは切り上げます。
    *[off] 今のルールでは切り上げません。
    }

## Unit 7

unit-rarest = めったに出ない手
unit-about-rarest = 役満まで

heading-shousangen = 必ず複合する2つの役
card-shousangen = [](shousangen)には、三元牌の刻子の2翻も足します。[](honroutou)には対々和か七対子を足しますが、チャンタは数えません。
heading-three-alike = 3つそろえる役
card-three-alike = どちらも2翻で、鳴いても下がりません。
heading-ryanpeikou = 一盃口が2組
card-ryanpeikou = [](ryanpeikou)は、順に並べると七対子に見えますが、こちらのほうが高い役です。七対子や一盃口とは重ねて数えません。

heading-top-limits = いちばん上の2つの点数
card-top-limits = [三倍満](sanbaiman)は満貫の3倍、最高の[役満](yakuman)は4倍です。ツモなら、いつもどおりに分けます。
heading-thirteen = 13翻に届いたら
card-thirteen = { $kazoe ->
    [yonbaiman] 今のルールでは、ふつうの役とドラで{ $yakuman_han }翻以上あれば、役満と同じ点数の「四倍満」です。三倍満止まりの卓もあります。
    [on] 今のルールでは、ふつうの役とドラで{ $yakuman_han }翻以上あれば「数え役満」です。三倍満止まりの卓もあります。
    *[off] 今のルールでは、ふつうの役とドラで{ $yakuman_han }翻以上あっても三倍満止まりです。「数え役満」とする卓もあります。
    }

heading-common-yakuman = まず覚える3つの役満
card-common-yakuman = どれも、それだけで[役満](yakuman)です。ほかの役もドラも符も数えません。
heading-rarer-yakuman = もっと珍しい3つ
card-rarer-yakuman = どれも役満です。形を見て気づければ十分です。
heading-rarest-yakuman = 一生に一度の役満
card-rarest-yakuman = 卓では一度も出会わないかもしれませんが、これも役満です。

heading-double-yakuman = 特別な4つの役満
card-double-yakuman = { $double_yakuman ->
    [on] 今のルールでは、特別な4つの形はダブル役満で、点数は役満の2倍です。まずはこの2つ。
    *[off] 特別な4つの形を2倍の点数にする卓もありますが、今のルールではふつうの役満です。まずはこの2つ。
    }
heading-more-doubles = 残りの2つ
card-more-doubles = { $double_yakuman ->
    [on] 今のルールでは、この2つも役満の2倍の点数です。
    *[off] この2つも2倍にする卓がありますが、今のルールではふつうの役満です。
    }
heading-stacked-yakuman = 役満が2つ重なったら
card-stacked-yakuman = この手では、別々の役満が2つ同時にできています。{ $stack_yakuman ->
    [on] 今のルールでは、両方の点数を足します。
    *[off] 今のルールでは、1つ分だけを数えます。
    }

## Unit 8

unit-speed = 実戦の速さ
unit-about-speed = 3人を待たせない

heading-recall = 計算せずに思い出す
card-recall = アガリの大半はこの点数です。九九のように、すぐ言えるようにしましょう。毎回秒数が出ますが、遅くても正解は正解です。

heading-routine = いつも同じ順で見る
card-routine = どの手もこの順で見ます。{ $mangan_han }翻以上なら符は飛ばします。実戦では、アガリを待つ間に数え始めましょう。

heading-checking = 人の申告を確かめる
card-checking = 自分でも計算し、合っていれば「支払う」、違えば「指摘する」で正しい点数を入力。ドラ、本場、平和ツモの見落としに注意です。

card-final-test = 実戦と同じように、手牌から点数を出します。ヒントなし、制限時間は各問三十秒で、答え合わせは最後です。

## Unit 9

unit-overtaking = 逆転条件
unit-about-overtaking = 最後の局で何をアガればよいか

heading-gap = 点差を超える点数を
card-gap = [オーラス](all-last)で、1つ上の順位の相手と{ $gap }点差。相手以外（脇）からのロンなら、{ $cheaper }では同点止まり、{ $need }で逆転です。

heading-direct-hit = 直撃は2倍縮まる
card-direct-hit = 相手からのロンが[直撃](direct-hit)です。{ $gap }点差でも、自分が{ $need }点増えて相手が{ $need }点減るので、逆転できます。

heading-tsumo-swing = ツモは相手も払う
card-tsumo-swing = 「{ $need }」なら、自分は{ $won }点増え、相手は{ $lost }点減ります。2つを足した{ $swing }点だけ差が縮まります。
heading-rival-deals = 相手が親のとき
card-rival-deals = 親は大きいほうの額を払います。「{ $need }」なら、自分は{ $won }点増え、相手は{ $lost }点減るので、差は{ $swing }点縮まります。
heading-you-deal = 自分が親のとき
card-you-deal = 「{ $need }」なら、自分は{ $won }点増え、相手は{ $lost }点減ります。つまり、1人分の支払いの4倍だけ差が縮まります。

heading-gap-sticks = 供託の分を引く
card-gap-sticks = アガると、[供託](stick)のリーチ棒（1本{ $stick }点）も全部もらえます。その分を先に点差から引くと、ここでは{ $need }で足ります。
heading-gap-honba = 本場の分も引く
card-gap-honba = 1本場につき、直撃は{ $honba_by_direct }点、ツモは{ $honba_by_tsumo }点、脇からのロンは{ $honba_by_ron }点、差が縮まります。答えは本場を足す前の点数です。

## Unit 10

unit-three-players = 三人麻雀
unit-about-three-players = 天鳳や雀魂の三麻

heading-three-tiles = 一萬の次は九萬
card-three-tiles = [三人麻雀](three-players)では、萬子の二萬から八萬を使いません。そのため、表示牌が一萬ならドラは九萬です。

heading-kita = 抜いた北は1翻
card-kita = 三人麻雀では、北を抜いて1枚引き直せます。この[抜きドラ](kita)はドラと同じく1枚1翻で、抜いても役は崩れません。
heading-kita-dora = 抜いた北がドラになることも
card-kita-dora = 表示牌が西なので、ドラは北です。抜いた北は1枚で2翻になり、この2枚で4翻です。

heading-two-payers = 払うのは2人だけ
card-two-payers = ツモの申告は四人打ちと同じです。ただし、いない人の分は誰も払わないので、もらえる点数は減ります（ツモ損）。
heading-small-honba = 本場も小さくなる
card-small-honba = 三人麻雀のロンでは、1本場につき{ $honba_ron }点しか増えません。ツモは変わらず、1人{ $honba_each }点ずつです。

## Paying with sticks

unit-sticks = 点棒のやりとり
unit-about-sticks = 出し方、お釣り、流局
heading-stick-values = 点数は点棒で払う
card-stick-values = 卓では点棒で支払います。色はセットによって違うので、模様で覚えましょう。点棒は手渡しせず、卓に置きます。
heading-few-sticks = 動かす点棒は少なく
card-few-sticks = 本数が減るなら、大きい点棒を出してお釣りをもらいます。そのまま戻る点棒は出さず、リーチ用の{ $stick }点棒は残します。
heading-giving-change = アガった人がお釣りを出す
card-giving-change = アガったら、多く出された分をちょうど返します。皆が確かめられるよう、点棒をしまう前に渡しましょう。
heading-honba-markers = 自分の支払いと本場の目印
card-honba-markers = 申告から自分の分を選び、[本場](honba)の目印1本につきツモは{ $honba_each }点、ロンは{ $honba_ron }点を足します。目印は親に戻ります。
heading-riichi-sticks = 供託は支払い済み
card-riichi-sticks = 場の[供託](stick)は、自分のリーチ棒も含めてアガった人が全部もらいます。支払う額は増えません。
heading-draw-payments = 誰もアガらなかったら
card-draw-payments = [流局](draw)では、[テンパイ](tenpai)していない人がテンパイの人に合計{ $total }点を払います。本場は加えません。
