//! Fills in `--help` from the translation files.
//!
//! A command's keys are `help-COMMAND` and `help-COMMAND-examples`. An argument's key is
//! `help-COMMAND-ARGUMENT`, or `help-option-ARGUMENT` where commands share the wording.

use clap::{Arg, ArgAction, Command};

use crate::text::{Language, lookup, phrase};

pub(super) fn translated(command: Command, language: Language) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = command.disable_help_flag(true).disable_version_flag(true);
    describe(command.disable_help_subcommand(true).args([help, version]), language)
}

/// The help as it is printed. clap ends each heading with an ASCII colon, in any language.
pub(super) fn punctuated(help: &clap::Error, language: Language) -> String {
    let headings = [phrase!("help-commands"), phrase!("help-arguments"), phrase!("help-options")];
    headings.into_iter().fold(help.render().ansi().to_string(), |help, heading| {
        let ours = phrase!("help-heading", heading = heading.clone()).say(language);
        help.replace(&format!("{}:", heading.say(language)), &ours)
    })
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
    let usage = phrase!("help-heading", heading = phrase!("help-usage")).say(language);
    // A full-width colon brings its own space.
    let (heading, space) =
        (*command.get_styles().get_usage(), if usage.is_ascii() { " " } else { "" });
    command
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#}{space}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(phrase!("help-commands").say(language))
        .mut_args(|arg| {
            let id = arg.get_id();
            match text(format!("help-{name}-{id}")).or_else(|| text(format!("help-option-{id}"))) {
                Some(help) => describe_argument(arg, help, language),
                None => arg,
            }
        })
        .mut_subcommands(|subcommand| describe(subcommand, language))
}

/// Gives an argument its help, with the choices and the default that clap would add in English.
fn describe_argument(arg: Arg, mut help: String, language: Language) -> Arg {
    let heading =
        if arg.is_positional() { phrase!("help-arguments") } else { phrase!("help-options") };
    let arg = arg.help_heading(heading.say(language));
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    let choices: Vec<_> =
        arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    if !choices.iter().all(|choice| help.contains(choice)) {
        help = phrase!("help-choices", help = help, choices = choices.join(", ")).say(language);
    }
    if let Some(default) = arg.get_default_values().first().and_then(|default| default.to_str()) {
        help = phrase!("help-default", help = help, default = default).say(language);
    }
    arg.help(help).hide_possible_values(true).hide_default_value(true)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_and_argument_is_described_in_both_languages() {
        for language in Language::ALL {
            let root = translated(Cli::command(), language);
            root.clone().debug_assert();
            for command in
                root.get_subcommands().chain([&root]).filter(|command| command.get_name() != "lab")
            {
                assert!(command.get_about().is_some(), "{command}");
                for arg in command.get_arguments() {
                    assert!(arg.get_help().is_some(), "{command} {}", arg.get_id());
                }
            }
        }
    }
}
