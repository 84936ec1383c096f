//! The state of a practice: its task, how the first try went, and what to say.

use std::time::Duration;

use bevy::prelude::Message;
use jiff::Timestamp;

use super::task::{Activity, Task};
use crate::deal::Seed;
use crate::ecs::aids::pages::{self, Page, Picture};
use crate::game::Move;
use crate::learn::exercise::Reply;
use crate::learn::lesson::lessons;
use crate::solver::guesses;
use crate::solver::proof::Proof;
use crate::store::LearningEvent as Event;
use crate::text::{Phrase, Problem, phrase};

/// What a miss costs in a sprint.
const SPRINT_PENALTY: Duration = Duration::from_secs(10);

/// How a move in a lesson or a puzzle was judged.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judged {
    /// Right, with more to find.
    Step,
    Solved,
    Wrong,
}

pub(crate) struct Practice {
    pub activity: Activity,
    /// The task on the board. `None` before the first one, and when there is no mistake left.
    pub task: Option<Task>,
    /// Whether the first try at the task has failed, or been given up.
    pub has_missed: bool,
    pub(super) seed: Seed,
    /// What the mode has yet to act on.
    pub(super) wants_task: bool,
    pub(super) pages: Option<Vec<Page>>,
    pub(super) events: Vec<Event>,
}

impl Practice {
    pub(super) fn new(activity: Activity, seed: Seed) -> Self {
        let (pages, events) = (None, Vec::new());
        Self { activity, task: None, has_missed: false, seed, wants_task: true, pages, events }
    }

    pub fn is_solved(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.exercise.is_solved())
    }

    pub fn is_time_up(&self) -> bool {
        matches!(self.activity, Activity::Sprint { left: Duration::ZERO, .. })
    }

    pub fn takes_moves(&self) -> bool {
        self.task.is_some() && !self.wants_task && !self.is_solved() && !self.is_time_up()
    }

    /// Whether the next task is on offer. A task cannot be passed over for nothing: it has to be
    /// solved, missed or shown.
    pub fn can_go_on(&self) -> bool {
        self.task.is_some() && !self.wants_task && (self.has_missed || !self.takes_moves())
    }

    pub(super) fn begin(&mut self, task: Option<Task>) {
        (self.task, self.has_missed, self.wants_task) = (task, false, false);
        self.seed = self.seed.next();
        self.prompt();
    }

    /// Says why there is no task.
    pub(super) fn fail(&mut self, problem: Problem) {
        self.begin(None);
        self.say(problem.into(), Picture::Nothing);
    }

    pub(super) fn play(&mut self, mv: Move) -> Option<Judged> {
        let takes_moves = self.takes_moves();
        match self.task.as_mut().filter(|_| takes_moves)?.exercise.play(mv) {
            Reply::None => None,
            Reply::Right => {
                self.prompt();
                Some(Judged::Step)
            }
            Reply::Solved => {
                self.succeed();
                Some(Judged::Solved)
            }
            Reply::Wrong { why, proof } => {
                self.explain(Some(why), proof);
                self.miss();
                Some(Judged::Wrong)
            }
        }
    }

    pub(super) fn give_up(&mut self) {
        let Some(task) = self.task.as_ref().filter(|_| self.takes_moves()) else { return };
        match (task.exercise.solution(), &task.exercise.view) {
            (None, view) => self.pages = guesses(view).map(|all| vec![pages::of_guesses(all)]),
            (proof, _) => self.explain(None, proof),
        }
        self.miss();
    }

    pub(super) fn go_on(&mut self) {
        let Some(task) = self.task.as_ref().filter(|_| self.can_go_on()) else { return };
        self.activity = match self.activity {
            Activity::Lesson { lesson, .. } if self.is_last_stage() => Activity::lesson(lesson + 1),
            Activity::Lesson { lesson, stage } => Activity::Lesson { lesson, stage: stage + 1 },
            Activity::Sprint { .. } if self.is_time_up() => Activity::SPRINT,
            Activity::Mistakes { .. } => Activity::Mistakes { skipped: task.skipped },
            same => same,
        };
        self.wants_task = true;
    }

    /// Runs a sprint's clock down.
    pub(super) fn spend(&mut self, time: Duration) {
        let Activity::Sprint { score, left } = &mut self.activity else { return };
        let was_running = !left.is_zero();
        *left = left.saturating_sub(time);
        if was_running && left.is_zero() {
            self.events.push(Event::Sprint { score: *score });
            self.prompt();
        }
    }

    fn is_last_stage(&self) -> bool {
        matches!(self.activity, Activity::Lesson { lesson, stage } if stage + 1 == lessons()[lesson].stages.len())
    }

    fn succeed(&mut self) {
        let (puzzle, is_last_stage) =
            (self.task.as_ref().and_then(|task| task.puzzle), self.is_last_stage());
        let sentence = match (&mut self.activity, puzzle) {
            (Activity::Sprint { score, .. }, _) => {
                *score += u32::from(!self.has_missed);
                self.wants_task = true;
                return;
            }
            (Activity::Lesson { lesson, .. }, _) if is_last_stage => {
                self.events.push(Event::Lesson { id: lessons()[*lesson].id.clone() });
                phrase!("solved-lesson")
            }
            (_, Some((pattern, _))) => phrase!("solved-puzzle", name = pattern.name()),
            _ => phrase!("solved-stage"),
        };
        self.rate(true);
        self.say(sentence, Picture::Nothing);
    }

    fn miss(&mut self) {
        self.rate(false);
        if !std::mem::replace(&mut self.has_missed, true) {
            self.spend(SPRINT_PENALTY);
        }
    }

    /// Lets the result change the rating. Only the first try at a puzzle does, and none in the
    /// hurry of a sprint.
    fn rate(&mut self, solved: bool) {
        let counts = !self.has_missed && matches!(self.activity, Activity::Puzzles(_));
        if let Some((pattern, rating)) =
            self.task.as_ref().and_then(|task| task.puzzle).filter(|_| counts)
        {
            self.events.push(Event::Puzzle {
                pattern,
                rating,
                solved,
                unix_time: Timestamp::now().as_second(),
            });
        }
    }

    fn prompt(&mut self) {
        match (self.activity, &self.task) {
            (Activity::Sprint { score, left: Duration::ZERO }, _) => {
                self.say(phrase!("sprint-over", score = score), Picture::Nothing);
            }
            (_, None) => self.say(phrase!("prompt-no-mistakes"), Picture::Nothing),
            (_, Some(task)) => {
                let mut sentence = task.prompt.clone();
                if let Some(left) = task.exercise.mines_left() {
                    sentence = phrase!("prompt-mines-left", prompt = sentence, left = left);
                }
                self.say(sentence, Picture::Numbers(task.numbers.clone()));
            }
        }
    }

    fn explain(&mut self, why: Option<Phrase>, proof: Option<Proof>) {
        let mut pages = proof.as_ref().map(pages::of_proof).unwrap_or_default();
        match (pages.first_mut(), why) {
            (None, Some(why)) => return self.say(why, Picture::Nothing),
            (Some(first), why) => first.lead = why,
            (None, None) => {}
        }
        self.pages = Some(pages);
    }

    fn say(&mut self, sentence: Phrase, picture: Picture) {
        let title = self.task.as_ref().map(|task| task.title.clone());
        self.pages = Some(vec![Page { title, ..Page::new(sentence, picture) }]);
    }
}
