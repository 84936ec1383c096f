## Themes

theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
theme-contrast = 高对比
theme-system = 跟随系统
theme-syntax = 第 { $line } 行不是有效的 TOML。颜色要写在引号里，例如 cover = "#0a88b4"。
theme-unknown-key = 主题中没有“{ $key }”这一项。
theme-bad-value = “{ $key }”的值应形如 { $usual }。
theme-bad-base = “base”只能是 "light"、"dark"、"classic" 或 "contrast"。
theme-version = 本程序只能读取版本为 { $version } 的主题。
theme-missing = 设置文件旁的“themes”文件夹里没有 { $file }，已改用默认主题。

## Pictures of a game

export-picture = 无法生成图片：{ $cause }
file-kind-png = PNG 图片
menu-copy-picture = 复制本局的图片
copy-picture-done = 图片已复制到剪贴板。

## The menu and the dialogs

menu-aids = 求解器辅助
menu-aids-unrank = 使用其中任何一项，本局都不计入排名。
menu-more = 更多
settings-board = 棋盘
settings-program = 声音与名字
settings-fade = 淡化已完成的数字
settings-fade-meaning = 旗已插够、周围其余格子都已打开的数字会变淡。
settings-overflagged = 标出插旗过多
settings-overflagged-meaning = 周围的旗比数字多时，给数字加上红框。
daily-streak = 连胜天数
daily-best-streak = 最长连胜
daily-days-won = 累计通关
result-first-win = 你在这种棋盘上的首胜
result-behind = 比最佳成绩慢 { $time }
