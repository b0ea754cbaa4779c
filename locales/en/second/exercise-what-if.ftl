### One thing changes in a hand whose price is known.

exercise-about-what-if = One thing changes

## The hand as it was. $worth is its han and fu, or its payment.

was-ron = By ron: { $worth }
was-tsumo = By tsumo: { $worth }
was-seat = Sitting { $wind }: { $worth }
was-no-riichi = No riichi: { $worth }
was-riichi = With riichi: { $worth }
was-no-ura = No ura hit: { $worth }

## The change

if-ron = What if it is a ron?
if-tsumo = What if it is a tsumo?
if-dealer = What if you are dealer?
if-seat = What if you sit { $wind }?
if-no-riichi = What if there is no riichi?
if-riichi = What if you are in riichi?
if-double-riichi = What if it is double riichi?
if-ura = What if this is the ura?

## What the change moved

what-moved = What moved
moved-up = { $source } +{ $han }
moved-down = { $source } −{ $han }
moved-fu = { $from } → { $to } fu
moved-to-limit = Now { $limit }
moved-below-limit = Now below mangan
moved-to-dealer = The dealer’s price
moved-to-non-dealer = A non-dealer’s price
moved-only-payers = Only who pays has changed

## An answer that keeps something from before the change. $old and $new are han and fu.

kept-yaku = Did you keep the han for { $yaku }? The change takes that away.
kept-count = Did you count { $old }? The change makes it { $new }.
kept-ron = Did you keep the ron price? It is a tsumo now.
kept-tsumo = Did you keep the tsumo price? It is a ron now.
kept-dealer = Did you keep the dealer’s price? You are not the dealer now.
kept-non-dealer = Did you keep a non-dealer’s price? You are the dealer now.
kept-both = Did you keep the old price? Now: { $winner }, { $new }.
