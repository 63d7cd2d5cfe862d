//! The command. It reads flags and files, calls `analysis`, and prints what that says.

mod audit;
mod check;
mod gradebook;
mod input;
mod race;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Races graph searches on a maze or a graph, and checks the traces of other programs.
#[derive(Parser)]
#[command(name = "pathrace", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "Examples:
  pathrace race maze.txt
  pathrace race mediumMaze.lay --course cs188 --search dfs,bfs,ucs,astar
  pathrace race maze.txt --trace astar > trace.csv
  pathrace race roads.csv --edges two-way --start Arad --goal Bucharest
  pathrace check maze.txt --search bfs submissions/
  pathrace check exam.txt --search astar --rows --csv class.csv
  pathrace audit maze.txt --heuristic 'dx*dx + dy*dy'";

#[derive(Subcommand)]
enum Command {
    /// Race the searches on a maze or a graph, and print their results and the verdict
    Race(race::RaceCommand),
    /// Judge what other programs printed for a maze, one line for each
    #[command(after_help = check::STATUSES)]
    Check(check::CheckCommand),
    /// Say whether a heuristic is admissible and consistent on a maze or a graph
    #[command(after_help = audit::STATUSES)]
    Audit(audit::AuditCommand),
}

/// The exit status. Of several traces, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Right = 0,
    Wrong = 1,
    Unreadable = 2,
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(Output(Some(io::stdout().lock())));
    let outcome = match Arguments::parse().command {
        Command::Race(race) => race.run(&mut out).map(|()| Exit::Right),
        Command::Check(check) => check.run(&mut out),
        Command::Audit(audit) => audit.run(&mut out),
    };
    let status = outcome.and_then(|status| Ok(out.flush().map(|()| status)?));
    let status = status.unwrap_or_else(|error| {
        warn(&error.to_string());
        Exit::Unreadable
    });
    ExitCode::from(status as u8)
}

/// Standard output, until its reader has seen enough, as `head` does. The work then goes on unprinted,
/// so that the exit status is still that of the whole result.
struct Output(Option<io::StdoutLock<'static>>);

impl Output {
    fn send(&mut self, send: impl FnOnce(&mut io::StdoutLock) -> io::Result<()>) -> io::Result<()> {
        match self.0.as_mut().map_or(Ok(()), send) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.0 = None,
            other => other?,
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(|out| out.flush())
    }
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Text that may quote a file or its name, on one line and with nothing that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace('\t', " ")
        .replace(char::is_control, "\u{fffd}")
}
