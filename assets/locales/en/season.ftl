career-tally = Won { $won } of { $started } started: { $rate }%
career-no-rate = No win rate: it counts only games that were played here on a fresh board.
career-sum = Sum of the three levels ({ $beginner }, { $rules }): { $times } = { $sum } s
place-of = { $rank } of { $wins }
place-best-for-bbbv = Best for 3BV { $bbbv }; { $place }
place-st = { $number }st
place-nd = { $number }nd
place-rd = { $number }rd
place-th = { $number }th
owners-player-unmatched = No imported game counts as yours: your name in the settings, "{ $player }", matches none of their names. The commonest is "{ $name }". Correct `player`, or claim that name with: minesweeper records --mine NAME
owners-none-claimed = No game counts as yours: all are imported under names that you have not claimed. The commonest is "{ $name }". Claim it with: minesweeper records --mine NAME

stats-no-games = There are no games of yours to count.
stats-board = { $name } { $board }, { $rules }
stats-mastery = Mastery: { $best } wins in 100 at best, { $now } in the last 100
stats-times = Ranked wins: { $wins }. Best { $best } s, mean { $mean } s
stats-wins-under = Wins { $list }
stats-under = under { $time } s: { $wins }
stats-list = { $list }, { $next }
stats-average = Average
stats-now = Now
stats-best = Best
stats-games = Its games
stats-record-set = Record set
stats-bbbv = 3BV
stats-daily = Daily board: { $summary }
stats-lessons = Lessons done: { $lessons }
stats-puzzles = Puzzles tried: { $puzzles }, for a rating of { $rating }
stats-sprint = Best sprint: { $score }

help-stats = Show your win rates, averages and bests
help-stats-since = Count only the games from this day on
help-stats-until = Count only the games up to the end of this day
help-stats-no-flags = Count only the games without a flag
help-stats-examples =
    Examples:
      minesweeper stats
      minesweeper stats --since 2027-01-01 --json
