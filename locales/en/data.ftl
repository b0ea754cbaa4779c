### Backups, storage and links.

your-data = Backup and data
data-answers = { $count ->
    [one] 1 answer on record
   *[other] { $count } answers on record
}
kept = The latest { $most } answers are kept in full, and older ones live on in the totals. Nothing leaves this device.
persistent = The browser has promised to keep your data
persistent-detail = It goes only if you clear this site’s data.
not-persistent = The browser has not promised to keep your data
not-persistent-detail = It may clear it when space runs low, and Safari after a week without a visit.
offline-ready = Ready to play offline
offline-ready-detail = The whole app is saved on this device.
offline-pending = Not ready offline yet
offline-pending-detail = The app is still being saved. Stay online for a moment.
offline-unavailable = Not available offline
offline-unavailable-detail = This browser or site does not let the app be saved. It works while you are online.
backup = Backup
no-backup = No backup yet.
last-backup = Last backup: { $date }. New answers since: { $count }.
exported-download = Look for { $name } in your downloads. If it is not there, as in a chat app’s browser, copy the backup as text.
exported-sheet = The backup { $name } has been handed over.
exported-cancelled = You closed the sheet, so no backup was saved.
exported-failed = The backup could not be saved. Copy it as text instead.
imported-set-aside = { $count ->
    [one] One entry was damaged, and has been set aside.
   *[other] { $count } entries were damaged, and have been set aside.
}
start-over = Start over
export = Export a backup
import = Import a backup
copy-backup = Copy as text
paste-backup = Paste text
paste-backup-here = Paste a backup here
import-pasted = Import this text
backup-copied = The backup is on the clipboard. Paste it somewhere safe, such as a note.
backup-to-copy = Copy all of this text, and paste it somewhere safe.
import-help = Importing merges, and counts nothing twice. Files up to { $megabytes } MB.
imported = Imported. New answers: { $count }.
imported-settings = Settings taken from the backup: { $settings }.
imported-settings-left = Left out, because this device has its own: { $settings }.
setting-rules = rules
setting-own-rules = “My rules”
setting-level = level
setting-switches = switches
setting-language = language
setting-theme = light or dark
setting-practice = choices on Practice
unreadable = The file could not be read. Nothing has changed.
erase = Erase everything
erase-sure = Erase all answers, bests and settings on this device? This cannot be undone.
erase-now = Yes, erase
erased = Everything has been erased.

## A link that cannot be opened

bad-link-parameter = Its “{ $name }” has a value that Zanku does not know.
bad-link-cannot-be-said = It asks for Say it in a test, or in an exercise with several answers. Those are typed: take “input=aloud” out of the address.
bad-link-unknown-page = Zanku has no such page.
bad-link-cut-or-altered = It has been cut short or altered. Ask for the whole link again.
bad-link-newer = A newer Zanku made it. Go online and reload to update.
bad-link-chombo = It holds a hand that has no yaku or is not complete.
run-gone = This run is not here
run-gone-why = It was played on another device, was erased, or is too old to be kept in full. The answers of old runs still count in Progress.

## A backup that cannot be imported

bad-backup-too-large = The backup is too large: the limit is { $megabytes } MB and 5,000 entries. Nothing has changed.
bad-backup-empty = The backup is empty. Nothing has changed.
bad-backup-not-text = The backup is not UTF-8 or UTF-16 text. Nothing has changed.
bad-backup-cut = The backup is cut short. Nothing has changed.
bad-backup-syntax = The backup is not valid JSON at line { $line }, column { $column }. Nothing has changed.
bad-backup-not-zanku = This is not a Zanku backup. Nothing has changed.
bad-backup-newer = A newer Zanku made the backup. Update first. Nothing has changed.
bad-backup-no-room = This browser's storage has no room for it. Nothing has changed.

## Storage

notice-not-saving = Progress and settings are not being saved: storage is full or blocked.
notice-set-aside = Some saved data was damaged. It has been set aside, and the rest is kept.
notice-newer = Some saved data is from a newer Zanku. It is left untouched until you update.
notice-paused-run-closed = A run that was paused long ago has been closed to make room. Its answers still count.
