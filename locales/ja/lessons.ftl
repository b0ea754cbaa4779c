### The words of the files in lessons/. docs/COURSE.md lists the numbers that a card may name, and how to mark a term.

card-test = 助けなしで解いてみましょう。制限時間はありません。「ヒント」を押した問題は、正解に数えません。合格すれば、この章のレッスンはすべて合格になります。

## Unit 1

unit-big-hands = 満貫以上
unit-about-big-hands = まずは大きな手の5つの点数から

lesson-mangan = 大きな手は点数が決まっている
card-mangan-1 = 手の大きさは[翻](han)（ハン）で数えます。アガリに必要な[役](yaku)と、ボーナス牌の[ドラ](dora)の合計です。この手は役が3つと、金色のドラが2枚で{ $han }翻。しばらくは翻をこちらで数えます。
heading-mangan-2 = まずはこの3つ
card-mangan-2 = { $mangan_han }翻からは、翻だけで点数が決まります。捨て牌でアガる[ロン](ron)は、捨てた人が全額を払います。東家が[親](dealer)、ほかの3人が子。まずは子の点数です。
heading-mangan-3 = 満貫の何倍か
card-mangan-3 = [満貫](mangan)を基準に覚えましょう。跳満は1.5倍、倍満は2倍、三倍満は3倍、[役満](yakuman)は4倍です。最後の2つはめったに出ません。

lesson-big-dealer = 親は子の1.5倍
card-big-dealer-1 = [親](dealer)のアガリは子の1.5倍です。満貫なら{ $pay1 }点が{ $pay6 }点に。点数を言う前に、まず「親か子か」を確かめるくせをつけましょう。

lesson-big-tsumo = ツモは3人で分けて払う
card-big-tsumo-1 = 自分で引いてアガるのが[ツモ](tsumo)です。子のツモは、親がロンの点数の半分、ほかの2人がそのまた半分ずつを払います。小さいほうから言って、満貫なら「{ $pay6 }」です。

lesson-big-all = 親のツモは「オール」
card-big-all-1 = 親の[ツモ](tsumo)は3人が同じ額を払います。その額は、子のツモの大きいほうの数字。満貫なら{ $pay1 }が「{ $pay6 }」になります。入力は数字だけです。

lesson-big-hands-test = テスト：満貫以上

## Unit 2

unit-common-rows = 30符と40符
unit-about-common-rows = 満貫未満の大半はこの2行

lesson-thirty = 30符の点数
card-thirty-1 = { $mangan_han }翻に届かない手では、手の形に付く[符](fu)も関係します。符で点数表の行を選び、翻で列を選びます。ほとんどの手は{ $fu1 }符か{ $fu3 }符。符も、しばらくはこちらで数えます。
heading-thirty-2 = 4つの数字を丸暗記
card-thirty-2 = { $kiriage ->
    [on] 1翻ごとにほぼ2倍です。ただし{ $pay2 }の次は{ $pay3 }（ザンク）。その次は、このルールでは[満貫](mangan)に切り上げて{ $pay4 }です。声に出して2回唱えましょう。
    *[off] 1翻ごとにほぼ2倍です。ただし{ $pay2 }の次は{ $pay3 }（ザンク）、その次は[満貫](mangan)に少し足りない{ $pay4 }。声に出して2回唱えましょう。
    }

lesson-forty = 40符の点数と満貫の壁
card-forty-1 = [符](fu)が増えると、点数も少し上がります。この行はぴったり倍々。{ $pay1 }さえ覚えれば、あとの2つは自然に出てきます。
heading-forty-2 = 倍々は満貫で止まる
card-forty-2 = { $pay3 }を倍にすると[満貫](mangan)を超えるので、{ $pay4 }点で止まります。{ $han4 }翻は、{ $fu4 }符以上ならすべて満貫です。

