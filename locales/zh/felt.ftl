### The table and its tiles.

three-players = 三麻
felt-kita = 拔北
pulled-norths = 拔出的北
felt-dora-indicators =
    { $count ->
       *[other] 宝牌指示牌
    }
felt-ura-indicators =
    { $count ->
       *[other] 里宝指示牌
    }

## What a screen reader says of tiles

felt-closed-tiles = 手牌
felt-tile-sideways = { $tile }，横放
felt-tile-face-down = { $tile }，背面朝上
felt-tile-winning = { $tile }，和的牌
felt-tile-dora = { $tile }，宝牌

## The working

chain-broken = （可能错在这里）
row-right = 正确
row-said = 你的答案
