//! What a screen reader is given to say. It tells only what a sighted player sees, so the game stays
//! ranked. Speech is slow: the state comes first, the place last, and a flood is one sentence.

mod cells;
mod news;
mod pages;
mod questions;

use bevy::prelude::*;

use crate::ecs::frame::GameSystems;
use crate::text::{Language, Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    let is_on = |speech: Res<Speech>| speech.is_on;
    app.init_resource::<Speech>().add_plugins(questions::plugin).add_systems(
        Update,
        (news::tell_moves, news::tell_the_rest, news::name_the_cursor)
            .chain()
            .run_if(is_on)
            .after(GameSystems::Draw),
    );
}

/// The words for a screen reader.
#[derive(Resource, Default)]
pub(crate) struct Speech {
    /// Whether one is listening. Until then, nothing here is worked out.
    pub is_on: bool,
    /// The name of the cursor's cell.
    pub cursor: Option<Phrase>,
    /// What is to be said once.
    news: Vec<News>,
}

#[derive(Clone)]
enum News {
    Plain(Phrase),
    Page(Box<crate::ecs::aids::pages::Page>),
}

impl Speech {
    pub fn say(&mut self, phrase: Phrase) {
        if self.is_on {
            self.news.push(News::Plain(phrase));
        }
    }

    /// All that has happened since the last call, as one utterance.
    pub fn take(&mut self, language: Language) -> Option<String> {
        let said = self.news.drain(..).map(|news| match news {
            News::Plain(phrase) => phrase.say(language),
            News::Page(page) => pages::spoken(&page, language),
        });
        said.reduce(|first, second| first + " " + &second)
    }
}

/// Several things, with commas between them.
fn list(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    items.into_iter().reduce(|first, second| phrase!("say-list", first = first, second = second))
}