lesson-dealer-ron = 親のロン
card-dealer-ron-1 = [親](dealer)は子の約1.5倍ですが、端数がずれるので、この行も暗記します。{ $pay5 }の次は{ $pay6 }、その倍が{ $pay7 }です。
heading-dealer-ron-2 = 見覚えのある数字
card-dealer-ron-2 = { $pay1 }、{ $pay2 }は、最初に覚えた行にもありましたね。親の{ $fu1 }符は、この2つから始まります。次が{ $pay3 }で、{ $han4 }翻は親の[満貫](mangan)です。

lesson-tsumo-thirty = 30符のツモ
card-tsumo-thirty-1 = [ツモ](tsumo)は満貫のときと同じで、ロンの半分と、そのまた半分。端数は100点単位に切り上げます。{ $pay1 }なら半分が{ $dealer5 }、その半分が{ $child5 }で「{ $pay5 }」です。

lesson-tsumo-forty = 40符のツモ
card-tsumo-forty-1 = ここも半分、そのまた半分で、端数は切り上げ。{ $pay1 }なら「{ $pay5 }」です。満貫の手前までは、大きいほうの数字が次の[ツモ](tsumo)の小さいほうになる、しりとりです。

lesson-dealer-tsumo = 親のツモ
card-dealer-tsumo-1 = 新しく覚える数字はありません。子の[ツモ](tsumo)の大きいほうを、3人から受け取るだけです。{ $pay1 }なら「{ $pay5 }」。
heading-dealer-tsumo-2 = 次の行も同じ
card-dealer-tsumo-2 = ここも大きいほうを取って、{ $pay2 }なら「{ $pay6 }」。これで、翻と[符](fu)さえ分かれば、ほとんどのアガリの点数が言えます。

lesson-common-rows-test = テスト：30符と40符

## Unit 3

unit-counting-han = 翻を数える
unit-about-counting-han = ドラと、よく出る役

lesson-dora = ドラは表示牌の次
card-dora-1 = 山で表になっている牌は[表示牌](indicator)で、同じ種類の次の数が[ドラ](dora)です。手の中に1枚あるごとに1翻。この手には、金色の2枚があります。
heading-dora-whole-hand = 手牌のすみずみまで
card-dora-whole-hand = 枠の付いたアガリ牌も、1枚を横に倒した、ポンやチーの牌も手のうちです。そこにあるドラも忘れずに数えましょう。この手は3枚です。
heading-dora-2 = 最後まで行ったら最初へ
card-dora-2 = 9の次は1に戻ります。[字牌](honour)は2つの輪で覚えましょう。風牌は東→南→西→北→東、三元牌は白→發→中→白です。

lesson-more-dora = 赤ドラと裏ドラ
card-more-dora-1 = 多くの卓では[赤ドラ](red-five)を使います。赤い5は1枚につき1翻。この手のように5がドラなら、赤い5は1枚で2翻です。
heading-more-dora-2 = リーチなら裏ドラも
card-more-dora-2 = [リーチ](riichi)棒を出して宣言してからアガると、表示牌の下の牌もめくれます。その次の牌が[裏ドラ](ura)です。ドラ・赤・裏をまとめて数えましょう。

lesson-first-yaku = リーチ・ツモ・タンヤオ
card-first-yaku-1 = 鳴いていない手を[門前](closed)、ポンやチーをした手を[鳴いた手](open)といいます。ロンでは門前は崩れません。次の3つは門前だけの役で、画面の表示で分かります。役を足してから、ドラを足しましょう。
heading-first-yaku-2 = 2から8だけ
card-first-yaku-2 = [1・9牌](terminal)も字牌もなければ[](tanyao)です。{ $kuitan ->
    [on] 鳴いても成立します。
    *[off] このルールでは門前に限ります。
    }なお、鳴いた手はツモでも翻が増えません。

