### What a lesson's cards draw, and the ways between them. Their own words are in lessons.ftl.

## Paging

back-to-question = Back to the question
back-to-answer = Back to the answer
for-the-versed = Know some of this?
for-the-new = New to the tiles?

## Reading the tiles

reading-tiles = Reading the tiles
reading-tiles-words = Three suits run from 1 to 9. Winds and dragons have no number. The mark in each corner names the tile.
keep-tile-marks = Keep the index marks on
figure-man = Man (characters)
figure-pin = Pin (circles)
figure-sou = Sou (bamboo): the 1 is a bird
figure-winds = Winds
figure-dragons = Dragons

## Figures

figure-cycle = { $title }, each pointing to the next: { $names }
figure-last-tile = The last tile to draw
figure-replacement = Drawn after a kan
figure-dragon-triplet = A dragon triplet
figure-any-dragon = Three of the same dragon. Any one of these will do.
figure-closed = Closed hand
figure-other-closed = Other closed
figure-other-open = Other open
figure-ron-price = The ron price
figure-discarder = discarder
figure-winner = winner
figure-step-dealer = Dealer or not?
figure-step-han = Count the han
figure-step-fu = Find the fu
figure-step-price = Recall the price
figure-step-honba = Add the honba
figure-sum-fu = { $fu } fu × 4
figure-sum-han = Double once for each han: here { $han }
figure-sum-ron = × 4 for a non-dealer
figure-sum-round = Round up to 100
figure-some-sets = in some sets
figure-ready = { $count } ready
figure-each-pays = { $payers ->
    [one] The other pays
    *[other] The other { $payers } each pay
    }
