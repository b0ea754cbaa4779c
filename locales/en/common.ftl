### Words that several screens share.

back = Back
close = Close
cancel = Cancel
home = Home
dealer = Dealer
non-dealer = Non-dealer
honba = Honba
seat = Seat
round = Round
ron-or-tsumo = Ron or tsumo
dealer-or-not = Dealer or not
link-copied = Copied to the clipboard.
copy-by-hand = Copy this to share it:
no-such-hands = No hand under these rules fits that drill.
bad-link = This link cannot be opened
loading = Loading…
not-loaded = This part did not load
not-loaded-why = Check your connection and try again. Your progress is safe.
try-loading-again = Try again

## The tabs

tabs = Sections
tab-home = Home
tab-learn = Learn
tab-practice = Practice
tab-tools = Tools
tab-progress = Progress

## The offer to install

install = Install
install-title = Put Zanku on your home screen
install-why = It opens offline, and your progress is safer there.
install-why-ios = Safari may erase an unused site’s data. The installed app starts empty, so bring your progress along:
install-step-export = Export a backup here.
install-step-add = Tap Share, then Add to Home Screen.
install-step-import = Open Zanku from there, and import the backup under Settings.
at-risk = This browser may clear its data. Answers in no backup: { $count }.
back-up = Make a backup
install-or-back-up = Install, or make a backup
not-now = Not now

settings = Settings
