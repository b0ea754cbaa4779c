### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = 开启提示继续
play-with-hints = 带提示练习
