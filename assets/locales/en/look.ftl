## Themes

theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-contrast = Contrast
theme-system = System
theme-syntax = line { $line } is not valid TOML. A colour is written in quotes, as in cover = "#0a88b4".
theme-unknown-key = a theme has no key "{ $key }".
theme-bad-value = "{ $key }" needs a value like { $usual }.
theme-bad-base = "base" must be "light", "dark", "classic" or "contrast".
theme-version = this program reads only themes of version { $version }.
theme-missing = The folder "themes", beside the settings, has no { $file }. The usual theme is shown.

## Pictures of a game

export-picture = The picture could not be made: { $cause }
file-kind-png = PNG picture
menu-copy-picture = Copy a picture of this game
copy-picture-done = The picture is on the clipboard.

## The menu and the dialogs

menu-aids = Help from the solver
menu-aids-unrank = Each of these makes the game unranked.
menu-more = More
settings-board = Board
settings-program = Sound and name
settings-fade = Fade finished numbers
settings-fade-meaning = A number fades once it has its flags, and all else around it is open.
settings-overflagged = Mark too many flags
settings-overflagged-meaning = A number with more flags around it than it says gets a red frame.
daily-streak = Days in a row
daily-best-streak = Best run
daily-days-won = Days won
result-first-win = Your first win on this board
result-behind = { $time } behind your best