lesson-value-tiles = 役牌
card-value-tiles-1 = 同じ牌3枚の組を[刻子](triplet)といいます。白・發・中の刻子は、鳴いても1翻。鳴いた手でいちばんよく使う役です。
heading-value-tiles-2 = 役になる風は2つだけ
card-value-tiles-2 = 風牌の刻子が役になるのは、自分の[自風](seat)か、全員に共通の[場風](round)だけ。それ以外の風は「オタ風」といい、役になりません。
heading-value-tiles-3 = 風は手の上に出ています
card-value-tiles-3 = 場風と自風は、いつも手の上に表示されます。この手はどちらも東なので、東の刻子は2回数えて{ $han }翻。いわゆる「ダブ東」です。

lesson-pinfu = 平和を見分ける
card-pinfu-1 = [](pinfu)の条件は4つ。門前であること。4組とも[順子](run)（連続する3枚）であること。[雀頭](pair)が役牌、つまり三元牌・自風・場風でないこと。そして[待ち](wait)が[両面](two-sided)であることです。
heading-pinfu-wait = 平和になる待ちは1つだけ
card-pinfu-wait = アガリ牌で完成する最後の部分が[待ち](wait)です。矢印の先がアガリ牌。平和になるのは、連続する2枚の両側を待つ、いちばん上の形だけです。
heading-pinfu-2 = 同じ順子が2組
card-pinfu-2 = [](iipeikou)は、牌を順に並べると連続する牌が2枚ずつ並んで見えます。[](pinfu)と一緒に付くことが多く、見落としやすい役です。

lesson-two-han = 対子と刻子の役
card-two-han-1 = ふつうの手は、3枚の組（面子）4つと[雀頭](pair)でできています。[](chiitoitsu)は例外で、2枚の組（対子）が7つ。ドラが乗れば必ず2枚なので、表示牌をよく見ましょう。
heading-two-han-2 = 刻子を集める役
card-two-han-2 = 3枚とも自分で引いた[刻子](triplet)が暗刻です。ポンやロンでできたものは含みません。同じ牌4枚の[カン](kan)も刻子として数えます。この2つの役は複合します。

lesson-open-han = 鳴くと下がる役
card-open-han-1 = [順子](run)で作る役には、[鳴く](open)と1翻下がるものがあります。これが「喰い下がり」です。役と関係のない部分を鳴いても下がります。
heading-open-han-2 = 端に寄せる役
card-open-han-2 = どの面子にも雀頭にも、[1・9牌](terminal)か字牌が入る形です。字牌がなければ[](junchan)で、[](chanta)とは重ねて数えません。どちらも喰い下がります。

lesson-flushes = 染め手
card-flushes-1 = [](honitsu)と[](chinitsu)は、どちらか一方だけを数えます。どちらも[鳴く](open)と1翻下がります。役牌の刻子が一緒に付いていないかも確かめましょう。

lesson-counting-han-test = テスト：翻を数える

## Unit 4

unit-fu-patterns = パターンで決める符
unit-about-fu-patterns = 足し算なしで符が分かる

lesson-closed-open = 門前ロンは40符、鳴いたら30符
card-closed-open-1 = 慣れた人は[符](fu)をいちいち足さず、パターンで決めます。この手のような[門前](closed)のロンは、たいてい{ $fu }符。平和と七対子は、あとのレッスンで扱います。
heading-closed-open-2 = ツモと鳴いた手
card-closed-open-2 = 同じ手でも[ツモ](tsumo)なら、たいてい{ $fu }符です。[鳴いた手](open)は、ロンでもツモでも同じくこの符になります。
heading-closed-open-3 = 対々和は例外
card-closed-open-3 = 刻子には符が付きます。[](toitoi)は刻子が4つもあるので、鳴いていても、たいてい{ $fu }符です。

lesson-pinfu-fu = 平和はロン30符、ツモ20符
card-pinfu-fu-1 = [](pinfu)のロンは必ず{ $fu }符で、ふつうの門前のロンより10符低くなります。行を選ぶ前に、平和かどうかを確かめましょう。
heading-pinfu-fu-2 = 平和ツモ
card-pinfu-fu-2 = 平和の[ツモ](tsumo)は必ず{ $fu4 }符。点数はもう知っています。{ $fu4 }符{ $han4 }翻は{ $fu1 }符{ $han1 }翻と同じ。「符が2倍なら1翻ぶん」は、表のどこでも成り立ちます。

