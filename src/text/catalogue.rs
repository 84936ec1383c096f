//! The translation files, embedded and parsed on first use.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;

macro_rules! sources {
    ($language:literal) => {
        sources!($language: "bot", "cli", "deal", "game", "keys", "learn", "lessons", "look", "luck", "notation", "proof", "race", "replay", "season", "showcase", "solver", "store", "terminal", "window")
    };
    ($language:literal: $($file:literal),*) => {
        &[$(include_str!(concat!("../../assets/locales/", $language, "/", $file, ".ftl"))),*]
    };
}

const ENGLISH: &[&str] = sources!("en");
const CHINESE: &[&str] = sources!("zh");

type Bundle = FluentBundle<FluentResource>;

static ENGLISH_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| bundle("en", ENGLISH));
static CHINESE_BUNDLE: LazyLock<Bundle> = LazyLock::new(|| bundle("zh-CN", CHINESE));

fn bundle(locale: &str, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(locale.parse().into_iter().collect());
    // Bidi marks show as boxes in terminals, and neither language needs them.
    bundle.set_use_isolating(false);
    for &source in sources {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(part, _)| part);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

pub(crate) fn lookup(language: Language, key: &str, args: Option<&FluentArgs>) -> Option<String> {
    let bundle = match language {
        Language::English => &ENGLISH_BUNDLE,
        Language::Chinese => &CHINESE_BUNDLE,
    };
    let pattern = bundle.get_message(key)?.value()?;
    Some(bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::{fs, path::Path};

    use super::*;

    const MACROS: [&str; 2] = ["phrase!(", "problem!("];

    /// Each key, with the names of the values that its text uses.
    fn entries(sources: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in sources.iter().flat_map(|source| source.lines()) {
            if line.starts_with(|first: char| first.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
                assert!(entries.insert(key, BTreeSet::new()).is_none(), "{key} stands twice");
            }
            for rest in line.split('$').skip(1).filter(|_| !line.starts_with('#')) {
                let mut words = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
                entries.get_mut(key).unwrap().insert(words.next().unwrap());
            }
        }
        entries
    }

    fn source_code(folder: &Path) -> String {
        let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => source_code(&path),
            path => fs::read_to_string(path).unwrap(),
        };
        fs::read_dir(folder).unwrap().map(read).collect()
    }

    #[test]
    fn every_file_parses() {
        for source in ENGLISH.iter().chain(CHINESE) {
            let errors =
                FluentResource::try_new(source.to_string()).err().map(|(_, errors)| errors);
            assert_eq!(errors, None);
        }
    }

    #[test]
    fn both_languages_have_the_same_keys_and_values() {
        let (english, chinese) = (entries(ENGLISH), entries(CHINESE));
        for key in english.keys().chain(chinese.keys()) {
            assert_eq!(english.get(key), chinese.get(key), "{key}");
        }
    }

    #[test]
    fn every_value_that_a_phrase_is_given_is_one_that_its_text_uses() {
        let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let english = entries(ENGLISH);
        for rest in MACROS.iter().flat_map(|start| code.split(start).skip(1)) {
            let mut depth = 1;
            // A call that holds another is cut short by the split, and is passed over.
            let Some((call, _)) = rest.split_once(|symbol| {
                depth += i32::from(symbol == '(') - i32::from(symbol == ')');
                depth == 0
            }) else {
                continue;
            };
            let Some(used) = call.split('"').nth(1).and_then(|key| english.get(key)) else {
                continue;
            };
            for (name, _) in call.split(',').filter_map(|part| part.trim().split_once(" = ")) {
                assert!(name.contains(' ') || used.contains(name), "{name} is unused in {call}");
            }
        }
    }

    #[test]
    fn the_code_and_the_files_name_the_same_keys() {
        let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let english = entries(ENGLISH);
        for opening in MACROS {
            for rest in code.split(opening).skip(1) {
                let call = rest.split(')').next().unwrap();
                let key = call.split('"').nth(1).filter(|key| key.contains('-'));
                assert!(key.is_none_or(|key| english.contains_key(key)), "no text for {key:?}");
            }
        }
        // The keys of `--help` and of the lessons are not in the code, and have their own tests.
        let is_in_code = |key: &&&str| !key.starts_with("help-") && !key.starts_with("lesson-");
        for key in english.keys().filter(is_in_code) {
            assert!(code.contains(&format!("\"{key}\"")), "{key} is never used");
        }
    }
}
