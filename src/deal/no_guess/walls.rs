//! Keeps the safe cells connected. No number can ever tell of one that mines wall in.

use std::collections::VecDeque;

use super::proof::Proof;
use crate::deal::ground::{Ground, Spot};

/// How many cells are searched for a way round a new mine.
const LONGEST_DETOUR: usize = 200;

/// The mines to lift so that every safe cell can be reached from `start`.
///
/// It floods the safe cells, and then digs outward through the mines, breadth first. A tunnel that
/// meets a new safe cell is kept, and the flood goes on from there.
pub(super) fn breaches(ground: &Ground, start: Spot) -> Vec<Spot> {
    const UNSEEN: u32 = 0;
    const REACHED: u32 = 1;
    // For a mine that is not part of a tunnel yet, the spot that the digging came from.
    let mut from = vec![UNSEEN; ground.inside().len()];
    let (mut queue, mut lifted) = (VecDeque::from([start]), Vec::new());
    from[start] = REACHED;
    while let Some(spot) = queue.pop_front() {
        for next in ground.within(spot, ground.inside()[spot]) {
            if from[next] != UNSEEN {
                continue;
            }
            if ground.is_mine(next) {
                from[next] = spot as u32;
                queue.push_back(next);
                continue;
            }
            from[next] = REACHED;
            queue.push_front(next);
            let mut tunnel = spot;
            while from[tunnel] != REACHED {
                lifted.push(tunnel);
                tunnel = std::mem::replace(&mut from[tunnel], REACHED) as Spot;
            }
        }
    }
    lifted
}

/// Searches for ways round a new mine.
#[derive(Default)]
pub(super) struct Detours {
    /// For each spot, the last flood that came by.
    visited: Vec<u32>,
    flood: u32,
    /// The cells that the last search looked at.
    pub queue: Vec<Spot>,
}

impl Detours {
    /// Whether the safe cells beside `mine` are sure to be still connected to a number.
    pub fn exist(&mut self, proof: &Proof, mine: Spot) -> bool {
        let ground = &proof.ground;
        let safe_around = |at: Spot| ground.within(at, ground.inside()[at] & !ground.mined(at));
        self.visited.resize(ground.inside().len(), 0);
        self.queue.clear();
        let before = self.flood;
        'floods: for first in safe_around(mine).filter(|&first| proof.is_undecided(first)) {
            if self.visited[first] > before {
                continue;
            }
            self.flood += 1;
            self.visited[first] = self.flood;
            let mut next = self.queue.len();
            self.queue.push(first);
            // Cells that still reach each other have lost no connection.
            while !safe_around(mine).all(|side| self.visited[side] == self.flood) {
                let Some(&at) = self.queue.get(next).filter(|_| next < LONGEST_DETOUR) else {
                    return false;
                };
                next += 1;
                for beside in safe_around(at) {
                    let visit = self.visited[beside];
                    if !proof.is_undecided(beside) || (before < visit && visit < self.flood) {
                        continue 'floods;
                    } else if visit != self.flood {
                        self.visited[beside] = self.flood;
                        self.queue.push(beside);
                    }
                }
            }
        }
        true
    }
}
