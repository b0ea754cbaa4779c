### What went wrong with a link, a run or storage.

bad-link-parameter = Its “{ $name }” has a value that Zanku does not know.
bad-link-cannot-be-said = It asks for Say it in a test, or in an exercise with several answers. Those are typed: take “input=aloud” out of the address.
bad-link-unknown-page = Zanku has no such page.
bad-link-cut-or-altered = It has been cut short or altered. Ask for the whole link again.
bad-link-newer = A newer Zanku made it. Go online and reload to update.
bad-link-chombo = It holds a hand that has no yaku or is not complete.
run-gone = This run is not here
run-gone-why = It was played on another device, was erased, or is too old to be kept in full. The answers of old runs still count in Progress.
notice-not-saving = Progress and settings are not being saved: storage is full or blocked.
notice-set-aside = Some saved data was damaged. It has been set aside, and the rest is kept.
notice-newer = Some saved data is from a newer Zanku. It is left untouched until you update.
notice-paused-run-closed = A run that was paused long ago has been closed to make room. Its answers still count.
