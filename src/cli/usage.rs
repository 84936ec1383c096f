//! Says what is wrong with a command line, in one line and in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgMatches, Command};

use crate::game::Spec;
use crate::text::{Phrase, Problem, phrase, problem};

/// Suggests the command that a board argument may be a slip for. A word that is no command is taken
/// for a board, so clap itself has nothing to suggest.
pub(super) fn misspelt_command(matches: &ArgMatches, definition: &Command) -> Option<Problem> {
    let word = matches.get_one::<String>("board").filter(|word| word.parse::<Spec>().is_err())?;
    let names = definition.get_subcommands().map(|command| command.get_name().to_owned());
    let only_commands = Command::new("").subcommands(names.map(Command::new));
    let error = only_commands.try_get_matches_from(["", word]).err()?;
    error.get(ContextKind::SuggestedSubcommand).map(|_| explain(&error))
}

pub(super) fn explain(error: &clap::Error) -> Problem {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument =
        part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let suggestion = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    let cause = error.source().map(|cause| match cause.downcast_ref::<Problem>() {
        Some(problem) => Phrase::from(problem.clone()),
        None => phrase!("usage-cause", cause = cause.to_string()),
    });
    let problem = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => match suggestion {
            Some(suggestion) => {
                phrase!("usage-unknown-like", argument = argument, suggestion = suggestion)
            }
            None => phrase!("usage-unknown", argument = argument),
        },
        (ErrorKind::InvalidValue, None) => phrase!("usage-no-value", argument = argument),
        (_, Some(value)) => match (part(ContextKind::ValidValue), cause) {
            (Some(choices), _) => {
                phrase!("usage-bad-choice", argument = argument, choices = choices, value = value)
            }
            (_, Some(cause)) => phrase!(
                "usage-bad-value-because",
                argument = argument,
                value = value,
                cause = cause
            ),
            _ => phrase!("usage-bad-value", argument = argument, value = value),
        },
        (ErrorKind::MissingRequiredArgument, _) => phrase!("usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _) => {
            phrase!(
                "usage-conflict",
                argument = argument,
                other = part(ContextKind::PriorArg).unwrap_or_default()
            )
        }
        (kind, _) => phrase!("usage-other", cause = kind.to_string()),
    };
    problem!("usage-see-help", problem = problem)
}
