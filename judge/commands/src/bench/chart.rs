//! The results as an SVG chart: a row for each problem, on a logarithmic time axis.

use super::report;
use super::results::{ProblemResults, Results, Row, has_time};
use itertools::Itertools;
use judge_core::drawing::{BLUE, Colour, Drawing, GREY, ORANGE};
use judge_core::text::truncate;

const WIDTH: i32 = 820;
const PLOT_LEFT: i32 = 165;
const PLOT_WIDTH: f64 = 555.0;
const ROW_HEIGHT: i32 = 22;
const FONT_SIZE: i32 = 13;
const LABEL_COLUMNS: usize = 20;

pub fn draw_chart(results: &Results) -> String {
    let mut problems = results.problems.iter().map(|p| (p, p.compute_total())).collect_vec();
    let get_rank = |total: &Row| total.get_speedup().unwrap_or(0.0);
    problems.sort_by(|(_, a), (_, b)| {
        get_rank(b).total_cmp(&get_rank(a)).then(b.ours.time.cmp(&a.ours.time))
    });
    let plot = draw_plot(&problems, results.baseline_name.is_some());
    let mut detail = "Whole-process time, summed over each problem's inputs".to_owned();
    let Some(baseline_name) = &results.baseline_name else {
        return plot.add_caption("Time on the worst cases", &detail).format_svg();
    };
    if results.problems.iter().any(ProblemResults::is_partial) {
        detail += "; * excludes inputs that one of the programs failed";
    }
    let entries = [("ours", BLUE), (baseline_name, ORANGE)];
    let legend = entries.map(|(name, colour)| Drawing::from_text(&truncate(name, 30), 13, colour));
    let chart = Drawing::arrange_column([Drawing::arrange_row(legend, 30), plot], 4);
    chart.add_caption(report::format_headline(results).trim_end_matches('.'), &detail).format_svg()
}

fn draw_plot(problems: &[(&ProblemResults, Row)], has_baselines: bool) -> Drawing {
    let exponents = problems.iter().flat_map(|(_, total)| list_points(total)).map(|point| point.0);
    let (min, max) = exponents.minmax().into_option().unwrap_or_default();
    let (min, max) = (min.floor(), max.floor() + 1.0);
    let get_x = |exponent: f64| PLOT_LEFT + (PLOT_WIDTH * (exponent - min) / (max - min)) as i32;
    let bottom = ROW_HEIGHT * (problems.len() as i32 + 1);
    let [mut plot, mut names, mut annotations] =
        [(); 3].map(|()| Drawing::new(WIDTH, bottom + ROW_HEIGHT));

    for exponent in min as i32..=max as i32 {
        let x = get_x(exponent.into());
        plot.draw_line(&[(x, ROW_HEIGHT), (x, bottom)], GREY, 1.0, 0.3);
        let (power, unit) = if exponent < 3 { (exponent, "ms") } else { (exponent - 3, "s") };
        for y in [ROW_HEIGHT / 2, bottom + ROW_HEIGHT / 2] {
            plot.draw_text((x, y), format!("{} {unit}", 10f64.powi(power)), FONT_SIZE, GREY);
        }
    }
    for (index, (problem, total)) in (1..).zip(problems) {
        let (y, points) = (ROW_HEIGHT * index + ROW_HEIGHT / 2, list_points(total));
        if index % 2 == 1 {
            plot.draw_box((WIDTH / 2, y), (WIDTH, ROW_HEIGHT), GREY, 0.08, 0.0);
        }
        if let [(start, _), (end, _)] = points[..] {
            plot.draw_line(&[(get_x(start), y), (get_x(end), y)], GREY, 2.0, 0.6);
        }
        for (exponent, colour) in points {
            plot.draw_box((get_x(exponent), y), (10, 10), colour, 1.0, 0.0);
        }
        names.draw_text((4, y), truncate(&total.name, LABEL_COLUMNS), FONT_SIZE, GREY);
        let annotation = format_annotation(problem, total, has_baselines);
        annotations.draw_text((WIDTH - 4, y), annotation, FONT_SIZE, GREY);
    }
    plot.add_group((0, 0), names, &[("text-anchor", &"start"), ("font-weight", &400)]);
    plot.add_group((0, 0), annotations, &[("text-anchor", &"end")]);
    plot
}

/// The text at the right of a problem's row.
fn format_annotation(problem: &ProblemResults, total: &Row, has_baselines: bool) -> String {
    match report::format_speedup(total) {
        Some(speedup) if problem.is_partial() => format!("* {speedup}"),
        Some(speedup) => speedup,
        None if has_baselines => total.get_skip_reason().unwrap_or_default(),
        None => report::format_cells(total, false).remove(0),
    }
}

/// The decimal exponent, in milliseconds, and the colour of each time. Ours is last, so it is on top.
fn list_points(total: &Row) -> Vec<(f64, Colour)> {
    let baseline = total.baseline.iter().map(|timing| (timing, ORANGE));
    let timings = baseline.chain([(&total.ours, BLUE)]).filter(|(timing, _)| has_time(timing));
    timings.map(|(timing, colour)| ((timing.time.as_secs_f64() * 1000.0).log10(), colour)).collect()
}
