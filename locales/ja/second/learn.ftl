### The Learn tab, and what surrounds a lesson. The lessons' own words are in lessons.ftl.

learn-title = 学ぶ
lessons-passed = 合格 { $count }/{ $total }
unit-progress = 合格 { $done }/{ $total }
nothing-locked = どこから始めてもかまいません。もう知っている章は、まとめテストに合格すれば章全体が合格になります。
paused-lesson = 中断中：続きから
takes-minutes = 約{ $minutes }分

## A card

numbered-lesson = レッスン{ $number }
test-of-unit = 第{ $number }章のテスト
to-pass = { $total }問中{ $needed }問で合格
builds-on = 先に学ぶ：{ $lesson }
try-one = やってみる
start-test = テストを始める
han-span = { $from }〜{ $to }翻
worth-closed-only = { $han }翻・門前のみ
worth-less-open = { $closed }翻・鳴くと{ $open }翻
open-set-earns = 鳴いて{ $fu }符
concealed-set-earns = 自力で{ $fu }符

## The result

first-tries-needed = 合格ラインは、解き直しを除いて{ $needed }問です。
left-in-unit = { $count ->
    [0] この章は、あとはテストだけです。
    *[other] この章のレッスンは、あと{ $count }つです。
    }
after-unit = この章は修了です。
after-course = もう卓で自分で申告できます。これからは、ふだんの練習もヒントなしです。
after-failed-lesson = 説明を読み直して、もう一度。2回目はずっと楽です。
after-failed-test = 間違えたところのレッスンに戻るか、もう一度挑戦しましょう。
now-known = 覚えたこと
not-yet-known = これから覚えること
take-the-test = テストへ
lesson-added = このレッスンはアガリの{ $percent }%ぶんです。
beyond-rules = 多くの卓で使われるので、レッスンでは数えます：{ $names }。設定中のルールでは出ません。
