//! Times a whole process, on one core.

use std::io::{Error, Result};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use wait4::Wait4;

#[derive(Clone, Copy, Default)]
pub struct Ended {
    pub code: Option<i32>,
    pub seconds: f64,
    /// Of the largest among the process and its children.
    pub peak_bytes: Option<u64>,
}

/// At the limit the process is killed, with its group if it leads one, as not every planner watches the clock throughout.
pub fn time(command: &mut Command, seconds: u32) -> Result<Ended> {
    command.stdin(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let mut child = command
        .spawn()
        .map_err(|error| Error::other(format!("{}: {error}", command.get_program().display())))?;
    let (id, (running, watch)) = (Pid::from_child(&child), mpsc::channel::<()>());
    thread::spawn(move || {
        if watch.recv_timeout(Duration::from_secs(seconds.into())) == Err(RecvTimeoutError::Timeout) {
            // It may just have ended by itself.
            let _ = kill_process_group(id, Signal::KILL).or_else(|_| kill_process(id, Signal::KILL));
        }
    });
    let ended = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    drop(running);
    let code = ended.status.code();
    // A killed process has not collected its children's figures.
    Ok(Ended { code, seconds, peak_bytes: code.map(|_| ended.rusage.maxrss) })
}

/// Keeps this thread, and all that it starts, on one core: the `nth` of those that it may use.
#[cfg(target_os = "linux")]
pub fn pin(nth: usize) -> Result<()> {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
    let (allowed, mut only) = (sched_getaffinity(None)?, CpuSet::new());
    let core = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).nth(nth);
    only.set(core.ok_or_else(|| Error::other("there are more jobs than cores"))?);
    Ok(sched_setaffinity(None, &only)?)
}

#[cfg(not(target_os = "linux"))]
pub fn pin(_: usize) -> Result<()> {
    eprintln!("This system cannot pin a process, so a planner may use several cores.");
    Ok(())
}
