//! No source files import each other in a circle.
//!
//! A file imports another when it names an item that the other defines, whatever re-exports lie
//! between them. Declaring a module and re-exporting an item import nothing, and test code is left out.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, ImplItemFn, Item, ItemUse, Macro, Meta, UseTree, Visibility};

/// A path such as `crate::game::Cell`, split at each `::`.
type Segments = Vec<String>;
/// For each file, the files that it imports, each with one item that it takes from there.
type Imports = BTreeMap<PathBuf, BTreeMap<PathBuf, String>>;

/// Ends the search for a name that two glob imports pass back and forth.
const MOST_REDIRECTS: usize = 8;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// What each `use` brings into scope, by the name that it binds. A glob binds `*`.
    bound: Vec<(String, Segments)>,
    /// Every path in its code and in its private `use` lines.
    mentioned: BTreeSet<Segments>,
}

/// The modules of a crate, by their paths from its root.
struct Crate {
    source: PathBuf,
    modules: BTreeMap<Segments, Module>,
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

/// An item's attributes, and the name that it defines.
fn heading(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Mod(item) => (&item.attrs, None),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn joined(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

/// Each name that `tree` binds, with its whole path.
fn bindings(tree: &UseTree, prefix: &[String]) -> Vec<(String, Segments)> {
    let path =
        |name: &syn::Ident| if name == "self" { prefix.to_vec() } else { joined(prefix, name) };
    match tree {
        UseTree::Path(step) => bindings(&step.tree, &joined(prefix, &step.ident)),
        UseTree::Group(all) => all.items.iter().flat_map(|tree| bindings(tree, prefix)).collect(),
        UseTree::Name(end) => vec![(path(&end.ident).pop().unwrap(), path(&end.ident))],
        UseTree::Rename(end) => vec![(end.rename.to_string(), path(&end.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let bindings = bindings(&item.tree, &[]);
        if matches!(item.vis, Visibility::Inherited) {
            self.mentioned.extend(bindings.iter().map(|(_, path)| path.clone()));
        }
        self.bound.extend(bindings);
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        if !is_test_only(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments have no fixed syntax, so their paths are picked out of the text.
    fn visit_macro(&mut self, call: &Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        let paths = words.filter(|word| word.contains("::"));
        self.mentioned.extend(paths.map(|path| path.split("::").map(str::to_owned).collect()));
        self.visit_path(&call.path);
    }
}

impl Crate {
    fn read(source: &Path) -> Self {
        let mut tree = Self { source: source.to_owned(), modules: BTreeMap::new() };
        tree.add_file(Vec::new(), "lib.rs".into());
        tree
    }

    fn add_file(&mut self, path: Segments, file: PathBuf) {
        let text = fs::read_to_string(self.source.join(&file)).unwrap();
        self.add_module(path, file, &syn::parse_file(&text).unwrap().items);
    }

    fn add_module(&mut self, path: Segments, file: PathBuf, items: &[Item]) {
        let mut module = Module { file, ..Module::default() };
        for item in items.iter().filter(|item| !is_test_only(heading(item).0)) {
            let Item::Mod(child) = item else {
                module.defined.extend(heading(item).1.map(ToString::to_string));
                module.visit_item(item);
                continue;
            };
            let path = joined(&path, &child.ident);
            let folder = PathBuf::from_iter(&path);
            match (&child.content, folder.with_extension("rs")) {
                (Some((_, items)), _) => self.add_module(path, module.file.clone(), items),
                (None, file) if self.source.join(&file).exists() => self.add_file(path, file),
                (None, _) => self.add_file(path, folder.join("mod.rs")),
            }
        }
        self.modules.insert(path, module);
    }

    /// The file that defines the item at `path`, as seen from the module `from`. `None` if the path
    /// leads to a module, a local variable or another crate.
    fn definition(&self, from: &[String], path: &[String], redirects: usize) -> Option<&Path> {
        let (module, (name, rest)) = (self.modules.get(from)?, path.split_first()?);
        let child = joined(from, name);
        match name.as_str() {
            "crate" => self.definition(&[], rest, redirects),
            "self" => self.definition(from, rest, redirects),
            "super" => self.definition(from.split_last()?.1, rest, redirects),
            // A function or a macro may share its name with a module.
            _ if !rest.is_empty() && self.modules.contains_key(&child) => {
                self.definition(&child, rest, redirects)
            }
            _ if module.defined.contains(name) => Some(&module.file),
            _ if redirects == MOST_REDIRECTS => None,
            _ => {
                let targets =
                    |wanted| module.bound.iter().filter(move |(bound, _)| bound == wanted);
                let named = targets(name.as_str()).map(|(_, target)| [target, rest].concat());
                // Neither a module nor a glob's own path is looked up through the globs beside it.
                let is_glob_root = targets("*").any(|(_, target)| target[0] == *name);
                let is_module = self.modules.contains_key(&child);
                let globs = targets("*").filter(|_| !is_glob_root && !is_module);
                let mut paths = named.chain(globs.map(|(_, target)| [target, path].concat()));
                paths.find_map(|path| self.definition(from, &path, redirects + 1))
            }
        }
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (from, module) in &self.modules {
            let imported = imports.entry(module.file.clone()).or_default();
            for path in &module.mentioned {
                if let Some(file) =
                    self.definition(from, path, 0).filter(|&file| file != module.file)
                {
                    imported.insert(file.to_owned(), path.last().unwrap().clone());
                }
            }
        }
        imports
    }
}

/// The files of a shortest circle through `start`, by breadth-first search.
fn shortest_circle<'a>(imports: &'a Imports, start: &'a PathBuf) -> Option<Vec<&'a PathBuf>> {
    let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(route) = routes.pop_front() {
        for next in imports[route[route.len() - 1]].keys().filter(|&next| seen.insert(next)) {
            if next == start {
                return Some(route);
            }
            routes.push_back([&route[..], &[next]].concat());
        }
    }
    None
}

/// A line for each circle, which names the item that each file takes from the next.
fn circles(source: &Path) -> Vec<String> {
    let imports = Crate::read(source).imports();
    let describe = |mut files: Vec<&PathBuf>| {
        let first = (0..files.len()).min_by_key(|&index| files[index]).unwrap();
        files.rotate_left(first);
        files.push(files[0]);
        let step = |pair: &[&PathBuf]| {
            format!(" -> {} ({})", pair[1].display(), imports[pair[0]][pair[1]])
        };
        files[0].display().to_string() + &files.windows(2).map(step).collect::<String>()
    };
    let circles = imports.keys().filter_map(|file| shortest_circle(&imports, file));
    let lines: BTreeSet<_> = circles.map(|files| describe(files).replace('\\', "/")).collect();
    lines.into_iter().collect()
}

#[test]
fn no_files_import_each_other() {
    let circles = circles(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(circles.is_empty(), "\n{}\n", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_re_exports_but_not_through_test_code() {
    let circles_with = |wheel: &str| {
        let source = tempfile::tempdir().unwrap();
        fs::create_dir(source.path().join("car")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod car; mod road; pub use road::Road;"),
            ("road.rs", "use crate::car::Wheel; pub struct Road(Wheel);"),
            ("car/mod.rs", "mod wheel; pub use wheel::Wheel; pub fn start() { wheel::spin() }"),
            ("car/wheel.rs", &format!("pub struct Wheel; pub fn spin() {{}} {wheel}")),
        ] {
            fs::write(source.path().join(file), text).unwrap();
        }
        circles(source.path())
    };
    for wheel in ["", "pub use crate::Road;", "#[cfg(test)] mod tests { use crate::Road; }"] {
        assert_eq!(circles_with(wheel), [""; 0], "{wheel}");
    }
    for wheel in [
        "use crate::Road;",
        "fn on(_: crate::road::Road) {}",
        "use crate::road::{self as way}; fn on(_: way::Road) {}",
        "use crate::*; fn on(_: Road) {}",
        "fn on() { vec![super::super::Road; 2]; }",
    ] {
        let expected = ["car/wheel.rs -> road.rs (Road) -> car/wheel.rs (Wheel)"];
        assert_eq!(circles_with(wheel), expected, "{wheel}");
    }
    assert_eq!(
        circles_with("use super::start;"),
        ["car/mod.rs -> car/wheel.rs (spin) -> car/mod.rs (start)"]
    );
}
