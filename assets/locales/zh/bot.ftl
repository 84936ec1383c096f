help-read = 识别任意扫雷程序的截图，并输出其中的局面
help-read-examples =
    示例：
      minesweeper read shot.png
      minesweeper read shot.png --annotate seen.png
      minesweeper read shot.png --area 12,55,480,256 --size 30x16
      minesweeper read shot.png --teach 3,7=F
help-read-image = PNG、JPEG 或 BMP 文件；写 - 或省略则读取标准输入
help-read-mines = 总雷数，会写在第一行供 solve 使用
help-read-teach = 指明某格的内容（0-8、F、?、*，未翻开写 .）；此后相同的格子都照此识别
help-read-annotate = 输出一张图片，标出网格和每格的识别结果
help-option-area = 雷区的像素位置；不带 --size 时表示搜索范围
help-option-size = 雷区的列数和行数

read-not-image = 这不是 PNG、JPEG 或 BMP 图片。请把截图存成其中一种格式。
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
read-cannot-write = 无法写入 { $path }：{ $cause }
