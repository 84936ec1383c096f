help-read = 识别任意扫雷程序的截图，并输出其中的局面
help-read-examples =
    示例：
      minesweeper read shot.png
      minesweeper read shot.png --annotate seen.png
      minesweeper read shot.png --area 12,55,480,256 --size 30x16
      minesweeper read shot.png --teach 3,7=F
help-read-image = PNG、JPEG、WebP 或 BMP 文件；写 - 或省略则读取标准输入
help-read-mines = 总雷数，会写在第一行供 solve 使用
help-read-teach = 指明某格的内容（0-8、F、?、*，未翻开写 .）；此后相同的格子都照此识别
help-read-taught = 列出已学会的格子
help-read-forget = 忘掉这些编号的格子；写 all 则全部忘掉
help-read-annotate = 输出一张图片，标出网格和每格的识别结果
help-solve-annotate = 输出一张图片，把答案画在截图上
help-option-area = 雷区的像素位置；不带 --size 时表示搜索范围
help-option-size = 雷区的列数和行数

read-not-image = 这不是 WebP、PNG、JPEG 或 BMP 图片。请把截图存成其中一种格式。
read-damaged = 图片已损坏（{ $cause }）。请重新保存。
read-too-large = 图片有 { $width }x{ $height } 像素，上限是 { $limit } 百万像素。请裁剪到只剩雷区。
read-no-board = 没有找到雷区。如果图中确有雷区，请用 --area X,Y,宽,高 和 --size 宽x高 指明位置。
read-no-total = 总雷数未知，而 { $width }x{ $height } 不是标准难度。请用 --mines 指定。
read-unclear =
    有 { $count } 个格子无法识别：{ $cells }（行,列）。
    可用“read 图片 --annotate OUT.png”查看识别结果，再用 --teach 行,列=内容 指明。
read-impossible =
    在 { $cells }（行,列）识别出的数字不符合任何布雷方式。
    可用“read 图片 --annotate OUT.png”查看识别结果，再用 --teach 行,列=内容 纠正。
read-bad-area = “{ $text }”不是有效的区域。请按像素写成 X,Y,宽,高，例如 12,55,480,256。
read-bad-size = “{ $text }”不是有效的尺寸。请按格数写成 宽x高，例如 30x16。
read-bad-lesson = “{ $text }”的格式不对。请写成 行,列=内容，例如 3,7=F；内容可以是 0-8、F、?、*，未翻开的格子写一个点。
read-area-outside = 区域 { $area } 超出了图片范围，图片只有 { $width }x{ $height } 像素。
read-cells-too-small = 按这个区域和尺寸，每格不足 { $limit } 像素，无法识别。
read-lesson-outside = 第 { $row } 行第 { $col } 列不在 { $width }x{ $height } 的雷区内。行列都从 0 数起。
read-bad-lessons = 无法读取 { $path } 中已学会的格子：文件已损坏、无权访问或来自更新的版本。把它移走即可继续。
read-too-many-cells = 图片中的雷区最多 { $limit } 格。
read-same-file = { $path } 就是截图本身，写入会覆盖它。请给 --annotate 换一个文件名。
read-needs-picture = --annotate、--area 和 --size 只用于截图，而这不是截图。
read-open-edges = 从图中看不出雷区在这些方向已到边界：{ $sides }。请把图片直接交给 solve，或在求解这些行时加上 --open-edges { $option }。
read-assumed-walls = 图中看不到这些方向的边界，这里假定雷区到此为止：{ $sides }。如果雷区还有延伸，请给 solve 加上 --open-edges。
read-hidden = 标为 ~ 的格子被遮挡或看不清。如果那是正常的格子，可用 --teach 行,列=内容 指明。
read-boards = 图中有 { $count } 个雷区，这里用的是第一个：{ $boards }
read-if-whole-safe = 仅当图中是完整雷区（--open-edges none）时才安全的格子：{ $cells }
read-if-whole-mined = 仅当图中是完整雷区（--open-edges none）时才确定是雷的格子：{ $cells }
read-by-lessons = 部分格子是按已学会的第 { $numbers } 号格子识别的。如有错误，请用“read --forget 编号”删除。
read-lesson-contradicts = 没有保存：这会改变已清楚识别的格子 { $cells }（行,列）。行列都从 0 数起。
read-lesson-failed = 没有保存：照此仍无法识别这张图。每种格子请各给一次 --teach。{ $cause }
read-lesson = { $number }：“{ $tile }”，图案 { $ink }，底色 { $background }
read-no-lessons = 还没有学过任何格子。
read-no-such-lesson = 没有第 { $number } 号格子。可用“read --taught”查看列表。
read-bad-forget = “{ $text }”不是有效的编号。请给出“read --taught”列出的编号，或 all。
read-cannot-write = 无法写入 { $path }：{ $cause }

