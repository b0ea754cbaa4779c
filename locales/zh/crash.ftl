### The screen that replaces an app which cannot start or has stopped.
### The build copies these into a script, so each is plain text, without braces.

crash-not-started = Zanku 无法启动
crash-stopped = Zanku 已停止运行
crash-advice = 请重新加载后再试。已保存的进度仍在本设备上，你也可以导出一份。
crash-no-wasm = 此浏览器关闭了 WebAssembly。请将其开启，或换用其他浏览器。
crash-no-script = Zanku 需要 JavaScript，请启用后重新加载。
crash-old-browser = 浏览器版本过低，无法运行 Zanku
crash-old-browser-advice = Zanku 需要 iOS 16.4、Safari 16.4、Chrome 109、Firefox 121 或更高版本。请升级或更换浏览器。如果以前在这里练习过，可以导出进度带走。
crash-reload = 重新加载
crash-export = 导出数据

## What came of an export

crash-export-downloaded = 请在下载内容中查找 zanku-backup.json。如果没有，请复制并保存下面的文本。
crash-export-shared = 数据已导出。
crash-export-cancelled = 导出已取消，没有保存备份。
crash-export-failed = 文件分享失败，没有保存备份。请复制并保存下面的文本。
crash-no-storage = 此浏览器不允许 Zanku 读取已保存的数据。
