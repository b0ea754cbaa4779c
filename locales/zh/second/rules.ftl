### The rules screen.

rules = 规则
preset = 预设
unofficial = 预设均非官方提供。已开始的一轮沿用开始时的规则。
scoring-rules = 计点规则
dealing-rules = 出题范围
differs = 与基础规则不同
fixed = 通用规则
with-three-players = 三人麻将
not-covered = 未涵盖
own-rules = 我的规则
rules-not-kept = 这些改动已生效，但未存为“我的规则”，选择其他预设后就会丢失。
keep-rules = 覆盖我的规则
customise-rules = 逐条查看或修改规则
fixed-detail = 各预设都相同的规则，以及未涵盖的内容
