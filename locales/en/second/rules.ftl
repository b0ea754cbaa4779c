### The rules screen.

rules = Rules
preset = Preset
unofficial = The presets are unofficial. A run keeps the rules that it began with.
scoring-rules = What a hand pays
dealing-rules = What is dealt
differs = differs from Basic
fixed = The same everywhere
with-three-players = With three players
not-covered = Left out
own-rules = My rules
rules-not-kept = These changes are in force, but are not saved as “My rules”. Choosing another preset drops them.
keep-rules = Replace my rules
customise-rules = See each rule, and change any to make your own
fixed-detail = What no preset changes, and what is left out
