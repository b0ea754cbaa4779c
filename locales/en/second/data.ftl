### Backups and storage.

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

## A backup that cannot be imported

bad-backup-too-large = The backup is too large: the limit is { $megabytes } MB and 5,000 entries. Nothing has changed.
bad-backup-empty = The backup is empty. Nothing has changed.
bad-backup-not-text = The backup is not UTF-8 or UTF-16 text. Nothing has changed.
bad-backup-cut = The backup is cut short. Nothing has changed.
bad-backup-syntax = The backup is not valid JSON at line { $line }, column { $column }. Nothing has changed.
bad-backup-not-zanku = This is not a Zanku backup. Nothing has changed.
bad-backup-newer = A newer Zanku made the backup. Update first. Nothing has changed.
bad-backup-no-room = This browser's storage has no room for it. Nothing has changed.
