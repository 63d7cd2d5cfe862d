//! What `pathrace check` prints for each answer: a line, a row of CSV, or an object of JSON.

use std::io::Write;

use pathrace::formats::Named;
use serde_json::{Map, Value, json};

use super::{Exit, Fallible, printable};
use crate::analysis::check::{Finding, Mark, Outcome, Part, Report};
use crate::analysis::words::{capitalised, csv, row};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Lines,
    Csv,
    Json,
}

pub struct Gradebook<'a, Out> {
    form: Form,
    out: &'a mut Out,
    /// That of the worst answer so far, once there is one.
    status: Option<Exit>,
}

pub struct Entry {
    /// The file's name, or a student's id.
    pub name: String,
    /// Or why the answer is unreadable.
    pub finding: Result<Finding, String>,
}

impl<'a, Out: Write> Gradebook<'a, Out> {
    pub fn begin(form: Form, out: &'a mut Out) -> Fallible<Self> {
        if form == Form::Csv {
            let headings = row(&["file", "result", "first wrong tick", "score", "message"]);
            out.write_all(&csv(
                [[headings, row(&Part::ALL.map(Part::name))].concat()].into_iter()
            ))?;
        }
        Ok(Self {
            form,
            out,
            status: None,
        })
    }

    pub fn add(&mut self, entry: &Entry) -> Fallible<()> {
        match self.form {
            Form::Lines => {
                let line = format!("{}: {}: {}", entry.name, entry.verdict(), entry.message());
                writeln!(self.out, "{}", printable(&line))?;
            }
            Form::Csv => self.out.write_all(&csv([entry.fields()].into_iter()))?,
            Form::Json => write!(
                self.out,
                "{}{}",
                self.status.map_or("[", |_| ",\n "),
                entry.json()
            )?,
        }
        self.status = self.status.max(Some(entry.status()));
        Ok(())
    }

    pub fn end(self) -> Fallible<Exit> {
        if self.form == Form::Json {
            writeln!(self.out, "]")?;
        }
        Ok(self.status.unwrap_or(Exit::Unreadable))
    }
}

impl Entry {
    fn status(&self) -> Exit {
        match &self.finding {
            Ok(finding) if finding.report.is_right => Exit::Right,
            Ok(_) => Exit::Wrong,
            Err(_) => Exit::Unreadable,
        }
    }

    fn result(&self) -> &'static str {
        self.finding
            .as_ref()
            .map_or("unreadable", |finding| finding.report.outcome.name())
    }

    /// The result, where no other field says that a path is wrong.
    fn verdict(&self) -> &'static str {
        match &self.finding {
            Ok(finding) if finding.report.outcome == Outcome::Path && !finding.report.is_right => {
                "wrong (path)"
            }
            _ => self.result(),
        }
    }

    fn message(&self) -> String {
        match &self.finding {
            Ok(Finding { report, .. }) => [
                &[report.headline.clone(), summary(report)],
                &report.cautions[..],
            ]
            .concat()
            .join(" "),
            Err(why) => why.clone(),
        }
    }

    /// To four decimals, but only a right answer has 1.
    fn score(&self) -> f64 {
        self.finding.as_ref().map_or(0.0, |finding| {
            (finding.report.score * 1e4)
                .round()
                .min(if finding.report.is_right { 1e4 } else { 9999.0 })
                / 1e4
        })
    }

    fn marks(&self) -> [Option<&'static str>; 5] {
        let marks = self.finding.as_ref().map(|finding| finding.report.parts);
        marks.unwrap_or_default().map(|mark| mark.map(Mark::name))
    }

    fn fields(&self) -> Vec<String> {
        let tick = self
            .finding
            .as_ref()
            .ok()
            .and_then(|finding| finding.report.tick);
        let first = [
            printable(&self.name),
            self.verdict().into(),
            tick.map(|tick| tick.to_string()).unwrap_or_default(),
            json!(self.score()).to_string(),
            printable(&self.message()),
        ];
        first
            .into_iter()
            .chain(self.marks().map(|mark| mark.unwrap_or_default().into()))
            .collect()
    }

    fn json(&self) -> Value {
        let parts = Part::ALL.into_iter().zip(self.marks());
        let parts: Map<String, Value> = parts
            .map(|(part, mark)| (part.name().into(), json!(mark)))
            .collect();
        let order = self
            .finding
            .as_ref()
            .ok()
            .and_then(|finding| finding.order.as_ref());
        let mut fields = json!({
            "file": self.name,
            "result": self.result(),
            "right": self.status() == Exit::Right,
            "parts": parts,
            "message": self.message(),
            "causes": order.iter().flat_map(|order| &order.causes).map(|cause| cause.name()).collect::<Vec<_>>(),
            "score": self.score(),
        });
        if let Ok(Finding {
            report, assignment, ..
        }) = &self.finding
        {
            fields["complete"] = json!(order.is_none_or(|order| !order.stops_early()));
            fields["tick"] = json!(report.tick);
            fields["algorithm"] = json!(assignment.search.algorithm.name());
            fields["settings"] = json!(order.and_then(|order| Some(order.settings()?.to_string())));
            fields["course"] = json!(order.and_then(|order| Some(order.course()?.name())));
            fields["cells"] = json!(
                order
                    .and(assignment.problem.cells())
                    .map(|_| report.coordinates.name())
            );
            fields["details"] = json!([&report.cautions[..], &report.details].concat());
        }
        fields
    }
}

/// As in `Order ✓, path ✗, cost not given.`
fn summary(report: &Report) -> String {
    let marks: Vec<String> = report
        .marks()
        .map(|(part, sign)| format!("{} {sign}", part.name()))
        .collect();
    capitalised(&marks.join(", ")) + "."
}
