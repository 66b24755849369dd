//! Sheets, figures and one writer per format. Escaping happens here, once.
//!
//! A [`Template`] is parsed once per problem and filled with each student's values to give a
//! [`Text`]. Texts make up a [`Sheet`], which a [`Printer`] pours into the layouts of `templates/`.

mod catalogue;
mod decimal_commas;
pub mod figure;
mod layout_values;
mod layouts;
mod maths;
mod picture;
mod printer;
mod sheet;
mod text;
mod typesetter;
mod value;
mod write;

pub use catalogue::{Catalogue, arguments_by_message};
pub use figure::Figure;
pub use layouts::TemplateFiles;
pub use maths::vocabulary::{maths_commands, maths_environments};
pub use picture::Picture;
pub use printer::{Format, Paper, Printed, Printer, SheetValues};
pub use sheet::{
    Entry, GuideLine, PartGuide, Room, Sheet, SheetPart, SheetProblem, Solutions, WorkedProblem,
};
pub use text::{Hole, PlacedPicture, Template, Text, TextError, find_holes};
pub use typesetter::{Binder, FindTemplate, Typesetter};
pub use value::{Fill, Table};
pub use write::html::{MathsAs, escape as escape_html};
pub use write::typst::quoted as typst_string;
