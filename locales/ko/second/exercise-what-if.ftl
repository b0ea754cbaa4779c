### One thing changes in a hand whose price is known.

exercise-about-what-if = 조건 하나가 바뀌면

## The hand as it was. $worth is its han and fu, or its payment.

was-ron = 론일 때: { $worth }
was-tsumo = 쯔모일 때: { $worth }
was-seat = { $wind }가일 때: { $worth }
was-no-riichi = 리치 없이: { $worth }
was-riichi = 리치일 때: { $worth }
was-no-ura = 뒷도라 없이: { $worth }

## The change

if-ron = 만약 론이라면?
if-tsumo = 만약 쯔모라면?
if-dealer = 만약 친이라면?
if-seat = 만약 { $wind }가라면?
if-no-riichi = 만약 리치가 없다면?
if-riichi = 만약 리치했다면?
if-double-riichi = 만약 더블 리치라면?
if-ura = 이 패가 뒷도라 표시패라면?

## What the change moved

what-moved = 달라진 점
moved-up = { $source } +{ $han }
moved-down = { $source } −{ $han }
moved-fu = { $from }부 → { $to }부
moved-to-limit = 이제 { $limit }
moved-below-limit = 이제 만관 미만
moved-to-dealer = 친의 점수
moved-to-non-dealer = 자의 점수
moved-only-payers = 내는 사람만 바뀜

## An answer that keeps something from before the change. $old and $new are han and fu.

kept-yaku = { $yaku }의 판수를 그대로 셌나요? 이제는 붙지 않습니다.
kept-count = { $old }짜리로 셌나요? 이제는 { $new }입니다.
kept-ron = 론의 점수 그대로인가요? 이제는 쯔모입니다.
kept-tsumo = 쯔모의 점수 그대로인가요? 이제는 론입니다.
kept-dealer = 친의 점수 그대로인가요? 이제는 자입니다.
kept-non-dealer = 자의 점수 그대로인가요? 이제는 친입니다.
kept-both = 원래 점수 그대로인가요? 이제는 { $winner }, { $new }입니다.
