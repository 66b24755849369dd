//! Pages that mark a student as they go: practice, and the self-checking page.
//!
//! Nothing here touches a file or a clock, so the web site runs it on the server and
//! `probset-wasm` runs the same code in the browser.

mod exercise;
mod portable;
mod self_check;
mod shown_mark;

pub use exercise::{Exercise, Links, PartState, option_letters};
pub use portable::{PortableKeys, PortableProblem, PortableTemplates, pack, unpack};
pub use self_check::{Checked, KeyedProblem, check_answers};
pub use shown_mark::{Credit, OptionExplanation, ShownMark, out_of, score_out_of, total_in_words};

/// What a student typed or ticked, by the label of each part.
pub type Answers = std::collections::BTreeMap<String, String>;
