//! The one table of built-in functions, from which the reference is generated.

mod entry;
mod printing;
mod vectors;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use entry::{Builtin, Signature};

use super::{Name, Value, Vector};

/// The sections of the reference, in order.
pub static GROUPS: &[(&str, &[Builtin])] =
    &[("Vectors", &vectors::BUILTINS), ("Printing", &printing::BUILTINS)];

pub fn all() -> impl Iterator<Item = &'static Builtin> {
    GROUPS.iter().flat_map(|(_, builtins)| *builtins)
}

pub fn find(name: &str) -> Option<&'static Builtin> {
    static BY_NAME: LazyLock<HashMap<&str, &Builtin>> =
        LazyLock::new(|| all().map(|builtin| (builtin.name, builtin)).collect());
    BY_NAME.get(name).copied()
}

pub fn constant(name: &str) -> Option<Value> {
    let alphabet = |letters: std::ops::RangeInclusive<char>| {
        letters.map(|letter| Name::from(letter.to_string())).collect::<Vector<Name>>().into()
    };
    match name {
        "pi" => Some(std::f64::consts::PI.into()),
        "T" | "F" => Some((name == "T").into()),
        "letters" => Some(alphabet('a'..='z')),
        "LETTERS" => Some(alphabet('A'..='Z')),
        _ => None,
    }
}
