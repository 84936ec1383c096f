mod exercises;
mod progress;
