//! A contest's cactus plot: how many tasks each planner solves within a time.

use super::Contest;
use crate::records::{Outcome, Planner};

const LEFT: f64 = 56.0;
const RIGHT: f64 = 590.0;
const TOP: f64 = 84.0;
const BOTTOM: f64 = 364.0;
const LINE_HEIGHT: f64 = 18.0;

/// It brings its own background, since a page's theme may differ from the system's.
const STYLE: &str = "
svg { font: 13px system-ui, sans-serif; color: #59636e }
rect { fill: #fff; stroke: #d8dee4 }
text, circle { fill: currentColor }
path { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round }
.grid { color: #e6eaee; stroke-width: 1 }
.title { color: #1f2328; font-size: 17px; font-weight: 600 }
g text { font-weight: 600 }
.s0 { color: #0a62c9 } .s0 path { stroke-width: 3 }
.s1 { color: #b85000 }
.s2 { color: #14795a } .s2 path { stroke-dasharray: 5 3 }
@media (prefers-color-scheme: dark) {
  svg { color: #9fa9b4 } rect { fill: #14181e; stroke: #333b45 }
  .grid { color: #272e37 } .title { color: #eef2f6 }
  .s0 { color: #62adff } .s1 { color: #f5a05a } .s2 { color: #52cfa2 }
}";

/// Time runs to the right, in powers of ten.
struct Axes {
    first_power: i32,
    limit: f64,
    tasks: usize,
}

impl Axes {
    fn x(&self, seconds: f64) -> f64 {
        let from = f64::from(self.first_power);
        LEFT + (RIGHT - LEFT) * ((seconds.log10() - from) / (self.limit.log10() - from)).max(0.0)
    }

    fn y(&self, solved: usize) -> f64 {
        BOTTOM - (BOTTOM - TOP) * solved as f64 / self.tasks as f64
    }

    fn grid(&self) -> String {
        let times = (self.first_power..=self.limit.log10().floor() as i32).map(|power| {
            let x = self.x(10f64.powi(power));
            let (shown, unit) = if power < 0 { (power + 3, "ms") } else { (power, "s") };
            format!(
                r#"<path class="grid" d="M{x:.1} {TOP}V{BOTTOM}"/><text x="{x:.1}" y="{}" text-anchor="middle">{} {unit}</text>"#,
                BOTTOM + 20.0,
                10f64.powi(shown),
            )
        });
        let steps = (0..).flat_map(|power| [1, 2, 5].map(|it| it * 10usize.pow(power)));
        let step = steps.into_iter().find(|step| self.tasks <= 6 * step).expect("the steps grow");
        let ticks = (0..self.tasks).step_by(step).filter(|&it| self.y(it) - TOP >= LINE_HEIGHT);
        let counts = ticks.chain([self.tasks]).map(|count| {
            let y = self.y(count);
            format!(
                r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/><text x="{}" y="{y:.1}" dy="4" text-anchor="end">{count}</text>"#,
                LEFT - 10.0,
            )
        });
        times.chain(counts).collect::<Vec<_>>().join("\n")
    }
}

pub fn plot(contest: &Contest) -> String {
    let times = |planner: Planner| {
        let solved = contest.attempts(planner).filter(|it| it.outcome == Outcome::Solved);
        let mut times: Vec<f64> = solved.map(|it| it.seconds).collect();
        times.sort_by(f64::total_cmp);
        times
    };
    let mut series: Vec<_> =
        contest.planners().enumerate().map(|(at, it)| (at, it.title(), times(it))).collect();
    series.sort_by_key(|(_, _, times)| std::cmp::Reverse(times.len()));
    let fastest =
        series.iter().flat_map(|(_, _, times)| times.first()).fold(0.1, |one, &other| other.min(one));
    let axes = Axes {
        first_power: (fastest.log10().floor() as i32).max(-4),
        limit: contest.records.iter().map(|it| it.limit_seconds).max().unwrap_or(1).into(),
        tasks: contest.tasks().count(),
    };
    let (mut curves, mut label) = (Vec::new(), 0.0);
    for (at, name, times) in &series {
        let steps =
            (1..).zip(times).map(|(count, &time)| format!("H{:.1}V{:.1}", axes.x(time), axes.y(count)));
        let (start, end) = (times.first().map_or(LEFT, |&it| axes.x(it)), axes.y(times.len()));
        label = end.max(label + LINE_HEIGHT);
        curves.push(format!(
            r#"<g class="s{at}"><path d="M{start:.1} {BOTTOM}{}H{RIGHT}"/><circle cx="{RIGHT}" cy="{end:.1}" r="3.5"/><text x="{}" y="{label:.1}" dy="4">{name}: {}</text></g>"#,
            steps.collect::<String>(),
            RIGHT + 12.0,
            times.len(),
        ));
    }
    // The leader is drawn last, on top.
    curves.reverse();
    let counts: Vec<_> =
        series.iter().map(|(_, name, times)| format!("{name} solves {}", times.len())).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 424" width="760" height="424" role="img">
<title>Of {tasks} tasks ({title}), {counts}</title>
<style>{STYLE}</style>
<rect x="0.5" y="0.5" width="759" height="423" rx="8"/>
<text class="title" x="24" y="36">Tasks solved within a time</text>
<text x="24" y="57">{title}: {tasks} tasks. Higher and further left is better.</text>
<text x="{middle}" y="408" text-anchor="middle">Time allowed for each task</text>
{grid}
{curves}
</svg>
"#,
        tasks = axes.tasks,
        title = contest.title(),
        counts = counts.join("; "),
        middle = (LEFT + RIGHT) / 2.0,
        grid = axes.grid(),
        curves = curves.join("\n"),
    )
}
