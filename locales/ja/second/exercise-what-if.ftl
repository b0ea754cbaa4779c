### One thing changes in a hand whose price is known.

exercise-about-what-if = 条件がひとつ変わる

## The hand as it was. $worth is its han and fu, or its payment.

was-ron = ロンなら{ $worth }
was-tsumo = ツモなら{ $worth }
was-seat = { $wind }家なら{ $worth }
was-no-riichi = ダマなら{ $worth }
was-riichi = リーチなら{ $worth }
was-no-ura = 裏なしなら{ $worth }

## The change

if-ron = もしロンなら？
if-tsumo = もしツモなら？
if-dealer = もし親なら？
if-seat = もし{ $wind }家なら？
if-no-riichi = もしダマなら？
if-riichi = もしリーチなら？
if-double-riichi = もしダブリーなら？
if-ura = もしこの裏なら？

## What the change moved

what-moved = 変わったところ
moved-up = { $source } ＋{ $han }
moved-down = { $source } −{ $han }
moved-fu = { $from }符 → { $to }符
moved-to-limit = { $limit }になる
moved-below-limit = 満貫に届かない
moved-to-dealer = 親の点数になる
moved-to-non-dealer = 子の点数になる
moved-only-payers = 変わるのは支払い方だけ

## An answer that keeps something from before the change. $old and $new are han and fu.

kept-yaku = { $yaku }を数えたままでは？この条件では付きません。
kept-count = { $old }で数えていませんか？この条件では{ $new }です。
kept-ron = ロンの点数のままでは？今度はツモです。
kept-tsumo = ツモの点数のままでは？今度はロンです。
kept-dealer = 親の点数のままでは？今度は子です。
kept-non-dealer = 子の点数のままでは？今度は親です。
kept-both = 元の点数のままでは？今度は{ $winner }、{ $new }です。
