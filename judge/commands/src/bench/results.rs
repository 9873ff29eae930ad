//! Timings, and the statistics derived from them.

use crate::prelude::*;

/// The timings on one input, or their total over several.
#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub is_challenge: bool,
    pub ours: Timing,
    pub baseline: Option<Timing>,
}

/// A problem's row for each input. There is at least one.
#[derive(Clone, Debug)]
pub struct ProblemResults {
    pub name: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Results {
    pub problems: Vec<ProblemResults>,
    /// The label of the baselines, if any were requested.
    pub baseline_name: Option<String>,
}

/// Whether `timing` measures its program: exactly or, after a timeout, as a lower bound.
pub fn has_time(timing: &Timing) -> bool {
    timing.verdict.is_accepted() || timing.verdict.is_timeout()
}

impl Row {
    /// The baseline's time over ours. A timeout of the baseline gives a lower bound.
    pub fn get_speedup(&self) -> Option<f64> {
        let baseline = self.baseline.as_ref().filter(|_| self.get_skip_reason().is_none())?;
        Some(baseline.time.div_duration_f64(self.ours.time))
    }

    pub fn is_lower_bound(&self) -> bool {
        self.get_speedup().is_some()
            && self.baseline.iter().any(|timing| timing.verdict.is_timeout())
    }

    /// Why there is no speed-up.
    pub fn get_skip_reason(&self) -> Option<String> {
        if !self.ours.verdict.is_accepted() {
            return Some(format!("ours {}", self.ours.verdict.get_code()));
        }
        let Some(baseline) = &self.baseline else { return Some("no baseline".into()) };
        (!has_time(baseline)).then(|| format!("baseline {}", baseline.verdict.get_code()))
    }
}

impl ProblemResults {
    /// The total over the inputs that have a speed-up or, if there are none, over all.
    pub fn compute_total(&self) -> Row {
        let rows = self.rows.iter().min_set_by_key(|row| row.get_skip_reason().is_some());
        let add = |total: Timing, timing| total.merge(timing, Duration::saturating_add);
        let ours = rows.iter().map(|row| row.ours.clone()).reduce(add).expect("a problem has rows");
        let baseline = rows.iter().filter_map(|row| row.baseline.clone()).reduce(add);
        Row { name: self.name.clone(), is_challenge: false, ours, baseline }
    }

    /// Whether the total is over only some of the inputs.
    pub fn is_partial(&self) -> bool {
        !self.rows.iter().map(|row| row.get_skip_reason().is_some()).all_equal()
    }
}

impl Results {
    pub fn without_challenges(&self) -> Self {
        let mut results = self.clone();
        results.problems.retain_mut(|problem| {
            problem.rows.retain(|row| !row.is_challenge);
            !problem.rows.is_empty()
        });
        results
    }

    /// The geometric mean of the problems' speed-ups, and the number of problems that have one.
    pub fn compute_mean_speedup(&self) -> Option<(f64, usize)> {
        let totals = self.problems.iter().map(ProblemResults::compute_total);
        let logarithms = totals.filter_map(|total| total.get_speedup()).map(f64::ln).collect_vec();
        let count = logarithms.len();
        (count > 0).then(|| ((logarithms.iter().sum::<f64>() / count as f64).exp(), count))
    }
}
