//! Scripts that need more than a quick search, and so run as jobs.
//!
//! Each holds all that its result depends on. So it outlives changes elsewhere, and is found
//! again by what it computes.

use super::keys::{BlockKey, ScriptKey};
use crate::analysis::StepError;
use crate::analysis::program::{Outcome, Program, Value};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;

/// How many results are kept after their block was edited or closed.
const MOST_RETIRED: usize = 16;

/// A program, and the grid that it starts from.
pub(super) struct Calculation {
    pub program: Program,
    pub start: Value,
}

#[derive(Clone)]
pub(super) struct SlowRun {
    pub calculation: Arc<Calculation>,
    /// `None` until its job is done.
    pub result: Option<Result<Arc<Outcome>, StepError>>,
}

impl SlowRun {
    fn computes(&self, wanted: &Calculation) -> bool {
        let own = &self.calculation;
        own.start == wanted.start && own.program.is_same_as(&wanted.program)
    }
}

#[derive(Clone, Default)]
pub(super) struct SlowRuns {
    by_script: HashMap<ScriptKey, SlowRun>,
    /// An edit of the grid below a slow recipe finds its value here.
    retired: VecDeque<SlowRun>,
    /// Those without a result, and of those the ones that no job has taken.
    unfinished: BTreeSet<ScriptKey>,
    waiting: BTreeSet<ScriptKey>,
}

impl SlowRuns {
    pub fn has(&self, script: ScriptKey) -> bool {
        self.by_script.contains_key(&script)
    }

    /// The script's own run, or else a retired one, if it is of this calculation.
    pub fn find(&self, script: ScriptKey, wanted: &Calculation) -> Option<&SlowRun> {
        self.by_script
            .get(&script)
            .into_iter()
            .chain(&self.retired)
            .find(|run| run.computes(wanted))
    }

    /// Whether the script still waits for this very calculation.
    pub fn awaits(&self, script: ScriptKey, calculation: &Arc<Calculation>) -> bool {
        let run = self.by_script.get(&script);
        run.is_some_and(|run| run.result.is_none() && Arc::ptr_eq(&run.calculation, calculation))
    }

    pub fn unfinished_count(&self) -> usize {
        self.unfinished.len()
    }

    /// Notes what a script runs now; `None` if that is quick.
    pub fn set(&mut self, script: ScriptKey, run: Option<SlowRun>) {
        if let (Some(old), Some(new)) = (self.by_script.get(&script), &run)
            && Arc::ptr_eq(&old.calculation, &new.calculation)
            && old.result.is_some() == new.result.is_some()
        {
            return;
        }
        self.retire(script);
        let Some(run) = run else { return };
        if run.result.is_none() {
            self.unfinished.insert(script);
            self.waiting.insert(script);
        }
        self.by_script.insert(script, run);
    }

    pub fn retire(&mut self, script: ScriptKey) {
        let Some(run) = self.by_script.remove(&script) else { return };
        self.unfinished.remove(&script);
        self.waiting.remove(&script);
        if run.result.is_some() {
            self.retired.push_front(run);
            self.retired.truncate(MOST_RETIRED);
        }
    }

    pub fn retire_unless(&mut self, is_kept: impl Fn(BlockKey) -> bool) {
        let unused: Vec<ScriptKey> =
            self.by_script.keys().copied().filter(|script| !is_kept(script.block())).collect();
        for script in unused {
            self.retire(script);
        }
    }

    /// A calculation for a job.
    pub fn take_next(&mut self) -> Option<(ScriptKey, Arc<Calculation>)> {
        let script = self.waiting.pop_first()?;
        Some((script, self.by_script[&script].calculation.clone()))
    }

    /// For a job that ended without a result.
    pub fn put_back(&mut self, script: ScriptKey) {
        self.waiting.insert(script);
    }
}