lesson-seven-pairs = 七対子は25符
card-seven-pairs-1 = [](chiitoitsu)は、ロンでもツモでも必ず{ $fu1 }符です。子は{ $pay1 }から倍々。親はそのちょうど1.5倍です。
heading-seven-pairs-2 = ツモはいつもの半分
card-seven-pairs-2 = [ツモ](tsumo)は門前ツモの1翻を足してから、いつもどおり半分、そのまた半分。この手は{ $pay1 }なので「{ $pays }」です。親なら、大きいほうの数字の「オール」です。

lesson-whole-hand = 最初から最後まで自分で
card-whole-hand-1 = 手順はいつも同じです。まず親か子か。次に[翻](han)を数え、{ $mangan_han }翻以上ならそこで終わり。届かなければ、[符](fu)をパターンで決めます。この手は平和のロンなので{ $fu }符です。
heading-whole-hand-2 = 5つのパターン
card-whole-hand-2 = 上から順に見て、最初に当てはまるものを使います。

lesson-fu-patterns-test = テスト：パターンで決める符

## Unit 5

unit-full-fu = 符をきちんと数える
unit-about-full-fu = 待ち・刻子・雀頭・カン

lesson-waits = 5種類の待ち
card-waits-1 = パターンには例外もあるので、[符](fu)の中身を学びましょう。まずは[待ち](wait)。その形を完成させる牌が1種類なら符が付き、2種類なら付きません。

lesson-triplets = 刻子の符は倍々
card-triplets-1 = 順子に符はなく、[刻子](triplet)には付きます。基本はポンした2〜8の刻子。自力でそろえた暗刻なら2倍、[1・9牌](terminal)や[字牌](honour)ならさらに2倍です。
heading-triplets-2 = ロンでできた刻子は明刻
card-triplets-2 = [ロン](ron)で完成した刻子は、他家の牌を使うので、ポンと同じ明刻として数えます。この手なら{ $triplet_fu }符。手は門前のままです。ツモで完成すれば暗刻です。

lesson-pairs = 雀頭の符
card-pairs-1 = 刻子なら役になる牌、つまり三元牌・[自風](seat)・[場風](round)が[雀頭](pair)のときは{ $pair_fu }符です。それ以外の雀頭に符は付きません。
heading-pairs-2 = 連風牌の雀頭
card-pairs-2 = 東場の親にとって、東は自風でも場風でもあります。この連風牌の雀頭は卓によって扱いが違い、今のルールでは{ $pair_fu }符です。

lesson-adding-up = 足して切り上げる
card-adding-up-1 = 基本は{ $base_fu }符。[門前](closed)のロンなら{ $closed_ron_fu }符を加え、刻子・雀頭・待ちを足して、10符単位に切り上げます。{ $sum }符なら{ $fu }符。
heading-adding-up-2 = 数えるのはこんなとき
card-adding-up-2 = [ツモ](tsumo)は{ $tsumo_fu }符（平和を除く）。この手は{ $sum }符を切り上げて{ $fu }符と、パターンより上がります。これが「テンパネ」。刻子が2つ以上あるか、1・9・字牌の刻子があれば数えましょう。
heading-adding-up-3 = 鳴いた手の最低ライン
card-adding-up-3 = [鳴いた手](open)のロンで何も付かないと{ $base_fu }符のままですが、{ $open_pinfu_fu }符を足して{ $fu }符に切り上げる決まりです。これより低いのは、平和ツモと七対子だけです。

lesson-kans = カンは刻子の4倍
card-kans-1 = [カン](kan)の符は、同じ刻子の4倍です。両端を伏せてあるのが暗槓で、門前は崩れません。横向きの牌があれば、重ねてあっても明槓です。カンのある手は、必ず符を数えましょう。
heading-kans-2 = カンでドラが増える
card-kans-2 = 誰かがカンをするたびに、[表示牌](indicator)が1枚増えます。ドラは表示牌ごとに数えます。リーチしていれば、裏ドラも同じだけ増えます。

