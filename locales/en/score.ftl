### Han, fu and payments.

payment-all = { $each } all
payment-split = { $child } / { $dealer }
spoken-with-honba = { $plain }, with honba { $total }
han-amount = { $han } han
fu-amount = { $fu } fu
han-and-fu = { $han } han { $fu } fu
count-and-limit = { $limit } · { $count }
spoken-split = { $child }, { $dealer }
spoken-ron = Ron, { $amount }
spoken-tsumo = Tsumo, { $amount }
limit-mangan = Mangan
limit-haneman = Haneman
limit-baiman = Baiman
limit-sanbaiman = Sanbaiman
limit-yakuman = Yakuman
# What WRC calls 13 counted han.
yonbaiman = Yonbaiman
yonbaiman-or-yakuman = Yonbaiman / yakuman
about-yakuman-yonbaiman = One of the rarest yaku: { $ron } on a ron, or { $dealer } to the dealer, as for 13 han, which is called yonbaiman.
yakuman-double = Double yakuman
yakuman-multiple = { $multiple }× yakuman
focus-dora = Dora
focus-red-five = Red five
focus-ura = Ura dora
focus-kita = Kita

## What earns fu

wait-two-sided = two-sided wait
wait-closed = closed wait
wait-edge = edge wait
wait-two-pairs = two-pair wait
wait-single = single wait
group-run = run from { $tile }
group-pair = pair of { $tile }
group-concealed-triplet = concealed triplet of { $tile }
group-open-triplet = open triplet of { $tile }
group-ron-triplet = ron triplet of { $tile }
group-closed-kan = closed kan of { $tile }
group-open-kan = open kan of { $tile }
fu-reason-base = base
fu-reason-closed-ron = closed ron
fu-reason-tsumo = tsumo
fu-reason-wait = wait
fu-reason-pair = pair
fu-reason-triplet = triplet
fu-reason-kan = kan
fu-reason-open-pinfu = open ron with no other fu
fu-reason-seven-pairs = seven pairs

## From han and fu to the payment

sum-doubling = { $fu } fu, doubled { $han } + 2 times, is { $base } base points.
sum-limit = { $limit } sets the base points at { $base }.
sum-honba = { $plain } + { $honba } = { $total }
sum-ron = The discarder pays a non-dealer 4 times that, rounded up to 100: { $payment }.
sum-dealer-ron = The discarder pays the dealer 6 times that, rounded up to 100: { $payment }.
sum-tsumo = Non-dealers pay that once and the dealer twice, rounded up to 100: { $payment }.
sum-dealer-tsumo = Everyone pays the dealer twice that, rounded up to 100: { $payment }.
sum-tsumo-of-three = The other non-dealer pays that once and the dealer twice, rounded up to 100: { $payment }.
sum-two-payers = Only two players pay, so it brings { $total } in all.

## The patterns by which players skip the fu count

shortcut-skip-fu = From 5 han, skip the fu.
shortcut-seven-pairs = Seven pairs is 25 fu.
shortcut-pinfu = Pinfu is 30 fu on ron and 20 on tsumo.
shortcut-closed = A closed hand without pinfu is usually 40 fu on ron and 30 on tsumo.
shortcut-all-triplets = Toitoi is usually 40 fu.
shortcut-open = An open hand without toitoi is usually 30 fu.
shortcut-holds = That holds here.
shortcut-fails = Not here: counted in full, this is { $fu } fu.
