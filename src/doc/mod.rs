//! Sheets, figures and one writer per format. Escaping happens here, once.
//!
//! A [`Template`] is parsed once per problem and filled with each student's values to give a [`Text`].
//! Texts make up a [`Sheet`], which a [`Printer`] pours into the layouts of `templates/`.

mod class_pdf;
pub mod figure;
mod layouts;
mod maths;
#[cfg(feature = "pdf")]
mod pdf;
mod pdf_file;
mod picture;
mod printer;
mod sheet;
mod text;
mod value;
mod write;

pub use class_pdf::ClassPdf;
pub use figure::Figure;
pub use picture::Picture;
pub use printer::{Format, Paper, Printed, Printer};
pub use sheet::{Entry, Sheet, SheetPart, SheetProblem, Solutions, WorkedProblem};
pub use text::{Hole, PlacedPicture, Template, Text, TextError};
pub use value::{Fill, Table};
pub use write::html::{MathsAs, escape as escape_html};