lesson-two-readings = 2通りに読めたら高いほう
card-two-readings-1 = この手の3は、1・2の[ペンチャン](edge-wait)とも、4・5の[両面](two-sided)とも読めます。必ず点数の高いほうを取るのが決まりです。両面なら[](pinfu)が付き、符より1翻のほうが得です。
heading-two-readings-2 = 平和がなければ符を取る
card-two-readings-2 = 刻子があって平和にならない手では、同じ形を[ペンチャン](edge-wait)に取ります。待ちの{ $wait_fu }符で{ $sum }符となり、{ $fu }符に上がります。

lesson-full-fu-test = テスト：符をきちんと数える

## Unit 6

unit-rarer-rows = 50符以上
unit-about-rarer-rows = 知っている行から導く

lesson-fifty = 50符は25符の1翻上
card-fifty-1 = [符](fu)が2倍なら、1翻増えたのと同じです。{ $fu4 }符は、1翻足して七対子の行を見るだけ。{ $fu4 }符{ $han4 }翻は{ $fu1 }符{ $han1 }翻と同じです。親でもツモでも使えます。

lesson-doubled-rows = 60符・80符・100符
card-doubled-rows-1 = [符](fu)を半分にして、1翻足します。{ $fu4 }符{ $han4 }翻は{ $fu1 }符{ $han1 }翻と同じで、おなじみの{ $pay4 }です。
heading-doubled-rows-2 = 大きな符も同じ
card-doubled-rows-2 = ここも、符を半分にして1翻足すだけ。[カン](kan)がなければまず出ない行で、3翻あればもう満貫です。

lesson-odd-rows = 70符と、点数の計算式
card-odd-rows-1 = { $fu1 }[符](fu)は半分にできないので、子の{ $pay1 }と{ $pay2 }、親の{ $pay4 }と{ $pay5 }を覚えます。{ $han3 }翻からは満貫。ツモは、いつもの半分とそのまた半分です。
heading-odd-rows-2 = どのロンも出せる計算式
card-odd-rows-2 = 符を4倍し、さらに1翻ごとに2倍。これを子は4倍、親は6倍して、100点単位に切り上げます。{ $fu1 }符{ $han1 }翻なら{ $base1 }の4倍で{ $pay1 }。満貫を超えたら満貫です。

lesson-rarer-rows-test = テスト：50符以上

## Unit 7

unit-at-the-table = 卓での作法
unit-about-at-the-table = 本場・申告・ルールの違い

lesson-honba = 本場を足す
card-honba-1 = 流局や親のアガリのたびに、[本場](honba)が1つ増えます。まず手の点数を出し、1本につき{ $honba_ron }点を足して、合計を入力します。この手は2本場なので、{ $plain }が{ $pays }に。
heading-honba-2 = ツモは1人ずつに足す
card-honba-2 = [ツモ](tsumo)では3人で分けるので、1本につき1人{ $honba_each }点ずつ足します。2本場なら、「{ $plain }」が「{ $pays }」です。

lesson-saying = 点数の申告
card-saying-1 = 発声して、理牌した手を倒し、「{ $said }」と数字で申告します。子の支払いが先です。「[満貫](mangan)」だけでは申告になりません。声に出してから入力しましょう。
heading-saying-2 = 本場は「〜は〜」
card-saying-2 = [本場](honba)があるときは「{ $said }」と、元の点数と合計を続けて言います。リーチ棒は申告せず、そのまま受け取ります。入力するのは合計です。

lesson-house-rules = 卓によって違うルール
card-house-rules-1 = { $fu1 }符{ $han1 }翻と{ $fu2 }符{ $han2 }翻の{ $pay1 }を[満貫](mangan)とするのが「切り上げ満貫」。WRCの大会にはあり、ネットの天鳳にはないので、打つ前に確かめましょう。{ $kiriage ->
    [on] 今の設定では切り上げます。
    *[off] 今の設定では切り上げません。
    }
