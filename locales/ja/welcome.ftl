### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = ヒント付きで続ける
play-with-hints = ヒント付きで練習する
