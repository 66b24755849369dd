//! The `figures:` of a problem file.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::{Error, Result, Source};
use crate::doc::Figure;
use crate::expr::{Context, Scope};

#[derive(Deserialize, JsonSchema)]
pub struct FigureFile {}

#[derive(Debug)]
pub enum FigureSpec {}

impl FigureSpec {
    pub fn compile(_: &FigureFile, _: &Source) -> Result<Self> {
        Err(Error::new("`figures` are not supported yet"))
    }

    pub fn eval(&self, _: &mut Context, _: &Scope) -> Result<Figure> {
        match *self {}
    }
}