heading-house-rules-2 = 数え役満
card-house-rules-2 = { $kazoe ->
    [yonbaiman] 今のルールでは、役とドラで{ $yakuman_han }翻あれば[役満](yakuman)と同点の「四倍満」です。三倍満止まりの卓もあります。
    [on] 今のルールでは、役とドラで{ $yakuman_han }翻あれば「数え[役満](yakuman)」です。三倍満止まりの卓もあります。
    *[off] 今のルールでは、役とドラで{ $yakuman_han }翻あっても三倍満止まり。「数え[役満](yakuman)」とする卓もあります。
    }赤ドラ、喰いタン、連風牌の符も確かめましょう。

lesson-checking = 人の申告を確かめる
card-checking-1 = 点数は全員で確かめるもの。まず自分で計算し、合っていれば「支払う」、違えば「指摘する」で正しい点数を入力。多いのは[ドラ](dora)や[本場](honba)の見落としと、この手のような平和ツモ（{ $fu }符）の間違いです。

lesson-at-the-table-test = テスト：卓での作法

## Unit 8

unit-rarer-yaku = 珍しい役
unit-about-rarer-yaku = どんな手が出ても困らないために

lesson-lucky-yaku = 偶然の役
card-lucky-yaku-1 = アガったタイミングで付く役なので、手牌からは分かりません。ここでは手の上に表示します。[](double_riichi)は、リーチの代わりに数えます。
heading-lucky-yaku-2 = カンにまつわる役
card-lucky-yaku-2 = [カン](kan)から生まれる役が2つあります。[](rinshan)はツモなので、門前なら[](menzen_tsumo)も付きます。[](chankan)はロンです。

lesson-rare-yaku = めったに見ない形の役
card-rare-yaku-1 = この2つは必ずほかの役と複合します。[](shousangen)には三元牌の[刻子](triplet)2つが、[](honroutou)には対々和か七対子が付きます。チャンタは付きません。
heading-rare-yaku-2 = あと3つ
card-rare-yaku-2 = [](ryanpeikou)は七対子に見えますが、こちらのほうが高く、七対子や一盃口とは重ねません。あとの2つは[鳴いて](open)も下がりません。

lesson-yakuman = 役満を見分ける
card-yakuman-1 = [役満](yakuman)なら、ほかの役もドラも符も数えません。実戦で出会うのは、ほとんどがこの3つです。
heading-yakuman-2 = もっと珍しい役満
card-yakuman-2 = どれも点数は[役満](yakuman)。形を見て気づければ十分です。
heading-yakuman-3 = 一生に一度の役満
card-yakuman-3 = 卓で出会うことはまずありませんが、これも[役満](yakuman)です。

lesson-double-yakuman = ダブル役満
card-double-yakuman-1 = { $double_yakuman ->
    [on] 今のルールでは、特別な4つの形がダブル[役満](yakuman)で、点数は2倍です。
    *[off] 特別な4つの形をダブルとする卓もありますが、今のルールでは普通の[役満](yakuman)です。
    }まずはこの2つ。
heading-double-yakuman-2 = 役満が重なったら
card-double-yakuman-2 = 残りの2つです。また、1つの手に別々の[役満](yakuman)が重なることもあります。{ $stack_yakuman ->
    [on] 今のルールでは、それぞれの点数を足します。
    *[off] 今のルールでは、いちばん高い1つだけを数えます。
    }

lesson-rarer-yaku-test = テスト：珍しい役

## Unit 9

unit-speed = 実戦の速さ
unit-about-speed = 3人を待たせない

lesson-recall = 計算せずに思い出す
card-recall-1 = 実戦のアガリは、ほとんどが同じ顔ぶれです。九九のように口から出るまで繰り返しましょう。答えるたびに秒数が出るので、縮めていきましょう。遅くても正解は正解です。

