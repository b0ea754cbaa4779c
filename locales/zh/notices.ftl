### What went wrong with a link, a run or storage.

bad-link-parameter = Zanku 无法识别其中“{ $name }”的值。
bad-link-cannot-be-said = 测验和有多个答案的练习不能用“口头报点”。请从地址中去掉“input=aloud”。
bad-link-unknown-page = Zanku 没有这个页面。
bad-link-cut-or-altered = 链接不完整或被改动过，请让对方重发完整链接。
bad-link-newer = 链接来自更新版本的 Zanku。请联网并重新加载以更新。
bad-link-chombo = 链接中有手牌无役，或不是和牌形。
run-gone = 找不到这一轮
run-gone-why = 它来自其他设备、已被清除，或因时间太久不再完整保留。旧的作答仍计入统计。
notice-not-saving = 进度和设置无法保存：存储空间已满或被禁用。
notice-set-aside = 部分数据已损坏，已另行存放，其余数据完好。
notice-newer = 部分数据来自更新版本的 Zanku，在你更新前会原样保留。
notice-paused-run-closed = 为腾出空间，已结束一轮暂停很久的练习。其中的作答仍计入统计。
