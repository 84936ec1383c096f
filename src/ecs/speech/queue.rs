//! What is waiting to be said.

use bevy::prelude::*;

use super::pages;
use crate::ecs::aids::pages::Page;
use crate::text::{Language, Phrase};

/// The words for a screen reader.
#[derive(Resource, Default)]
pub(crate) struct Speech {
    /// Whether one is listening. Until then, nothing here is worked out.
    pub is_on: bool,
    /// The name of the cursor's cell.
    pub cursor: Option<Phrase>,
    /// What is to be said once.
    pub(super) news: Vec<News>,
}

#[derive(Clone)]
pub(super) enum News {
    Plain(Phrase),
    Page(Box<Page>),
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
