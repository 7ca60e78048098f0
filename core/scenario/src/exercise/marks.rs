//! A student's marks, and a class's as CSV and as feedback.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::staging::told;
use super::{Exercise, ExerciseOutline};
use crate::csv::{Cell, csv};
use crate::document::submission::Submission;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Marks {
    pub student: String,
    pub points: u32,
    /// Why nothing could be marked. There are no checks then.
    pub reason: Option<String>,
    pub checks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "CheckMark")]
pub struct Mark {
    pub title: String,
    pub passed: bool,
    pub points: u32,
    pub sentence: String,
    /// To the moment of a failure: the part of a share link that follows the `#`.
    pub link: Option<String>,
}

impl Exercise {
    pub fn mark(&self, submission: &Submission) -> Marks {
        let answer = match self.answer(submission) {
            Ok(answer) => answer,
            Err(why) => return Marks::unmarked(&submission.name, &told(&why)),
        };
        let mark = |(index, check): (usize, &super::Check)| {
            let result = self.judge(index, &answer);
            Mark {
                title: check.title.clone(),
                passed: result.is_passed,
                points: if result.is_passed { check.points } else { 0 },
                sentence: result.sentence,
                link: result.moment.and_then(|link| link.to_fragment().ok()),
            }
        };
        let checks: Vec<_> = self.checks.iter().enumerate().map(mark).collect();
        let points = checks.iter().map(|check| check.points).sum();
        Marks { student: submission.name.clone(), points, reason: None, checks }
    }
}

impl Marks {
    pub fn unmarked(student: &str, reason: &str) -> Self {
        Self { student: student.into(), points: 0, reason: Some(reason.into()), checks: Vec::new() }
    }

    pub fn is_perfect(&self) -> bool {
        self.reason.is_none() && self.checks.iter().all(|check| check.passed)
    }

    /// A page that needs nothing else. `site` is the playground's address.
    pub fn feedback(&self, exercise: &ExerciseOutline, site: &str) -> String {
        let [title, student] = [&exercise.title, &self.student].map(|text| escaped(text));
        let mut page = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}: {student}</title>\n\
             <style>body {{ font: 1rem/1.5 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; \
             color-scheme: light dark }} li {{ margin: 0.8rem 0 }}</style>\n\
             <h1>{title}</h1>\n<p>{student}: <b>{} of {} points</b>. {}</p>\n<ol>\n",
            self.points,
            exercise.points(),
            escaped(self.reason.as_deref().unwrap_or_default()),
        );
        for (mark, check) in self.checks.iter().zip(&exercise.checks) {
            let link = mark
                .link
                .as_ref()
                .map(|it| format!(" <a href=\"{}\">See it happen</a>", escaped(&address(site, it))));
            let _ = writeln!(
                page,
                "<li><b>{} {}</b> ({} of {})<br>{}{}</li>",
                if mark.passed { "Passed:" } else { "Failed:" },
                escaped(&mark.title),
                mark.points,
                check.points,
                escaped(&mark.sentence),
                link.unwrap_or_default(),
            );
        }
        page + "</ol>\n"
    }
}

impl ExerciseOutline {
    pub fn points(&self) -> u32 {
        self.checks.iter().map(|check| check.points).sum()
    }
}

/// A row for each student, and a column for each check.
pub fn marks_csv(exercise: &ExerciseOutline, class: &[Marks], site: &str) -> String {
    let titles = exercise.checks.iter().map(|check| check.title.as_str());
    let heads =
        ["student", "points", "out of"].into_iter().chain(titles).chain(["feedback", "first failure"]);
    let row = |marks: &Marks| {
        let mut row = vec![Cell::Text(marks.student.clone())];
        let by_check =
            (0..exercise.checks.len()).map(|at| marks.checks.get(at).map_or(0, |check| check.points));
        row.extend(
            [marks.points, exercise.points()].into_iter().chain(by_check).map(|it| Cell::Number(it.into())),
        );
        let failures = || marks.checks.iter().filter(|check| !check.passed);
        let sentences = marks
            .reason
            .clone()
            .into_iter()
            .chain(failures().map(|it| format!("{}: {}", it.title, it.sentence)));
        row.push(Cell::Text(sentences.collect::<Vec<_>>().join(" ")));
        // A spreadsheet's cell holds no more than this.
        let link = failures()
            .find_map(|it| it.link.as_ref())
            .map(|it| address(site, it))
            .filter(|it| it.len() < 32_767);
        row.push(link.map_or(Cell::Empty, Cell::Text));
        row
    };
    csv(&[heads.map(|head| Cell::Text(head.into())).collect()]
        .into_iter()
        .chain(class.iter().map(row))
        .collect::<Vec<_>>())
}

fn address(site: &str, fragment: &str) -> String {
    format!("{}#{fragment}", site.split('#').next().unwrap_or_default())
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
