### Paying with sticks.

exercise-about-sticks = 支払いとお釣り
exercise-about-call = 合っているか確かめる
plain-sticks = 白点棒
plain-sticks-detail = 色ではなく模様で見分けます。
five-hundred-stick = 500点棒を使う

## The question

sticks-your-seat = あなた：{ $seat }
riichi-stick-count = 供託{ $count }本
sticks-dealt-in = { $winner }に放銃しました。申告は
sticks-tsumo = { $winner }のツモです。申告は
sticks-own-ron = { $payer }からロン。あなたの申告は
sticks-own-tsumo = あなたのツモです。申告は
sticks-draw = 流局で、あなたはノーテンです
sticks-you-owe = 支払いは{ $owed }点
sticks-they-owe = { $payer }の支払いは{ $owed }点
sticks-lays-down = { $payer }が出した点棒
sticks-you-lay = 出す点棒 { $points }
sticks-your-change = 渡すお釣り { $points }
your-tray = あなたの点箱
take-back = 1本戻す
pay = 支払う
give-change = お釣りを渡す
which-sticks = どの点棒を出しますか？
which-change = お釣りはいくら？

## The working

sticks-ron-share = 放銃者が{ $points }点を払います。
sticks-all-share = 全員が{ $points }点ずつ払います。
sticks-dealer-share = 親は{ $points }点を払います。
sticks-non-dealer-share = 子は{ $points }点を払います。
sticks-with-honba = 本場の{ $extra }点を足して{ $owed }点。
sticks-draw-share = ノーテンの{ $payers }人で{ $total }点を負担するので、1人{ $owed }点。
riichi-sticks-taken = 供託はアガった人のもので、支払いは増えません。
riichi-sticks-stay = 供託は場に残ります。
sticks-exactly = { $points }ちょうど
sticks-with-change = { $points }、お釣り{ $back }
sticks-paid = 支払い { $points }
sticks-change = お釣り { $points }
sticks-neatest = いちばんスマートな出し方
sticks-keeps-thousand = リーチ用の1000点棒を残すなら
sticks-moves-fewer = 動く点棒を減らすなら

## A miss

sticks-you-laid = 出した点棒 { $points }
review-laid = 出したのは{ $points }
sticks-short = { $points }点足りません。
sticks-over = { $points }点多すぎます。
sticks-comes-back = { $stick }点棒がお釣りでそのまま戻ってきます。
ask-dealers-share = 子の支払いと考えましたか？東家は親です。
ask-non-dealers-share = 親の支払いと考えましたか？それは東家だけです。
ask-honba-share = 本場の計算ですか？ロンは{ $ron }点、ツモは1人{ $each }点です。
ask-draw-share = テンパイの人数を数えましたか？
sticks-ready = テンパイ：{ $seats }
untimed = タイムなし
