### The table and its tiles.

three-players = 3인
felt-kita = 북도라
pulled-norths = 빼놓은 북
felt-dora-indicators =
    { $count ->
       *[other] 도라 표시패
    }
felt-ura-indicators =
    { $count ->
       *[other] 뒷도라 표시패
    }

## What a screen reader says of tiles

felt-closed-tiles = 손패
felt-tile-sideways = { $tile }, 눕힌 패
felt-tile-face-down = { $tile }, 엎은 패
felt-tile-winning = { $tile }, 화료패
felt-tile-dora = { $tile }, 도라

## The working

chain-broken = (실수한 듯한 곳)
row-right = 정답
row-said = 내 답
