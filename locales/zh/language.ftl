### What a language says about itself.

# "yes" if players of this language may call yaku by their Japanese names, in the romaji-* messages; else "no".
offers-romaji = no
# "yes" if players name the fu before the han, as the han-and-fu message then does; else "no".
fu-comes-first = no
# The language tags of the voices that may speak it, the best first, with spaces between.
# Firefox for Android uses codes of three letters.
# Not zh alone, which would take in the Cantonese voices of zh-HK.
voice-tags = zh-CN zh-Hans cmn zho-CN zho-CHN zh-SG zh-TW zho-TW zho-TWN
# Joins two items of a list. A longer list applies it again.
join-list = { $first }、{ $second }
# Joins two whole sentences.
join-sentences = { $first }{ $second }
