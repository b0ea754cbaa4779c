### What a lesson's cards draw, and the ways between them. Their own words are in lessons.ftl.

## Paging

back-to-question = 問題に戻る
back-to-answer = 答えに戻る
for-the-versed = 少し知っている人向け
for-the-new = 牌に不慣れな人向け

## Reading the tiles

reading-tiles = 牌の読み方
reading-tiles-words = 数牌は3種類で、それぞれ1から9まで。風牌と三元牌に数はありません。角の印でどの牌か分かります。
keep-tile-marks = この印をいつも表示する
figure-man = 萬子（マンズ）
figure-pin = 筒子（ピンズ）
figure-sou = 索子（ソーズ）：1は鳥の絵
figure-winds = 風牌
figure-dragons = 三元牌

## Figures

figure-cycle = { $title }の順番：{ $names }
figure-last-tile = 最後にツモる牌
figure-replacement = カンの後に引く牌
figure-dragon-triplet = 三元牌の刻子
figure-any-dragon = 同じ三元牌を3枚。どれか1組で役になります。
figure-closed = 門前の手
figure-other-closed = その他の門前
figure-other-open = その他の鳴いた手
figure-ron-price = ロンなら
figure-discarder = 捨てた人
figure-winner = アガった人
figure-step-dealer = 親か子か
figure-step-han = 翻を数える
figure-step-fu = 符を決める
figure-step-price = 点数を思い出す
figure-step-honba = 本場を足す
figure-sum-fu = { $fu }符×4
figure-sum-han = 1翻ごとに×2（ここでは{ $han }翻）
figure-sum-ron = 子のロンは×4
figure-sum-round = 100点単位に切り上げ
figure-some-sets = あるセットのみ
figure-ready = { $count }人テンパイ
figure-each-pays = 残りの{ $payers }人が各
