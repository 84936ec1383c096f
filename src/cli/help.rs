//! Fills in `--help` from the translation files.
//!
//! A command's keys are `help-COMMAND` and `help-COMMAND-examples`. An argument's key is
//! `help-COMMAND-ARGUMENT`, or `help-option-ARGUMENT` where commands share the wording.

use clap::{Command, CommandFactory};

use crate::text::{Language, lookup};

pub(super) fn command(language: Language) -> Command {
    describe(super::Cli::command(), language)
}

fn describe(mut command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let text = |key: String| lookup(language, &key.replace('_', "-"), None);
    if let Some(about) = text(format!("help-{name}")) {
        command = command.about(about);
    }
    if let Some(examples) = text(format!("help-{name}-examples")) {
        command = command.after_help(examples);
    }
    command
        .mut_args(|arg| {
            let id = arg.get_id();
            match text(format!("help-{name}-{id}")).or_else(|| text(format!("help-option-{id}"))) {
                Some(help) => arg.help(help),
                None => arg,
            }
        })
        .mut_subcommands(|subcommand| describe(subcommand, language))
}
