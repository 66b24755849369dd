//! Applies an edited problem file to numbers that were already handed out.

use super::graph::Graph;
use super::handout::Printed;
use super::{PartType, Problem, Rules, Variant};
use crate::base::{Error, Result};
use crate::expr::Context;

/// A variant with a corrected key, and what is now doubtful about its numbers.
pub struct Rekeyed {
    pub variant: Variant,
    pub doubts: Vec<Error>,
}

impl Problem {
    /// This problem's working and keys, under the handout that was issued.
    pub fn under_handout_of(&self, issued: &Self) -> Result<Self> {
        self.check_same_questions(issued)?;
        let graph = Graph::new(&self.definitions, &self.parts, &issued.handout);
        Ok(Self { handout: issued.handout.clone(), graph, ..self.clone() })
    }

    /// Refuses an edit after which the answers that students wrote would answer something else.
    pub fn check_same_questions(&self, issued: &Self) -> Result<()> {
        let remedy = "undo that edit, or start afresh with `generate --reissue`";
        if self.parts.len() != issued.parts.len() {
            let message = format!("the sheets were issued with {} parts", issued.parts.len());
            return Err(self.source.line(1).error(message).help(remedy));
        }
        match (0..self.parts.len()).find(|&part| self.question(part) != issued.question(part)) {
            Some(part) => {
                let message =
                    "this part's type, points, options or variables differ from those on the issued sheets";
                Err(self.handout.prompts[part].ask.place.error(message).help(remedy))
            }
            None => Ok(()),
        }
    }

    fn question(&self, part: usize) -> impl PartialEq {
        let (prompt, part) = (&self.handout.prompts[part], &self.parts[part]);
        let kind = match part.kind {
            PartType::Probability | PartType::Integer => PartType::Number,
            other => other,
        };
        let options: Vec<_> = prompt.options.iter().map(|(key, _)| key.clone()).collect();
        let formula = part.answer.as_ref().and_then(|answer| answer.formula.as_ref());
        (kind, prompt.points, options, formula.map(|formula| formula.names.clone()))
    }

    /// Computes the key again from the frozen draws. `self` comes from `under_handout_of`.
    pub fn rekey(&self, issued: &Variant, rules: &Rules) -> Result<Rekeyed> {
        let values = self.values(issued)?;
        let mut doubts: Vec<Error> =
            self.check_requires(&mut Context::for_keys(), &values).err().into_iter().collect();
        let variant = self.finish(
            &mut Context::for_keys(),
            &values,
            issued.option_order.clone(),
            rules,
            &mut |clash| {
                doubts.push(clash);
                Ok(())
            },
        )?;
        self.check_printed(&variant.printed, &issued.printed)?;
        let instructions =
            self.handout.prompts.iter().zip(variant.instructions.iter().zip(&issued.instructions));
        doubts.extend(instructions.filter(|(_, (now, then))| now != then).map(|(prompt, (now, then))| {
            prompt.ask.place.error(format!(
                "the sheet said \"{then}\", and the new key is marked as if it said \"{now}\""
            ))
        }));
        Ok(Rekeyed { variant: Variant { instructions: issued.instructions.clone(), ..variant }, doubts })
    }

    /// Refuses an edit that moves a printed value. `self` comes from `under_handout_of`.
    pub fn check_same_numbers(&self, issued: &Variant) -> Result<()> {
        let printed = self.handout.print(&mut Context::for_keys(), &self.values(issued)?.scope)?;
        self.check_printed(&printed, &issued.printed)
    }

    /// Prints the frozen draws in this problem's words, provided that the key stays as it is.
    pub fn reword(&self, issued: &Variant, rules: &Rules) -> Result<Variant> {
        let variant = self.finish(
            &mut Context::for_keys(),
            &self.values(issued)?,
            issued.option_order.clone(),
            rules,
            &mut |_| Ok(()),
        )?;
        match (0..self.parts.len()).find(|&part| variant.key.parts.get(part) != issued.key.parts.get(part)) {
            None => Ok(variant),
            Some(part) => Err(self.handout.prompts[part]
                .ask
                .place
                .error("the edit changes this part's key, and not only the wording")
                .help("see what it does to the marks with `regrade`, take it with `regrade --apply`, then reword")),
        }
    }

    fn check_printed(&self, now: &Printed, issued: &Printed) -> Result<()> {
        if now == issued {
            return Ok(());
        }
        let texts = self.handout.texts().zip(now.fillings().zip(issued.fillings()));
        let mut holes =
            texts.flat_map(|(text, (now, then))| text.holes.iter().zip(now.holes.iter().zip(&then.holes)));
        let error = match holes.find(|(_, (now, then))| now != then) {
            Some((hole, _)) => {
                hole.expression.error("the edit changes this value, which is printed on the issued sheets")
            }
            None => self.source.line(1).error("the edit changes a figure or a data file that was handed out"),
        };
        Err(error.help("keep what is printed as it was, or start afresh with `generate --reissue`"))
    }
}
