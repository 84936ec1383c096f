store-no-home = There is no home folder for settings and records. Set MINESWEEPER_HOME to a folder.
store-read-only = { $path } or its folder is read-only, so nothing is saved there. Allow writing, or set MINESWEEPER_HOME to another folder.
store-unwritable = Cannot write { $path }: { $cause }. Check the folder and the free space, or set MINESWEEPER_HOME to another folder.
store-unreadable = Cannot read { $path }: { $cause }. It is left as it is.
store-newer = { $path } comes from a newer version of Minesweeper, and is left as it is. Update the program to use it.
store-busy = Another program keeps { $path } locked. Close it and try again.

settings-damaged = { $path } cannot be read at line { $line }, so the default settings apply and none are saved. Correct the file, or delete it.
settings-bad-value = { $path }: { $faults }. Until that is corrected, the default applies there and no settings are saved.
settings-one-of = "{ $name }" must be one of { $values }
settings-such-as = "{ $name }" takes a value such as { $value }
settings-section = "{ $name }" must be a section, written [{ $name }]
settings-stray = { $path }: { $faults }.
settings-belongs-on-top = "{ $name }" does nothing; write it as "{ $key }" above the first [section]
settings-belongs-under = "{ $name }" does nothing; write it as "{ $key }" under [{ $section }]
settings-unknown = "{ $name }" is no setting, and does nothing
settings-flagging-off = Flagging is turned off. To turn it on, set "flagging = true" in the settings.
settings-and = { $one }; { $other }
journal-partly-damaged = An unfinished game is damaged, so its last moves are lost. It can go on from before them. The damaged file is kept as { $path }.
records-repaired = An index of { $path } was damaged and has been rebuilt. No game was lost. The damaged file is kept as { $copy }.
records-no-continuation = Game { $id } was not played on after its end, so it has no continuation.
journal-damaged = An unfinished game is damaged and cannot go on. Its file is kept as { $path }.
records-damaged = { $path } is damaged or is no records file, so it is left as it is and no games are saved. Move it away to start new records.
records-no-such-game = The records hold no game { $id }. "minesweeper records" lists the games.

records-empty = No games yet. Each finished game will be listed here.
records-recent = Latest games. To watch one: minesweeper replay ID
records-board = Board
records-rules = Rules
records-best = Best (s)
records-games = Games
records-wins = Wins
records-streak = Best streak
records-id = ID
records-started = Started
records-result = Result
records-time = Time (s)
records-won = Won
records-lost = Lost
records-marked = { $result }, { $mark }
records-abandoned = Abandoned
records-best-paused = { $time } (paused)
records-other-bests = Other bests. Times are in seconds.
records-deleted = Game { $id } is deleted.
records-exported = Games written to { $path }: { $games }. "minesweeper import" takes them back.
records-export-failed = Games that could not be exported: { $games }. The rest were written.
export-game-failed = Game { $id }: { $cause }
mark-unranked = unranked
mark-paused = paused
mark-no-flags = no flags
mark-imported = imported
mark-continued = played on

import-done = Games imported: { $imported }. Already in the history: { $duplicates }.
import-ignored = Other files, which are no replays: { $files }.
import-by-others = Games under another name than yours, which are listed but count in no total or best: { $games }. Your name is "player" in the settings.
import-failed = Files that could not be imported: { $files }. The rest are in the history.
import-no-moves = It holds a board but no game, so there is nothing to import. To play it, use --layout.
import-damaged = The game in it is damaged. Export it again.
import-newer = It comes from a newer version of Minesweeper. Update the program to read it.
transfer-interrupted = Interrupted. What was done is kept; run the command again to finish.

best-time = Best time
best-unpaused = Without a pause
best-no-flags = No flags
best-speed = 3BV/s
best-efficiency = Efficiency

help-records = Show best times and the history of games
help-records-csv = Print every game as a table for a spreadsheet
help-records-delete = Remove a game from the history
help-records-export = Write every game into a folder, as files that "import" takes back
help-records-examples =
    Examples:
      minesweeper records
      minesweeper records --csv > games.csv
      minesweeper records --export backup
help-import = Add replays to the history
help-import-paths = Replay files, or folders of them
help-import-examples =
    Examples:
      minesweeper import record.avf
      minesweeper import videos backup
