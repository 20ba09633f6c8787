//! The curve of false accepts against false rejects.

use maud::{Markup, html};

use crate::eval::scores::shown;
use crate::eval::{Curve, Metric, Rates, Tally};

/// The plot's size in pixels, without its axes' labels.
const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 320.0;
const TICKS: u8 = 5;

struct Series {
    class: &'static str,
    name: &'static str,
    height: fn(&Rates) -> Option<f64>,
}

const SERIES: [Series; 2] = [
    Series {
        class: "outside",
        name: "out of domain, accepted",
        height: |point| point.false_accept,
    },
    Series {
        class: "inside",
        name: "valid, given a wrong intent",
        height: |point| point.wrong_intent,
    },
];

pub(super) fn section(curve: &Curve, scored: &Tally) -> Markup {
    let points = curve.points();
    let current = scored.rates();
    html! {
        p.quiet {
            "Each dot is one setting of " code { "--sensitivity" } ", from 1 on the left to 0 on the "
            "right. The ring is this run; 0.5 is the model's own threshold."
            @if scored.percent(Metric::OodRecall).is_none() {
                " Add out-of-domain examples to the data to see how many would be accepted."
            }
        }
        div.maps {
            @if current.false_reject.is_some() { (plot(&points, &current)) }
            table.list {
                thead { tr {
                    th.number { "sensitivity" } th.number { "valid, turned away" }
                    @for series in &SERIES { th.number.(series.class) { (series.name) } }
                } }
                @for (sensitivity, point) in points.iter().step_by(2) { tr {
                    td.number { (format!("{:.1}", sensitivity)) }
                    td.number { (shown(point.false_reject)) }
                    @for series in &SERIES { td.number { (shown((series.height)(point))) } }
                } }
            }
        }
    }
}

fn plot(points: &[(f32, Rates)], current: &Rates) -> Markup {
    let all = || points.iter().map(|(_, point)| point).chain([current]);
    let right = axis_end(all().filter_map(|point| point.false_reject));
    let top = axis_end(SERIES.iter().flat_map(|series| all().filter_map(series.height)));
    let place = |series: &Series, point: &Rates| {
        let (x, y) = (point.false_reject? / right, (series.height)(point)? / top);
        Some(((x * WIDTH).round(), ((1.0 - y) * HEIGHT).round()))
    };
    let line = |series| {
        let places = points.iter().filter_map(|(_, point)| place(series, point));
        places.map(|(x, y)| format!("{x},{y} ")).collect::<String>()
    };
    let (width, height) = (WIDTH + 75.0, HEIGHT + 60.0);
    html! {
        svg width=(width) viewBox={ "-55 -12 " (width) " " (height) } role="img"
            aria-label="False accepts against false rejects" {
            @for tick in 0..=TICKS {
                @let of = |end: f64| end * f64::from(tick) / f64::from(TICKS);
                line x1=(of(WIDTH)) x2=(of(WIDTH)) y1="0" y2=(HEIGHT) {}
                line x1="0" x2=(WIDTH) y1=(of(HEIGHT)) y2=(of(HEIGHT)) {}
                text x=(of(WIDTH)) y=(HEIGHT + 18.0) { (of(right)) }
                text x="-18" y=(HEIGHT - of(HEIGHT) + 4.0) { (of(top)) }
            }
            text x=(WIDTH / 2.0) y=(HEIGHT + 40.0) { "false rejects, %" }
            text transform="rotate(-90)" x=(-HEIGHT / 2.0) y="-42" { "false accepts, %" }
            @for series in &SERIES { g.(series.class) {
                polyline points=(line(series)) {}
                @for (sensitivity, point) in points { @if let Some((x, y)) = place(series, point) {
                    circle cx=(x) cy=(y) r="3" { title { "sensitivity " (sensitivity) } }
                } }
                @if let Some((x, y)) = place(series, current) { circle.current cx=(x) cy=(y) r="8" {} }
            } }
        }
    }
}

/// The least round percentage that leaves room for all of these.
fn axis_end(percents: impl Iterator<Item = f64>) -> f64 {
    let most = percents.fold(0.0, f64::max);
    [1.0, 5.0, 10.0, 25.0, 50.0, 75.0].into_iter().find(|&end| most <= end).unwrap_or(100.0)
}
