### Words that several screens share.

back = 返回
close = 关闭
cancel = 取消
home = 首页
dealer = 庄家
non-dealer = 闲家
honba = 本场
seat = 自风
round = 场风
ron-or-tsumo = 荣和或自摸
dealer-or-not = 庄家或闲家
link-copied = 已复制到剪贴板。
copy-by-hand = 复制以下内容即可分享：
no-such-hands = 当前规则下，没有符合这项练习的手牌。
bad-link = 无法打开此链接
loading = 加载中…
not-loaded = 这部分未能加载
not-loaded-why = 请检查网络后重试。你的进度没有丢失。
try-loading-again = 重试

## The tabs

tabs = 导航
tab-home = 首页
tab-learn = 学习
tab-practice = 练习
tab-tools = 工具
tab-progress = 成绩

## The offer to install

install = 安装
install-title = 把 Zanku 添加到主屏幕
install-why = 离线也能打开，进度也更不易丢失。
install-why-ios = Safari 可能清除久未访问的网站的数据。新装的应用里没有记录，请这样转移进度：
install-step-export = 在这里导出备份。
install-step-add = 点“共享”，再点“添加到主屏幕”。
install-step-import = 从主屏幕打开 Zanku，在“设置”中导入备份。
at-risk = 此浏览器可能清除数据。有{ $count }次作答尚未备份。
back-up = 去备份
install-or-back-up = 安装或备份
not-now = 暂不

settings = 设置
