### The table and its tiles.

three-players = 三麻
felt-kita = 抜き
pulled-norths = 抜いた北
felt-dora-indicators =
    { $count ->
       *[other] ドラ表示牌
    }
felt-ura-indicators =
    { $count ->
       *[other] 裏ドラ表示牌
    }

## What a screen reader says of tiles

felt-closed-tiles = 手牌
felt-tile-sideways = { $tile }（横向き）
felt-tile-face-down = { $tile }（伏せ）
felt-tile-winning = { $tile }（アガリ牌）
felt-tile-dora = { $tile }（ドラ）

## The working

chain-broken = （間違えたと思われる箇所）
row-right = 正解
row-said = あなたの答え
