### What a language says about itself.
### The Korean is model-written. A particle follows an argument only where its last sound is known: a payment from the
### table ends in a consonant (백, 천, 만 or 올), and a player in 가. What a player typed may end in anything.

# "yes" if players of this language may call yaku by their Japanese names, in the romaji-* messages; else "no".
offers-romaji = no
# "yes" if players name the fu before the han, as the han-and-fu message then does; else "no".
fu-comes-first = no
# The language tags of the voices that may speak it, the best first, with spaces between.
# Firefox for Android uses codes of three letters.
voice-tags = ko kor
# Joins two items of a list. A longer list applies it again.
join-list = { $first }, { $second }
# Joins two whole sentences.
join-sentences = { $first } { $second }