## Playing

help-bot = 通过屏幕和鼠标玩另一个扫雷程序；动一下鼠标即可停止
help-bot-examples =
    示例：
      minesweeper bot --window Mines --dry-run
      minesweeper bot --window Mines --mines 99 --games 20 --restart-key n
      minesweeper bot --window KMines --games 5 --restart-key ctrl+n --json
help-bot-window = 窗口标题的一部分，或窗口编号
help-bot-mines = 总雷数；省略则按同尺寸的标准难度
help-bot-restart-key = 该程序中开始新一局的按键，例如 n、f2 或 ctrl+r
help-bot-dry-run = 只输出局面和接下来要点的格子，不点击

bot-won =
    { $guesses ->
        [0] 第 { $game } 局：获胜，用时 { $seconds } 秒，没有猜雷。
       *[other] 第 { $game } 局：获胜，用时 { $seconds } 秒，猜了 { $guesses } 次。
    }
bot-lost = 第 { $game } 局：失败，用时 { $seconds } 秒，猜 { $row },{ $col } 时踩雷，风险为 { $risk }%。
bot-would-open = 将翻开这些安全格（行,列）：{ $cells }
bot-would-guess = 将翻开 { $cells }（行,列），风险为 { $risk }%。

bot-bad-key = “{ $text }”不是有效的按键。请写一个字符、f1 到 f12、enter、space、tab、esc 或 backspace，前面可加 ctrl+、shift+、alt+、cmd+。
bot-needs-key = 连玩多局需要 --restart-key，即该程序中开始新一局的按键，例如 f2。
bot-no-display = 无法连接 X11 显示（{ $cause }）。请在显示游戏的桌面上运行，并设置 DISPLAY。
bot-wayland = Wayland 不允许其他程序查看或点击原生窗口。请通过 XWayland 启动游戏（设置 GDK_BACKEND=x11、QT_QPA_PLATFORM=xcb，或清除 WAYLAND_DISPLAY），或改用 X11 会话登录。
bot-screen-recording = macOS 只向拥有“屏幕录制”权限的程序显示其他窗口。如果找不到游戏，请在“系统设置 > 隐私与安全性 > 屏幕录制”中允许终端，然后重新打开终端。
bot-no-xtest = 此 X 服务器没有 XTEST 扩展，无法点击。请在服务器设置中启用它。
bot-few-colours = 此窗口使用调色板绘制。需要每像素 16 位或以上的显示。
bot-no-such-key = 当前键盘布局没有这个键。请切换布局，或换一个 --restart-key。
bot-desktop-failed = 无法使用屏幕或鼠标：{ $cause }
bot-no-windows = 没有标题含“{ $title }”的窗口：屏幕上没有任何窗口。请先启动游戏。
bot-no-match = 没有标题含“{ $title }”的窗口。屏幕上现有：{ $windows }。
bot-several-match = 有多个窗口的标题含“{ $title }”：{ $windows }。请给 --window 更完整的标题或窗口编号。

bot-interrupted = 已被 Ctrl-C 停止。
bot-mouse-moved = 鼠标被移动，已停止。
bot-pointer-stuck = 无法移动鼠标指针。请在系统设置中允许本程序控制鼠标。
bot-window-gone = 窗口被关闭或隐藏，已停止。
bot-window-moved = 窗口被移动或改变了大小，已停止。
bot-covered = 另一个窗口挡住了雷区，已停止。
bot-covered-by = 窗口“{ $title }”挡住了雷区，已停止。
bot-off-screen = 窗口有一部分在屏幕之外。请把它完全移入屏幕。
bot-dialog = 游戏的对话框“{ $title }”关不掉，已停止。请关闭它后重新运行。
bot-game-over = 窗口中的这一局已经结束。请开始新的一局，或用 --restart-key 让程序代劳。
bot-no-new-game = 按键后没有开始新的一局。请给 --restart-key 一个能直接开局的按键。
bot-clicks-ignored = 雷区对点击没有反应，已停止。请确认游戏没有暂停或结束，且 --mines 正确。
bot-board-reset = 还没看到结果，雷区就被重新盖上了，已停止。
bot-cell-altered = 已翻开的格子 { $row },{ $col }（行,列）前后识别结果不同，已停止。
bot-mistaken = 在本应安全的格子上踩了雷。可能是 --mines 有误，或有格子识别错误。
bot-picture-kept = { $problem }截图已存为 { $path }
bot-two-lines =
    { $first }
    { $second }
