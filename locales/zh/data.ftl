### Backups, storage and links.

your-data = 备份与数据
data-answers = 已记录{ $count }次作答
kept = 最近{ $most }次作答会完整保留，更早的只计入统计。数据不会离开本设备。
persistent = 浏览器已承诺保留你的数据
persistent-detail = 除非你清除本网站的数据，否则不会丢失。
not-persistent = 浏览器未承诺保留你的数据
not-persistent-detail = 空间不足时可能被清除；在 Safari 中，一周未访问也可能被清除。
offline-ready = 可离线使用
offline-ready-detail = 整个应用已保存在本设备上。
offline-pending = 暂不能离线使用
offline-pending-detail = 应用还在保存中，请保持联网片刻。
offline-unavailable = 无法离线使用
offline-unavailable-detail = 此浏览器或网站不允许保存应用，联网时可正常使用。
backup = 备份
no-backup = 还没有备份。
last-backup = 上次备份：{ $date }。此后新增{ $count }次作答。
exported-download = 请在下载内容中查找 { $name }。如果没有（例如在聊天应用内的浏览器中），请改为复制备份文本。
exported-sheet = 备份 { $name } 已发出。
exported-cancelled = 你关闭了分享面板，备份没有保存。
exported-failed = 备份保存失败，请改为复制备份文本。
imported-set-aside = 有{ $count }条记录已损坏，已另行存放。
start-over = 从头开始
export = 导出备份
import = 导入备份
copy-backup = 复制为文本
paste-backup = 粘贴文本
paste-backup-here = 在此粘贴备份
import-pasted = 导入这段文本
backup-copied = 备份已复制到剪贴板。请粘贴到备忘录等安全的地方。
backup-to-copy = 请复制下面的全部文本，粘贴到安全的地方。
import-help = 导入会合并记录，不会重复计数。文件最大 { $megabytes } MB。
imported = 导入完成，新增{ $count }次作答。
imported-settings = 已采用备份中的设置：{ $settings }。
imported-settings-left = 本设备已另行设置，未采用：{ $settings }。
setting-rules = 规则
setting-own-rules = “我的规则”
setting-level = 难度
setting-switches = 各项开关
setting-language = 语言
setting-theme = 外观
setting-practice = “练习”中的选项
unreadable = 无法读取文件。数据未作改动。
erase = 清除全部数据
erase-sure = 要清除本设备上的全部作答、最佳成绩和设置吗？此操作无法撤销。
erase-now = 确认清除
erased = 已全部清除。

## A link that cannot be opened

bad-link-parameter = Zanku 无法识别其中“{ $name }”的值。
bad-link-cannot-be-said = 测验和有多个答案的练习不能用“口头报点”。请从地址中去掉“input=aloud”。
bad-link-unknown-page = Zanku 没有这个页面。
bad-link-cut-or-altered = 链接不完整或被改动过，请让对方重发完整链接。
bad-link-newer = 链接来自更新版本的 Zanku。请联网并重新加载以更新。
bad-link-chombo = 链接中有手牌无役，或不是和牌形。
run-gone = 找不到这一轮
run-gone-why = 它来自其他设备、已被清除，或因时间太久不再完整保留。旧的作答仍计入统计。

## A backup that cannot be imported

bad-backup-too-large = 备份过大：上限为 { $megabytes } MB、5000条记录。数据未作改动。
bad-backup-empty = 备份是空的。数据未作改动。
bad-backup-not-text = 备份不是 UTF-8 或 UTF-16 文本。数据未作改动。
bad-backup-cut = 备份不完整。数据未作改动。
bad-backup-syntax = 备份第{ $line }行第{ $column }列不是有效的 JSON。数据未作改动。
bad-backup-not-zanku = 这不是 Zanku 的备份文件。数据未作改动。
bad-backup-newer = 备份来自更新版本的 Zanku，请先更新。数据未作改动。
bad-backup-no-room = 浏览器存储空间不足。数据未作改动。

## Storage

notice-not-saving = 进度和设置无法保存：存储空间已满或被禁用。
notice-set-aside = 部分数据已损坏，已另行存放，其余数据完好。
notice-newer = 部分数据来自更新版本的 Zanku，在你更新前会原样保留。
notice-paused-run-closed = 为腾出空间，已结束一轮暂停很久的练习。其中的作答仍计入统计。
