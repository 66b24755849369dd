//! Parallel work on a list of any length, with bounded memory.

use std::mem::take;

use probset_base::Result;
use rayon::prelude::*;

const BATCH: usize = 128;

/// Runs `work` on the items in parallel. `fetch` and `finish` run in order on this thread, where
/// they may use a database, and do so for the next and the last batch while the present one is
/// being worked on.
pub fn in_batches<'a, Item: Sync, Input: Send, Output: Send>(
    items: &'a [Item],
    mut fetch: impl FnMut(&'a Item) -> Result<Input>,
    work: impl Fn(&'a Item, Input) -> Result<Output> + Sync,
    mut finish: impl FnMut(&'a Item, Output) -> Result<()>,
) -> Result<()> {
    let mut batches = items.chunks(BATCH);
    let mut fetched: Vec<(&Item, Input)> = Vec::new();
    let mut worked: Vec<(&Item, Result<Output>)> = Vec::new();
    loop {
        let inputs = take(&mut fetched);
        let outputs = take(&mut worked);
        rayon::in_place_scope(|scope| -> Result<()> {
            scope.spawn(|_| {
                let inputs = inputs.into_par_iter();
                worked = inputs
                    .map(|(item, input)| (item, work(item, input)))
                    .collect();
            });
            for (item, output) in outputs {
                finish(item, output?)?;
            }
            for item in batches.next().unwrap_or_default() {
                fetched.push((item, fetch(item)?));
            }
            Ok(())
        })?;
        if fetched.is_empty() && worked.is_empty() {
            return Ok(());
        }
    }
}

/// For a short list. Of several errors it gives the first in the list, whichever arose first.
pub fn map_in_parallel<Item: Sync, Output: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let outcomes: Vec<Result<Output>> = items.par_iter().map(&work).collect();
    outcomes.into_iter().collect()
}
