strategy-local = Local rules
strategy-safest = Safest cell
strategy-best = Best play

why-safe-alone = { $number ->
    [0] A 0 has no mine around it, so this cell is safe.
   *[other] The { $number } already has all its mines, so this cell is safe.
}
why-safe-pair = The { $far } puts all the mines of the { $near } in other cells, so this cell is safe.
why-safe-filled = The other { $others } numbers put all the mines of the { $number } beside this cell elsewhere, so it is safe.
why-safe-many = With a mine here, these { $count } numbers could not all be right, so this cell is safe.
why-safe-total = With a mine here, the numbers could not fit the total of { $mines }, so this cell is safe.
why-mine-full = The { $number } has only as many covered neighbours as it needs mines, so this cell is a mine.
why-mine-pair = Without a mine here, the { $near } and the { $far } could not both be right, so this cell is a mine.
why-mine-many = Without a mine here, these { $count } numbers could not all be right, so this cell is a mine.
why-mine-total = Without a mine here, the numbers could not fit the total of { $mines }, so this cell is a mine.

hint-wrong-flag = This flag is wrong. { $why }
hint-start = Nothing is open yet. This is the best cell to start with.
hint-guess = No cell is certainly safe. This is the best guess, with a { $risk }% chance of a mine.
hint-guess-estimated = No safe cell was found, but the position is too tangled to be sure. This guess has about a { $risk }% chance of a mine.

number-at = the { $number } at row { $row }, column { $col }
number-list = { $list }; { $next }
number-list-more = { $list }; and { $more } more
impossible-number = This position is impossible: { $number } cannot have that many mines around it. Check it for a slip.
impossible-numbers = This position is impossible, because these numbers cannot all be right: { $numbers }. Check them for a slip.
impossible-around = This position is impossible: the numbers connected to { $number } cannot all be right. Check them for a slip.
impossible-total = This position is impossible: its numbers and covered cells do not fit a mine total of { $mines }. Check the total, which includes flagged mines.
