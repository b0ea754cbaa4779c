### The table and its tiles.

three-players = 3 players
felt-kita = Kita
pulled-norths = Pulled Norths
felt-dora-indicators =
    { $count ->
        [1] Dora indicator
       *[other] Dora indicators
    }
felt-ura-indicators =
    { $count ->
        [1] Ura indicator
       *[other] Ura indicators
    }

## What a screen reader says of tiles

felt-closed-tiles = Closed tiles
felt-tile-sideways = { $tile }, sideways
felt-tile-face-down = { $tile }, face down
felt-tile-winning = { $tile }, winning tile
felt-tile-dora = { $tile }, dora

## The working

chain-broken = (the likely slip)
row-right = Right
row-said = You said
