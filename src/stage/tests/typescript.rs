//! The page's types are made from the stage's, so that the two cannot drift.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::stage::{Advice, Badge};
use crate::tab::{Beginning, ModFile, Report, SaveFile};

const HEADER: &str =
    "// Made from the Rust types by `INSTA_UPDATE=always cargo test --lib typescript`.\n";

/// Each named type that it has met, and all that those are made of.
#[derive(Default)]
struct Declarations {
    by_name: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_none() {
            return;
        }
        let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        match self.by_name.insert(T::ident(&config), (TypeId::of::<T>(), text)) {
            None => T::visit_dependencies(self),
            Some((id, _)) => {
                assert_eq!(id, TypeId::of::<T>(), "two types are called {}", T::ident(&config))
            }
        }
    }
}

#[test]
fn the_pages_types_are_the_stages() {
    let mut all = Declarations::default();
    all.visit::<Beginning>();
    all.visit::<Report>();
    all.visit::<SaveFile>();
    all.visit::<ModFile>();
    all.visit::<Advice>();
    all.visit::<Badge>();
    let made = all.by_name.into_values().fold(HEADER.to_owned(), |all, (_, text)| all + &text);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/page/stage.ts");
    if env::var_os("INSTA_UPDATE").is_some_and(|update| update == "always") {
        fs::write(path, &made).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == made, "web/page/stage.ts is stale. {HEADER}");
}
