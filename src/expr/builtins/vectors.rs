//! Making and measuring vectors.

use super::Builtin;
use crate::expr::{Args, Context, Name, Result, Shape, Value};

pub static BUILTINS: [Builtin; 2] = [
    Builtin::new("c(...)", "Joins values into one vector.", "c(1, 2:3)", combine),
    Builtin::new("length(x)", "The number of elements.", "length(1:5)", |_, args| {
        Ok(args.get("x").len().into())
    }),
];

fn combine(cx: &mut Context, args: &Args) -> Result<Value> {
    let parts = args.named_dots();
    cx.allocate(parts.iter().map(|part| part.value.len()).sum())?;
    let any = |test: fn(&Value) -> bool| parts.iter().any(|part| test(&part.value));
    let joined: Value = if any(|value| matches!(value, Value::Strings(_) | Value::Factor(_))) {
        parts
            .iter()
            .map(|part| Ok(part.value.strings()?.to_vec()))
            .collect::<Result<Vec<_>>>()?
            .concat()
            .into()
    } else {
        parts
            .iter()
            .map(|part| Ok(part.value.numbers()?.to_vec()))
            .collect::<Result<Vec<_>>>()?
            .concat()
            .into()
    };
    let names: Option<Vec<Name>> = parts.iter().map(|part| part.name.clone()).collect();
    Ok(match names {
        Some(names) if names.len() == joined.len() => joined.shaped(Shape::named(names)),
        _ => joined,
    })
}
