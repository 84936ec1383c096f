//! Whole games through the real schedules, headless: window events in, components and outcome out.

mod autoplay;
mod embedding;
mod explosion;
mod keyboard;
mod mouse;
mod table;
mod timing;
mod view;
