notice-not-saved = 游戏未能保存：{ $cause }。
notice-database-put-back = 数据库被删除或移走，现已连同游戏记录一起恢复。
notice-database-replaced = 数据库已被替换，原来的文件保留在同一文件夹中。
notice-database-restored = 数据库已损坏，游戏记录已从备份恢复。
notice-database-new = 数据库已损坏且没有备份。已新建一个，原来的文件仍然保留。
notice-settings-not-saved = 设置未能保存：{ $cause }。
notice-settings-line = settings.toml 第 { $line } 行：{ $problem }
notice-settings = settings.toml：{ $problem }

settings-wrong-value = { $key } 的值有误。
settings-unknown-key = 没有 { $key } 这项设置。
settings-misspelt-key = 没有 { $key }，是不是 { $nearest }？
settings-repeated-key = { $key } 重复了，改正后才能保存设置。
settings-unreadable-line = 无法读取，改正后才能保存设置。
settings-unreadable-file = 无法读取，该文件不会被使用或修改。

store-damaged = 数据库已损坏
store-bad-record = 这一局的记录已损坏
store-newer = 数据库来自更新的版本
store-disk-full = 磁盘已满
store-locked = 数据库被其他程序锁定
store-read-only = 文件或文件夹是只读的
store-no-folder = 文件夹不存在，也无法创建
store-unusable = 无法打开或写入文件
store-gone = 这一局已不在存档中
store-no-record = 导入的成绩没有回放
store-in-use = 这一局正在另一个窗口中进行
store-name-taken = 已经有玩家叫这个名字

replay-loading = 正在载入 { $percent }%
