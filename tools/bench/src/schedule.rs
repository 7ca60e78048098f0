//! Decides which attempts are due, and shares them among the cores. A task's planners take turns on one core.

use std::collections::BTreeSet;
use std::io::{Error, Result};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{fs, thread};

use clap::{Args, ValueEnum};

use crate::planners::{self, Programs, Runner};
use crate::records::{self, Outcome, Planner, Record, Track, spelling};
use crate::tasks::{self, Task};
use crate::{generated, process};

#[derive(Args)]
pub struct Options {
    /// The `planarium` command
    #[arg(long)]
    command: PathBuf,
    /// The folder that `tools/setup peers` fills
    #[arg(long)]
    peers: PathBuf,
    /// The folder for the results. Attempts that it holds already are not made again
    #[arg(long)]
    pub out: PathBuf,
    /// For each planner on each task
    #[arg(long, default_value = "10")]
    seconds: NonZero<u32>,
    /// Tasks at a time, each on a core of its own
    #[arg(long, default_value = "1")]
    jobs: NonZero<usize>,
    /// Only these tracks
    #[arg(long, value_delimiter = ',')]
    tracks: Vec<Track>,
    /// Only these planners
    #[arg(long, value_delimiter = ',')]
    planners: Vec<Planner>,
    /// Only the tasks whose names contain one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Make the chosen attempts even if the results hold them
    #[arg(long)]
    again: bool,
    /// Each is searched for problems and their domains. Without any, tasks are generated
    folders: Vec<PathBuf>,
}

struct Job<'a> {
    task: &'a Task,
    track: Track,
    planners: Vec<Planner>,
}

pub fn run(options: &Options) -> Result<()> {
    let tasks = chosen_tasks(options)?;
    fs::create_dir_all(&options.out)?;
    let appender = Mutex::new(records::appender(&options.out)?);
    let programs = Programs::new(&options.command, &options.peers)?;
    let keep = |record: Record| {
        let Record { set, task, seconds, .. } = &record;
        let (track, planner, outcome) =
            (spelling(record.track), record.planner.title(), spelling(record.outcome));
        eprintln!("{track:11} {:48} {planner:13} {seconds:7.3} s  {outcome}", format!("{set}/{task}"));
        let mut appender = appender.lock().expect("no thread panics");
        appender.serialize(record)?;
        appender.flush()
    };
    for &track in Track::value_variants().iter().filter(|track| allows(&options.tracks, track)) {
        let jobs = due(options, &tasks, track, &records::read(&options.out)?);
        let for_aries = jobs.iter().filter(|job| job.planners.contains(&Planner::Aries));
        planners::convert(&programs, &for_aries.map(|job| job.task).collect::<Vec<_>>())?;
        let queue = Mutex::new(jobs.iter());
        let next = || queue.lock().expect("no thread panics").next();
        let work = |core| -> Result<()> {
            process::pin(core)?;
            let mut runner = Runner::new(&programs, options.seconds.get(), &options.out)?;
            let mut warm = BTreeSet::new();
            while let Some(job) = next() {
                for &planner in job.planners.iter().filter(|&&planner| warm.insert(planner)) {
                    runner.warm_up(job.task, job.track, planner)?;
                }
                for &planner in &job.planners {
                    keep(runner.attempt(job.task, job.track, planner)?)?;
                }
            }
            Ok(())
        };
        // A failure empties the queue, so that the other cores stop too.
        let work = |core| work(core).inspect_err(|_| while next().is_some() {});
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..options.jobs.get()).map(|core| scope.spawn(move || work(core))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("no thread panics"))
        })?;
    }
    Ok(())
}

fn chosen_tasks(options: &Options) -> Result<Vec<Task>> {
    let mut folders = options.folders.clone();
    if folders.is_empty() {
        folders.push(options.out.join("generated"));
        generated::write(&folders[0], 0)?;
    }
    let mut chosen: Vec<Task> = Vec::new();
    for folder in folders {
        let found = tasks::find(&folder)?;
        if chosen.iter().any(|task| task.set == found[0].set) {
            return Err(Error::other(format!("two folders are called {}", found[0].set)));
        }
        chosen.extend(found);
    }
    chosen.retain(|task| options.only.is_empty() || options.only.iter().any(|part| task.name.contains(part)));
    if chosen.is_empty() { Err(Error::other("no task has such a name")) } else { Ok(chosen) }
}

fn due<'a>(options: &Options, tasks: &'a [Task], track: Track, records: &[Record]) -> Vec<Job<'a>> {
    let job = |task: &'a Task| {
        let held = |track, planner| {
            let key = (track, planner, &task.set, &task.name, options.seconds.get());
            records.iter().find(|it| (it.track, it.planner, &it.set, &it.task, it.limit_seconds) == key)
        };
        // What the native command does not solve gives no ratio.
        let native = held(Track::Satisficing, Planner::Planarium);
        if track == Track::Wasm && native.is_some_and(|it| it.outcome != Outcome::Solved) {
            return None;
        }
        let is_due =
            |it: &Planner| allows(&options.planners, it) && (options.again || held(track, *it).is_none());
        Some(Job { task, track, planners: track.planners().iter().copied().filter(is_due).collect() })
    };
    tasks.iter().filter(|task| task.tracks.contains(&track)).filter_map(job).collect()
}

fn allows<T: PartialEq>(chosen: &[T], value: &T) -> bool {
    chosen.is_empty() || chosen.contains(value)
}
