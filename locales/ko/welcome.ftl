### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = 힌트 보며 계속하기
play-with-hints = 힌트 보며 연습하기
