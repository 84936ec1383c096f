//! What is kept on disk: settings, records and games in progress.
