### The screen that replaces an app which cannot start or has stopped.
### The build copies these into a script, so each is plain text, without braces.

crash-not-started = Zanku could not start
crash-stopped = Zanku has stopped
crash-advice = Reload to try again. Your saved progress is still on this device, and you can export a copy.
crash-no-wasm = This browser has WebAssembly switched off. Turn it on, or use another browser.
crash-no-script = Zanku needs JavaScript. Turn it on and reload.
crash-old-browser = This browser is too old for Zanku
crash-old-browser-advice = Zanku needs iOS 16.4, Safari 16.4, Chrome 109 or Firefox 121, or a later version. Update this browser or use another. If you have played here before, export your progress to take it along.
crash-reload = Reload
crash-export = Export data

## What came of an export

crash-export-downloaded = Look for zanku-backup.json in your downloads. If it is not there, copy the text below and keep it.
crash-export-shared = Your data was exported.
crash-export-cancelled = The export was cancelled, so no copy was saved.
crash-export-failed = The file could not be shared, so no copy was saved. Copy the text below and keep it.
crash-no-storage = This browser does not let Zanku read its saved data.
