### A new player's first minutes.

## Hints, offered after misses

go-on-with-hints = Go on with hints
play-with-hints = Play with hints
