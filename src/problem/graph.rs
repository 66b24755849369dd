//! Which names depend on which. Names are known by their position among the definitions.

use super::handout::Handout;
use super::{Definition, Part, Role};
use crate::expr::{Expr, ExprKind, Name, builtins};

/// The functions that a student may look up in a printed table.
const TABLE_FUNCTIONS: [&str; 4] = ["pnorm", "qnorm", "qt", "qchisq"];

#[derive(Debug, Clone)]
pub struct Graph {
    /// For each definition.
    pub definitions: Vec<Uses>,
    /// For each part.
    pub answers: Vec<AnswerUses>,
    /// For each hole of the handout and then each data file: whether it depends on each definition.
    pub printed_from: Vec<Vec<bool>>,
}

/// What one expression uses directly.
#[derive(Debug, Clone, Default)]
pub struct Uses {
    pub names: Vec<usize>,
    pub tables: bool,
}

#[derive(Debug, Clone, Default)]
pub struct AnswerUses {
    pub key: Uses,
    pub also: Vec<Uses>,
    /// The step that the answer is, or is an element of.
    pub step: Option<usize>,
}

impl AnswerUses {
    pub fn names(&self) -> impl Iterator<Item = usize> {
        std::iter::once(&self.key).chain(&self.also).flat_map(|uses| uses.names.iter().copied())
    }
}

impl Graph {
    pub fn new(definitions: &[Definition], parts: &[Part], handout: &Handout) -> Self {
        let each = definitions
            .iter()
            .enumerate()
            .map(|(at, own)| Uses::of(own.expression.expr(), &definitions[..at], &[]));
        let mut graph = Self {
            definitions: each.collect(),
            answers: parts.iter().map(|part| answer_uses(part, definitions)).collect(),
            printed_from: Vec::new(),
        };
        let holes = handout.texts().flat_map(|text| &text.holes).map(|hole| &hole.expression);
        let printed = holes.chain(handout.data.iter().map(|(_, frame)| frame));
        graph.printed_from =
            printed.map(|own| graph.upstream(Uses::of(own.expr(), definitions, &[]).names)).collect();
        graph
    }

    /// The roots and everything that they are computed from.
    pub fn upstream(&self, roots: impl IntoIterator<Item = usize>) -> Vec<bool> {
        self.upstream_until(roots, |_| false)
    }

    /// The same, without going past a name at which `stop` holds. Each name reached is asked once.
    pub fn upstream_until(
        &self,
        roots: impl IntoIterator<Item = usize>,
        mut stop: impl FnMut(usize) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.definitions.len()];
        roots.into_iter().for_each(|root| reached[root] = true);
        for (at, uses) in self.definitions.iter().enumerate().rev() {
            if reached[at] && !stop(at) {
                uses.names.iter().for_each(|&used| reached[used] = true);
            }
        }
        reached
    }
}

impl Uses {
    pub fn of(expr: &Expr, visible: &[Definition], shadowed: &[Name]) -> Self {
        let mut uses = Self::default();
        expr.visit_free_names(&mut |_, name, called| {
            let own = visible.iter().position(|definition| definition.name == *name);
            let is_function =
                |&at: &usize| matches!(visible[at].expression.expr().kind, ExprKind::Function(_));
            // `sd(x)` is the built-in even where a number is called `sd`.
            match own.filter(|at| !called || is_function(at) || builtins::find(name).is_none()) {
                Some(at) if called || !shadowed.contains(name) => uses.names.push(at),
                _ => uses.tables |= TABLE_FUNCTIONS.contains(&&**name),
            }
        });
        uses
    }

    pub fn any_of(&self, marked: &[bool]) -> bool {
        self.names.iter().any(|&at| marked[at])
    }
}

fn answer_uses(part: &Part, definitions: &[Definition]) -> AnswerUses {
    let Some(answer) = &part.answer else { return AnswerUses::default() };
    let variables = answer.formula.as_ref().map_or(&[][..], |formula| &formula.names);
    let whole = match &answer.key.expr().kind {
        ExprKind::Index(base, _) | ExprKind::Element(base, _) => base,
        _ => answer.key.expr(),
    };
    let step =
        definitions.iter().position(|own| own.role == Role::Step && Some(&own.name) == whole.as_name());
    AnswerUses {
        key: Uses::of(answer.key.expr(), definitions, variables),
        also: answer.also.iter().map(|also| Uses::of(also.expr(), definitions, variables)).collect(),
        step: step.filter(|_| answer.formula.is_none()),
    }
}