lesson-routine = いつも同じ順で見る
card-routine-1 = 親か子か。翻を数え、{ $mangan_han }翻以上なら終わり。符はパターンで決め、[カン](kan)、複数の刻子、1・9・字牌の刻子があれば数える。最後に[本場](honba)。実戦では、テンパイしたら先に計算しましょう。

lesson-final-test = 修了テスト
card-final-test-1 = 本番と同じように、今のルールで最後まで自分で計算します。ヒントなし、1問ごとに制限時間があり、答え合わせは最後です。合格すると、ふだんの練習もヒントなしになります。

## Overtaking

unit-overtaking = 逆転条件
unit-about-overtaking = オーラスでまくるには

lesson-gap-ron = 点差を超える点数を
card-gap-ron-1 = [オーラス](all-last)では、何点必要かを先に考えます。相手以外（脇）からの[ロン](ron)なら、点差を超える点数が必要です。{ $gap }点差では{ $cheaper }だと同点止まりなので、1つ上の{ $need }が条件です。

lesson-gap-direct = 直撃は2倍
card-gap-direct-1 = 相手からのロンが[直撃](direct-hit)です。自分が増えた分だけ相手が減るので、点差の半分を超える点数で足ります。{ $gap }点差なら、{ $need }の直撃で{ $swing }点縮まって逆転です。

lesson-gap-tsumo = ツモは相手も払う
card-gap-tsumo-1 = [ツモ](tsumo)では、収入の合計に相手の支払いをもう一度足します。「{ $need }」なら収入が{ $won }、相手の支払いが{ $lost }。合わせて{ $swing }点縮まり、{ $gap }点差を逆転できます。
heading-gap-tsumo-2 = 親かぶり
card-gap-tsumo-2 = 相手が[親](dealer)なら支払いが大きいので、同じ「{ $need }」で{ $swing }点縮まります。自分が親のときは全員が同じ額を払うので、1人分の4倍だけ縮まります。

lesson-gap-table = 供託と本場でも縮まる
card-gap-table-1 = アガった人は、[供託](stick)のリーチ棒（1本{ $stick }点）を全部もらいます。直撃でも、半分にする前に点差から引きます。{ $gap }点差で供託が1本なら、{ $need }で足ります。
heading-gap-table-2 = 本場は相手も減らす
card-gap-table-2 = 相手が払う[本場](honba)の分も差は縮まります。1本につき、脇からのロンは{ $honba_by_ron }、ツモは{ $honba_by_tsumo }、直撃は{ $honba_by_direct }。先に点差から引き、本場を足す前の点数で答えます。

lesson-overtaking-test = テスト：逆転条件

## Three players

unit-three-players = 三人麻雀
unit-about-three-players = 天鳳と雀魂の三麻

lesson-three-tiles = 一萬の次は九萬
card-three-tiles-1 = [三人麻雀](three-players)には二萬から八萬、チー、北家がありません。役も符も点数表も同じですが、[表示牌](indicator)が一萬ならドラは九萬、九萬なら一萬になります。

lesson-kita = 抜いた北は1翻
card-kita-1 = 北は抜いて、1枚引き直せます。この[抜きドラ](kita)は[ドラ](dora)と同じく1枚1翻で、役にはなりません。抜いても[門前](closed)のままで、[](tanyao)も崩れません。
heading-kita-2 = 表示牌が西なら2倍
card-kita-2 = [表示牌](indicator)が西なら、抜いた北はドラにもなるので、この2枚で4翻です。手の中に残した北は抜きドラではなく、ただのオタ風です。

lesson-two-payers = 払うのは二人だけ
card-two-payers-1 = [ツモ](tsumo)の申告は四人のときと同じです。ただし子が一人少なく、その分は誰も払いません（ツモ損）。この{ $pays }の収入は{ $total }点です。
heading-two-payers-2 = 本場も小さくなる
card-two-payers-2 = [本場](honba)は一人{ $honba_each }点なので、[ロン](ron)では{ $honba_ron }点。この{ $plain }は{ $pays }になります。

lesson-three-players-test = テスト：三人麻雀
